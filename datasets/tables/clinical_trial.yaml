tables:
  adverse: |
    SUBJID,AETERM,AESEV
    001,headache,MILD
    001,Dizziness,MODERATE
    003,HEADACHE,SEVERE
    004,nausea,MILD
  visits: |
    SUBJID,ARM,SITEID,sbp_wk0,sbp_wk4,sbp_wk8,hr_wk0,hr_wk4,hr_wk8
    001,Active,10,152,141,133,78,74,72
    002,Placebo,10,148,147,149,81,80,83
    003,Active,20,160,150,,69,70,
    004,Placebo,20,144,140,142,75,77,74
requests:
  - query: One row per subject per week, with sbp and hr as columns and the suffix in visit
    code: |
      var_1 = wide_to_long(table="visits", stubs=["sbp", "hr"], name="visit")
  - query: Go long on sbp and hr (suffix to week) and give mean_sbp for every arm and week
    code: |
      var_1 = wide_to_long(table="visits", stubs=["sbp", "hr"], name="week")
      var_2 = aggregate(table=var_1, values={"mean_sbp": "mean(sbp)"}, by=["ARM", "week"])
  - query: sites where there was a severe event, site id only
    code: |
      var_1 = join(table="adverse", other="visits", on=["SUBJID"])
      var_2 = filter_rows(table=var_1, condition="AESEV == 'SEVERE'")
      var_3 = select(table=var_2, columns=["SITEID"])
      var_4 = deduplicate(table=var_3)
  - query: Completers only, i.e. those with a week 8 systolic
    code: |
      var_1 = drop_nulls(table="visits", columns=["sbp_wk8"])
  - query: Reshape sbp and hr to long by visit, drop missed visits, and show mean hr with arms as rows and visits as columns
    code: |
      var_1 = wide_to_long(table="visits", stubs=["sbp", "hr"], name="visit")
      var_2 = drop_nulls(table=var_1, columns=["hr"])
      var_3 = pivot(table=var_2, names="visit", values="hr", by=["ARM"], combine="mean")
  - query: Count each adverse event term. Capitalisation varies, so lower-case them first.
    code: |
      var_1 = standardize_text(table="adverse", columns=["AETERM"], case="lower")
      var_2 = count(table=var_1, by=["AETERM"])
  - query: How many subjects in each arm had any adverse event? N_SUBJ
    code: |
      var_1 = join(table="adverse", other="visits", on=["SUBJID"])
      var_2 = aggregate(table=var_1, values={"N_SUBJ": "count_distinct(SUBJID)"}, by=["ARM"])
  - query: How many adverse events were there in each arm? N_AE
    code: |
      var_1 = join(table="adverse", other="visits", on=["SUBJID"])
      var_2 = count(table=var_1, by=["ARM"], name="N_AE")
  - query: IDs of subjects free of adverse events
    code: |
      var_1 = join(table="visits", other="adverse", on=["SUBJID"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(AETERM)")
      var_3 = select(table=var_2, columns=["SUBJID"])
  - query: Efficacy table.
    schema:
      ARM:
        requirements:
          - distinct
      N: subjects
      MEAN_DROP: mean of week 0 minus week 4 systolic
      SD_DROP: its standard deviation
    code: |
      var_1 = aggregate(table="visits", values={"N": "count()", "MEAN_DROP": "mean(sbp_wk0 - sbp_wk4)", "SD_DROP": "std(sbp_wk0 - sbp_wk4)"}, by=["ARM"])
  - query: Vitals in long form.
    schema:
      SUBJID:
        requirements:
          - non-null
      VISIT: wk0, wk4 or wk8
      sbp: systolic pressure
      hr: heart rate
    code: |
      var_1 = wide_to_long(table="visits", stubs=["sbp", "hr"], name="VISIT")
  - query: Listing of events that are worse than mild
    schema:
      SUBJID: ''
      ARM: treatment group
      AETERM: the event
    code: |
      var_1 = join(table="adverse", other="visits", on=["SUBJID"])
      var_2 = filter_rows(table=var_1, condition="AESEV != 'MILD'")
  - query: take all the heart rate columns out
    code: |
      var_1 = drop_columns(table="visits", columns=["hr_wk0", "hr_wk4", "hr_wk8"])
  - query: Build USUBJID from the site and the subject with a hyphen between
    code: |
      var_1 = concatenate(table="visits", columns=["SITEID", "SUBJID"], name="USUBJID", separator="-")
  - query: Code severity as 1, 2, 3 for mild, moderate, severe
    code: |
      var_1 = replace_values(table="adverse", column="AESEV", values={"MILD": 1, "MODERATE": 2, "SEVERE": 3})
  - query: Carry week 4 forward where the week 8 systolic is missing
    code: |
      var_1 = compute(table="visits", name="sbp_wk8", expression="fill(sbp_wk8, sbp_wk4)")
  - query: Descriptives for baseline systolic and baseline heart rate
    code: |
      var_1 = statistics(table="visits", columns=["sbp_wk0", "hr_wk0"])
  - query: Responders fell by 10 or more in systolic from week 0 to week 4. How many RESP per arm?
    code: |
      var_1 = filter_rows(table="visits", condition="sbp_wk0 - sbp_wk4 >= 10")
      var_2 = count(table=var_1, by=["ARM"], name="RESP")
  - query: site IDs are labels, store them as text
    code: |
      var_1 = cast(table="visits", column="SITEID", to="text")
  - query: Event counts, severity across and arm down
    code: |
      var_1 = join(table="adverse", other="visits", on=["SUBJID"])
      var_2 = pivot(table=var_1, names="AESEV", values="AETERM", by=["ARM"], combine="count")
