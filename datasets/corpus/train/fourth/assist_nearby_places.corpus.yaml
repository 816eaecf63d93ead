tools:
- name: find_nearby
  description: "Find places nearby."
  read_only: true
  parameters:
    category: {type: string, required: true}
    near: {type: string}
    radius_miles: {type: number}
    open_now: {type: boolean}
    sort: {type: string, enum: ["distance", "rating"]}
- name: get_hours
  description: "Get a business's opening hours."
  read_only: true
  parameters:
    name: {type: string, required: true}
    day: {type: string}
requests:
- query: "Find me a gas station."
  code: |-
    var_1 = find_nearby(category="gas station")
- query: "Is there a pharmacy open right now within 2 miles?"
  code: |-
    var_1 = find_nearby(category="pharmacy", radius_miles=2, open_now=True)
- query: "When does Home Depot close on Sunday?"
  code: |-
    var_1 = get_hours(name="Home Depot", day="Sunday")
- query: "I have an hour to kill near Dupont Circle. Find a bookstore, best rated first."
  code: |-
    var_1 = find_nearby(category="bookstore", near="Dupont Circle", sort="rating")
- query: "What are the hours for Ace Hardware?"
  code: |-
    var_1 = get_hours(name="Ace Hardware")
- query: "Look for a playground within half a mile of 230 Linden Avenue."
  code: |-
    var_1 = find_nearby(category="playground", near="230 Linden Avenue", radius_miles=0.5)
- query: "I need an ATM. Sort them by distance."
  code: |-
    var_1 = find_nearby(category="ATM", sort="distance")
- query: "Around Lake Merritt, find a bakery, a bank and a post office."
  code: |-
    var_1 = find_nearby(category="bakery", near="Lake Merritt")
    var_2 = find_nearby(category="bank", near="Lake Merritt")
    var_3 = find_nearby(category="post office", near="Lake Merritt")
- query: "Are Kroger and Publix open on Saturday?"
  code: |-
    var_1 = get_hours(name="Kroger", day="Saturday")
    var_2 = get_hours(name="Publix", day="Saturday")
- query: "Check the hours at IKEA and find a car wash that's open now."
  code: |-
    var_1 = get_hours(name="IKEA")
    var_2 = find_nearby(category="car wash", open_now=True)
- query: "Search for a diner within 5 miles and a motel within 15."
  code: |-
    var_1 = find_nearby(category="diner", radius_miles=5)
    var_2 = find_nearby(category="motel", radius_miles=15)
- query: "Post a two-star review of Home Depot."
  code: "#Unanswerable_Invalid_Query_Error"
