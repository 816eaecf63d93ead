tools:
- name: court.judge_profile
  description: "Get a judge's background and appointment history."
  parameters:
    judge: {type: string, required: true, description: "The judge's name, without title."}
- name: court.judge_rulings
  description: "List a judge's decisions."
  parameters:
    judge: {type: string, required: true, description: "The judge's name, without title."}
    subject: {type: string, description: "The area of law."}
    year: {type: integer, description: "The year of decision."}
- name: court.hearing_schedule
  description: "Get the upcoming hearings in a case."
  parameters:
    case_number: {type: string, required: true, description: "The case number."}
    county: {type: string, description: "The county, without the word County."}
requests:
- query: "Who put Sonia Sotomayor on the bench?"
  code: |-
    var_1 = court.judge_profile(judge="Sonia Sotomayor")
- query: "How has Judge Miriam Achterberg ruled on child custody?"
  code: |-
    var_1 = court.judge_rulings(judge="Miriam Achterberg", subject="child custody")
- query: "When am I due in court? My case is 24-FL-007731 in Marin County."
  code: |-
    var_1 = court.hearing_schedule(case_number="24-FL-007731", county="Marin")
- query: "Where did Thurgood Marshall go to law school?"
  code: |-
    var_1 = court.judge_profile(judge="Thurgood Marshall")
- query: "What did Earl Warren decide in 1966?"
  code: |-
    var_1 = court.judge_rulings(judge="Earl Warren", year=1966)
- query: "Has a trial date been set for D-1-GN-23-004418?"
  code: |-
    var_1 = court.hearing_schedule(case_number="D-1-GN-23-004418")
- query: "When is my next hearing in Fulton County?"
  code: |-
    var_1 = ask_user(question="What is the case number?")
    var_2 = court.hearing_schedule(case_number=var_1, county="Fulton")
- query: "Find Judge Owen Prakash's bankruptcy and tax decisions for 2021 and 2022."
  code: |-
    var_1 = court.judge_rulings(judge="Owen Prakash", subject="bankruptcy", year=2021)
    var_2 = court.judge_rulings(judge="Owen Prakash", subject="bankruptcy", year=2022)
    var_3 = court.judge_rulings(judge="Owen Prakash", subject="tax", year=2021)
    var_4 = court.judge_rulings(judge="Owen Prakash", subject="tax", year=2022)
- query: "Our matter was just reassigned to Judge Lena Voskuijlen. What is her background? How has she handled eviction cases? Please also check the upcoming dates for 2025CV31904 in Denver County."
  code: |-
    var_1 = court.judge_profile(judge="Lena Voskuijlen")
    var_2 = court.judge_rulings(judge="Lena Voskuijlen", subject="eviction")
    var_3 = court.hearing_schedule(case_number="2025CV31904", county="Denver")
- query: "Check the hearing schedule for PR-88213, PR-88240 and TR-10577."
  code: |-
    var_1 = court.hearing_schedule(case_number="PR-88213")
    var_2 = court.hearing_schedule(case_number="PR-88240")
    var_3 = court.hearing_schedule(case_number="TR-10577")
- query: "Who served longer, Hugo Black or William Brennan?"
  code: |-
    var_1 = court.judge_profile(judge="Hugo Black")
    var_2 = court.judge_profile(judge="William Brennan")
- query: "Get me excused from jury duty."
  code: "#Unanswerable_Invalid_Query_Error"
