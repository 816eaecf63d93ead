tools:
- name: WhoAmI
  description: The profile ID of the person signed in.
  read_only: true
  returns: {type: string, description: Profile ID}
- name: FindDependant
  description: The profile ID of a relative the user cares for.
  read_only: true
  parameters:
    Name: {type: string, required: true}
  returns: {type: string, description: Profile ID}
- name: GetCabinet
  description: The medicines on a profile.
  read_only: true
  parameters:
    ProfileId: {type: string, required: true}
    Drug: {type: string, description: Narrow to a drug name}
  returns: {type: array, items: {properties: {MedId: string, Drug: string, PillsLeft: integer}}}
- name: AddMedicine
  parameters:
    ProfileId: {type: string, required: true}
    Drug: {type: string, required: true}
    TimesPerDay: {type: integer, required: true}
    StrengthMg: {type: number}
    Form: {enum: [tablet, syrup, inhaler, drops, cream]}
    CourseDays: {type: integer}
    WithFood: {type: boolean}
  returns: {type: string, description: The new MedId}
- name: MarkDose
  description: Say what happened to a dose that was due.
  parameters:
    MedId: {type: string, required: true}
    Outcome: {enum: [taken, skipped, vomited], required: true}
    At: {type: string, format: time, description: "24-hour HH:MM"}
- name: SnoozeAlarm
  description: Ring again later.
  parameters:
    MedId: {type: string, required: true}
    Minutes: {type: integer, required: true}
- name: RequestRefill
  description: Ask the pharmacy for another pack.
  parameters:
    MedId: {type: string, required: true}
    Handover: {enum: [counter, locker, courier]}
requests:
- query: "what am I on at the moment"
  code: |-
    var_1 = WhoAmI()
    var_2 = GetCabinet(ProfileId=var_1)
- query: "M-40 down the hatch at half past seven this evening"
  code: var_1 = MarkDose(MedId="M-40", Outcome="taken", At="19:30")
- query: "We were 3 hours at the walk-in centre and came away with amoxicillin for Tomás. It's the liquid sort, 250 mg, morning, noon and night, for two weeks, and the nurse said always with a meal. Could you get it into the app for him?"
  code: |-
    var_1 = FindDependant(Name="Tomás")
    var_2 = AddMedicine(ProfileId=var_1, Drug="amoxicillin", TimesPerDay=3, StrengthMg=250.0, Form="syrup", CourseDays=14, WithFood=True)
- query: "is it ok to drink on metronidazole"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Reorder anything of Nana Efua's that's down to fewer than 8 pills"
  code: |-
    var_1 = FindDependant(Name="Nana Efua")
    var_2 = GetCabinet(ProfileId=var_1)
    for loop_var in var_2:
        if loop_var.PillsLeft < 8:
            temp_1 = RequestRefill(MedId=loop_var.MedId)
- query: "driving, M-6 in three quarters of an hour"
  code: var_1 = SnoozeAlarm(MedId="M-6", Minutes=45)
- query: "add cetirizine to P-12"
  code: |-
    var_1 = ask_user(question="What is the number of doses per day?")
    var_2 = AddMedicine(ProfileId="P-12", Drug="cetirizine", TimesPerDay=var_1)
- query: "swallowed M-1, gave M-2 a miss, M-3 came straight back up"
  code: |-
    var_1 = MarkDose(MedId="M-1", Outcome="taken")
    var_2 = MarkDose(MedId="M-2", Outcome="skipped")
    var_3 = MarkDose(MedId="M-3", Outcome="vomited")
- query: "just had my levothyroxine"
  code: |-
    var_1 = WhoAmI()
    var_2 = GetCabinet(ProfileId=var_1, Drug="levothyroxine")
    var_3 = MarkDose(MedId=var_2[0].MedId, Outcome="taken")
- messages:
  - {role: user, content: "M-17 taken, and get me more of it, to the locker"}
  - role: assistant
    content: |-
      var_1 = MarkDose(MedId="M-17", Outcome="taken")
      var_2 = RequestRefill(MedId="M-17", Handover="locker")
  query: |-
    Result of MarkDose: null
    Error in RequestRefill: controlled drugs can only be handed over at the counter
  code: var_1 = RequestRefill(MedId="M-17", Handover="counter")
- query: "list my meds"
  context: "Today is Thursday 2024-03-14. The user's profile is P-300."
  code: var_1 = GetCabinet(ProfileId="P-300")
- query: "Cancel the refill I asked for on M-22"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "M-58 nearly out and I can't leave the house with this ankle, have it brought round"
  code: var_1 = RequestRefill(MedId="M-58", Handover="courier")
- query: "P-9 has had the lot"
  code: |-
    var_1 = GetCabinet(ProfileId="P-9")
    for loop_var in var_1:
        temp_1 = MarkDose(MedId=loop_var.MedId, Outcome="taken")
- query: "Not now for M-11, ring me later"
  code: |-
    var_1 = ask_user(question="What is the number of minutes to snooze?")
    var_2 = SnoozeAlarm(MedId="M-11", Minutes=var_1)
- query: "New for P-4: alendronate, once a day on an empty stomach. First one went down at 6:10 am, so log that too."
  code: |-
    var_1 = AddMedicine(ProfileId="P-4", Drug="alendronate", TimesPerDay=1, WithFood=False)
    var_2 = MarkDose(MedId=var_1, Outcome="taken", At="06:10")
- messages:
  - {role: user, content: "what does P-2 take"}
  - {role: assistant, content: 'var_1 = GetCabinet(ProfileId="P-2")'}
  context: 'Result of GetCabinet: [{"MedId": "M-70", "Drug": "ramipril", "PillsLeft": 41}, {"MedId": "M-73", "Drug": "metformin", "PillsLeft": 3}]'
  query: "get more of the one that's running out"
  code: var_1 = RequestRefill(MedId="M-73")
- query: "Half a gram of paracetamol four times daily, profile P-77"
  code: var_1 = AddMedicine(ProfileId="P-77", Drug="paracetamol", TimesPerDay=4, StrengthMg=500.0)
- query: "M-8 and M-9 alarms back by an hour and two hours respectively"
  code: |-
    var_1 = SnoozeAlarm(MedId="M-8", Minutes=60)
    var_2 = SnoozeAlarm(MedId="M-9", Minutes=120)
- query: "My brother and I both look after our father and we keep doubling things up, which is how he ended up with 2 boxes of everything. Put vitamin D on P-15, once daily, but only if it isn't on there already."
  code: |-
    var_1 = GetCabinet(ProfileId="P-15", Drug="vitamin D")
    if len(var_1) == 0:
        temp_1 = AddMedicine(ProfileId="P-15", Drug="vitamin D", TimesPerDay=1)
- query: "book Dad in with the GP for a medication review"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how many warfarin has Ileana got left"
  code: |-
    var_1 = FindDependant(Name="Ileana")
    var_2 = GetCabinet(ProfileId=var_1, Drug="warfarin")
- messages:
  - {role: user, content: "refill M-31 to the locker"}
  - {role: assistant, content: 'var_1 = RequestRefill(MedId="M-31", Handover="locker")'}
  query: "ditto M-32"
  code: var_1 = RequestRefill(MedId="M-32", Handover="locker")
- query: "Packing for the trip, show me the medicines for P-20 and for P-21"
  code: |-
    var_1 = GetCabinet(ProfileId="P-20")
    var_2 = GetCabinet(ProfileId="P-21")
