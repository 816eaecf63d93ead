tools:
- name: TrimVideo
  description: Cut one clip out of a video.
  parameters:
    source: {type: string, required: true, description: The input file.}
    start: {type: string, required: true, description: "The start as HH:MM:SS."}
    end: {type: string, required: true, description: "The end as HH:MM:SS."}
    output: {type: string, description: The output file.}
    keepAudio: {type: boolean, description: Default is true.}
- name: JoinVideos
  description: Concatenate videos into one file.
  parameters:
    sources: {type: "list[string]", required: true, description: The files in playing order.}
    output: {type: string, required: true, description: The output file.}
- name: EncodeVideo
  description: Encode a video at one or more resolutions.
  parameters:
    source: {type: string, required: true, description: The input file.}
    resolutions: {type: array, required: true, items: {enum: [480p, 720p, 1080p, 2160p]}, description: The renditions to make.}
    codec: {enum: [h264, h265, av1, vp9], description: The video codec.}
requests:
- query: Cut talk.mp4 from 2:15 to 7:40 (minutes and seconds).
  code: var_1 = TrimVideo(source="talk.mp4", start="00:02:15", end="00:07:40")
- query: Create full.mp4 by joining intro.mp4, body.mp4 and credits.mp4.
  code: var_1 = JoinVideos(sources=["intro.mp4", "body.mp4", "credits.mp4"], output="full.mp4")
- query: Encode trailer.mov in 720p, 1080p and 4K with H.265.
  code: var_1 = EncodeVideo(source="trailer.mov", resolutions=["720p", "1080p", "2160p"], codec="h265")
- query: Save the first 90 seconds of surf.mkv as loop.mkv, muted.
  code: var_1 = TrimVideo(source="surf.mkv", start="00:00:00", end="00:01:30", output="loop.mkv", keepAudio=False)
- query: From game.mp4, extract minute 12 to minute 14 and also minute 58 to minute 63.
  code: |-
    var_1 = TrimVideo(source="game.mp4", start="00:12:00", end="00:14:00")
    var_2 = TrimVideo(source="game.mp4", start="00:58:00", end="01:03:00")
- query: Encode demo.avi at 480p and 720p using VP9, and the same using AV1.
  code: |-
    var_1 = EncodeVideo(source="demo.avi", resolutions=["480p", "720p"], codec="vp9")
    var_2 = EncodeVideo(source="demo.avi", resolutions=["480p", "720p"], codec="av1")
- query: Add Spanish subtitles to talk.mp4.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Stitch lesson.mp4 together with bumper.mp4 so that the bumper plays first, and call it final.mp4.
  code: var_1 = JoinVideos(sources=["bumper.mp4", "lesson.mp4"], output="final.mp4")
- query: I need full HD versions of ep1.mov, ep2.mov and ep3.mov.
  code: |-
    var_1 = EncodeVideo(source="ep1.mov", resolutions=["1080p"])
    var_2 = EncodeVideo(source="ep2.mov", resolutions=["1080p"])
    var_3 = EncodeVideo(source="ep3.mov", resolutions=["1080p"])
- query: Make a clip of GX010388.MP4 that ends at 1:05:09 and begins at 0:47:31.
  code: var_1 = TrimVideo(source="GX010388.MP4", start="00:47:31", end="01:05:09")
- query: Combine a.mp4 and b.mp4 into ab.mp4, and in the opposite order into ba.mp4.
  code: |-
    var_1 = JoinVideos(sources=["a.mp4", "b.mp4"], output="ab.mp4")
    var_2 = JoinVideos(sources=["b.mp4", "a.mp4"], output="ba.mp4")
- query: Could you make a 480p copy of uploads/recital_raw.webm?
  code: var_1 = EncodeVideo(source="uploads/recital_raw.webm", resolutions=["480p"])
