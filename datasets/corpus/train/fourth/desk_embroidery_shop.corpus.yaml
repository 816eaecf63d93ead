tools:
- name: design.search
  description: "Find a stitch file we already have."
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Design ID, e.g. DZ-90"}
- name: design.digitize
  description: "Make a new stitch file from artwork."
  parameters:
    name: {type: string, required: true}
    width_mm: {type: integer}
  returns: {type: string, description: "Design ID"}
- name: run.create
  description: "Order embroidered garments."
  parameters:
    design: {type: string, required: true}
    garment: {enum: [polo, cap, hoodie, apron], required: true}
    quantity: {type: integer, required: true}
    placement: {enum: [chest, back, sleeve]}
    rush: {type: boolean}
- name: run.list
  description: "List runs."
  parameters:
    customer: {type: string, description: "Name"}
    garment: {enum: [polo, cap, hoodie, apron]}
    proof: {enum: [approved, pending]}
  returns: {type: array, items: {properties: {id: string, quantity: integer}}}
- name: run.assign
  description: "Put a run on a machine."
  parameters:
    run: {type: string, required: true}
    machine: {type: integer, required: true}
- name: run.send_proof
  description: "Send the customer a test stitch-out."
  parameters:
    run: {type: string, required: true}
    how: {enum: [photo, mail]}
- name: run.pause
  description: "Stop a run for now."
  parameters:
    run: {type: string, required: true}
- name: run.cancel
  description: "Cancel a run."
  parameters:
    run: {type: string, required: true}
requests:
- query: "DZ-4 36 polos left breast, hurry"
  code: |-
    var_1 = run.create(design="DZ-4", garment="polo", quantity=36, placement="chest", rush=True)
- query: "Order 36 polos with DZ-4."
  code: |-
    var_1 = run.create(design="DZ-4", garment="polo", quantity=36)
- query: "Gus from the diner is back, they've been open 25 years in May and he's hired 3 more staff. He wants a dozen aprons with the Gus Diner design we did before."
  code: |-
    var_1 = design.search(name="Gus Diner")
    var_2 = run.create(design=var_1, garment="apron", quantity=12)
- query: "The Otters have new artwork called Otter Crest that we've never stitched. Make a file 9 cm wide and order 20 hats with it."
  code: |-
    var_1 = design.digitize(name="Otter Crest", width_mm=90)
    var_2 = run.create(design=var_1, garment="cap", quantity=20)
- query: "got a file for Otter Crest?"
  code: |-
    var_1 = design.search(name="Otter Crest")
- query: "A landscaper has emailed a drawing by his 7-year-old, 2,000 pixels across and mostly green, and wants it as his logo. Turn it into a stitch file called Moss Bros."
  code: |-
    var_1 = design.digitize(name="Moss Bros")
- query: "DZ-11: 15 hoodies across the back, 10 polos on the arm"
  code: |-
    var_1 = run.create(design="DZ-11", garment="hoodie", quantity=15, placement="back")
    var_2 = run.create(design="DZ-11", garment="polo", quantity=10, placement="sleeve")
- query: "signed-off caps all on machine 2"
  code: |-
    var_1 = run.list(garment="cap", proof="approved")
    for loop_var in var_1:
        temp_1 = run.assign(run=loop_var.id, machine=2)
- query: "Westside High's purchasing lady, Mrs. Kemp, says she never saw any of the 4 emails. Send a photo proof for each of their runs that's still waiting for approval."
  code: |-
    var_1 = run.list(customer="Westside High", proof="pending")
    for loop_var in var_1:
        temp_1 = run.send_proof(run=loop_var.id, how="photo")
- query: "Put approved runs of more than 100 pieces on machine 1."
  code: |-
    var_1 = run.list(proof="approved")
    for loop_var in var_1:
        if loop_var.quantity > 100:
            temp_1 = run.assign(run=loop_var.id, machine=1)
- query: "RN-8 out of navy thread, halt"
  code: |-
    var_1 = run.pause(run="RN-8")
- query: "The charity run behind RN-8 has been called off, they only had 11 entries. They won't be needing the shirts at all."
  code: |-
    var_1 = run.cancel(run="RN-8")
- query: "Send a proof for RN-20."
  code: |-
    var_1 = run.send_proof(run="RN-20")
- query: "We need hoodies with DZ-60."
  code: |-
    var_1 = ask_user(question="What is the quantity?")
    var_2 = run.create(design="DZ-60", garment="hoodie", quantity=var_1)
- query: "200 mugs w/ DZ-60"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Head 3 on the big machine has broken 6 needles since lunch and Paz thinks the timing is off. Can you book the mechanic?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "runs for Apex Gym"}
  - role: assistant
    content: |-
      var_1 = run.list(customer="Apex Gym")
  query: "big one on 3"
  context: "Result of run.list: [{\"id\": \"RN-41\", \"quantity\": 12}, {\"id\": \"RN-42\", \"quantity\": 80}]"
  code: |-
    var_1 = run.assign(run="RN-42", machine=3)
- messages:
  - {role: user, content: "Send a picture proof of RN-5."}
  - role: assistant
    content: |-
      var_1 = run.send_proof(run="RN-5", how="photo")
  query: "RN-6 wants the real thing by post"
  code: |-
    var_1 = run.send_proof(run="RN-6", how="mail")
- query: "The customer on RN-77 has noticed, after 2 approvals, that their own name is spelled wrong. Stop that one for now, and give machine 4 to RN-78 instead."
  code: |-
    var_1 = run.pause(run="RN-77")
    var_2 = run.assign(run="RN-78", machine=4)
- query: "Order fifty caps with our existing Harbor Patrol design, with no rush."
  code: |-
    var_1 = design.search(name="Harbor Patrol")
    var_2 = run.create(design=var_1, garment="cap", quantity=50, rush=False)
- query: "kill RN-30, proof RN-31"
  code: |-
    var_1 = run.cancel(run="RN-30")
    var_2 = run.send_proof(run="RN-31")
- query: "The wholesaler says hoodies are going up 8 percent on the 1st, and I want to see how exposed we are. Which hoodie runs do we have?"
  code: |-
    var_1 = run.list(garment="hoodie")
- query: "Do we have the designs Pine Lodge and Red Kite?"
  code: |-
    var_1 = design.search(name="Pine Lodge")
    var_2 = design.search(name="Red Kite")
- query: "Please put RN-14 on machine 5."
  code: |-
    var_1 = run.assign(run="RN-14", machine=5)
