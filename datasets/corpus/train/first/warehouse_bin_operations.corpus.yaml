tools:
- name: wms_where_is
  description: Lists the bins that hold an item, with the fullest bin first.
  read_only: true
  parameters:
    item: {type: string, required: true, description: The item code that is printed on the label.}
    lot: {type: string, description: The production lot to which the search is limited.}
  returns: {type: array, items: {properties: {bin: string, units: integer}}}
- name: wms_bin_contents
  description: Lists what is stored in one bin.
  read_only: true
  parameters:
    bin: {type: string, required: true, description: "The bin address in upper case, e.g. A-04-2."}
  returns: {type: array, items: {properties: {item: string, units: integer}}}
- name: wms_empty_bin
  description: Suggests a free bin.
  read_only: true
  parameters:
    zone: {enum: [ambient, chilled, frozen, hazmat], required: true, description: The storage conditions that the goods need.}
    load_kg: {type: integer, description: The weight in kilograms that the bin must bear.}
  returns: {type: string}
- name: wms_transfer
  description: Sends a driver to move stock between bins.
  parameters:
    item: {type: string, required: true, description: The item to move.}
    units: {type: integer, required: true, description: The number of units to move.}
    from: {type: string, required: true, description: The bin that the stock leaves.}
    to: {type: string, required: true, description: The bin that the stock enters.}
- name: wms_count_task
  description: Asks a worker to count a bin.
  parameters:
    bin: {type: string, required: true, description: The bin to count.}
    blind: {type: boolean, description: If true the worker is not shown the expected quantity.}
- name: wms_release_wave
  description: Releases customer orders to the floor for picking.
  parameters:
    orders: {type: "list[string]", required: true, description: The orders to pick together.}
    rush: {type: boolean, description: If true the wave goes ahead of all others.}
    dock: {type: integer, description: The door to which the goods are brought.}
- name: wms_orders_for_carrier
  description: Lists the unpicked orders that leave with a carrier.
  read_only: true
  parameters:
    carrier: {type: string, required: true, description: The name of the haulier.}
  returns: {type: array, items: {type: string}}
- name: wms_print_label
  description: Prints one label. Each pallet label gets its own serial number.
  parameters:
    kind: {enum: [pallet, bin, fragile], required: true, description: The sort of label.}
    printer: {type: string, description: The name of the printer to use.}
requests:
- query: "whats in c-11-3"
  code: var_1 = wms_bin_contents(bin="C-11-3")
- query: "I've got 1.2 tonnes of ice cream melting on the dock, where can it go?"
  code: var_1 = wms_empty_bin(zone="frozen", load_kg=1200)
- query: "Nordfrakt's driver turned up 2 hours early and is blocking door 6. Get all their orders picked ahead of everything else and brought to that door."
  code: |-
    var_1 = wms_orders_for_carrier(carrier="Nordfrakt")
    var_2 = wms_release_wave(orders=var_1, rush=True, dock=6)
- query: "need 12 pallet labels on the printer INBOUND2"
  code: |-
    for loop_var in range(12):
        temp_1 = wms_print_label(kind="pallet", printer="INBOUND2")
- query: "Forklift 3 has a flat battery, get maintenance over"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Have A-01-1, A-01-2 and B-09-4 counted, without showing them the book figure."
  code: |-
    var_1 = wms_count_task(bin="A-01-1", blind=True)
    var_2 = wms_count_task(bin="A-01-2", blind=True)
    var_3 = wms_count_task(bin="B-09-4", blind=True)
- query: "Top up pick face P-02-1 with 48 of SOAP-7 from wherever we have the most."
  code: |-
    var_1 = wms_where_is(item="SOAP-7")
    var_2 = wms_transfer(item="SOAP-7", units=48, from=var_1[0].bin, to="P-02-1")
- query: "Into D-03-1, out of R-20-5, three dozen TAPE-50"
  code: var_1 = wms_transfer(item="TAPE-50", units=36, from="R-20-5", to="D-03-1")
- query: "Somebody reversed into the upright at E-07-2 and the safety officer has condemned it until the racking people come on the 12th. Everything that's in there has to go across to E-15-1."
  code: |-
    var_1 = wms_bin_contents(bin="E-07-2")
    for loop_var in var_1:
        temp_1 = wms_transfer(item=loop_var.item, units=loop_var.units, from="E-07-2", to="E-15-1")
- query: "Shift BOLT-M8 from F-01-1 to F-02-2"
  code: |-
    var_1 = ask_user(question="What is the number of units?")
    var_2 = wms_transfer(item="BOLT-M8", units=var_1, from="F-01-1", to="F-02-2")
- query: "The supplier has recalled lot L2407 of PNUT-1. Where do we have it?"
  code: var_1 = wms_where_is(item="PNUT-1", lot="L2407")
- query: "How many lines per hour did the night shift pick?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "20 drums of SOLV-9 are standing in RECV-1. Find them a spot in the dangerous goods area and get them moved."
  code: |-
    var_1 = wms_empty_bin(zone="hazmat")
    var_2 = wms_transfer(item="SOLV-9", units=20, from="RECV-1", to=var_1)
- query: "SO-1 and SO-2 together to door 3, SO-8 on its own to door 1"
  code: |-
    var_1 = wms_release_wave(orders=["SO-1", "SO-2"], dock=3)
    var_2 = wms_release_wave(orders=["SO-8"], dock=1)
- query: "The figures for HDMI-2M look fishy. Count every location that has it."
  code: |-
    var_1 = wms_where_is(item="HDMI-2M")
    for loop_var in var_1:
        temp_1 = wms_count_task(bin=loop_var.bin)
- messages:
  - {role: user, content: "where's RICE-5"}
  - {role: assistant, content: 'var_1 = wms_where_is(item="RICE-5")'}
  context: 'Result of wms_where_is: [{"bin": "G-02-1", "units": 310}, {"bin": "K-18-4", "units": 14}]'
  query: "merge the small lot into the big one"
  code: var_1 = wms_transfer(item="RICE-5", units=14, from="K-18-4", to="G-02-1")
- query: "one handle-with-care sticker please"
  code: var_1 = wms_print_label(kind="fragile")
- query: "We've only two pickers in until the afternoon, so don't swamp them. Release just the first ten of the orders going with Andes Cargo and hold the rest back."
  code: |-
    var_1 = wms_orders_for_carrier(carrier="Andes Cargo")
    var_2 = wms_release_wave(orders=var_1[0:10])
- query: "Reorder 500 shipping cartons from the supplier"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "a free fridge slot and a free room-temperature slot"
  code: |-
    var_1 = wms_empty_bin(zone="chilled")
    var_2 = wms_empty_bin(zone="ambient")
- query: "The customer on SO-7741 has been promised delivery by tomorrow morning by someone in sales who didn't ask us first. Jump it to the front of the picking queue."
  code: var_1 = wms_release_wave(orders=["SO-7741"], rush=True)
- query: "What else shares the bin where most of our FUSE-13 is kept?"
  code: |-
    var_1 = wms_where_is(item="FUSE-13")
    var_2 = wms_bin_contents(bin=var_1[0].bin)
- query: "anything left to pick for Kiwi Express?"
  context: "Today is Friday 2023-11-24."
  code: var_1 = wms_orders_for_carrier(carrier="Kiwi Express")
- messages:
  - {role: user, content: "print a bin label on AISLE4"}
  - {role: assistant, content: 'var_1 = wms_print_label(kind="bin", printer="AISLE4")'}
  query: "that one's jammed, try OFFICE"
  code: var_1 = wms_print_label(kind="bin", printer="OFFICE")
