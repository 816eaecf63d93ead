tools:
- name: Survey.SampleSize
  description: "Calculate how many responses a survey needs."
  read_only: true
  parameters:
    population: {type: integer, required: true, description: "The size of the group studied."}
    margin: {type: number, required: true, description: "The margin of error as a fraction, e.g. 0.05."}
    confidence: {type: number, description: "The confidence level as a fraction. Default is 0.95."}
- name: Survey.Invite
  description: "Email a survey to a list of people."
  parameters:
    survey_id: {type: string, required: true, description: "The survey's ID."}
    emails: {type: "list[string]", required: true, description: "The recipients."}
- name: Running.Pace
  description: "Calculate the pace of a run."
  read_only: true
  parameters:
    distance_km: {type: number, required: true, description: "The distance in kilometers."}
    minutes: {type: number, required: true, description: "The total time in minutes."}
requests:
- query: "Our town has 18,400 households. How many responses do we need for a margin of 3%, and how many for 5%? Run both at 90% and at 99% confidence."
  code: |-
    var_1 = Survey.SampleSize(population=18400, margin=0.03, confidence=0.9)
    var_2 = Survey.SampleSize(population=18400, margin=0.05, confidence=0.9)
    var_3 = Survey.SampleSize(population=18400, margin=0.03, confidence=0.99)
    var_4 = Survey.SampleSize(population=18400, margin=0.05, confidence=0.99)
- query: "I ran three times this week. I did 5 km in 27 minutes, 8 km in 46 and 12.5 km in 75. Calculate my pace for each, and tell me which was the fastest."
  code: |-
    var_1 = Running.Pace(distance_km=5, minutes=27)
    var_2 = Running.Pace(distance_km=8, minutes=46)
    var_3 = Running.Pace(distance_km=12.5, minutes=75)
- query: "The two new hires are tess@example.com and raj.k@example.com. They both need the onboarding survey, SV-12. Send them the equipment survey, SV-19, as well."
  code: |-
    var_1 = Survey.Invite(survey_id="SV-12", emails=["tess@example.com", "raj.k@example.com"])
    var_2 = Survey.Invite(survey_id="SV-19", emails=["tess@example.com", "raj.k@example.com"])
- query: "Our 10 km race had 2,300 finishers. Work out the sample size for a feedback survey with a 4% margin. The winner took 31.5 minutes and the last finisher took 98, so give me both paces for the newsletter."
  code: |-
    var_1 = Survey.SampleSize(population=2300, margin=0.04)
    var_2 = Running.Pace(distance_km=10, minutes=31.5)
    var_3 = Running.Pace(distance_km=10, minutes=98)
- query: "We will survey each campus separately. They have 950, 4,200 and 12,700 students. Find the sample size for each with a margin of 0.05."
  code: |-
    var_1 = Survey.SampleSize(population=950, margin=0.05)
    var_2 = Survey.SampleSize(population=4200, margin=0.05)
    var_3 = Survey.SampleSize(population=12700, margin=0.05)
- query: "I am signed up for a 21.1 km race. My dream is two hours, and my fallback is 2 hours 15 minutes. What pace does each goal take?"
  code: |-
    var_1 = Running.Pace(distance_km=21.1, minutes=120)
    var_2 = Running.Pace(distance_km=21.1, minutes=135)
- query: "I coach a club of 140 runners. Tell me how many replies I need for a 10% margin. Send survey club-q3 to mo@example.org, ann_w@example.org and z.ito@example.net as a pilot. Also get the pace for today's 6 km in 33 minutes."
  code: |-
    var_1 = Survey.SampleSize(population=140, margin=0.1)
    var_2 = Survey.Invite(survey_id="club-q3", emails=["mo@example.org", "ann_w@example.org", "z.ito@example.net"])
    var_3 = Running.Pace(distance_km=6, minutes=33)
- query: "We translated the questionnaire, so each person gets a different version. Send fb_en, fb_es and fb_ja to carol@example.com, ines@example.net and yuto@example.org, respectively. Thank you!"
  code: |-
    var_1 = Survey.Invite(survey_id="fb_en", emails=["carol@example.com"])
    var_2 = Survey.Invite(survey_id="fb_es", emails=["ines@example.net"])
    var_3 = Survey.Invite(survey_id="fb_ja", emails=["yuto@example.org"])
- query: "Each member of our relay team covered 7.2 km. Their times were 34, 38.5, 41 and 36 minutes. Find everyone's pace."
  code: |-
    var_1 = Running.Pace(distance_km=7.2, minutes=34)
    var_2 = Running.Pace(distance_km=7.2, minutes=38.5)
    var_3 = Running.Pace(distance_km=7.2, minutes=41)
    var_4 = Running.Pace(distance_km=7.2, minutes=36)
- query: "Most of the board has already answered survey B-2027. The stragglers are lou@example.com, p.marsh@example.com and cfo@example.org. Please send it to them."
  code: |-
    var_1 = Survey.Invite(survey_id="B-2027", emails=["lou@example.com", "p.marsh@example.com", "cfo@example.org"])
- query: "We have 6,500 subscribers, and last year only 90 answered our poll. This time I want to do it properly. How many responses give a margin of 2.5%?"
  code: |-
    var_1 = Survey.SampleSize(population=6500, margin=0.025)
- query: "I am in Lisbon for work and want to run in the morning. I would like about 8 km without hills. Map out a route for me from my hotel."
  code: "#Unanswerable_Invalid_Query_Error"
