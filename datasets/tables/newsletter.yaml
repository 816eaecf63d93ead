tables:
  unsubscribed: |
    address,reason
    ben@mail.example,too frequent
    lou@shop.example,not relevant
    old@mail.example,too frequent
    max@uni.example,moved
  signups_fair: |
    E-mail,Name,Country,Joined,Opt In
    lou@shop.example,Lou Marin,France,2024-03-19,no
    eva@uni.example,Eva Roth,Germany,2024-04-12,yes
    ben@mail.example,Ben Cole,UK,2024-04-12,yes
    zoe@uni.example,Zoe Hart,,2024-04-13,no
  signups_web: |
    E-mail,Name,Country,Joined,Opt In
    Kay@Mail.example ,Kay Dunn,UK,2024-03-02,yes
    lou@shop.example,Lou Marin,France,2024-03-19,no
    kay@mail.example,Kay Dunn,U.K.,2024-05-07,yes
    not given,Pat Orr,Ireland,2024-06-01,yes
requests:
  - query: Put the fair signups underneath the web ones
    code: |
      var_1 = append(table="signups_web", other="signups_fair")
  - query: One list out of both signup sheets, with identical rows only once
    code: |
      var_1 = union(table="signups_web", other="signups_fair")
  - query: Merge both signup lists, lowercase and trim the emails, and keep one row per email.
    code: |
      var_1 = append(table="signups_web", other="signups_fair")
      var_2 = standardize_text(table=var_1, columns=["E-mail"], case="lower")
      var_3 = deduplicate(table=var_2, columns=["E-mail"])
  - query: Fair signups who have not unsubscribed. Name and email.
    code: |
      var_1 = join(table="signups_fair", other="unsubscribed", on=["E-mail"], other_on=["address"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(reason)")
      var_3 = select(table=var_2, columns=["Name", "E-mail"])
  - query: 'Fair signups who later unsubscribed: name and why.'
    code: |
      var_1 = join(table="signups_fair", other="unsubscribed", on=["E-mail"], other_on=["address"])
      var_2 = select(table=var_1, columns=["Name", "reason"])
  - query: Why do people leave? Tally the reasons.
    code: |
      var_1 = count(table="unsubscribed", by=["reason"])
  - query: On the web list U.K. should read UK
    code: |
      var_1 = replace_values(table="signups_web", column="Country", values={"U.K.": "UK"})
  - query: names of web signups who said no
    code: |
      var_1 = filter_rows(table="signups_web", condition="`Opt In` == 'no'")
      var_2 = select(table=var_1, columns=["Name"])
  - query: Signups per Month over both sheets, identical rows counted once
    code: |
      var_1 = union(table="signups_web", other="signups_fair")
      var_2 = compute(table=var_1, name="Month", expression="month(Joined)")
      var_3 = count(table=var_2, by=["Month"], name="Signups")
  - query: Across both lists, how many opted-in signups came from each country? Treat U.K. as UK. Name the count Signups.
    code: |
      var_1 = append(table="signups_web", other="signups_fair")
      var_2 = replace_values(table=var_1, column="Country", values={"U.K.": "UK"})
      var_3 = filter_rows(table=var_2, condition="`Opt In` == 'yes'")
      var_4 = count(table=var_3, by=["Country"], name="Signups")
  - query: 'Mailing list from web and fair together: opted in, address contains @, nobody twice.'
    schema:
      E-mail:
        description: trimmed, lower case
        requirements:
          - distinct
          - non-null
      Name: ''
    code: |
      var_1 = append(table="signups_web", other="signups_fair")
      var_2 = standardize_text(table=var_1, columns=["E-mail"], case="lower")
      var_3 = filter_rows(table=var_2, condition="`Opt In` == 'yes' and contains(`E-mail`, '@')")
      var_4 = deduplicate(table=var_3, columns=["E-mail"])
  - query: Greeting fields for the people from the fair.
    schema:
      email: their address
      first_name: first word of the name
    code: |
      var_1 = rename(table="signups_fair", names={"E-mail": "email"})
      var_2 = compute(table=var_1, name="first_name", expression="split(Name, ' ', 0)")
  - query: Tag the web rows with Source "web" and the fair rows with "fair", then stack them.
    code: |
      var_1 = compute(table="signups_web", name="Source", expression="'web'")
      var_2 = compute(table="signups_fair", name="Source", expression="'fair'")
      var_3 = append(table=var_1, other=var_2)
  - query: Which addresses are on both signup sheets? Only the address.
    code: |
      var_1 = join(table="signups_web", other="signups_fair", on=["E-mail"])
      var_2 = select(table=var_1, columns=["E-mail"])
  - query: blank country at the fair = Unknown
    code: |
      var_1 = impute(table="signups_fair", column="Country", value="Unknown")
  - query: The three newest signups over both sheets
    code: |
      var_1 = append(table="signups_web", other="signups_fair")
      var_2 = top_k(table=var_1, k=3, by="Joined")
  - query: What countries turn up on the web form? Each once, A to Z.
    code: |
      var_1 = select(table="signups_web", columns=["Country"])
      var_2 = deduplicate(table=var_1)
      var_3 = sort(table=var_2, by=["Country"])
  - query: If a name is on the web list twice keep the later row
    code: |
      var_1 = deduplicate(table="signups_web", columns=["Name"], keep="last")
  - query: Take both signup lists, clean the emails to lower case, dedupe on email, remove anyone who unsubscribed, keep those who opted in, and give me just Name and E-mail sorted by name.
    code: |
      var_1 = append(table="signups_web", other="signups_fair")
      var_2 = standardize_text(table=var_1, columns=["E-mail"], case="lower")
      var_3 = deduplicate(table=var_2, columns=["E-mail"])
      var_4 = join(table=var_3, other="unsubscribed", on=["E-mail"], other_on=["address"], how="left")
      var_5 = filter_rows(table=var_4, condition="is_blank(reason) and `Opt In` == 'yes'")
      var_6 = select(table=var_5, columns=["Name", "E-mail"])
      var_7 = sort(table=var_6, by=["Name"])
  - query: Which email Domain is commonest at the fair? With its count, n.
    code: |
      var_1 = compute(table="signups_fair", name="Domain", expression="split(`E-mail`, '@', 1)")
      var_2 = count(table=var_1, by=["Domain"], name="n")
      var_3 = top_k(table=var_2, k=1, by="n")
