tools:
- name: fancier_lookup
  description: A club member by name or loft address.
  read_only: true
  parameters:
    term: {type: string, required: true}
  returns: {properties: {loft_no: integer, dues_paid: boolean}}
- name: loft_birds
  description: "Birds registered to a loft, fastest first."
  read_only: true
  parameters:
    loft_no: {type: integer, required: true}
    sex: {enum: [cock, hen]}
  returns: {type: array, items: {properties: {ring: string, vaccinated: boolean}}}
- name: bird_by_name
  description: A bird from its pet name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {ring: string, loft_no: integer}}
- name: race_from
  description: The ID of the next race that is released from a town.
  read_only: true
  parameters:
    town: {type: string, required: true}
  returns: {type: string}
- name: race_enter
  parameters:
    race_id: {type: string, required: true, description: Such as RC-5}
    ring: {type: string, required: true}
    pool_pence: {type: integer, description: Stake in pence}
- name: race_clock
  description: Note when a bird got home.
  parameters:
    ring: {type: string, required: true}
    time: {type: string, required: true, description: "HH:MM, 24-hour"}
- name: bird_transfer
  description: Change of owner.
  parameters:
    ring: {type: string, required: true}
    to_loft: {type: integer, required: true}
- name: loft_text
  description: SMS to a loft's owner.
  parameters:
    loft_no: {type: integer, required: true}
    body: {type: string, required: true}
requests:
- query: "GB24-N10442 in at ten past four this afternoon"
  code: var_1 = race_clock(ring="GB24-N10442", time="16:10")
- query: "Blue Duchess has been sold to Wim de Groot for 400 quid"
  code: |-
    var_1 = bird_by_name(name="Blue Duchess")
    var_2 = fancier_lookup(term="Wim de Groot")
    var_3 = bird_transfer(ring=var_1.ring, to_loft=var_2.loft_no)
- query: "All loft 14's hens in the Thurso race"
  code: |-
    var_1 = loft_birds(loft_no=14, sex="hen")
    var_2 = race_from(town="Thurso")
    for loop_var in var_1:
        temp_1 = race_enter(race_id=var_2, ring=loop_var.ring)
- query: "what'll the wind be doing over the Channel on Saturday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Tell Little Comet's owner \"She's safe in my shed\""
  code: |-
    var_1 = bird_by_name(name="Little Comet")
    var_2 = loft_text(loft_no=var_1.loft_no, body="She's safe in my shed")
- query: "Old Smoky's home!"
  code: |-
    var_1 = bird_by_name(name="Old Smoky")
    var_2 = ask_user(question="What is the arrival time?")
    var_3 = race_clock(ring=var_1.ring, time=var_2)
- messages:
  - {role: user, content: "GB23-A7 to loft 3, then into RC-9 with a tenner on"}
  - role: assistant
    content: |-
      var_1 = bird_transfer(ring="GB23-A7", to_loft=3)
      var_2 = race_enter(race_id="RC-9", ring="GB23-A7", pool_pence=1000)
  query: |-
    Result of bird_transfer: null
    Error in race_enter: the top stake is 500 pence
  code: var_1 = race_enter(race_id="RC-9", ring="GB23-A7", pool_pence=500)
- query: "What birds are kept at 22 Colliery Row?"
  code: |-
    var_1 = fancier_lookup(term="22 Colliery Row")
    var_2 = loft_birds(loft_no=var_1.loft_no)
- query: "BE22-6031 for RC-2, £2.50 in the pool"
  code: var_1 = race_enter(race_id="RC-2", ring="BE22-6031", pool_pence=250)
- query: "The federation turned away 17 birds at marking last year over paperwork and I'm not going through that again. For RC-18, take loft 40's team but put in just the ones that have had their jab."
  code: |-
    var_1 = loft_birds(loft_no=40)
    for loop_var in var_1:
        if loop_var.vaccinated:
            temp_1 = race_enter(race_id="RC-18", ring=loop_var.ring)
- query: "NL25-118 trapped 11:52 am, NL25-119 at 1:07 pm"
  code: |-
    var_1 = race_clock(ring="NL25-118", time="11:52")
    var_2 = race_clock(ring="NL25-119", time="13:07")
- query: "Mark GB21-X90 as vaccinated"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Yusuf Demir's quickest cock bird for the one from Falaise, with a pound riding on it"
  code: |-
    var_1 = fancier_lookup(term="Yusuf Demir")
    var_2 = loft_birds(loft_no=var_1.loft_no, sex="cock")
    var_3 = race_from(town="Falaise")
    var_4 = race_enter(race_id=var_3, ring=var_2[0].ring, pool_pence=100)
- messages:
  - {role: user, content: "send loft 8 a text"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the message?")
      var_2 = loft_text(loft_no=8, body=var_1)
  query: "Baskets at the club by 6"
  code: var_1 = loft_text(loft_no=8, body="Baskets at the club by 6")
- query: "Send Maureen Tibbs 'Subs are overdue' unless she's paid up."
  code: |-
    var_1 = fancier_lookup(term="Maureen Tibbs")
    if not var_1.dues_paid:
        temp_1 = loft_text(loft_no=var_1.loft_no, body="Subs are overdue")
- query: "GB20-K515 now belongs to loft 27"
  code: var_1 = bird_transfer(ring="GB20-K515", to_loft=27)
- query: "Alf Higgins is giving up at 91 and his granddaughter at loft 52 gets every bird."
  code: |-
    var_1 = fancier_lookup(term="Alf Higgins")
    var_2 = loft_birds(loft_no=var_1.loft_no)
    for loop_var in var_2:
        temp_1 = bird_transfer(ring=loop_var.ring, to_loft=52)
- query: "I want to put one of mine in RC-7"
  code: |-
    var_1 = ask_user(question="What is the ring number?")
    var_2 = race_enter(race_id="RC-7", ring=var_1)
- query: "who won from Lerwick last season?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what am I flying these days"
  context: "Today is Sunday 2025-04-06. The user's loft number is 33."
  code: var_1 = loft_birds(loft_no=33)
- query: "Lofts 5 and 6 both need to hear: Liberation held over"
  code: |-
    var_1 = loft_text(loft_no=5, body="Liberation held over")
    var_2 = loft_text(loft_no=6, body="Liberation held over")
- messages:
  - {role: user, content: "Look up Señorita"}
  - {role: assistant, content: 'var_1 = bird_by_name(name="Señorita")'}
  context: 'Result of bird_by_name: {"ring": "ES24-7780", "loft_no": 19}'
  query: "what else is in with her?"
  code: var_1 = loft_birds(loft_no=19)
- query: "Red Baron dropped onto the board at quarter to seven in the evening"
  code: |-
    var_1 = bird_by_name(name="Red Baron")
    var_2 = race_clock(ring=var_1.ring, time="18:45")
- query: "Move PT23-404 in with Thunderclap, same owner's bought it"
  code: |-
    var_1 = bird_by_name(name="Thunderclap")
    var_2 = bird_transfer(ring="PT23-404", to_loft=var_1.loft_no)
