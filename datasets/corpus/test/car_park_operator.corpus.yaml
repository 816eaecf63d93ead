tools:
- name: site-occupancy
  description: How full a car park is right now.
  read_only: true
  parameters:
    site: {type: string, required: true, description: "The three-letter code of the car park, in upper case."}
  returns: {properties: {free: integer, percent_full: integer}}
- name: site-vehicles
  description: The vehicles that are inside a car park.
  read_only: true
  parameters:
    site: {type: string, required: true, description: "The three-letter code of the car park, in upper case."}
  returns: {type: array, items: {properties: {plate: string, hours: integer, paid: boolean}}}
- name: stay-by-plate
  description: The current stay of a vehicle.
  read_only: true
  parameters:
    plate: {type: string, required: true, description: The registration of the vehicle.}
  returns: {properties: {stay_id: string, site: string, paid: boolean}}
- name: stay-extend
  description: Adds time to a stay.
  parameters:
    stay_id: {type: string, required: true, description: "The ID of the stay, such as st-901."}
    minutes: {type: integer, required: true, description: The extra time in minutes.}
- name: barrier-raise
  description: Lifts a barrier once.
  parameters:
    site: {type: string, required: true, description: The code of the car park.}
    lane: {enum: [entry, exit], required: true, description: The lane whose barrier is lifted.}
- name: notice-issue
  description: Issues a penalty notice.
  parameters:
    plate: {type: string, required: true, description: The registration of the vehicle.}
    offence: {enum: [no_payment, overstay, disabled_bay, obstruction], required: true, description: What the driver did wrong.}
- name: notice-list
  description: "The unpaid penalty notices of a vehicle, latest first."
  read_only: true
  parameters:
    plate: {type: string, required: true, description: The registration of the vehicle.}
  returns: {type: array, items: {properties: {notice_id: string, issued: string}}}
- name: notice-void
  description: Cancels a penalty notice.
  parameters:
    notice_id: {type: string, required: true, description: The ID of the notice.}
- name: tariff-set
  description: Changes a car park's hourly price.
  parameters:
    site: {type: string, required: true, description: The code of the car park.}
    pence: {type: integer, required: true, description: The price of one hour in pence.}
    on-days: {enum: [weekdays, weekends], description: The days on which it applies. It applies to all days if left out.}
- name: sign-show
  description: Puts text on the roadside sign of a car park.
  parameters:
    site: {type: string, required: true, description: The code of the car park.}
    text: {type: string, required: true, description: The words to display.}
requests:
- query: "give RK18OPL another two hours"
  code: |-
    var_1 = stay-by-plate(plate="RK18OPL")
    var_2 = stay-extend(stay_id=var_1.stay_id, minutes=120)
- query: "Make QUA £2.40 an hour on Saturdays and Sundays"
  code: var_1 = tariff-set(site="QUA", pence=240, on-days="weekends")
- query: "if MKT has no free spaces left put \"FULL\" on its sign"
  code: |-
    var_1 = site-occupancy(site="MKT")
    if var_1.free == 0:
        temp_1 = sign-show(site="MKT", text="FULL")
- query: "The district nurse who drives HJ66TRE has been in touch, and she's quite right: her permit was valid all along and we had typed it in wrong back in May. Cancel all the penalties that are outstanding against that car."
  code: |-
    var_1 = notice-list(plate="HJ66TRE")
    for loop_var in var_1:
        temp_1 = notice-void(notice_id=loop_var.notice_id)
- query: "get a tow truck out to remove the burnt-out van at STN"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "spaces at CAS, RIV and HOS?"
  code: |-
    var_1 = site-occupancy(site="CAS")
    var_2 = site-occupancy(site="RIV")
    var_3 = site-occupancy(site="HOS")
- query: "ambulance waiting to get into HOS, lift the barrier"
  code: var_1 = barrier-raise(site="HOS", lane="entry")
- query: "Ticket every vehicle in RIV that hasn't paid."
  code: |-
    var_1 = site-vehicles(site="RIV")
    for loop_var in var_1:
        if not loop_var.paid:
            temp_1 = notice-issue(plate=loop_var.plate, offence="no_payment")
- query: "write up a penalty for MX12DDA"
  code: |-
    var_1 = ask_user(question="What is the offence?")
    var_2 = notice-issue(plate="MX12DDA", offence=var_1)
- query: "I've got the driver of WP20GHU on the help line, stuck at the way out with 5 cars hooting behind him, and he can't tell me which of our car parks he's in. If his stay is paid, raise the exit barrier there."
  code: |-
    var_1 = stay-by-plate(plate="WP20GHU")
    if var_1.paid:
        temp_1 = barrier-raise(site=var_1.site, lane="exit")
- query: "appeal upheld on pn-44120, cancel it"
  context: "Today is Thursday 2025-05-15."
  code: var_1 = notice-void(notice_id="pn-44120")
- query: "Drop STN to 90p an hour and put \"New lower prices\" on the sign there"
  code: |-
    var_1 = tariff-set(site="STN", pence=90)
    var_2 = sign-show(site="STN", text="New lower prices")
- query: "void only the most recent notice on EA15KLM"
  code: |-
    var_1 = notice-list(plate="EA15KLM")
    var_2 = notice-void(notice_id=var_1[0].notice_id)
- query: "A woman says that somebody scraped her wing on level 3 at MKT, some time between ten and noon on Tuesday, and drove off without leaving a note. Can you pull the CCTV footage so we can send it to her insurer?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "which car park is LB69ZZT in"
  code: var_1 = stay-by-plate(plate="LB69ZZT")
- messages:
  - {role: user, content: "Extend st-2207 by 30 minutes"}
  - {role: assistant, content: 'var_1 = stay-extend(stay_id="st-2207", minutes=30)'}
  query: "ok. now does GF07NNB have any unpaid fines?"
  code: var_1 = notice-list(plate="GF07NNB")
- query: "From my patrol: SN64ABX is in a disabled bay with no badge, and YD11CRO is blocking the ramp. Ticket both."
  code: |-
    var_1 = notice-issue(plate="SN64ABX", offence="disabled_bay")
    var_2 = notice-issue(plate="YD11CRO", offence="obstruction")
- query: "I'm about to lock the shutters at CAS for the resurfacing, which will take 3 nights, and I don't want to trap anybody's car in there like we did last time. Which vehicles are still inside?"
  code: var_1 = site-vehicles(site="CAS")
- query: "anything that's been in QUA longer than 24 hours gets an overstay notice"
  code: |-
    var_1 = site-vehicles(site="QUA")
    for loop_var in var_1:
        if loop_var.hours > 24:
            temp_1 = notice-issue(plate=loop_var.plate, offence="overstay")
- query: "add 45 min to st-5518"
  code: var_1 = stay-extend(stay_id="st-5518", minutes=45)
- query: "How full is the car park where OV22PXE is parked?"
  code: |-
    var_1 = stay-by-plate(plate="OV22PXE")
    var_2 = site-occupancy(site=var_1.site)
- query: "sell me an annual season ticket for RIV"
  code: "#Unanswerable_Invalid_Query_Error"
