# Forty tasks, written freely by a model, each with a plan that solves it. They are for scoring only:
# the table adapter's training rows use other tables and other wording. For the search by example,
# the first, third, ... are the development half.
- task: I only care about the Oncology cases.
  tables: [admissions]
  plan: filter_rows("admissions", "ward == 'Oncology'")
- task: Can you pull out the admissions where the patient had no insurance? Just case_no, ward and cost please.
  tables: [admissions]
  plan: select(filter_rows("admissions", "insured == 'no'"), ["case_no", "ward", "cost"])
- task: What did each ward cost us altogether? Call it total_cost.
  tables: [admissions]
  plan: 'aggregate("admissions", {"total_cost": "sum(cost)"}, ["ward"])'
- task: average patient age by ward, as avg_age, to one decimal
  tables: [admissions]
  plan: 'aggregate("admissions", {"avg_age": "round(mean(age), 1)"}, ["ward"])'
- task: Put the most expensive stays at the top.
  tables: [admissions]
  plan: sort("admissions", ["cost"], ["cost"])
- task: Show me the five oldest patients.
  tables: [admissions]
  plan: top_k("admissions", 5, "age")
- task: Add a column nights with the number of days between admitted and discharged.
  tables: [admissions]
  plan: compute("admissions", "nights", "discharged - admitted")
- task: Patients aged 65 or over only.
  tables: [admissions]
  plan: filter_rows("admissions", "age >= 65")
- task: Look up each admission's doctor (doctor_id is the id in doctors) and list case_no next to doctor.
  tables: [admissions, doctors]
  plan: select(join("admissions", "doctors", ["doctor_id"], ["id"]), ["case_no", "doctor"])
- task: Total cost for each site that the doctors work at, named cost.
  tables: [admissions, doctors]
  plan: 'aggregate(join("admissions", "doctors", ["doctor_id"], ["id"]), {"cost": "sum(cost)"}, ["site"])'
- task: Among insured patients, how much was spent per ward? Name the column spend.
  tables: [admissions]
  plan: 'aggregate(filter_rows("admissions", "insured == ''yes''"), {"spend": "sum(cost)"}, ["ward"])'
- task: Get rid of doctor_id and insured, we don't need them.
  tables: [admissions]
  plan: drop_columns("admissions", ["doctor_id", "insured"])
- task: Some people got entered twice. Fix that.
  tables: [signups]
  plan: deduplicate("signups")
- task: The e-mail addresses should all be lowercase.
  tables: [signups]
  plan: standardize_text("signups", ["E-mail"], "lower")
- task: Town is a mess of capitals and stray spaces - tidy it to title case.
  tables: [signups]
  plan: standardize_text("signups", ["Town"], "title")
- task: Break Full Name up into First and Last.
  tables: [signups]
  plan: split_column("signups", "Full Name", " ", ["First", "Last"])
- task: Joined is in British format; I need ISO dates.
  tables: [signups]
  plan: standardize_dates("signups", "Joined")
- task: Fee has pound signs and commas in it. Make it a proper number.
  tables: [signups]
  plan: cast("signups", "Fee", "float")
- task: Where there's no Rating, put 0.
  tables: [signups]
  plan: impute("signups", "Rating", 0)
- task: Throw away anyone who didn't leave a rating.
  tables: [signups]
  plan: drop_nulls("signups", ["Rating"])
- task: Change the heading Full Name to name and Phone to tel.
  tables: [signups]
  plan: 'rename("signups", {"Full Name": "name", "Phone": "tel"})'
- task: Remove the duplicate signups, put Town in upper case, then count people per Town.
  tables: [signups]
  plan: count(standardize_text(deduplicate("signups"), ["Town"], "upper"), ["Town"])
- task: Work out what each loan owes, days_late times daily_fine, in a column called owed.
  tables: [loans]
  plan: compute("loans", "owed", "days_late * daily_fine")
- task: How many loans does each branch have?
  tables: [loans]
  plan: count("loans", ["branch"])
- task: For every title I'd like the number of different members who borrowed it, as readers.
  tables: [loans]
  plan: 'aggregate("loans", {"readers": "count_distinct(member)"}, ["title"])'
- task: Stick the April loans underneath the others.
  tables: [loans, loans_april]
  plan: append("loans", "loans_april")
- task: Harbour branch loans, latest first by days_late.
  tables: [loans]
  plan: sort(filter_rows("loans", "branch == 'Harbour'"), ["days_late"], ["days_late"])
- task: Make a label column out of title and branch with " / " between them.
  tables: [loans]
  plan: concatenate("loans", ["title", "branch"], "label", " / ")
- task: Fines (days_late x daily_fine) summed by branch as fines, biggest first.
  tables: [loans]
  plan: 'sort(aggregate("loans", {"fines": "sum(days_late * daily_fine)"}, ["branch"]), ["fines"], ["fines"])'
- task: Each film lists several genres with semicolons. I want one genre per row.
  tables: [films]
  plan: explode("films", "genres", ";")
- task: The code is really a country and a year with a dash in the middle; separate them into country and year.
  tables: [films]
  plan: split_column("films", "code", "-", ["country", "year"])
- task: One of the running times is absurd. Drop outliers in minutes.
  tables: [films]
  plan: find_outliers("films", "minutes", "drop")
- task: Make this long, with farm, crop and tonnes.
  tables: [harvest]
  plan: stack("harvest", ["farm"], "crop", "tonnes")
- task: Flip it so the farms run across the top.
  tables: [harvest]
  plan: transpose("harvest")
- task: One line per meter with the months side by side showing kwh.
  tables: [meters]
  plan: pivot("meters", "month", "kwh", ["meter"])
- task: Highest and lowest reading of every meter, as high and low.
  tables: [meters]
  plan: 'aggregate("meters", {"high": "max(kwh)", "low": "min(kwh)"}, ["meter"])'
- task: The team name only appears on its first line because the cells were merged. Repeat it all the way down.
  tables: [budget]
  plan: forward_fill("budget", ["team"])
- task: Fill team downwards, then give me a row per year with plan and spent columns; the new column is year.
  tables: [budget]
  plan: wide_to_long(forward_fill("budget", ["team"]), ["plan", "spent"], "year")
- task: Starters, Mains and Sweets are headings, not dishes. Move them to a column called course.
  tables: [menu]
  plan: lift_subtitles("menu", "course")
- task: Give me summary statistics for wheat and barley.
  tables: [harvest]
  plan: statistics("harvest", ["wheat", "barley"])
