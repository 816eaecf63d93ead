tools:
- name: SunTimes
  description: "Returns sunrise, sunset and day length."
  read_only: true
  parameters:
    city: {type: string, required: true, description: "The city."}
    date: {type: string, description: "YYYY-MM-DD. Defaults to today."}
- name: TideTable
  description: "Returns high and low tides."
  read_only: true
  parameters:
    location: {type: string, required: true, description: "A beach or coastal town."}
    date: {type: string, description: "YYYY-MM-DD. Defaults to today."}
- name: AirQuality
  description: "Returns current pollution levels."
  read_only: true
  parameters:
    city: {type: string, required: true, description: "The city."}
    pollutant: {type: string, enum: ["pm25", "ozone", "no2"], description: "A single pollutant."}
- name: PollenLevel
  description: "Returns current pollen counts."
  read_only: true
  parameters:
    city: {type: string, required: true, description: "The city."}
    source: {type: string, enum: ["tree", "grass", "weed"], description: "The pollen source."}
requests:
- query: "When does it get dark in Edinburgh?"
  code: |-
    var_1 = SunTimes(city="Edinburgh")
- query: "When will the water be lowest at Cannon Beach on June 14, 2027?"
  code: |-
    var_1 = TideTable(location="Cannon Beach", date="2027-06-14")
- query: "Is it safe to breathe outside in Delhi right now?"
  code: |-
    var_1 = AirQuality(city="Delhi")
- query: "Will my hay fever act up in Atlanta?"
  code: |-
    var_1 = PollenLevel(city="Atlanta")
- query: "How many hours of daylight will Fairbanks get on December 21, 2027?"
  code: |-
    var_1 = SunTimes(city="Fairbanks", date="2027-12-21")
- query: "How bad is the ozone in Houston?"
  code: |-
    var_1 = AirQuality(city="Houston", pollutant="ozone")
- query: "Is there a lot of grass pollen in Eugene?"
  code: |-
    var_1 = PollenLevel(city="Eugene", source="grass")
- query: "Check PM2.5 and NO2 in Krakow and in Milan."
  code: |-
    var_1 = AirQuality(city="Krakow", pollutant="pm25")
    var_2 = AirQuality(city="Krakow", pollutant="no2")
    var_3 = AirQuality(city="Milan", pollutant="pm25")
    var_4 = AirQuality(city="Milan", pollutant="no2")
- query: "I have a photo shoot in Monterey on May 8, 2027. I need sunrise and the tides for that day. I also have asthma, so tell me the current air quality there. Add the current tree pollen count."
  code: |-
    var_1 = SunTimes(city="Monterey", date="2027-05-08")
    var_2 = TideTable(location="Monterey", date="2027-05-08")
    var_3 = AirQuality(city="Monterey")
    var_4 = PollenLevel(city="Monterey", source="tree")
- query: "When is high tide in Montauk, Cape May and Rehoboth Beach?"
  code: |-
    var_1 = TideTable(location="Montauk")
    var_2 = TideTable(location="Cape May")
    var_3 = TideTable(location="Rehoboth Beach")
- query: "Does the sun come up earlier in Madrid or in Warsaw?"
  code: |-
    var_1 = SunTimes(city="Madrid")
    var_2 = SunTimes(city="Warsaw")
- query: "Refill my allergy prescription."
  code: "#Unanswerable_Invalid_Query_Error"
