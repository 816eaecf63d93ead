tables:
  matches: |
    Rd,Date,Home,Away,Score,Att.
    1,2024-08-10,Rovers,Albion,2-1,"8,400"
    1,2024-08-10,City,Wanderers,0-0,"12,150"
    2,2024-08-17,Albion,City,1-3,"5,020"
    2,2024-08-18,Wanderers,Rovers,4-2,
    3,2024-09-01,Rovers,City,1-1,"9,900"
  grounds: |
    Club,Ground,Capacity
    Rovers,Ferry Park,10000
    Albion,The Dell,6500
    City,Union Road,15000
    Wanderers,Moor Lane,7200
requests:
  - query: Score into HG and AG
    code: |
      var_1 = split_column(table="matches", column="Score", separator="-", into=["HG", "AG"])
  - query: Split the score into HG and AG and keep the draws
    code: |
      var_1 = split_column(table="matches", column="Score", separator="-", into=["HG", "AG"])
      var_2 = filter_rows(table=var_1, condition="HG == AG")
  - query: All games involving Rovers, home or away
    code: |
      var_1 = filter_rows(table="matches", condition="Home == 'Rovers' or Away == 'Rovers'")
  - query: How many games has each Team Played, home and away together?
    code: |
      var_1 = select(table="matches", columns=["Home", "Away"])
      var_2 = stack(table=var_1, name="Side", value="Team")
      var_3 = count(table=var_2, by=["Team"], name="Played")
  - query: How full was the home ground for each match? Date, Ground and Full %, rounded to a whole number.
    code: |
      var_1 = join(table="matches", other="grounds", on=["Home"], other_on=["Club"])
      var_2 = compute(table=var_1, name="Full %", expression="round(`Att.` / Capacity * 100)")
      var_3 = select(table=var_2, columns=["Date", "Ground", "Full %"])
  - query: Where were City's away games played? Date and ground.
    code: |
      var_1 = join(table="matches", other="grounds", on=["Home"], other_on=["Club"])
      var_2 = filter_rows(table=var_1, condition="Away == 'City'")
      var_3 = select(table=var_2, columns=["Date", "Ground"])
  - query: Goals scored at home by each club (the first number of the score), as Goals, highest first
    code: |
      var_1 = aggregate(table="matches", values={"Goals": "sum(int(split(Score, '-', 0)))"}, by=["Home"])
      var_2 = sort(table=var_1, by=["Goals"], descending=["Goals"])
  - query: Fixture list.
    schema:
      Date: ''
      Fixture: home and away team joined by " v "
    code: |
      var_1 = concatenate(table="matches", columns=["Home", "Away"], name="Fixture", separator=" v ")
  - query: Goals per round; the score is home-away.
    schema:
      Rd:
        requirements:
          - distinct
      Goals: both teams' goals added up
      Games: matches played
    code: |
      var_1 = split_column(table="matches", column="Score", separator="-", into=["home_goals", "away_goals"])
      var_2 = aggregate(table=var_1, values={"Goals": "sum(home_goals + away_goals)", "Games": "count()"}, by=["Rd"])
  - query: Venues in use
    schema:
      Ground:
        requirements:
          - distinct
      Matches: games hosted there
    code: |
      var_1 = join(table="matches", other="grounds", on=["Home"], other_on=["Club"])
      var_2 = count(table=var_1, by=["Ground"], name="Matches")
  - query: 'I want a row per team per match: Rd, Side (Home or Away) and Team'
    code: |
      var_1 = select(table="matches", columns=["Rd", "Home", "Away"])
      var_2 = stack(table=var_1, keep=["Rd"], name="Side", value="Team")
  - query: attendance should be an integer, no commas
    code: |
      var_1 = cast(table="matches", column="Att.", to="int")
  - query: stadiums holding 10000 or more
    code: |
      var_1 = filter_rows(table="grounds", condition="Capacity >= 10000")
  - query: stadiums holding more than 10000
    code: |
      var_1 = filter_rows(table="grounds", condition="Capacity > 10000")
  - query: 'Results grid: home teams down, away teams across, score in the cell'
    code: |
      var_1 = pivot(table="matches", names="Away", values="Score", by=["Home"])
  - query: Write the dates like 10 Aug 2024
    code: |
      var_1 = standardize_dates(table="matches", column="Date", format="%d %b %Y")
  - query: Add the weekday name as Day
    code: |
      var_1 = compute(table="matches", name="Day", expression="date(Date, '%A')")
  - query: Split the score into HG and AG, keep home wins, count Wins per club, most first, and call the club column Team
    code: |
      var_1 = split_column(table="matches", column="Score", separator="-", into=["HG", "AG"])
      var_2 = filter_rows(table=var_1, condition="HG > AG")
      var_3 = count(table=var_2, by=["Home"], name="Wins")
      var_4 = sort(table=var_3, by=["Wins"], descending=["Wins"])
      var_5 = rename(table=var_4, names={"Home": "Team"})
  - query: Rd -> Round, Att. -> Attendance
    code: |
      var_1 = rename(table="matches", names={"Rd": "Round", "Att.": "Attendance"})
  - query: Rank the grounds from largest to smallest, without the club column
    code: |
      var_1 = sort(table="grounds", by=["Capacity"], descending=["Capacity"])
      var_2 = drop_columns(table=var_1, columns=["Club"])
