tools:
- name: astro.habitable_zone
  description: Compute the range of distances from a star at which water can be liquid.
  parameters:
    luminosity: {type: number, required: true, description: The star's brightness as a multiple of the Sun's.}
    temperature_k: {type: integer, description: The star's surface temperature in kelvin.}
    estimate: {enum: [conservative, optimistic], description: How generous the limits are.}
- name: astro.weight_on_body
  description: Compute what a scale would show on another world.
  parameters:
    earth_kg: {type: number, required: true, description: What the scale shows on Earth in kilograms.}
    body: {type: string, required: true, description: The name of the planet or moon.}
- name: astro.light_delay
  description: Compute how long a radio signal takes from Earth to a body of the solar system.
  parameters:
    target: {type: string, required: true, description: The name of the planet or moon.}
    date: {type: string, format: date, description: The day for which the distance is taken.}
    round_trip: {type: boolean, description: Whether to count the way back too.}
requests:
- query: "If I radio Mars on 2 February 2029, how long until the answer is back?"
  code: var_1 = astro.light_delay(target="Mars", date="2029-02-02", round_trip=True)
- query: "My 7-year-old weighs 23 kg and our dog 31.5, and she insists on knowing what both of them would weigh on Jupiter and on Titan. Her first, naturally."
  code: |-
    var_1 = astro.weight_on_body(earth_kg=23.0, body="Jupiter")
    var_2 = astro.weight_on_body(earth_kg=23.0, body="Titan")
    var_3 = astro.weight_on_body(earth_kg=31.5, body="Jupiter")
    var_4 = astro.weight_on_body(earth_kg=31.5, body="Titan")
- query: How long will a star of 3.5 solar luminosities at 6800 K go on burning?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For my game's setting I've made up an orange star at 4900 K that's 40% as bright as the Sun. Where can planets with oceans orbit, on the cautious view and on the generous one?"
  code: |-
    var_1 = astro.habitable_zone(luminosity=0.4, temperature_k=4900, estimate="conservative")
    var_2 = astro.habitable_zone(luminosity=0.4, temperature_k=4900, estimate="optimistic")
- query: Goldilocks belt of a star twice as luminous as ours
  code: var_1 = astro.habitable_zone(luminosity=2.0)
- query: How many months would a 900 kg probe need to fly to Saturn?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The mission study covers a 640 kg lander for Europa. What would it tip the scales at there, and what's the one-way lag for our commands?"
  code: |-
    var_1 = astro.weight_on_body(earth_kg=640.0, body="Europa")
    var_2 = astro.light_delay(target="Europa", round_trip=False)
- query: What would I weigh on Mercury?
  code: |-
    var_1 = ask_user(question="What is your weight on Earth in kilograms?")
    var_2 = astro.weight_on_body(earth_kg=var_1, body="Mercury")
- query: "On our open day, 2026-09-19, visitors will send pretend messages to Venus, Saturn and Neptune. How long would each take to get there?"
  code: |-
    var_1 = astro.light_delay(target="Venus", date="2026-09-19")
    var_2 = astro.light_delay(target="Saturn", date="2026-09-19")
    var_3 = astro.light_delay(target="Neptune", date="2026-09-19")
- query: What's a fair price for a used cello?
  code: "#Unanswerable_Invalid_Query_Error"
- query: a 450 g football on Pluto
  code: var_1 = astro.weight_on_body(earth_kg=0.45, body="Pluto")
- query: "Two stars have luminosities of 0.012 and 5.8 and temperatures of 3200 and 7100 K respectively. Find the liquid-water zone of each."
  code: |-
    var_1 = astro.habitable_zone(luminosity=0.012, temperature_k=3200)
    var_2 = astro.habitable_zone(luminosity=5.8, temperature_k=7100)
