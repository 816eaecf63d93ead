tables:
  day2: |
    Badge,Attendee,Org,Session
    B2,Joe Fox,Datawise,Keynote
    B4,Udo Eze,Uni Lagos,Workshop
    B1,Ana Li,Uni Porto,Panel
    B5,Kat Orr,Datawise,Panel
  sessions: |
    session,room,capacity,speakers
    Keynote,Main,300,Prof Adams
    Workshop,Lab 2,1,Dr Wu & Dr Sato
    Panel,Main,300,Ng & Bell & Costa
    Posters,Foyer,80,
  day1: |
    badge,attendee,org,session
    B1,Ana Li,Uni Porto,Keynote
    B2,Joe Fox,Datawise,Keynote
    B1,Ana Li,Uni Porto,Workshop
    B3,Sia Rao,,Panel
requests:
  - query: stack the two days' scans, keep repeats
    code: |
      var_1 = append(table="day1", other="day2")
  - query: stack the two days' scans, drop repeats
    code: |
      var_1 = union(table="day1", other="day2")
  - query: How many unique people came over both days? (people)
    code: |
      var_1 = append(table="day1", other="day2")
      var_2 = aggregate(table=var_1, values={"people": "count_distinct(badge)"})
  - query: attendance for each session across the two days
    code: |
      var_1 = append(table="day1", other="day2")
      var_2 = count(table=var_1, by=["session"], name="attendance")
  - query: Which sessions were over capacity counting both days? session, capacity, scans
    code: |
      var_1 = append(table="day1", other="day2")
      var_2 = join(table=var_1, other="sessions", on=["session"])
      var_3 = count(table=var_2, by=["session", "capacity"], name="scans")
      var_4 = filter_rows(table=var_3, condition="scans > capacity")
  - query: a row for each speaker; they're separated by &
    code: |
      var_1 = explode(table="sessions", column="speakers", separator="&")
  - query: 'Certificates: everyone who came on either day.'
    schema:
      badge:
        requirements:
          - distinct
          - non-null
      attendee: name
    code: |
      var_1 = append(table="day1", other="day2")
      var_2 = deduplicate(table=var_1, columns=["badge"])
  - query: Room use on day 1
    schema:
      room:
        requirements:
          - distinct
      scans: number of badge scans
    code: |
      var_1 = join(table="day1", other="sessions", on=["session"])
      var_2 = count(table=var_1, by=["room"], name="scans")
  - query: Add a day column, 1 or 2, and combine the days
    code: |
      var_1 = compute(table="day1", name="day", expression="1")
      var_2 = compute(table="day2", name="day", expression="2")
      var_3 = append(table=var_1, other=var_2)
  - query: Names of people who came on day 1 but not on day 2
    code: |
      var_1 = join(table="day1", other="day2", on=["badge"], other_on=["Badge"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(Attendee)")
      var_3 = select(table=var_2, columns=["attendee"])
      var_4 = deduplicate(table=var_3)
  - query: day 2 people from universities (org starts with Uni)
    code: |
      var_1 = filter_rows(table="day2", condition="startswith(Org, 'Uni')")
  - query: On day 1, which sessions did each attendee go to? One cell, agenda.
    code: |
      var_1 = aggregate(table="day1", values={"agenda": "list(session)"}, by=["attendee"])
  - query: no org on day 1 -> Independent
    code: |
      var_1 = impute(table="day1", column="org", value="Independent")
  - query: Both days together, no blank orgs, one row per badge, then delegates per org, biggest first
    code: |
      var_1 = append(table="day1", other="day2")
      var_2 = drop_nulls(table=var_1, columns=["org"])
      var_3 = deduplicate(table=var_2, columns=["badge"])
      var_4 = count(table=var_3, by=["org"], name="delegates")
      var_5 = sort(table=var_4, by=["delegates"], descending=["delegates"])
  - query: Who went to a workshop on either day? Names, A-Z, once each.
    code: |
      var_1 = append(table="day1", other="day2")
      var_2 = filter_rows(table=var_1, condition="session == 'Workshop'")
      var_3 = select(table=var_2, columns=["attendee"])
      var_4 = deduplicate(table=var_3)
      var_5 = sort(table=var_4, by=["attendee"])
  - query: How many speakers has each session got? n_speakers. Skip those with none.
    code: |
      var_1 = drop_nulls(table="sessions", columns=["speakers"])
      var_2 = explode(table=var_1, column="speakers", separator="&")
      var_3 = count(table=var_2, by=["session"], name="n_speakers")
  - query: 'Badge text for day 2: Label like "Joe Fox (Datawise)"'
    code: |
      var_1 = compute(table="day2", name="Label", expression="f'{Attendee} ({Org})'")
  - query: use "and" instead of & in the speakers
    code: |
      var_1 = compute(table="sessions", name="speakers", expression="replace(speakers, '&', 'and')")
  - query: day one sorted by name
    code: |
      var_1 = sort(table="day1", by=["attendee"])
  - query: Sessions nobody attended on day 2, name only
    code: |
      var_1 = join(table="sessions", other="day2", on=["session"], other_on=["Session"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(Badge)")
      var_3 = select(table=var_2, columns=["session"])
  - query: The keenest attendee over both days, with their scans
    code: |
      var_1 = append(table="day1", other="day2")
      var_2 = count(table=var_1, by=["attendee"], name="scans")
      var_3 = top_k(table=var_2, k=1, by="scans")
  - query: speakers in Lab 2, one per row, nothing else
    code: |
      var_1 = filter_rows(table="sessions", condition="room == 'Lab 2'")
      var_2 = explode(table=var_1, column="speakers", separator="&")
      var_3 = select(table=var_2, columns=["speakers"])
