tools:
- name: almanac.events_on
  description: List notable historical events that happened on a day of the year.
  read_only: true
  parameters:
    month: {type: integer, required: true, minimum: 1, maximum: 12, description: "The number of the month."}
    day: {type: integer, required: true, description: "The day of the month."}
    year: {type: integer, description: "Restrict the list to this year. All years are covered by default."}
    topic: {enum: [politics, science, war, arts, sport, births, deaths], description: "Restrict the list to one kind of event."}
requests:
- query: "Who famous shares my birthday, October 9th?"
  code: var_1 = almanac.events_on(month=10, day=9, topic="births")
- query: "I'm giving the speech at my parents' golden wedding, with 70 guests. They married on 12 July 1975. Mum was born on 3 February 1951 and Dad on 28 November 1949. What was going on in the world on each of those exact days?"
  code: |-
    var_1 = almanac.events_on(month=7, day=12, year=1975)
    var_2 = almanac.events_on(month=2, day=3, year=1951)
    var_3 = almanac.events_on(month=11, day=28, year=1949)
- query: "On what date did the Berlin Wall fall?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "today in history"
  context: "Today is Thursday 2027-04-22."
  code: var_1 = almanac.events_on(month=4, day=22)
- query: "For tomorrow's radio slot I need one list of scientific anniversaries and one of sporting ones."
  context: "Today is Sunday 2024-06-30."
  code: |-
    var_1 = almanac.events_on(month=7, day=1, topic="science")
    var_2 = almanac.events_on(month=7, day=1, topic="sport")
- query: "How many days lie between 8 May 1945 and 2 September 1945?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Grandad's diary is blank for 16 and 17 September 1944. What military action took place then?"
  code: |-
    var_1 = almanac.events_on(month=9, day=16, year=1944, topic="war")
    var_2 = almanac.events_on(month=9, day=17, year=1944, topic="war")
- query: "Which well-known people passed away on a leap day?"
  code: var_1 = almanac.events_on(month=2, day=29, topic="deaths")
- query: "Political events on Christmas Day through the ages, and the same for New Year's Eve."
  code: |-
    var_1 = almanac.events_on(month=12, day=25, topic="politics")
    var_2 = almanac.events_on(month=12, day=31, topic="politics")
- query: "What's in my calendar on 14 March?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Anything in music, theatre or painting on 1913-05-29?"
  code: var_1 = almanac.events_on(month=5, day=29, year=1913, topic="arts")
- query: "What happened on 20 August in 1968, and on that day in 1991?"
  code: |-
    var_1 = almanac.events_on(month=8, day=20, year=1968)
    var_2 = almanac.events_on(month=8, day=20, year=1991)
