tools:
- name: bookCleaning
  description: "Book a dental cleaning."
  parameters:
    patient: {type: string, required: true, description: "The patient's name."}
    day: {type: string, description: "The preferred weekday, e.g. Monday."}
  returns:
    type: object
    properties:
      visitId: {type: string}
- name: setVisitReminder
  description: "Set a reminder for a dental visit."
  parameters:
    visitId: {type: string, required: true, description: "The visit ID."}
    hoursBefore: {type: integer, required: true, description: "The hours before the visit."}
  returns:
    type: object
    properties:
      set: {type: boolean}
- name: estimateProcedureCost
  description: "Estimate the cost of a dental procedure."
  parameters:
    procedure: {type: string, required: true, description: "The procedure, e.g. filling."}
    insurer: {type: string, description: "The insurance company."}
  returns:
    type: object
    properties:
      dollars: {type: number}
- name: purgeUrl
  description: "Remove one URL from the CDN cache."
  parameters:
    url: {type: string, required: true, description: "The full URL."}
  returns:
    type: object
    properties:
      purged: {type: boolean}
- name: purgeTag
  description: "Remove all objects with a tag from the CDN cache."
  parameters:
    tag: {type: string, required: true, description: "The cache tag, e.g. images."}
  returns:
    type: object
    properties:
      count: {type: integer}
- name: getCacheHitRatio
  description: "Get the CDN cache hit ratio."
  parameters: {}
  returns:
    type: object
    properties:
      percent: {type: number}
requests:
- query: "Book a teeth cleaning for Helen Marsh."
  code: |-
    var_1 = bookCleaning(patient="Helen Marsh")
- query: "How much will a root canal set me back?"
  code: |-
    var_1 = estimateProcedureCost(procedure="root canal")
- query: "Purge https://static.example.com/js/app.8f3c1e9.min.js from the cache."
  code: |-
    var_1 = purgeUrl(url="https://static.example.com/js/app.8f3c1e9.min.js")
- query: "Clear everything tagged prod-cat:4471."
  code: |-
    var_1 = purgeTag(tag="prod-cat:4471")
- query: "Remind me 36 hours before visit DV_90t2."
  code: |-
    var_1 = setVisitReminder(visitId="DV_90t2", hoursBefore=36)
- query: "What percentage of requests is the CDN serving from cache?"
  code: |-
    var_1 = getCacheHitRatio()
- query: "List the tallest mountains in South America."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, book a Friday cleaning for Noah Pruitt. Then set a reminder 24 hours before that visit. Finally, get the cache hit ratio."
  code: |-
    var_1 = bookCleaning(patient="Noah Pruitt", day="Friday")
    var_2 = setVisitReminder(visitId=var_1.visitId, hoursBefore=24)
    var_3 = getCacheHitRatio()
- query: "Purge https://example.org/hours. Additionally, purge the tag staff-bios. After that, check the hit ratio. Lastly, estimate a crown with BrightCare insurance."
  code: |-
    var_1 = purgeUrl(url="https://example.org/hours")
    var_2 = purgeTag(tag="staff-bios")
    var_3 = getCacheHitRatio()
    var_4 = estimateProcedureCost(procedure="crown", insurer="BrightCare")
- query: "Schedule a cleaning for Ivy Chen. Schedule one for Max Chen on Wednesday. Once done, add a 2-hour reminder to my own visit, 55831."
  code: |-
    var_1 = bookCleaning(patient="Ivy Chen")
    var_2 = bookCleaning(patient="Max Chen", day="Wednesday")
    var_3 = setVisitReminder(visitId="55831", hoursBefore=2)
- query: "Estimate the cost of veneers. Estimate whitening too. Next, flush the cache tag fees. Then evict https://example.net/promo.png. Finally, set a reminder 48 hours ahead of visit c7-10."
  code: |-
    var_1 = estimateProcedureCost(procedure="veneers")
    var_2 = estimateProcedureCost(procedure="whitening")
    var_3 = purgeTag(tag="fees")
    var_4 = purgeUrl(url="https://example.net/promo.png")
    var_5 = setVisitReminder(visitId="c7-10", hoursBefore=48)
- query: "Show how well the cache is performing. Then invalidate the tag css_v12. I also need a price for an extraction under Northstar Mutual."
  code: |-
    var_1 = getCacheHitRatio()
    var_2 = purgeTag(tag="css_v12")
    var_3 = estimateProcedureCost(procedure="extraction", insurer="Northstar Mutual")
