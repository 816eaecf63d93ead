tools:
- name: agro.seed_required
  description: Kilograms of seed needed to sow a field.
  parameters:
    crop: {type: string, required: true, description: "The crop to be sown."}
    hectares: {type: number, required: true, description: "The area of the field."}
    germination: {type: integer, description: "The germination rate in percent. 90 is assumed."}
- name: darts.checkout
  description: The darts to throw in order to finish a remaining score.
  parameters:
    remaining: {type: integer, required: true, description: "The points left."}
    darts: {type: integer, default: 3, description: "The darts still in hand."}
    favourite_double: {type: integer, description: "The double on which the player likes to finish."}
- name: quantum.photon_energy
  description: The energy of one photon of a given wavelength.
  parameters:
    wavelength_nm: {type: number, required: true, description: "The wavelength in nanometers."}
    unit: {enum: [eV, J], description: "The unit of energy. Electronvolts are the default."}
requests:
- query: "on 96 with two darts left, what do i go for"
  code: var_1 = darts.checkout(remaining=96, darts=2)
- query: "This spring the top field, 14 hectares, goes into barley, and the 6.5 by the river into peas. The barley is saved seed from 2 years ago that only tested at 78%, but the peas are new. How much of each do I need?"
  code: |-
    var_1 = agro.seed_required(crop="barley", hectares=14.0, germination=78)
    var_2 = agro.seed_required(crop="peas", hectares=6.5)
- query: "What yield can I expect from 20 hectares of wheat?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Photon energies of my red (650 nm), green (532) and violet (405) lasers, in joules."
  code: |-
    var_1 = quantum.photon_energy(wavelength_nm=650.0, unit="J")
    var_2 = quantum.photon_energy(wavelength_nm=532.0, unit="J")
    var_3 = quantum.photon_energy(wavelength_nm=405.0, unit="J")
- query: "How energetic is a quantum of 1.55 micron light?"
  code: var_1 = quantum.photon_energy(wavelength_nm=1550.0)
- query: "How high should a dartboard hang?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I like ending on double 16. Routes from 121 and from 89?"
  code: |-
    var_1 = darts.checkout(remaining=121, favourite_double=16)
    var_2 = darts.checkout(remaining=89, favourite_double=16)
- query: "Seed for half a hectare of buckwheat"
  code: var_1 = agro.seed_required(crop="buckwheat", hectares=0.5)
- query: "Two arguments in the pub tonight: how you take out 167, and how many eV a 254 nm UV photon has."
  code: |-
    var_1 = darts.checkout(remaining=167)
    var_2 = quantum.photon_energy(wavelength_nm=254.0, unit="eV")
- query: "What's the de Broglie wavelength of a 100 eV electron?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Last dart, 38 required. Target?"
  code: var_1 = darts.checkout(remaining=38, darts=1)
- query: "I haven't decided between oats and rye for the 22 ha. Quantities for both at 95% germination."
  code: |-
    var_1 = agro.seed_required(crop="oats", hectares=22.0, germination=95)
    var_2 = agro.seed_required(crop="rye", hectares=22.0, germination=95)
