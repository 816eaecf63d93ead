tables:
  sightings: |
    Species,Count,Observer,Seen
    Reed bed,,,
    Reed Warbler,6,HM,2024-05-04
    Bittern,1,JP,2024-05-04
    Woodland,,,
    Nuthatch,3,HM,2024-05-11
    Reed Warbler,1,JP,2024-06-02
    Jay,4,JP,2024-06-02
  status: |
    Common name,Latin name,List
    Bittern,Botaurus stellaris,Amber
    Jay,Garrulus glandarius,Green
    Nuthatch,Sitta europaea,Green
    Cuckoo,Cuculus canorus,Red
requests:
  - query: The habitats are written as subheadings between the birds. I want them as a Habitat column.
    code: |
      var_1 = lift_subtitles(table="sightings", name="Habitat")
  - query: Birds per Habitat (the habitat is in the heading rows)
    code: |
      var_1 = lift_subtitles(table="sightings", name="Habitat")
      var_2 = aggregate(table=var_1, values={"Birds": "sum(Count)"}, by=["Habitat"])
  - query: Species richness under each heading.
    schema:
      Habitat:
        description: the heading above the rows
        requirements:
          - distinct
      Richness: distinct species
    code: |
      var_1 = lift_subtitles(table="sightings", name="Habitat")
      var_2 = aggregate(table=var_1, values={"Richness": "count_distinct(Species)"}, by=["Habitat"])
  - query: Lift the section titles into Habitat then cross species against habitat with summed counts
    code: |
      var_1 = lift_subtitles(table="sightings", name="Habitat")
      var_2 = pivot(table=var_1, names="Habitat", values="Count", by=["Species"], combine="sum")
  - query: ditch the rows that have no count
    code: |
      var_1 = drop_nulls(table="sightings", columns=["Count"])
  - query: 'Sightings of amber or red listed birds: species, count and list'
    code: |
      var_1 = join(table="sightings", other="status", on=["Species"], other_on=["Common name"])
      var_2 = filter_rows(table=var_1, condition="List in ['Amber', 'Red']")
      var_3 = select(table=var_2, columns=["Species", "Count", "List"])
  - query: Split the Latin name into Genus and Epithet
    code: |
      var_1 = split_column(table="status", column="Latin name", separator=" ", into=["Genus", "Epithet"])
  - query: Which birds on the status sheet did we not see? Common names.
    code: |
      var_1 = join(table="status", other="sightings", on=["Common name"], other_on=["Species"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(Count)")
      var_3 = select(table=var_2, columns=["Common name"])
  - query: what did HM record
    code: |
      var_1 = filter_rows(table="sightings", condition="Observer == 'HM'")
  - query: Observer effort; rows without an observer are skipped.
    schema:
      Observer:
        requirements:
          - distinct
          - non-null
      Days: distinct dates
      Records: number of rows
    code: |
      var_1 = drop_nulls(table="sightings", columns=["Observer"])
      var_2 = aggregate(table=var_1, values={"Days": "count_distinct(Seen)", "Records": "count()"}, by=["Observer"])
  - query: Records for the county database, for species with a known Latin name.
    schema:
      Latin name: ''
      Count: ''
      Seen: date as DD.MM.YYYY
    code: |
      var_1 = join(table="sightings", other="status", on=["Species"], other_on=["Common name"])
      var_2 = standardize_dates(table=var_1, column="Seen", format="%d.%m.%Y")
  - query: largest flock
    code: |
      var_1 = top_k(table="sightings", k=1, by="Count")
  - query: species seen in June, names only
    code: |
      var_1 = filter_rows(table="sightings", condition="month(Seen) == 6")
      var_2 = select(table=var_1, columns=["Species"])
      var_3 = deduplicate(table=var_2)
  - query: Move the headings to a Zone column and keep Woodland
    code: |
      var_1 = lift_subtitles(table="sightings", name="Zone")
      var_2 = filter_rows(table=var_1, condition="Zone == 'Woodland'")
  - query: HM is Hilary Moss and JP is Jon Pryce; use the full names
    code: |
      var_1 = replace_values(table="sightings", column="Observer", values={"HM": "Hilary Moss", "JP": "Jon Pryce"})
  - query: First Seen date of each species, ignoring the undated rows
    code: |
      var_1 = drop_nulls(table="sightings", columns=["Seen"])
      var_2 = aggregate(table=var_1, values={"First Seen": "min(Seen)"}, by=["Species"])
  - query: status sheet in reverse alphabetical order of common name
    code: |
      var_1 = sort(table="status", by=["Common name"], descending=["Common name"])
  - query: Total birds on each conservation list
    code: |
      var_1 = join(table="sightings", other="status", on=["Species"], other_on=["Common name"])
      var_2 = aggregate(table=var_1, values={"Total": "sum(Count)"}, by=["List"])
  - query: Remove incomplete rows, then add the Latin name and list where we have them, keeping all sightings
    code: |
      var_1 = drop_nulls(table="sightings")
      var_2 = join(table=var_1, other="status", on=["Species"], other_on=["Common name"], how="left")
  - query: Headings into Habitat; then the most numerous record in each habitat, largest first
    code: |
      var_1 = lift_subtitles(table="sightings", name="Habitat")
      var_2 = sort(table=var_1, by=["Count"], descending=["Count"])
      var_3 = deduplicate(table=var_2, columns=["Habitat"])
