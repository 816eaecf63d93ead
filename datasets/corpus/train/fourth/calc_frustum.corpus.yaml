tools:
- name: calculate_frustum_volume
  description: "Calculate the volume of a truncated cone."
  read_only: true
  parameters:
    bottom_radius: {type: number, required: true, description: "Radius of the bottom face."}
    top_radius: {type: number, required: true, description: "Radius of the top face."}
    height: {type: number, required: true, description: "Vertical height."}
    unit: {type: string, default: "cm", description: "Unit symbol of the lengths, e.g. cm, m, in, ft."}
requests:
- query: "Calculate the volume of a frustum with a bottom radius of 9, a top radius of 4 and a height of 13."
  code: |-
    var_1 = calculate_frustum_volume(bottom_radius=9, top_radius=4, height=13)
- query: "How much does a bucket hold if it is 14 inches tall, with a radius of 6 inches at the top and 4.5 inches at the bottom?"
  code: |-
    var_1 = calculate_frustum_volume(bottom_radius=4.5, top_radius=6, height=14, unit="in")
- query: "I need the volume of a truncated cone of height 2.75 m, base radius 1.8 m and top radius 0.95 m."
  code: |-
    var_1 = calculate_frustum_volume(bottom_radius=1.8, top_radius=0.95, height=2.75, unit="m")
- query: "A cone with its tip cut off has radii of 20 at the bottom and 11 at the top. It stands 7 high. What is its volume?"
  code: |-
    var_1 = calculate_frustum_volume(bottom_radius=20, top_radius=11, height=7)
- query: "Can you work out the capacity of a hopper 8 feet deep whose radius narrows from 5 feet at the top to 1 foot at the bottom?"
  code: |-
    var_1 = calculate_frustum_volume(bottom_radius=1, top_radius=5, height=8, unit="ft")
- query: "Find the frustum volumes for heights of 5, 10 and 15, keeping the bottom radius at 8 and the top radius at 3."
  code: |-
    var_1 = calculate_frustum_volume(bottom_radius=8, top_radius=3, height=5)
    var_2 = calculate_frustum_volume(bottom_radius=8, top_radius=3, height=10)
    var_3 = calculate_frustum_volume(bottom_radius=8, top_radius=3, height=15)
- query: "Two truncated cones have bottom radii of 12 and 16, top radii of 7 and 9, and heights of 21 and 18, respectively. What are their volumes?"
  code: |-
    var_1 = calculate_frustum_volume(bottom_radius=12, top_radius=7, height=21)
    var_2 = calculate_frustum_volume(bottom_radius=16, top_radius=9, height=18)
- query: "I am making planters for my patio. The small one has a bottom radius of 10 cm and a top radius of 14 cm, and it is 25 cm tall. The large one has the same radii but is 40 cm tall. How much soil fits in each?"
  code: |-
    var_1 = calculate_frustum_volume(bottom_radius=10, top_radius=14, height=25, unit="cm")
    var_2 = calculate_frustum_volume(bottom_radius=10, top_radius=14, height=40, unit="cm")
- query: "With a base radius of 30, give me the frustum volume for every combination of top radius 10 or 20 and height 45 or 60."
  code: |-
    var_1 = calculate_frustum_volume(bottom_radius=30, top_radius=10, height=45)
    var_2 = calculate_frustum_volume(bottom_radius=30, top_radius=10, height=60)
    var_3 = calculate_frustum_volume(bottom_radius=30, top_radius=20, height=45)
    var_4 = calculate_frustum_volume(bottom_radius=30, top_radius=20, height=60)
- query: "Get the volume of a frustum with bottom radius 3 ft, top radius 2 ft and height 4 ft, and of another with bottom radius 1.2 m, top radius 0.7 m and height 1.5 m."
  code: |-
    var_1 = calculate_frustum_volume(bottom_radius=3, top_radius=2, height=4, unit="ft")
    var_2 = calculate_frustum_volume(bottom_radius=1.2, top_radius=0.7, height=1.5, unit="m")
- query: "Calculate the surface area of a torus with a major radius of 9 and a minor radius of 2."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Can you find me a dentist who is open on Saturdays?"
  code: "#Unanswerable_Invalid_Query_Error"
