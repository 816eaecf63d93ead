tools:
- name: trials.search
  description: "Search for clinical trials."
  read_only: true
  parameters:
    condition: {type: string, required: true, description: "The medical condition, e.g. diabetes."}
    phase: {type: integer, description: "The trial phase."}
    city: {type: string, description: "The city of the study site."}
  returns:
    type: object
    properties:
      trial_ids: {type: "list[string]"}
- name: trials.get_eligibility
  description: "Get the eligibility criteria of a trial."
  read_only: true
  parameters:
    trial_id: {type: string, required: true, description: "The trial ID."}
  returns:
    type: object
    properties:
      criteria: {type: string}
      min_age: {type: integer}
- name: social.publish_post
  description: "Publish a post right away."
  parameters:
    platform: {type: string, required: true, description: "The network, e.g. Facebook."}
    text: {type: string, required: true, description: "The post text."}
  returns:
    type: object
    properties:
      post_id: {type: string}
- name: social.schedule_post
  description: "Schedule a post for a later date."
  parameters:
    platform: {type: string, required: true, description: "The network."}
    text: {type: string, required: true, description: "The post text."}
    date: {type: string, required: true, description: "The date as YYYY-MM-DD."}
  returns:
    type: object
    properties:
      post_id: {type: string}
- name: social.boost_post
  description: "Pay to promote a post."
  parameters:
    post_id: {type: string, required: true, description: "The post ID."}
    budget: {type: number, required: true, description: "The budget in dollars."}
  returns:
    type: object
    properties:
      reach: {type: integer}
- name: social.get_trending
  description: "Get the currently trending hashtags."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      hashtags: {type: "list[string]"}
requests:
- query: "My father has atrial fibrillation. Are there any studies he could join?"
  code: |-
    var_1 = trials.search(condition="atrial fibrillation")
- query: "Post \"Doors open at 9:30, see you there!\" on Instagram."
  code: |-
    var_1 = social.publish_post(platform="Instagram", text="Doors open at 9:30, see you there!")
- query: "Who qualifies for trial CT-0591x773?"
  code: |-
    var_1 = trials.get_eligibility(trial_id="CT-0591x773")
- query: "Schedule the LinkedIn post \"We're hiring nurses\" for February 1, 2027."
  code: |-
    var_1 = social.schedule_post(platform="LinkedIn", text="We're hiring nurses", date="2027-02-01")
- query: "What's trending?"
  code: |-
    var_1 = social.get_trending()
- query: "Spend $62.75 promoting post 17895695668004550."
  code: |-
    var_1 = social.boost_post(post_id="17895695668004550", budget=62.75)
- query: "Search for phase 3 psoriasis trials in Denver."
  code: |-
    var_1 = trials.search(condition="psoriasis", phase=3, city="Denver")
- query: "First, publish \"Volunteers needed for our sleep study\" on Reddit. Then boost that post with $150. Finally, search for insomnia trials."
  code: |-
    var_1 = social.publish_post(platform="Reddit", text="Volunteers needed for our sleep study")
    var_2 = social.boost_post(post_id=var_1.post_id, budget=150)
    var_3 = trials.search(condition="insomnia")
- query: "Find migraine trials in Atlanta. Additionally, get the criteria for trial M2208. After that, show me the trending hashtags. Lastly, put $40 behind post p_66d."
  code: |-
    var_1 = trials.search(condition="migraine", city="Atlanta")
    var_2 = trials.get_eligibility(trial_id="M2208")
    var_3 = social.get_trending()
    var_4 = social.boost_post(post_id="p_66d", budget=40)
- query: "Post \"Enrollment is open\" on Threads now. Schedule \"Last day to enroll\" there for 2027-03-31. Once done, check the eligibility rules of trial 7Ab-12."
  code: |-
    var_1 = social.publish_post(platform="Threads", text="Enrollment is open")
    var_2 = social.schedule_post(platform="Threads", text="Last day to enroll", date="2027-03-31")
    var_3 = trials.get_eligibility(trial_id="7Ab-12")
- query: "Look for phase 2 lupus trials. Look for gout trials of any phase. Then get the eligibility for L-9034. Next, list what's trending. Finally, post \"Research matters\" on Bluesky."
  code: |-
    var_1 = trials.search(condition="lupus", phase=2)
    var_2 = trials.search(condition="gout")
    var_3 = trials.get_eligibility(trial_id="L-9034")
    var_4 = social.get_trending()
    var_5 = social.publish_post(platform="Bluesky", text="Research matters")
- query: "Get the trending hashtags. Then queue \"Breathe easier this spring\" on Pinterest for May 4, 2027. Also search for asthma studies in Omaha."
  code: |-
    var_1 = social.get_trending()
    var_2 = social.schedule_post(platform="Pinterest", text="Breathe easier this spring", date="2027-05-04")
    var_3 = trials.search(condition="asthma", city="Omaha")
