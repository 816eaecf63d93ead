# Units of numbers. `described` is searched in a parameter's description, and then `named` in its
# name. `say` gives an amount in the unit itself, and `convert` in others, each with how many of
# this unit it holds. Amounts are drawn from `range`, with `places` decimals or in steps of `step`.
percent: {measures: share, named: "percent(age)?$|^percent", range: [5, 95], step: 5,
  described: "(in|as a|^|^the) ?percent(age)?\\b(?!.*(fraction|0\\.\\d|0 (to|and) 1\\b))",
  say: ["{}%", "{}%", "{} percent"]}
fraction: {measures: share, named: "fraction$", range: [0.01, 0.95], places: 2, say: ["{}"],
  described: "\\bfraction\\b|(from|between) 0(\\.0)? (to|and) 1(\\.0)?(?![\\d.])",
  convert: [[0.01, ["{}%", "{}%", "{} percent"]]]}
basis points: {measures: share, described: basis points, range: [25, 900], step: 25,
  say: ["{} basis points"], convert: [[100, ["{}%", "{} percent"]]]}
milliseconds: {measures: time, named: "(ms|millis|milliseconds)$", range: [250, 9000], step: 250,
  described: "(in |^)(milliseconds|ms)\\b", say: ["{} ms", "{} milliseconds"],
  convert: [[1000, ["{} seconds"]]]}
seconds: {measures: time, named: "(seconds|secs?)$|^seconds|\\w+ s$", range: [10, 120], step: 5,
  described: "(in |^|many )seconds", say: ["{} seconds", "{} s", "{} sec"],
  convert: [[60, ["{} minutes", "{} min"]]]}
minutes: {measures: time, range: [10, 120], step: 5, described: "(in |^|many )minutes",
  named: "(minutes|mins)$|^minutes|(duration|time|wait|delay|after|stay|queue|breaks?|length) min$",
  say: ["{} minutes", "{} min", "{} mins"], convert: [[60, ["{} hours", "{} hours", "{}h"]]]}
hours: {measures: time, named: "(hours|hrs)$|^hours|\\w+ h$", range: [2, 12], places: 1,
  described: "(in |^|many )hours", say: ["{} hours", "{} hours", "{}h"]}
days: {measures: time, named: "days$|^days", range: [2, 30], described: "(in |^|many )days",
  say: ["{} days"], convert: [[7, ["{} weeks"]]]}
weeks: {measures: time, named: "weeks$|^weeks", range: [2, 12], described: "(in |^|many )weeks",
  say: ["{} weeks"]}
months: {measures: time, named: "months$|^months", range: [2, 18],
  described: "(in |^|many )months", say: ["{} months"], convert: [[12, ["{} years"]]]}
years: {measures: time, named: "years$|^years", range: [2, 30], described: "(in |^|many )years",
  say: ["{} years"]}
cents: {measures: money, named: "cents$", described: "(in |^)(\\w+ )?cents\\b", range: [5, 95],
  step: 5, say: ["{} cents"], convert: [[100, ["${}", "${}", "{} dollars"]]]}
pence: {measures: money, named: "pence$", described: "(in |^)pence", range: [5, 95], step: 5,
  say: ["{}p", "{} pence"], convert: [[100, ["£{}", "£{}", "{} quid"]]]}
dollars: {measures: money, named: "(dollars|usd)$", described: "in (US )?(dollars|USD)",
  range: [5, 2500], places: 2, say: ["${}", "${}", "{} dollars"]}
euros: {measures: money, named: "(euros?|eur)$", described: "in (euros|EUR)\\b", range: [5, 2500],
  places: 2, say: ["€{}", "{} euros"]}
milligrams: {measures: mass, named: "(mg|milligrams)$", described: "(in |^)(milligrams|mg)\\b",
  range: [25, 900], step: 25, say: ["{} mg"]}
grams: {measures: mass, named: "(g|grams)$", described: "(in |^)grams", range: [20, 900], step: 10,
  say: ["{} g", "{}g", "{} grams"], convert: [[1000, ["{} kg", "{} kilos"]]]}
kilograms: {measures: mass, named: "(kg|kilos|kilograms)$", range: [2, 120], places: 1,
  described: "(in |^)(kilograms|kilos|kg)\\b", say: ["{} kg", "{}kg", "{} kilos"]}
millilitres: {measures: volume, named: "(ml|millilit(er|re)s)$", range: [20, 900], step: 10,
  described: "(in |^)(millilit|ml\\b)", say: ["{} ml", "{}ml"], convert: [[1000, ["{} litres"]]]}
litres: {measures: volume, named: "lit(er|re)s$|\\w+ l$", described: "(in |^)lit(er|re)s",
  range: [2, 200], places: 1, say: ["{} litres", "{} liters", "{} L"]}
millimetres: {measures: length, named: "mm$", described: "(in |^)(millimet|mm\\b)",
  range: [2, 400], say: ["{} mm", "{}mm"], convert: [[10, ["{} cm"]]]}
centimetres: {measures: length, named: "cm$", described: "(in |^)(centimet|cm\\b)",
  range: [10, 200], say: ["{} cm", "{}cm"], convert: [[100, ["{} m", "{} metres"]]]}
metres: {measures: length, named: "met(er|re)s$|\\w+ m$", described: "(in |^)met(er|re)s",
  range: [2, 120], places: 1, say: ["{} m", "{} metres", "{} meters"]}
kilometres: {measures: length, named: "(km|kilomet(er|re)s)$", range: [2, 400], places: 1,
  described: "(in |^)(kilomet|km\\b)", say: ["{} km", "{}km", "{} kilometres"]}
miles: {measures: length, named: "miles$", described: "(in |^)miles", range: [2, 300],
  say: ["{} miles"]}
feet: {measures: length, named: "(feet|ft)$", described: "(in |^)feet", range: [3, 300],
  say: ["{} feet", "{} ft"]}
celsius: {measures: temperature, named: "celsius$|(temperature|setpoint|target) c$",
  described: "celsius|°C", range: [4, 35], places: 1, say: ["{}°C", "{} degrees", "{} C"]}
fahrenheit: {measures: temperature, named: "fahrenheit$|temperature f$",
  described: "fahrenheit|°F", range: [40, 95], say: ["{}°F", "{} degrees", "{} F"]}
degrees: {measures: angle, named: "(deg|degrees)$", described: "(angle.* in |many )degrees",
  range: [5, 85], say: ["{} degrees", "{}°"]}
watts: {measures: power, named: "watts$", described: "(in |^)watts", range: [20, 900], step: 10,
  say: ["{} W", "{} watts"], convert: [[1000, ["{} kW"]]]}
kilowatts: {measures: power, named: "kw$", described: "(in |^)(kilowatts|kW)\\b", range: [2, 150],
  say: ["{} kW"]}
volts: {measures: voltage, named: "volts$", described: "(in |^)volts", range: [3, 240],
  say: ["{} V", "{} volts"]}
amps: {measures: current, named: "amps$", described: "(in |^)amp(s|eres)", range: [2, 32],
  say: ["{} A", "{} amps"]}
hertz: {measures: frequency, named: "hz$", described: "(in |^)(hertz|Hz)\\b", range: [20, 900],
  step: 10, say: ["{} Hz"], convert: [[1000, ["{} kHz"]]]}
megabytes: {measures: data, named: "mb$", described: "(in |^)(megabytes|MB)\\b", range: [10, 900],
  step: 10, say: ["{} MB"]}
gigabytes: {measures: data, named: "gb$", described: "(in |^)(gigabytes|GB)\\b", range: [2, 500],
  say: ["{} GB"]}
