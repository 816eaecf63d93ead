tools:
- name: DopplerShift
  description: "Calculate the frequency heard from a moving source."
  parameters:
    frequency: {type: number, required: true, description: "Emitted frequency in Hz."}
    sourceSpeed: {type: number, required: true, description: "Speed of the source in m/s."}
    direction: {type: string, enum: ["approaching", "receding"], required: true, description: "Motion relative to the listener."}
    soundSpeed: {type: number, default: 343, description: "Speed of sound in m/s."}
- name: CombineDecibels
  description: "Calculate the total level of several sound sources."
  parameters:
    levels: {type: "list[number]", required: true, description: "Levels in dB."}
- name: PendulumPeriod
  description: "Calculate the period of a simple pendulum."
  parameters:
    length: {type: number, required: true, description: "Length in meters."}
    gravity: {type: number, description: "Acceleration in m/s^2. Earth's by default."}
requests:
- query: "An ambulance is coming toward me at 28 m/s with a 960 Hz siren. What pitch do I hear?"
  code: |-
    var_1 = DopplerShift(frequency=960, sourceSpeed=28, direction="approaching")
- query: "A train pulls away at 19 m/s sounding a 311 Hz horn. Find the observed frequency if sound travels at 331 m/s."
  code: |-
    var_1 = DopplerShift(frequency=311, sourceSpeed=19, direction="receding", soundSpeed=331)
- query: "How loud are three machines of 82, 85 and 79 dB together?"
  code: |-
    var_1 = CombineDecibels(levels=[82, 85, 79])
- query: "Add up four fans that each produce 41 dB."
  code: |-
    var_1 = CombineDecibels(levels=[41, 41, 41, 41])
- query: "How long does one full swing of a 75 cm pendulum take?"
  code: |-
    var_1 = PendulumPeriod(length=0.75)
- query: "Calculate the period of a 2.2 m pendulum where g is 3.72."
  code: |-
    var_1 = PendulumPeriod(length=2.2, gravity=3.72)
- query: "A race car passes at 70 m/s with its engine at 520 Hz. What do I hear as it approaches and as it leaves?"
  code: |-
    var_1 = DopplerShift(frequency=520, sourceSpeed=70, direction="approaching")
    var_2 = DopplerShift(frequency=520, sourceSpeed=70, direction="receding")
- query: "Find the periods of pendulums 0.25, 0.5, 1 and 4 meters long."
  code: |-
    var_1 = PendulumPeriod(length=0.25)
    var_2 = PendulumPeriod(length=0.5)
    var_3 = PendulumPeriod(length=1)
    var_4 = PendulumPeriod(length=4)
- query: "I am preparing demonstrations for a physics open house. One is a pendulum 3.1 m long. Another is a 2 kHz buzzer thrown toward the audience at 12 m/s. The last has two speakers playing at 74 and 77 dB. Calculate the period, the heard frequency and the combined level."
  code: |-
    var_1 = PendulumPeriod(length=3.1)
    var_2 = DopplerShift(frequency=2000, sourceSpeed=12, direction="approaching")
    var_3 = CombineDecibels(levels=[74, 77])
- query: "Combine the daytime levels 66, 71 and 58 dB, and separately the nighttime levels 49 and 53 dB."
  code: |-
    var_1 = CombineDecibels(levels=[66, 71, 58])
    var_2 = CombineDecibels(levels=[49, 53])
- query: "For approaching sources of 400 and 800 Hz, compute the Doppler shift at both 15 and 45 m/s."
  code: |-
    var_1 = DopplerShift(frequency=400, sourceSpeed=15, direction="approaching")
    var_2 = DopplerShift(frequency=400, sourceSpeed=45, direction="approaching")
    var_3 = DopplerShift(frequency=800, sourceSpeed=15, direction="approaching")
    var_4 = DopplerShift(frequency=800, sourceSpeed=45, direction="approaching")
- query: "Lower the speaker volume to 30 percent."
  code: "#Unanswerable_Invalid_Query_Error"
