tools:
- name: book_in_piece
  description: "Starts a job on a piece of furniture and returns the job code."
  parameters:
    client: {type: string, required: true}
    piece: {enum: [armchair, sofa, dining_chair, footstool, headboard], required: true}
    stuffing: {enum: [foam, feather, horsehair]}
    resprung: {type: boolean}
    buttons: {type: boolean}
    own_fabric: {type: boolean, description: The client supplies the cloth}
- name: jobs_for_client
  description: "Returns a list of the client's job codes, oldest first."
  read_only: true
  parameters:
    client: {type: string, required: true}
- name: metres_for_job
  description: "Returns the metres of cloth that a job takes, as a number."
  read_only: true
  parameters:
    job: {type: string, required: true}
- name: buy_cloth
  parameters:
    design: {type: string, required: true}
    metres: {type: number, required: true}
    fireproofed: {type: boolean}
- name: log_hours
  description: "Books bench time to a job."
  parameters:
    job: {type: string, required: true}
    hours: {type: number, required: true}
    task: {enum: [stripping, frame, webbing, sewing, covering], description: "Taking the old cover off, woodwork, straps, machine work, or fixing the new cover"}
- name: hours_so_far
  description: "Returns the hours booked to a job, as a number."
  read_only: true
  parameters:
    job: {type: string, required: true}
- name: van_run
  description: "Has the van fetch a piece or take it home."
  parameters:
    job: {type: string, required: true}
    way: {enum: [fetch, take_home], required: true}
    date: {type: string, required: true, description: "DD.MM.YYYY"}
- name: warn_overrun
  description: "Tells the client that a job will cost more than estimated."
  parameters:
    job: {type: string, required: true}
requests:
- query: "hour and a half ripping the old velvet off U-31"
  code: var_1 = log_hours(job="U-31", hours=1.5, task="stripping")
- query: "Frau Eberhardt has a three-seater from about 1890 that she wants done the traditional way, with hair from the tail rather than anything modern. The springs are shot and need replacing, she wants the back left smooth with no buttoning, and she has 14 metres of her own damask."
  code: var_1 = book_in_piece(client="Frau Eberhardt", piece="sofa", stuffing="horsehair", resprung=True, buttons=False, own_fabric=True)
- query: "get enough Harris Moss in for U-58"
  code: |-
    var_1 = metres_for_job(job="U-58")
    var_2 = buy_cloth(design="Harris Moss", metres=var_1)
- query: "everything of Café Brandt's goes back to them on Friday"
  context: "Today is Tuesday 2025-05-13."
  code: |-
    var_1 = jobs_for_client(client="Café Brandt")
    for loop_var in var_1:
        temp_1 = van_run(job=loop_var, way="take_home", date="16.05.2025")
- query: "is that chair a real Chippendale"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "today: 2 hours regluing the legs of U-12, 45 minutes at the Singer for U-19"
  code: |-
    var_1 = log_hours(job="U-12", hours=2.0, task="frame")
    var_2 = log_hours(job="U-19", hours=0.75, task="sewing")
- query: "U-77 needs picking up from the customer"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = van_run(job="U-77", way="fetch", date=var_1)
- query: "how long have we sunk into U-40"
  code: var_1 = hours_so_far(job="U-40")
- messages:
  - {role: user, content: "Armchair for Nasser, collect it 3 Oct 2025"}
  - role: assistant
    content: |-
      var_1 = book_in_piece(client="Nasser", piece="armchair")
      var_2 = van_run(job=var_1, way="fetch", date="03.10.2025")
  query: |-
    Result of book_in_piece: "U-140"
    Error in van_run: public holiday, the van next runs on 06.10.2025
  code: var_1 = van_run(job="U-140", way="fetch", date="06.10.2025")
- query: "Let the client know U-9 will cost more, if we're past 20 hours on it"
  code: |-
    var_1 = hours_so_far(job="U-9")
    if var_1 > 20:
        temp_1 = warn_overrun(job="U-9")
- query: "three hours on Lady Ashcombe's oldest job"
  code: |-
    var_1 = jobs_for_client(client="Lady Ashcombe")
    var_2 = log_hours(job=var_1[0], hours=3.0)
- query: "it's for a pub so it has to be flame treated, 32 m of Oxblood Vinyl"
  code: var_1 = buy_cloth(design="Oxblood Vinyl", metres=32.0, fireproofed=True)
- query: "we're out of staples and tacks, order some"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Set of six from round the Moreno family's table, each its own job, client Moreno, foam seats"
  code: |-
    for loop_var in range(6):
        temp_1 = book_in_piece(client="Moreno", piece="dining_chair", stuffing="foam")
- query: "U-61 and U-62 are a pair. One order of Ticking Stripe to cover both."
  code: |-
    var_1 = metres_for_job(job="U-61")
    var_2 = metres_for_job(job="U-62")
    var_3 = buy_cloth(design="Ticking Stripe", metres=var_1 + var_2)
- messages:
  - {role: user, content: "cloth needed for U-85?"}
  - {role: assistant, content: var_1 = metres_for_job(job="U-85")}
  context: "Result of metres_for_job: 6.5"
  query: "order that in Willow Bough"
  code: var_1 = buy_cloth(design="Willow Bough", metres=6.5)
- query: "found woodworm right through U-24, they'd better be told the price is going up"
  code: var_1 = warn_overrun(job="U-24")
- query: "Tomorrow the van drops U-3 back and brings U-99 in"
  context: "Today is Monday 2026-08-31."
  code: |-
    var_1 = van_run(job="U-3", way="take_home", date="01.09.2026")
    var_2 = van_run(job="U-99", way="fetch", date="01.09.2026")
- query: "order the cloth for U-70"
  code: |-
    var_1 = metres_for_job(job="U-70")
    var_2 = ask_user(question="What is the design of the cloth?")
    var_3 = buy_cloth(design=var_2, metres=var_1)
- query: "what are we doing for Pension Edelweiss"
  code: var_1 = jobs_for_client(client="Pension Edelweiss")
- query: "has the Harris Moss arrived"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Padded top end of a bed for Sunniva, buttoned. How much cloth will that take?"
  code: |-
    var_1 = book_in_piece(client="Sunniva", piece="headboard", buttons=True)
    var_2 = metres_for_job(job=var_1)
- messages:
  - {role: user, content: "webbing on U-50, 1 hour"}
  - {role: assistant, content: 'var_1 = log_hours(job="U-50", hours=1.0, task="webbing")'}
  query: "same on U-51"
  code: var_1 = log_hours(job="U-51", hours=1.0, task="webbing")
- query: "little pouffe for Mr Diaz, down filled"
  code: var_1 = book_in_piece(client="Mr Diaz", piece="footstool", stuffing="feather")
