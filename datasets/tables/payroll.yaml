tables:
  departments: |
    Code,Department,Site,Budget
    FIN,Finance,Leeds,60000
    ENG,Engineering,York,130000
    OPS,Operations,Leeds,45000
    LEG,Legal,York,80000
  staff: |
    Emp #,First Name,Last Name,Dept Code,Annual Salary,Start Date,FTE
    101,Nora,Hale,FIN,"£52,000",2019-04-01,1
    102,Idris,Khan,ENG,"£68,500",2021-09-13,0.8
    103,Sue,Park,ENG,"£74,000",2016-02-22,1
    104,Carl,Voss,OPS,"£31,250",2023-11-06,0.5
    105,Ines,Mota,TMP,"£28,000",2024-01-15,1
requests:
  - query: What's the wage bill at each site? Wage Bill is the header I want.
    code: |
      var_1 = join(table="staff", other="departments", on=["Dept Code"], other_on=["Code"])
      var_2 = aggregate(table=var_1, values={"Wage Bill": "sum(`Annual Salary`)"}, by=["Site"])
  - query: who are the part-timers
    code: |
      var_1 = filter_rows(table="staff", condition="FTE < 1")
  - query: Three best paid people, just first name, surname and pay
    code: |
      var_1 = top_k(table="staff", k=3, by="Annual Salary")
      var_2 = select(table=var_1, columns=["First Name", "Last Name", "Annual Salary"])
  - query: Join first and last name into Full Name
    code: |
      var_1 = concatenate(table="staff", columns=["First Name", "Last Name"], name="Full Name")
  - query: Scale the salaries up to full time as FT Equiv and list those under 60000
    code: |
      var_1 = compute(table="staff", name="FT Equiv", expression="`Annual Salary` / FTE")
      var_2 = filter_rows(table=var_1, condition="`FT Equiv` < 60000")
  - query: Which departments spend more on salaries than their budget? Show Department, Budget and Spend.
    code: |
      var_1 = join(table="staff", other="departments", on=["Dept Code"], other_on=["Code"])
      var_2 = aggregate(table=var_1, values={"Spend": "sum(`Annual Salary`)"}, by=["Department", "Budget"])
      var_3 = filter_rows(table=var_2, condition="Spend > Budget")
  - query: 'Staff whose department code isn''t in the departments sheet: employee number and the code.'
    code: |
      var_1 = join(table="staff", other="departments", on=["Dept Code"], other_on=["Code"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(Department)")
      var_3 = select(table=var_2, columns=["Emp #", "Dept Code"])
  - query: Headcount for every department, zero included.
    schema:
      Department:
        requirements:
          - distinct
      Headcount: number of employees, 0 if none
    code: |
      var_1 = join(table="departments", other="staff", on=["Code"], other_on=["Dept Code"], how="left")
      var_2 = aggregate(table=var_1, values={"Headcount": "count(`Emp #`)"}, by=["Department"])
  - query: Monthly payslip figures
    schema:
      'Emp #':
        requirements:
          - distinct
          - non-null
      Name: first and last name with a space
      Monthly: a twelfth of the salary, to 2 decimals
    code: |
      var_1 = concatenate(table="staff", columns=["First Name", "Last Name"], name="Name")
      var_2 = compute(table=var_1, name="Monthly", expression="round(`Annual Salary` / 12, 2)")
  - query: longest serving first
    code: |
      var_1 = sort(table="staff", by=["Start Date"])
  - query: Who's our newest starter in Leeds? First and last name.
    code: |
      var_1 = join(table="staff", other="departments", on=["Dept Code"], other_on=["Code"])
      var_2 = filter_rows(table=var_1, condition="Site == 'Leeds'")
      var_3 = top_k(table=var_2, k=1, by="Start Date")
      var_4 = select(table=var_3, columns=["First Name", "Last Name"])
  - query: Highest earner in each department code, whole row, top salary first.
    code: |
      var_1 = sort(table="staff", by=["Annual Salary"], descending=["Annual Salary"])
      var_2 = deduplicate(table=var_1, columns=["Dept Code"])
  - query: People hired from 2021 onwards who work in York, surnames only
    code: |
      var_1 = join(table="staff", other="departments", on=["Dept Code"], other_on=["Code"])
      var_2 = filter_rows(table=var_1, condition="year(`Start Date`) >= 2021 and Site == 'York'")
      var_3 = select(table=var_2, columns=["Last Name"])
  - query: 'Build a Username: first initial plus surname, all lowercase'
    code: |
      var_1 = compute(table="staff", name="Username", expression="lower(`First Name`[:1] + `Last Name`)")
  - query: 'Full-timers only: Avg Pay for each department name, highest first'
    code: |
      var_1 = join(table="staff", other="departments", on=["Dept Code"], other_on=["Code"])
      var_2 = filter_rows(table=var_1, condition="FTE == 1")
      var_3 = aggregate(table=var_2, values={"Avg Pay": "mean(`Annual Salary`)"}, by=["Department"])
      var_4 = sort(table=var_3, by=["Avg Pay"], descending=["Avg Pay"])
  - query: Anonymise the staff list by taking both name columns off
    code: |
      var_1 = drop_columns(table="staff", columns=["First Name", "Last Name"])
  - query: Order staff by dept code, and inside each one by pay from high to low
    code: |
      var_1 = sort(table="staff", by=["Dept Code", "Annual Salary"], descending=["Annual Salary"])
  - query: 'Band people: Senior from 65000 up, Mid from 40000, otherwise Junior. Column Band.'
    code: |
      var_1 = compute(table="staff", name="Band", expression="'Senior' if `Annual Salary` >= 65000 else 'Mid' if `Annual Salary` >= 40000 else 'Junior'")
  - query: How many people joined each year? Year and Hires.
    code: |
      var_1 = compute(table="staff", name="Year", expression="year(`Start Date`)")
      var_2 = count(table=var_1, by=["Year"], name="Hires")
  - query: Add each person's department-code average salary to their row as Dept Avg.
    code: |
      var_1 = aggregate(table="staff", values={"Dept Avg": "mean(`Annual Salary`)"}, by=["Dept Code"])
      var_2 = join(table="staff", other=var_1, on=["Dept Code"])
