tools:
- name: cat_resolve
  description: Resolve the name of a sky object to its coordinates.
  read_only: true
  parameters:
    obj: {type: string, required: true, description: "Object name, e.g. M13"}
  returns: {properties: {ra: number, dec: number, alt: number}}
- name: tcs_slew
  description: Point the telescope.
  parameters:
    ra: {type: number, required: true, description: Right ascension in degrees}
    dec: {type: number, required: true, description: Declination in degrees}
- name: tcs_park
  description: Stow the telescope in its rest position.
  parameters: {}
- name: dome_ctl
  description: Work the dome shutter.
  parameters:
    cmd: {enum: [open, close], required: true}
- name: ccd_exp
  description: Take one exposure at the present pointing.
  parameters:
    sec: {type: integer, required: true, description: Exposure time in seconds}
    filt: {enum: [U, B, V, R, Ha, OIII], description: Filter}
    bin: {type: integer, description: "Binning, 2 for 2x2"}
  returns: {type: string, description: Frame ID}
- name: ccd_cool
  description: Set the camera's cooler.
  parameters:
    temperature: {type: integer, required: true, description: Degrees Celsius}
- name: env_stat
  description: Present readings of the site's weather sensors.
  read_only: true
  parameters: {}
  returns: {properties: {rh: integer, seeing: number, rain: boolean}}
- name: arc_qry
  description: IDs of archived frames.
  read_only: true
  parameters:
    obj: {type: string, description: Object name}
    night: {type: string, format: date, description: Date on which the night began}
    filt: {enum: [U, B, V, R, Ha, OIII]}
  returns: {type: array, items: {type: string}}
- name: red_stack
  description: Combine frames into one.
  parameters:
    frames: {type: array, items: {type: string}, required: true}
    alg: {enum: [mean, median, sigma_clip]}
  returns: {type: string, description: Frame ID of the result}
- name: red_solve
  description: Plate-solve one frame.
  parameters:
    frame: {type: string, required: true}
  returns: {properties: {ra: number, dec: number}}
- name: arc_send
  description: Email one frame to someone.
  parameters:
    frame: {type: string, required: true}
    to: {type: string, required: true}
requests:
- query: "go to NGC 891"
  code: |-
    var_1 = cat_resolve(obj="NGC 891")
    var_2 = tcs_slew(ra=var_1.ra, dec=var_1.dec)
- query: "five minute H-alpha exposure, binned 2x2"
  code: var_1 = ccd_exp(sec=300, filt="Ha", bin=2)
- query: "close the dome if humidity is over 85"
  code: |-
    var_1 = env_stat()
    if var_1.rh > 85:
        temp_1 = dome_ctl(cmd="close")
- query: "My student needs something to put on her poster by Friday and we must have been collecting data on M51 for 2 years by now. Take all the R frames of it that are in the archive and median-combine them."
  code: |-
    var_1 = arc_qry(obj="M51", filt="R")
    var_2 = red_stack(frames=var_1, alg="median")
- query: "will it be clear on Saturday night?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "60 s each in B, V and R"
  code: |-
    var_1 = ccd_exp(sec=60, filt="B")
    var_2 = ccd_exp(sec=60, filt="V")
    var_3 = ccd_exp(sec=60, filt="R")
- query: "slew to dec -5.39, RA 83.82"
  code: var_1 = tcs_slew(ra=83.82, dec=-5.39)
- query: "Take 12 exposures of 120 seconds through OIII."
  code: |-
    for loop_var in range(12):
        temp_1 = ccd_exp(sec=120, filt="OIII")
- query: "set the camera cooler"
  code: |-
    var_1 = ask_user(question="What is the temperature?")
    var_2 = ccd_cool(temperature=var_1)
- query: "That's it for tonight, the sky is already getting light in the east and I've been up for 19 hours. We got most of the list done. Stow the telescope first, and then shut the dome."
  code: |-
    var_1 = tcs_park()
    var_2 = dome_ctl(cmd="close")
- query: "what frames did we get on the night that began yesterday"
  context: "Today is Sunday 2025-10-26."
  code: var_1 = arc_qry(night="2025-10-25")
- query: "not sure where we're pointing. grab a 10 s frame and plate solve it"
  code: |-
    var_1 = ccd_exp(sec=10)
    var_2 = red_solve(frame=var_1)
- query: "If Vega is higher than 30 degrees altitude, point at it."
  code: |-
    var_1 = cat_resolve(obj="Vega")
    if var_1.alt > 30:
        temp_1 = tcs_slew(ra=var_1.ra, dec=var_1.dec)
- query: "how's the seeing"
  code: var_1 = env_stat()
- query: "A primary school teacher has written to ask if she can bring her class of 28 to one of the public evenings in March, ideally when the Moon is up. Could you book them in and send her the tickets?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Archive frames of M27 from the night of 2024-08-03"}
  - {role: assistant, content: 'var_1 = arc_qry(obj="M27", night="2024-08-03")'}
  context: 'Result of arc_qry: ["fr7710", "fr7711", "fr7712", "fr7713"]'
  query: "stack those but leave out the last, it has a satellite trail"
  code: var_1 = red_stack(frames=["fr7710", "fr7711", "fr7712"])
- query: "Combine fr201, fr202 and fr205 with sigma clipping and mail the result to a.nakamura@example.org"
  code: |-
    var_1 = red_stack(frames=["fr201", "fr202", "fr205"], alg="sigma_clip")
    var_2 = arc_send(frame=var_1, to="a.nakamura@example.org")
- query: "cool the chip to minus 25"
  code: var_1 = ccd_cool(temperature=-25)
- query: "The pointing model was off for the whole night of 14 January 2026, after somebody leaned a ladder against the mount, so the coordinates in the headers are out by several arcminutes. Run a plate solve on every frame from that night."
  code: |-
    var_1 = arc_qry(night="2026-01-14")
    for loop_var in var_1:
        temp_1 = red_solve(frame=loop_var)
- query: "send fr9054 to pilar@example.com"
  context: "Today is Monday 2027-08-02."
  code: var_1 = arc_send(frame="fr9054", to="pilar@example.com")
- query: "Point at M101 and take a 180 second V exposure"
  code: |-
    var_1 = cat_resolve(obj="M101")
    var_2 = tcs_slew(ra=var_1.ra, dec=var_1.dec)
    var_3 = ccd_exp(sec=180, filt="V")
- query: "coordinates of Albireo?"
  code: var_1 = cat_resolve(obj="Albireo")
