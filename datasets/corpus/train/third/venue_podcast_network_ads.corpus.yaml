tools:
- name: show_lookup
  read_only: true
  parameters:
    title: {type: string, required: true}
  returns: {properties: {show_id: string, host_id: string, explicit: boolean}}
- name: episode_index
  description: "A show's episodes, newest first."
  read_only: true
  parameters:
    show_id: {type: string, required: true, description: Like shw_4}
    state: {enum: [draft, live, hidden]}
  returns: {properties: {items: {type: array, items: {properties: {id: string, downloads: integer}}}}}
- name: episode_upload
  description: Create a draft.
  parameters:
    show_id: {type: string, required: true}
    audio: {type: string, required: true, description: URL or path}
    title: {type: string, required: true}
    season: {type: integer}
    members_only: {type: boolean}
  returns: {type: string, description: Episode ID}
- name: episode_publish
  parameters:
    id: {type: string, required: true}
    date: {type: string, format: date, description: At once if omitted}
- name: episode_hide
  description: Pull from the feed but keep the file.
  parameters:
    id: {type: string, required: true}
- name: episode_purge
  description: Delete the file for ever.
  parameters:
    id: {type: string, required: true}
- name: sponsor_lookup
  read_only: true
  parameters:
    brand: {type: string, required: true}
  returns: {properties: {spot_id: string, read_script: string}}
- name: spot_insert
  description: Stitch an advert into an episode.
  parameters:
    episode: {type: string, required: true}
    spot_id: {type: string, required: true}
    position: {enum: [pre, mid, post]}
- name: host_message
  parameters:
    host_id: {type: string, required: true}
    body: {type: string, required: true}
requests:
- query: "Put the Nimbus Mattress ad halfway through the most recent live episode of Cold Cases Cymru"
  code: |-
    var_1 = sponsor_lookup(brand="Nimbus Mattress")
    var_2 = show_lookup(title="Cold Cases Cymru")
    var_3 = episode_index(show_id=var_2.show_id, state="live")
    var_4 = spot_insert(episode=var_3.items[0].id, spot_id=var_1.spot_id, position="mid")
- query: "legal want e_771 off the air while they check it"
  code: var_1 = episode_hide(id="e_771")
- query: "The edit's finally done, all 74 minutes of it, and it's sitting at s3://pods-example/fern/ep09_mix-b.wav for shw_12. Call it \"Moss Never Sleeps\", third season, free for everyone, and have it go out on Monday."
  context: "Today is Friday 2025-03-21."
  code: |-
    var_1 = episode_upload(show_id="shw_12", audio="s3://pods-example/fern/ep09_mix-b.wav", title="Moss Never Sleeps", season=3, members_only=False)
    var_2 = episode_publish(id=var_1, date="2025-03-24")
- query: "cut the coughing out of e_771"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Send the presenter of Two Left Feet the words that Kola Socks want read out"
  code: |-
    var_1 = show_lookup(title="Two Left Feet")
    var_2 = sponsor_lookup(brand="Kola Socks")
    var_3 = host_message(host_id=var_1.host_id, body=var_2.read_script)
- query: "sp_9 at the very start of any shw_3 episode with over ten thousand listens"
  code: |-
    var_1 = episode_index(show_id="shw_3")
    for loop_var in var_1.items:
        if loop_var.downloads > 10000:
            temp_1 = spot_insert(episode=loop_var.id, spot_id="sp_9", position="pre")
- messages:
  - {role: user, content: "upload /tmp/a.mp3 to shw_1 as Pilot and put sp_2 in it"}
  - role: assistant
    content: |-
      var_1 = episode_upload(show_id="shw_1", audio="/tmp/a.mp3", title="Pilot")
      var_2 = spot_insert(episode=var_1.id, spot_id="sp_2")
  query: |-
    Result of episode_upload: "e_1500"
    Error: var_1 has no field id
  code: var_1 = spot_insert(episode="e_1500", spot_id="sp_2")
- query: "e_20 is a duplicate, nuke it. e_21 we might want back one day but not in the feed."
  code: |-
    var_1 = episode_purge(id="e_20")
    var_2 = episode_hide(id="e_21")
- query: "Add \"Listener Mailbag\" to Kitchen Table Economics"
  code: |-
    var_1 = show_lookup(title="Kitchen Table Economics")
    var_2 = ask_user(question="What is the audio URL or path?")
    var_3 = episode_upload(show_id=var_1.show_id, audio=var_2, title="Listener Mailbag")
- query: "e_905 good to go"
  code: var_1 = episode_publish(id="e_905")
- query: "Box-set drop: release all The Lighthouse Tapes' unreleased ones on 31 October 2026"
  code: |-
    var_1 = show_lookup(title="The Lighthouse Tapes")
    var_2 = episode_index(show_id=var_1.show_id, state="draft")
    for loop_var in var_2.items:
        temp_1 = episode_publish(id=loop_var.id, date="2026-10-31")
- query: "recover e_20, wrong one got deleted"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Does Bedtime Science have swearing in it?"
  code: var_1 = show_lookup(title="Bedtime Science")
- query: "sp_41 is a toy advert. It can go in the latest Dad Rock Diaries only if that show's clean."
  code: |-
    var_1 = show_lookup(title="Dad Rock Diaries")
    if not var_1.explicit:
        temp_1 = episode_index(show_id=var_1.show_id)
        temp_2 = spot_insert(episode=temp_1.items[0].id, spot_id="sp_41")
- messages:
  - {role: user, content: "shw_8 episodes"}
  - {role: assistant, content: 'var_1 = episode_index(show_id="shw_8")'}
  context: 'Result of episode_index: {"items": [{"id": "e_330", "downloads": 410}, {"id": "e_301", "downloads": 52000}]}'
  query: "Brava Coffee at the end of the hit"
  code: |-
    var_1 = sponsor_lookup(brand="Brava Coffee")
    var_2 = spot_insert(episode="e_301", spot_id=var_1.spot_id, position="post")
- query: "how are the episodes of Radio Ñandú doing"
  code: |-
    var_1 = show_lookup(title="Radio Ñandú")
    var_2 = episode_index(show_id=var_1.show_id)
- query: "get a note to h_52 for me"
  code: |-
    var_1 = ask_user(question="What is the message?")
    var_2 = host_message(host_id="h_52", body=var_1)
- query: "top and tail e_64 with sp_7"
  code: |-
    var_1 = spot_insert(episode="e_64", spot_id="sp_7", position="pre")
    var_2 = spot_insert(episode="e_64", spot_id="sp_7", position="post")
- query: "Find us a sponsor for Bedtime Science"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Keep only the 10 newest of shw_30's live ones in the feed; tuck the rest away without deleting."
  code: |-
    var_1 = episode_index(show_id="shw_30", state="live")
    for loop_var in var_1.items[10:]:
        temp_1 = episode_hide(id=loop_var.id)
- query: "bonus for paying subscribers on shw_6, https://cdn.example.net/u/Q&A_2.mp3 titled Ask Us Anything"
  code: var_1 = episode_upload(show_id="shw_6", audio="https://cdn.example.net/u/Q&A_2.mp3", title="Ask Us Anything", members_only=True)
- messages:
  - {role: user, content: "publish e_12 on 2025-07-01"}
  - {role: assistant, content: 'var_1 = episode_publish(id="e_12", date="2025-07-01")'}
  query: "e_13 a week after"
  code: var_1 = episode_publish(id="e_13", date="2025-07-08")
- query: "Congratulations on the award! <- send that to whoever fronts Maps and Legends"
  code: |-
    var_1 = show_lookup(title="Maps and Legends")
    var_2 = host_message(host_id=var_1.host_id, body="Congratulations on the award!")
- query: "Tidal Bank have bought into e_480 and e_481"
  code: |-
    var_1 = sponsor_lookup(brand="Tidal Bank")
    var_2 = spot_insert(episode="e_480", spot_id=var_1.spot_id)
    var_3 = spot_insert(episode="e_481", spot_id=var_1.spot_id)
