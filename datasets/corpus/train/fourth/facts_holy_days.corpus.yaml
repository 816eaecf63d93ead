tools:
- name: holiday_date
  description: "Calculate when a religious holiday falls."
  read_only: true
  parameters:
    holiday: {type: string, required: true, description: "The holiday's name."}
    year: {type: integer, description: "The Gregorian year. Defaults to the next occurrence."}
- name: holiday_customs
  description: "Describe the meaning and customs of a religious holiday."
  read_only: true
  parameters:
    holiday: {type: string, required: true, description: "The holiday's name."}
    country: {type: string, description: "A country whose local customs to describe."}
requests:
- query: "When does Ramadan begin in 2029?"
  code: |-
    var_1 = holiday_date(holiday="Ramadan", year=2029)
- query: "Why do people throw colored powder on Holi?"
  code: |-
    var_1 = holiday_customs(holiday="Holi")
- query: "How soon is Yom Kippur?"
  code: |-
    var_1 = holiday_date(holiday="Yom Kippur")
- query: "How is Epiphany celebrated in Spain?"
  code: |-
    var_1 = holiday_customs(holiday="Epiphany", country="Spain")
- query: "What day of the week was Diwali in 1998?"
  code: |-
    var_1 = holiday_date(holiday="Diwali", year=1998)
- query: "I've been invited to dinner for Passover. What should I expect?"
  code: |-
    var_1 = holiday_customs(holiday="Passover")
- query: "What does Vesak commemorate?"
  code: |-
    var_1 = holiday_customs(holiday="Vesak")
- query: "Give me the dates of Easter and Hanukkah for 2028 and 2030."
  code: |-
    var_1 = holiday_date(holiday="Easter", year=2028)
    var_2 = holiday_date(holiday="Easter", year=2030)
    var_3 = holiday_date(holiday="Hanukkah", year=2028)
    var_4 = holiday_date(holiday="Hanukkah", year=2030)
- query: "What do families do for Christmas in Ethiopia, Mexico and Finland?"
  code: |-
    var_1 = holiday_customs(holiday="Christmas", country="Ethiopia")
    var_2 = holiday_customs(holiday="Christmas", country="Mexico")
    var_3 = holiday_customs(holiday="Christmas", country="Finland")
- query: "I'm putting together our office calendar for 2028. I need the date of Eid al-Adha and of Vaisakhi. I've never heard of the second one, so please explain what it is about as well."
  code: |-
    var_1 = holiday_date(holiday="Eid al-Adha", year=2028)
    var_2 = holiday_date(holiday="Vaisakhi", year=2028)
    var_3 = holiday_customs(holiday="Vaisakhi")
- query: "When is Purim, and how is it observed?"
  code: |-
    var_1 = holiday_date(holiday="Purim")
    var_2 = holiday_customs(holiday="Purim")
- query: "Request the day off for Good Friday."
  code: "#Unanswerable_Invalid_Query_Error"
