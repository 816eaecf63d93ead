tools:
- name: astro.escape_speed
  description: Speed needed to escape the gravity of a solar system body.
  read_only: true
  parameters:
    body: {type: string, required: true, description: "The name of the planet or moon."}
    altitude_km: {type: integer, description: "The starting height above the surface. The surface itself is the default."}
- name: astro.orbit_period
  description: Time for one circular orbit at a given height.
  read_only: true
  parameters:
    altitude_km: {type: integer, required: true, description: "The height of the orbit above the surface, in kilometers."}
    body: {type: string, default: Earth, description: "The body being orbited."}
    unit: {enum: [minutes, hours, days], default: minutes, description: "The unit of the answer."}
- name: astro.surface_weight
  description: What a mass weighs on the surface of another world, in newtons.
  read_only: true
  parameters:
    mass_kg: {type: number, required: true, description: "The mass of the object in kilograms."}
    body: {type: string, required: true, description: "The name of the planet or moon."}
requests:
- query: "How long does a satellite 550 km up take to go round once?"
  code: var_1 = astro.orbit_period(altitude_km=550)
- query: "In my novel a 900 kg lander waits in a 300 km orbit around Titan, then descends, and in the last chapter blasts off from the ground for good. I need the time per orbit in hours, its weight once landed, and the speed it needs to get away."
  code: |-
    var_1 = astro.orbit_period(altitude_km=300, body="Titan", unit="hours")
    var_2 = astro.surface_weight(mass_kg=900.0, body="Titan")
    var_3 = astro.escape_speed(body="Titan")
- query: "How cold is the surface of Europa?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My daughter is 27 kg and our dog 11.5. What would they weigh on Mars and on Venus?"
  code: |-
    var_1 = astro.surface_weight(mass_kg=27.0, body="Mars")
    var_2 = astro.surface_weight(mass_kg=27.0, body="Venus")
    var_3 = astro.surface_weight(mass_kg=11.5, body="Mars")
    var_4 = astro.surface_weight(mass_kg=11.5, body="Venus")
- query: "escape velocity from 2000 km above Neptune"
  code: var_1 = astro.escape_speed(body="Neptune", altitude_km=2000)
- query: "How much fuel does a 500 kg probe need to reach Jupiter?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How fast must you throw a ball so it never comes back on Phobos? On Ceres?"
  code: |-
    var_1 = astro.escape_speed(body="Phobos")
    var_2 = astro.escape_speed(body="Ceres")
- query: "Weight of a two-tonne rover on Mercury"
  code: var_1 = astro.surface_weight(mass_kg=2000.0, body="Mercury")
- query: "Periods in hours for orbits at 20,200 km and 35,786 km."
  code: |-
    var_1 = astro.orbit_period(altitude_km=20200, unit="hours")
    var_2 = astro.orbit_period(altitude_km=35786, unit="hours")
- query: "When does the space station next pass over Nairobi?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A relay circles 60000 km above Saturn. Express one revolution in days."
  code: var_1 = astro.orbit_period(altitude_km=60000, body="Saturn", unit="days")
- query: "At 110 km over the Moon, what are the orbital period and the escape speed?"
  code: |-
    var_1 = astro.orbit_period(altitude_km=110, body="Moon")
    var_2 = astro.escape_speed(body="Moon", altitude_km=110)
