tools:
- name: ephemeris.next_eclipse
  description: Find the next eclipse that can be seen from a place.
  read_only: true
  parameters:
    place: {type: string, required: true, description: "The city or region of the observer."}
    kind: {enum: [solar, lunar], required: true, description: "Whether the Sun or the Moon is eclipsed."}
    total_only: {type: boolean, default: false, description: "Whether partial and annular eclipses are skipped."}
    after: {type: string, format: date, description: "Search from this date instead of from today."}
requests:
- query: "When will the sun next be completely blacked out over Luxor?"
  code: var_1 = ephemeris.next_eclipse(place="Luxor", kind="solar", total_only=True)
- query: "I run a small observatory in Windhoek with 2 telescopes, and I'm printing the programme for the season that opens on 1 March 2027. What are the first solar and the first lunar eclipse that we'll get after that?"
  code: |-
    var_1 = ephemeris.next_eclipse(place="Windhoek", kind="solar", after="2027-03-01")
    var_2 = ephemeris.next_eclipse(place="Windhoek", kind="lunar", after="2027-03-01")
- query: "When is the next meteor shower visible from Perth?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "next eclipse of the moon, Manila"
  code: var_1 = ephemeris.next_eclipse(place="Manila", kind="lunar")
- query: "I'd travel for totality. Next total solar for Iceland, Mallorca and Sydney?"
  code: |-
    var_1 = ephemeris.next_eclipse(place="Iceland", kind="solar", total_only=True)
    var_2 = ephemeris.next_eclipse(place="Mallorca", kind="solar", total_only=True)
    var_3 = ephemeris.next_eclipse(place="Sydney", kind="solar", total_only=True)
- query: "Which filter do I need to photograph a solar eclipse?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For Halifax I want the next solar eclipse of any sort, and also the next total one."
  code: |-
    var_1 = ephemeris.next_eclipse(place="Halifax", kind="solar")
    var_2 = ephemeris.next_eclipse(place="Halifax", kind="solar", total_only=True)
- query: "We move to Cusco on the first of next month. When's the first total lunar eclipse there after we arrive?"
  context: "Today is Tuesday 2025-06-17."
  code: var_1 = ephemeris.next_eclipse(place="Cusco", kind="lunar", total_only=True, after="2025-07-01")
- query: "I'm in Gdansk and my grandson is in Calgary. When does each of us next see the Earth's shadow on the Moon?"
  code: |-
    var_1 = ephemeris.next_eclipse(place="Gdansk", kind="lunar")
    var_2 = ephemeris.next_eclipse(place="Calgary", kind="lunar")
- query: "Will it be cloudy in Burgos for the eclipse?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Any solar eclipse coming for Accra? Even a partial will do."
  context: "Today is Saturday 2024-02-10."
  code: var_1 = ephemeris.next_eclipse(place="Accra", kind="solar")
- query: "First solar eclipse in Kyoto after 2030-01-01, and the same after 2040-01-01."
  code: |-
    var_1 = ephemeris.next_eclipse(place="Kyoto", kind="solar", after="2030-01-01")
    var_2 = ephemeris.next_eclipse(place="Kyoto", kind="solar", after="2040-01-01")
