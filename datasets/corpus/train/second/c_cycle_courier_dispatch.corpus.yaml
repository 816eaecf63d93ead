tools:
- name: rider-find
  description: Rider by name or radio nickname.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: Rider ID}
- name: rider-jobs
  description: Jobs that a rider holds.
  read_only: true
  parameters:
    rider: {type: string, required: true, description: "Rider ID, e.g. RD7"}
  returns: {type: array, items: {properties: {job: string, picked_up: boolean}}}
- name: job-quote
  description: Price a delivery without ordering it.
  read_only: true
  parameters:
    from: {type: string, required: true}
    to: {type: string, required: true}
    grams: {type: integer}
  returns: {properties: {price: number}}
- name: job-new
  description: Order a delivery.
  parameters:
    from: {type: string, required: true}
    to: {type: string, required: true}
    speed: {enum: [direct, two_hour, end_of_day], description: "direct goes at once, with no other stops"}
    signature: {type: boolean}
    date: {type: string, format: date, description: Only for a later day}
  returns: {properties: {job: string}}
- name: job-give
  description: Hand a job to a rider.
  parameters:
    job: {type: string, required: true, description: "Job ID, e.g. JB1000"}
    rider: {type: string, required: true, description: "Rider ID, e.g. RD7"}
  returns: {type: boolean}
- name: job-track
  description: Where a parcel is.
  read_only: true
  parameters:
    job: {type: string, required: true, description: "Job ID, e.g. JB1000"}
  returns: {properties: {street: string, eta_minutes: integer}}
- name: job-void
  description: Cancel a job.
  parameters:
    job: {type: string, required: true, description: "Job ID, e.g. JB1000"}
  returns: {type: boolean}
requests:
- query: "What would it cost to send an envelope from 8 Quay Road to 51 Hill Street?"
  code: var_1 = job-quote(from="8 Quay Road", to="51 Hill Street")
- query: "I want to send an envelope from 8 Quay Road to 51 Hill Street, whatever it costs."
  code: var_1 = job-new(from="8 Quay Road", to="51 Hill Street")
- query: "JB4471 to Spokes"
  code: |-
    var_1 = rider-find(name="Spokes")
    var_2 = job-give(job="JB4471", rider=var_1)
- query: "JB4471 to RD23"
  code: var_1 = job-give(job="JB4471", rider="RD23")
- query: "Price for 800 g, Union Square to Dock Gate 4?"
  code: var_1 = job-quote(from="Union Square", to="Dock Gate 4", grams=800)
- query: "Price for 3.5 kilos, Union Square to Dock Gate 4?"
  code: var_1 = job-quote(from="Union Square", to="Dock Gate 4", grams=3500)
- query: "RD41 has just radioed in with a snapped chain by the river and is walking to the nearest bike shop, which will take a while. Move all his jobs over to RD18."
  code: |-
    var_1 = rider-jobs(rider="RD41")
    for loop_var in var_1:
        temp_1 = job-give(job=loop_var.job, rider="RD18")
- query: "RD41 has just radioed in with a snapped chain by the river and is walking to the nearest bike shop, which will take a while. Move any jobs he hasn't picked up yet over to RD18."
  code: |-
    var_1 = rider-jobs(rider="RD41")
    for loop_var in var_1:
        if not loop_var.picked_up:
            temp_1 = job-give(job=loop_var.job, rider="RD18")
- query: "Keys from 2 Elm Court to 90 Bridge Lane. The tenant is locked out, so straight there this minute."
  code: var_1 = job-new(from="2 Elm Court", to="90 Bridge Lane", speed="direct")
- query: "Keys from 2 Elm Court to 90 Bridge Lane. The tenant is at work, so any time before you close."
  code: var_1 = job-new(from="2 Elm Court", to="90 Bridge Lane", speed="end_of_day")
- query: "Collect a package at 14 Foundry Row."
  code: |-
    var_1 = ask_user(question="What is the delivery address?")
    var_2 = job-new(from="14 Foundry Row", to=var_1)
- query: "Collect a package at 14 Foundry Row for 6 Abbey Walk."
  code: var_1 = job-new(from="14 Foundry Row", to="6 Abbey Walk")
- query: "Contracts going from Temple Chambers to City Hall; someone has to sign for them."
  code: var_1 = job-new(from="Temple Chambers", to="City Hall", signature=True)
- query: "Contracts going from Temple Chambers to City Hall; they're in a blue folder."
  code: var_1 = job-new(from="Temple Chambers", to="City Hall")
- query: "New run from Market Hall to North Clinic, and RD52 takes it."
  code: |-
    var_1 = job-new(from="Market Hall", to="North Clinic")
    var_2 = job-give(job=var_1.job, rider="RD52")
- query: "New run from Market Hall to North Clinic, I'll find a rider later."
  code: var_1 = job-new(from="Market Hall", to="North Clinic")
- query: "Where's JB2038 got to?"
  code: var_1 = job-track(job="JB2038")
- query: "JB2038 arrived crushed, file a damage claim."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our client's meeting starts shortly and the samples in JB7615 are no use to them once it's under way. If it's more than half an hour off, cancel it."
  code: |-
    var_1 = job-track(job="JB7615")
    if var_1.eta_minutes > 30:
        temp_1 = job-void(job="JB7615")
- query: "Our client's meeting started already and the samples in JB7615 are no use to them now that it's under way. It's been more than half an hour, cancel it."
  code: var_1 = job-void(job="JB7615")
- query: "Pickup at Rose Studio for 3 Kiln Way, on Monday."
  context: "Today is Thursday 2024-03-28."
  code: var_1 = job-new(from="Rose Studio", to="3 Kiln Way", date="2024-04-01")
- query: "Pickup at Rose Studio for 3 Kiln Way, tomorrow."
  context: "Today is Thursday 2024-03-28."
  code: var_1 = job-new(from="Rose Studio", to="3 Kiln Way", date="2024-03-29")
- query: "Give Marisol the afternoon off."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Give me what Marisol is carrying this afternoon."
  code: |-
    var_1 = rider-find(name="Marisol")
    var_2 = rider-jobs(rider=var_1)
