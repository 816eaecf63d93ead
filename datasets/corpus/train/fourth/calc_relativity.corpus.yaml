tools:
- name: relativity.time_dilation
  description: "Calculate the time that passes for an observer at rest."
  read_only: true
  parameters:
    proper_time: {type: number, required: true, description: "Time experienced by the traveler."}
    speed: {type: number, required: true, description: "Speed as a fraction of the speed of light."}
    unit: {type: string, default: "years", description: "Unit of time, e.g. seconds, days."}
- name: relativity.schwarzschild_radius
  description: "Calculate the size of a black hole's event horizon."
  read_only: true
  parameters:
    solar_masses: {type: number, required: true, description: "Mass in solar masses."}
requests:
- query: "An astronaut spends 6 years at 0.92c. How much time goes by on Earth?"
  code: |-
    var_1 = relativity.time_dilation(proper_time=6, speed=0.92, unit="years")
- query: "A muon lives 2.2 microseconds and moves at 99.4% of light speed. How long does it last in the lab frame?"
  code: |-
    var_1 = relativity.time_dilation(proper_time=2.2, speed=0.994, unit="microseconds")
- query: "Calculate time dilation for a proper time of 15 at half the speed of light."
  code: |-
    var_1 = relativity.time_dilation(proper_time=15, speed=0.5)
- query: "How big is the event horizon of a black hole of 21 solar masses?"
  code: |-
    var_1 = relativity.schwarzschild_radius(solar_masses=21)
- query: "Find the Schwarzschild radius for 4.3 million Suns."
  code: |-
    var_1 = relativity.schwarzschild_radius(solar_masses=4300000)
- query: "If the Sun collapsed into a black hole, what would its radius be?"
  code: |-
    var_1 = relativity.schwarzschild_radius(solar_masses=1)
- query: "Dilate 30 days at 0.3c, 0.7c and 0.99c."
  code: |-
    var_1 = relativity.time_dilation(proper_time=30, speed=0.3, unit="days")
    var_2 = relativity.time_dilation(proper_time=30, speed=0.7, unit="days")
    var_3 = relativity.time_dilation(proper_time=30, speed=0.99, unit="days")
- query: "Get the horizon radii for 3, 62, 850 and 10,000 solar masses."
  code: |-
    var_1 = relativity.schwarzschild_radius(solar_masses=3)
    var_2 = relativity.schwarzschild_radius(solar_masses=62)
    var_3 = relativity.schwarzschild_radius(solar_masses=850)
    var_4 = relativity.schwarzschild_radius(solar_masses=10000)
- query: "In my novel, a crew flies to a black hole of 140 solar masses. The trip out takes 9 years of ship time at 0.95c. The trip home takes 14 years of ship time at 0.8c. I need the black hole's radius and the Earth time for each leg."
  code: |-
    var_1 = relativity.schwarzschild_radius(solar_masses=140)
    var_2 = relativity.time_dilation(proper_time=9, speed=0.95, unit="years")
    var_3 = relativity.time_dilation(proper_time=14, speed=0.8, unit="years")
- query: "Try trips of 2 and 48 hours at both 60% and 85% of light speed."
  code: |-
    var_1 = relativity.time_dilation(proper_time=2, speed=0.6, unit="hours")
    var_2 = relativity.time_dilation(proper_time=2, speed=0.85, unit="hours")
    var_3 = relativity.time_dilation(proper_time=48, speed=0.6, unit="hours")
    var_4 = relativity.time_dilation(proper_time=48, speed=0.85, unit="hours")
- query: "Two pilots age 4 and 11 months at 0.75c and 0.4c, respectively. How long is each gone?"
  code: |-
    var_1 = relativity.time_dilation(proper_time=4, speed=0.75, unit="months")
    var_2 = relativity.time_dilation(proper_time=11, speed=0.4, unit="months")
- query: "Where was Albert Einstein born?"
  code: "#Unanswerable_Invalid_Query_Error"
