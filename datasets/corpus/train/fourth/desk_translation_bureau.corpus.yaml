tools:
- name: linguist_find
  description: "Look up a translator by name."
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Translator ID, e.g. LG-4"}
- name: project_create
  description: "Open a project."
  parameters:
    client: {type: string, required: true, description: "Company or person"}
    source: {type: string, required: true, description: "Two-letter code, e.g. de"}
    target: {type: string, required: true, description: "Two-letter code"}
    certified: {type: boolean}
    due: {type: string, format: date}
  returns: {type: string, description: "Project ID, e.g. PJ-70"}
- name: project_list
  description: "List open projects."
  parameters:
    client: {type: string}
    target: {type: string, description: "Two-letter code"}
    unassigned: {type: boolean}
  returns: {type: array, items: {properties: {id: string, words: integer}}}
- name: project_assign
  description: "Give a project to a translator."
  parameters:
    project: {type: string, required: true}
    linguist: {type: string, required: true, description: "Translator ID"}
    role: {enum: [translate, proofread]}
- name: project_hold
  description: "Stop work for now."
  parameters:
    project: {type: string, required: true}
- name: project_delete
  description: "Delete a project and its files."
  parameters:
    project: {type: string, required: true}
- name: project_deliver
  description: "Send the finished work."
  parameters:
    project: {type: string, required: true}
    by: {enum: [email, courier, pickup]}
- name: interpreter_book
  description: "Book an interpreter."
  parameters:
    language: {type: string, required: true, description: "Two-letter code"}
    date: {type: string, format: date, required: true}
    minutes: {type: integer, required: true}
    remote: {type: boolean}
requests:
- query: "Nordvik AS, Swedish > English, sworn"
  code: |-
    var_1 = project_create(client="Nordvik AS", source="sv", target="en", certified=True)
- query: "Open a Swedish to English project for Nordvik AS."
  code: |-
    var_1 = project_create(client="Nordvik AS", source="sv", target="en")
- query: "Helix Toys are launching 12 new kits in Osaka in the spring, and their Karen has sent the English manuals at last. They need them in Japanese by the end of this month."
  context: "Today is Monday 2026-11-09."
  code: |-
    var_1 = project_create(client="Helix Toys", source="en", target="ja", due="2026-11-30")
- query: "Corda Foods EN into FR and IT"
  code: |-
    var_1 = project_create(client="Corda Foods", source="en", target="fr")
    var_2 = project_create(client="Corda Foods", source="en", target="it")
- query: "Give PJ-18 to Ines Duarte."
  code: |-
    var_1 = linguist_find(name="Ines Duarte")
    var_2 = project_assign(project="PJ-18", linguist=var_1)
- query: "PJ-18: LG-2 translates, LG-9 second pair of eyes"
  code: |-
    var_1 = project_assign(project="PJ-18", linguist="LG-2", role="translate")
    var_2 = project_assign(project="PJ-18", linguist="LG-9", role="proofread")
- query: "Jurgen Falk is back from 5 weeks of hiking and says he's broke and will take anything. Give him all the projects into German that nobody has yet."
  code: |-
    var_1 = linguist_find(name="Jurgen Falk")
    var_2 = project_list(target="de", unassigned=True)
    for loop_var in var_2:
        temp_1 = project_assign(project=loop_var.id, linguist=var_1)
- query: "Stop work on everything for Vanta Legal until they pay."
  code: |-
    var_1 = project_list(client="Vanta Legal")
    for loop_var in var_1:
        temp_1 = project_hold(project=loop_var.id)
- query: "into Spanish, under 500 words -> LG-11"
  code: |-
    var_1 = project_list(target="es")
    for loop_var in var_1:
        if loop_var.words < 500:
            temp_1 = project_assign(project=loop_var.id, linguist="LG-11")
- query: "The client on PJ-52 sent the wrong contract, 38 pages of somebody else's business, and is mortified. They want the project and every file gone."
  code: |-
    var_1 = project_delete(project="PJ-52")
- query: "PJ-52 source being revised, park it"
  code: |-
    var_1 = project_hold(project="PJ-52")
- query: "Book a Polish interpreter for two hours on Monday, over video."
  context: "Today is Friday 2026-05-29."
  code: |-
    var_1 = interpreter_book(language="pl", date="2026-06-01", minutes=120, remote=True)
- query: "The hearing is in courtroom 6 on March 17, 2026, and the clerk, Mr. Voight, warned that it may start late. We need an Arabic interpreter for an hour and a half."
  code: |-
    var_1 = interpreter_book(language="ar", date="2026-03-17", minutes=90)
- query: "We need a Korean interpreter on April 2, 2026."
  code: |-
    var_1 = ask_user(question="What is the number of minutes?")
    var_2 = interpreter_book(language="ko", date="2026-04-02", minutes=var_1)
- query: "invoice Corda Foods for May"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Ines has been with us 10 years on Thursday and we've collected 85 dollars. Could you order her a cake from the place on the corner?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Email PJ-33 to the client."}
  - role: assistant
    content: |-
      var_1 = project_deliver(project="PJ-33", by="email")
  query: "they'll collect PJ-34 in person"
  code: |-
    var_1 = project_deliver(project="PJ-34", by="pickup")
- messages:
  - {role: user, content: "new: Ito Marine, ja to en"}
  - role: assistant
    content: |-
      var_1 = project_create(client="Ito Marine", source="ja", target="en")
  query: "for Ken Mori"
  context: "Result of project_create: \"PJ-205\""
  code: |-
    var_1 = linguist_find(name="Ken Mori")
    var_2 = project_assign(project="PJ-205", linguist=var_1)
- query: "Good news and bad from this morning's 20 emails. PJ-61 is approved and should go out by bike messenger, while PJ-64 has to wait because their budget is frozen."
  code: |-
    var_1 = project_deliver(project="PJ-61", by="courier")
    var_2 = project_hold(project="PJ-64")
- query: "Please deliver PJ-9."
  code: |-
    var_1 = project_deliver(project="PJ-9")
- query: "A Mr. Luca Serra came up all 3 flights with his Italian birth certificate, which immigration wants in English with the official stamp. Open that and hand it to LG-6."
  code: |-
    var_1 = project_create(client="Luca Serra", source="it", target="en", certified=True)
    var_2 = project_assign(project=var_1, linguist="LG-6")
- query: "what's got nobody on it"
  code: |-
    var_1 = project_list(unassigned=True)
- query: "I have lunch with the buyer from Helix Toys at 1, and last time she caught me out on 2 jobs I'd never heard of. What's open for them?"
  code: |-
    var_1 = project_list(client="Helix Toys")
- query: "Are Petra Novak and Ali Demir on our translator list?"
  code: |-
    var_1 = linguist_find(name="Petra Novak")
    var_2 = linguist_find(name="Ali Demir")
