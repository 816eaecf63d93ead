tools:
- name: mechanics.pendulum_period
  description: Calculates the time a simple pendulum takes for one full swing.
  read_only: true
  parameters:
    length: {type: number, required: true, description: "The length of the string in meters."}
    gravity: {type: number, description: "The local gravitational acceleration in m/s^2. Default is 9.81."}
    amplitude_deg: {type: integer, description: "The release angle in degrees. If omitted, the small-angle approximation is used."}
requests:
- query: "How long does one swing of a 2.4 m pendulum take?"
  code: var_1 = mechanics.pendulum_period(length=2.4)
- query: "For our lab we hung a brass bob of 200 g from a thread of 50 cm. Ines then let the thread out to 75 cm, and at the very end of the lesson we tried 1.2 m from the ceiling hook. What periods should we have measured?"
  code: |-
    var_1 = mechanics.pendulum_period(length=0.5)
    var_2 = mechanics.pendulum_period(length=0.75)
    var_3 = mechanics.pendulum_period(length=1.2)
- query: "What length of string gives a period of exactly 2 seconds?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "released from 40 degrees, 3 metre rope, period?"
  code: var_1 = mechanics.pendulum_period(length=3.0, amplitude_deg=40)
- query: "An astronaut carries a 0.8 m pendulum to the Moon (g = 1.62) and later to Mars (g = 3.71). Find its period in both places."
  code: |-
    var_1 = mechanics.pendulum_period(length=0.8, gravity=1.62)
    var_2 = mechanics.pendulum_period(length=0.8, gravity=3.71)
- query: "Find the tension in a 1.5 m string when a 2 kg bob passes the lowest point at 3 m/s."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Take lengths of 1 m and 4 m, and release each at 10 and at 60 degrees. I want all four swing times."
  code: |-
    var_1 = mechanics.pendulum_period(length=1.0, amplitude_deg=10)
    var_2 = mechanics.pendulum_period(length=1.0, amplitude_deg=60)
    var_3 = mechanics.pendulum_period(length=4.0, amplitude_deg=10)
    var_4 = mechanics.pendulum_period(length=4.0, amplitude_deg=60)
- query: "The museum in Quito, where g is 9.78, has a 28 kg ball on a 19 m wire. How many seconds does it need to go there and back?"
  code: var_1 = mechanics.pendulum_period(length=19.0, gravity=9.78)
- query: "Period for 0.35 m using g = 10, and the same for 0.7 m."
  code: |-
    var_1 = mechanics.pendulum_period(length=0.35, gravity=10.0)
    var_2 = mechanics.pendulum_period(length=0.7, gravity=10.0)
- query: "Who built the first pendulum clock?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My grandfather clock's rod is 994 mm. What's its period?"
  code: var_1 = mechanics.pendulum_period(length=0.994)
- query: "One playground swing has 2.2 m chains and gets pulled back 35 degrees. The toddler swing beside it is 1.4 m. Time one oscillation of each."
  code: |-
    var_1 = mechanics.pendulum_period(length=2.2, amplitude_deg=35)
    var_2 = mechanics.pendulum_period(length=1.4)
