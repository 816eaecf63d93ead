tools:
- name: search_stock
  description: "Searches the copies on our shelves. The results come back with the cheapest copy first, and every filter may be left out."
  read_only: true
  parameters:
    title: {type: string}
    author: {type: string}
    binding: {enum: [paperback, hardback, leather]}
    signed: {type: boolean}
    printed_before: {type: integer, description: A year}
  returns: {type: array, items: {properties: {sku: string, price: number, months_in_stock: integer}}}
- name: intake_copy
  description: "Catalogues a book that we have just bought, e.g. from a house clearance."
  parameters:
    title: {type: string, required: true}
    price: {type: number, required: true}
    condition: {enum: [fine, good, poor], description: "Fine is as new, good is ordinary wear, poor is damaged"}
    first_edition: {type: boolean}
    jacket: {type: boolean, description: Has its dust jacket}
    section: {enum: [fiction, history, cookery, travel, science, children]}
  returns: {type: string, description: The new copy's SKU}
- name: set_price
  description: Pencils a new price in a copy.
  parameters:
    sku: {type: string, required: true}
    price: {type: number, required: true}
- name: hold_copy
  description: "Keeps a copy behind the desk for somebody. The default is three days."
  parameters:
    sku: {type: string, required: true}
    name: {type: string, required: true}
    days: {type: integer, default: 3}
- name: ring_up
  description: Sells one or more copies in a single sale.
  parameters:
    skus: {type: array, items: {type: string}, required: true}
    discount: {type: number, description: A fraction from 0 to 1}
- name: list_online
  description: Offers a copy on our web shop as well.
  parameters:
    sku: {type: string, required: true}
    photo: {type: string, description: Path or URL}
- name: add_want
  description: Notes a book that we lack so that the customer is mailed if one comes in.
  parameters:
    title: {type: string, required: true}
    email: {type: string, required: true}
requests:
- query: "anything by Ngũgĩ wa Thiong'o?"
  code: var_1 = search_stock(author="Ngũgĩ wa Thiong'o")
- query: "Out of the 6 boxes from the vicarage the only good thing is Sauces of Provence. It's a true first, looks like it's never been opened, though the wrapper has gone. I paid 15 and we'll ask 85. It belongs with the recipe books."
  code: var_1 = intake_copy(title="Sauces of Provence", price=85.0, condition="fine", first_edition=True, jacket=False, section="cookery")
- query: "cheapest Middlemarch behind the desk for Odile, a week"
  code: |-
    var_1 = search_stock(title="Middlemarch")
    var_2 = hold_copy(sku=var_1[0].sku, name="Odile", days=7)
- query: "K2201, K0417 and K9930 going to a student, 15% off"
  code: var_1 = ring_up(skus=["K2201", "K0417", "K9930"], discount=0.15)
- query: "what are other dealers asking for a first of Dune"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Halve every Galsworthy that's sat here over two years."
  code: |-
    var_1 = search_stock(author="Galsworthy")
    for loop_var in var_1:
        if loop_var.months_in_stock > 24:
            temp_1 = set_price(sku=loop_var.sku, price=loop_var.price / 2)
- query: "lady wants telling if we ever get The Summer Book"
  code: |-
    var_1 = ask_user(question="What is the customer's email address?")
    var_2 = add_want(title="The Summer Book", email=var_1)
- query: "K5150 on the website with /photos/2025/k5150_spine-02.jpg as the picture"
  code: var_1 = list_online(sku="K5150", photo="/photos/2025/k5150_spine-02.jpg")
- messages:
  - {role: user, content: "Catalogue Tides of Fundy at 22 and keep it for Abe for a month"}
  - role: assistant
    content: |-
      var_1 = intake_copy(title="Tides of Fundy", price=22.0)
      var_2 = hold_copy(sku=var_1, name="Abe", days=30)
  query: |-
    Result of intake_copy: "K8064"
    Error in hold_copy: days must be 14 or fewer
  code: var_1 = hold_copy(sku="K8064", name="Abe", days=14)
- query: "If we have Stoner, keep the cheapest for Piet. If we don't, take a note to write to p.v.d.berg@mail.example.com when one turns up."
  code: |-
    var_1 = search_stock(title="Stoner")
    if len(var_1) > 0:
        temp_1 = hold_copy(sku=var_1[0].sku, name="Piet")
    else:
        temp_2 = add_want(title="Stoner", email="p.v.d.berg@mail.example.com")
- query: "K118 down to 4.50, K119 up to 30"
  code: |-
    var_1 = set_price(sku="K118", price=4.5)
    var_2 = set_price(sku="K119", price=30.0)
- query: "he's brought K7002 back, pages missing, wants his money"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "New in and straight onto the web shop: Walking the Pamirs, 40, spine's split and it's been wet"
  code: |-
    var_1 = intake_copy(title="Walking the Pamirs", price=40.0, condition="poor")
    var_2 = list_online(sku=var_1)
- query: "K3378 is Odile's till she gets paid"
  code: var_1 = hold_copy(sku="K3378", name="Odile")
- query: "A collector with 20 minutes before his train is after Wodehouse in hard covers, autographed, and nothing from 1940 onwards."
  code: var_1 = search_stock(author="Wodehouse", binding="hardback", signed=True, printed_before=1940)
- messages:
  - {role: user, content: "got Beloved?"}
  - {role: assistant, content: var_1 = search_stock(title="Beloved")}
  context: 'Result of search_stock: [{"sku": "K610", "price": 3.0, "months_in_stock": 2}, {"sku": "K644", "price": 18.0, "months_in_stock": 9}]'
  query: "she's buying both"
  code: var_1 = ring_up(skus=["K610", "K644"])
- query: "all the leather-bound stock should be online"
  code: |-
    var_1 = search_stock(binding="leather")
    for loop_var in var_1:
        temp_1 = list_online(sku=loop_var.sku)
- query: "just bought The Owl Who Sneezed, one for the kids' corner"
  code: |-
    var_1 = ask_user(question="What is the price?")
    var_2 = intake_copy(title="The Owl Who Sneezed", price=var_1, section="children")
- query: "He's buying our cheapest Ulysses and our cheapest Dubliners together"
  code: |-
    var_1 = search_stock(title="Ulysses")
    var_2 = search_stock(title="Dubliners")
    var_3 = ring_up(skus=[var_1[0].sku, var_2[0].sku])
- query: "bookworm_ines77@example.org is hunting for Nada and for Pedro Páramo, we have neither"
  code: |-
    var_1 = add_want(title="Nada", email="bookworm_ines77@example.org")
    var_2 = add_want(title="Pedro Páramo", email="bookworm_ines77@example.org")
- query: "what order do the Maigret novels go in"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "our one copy of Ariel is underpriced, put 12 on top"
  code: |-
    var_1 = search_stock(title="Ariel")
    var_2 = set_price(sku=var_1[0].sku, price=var_1[0].price + 12)
- messages:
  - {role: user, content: "paperbacks by Calvino"}
  - {role: assistant, content: 'var_1 = search_stock(author="Calvino", binding="paperback")'}
  query: "try Eco"
  code: var_1 = search_stock(author="Eco", binding="paperback")
- query: "K45 sold"
  code: var_1 = ring_up(skus=["K45"])
