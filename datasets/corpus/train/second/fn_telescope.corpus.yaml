tools:
- name: scope.magnification
  description: The magnification of a telescope with an eyepiece.
  parameters:
    telescope_focal_mm: {type: integer, required: true, description: "The focal length of the telescope."}
    eyepiece_mm: {type: number, required: true, description: "The focal length of the eyepiece."}
    barlow: {type: number, description: "The factor of a Barlow lens, if one is fitted."}
- name: scope.faintest_star
  description: The limiting magnitude that a telescope can show.
  parameters:
    aperture_mm: {type: integer, required: true, description: "The diameter of the main lens or mirror."}
    sky: {enum: [city, suburban, rural, pristine], default: suburban, description: "How dark the observing site is."}
- name: sky.rise_and_set
  description: When a planet rises and sets for an observer.
  read_only: true
  parameters:
    planet: {type: string, required: true, description: "The name of the planet."}
    latitude: {type: number, required: true, description: "The observer's latitude in degrees, negative for south."}
    longitude: {type: number, required: true, description: "The observer's longitude in degrees, negative for west."}
    date: {type: string, format: date, description: "The date. Today is the default."}
requests:
- query: "9 mm eyepiece in a 1200 mm dob gives what power?"
  code: var_1 = scope.magnification(telescope_focal_mm=1200, eyepiece_mm=9.0)
- query: "I got a telescope for my 50th, with a 130 mm mirror and a focal length of 650. It came with 25 and 10 mm eyepieces. What does each magnify, and how dim a star can I expect to see from the middle of town?"
  code: |-
    var_1 = scope.magnification(telescope_focal_mm=650, eyepiece_mm=25.0)
    var_2 = scope.magnification(telescope_focal_mm=650, eyepiece_mm=10.0)
    var_3 = scope.faintest_star(aperture_mm=130, sky="city")
- query: "How many moons does Saturn have?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "When is Jupiter up at 33.9 S, 18.4 E?"
  code: var_1 = sky.rise_and_set(planet="Jupiter", latitude=-33.9, longitude=18.4)
- query: "Star party on 9 August 2025 at 44.2 N, 71.5 W. Rise times for Saturn and Mars?"
  code: |-
    var_1 = sky.rise_and_set(planet="Saturn", latitude=44.2, longitude=-71.5, date="2025-08-09")
    var_2 = sky.rise_and_set(planet="Mars", latitude=44.2, longitude=-71.5, date="2025-08-09")
- query: "How do I collimate a 200 mm Newtonian?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Do I go deeper with an 80 mm refractor out in the countryside or a 250 mm in the suburbs?"
  code: |-
    var_1 = scope.faintest_star(aperture_mm=80, sky="rural")
    var_2 = scope.faintest_star(aperture_mm=250, sky="suburban")
- query: "limiting mag, 40 cm mirror, perfectly dark desert"
  code: var_1 = scope.faintest_star(aperture_mm=400, sky="pristine")
- query: "Power of a 12.5 in my 900 mm scope, without and with the 2x Barlow."
  code: |-
    var_1 = scope.magnification(telescope_focal_mm=900, eyepiece_mm=12.5)
    var_2 = scope.magnification(telescope_focal_mm=900, eyepiece_mm=12.5, barlow=2.0)
- query: "Slew my mount to the Ring Nebula."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What time does Venus go down tomorrow?"
  context: "Today is Friday 2028-03-10. The user is at latitude 59.3, longitude 18.1."
  code: var_1 = sky.rise_and_set(planet="Venus", latitude=59.3, longitude=18.1, date="2028-03-11")
- query: "I'll try for Mercury from lat 28.3, lon -16.5 with a 6 mm in my 1500 mm Mak. When does it set, and what magnification is that?"
  code: |-
    var_1 = sky.rise_and_set(planet="Mercury", latitude=28.3, longitude=-16.5)
    var_2 = scope.magnification(telescope_focal_mm=1500, eyepiece_mm=6.0)
