tables:
  results: |
    Bib,Runner,Cat,Club,Half (min),Finish (min),Nat
    12,KAMAU Joy,F35,Harriers,78,159,KEN
    47,olsen per,M40,,95,201,NOR
    88,Reid Amy,F35,Striders,102,,GBR
    103,DIAZ Luis,M20,Harriers,71,146,ESP
    150,Wood Tim,M40,Striders,118,262,GBR
requests:
  - query: 'podium: the three fastest finishers'
    code: |
      var_1 = top_k(table="results", k=3, by="Finish (min)", smallest=True)
  - query: who came last, by finish time
    code: |
      var_1 = top_k(table="results", k=1, by="Finish (min)")
  - query: DNFs
    code: |
      var_1 = filter_rows(table="results", condition="is_blank(`Finish (min)`)")
  - query: Second Half = finish minus the halfway split
    code: |
      var_1 = compute(table="results", name="Second Half", expression="`Finish (min)` - `Half (min)`")
  - query: Winner of each category, full rows, quickest first
    code: |
      var_1 = sort(table="results", by=["Finish (min)"])
      var_2 = deduplicate(table=var_1, columns=["Cat"])
  - query: Category is a letter for Sex and then the Age. Add both as columns.
    code: |
      var_1 = compute(table="results", name="Sex", expression="Cat[:1]")
      var_2 = compute(table=var_1, name="Age", expression="Cat[1:]")
  - query: women's categories (start with F)
    code: |
      var_1 = filter_rows(table="results", condition="startswith(Cat, 'F')")
  - query: Runners with no club are "Unattached". How many Entrants per club?
    code: |
      var_1 = impute(table="results", column="Club", value="Unattached")
      var_2 = count(table=var_1, by=["Club"], name="Entrants")
  - query: Clubs with at least two Finishers
    code: |
      var_1 = drop_nulls(table="results", columns=["Club", "Finish (min)"])
      var_2 = count(table=var_1, by=["Club"], name="Finishers")
      var_3 = filter_rows(table=var_2, condition="Finishers >= 2")
  - query: Results for publication, finishers only, fastest first.
    schema:
      Runner: name in title case
      Pace: minutes per km over 42.195 km, 2 decimals
    code: |
      var_1 = drop_nulls(table="results", columns=["Finish (min)"])
      var_2 = standardize_text(table=var_1, columns=["Runner"], case="title")
      var_3 = compute(table=var_2, name="Pace", expression="round(`Finish (min)` / 42.195, 2)")
      var_4 = sort(table=var_3, by=["Finish (min)"])
  - query: Countries
    schema:
      Nat:
        requirements:
          - distinct
      Starters: runners entered
      Finishers: runners with a finish time
      Best: quickest finish
    code: |
      var_1 = aggregate(table="results", values={"Starters": "count()", "Finishers": "count(`Finish (min)`)", "Best": "min(`Finish (min)`)"}, by=["Nat"])
  - query: Start list
    schema:
      Bib:
        requirements:
          - distinct
          - non-null
      Runner: ''
      Cat: age category
    code: |
      var_1 = select(table="results", columns=["Bib", "Runner", "Cat"])
  - query: Who faded most? Fade is the finish minus twice the half. Top 2, runner and Fade.
    code: |
      var_1 = compute(table="results", name="Fade", expression="`Finish (min)` - 2 * `Half (min)`")
      var_2 = top_k(table=var_1, k=2, by="Fade")
      var_3 = select(table=var_2, columns=["Runner", "Fade"])
  - query: Names are surname then given name. Title-case them and split into Surname and Given.
    code: |
      var_1 = standardize_text(table="results", columns=["Runner"], case="title")
      var_2 = split_column(table=var_1, column="Runner", separator=" ", into=["Surname", "Given"])
  - query: Club with the best (lowest) Avg Time, unattached runners aside
    code: |
      var_1 = drop_nulls(table="results", columns=["Club"])
      var_2 = aggregate(table=var_1, values={"Avg Time": "mean(`Finish (min)`)"}, by=["Club"])
      var_3 = top_k(table=var_2, k=1, by="Avg Time", smallest=True)
  - query: first Brit home, name and time
    code: |
      var_1 = filter_rows(table="results", condition="Nat == 'GBR'")
      var_2 = top_k(table=var_1, k=1, by="Finish (min)", smallest=True)
      var_3 = select(table=var_2, columns=["Runner", "Finish (min)"])
  - query: Bib with Checkpoint and Minutes, the two timing columns stacked
    code: |
      var_1 = select(table="results", columns=["Bib", "Half (min)", "Finish (min)"])
      var_2 = stack(table=var_1, keep=["Bib"], name="Checkpoint", value="Minutes")
  - query: Add Tag, the bib as text with "B" in front
    code: |
      var_1 = compute(table="results", name="Tag", expression="'B' + str(Bib)")
  - query: how many nationalities took part (Nations)
    code: |
      var_1 = aggregate(table="results", values={"Nations": "count_distinct(Nat)"})
  - query: describe the finish times
    code: |
      var_1 = statistics(table="results", columns=["Finish (min)"])
