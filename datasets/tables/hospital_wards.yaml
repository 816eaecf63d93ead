tables:
  wards: |
    Ward Cd,Ward Name,Beds,Division
    W1,Cardiology,24,Medicine
    W2,Orthopaedics,18,Surgery
    W3,Paediatrics,12,Children
    W4,Urology,10,Surgery
  admissions: |
    MRN,Ward Cd,Admit Dt,Disch Dt,Age,Sex,Dx Codes
    0041,W1,2024-02-01,2024-02-06,81,F,I50;N18
    0107,W2,2024-02-03,2024-02-04,34,male,S72
    0041,W1,2024-02-20,2024-03-02,81,female,I50
    0233,W3,2024-03-05,,7,M,J45;J18
    0310,W1,2024-03-09,2024-03-12,212,F,J18
requests:
  - query: average length of stay by ward name, ALOS
    code: |
      var_1 = join(table="admissions", other="wards", on=["Ward Cd"])
      var_2 = aggregate(table=var_1, values={"ALOS": "mean(`Disch Dt` - `Admit Dt`)"}, by=["Ward Name"])
  - query: who is in right now, and on what ward? MRN and ward name
    code: |
      var_1 = join(table="admissions", other="wards", on=["Ward Cd"])
      var_2 = filter_rows(table=var_1, condition="is_blank(`Disch Dt`)")
      var_3 = select(table=var_2, columns=["MRN", "Ward Name"])
  - query: Readmitted patients with their number of Stays
    code: |
      var_1 = count(table="admissions", by=["MRN"], name="Stays")
      var_2 = filter_rows(table=var_1, condition="Stays > 1")
  - query: Sex is coded inconsistently. male should be M and female F. Then count by it.
    code: |
      var_1 = replace_values(table="admissions", column="Sex", values={"male": "M", "female": "F"})
      var_2 = count(table=var_1, by=["Sex"])
  - query: 'Ages over 120 are typos: blank them and fill with the median'
    code: |
      var_1 = find_bad_values(table="admissions", column="Age", valid="Age <= 120", action="blank")
      var_2 = impute(table=var_1, column="Age", value="median")
  - query: Two commonest diagnosis codes with Cases
    code: |
      var_1 = explode(table="admissions", column="Dx Codes", separator=";")
      var_2 = count(table=var_1, by=["Dx Codes"], name="Cases")
      var_3 = top_k(table=var_2, k=2, by="Cases")
  - query: Primary Dx is the first code in the list
    code: |
      var_1 = compute(table="admissions", name="Primary Dx", expression="split(`Dx Codes`, ';', 0)")
  - query: Activity by division, for completed stays.
    schema:
      Division:
        requirements:
          - distinct
      Stays: count
      Patients: distinct MRNs
      Bed Days: days from admission to discharge, summed
    code: |
      var_1 = join(table="admissions", other="wards", on=["Ward Cd"])
      var_2 = drop_nulls(table=var_1, columns=["Disch Dt"])
      var_3 = aggregate(table=var_2, values={"Stays": "count()", "Patients": "count_distinct(MRN)", "Bed Days": "sum(`Disch Dt` - `Admit Dt`)"}, by=["Division"])
  - query: Diagnoses, one to a row.
    schema:
      MRN: ''
      Admit Dt: ''
      Code:
        description: a single diagnosis code
        requirements:
          - non-null
    code: |
      var_1 = explode(table="admissions", column="Dx Codes", separator=";")
      var_2 = rename(table=var_1, names={"Dx Codes": "Code"})
  - query: Admissions by age group
    schema:
      Group:
        description: '"child" under 18, "adult" under 65, else "older"'
        requirements:
          - distinct
      N: admissions
    code: |
      var_1 = compute(table="admissions", name="Group", expression="'child' if Age < 18 else 'adult' if Age < 65 else 'older'")
      var_2 = count(table=var_1, by=["Group"], name="N")
  - query: stays of more than a week
    code: |
      var_1 = filter_rows(table="admissions", condition="`Disch Dt` - `Admit Dt` > 7")
  - query: Total Beds in each division
    code: |
      var_1 = aggregate(table="wards", values={"Beds": "sum(Beds)"}, by=["Division"])
  - query: wards that had no admissions, name and beds
    code: |
      var_1 = join(table="wards", other="admissions", on=["Ward Cd"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(MRN)")
      var_3 = select(table=var_2, columns=["Ward Name", "Beds"])
  - query: 'March admissions to Cardiology: MRN and age'
    code: |
      var_1 = join(table="admissions", other="wards", on=["Ward Cd"])
      var_2 = filter_rows(table=var_1, condition="month(`Admit Dt`) == 3 and `Ward Name` == 'Cardiology'")
      var_3 = select(table=var_2, columns=["MRN", "Age"])
  - query: Anyone with J18 among their codes
    code: |
      var_1 = filter_rows(table="admissions", condition="contains(`Dx Codes`, 'J18')")
  - query: 'De-identify: no MRN, and admission date shown just as YYYY-MM'
    code: |
      var_1 = drop_columns(table="admissions", columns=["MRN"])
      var_2 = standardize_dates(table=var_1, column="Admit Dt", format="%Y-%m")
  - query: 'Admissions per bed for each ward: Ward Name, Beds, Admissions, Per Bed'
    code: |
      var_1 = join(table="admissions", other="wards", on=["Ward Cd"])
      var_2 = count(table=var_1, by=["Ward Name", "Beds"], name="Admissions")
      var_3 = compute(table=var_2, name="Per Bed", expression="Admissions / Beds")
  - query: Drop ages above 120 and open stays, add LOS in days, split out the codes, average LOS per code as Mean LOS, longest first.
    code: |
      var_1 = filter_rows(table="admissions", condition="Age <= 120")
      var_2 = drop_nulls(table=var_1, columns=["Disch Dt"])
      var_3 = compute(table=var_2, name="LOS", expression="`Disch Dt` - `Admit Dt`")
      var_4 = explode(table=var_3, column="Dx Codes", separator=";")
      var_5 = aggregate(table=var_4, values={"Mean LOS": "mean(LOS)"}, by=["Dx Codes"])
      var_6 = sort(table=var_5, by=["Mean LOS"], descending=["Mean LOS"])
  - query: youngest patient's row
    code: |
      var_1 = top_k(table="admissions", k=1, by="Age", smallest=True)
  - query: number of admissions with ward codes down and admission months across
    code: |
      var_1 = compute(table="admissions", name="month", expression="month(`Admit Dt`)")
      var_2 = pivot(table=var_1, names="month", values="MRN", by=["Ward Cd"], combine="count")
