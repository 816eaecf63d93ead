tools:
- name: search_runs
  description: "Lists the training runs of an experiment. They come newest first, unless best_by names a metric, in which case the best run comes first."
  read_only: true
  parameters:
    experiment: {type: string, required: true}
    state: {enum: [running, finished, crashed]}
    best_by: {type: string}
    limit: {type: integer}
  returns: {properties: {runs: {type: array, items: {properties: {run_id: string, val_loss: number}}}, total: integer}}
- name: get_run
  description: Settings and results of one run.
  read_only: true
  parameters:
    run_id: {type: string, required: true}
  returns: {properties: {experiment: string, learning_rate: number, batch_size: integer, accuracy: number, checkpoint_uri: string}}
- name: launch_run
  description: Starts training. Anything left out comes from the experiment's config.
  parameters:
    experiment: {type: string, required: true}
    learning_rate: {type: number}
    batch_size: {type: integer}
    epochs: {type: integer}
    seed: {type: integer}
    precision: {enum: [fp32, fp16, bf16]}
    resume_from: {type: string, description: A checkpoint URI}
  returns: {properties: {run_id: string}}
- name: stop_run
  description: Ends a run early and keeps its data.
  parameters:
    run_id: {type: string, required: true}
- name: delete_run
  description: Erases a run and its files.
  parameters:
    run_id: {type: string, required: true}
- name: compare_runs
  description: Side-by-side table.
  read_only: true
  parameters:
    run_ids: {type: "list[string]", required: true}
    metrics: {type: "list[string]"}
- name: register_model
  description: Adds a run's weights to the model registry as a new version.
  parameters:
    run_id: {type: string, required: true}
    model_name: {type: string, required: true}
  returns: {type: integer, description: The version number}
- name: set_model_stage
  parameters:
    model_name: {type: string, required: true}
    version: {type: integer, required: true}
    stage: {enum: [staging, production, retired], required: true}
requests:
- query: "train leaf-disease for 30 epochs, bs 64, lr 0.001, bfloat16"
  code: var_1 = launch_run(experiment="leaf-disease", learning_rate=0.001, batch_size=64, epochs=30, precision="bf16")
- query: "Take the best churn-gbm run by auc, register it as churn and put that in staging"
  code: |-
    var_1 = search_runs(experiment="churn-gbm", best_by="auc")
    var_2 = register_model(run_id=var_1.runs[0].run_id, model_name="churn")
    var_3 = set_model_stage(model_name="churn", version=var_2, stage="staging")
- query: "Reviewer 2 says that our improvement could be down to luck, and the rebuttal is due in 6 days. Let's rerun the experiment sparse-attn with seeds 11, 22 and 33, with everything else left as it is in the config."
  code: |-
    var_1 = launch_run(experiment="sparse-attn", seed=11)
    var_2 = launch_run(experiment="sparse-attn", seed=22)
    var_3 = launch_run(experiment="sparse-attn", seed=33)
- query: "what does the churn model predict for customer 8812?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "r-9a1 has plateaued, pull the plug but I want the curves"
  code: var_1 = stop_run(run_id="r-9a1")
- query: "wipe the crashed runs from ocr-small"
  code: |-
    var_1 = search_runs(experiment="ocr-small", state="crashed")
    for loop_var in var_1.runs:
        temp_1 = delete_run(run_id=loop_var.run_id)
- query: "r-10 vs r-14 vs r-15 on f1 and recall"
  code: var_1 = compare_runs(run_ids=["r-10", "r-14", "r-15"], metrics=["f1", "recall"])
- query: "Continue from r-77's checkpoint in the same experiment, at a tenth of its learning rate"
  code: |-
    var_1 = get_run(run_id="r-77")
    var_2 = launch_run(experiment=var_1.experiment, learning_rate=var_1.learning_rate / 10, resume_from=var_1.checkpoint_uri)
- query: "add r-402 to the registry"
  code: |-
    var_1 = ask_user(question="What is the model name?")
    var_2 = register_model(run_id="r-402", model_name=var_1)
- query: "top five of rerank by ndcg"
  code: var_1 = search_runs(experiment="rerank", best_by="ndcg", limit=5)
- query: "If r-58 beat 0.93 accuracy, register it under spam-filter"
  code: |-
    var_1 = get_run(run_id="r-58")
    if var_1.accuracy > 0.93:
        temp_1 = register_model(run_id="r-58", model_name="spam-filter")
- query: "upload the new labelled images as a dataset"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "eta-net v8 goes live, v7 is retired"
  code: |-
    var_1 = set_model_stage(model_name="eta-net", version=8, stage="production")
    var_2 = set_model_stage(model_name="eta-net", version=7, stage="retired")
- query: "We're sharing 16 GPUs with the vision group this week and they've politely asked for some back. Look at what's still running in tts-sweep and stop those with a validation loss above 2.5, as they're never going to catch up."
  code: |-
    var_1 = search_runs(experiment="tts-sweep", state="running")
    for loop_var in var_1.runs:
        if loop_var.val_loss > 2.5:
            temp_1 = stop_run(run_id=loop_var.run_id)
- messages:
  - {role: user, content: "launch depth-est with batch size 256 for 12 epochs"}
  - {role: assistant, content: 'var_1 = launch_run(experiment="depth-est", batch_size=256, epochs=12)'}
  query: "Error in launch_run: out of memory; the largest batch that fits is 96"
  code: var_1 = launch_run(experiment="depth-est", batch_size=96, epochs=12)
- query: "what batch size did r-3c use"
  code: var_1 = get_run(run_id="r-3c")
- query: "put the two most recent runs of ner-de side by side"
  code: |-
    var_1 = search_runs(experiment="ner-de", limit=2)
    var_2 = compare_runs(run_ids=[var_1.runs[0].run_id, var_1.runs[1].run_id])
- query: "small grid on mnist-toy: lr 0.1 and 0.01, each with batch 32 and 128"
  code: |-
    var_1 = launch_run(experiment="mnist-toy", learning_rate=0.1, batch_size=32)
    var_2 = launch_run(experiment="mnist-toy", learning_rate=0.1, batch_size=128)
    var_3 = launch_run(experiment="mnist-toy", learning_rate=0.01, batch_size=32)
    var_4 = launch_run(experiment="mnist-toy", learning_rate=0.01, batch_size=128)
- query: "Rename the experiment tmp2 to contrastive-pretrain"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "It turns out r-611 was trained on a split that had 300 test examples leaked into it, so its numbers are meaningless and I'm worried that somebody will quote them. Make it disappear entirely, files and all."
  code: var_1 = delete_run(run_id="r-611")
- query: "settings of the latest finished run in my experiment?"
  context: "Today is Friday 2025-12-05. The user's experiment is pose-lite."
  code: |-
    var_1 = search_runs(experiment="pose-lite", state="finished")
    var_2 = get_run(run_id=var_1.runs[0].run_id)
- query: "anything still training in asr-yoruba"
  code: var_1 = search_runs(experiment="asr-yoruba", state="running")
- query: "r-21 straight to production as fraud-score"
  code: |-
    var_1 = register_model(run_id="r-21", model_name="fraud-score")
    var_2 = set_model_stage(model_name="fraud-score", version=var_1, stage="production")
- messages:
  - {role: user, content: "register r-95 as tagger"}
  - {role: assistant, content: 'var_1 = register_model(run_id="r-95", model_name="tagger")'}
  context: "Result of register_model: 14"
  query: "staging please"
  code: var_1 = set_model_stage(model_name="tagger", version=14, stage="staging")
