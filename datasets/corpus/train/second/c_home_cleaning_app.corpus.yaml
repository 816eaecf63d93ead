tools:
- name: getMyHomes
  description: The user's saved addresses. The main home is first.
  read_only: true
  returns: {type: array, items: {properties: {homeId: string, address: string}}}
- name: findCleaner
  description: A cleaner by first name.
  read_only: true
  parameters:
    firstName: {type: string, required: true}
  returns: {properties: {cleanerId: string, rating: number}}
- name: priceClean
  description: What a clean would cost. Books nothing.
  read_only: true
  parameters:
    homeId: {type: string, required: true, description: "Example: hm_11"}
    hours: {type: number, required: true}
  returns: {properties: {total: number}}
- name: bookClean
  description: Book a clean.
  parameters:
    homeId: {type: string, required: true, description: "Example: hm_11"}
    date: {type: string, format: date, required: true}
    kind: {enum: [regular, deep, end_of_tenancy, after_builders]}
    hours: {type: number}
    cleanerId: {type: string, description: "Example: cl_22"}
    bringSupplies: {type: boolean}
  returns: {properties: {cleanId: string}}
- name: upcomingCleans
  description: The user's booked cleans, soonest first.
  read_only: true
  returns: {type: array, items: {properties: {cleanId: string, date: string}}}
- name: cancelClean
  description: Cancel a clean.
  parameters:
    cleanId: {type: string, required: true, description: "Example: cn_333"}
  returns: {type: boolean}
- name: leaveNote
  description: Instructions for the cleaner.
  parameters:
    cleanId: {type: string, required: true, description: "Example: cn_333"}
    note: {type: string, required: true}
  returns: {type: boolean}
- name: tip
  description: Tip for a finished clean.
  parameters:
    cleanId: {type: string, required: true, description: "Example: cn_333"}
    cents: {type: integer, required: true}
  returns: {type: boolean}
requests:
- query: "The plasterers finally left this morning and there's a fine white dust on every single thing we own, including the cat. Can someone come to hm_58 on 2025-02-11?"
  code: var_1 = bookClean(homeId="hm_58", date="2025-02-11", kind="after_builders")
- query: "We finally hand the keys back to the landlord and there's a big deposit riding on every single thing being spotless, including the oven. Can someone come to hm_58 on 2025-02-11?"
  code: var_1 = bookClean(homeId="hm_58", date="2025-02-11", kind="end_of_tenancy")
- query: "hm_407 on 2026-06-09 with Dolores please"
  code: |-
    var_1 = findCleaner(firstName="Dolores")
    var_2 = bookClean(homeId="hm_407", date="2026-06-09", cleanerId=var_1.cleanerId)
- query: "hm_407 on 2026-06-09 with cl_815 please"
  code: var_1 = bookClean(homeId="hm_407", date="2026-06-09", cleanerId="cl_815")
- query: "Tip $6 on cn_7204."
  code: var_1 = tip(cleanId="cn_7204", cents=600)
- query: "Leave a tip on cn_7204."
  code: |-
    var_1 = ask_user(question="What is the amount in cents?")
    var_2 = tip(cleanId="cn_7204", cents=var_1)
- query: "Cancel my next clean."
  code: |-
    var_1 = upcomingCleans()
    var_2 = cancelClean(cleanId=var_1[0].cleanId)
- query: "Cancel every one of my cleans."
  code: |-
    var_1 = upcomingCleans()
    for loop_var in var_1:
        temp_1 = cancelClean(cleanId=loop_var.cleanId)
- query: "How much for 150 minutes at hm_92?"
  code: var_1 = priceClean(homeId="hm_92", hours=2.5)
- query: "How much for 3 hours at hm_92?"
  code: var_1 = priceClean(homeId="hm_92", hours=3.0)
- query: "Get my main home cleaned on Thursday."
  context: "Today is Sunday 2024-02-18."
  code: |-
    var_1 = getMyHomes()
    var_2 = bookClean(homeId=var_1[0].homeId, date="2024-02-22")
- query: "Get hm_36 cleaned on Thursday."
  context: "Today is Sunday 2024-02-18."
  code: var_1 = bookClean(homeId="hm_36", date="2024-02-22")
- query: "Clean at hm_741 on 2027-11-02. I've no mop or products, so they'll need their own."
  code: var_1 = bookClean(homeId="hm_741", date="2027-11-02", bringSupplies=True)
- query: "Clean at hm_741 on 2027-11-02. I've got guests arriving that evening."
  code: var_1 = bookClean(homeId="hm_741", date="2027-11-02")
- query: "Book hm_263 for tomorrow and tell them \"Key is with the neighbour\"."
  context: "Today is Thursday 2026-12-31."
  code: |-
    var_1 = bookClean(homeId="hm_263", date="2027-01-01")
    var_2 = leaveNote(cleanId=var_1.cleanId, note="Key is with the neighbour")
- query: "Book hm_263 for tomorrow, I'll be in to open the door."
  context: "Today is Thursday 2026-12-31."
  code: var_1 = bookClean(homeId="hm_263", date="2027-01-01")
- query: "Money is a bit tight this month, but my mother is coming to stay and she notices everything. If 4 hours at hm_180 is under 90, book that for 2025-12-19."
  code: |-
    var_1 = priceClean(homeId="hm_180", hours=4.0)
    if var_1.total < 90:
        temp_1 = bookClean(homeId="hm_180", date="2025-12-19", hours=4.0)
- query: "Money is a bit tight this month, but my mother is coming to stay and she notices everything. Even if 4 hours at hm_180 is over 90, book that for 2025-12-19."
  code: var_1 = bookClean(homeId="hm_180", date="2025-12-19", hours=4.0)
- query: "What rating does Ilse have?"
  code: var_1 = findCleaner(firstName="Ilse")
- query: "Give Ilse a five-star rating."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Save 12 Larch Close as one of my addresses."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Is 12 Larch Close one of my addresses?"
  code: var_1 = getMyHomes()
- query: "For cn_5961: \"Skip the study this time\""
  code: var_1 = leaveNote(cleanId="cn_5961", note="Skip the study this time")
- query: "Skip cn_5961 altogether this time"
  code: var_1 = cancelClean(cleanId="cn_5961")
