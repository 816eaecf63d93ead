tools:
- name: photo.depthOfField
  description: Find the nearest and farthest distances that look sharp in a photograph.
  read_only: true
  parameters:
    focalLength: {type: integer, required: true, description: "The focal length of the lens in millimeters."}
    fNumber: {type: number, required: true, description: "The aperture as an f-number."}
    subjectDistance: {type: number, required: true, description: "The focus distance in meters."}
    sensor: {enum: [full_frame, aps_c, micro_four_thirds, medium_format], description: "The sensor size. Full frame is assumed when not stated."}
requests:
- query: "85mm at f/1.4, model 2 m away. How much is in focus?"
  code: var_1 = photo.depthOfField(focalLength=85, fNumber=1.4, subjectDistance=2.0)
- query: "I'm shooting a wedding group of 25 in three rows, standing 6 m off with the 35 mm on my APS-C body. The church is dim so I'd like f/2.8, but my second shooter says f/5.6 or even f/8. Show me the sharp zone for each."
  code: |-
    var_1 = photo.depthOfField(focalLength=35, fNumber=2.8, subjectDistance=6.0, sensor="aps_c")
    var_2 = photo.depthOfField(focalLength=35, fNumber=5.6, subjectDistance=6.0, sensor="aps_c")
    var_3 = photo.depthOfField(focalLength=35, fNumber=8.0, subjectDistance=6.0, sensor="aps_c")
- query: "What shutter speed do I need at f/4 and ISO 800 indoors?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Beetle at 30 cm, 60 mm macro on MFT, stopped down to 11. DOF?"
  code: var_1 = photo.depthOfField(focalLength=60, fNumber=11.0, subjectDistance=0.3, sensor="micro_four_thirds")
- query: "Same 50 mm, f/2, 3 m shot on full frame and on medium format: compare the depth."
  code: |-
    var_1 = photo.depthOfField(focalLength=50, fNumber=2.0, subjectDistance=3.0, sensor="full_frame")
    var_2 = photo.depthOfField(focalLength=50, fNumber=2.0, subjectDistance=3.0, sensor="medium_format")
- query: "What's the angle of view of a 24 mm lens on APS-C?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The kingfisher has two perches, 8 and 15 metres from my hide. With a 500 at f/6.3, what's the in-focus range on each?"
  code: |-
    var_1 = photo.depthOfField(focalLength=500, fNumber=6.3, subjectDistance=8.0)
    var_2 = photo.depthOfField(focalLength=500, fNumber=6.3, subjectDistance=15.0)
- query: "If I focus at 2.5 m at f/16 on a 20 mm, from where to where is it sharp?"
  code: var_1 = photo.depthOfField(focalLength=20, fNumber=16.0, subjectDistance=2.5)
- query: "Depth of field at both ends of my 70-200, f/4, subject at 10 m"
  code: |-
    var_1 = photo.depthOfField(focalLength=70, fNumber=4.0, subjectDistance=10.0)
    var_2 = photo.depthOfField(focalLength=200, fNumber=4.0, subjectDistance=10.0)
- query: "Blur the background of my portrait as if shot at f/1.8."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "medium format, 110 mm, ISO 100, 1/250, f/3.5, sitter at 1.8 m. near and far limits"
  code: var_1 = photo.depthOfField(focalLength=110, fNumber=3.5, subjectDistance=1.8, sensor="medium_format")
- query: "Camera A is a 28 mm at f/2 and camera B a 105 mm at f/2.8, both 4 m from the interviewee. How much room has she to lean on each before going soft?"
  code: |-
    var_1 = photo.depthOfField(focalLength=28, fNumber=2.0, subjectDistance=4.0)
    var_2 = photo.depthOfField(focalLength=105, fNumber=2.8, subjectDistance=4.0)
