tools:
- name: Judoka_Get
  description: Finds a club member by name.
  read_only: true
  parameters:
    Name: {type: string, required: true, description: The member's name.}
  returns: {properties: {Licence: string, Kg: number, ClassesSinceGrading: integer}}
- name: Class_Register
  description: Lists the licences of those enrolled in a weekly class.
  read_only: true
  parameters:
    Group: {enum: [tots, juniors, cadets, seniors, veterans], required: true, description: The class.}
  returns: {type: array, items: {properties: {Licence: string, Expired: boolean}}}
- name: Attendance_Mark
  description: Records that a member trained.
  parameters:
    Licence: {type: string, required: true, description: "The licence number, for instance BJ4402."}
    Date: {type: string, format: date, description: The day of the class when it was not today.}
- name: Belt_Award
  description: Promotes a member.
  parameters:
    Licence: {type: string, required: true, description: The licence number.}
    Belt: {enum: [red, yellow, orange, green, blue, brown, black], required: true, description: The new belt.}
- name: Weight_Record
  description: Saves a member's weight.
  parameters:
    Licence: {type: string, required: true, description: The licence number.}
    Kg: {type: number, required: true, description: The weight in kilograms.}
- name: Contest_Enter
  description: Enters a member for a tournament.
  parameters:
    Licence: {type: string, required: true, description: The licence number.}
    Event: {type: string, required: true, description: The tournament's name.}
    Kg: {type: number, description: The declared weight.}
    Discipline: {enum: [shiai, kata, newaza], description: "Shiai is ordinary fighting, kata is set forms and newaza is groundwork only."}
    Minibus: {type: boolean, description: Whether a seat on the club bus is wanted.}
    ClubPays: {type: boolean, description: Whether the club covers the entry fee.}
- name: Mat_Ban
  description: Keeps a member from training on medical grounds.
  parameters:
    Licence: {type: string, required: true, description: The licence number.}
    Days: {type: integer, required: true, description: The length of the rest in days.}
- name: Licence_Renew
  description: Renews a licence with the national association.
  parameters:
    Licence: {type: string, required: true, description: The licence number.}
    Years: {type: integer, default: 1, description: The number of years.}
requests:
- query: "BJ210 tipped the scales at 66 and a half"
  code: var_1 = Weight_Record(Licence="BJ210", Kg=66.5)
- query: "Yara Mansour's on the mat tonight"
  code: |-
    var_1 = Judoka_Get(Name="Yara Mansour")
    var_2 = Attendance_Mark(Licence=var_1.Licence)
- query: "BJ7731 has a bad knee at 52 and doesn't want to be thrown any more, but he fancies the groundwork-only section at the Northern Masters. Declare him at 81. He'll drive himself there, and since he coaches for nothing the club should pick up the fee."
  code: var_1 = Contest_Enter(Licence="BJ7731", Event="Northern Masters", Kg=81.0, Discipline="newaza", Minibus=False, ClubPays=True)
- query: "Who's BJ7731 drawn against in round one?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "sort out any lapsed licences among the cadets"
  code: |-
    var_1 = Class_Register(Group="cadets")
    for loop_var in var_1:
        if loop_var.Expired:
            temp_1 = Licence_Renew(Licence=loop_var.Licence)
- query: "Grading results: BJ14 orange, BJ15 green, and BJ2 got her first dan"
  code: |-
    var_1 = Belt_Award(Licence="BJ14", Belt="orange")
    var_2 = Belt_Award(Licence="BJ15", Belt="green")
    var_3 = Belt_Award(Licence="BJ2", Belt="black")
- query: "BJ909 was knocked out cold, doctor says four weeks off"
  code: var_1 = Mat_Ban(Licence="BJ909", Days=28)
- query: "Levan Beridze wants to compete, and needs a lift"
  code: |-
    var_1 = Judoka_Get(Name="Levan Beridze")
    var_2 = ask_user(question="What is the event?")
    var_3 = Contest_Enter(Licence=var_1.Licence, Event=var_2, Minibus=True)
- messages:
  - {role: user, content: "BJ33 weighs 57, enter her for the Kent Open"}
  - {role: assistant, content: "var_1 = Weight_Record(Licence=\"BJ33\", Kg=57.0)\nvar_2 = Contest_Enter(Licence=\"BJ33\", Event=\"Kent Open\", Kg=57.0)"}
  query: "Result of Weight_Record: null\nError in Contest_Enter: licence has expired, renew it and enter again"
  code: |-
    var_1 = Licence_Renew(Licence="BJ33")
    var_2 = Contest_Enter(Licence="BJ33", Event="Kent Open", Kg=57.0)
- query: "Put Elodie Marchand in the Tri-County Cup at the weight we have on file"
  code: |-
    var_1 = Judoka_Get(Name="Elodie Marchand")
    var_2 = Contest_Enter(Licence=var_1.Licence, Event="Tri-County Cup", Kg=var_1.Kg)
- query: "who's in the class for the very smallest ones"
  code: var_1 = Class_Register(Group="tots")
- query: "BJ909 feels fine now, cut his rest short"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I forgot to take the register yesterday because the fire alarm went off 10 minutes in and we all ended up in the street. For once, every single one of the juniors had turned up, so please tick them all."
  context: "Today is Wednesday 2025-02-26."
  code: |-
    var_1 = Class_Register(Group="juniors")
    for loop_var in var_1:
        temp_1 = Attendance_Mark(Licence=loop_var.Licence, Date="2025-02-25")
- query: "Noah Petit's two kilos lighter than last time"
  code: |-
    var_1 = Judoka_Get(Name="Noah Petit")
    var_2 = Weight_Record(Licence=var_1.Licence, Kg=var_1.Kg - 2)
- query: "BJ61 and BJ62 are doing set forms at the Budokwai Festival"
  code: |-
    var_1 = Contest_Enter(Licence="BJ61", Event="Budokwai Festival", Discipline="kata")
    var_2 = Contest_Enter(Licence="BJ62", Event="Budokwai Festival", Discipline="kata")
- messages:
  - {role: user, content: "Renew BJ480 for 3 years"}
  - {role: assistant, content: 'var_1 = Licence_Renew(Licence="BJ480", Years=3)'}
  query: "and her brother, Kian Sharifi"
  code: |-
    var_1 = Judoka_Get(Name="Kian Sharifi")
    var_2 = Licence_Renew(Licence=var_1.Licence, Years=3)
- query: "BJ118 here"
  code: var_1 = Attendance_Mark(Licence="BJ118")
- query: "BJ72 passed her grading!"
  code: |-
    var_1 = ask_user(question="What is the new belt?")
    var_2 = Belt_Award(Licence="BJ72", Belt=var_1)
- query: "Blue for Tomoko Hirano, as long as she's done 30 classes or more since the last one"
  code: |-
    var_1 = Judoka_Get(Name="Tomoko Hirano")
    if var_1.ClassesSinceGrading >= 30:
        temp_1 = Belt_Award(Licence=var_1.Licence, Belt="blue")
- query: "Order a size 160 suit for BJ72"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how heavy is Bruno Tavares"
  code: var_1 = Judoka_Get(Name="Bruno Tavares")
- messages:
  - {role: user, content: "BJ55 has to rest her shoulder"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the number of days?\")\nvar_2 = Mat_Ban(Licence=\"BJ55\", Days=var_1)"}
  query: "six weeks"
  code: var_1 = Mat_Ban(Licence="BJ55", Days=42)
- query: "Abena Frimpong did train on 3 June 2025, but she came down badly on her wrist in the last 5 minutes and the first aider wants her kept off the mat for ten days. Please record both."
  code: |-
    var_1 = Judoka_Get(Name="Abena Frimpong")
    var_2 = Attendance_Mark(Licence=var_1.Licence, Date="2025-06-03")
    var_3 = Mat_Ban(Licence=var_1.Licence, Days=10)
- query: "weigh-in: BJ7 48.2, BJ8 73"
  code: |-
    var_1 = Weight_Record(Licence="BJ7", Kg=48.2)
    var_2 = Weight_Record(Licence="BJ8", Kg=73.0)
