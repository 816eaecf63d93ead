tools:
- name: mechanics.pendulum_period
  description: Work out how long one full swing of a simple pendulum takes.
  parameters:
    length: {type: number, required: true, description: "The length of the string, in metres."}
    gravity: {type: number, default: 9.81, description: "The local gravitational acceleration in m/s^2."}
    amplitude_deg: {type: number, description: "The release angle in degrees, used to correct for wide swings."}
    decimals: {type: integer, description: The number of decimal places in the answer.}
requests:
- query: How long does a bob on an 85 cm thread need to go there and back?
  code: var_1 = mechanics.pendulum_period(length=0.85)
- query: "For our year 11 practical, the 28 pupils hang brass weights from strings of 0.4 m, 0.9 m and 1.6 m. I would like an answer sheet with the expected time per swing for each, all given to three decimal places."
  code: |-
    var_1 = mechanics.pendulum_period(length=0.4, decimals=3)
    var_2 = mechanics.pendulum_period(length=0.9, decimals=3)
    var_3 = mechanics.pendulum_period(length=1.6, decimals=3)
- query: What is the tension in a 1.2 m pendulum string at the bottom of its swing after release from 25 degrees?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "In my novel a colonist takes two pendulums, one of 1 metre and one of 2.5 metres, first to the Moon (g = 1.62) and later to Mars (g = 3.71). Give me the period of both on the Moon, and then of both on Mars."
  code: |-
    var_1 = mechanics.pendulum_period(length=1.0, gravity=1.62)
    var_2 = mechanics.pendulum_period(length=2.5, gravity=1.62)
    var_3 = mechanics.pendulum_period(length=1.0, gravity=3.71)
    var_4 = mechanics.pendulum_period(length=2.5, gravity=3.71)
- query: Who composed the opera Jenůfa?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "period to 2 dp, let go at 40°, rope 6 m"
  code: var_1 = mechanics.pendulum_period(length=6.0, amplitude_deg=40.0, decimals=2)
- query: "The playground has a little swing with 1.8 m chains and a big one with 3.2 m chains. Treating them as simple pendulums, how long is a cycle on each? The older kids start the big one from 55 degrees, so allow for that there."
  code: |-
    var_1 = mechanics.pendulum_period(length=1.8)
    var_2 = mechanics.pendulum_period(length=3.2, amplitude_deg=55.0)
- query: How long must the string be for a period of 3 seconds where gravity is 9.79?
  code: "#Unanswerable_Invalid_Query_Error"
- query: Time one swing of my pendulum for g = 9.83.
  code: |-
    var_1 = ask_user(question="What is the length of the pendulum?")
    var_2 = mechanics.pendulum_period(length=var_1, gravity=9.83)
- query: "Periods please for lengths 0.25 m and 0.75 m, with release angles of 10 and 30 degrees respectively."
  code: |-
    var_1 = mechanics.pendulum_period(length=0.25, amplitude_deg=10.0)
    var_2 = mechanics.pendulum_period(length=0.75, amplitude_deg=30.0)
- query: "A 14 kg ball hangs on a 22 m wire in a town hall in Quito, where g is 9.773. Find the duration of one oscillation."
  code: var_1 = mechanics.pendulum_period(length=22.0, gravity=9.773)
- query: "My clock's rod is 0.994 m in winter and stretches to 0.995 m in summer, and I suspect that is why it loses time. Gravity here is 9.812. Could you compute the period in both seasons, to six places?"
  code: |-
    var_1 = mechanics.pendulum_period(length=0.994, gravity=9.812, decimals=6)
    var_2 = mechanics.pendulum_period(length=0.995, gravity=9.812, decimals=6)
