tools:
- name: Sites.Locate
  description: Finds a customer's site from its street address.
  read_only: true
  parameters:
    address: {type: string, required: true, description: The house number and street.}
  returns: {type: string, description: The site's ID}
- name: Roof.Assess
  description: Models a roof from aerial imagery.
  read_only: true
  parameters:
    site: {type: string, required: true, description: "The site's ID, e.g. S-140."}
  returns: {properties: {max_panels: integer, shading_pct: number}}
- name: Quotes.Create
  description: Prices a system for a site.
  parameters:
    site: {type: string, required: true, description: The ID of the site.}
    panels: {type: integer, required: true, description: The number of panels to fit.}
    battery.kwh: {type: number, description: "The capacity of the battery, if one is wanted."}
    discount: {type: number, description: The discount as a fraction from 0 to 1.}
  returns: {properties: {quote_id: string, price: number}}
- name: Quotes.Send
  description: Emails a quote to someone.
  parameters:
    quote_id: {type: string, required: true, description: The ID of the quote.}
    email: {type: string, required: true, description: The address of the recipient.}
- name: Jobs.Schedule
  description: Sends a crew to a site.
  parameters:
    site: {type: string, required: true, description: The ID of the site.}
    type: {enum: [survey, install, repair, cleaning], required: true, description: The kind of work.}
    date: {type: string, format: date, required: true, description: The day of the visit.}
    scaffold: {type: boolean, description: Whether scaffolding has to be put up.}
  returns: {properties: {job_id: string}}
- name: Jobs.OnDate
  description: Lists the jobs planned for a day.
  read_only: true
  parameters:
    date: {type: string, format: date, required: true, description: The day to list.}
  returns: {type: array, items: {properties: {job_id: string, site: string}}}
- name: Jobs.Move
  description: Gives a job a new date.
  parameters:
    job_id: {type: string, required: true, description: The ID of the job.}
    date: {type: string, format: date, required: true, description: The new day.}
- name: Monitor.Live
  description: Shows what a site's inverter is doing at this moment.
  read_only: true
  parameters:
    site: {type: string, required: true, description: The ID of the site.}
  returns: {properties: {watts: integer, fault: boolean, inverter_serial: string}}
- name: Monitor.History
  description: Totals the energy that a site made in a past period.
  read_only: true
  parameters:
    site: {type: string, required: true, description: The ID of the site.}
    from: {type: string, format: date, required: true, description: The first day of the period.}
    to: {type: string, format: date, required: true, description: The last day of the period.}
  returns: {type: number, description: kWh}
- name: Inverter.Restart
  description: Reboots an inverter remotely.
  parameters:
    serial: {type: string, required: true, description: The serial number of the inverter.}
requests:
- query: "how many panels could we get on 27 Larch Avenue?"
  code: |-
    var_1 = Sites.Locate(address="27 Larch Avenue")
    var_2 = Roof.Assess(site=var_1)
- query: "Price up S-412 with 14 panels, a 9.5 kWh battery and 10% off"
  code: var_1 = Quotes.Create(site="S-412", panels=14, battery.kwh=9.5, discount=0.1)
- query: "The forecast for tomorrow has gusts of 55 mph and I am not having anybody up on a roof in that, whatever the customers say. Push everything that's planned for tomorrow back to 3 February 2025."
  context: "Today is Thursday 2025-01-23."
  code: |-
    var_1 = Jobs.OnDate(date="2025-01-24")
    for loop_var in var_1:
        temp_1 = Jobs.Move(job_id=loop_var.job_id, date="2025-02-03")
- query: "File the grid connection application for S-77"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "reboot the inverter at S-230 if it's showing a fault"
  code: |-
    var_1 = Monitor.Live(site="S-230")
    if var_1.fault:
        temp_1 = Inverter.Restart(serial=var_1.inverter_serial)
- query: "what did S-58 generate in June 2024"
  code: var_1 = Monitor.History(site="S-58", from="2024-06-01", to="2024-06-30")
- query: "Quote S-901 for as many panels as the roof will take and mail it to r.achterberg@example.com"
  code: |-
    var_1 = Roof.Assess(site="S-901")
    var_2 = Quotes.Create(site="S-901", panels=var_1.max_panels)
    var_3 = Quotes.Send(quote_id=var_2.quote_id, email="r.achterberg@example.com")
- query: "Mr and Mrs Osei at S-366 can't agree on how big to go. He wants to keep the cost down and she is thinking about an electric car in 2 years. Do them one quote with 10 panels and another with 16 so they can compare."
  code: |-
    var_1 = Quotes.Create(site="S-366", panels=10)
    var_2 = Quotes.Create(site="S-366", panels=16)
- query: "send quote Q-5512 out"
  code: |-
    var_1 = ask_user(question="What is the email?")
    var_2 = Quotes.Send(quote_id="Q-5512", email=var_1)
- query: "install at S-125 on 11 Sept 2026, they'll need scaffolding"
  code: var_1 = Jobs.Schedule(site="S-125", type="install", date="2026-09-11", scaffold=True)
- query: "Pigeons have made a mess of the array at 4 Tanner Close. Get it cleaned on 2025-05-19."
  code: |-
    var_1 = Sites.Locate(address="4 Tanner Close")
    var_2 = Jobs.Schedule(site=var_1, type="cleaning", date="2025-05-19")
- query: "what are S-14, S-15 and S-22 putting out right now"
  code: |-
    var_1 = Monitor.Live(site="S-14")
    var_2 = Monitor.Live(site="S-15")
    var_3 = Monitor.Live(site="S-22")
- query: "How many 430 W panels do we have left in the warehouse?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "There's a big oak next door to S-640 and I don't trust a desk quote if it's casting much shadow. Check the roof model: if shading is above 20 percent, book a survey for 7 April 2026, and otherwise just quote for 12 panels."
  code: |-
    var_1 = Roof.Assess(site="S-640")
    if var_1.shading_pct > 20:
        temp_1 = Jobs.Schedule(site="S-640", type="survey", date="2026-04-07")
    else:
        temp_2 = Quotes.Create(site="S-640", panels=12)
- query: "power cycle inverter GW5K-220871"
  code: var_1 = Inverter.Restart(serial="GW5K-220871")
- messages:
  - {role: user, content: "Output of S-301 for the whole of 2023?"}
  - {role: assistant, content: 'var_1 = Monitor.History(site="S-301", from="2023-01-01", to="2023-12-31")'}
  query: "and the year after?"
  code: var_1 = Monitor.History(site="S-301", from="2024-01-01", to="2024-12-31")
- query: "Move J-880 to 2025-07-15, then show me that day's jobs"
  code: |-
    var_1 = Jobs.Move(job_id="J-880", date="2025-07-15")
    var_2 = Jobs.OnDate(date="2025-07-15")
- query: "where are the crews going today"
  context: "Today is Monday 2027-06-07."
  code: var_1 = Jobs.OnDate(date="2027-06-07")
- query: "The owner of S-199 says her bills have jumped and she's convinced that something is wrong with the system we fitted 5 years ago. If it made less than 150 kWh in May 2025, send a repair crew on 10 June 2025."
  code: |-
    var_1 = Monitor.History(site="S-199", from="2025-05-01", to="2025-05-31")
    if var_1 < 150:
        temp_1 = Jobs.Schedule(site="S-199", type="repair", date="2025-06-10")
- query: "Restart the inverter at 112 Harbour Street."
  code: |-
    var_1 = Sites.Locate(address="112 Harbour Street")
    var_2 = Monitor.Live(site=var_1)
    var_3 = Inverter.Restart(serial=var_2.inverter_serial)
- query: "take the 30% deposit for Q-4090 from the customer's card"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Q-318 to wen.zhao@example.org please"
  code: var_1 = Quotes.Send(quote_id="Q-318", email="wen.zhao@example.org")
