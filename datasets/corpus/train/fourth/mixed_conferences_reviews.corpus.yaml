tools:
- name: find_conference
  description: "Find the next academic conference in a field."
  read_only: true
  parameters:
    field: {type: string, required: true, description: "The field, e.g. neuroscience."}
    continent: {type: string, description: "The continent."}
  returns:
    type: object
    properties:
      conference_id: {type: string}
      city: {type: string}
- name: submit_abstract
  description: "Submit an abstract for a talk."
  parameters:
    conference_id: {type: string, required: true, description: "The conference ID."}
    title: {type: string, required: true, description: "The talk title."}
  returns:
    type: object
    properties:
      submission_id: {type: string}
- name: submit_poster
  description: "Submit a poster."
  parameters:
    conference_id: {type: string, required: true, description: "The conference ID."}
    title: {type: string, required: true, description: "The poster title."}
    size: {type: string, description: "The poster size, e.g. A0."}
  returns:
    type: object
    properties:
      submission_id: {type: string}
- name: get_product_reviews
  description: "Get customer reviews of a product."
  read_only: true
  parameters:
    product: {type: string, required: true, description: "The product name, e.g. headphones."}
    stars: {type: integer, description: "Only reviews with this rating."}
  returns:
    type: object
    properties:
      reviews: {type: "list[string]"}
      average: {type: number}
- name: reply_to_review
  description: "Reply to a customer review."
  parameters:
    review_id: {type: string, required: true, description: "The review ID."}
    message: {type: string, required: true, description: "The reply."}
  returns:
    type: object
    properties:
      posted: {type: boolean}
- name: get_nps
  description: "Get the company's net promoter score."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      score: {type: number}
requests:
- query: "Is there a volcanology conference coming up?"
  code: |-
    var_1 = find_conference(field="volcanology")
- query: "Submit my talk \"Sleep, Stress, and the 4-Day Week\" to conference OBHR27."
  code: |-
    var_1 = submit_abstract(conference_id="OBHR27", title="Sleep, Stress, and the 4-Day Week")
- query: "What are customers saying about the AeroKettle X2?"
  code: |-
    var_1 = get_product_reviews(product="AeroKettle X2")
- query: "Reply to review R3KQ9ZT1 with \"Sorry about that! A replacement is on its way.\""
  code: |-
    var_1 = reply_to_review(review_id="R3KQ9ZT1", message="Sorry about that! A replacement is on its way.")
- query: "What's our NPS?"
  code: |-
    var_1 = get_nps()
- query: "Enter a 36x48 poster titled \"Lichens as Air Monitors\" for conference eco-5512."
  code: |-
    var_1 = submit_poster(conference_id="eco-5512", title="Lichens as Air Monitors", size="36x48")
- query: "Show only the one-star reviews of the TrailPro Tent."
  code: |-
    var_1 = get_product_reviews(product="TrailPro Tent", stars=1)
- query: "First, find the next consumer psychology conference in Europe. Then submit the abstract \"Why We Trust Strangers\" to it. Finally, get our net promoter score."
  code: |-
    var_1 = find_conference(field="consumer psychology", continent="Europe")
    var_2 = submit_abstract(conference_id=var_1.conference_id, title="Why We Trust Strangers")
    var_3 = get_nps()
- query: "Pull the reviews of the Luma Lamp. After that, answer review 77104 with \"Thank you, Maria\". Additionally, check the NPS. Lastly, look for an optics conference."
  code: |-
    var_1 = get_product_reviews(product="Luma Lamp")
    var_2 = reply_to_review(review_id="77104", message="Thank you, Maria")
    var_3 = get_nps()
    var_4 = find_conference(field="optics")
- query: "Submit the abstract \"Sparse Graph Cuts\" to ALG-88. Submit a poster with the same title to DM-41. Once done, find a combinatorics conference in Asia."
  code: |-
    var_1 = submit_abstract(conference_id="ALG-88", title="Sparse Graph Cuts")
    var_2 = submit_poster(conference_id="DM-41", title="Sparse Graph Cuts")
    var_3 = find_conference(field="combinatorics", continent="Asia")
- query: "Get our promoter score. Next, fetch the 5-star reviews of FlexDesk. Fetch all reviews of FlexChair. Then reply \"Glad you like it\" to review v09b. Finally, send the poster \"Posture at Work\" to conference ERG7."
  code: |-
    var_1 = get_nps()
    var_2 = get_product_reviews(product="FlexDesk", stars=5)
    var_3 = get_product_reviews(product="FlexChair")
    var_4 = reply_to_review(review_id="v09b", message="Glad you like it")
    var_5 = submit_poster(conference_id="ERG7", title="Posture at Work")
- query: "Respond to review 2281 with \"We have fixed this\". Send the same reply to review 2295. Then search for a conference on software testing."
  code: |-
    var_1 = reply_to_review(review_id="2281", message="We have fixed this")
    var_2 = reply_to_review(review_id="2295", message="We have fixed this")
    var_3 = find_conference(field="software testing")
