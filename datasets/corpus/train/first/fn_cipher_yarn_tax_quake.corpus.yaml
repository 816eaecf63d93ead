tools:
- name: caesar_shift
  description: Encrypt or decrypt a message by rotating the alphabet.
  parameters:
    message: {type: string, required: true, description: "The text to process."}
    key: {type: integer, required: true, description: "The number of places by which letters are moved."}
    decrypt: {type: boolean, default: false, description: "Set this to undo an encryption."}
- name: cast_on_count
  description: The number of stitches to cast on for a knitted piece.
  parameters:
    width_cm: {type: integer, required: true, description: "The finished width in centimeters."}
    gauge: {type: integer, required: true, description: "The stitches per 10 cm in the swatch."}
    multiple_of: {type: integer, description: "The pattern repeat to which the count is rounded."}
- name: quake_energy
  description: The energy released by an earthquake of a given magnitude.
  parameters:
    magnitude: {type: number, required: true, description: "The moment magnitude."}
    as_tnt: {type: boolean, description: "Whether to answer in tonnes of TNT instead of joules."}
- name: greek_god_counterpart
  description: The Roman equivalent of a Greek deity.
  parameters:
    deity: {type: string, required: true, description: "The Greek name."}
requests:
- query: "What did the Romans call Hestia?"
  code: var_1 = greek_god_counterpart(deity="Hestia")
- query: "My swatch came out at 22 stitches to 10 cm. The jumper's back is 54 cm wide and each cuff 20 cm, and the rib needs a multiple of 4 everywhere. How many do I start with for the back and for a cuff?"
  code: |-
    var_1 = cast_on_count(width_cm=54, gauge=22, multiple_of=4)
    var_2 = cast_on_count(width_cm=20, gauge=22, multiple_of=4)
- query: "Were there any quakes above 5.0 near Crete this week?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The note says 'phhw dw qrrq' and it was shifted by 3. What does it really say?"
  code: var_1 = caesar_shift(message="phhw dw qrrq", key=3, decrypt=True)
- query: "TNT equivalent of a 6.1 vs a 7.8"
  code: |-
    var_1 = quake_energy(magnitude=6.1, as_tnt=True)
    var_2 = quake_energy(magnitude=7.8, as_tnt=True)
- query: "How many balls of wool for a 150 cm scarf?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm building an escape room about Poseidon the earth-shaker. I need his Latin name, the joules in a magnitude 8.3 tremor, and the clue 'look under the trident' scrambled with a shift of 7."
  code: |-
    var_1 = greek_god_counterpart(deity="Poseidon")
    var_2 = quake_energy(magnitude=8.3)
    var_3 = caesar_shift(message="look under the trident", key=7)
- query: "baby blanket 75cm across, gauge 18. stitches?"
  code: var_1 = cast_on_count(width_cm=75, gauge=18)
- query: "Decode 'Mjqqt' with key 4, and if that's not it I'll want key 5, so just do both."
  code: |-
    var_1 = caesar_shift(message="Mjqqt", key=4, decrypt=True)
    var_2 = caesar_shift(message="Mjqqt", key=5, decrypt=True)
- query: "Who were Athena's parents?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We felt a little 3.4 last night. How much energy was that?"
  code: var_1 = quake_energy(magnitude=3.4)
- query: "Roman versions of Ares, Demeter and Hermes"
  code: |-
    var_1 = greek_god_counterpart(deity="Ares")
    var_2 = greek_god_counterpart(deity="Demeter")
    var_3 = greek_god_counterpart(deity="Hermes")
