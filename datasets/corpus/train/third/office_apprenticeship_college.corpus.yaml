tools:
- name: lms_learner
  description: Looks up an apprentice by name.
  read_only: true
  parameters:
    name: {type: string, required: true, description: The apprentice's full name.}
  returns: {properties: {uln: string, employer_id: string, hours_logged: number, hours_required: number}}
- name: lms_self
  description: Identifies the apprentice who is signed in.
  read_only: true
  returns: {properties: {uln: string, employer_id: string}}
- name: lms_employer
  description: Reads an employer's record.
  read_only: true
  parameters:
    employer_id: {type: string, required: true, description: "The employer's ID, e.g. E-204."}
  returns: {properties: {mentor_email: string, learners: "list[string]"}}
- name: lms_log_hours
  description: Adds off-the-job training time to an apprentice's log.
  parameters:
    uln: {type: string, required: true, description: "The unique learner number, e.g. L88120."}
    hours: {type: number, required: true, description: The time spent in decimal hours.}
    activity: {enum: [classroom, shadowing, self_study, site_visit, competition], description: The kind of learning.}
    date: {type: string, format: date, description: The day on which it took place.}
    paid_time: {type: boolean, description: Whether it fell within paid working hours.}
- name: lms_evidence
  description: Adds a piece of work to the portfolio.
  parameters:
    uln: {type: string, required: true, description: The unique learner number.}
    link: {type: string, required: true, description: A URL or file path.}
    criteria: {type: "list[string]", description: The codes of the criteria that it covers.}
- name: lms_review
  description: Books a progress review.
  parameters:
    uln: {type: string, required: true, description: The unique learner number.}
    date: {type: string, format: date, required: true, description: The day of the review.}
    invite: {type: string, description: The e-mail address of one more attendee.}
- name: lms_gateway
  description: Puts an apprentice forward for the final assessment.
  parameters:
    uln: {type: string, required: true, description: The unique learner number.}
- name: lms_change_employer
  description: Moves an apprentice to a different firm.
  parameters:
    uln: {type: string, required: true, description: The unique learner number.}
    employer_id: {type: string, required: true, description: The new employer's ID.}
requests:
- query: "i spent 45 mins following the senior fitter round"
  code: |-
    var_1 = lms_self()
    var_2 = lms_log_hours(uln=var_1.uln, hours=0.75, activity="shadowing")
- query: "L3307 is ready for the end test"
  code: var_1 = lms_gateway(uln="L3307")
- query: "Last night I sat at the kitchen table going through chapter 7 of the wiring regulations on my own for two and a half hours, because we've got a mock in 10 days. It was in my own time and I wasn't paid for it. Can it go in my log?"
  context: "Today is Wednesday 2025-01-29. The user's learner number is L50418."
  code: var_1 = lms_log_hours(uln="L50418", hours=2.5, activity="self_study", date="2025-01-28", paid_time=False)
- query: "Review for Keisha Monroe on 12 June 2026, with her workplace mentor invited"
  code: |-
    var_1 = lms_learner(name="Keisha Monroe")
    var_2 = lms_employer(employer_id=var_1.employer_id)
    var_3 = lms_review(uln=var_1.uln, date="2026-06-12", invite=var_2.mentor_email)
- query: "My boss is paying me under the minimum, report him"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "E-31 has gone bust and E-77 is taking on all their apprentices"
  code: |-
    var_1 = lms_employer(employer_id="E-31")
    for loop_var in var_1.learners:
        temp_1 = lms_change_employer(uln=loop_var, employer_id="E-77")
- query: "L12 and L19 were both in my lesson, six hours and three respectively"
  code: |-
    var_1 = lms_log_hours(uln="L12", hours=6.0, activity="classroom")
    var_2 = lms_log_hours(uln="L19", hours=3.0, activity="classroom")
- query: "L640 went round the turbine factory, add it to her log"
  code: |-
    var_1 = ask_user(question="What is the number of hours?")
    var_2 = lms_log_hours(uln="L640", hours=var_1, activity="site_visit")
- messages:
  - {role: user, content: "Put weld.jpg in my portfolio"}
  - {role: assistant, content: "var_1 = lms_self()\nvar_2 = lms_evidence(uln=var_1.id, link=\"weld.jpg\")"}
  query: "Result of lms_self: {\"uln\": \"L7092\", \"employer_id\": \"E-5\"}\nError: var_1 has no field id"
  code: var_1 = lms_evidence(uln="L7092", link="weld.jpg")
- query: "the video at https://share.example.org/v/aZ3_k covers K4, S2 and S11 for L2281"
  code: var_1 = lms_evidence(uln="L2281", link="https://share.example.org/v/aZ3_k", criteria=["K4", "S2", "S11"])
- query: "Radek Novotný's employer keeps asking when he'll be qualified, as he has been on the programme for 40 months. Put him up for the final assessment if he has done all the hours that he needs. If he's short, book him a review for 3 March 2026."
  code: |-
    var_1 = lms_learner(name="Radek Novotný")
    if var_1.hours_logged >= var_1.hours_required:
        temp_1 = lms_gateway(uln=var_1.uln)
    else:
        temp_2 = lms_review(uln=var_1.uln, date="2026-03-03")
- query: "What grade did L3307 get in the final assessment?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "who's my mentor meant to be"
  code: |-
    var_1 = lms_self()
    var_2 = lms_employer(employer_id=var_1.employer_id)
- query: "L905 works for E-410 now"
  code: var_1 = lms_change_employer(uln="L905", employer_id="E-410")
- query: "catch-ups: L1 on Monday, L2 on Tuesday"
  context: "Today is Friday 2026-04-17."
  code: |-
    var_1 = lms_review(uln="L1", date="2026-04-20")
    var_2 = lms_review(uln="L2", date="2026-04-21")
- messages:
  - {role: user, content: "8 hours for L44, regional bricklaying contest"}
  - {role: assistant, content: 'var_1 = lms_log_hours(uln="L44", hours=8.0, activity="competition")'}
  query: "Shanice Boyd was there too"
  code: |-
    var_1 = lms_learner(name="Shanice Boyd")
    var_2 = lms_log_hours(uln=var_1.uln, hours=8.0, activity="competition")
- query: "how far along is Tuan Pham"
  code: var_1 = lms_learner(name="Tuan Pham")
- query: "I've got something for my portfolio that covers B3"
  code: |-
    var_1 = lms_self()
    var_2 = ask_user(question="What is the link?")
    var_3 = lms_evidence(uln=var_1.uln, link=var_2, criteria=["B3"])
- query: "It's a 2 hour drive to E-88's yard, so I'd like to see everyone that they have with us in a single trip. Book each of them a review for 9 October 2025, and have the firm's mentor invited to every one."
  code: |-
    var_1 = lms_employer(employer_id="E-88")
    for loop_var in var_1.learners:
        temp_1 = lms_review(uln=loop_var, date="2025-10-09", invite=var_1.mentor_email)
- query: "Find me a plumbing apprenticeship near Hull"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Ewa Sikora has moved to the same firm as Callum Reid"
  code: |-
    var_1 = lms_learner(name="Ewa Sikora")
    var_2 = lms_learner(name="Callum Reid")
    var_3 = lms_change_employer(uln=var_1.uln, employer_id=var_2.employer_id)
- messages:
  - {role: user, content: "L733 needs a review"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the date?\")\nvar_2 = lms_review(uln=\"L733\", date=var_1)"}
  query: "4 Nov 2025, and ask her mum along, d.o-hare@example.net"
  code: var_1 = lms_review(uln="L733", date="2025-11-04", invite="d.o-hare@example.net")
- query: "who has E-15 got with us"
  code: var_1 = lms_employer(employer_id="E-15")
- query: "File /uploads/final logbook.pdf for L58, and then she can go forward for assessment"
  code: |-
    var_1 = lms_evidence(uln="L58", link="/uploads/final logbook.pdf")
    var_2 = lms_gateway(uln="L58")
