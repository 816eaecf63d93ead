tools:
- name: optics.image_distance
  description: Find where a thin lens forms the image of an object.
  parameters:
    focal_length_cm: {type: number, required: true, description: "The focal length in centimetres, negative for a diverging lens."}
    object_distance_cm: {type: number, required: true, description: The distance from the object to the lens in centimetres.}
    draw_rays: {type: boolean, description: Whether to add a ray diagram.}
- name: optics.refraction_angle
  description: Find the direction of a ray after it passes into another medium.
  parameters:
    incidence_deg: {type: number, required: true, description: The angle between the incoming ray and the normal in degrees.}
    n_to: {type: number, required: true, description: The refractive index of the medium that the ray enters.}
    n_from: {type: number, default: 1.0, description: The refractive index of the medium that the ray leaves.}
requests:
- query: "A candle stands 45 cm before a diverging lens of focal length 15 cm. Locate the image."
  code: var_1 = optics.image_distance(focal_length_cm=-15.0, object_distance_cm=45.0)
- query: "A jeweller shines a laser at 40 degrees to the normal onto three polished stones, to tell them apart. Their indices are 1.54, 1.77 and 2.42. At what angle does the beam travel inside each stone?"
  code: |-
    var_1 = optics.refraction_angle(incidence_deg=40.0, n_to=1.54)
    var_2 = optics.refraction_angle(incidence_deg=40.0, n_to=1.77)
    var_3 = optics.refraction_angle(incidence_deg=40.0, n_to=2.42)
- query: What share of the light is reflected when it hits glass of index 1.5 at 30 degrees?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "On the optical bench we have a 10 cm converging lens. I'll put the lamp at 30 cm, then at 20 cm, and then at 6 cm. Where's the image each time? The last case always baffles the class, so sketch the rays for that one."
  code: |-
    var_1 = optics.image_distance(focal_length_cm=10.0, object_distance_cm=30.0)
    var_2 = optics.image_distance(focal_length_cm=10.0, object_distance_cm=20.0)
    var_3 = optics.image_distance(focal_length_cm=10.0, object_distance_cm=6.0, draw_rays=True)
- query: "out of oil (1.47) into water (1.33) at 25°, new angle?"
  code: var_1 = optics.refraction_angle(incidence_deg=25.0, n_to=1.33, n_from=1.47)
- query: Who captained Ghana at the 2010 World Cup?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Please check both of my exam answers. In the first, light meets ice (n = 1.31) at 62 degrees and we had to find how it bends. In the second, a coin lies 18 cm from a lens with f = 12 cm and we had to place its image."
  code: |-
    var_1 = optics.refraction_angle(incidence_deg=62.0, n_to=1.31)
    var_2 = optics.image_distance(focal_length_cm=12.0, object_distance_cm=18.0)
- query: Where does the image fall with a 25 cm lens?
  code: |-
    var_1 = ask_user(question="What is the object distance in centimetres?")
    var_2 = optics.image_distance(focal_length_cm=25.0, object_distance_cm=var_1)
- query: "My home-made camera takes a 50 mm or a 135 mm lens. With the subject 2 metres off, how far behind each must the film be?"
  code: |-
    var_1 = optics.image_distance(focal_length_cm=5.0, object_distance_cm=200.0)
    var_2 = optics.image_distance(focal_length_cm=13.5, object_distance_cm=200.0)
- query: How thick is a lens of focal length 20 cm and index 1.6 at its centre?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Show with a diagram where an 8 cm magnifier images a stamp held 5.5 cm away."
  code: var_1 = optics.image_distance(focal_length_cm=8.0, object_distance_cm=5.5, draw_rays=True)
- query: "Rays in acrylic of index 1.49 strike the boundary at 15 and 35 degrees, passing into media of index 1.36 and 1.62 respectively. Give the refracted angles."
  code: |-
    var_1 = optics.refraction_angle(incidence_deg=15.0, n_to=1.36, n_from=1.49)
    var_2 = optics.refraction_angle(incidence_deg=35.0, n_to=1.62, n_from=1.49)
