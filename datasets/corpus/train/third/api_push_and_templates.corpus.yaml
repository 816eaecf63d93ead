tools:
- name: subscriberByEmail
  read_only: true
  parameters:
    email: {type: string, required: true}
  returns: {properties: {subscriberId: string, hasApp: boolean}}
- name: segmentByName
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {segmentId: string, size: integer}}
- name: templateByName
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: The template ID}
- name: notifyOne
  description: Send a template to a single subscriber.
  parameters:
    subscriberId: {type: string, required: true}
    templateId: {type: string, required: true}
    channel: {enum: [email, push, sms, in_app]}
    vars: {type: object, description: Values for the template's placeholders}
- name: notifySegment
  description: Broadcast a template to a whole segment.
  parameters:
    segmentId: {type: string, required: true}
    templateId: {type: string, required: true}
    sendAt: {type: string, format: date-time}
    sample: {type: number, description: "Share of the segment to reach, 0 to 1"}
    respectQuietHours: {type: boolean}
  returns: {properties: {broadcastId: string}}
- name: listBroadcasts
  description: Latest first.
  read_only: true
  parameters:
    state: {enum: [sent, scheduled, cancelled]}
  returns: {type: array, items: {properties: {broadcastId: string, segmentId: string}}}
- name: broadcastStats
  read_only: true
  parameters:
    broadcastId: {type: string, required: true}
  returns: {properties: {opens: integer, clicks: integer}}
- name: cancelBroadcast
  description: Works only before it is sent.
  parameters:
    broadcastId: {type: string, required: true}
- name: setPreference
  parameters:
    subscriberId: {type: string, required: true}
    channel: {enum: [email, push, sms, in_app], required: true}
    allowed: {type: boolean, required: true}
requests:
- query: "s_19 is sick of our texts"
  code: var_1 = setPreference(subscriberId="s_19", channel="sms", allowed=False)
- query: "send the Welcome back template to lior.b@example.net"
  code: |-
    var_1 = templateByName(name="Welcome back")
    var_2 = subscriberByEmail(email="lior.b@example.net")
    var_3 = notifyOne(subscriberId=var_2.subscriberId, templateId=var_1)
- query: "how did the last one that went out do?"
  code: |-
    var_1 = listBroadcasts(state="sent")
    var_2 = broadcastStats(broadcastId=var_1[0].broadcastId)
- query: "Let's be careful after last month's 200 complaints. Send tpl_8 to just a tenth of seg_3, tomorrow at 6 in the evening, and don't disturb anybody who is in their do-not-disturb period."
  context: "Today is Friday 2025-05-23."
  code: var_1 = notifySegment(segmentId="seg_3", templateId="tpl_8", sendAt="2025-05-24T18:00:00", sample=0.1, respectQuietHours=True)
- query: "fix the typo in the Welcome back template"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "the site's down, hold all fire: nothing that's scheduled may go out"
  code: |-
    var_1 = listBroadcasts(state="scheduled")
    for loop_var in var_1:
        temp_1 = cancelBroadcast(broadcastId=loop_var.broadcastId)
- query: "for s_2, mail on and lock-screen notifications off"
  code: |-
    var_1 = setPreference(subscriberId="s_2", channel="email", allowed=True)
    var_2 = setPreference(subscriberId="s_2", channel="push", allowed=False)
- messages:
  - {role: user, content: "push tpl_4 to s_70"}
  - {role: assistant, content: 'var_1 = notifyOne(subscriberId="s_70", templateId="tpl_4", channel="push")'}
  query: "Error in notifyOne: s_70 has no device; email is the only channel available"
  code: var_1 = notifyOne(subscriberId="s_70", templateId="tpl_4", channel="email")
- query: "blast something to the Dormant segment"
  code: |-
    var_1 = segmentByName(name="Dormant")
    var_2 = ask_user(question="What is the template id?")
    var_3 = notifySegment(segmentId=var_1.segmentId, templateId=var_2)
- query: "Before the big send I'd like to see it myself. Mail the Spring sale template to qa+1@example.com, and schedule it for the Newsletter EU segment on 20 March 2026 at 10:00, which gives me 3 days to object."
  code: |-
    var_1 = templateByName(name="Spring sale")
    var_2 = subscriberByEmail(email="qa+1@example.com")
    var_3 = notifyOne(subscriberId=var_2.subscriberId, templateId=var_1, channel="email")
    var_4 = segmentByName(name="Newsletter EU")
    var_5 = notifySegment(segmentId=var_4.segmentId, templateId=var_1, sendAt="2026-03-20T10:00:00")
- query: "tpl_2 to s_5 with first_name Odalys and code K7-QQ"
  code: |-
    var_1 = notifyOne(subscriberId="s_5", templateId="tpl_2", vars={"first_name": "Odalys", "code": "K7-QQ"})
- query: "tpl_6 for ng@example.org: push if they have the app, a text if not"
  code: |-
    var_1 = subscriberByEmail(email="ng@example.org")
    if var_1.hasApp:
        temp_1 = notifyOne(subscriberId=var_1.subscriberId, templateId="tpl_6", channel="push")
    else:
        temp_2 = notifyOne(subscriberId=var_1.subscriberId, templateId="tpl_6", channel="sms")
- query: "b_30 went out an hour ago with the wrong link, pull it from people's inboxes"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "opens and clicks, b_11 vs b_12"
  code: |-
    var_1 = broadcastStats(broadcastId="b_11")
    var_2 = broadcastStats(broadcastId="b_12")
- query: "stop mailing unhappy.customer@example.com"
  code: |-
    var_1 = subscriberByEmail(email="unhappy.customer@example.com")
    var_2 = setPreference(subscriberId=var_1.subscriberId, channel="email", allowed=False)
- messages:
  - {role: user, content: "what's scheduled"}
  - {role: assistant, content: var_1 = listBroadcasts(state="scheduled")}
  context: 'Result of listBroadcasts: [{"broadcastId": "b_51", "segmentId": "seg_1"}, {"broadcastId": "b_49", "segmentId": "seg_7"}]'
  query: "scrap the seg_7 one"
  code: var_1 = cancelBroadcast(broadcastId="b_49")
- query: "how many people are in Cart abandoners"
  code: var_1 = segmentByName(name="Cart abandoners")
- query: "The most recently scheduled broadcast has the wrong content. Cancel it and send the template Price update v2 to that same audience right now."
  code: |-
    var_1 = listBroadcasts(state="scheduled")
    var_2 = cancelBroadcast(broadcastId=var_1[0].broadcastId)
    var_3 = templateByName(name="Price update v2")
    var_4 = notifySegment(segmentId=var_1[0].segmentId, templateId=var_3)
- query: "b_77 mustn't go"
  code: var_1 = cancelBroadcast(broadcastId="b_77")
- query: "tpl_9 to Beta club, only if that's under 500 people"
  code: |-
    var_1 = segmentByName(name="Beta club")
    if var_1.size < 500:
        temp_1 = notifySegment(segmentId=var_1.segmentId, templateId="tpl_9")
- query: "s_44 wants to opt out of one of the channels"
  code: |-
    var_1 = ask_user(question="What is the channel?")
    var_2 = setPreference(subscriberId="s_44", channel=var_1, allowed=False)
- query: "build a segment of everyone in Brazil"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "emergency notice tpl_1 to all of seg_0, wake them up if need be"
  code: var_1 = notifySegment(segmentId="seg_0", templateId="tpl_1", respectQuietHours=False)
- messages:
  - {role: user, content: "tpl_3 to half of seg_2"}
  - {role: assistant, content: 'var_1 = notifySegment(segmentId="seg_2", templateId="tpl_3", sample=0.5)'}
  query: "same for seg_6"
  code: var_1 = notifySegment(segmentId="seg_6", templateId="tpl_3", sample=0.5)
