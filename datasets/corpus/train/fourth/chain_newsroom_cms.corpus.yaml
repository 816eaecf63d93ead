tools:
- name: findWriter
  description: "Finds a staff writer by name."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "Writer's name."}
  returns: {properties: {writerId: string, editorId: string, desk: string}}
- name: searchStories
  description: "Searches stories, most recently updated first."
  read_only: true
  parameters:
    headline: {type: string, description: "Words in the headline."}
    writerId: {type: string, description: "Writer ID."}
    desk: {type: string, description: "Desk name."}
    status: {enum: ["draft", "approved", "live"], description: "Workflow status."}
  returns: {type: array, items: {properties: {storyId: string, writerId: string, wordCount: integer}}}
- name: searchImages
  description: "Searches the picture archive, best match first."
  read_only: true
  parameters:
    subject: {type: string, required: true, description: "What the picture shows."}
  returns: {type: array, items: {properties: {imageId: string, credit: string}}}
- name: createStory
  description: "Creates a story assignment."
  parameters:
    headline: {type: string, required: true, description: "Working headline."}
    writerId: {type: string, required: true, description: "Writer ID."}
    deadline: {type: string, format: date, description: "Due date."}
  returns: {properties: {storyId: string}}
- name: attachImage
  description: "Sets a story's lead image."
  parameters:
    storyId: {type: string, required: true, description: "Story ID."}
    imageId: {type: string, required: true, description: "Image ID."}
    credit: {type: string, description: "Photo credit."}
  returns: {properties: {status: string}}
- name: sendToEditor
  description: "Routes a story for editing."
  parameters:
    storyId: {type: string, required: true, description: "Story ID."}
    editorId: {type: string, required: true, description: "Editor ID."}
  returns: {properties: {queuePosition: integer}}
- name: publishStory
  description: "Publishes a story."
  parameters:
    storyId: {type: string, required: true, description: "Story ID."}
    paywall: {type: boolean, description: "Subscribers only."}
  returns: {properties: {url: string}}
requests:
- query: "Publish story ST-77410 for subscribers only."
  code: |-
    var_1 = publishStory(storyId="ST-77410", paywall=True)
- query: "Use image IM-30982 as the lead picture of ST-6628."
  code: |-
    var_1 = attachImage(storyId="ST-6628", imageId="IM-30982")
- query: "everything by writer w_214"
  code: |-
    var_1 = searchStories(writerId="w_214")
- query: "Assign \"School board vote\" to Keisha Long, due tomorrow."
  context: "Today is Monday 2026-03-02."
  code: |-
    var_1 = findWriter(name="Keisha Long")
    var_2 = createStory(headline="School board vote", writerId=var_1.writerId, deadline="2026-03-03")
- query: "Send Dan Moretti's latest draft to his editor."
  code: |-
    var_1 = findWriter(name="Dan Moretti")
    var_2 = searchStories(writerId=var_1.writerId, status="draft")
    var_3 = sendToEditor(storyId=var_2[0].storyId, editorId=var_1.editorId)
- query: "Both photographers are at the fire on 8th Street and page one closes in 35 minutes, so the archive will have to do. Find a picture of city hall and attach it to ST-9051 with its credit."
  code: |-
    var_1 = searchImages(subject="city hall")
    var_2 = attachImage(storyId="ST-9051", imageId=var_1[0].imageId, credit=var_1[0].credit)
- query: "Publish the story with ferry strike in the headline."
  code: |-
    var_1 = searchStories(headline="ferry strike")
    var_2 = publishStory(storyId=var_1[0].storyId)
- query: "On the Sports desk, publish everything that has been approved."
  code: |-
    var_1 = searchStories(desk="Sports", status="approved")
    for loop_var in var_1:
        temp_1 = publishStory(storyId=loop_var.storyId)
- query: "Route w_088's five most recent drafts to editor ed_12."
  code: |-
    var_1 = searchStories(writerId="w_088", status="draft")
    for loop_var in var_1[:5]:
        temp_1 = sendToEditor(storyId=loop_var.storyId, editorId="ed_12")
- query: "If the story with transit budget in its headline runs over 1,500 words, send it to ed_03."
  code: |-
    var_1 = searchStories(headline="transit budget")
    if var_1[0].wordCount > 1500:
        temp_1 = sendToEditor(storyId=var_1[0].storyId, editorId="ed_03")
- query: "Look for pictures of snowplows, and put ST-4419 live with no paywall."
  code: |-
    var_1 = searchImages(subject="snowplows")
    var_2 = publishStory(storyId="ST-4419", paywall=False)
- query: "Stop home delivery of my paper while I'm on vacation."
  code: "#Unanswerable_Invalid_Query_Error"
