tools:
- name: trail.estimate_duration
  description: Estimate how long a walk in the hills will take.
  parameters:
    route: {type: object, description: "The route, with km for its length and ascent_m for its total climb in meters.", properties: {km: {type: number}, ascent_m: {type: integer}}, required: [km, ascent_m]}
    fitness: {enum: [slow, average, fast], description: "The pace of the party. Average is the default."}
    pack_kg: {type: integer, description: "The weight carried, if it should be allowed for."}
    breaks_min: {type: integer, default: 0, description: "The minutes of rest to add."}
requests:
- query: "14 km with 900 m of up, how many hours?"
  code: |-
    var_1 = trail.estimate_duration(route={"km": 14.0, "ascent_m": 900})
- query: "We're doing a three day hut tour in August with 11 kg each on our backs. Day one climbs 1200 m in 9 km. The second is 17.5 km with 650 m, and the last rolls out over 12 km with just 100 m of climbing. Walking time per day?"
  code: |-
    var_1 = trail.estimate_duration(route={"km": 9.0, "ascent_m": 1200}, pack_kg=11)
    var_2 = trail.estimate_duration(route={"km": 17.5, "ascent_m": 650}, pack_kg=11)
    var_3 = trail.estimate_duration(route={"km": 12.0, "ascent_m": 100}, pack_kg=11)
- query: "Suggest a 10 km loop near Keswick."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We dawdle, and we'll stop an hour for lunch. The route is 8 km and gains 350 m. How long should we allow?"
  code: |-
    var_1 = trail.estimate_duration(route={"km": 8.0, "ascent_m": 350}, fitness="slow", breaks_min=60)
- query: "The club splits into a fast and a slow group on the same 21 km, 1100 m round. Time for each?"
  code: |-
    var_1 = trail.estimate_duration(route={"km": 21.0, "ascent_m": 1100}, fitness="fast")
    var_2 = trail.estimate_duration(route={"km": 21.0, "ascent_m": 1100}, fitness="slow")
- query: "How much water should I carry for 18 km with 700 m ascent?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "dead flat towpath, 26 km, brisk walker"
  code: |-
    var_1 = trail.estimate_duration(route={"km": 26.0, "ascent_m": 0}, fitness="fast")
- query: "Over the pass is 6.5 km and 780 m up. Round by the valley is 13 km and 150 m. Which is quicker?"
  code: |-
    var_1 = trail.estimate_duration(route={"km": 6.5, "ascent_m": 780})
    var_2 = trail.estimate_duration(route={"km": 13.0, "ascent_m": 150})
- query: "Time for 15 km and 500 m of climb carrying 6 kg, and the same carrying 20."
  code: |-
    var_1 = trail.estimate_duration(route={"km": 15.0, "ascent_m": 500}, pack_kg=6)
    var_2 = trail.estimate_duration(route={"km": 15.0, "ascent_m": 500}, pack_kg=20)
- query: "Is there avalanche risk above 2000 m this weekend?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The path starts at 400 m and rises steadily to the top at 1400 m over 5 km. With 15 minutes' rest, how long to the summit?"
  code: |-
    var_1 = trail.estimate_duration(route={"km": 5.0, "ascent_m": 1000}, breaks_min=15)
- query: "Saturday 11 km / 420 m with 45 min of stops, Sunday 7 km / 600 m with 20. Durations pls"
  code: |-
    var_1 = trail.estimate_duration(route={"km": 11.0, "ascent_m": 420}, breaks_min=45)
    var_2 = trail.estimate_duration(route={"km": 7.0, "ascent_m": 600}, breaks_min=20)
