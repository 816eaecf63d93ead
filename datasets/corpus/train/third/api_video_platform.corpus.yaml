tools:
- name: videos_find
  description: Comes back with the ID of my video that has this title.
  read_only: true
  parameters:
    title: {type: string, required: true}
- name: videos_import
  description: Uploads a video and comes back with its ID.
  parameters:
    url: {type: string, required: true}
    title: {type: string, required: true}
    audience: {enum: [public, link_only, private]}
    comments: {type: boolean}
    for_kids: {type: boolean}
- name: videos_clip
  description: Cuts a part out as a new video and comes back with its ID.
  parameters:
    video: {type: string, required: true, description: "ID, e.g. v_8"}
    start_s: {type: integer, required: true}
    end_s: {type: integer, required: true}
- name: videos_audience
  parameters:
    video: {type: string, required: true}
    audience: {enum: [public, link_only, private], required: true}
- name: videos_views
  description: Comes back with the number of views.
  read_only: true
  parameters:
    video: {type: string, required: true}
    last_days: {type: integer}
- name: captions_generate
  parameters:
    video: {type: string, required: true}
    lang: {type: string, required: true, description: Two-letter code}
- name: playlists_find
  description: Comes back with a playlist's ID.
  read_only: true
  parameters:
    name: {type: string, required: true}
- name: playlists_videos
  description: Comes back with a list of video IDs.
  read_only: true
  parameters:
    playlist: {type: string, required: true}
- name: playlists_add
  parameters:
    playlist: {type: string, required: true}
    video: {type: string, required: true}
requests:
- query: "nobody but me should see v_12"
  code: var_1 = videos_audience(video="v_12", audience="private")
- query: "how many watched Knife skills 101 this past fortnight"
  code: |-
    var_1 = videos_find(title="Knife skills 101")
    var_2 = videos_views(video=var_1, last_days=14)
- query: "The best bit of Town hall March, which is 95 minutes long, runs from 2:00 to 3:30. Cut that out, subtitle the excerpt in English and add it to the Highlights playlist."
  code: |-
    var_1 = videos_find(title="Town hall March")
    var_2 = videos_clip(video=var_1, start_s=120, end_s=210)
    var_3 = captions_generate(video=var_2, lang="en")
    var_4 = playlists_find(name="Highlights")
    var_5 = playlists_add(playlist=var_4, video=var_2)
- query: "turn on adverts for v_3"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Portuguese subs for the whole Onboarding playlist"
  code: |-
    var_1 = playlists_find(name="Onboarding")
    var_2 = playlists_videos(playlist=var_1)
    for loop_var in var_2:
        temp_1 = captions_generate(video=loop_var, lang="pt")
- query: "Put up https://files.example.org/abc_song.mp4 as Alphabet song. It's made for toddlers, so no commenting, and only people I send the address to should find it."
  code: var_1 = videos_import(url="https://files.example.org/abc_song.mp4", title="Alphabet song", audience="link_only", comments=False, for_kids=True)
- query: "v_40 in French and Turkish subtitles"
  code: |-
    var_1 = captions_generate(video="v_40", lang="fr")
    var_2 = captions_generate(video="v_40", lang="tr")
- query: "upload https://example.com/raw/0071.mov"
  code: |-
    var_1 = ask_user(question="What is the title?")
    var_2 = videos_import(url="https://example.com/raw/0071.mov", title=var_1)
- messages:
  - {role: user, content: "first minute of v_5 into pl_2"}
  - {role: assistant, content: "var_1 = videos_clip(video=\"v_5\", start_s=0, end_s=60)\nvar_2 = playlists_add(playlist=\"pl_2\", video=var_1)"}
  query: "Error in videos_clip: v_5 is only 48 seconds long"
  code: |-
    var_1 = videos_clip(video="v_5", start_s=0, end_s=48)
    var_2 = playlists_add(playlist="pl_2", video=var_1)
- query: "v_77 goes in Best of if it's passed 10k views"
  code: |-
    var_1 = videos_views(video="v_77")
    if var_1 > 10000:
        temp_1 = playlists_find(name="Best of")
        temp_2 = playlists_add(playlist=temp_1, video="v_77")
- query: "v_9, 0:45 to 1:15"
  code: var_1 = videos_clip(video="v_9", start_s=45, end_s=75)
- query: "Sourdough basics belongs in Baking"
  code: |-
    var_1 = videos_find(title="Sourdough basics")
    var_2 = playlists_find(name="Baking")
    var_3 = playlists_add(playlist=var_2, video=var_1)
- query: "which countries do my viewers come from"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "launch day: everything in pl_7 open to the world"
  code: |-
    var_1 = playlists_videos(playlist="pl_7")
    for loop_var in var_1:
        temp_1 = videos_audience(video=loop_var, audience="public")
- messages:
  - {role: user, content: "what's in pl_1"}
  - {role: assistant, content: var_1 = playlists_videos(playlist="pl_1")}
  context: 'Result of playlists_videos: ["v_2", "v_31", "v_18"]'
  query: "views on the last one?"
  code: var_1 = videos_views(video="v_18")
- query: "Lecture 6 is at https://example.net/rec/L6.mp4. Upload it under that name, caption it in German and file it in the playlist Thermodynamics."
  code: |-
    var_1 = videos_import(url="https://example.net/rec/L6.mp4", title="Lecture 6")
    var_2 = captions_generate(video=var_1, lang="de")
    var_3 = playlists_find(name="Thermodynamics")
    var_4 = playlists_add(playlist=var_3, video=var_1)
- query: "v_1 unlisted, v_6 for everybody"
  code: |-
    var_1 = videos_audience(video="v_1", audience="link_only")
    var_2 = videos_audience(video="v_6", audience="public")
- query: "subtitle Harbour walk"
  code: |-
    var_1 = videos_find(title="Harbour walk")
    var_2 = ask_user(question="What is the language?")
    var_3 = captions_generate(video=var_1, lang=var_2)
- query: "v_50 belongs in pl_4"
  code: var_1 = playlists_add(playlist="pl_4", video="v_50")
- query: "take v_50 out of pl_3"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "a teaser of the opening 20 seconds of the first video in pl_9"
  code: |-
    var_1 = playlists_videos(playlist="pl_9")
    var_2 = videos_clip(video=var_1[0], start_s=0, end_s=20)
- query: "all-time audience count for v_204"
  code: var_1 = videos_views(video="v_204")
- messages:
  - {role: user, content: "hide v_15 from everyone"}
  - {role: assistant, content: 'var_1 = videos_audience(video="v_15", audience="private")'}
  query: "Blooper reel too"
  code: |-
    var_1 = videos_find(title="Blooper reel")
    var_2 = videos_audience(video=var_1, audience="private")
- query: "what did I put in Road trips"
  code: |-
    var_1 = playlists_find(name="Road trips")
    var_2 = playlists_videos(playlist=var_1)
