tools:
- name: find_attractions
  description: "Find things to do in a city."
  parameters:
    city: {type: string, required: true, description: "The city to visit."}
    interests: {type: array, items: {type: string, enum: ["history", "nature", "food", "nightlife", "shopping"]}, description: "Kinds of attraction."}
    free: {type: boolean, description: "Only free attractions."}
    limit: {type: integer, description: "Maximum results."}
- name: plan_itinerary
  description: "Create a day-by-day trip plan."
  parameters:
    city: {type: string, required: true, description: "The city to visit."}
    days: {type: integer, required: true, description: "Length of the trip."}
    budget: {type: string, enum: ["low", "medium", "high"], description: "Spending level."}
    with_kids: {type: boolean, description: "Make it child-friendly."}
requests:
- query: "What is there to do in Charleston?"
  code: |-
    var_1 = find_attractions(city="Charleston")
- query: "List the top seven history sights in Istanbul."
  code: |-
    var_1 = find_attractions(city="Istanbul", interests=["history"], limit=7)
- query: "I'm a student with a layover in Singapore. What can I see for free?"
  code: |-
    var_1 = find_attractions(city="Singapore", free=True)
- query: "Plan four days in Mexico City."
  code: |-
    var_1 = plan_itinerary(city="Mexico City", days=4)
- query: "We're taking our twins to Copenhagen for a week on a low budget. Can you draw up a schedule?"
  code: |-
    var_1 = plan_itinerary(city="Copenhagen", days=7, budget="low", with_kids=True)
- query: "I'm into food and nightlife. Where should I go in Taipei?"
  code: |-
    var_1 = find_attractions(city="Taipei", interests=["food", "nightlife"])
- query: "Make me an itinerary for Edinburgh."
  code: |-
    var_1 = ask_user(question="What is the number of days?")
    var_2 = plan_itinerary(city="Edinburgh", days=var_1)
- query: "Plan 3 days in Rome, 2 in Florence and 1 in Pisa."
  code: |-
    var_1 = plan_itinerary(city="Rome", days=3)
    var_2 = plan_itinerary(city="Florence", days=2)
    var_3 = plan_itinerary(city="Pisa", days=1)
- query: "Find nature spots in Vancouver and shopping in Seattle."
  code: |-
    var_1 = find_attractions(city="Vancouver", interests=["nature"])
    var_2 = find_attractions(city="Seattle", interests=["shopping"])
- query: "Create a high-budget five-day plan for Dubai, and give me 3 attractions in Muscat."
  code: |-
    var_1 = plan_itinerary(city="Dubai", days=5, budget="high")
    var_2 = find_attractions(city="Muscat", limit=3)
- query: "Show free things to do in both Austin and San Antonio."
  code: |-
    var_1 = find_attractions(city="Austin", free=True)
    var_2 = find_attractions(city="San Antonio", free=True)
- query: "Buy travel insurance for my trip to Rome."
  code: "#Unanswerable_Invalid_Query_Error"
