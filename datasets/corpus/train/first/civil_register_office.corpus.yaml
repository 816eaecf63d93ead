tools:
- name: index_search
  description: Searches the registers and returns a list of entry numbers, closest match first.
  read_only: true
  parameters:
    register: {enum: [birth, marriage, death], required: true, description: Choose which register is searched.}
    surname: {type: string, required: true, description: This is the family name on the entry.}
    forename: {type: string, description: This is the first name on the entry.}
    years: {type: array, items: {type: integer}, description: "Give the first and last year of the range, or the same year twice."}
- name: certificate_order
  description: Orders certified copies of an entry and returns the order number.
  parameters:
    entry: {type: string, required: true, description: An entry number looks like EN-5001.}
    copies: {type: integer, default: 1, description: This is how many certificates are printed.}
    express: {type: boolean, description: Express orders are posted on the next working day.}
- name: certificate_legalise
  description: Adds an apostille to an order so that it is accepted abroad.
  parameters:
    order: {type: string, required: true, description: An order number looks like OD-300.}
    country: {type: string, required: true, description: Give the two-letter ISO code of the country where it will be used.}
- name: entry_correct
  description: Applies to correct a mistake in an entry.
  parameters:
    entry: {type: string, required: true, description: This is the entry with the mistake.}
    field: {enum: [forename, surname, date, place, occupation], required: true, description: This is the part that is wrong.}
    value: {type: string, required: true, description: This is what it should say.}
- name: room_is_free
  description: Returns true if a ceremony room is free at a time.
  read_only: true
  parameters:
    room: {enum: [office, garden_room, great_hall], required: true, description: "The office seats 4, the garden room 40 and the great hall 150."}
    at: {type: string, format: date-time, required: true, description: This is the local starting time.}
- name: ceremony_book
  description: Books a ceremony.
  parameters:
    kind: {enum: [wedding, civil_partnership, naming, citizenship], required: true, description: This is the kind of ceremony.}
    room: {enum: [office, garden_room, great_hall], required: true, description: "The office seats 4, the garden room 40 and the great hall 150."}
    at: {type: string, format: date-time, required: true, description: This is the local starting time.}
    names: {type: array, items: {type: string}, description: These are the people whose ceremony it is.}
requests:
- query: "I'm tracing my family and have got stuck at my great-grandmother, Ada Pennington, who had 9 children. She died some time between 1930 and 1940. Can you see whether you have her death?"
  code: var_1 = index_search(register="death", surname="Pennington", forename="Ada", years=[1930, 1940])
- query: "need my birth certificate fast for a passport. Kieran Moss, born 1994"
  code: |-
    var_1 = index_search(register="birth", surname="Moss", forename="Kieran", years=[1994, 1994])
    var_2 = certificate_order(entry=var_1[0], express=True)
- query: "If the garden room's free at 2pm on 20 June 2026, Ana Ruiz and Ben Clarke will marry there."
  code: |-
    var_1 = room_is_free(room="garden_room", at="2026-06-20T14:00:00")
    if var_1:
        temp_1 = ceremony_book(kind="wedding", room="garden_room", at="2026-06-20T14:00:00", names=["Ana Ruiz", "Ben Clarke"])
- query: "how do I file for divorce"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "EN-7710 has two mistakes. The surname should be Szabo and the occupation Midwife."
  code: |-
    var_1 = entry_correct(entry="EN-7710", field="surname", value="Szabo")
    var_2 = entry_correct(entry="EN-7710", field="occupation", value="Midwife")
- query: "a copy of EN-2046 that the authorities in Spain will accept"
  code: |-
    var_1 = certificate_order(entry="EN-2046")
    var_2 = certificate_legalise(order=var_1, country="ES")
- query: "the bank, the pension people and the solicitor each want their own original of EN-9913, so three"
  code: var_1 = certificate_order(entry="EN-9913", copies=3)
- query: "certificates for every Trevithick marriage from 1880 to 1900"
  code: |-
    var_1 = index_search(register="marriage", surname="Trevithick", years=[1880, 1900])
    for loop_var in var_1:
        temp_1 = certificate_order(entry=loop_var)
- query: "order OD-615 needs an apostille"
  code: |-
    var_1 = ask_user(question="What is the country?")
    var_2 = certificate_legalise(order="OD-615", country=var_1)
- messages:
  - {role: user, content: "great hall free 2025-10-11 at 11:00?"}
  - {role: assistant, content: 'var_1 = room_is_free(room="great_hall", at="2025-10-11T11:00:00")'}
  context: "Result of room_is_free: true"
  query: "lovely, we'll have it for baby Zuri Adeleke's naming"
  code: var_1 = ceremony_book(kind="naming", room="great_hall", at="2025-10-11T11:00:00", names=["Zuri Adeleke"])
- query: "Our son's birth was registered as Micheal Dunphy. It should be Michael."
  code: |-
    var_1 = index_search(register="birth", surname="Dunphy", forename="Micheal")
    var_2 = entry_correct(entry=var_1[0], field="forename", value="Michael")
- query: "move our wedding from the 20th to the 27th and refund the difference"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "is the biggest room available on 1 May 2027 at noon, or at 3pm?"
  code: |-
    var_1 = room_is_free(room="great_hall", at="2027-05-01T12:00:00")
    var_2 = room_is_free(room="great_hall", at="2027-05-01T15:00:00")
- query: "My late husband, Giorgio Rinaldi, left a small flat in Italy, and the notary there has written twice asking for proof of his death in a form that's legally valid in that country. He says he needs 2 copies."
  code: |-
    var_1 = index_search(register="death", surname="Rinaldi", forename="Giorgio")
    var_2 = certificate_order(entry=var_1[0], copies=2)
    var_3 = certificate_legalise(order=var_2, country="IT")
- query: "just the two of us and two witnesses, smallest room, civil partnership, this Friday 9.30am"
  context: "Today is Monday 2024-06-10."
  code: var_1 = ceremony_book(kind="civil_partnership", room="office", at="2024-06-14T09:30:00")
- query: "Citizenship ceremony on 2026-01-15 at 10. Great hall if it's available, garden room failing that."
  code: |-
    var_1 = room_is_free(room="great_hall", at="2026-01-15T10:00:00")
    if var_1:
        temp_1 = ceremony_book(kind="citizenship", room="great_hall", at="2026-01-15T10:00:00")
    else:
        temp_2 = ceremony_book(kind="citizenship", room="garden_room", at="2026-01-15T10:00:00")
- query: "copy of Nasreen Begum's 1987 marriage lines please"
  code: |-
    var_1 = index_search(register="marriage", surname="Begum", forename="Nasreen", years=[1987, 1987])
    var_2 = certificate_order(entry=var_1[0])
- query: "OD-88 is going to be used in South Korea"
  code: var_1 = certificate_legalise(order="OD-88", country="KR")
- query: "who lived at 5 Fore Street in the 1911 census"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "look for Elias Thorne under births and under deaths"
  code: |-
    var_1 = index_search(register="birth", surname="Thorne", forename="Elias")
    var_2 = index_search(register="death", surname="Thorne", forename="Elias")
- query: "Search births for Winnie Achieng and order the certificate only if there's exactly one match"
  code: |-
    var_1 = index_search(register="birth", surname="Achieng", forename="Winnie")
    if len(var_1) == 1:
        temp_1 = certificate_order(entry=var_1[0])
- messages:
  - {role: user, content: "any Kowalczyk births in the 1950s"}
  - {role: assistant, content: 'var_1 = index_search(register="birth", surname="Kowalczyk", years=[1950, 1959])'}
  query: "try spelling it Kovalchik"
  code: var_1 = index_search(register="birth", surname="Kovalchik", years=[1950, 1959])
- query: "the death entry for Harold Finney gives the wrong town, he died in Kendal"
  code: |-
    var_1 = index_search(register="death", surname="Finney", forename="Harold")
    var_2 = entry_correct(entry=var_1[0], field="place", value="Kendal")
- query: "Dad was a Joiner, not a jockey! Entry EN-3358."
  code: var_1 = entry_correct(entry="EN-3358", field="occupation", value="Joiner")
