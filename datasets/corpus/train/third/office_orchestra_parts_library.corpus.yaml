tools:
- name: find_set
  description: "Searches the orchestra's own library and returns the shelf marks of matching sets of parts, as a list that is empty if we own none."
  read_only: true
  parameters:
    title: {type: string, required: true}
    composer: {type: string}
- name: hire_set
  description: "Rents a set from a publisher, e.g. for works in copyright. Returns the temporary shelf mark."
  parameters:
    title: {type: string, required: true}
    needed_by: {type: string, format: date, required: true}
    performances: {type: integer}
    broadcast: {type: boolean, description: "True if it will be on radio, television or a stream"}
    strings: {type: object, description: "Desks per section, with keys vn1, vn2, va, vc, db", properties: {vn1: integer, vn2: integer, va: integer, vc: integer, db: integer}}
- name: send_back
  description: Ships a rented set home to its publisher.
  parameters:
    mark: {type: string, required: true, description: "Shelf mark, e.g. H-22 or B/140"}
    courier: {type: boolean, description: Defaults to false which is ordinary post}
- name: fill_folders
  description: Puts a set's parts into the players' pads for a concert.
  parameters:
    mark: {type: string, required: true}
    concert: {type: string, required: true, description: "Concert code, e.g. SUB-4"}
- name: sets_in_concert
  description: Returns the shelf marks of the sets in a concert in running order.
  read_only: true
  parameters:
    concert: {type: string, required: true}
- name: queue_job
  description: Gives the library assistant a task on a set.
  parameters:
    mark: {type: string, required: true}
    job: {enum: [bowings, erase, mend, bar_numbers, enlarge], required: true}
    section: {enum: [strings, woodwind, brass, percussion]}
- name: share_practice_part
  description: Mails a scan of one part.
  parameters:
    mark: {type: string, required: true}
    part: {type: string, required: true}
    email: {type: string, required: true}
requests:
- query: "B/77 trumpets and trombones are falling to bits, tape needed"
  code: var_1 = queue_job(mark="B/77", job="mend", section="brass")
- query: "Our copy of Finlandia goes in the pads for FAM-2"
  code: |-
    var_1 = find_set(title="Finlandia")
    var_2 = fill_folders(mark=var_1[0], concert="FAM-2")
- query: "Planning have confirmed Sinfonia da Requiem, which we don't own. It's being played twice, with the second night going out live on the radio, and the hall seats 1,800. Parts must be here by 2 February 2026. Desks are 8 firsts, 7 seconds, 6 violas, 5 cellos and 4 basses."
  code: |-
    var_1 = hire_set(title="Sinfonia da Requiem", needed_by="2026-02-02", performances=2, broadcast=True, strings={"vn1": 8, "vn2": 7, "va": 6, "vc": 5, "db": 4})
- query: "SUB-9 is over, rub out the pencil in all of it"
  code: |-
    var_1 = sets_in_concert(concert="SUB-9")
    for loop_var in var_1:
        temp_1 = queue_job(mark=loop_var, job="erase")
- query: "Find me a deputy second oboe for Thursday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "H-14 can go home by normal mail, H-15 is overdue so courier it"
  code: |-
    var_1 = send_back(mark="H-14", courier=False)
    var_2 = send_back(mark="H-15", courier=True)
- query: "We'll have to rent Short Ride in a Fast Machine"
  code: |-
    var_1 = ask_user(question="What is the date it is needed by?")
    var_2 = hire_set(title="Short Ride in a Fast Machine", needed_by=var_1)
- query: "j.þorsdottir@example.com wants to woodshed Horn 3 from M/205"
  code: var_1 = share_practice_part(mark="M/205", part="Horn 3", email="j.þorsdottir@example.com")
- messages:
  - {role: user, content: "Hire Asyla by 1 May 2025 and put it in the SUB12 folders"}
  - {role: assistant, content: "var_1 = hire_set(title=\"Asyla\", needed_by=\"2025-05-01\")\nvar_2 = fill_folders(mark=var_1, concert=\"SUB12\")"}
  query: "Result of hire_set: \"H-61\"\nError in fill_folders: no concert SUB12; closest is SUB-12"
  code: var_1 = fill_folders(mark="H-61", concert="SUB-12")
- query: "have we got Dvořák's Carnival Overture"
  code: var_1 = find_set(title="Carnival Overture", composer="Dvořák")
- query: "The conductor has swapped the second half of TOUR-1 to Pines of Rome, with 3 weeks' notice as usual. If we own it, put our set in the pads. If we don't, just get one rented, to arrive by 10 March 2027."
  code: |-
    var_1 = find_set(title="Pines of Rome")
    if len(var_1) > 0:
        temp_1 = fill_folders(mark=var_1[0], concert="TOUR-1")
    else:
        temp_2 = hire_set(title="Pines of Rome", needed_by="2027-03-10")
- query: "Leader's up-bows and down-bows need copying into the opening piece of GALA-3"
  code: |-
    var_1 = sets_in_concert(concert="GALA-3")
    var_2 = queue_job(mark=var_1[0], job="bowings")
- query: "How much will the publisher charge for H-61?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "S/12 and S/13 into EDU-5"
  code: |-
    var_1 = fill_folders(mark="S/12", concert="EDU-5")
    var_2 = fill_folders(mark="S/13", concert="EDU-5")
- query: "the flutes and clarinets say the print in R/9 is too tiny"
  code: var_1 = queue_job(mark="R/9", job="enlarge", section="woodwind")
- messages:
  - {role: user, content: "What's in NYE-1?"}
  - {role: assistant, content: 'var_1 = sets_in_concert(concert="NYE-1")'}
  context: 'Result of sets_in_concert: ["S/301", "L/18", "H-40"]'
  query: "Timpani from the last one to bo.k@example.org"
  code: var_1 = share_practice_part(mark="H-40", part="Timpani", email="bo.k@example.org")
- query: "The new trialist would like the Harp part of our La Mer to look at"
  code: |-
    var_1 = find_set(title="La Mer")
    var_2 = ask_user(question="What is the e-mail address?")
    var_3 = share_practice_part(mark=var_1[0], part="Harp", email=var_2)
- query: "we're through with H-8"
  code: var_1 = send_back(mark="H-8")
- query: "We are taking Tuesday's programme, SUB-6, out to a school hall on the Friday, where it has the code RUN-2. The children only get the first two pieces, about 25 minutes of music, so those are the ones to go in the RUN-2 pads."
  code: |-
    var_1 = sets_in_concert(concert="SUB-6")
    for loop_var in var_1[0:2]:
        temp_1 = fill_folders(mark=loop_var, concert="RUN-2")
- query: "Arrange the Pavane for brass quintet"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Rent Danzón No. 2 for tomorrow, hall audience only with no microphones, and have the measures numbered in it"
  context: "Today is Monday 2025-11-10."
  code: |-
    var_1 = hire_set(title="Danzón No. 2", needed_by="2025-11-11", broadcast=False)
    var_2 = queue_job(mark=var_1, job="bar_numbers")
- messages:
  - {role: user, content: "Send Viola from T/4 to ana@example.net"}
  - {role: assistant, content: 'var_1 = share_practice_part(mark="T/4", part="Viola", email="ana@example.net")'}
  query: "she needs T/11 too"
  code: var_1 = share_practice_part(mark="T/11", part="Viola", email="ana@example.net")
- query: "running order for POP-7?"
  code: var_1 = sets_in_concert(concert="POP-7")
- query: "Check the shelves for Egmont by Beethoven and Karelia Suite by Sibelius"
  code: |-
    var_1 = find_set(title="Egmont", composer="Beethoven")
    var_2 = find_set(title="Karelia Suite", composer="Sibelius")
