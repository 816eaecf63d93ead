tools:
- name: psu_set
  description: Program one channel of the power supply without switching it on.
  parameters:
    channel: {type: integer, required: true}
    volts: {type: number, required: true}
    limit_amps: {type: number}
- name: psu_output
  description: Switch a supply channel on or off.
  parameters:
    channel: {type: integer, required: true}
    enabled: {type: boolean, required: true}
- name: psu_draw
  description: Amps that a supply channel is delivering.
  read_only: true
  parameters:
    channel: {type: integer, required: true}
  returns: {type: number}
- name: dmm_read
  description: One multimeter reading in base SI units.
  read_only: true
  parameters:
    mode: {enum: [vdc, vac, ohms, farads], required: true}
  returns: {type: number}
- name: siggen
  description: Start the function generator.
  parameters:
    shape: {enum: [sine, square, triangle, ramp], required: true}
    freq_hz: {type: number, required: true}
    vpp: {type: number, default: 1.0}
    duty: {type: number, default: 0.5}
- name: scope_measure
  description: Measure the waveform on an oscilloscope probe.
  read_only: true
  parameters:
    probe: {type: integer, required: true}
    averages: {type: integer, default: 1}
  returns: {properties: {freq_hz: number, vpp: number, rise_ns: number}}
- name: wait
  description: Pause.
  parameters:
    seconds: {type: number, required: true}
- name: record
  description: Append a labelled number to the test log.
  parameters:
    label: {type: string, required: true}
    value: {type: number, required: true}
requests:
- query: "dial ch2 to 3.3 V, 250 mA max. don't turn it on yet"
  code: var_1 = psu_set(channel=2, volts=3.3, limit_amps=0.25)
- query: "measure the resistance and log it as R14"
  code: |-
    var_1 = dmm_read(mode="ohms")
    var_2 = record(label="R14", value=var_1)
- query: "I'm trying to find out why the fan controller on board 6 whines at low speed. To imitate the motherboard, I need a 25 kHz square wave that's high 30% of the time, five volts peak to peak."
  code: var_1 = siggen(shape="square", freq_hz=25000.0, vpp=5.0, duty=0.3)
- query: "set the soldering iron to 350"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "smoke!! channels 1, 2, 3 off"
  code: |-
    var_1 = psu_output(channel=1, enabled=False)
    var_2 = psu_output(channel=2, enabled=False)
    var_3 = psu_output(channel=3, enabled=False)
- query: "cut channel 1 if it's pulling over 800 mA"
  code: |-
    var_1 = psu_draw(channel=1)
    if var_1 > 0.8:
        temp_1 = psu_output(channel=1, enabled=False)
- query: "what's the capacitance of this thing"
  code: var_1 = dmm_read(mode="farads")
- query: "Power-cycle channel 3, leaving it off for half a second"
  code: |-
    var_1 = psu_output(channel=3, enabled=False)
    var_2 = wait(seconds=0.5)
    var_3 = psu_output(channel=3, enabled=True)
- query: "give me a triangle wave"
  code: |-
    var_1 = ask_user(question="What is the frequency in Hz?")
    var_2 = siggen(shape="triangle", freq_hz=var_1)
- query: "Probe 1 is on the amplifier's input and probe 2 is on its output. The datasheet promises a factor of 20 but I have my doubts. Measure both, and enter the output's peak-to-peak divided by the input's in the log under gain."
  code: |-
    var_1 = scope_measure(probe=1)
    var_2 = scope_measure(probe=2)
    var_3 = record(label="gain", value=var_2.vpp / var_1.vpp)
- query: "rise time on probe 4, averaged over 64"
  code: var_1 = scope_measure(probe=4, averages=64)
- query: "decode the I2C traffic on probes 1 and 2"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Take 30 DC voltage readings, logging each as vbat and pausing a minute after each one."
  code: |-
    for loop_var in range(30):
        temp_1 = dmm_read(mode="vdc")
        temp_2 = record(label="vbat", value=temp_1)
        temp_3 = wait(seconds=60.0)
- query: "program 12 V on the first channel and 5 V on the second, both limited to 1 A"
  code: |-
    var_1 = psu_set(channel=1, volts=12.0, limit_amps=1.0)
    var_2 = psu_set(channel=2, volts=5.0, limit_amps=1.0)
- messages:
  - {role: user, content: "1 kHz sine, 200 mVpp"}
  - {role: assistant, content: 'var_1 = siggen(shape="sine", freq_hz=1000.0, vpp=0.2)'}
  query: "up a decade in frequency"
  code: var_1 = siggen(shape="sine", freq_hz=10000.0, vpp=0.2)
- query: "generate a sine at the same frequency as what's on probe 3"
  code: |-
    var_1 = scope_measure(probe=3)
    var_2 = siggen(shape="sine", freq_hz=var_1.freq_hz)
- query: "how much current is the board on channel 2 eating"
  code: var_1 = psu_draw(channel=2)
- query: "when is the multimeter due for calibration?"
  context: "Today is Wednesday 2026-06-03."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "check DC volts and AC volts"
  code: |-
    var_1 = dmm_read(mode="vdc")
    var_2 = dmm_read(mode="vac")
- query: "The regulator has to be at 4.75 volts DC or better before the logic board may be connected; we fried 2 of them last week by skipping this. Take a reading, and if it's good enough switch on channel 2. If not, log the reading as undervolt."
  code: |-
    var_1 = dmm_read(mode="vdc")
    if var_1 >= 4.75:
        temp_1 = psu_output(channel=2, enabled=True)
    else:
        temp_2 = record(label="undervolt", value=var_1)
- query: "write down ambient = 22.5"
  code: var_1 = record(label="ambient", value=22.5)
- query: "log channel 1's current in milliamps, as idle_mA"
  code: |-
    var_1 = psu_draw(channel=1)
    var_2 = record(label="idle_mA", value=var_1 * 1000)
- query: "energise 4"
  code: var_1 = psu_output(channel=4, enabled=True)
- messages:
  - {role: user, content: "what's on probe 2"}
  - {role: assistant, content: var_1 = scope_measure(probe=2)}
  context: 'Result of scope_measure: {"freq_hz": 32771.5, "vpp": 0.62, "rise_ns": 8900.0}'
  query: "note the frequency as xtal"
  code: var_1 = record(label="xtal", value=32771.5)
