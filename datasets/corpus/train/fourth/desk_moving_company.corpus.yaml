tools:
- name: Job.Find
  description: "Find a booked move."
  read_only: true
  parameters:
    customer: {type: string, required: true, description: "Name"}
  returns: {type: string, description: "Job ID, e.g. MV-20"}
- name: Job.Create
  description: "Book a new move."
  parameters:
    customer: {type: string, required: true, description: "Name"}
    date: {type: string, format: date, required: true}
    bedrooms: {type: integer}
    packing: {type: boolean, description: "We pack the boxes"}
  returns: {type: string, description: "Job ID"}
- name: Job.List
  description: "List moves on a day."
  read_only: true
  parameters:
    date: {type: string, format: date, required: true}
    crew: {type: string}
    distance: {enum: [local, interstate]}
  returns: {type: array, items: {properties: {id: string, deposit_paid: boolean}}}
- name: Job.SetCrew
  description: "Assign a crew."
  parameters:
    job: {type: string, required: true}
    crew: {type: string, required: true, description: "Crew name"}
- name: Job.Reschedule
  description: "Change the date."
  parameters:
    job: {type: string, required: true}
    date: {type: string, format: date, required: true}
- name: Job.Cancel
  description: "Cancel a move and release the truck."
  parameters:
    job: {type: string, required: true}
- name: Job.AddItem
  description: "Note an item that needs special handling."
  parameters:
    job: {type: string, required: true}
    kind: {enum: [piano, safe, artwork, appliance], required: true}
    pounds: {type: integer}
- name: Boxes.Deliver
  description: "Drop off empty boxes."
  parameters:
    job: {type: string, required: true}
    size: {enum: [small, large, wardrobe], required: true}
    count: {type: integer, required: true}
requests:
- query: "Lindqvist 2026-06-13, 3br, full pack"
  code: |-
    var_1 = Job.Create(customer="Lindqvist", date="2026-06-13", bedrooms=3, packing=True)
- query: "Book a move for Lindqvist on June 13, 2026."
  code: |-
    var_1 = Job.Create(customer="Lindqvist", date="2026-06-13")
- query: "Carol Dietz rang for the first time, she has 4 cats and has been at number 2 Alder Court for 31 years. Her lease ends on the last day of this month and that's when she wants us."
  context: "Today is Tuesday 2026-04-07."
  code: |-
    var_1 = Job.Create(customer="Carol Dietz", date="2026-04-30")
- query: "Has Carol Dietz booked with us yet?"
  code: |-
    var_1 = Job.Find(customer="Carol Dietz")
- query: "MV-8 baby grand 600lb + a fridge"
  code: |-
    var_1 = Job.AddItem(job="MV-8", kind="piano", pounds=600)
    var_2 = Job.AddItem(job="MV-8", kind="appliance")
- query: "Raymond Cho forgot to mention an oil painting of his grandfather, which is insured for 9,000 dollars and hangs on the 2nd floor. Please note it on his move."
  code: |-
    var_1 = Job.Find(customer="Raymond Cho")
    var_2 = Job.AddItem(job=var_1, kind="artwork")
- query: "Deliver two dozen small boxes and four for hanging clothes to MV-31."
  code: |-
    var_1 = Boxes.Deliver(job="MV-31", size="small", count=24)
    var_2 = Boxes.Deliver(job="MV-31", size="wardrobe", count=4)
- query: "They're forecasting 10 inches of snow on the pass and Duke won't take the big truck over it. Push tomorrow's out-of-state moves to Monday."
  context: "Today is Thursday 2026-01-15."
  code: |-
    var_1 = Job.List(date="2026-01-16", distance="interstate")
    for loop_var in var_1:
        temp_1 = Job.Reschedule(job=loop_var.id, date="2026-01-19")
- query: "Red crew's in-town jobs 2026-05-02 -> Blue"
  code: |-
    var_1 = Job.List(date="2026-05-02", crew="Red", distance="local")
    for loop_var in var_1:
        temp_1 = Job.SetCrew(job=loop_var.id, crew="Blue")
- query: "Cancel any move on August 1, 2026 whose deposit is unpaid."
  code: |-
    var_1 = Job.List(date="2026-08-01")
    for loop_var in var_1:
        if not loop_var.deposit_paid:
            temp_1 = Job.Cancel(job=loop_var.id)
- query: "MV-66 closing delayed, not Friday, make it 2 wks from today"
  context: "Today is Tuesday 2026-10-20."
  code: |-
    var_1 = Job.Reschedule(job="MV-66", date="2026-11-03")
- query: "The sale fell through for Anita Bose, and she is staying put, so call off her move."
  code: |-
    var_1 = Job.Find(customer="Anita Bose")
    var_2 = Job.Cancel(job=var_1)
- query: "Send some large boxes to MV-12."
  code: |-
    var_1 = ask_user(question="What is the number of boxes?")
    var_2 = Boxes.Deliver(job="MV-12", size="large", count=var_1)
- query: "where's truck 4 right now"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Mr. Tate says we put a 6-inch scratch on his dining table, though Duke has a photo showing it was already there. Can you refund him 150 dollars anyway?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "What's on for 2026-07-11?"}
  - role: assistant
    content: |-
      var_1 = Job.List(date="2026-07-11")
  query: "and the day after"
  code: |-
    var_1 = Job.List(date="2026-07-12")
- messages:
  - {role: user, content: "book Ferris 2026-09-05"}
  - role: assistant
    content: |-
      var_1 = Job.Create(customer="Ferris", date="2026-09-05")
  query: "Green crew, and there's a gun safe"
  context: "Result of Job.Create: \"MV-140\""
  code: |-
    var_1 = Job.SetCrew(job="MV-140", crew="Green")
    var_2 = Job.AddItem(job="MV-140", kind="safe")
- query: "A new customer, Joy Nakamura, got our name from her dentist, whom we moved in 2019. She has a two-bedroom, will box everything herself, and wants March 21, 2026. Book it and give it to the Blue crew."
  code: |-
    var_1 = Job.Create(customer="Joy Nakamura", date="2026-03-21", bedrooms=2, packing=False)
    var_2 = Job.SetCrew(job=var_1, crew="Blue")
- query: "MV-50 Red"
  code: |-
    var_1 = Job.SetCrew(job="MV-50", crew="Red")
- query: "MV-73 has about 1,200 books, he's a retired professor, and he's realized he will never be ready in time. Change him to December 5, 2026 and drop off 40 small boxes."
  code: |-
    var_1 = Job.Reschedule(job="MV-73", date="2026-12-05")
    var_2 = Boxes.Deliver(job="MV-73", size="small", count=40)
- query: "Put the Green crew on Sam Whitlock's move."
  code: |-
    var_1 = Job.Find(customer="Sam Whitlock")
    var_2 = Job.SetCrew(job=var_1, crew="Green")
- query: "Two of the Blue crew want to go to a ball game at 7 tomorrow and are asking if they'll be done. What has that crew got tomorrow?"
  context: "Today is Tuesday 2026-06-30."
  code: |-
    var_1 = Job.List(date="2026-07-01", crew="Blue")
- query: "Add a half-ton safe to MV-19."
  code: |-
    var_1 = Job.AddItem(job="MV-19", kind="safe", pounds=1000)
- query: "The people on MV-27 found a cousin with a van who'll do it for 100 dollars and a pizza, and good luck to them. Take it off the calendar."
  code: |-
    var_1 = Job.Cancel(job="MV-27")
