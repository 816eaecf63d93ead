tools:
- name: horse_card
  description: "A horse's age, height and notes."
  parameters:
    horse: {type: string, required: true, description: "Name"}
- name: horses
  description: "List horses."
  parameters:
    temperament: {enum: [quiet, forward, sharp]}
    barn: {type: string}
    jumps: {type: boolean}
  returns: {type: array, items: {properties: {name: string, weeks_since_shod: integer}}}
- name: rider_find
  description: "Look up a rider."
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Rider ID, e.g. R-25"}
- name: ride_book
  description: "Book a ride."
  parameters:
    rider_id: {type: string, required: true}
    date: {type: string, format: date, required: true}
    time: {type: string, required: true, description: "e.g. 2:30 PM"}
    type: {enum: [lesson, trail, jumping], required: true}
    horse: {type: string, description: "Name"}
    private: {type: boolean}
- name: horse_rest
  description: "Take a horse off work for a while."
  parameters:
    horse: {type: string, required: true, description: "Name"}
    days: {type: integer, required: true}
- name: horse_retire
  description: "Remove a horse from the school permanently."
  parameters:
    horse: {type: string, required: true, description: "Name"}
- name: farrier_request
  description: "Put a horse on the farrier's list."
  parameters:
    horse: {type: string, required: true, description: "Name"}
    work: {enum: [trim, front_shoes, full_set]}
- name: feed_set
  description: "Set a daily ration."
  parameters:
    horse: {type: string, required: true, description: "Name"}
    feed: {type: string, required: true}
    grams: {type: integer, required: true}
requests:
- query: "R-4 hack 2026-05-16 14:00 on Biscuit"
  code: |-
    var_1 = ride_book(rider_id="R-4", date="2026-05-16", time="2:00 PM", type="trail", horse="Biscuit")
- query: "Book Amy Kerr a one-on-one lesson tomorrow at half past nine in the morning."
  context: "Today is Friday 2026-07-31."
  code: |-
    var_1 = rider_find(name="Amy Kerr")
    var_2 = ride_book(rider_id=var_1, date="2026-08-01", time="9:30 AM", type="lesson", private=True)
- query: "Amy Kerr's mother rang, the one with the 2 spaniels, to say Amy has saved 55 dollars of her own and talks of nothing but ponies. She'd like a lesson this Sunday at 4 in the afternoon."
  context: "Today is Friday 2026-07-31."
  code: |-
    var_1 = rider_find(name="Amy Kerr")
    var_2 = ride_book(rider_id=var_1, date="2026-08-02", time="4:00 PM", type="lesson")
- query: "bombproof ones that go over fences"
  code: |-
    var_1 = horses(temperament="quiet", jumps=True)
- query: "Which horses are in the Top Barn?"
  code: |-
    var_1 = horses(barn="Top Barn")
- query: "Pepper a bit lame, fortnight off"
  code: |-
    var_1 = horse_rest(horse="Pepper", days=14)
- query: "Dear old Major is 27 now and has taught about 500 children to ride, and Sue has found him a field with her cousin. He won't be coming back to work, so take him off the school."
  code: |-
    var_1 = horse_retire(horse="Major")
- query: "There's a cough going round the Low Barn, 3 of them had it this morning and Sue isn't taking chances. Rest every horse in there for a week."
  code: |-
    var_1 = horses(barn="Low Barn")
    for loop_var in var_1:
        temp_1 = horse_rest(horse=loop_var.name, days=7)
- query: "Put any jumper that was shod more than 6 weeks ago on the farrier's list."
  code: |-
    var_1 = horses(jumps=True)
    for loop_var in var_1:
        if loop_var.weeks_since_shod > 6:
            temp_1 = farrier_request(horse=loop_var.name)
- query: "quiet ones in Top Barn: 1.5kg chaff each"
  code: |-
    var_1 = horses(temperament="quiet", barn="Top Barn")
    for loop_var in var_1:
        temp_1 = feed_set(horse=loop_var.name, feed="chaff", grams=1500)
- query: "Clover shoes all round, Dot just a tidy-up, no shoes"
  code: |-
    var_1 = farrier_request(horse="Clover", work="full_set")
    var_2 = farrier_request(horse="Dot", work="trim")
- query: "Mick is coming on the 11th and says he can fit in 8 if we have the kettle on. Add Juniper to his farrier list, I don't know yet what she needs."
  code: |-
    var_1 = farrier_request(horse="Juniper")
- query: "Give Bramble five days off and cut her oats to 400 g."
  code: |-
    var_1 = horse_rest(horse="Bramble", days=5)
    var_2 = feed_set(horse="Bramble", feed="oats", grams=400)
- query: "Change Pepper's ration of beet pulp."
  code: |-
    var_1 = ask_user(question="What is the amount in grams?")
    var_2 = feed_set(horse="Pepper", feed="beet pulp", grams=var_1)
- query: "How tall is Biscuit?"
  code: |-
    var_1 = horse_card(horse="Biscuit")
- query: "order 40 bales shavings"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The gate on paddock 3 is hanging by one hinge again and Clover has worked out how to lean on it. Could you get a fencing contractor to quote?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Rest Dot for 3 days."}
  - role: assistant
    content: |-
      var_1 = horse_rest(horse="Dot", days=3)
  query: "Fig too, but a week"
  code: |-
    var_1 = horse_rest(horse="Fig", days=7)
- messages:
  - {role: user, content: "is Hugo Marsh one of ours"}
  - role: assistant
    content: |-
      var_1 = rider_find(name="Hugo Marsh")
  query: "trail, 2026-06-20, 11am"
  context: "Result of rider_find: \"R-118\""
  code: |-
    var_1 = ride_book(rider_id="R-118", date="2026-06-20", time="11:00 AM", type="trail")
- query: "R-9 has taken the day off for her 40th and wants to make the most of it. On October 2, 2026 she'd like a lesson at 10 in the morning and then to go over some fences at 3."
  code: |-
    var_1 = ride_book(rider_id="R-9", date="2026-10-02", time="10:00 AM", type="lesson")
    var_2 = ride_book(rider_id="R-9", date="2026-10-02", time="3:00 PM", type="jumping")
- query: "Book Len Foss a group lesson on Fig on March 14, 2026 at noon."
  code: |-
    var_1 = rider_find(name="Len Foss")
    var_2 = ride_book(rider_id=var_1, date="2026-03-14", time="12:00 PM", type="lesson", horse="Fig", private=False)
- query: "A family is coming at 2 to look at taking one on loan, and they can't decide between the grays. Bring up the cards for Misty and Pebble."
  code: |-
    var_1 = horse_card(horse="Misty")
    var_2 = horse_card(horse="Pebble")
- query: "Tango fronts only"
  code: |-
    var_1 = farrier_request(horse="Tango", work="front_shoes")
- query: "Rocket dumped 2 riders this month and Sue has sold him to an eventer in Ocala. Take him off our books for good, and show me the calm horses that could cover for him."
  code: |-
    var_1 = horse_retire(horse="Rocket")
    var_2 = horses(temperament="quiet")
