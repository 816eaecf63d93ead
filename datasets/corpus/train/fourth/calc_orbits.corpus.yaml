tools:
- name: OrbitalPeriod
  description: "Calculate how long a satellite takes to complete a circular orbit."
  parameters:
    altitudeKm: {type: number, required: true, description: "Height above the surface in km."}
    body: {type: string, default: "Earth", description: "The body orbited."}
    outputUnit: {type: string, enum: ["minutes", "hours", "days"], description: "Unit of the result."}
requests:
- query: "How long does one orbit take at an altitude of 550 km?"
  code: |-
    var_1 = OrbitalPeriod(altitudeKm=550)
- query: "Calculate the period of a probe 320 km above Mars."
  code: |-
    var_1 = OrbitalPeriod(altitudeKm=320, body="Mars")
- query: "In hours, what is the orbital period at 20,200 km?"
  code: |-
    var_1 = OrbitalPeriod(altitudeKm=20200, outputUnit="hours")
- query: "A capsule circles the Moon at a height of 110 kilometers. How many minutes does each lap take?"
  code: |-
    var_1 = OrbitalPeriod(altitudeKm=110, body="Moon", outputUnit="minutes")
- query: "I am writing a story about a station 1.2 million km above Saturn. How many days is its orbit?"
  code: |-
    var_1 = OrbitalPeriod(altitudeKm=1200000, body="Saturn", outputUnit="days")
- query: "Find the periods at 400, 800, 1,600 and 35,786 km."
  code: |-
    var_1 = OrbitalPeriod(altitudeKm=400)
    var_2 = OrbitalPeriod(altitudeKm=800)
    var_3 = OrbitalPeriod(altitudeKm=1600)
    var_4 = OrbitalPeriod(altitudeKm=35786)
- query: "Compare a 250 km orbit around Mercury, Venus and Titan."
  code: |-
    var_1 = OrbitalPeriod(altitudeKm=250, body="Mercury")
    var_2 = OrbitalPeriod(altitudeKm=250, body="Venus")
    var_3 = OrbitalPeriod(altitudeKm=250, body="Titan")
- query: "Our mission to Europa has two phases. The survey phase flies at 2,000 km. The mapping phase drops to 100 km. How many hours does an orbit take in each?"
  code: |-
    var_1 = OrbitalPeriod(altitudeKm=2000, body="Europa", outputUnit="hours")
    var_2 = OrbitalPeriod(altitudeKm=100, body="Europa", outputUnit="hours")
- query: "Calculate orbits of 5,000 and 50,000 km around both Jupiter and Neptune."
  code: |-
    var_1 = OrbitalPeriod(altitudeKm=5000, body="Jupiter")
    var_2 = OrbitalPeriod(altitudeKm=50000, body="Jupiter")
    var_3 = OrbitalPeriod(altitudeKm=5000, body="Neptune")
    var_4 = OrbitalPeriod(altitudeKm=50000, body="Neptune")
- query: "Give me periods in minutes for 705 km above Earth and 375 km above Ceres."
  code: |-
    var_1 = OrbitalPeriod(altitudeKm=705, body="Earth", outputUnit="minutes")
    var_2 = OrbitalPeriod(altitudeKm=375, body="Ceres", outputUnit="minutes")
- query: "What is the surface temperature of Venus?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Reserve a table for two at 7 tonight."
  code: "#Unanswerable_Invalid_Query_Error"
