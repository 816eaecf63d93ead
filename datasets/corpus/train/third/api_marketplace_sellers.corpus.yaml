tools:
- name: getSellerByShopName
  read_only: true
  parameters:
    shopName: {type: string, required: true}
  returns: {properties: {sellerId: string, rating: number, balance: number}}
- name: getListing
  read_only: true
  parameters:
    listingId: {type: string, required: true}
  returns: {properties: {sellerId: string, price: number}}
- name: getSellerListings
  read_only: true
  parameters:
    sellerId: {type: string, required: true}
    condition: {enum: [new, used, refurbished]}
  returns: {properties: {listingIds: "list[string]"}}
- name: delist
  parameters:
    listingId: {type: string, required: true}
    ground: {enum: [duplicate, counterfeit, unsafe, misleading]}
- name: featureListing
  description: Show a listing on the home page.
  parameters:
    listingId: {type: string, required: true}
    days: {type: integer, required: true}
- name: getDispute
  read_only: true
  parameters:
    disputeId: {type: string, required: true}
  returns: {properties: {listingId: string, amount: number, proofOfDelivery: boolean}}
- name: decideDispute
  parameters:
    disputeId: {type: string, required: true}
    winner: {enum: [buyer, seller, split], required: true}
- name: updateSellerTerms
  parameters:
    sellerId: {type: string, required: true}
    commission: {type: number, description: "Our share as a fraction, e.g. 0.15"}
    payoutDelayDays: {type: integer}
    verifiedBadge: {type: boolean}
    maySellAbroad: {type: boolean}
- name: paySeller
  parameters:
    sellerId: {type: string, required: true}
    amount: {type: number, required: true}
requests:
- query: "L-501 is a knock-off, get it off the site"
  code: var_1 = delist(listingId="L-501", ground="counterfeit")
- query: "pay Tinker & Thread all they're owed"
  code: |-
    var_1 = getSellerByShopName(shopName="Tinker & Thread")
    var_2 = paySeller(sellerId=var_1.sellerId, amount=var_1.balance)
- query: "DS-8: seller wins if there's proof it was delivered, buyer if not"
  code: |-
    var_1 = getDispute(disputeId="DS-8")
    if var_1.proofOfDelivery:
        temp_1 = decideDispute(disputeId="DS-8", winner="seller")
    else:
        temp_2 = decideDispute(disputeId="DS-8", winner="buyer")
- query: "The charger in dispute DS-61 melted after 2 days, and the photos leave no doubt. Find for the buyer, pull the listing as dangerous, and take away the badge of the seller behind it."
  code: |-
    var_1 = decideDispute(disputeId="DS-61", winner="buyer")
    var_2 = getDispute(disputeId="DS-61")
    var_3 = delist(listingId=var_2.listingId, ground="unsafe")
    var_4 = getListing(listingId=var_2.listingId)
    var_5 = updateSellerTerms(sellerId=var_4.sellerId, verifiedBadge=False)
- query: "delete the one-star review on Tinker & Thread"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "S-70 has been with us 3 years: our cut drops to 8 percent, they wait just one week for their money, they get the tick, and international sales are allowed."
  code: var_1 = updateSellerTerms(sellerId="S-70", commission=0.08, payoutDelayDays=7, verifiedBadge=True, maySellAbroad=True)
- query: "front page for L-12"
  code: |-
    var_1 = ask_user(question="What is the number of days?")
    var_2 = featureListing(listingId="L-12", days=var_1)
- query: "MegaDealz4U is closing down, remove all their stuff"
  code: |-
    var_1 = getSellerByShopName(shopName="MegaDealz4U")
    var_2 = getSellerListings(sellerId=var_1.sellerId)
    for loop_var in var_2.listingIds:
        temp_1 = delist(listingId=loop_var)
- messages:
  - {role: user, content: "pay S-2 400"}
  - {role: assistant, content: 'var_1 = paySeller(sellerId="S-2", amount=400.0)'}
  query: "Error in paySeller: the balance is only 312.4"
  code: var_1 = paySeller(sellerId="S-2", amount=312.4)
- query: "DS-1 meet in the middle, DS-2 the shop is right"
  code: |-
    var_1 = decideDispute(disputeId="DS-1", winner="split")
    var_2 = decideDispute(disputeId="DS-2", winner="seller")
- query: "second-hand things from S-19"
  code: var_1 = getSellerListings(sellerId="S-19", condition="used")
- query: "what else does the seller of L-330 offer"
  code: |-
    var_1 = getListing(listingId="L-330")
    var_2 = getSellerListings(sellerId=var_1.sellerId)
- query: "reopen DS-2, new evidence came in"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "badge for Atelier Noé if they're rated above 4.5"
  code: |-
    var_1 = getSellerByShopName(shopName="Atelier Noé")
    if var_1.rating > 4.5:
        temp_1 = updateSellerTerms(sellerId=var_1.sellerId, verifiedBadge=True)
- messages:
  - {role: user, content: "listings of S-4"}
  - {role: assistant, content: var_1 = getSellerListings(sellerId="S-4")}
  context: 'Result of getSellerListings: {"listingIds": ["L-7", "L-9", "L-44"]}'
  query: "the middle one is just the first posted twice, remove it"
  code: var_1 = delist(listingId="L-9", ground="duplicate")
- query: "For our repair week, put the first refurbished item of ReVolt Phones on the home page for seven days, and lower that shop's commission to 5%."
  code: |-
    var_1 = getSellerByShopName(shopName="ReVolt Phones")
    var_2 = getSellerListings(sellerId=var_1.sellerId, condition="refurbished")
    var_3 = featureListing(listingId=var_2.listingIds[0], days=7)
    var_4 = updateSellerTerms(sellerId=var_1.sellerId, commission=0.05)
- query: "what's DS-400 about"
  code: var_1 = getDispute(disputeId="DS-400")
- query: "L-1 up front for three days, L-2 for three weeks"
  code: |-
    var_1 = featureListing(listingId="L-1", days=3)
    var_2 = featureListing(listingId="L-2", days=21)
- query: "rule on DS-17"
  code: |-
    var_1 = ask_user(question="Who is the winner?")
    var_2 = decideDispute(disputeId="DS-17", winner=var_1)
- query: "S-33 domestic only from now on"
  code: var_1 = updateSellerTerms(sellerId="S-33", maySellAbroad=False)
- query: "change L-330's price to 20"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We lost the parcel in DS-90 ourselves, so pay the seller concerned the disputed amount."
  code: |-
    var_1 = getDispute(disputeId="DS-90")
    var_2 = getListing(listingId=var_1.listingId)
    var_3 = paySeller(sellerId=var_2.sellerId, amount=var_1.amount)
- query: "how's Kōwhai Crafts rated"
  code: var_1 = getSellerByShopName(shopName="Kōwhai Crafts")
- messages:
  - {role: user, content: "hold S-6's payouts for 30 days"}
  - {role: assistant, content: 'var_1 = updateSellerTerms(sellerId="S-6", payoutDelayDays=30)'}
  query: "likewise Quick Gadgets"
  code: |-
    var_1 = getSellerByShopName(shopName="Quick Gadgets")
    var_2 = updateSellerTerms(sellerId=var_1.sellerId, payoutDelayDays=30)
