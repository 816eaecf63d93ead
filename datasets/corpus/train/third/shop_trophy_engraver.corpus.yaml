tools:
- name: eng.layout
  description: Lays out an inscription and returns the layout's ID. Nothing is cut yet.
  parameters:
    lines: {type: array, items: {type: string}, required: true, description: "The wording, one entry for each line."}
    "on": {enum: [cup, shield, medal, glass, pet_tag], required: true, description: The kind of article.}
    font: {enum: [block, script, gothic], description: Script looks like handwriting and gothic like old manuscripts.}
    filled: {type: boolean, description: Whether the letters are blackened with wax.}
    logo: {type: string, description: The path of a crest or logo file.}
    letter_mm: {type: number, description: The height of the capitals in millimetres.}
- name: eng.proof
  description: Mails a picture of a layout for checking.
  parameters:
    layout: {type: string, required: true, description: "The layout's ID, e.g. LY-20."}
    to: {type: string, required: true, description: An e-mail address.}
- name: eng.cut
  description: Engraves a layout. This cannot be reversed.
  parameters:
    layout: {type: string, required: true, description: The layout's ID.}
    qty: {type: integer, description: How many identical articles to engrave.}
    machine: {enum: [rotary, laser, diamond], description: The machine to use.}
- name: eng.discard
  description: Deletes a layout that is not wanted.
  parameters:
    layout: {type: string, required: true, description: The layout's ID.}
- name: club.email
  description: Returns the e-mail address of a club's secretary.
  read_only: true
  parameters:
    club: {type: string, required: true, description: The club's name.}
- name: club.pending
  description: Returns the list of IDs of a club's layouts that have not been cut.
  read_only: true
  parameters:
    club: {type: string, required: true, description: The club's name.}
- name: club.crest
  description: Returns the path of the crest file that is kept for a club.
  read_only: true
  parameters:
    club: {type: string, required: true, description: The club's name.}
requests:
- query: "disc for a dog's collar, \"Biscuit\" and underneath \"07700 900321\""
  code: var_1 = eng.layout(lines=["Biscuit", "07700 900321"], on="pet_tag")
- query: "LY-404 is signed off, three dozen on the laser"
  code: var_1 = eng.cut(layout="LY-404", qty=36, machine="laser")
- query: "Retirement present for a headteacher after 31 years, it's a crystal decanter. Top line \"Mrs E. Ncube\", second line \"With our thanks\". They want it to look handwritten, letters half a centimetre high, left clear with no black in them, and the school badge from D:/art/st_hilda-badge.svg on it. Just set it out for now."
  code: var_1 = eng.layout(lines=["Mrs E. Ncube", "With our thanks"], on="glass", font="script", filled=False, logo="D:/art/st_hilda-badge.svg", letter_mm=5.0)
- query: "let Thornbury Darts see LY-88"
  code: |-
    var_1 = club.email(club="Thornbury Darts")
    var_2 = eng.proof(layout="LY-88", to=var_1)
- query: "I've cut Stephen on the cup and he's a Steven. Undo it."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Avon Netball have okayed everything, run the lot"
  code: |-
    var_1 = club.pending(club="Avon Netball")
    for loop_var in var_1:
        temp_1 = eng.cut(layout=loop_var)
- query: "LY-12 is the old wording, bin it. LY-13's the one, go."
  code: |-
    var_1 = eng.discard(layout="LY-12")
    var_2 = eng.cut(layout="LY-13")
- query: "set out a shield in block letters"
  code: |-
    var_1 = ask_user(question="What are the lines of the inscription?")
    var_2 = eng.layout(lines=var_1, on="shield", font="block")
- messages:
  - {role: user, content: "\"Cheers\" on glass, cut it on the rotary"}
  - role: assistant
    content: |-
      var_1 = eng.layout(lines=["Cheers"], on="glass")
      var_2 = eng.cut(layout=var_1, machine="rotary")
  query: |-
    Result of eng.layout: "LY-610"
    Error in eng.cut: glass can only go on the laser
  code: var_1 = eng.cut(layout="LY-610", machine="laser")
- query: "Cup reading \"Singles Champion 2026\" with the Redland Bowls crest"
  code: |-
    var_1 = club.crest(club="Redland Bowls")
    var_2 = eng.layout(lines=["Singles Champion 2026"], on="cup", logo=var_1)
- query: "let m.o.ibáñez@example.com see LY-91"
  code: var_1 = eng.proof(layout="LY-91", to="m.o.ibáñez@example.com")
- query: "how many gold 50mm medals are in the stockroom"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "two medals to lay out, one \"Winner\" and one \"Runner-up\", both blackened"
  code: |-
    var_1 = eng.layout(lines=["Winner"], on="medal", filled=True)
    var_2 = eng.layout(lines=["Runner-up"], on="medal", filled=True)
- query: "Mail the secretary of Dale Harriers a picture of each one that's still waiting"
  code: |-
    var_1 = club.email(club="Dale Harriers")
    var_2 = club.pending(club="Dale Harriers")
    for loop_var in var_2:
        temp_1 = eng.proof(layout=loop_var, to=var_1)
- messages:
  - {role: user, content: "cat tag \"Miso\""}
  - {role: assistant, content: 'var_1 = eng.layout(lines=["Miso"], on="pet_tag")'}
  context: 'Result of eng.layout: "LY-733"'
  query: "she likes it, and wants a spare, so two"
  code: var_1 = eng.cut(layout="LY-733", qty=2)
- query: "150 fun run medals saying \"I did it\", no proof needed, straight on"
  code: |-
    var_1 = eng.layout(lines=["I did it"], on="medal")
    var_2 = eng.cut(layout=var_1, qty=150)
- query: "anything outstanding for Fenwick Anglers?"
  code: var_1 = club.pending(club="Fenwick Anglers")
- query: "customer wants to check the spelling on LY-255 first"
  code: |-
    var_1 = ask_user(question="What is the email address?")
    var_2 = eng.proof(layout="LY-255", to=var_1)
- query: "If Kestrel Karate have anything uncut, send the first to sensei@kestrel.example.org"
  code: |-
    var_1 = club.pending(club="Kestrel Karate")
    if len(var_1) > 0:
        temp_1 = eng.proof(layout=var_1[0], to="sensei@kestrel.example.org")
- query: "who won the Redland Bowls cup in 1998"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "LY-47, he's changed his mind and doesn't want it"
  code: var_1 = eng.discard(layout="LY-47")
- query: "I need the address to write to for Hill Quiz League, and where their badge file is"
  code: |-
    var_1 = club.email(club="Hill Quiz League")
    var_2 = club.crest(club="Hill Quiz League")
- messages:
  - {role: user, content: "shield, \"Best Newcomer\", olde worlde lettering"}
  - {role: assistant, content: 'var_1 = eng.layout(lines=["Best Newcomer"], on="shield", font="gothic")'}
  query: "another like it for \"Most Improved\""
  code: var_1 = eng.layout(lines=["Most Improved"], on="shield", font="gothic")
- query: "Set out \"Chef of the Year\" on a cup and show it to events@grill.example.net"
  code: |-
    var_1 = eng.layout(lines=["Chef of the Year"], on="cup")
    var_2 = eng.proof(layout=var_1, to="events@grill.example.net")
