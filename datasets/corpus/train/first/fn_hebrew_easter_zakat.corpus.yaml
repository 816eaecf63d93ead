tools:
- name: ComputeEaster
  description: Returns the date of Easter Sunday.
  parameters:
    Year: {type: integer, required: true, description: "The Gregorian year."}
    Rite: {enum: [western, eastern], description: "The computation to follow. The western one is the default."}
- name: ConvertToReligiousCalendar
  description: Expresses a Gregorian date in a religious calendar.
  parameters:
    Date: {type: string, format: date, required: true, description: "The Gregorian date."}
    Calendar: {enum: [hebrew, hijri, coptic, bahai], required: true, description: "The calendar to convert into."}
    AfterSunset: {type: boolean, default: false, description: "Whether the moment falls after sunset, when the next day has begun."}
requests:
- query: "When's Easter in 2031?"
  code: var_1 = ComputeEaster(Year=2031)
- query: "My family is Catholic and my husband's is Greek Orthodox, so each spring we travel twice. Give me both Easters for 2027 and for 2028 so that I can ask for leave."
  code: |-
    var_1 = ComputeEaster(Year=2027, Rite="western")
    var_2 = ComputeEaster(Year=2027, Rite="eastern")
    var_3 = ComputeEaster(Year=2028, Rite="western")
    var_4 = ComputeEaster(Year=2028, Rite="eastern")
- query: "When is Diwali in 2026?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our son was born late at night, well after dark, on 6 March 2013. What's his Jewish birthday?"
  code: var_1 = ConvertToReligiousCalendar(Date="2013-03-06", Calendar="hebrew", AfterSunset=True)
- query: "Today's date in the Islamic and Coptic calendars?"
  context: "Today is Monday 2026-01-19."
  code: |-
    var_1 = ConvertToReligiousCalendar(Date="2026-01-19", Calendar="hijri")
    var_2 = ConvertToReligiousCalendar(Date="2026-01-19", Calendar="coptic")
- query: "Why are eggs painted at Easter?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The nikah was on 2019-08-23 and the walima two days later. Hijri dates for the anniversary frame, please."
  code: |-
    var_1 = ConvertToReligiousCalendar(Date="2019-08-23", Calendar="hijri")
    var_2 = ConvertToReligiousCalendar(Date="2019-08-25", Calendar="hijri")
- query: "Orthodox Pascha next year"
  context: "Today is Sunday 2024-10-06."
  code: var_1 = ComputeEaster(Year=2025, Rite="eastern")
- query: "A letter in our archive is dated 24 April 1916. When was Easter that year, and what was the letter's date in the Hebrew calendar?"
  code: |-
    var_1 = ComputeEaster(Year=1916)
    var_2 = ConvertToReligiousCalendar(Date="1916-04-24", Calendar="hebrew")
- query: "Which Torah portion is read on 12 July 2025?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "1 Sept 2024 in the Baha'i calendar"
  code: var_1 = ConvertToReligiousCalendar(Date="2024-09-01", Calendar="bahai")
- query: "easter sundays 1999, 2000, 2001"
  code: |-
    var_1 = ComputeEaster(Year=1999)
    var_2 = ComputeEaster(Year=2000)
    var_3 = ComputeEaster(Year=2001)
