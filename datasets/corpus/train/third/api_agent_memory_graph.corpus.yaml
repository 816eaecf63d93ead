tools:
- name: entity_lookup
  description: Gives the ID of a known person, company, place or project.
  read_only: true
  parameters:
    name: {type: string, required: true}
- name: entity_create
  description: Adds something that is not known yet and gives its ID.
  parameters:
    name: {type: string, required: true}
    type: {enum: [person, company, place, project], required: true}
    aliases: {type: "list[string]"}
- name: fact_add
  parameters:
    entity: {type: string, required: true, description: "Entity ID, such as ent_3"}
    text: {type: string, required: true}
    confidence: {type: number, description: 0 to 1}
    sensitive: {type: boolean}
    expires: {type: string, format: date}
- name: facts_about
  description: Gives what is remembered about an entity.
  read_only: true
  parameters:
    entity: {type: string, required: true}
    limit: {type: integer}
- name: link
  parameters:
    from: {type: string, required: true}
    relation: {enum: [knows, works_at, located_in, leads], required: true}
    to: {type: string, required: true}
- name: linked_to
  description: Gives the list of IDs of the entities that point at this one.
  read_only: true
  parameters:
    entity: {type: string, required: true}
    relation: {enum: [knows, works_at, located_in, leads]}
- name: entity_merge
  parameters:
    keep: {type: string, required: true}
    absorb: {type: string, required: true}
- name: entity_forget
  description: Erases an entity with all of its facts.
  parameters:
    entity: {type: string, required: true}
requests:
- query: "what do you know about Imogen Tsai"
  code: |-
    var_1 = entity_lookup(name="Imogen Tsai")
    var_2 = facts_about(entity=var_1)
- query: "ent_4 is employed by ent_19"
  code: var_1 = link(from="ent_4", relation="works_at", to="ent_19")
- query: "I met someone new at lunch for 40 minutes, Radu Munteanu. He's with Helix Bio, which you already have. Record that, and note about him 'prefers calls to mail'."
  code: |-
    var_1 = entity_create(name="Radu Munteanu", type="person")
    var_2 = entity_lookup(name="Helix Bio")
    var_3 = link(from=var_1, relation="works_at", to=var_2)
    var_4 = fact_add(entity=var_1, text="prefers calls to mail")
- query: "get back what you forgot about ent_8"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "On ent_12 note 'may be changing jobs'. I'm about sixty percent sure, it's confidential, and drop it after 30 June 2026."
  code: var_1 = fact_add(entity="ent_12", text="may be changing jobs", confidence=0.6, sensitive=True, expires="2026-06-30")
- query: "brief me on everyone who works at Norrland Steel"
  code: |-
    var_1 = entity_lookup(name="Norrland Steel")
    var_2 = linked_to(entity=var_1, relation="works_at")
    for loop_var in var_2:
        temp_1 = facts_about(entity=loop_var)
- query: "new to you: Valparaíso, and the firm Quill Ltd"
  code: |-
    var_1 = entity_create(name="Valparaíso", type="place")
    var_2 = entity_create(name="Quill Ltd", type="company")
- query: "Bob K and Robert Kline are one guy, keep the full name"
  code: |-
    var_1 = entity_lookup(name="Bob K")
    var_2 = entity_lookup(name="Robert Kline")
    var_3 = entity_merge(keep=var_2, absorb=var_1)
- query: "remember something about Aunt Pilar for me"
  code: |-
    var_1 = entity_lookup(name="Aunt Pilar")
    var_2 = ask_user(question="What is the text to remember?")
    var_3 = fact_add(entity=var_1, text=var_2)
- messages:
  - {role: user, content: "add project Kestrel and note 'kickoff in May'"}
  - {role: assistant, content: "var_1 = entity_create(name=\"Kestrel\", type=\"project\")\nvar_2 = fact_add(entity=var_1, text=\"kickoff in May\")"}
  query: "Error in entity_create: Kestrel exists already as ent_71"
  code: var_1 = fact_add(entity="ent_71", text="kickoff in May")
- query: "ent_30 never happened, wipe it"
  code: var_1 = entity_forget(entity="ent_30")
- query: "look up Helix Bio's share price"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "forget ent_55, but only if nothing points at it"
  code: |-
    var_1 = linked_to(entity="ent_55")
    if len(var_1) == 0:
        temp_1 = entity_forget(entity="ent_55")
- query: "who's in charge of ent_71"
  code: var_1 = linked_to(entity="ent_71", relation="leads")
- messages:
  - {role: user, content: "ent_2 is based in ent_40"}
  - {role: assistant, content: 'var_1 = link(from="ent_2", relation="located_in", to="ent_40")'}
  query: "so is ent_6"
  code: var_1 = link(from="ent_6", relation="located_in", to="ent_40")
- query: "We're starting a project, Blue Heron, and Oumar Diallo will head it. Save that, along with the project fact 'budget not approved yet'."
  code: |-
    var_1 = entity_create(name="Blue Heron", type="project")
    var_2 = entity_lookup(name="Oumar Diallo")
    var_3 = link(from=var_2, relation="leads", to=var_1)
    var_4 = fact_add(entity=var_1, text="budget not approved yet")
- query: "five things about ent_9, and five about ent_10"
  code: |-
    var_1 = facts_about(entity="ent_9", limit=5)
    var_2 = facts_about(entity="ent_10", limit=5)
- query: "add my new neighbour as a person"
  code: |-
    var_1 = ask_user(question="What is the name?")
    var_2 = entity_create(name=var_1, type="person")
- query: "put 'invited to the launch' on all who know ent_1"
  code: |-
    var_1 = linked_to(entity="ent_1", relation="knows")
    for loop_var in var_1:
        temp_1 = fact_add(entity=loop_var, text="invited to the launch")
- query: "My new dentist is Małgorzata Wrona, who also goes by Gosia or Dr W. Add her."
  code: var_1 = entity_create(name="Małgorzata Wrona", type="person", aliases=["Gosia", "Dr W"])
- query: "tell me a joke about elephants never forgetting"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "about me: allergic to penicillin"
  context: "Today is Sunday 2025-04-06. The user's entity is ent_0."
  code: var_1 = fact_add(entity="ent_0", text="allergic to penicillin")
- messages:
  - {role: user, content: "who works at ent_19"}
  - {role: assistant, content: 'var_1 = linked_to(entity="ent_19", relation="works_at")'}
  context: 'Result of linked_to: ["ent_4", "ent_88"]'
  query: "the second is a duplicate of the first, fold it in"
  code: var_1 = entity_merge(keep="ent_4", absorb="ent_88")
- query: "erase all you have on Gareth Poole"
  code: |-
    var_1 = entity_lookup(name="Gareth Poole")
    var_2 = entity_forget(entity=var_1)
