tables:
  runs: |
    run_name,model,lr,seed,val_acc,train_secs,state
    r1,small,0.001,0,0.812,340,finished
    r2,small,0.001,1,0.806,352,finished
    r3,large,0.001,0,0.871,1900,finished
    r4,large,0.01,0,,45,crashed
    r5,large,0.0001,1,0.858,2010,finished
    r6,small,0.01,0,0.640,338,finished
  model_info: |
    name,params_m,family
    small,22,convnet
    large,304,transformer
    base,86,transformer
    tiny,5,convnet
requests:
  - query: mean and std of accuracy over seeds for each model and learning rate (acc_mean, acc_std)
    code: |
      var_1 = aggregate(table="runs", values={"acc_mean": "mean(val_acc)", "acc_std": "std(val_acc)"}, by=["model", "lr"])
  - query: best run
    code: |
      var_1 = top_k(table="runs", k=1, by="val_acc")
  - query: Best run for each model, all columns, best at the top
    code: |
      var_1 = sort(table="runs", by=["val_acc"], descending=["val_acc"])
      var_2 = deduplicate(table=var_1, columns=["model"])
  - query: Best accuracy for each model, as best_acc
    code: |
      var_1 = aggregate(table="runs", values={"best_acc": "max(val_acc)"}, by=["model"])
  - query: which ones didn't finish? names only
    code: |
      var_1 = filter_rows(table="runs", condition="state != 'finished'")
      var_2 = select(table=var_1, columns=["run_name"])
  - query: gpu_hours per model family
    code: |
      var_1 = join(table="runs", other="model_info", on=["model"], other_on=["name"])
      var_2 = aggregate(table=var_1, values={"gpu_hours": "sum(train_secs) / 3600"}, by=["family"])
  - query: 'accuracy heatmap: models as rows, learning rates as columns, averaged'
    code: |
      var_1 = pivot(table="runs", names="lr", values="val_acc", by=["model"], combine="mean")
  - query: Table for the paper, finished runs only.
    schema:
      model:
        requirements:
          - distinct
      params_m: size in millions
      accuracy: mean validation accuracy in percent, 1 decimal
    code: |
      var_1 = join(table="runs", other="model_info", on=["model"], other_on=["name"])
      var_2 = filter_rows(table=var_1, condition="state == 'finished'")
      var_3 = aggregate(table=var_2, values={"accuracy": "round(mean(val_acc) * 100, 1)"}, by=["model", "params_m"])
  - query: Error rates of the runs that have a score, lowest first.
    schema:
      run_name:
        requirements:
          - distinct
      error:
        description: one minus accuracy
        requirements:
          - non-null
    code: |
      var_1 = drop_nulls(table="runs", columns=["val_acc"])
      var_2 = compute(table=var_1, name="error", expression="1 - val_acc")
      var_3 = sort(table=var_2, by=["error"])
  - query: Stability by learning rate
    schema:
      lr:
        requirements:
          - distinct
      runs: count
      crashes: runs in state crashed
    code: |
      var_1 = aggregate(table="runs", values={"runs": "count()", "crashes": "count(state == 'crashed')"}, by=["lr"])
  - query: fastest run that got at least 0.8
    code: |
      var_1 = filter_rows(table="runs", condition="val_acc >= 0.8")
      var_2 = top_k(table=var_1, k=1, by="train_secs", smallest=True)
  - query: how far is each run from the best accuracy? gap
    code: |
      var_1 = compute(table="runs", name="gap", expression="max(val_acc) - val_acc")
  - query: Models we haven't tried yet, by name
    code: |
      var_1 = join(table="model_info", other="runs", on=["name"], other_on=["model"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(run_name)")
      var_3 = select(table=var_2, columns=["name"])
  - query: tag each run like small_s0 from model and seed, column tag
    code: |
      var_1 = compute(table="runs", name="tag", expression="f'{model}_s{seed}'")
  - query: configs (model + lr) run with fewer than 2 seeds, with n_seeds
    code: |
      var_1 = aggregate(table="runs", values={"n_seeds": "count_distinct(seed)"}, by=["model", "lr"])
      var_2 = filter_rows(table=var_1, condition="n_seeds < 2")
  - query: Drop runs without a score, toss accuracy outliers, and describe the accuracy
    code: |
      var_1 = drop_nulls(table="runs", columns=["val_acc"])
      var_2 = find_outliers(table=var_1, column="val_acc", action="drop")
      var_3 = statistics(table=var_2, columns=["val_acc"])
  - query: 'Runs of models under 100M parameters: run name and accuracy'
    code: |
      var_1 = join(table="runs", other="model_info", on=["model"], other_on=["name"])
      var_2 = filter_rows(table=var_1, condition="params_m < 100")
      var_3 = select(table=var_2, columns=["run_name", "val_acc"])
  - query: run_name, metric, value for val_acc and train_secs
    code: |
      var_1 = select(table="runs", columns=["run_name", "val_acc", "train_secs"])
      var_2 = stack(table=var_1, keep=["run_name"], name="metric", value="value")
  - query: seed 0 only, minus the seed and state columns
    code: |
      var_1 = filter_rows(table="runs", condition="seed == 0")
      var_2 = drop_columns(table=var_1, columns=["seed", "state"])
  - query: Which learning rate works best on average? Give lr and avg_acc.
    code: |
      var_1 = aggregate(table="runs", values={"avg_acc": "mean(val_acc)"}, by=["lr"])
      var_2 = top_k(table=var_1, k=1, by="avg_acc")
