tools:
- name: searchPodcasts
  description: "Search for podcasts by subject."
  parameters:
    subject: {type: string, required: true, description: "What the podcast is about."}
    language: {type: string, description: "Language name."}
    maxResults: {type: integer, description: "Default is 10."}
- name: playEpisode
  description: "Play a podcast episode."
  parameters:
    show: {type: string, required: true, description: "The podcast's name."}
    episode: {type: integer, description: "Episode number. Defaults to the latest."}
    speed: {type: number, description: "Playback speed, e.g. 1.5."}
- name: subscribe
  description: "Follow a podcast."
  parameters:
    show: {type: string, required: true, description: "The podcast's name."}
    autoDownload: {type: boolean, description: "Download new episodes automatically."}
requests:
- query: "Play the latest Radiolab."
  code: |-
    var_1 = playEpisode(show="Radiolab")
- query: "Are there any podcasts about woodworking?"
  code: |-
    var_1 = searchPodcasts(subject="woodworking")
- query: "Put on episode 212 of Planet Money at 1.25x."
  code: |-
    var_1 = playEpisode(show="Planet Money", episode=212, speed=1.25)
- query: "My commute has no signal. Subscribe to Hidden Brain and have it download automatically."
  code: |-
    var_1 = subscribe(show="Hidden Brain", autoDownload=True)
- query: "Find four podcasts in Spanish on personal finance."
  code: |-
    var_1 = searchPodcasts(subject="personal finance", language="Spanish", maxResults=4)
- query: "I'd like to follow Song Exploder."
  code: |-
    var_1 = subscribe(show="Song Exploder")
- query: "Let me hear The Daily at double speed."
  code: |-
    var_1 = playEpisode(show="The Daily", speed=2)
- query: "Subscribe me to Criminal, Ologies and Throughline."
  code: |-
    var_1 = subscribe(show="Criminal")
    var_2 = subscribe(show="Ologies")
    var_3 = subscribe(show="Throughline")
- query: "Follow 99% Invisible and play episode 1."
  code: |-
    var_1 = subscribe(show="99% Invisible")
    var_2 = playEpisode(show="99% Invisible", episode=1)
- query: "Get me 3 shows on parenting and 5 on Roman history."
  code: |-
    var_1 = searchPodcasts(subject="parenting", maxResults=3)
    var_2 = searchPodcasts(subject="Roman history", maxResults=5)
- query: "Start Fresh Air, and meanwhile look for German podcasts about cycling."
  code: |-
    var_1 = playEpisode(show="Fresh Air")
    var_2 = searchPodcasts(subject="cycling", language="German")
- query: "Upload my recording as a new podcast episode."
  code: "#Unanswerable_Invalid_Query_Error"
