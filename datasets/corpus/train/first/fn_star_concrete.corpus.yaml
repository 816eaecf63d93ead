tools:
- name: star_catalog_lookup
  description: Read one property of a named star from the catalog.
  read_only: true
  parameters:
    star: {type: string, required: true, description: "The proper name of the star."}
    property: {enum: [distance, magnitude, spectral_class, constellation, mass], required: true, description: "The property to read."}
- name: slab_concrete_volume
  description: Calculate the concrete for a rectangular slab.
  read_only: true
  parameters:
    length_m: {type: number, required: true, description: "The length in meters."}
    width_m: {type: number, required: true, description: "The width in meters."}
    thickness_mm: {type: integer, description: "The thickness in millimeters, 100 if not given."}
    waste_percent: {type: integer, description: "An extra allowance for spillage, none if not given."}
requests:
- query: "How many light years to Vega?"
  code: var_1 = star_catalog_lookup(star="Vega", property="distance")
- query: "I'm finally building the garden observatory. The pad will be 3 m square and 15 cm thick, so how much concrete is that? First light will be on Albireo, and I'd like to know how bright it is and which constellation to point at."
  code: |-
    var_1 = slab_concrete_volume(length_m=3.0, width_m=3.0, thickness_mm=150)
    var_2 = star_catalog_lookup(star="Albireo", property="magnitude")
    var_3 = star_catalog_lookup(star="Albireo", property="constellation")
- query: "What time does Sirius rise tonight?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Drive is 11 x 3.2, patio 5 x 4.5. Concrete for each with 10% spare."
  code: |-
    var_1 = slab_concrete_volume(length_m=11.0, width_m=3.2, waste_percent=10)
    var_2 = slab_concrete_volume(length_m=5.0, width_m=4.5, waste_percent=10)
- query: "shed base 2.4 wide and 3.6 long, how many cubes do i order"
  code: var_1 = slab_concrete_volume(length_m=3.6, width_m=2.4)
- query: "How many days before I can park on a 120 mm slab?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Which is heavier, Rigel, Deneb or Antares?"
  code: |-
    var_1 = star_catalog_lookup(star="Rigel", property="mass")
    var_2 = star_catalog_lookup(star="Deneb", property="mass")
    var_3 = star_catalog_lookup(star="Antares", property="mass")
- query: "Is Arcturus a K-type?"
  code: var_1 = star_catalog_lookup(star="Arcturus", property="spectral_class")
- query: "The engineer says 200 mm for the 7 by 6 garage floor, the builder says 125. Volume both ways."
  code: |-
    var_1 = slab_concrete_volume(length_m=7.0, width_m=6.0, thickness_mm=200)
    var_2 = slab_concrete_volume(length_m=7.0, width_m=6.0, thickness_mm=125)
- query: "How many planets orbit Fomalhaut?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A footpath 20 m long, 90 cm wide and 75 mm deep is to be poured, allowing 5% for waste. State the quantity."
  code: var_1 = slab_concrete_volume(length_m=20.0, width_m=0.9, thickness_mm=75, waste_percent=5)
- query: "Distance and brightness for Castor, then the same for Pollux."
  code: |-
    var_1 = star_catalog_lookup(star="Castor", property="distance")
    var_2 = star_catalog_lookup(star="Castor", property="magnitude")
    var_3 = star_catalog_lookup(star="Pollux", property="distance")
    var_4 = star_catalog_lookup(star="Pollux", property="magnitude")
