tools:
- name: accounts.lookup
  description: Trade account by company name.
  read_only: true
  parameters:
    company: {type: string, required: true}
  returns: {properties: {account_no: string, on_stop: boolean}}
- name: fleet.available
  description: Machines on the yard now.
  read_only: true
  parameters:
    category: {enum: [digging, compaction, access, drying, power], required: true}
    max_weight_kg: {type: integer}
  returns: {type: array, items: {properties: {asset: string, day_rate: number}}}
- name: hires.open
  description: Put a machine out on hire.
  parameters:
    account_no: {type: string, required: true, description: like ACC-100}
    asset: {type: string, required: true, description: like M-001}
    days: {type: integer, required: true}
    damage_waiver: {type: boolean}
  returns: {properties: {hire_no: string}}
- name: hires.list
  description: Running hires of an account.
  read_only: true
  parameters:
    account_no: {type: string, required: true, description: like ACC-100}
  returns: {properties: {hires: {type: array, items: {properties: {hire_no: string, overdue: boolean}}}}}
- name: hires.extend
  description: Keep a hire going for longer.
  parameters:
    hire_no: {type: string, required: true, description: like H-5000}
    extra_days: {type: integer, required: true}
  returns: {properties: {ends: string}}
- name: hires.close
  description: End a hire and stop charging.
  parameters:
    hire_no: {type: string, required: true, description: like H-5000}
  returns: {properties: {total: number}}
- name: transport.collect
  description: Send the lorry to fetch a hired machine.
  parameters:
    hire_no: {type: string, required: true, description: like H-5000}
    "on": {type: string, format: date, required: true}
  returns: {type: string, description: The run number}
requests:
- query: "they want H-2291 for another three weeks"
  code: var_1 = hires.extend(hire_no="H-2291", extra_days=21)
- query: "they want H-2291 for another three days"
  code: var_1 = hires.extend(hire_no="H-2291", extra_days=3)
- query: "Customer's basement flooded at the weekend, the plaster is soaking and the decorators are due in a fortnight. What have we got on the yard for that kind of job?"
  code: var_1 = fleet.available(category="drying")
- query: "Customer's gutters came down at the weekend, they're nine metres up and he won't go near a ladder. What have we got on the yard for that kind of job?"
  code: var_1 = fleet.available(category="access")
- query: "M-318 to ACC-742 for 5 days"
  code: var_1 = hires.open(account_no="ACC-742", asset="M-318", days=5)
- query: "M-318 to Okafor Groundworks for 5 days"
  code: |-
    var_1 = accounts.lookup(company="Okafor Groundworks")
    var_2 = hires.open(account_no=var_1.account_no, asset="M-318", days=5)
- query: "Stop the clock on H-807 and have the lorry fetch it on Monday."
  context: "Today is Friday 2025-09-26."
  code: |-
    var_1 = hires.close(hire_no="H-807")
    var_2 = transport.collect(hire_no="H-807", on="2025-09-29")
- query: "Stop the clock on H-807, they're dropping it back themselves on Monday."
  context: "Today is Friday 2025-09-26."
  code: var_1 = hires.close(hire_no="H-807")
- query: "Give ACC-55 two more days on every hire they have running."
  code: |-
    var_1 = hires.list(account_no="ACC-55")
    for loop_var in var_1.hires:
        temp_1 = hires.extend(hire_no=loop_var.hire_no, extra_days=2)
- query: "Give ACC-55 two more days on any hire of theirs that's overdue."
  code: |-
    var_1 = hires.list(account_no="ACC-55")
    for loop_var in var_1.hires:
        if loop_var.overdue:
            temp_1 = hires.extend(hire_no=loop_var.hire_no, extra_days=2)
- query: "The breaker on H-1164 has packed up, send a fitter out on 2026-03-10."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The breaker on H-1164 has packed up, send the lorry for it on 2026-03-10."
  code: var_1 = transport.collect(hire_no="H-1164", on="2026-03-10")
- query: "ACC-903 is taking M-77 for 4 days, and wants to be covered for damage."
  code: var_1 = hires.open(account_no="ACC-903", asset="M-77", days=4, damage_waiver=True)
- query: "ACC-903 is taking M-77 for 4 days, and is waiting at the gate."
  code: var_1 = hires.open(account_no="ACC-903", asset="M-77", days=4)
- query: "Send M-640 out on ACC-218 for a week."
  code: var_1 = hires.open(account_no="ACC-218", asset="M-640", days=7)
- query: "Send M-640 out on ACC-218."
  code: |-
    var_1 = ask_user(question="What is the number of days?")
    var_2 = hires.open(account_no="ACC-218", asset="M-640", days=var_1)
- query: "Lindgren Paving are on the phone wanting M-205 for 10 days. They were slow paying in the spring, so only let it go if their account isn't on stop."
  code: |-
    var_1 = accounts.lookup(company="Lindgren Paving")
    if not var_1.on_stop:
        temp_1 = hires.open(account_no=var_1.account_no, asset="M-205", days=10)
- query: "Lindgren Paving are on the phone wanting M-205 for 10 days. They were slow paying in the spring, but the boss has okayed it, so let it go."
  code: |-
    var_1 = accounts.lookup(company="Lindgren Paving")
    var_2 = hires.open(account_no=var_1.account_no, asset="M-205", days=10)
- query: "any excavators in?"
  code: var_1 = fleet.available(category="digging")
- query: "any excavators in that weigh no more than 1.5 tonnes?"
  code: var_1 = fleet.available(category="digging", max_weight_kg=1500)
- query: "Is Duarte Roofing on stop?"
  code: var_1 = accounts.lookup(company="Duarte Roofing")
- query: "Put Duarte Roofing on stop."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Pick up H-3390 the day after tomorrow."
  context: "Today is Monday 2027-08-30."
  code: var_1 = transport.collect(hire_no="H-3390", on="2027-09-01")
- query: "Pick up H-3390 this afternoon."
  context: "Today is Monday 2027-08-30."
  code: var_1 = transport.collect(hire_no="H-3390", on="2027-08-30")
