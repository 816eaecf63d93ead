tools:
- name: ModQueue
  description: Reported posts that await a decision, oldest first.
  read_only: true
  parameters:
    forum: {type: string}
    reason: {enum: [spam, harassment, off_topic, copyright]}
    minReports: {type: integer}
  returns: {type: array, items: {properties: {postId: integer, authorId: string, reports: integer}}}
- name: GetPost
  read_only: true
  parameters:
    postId: {type: integer, required: true}
  returns: {properties: {authorId: string, threadId: string, text: string}}
- name: GetMember
  read_only: true
  parameters:
    nickname: {type: string, required: true}
  returns: {properties: {memberId: string, strikes: integer, recentPosts: "list[integer]"}}
- name: ApprovePost
  description: Dismiss the reports and leave the post up.
  parameters:
    postId: {type: integer, required: true}
- name: HidePost
  parameters:
    postId: {type: integer, required: true}
    tellAuthor: {type: boolean}
- name: Warn
  parameters:
    memberId: {type: string, required: true}
    message: {type: string, required: true}
- name: Mute
  description: Stop a member from posting for a time.
  parameters:
    memberId: {type: string, required: true}
    hours: {type: integer, required: true}
- name: Ban
  description: Remove a member permanently.
  parameters:
    memberId: {type: string, required: true}
    purgePosts: {type: boolean}
    allowAppeal: {type: boolean}
- name: SetThread
  parameters:
    threadId: {type: string, required: true}
    locked: {type: boolean}
    pinned: {type: boolean}
    slowModeSeconds: {type: integer}
    forum: {type: string, description: Move it there}
requests:
- query: "9912 is fine, people are just touchy"
  code: var_1 = ApprovePost(postId=9912)
- query: "xX_vortex_Xx needs three days to cool off"
  code: |-
    var_1 = GetMember(nickname="xX_vortex_Xx")
    var_2 = Mute(memberId=var_1.memberId, hours=72)
- query: "Post 4410 started a fight that has now run to 180 replies and I've had enough of it. Take it down, silence its author for a day and close the thread it's in to further replies."
  code: |-
    var_1 = GetPost(postId=4410)
    var_2 = HidePost(postId=4410)
    var_3 = Mute(memberId=var_1.authorId, hours=24)
    var_4 = SetThread(threadId=var_1.threadId, locked=True)
- query: "t_81: reopen it, unstick it, one post per five minutes, and it belongs in Hardware"
  code: var_1 = SetThread(threadId="t_81", locked=False, pinned=False, slowModeSeconds=300, forum="Hardware")
- query: "what's mb_5's real name and home address"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "hide everything reported as spam, no need to let the authors know"
  code: |-
    var_1 = ModQueue(reason="spam")
    for loop_var in var_1:
        temp_1 = HidePost(postId=loop_var.postId, tellAuthor=False)
- query: "warn Püppchen88"
  code: |-
    var_1 = GetMember(nickname="Püppchen88")
    var_2 = ask_user(question="What is the message?")
    var_3 = Warn(memberId=var_1.memberId, message=var_2)
- query: "101 stays, 102 goes"
  code: |-
    var_1 = ApprovePost(postId=101)
    var_2 = HidePost(postId=102)
- messages:
  - {role: user, content: "hide 77 and mute mb_2 for a month"}
  - {role: assistant, content: "var_1 = HidePost(postId=77)\nvar_2 = Mute(memberId=\"mb_2\", hours=720)"}
  query: |-
    Result of HidePost: null
    Error in Mute: one week at most
  code: var_1 = Mute(memberId="mb_2", hours=168)
- query: "mb_640 is a bot. Out for good, posts and all, no second chances to argue"
  code: var_1 = Ban(memberId="mb_640", purgePosts=True, allowAppeal=False)
- query: "If grumpy_gus has 3 strikes or more ban him, otherwise warn him 'Last chance'"
  code: |-
    var_1 = GetMember(nickname="grumpy_gus")
    if var_1.strikes >= 3:
        temp_1 = Ban(memberId=var_1.memberId)
    else:
        temp_2 = Warn(memberId=var_1.memberId, message="Last chance")
- query: "bullying complaints in Teen Chat with at least 2 reports"
  code: var_1 = ModQueue(forum="Teen Chat", reason="harassment", minReports=2)
- query: "let me read the post that's been waiting longest"
  code: |-
    var_1 = ModQueue()
    var_2 = GetPost(postId=var_1[0].postId)
- query: "lift the ban on mb_640"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "show 5150"}
  - {role: assistant, content: var_1 = GetPost(postId=5150)}
  context: 'Result of GetPost: {"authorId": "mb_71", "threadId": "t_9", "text": "Full beginner guide below"}'
  query: "great stuff, keep that thread on top"
  code: var_1 = SetThread(threadId="t_9", pinned=True)
- query: "mb_3 and mb_4, twelve hours each"
  code: |-
    var_1 = Mute(memberId="mb_3", hours=12)
    var_2 = Mute(memberId="mb_4", hours=12)
- query: "A publisher's lawyer has written to us. Take the oldest copyright report, show me the post, hide it with notice to its author, and warn that author 'Do not upload scans'."
  code: |-
    var_1 = ModQueue(reason="copyright")
    var_2 = GetPost(postId=var_1[0].postId)
    var_3 = HidePost(postId=var_1[0].postId, tellAuthor=True)
    var_4 = Warn(memberId=var_1[0].authorId, message="Do not upload scans")
- query: "mute mb_19"
  code: |-
    var_1 = ask_user(question="What is the number of hours?")
    var_2 = Mute(memberId="mb_19", hours=var_1)
- query: "what's lady_lovelace been posting lately, full text"
  code: |-
    var_1 = GetMember(nickname="lady_lovelace")
    for loop_var in var_1.recentPosts:
        temp_1 = GetPost(postId=loop_var)
- query: "the discussion containing post 820 should be in Marketplace"
  code: |-
    var_1 = GetPost(postId=820)
    var_2 = SetThread(threadId=var_1.threadId, forum="Marketplace")
- query: "make helpful_hana a moderator"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "anything for me to review, wherever"
  code: var_1 = ModQueue()
- messages:
  - {role: user, content: "warn mb_8: No adverts please"}
  - {role: assistant, content: 'var_1 = Warn(memberId="mb_8", message="No adverts please")'}
  query: "ditto cheap_tyres_4u"
  code: |-
    var_1 = GetMember(nickname="cheap_tyres_4u")
    var_2 = Warn(memberId=var_1.memberId, message="No adverts please")
- query: "does o.rly have a record?"
  code: var_1 = GetMember(nickname="o.rly")
