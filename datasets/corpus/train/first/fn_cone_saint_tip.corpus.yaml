tools:
- name: solid.cone_volume
  description: Returns the volume of a right circular cone.
  parameters:
    radius: {type: number, required: true, description: "The radius of the base."}
    height: {type: number, required: true, description: "The perpendicular height."}
    unit: {type: string, description: "The symbol of the length unit, e.g. 'in' or 'm'. Defaults to 'cm'."}
- name: saints.feast_day
  description: Looks up the date on which a saint is commemorated.
  parameters:
    saint: {type: string, required: true, description: "The name of the saint without the title."}
    church: {enum: [catholic, orthodox, anglican, coptic], default: catholic, description: "The church whose calendar is consulted."}
- name: dining.split_bill
  description: Works out what each diner pays, including any tip.
  parameters:
    total: {type: number, required: true, description: "The amount on the bill."}
    people: {type: integer, required: true, description: "How many people share it."}
    tip_percent: {type: integer, description: "The tip as a percentage. None is added by default."}
requests:
- query: "Five of us, bill came to 187.40, we want to leave 18%."
  code: var_1 = dining.split_bill(total=187.4, people=5, tip_percent=18)
- query: "When do the Orthodox celebrate St Catherine, and when do Anglicans?"
  code: |-
    var_1 = saints.feast_day(saint="Catherine", church="orthodox")
    var_2 = saints.feast_day(saint="Catherine", church="anglican")
- query: "What is Saint Blaise the patron of?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We took my aunt out for her name day and the three of us have to divide 96 euros. Funnily nobody was sure of the real date for Saint Monica, so check that as well. And my nephew wants the volume of the dessert cone, 14 tall with a radius of 3."
  code: |-
    var_1 = dining.split_bill(total=96.0, people=3)
    var_2 = saints.feast_day(saint="Monica")
    var_3 = solid.cone_volume(radius=3.0, height=14.0)
- query: "A conical heap of gravel is 2 meters high and 7 meters across. How much gravel is there?"
  code: var_1 = solid.cone_volume(radius=3.5, height=2.0, unit="m")
- query: "Find the lateral surface area of a cone with radius 5 cm and height 12 cm."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Lunch was 54 among four and dinner 210 among six. 10 percent tip on both. Per head for each meal?"
  code: |-
    var_1 = dining.split_bill(total=54.0, people=4, tip_percent=10)
    var_2 = dining.split_bill(total=210.0, people=6, tip_percent=10)
- query: "st mark's day for the copts"
  code: var_1 = saints.feast_day(saint="Mark", church="coptic")
- query: "Two funnels, both 6 inches deep, have radii of 2 and 4.5 inches. What does each hold?"
  code: |-
    var_1 = solid.cone_volume(radius=2.0, height=6.0, unit="in")
    var_2 = solid.cone_volume(radius=4.5, height=6.0, unit="in")
- query: "Do people tip in restaurants in Seoul?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Which day of the year belongs to Saint Brigid?"
  code: var_1 = saints.feast_day(saint="Brigid")
- query: "Volume of a cone with h=9, r=4. Separately, split 73.5 between me and my brother."
  code: |-
    var_1 = solid.cone_volume(radius=4.0, height=9.0)
    var_2 = dining.split_bill(total=73.5, people=2)
