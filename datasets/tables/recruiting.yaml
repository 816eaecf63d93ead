tables:
  applications: |
    App ID,Candidate,Candidate Email,Req,Stage,Applied On,Asking Salary,Referrer
    1,Tia Long,TIA@mail.example,R10,Offer,01/15/2024,85000,Sam
    2,Max Berg,max@mail.example,R10,Rejected,01/22/2024,120000,
    3,Tia Long,tia@mail.example,R20,Screen,02/03/2024,85000,
    4,Uma Nair,uma@post.example,R20,Hired,02/19/2024,,Sam
    5,Eli Ross,eli@post.example,R30,Rejected,03/28/2024,61000,Dee
  openings: |
    Req,Job Title,Hiring Mgr,Max Pay
    R10,Data Analyst,Cole,90000
    R20,Senior Engineer,Abara,140000
    R30,Recruiter,Cole,60000
    R40,Senior Designer,Abara,110000
requests:
  - query: 'funnel: how many at each stage'
    code: |
      var_1 = count(table="applications", by=["Stage"])
  - query: Who's asking for more than the job pays? Candidate and job title.
    code: |
      var_1 = join(table="applications", other="openings", on=["Req"])
      var_2 = filter_rows(table=var_1, condition="`Asking Salary` > `Max Pay`")
      var_3 = select(table=var_2, columns=["Candidate", "Job Title"])
  - query: Applicants per job title, and jobs with none should show 0
    code: |
      var_1 = join(table="openings", other="applications", on=["Req"], how="left")
      var_2 = aggregate(table=var_1, values={"Applicants": "count(`App ID`)"}, by=["Job Title"])
  - query: Applicants per job title, for jobs that have any
    code: |
      var_1 = join(table="applications", other="openings", on=["Req"])
      var_2 = count(table=var_1, by=["Job Title"], name="Applicants")
  - query: One row per person. Emails differ in case so lower them before comparing.
    code: |
      var_1 = standardize_text(table="applications", columns=["Candidate Email"], case="lower")
      var_2 = deduplicate(table=var_1, columns=["Candidate Email"])
  - query: still in play = not rejected and not hired
    code: |
      var_1 = filter_rows(table="applications", condition="Stage not in ['Rejected', 'Hired']")
  - query: Add Channel, "referral" if there's a referrer and "direct" if not
    code: |
      var_1 = compute(table="applications", name="Channel", expression="'direct' if is_blank(Referrer) else 'referral'")
  - query: US dates to ISO please
    code: |
      var_1 = standardize_dates(table="applications", column="Applied On")
  - query: Pipeline for each hiring manager
    schema:
      Hiring Mgr:
        requirements:
          - distinct
      Applications: count
      Hires: those at stage Hired
    code: |
      var_1 = join(table="applications", other="openings", on=["Req"])
      var_2 = aggregate(table=var_1, values={"Applications": "count()", "Hires": "count(Stage == 'Hired')"}, by=["Hiring Mgr"])
  - query: Export of rejected applicants for the mail merge.
    schema:
      first: first name
      last: surname
      email: lower-cased address
    code: |
      var_1 = filter_rows(table="applications", condition="Stage == 'Rejected'")
      var_2 = split_column(table=var_1, column="Candidate", separator=" ", into=["first", "last"])
      var_3 = compute(table=var_2, name="email", expression="lower(`Candidate Email`)")
  - query: Pay expectations
    schema:
      Req:
        requirements:
          - distinct
      Median Ask: median of the asking salaries
    code: |
      var_1 = aggregate(table="applications", values={"Median Ask": "median(`Asking Salary`)"}, by=["Req"])
  - query: senior roles
    code: |
      var_1 = filter_rows(table="openings", condition="contains(`Job Title`, 'Senior')")
  - query: Top referrer by number of Referrals. Blanks aren't a referrer.
    code: |
      var_1 = drop_nulls(table="applications", columns=["Referrer"])
      var_2 = count(table=var_1, by=["Referrer"], name="Referrals")
      var_3 = top_k(table=var_2, k=1, by="Referrals")
  - query: Rejections for each hiring manager
    code: |
      var_1 = join(table="applications", other="openings", on=["Req"])
      var_2 = filter_rows(table=var_1, condition="Stage == 'Rejected'")
      var_3 = count(table=var_2, by=["Hiring Mgr"], name="Rejections")
  - query: Everyone who applied for one of Cole's jobs, names only
    code: |
      var_1 = join(table="applications", other="openings", on=["Req"])
      var_2 = filter_rows(table=var_1, condition="`Hiring Mgr` == 'Cole'")
      var_3 = select(table=var_2, columns=["Candidate"])
  - query: For blind review remove name, email and referrer
    code: |
      var_1 = drop_columns(table="applications", columns=["Candidate", "Candidate Email", "Referrer"])
  - query: Use the mean for missing salary expectations
    code: |
      var_1 = impute(table="applications", column="Asking Salary", value="mean")
  - query: req by stage counts as a matrix
    code: |
      var_1 = pivot(table="applications", names="Stage", values="App ID", by=["Req"], combine="count")
  - query: people who applied more than once, with Times
    code: |
      var_1 = count(table="applications", by=["Candidate"], name="Times")
      var_2 = filter_rows(table=var_1, condition="Times > 1")
  - query: 'Open roles with no applicants: title and manager'
    code: |
      var_1 = join(table="openings", other="applications", on=["Req"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(Stage)")
      var_3 = select(table=var_2, columns=["Job Title", "Hiring Mgr"])
