tools:
- name: comp_busca
  description: Find a parade member by name or nickname.
  read_only: true
  parameters:
    nome: {type: string, required: true}
  returns: {properties: {id: integer, ala: integer, absences: integer, owes: number}}
- name: comp_novo
  description: Enrol a new member; gives their ID.
  parameters:
    nome: {type: string, required: true}
    tourist: {type: boolean}
    shoe: {type: integer}
    lang: {enum: [pt, en, es, fr]}
  returns: {type: integer}
- name: ala_busca
  description: Find a wing (a costumed block of the parade) by its name.
  read_only: true
  parameters:
    nome: {type: string, required: true}
  returns: {properties: {ala: integer, leader_id: integer, places_left: integer}}
- name: ala_lista
  description: The members of a wing.
  read_only: true
  parameters:
    ala: {type: integer, required: true}
  returns: {type: array, items: {properties: {id: integer, absences: integer, owes: number}}}
- name: ala_por
  description: Place a member in a wing.
  parameters:
    id: {type: integer, required: true}
    ala: {type: integer, required: true}
- name: comp_corta
  description: Drop a member from this year's parade.
  parameters:
    id: {type: integer, required: true}
- name: fant_entrega
  description: Hand a member their costume.
  parameters:
    id: {type: integer, required: true}
    headdress: {type: boolean}
- name: pagto
  description: Record a payment in reais.
  parameters:
    id: {type: integer, required: true}
    valor: {type: number, required: true}
    via: {enum: [pix, cash, card]}
- name: zap
  description: WhatsApp a member.
  parameters:
    id: {type: integer, required: true}
    msg: {type: string, required: true}
requests:
- query: "Dona Zica moves to Baianas"
  code: |-
    var_1 = comp_busca(nome="Dona Zica")
    var_2 = ala_busca(nome="Baianas")
    var_3 = ala_por(id=var_1.id, ala=var_2.ala)
- query: "2210 picked up her outfit, the hat isn't ready yet"
  code: var_1 = fant_entrega(id=2210, headdress=False)
- query: "A visitor from Montréal on a 10 day holiday wants to parade with us: Maëlle Thibault, speaks only French, takes a 37 shoe. Put her in wing 12. She's just tapped her Mastercard for 900."
  code: |-
    var_1 = comp_novo(nome="Maëlle Thibault", tourist=True, shoe=37, lang="fr")
    var_2 = ala_por(id=var_1, ala=12)
    var_3 = pagto(id=var_1, valor=900.0, via="card")
- query: "what time do we enter the avenue?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "In Passistas, anybody who's missed more than three rehearsals is out"
  code: |-
    var_1 = ala_busca(nome="Passistas")
    var_2 = ala_lista(ala=var_1.ala)
    for loop_var in var_2:
        if loop_var.absences > 3:
            temp_1 = comp_corta(id=loop_var.id)
- query: "tell the head of Velha Guarda: Ensaio às 20h"
  code: |-
    var_1 = ala_busca(nome="Velha Guarda")
    var_2 = zap(id=var_1.leader_id, msg="Ensaio às 20h")
- messages:
  - {role: user, content: "Enrol Caetano Luz, wing 4"}
  - role: assistant
    content: |-
      var_1 = comp_novo(nome="Caetano Luz")
      var_2 = ala_por(id=var_1, ala=4)
  query: |-
    Result of comp_novo: 3877
    Error in ala_por: wing 4 is full; its overflow goes to Amazônia
  code: |-
    var_1 = ala_busca(nome="Amazônia")
    var_2 = ala_por(id=3877, ala=var_1.ala)
- query: "Tiãozinho can take his costume if he owes nothing; otherwise message him 'Please settle up first'"
  code: |-
    var_1 = comp_busca(nome="Tiãozinho")
    if var_1.owes == 0:
        temp_1 = fant_entrega(id=var_1.id)
    else:
        temp_2 = zap(id=var_1.id, msg="Please settle up first")
- query: "Jurema Paixão sent a pix"
  code: |-
    var_1 = comp_busca(nome="Jurema Paixão")
    var_2 = ask_user(question="What is the amount?")
    var_3 = pagto(id=var_1.id, valor=var_2, via="pix")
- query: "three fifties in notes from 704"
  code: var_1 = pagto(id=704, valor=150.0, via="cash")
- query: "88 to wing 2, 89 to wing 5, and 90 isn't parading"
  code: |-
    var_1 = ala_por(id=88, ala=2)
    var_2 = ala_por(id=89, ala=5)
    var_3 = comp_corta(id=90)
- query: "order 20 kilos of ostrich feathers"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A sponsor has covered what each person in wing 9 still owes. Record it for those in debt."
  code: |-
    var_1 = ala_lista(ala=9)
    for loop_var in var_1:
        if loop_var.owes > 0:
            temp_1 = pagto(id=loop_var.id, valor=loop_var.owes)
- query: "any room left in Orixás?"
  code: var_1 = ala_busca(nome="Orixás")
- messages:
  - {role: user, content: "find Beto Cuíca"}
  - {role: assistant, content: 'var_1 = comp_busca(nome="Beto Cuíca")'}
  context: 'Result of comp_busca: {"id": 512, "ala": 7, "absences": 1, "owes": 240}'
  query: "he's paid half of that by pix"
  code: var_1 = pagto(id=512, valor=120.0, via="pix")
- query: "who parades alongside Iara Nascimento"
  code: |-
    var_1 = comp_busca(nome="Iara Nascimento")
    var_2 = ala_lista(ala=var_1.ala)
- query: "sign up a local lad, size 42 feet"
  code: |-
    var_1 = ask_user(question="What is the name?")
    var_2 = comp_novo(nome=var_1, tourist=False, shoe=42)
- query: "1430 would love to be in Arlequins, if there's a place"
  code: |-
    var_1 = ala_busca(nome="Arlequins")
    if var_1.places_left > 0:
        temp_1 = ala_por(id=1430, ala=var_1.ala)
- query: "Mark 704 absent from last night's rehearsal"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Everyone in wing 15 needs to hear \"Bring white shoes\""
  code: |-
    var_1 = ala_lista(ala=15)
    for loop_var in var_1:
        temp_1 = zap(id=loop_var.id, msg="Bring white shoes")
- query: "3001 broke her leg, no carnival for her"
  code: var_1 = comp_corta(id=3001)
- messages:
  - {role: user, content: "costume to 61, with headdress"}
  - {role: assistant, content: "var_1 = fant_entrega(id=61, headdress=True)"}
  query: "Neguinho got his too, same"
  code: |-
    var_1 = comp_busca(nome="Neguinho")
    var_2 = fant_entrega(id=var_1.id, headdress=True)
- query: "Wanda Reis is bringing her cousin Otávio Reis, who's never been with us. Enrol him and put him with her."
  code: |-
    var_1 = comp_busca(nome="Wanda Reis")
    var_2 = comp_novo(nome="Otávio Reis")
    var_3 = ala_por(id=var_2, ala=var_1.ala)
- query: "Seu Jorge Lima cleared his whole debt in cash and left with his costume"
  code: |-
    var_1 = comp_busca(nome="Seu Jorge Lima")
    var_2 = pagto(id=var_1.id, valor=var_1.owes, via="cash")
    var_3 = fant_entrega(id=var_1.id)
