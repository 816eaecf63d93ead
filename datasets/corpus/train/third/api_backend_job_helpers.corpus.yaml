tools:
- name: tenant_id
  description: "tenant_id(name) -> the ID of the customer's tenant"
  read_only: true
  parameters:
    name: {type: string, required: true}
- name: enqueue
  description: "Start a background job for a tenant -> the job's ID"
  parameters:
    tenant: {type: string, required: true, description: "ID, like tn_12"}
    task: {enum: [reindex_search, rebuild_thumbnails, export_data, recalc_invoices], required: true}
    delay_s: {type: integer}
    max_attempts: {type: integer}
    urgent: {type: boolean}
- name: wait_for
  description: "Block until a job ends -> its output, which for an export is a link"
  read_only: true
  parameters:
    job: {type: string, required: true}
    timeout_s: {type: integer}
- name: jobs
  description: "-> list of job IDs"
  read_only: true
  parameters:
    tenant: {type: string}
    state: {enum: [waiting, running, crashed, finished]}
- name: requeue
  parameters:
    job: {type: string, required: true}
- name: abort
  parameters:
    job: {type: string, required: true}
- name: flush_cache
  parameters:
    tenant: {type: string, required: true}
- name: admin_address
  description: "-> the e-mail address of a tenant's administrator"
  read_only: true
  parameters:
    tenant: {type: string, required: true}
- name: send_text_mail
  parameters:
    to: {type: string, required: true}
    text: {type: string, required: true}
requests:
- query: "tn_4's preview images are all blurry, redo them"
  code: var_1 = enqueue(tenant="tn_4", task="rebuild_thumbnails")
- query: "Copperleaf Legal are leaving at the end of the month after 5 years and have asked for a copy of everything. Run the export, wait for it, and mail the resulting link to their administrator."
  code: |-
    var_1 = tenant_id(name="Copperleaf Legal")
    var_2 = enqueue(tenant=var_1, task="export_data")
    var_3 = wait_for(job=var_2)
    var_4 = admin_address(tenant=var_1)
    var_5 = send_text_mail(to=var_4, text=var_3)
- query: "give all crashed jobs another go"
  code: |-
    var_1 = jobs(state="crashed")
    for loop_var in var_1:
        temp_1 = requeue(job=loop_var)
- query: "j_5 stop, j_6 again"
  code: |-
    var_1 = abort(job="j_5")
    var_2 = requeue(job="j_6")
- query: "add four more worker machines"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Redo the bills of tn_90, starting in ten minutes. One try only, and it needn't jump the queue."
  code: var_1 = enqueue(tenant="tn_90", task="recalc_invoices", delay_s=600, max_attempts=1, urgent=False)
- query: "Möller Bau keep seeing stale cached pages"
  code: |-
    var_1 = tenant_id(name="Möller Bau")
    var_2 = flush_cache(tenant=var_1)
- messages:
  - {role: user, content: "export tn_2 and wait 30 s for it"}
  - {role: assistant, content: "var_1 = enqueue(tenant=\"tn_2\", task=\"export_data\")\nvar_2 = wait_for(job=var_1, timeout_s=30)"}
  query: |-
    Result of enqueue: "j_771"
    Error in wait_for: still running; wait again with a timeout of 120 s
  code: var_1 = wait_for(job="j_771", timeout_s=120)
- query: "kick off a job for tn_15"
  code: |-
    var_1 = ask_user(question="What is the task?")
    var_2 = enqueue(tenant="tn_15", task=var_1)
- query: "what's running for Pixel Pantry"
  code: |-
    var_1 = tenant_id(name="Pixel Pantry")
    var_2 = jobs(tenant=var_1, state="running")
- query: "hang on for j_300, five minutes max"
  code: var_1 = wait_for(job="j_300", timeout_s=300)
- query: "reindex tn_8 if it has nothing running"
  code: |-
    var_1 = jobs(tenant="tn_8", state="running")
    if len(var_1) == 0:
        temp_1 = enqueue(tenant="tn_8", task="reindex_search")
- query: "create a tenant for Bluebell Inc"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "New articles aren't findable at Daily Ledger. Rebuild their search index as a rush job, and once that has finished empty their cache."
  code: |-
    var_1 = tenant_id(name="Daily Ledger")
    var_2 = enqueue(tenant=var_1, task="reindex_search", urgent=True)
    var_3 = wait_for(job=var_2)
    var_4 = flush_cache(tenant=var_1)
- messages:
  - {role: user, content: "export tn_31"}
  - {role: assistant, content: 'var_1 = enqueue(tenant="tn_31", task="export_data")'}
  context: 'Result of enqueue: "j_902"'
  query: "oops wrong customer, stop it and do tn_13"
  code: |-
    var_1 = abort(job="j_902")
    var_2 = enqueue(tenant="tn_13", task="export_data")
- query: "caches of tn_1 and tn_3"
  code: |-
    var_1 = flush_cache(tenant="tn_1")
    var_2 = flush_cache(tenant="tn_3")
- query: "tell tn_44's admin: Maintenance is over"
  code: |-
    var_1 = admin_address(tenant="tn_44")
    var_2 = send_text_mail(to=var_1, text="Maintenance is over")
- query: "Hexa Games flooded the queue. Drop everything of theirs that hasn't started."
  code: |-
    var_1 = tenant_id(name="Hexa Games")
    var_2 = jobs(tenant=var_1, state="waiting")
    for loop_var in var_2:
        temp_1 = abort(job=loop_var)
- query: "write to root+alerts@example.org"
  code: |-
    var_1 = ask_user(question="What is the text?")
    var_2 = send_text_mail(to="root+alerts@example.org", text=var_1)
- query: "what's blown up, any customer"
  code: var_1 = jobs(state="crashed")
- query: "pause j_12 and let it carry on from the same spot tonight"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "who do we write to at tn_60"
  code: var_1 = admin_address(tenant="tn_60")
- messages:
  - {role: user, content: "finished jobs of tn_7"}
  - {role: assistant, content: 'var_1 = jobs(tenant="tn_7", state="finished")'}
  query: "and those still in line"
  code: var_1 = jobs(tenant="tn_7", state="waiting")
- query: "tn_22 needs both its search index and its thumbnails redone, in an hour"
  code: |-
    var_1 = enqueue(tenant="tn_22", task="reindex_search", delay_s=3600)
    var_2 = enqueue(tenant="tn_22", task="rebuild_thumbnails", delay_s=3600)
