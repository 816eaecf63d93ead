tools:
- name: hut.named
  description: The number of the hut with a name painted over its door.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: integer}
- name: hut.info
  read_only: true
  parameters:
    hut: {type: integer, required: true}
  returns: {properties: {holder: string, beach: string, fee_due: number, vacant: boolean}}
- name: hut.row
  description: "The huts on a beach, from west to east."
  read_only: true
  parameters:
    beach: {type: string, required: true}
    tier: {enum: [front, back]}
  returns: {type: array, items: {properties: {hut: integer, holder: string, vacant: boolean}}}
- name: queue.view
  description: "People waiting for a hut, longest wait first."
  read_only: true
  parameters:
    beach: {type: string, required: true}
  returns: {type: array, items: {properties: {person: string, name: string}}}
- name: queue.join
  parameters:
    beach: {type: string, required: true}
    name: {type: string, required: true}
    local: {type: boolean, description: Lives in the borough}
    will_share: {type: boolean}
    needs_ramp: {type: boolean}
- name: licence.grant
  parameters:
    hut: {type: integer, required: true}
    person: {type: string, required: true, description: Person ID such as ps-31}
    season: {enum: [all_year, summer, winter]}
- name: licence.end
  parameters:
    hut: {type: integer, required: true}
- name: notice.post
  description: Send a standard letter to a licence holder.
  parameters:
    person: {type: string, required: true, description: Person ID}
    about: {enum: [fees, paintwork, storm, break_in, sleeping], required: true}
    days_to_comply: {type: integer}
requests:
- query: "Seas the Day is peeling badly, give the owner six weeks"
  code: |-
    var_1 = hut.named(name="Seas the Day")
    var_2 = hut.info(hut=var_1)
    var_3 = notice.post(person=var_2.holder, about="paintwork", days_to_comply=42)
- query: "88 handed the keys in"
  code: var_1 = licence.end(hut=88)
- query: "Hut 14 goes to whoever's top of the list for its beach"
  code: |-
    var_1 = hut.info(hut=14)
    var_2 = queue.view(beach=var_1.beach)
    var_3 = licence.grant(hut=14, person=var_2[0].person)
- query: "when's high tide"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Force 9 coming. Warn the front row at Sandy Gap, skipping empty huts."
  code: |-
    var_1 = hut.row(beach="Sandy Gap", tier="front")
    for loop_var in var_1:
        if not loop_var.vacant:
            temp_1 = notice.post(person=loop_var.holder, about="storm")
- query: "I know it can take 12 years, but please add me for Gun Hill. I'm Temperance Oakes, I live a hundred miles inland, I'd happily split a hut with another family, and my husband's mobility scooter can't do steps."
  code: var_1 = queue.join(beach="Gun Hill", name="Temperance Oakes", local=False, will_share=True, needs_ramp=True)
- messages:
  - {role: user, content: "End the licence on 40 and give it to ps-9 all year"}
  - role: assistant
    content: |-
      var_1 = licence.end(hut=40)
      var_2 = licence.grant(hut=40, person="ps-9", season="all_year")
  query: |-
    Result of licence.end: null
    Error in licence.grant: hut 40 is taken down each October and is let for summer only
  code: var_1 = licence.grant(hut=40, person="ps-9", season="summer")
- query: "ps-70 was found snoring in his at 3am; ps-71's padlock has been jemmied"
  code: |-
    var_1 = notice.post(person="ps-70", about="sleeping")
    var_2 = notice.post(person="ps-71", about="break_in")
- query: "is Dunroamin paid up?"
  code: |-
    var_1 = hut.named(name="Dunroamin")
    var_2 = hut.info(hut=var_1)
- query: "put Ravi Chandran down for a hut, he's from the borough"
  code: |-
    var_1 = ask_user(question="What is the beach?")
    var_2 = queue.join(beach=var_1, name="Ravi Chandran", local=True)
- query: "Chase the holder of 203 if anything's owing"
  code: |-
    var_1 = hut.info(hut=203)
    if var_1.fee_due > 0:
        temp_1 = notice.post(person=var_1.holder, about="fees")
- query: "take a card payment for 203's fees"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "ps-118 can have Salty Dog over the cold months"
  code: |-
    var_1 = hut.named(name="Salty Dog")
    var_2 = licence.grant(hut=var_1, person="ps-118", season="winter")
- query: "how long's the line for North Denes"
  code: var_1 = queue.view(beach="North Denes")
- messages:
  - {role: user, content: "waiting list, Cobbold Point"}
  - {role: assistant, content: 'var_1 = queue.view(beach="Cobbold Point")'}
  context: 'Result of queue.view: [{"person": "ps-400", "name": "Una Birch"}, {"person": "ps-433", "name": "Karim Daoud"}]'
  query: "Una said no thanks, so 57 goes to the next"
  code: var_1 = licence.grant(hut=57, person="ps-433")
- query: "The cliff behind East Cove is slipping. End the licences on the three westernmost huts."
  code: |-
    var_1 = hut.row(beach="East Cove")
    for loop_var in var_1[0:3]:
        temp_1 = licence.end(hut=loop_var.hut)
- query: "Kippers has a new tenant"
  code: |-
    var_1 = hut.named(name="Kippers")
    var_2 = ask_user(question="What is the person ID?")
    var_3 = licence.grant(hut=var_1, person=var_2)
- query: "Oona Keane wants to be on the lists for both Ferry Road and The Dip, no sharing"
  code: |-
    var_1 = queue.join(beach="Ferry Road", name="Oona Keane", will_share=False)
    var_2 = queue.join(beach="The Dip", name="Oona Keane", will_share=False)
- query: "Bump Karim Daoud to the top of the waiting list"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "who has 310?"
  code: var_1 = hut.info(hut=310)
- query: "The tenant of 21 is moving along to 35 and giving up 21"
  code: |-
    var_1 = hut.info(hut=21)
    var_2 = licence.grant(hut=35, person=var_1.holder)
    var_3 = licence.end(hut=21)
- messages:
  - {role: user, content: "fees letter to ps-5, 14 days"}
  - {role: assistant, content: 'var_1 = notice.post(person="ps-5", about="fees", days_to_comply=14)'}
  query: "one for hut 99 as well"
  code: |-
    var_1 = hut.info(hut=99)
    var_2 = notice.post(person=var_1.holder, about="fees", days_to_comply=14)
- query: "If 120 is empty it's ps-260's"
  code: |-
    var_1 = hut.info(hut=120)
    if var_1.vacant:
        temp_1 = licence.grant(hut=120, person="ps-260")
- query: "The old couple at Mon Repos are giving it up"
  code: |-
    var_1 = hut.named(name="Mon Repos")
    var_2 = licence.end(hut=var_1)
