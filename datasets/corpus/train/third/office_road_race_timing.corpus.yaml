tools:
- name: bib_of
  description: Returns a runner's bib number.
  read_only: true
  parameters:
    name: {type: string, required: true}
- name: bib_for_chip
  description: Returns the bib number that goes with a timing chip.
  read_only: true
  parameters:
    chip: {type: string, required: true}
- name: late_entry
  description: Enters a runner on the day and returns the new bib number.
  parameters:
    name: {type: string, required: true}
    race: {enum: [fun_run, 10k, half, marathon], required: true}
    club: {type: string}
    age: {type: integer}
    tshirt: {enum: [S, M, L, XL]}
    hide_result: {type: boolean, description: Keep the name off the public results}
- name: manual_finish
  description: Records a finishing time by hand.
  parameters:
    bib: {type: integer, required: true}
    elapsed: {type: string, required: true, description: "H:MM:SS"}
- name: mark
  description: "Gives a runner a status: DNS did not start, DNF did not finish, DSQ disqualified."
  parameters:
    bib: {type: integer, required: true}
    code: {enum: [DNS, DNF, DSQ], required: true}
- name: leaders
  description: Returns the bib numbers of finishers from fastest to slowest.
  read_only: true
  parameters:
    race: {enum: [fun_run, 10k, half, marathon], required: true}
    sex: {enum: [M, F]}
    min_age: {type: integer}
- name: still_out
  description: Returns the bib numbers of those who started and have not come in.
  read_only: true
  parameters:
    race: {enum: [fun_run, 10k, half, marathon]}
- name: print_certificate
  parameters:
    bib: {type: integer, required: true}
requests:
- query: "1182 dropped out at the second water station"
  code: var_1 = mark(bib=1182, code="DNF")
- query: "Haile Woldemariam's chip didn't fire, the video has him at an hour and nine minutes dead"
  code: |-
    var_1 = bib_of(name="Haile Woldemariam")
    var_2 = manual_finish(bib=var_1, elapsed="1:09:00")
- query: "Is it too late to join in? I'm Saskia van Rijn, 47, from Otley Harriers, and I'd like to do the 13.1 miles. I did 1:52 here last year. Medium shirt, please. I'm supposed to be off work sick, so don't show me in the results online."
  code: var_1 = late_entry(name="Saskia van Rijn", race="half", club="Otley Harriers", age=47, tshirt="M", hide_result=True)
- query: "Where can I see the photos of me at the finish?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "certificates for the first three women in the 10k"
  code: |-
    var_1 = leaders(race="10k", sex="F")
    for loop_var in var_1[0:3]:
        temp_1 = print_certificate(bib=loop_var)
- query: "40 never showed up, and 77 took a bus for part of it"
  code: |-
    var_1 = mark(bib=40, code="DNS")
    var_2 = mark(bib=77, code="DSQ")
- query: "615 finished but has no time, put one in"
  code: |-
    var_1 = ask_user(question="What is the elapsed time?")
    var_2 = manual_finish(bib=615, elapsed=var_1)
- query: "found chip Zk-00e41 in the mud, whose is it"
  code: var_1 = bib_for_chip(chip="Zk-00e41")
- messages:
  - {role: user, content: "Ola Nordvik did 48:12"}
  - {role: assistant, content: "var_1 = bib_of(name=\"Ola Nordvik\")\nvar_2 = manual_finish(bib=var_1, elapsed=\"48:12\")"}
  query: "Result of bib_of: 2093\nError in manual_finish: elapsed needs hours too"
  code: var_1 = manual_finish(bib=2093, elapsed="0:48:12")
- query: "The roads reopen at 3 and the sweeper van has just come back with the last stragglers on board, so there's nobody left on the course. Anyone who is still showing as out there, in whichever event, didn't complete it."
  code: |-
    var_1 = still_out()
    for loop_var in var_1:
        temp_1 = mark(bib=loop_var, code="DNF")
- query: "over-60 men's standings for the 26.2"
  code: var_1 = leaders(race="marathon", sex="M", min_age=60)
- query: "What time will my wife finish at her current pace?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The medics have the wearer of chip A7-55190 in the ambulance at mile 9, her race is over"
  code: |-
    var_1 = bib_for_chip(chip="A7-55190")
    var_2 = mark(bib=var_1, code="DNF")
- query: "hand times: 301 in 39:58, 305 in 1h 02m 07s"
  code: |-
    var_1 = manual_finish(bib=301, elapsed="0:39:58")
    var_2 = manual_finish(bib=305, elapsed="1:02:07")
- query: "any of the fun run kids not back yet?"
  code: var_1 = still_out(race="fun_run")
- messages:
  - {role: user, content: "Enter Luca Ferri for the 10k, large shirt"}
  - {role: assistant, content: 'var_1 = late_entry(name="Luca Ferri", race="10k", tshirt="L")'}
  query: "and his mate Bilal Khoury, small"
  code: var_1 = late_entry(name="Bilal Khoury", race="10k", tshirt="S")
- query: "Marathon winner was paced by a cyclist the whole way, throw him out"
  code: |-
    var_1 = leaders(race="marathon")
    var_2 = mark(bib=var_1[0], code="DSQ")
- query: "Greta Lindholm wants to run today, she's 29"
  code: |-
    var_1 = ask_user(question="What is the race?")
    var_2 = late_entry(name="Greta Lindholm", race=var_1, age=29)
- query: "Bring up the results of the half, but only once nobody in it is still running"
  code: |-
    var_1 = still_out(race="half")
    if len(var_1) == 0:
        temp_1 = leaders(race="half")
- query: "40 would like her entry fee back"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A little boy called Teo Marin ran the whole fun run beside his dad without ever being entered, and the marshals say that he did it in 14 minutes 30. It would make his day if we put him in properly, gave him that time and printed him something for his wall."
  code: |-
    var_1 = late_entry(name="Teo Marin", race="fun_run")
    var_2 = manual_finish(bib=var_1, elapsed="0:14:30")
    var_3 = print_certificate(bib=var_1)
- messages:
  - {role: user, content: "Who's left in the 10k?"}
  - {role: assistant, content: 'var_1 = still_out(race="10k")'}
  context: 'Result of still_out: [958]'
  query: "she's just walked over the line, two hours exactly"
  code: var_1 = manual_finish(bib=958, elapsed="2:00:00")
- query: "864 wants something to frame"
  code: var_1 = print_certificate(bib=864)
- query: "what numbers are Anjali Desai and Tom Kerrigan wearing"
  code: |-
    var_1 = bib_of(name="Anjali Desai")
    var_2 = bib_of(name="Tom Kerrigan")
