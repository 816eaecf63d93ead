tools:
- name: geometry.cylinder_volume
  description: "Calculate the volume of a cylinder."
  read_only: true
  parameters:
    radius: {type: number, required: true, description: "Radius of the base."}
    height: {type: number, required: true, description: "Height."}
    units: {type: string, description: "Unit symbol, e.g. cm, m, ft."}
- name: geometry.sector_area
  description: "Calculate the area of a circular sector."
  read_only: true
  parameters:
    radius: {type: number, required: true, description: "Radius of the circle."}
    angle: {type: number, required: true, description: "Central angle in degrees."}
- name: geometry.ellipse_area
  description: "Calculate the area of an ellipse."
  read_only: true
  parameters:
    semi_major: {type: number, required: true, description: "Longer semi-axis."}
    semi_minor: {type: number, required: true, description: "Shorter semi-axis."}
requests:
- query: "Find the volume of a cylinder with height 19 and radius 6."
  code: |-
    var_1 = geometry.cylinder_volume(radius=6, height=19)
- query: "How much does a round tank 10 feet across and 7 feet tall hold?"
  code: |-
    var_1 = geometry.cylinder_volume(radius=5, height=7, units="ft")
- query: "A sprinkler reaches 8.5 meters and sweeps 130 degrees. How much lawn does it water?"
  code: |-
    var_1 = geometry.sector_area(radius=8.5, angle=130)
- query: "What is the area of a quarter circle of radius 14?"
  code: |-
    var_1 = geometry.sector_area(radius=14, angle=90)
- query: "Calculate the area of an oval with semi-axes of 3.25 and 7.8."
  code: |-
    var_1 = geometry.ellipse_area(semi_major=7.8, semi_minor=3.25)
- query: "What is the volume of a cylinder with a radius of 4 cm?"
  code: |-
    var_1 = ask_user(question="What is the height?")
    var_2 = geometry.cylinder_volume(radius=4, height=var_1, units="cm")
- query: "For a radius of 9, give me the sector areas at 20, 72 and 215 degrees."
  code: |-
    var_1 = geometry.sector_area(radius=9, angle=20)
    var_2 = geometry.sector_area(radius=9, angle=72)
    var_3 = geometry.sector_area(radius=9, angle=215)
- query: "The park is getting three new features. The fountain is a cylinder 2 m in radius and 0.6 m high. The pond is an ellipse with semi-axes of 11 and 6. The stage is a 120 degree sector of radius 15. Find the fountain's volume and the two areas."
  code: |-
    var_1 = geometry.cylinder_volume(radius=2, height=0.6, units="m")
    var_2 = geometry.ellipse_area(semi_major=11, semi_minor=6)
    var_3 = geometry.sector_area(radius=15, angle=120)
- query: "Compute can volumes for radii of 3 and 4 cm with heights of 10 and 13 cm, in all pairings."
  code: |-
    var_1 = geometry.cylinder_volume(radius=3, height=10, units="cm")
    var_2 = geometry.cylinder_volume(radius=3, height=13, units="cm")
    var_3 = geometry.cylinder_volume(radius=4, height=10, units="cm")
    var_4 = geometry.cylinder_volume(radius=4, height=13, units="cm")
- query: "Two ellipses have semi-major axes of 16 and 21 and semi-minor axes of 12 and 5, respectively. What are their areas?"
  code: |-
    var_1 = geometry.ellipse_area(semi_major=16, semi_minor=12)
    var_2 = geometry.ellipse_area(semi_major=21, semi_minor=5)
- query: "I need the area of a 45 degree sector and the volume of a cylinder 30 high, both with radius 12."
  code: |-
    var_1 = geometry.sector_area(radius=12, angle=45)
    var_2 = geometry.cylinder_volume(radius=12, height=30)
- query: "Find the equation of the line through (2, 3) and (8, 11)."
  code: "#Unanswerable_Invalid_Query_Error"
