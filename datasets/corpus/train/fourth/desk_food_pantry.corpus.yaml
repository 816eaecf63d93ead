tools:
- name: household_find
  description: "Look up a registered household."
  read_only: true
  parameters:
    surname: {type: string, required: true}
  returns: {type: string, description: "Household ID, e.g. HH-72"}
- name: household_add
  description: "Register a household."
  parameters:
    surname: {type: string, required: true}
    people: {type: integer}
    phone: {type: string, description: "Ten digits, no punctuation"}
  returns: {type: string, description: "Household ID"}
- name: parcel_book
  description: "Book a food parcel."
  parameters:
    household: {type: string, required: true}
    date: {type: string, format: date, required: true}
    diet: {enum: [halal, kosher, vegetarian, no_cook]}
    deliver: {type: boolean}
- name: stock_list
  description: "List batches in stock."
  read_only: true
  parameters:
    category: {enum: [canned, dairy, produce, bakery]}
    expires_by: {type: string, format: date}
  returns: {type: array, items: {properties: {id: string, units: integer}}}
- name: stock_to_free_table
  description: "Put a batch out for anyone to take."
  parameters:
    batch: {type: string, required: true}
- name: stock_dump
  description: "Throw a batch away."
  parameters:
    batch: {type: string, required: true}
- name: donation_log
  description: "Record donated food."
  parameters:
    donor: {type: string, required: true, description: "Name"}
    kg: {type: number, required: true}
    receipt: {type: boolean}
- name: shift_add
  description: "Put a volunteer on a shift."
  parameters:
    volunteer: {type: string, required: true, description: "Name"}
    date: {type: string, format: date, required: true}
    role: {enum: [sorting, driving, front_desk], required: true}
requests:
- query: "HH-9 2026-03-05 no meat, drop at door"
  code: |-
    var_1 = parcel_book(household="HH-9", date="2026-03-05", diet="vegetarian", deliver=True)
- query: "Book a parcel for the Alvarez household on March 5, 2026."
  code: |-
    var_1 = household_find(surname="Alvarez")
    var_2 = parcel_book(household=var_1, date="2026-03-05")
- query: "HH-40 are in room 12 at the motel since the fire, with no stove and not even a kettle. They'll come by for it themselves, no delivery. Can they have a parcel tomorrow?"
  context: "Today is Monday 2026-08-31."
  code: |-
    var_1 = parcel_book(household="HH-40", date="2026-09-01", diet="no_cook", deliver=False)
- query: "new: Rahimi, family of 5, (555) 012-9034"
  code: |-
    var_1 = household_add(surname="Rahimi", people=5, phone="5550129034")
- query: "A Mr. Novak came for the first time, he'd walked 2 miles and waited 40 minutes before he could bring himself to come in. Register him and book a parcel for April 10, 2026."
  code: |-
    var_1 = household_add(surname="Novak")
    var_2 = parcel_book(household=var_1, date="2026-04-10")
- query: "Are the Rahimi family registered?"
  code: |-
    var_1 = household_find(surname="Rahimi")
- query: "milk/yogurt dated tmrw or sooner -> free table"
  context: "Today is Monday 2026-05-11."
  code: |-
    var_1 = stock_list(category="dairy", expires_by="2026-05-12")
    for loop_var in var_1:
        temp_1 = stock_to_free_table(batch=loop_var.id)
- query: "The big fridge was off for 30 hours over the weekend and nobody noticed until Doris opened it. All the dairy has to be thrown out."
  code: |-
    var_1 = stock_list(category="dairy")
    for loop_var in var_1:
        temp_1 = stock_dump(batch=loop_var.id)
- query: "Put any batch of fruit and vegetables with fewer than 5 units on the free table."
  code: |-
    var_1 = stock_list(category="produce")
    for loop_var in var_1:
        if loop_var.units < 5:
            temp_1 = stock_to_free_table(batch=loop_var.id)
- query: "BT-31 moldy"
  code: |-
    var_1 = stock_dump(batch="BT-31")
- query: "BT-31 is fine but won't fit in parcels, so let people help themselves."
  code: |-
    var_1 = stock_to_free_table(batch="BT-31")
- query: "Corner Mart 42.5kg, wants it in writing for taxes"
  code: |-
    var_1 = donation_log(donor="Corner Mart", kg=42.5, receipt=True)
- query: "Troop 118 went round 300 houses on Saturday in the rain, bless them, and it came to 95 kilos on our scale. Please record it."
  code: |-
    var_1 = donation_log(donor="Troop 118", kg=95)
- query: "Record a donation from Elm Street Bakery."
  code: |-
    var_1 = ask_user(question="What is the weight in kg?")
    var_2 = donation_log(donor="Elm Street Bakery", kg=var_1)
- query: "Can we pay the electric bill for HH-15?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The van failed its inspection on 2 counts and the garage wants 780 dollars. Could you apply to the county for a grant?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Put Doris on reception on 2026-06-02."}
  - role: assistant
    content: |-
      var_1 = shift_add(volunteer="Doris", date="2026-06-02", role="front_desk")
  query: "and Al on the van"
  code: |-
    var_1 = shift_add(volunteer="Al", date="2026-06-02", role="driving")
- messages:
  - {role: user, content: "tins in stock"}
  - role: assistant
    content: |-
      var_1 = stock_list(category="canned")
  query: "bread?"
  code: |-
    var_1 = stock_list(category="bakery")
- query: "Malik needs 20 service hours for school and has just got his license, which his mother is less thrilled about. Have him sorting on Wednesday and behind the wheel on Friday."
  context: "Today is Monday 2026-10-12."
  code: |-
    var_1 = shift_add(volunteer="Malik", date="2026-10-14", role="sorting")
    var_2 = shift_add(volunteer="Malik", date="2026-10-16", role="driving")
- query: "2026-07-09: HH-3 halal, HH-4 kosher"
  code: |-
    var_1 = parcel_book(household="HH-3", date="2026-07-09", diet="halal")
    var_2 = parcel_book(household="HH-4", date="2026-07-09", diet="kosher")
- query: "What will expire by the end of the month?"
  context: "Today is Monday 2026-02-16."
  code: |-
    var_1 = stock_list(expires_by="2026-02-28")
- query: "Joan Pike dropped off 8 kilos from her own pantry, she's 79 and says she's bored at home. Log the food, and put her on sorting for January 22, 2026."
  code: |-
    var_1 = donation_log(donor="Joan Pike", kg=8)
    var_2 = shift_add(volunteer="Joan Pike", date="2026-01-22", role="sorting")
- query: "Have a parcel brought to the home of the Chen household on December 23, 2026."
  code: |-
    var_1 = household_find(surname="Chen")
    var_2 = parcel_book(household=var_1, date="2026-12-23", deliver=True)
- query: "HH-88 rang from the hospital, where her husband is on ward 6, and apologized 3 times for the bother. She'd like her parcel a week from today."
  context: "Today is Tuesday 2026-11-17."
  code: |-
    var_1 = parcel_book(household="HH-88", date="2026-11-24")
