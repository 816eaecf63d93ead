tools:
- name: capture
  description: Record from an accelerometer and return a signal id.
  parameters:
    sensor: {type: string, required: true}
    seconds: {type: number, default: 1.0}
    rate_hz: {type: integer, default: 10000}
    axis: {enum: [axial, radial, tangential], default: radial}
  returns: {type: string}
- name: band_filter
  description: Keep what lies above low_hz and below high_hz (either may be omitted) and return a new signal id.
  read_only: true
  parameters:
    signal: {type: string, required: true}
    low_hz: {type: number}
    high_hz: {type: number}
    order: {type: integer, default: 4}
  returns: {type: string}
- name: notch
  description: Remove one frequency and return a new signal id.
  read_only: true
  parameters:
    signal: {type: string, required: true}
    hz: {type: number, required: true}
  returns: {type: string}
- name: rms
  description: Overall vibration level in mm/s.
  read_only: true
  parameters:
    signal: {type: string, required: true}
  returns: {type: number}
- name: spectral_peaks
  description: Frequencies of the strongest tones, strongest first.
  read_only: true
  parameters:
    signal: {type: string, required: true}
    count: {type: integer, default: 5}
    window: {enum: [hann, flattop, rectangular], default: hann}
  returns: {type: "list[number]"}
- name: sensors_on
  description: Names of the sensors fitted to a machine.
  read_only: true
  parameters:
    machine: {type: string, required: true}
  returns: {type: "list[string]"}
- name: flag_machine
  description: Put a machine on the maintenance watch list.
  parameters:
    machine: {type: string, required: true}
    suspected: {enum: [imbalance, misalignment, bearing, looseness]}
requests:
- query: "grab 30 s from acc-12 along the shaft, sampled at 25.6 kHz"
  code: var_1 = capture(sensor="acc-12", seconds=30.0, rate_hz=25600, axis="axial")
- query: "how hard is acc-3 shaking right now"
  code: |-
    var_1 = capture(sensor="acc-3")
    var_2 = rms(signal=var_1)
- query: "The recording sig41 was made with the sensor cable lying across a 400 V motor lead, which in hindsight wasn't clever, and there's a huge mains hum at 50 Hz right in the middle of it. Take out just that."
  code: var_1 = notch(signal="sig41", hz=50.0)
- query: "how many weeks until the bearing in Fan 2 fails?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "overall level at every sensor on Compressor B"
  code: |-
    var_1 = sensors_on(machine="Compressor B")
    for loop_var in var_1:
        temp_1 = capture(sensor=loop_var)
        temp_2 = rms(signal=temp_1)
- query: "rms of sig1 and sig2"
  code: |-
    var_1 = rms(signal="sig1")
    var_2 = rms(signal="sig2")
- query: "throw away everything over 2 kHz in sig9, 8th order"
  code: var_1 = band_filter(signal="sig9", high_hz=2000.0, order=8)
- query: "knock the dominant tone out of sig17"
  code: |-
    var_1 = spectral_peaks(signal="sig17")
    var_2 = notch(signal="sig17", hz=var_1[0])
- query: "take a five second recording"
  code: |-
    var_1 = ask_user(question="What is the sensor?")
    var_2 = capture(sensor=var_1, seconds=5.0)
- query: "Pump 7 needs watching, I think its bolts have worked loose"
  code: var_1 = flag_machine(machine="Pump 7", suspected="looseness")
- query: "if sig30 is above 7.1 mm/s put Mill 1 on the watch list"
  code: |-
    var_1 = rms(signal="sig30")
    if var_1 > 7.1:
        temp_1 = flag_machine(machine="Mill 1")
- query: "shut Turbine 3 down"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The standard that our insurer quotes only counts vibration between 10 and 1000 Hz, while the raw signal sig55 goes all the way up to 5000. What is its overall level once it's restricted to their range?"
  code: |-
    var_1 = band_filter(signal="sig55", low_hz=10.0, high_hz=1000.0)
    var_2 = rms(signal=var_1)
- query: "record acc-8 once in each direction: axial, radial, tangential"
  code: |-
    var_1 = capture(sensor="acc-8", axis="axial")
    var_2 = capture(sensor="acc-8", axis="radial")
    var_3 = capture(sensor="acc-8", axis="tangential")
- messages:
  - {role: user, content: "two minutes from acc-20"}
  - {role: assistant, content: 'var_1 = capture(sensor="acc-20", seconds=120.0)'}
  context: 'Result of capture: "sig88"'
  query: "top three frequencies in it?"
  code: var_1 = spectral_peaks(signal="sig88", count=3)
- query: "ten biggest peaks of sig4, flat top window"
  code: var_1 = spectral_peaks(signal="sig4", count=10, window="flattop")
- query: "Slow imbalance shows up as a low tone, and damaged races ring much higher. Look at the strongest frequency in sig63: if it's under 100 Hz, flag Blower 4 for imbalance, and if not then flag it for a bearing."
  code: |-
    var_1 = spectral_peaks(signal="sig63")
    if var_1[0] < 100:
        temp_1 = flag_machine(machine="Blower 4", suspected="imbalance")
    else:
        temp_2 = flag_machine(machine="Blower 4", suspected="bearing")
- query: "what's instrumented on Kiln Drive"
  code: var_1 = sensors_on(machine="Kiln Drive")
- query: "remove both 60 and 120 Hz from sig12, I want one clean signal"
  code: |-
    var_1 = notch(signal="sig12", hz=60.0)
    var_2 = notch(signal=var_1, hz=120.0)
- query: "oil temperature on Gearbox 2?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Conveyor 5 and Conveyor 6 both look out of line, flag them"
  code: |-
    var_1 = flag_machine(machine="Conveyor 5", suspected="misalignment")
    var_2 = flag_machine(machine="Conveyor 6", suspected="misalignment")
- query: "main tones at the first sensor on Lathe 9"
  code: |-
    var_1 = sensors_on(machine="Lathe 9")
    var_2 = capture(sensor=var_1[0])
    var_3 = spectral_peaks(signal=var_2)
- query: "high-pass sig70 at 2.5 Hz"
  code: var_1 = band_filter(signal="sig70", low_hz=2.5)
- messages:
  - {role: user, content: "level of sig5"}
  - {role: assistant, content: var_1 = rms(signal="sig5")}
  query: "moving on - which sensors does Chiller A have"
  code: var_1 = sensors_on(machine="Chiller A")
