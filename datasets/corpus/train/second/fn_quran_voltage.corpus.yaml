tools:
- name: quran.getAyah
  description: Returns a verse of the Quran.
  read_only: true
  parameters:
    surah: {type: integer, required: true, minimum: 1, maximum: 114, description: "The number of the chapter."}
    ayah: {type: integer, required: true, description: "The number of the verse."}
    lang: {type: string, description: "A two-letter language code for a translation. The Arabic text is returned by default."}
- name: wiring.voltageDrop
  description: Returns the voltage lost along a cable.
  read_only: true
  parameters:
    amps: {type: number, required: true, description: "The current in amperes."}
    lengthM: {type: integer, required: true, description: "The one-way length of the run in meters."}
    areaMm2: {type: number, required: true, description: "The conductor's cross-section in square millimeters."}
    conductor: {enum: [copper, aluminium], default: copper, description: "The metal of the conductor."}
requests:
- query: "Show 2:255 in English."
  code: var_1 = quran.getAyah(surah=2, ayah=255, lang="en")
- query: "The workshop is 45 m from the house and the welder pulls 28 A. I have a drum of 4 mm² left from another job, but the wholesaler says to use 6 or even 10. How many volts do I lose with each?"
  code: |-
    var_1 = wiring.voltageDrop(amps=28.0, lengthM=45, areaMm2=4.0)
    var_2 = wiring.voltageDrop(amps=28.0, lengthM=45, areaMm2=6.0)
    var_3 = wiring.voltageDrop(amps=28.0, lengthM=45, areaMm2=10.0)
- query: "Was surah 18 revealed in Mecca or Medina?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Verses 5 and 6 of chapter 94, in Turkish"
  code: |-
    var_1 = quran.getAyah(surah=94, ayah=5, lang="tr")
    var_2 = quran.getAyah(surah=94, ayah=6, lang="tr")
- query: "35 sq mm aluminium feeder, 120 m, 80 amps, drop?"
  code: var_1 = wiring.voltageDrop(amps=80.0, lengthM=120, areaMm2=35.0, conductor="aluminium")
- query: "What size breaker for a 7 kW shower?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We're mounting a lit panel in the prayer hall with verse 35 of surah 24, so I need its text. The LEDs draw 3.5 A through 18 m of 1.5 mm² cable. Check the loss on that too."
  code: |-
    var_1 = quran.getAyah(surah=24, ayah=35)
    var_2 = wiring.voltageDrop(amps=3.5, lengthM=18, areaMm2=1.5)
- query: "the very first ayah of surah 67"
  code: var_1 = quran.getAyah(surah=67, ayah=1)
- query: "Our study circle needs 49:13 in French, Urdu and Indonesian."
  code: |-
    var_1 = quran.getAyah(surah=49, ayah=13, lang="fr")
    var_2 = quran.getAyah(surah=49, ayah=13, lang="ur")
    var_3 = quran.getAyah(surah=49, ayah=13, lang="id")
- query: "Play a recitation of surah 36."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My camper fridge takes 500 mA over 7 metres of 0.75 wire. How much voltage goes missing?"
  code: var_1 = wiring.voltageDrop(amps=0.5, lengthM=7, areaMm2=0.75)
- query: "Copper against aluminium for 63 A, 16 mm², 60 m"
  code: |-
    var_1 = wiring.voltageDrop(amps=63.0, lengthM=60, areaMm2=16.0, conductor="copper")
    var_2 = wiring.voltageDrop(amps=63.0, lengthM=60, areaMm2=16.0, conductor="aluminium")
