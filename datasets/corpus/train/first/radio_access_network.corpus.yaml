tools:
- name: lstCell
  description: Lists the cells of a mast site. Returns their cell IDs.
  read_only: true
  parameters:
    site: {type: string, required: true, description: The site is identified by its name.}
    rat: {enum: [GSM, UMTS, LTE, NR], description: "The radio technology is GSM for 2G, UMTS for 3G, LTE for 4G or NR for 5G."}
- name: qryKpi
  description: Queries one performance figure of a cell. Returns a number.
  read_only: true
  parameters:
    cid: {type: integer, required: true, description: The cell is identified by its ID.}
    kpi: {enum: [dcr, prb, thp, ue], required: true, description: "The figure is dcr (dropped calls, %), prb (capacity in use, %), thp (download speed, Mbit/s) or ue (connected phones)."}
    hrs: {type: integer, default: 1, description: The figure is averaged over this many past hours.}
- name: srvCell
  description: Finds the cell that is serving a subscriber now. Returns its cell ID.
  read_only: true
  parameters:
    msisdn: {type: string, required: true, description: "The phone number is written as digits only, with no plus sign or spaces."}
- name: modRet
  description: Sets the remote electrical downtilt of a cell's antenna.
  parameters:
    cid: {type: integer, required: true, description: The cell is identified by its ID.}
    tilt: {type: integer, required: true, description: "The angle is in tenths of a degree, so 25 means 2.5 degrees."}
- name: modPwr
  description: Sets the transmit power of a cell.
  parameters:
    cid: {type: integer, required: true, description: The cell is identified by its ID.}
    dbm: {type: number, required: true, description: The power is in dBm.}
- name: blkCell
  description: Takes a cell off the air.
  parameters:
    cid: {type: integer, required: true, description: The cell is identified by its ID.}
    graceful: {type: boolean, description: Calls in progress are handed to other cells first when this is set.}
- name: ublCell
  description: Puts a blocked cell back on the air.
  parameters:
    cid: {type: integer, required: true, description: The cell is identified by its ID.}
- name: addNbr
  description: Lets calls be handed over from one cell to another.
  parameters:
    src: {type: integer, required: true, description: Calls leave this cell.}
    dst: {type: integer, required: true, description: Calls arrive at this cell.}
    bidir: {type: boolean, description: The reverse relation is added too when this is set.}
requests:
- query: "5G cells at Water Tower?"
  code: var_1 = lstCell(site="Water Tower", rat="NR")
- query: "tilt 40112 to six degrees"
  code: var_1 = modRet(cid=40112, tilt=60)
- query: "A business customer on +44 7700 900123 has rung 3 times today to say that video calls are unusable from her office. She's there right now. How congested is the cell that she's connected to?"
  code: |-
    var_1 = srvCell(msisdn="447700900123")
    var_2 = qryKpi(cid=var_1, kpi="prb")
- query: "Riggers are about to climb Beacon Hill. Everything there has to be off the air, without cutting anyone's call."
  code: |-
    var_1 = lstCell(site="Beacon Hill")
    for loop_var in var_1:
        temp_1 = blkCell(cid=loop_var, graceful=True)
- query: "add 5 GB to 447700900555's data plan"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "drop rate and download speed for 7731 over the last day"
  code: |-
    var_1 = qryKpi(cid=7731, kpi="dcr", hrs=24)
    var_2 = qryKpi(cid=7731, kpi="thp", hrs=24)
- query: "1201 and 1305 should hand over to each other, both ways"
  code: var_1 = addNbr(src=1201, dst=1305, bidir=True)
- query: "if 9004 has more than 400 phones on it, bring 9005 back up"
  code: |-
    var_1 = qryKpi(cid=9004, kpi="ue")
    if var_1 > 400:
        temp_1 = ublCell(cid=9005)
- query: "change the power on 5120"
  code: |-
    var_1 = ask_user(question="What is the power in dBm?")
    var_2 = modPwr(cid=5120, dbm=var_1)
- query: "The regulator's letter of 12 May says that we are interfering across the border, and we have 10 days to respond. As a first step, planning wants cell 66210 reduced from 46 dBm to 41.5."
  code: var_1 = modPwr(cid=66210, dbm=41.5)
- query: "allow handover from 880 into the first 4G cell of Stadium West"
  code: |-
    var_1 = lstCell(site="Stadium West", rat="LTE")
    var_2 = addNbr(src=880, dst=var_1[0])
- query: "how much diesel is left in the generator at Moor Top"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "311, 312, 313 back in service"
  code: |-
    var_1 = ublCell(cid=311)
    var_2 = ublCell(cid=312)
    var_3 = ublCell(cid=313)
- query: "which cell is +1 202 555 0147 camped on"
  code: var_1 = srvCell(msisdn="12025550147")
- messages:
  - {role: user, content: "downtilt 2207 to 4.5"}
  - {role: assistant, content: 'var_1 = modRet(cid=2207, tilt=45)'}
  query: "still overshooting, one more degree"
  code: var_1 = modRet(cid=2207, tilt=55)
- query: "We're retiring the old network gradually, starting wherever it won't be noticed. At Ferry Quay, look at each 3G cell, and if it averaged fewer than 2 connected phones over the past 48 hours, switch it off."
  code: |-
    var_1 = lstCell(site="Ferry Quay", rat="UMTS")
    for loop_var in var_1:
        temp_1 = qryKpi(cid=loop_var, kpi="ue", hrs=48)
        if temp_1 < 2:
            temp_2 = blkCell(cid=loop_var)
- query: "lock 14002"
  code: var_1 = blkCell(cid=14002)
- query: "set the cell my test phone is on to 43 dBm"
  context: "Today is Monday 2027-08-02. The user's test phone is 447700900871."
  code: |-
    var_1 = srvCell(msisdn="447700900871")
    var_2 = modPwr(cid=var_1, dbm=43.0)
- query: "remove the neighbour relation between 77 and 78"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "501 gets 3° of tilt and 40 dBm"
  code: |-
    var_1 = modRet(cid=501, tilt=30)
    var_2 = modPwr(cid=501, dbm=40.0)
- query: "Airport North only has one 2G cell. Is it dropping calls?"
  code: |-
    var_1 = lstCell(site="Airport North", rat="GSM")
    var_2 = qryKpi(cid=var_1[0], kpi="dcr")
- query: "how fast has 6018 been this past week"
  code: var_1 = qryKpi(cid=6018, kpi="thp", hrs=168)
- query: "give 3302 the job: handovers to it from whichever cell 61491570156 is using"
  code: |-
    var_1 = srvCell(msisdn="61491570156")
    var_2 = addNbr(src=var_1, dst=3302)
- messages:
  - {role: user, content: "put the cell back on air"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the cell ID?")
      var_2 = ublCell(cid=var_1)
  query: "it's 28114"
  code: var_1 = ublCell(cid=28114)
