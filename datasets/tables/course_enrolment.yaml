tables:
  courses: |
    Code,Course Title,Credits,Instructor
    BIO-101,Cells,4,Dr Hall
    CHE-210,Organic I,3,Dr Voss
    HIS-330,Empires,3,Dr Hall
    ART-100,Drawing,2,Ms Pine
  enrolments: |
    Student Number,Course Code,Semester,Grade Pts
    S1,BIO-101,2024 Fall,3.7
    S1,CHE-210,2024 Fall,3.0
    S2,BIO-101,2024 Fall,1.7
    S2,BIO-101,2025 Spring,2.7
    S3,HIS-330,2025 Spring,
    S3,CHE-210,2025 Spring,4.0
  students: |
    Student Number,Student Name,Major,Intl
    S1,Noa Katz,Biology,N
    S2,Tariq Ali,Biology,Y
    S3,Wen Zhou,History,Y
    S4,Cleo Diaz,,N
requests:
  - query: GPA per student name, weighted by credits, graded courses only, 2 decimals
    code: |
      var_1 = join(table="enrolments", other="students", on=["Student Number"])
      var_2 = join(table=var_1, other="courses", on=["Course Code"], other_on=["Code"])
      var_3 = drop_nulls(table=var_2, columns=["Grade Pts"])
      var_4 = aggregate(table=var_3, values={"GPA": "round(sum(`Grade Pts` * Credits) / sum(Credits), 2)"}, by=["Student Name"])
  - query: How many different Students does each instructor teach?
    code: |
      var_1 = join(table="enrolments", other="courses", on=["Course Code"], other_on=["Code"])
      var_2 = aggregate(table=var_1, values={"Students": "count_distinct(`Student Number`)"}, by=["Instructor"])
  - query: Who retook a course? Student number, course code, Attempts.
    code: |
      var_1 = count(table="enrolments", by=["Student Number", "Course Code"], name="Attempts")
      var_2 = filter_rows(table=var_1, condition="Attempts > 1")
  - query: For retakes keep only the later line
    code: |
      var_1 = deduplicate(table="enrolments", columns=["Student Number", "Course Code"], keep="last")
  - query: 'Class list for Cells: student names, alphabetical, no repeats'
    code: |
      var_1 = join(table="enrolments", other="students", on=["Student Number"])
      var_2 = join(table=var_1, other="courses", on=["Course Code"], other_on=["Code"])
      var_3 = filter_rows(table=var_2, condition="`Course Title` == 'Cells'")
      var_4 = select(table=var_3, columns=["Student Name"])
      var_5 = deduplicate(table=var_4)
      var_6 = sort(table=var_5, by=["Student Name"])
  - query: Transcripts
    schema:
      Student Name: ''
      Course Title: ''
      Semester: ''
      Grade Pts: ''
    code: |
      var_1 = join(table="enrolments", other="students", on=["Student Number"])
      var_2 = join(table=var_1, other="courses", on=["Course Code"], other_on=["Code"])
  - query: Credit load of every student in each semester.
    schema:
      Student Number: ''
      Semester: ''
      Load: sum of credits
    code: |
      var_1 = join(table="enrolments", other="courses", on=["Course Code"], other_on=["Code"])
      var_2 = aggregate(table=var_1, values={"Load": "sum(Credits)"}, by=["Student Number", "Semester"])
  - query: Course demand, empty courses included, busiest first.
    schema:
      Course Title:
        requirements:
          - distinct
      Enrolled: number of enrolments
    code: |
      var_1 = join(table="courses", other="enrolments", on=["Code"], other_on=["Course Code"], how="left")
      var_2 = aggregate(table=var_1, values={"Enrolled": "count(`Student Number`)"}, by=["Course Title"])
      var_3 = sort(table=var_2, by=["Enrolled"], descending=["Enrolled"])
  - query: Semester into Year and Season, then just Spring
    code: |
      var_1 = split_column(table="enrolments", column="Semester", separator=" ", into=["Year", "Season"])
      var_2 = filter_rows(table=var_1, condition="Season == 'Spring'")
  - query: Enrolments per Dept, which is the letters before the dash in the code
    code: |
      var_1 = compute(table="enrolments", name="Dept", expression="split(`Course Code`, '-', 0)")
      var_2 = count(table=var_1, by=["Dept"], name="Enrolments")
  - query: 'grades still outstanding: who teaches it and what''s the course title'
    code: |
      var_1 = join(table="enrolments", other="courses", on=["Course Code"], other_on=["Code"])
      var_2 = filter_rows(table=var_1, condition="is_blank(`Grade Pts`)")
      var_3 = select(table=var_2, columns=["Instructor", "Course Title"])
  - query: international vs domestic Mean Grade
    code: |
      var_1 = join(table="enrolments", other="students", on=["Student Number"])
      var_2 = aggregate(table=var_1, values={"Mean Grade": "mean(`Grade Pts`)"}, by=["Intl"])
  - query: hardest course by title, lowest Avg
    code: |
      var_1 = join(table="enrolments", other="courses", on=["Course Code"], other_on=["Code"])
      var_2 = aggregate(table=var_1, values={"Avg": "mean(`Grade Pts`)"}, by=["Course Title"])
      var_3 = top_k(table=var_2, k=1, by="Avg", smallest=True)
  - query: students not enrolled in anything, name only
    code: |
      var_1 = join(table="students", other="enrolments", on=["Student Number"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(`Course Code`)")
      var_3 = select(table=var_2, columns=["Student Name"])
  - query: No major = Undeclared; how many per major
    code: |
      var_1 = impute(table="students", column="Major", value="Undeclared")
      var_2 = count(table=var_1, by=["Major"])
  - query: best grade with students as rows and course codes as columns
    code: |
      var_1 = pivot(table="enrolments", names="Course Code", values="Grade Pts", by=["Student Number"], combine="max")
  - query: upper-level courses, numbered 200 and above
    code: |
      var_1 = filter_rows(table="courses", condition="int(digits(Code)) >= 200")
  - query: Keep the last attempt at each course, only grades of 2 or better, add up Earned credits by student name and list those with at least 4, most first
    code: |
      var_1 = deduplicate(table="enrolments", columns=["Student Number", "Course Code"], keep="last")
      var_2 = join(table=var_1, other="students", on=["Student Number"])
      var_3 = join(table=var_2, other="courses", on=["Course Code"], other_on=["Code"])
      var_4 = filter_rows(table=var_3, condition="`Grade Pts` >= 2")
      var_5 = aggregate(table=var_4, values={"Earned": "sum(Credits)"}, by=["Student Name"])
      var_6 = filter_rows(table=var_5, condition="Earned >= 4")
      var_7 = sort(table=var_6, by=["Earned"], descending=["Earned"])
  - query: Tuition for each course at 350 a credit
    code: |
      var_1 = compute(table="courses", name="Tuition", expression="Credits * 350")
  - query: international biology majors
    code: |
      var_1 = filter_rows(table="students", condition="Intl == 'Y' and Major == 'Biology'")
