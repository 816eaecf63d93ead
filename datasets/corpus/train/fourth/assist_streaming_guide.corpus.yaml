tools:
- name: where_to_watch
  description: "Find which services carry a movie or show."
  read_only: true
  parameters:
    title: {type: string, required: true, description: "The title."}
    country: {type: string, description: "Two-letter country code. Default is US."}
    free_only: {type: boolean, description: "Only free services."}
- name: recommend_titles
  description: "Recommend something to watch."
  read_only: true
  parameters:
    kind: {type: string, enum: ["movie", "series"], description: "Type of title."}
    genres: {type: "list[string]", description: "Genres wanted."}
    service: {type: string, description: "Streaming service name."}
    min_score: {type: number, description: "Minimum score out of 10."}
    max_minutes: {type: integer, description: "Longest runtime."}
requests:
- query: "Where can I stream Arrival?"
  code: |-
    var_1 = where_to_watch(title="Arrival")
- query: "Is Fargo on Netflix?"
  code: |-
    var_1 = where_to_watch(title="Fargo")
- query: "I just moved to Germany and I'm short on cash. Can I watch Columbo for free here?"
  code: |-
    var_1 = where_to_watch(title="Columbo", country="DE", free_only=True)
- query: "What should I watch tonight?"
  code: |-
    var_1 = recommend_titles()
- query: "Suggest a thriller movie under 100 minutes."
  code: |-
    var_1 = recommend_titles(kind="movie", genres=["thriller"], max_minutes=100)
- query: "Find me a series on Hulu rated 8.5 or higher."
  code: |-
    var_1 = recommend_titles(kind="series", service="Hulu", min_score=8.5)
- query: "I'm in the mood for something that mixes comedy and mystery."
  code: |-
    var_1 = recommend_titles(genres=["comedy", "mystery"])
- query: "Who carries Heat, Ronin and Collateral?"
  code: |-
    var_1 = where_to_watch(title="Heat")
    var_2 = where_to_watch(title="Ronin")
    var_3 = where_to_watch(title="Collateral")
- query: "Check Bluey's availability in Canada and in Australia."
  code: |-
    var_1 = where_to_watch(title="Bluey", country="CA")
    var_2 = where_to_watch(title="Bluey", country="AU")
- query: "Recommend a western movie for me and an anime series for my son."
  code: |-
    var_1 = recommend_titles(kind="movie", genres=["western"])
    var_2 = recommend_titles(kind="series", genres=["anime"])
- query: "Tell me where Severance is streaming, and suggest things to watch on Peacock."
  code: |-
    var_1 = where_to_watch(title="Severance")
    var_2 = recommend_titles(service="Peacock")
- query: "Reset my Netflix password."
  code: "#Unanswerable_Invalid_Query_Error"
