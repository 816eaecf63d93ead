tools:
- name: read_oxygen
  description: "Read the dissolved oxygen in a fish pond."
  read_only: true
  parameters:
    pond: {type: string, required: true, description: "The pond ID, e.g. P1."}
  returns:
    type: object
    properties:
      mg_per_l: {type: number}
- name: read_ammonia
  description: "Read the ammonia level in a fish pond."
  read_only: true
  parameters:
    pond: {type: string, required: true, description: "The pond ID."}
  returns:
    type: object
    properties:
      mg_per_l: {type: number}
- name: dispense_feed
  description: "Dispense feed into a pond."
  parameters:
    pond: {type: string, required: true, description: "The pond ID."}
    kg: {type: number, required: true, description: "The amount in kilograms."}
    feed_type: {type: string, description: "The feed, e.g. pellets."}
  returns:
    type: object
    properties:
      dispensed: {type: boolean}
- name: find_influencer
  description: "Find the best matching influencer for a niche."
  read_only: true
  parameters:
    niche: {type: string, required: true, description: "The niche, e.g. fashion, fitness."}
    platform: {type: string, description: "The platform, e.g. Instagram."}
  returns:
    type: object
    properties:
      handle: {type: string}
      followers: {type: integer}
- name: send_offer
  description: "Send a sponsorship offer to an influencer."
  parameters:
    handle: {type: string, required: true, description: "The influencer's handle."}
    fee: {type: number, required: true, description: "The fee in dollars."}
  returns:
    type: object
    properties:
      offer_id: {type: string}
- name: get_remaining_budget
  description: "Get the unspent marketing budget."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      dollars: {type: number}
requests:
- query: "Do the fish in pond RW-06b have enough oxygen?"
  code: |-
    var_1 = read_oxygen(pond="RW-06b")
- query: "Dispense 37.125 kg of feed into pond N4."
  code: |-
    var_1 = dispense_feed(pond="N4", kg=37.125)
- query: "Find an influencer who covers sourdough baking."
  code: |-
    var_1 = find_influencer(niche="sourdough baking")
- query: "Offer @chef_marlo.88 a $1,250 sponsorship."
  code: |-
    var_1 = send_offer(handle="@chef_marlo.88", fee=1250)
- query: "How much marketing money is left?"
  code: |-
    var_1 = get_remaining_budget()
- query: "Read the ammonia level in pond 19."
  code: |-
    var_1 = read_ammonia(pond="19")
- query: "Give pond H2 four kilos of starter crumble."
  code: |-
    var_1 = dispense_feed(pond="H2", kg=4, feed_type="starter crumble")
- query: "First, find a seafood influencer on TikTok. Then send that person an offer of $800. Finally, read the oxygen in pond T3."
  code: |-
    var_1 = find_influencer(niche="seafood", platform="TikTok")
    var_2 = send_offer(handle=var_1.handle, fee=800)
    var_3 = read_oxygen(pond="T3")
- query: "Check the oxygen in pond E11. Additionally, check its ammonia. After that, feed it 52 kg. Lastly, show the remaining marketing budget."
  code: |-
    var_1 = read_oxygen(pond="E11")
    var_2 = read_ammonia(pond="E11")
    var_3 = dispense_feed(pond="E11", kg=52)
    var_4 = get_remaining_budget()
- query: "Tell me what's left of the budget. Once done, offer $300 to troutdaily. Then look for a fly fishing creator on YouTube."
  code: |-
    var_1 = get_remaining_budget()
    var_2 = send_offer(handle="troutdaily", fee=300)
    var_3 = find_influencer(niche="fly fishing", platform="YouTube")
- query: "Test pond A7 for ammonia. Test pond A8 for it too. Next, drop 9.5 kg of krill meal in pond B1. Then find a meal prep influencer. Finally, send @nori_eats a $2,000 offer."
  code: |-
    var_1 = read_ammonia(pond="A7")
    var_2 = read_ammonia(pond="A8")
    var_3 = dispense_feed(pond="B1", kg=9.5, feed_type="krill meal")
    var_4 = find_influencer(niche="meal prep")
    var_5 = send_offer(handle="@nori_eats", fee=2000)
- query: "Make a $450 offer to @grill_dad. Make the same offer to @panandplate. Afterward, get the dissolved oxygen for pond x20."
  code: |-
    var_1 = send_offer(handle="@grill_dad", fee=450)
    var_2 = send_offer(handle="@panandplate", fee=450)
    var_3 = read_oxygen(pond="x20")
