tools:
- name: getDevelopmentalMilestones
  description: "List the typical abilities of a child at a given age."
  read_only: true
  parameters:
    ageMonths: {type: integer, required: true, description: "The child's age in months."}
    domain: {type: string, enum: ["language", "motor", "social", "cognitive"], description: "One area of development. Omit for all."}
requests:
- query: "Should my 14-month-old be walking yet?"
  code: |-
    var_1 = getDevelopmentalMilestones(ageMonths=14, domain="motor")
- query: "How many words does a typical two-year-old say?"
  code: |-
    var_1 = getDevelopmentalMilestones(ageMonths=24, domain="language")
- query: "What can babies do at 6 months?"
  code: |-
    var_1 = getDevelopmentalMilestones(ageMonths=6)
- query: "My son is three and doesn't play with other kids. Is that normal?"
  code: |-
    var_1 = getDevelopmentalMilestones(ageMonths=36, domain="social")
- query: "How much ibuprofen can I give a toddler?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "List the cognitive milestones for 9 months."
  code: |-
    var_1 = getDevelopmentalMilestones(ageMonths=9, domain="cognitive")
- query: "My niece is a year and a half old. What should I expect when I visit?"
  code: |-
    var_1 = getDevelopmentalMilestones(ageMonths=18)
- query: "Show language and motor milestones at 12 and at 20 months."
  code: |-
    var_1 = getDevelopmentalMilestones(ageMonths=12, domain="language")
    var_2 = getDevelopmentalMilestones(ageMonths=12, domain="motor")
    var_3 = getDevelopmentalMilestones(ageMonths=20, domain="language")
    var_4 = getDevelopmentalMilestones(ageMonths=20, domain="motor")
- query: "I'm looking after three cousins this summer. The baby is 4 months old, and I'd like to see everything for her age. The middle one is 30 months, and I'm wondering about his speech. The oldest just turned five, and I'm curious about her social skills."
  code: |-
    var_1 = getDevelopmentalMilestones(ageMonths=4)
    var_2 = getDevelopmentalMilestones(ageMonths=30, domain="language")
    var_3 = getDevelopmentalMilestones(ageMonths=60, domain="social")
- query: "How does a baby change between 2 months and 8 months? Show both ages."
  code: |-
    var_1 = getDevelopmentalMilestones(ageMonths=2)
    var_2 = getDevelopmentalMilestones(ageMonths=8)
- query: "What are the social and the cognitive milestones for a four-year-old?"
  code: |-
    var_1 = getDevelopmentalMilestones(ageMonths=48, domain="social")
    var_2 = getDevelopmentalMilestones(ageMonths=48, domain="cognitive")
- query: "Who is the richest person in Norway?"
  code: "#Unanswerable_Invalid_Query_Error"
