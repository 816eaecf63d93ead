tools:
- name: shows.find
  description: "Finds a show by title."
  read_only: true
  parameters:
    title: {type: string, required: true, description: "Show title."}
  returns: {properties: {show_id: string, followers: integer}}
- name: episodes.list
  description: "Lists episodes, newest first."
  read_only: true
  parameters:
    show_id: {type: string, description: "Show ID."}
    season: {type: integer, description: "Season number."}
    status: {enum: ["draft", "published"], description: "Publication status."}
    has_transcript: {type: boolean, description: "Whether a transcript exists."}
  returns: {type: array, items: {properties: {episode_id: string, title: string}}}
- name: episodes.stats
  description: "Gets listening figures."
  read_only: true
  parameters:
    episode_id: {type: string, required: true, description: "Episode ID."}
  returns: {properties: {downloads: integer, completion_pct: number}}
- name: episodes.upload
  description: "Creates a draft episode from an audio file."
  parameters:
    show_id: {type: string, required: true, description: "Show ID."}
    path: {type: string, required: true, description: "Audio file path."}
    title: {type: string, required: true, description: "Episode title."}
  returns: {properties: {episode_id: string}}
- name: episodes.publish
  description: "Publishes an episode."
  parameters:
    episode_id: {type: string, required: true, description: "Episode ID."}
    date: {type: string, format: date, description: "Release day, now if omitted."}
  returns: {properties: {url: string}}
- name: episodes.transcribe
  description: "Generates a transcript."
  parameters:
    episode_id: {type: string, required: true, description: "Episode ID."}
    language: {type: string, description: "Two-letter language code."}
  returns: {properties: {transcript_id: string}}
requests:
- query: "How many downloads does episode ep_4Rk90 have?"
  code: |-
    var_1 = episodes.stats(episode_id="ep_4Rk90")
- query: "Upload /audio/s3/ep07_final-v2.mp3 to show sh_118 as \"The Long Winter\"."
  code: |-
    var_1 = episodes.upload(show_id="sh_118", path="/audio/s3/ep07_final-v2.mp3", title="The Long Winter")
- query: "transcribe ep_77Ba1, Spanish"
  code: |-
    var_1 = episodes.transcribe(episode_id="ep_77Ba1", language="es")
- query: "How is the newest published episode of Kitchen Table History doing?"
  code: |-
    var_1 = shows.find(title="Kitchen Table History")
    var_2 = episodes.list(show_id=var_1.show_id, status="published")
    var_3 = episodes.stats(episode_id=var_2[0].episode_id)
- query: "Add mixes/tides.wav to Small Science with the title \"Why Tides Turn\" and release it tomorrow."
  context: "Today is Monday 2026-10-19."
  code: |-
    var_1 = shows.find(title="Small Science")
    var_2 = episodes.upload(show_id=var_1.show_id, path="mixes/tides.wav", title="Why Tides Turn")
    var_3 = episodes.publish(episode_id=var_2.episode_id, date="2026-10-20")
- query: "Kwame was up until 2 cutting 40 minutes of us rambling, bless him, and it finally sounds good. Take the latest draft in sh_502, transcribe it, and publish it."
  code: |-
    var_1 = episodes.list(show_id="sh_502", status="draft")
    var_2 = episodes.transcribe(episode_id=var_1[0].episode_id)
    var_3 = episodes.publish(episode_id=var_1[0].episode_id)
- query: "List season 4 of Night Bus Stories."
  code: |-
    var_1 = shows.find(title="Night Bus Stories")
    var_2 = episodes.list(show_id=var_1.show_id, season=4)
- query: "For the second season of sh_340, transcribe every episode that lacks a transcript."
  code: |-
    var_1 = episodes.list(show_id="sh_340", season=2, has_transcript=False)
    for loop_var in var_1:
        temp_1 = episodes.transcribe(episode_id=loop_var.episode_id)
- query: "Pull stats on the last six released episodes of sh_077."
  code: |-
    var_1 = episodes.list(show_id="sh_077", status="published")
    for loop_var in var_1[:6]:
        temp_1 = episodes.stats(episode_id=loop_var.episode_id)
- query: "If ep_20Lm5 has passed 5,000 downloads, publish ep_20Lm6."
  code: |-
    var_1 = episodes.stats(episode_id="ep_20Lm5")
    if var_1.downloads > 5000:
        temp_1 = episodes.publish(episode_id="ep_20Lm6")
- query: "Publish ep_9Xc33 and tell me how many followers Garage Talk has."
  code: |-
    var_1 = episodes.publish(episode_id="ep_9Xc33")
    var_2 = shows.find(title="Garage Talk")
- query: "Find me a sponsor for next season."
  code: "#Unanswerable_Invalid_Query_Error"
