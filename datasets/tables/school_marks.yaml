tables:
  marks: |
    Pupil No,Subject,Term,Mark
    1,Maths,Autumn,72
    1,English,Autumn,64
    2,Maths,Autumn,48
    2,English,Autumn,81
    3,Maths,Autumn,91
    1,Maths,Spring,78
    2,Maths,Spring,39
  pupils: |
    Pupil No,Pupil,Form,Clubs
    1,"Adler, Ruth",7A,"chess, choir"
    2,"Boyd, Sam",7B,football
    3,"Chen, Ivy",7A,"choir, drama"
    4,"Diaz, Leo",7B,chess
requests:
  - query: Autumn marks with each subject in its own column, a row per pupil number
    code: |
      var_1 = filter_rows(table="marks", condition="Term == 'Autumn'")
      var_2 = pivot(table=var_1, names="Subject", values="Mark", by=["Pupil No"])
  - query: Who failed something? Under 50 is a fail. Name, subject, mark.
    code: |
      var_1 = join(table="marks", other="pupils", on=["Pupil No"])
      var_2 = filter_rows(table=var_1, condition="Mark < 50")
      var_3 = select(table=var_2, columns=["Pupil", "Subject", "Mark"])
  - query: Pupils, by name, whose average is at least 70, with that Average
    code: |
      var_1 = join(table="marks", other="pupils", on=["Pupil No"])
      var_2 = aggregate(table=var_1, values={"Average": "mean(Mark)"}, by=["Pupil"])
      var_3 = filter_rows(table=var_2, condition="Average >= 70")
  - query: Counting only marks of at least 70, what is each named pupil's Average?
    code: |
      var_1 = join(table="marks", other="pupils", on=["Pupil No"])
      var_2 = filter_rows(table=var_1, condition="Mark >= 70")
      var_3 = aggregate(table=var_2, values={"Average": "mean(Mark)"}, by=["Pupil"])
  - query: Names are "surname, forename". Separate them into Surname and Forename.
    code: |
      var_1 = split_column(table="pupils", column="Pupil", separator=",", into=["Surname", "Forename"])
  - query: how big is each club (Members)
    code: |
      var_1 = explode(table="pupils", column="Clubs", separator=",")
      var_2 = count(table=var_1, by=["Clubs"], name="Members")
  - query: who's in the choir
    code: |
      var_1 = filter_rows(table="pupils", condition="contains(Clubs, 'choir')")
  - query: Add Result, Pass for 50 or more and Fail if not
    code: |
      var_1 = compute(table="marks", name="Result", expression="'Pass' if Mark >= 50 else 'Fail'")
  - query: Which form is better at maths? Give me only the winner, with its Mean Mark.
    code: |
      var_1 = join(table="marks", other="pupils", on=["Pupil No"])
      var_2 = filter_rows(table=var_1, condition="Subject == 'Maths'")
      var_3 = aggregate(table=var_2, values={"Mean Mark": "mean(Mark)"}, by=["Form"])
      var_4 = top_k(table=var_3, k=1, by="Mean Mark")
  - query: Subject report for each term
    schema:
      Subject: ''
      Term: ''
      Lowest: worst mark
      Highest: best mark
      Sat: number of marks
    code: |
      var_1 = aggregate(table="marks", values={"Lowest": "min(Mark)", "Highest": "max(Mark)", "Sat": "count()"}, by=["Subject", "Term"])
  - query: Progress in maths between the terms.
    schema:
      Pupil No:
        requirements:
          - distinct
      Autumn: autumn mark
      Spring: spring mark
      Change: spring minus autumn
    code: |
      var_1 = filter_rows(table="marks", condition="Subject == 'Maths'")
      var_2 = pivot(table=var_1, names="Term", values="Mark", by=["Pupil No"])
      var_3 = compute(table=var_2, name="Change", expression="Spring - Autumn")
  - query: Form sizes
    schema:
      Form:
        requirements:
          - distinct
      Size: pupils in the form
    code: |
      var_1 = count(table="pupils", by=["Form"], name="Size")
  - query: Any pupil with no marks entered yet? Name and form.
    code: |
      var_1 = join(table="pupils", other="marks", on=["Pupil No"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(Mark)")
      var_3 = select(table=var_2, columns=["Pupil", "Form"])
  - query: 'pupils in more than one club: Pupil and N Clubs'
    code: |
      var_1 = explode(table="pupils", column="Clubs", separator=",")
      var_2 = count(table=var_1, by=["Pupil"], name="N Clubs")
      var_3 = filter_rows(table=var_2, condition="`N Clubs` > 1")
  - query: Do chess players do better? Mean mark for each club as Avg, best first.
    code: |
      var_1 = join(table="marks", other="pupils", on=["Pupil No"])
      var_2 = explode(table=var_1, column="Clubs", separator=",")
      var_3 = aggregate(table=var_2, values={"Avg": "mean(Mark)"}, by=["Clubs"])
      var_4 = sort(table=var_3, by=["Avg"], descending=["Avg"])
  - query: Average mark as a cross-tab, forms by row and subjects by column
    code: |
      var_1 = join(table="marks", other="pupils", on=["Pupil No"])
      var_2 = pivot(table=var_1, names="Subject", values="Mark", by=["Form"], combine="mean")
  - query: number of different subjects each pupil number has sat, as Subjects
    code: |
      var_1 = aggregate(table="marks", values={"Subjects": "count_distinct(Subject)"}, by=["Pupil No"])
  - query: I only need name and form from the register
    code: |
      var_1 = select(table="pupils", columns=["Pupil", "Form"])
  - query: Top of the class in autumn English - just the name
    code: |
      var_1 = join(table="marks", other="pupils", on=["Pupil No"])
      var_2 = filter_rows(table=var_1, condition="Term == 'Autumn' and Subject == 'English'")
      var_3 = top_k(table=var_2, k=1, by="Mark")
      var_4 = select(table=var_3, columns=["Pupil"])
  - query: Sort marks by subject and then best to worst
    code: |
      var_1 = sort(table="marks", by=["Subject", "Mark"], descending=["Mark"])
