tools:
- name: customer_garments
  description: Garments that a customer has left with us, found by the customer's name.
  read_only: true
  parameters:
    customer_name: {type: string, required: true}
  returns: {type: array, items: {properties: {tag: string, ready: boolean}}}
- name: garment_status
  description: Progress and price of one garment.
  read_only: true
  parameters:
    tag: {type: string, required: true, description: "Number on the paper tag, like G-100"}
  returns: {properties: {ready: boolean, price: number}}
- name: add_alteration
  description: Add a piece of work to a garment.
  parameters:
    tag: {type: string, required: true, description: "Number on the paper tag, like G-100"}
    work: {enum: [shorten, lengthen, take_in, let_out, new_zip], required: true}
    mm: {type: integer, description: "By how much, in millimetres"}
    hand_finished: {type: boolean}
  returns: {properties: {line_id: string}}
- name: promise_date
  description: Set the day by which a garment will be done.
  parameters:
    tag: {type: string, required: true, description: "Number on the paper tag, like G-100"}
    date: {type: string, format: date, required: true}
  returns: {type: boolean}
- name: book_fitting
  description: Have the customer in to try a garment on.
  parameters:
    tag: {type: string, required: true, description: "Number on the paper tag, like G-100"}
    date: {type: string, format: date, required: true}
  returns: {properties: {fitting_id: string}}
- name: cancel_fitting
  description: Remove a fitting from the diary.
  parameters:
    fitting_id: {type: string, required: true, description: like F-20}
  returns: {type: boolean}
- name: mark_collected
  description: Record that a garment has gone home.
  parameters:
    tag: {type: string, required: true, description: "Number on the paper tag, like G-100"}
  returns: {type: boolean}
requests:
- query: "The gentleman with the grey suit, G-538, has been on a diet since the spring and the trousers now hang off him at the waist. Put the work on the ticket."
  code: var_1 = add_alteration(tag="G-538", work="take_in")
- query: "The gentleman with the grey suit, G-538, has been on a cruise since the spring and the trousers now pinch him at the waist. Put the work on the ticket."
  code: var_1 = add_alteration(tag="G-538", work="let_out")
- query: "G-271: hem up by 4 cm"
  code: var_1 = add_alteration(tag="G-271", work="shorten", mm=40)
- query: "G-271: hem up by 15 mm"
  code: var_1 = add_alteration(tag="G-271", work="shorten", mm=15)
- query: "Is Mrs Oyelaran's coat done?"
  code: var_1 = customer_garments(customer_name="Mrs Oyelaran")
- query: "Is the coat tagged G-846 done?"
  code: var_1 = garment_status(tag="G-846")
- query: "We'll have G-412 finished by Wednesday."
  context: "Today is Saturday 2025-11-15."
  code: var_1 = promise_date(tag="G-412", date="2025-11-19")
- query: "She'll come and try G-412 on on Wednesday."
  context: "Today is Saturday 2025-11-15."
  code: var_1 = book_fitting(tag="G-412", date="2025-11-19")
- query: "Anton Weiss has just walked out with all of his things."
  code: |-
    var_1 = customer_garments(customer_name="Anton Weiss")
    for loop_var in var_1:
        temp_1 = mark_collected(tag=loop_var.tag)
- query: "Anton Weiss has just walked out with G-95."
  code: var_1 = mark_collected(tag="G-95")
- query: "Replace the zipper on G-703 and promise it for 2026-02-27."
  code: |-
    var_1 = add_alteration(tag="G-703", work="new_zip")
    var_2 = promise_date(tag="G-703", date="2026-02-27")
- query: "Replace the zipper on G-703, no promises on when."
  code: var_1 = add_alteration(tag="G-703", work="new_zip")
- query: "Dye G-364 navy."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Make G-364 longer."
  code: var_1 = add_alteration(tag="G-364", work="lengthen")
- query: "G-629 is a vintage silk gown that belonged to the customer's grandmother and it trails on the floor. Bring the length up, all stitched by hand."
  code: var_1 = add_alteration(tag="G-629", work="shorten", hand_finished=True)
- query: "G-629 is a vintage silk gown that belonged to the customer's grandmother and it trails on the floor. Bring the length up to the pins."
  code: var_1 = add_alteration(tag="G-629", work="shorten")
- query: "Arrange a fitting for G-157 tomorrow."
  context: "Today is Wednesday 2024-01-31."
  code: var_1 = book_fitting(tag="G-157", date="2024-02-01")
- query: "Arrange a fitting for G-157."
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = book_fitting(tag="G-157", date=var_1)
- query: "Scratch fitting F-66 if G-980 isn't ready."
  code: |-
    var_1 = garment_status(tag="G-980")
    if not var_1.ready:
        temp_1 = cancel_fitting(fitting_id="F-66")
- query: "Scratch fitting F-66 because G-980 isn't ready."
  code: var_1 = cancel_fitting(fitting_id="F-66")
- query: "Lucía Marín only has the one dress with us. Promise it for 2027-05-07."
  code: |-
    var_1 = customer_garments(customer_name="Lucía Marín")
    var_2 = promise_date(tag=var_1[0].tag, date="2027-05-07")
- query: "Lucía Marín only has the one dress with us, G-448. Promise it for 2027-05-07."
  code: var_1 = promise_date(tag="G-448", date="2027-05-07")
- query: "how much is G-312 going to be"
  code: var_1 = garment_status(tag="G-312")
- query: "post G-312 to the customer's home"
  code: "#Unanswerable_Invalid_Query_Error"
