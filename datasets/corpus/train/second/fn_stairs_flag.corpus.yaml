tools:
- name: carpentry.stair_layout
  description: Work out the number and height of the steps in a staircase.
  parameters:
    total_rise_mm: {type: integer, required: true, description: "The height from floor to floor in millimeters."}
    max_riser_mm: {type: integer, description: "The tallest step allowed. The default is 190."}
    tread_mm: {type: integer, description: "The depth of each step. The default is 250."}
- name: vexillology.describe_flag
  description: Describe the flag of a country and what it stands for.
  read_only: true
  parameters:
    country: {type: string, required: true, description: "The name of the country."}
    year: {type: integer, description: "A past year, to get the flag flown then."}
requests:
- query: "What's the thing in the middle of Kyrgyzstan's flag?"
  code: var_1 = vexillology.describe_flag(country="Kyrgyzstan")
- query: "I'm building two flights at the cabin, which is 40 years old. The loft is 2.6 m above the floor and the deck 900 mm above the lawn. Because of my mother's hip, no step on either may be over 165 mm. Lay them out."
  code: |-
    var_1 = carpentry.stair_layout(total_rise_mm=2600, max_riser_mm=165)
    var_2 = carpentry.stair_layout(total_rise_mm=900, max_riser_mm=165)
- query: "What are the words of Uruguay's national anthem?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Canada's flag in 1950 and now"
  code: |-
    var_1 = vexillology.describe_flag(country="Canada", year=1950)
    var_2 = vexillology.describe_flag(country="Canada")
- query: "cellar is 215 cm down, want 280 deep treads, how many steps"
  code: var_1 = carpentry.stair_layout(total_rise_mm=2150, tread_mm=280)
- query: "How long must a wheelchair ramp be for a 450 mm rise?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For the school play I need steps up to a 720 mm platform, and descriptions of the flags of Italy and Greece as they were in 1940 so we can paint them."
  code: |-
    var_1 = carpentry.stair_layout(total_rise_mm=720)
    var_2 = vexillology.describe_flag(country="Italy", year=1940)
    var_3 = vexillology.describe_flag(country="Greece", year=1940)
- query: "Which colours did South Africa fly in 1985?"
  code: var_1 = vexillology.describe_flag(country="South Africa", year=1985)
- query: "Rise 3050. Try it with 220 treads and with 300."
  code: |-
    var_1 = carpentry.stair_layout(total_rise_mm=3050, tread_mm=220)
    var_2 = carpentry.stair_layout(total_rise_mm=3050, tread_mm=300)
- query: "Order a 3 by 5 foot Jamaican flag."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Code here caps risers at 178 mm and wants a going of 279. Floor to floor is 2845."
  code: var_1 = carpentry.stair_layout(total_rise_mm=2845, max_riser_mm=178, tread_mm=279)
- query: "I can never tell Chad's and Romania's apart. Describe both flags."
  code: |-
    var_1 = vexillology.describe_flag(country="Chad")
    var_2 = vexillology.describe_flag(country="Romania")
