tables:
  venues: |
    abbr,full_name,impact,publisher
    JGT,Journal of Graph Topics,1.9,Alder
    NetSci,Network Science Letters,3.4,Birch
    COMB,Combinatorial Notes,0.8,Alder
    ALG,Algorithms Today,2.2,Birch
  papers: |
    doi,title,authors,venue,yr,cites,oa
    10.1/a1,On Sparse Graphs,Ito; Mbeki; Roy,JGT,2019,140,True
    10.1/b2,A Survey of Flows,Roy,NetSci,2021,610,False
    10.2/c3,Flows Revisited,Mbeki; Lang,JGT,2023,12,True
    10.1/A1,On sparse graphs,Ito; Mbeki; Roy,JGT,2019,138,True
    10.3/d4,Counting Trees,Lang; Ito,Preprint,2024,,True
requests:
  - query: DOIs are case-insensitive, so lowercase them and remove the repeats
    code: |
      var_1 = standardize_text(table="papers", columns=["doi"], case="lower")
      var_2 = deduplicate(table=var_1, columns=["doi"])
  - query: n_papers per author, most prolific first
    code: |
      var_1 = explode(table="papers", column="authors", separator=";")
      var_2 = count(table=var_1, by=["authors"], name="n_papers")
      var_3 = sort(table=var_2, by=["n_papers"], descending=["n_papers"])
  - query: add first_author and last_author
    code: |
      var_1 = compute(table="papers", name="first_author", expression="split(authors, ';', 0)")
      var_2 = compute(table=var_1, name="last_author", expression="split(authors, ';', -1)")
  - query: single-author papers (no semicolon in the authors)
    code: |
      var_1 = filter_rows(table="papers", condition="not contains(authors, ';')")
  - query: Titles with "flows" in them, any case
    code: |
      var_1 = filter_rows(table="papers", condition="contains(lower(title), 'flows')")
  - query: total citations by publisher
    code: |
      var_1 = join(table="papers", other="venues", on=["venue"], other_on=["abbr"])
      var_2 = aggregate(table=var_1, values={"citations": "sum(cites)"}, by=["publisher"])
  - query: Author metrics, after lower-casing DOIs and keeping the first row of each.
    schema:
      author:
        description: one name
        requirements:
          - distinct
      papers: count
      citations: summed
    code: |
      var_1 = standardize_text(table="papers", columns=["doi"], case="lower")
      var_2 = deduplicate(table=var_1, columns=["doi"])
      var_3 = explode(table=var_2, column="authors", separator=";")
      var_4 = aggregate(table=var_3, values={"papers": "count()", "citations": "sum(cites)"}, by=["authors"])
      var_5 = rename(table=var_4, names={"authors": "author"})
  - query: Bibliography. Papers whose venue is not in the list stay, with a blank journal.
    schema:
      title: ''
      journal: the venue's full name
      year: ''
    code: |
      var_1 = join(table="papers", other="venues", on=["venue"], other_on=["abbr"], how="left")
      var_2 = rename(table=var_1, names={"full_name": "journal", "yr": "year"})
  - query: Output by year
    schema:
      yr:
        requirements:
          - distinct
      papers: count
      open: how many are open access
    code: |
      var_1 = aggregate(table="papers", values={"papers": "count()", "open": "count(oa == True)"}, by=["yr"])
  - query: cites_per_year up to 2025, and the top 2 on that
    code: |
      var_1 = compute(table="papers", name="cites_per_year", expression="cites / (2025 - yr)")
      var_2 = top_k(table=var_1, k=2, by="cites_per_year")
  - query: paywalled ones
    code: |
      var_1 = filter_rows(table="papers", condition="oa == False")
  - query: Titles published in venues with an impact above 2
    code: |
      var_1 = join(table="papers", other="venues", on=["venue"], other_on=["abbr"])
      var_2 = filter_rows(table=var_1, condition="impact > 2")
      var_3 = select(table=var_2, columns=["title"])
  - query: make a url by putting https://doi.example/ before the doi
    code: |
      var_1 = compute(table="papers", name="url", expression="'https://doi.example/' + doi")
  - query: from 2020 through 2023, no preprints
    code: |
      var_1 = filter_rows(table="papers", condition="yr >= 2020 and yr <= 2023 and venue != 'Preprint'")
  - query: Blank citations are 0. What's the median_cites?
    code: |
      var_1 = impute(table="papers", column="cites", value=0)
      var_2 = aggregate(table=var_1, values={"median_cites": "median(cites)"})
  - query: Who has Ito written with? Each co-author once, not Ito.
    code: |
      var_1 = filter_rows(table="papers", condition="contains(authors, 'Ito')")
      var_2 = explode(table=var_1, column="authors", separator=";")
      var_3 = filter_rows(table=var_2, condition="authors != 'Ito'")
      var_4 = select(table=var_3, columns=["authors"])
      var_5 = deduplicate(table=var_4)
  - query: 'Venues we''ve not published in: full name and impact, highest impact first'
    code: |
      var_1 = join(table="venues", other="papers", on=["abbr"], other_on=["venue"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(doi)")
      var_3 = sort(table=var_2, by=["impact"], descending=["impact"])
      var_4 = select(table=var_3, columns=["full_name", "impact"])
  - query: paper counts, years down and venues across
    code: |
      var_1 = pivot(table="papers", names="venue", values="doi", by=["yr"], combine="count")
  - query: newest first, and most cited first within a year
    code: |
      var_1 = sort(table="papers", by=["yr", "cites"], descending=["yr", "cites"])
  - query: Each publisher's avg_impact and number of journals
    code: |
      var_1 = aggregate(table="venues", values={"avg_impact": "mean(impact)", "journals": "count()"}, by=["publisher"])
