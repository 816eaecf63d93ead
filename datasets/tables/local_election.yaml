tables:
  counts: |
    WARD,CANDIDATE,PARTY,VOTES
    Abbey,"SHAW, Kim",Green,"1,204"
    Abbey,"OWEN, Dai",Labour,"1,530"
    Abbey,"FRY, Lee",,88
    Bridge,"NASH, Pia",Green,"2,011"
    Bridge,"COX, Al",Labour,"1,987"
    Castle,"YU, Min",Liberal,940
  electorate: |
    WARD,REGISTERED,SPOILT,DISTRICT
    Abbey,6100,14,North
    Bridge,7450,31,North
    Castle,3900,5,South
    Dock,5200,,South
requests:
  - query: Winner in each ward, listed by ward
    code: |
      var_1 = sort(table="counts", by=["VOTES"], descending=["VOTES"])
      var_2 = deduplicate(table=var_1, columns=["WARD"])
      var_3 = sort(table=var_2, by=["WARD"])
  - query: How many SEATS did each party win? The top candidate in a ward takes it.
    code: |
      var_1 = sort(table="counts", by=["VOTES"], descending=["VOTES"])
      var_2 = deduplicate(table=var_1, columns=["WARD"])
      var_3 = count(table=var_2, by=["PARTY"], name="SEATS")
  - query: Candidates with no party are Independent. TOTAL votes per party, largest first.
    code: |
      var_1 = impute(table="counts", column="PARTY", value="Independent")
      var_2 = aggregate(table=var_1, values={"TOTAL": "sum(VOTES)"}, by=["PARTY"])
      var_3 = sort(table=var_2, by=["TOTAL"], descending=["TOTAL"])
  - query: Turnout by ward
    schema:
      WARD:
        requirements:
          - distinct
      CAST: votes for all candidates
      TURNOUT: cast as a percent of registered voters, 1 decimal
    code: |
      var_1 = join(table="counts", other="electorate", on=["WARD"])
      var_2 = aggregate(table=var_1, values={"CAST": "sum(VOTES)"}, by=["WARD", "REGISTERED"])
      var_3 = compute(table=var_2, name="TURNOUT", expression="round(CAST / REGISTERED * 100, 1)")
  - query: Candidate list. Names are given as SURNAME, Forename.
    schema:
      Forename: ''
      Surname: in title case
      PARTY: ''
    code: |
      var_1 = split_column(table="counts", column="CANDIDATE", separator=",", into=["Surname", "Forename"])
      var_2 = standardize_text(table=var_1, columns=["Surname"], case="title")
  - query: Each candidate's share of the vote in their ward.
    schema:
      WARD: ''
      CANDIDATE:
        requirements:
          - distinct
      SHARE: votes divided by the ward's total
    code: |
      var_1 = aggregate(table="counts", values={"WARD_TOTAL": "sum(VOTES)"}, by=["WARD"])
      var_2 = join(table="counts", other=var_1, on=["WARD"])
      var_3 = compute(table=var_2, name="SHARE", expression="VOTES / WARD_TOTAL")
  - query: wards down, parties across, votes in the middle; skip candidates without a party
    code: |
      var_1 = drop_nulls(table="counts", columns=["PARTY"])
      var_2 = pivot(table=var_1, names="PARTY", values="VOTES", by=["WARD"])
  - query: uncontested wards, where RUNNERS, the number of candidates, is 1
    code: |
      var_1 = count(table="counts", by=["WARD"], name="RUNNERS")
      var_2 = filter_rows(table=var_1, condition="RUNNERS == 1")
  - query: which ward hasn't declared? (no counts) just its name
    code: |
      var_1 = join(table="electorate", other="counts", on=["WARD"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(CANDIDATE)")
      var_3 = select(table=var_2, columns=["WARD"])
  - query: Green VOTES by district
    code: |
      var_1 = join(table="counts", other="electorate", on=["WARD"])
      var_2 = filter_rows(table=var_1, condition="PARTY == 'Green'")
      var_3 = aggregate(table=var_2, values={"VOTES": "sum(VOTES)"}, by=["DISTRICT"])
  - query: votes as whole numbers
    code: |
      var_1 = cast(table="counts", column="VOTES", to="int")
  - query: anyone who polled under 100
    code: |
      var_1 = filter_rows(table="counts", condition="VOTES < 100")
  - query: Spoilt ballots per thousand registered as RATE, highest ward only
    code: |
      var_1 = compute(table="electorate", name="RATE", expression="SPOILT / REGISTERED * 1000")
      var_2 = top_k(table=var_1, k=1, by="RATE")
  - query: Labour's candidates and their votes, best first
    code: |
      var_1 = filter_rows(table="counts", condition="PARTY == 'Labour'")
      var_2 = sort(table=var_1, by=["VOTES"], descending=["VOTES"])
      var_3 = select(table=var_2, columns=["CANDIDATE", "VOTES"])
  - query: RANGE between the highest and lowest vote in each ward
    code: |
      var_1 = aggregate(table="counts", values={"RANGE": "max(VOTES) - min(VOTES)"}, by=["WARD"])
  - query: 'lower-case headers for the counts: ward, candidate, party, votes'
    code: |
      var_1 = rename(table="counts", names={"WARD": "ward", "CANDIDATE": "candidate", "PARTY": "party", "VOTES": "votes"})
  - query: In how many WARDS did each party stand? Not the blank party.
    code: |
      var_1 = drop_nulls(table="counts", columns=["PARTY"])
      var_2 = aggregate(table=var_1, values={"WARDS": "count_distinct(WARD)"}, by=["PARTY"])
  - query: VOTERS registered in each district
    code: |
      var_1 = aggregate(table="electorate", values={"VOTERS": "sum(REGISTERED)"}, by=["DISTRICT"])
  - query: Take the comma out of the candidates' names and title-case them
    code: |
      var_1 = compute(table="counts", name="CANDIDATE", expression="title(replace(CANDIDATE, ',', ''))")
  - query: North district only, blank party as Other, sum VOTES by party, add PCT of the total, keep parties over 5 percent, biggest first
    code: |
      var_1 = join(table="counts", other="electorate", on=["WARD"])
      var_2 = filter_rows(table=var_1, condition="DISTRICT == 'North'")
      var_3 = impute(table=var_2, column="PARTY", value="Other")
      var_4 = aggregate(table=var_3, values={"VOTES": "sum(VOTES)"}, by=["PARTY"])
      var_5 = compute(table=var_4, name="PCT", expression="VOTES / sum(VOTES) * 100")
      var_6 = filter_rows(table=var_5, condition="PCT > 5")
      var_7 = sort(table=var_6, by=["PCT"], descending=["PCT"])
