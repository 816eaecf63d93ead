tools:
- name: FindClass
  description: "Find a scheduled class."
  parameters:
    title: {type: string, required: true}
  returns: {type: string, description: "Class ID, e.g. CK-14"}
- name: CreateClass
  description: "Schedule a new class."
  parameters:
    title: {type: string, required: true}
    date: {type: string, format: date, required: true}
    minutes: {type: integer}
    level: {enum: [beginner, intermediate, advanced]}
  returns: {type: string, description: "Class ID"}
- name: Enroll
  description: "Book a student in."
  parameters:
    class_id: {type: string, required: true}
    student: {type: string, required: true, description: "Name"}
    allergy: {enum: [nuts, shellfish, dairy, egg]}
    gift: {type: boolean}
- name: Roster
  description: "List a class's bookings."
  parameters:
    class_id: {type: string, required: true}
    status: {enum: [confirmed, waitlisted]}
    first_timers: {type: boolean}
  returns: {type: array, items: {properties: {id: string, balance: number}}}
- name: MoveBooking
  description: "Move a booking to another class."
  parameters:
    booking: {type: string, required: true}
    class_id: {type: string, required: true}
- name: RefundBooking
  description: "Cancel and refund a booking."
  parameters:
    booking: {type: string, required: true}
- name: SendRecipes
  description: "Email the recipe pack."
  parameters:
    booking: {type: string, required: true}
    units: {enum: [metric, us]}
- name: SendInvoice
  description: "Ask for payment."
  parameters:
    booking: {type: string, required: true}
    due: {type: string, format: date}
requests:
- query: "new class Knife Skills 2026-02-21, 2.5h, total novices"
  code: |-
    var_1 = CreateClass(title="Knife Skills", date="2026-02-21", minutes=150, level="beginner")
- query: "Schedule a class called Knife Skills for February 21, 2026."
  code: |-
    var_1 = CreateClass(title="Knife Skills", date="2026-02-21")
- query: "Chef Odile has 30 years of advanced pastry behind her and has finally agreed to teach for us, though we haven't settled who it's for. Put Croissants on for the last day of May."
  context: "Today is Monday 2026-05-04."
  code: |-
    var_1 = CreateClass(title="Croissants", date="2026-05-31")
- query: "is Croissants on the calendar"
  code: |-
    var_1 = FindClass(title="Croissants")
- query: "Ben Ash into CK-3, can't have prawns, it's a present"
  code: |-
    var_1 = Enroll(class_id="CK-3", student="Ben Ash", allergy="shellfish", gift=True)
- query: "Enroll Ben Ash in Thai Curries."
  code: |-
    var_1 = FindClass(title="Thai Curries")
    var_2 = Enroll(class_id=var_1, student="Ben Ash")
- query: "Two sisters rang together on speakerphone, it took 15 minutes to get their names. Both want CK-8. Mia Roth is allergic to cashews and Eva Roth can't have milk."
  code: |-
    var_1 = Enroll(class_id="CK-8", student="Mia Roth", allergy="nuts")
    var_2 = Enroll(class_id="CK-8", student="Eva Roth", allergy="dairy")
- query: "CK-5 waitlist -> CK-6"
  code: |-
    var_1 = Roster(class_id="CK-5", status="waitlisted")
    for loop_var in var_1:
        temp_1 = MoveBooking(booking=loop_var.id, class_id="CK-6")
- query: "Send the recipes in grams to everyone with a definite place in Fresh Pasta."
  code: |-
    var_1 = FindClass(title="Fresh Pasta")
    var_2 = Roster(class_id=var_1, status="confirmed")
    for loop_var in var_2:
        temp_1 = SendRecipes(booking=loop_var.id, units="metric")
- query: "The lobsters for CK-11 are costing us 340 dollars and I'd like the money in before they arrive. Invoice the confirmed people who still owe something."
  code: |-
    var_1 = Roster(class_id="CK-11", status="confirmed")
    for loop_var in var_1:
        if loop_var.balance > 0:
            temp_1 = SendInvoice(booking=loop_var.id)
- query: "BK-70 can't make it, wants Sourdough instead"
  code: |-
    var_1 = FindClass(title="Sourdough")
    var_2 = MoveBooking(booking="BK-70", class_id=var_1)
- query: "BK-70 can't make it and wants her money back."
  code: |-
    var_1 = RefundBooking(booking="BK-70")
- query: "The man on BK-33 says his soufflé was the proudest moment of his 61 years, and he's going to try it on his in-laws. Send him the recipes, in cups and ounces."
  code: |-
    var_1 = SendRecipes(booking="BK-33", units="us")
- query: "Book someone into CK-2 for me."
  code: |-
    var_1 = ask_user(question="What is the name of the student?")
    var_2 = Enroll(class_id="CK-2", student=var_1)
- query: "sub for buttermilk?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Oven 4 is running about 25 degrees hot and ruined a whole tray of Odile's macarons. Can you call out the engineer?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "who's in CK-9"}
  - role: assistant
    content: |-
      var_1 = Roster(class_id="CK-9")
  query: "just the newbies"
  code: |-
    var_1 = Roster(class_id="CK-9", first_timers=True)
- messages:
  - {role: user, content: "Create Dim Sum on 2026-10-17."}
  - role: assistant
    content: |-
      var_1 = CreateClass(title="Dim Sum", date="2026-10-17")
  query: "move BK-5 there"
  context: "Result of CreateClass: \"CK-40\""
  code: |-
    var_1 = MoveBooking(booking="BK-5", class_id="CK-40")
- query: "BK-91 is the law firm with 12 partners, and their office manager, Sheila, likes everything in one go. Send the recipes and an invoice due this Friday."
  context: "Today is Monday 2026-07-13."
  code: |-
    var_1 = SendRecipes(booking="BK-91")
    var_2 = SendInvoice(booking="BK-91", due="2026-07-17")
- query: "Set up Sauces I for beginners on March 7, 2026 and Sauces II for experts a week later."
  code: |-
    var_1 = CreateClass(title="Sauces I", date="2026-03-07", level="beginner")
    var_2 = CreateClass(title="Sauces II", date="2026-03-14", level="advanced")
- query: "invoice BK-18"
  code: |-
    var_1 = SendInvoice(booking="BK-18")
- query: "We could squeeze in 2 more stations if Marco moves the mixer, but only if there's the demand. Who's waiting for a place in Ramen Night?"
  code: |-
    var_1 = FindClass(title="Ramen Night")
    var_2 = Roster(class_id=var_1, status="waitlisted")
- query: "Refund BK-44 and give the place in CK-7 to Uma Shah."
  code: |-
    var_1 = RefundBooking(booking="BK-44")
    var_2 = Enroll(class_id="CK-7", student="Uma Shah")
- query: "Greg Lott says he's nuts about barbecue and owns 3 smokers, and he's been waiting since last summer for this. Put him in CK-21."
  code: |-
    var_1 = Enroll(class_id="CK-21", student="Greg Lott")
