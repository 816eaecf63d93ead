tools:
- name: draft_press_release
  description: "Draft a press release."
  parameters:
    headline: {type: string, required: true, description: "The headline."}
    city: {type: string, description: "The dateline city, e.g. New York."}
  returns:
    type: object
    properties:
      draft_id: {type: string}
- name: send_to_journalists
  description: "Send a draft to journalists who cover a beat."
  parameters:
    draft_id: {type: string, required: true, description: "The draft ID."}
    beat: {type: string, required: true, description: "The beat, e.g. technology."}
  returns:
    type: object
    properties:
      sent: {type: integer}
- name: get_media_mentions
  description: "Get recent news mentions of a brand."
  parameters:
    brand: {type: string, required: true, description: "The brand name."}
    days: {type: integer, description: "How many days to look back."}
  returns:
    type: object
    properties:
      count: {type: integer}
      sentiment: {type: string}
- name: suggest_stretches
  description: "Suggest stretches for a body part."
  parameters:
    body_part: {type: string, required: true, description: "The body part, e.g. neck."}
  returns:
    type: object
    properties:
      stretches: {type: "list[string]"}
- name: suggest_strength_exercises
  description: "Suggest strengthening exercises for a body part."
  parameters:
    body_part: {type: string, required: true, description: "The body part, e.g. knee."}
    equipment: {type: string, description: "The equipment on hand, e.g. dumbbells."}
  returns:
    type: object
    properties:
      exercises: {type: "list[string]"}
- name: get_step_count
  description: "Get my step count for today."
  parameters: {}
  returns:
    type: object
    properties:
      steps: {type: integer}
requests:
- query: "Draft a press release headlined \"Kinetiq Raises $12.5M Series A\"."
  code: |-
    var_1 = draft_press_release(headline="Kinetiq Raises $12.5M Series A")
- query: "My hamstrings are tight. How can I loosen them up?"
  code: |-
    var_1 = suggest_stretches(body_part="hamstrings")
- query: "Has the press said anything about Nu-Form 360 lately?"
  code: |-
    var_1 = get_media_mentions(brand="Nu-Form 360")
- query: "How can I strengthen my rotator cuff with a resistance band?"
  code: |-
    var_1 = suggest_strength_exercises(body_part="rotator cuff", equipment="resistance band")
- query: "Send draft pr_61Ye8 to the retail reporters."
  code: |-
    var_1 = send_to_journalists(draft_id="pr_61Ye8", beat="retail")
- query: "How many steps have I taken today?"
  code: |-
    var_1 = get_step_count()
- query: "Calculate the area of a circle with a radius of 7 inches."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, draft a release with the headline \"New Rehab Center Opens\" and a Boise dateline. Then send it to health journalists. Finally, get my step count."
  code: |-
    var_1 = draft_press_release(headline="New Rehab Center Opens", city="Boise")
    var_2 = send_to_journalists(draft_id=var_1.draft_id, beat="health")
    var_3 = get_step_count()
- query: "Suggest stretches for the lower back. Additionally, suggest strength work for the same area. After that, check my steps. Lastly, get the last 14 days of mentions of SpineWell."
  code: |-
    var_1 = suggest_stretches(body_part="lower back")
    var_2 = suggest_strength_exercises(body_part="lower back")
    var_3 = get_step_count()
    var_4 = get_media_mentions(brand="SpineWell", days=14)
- query: "Check the news coverage of Stridewise. Once done, send draft 4402 to the sports beat. Then start a new release titled \"Marathon Partnership Announced\"."
  code: |-
    var_1 = get_media_mentions(brand="Stridewise")
    var_2 = send_to_journalists(draft_id="4402", beat="sports")
    var_3 = draft_press_release(headline="Marathon Partnership Announced")
- query: "Pitch draft d-19 to business reporters. Pitch it to science reporters too. Next, count mentions of Orthona over 30 days. Then give me wrist stretches. Finally, recommend kettlebell exercises for the glutes."
  code: |-
    var_1 = send_to_journalists(draft_id="d-19", beat="business")
    var_2 = send_to_journalists(draft_id="d-19", beat="science")
    var_3 = get_media_mentions(brand="Orthona", days=30)
    var_4 = suggest_stretches(body_part="wrist")
    var_5 = suggest_strength_exercises(body_part="glutes", equipment="kettlebell")
- query: "Tell me today's step total. Then show me some calf stretches. I would also like exercises to build up my ankles."
  code: |-
    var_1 = get_step_count()
    var_2 = suggest_stretches(body_part="calf")
    var_3 = suggest_strength_exercises(body_part="ankles")
