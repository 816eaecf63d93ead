tools:
- name: assets_import
  description: Fetches a video from the web into the library.
  parameters:
    source_url: {type: string, required: true, description: The video is downloaded from this address.}
    title: {type: string, description: The library shows the video under this name.}
  returns: {properties: {asset_id: string}}
- name: assets_search
  description: Finds videos in the library.
  read_only: true
  parameters:
    title: {type: string, description: Only videos with this name are returned.}
    collection: {type: string, description: Only videos in this collection are returned.}
  returns: {properties: {data: {type: array, items: {properties: {asset_id: string, duration_s: integer, height: integer, captioned: boolean}}}}}
- name: renditions_create
  description: Encodes a video in another size or codec.
  parameters:
    asset_id: {type: string, required: true, description: "This is the video's ID, such as as_41."}
    height: {type: integer, required: true, description: "This is the picture height in pixels. Full HD is 1080 and 4K is 2160."}
    codec: {enum: [h264, hevc, av1, prores], description: This is the compression standard.}
    bitrate_kbps: {type: integer, description: This is the video bit rate in kilobits a second.}
    mute: {type: boolean, description: The sound is dropped when this is true.}
- name: clips_create
  description: Makes a new video from part of another.
  parameters:
    asset_id: {type: string, required: true, description: This is the video to cut from.}
    in: {type: string, required: true, description: "The clip starts at this timecode, written HH:MM:SS."}
    out: {type: string, required: true, description: "The clip ends at this timecode, written HH:MM:SS."}
  returns: {properties: {asset_id: string}}
- name: stills_create
  description: Saves a single frame as a picture.
  parameters:
    asset_id: {type: string, required: true, description: This is the video to take the frame from.}
    at_s: {type: integer, required: true, description: The frame is this many seconds in.}
- name: captions_generate
  description: Writes subtitles by listening to the speech.
  parameters:
    asset_id: {type: string, required: true, description: This is the video to subtitle.}
    language: {type: string, description: "This is the spoken language as a two-letter code. It is detected if left out."}
    burn_in: {type: boolean, description: The words become a permanent part of the picture when this is true.}
requests:
- query: "as_210 in 4K, AV1, 12 Mbps"
  code: var_1 = renditions_create(asset_id="as_210", height=2160, codec="av1", bitrate_kbps=12000)
- query: "I need a poster frame from exactly halfway through Spring Keynote"
  code: |-
    var_1 = assets_search(title="Spring Keynote")
    var_2 = stills_create(asset_id=var_1.data[0].asset_id, at_s=var_1.data[0].duration_s // 2)
- query: "The whole match is 94 minutes but the only bit that anyone wants is the winning goal. It starts 1 hour 12 minutes and 5 seconds into as_77, and the celebration is over forty seconds later. Can I have just that as its own video?"
  code: |-
    var_1 = clips_create(asset_id="as_77", in="01:12:05", out="01:12:45")
- query: "stabilise the shaky footage in as_19"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "360p, 720p and 1080p versions of as_5"
  code: |-
    var_1 = renditions_create(asset_id="as_5", height=360)
    var_2 = renditions_create(asset_id="as_5", height=720)
    var_3 = renditions_create(asset_id="as_5", height=1080)
- query: "Subtitle anything in the Onboarding collection that doesn't have subtitles yet"
  code: |-
    var_1 = assets_search(collection="Onboarding")
    for loop_var in var_1.data:
        if not loop_var.captioned:
            temp_1 = captions_generate(asset_id=loop_var.asset_id)
- query: "as_902 is in Turkish. hard-code the subs into the image pls"
  code: var_1 = captions_generate(asset_id="as_902", language="tr", burn_in=True)
- query: "pull in https://media.example.com/raw/tour.mov and make a full HD h264 of it"
  code: |-
    var_1 = assets_import(source_url="https://media.example.com/raw/tour.mov")
    var_2 = renditions_create(asset_id=var_1.asset_id, height=1080, codec="h264")
- query: "Add a video to the library under the name Safety Briefing"
  code: |-
    var_1 = ask_user(question="What is the source URL?")
    var_2 = assets_import(source_url=var_1, title="Safety Briefing")
- query: "freeze frame at 3:20 of as_64"
  code: var_1 = stills_create(asset_id="as_64", at_s=200)
- query: "how many people watched as_210 to the end"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our landing page is getting a looping background, and browsers won't autoplay anything with audio. Take the first fifteen seconds of as_330 and turn that piece into a silent 720p version. The designer needs it by 5."
  code: |-
    var_1 = clips_create(asset_id="as_330", in="00:00:00", out="00:00:15")
    var_2 = renditions_create(asset_id=var_1.asset_id, height=720, mute=True)
- query: "what's in Drone Footage 2024 (the collection)"
  code: var_1 = assets_search(collection="Drone Footage 2024")
- query: "as_11 is Spanish and as_12 is Korean, caption both"
  code: |-
    var_1 = captions_generate(asset_id="as_11", language="es")
    var_2 = captions_generate(asset_id="as_12", language="ko")
- messages:
  - {role: user, content: "find Town Hall"}
  - {role: assistant, content: var_1 = assets_search(title="Town Hall")}
  context: 'Result of assets_search: {"data": [{"asset_id": "as_501", "duration_s": 95, "height": 720, "captioned": false}, {"asset_id": "as_488", "duration_s": 3710, "height": 1080, "captioned": false}]}'
  query: "subs for the long one"
  code: var_1 = captions_generate(asset_id="as_488")
- query: "If Harbour Timelapse is taller than 1080, make a 1080 copy."
  code: |-
    var_1 = assets_search(title="Harbour Timelapse")
    if var_1.data[0].height > 1080:
        temp_1 = renditions_create(asset_id=var_1.data[0].asset_id, height=1080)
- query: "ingest https://cdn.example.org/w3.mp4 as 'Week 3 - Recursion'"
  code: var_1 = assets_import(source_url="https://cdn.example.org/w3.mp4", title="Week 3 - Recursion")
- query: "minutes 10 to 12 of the video called Budget Hearing"
  code: |-
    var_1 = assets_search(title="Budget Hearing")
    var_2 = clips_create(asset_id=var_1.data[0].asset_id, in="00:10:00", out="00:12:00")
- query: "join as_1 and as_2 into one video"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "every video in Recipes needs a thumbnail from 5 seconds in"
  code: |-
    var_1 = assets_search(collection="Recipes")
    for loop_var in var_1.data:
        temp_1 = stills_create(asset_id=loop_var.asset_id, at_s=5)
- query: "Two excerpts from as_8: 0:30-1:00 and 4:10-4:55 (minutes and seconds)"
  code: |-
    var_1 = clips_create(asset_id="as_8", in="00:00:30", out="00:01:00")
    var_2 = clips_create(asset_id="as_8", in="00:04:10", out="00:04:55")
- query: "The colourist is coming in on the 14th and has told us, twice, that she won't work from anything but ProRes. Please prepare Desert Ad for her in that codec, at the same picture height it already has."
  code: |-
    var_1 = assets_search(title="Desert Ad")
    var_2 = renditions_create(asset_id=var_1.data[0].asset_id, height=var_1.data[0].height, codec="prores")
- query: "tiny 240p preview of as_73, no audio"
  code: var_1 = renditions_create(asset_id="as_73", height=240, mute=True)
- messages:
  - {role: user, content: "Import https://files.example.net/qa.mp4 and caption it"}
  - role: assistant
    content: |-
      var_1 = assets_import(source_url="https://files.example.net/qa.mp4")
      var_2 = captions_generate(asset_id=var_1.id)
  query: |-
    Result of assets_import: {"asset_id": "as_1207"}
    Error: var_1 has no field 'id'
  code: var_1 = captions_generate(asset_id="as_1207")
