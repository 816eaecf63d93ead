tools:
- name: VSL_CALL
  description: The next call of a vessel at this terminal.
  read_only: true
  parameters:
    NAME: {type: string, required: true, description: Vessel name without MV}
  returns: {properties: {visit: string, loa: number, draft: number}}
- name: BRTH_FIT
  description: Free berths that can take a ship of this size.
  read_only: true
  parameters:
    LOA: {type: number, required: true, description: Length overall in metres}
    DRFT: {type: number, description: Draught in metres}
  returns: {type: array, items: {type: string}, description: Berth codes}
- name: BRTH_ASGN
  description: Give a vessel visit a berth.
  parameters:
    VISIT: {type: string, required: true}
    BERTH: {type: string, required: true}
    SIDE: {enum: [P, S], description: "Side alongside: P port, S starboard"}
    QC: {type: integer, minimum: 1, maximum: 6, description: Number of quay cranes}
- name: DSCH_LIST
  description: Containers to be unloaded from a visit.
  read_only: true
  parameters:
    VISIT: {type: string, required: true}
    CAT: {enum: [DRY, RF, DG, MT], description: "RF refrigerated, DG dangerous goods, MT empty"}
  returns: {type: array, items: {properties: {unit: string, tonnes: number}}}
- name: CNTR_INQ
  description: Where a container is and its state.
  read_only: true
  parameters:
    UNIT: {type: string, required: true}
  returns: {properties: {block: string, customs_cleared: boolean, dwell_days: integer}}
- name: YD_MOVE
  description: Shift a container to a yard block.
  parameters:
    UNIT: {type: string, required: true}
    BLK: {type: string, required: true}
- name: RF_SET
  description: Set a reefer's temperature.
  parameters:
    UNIT: {type: string, required: true}
    TEMP: {type: number, required: true, description: Celsius}
    VENT: {type: integer, description: Fresh-air vent opening in percent}
- name: GATE_APPT
  description: Truck appointment at the gate.
  parameters:
    UNIT: {type: string, required: true}
    DIR: {enum: [IN, OUT], required: true, description: "IN drop-off, OUT pick-up"}
    AT: {type: string, format: date-time, required: true}
    HAULIER: {type: string}
requests:
- query: "Find MV Coral Meridian a berth that suits her length and draught and put her on it, starboard side to."
  code: |-
    var_1 = VSL_CALL(NAME="Coral Meridian")
    var_2 = BRTH_FIT(LOA=var_1.loa, DRFT=var_1.draft)
    var_3 = BRTH_ASGN(VISIT=var_1.visit, BERTH=var_2[0], SIDE="S")
- query: "TRIU8812040 is bananas, 13.5 degrees with the vent a quarter open"
  code: var_1 = RF_SET(UNIT="TRIU8812040", TEMP=13.5, VENT=25)
- query: "all the hazmat coming off V-2291 goes to block H2"
  code: |-
    var_1 = DSCH_LIST(VISIT="V-2291", CAT="DG")
    for loop_var in var_1:
        temp_1 = YD_MOVE(UNIT=loop_var.unit, BLK="H2")
- query: "Order two tugs and a pilot for V-2291"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how many fridge boxes are we taking off the Nordic Tern"
  code: |-
    var_1 = VSL_CALL(NAME="Nordic Tern")
    var_2 = DSCH_LIST(VISIT=var_1.visit, CAT="RF")
- query: "Brennan Haulage have a driver with only 4 hours left on his card tomorrow and do not want a wasted trip. They would like to collect OOLU4410923 at 06:30, but only make the booking if customs have let it go."
  context: "Today is Monday 2024-02-12."
  code: |-
    var_1 = CNTR_INQ(UNIT="OOLU4410923")
    if var_1.customs_cleared:
        temp_1 = GATE_APPT(UNIT="OOLU4410923", DIR="OUT", AT="2024-02-13T06:30:00", HAULIER="Brennan Haulage")
- query: "ABCU1002003 to C4, ABCU1002119 to D1"
  code: |-
    var_1 = YD_MOVE(UNIT="ABCU1002003", BLK="C4")
    var_2 = YD_MOVE(UNIT="ABCU1002119", BLK="D1")
- query: "could we take a 294 m ship drawing 12.8?"
  code: var_1 = BRTH_FIT(LOA=294.0, DRFT=12.8)
- query: "stack GESU5530871 in the same block as GESU5530112"
  code: |-
    var_1 = CNTR_INQ(UNIT="GESU5530112")
    var_2 = YD_MOVE(UNIT="GESU5530871", BLK=var_1.block)
- query: "change the setpoint on SEGU9021345"
  code: |-
    var_1 = ask_user(question="What is the temperature?")
    var_2 = RF_SET(UNIT="SEGU9021345", TEMP=var_1)
- messages:
  - {role: user, content: "Put the Aegean Star on B3 with four cranes"}
  - {role: assistant, content: "var_1 = VSL_CALL(NAME=\"Aegean Star\")\nvar_2 = BRTH_ASGN(VISIT=var_1.visit, BERTH=\"B3\", QC=4)"}
  query: |-
    Result of VSL_CALL: {"visit": "V-3104", "loa": 260.0, "draft": 11.2}
    Error in BRTH_ASGN: only 3 quay cranes reach B3
  code: var_1 = BRTH_ASGN(VISIT="V-3104", BERTH="B3", QC=3)
- query: "Lift the customs hold on TGHU7761200"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The paving in most of the yard was only rated for light stacking in last month's survey, page 17. So from the Pacific Lark, any box heavier than 28 tonnes has to be sent to A1, which was rebuilt in 2021."
  code: |-
    var_1 = VSL_CALL(NAME="Pacific Lark")
    var_2 = DSCH_LIST(VISIT=var_1.visit)
    for loop_var in var_2:
        if loop_var.tonnes > 28:
            temp_1 = YD_MOVE(UNIT=loop_var.unit, BLK="A1")
- query: "delivering FCIU3300457 to you 5 Oct 2026 quarter past three pm"
  code: var_1 = GATE_APPT(UNIT="FCIU3300457", DIR="IN", AT="2026-10-05T15:15:00")
- query: "Santa Ines gets berth B1, port side, 2 cranes"
  code: |-
    var_1 = VSL_CALL(NAME="Santa Ines")
    var_2 = BRTH_ASGN(VISIT=var_1.visit, BERTH="B1", SIDE="P", QC=2)
- query: "minus 18 on CRLU1200561 and CRLU1200788"
  code: |-
    var_1 = RF_SET(UNIT="CRLU1200561", TEMP=-18.0)
    var_2 = RF_SET(UNIT="CRLU1200788", TEMP=-18.0)
- query: "Has BMOU2209914 been sitting over 30 days? If so bury it in Z9."
  code: |-
    var_1 = CNTR_INQ(UNIT="BMOU2209914")
    if var_1.dwell_days > 30:
        temp_1 = YD_MOVE(UNIT="BMOU2209914", BLK="Z9")
- query: "when's high water tonight"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "V-880 is 180 metres long. Assign the first berth that fits."
  code: |-
    var_1 = BRTH_FIT(LOA=180.0)
    var_2 = BRTH_ASGN(VISIT="V-880", BERTH=var_1[0])
- query: "An importer has emailed 3 times about her furniture, which she was promised by the 10th. I only need to be able to tell her whether CAIU6604318 is cleared and where in the yard it is standing."
  code: var_1 = CNTR_INQ(UNIT="CAIU6604318")
- query: "empties off V-12 and off V-13"
  code: |-
    var_1 = DSCH_LIST(VISIT="V-12", CAT="MT")
    var_2 = DSCH_LIST(VISIT="V-13", CAT="MT")
- messages:
  - {role: user, content: "reefers on V-507"}
  - {role: assistant, content: 'var_1 = DSCH_LIST(VISIT="V-507", CAT="RF")'}
  context: 'Result of DSCH_LIST: [{"unit": "SZLU9001122", "tonnes": 19.4}, {"unit": "SZLU9004410", "tonnes": 27.1}]'
  query: "lighter one is flowers, set it to 2"
  code: var_1 = RF_SET(UNIT="SZLU9001122", TEMP=2.0)
- query: "There's one reefer on V-655, ice cream. Make it -25."
  code: |-
    var_1 = DSCH_LIST(VISIT="V-655", CAT="RF")
    var_2 = RF_SET(UNIT=var_1[0].unit, TEMP=-25.0)
- query: "how deep is MV Ostrava Bay sitting?"
  code: var_1 = VSL_CALL(NAME="Ostrava Bay")
