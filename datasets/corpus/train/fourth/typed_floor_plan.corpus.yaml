tools:
- name: DesignHouse
  description: Generate a floor plan for a house.
  parameters:
    bedrooms: {type: integer, required: true, description: The number of bedrooms.}
    bathrooms: {type: number, required: true, description: The number of bathrooms.}
    floors: {type: integer, description: The number of stories.}
    garageSpaces: {type: integer, description: The number of cars that the garage holds.}
    areaRange: {type: "list[integer]", description: "Square feet as [min, max]."}
    extras: {type: array, items: {enum: [office, pantry, basement, porch, gym]}, description: Additional spaces.}
- name: ArrangeFurniture
  description: Suggest a furniture layout for one room.
  parameters:
    room: {type: object, required: true, properties: {length: number, width: number}, description: The room size in feet.}
    furniture: {type: "list[string]", required: true, description: The pieces to place.}
    wheelchairAccess: {type: boolean, description: Leave wide clear paths.}
requests:
- query: Design a two-story house with a three-car garage, 2.5 baths and 4 bedrooms.
  code: var_1 = DesignHouse(bedrooms=4, bathrooms=2.5, floors=2, garageSpaces=3)
- query: We would like 3 bedrooms and 2 bathrooms in 1,500 to 1,900 square feet, with a pantry and a porch.
  code: var_1 = DesignHouse(bedrooms=3, bathrooms=2, areaRange=[1500, 1900], extras=["pantry", "porch"])
- query: How should I arrange a sofa, coffee table and bookcase in a room 12 feet wide and 17 feet long?
  code: |-
    var_1 = ArrangeFurniture(room={"length": 17, "width": 12}, furniture=["sofa", "coffee table", "bookcase"])
- query: Draw a 5 bed, 3 bath plan on one floor, and the same on two floors.
  code: |-
    var_1 = DesignHouse(bedrooms=5, bathrooms=3, floors=1)
    var_2 = DesignHouse(bedrooms=5, bathrooms=3, floors=2)
- query: My father uses a wheelchair. Lay out a bed and dresser in his square room, which is 14 feet on each side.
  code: |-
    var_1 = ArrangeFurniture(room={"length": 14, "width": 14}, furniture=["bed", "dresser"], wheelchairAccess=True)
- query: Plan two rooms, both 11 feet long and 9 wide. One gets a crib and rocker, and the other a desk, chair and cabinet.
  code: |-
    var_1 = ArrangeFurniture(room={"length": 11, "width": 9}, furniture=["crib", "rocker"])
    var_2 = ArrangeFurniture(room={"length": 11, "width": 9}, furniture=["desk", "chair", "cabinet"])
- query: What mortgage could I get for a 3 bedroom house?
  code: "#Unanswerable_Invalid_Query_Error"
- query: I want a cottage with one bathroom, two bedrooms and no garage.
  code: var_1 = DesignHouse(bedrooms=2, bathrooms=1, garageSpaces=0)
- query: Our development needs three models, a 2 bed 1 bath, a 3 bed 2 bath with an office, and a 4 bed 3 bath with an office and a basement.
  code: |-
    var_1 = DesignHouse(bedrooms=2, bathrooms=1)
    var_2 = DesignHouse(bedrooms=3, bathrooms=2, extras=["office"])
    var_3 = DesignHouse(bedrooms=4, bathrooms=3, extras=["office", "basement"])
- query: Generate a plan of at most 3200 and at least 2600 sq ft with a workout room, 4 bathrooms and 6 bedrooms.
  code: var_1 = DesignHouse(bedrooms=6, bathrooms=4, areaRange=[2600, 3200], extras=["gym"])
- query: Fit a piano and armchair into a room of length 15 and width 10.5. Then try again with the width at 13.
  code: |-
    var_1 = ArrangeFurniture(room={"length": 15, "width": 10.5}, furniture=["piano", "armchair"])
    var_2 = ArrangeFurniture(room={"length": 15, "width": 13}, furniture=["piano", "armchair"])
- query: Where should the pool table go in a den that is 22 ft long by 16 ft wide?
  code: |-
    var_1 = ArrangeFurniture(room={"length": 22, "width": 16}, furniture=["pool table"])
