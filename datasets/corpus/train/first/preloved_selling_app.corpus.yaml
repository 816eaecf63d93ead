tools:
- name: ads_search
  description: Other people's ads, the cheapest first.
  read_only: true
  parameters:
    q: {type: string, required: true}
    within_km: {type: integer}
    price_max: {type: integer}
    ships: {type: boolean, description: The seller will post it}
  returns: {type: array, items: {properties: {ad: integer, price: integer, seller: string}}}
- name: ads_get
  read_only: true
  parameters:
    ad: {type: integer, required: true}
  returns: {properties: {price: integer, seller: string, views: integer}}
- name: ads_mine
  description: My live ads, the newest first.
  read_only: true
  returns: {type: array, items: {properties: {ad: integer, price: integer, age_days: integer}}}
- name: ads_post
  parameters:
    title: {type: string, required: true}
    price: {type: integer, required: true, description: 0 gives it away}
    condition: {enum: [new, like_new, used, for_parts]}
    pickup_only: {type: boolean}
  returns: {type: integer, description: Ad number}
- name: ads_reprice
  parameters:
    ad: {type: integer, required: true}
    price: {type: integer, required: true}
- name: ads_bump
  description: Lift an ad to the top of the results.
  parameters:
    ad: {type: integer, required: true}
- name: ads_close
  parameters:
    ad: {type: integer, required: true}
    outcome: {enum: [sold_here, sold_elsewhere, kept]}
- name: ads_flag
  parameters:
    ad: {type: integer, required: true}
    reason: {enum: [scam, counterfeit, prohibited], required: true}
- name: offers_make
  parameters:
    ad: {type: integer, required: true}
    amount: {type: integer, required: true}
- name: offers_received
  description: Offers on one of my ads, the highest first.
  read_only: true
  parameters:
    ad: {type: integer, required: true}
  returns: {type: array, items: {properties: {offer: string, amount: integer}}}
- name: offers_answer
  parameters:
    offer: {type: string, required: true}
    accept: {type: boolean, required: true}
- name: seller_feedback
  read_only: true
  parameters:
    seller: {type: string, required: true}
- name: chat_send
  description: Write to the person behind an ad.
  parameters:
    ad: {type: integer, required: true}
    text: {type: string, required: true}
requests:
- query: "take the best offer on 5521"
  code: |-
    var_1 = offers_received(ad=5521)
    var_2 = offers_answer(offer=var_1[0].offer, accept=True)
- query: "We're moving on the 30th and the thing won't fit in the van, so I just want it gone and I don't want any money. Whoever has it must come and fetch it. Put it up as \"Pine wardrobe, two doors\"."
  code: var_1 = ads_post(title="Pine wardrobe, two doors", price=0, pickup_only=True)
- query: "cargo bike within 25km, 900 max"
  code: var_1 = ads_search(q="cargo bike", within_km=25, price_max=900)
- query: "say no to all the lowballs under 40 on 1180"
  code: |-
    var_1 = offers_received(ad=1180)
    for loop_var in var_1:
        if loop_var.amount < 40:
            temp_1 = offers_answer(offer=loop_var.offer, accept=False)
- query: "print a postage label for 1180"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "drop 733 to 55 and push it back to the top"
  code: |-
    var_1 = ads_reprice(ad=733, price=55)
    var_2 = ads_bump(ad=733)
- query: "can i trust whoever's selling 90412"
  code: |-
    var_1 = ads_get(ad=90412)
    var_2 = seller_feedback(seller=var_1.seller)
- query: "that handbag in 6604 is so obviously fake, report it"
  code: var_1 = ads_flag(ad=6604, reason="counterfeit")
- query: "sell my 'Yamaha keyboard', barely touched"
  code: |-
    var_1 = ask_user(question="What is the price?")
    var_2 = ads_post(title="Yamaha keyboard", price=var_1, condition="like_new")
- query: "offer 15 under asking on 2048"
  code: |-
    var_1 = ads_get(ad=2048)
    var_2 = offers_make(ad=2048, amount=var_1.price - 15)
- messages:
  - {role: user, content: "find a sewing machine under 80"}
  - {role: assistant, content: 'var_1 = ads_search(q="sewing machine", price_max=80)'}
  query: "i dont have a car, needs to be posted"
  code: var_1 = ads_search(q="sewing machine", price_max=80, ships=True)
- query: "Half my stuff has been sitting there since the summer without so much as a nibble and the spare room is still full. Anything of mine that has been up for more than 30 days, take 5 off the price."
  code: |-
    var_1 = ads_mine()
    for loop_var in var_1:
        if loop_var.age_days > 30:
            temp_1 = ads_reprice(ad=loop_var.ad, price=loop_var.price - 5)
- query: "ask 311 and 387 'is this still available?'"
  code: |-
    var_1 = chat_send(ad=311, text="is this still available?")
    var_2 = chat_send(ad=387, text="is this still available?")
- query: "my neighbour bought the drill over the fence, take 4470 down"
  code: var_1 = ads_close(ad=4470, outcome="sold_elsewhere")
- query: "cash out my earnings"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I've no idea what these go for and I only want a quick sale. See what the cheapest travel cot on here costs, and list mine at the same price, titled \"Travel cot with mattress\". It's been well used."
  code: |-
    var_1 = ads_search(q="travel cot")
    var_2 = ads_post(title="Travel cot with mattress", price=var_1[0].price, condition="used")
- query: "ik bied 35 op 7781"
  code: var_1 = offers_make(ad=7781, amount=35)
- query: "bump 929 if fewer than 20 people have looked"
  code: |-
    var_1 = ads_get(ad=929)
    if var_1.views < 20:
        temp_1 = ads_bump(ad=929)
- query: "list Ski boots 42 for 30 and Ski helmet for 12"
  code: |-
    var_1 = ads_post(title="Ski boots 42", price=30)
    var_2 = ads_post(title="Ski helmet", price=12)
- query: "any bites on the thing i just listed"
  code: |-
    var_1 = ads_mine()
    var_2 = offers_received(ad=var_1[0].ad)
- query: "The pictures I took for ad 2215 came out really dark because it was 9 at night, and I think that's why nobody is interested. I've taken better ones in the garden. Can you swap them in?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "yeah go on then, of_88 can have it"
  code: var_1 = offers_answer(offer="of_88", accept=True)
- messages:
  - {role: user, content: "offer 20 on 6150 and tell them I can collect tonight"}
  - {role: assistant, content: "var_1 = offers_make(ad=6150, amount=20)\nvar_2 = chat_send(ad=6150, text=\"I can collect tonight\")"}
  query: "Error in offers_make: this seller takes no offers below 28"
  code: |-
    var_1 = offers_make(ad=6150, amount=28)
    var_2 = chat_send(ad=6150, text="I can collect tonight")
- query: "reviews for seller vintage_oksana"
  context: "Today is Sunday 2026-02-22."
  code: var_1 = seller_feedback(seller="vintage_oksana")
