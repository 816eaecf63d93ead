tools:
- name: UsersLookup
  description: Finds an account by its handle.
  read_only: true
  parameters:
    handle: {type: string, required: true, description: The handle is written without the @ sign.}
  returns: {properties: {uid: integer, follows_me: boolean, pinned_post: string}}
- name: PostsCreate
  description: Publishes a post or a reply.
  parameters:
    text: {type: string, required: true, description: These are the words of the post.}
    reply_to: {type: string, description: Give a post ID here to answer that post.}
    audience: {enum: [everyone, followers, close_friends], description: This decides who can see the post.}
    poll: {type: object, properties: {options: "list[string]", hours: integer}, description: "A poll has options, a list of texts, and hours, for how long it stays open."}
    publish_at: {type: string, format: date-time, description: The post is held back until this local time.}
  returns: {type: string, description: Post ID}
- name: PostsList
  description: Lists an account's posts, the newest first.
  read_only: true
  parameters:
    uid: {type: integer, description: The user's own posts are listed if this is left out.}
    year: {type: integer, description: Only posts from this year are listed.}
  returns: {type: array, items: {properties: {post_id: string, likes: integer}}}
- name: PostsReact
  description: Acts on someone's post.
  parameters:
    post_id: {type: string, required: true, description: This is the post to act on.}
    action: {enum: [like, repost, bookmark], required: true, description: A bookmark is private and a repost is public.}
- name: PostsPin
  description: Keeps one of the user's posts at the top of the profile.
  parameters:
    post_id: {type: string, required: true, description: This is the post to pin.}
- name: PostsDelete
  description: Removes one of the user's posts.
  parameters:
    post_id: {type: string, required: true, description: This is the post to remove.}
- name: GraphSet
  description: Changes the user's relation to an account.
  parameters:
    uid: {type: integer, required: true, description: This is the numeric ID of the other account.}
    relation: {enum: [follow, unfollow, mute, block], required: true, description: "Muting hides their posts without their knowing, and blocking cuts all contact."}
- name: WordsMute
  description: Hides posts that contain certain words.
  parameters:
    words: {type: array, items: {type: string}, required: true, description: Posts with any of these words are hidden.}
    days: {type: integer, description: The filter ends after this many days.}
requests:
- query: "post 'first swim of the year, regret everything' just for close friends"
  code: var_1 = PostsCreate(text="first swim of the year, regret everything", audience="close_friends")
- query: "I love my uncle dearly but he posts about 30 times a day and it's all about parking. He'd be so hurt if he noticed I'd gone, so I just want to stop seeing it without him finding out. He's @terry_b."
  code: |-
    var_1 = UsersLookup(handle="terry_b")
    var_2 = GraphSet(uid=var_1.uid, relation="mute")
- query: "like and repost p_7741"
  code: |-
    var_1 = PostsReact(post_id="p_7741", action="like")
    var_2 = PostsReact(post_id="p_7741", action="repost")
- query: "nuke everything i posted in 2016"
  code: |-
    var_1 = PostsList(year=2016)
    for loop_var in var_1:
        temp_1 = PostsDelete(post_id=loop_var.post_id)
- query: "who's been looking at my profile"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "no spoilers pls, hide finale and Dragonfall for three weeks"
  code: var_1 = WordsMute(words=["finale", "Dragonfall"], days=21)
- query: "heart the latest from @amara.draws"
  code: |-
    var_1 = UsersLookup(handle="amara.draws")
    var_2 = PostsList(uid=var_1.uid)
    var_3 = PostsReact(post_id=var_2[0].post_id, action="like")
- query: "poll for two days: \"What should I name the kitten?\" Miso / Biscuit / Gerald"
  code: |-
    var_1 = PostsCreate(text="What should I name the kitten?", poll={"options": ["Miso", "Biscuit", "Gerald"], "hours": 48})
- messages:
  - {role: user, content: "my posts from 2025"}
  - {role: assistant, content: "var_1 = PostsList(year=2025)"}
  context: 'Result of PostsList: [{"post_id": "p_91", "likes": 4}, {"post_id": "p_73", "likes": 812}, {"post_id": "p_60", "likes": 0}]'
  query: "pin the one that blew up and delete the flop nobody liked"
  code: |-
    var_1 = PostsPin(post_id="p_73")
    var_2 = PostsDelete(post_id="p_60")
- query: "if @dmitri_k doesnt follow me back, unfollow"
  code: |-
    var_1 = UsersLookup(handle="dmitri_k")
    if not var_1.follows_me:
        temp_1 = GraphSet(uid=var_1.uid, relation="unfollow")
- query: "reply to p_208 for me"
  code: |-
    var_1 = ask_user(question="What is the text of the reply?")
    var_2 = PostsCreate(text=var_1, reply_to="p_208")
- query: "block 55012 and 55013, both bots"
  code: |-
    var_1 = GraphSet(uid=55012, relation="block")
    var_2 = GraphSet(uid=55013, relation="block")
- query: "My best friend's birthday begins while I'll be fast asleep, and I want to be first for once. Have \"Happy 30th Noor, you absolute legend\" go out at five past midnight, so the very start of tomorrow."
  context: "Today is Saturday 2025-05-31."
  code: |-
    var_1 = PostsCreate(text="Happy 30th Noor, you absolute legend", publish_at="2025-06-01T00:05:00")
- query: "dm @lucia_v asking if shes free"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "want 'Commissions are OPEN' stuck at the top of my page, post it"
  code: |-
    var_1 = PostsCreate(text="Commissions are OPEN")
    var_2 = PostsPin(post_id=var_1)
- query: "keep p_3350 for later without anyone seeing"
  code: var_1 = PostsReact(post_id="p_3350", action="bookmark")
- query: "A recruiter said they'd be glancing at my socials and I'd like the page to look a bit less like shouting into a void. From this year's posts of mine, remove whichever got fewer than 3 likes."
  context: "Today is Monday 2028-10-09."
  code: |-
    var_1 = PostsList(year=2028)
    for loop_var in var_1:
        if loop_var.likes < 3:
            temp_1 = PostsDelete(post_id=loop_var.post_id)
- query: "change my profile pic to the beach one"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "answer @citylibrary's pinned post with: count me in"
  code: |-
    var_1 = UsersLookup(handle="citylibrary")
    var_2 = PostsCreate(text="count me in", reply_to=var_1.pinned_post)
- query: "hapus postingan p_118 dong"
  code: var_1 = PostsDelete(post_id="p_118")
- query: "mute crypto forever and election for 10 days"
  code: |-
    var_1 = WordsMute(words=["crypto"])
    var_2 = WordsMute(words=["election"], days=10)
- query: "does @oyelaran follow me"
  code: var_1 = UsersLookup(handle="oyelaran")
- messages:
  - {role: user, content: "follow @tidepool_facts"}
  - {role: assistant, content: "var_1 = UsersLookup(handle=\"tidepool_facts\")\nvar_2 = GraphSet(uid=var_1.uid, relation=\"follow\")"}
  query: "what were they posting in 2021"
  code: |-
    var_1 = UsersLookup(handle="tidepool_facts")
    var_2 = PostsList(uid=var_1.uid, year=2021)
- query: "oh no. delete what i just posted"
  code: |-
    var_1 = PostsList()
    var_2 = PostsDelete(post_id=var_1[0].post_id)
