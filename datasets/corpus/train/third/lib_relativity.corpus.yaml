tools:
- name: relativity.time_dilation
  description: Compute how much time passes at home while a traveller moves at high speed.
  parameters:
    beta: {type: number, required: true, description: The speed as a fraction of the speed of light.}
    traveller_time: {type: number, required: true, description: The time that passes on the traveller's own clock.}
    unit: {enum: [microseconds, seconds, days, years], default: seconds, description: The unit of both times.}
- name: quantum.photon_energy
  description: Compute the energy of one photon.
  parameters:
    wavelength_nm: {type: number, required: true, description: The wavelength in nanometres.}
    unit: {enum: [joule, ev], default: joule, description: The unit of the energy.}
    sig_figs: {type: integer, description: The number of significant figures.}
requests:
- query: "An astronaut ages 4 years cruising at 80% of light speed. How much older is her twin?"
  code: var_1 = relativity.time_dilation(beta=0.8, traveller_time=4.0, unit="years")
- query: "Our lab has 3 laser pointers, red at 650 nm, green at 532 and violet at 405. For the photoelectric demo I need the energy per photon of each in electronvolts, to three significant figures."
  code: |-
    var_1 = quantum.photon_energy(wavelength_nm=650.0, unit="ev", sig_figs=3)
    var_2 = quantum.photon_energy(wavelength_nm=532.0, unit="ev", sig_figs=3)
    var_3 = quantum.photon_energy(wavelength_nm=405.0, unit="ev", sig_figs=3)
- query: How short does a 100 m ship look when it passes at 0.9c?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A muon lives 2.2 microseconds in its own frame. How long does it last for an observer on the ground if it moves at 0.95c, and at 0.999c?"
  code: |-
    var_1 = relativity.time_dilation(beta=0.95, traveller_time=2.2, unit="microseconds")
    var_2 = relativity.time_dilation(beta=0.999, traveller_time=2.2, unit="microseconds")
- query: one quantum of 1.55 µm infrared carries how much
  code: var_1 = quantum.photon_energy(wavelength_nm=1550.0)
- query: How deep does 310 nm light penetrate into skin?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Modern physics quiz. Q1 wants the energy in joules of a 121.6 nm photon. Q2 says that a probe at half the speed of light logs 30 days, and asks how many go by on Earth."
  code: |-
    var_1 = quantum.photon_energy(wavelength_nm=121.6, unit="joule")
    var_2 = relativity.time_dilation(beta=0.5, traveller_time=30.0, unit="days")
- query: My starship's crew spends 12 years aboard. How long is that back home?
  code: |-
    var_1 = ask_user(question="What is the speed as a fraction of the speed of light?")
    var_2 = relativity.time_dilation(beta=var_1, traveller_time=12.0, unit="years")
- query: "In my screenplay two sisters leave together, flying at 0.6c and 0.98c for 7 and 2 years of ship time respectively. How long does their mother wait for each?"
  code: |-
    var_1 = relativity.time_dilation(beta=0.6, traveller_time=7.0, unit="years")
    var_2 = relativity.time_dilation(beta=0.98, traveller_time=2.0, unit="years")
- query: What's a good stretch for tight calves?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A clock moving at three quarters of c ticks off two minutes. What do we measure?"
  code: var_1 = relativity.time_dilation(beta=0.75, traveller_time=120.0)
- query: "The chemists want joules and the physicists eV, so give the sodium line at 589.3 nm both ways."
  code: |-
    var_1 = quantum.photon_energy(wavelength_nm=589.3, unit="joule")
    var_2 = quantum.photon_energy(wavelength_nm=589.3, unit="ev")
