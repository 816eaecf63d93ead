tools:
- name: optics.image_distance
  description: "Locate the image formed by a thin lens."
  parameters:
    focal_length: {type: number, required: true, description: "Focal length in cm."}
    object_distance: {type: number, required: true, description: "Distance to the object in cm."}
    diverging: {type: boolean, default: false, description: "Whether the lens is diverging."}
- name: optics.refraction_angle
  description: "Apply Snell's law."
  parameters:
    incident_angle: {type: number, required: true, description: "Angle of incidence in degrees."}
    n2: {type: number, required: true, description: "Refractive index of the medium entered."}
    n1: {type: number, default: 1.0, description: "Refractive index of the medium left."}
- name: optics.photon_energy
  description: "Calculate the energy of a photon."
  parameters:
    wavelength_nm: {type: number, required: true, description: "Wavelength in nanometers."}
    unit: {type: string, enum: ["eV", "J"], default: "eV", description: "Unit of the result."}
requests:
- query: "A candle stands 36 cm from a lens with a focal length of 12 cm. Where does the image form?"
  code: |-
    var_1 = optics.image_distance(focal_length=12, object_distance=36)
- query: "Locate the image for a diverging lens of focal length 8 cm with the object 22 cm away."
  code: |-
    var_1 = optics.image_distance(focal_length=8, object_distance=22, diverging=True)
- query: "Light hits glass of index 1.52 at 41 degrees. At what angle does it continue?"
  code: |-
    var_1 = optics.refraction_angle(incident_angle=41, n2=1.52)
- query: "A ray passes from water (n = 1.333) into oil (n = 1.47) at 28 degrees. Find the angle of refraction."
  code: |-
    var_1 = optics.refraction_angle(incident_angle=28, n2=1.47, n1=1.333)
- query: "How much energy does a 632.8 nm photon have?"
  code: |-
    var_1 = optics.photon_energy(wavelength_nm=632.8)
- query: "Give me the energy in joules of one photon at 1.55 micrometers."
  code: |-
    var_1 = optics.photon_energy(wavelength_nm=1550, unit="J")
- query: "Calculate photon energies in electron volts at 254, 405, 532 and 780 nm."
  code: |-
    var_1 = optics.photon_energy(wavelength_nm=254, unit="eV")
    var_2 = optics.photon_energy(wavelength_nm=405, unit="eV")
    var_3 = optics.photon_energy(wavelength_nm=532, unit="eV")
    var_4 = optics.photon_energy(wavelength_nm=780, unit="eV")
- query: "With a 15 cm lens, where are the images of objects at 10, 25 and 60 cm?"
  code: |-
    var_1 = optics.image_distance(focal_length=15, object_distance=10)
    var_2 = optics.image_distance(focal_length=15, object_distance=25)
    var_3 = optics.image_distance(focal_length=15, object_distance=60)
- query: "In today's lab we used a 450 nm laser. We aimed it at an acrylic block of index 1.49 at an angle of 33 degrees. Later we put a slide 18 cm in front of a lens of focal length 7.5 cm. I need the photon energy, the refraction angle and the image distance."
  code: |-
    var_1 = optics.photon_energy(wavelength_nm=450)
    var_2 = optics.refraction_angle(incident_angle=33, n2=1.49)
    var_3 = optics.image_distance(focal_length=7.5, object_distance=18)
- query: "Find the refraction angles for rays at 20 and 50 degrees entering media with indices 1.31 and 2.42."
  code: |-
    var_1 = optics.refraction_angle(incident_angle=20, n2=1.31)
    var_2 = optics.refraction_angle(incident_angle=20, n2=2.42)
    var_3 = optics.refraction_angle(incident_angle=50, n2=1.31)
    var_4 = optics.refraction_angle(incident_angle=50, n2=2.42)
- query: "What is the energy of 589 nm light in eV and in joules?"
  code: |-
    var_1 = optics.photon_energy(wavelength_nm=589, unit="eV")
    var_2 = optics.photon_energy(wavelength_nm=589, unit="J")
- query: "Schedule an eye exam for next Tuesday."
  code: "#Unanswerable_Invalid_Query_Error"
