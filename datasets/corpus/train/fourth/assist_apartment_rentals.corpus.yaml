tools:
- name: findApartments
  description: "Search apartments for rent."
  parameters:
    area: {type: string, required: true, description: "City or neighborhood."}
    maxRent: {type: integer, description: "Monthly rent limit in dollars."}
    bedrooms: {type: integer, description: "Number of bedrooms, 0 for a studio."}
    petsAllowed: {type: boolean, description: "Only pet-friendly units."}
    amenities: {type: "list[string]", description: "Desired amenities, e.g. dishwasher."}
- name: scheduleTour
  description: "Schedule a viewing."
  parameters:
    building: {type: string, required: true, description: "The building's name."}
    day: {type: string, required: true, description: "The day, e.g. Monday."}
    virtual: {type: boolean, description: "Tour by video."}
requests:
- query: "Show me apartments in Ballard."
  code: |-
    var_1 = findApartments(area="Ballard")
- query: "I'm looking for a studio in Somerville under $2,100."
  code: |-
    var_1 = findApartments(area="Somerville", maxRent=2100, bedrooms=0)
- query: "I'm moving to Tempe with my beagle. Which two-bedroom places would take us?"
  code: |-
    var_1 = findApartments(area="Tempe", bedrooms=2, petsAllowed=True)
- query: "Find rentals in Bushwick with an elevator and a balcony."
  code: |-
    var_1 = findApartments(area="Bushwick", amenities=["elevator", "balcony"])
- query: "Can I see The Alcott on Thursday?"
  code: |-
    var_1 = scheduleTour(building="The Alcott", day="Thursday")
- query: "Set up a video tour of Riverside Lofts for Monday."
  code: |-
    var_1 = scheduleTour(building="Riverside Lofts", day="Monday", virtual=True)
- query: "I'd like to tour Maple Commons."
  code: |-
    var_1 = ask_user(question="What is the day of the tour?")
    var_2 = scheduleTour(building="Maple Commons", day=var_1)
- query: "Search Uptown, Lakeview and Pilsen for anything up to $1,600."
  code: |-
    var_1 = findApartments(area="Uptown", maxRent=1600)
    var_2 = findApartments(area="Lakeview", maxRent=1600)
    var_3 = findApartments(area="Pilsen", maxRent=1600)
- query: "Book Saturday viewings at Park Place and The Foundry."
  code: |-
    var_1 = scheduleTour(building="Park Place", day="Saturday")
    var_2 = scheduleTour(building="The Foundry", day="Saturday")
- query: "In Durham, compare one-bedrooms under $1,300 with three-bedrooms under $2,400."
  code: |-
    var_1 = findApartments(area="Durham", maxRent=1300, bedrooms=1)
    var_2 = findApartments(area="Durham", maxRent=2400, bedrooms=3)
- query: "Arrange a virtual tour of Vista 9 on Friday, and keep looking for places with a gym in Midtown."
  code: |-
    var_1 = scheduleTour(building="Vista 9", day="Friday", virtual=True)
    var_2 = findApartments(area="Midtown", amenities=["gym"])
- query: "Tell my landlord the sink is leaking."
  code: "#Unanswerable_Invalid_Query_Error"
