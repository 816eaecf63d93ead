tools:
- name: show_lookup
  description: Podcast by name.
  read_only: true
  parameters:
    q: {type: string, required: true}
  returns: {properties: {feed_id: integer, subscribed: boolean}}
- name: show_follow
  parameters:
    feed_id: {type: integer, required: true}
    notify: {type: boolean, description: Alert on new episodes}
    skip_intro: {type: integer, description: Seconds cut from the start of each episode}
- name: show_unfollow
  parameters:
    feed_id: {type: integer, required: true}
- name: episode_list
  description: Episodes of a show, newest first.
  read_only: true
  parameters:
    feed_id: {type: integer, required: true}
    status: {enum: [unplayed, in_progress, finished]}
    since: {type: string, format: date}
  returns: {properties: {count: integer, episodes: {type: array, items: {properties: {guid: string, minutes: integer}}}}}
- name: episode_play
  parameters:
    guid: {type: string, required: true}
    speed: {type: number, default: 1.0}
    start_at: {type: string, description: "Offset as HH:MM:SS"}
- name: episode_download
  description: Keep one episode for offline listening.
  parameters:
    guid: {type: string, required: true}
    allow_cellular: {type: boolean, default: false}
- name: episode_mark_heard
  parameters:
    guid: {type: string, required: true}
- name: sleep_timer
  description: Stop playback after a while.
  parameters:
    minutes: {type: integer, required: true}
requests:
- query: "newest Crumbs of History, double speed"
  code: |-
    var_1 = show_lookup(q="Crumbs of History")
    var_2 = episode_list(feed_id=var_1.feed_id)
    var_3 = episode_play(guid=var_2.episodes[0].guid, speed=2.0)
- query: "i'll be asleep in three quarters of an hour, cut it then"
  code: var_1 = sleep_timer(minutes=45)
- query: "I have an 11 hour flight tonight and the airline wants a fortune for wifi, so I need something to keep me sane. Get every episode of feed 5531 that I haven't started onto my phone."
  code: |-
    var_1 = episode_list(feed_id=5531, status="unplayed")
    for loop_var in var_1.episodes:
        temp_1 = episode_download(guid=loop_var.guid)
- query: "drop 118 and 2940, never listen to either show"
  code: |-
    var_1 = show_unfollow(feed_id=118)
    var_2 = show_unfollow(feed_id=2940)
- query: "send me a transcript of ep-a71"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "ep-c09 from an hour and 12 mins in"
  code: |-
    var_1 = episode_play(guid="ep-c09", start_at="01:12:00")
- query: "subscribe to Night Shift Nurses and ping me when there's a new one"
  code: |-
    var_1 = show_lookup(q="Night Shift Nurses")
    var_2 = show_follow(feed_id=var_1.feed_id, notify=True)
- query: "what's feed 77 put out since monday"
  context: "Today is Friday 2024-05-03."
  code: var_1 = episode_list(feed_id=77, since="2024-04-29")
- messages:
  - {role: user, content: "download ep-5f2 and ep-5f3"}
  - {role: assistant, content: "var_1 = episode_download(guid=\"ep-5f2\")\nvar_2 = episode_download(guid=\"ep-5f3\")"}
  query: |-
    Result of episode_download: null
    Error in episode_download: the connection timed out, try again
  code: var_1 = episode_download(guid="ep-5f3")
- query: "follow The Quiet Allotment unless i already do"
  code: |-
    var_1 = show_lookup(q="The Quiet Allotment")
    if not var_1.subscribed:
        temp_1 = show_follow(feed_id=var_1.feed_id)
- query: "The interviews on feed 902 are great and I'd like to follow it, but the two hosts spend the first 4 minutes of every single episode on mattress adverts and their weekends. Can you cut that part automatically?"
  code: var_1 = show_follow(feed_id=902, skip_intro=240)
- query: "put a sleep timer on"
  code: |-
    var_1 = ask_user(question="What is the number of minutes?")
    var_2 = sleep_timer(minutes=var_1)
- query: "play ep-77d at one and a quarter and stop after half an hour"
  code: |-
    var_1 = episode_play(guid="ep-77d", speed=1.25)
    var_2 = sleep_timer(minutes=30)
- query: "which Kitchen Table Economics eps am i halfway through"
  code: |-
    var_1 = show_lookup(q="Kitchen Table Economics")
    var_2 = episode_list(feed_id=var_1.feed_id, status="in_progress")
- query: "leave five stars for feed 310"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "grab ep-b44, no wifi here just use my data"
  code: var_1 = episode_download(guid="ep-b44", allow_cellular=True)
- query: "Feed 64 keeps putting out tiny trailers for other shows and they clog up my unplayed count, which says 38 at the moment. Of the ones I haven't played, tick off anything shorter than 5 minutes as heard."
  code: |-
    var_1 = episode_list(feed_id=64, status="unplayed")
    for loop_var in var_1.episodes:
        if loop_var.minutes < 5:
            temp_1 = episode_mark_heard(guid=loop_var.guid)
- query: "ya no quiero seguir Radio Sobremesa"
  code: |-
    var_1 = show_lookup(q="Radio Sobremesa")
    var_2 = show_unfollow(feed_id=var_1.feed_id)
- query: "already caught ep-019 on the radio, tick it off"
  code: var_1 = episode_mark_heard(guid="ep-019")
- query: "do you have Moon Court? or Two Dads One Van"
  code: |-
    var_1 = show_lookup(q="Moon Court")
    var_2 = show_lookup(q="Two Dads One Van")
- query: "My phone says it's got only 200 MB left and I can't even take a photo. I'm fairly sure it's all those episodes I downloaded before the holiday, so please delete the files and give me the space back."
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "unplayed from feed 12"}
  - {role: assistant, content: 'var_1 = episode_list(feed_id=12, status="unplayed")'}
  context: 'Result of episode_list: {"count": 3, "episodes": [{"guid": "ep-e1", "minutes": 74}, {"guid": "ep-d8", "minutes": 18}, {"guid": "ep-d2", "minutes": 51}]}'
  query: "play whichever fits in a 20 min walk"
  code: var_1 = episode_play(guid="ep-d8")
- query: "i wanna hear 4410 from the very beginning, play its oldest episode"
  code: |-
    var_1 = episode_list(feed_id=4410)
    var_2 = episode_play(guid=var_1.episodes[-1].guid)
- query: "episodes of feed 230 from this year that i got to the end of"
  context: "Today is Tuesday 2027-06-08."
  code: var_1 = episode_list(feed_id=230, status="finished", since="2027-01-01")
