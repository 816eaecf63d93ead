tools:
- name: prompt_versions
  description: Versions of a prompt, newest first.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: array, items: {properties: {version_id: string, author: string}}}
- name: prompt_save
  parameters:
    name: {type: string, required: true}
    text: {type: string, required: true}
    temperature: {type: number}
    max_tokens: {type: integer}
    json_only: {type: boolean}
  returns: {properties: {version_id: string}}
- name: dataset_by_name
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {dataset_id: string, rows: integer}}
- name: evaluate
  parameters:
    version_id: {type: string, required: true}
    dataset_id: {type: string, required: true}
    scorer: {enum: [exact_match, model_judge, human]}
    limit: {type: integer, description: Rows at most}
  returns: {properties: {accuracy: {type: number, description: 0 to 1}, failed_trace_ids: "list[string]"}}
- name: promote
  description: Make a version the one that an environment uses.
  parameters:
    version_id: {type: string, required: true}
    env: {enum: [dev, staging, production], required: true}
- name: traces_search
  description: Logged model calls, the slowest first.
  read_only: true
  parameters:
    env: {enum: [dev, staging, production]}
    feedback: {enum: [up, down]}
    min_latency_ms: {type: integer}
    day: {type: string, format: date}
  returns: {type: "list[string]", description: Trace IDs}
- name: trace_open
  read_only: true
  parameters:
    trace_id: {type: string, required: true}
- name: dataset_add_traces
  parameters:
    dataset_id: {type: string, required: true}
    trace_ids: {type: "list[string]", required: true}
requests:
- query: "pv_18 goes in front of real customers"
  code: var_1 = promote(version_id="pv_18", env="production")
- query: "I rewrote the triage prompt last night, attempt number 7. Score its newest version on the golden-tickets dataset, and move that version to staging only if it gets more than 90 percent right."
  code: |-
    var_1 = prompt_versions(name="triage")
    var_2 = dataset_by_name(name="golden-tickets")
    var_3 = evaluate(version_id=var_1[0].version_id, dataset_id=var_2.dataset_id)
    if var_3.accuracy > 0.9:
        temp_1 = promote(version_id=var_1[0].version_id, env="staging")
- query: "live calls from yesterday that users disliked and that took 4 seconds or more"
  context: "Today is Friday 2026-10-16."
  code: var_1 = traces_search(env="production", feedback="down", min_latency_ms=4000, day="2026-10-15")
- query: "raise our rate limit with the model vendor"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "all thumbs-down traces into the regressions dataset"
  code: |-
    var_1 = traces_search(feedback="down")
    var_2 = dataset_by_name(name="regressions")
    var_3 = dataset_add_traces(dataset_id=var_2.dataset_id, trace_ids=var_1)
- query: "pv_1 against pv_2 on ds_4, string equality"
  code: |-
    var_1 = evaluate(version_id="pv_1", dataset_id="ds_4", scorer="exact_match")
    var_2 = evaluate(version_id="pv_2", dataset_id="ds_4", scorer="exact_match")
- query: "save a new version of the greeter prompt"
  code: |-
    var_1 = ask_user(question="What is the text of the prompt?")
    var_2 = prompt_save(name="greeter", text=var_1)
- query: "open up the three slowest staging calls"
  code: |-
    var_1 = traces_search(env="staging")
    for loop_var in var_1[0:3]:
        temp_1 = trace_open(trace_id=loop_var)
- messages:
  - {role: user, content: "pv_9 to production"}
  - {role: assistant, content: 'var_1 = promote(version_id="pv_9", env="production")'}
  query: "Error in promote: a version has to be promoted to staging before production"
  code: |-
    var_1 = promote(version_id="pv_9", env="staging")
    var_2 = promote(version_id="pv_9", env="production")
- query: "Store 'Name the language of the text.' as lang-id. Temperature 0, 16 tokens at most, and plain prose is fine, no need for JSON."
  code: var_1 = prompt_save(name="lang-id", text="Name the language of the text.", temperature=0.0, max_tokens=16, json_only=False)
- query: "summariser's latest is bad, put production on the one before"
  code: |-
    var_1 = prompt_versions(name="summariser")
    var_2 = promote(version_id=var_1[1].version_id, env="production")
- query: "what happened in tr_0af3"
  code: var_1 = trace_open(trace_id="tr_0af3")
- query: "Save 'Answer in one sentence.' under terse-qa, try it on 50 rows of faq-sample with another model as the grader, and put the cases that it fails into ds_12."
  code: |-
    var_1 = prompt_save(name="terse-qa", text="Answer in one sentence.")
    var_2 = dataset_by_name(name="faq-sample")
    var_3 = evaluate(version_id=var_1.version_id, dataset_id=var_2.dataset_id, scorer="model_judge", limit=50)
    var_4 = dataset_add_traces(dataset_id="ds_12", trace_ids=var_3.failed_trace_ids)
- query: "delete tr_77, it has a customer's address in it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "run every version of router over ds_2"
  code: |-
    var_1 = prompt_versions(name="router")
    for loop_var in var_1:
        temp_1 = evaluate(version_id=loop_var.version_id, dataset_id="ds_2")
- messages:
  - {role: user, content: "versions of tagger"}
  - {role: assistant, content: var_1 = prompt_versions(name="tagger")}
  context: 'Result of prompt_versions: [{"version_id": "pv_61", "author": "sol"}, {"version_id": "pv_58", "author": "imani"}]'
  query: "Imani's on dev please"
  code: var_1 = promote(version_id="pv_58", env="dev")
- query: "how many examples in edge-cases"
  code: var_1 = dataset_by_name(name="edge-cases")
- query: "tr_1 and tr_5 are keepers for ds_8"
  code: var_1 = dataset_add_traces(dataset_id="ds_8", trace_ids=["tr_1", "tr_5"])
- query: "deploy pv_33"
  code: |-
    var_1 = ask_user(question="What is the environment?")
    var_2 = promote(version_id="pv_33", env=var_1)
- query: "have actual people grade a hundred answers of pv_40 on tone-set"
  code: |-
    var_1 = dataset_by_name(name="tone-set")
    var_2 = evaluate(version_id="pv_40", dataset_id=var_1.dataset_id, scorer="human", limit=100)
- query: "pv_70 for dev, pv_69 for staging"
  code: |-
    var_1 = promote(version_id="pv_70", env="dev")
    var_2 = promote(version_id="pv_69", env="staging")
- query: "train a small model on ds_8"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "who's been editing the onboarding prompt"
  code: var_1 = prompt_versions(name="onboarding")
- messages:
  - {role: user, content: "evaluate pv_3 on ds_1, 20 rows"}
  - {role: assistant, content: 'var_1 = evaluate(version_id="pv_3", dataset_id="ds_1", limit=20)'}
  query: "now on all the rows"
  code: var_1 = evaluate(version_id="pv_3", dataset_id="ds_1")
