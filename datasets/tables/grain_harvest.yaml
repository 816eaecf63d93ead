tables:
  yields: |
    Field,Crop,Area (ha),2021,2022,2023
    Long Acre,Wheat,12.5,98,104,91
    Mill Piece,Barley,8,52,,57
    Top Bank,Wheat,20,171,166,180
    Marsh,Oats,6.2,30,33,28
requests:
  - query: 'Get the years out of the header: I want Field, Crop, Area (ha), Year, Tonnes.'
    code: |
      var_1 = stack(table="yields", keep=["Field", "Crop", "Area (ha)"], name="Year", value="Tonnes")
  - query: Add t_per_ha for the 2023 harvest
    code: |
      var_1 = compute(table="yields", name="t_per_ha", expression="`2023` / `Area (ha)`")
  - query: which fields did worse in 2023 than in 2022
    code: |
      var_1 = filter_rows(table="yields", condition="`2023` < `2022`")
  - query: Which fields improved from 2021 to 2023? Names are enough.
    code: |
      var_1 = filter_rows(table="yields", condition="`2023` > `2021`")
      var_2 = select(table=var_1, columns=["Field"])
  - query: crops grown on more than one field, with n_fields
    code: |
      var_1 = count(table="yields", by=["Crop"], name="n_fields")
      var_2 = filter_rows(table=var_1, condition="n_fields > 1")
  - query: Our biggest field by area
    code: |
      var_1 = top_k(table="yields", k=1, by="Area (ha)")
  - query: Our smallest field by area
    code: |
      var_1 = top_k(table="yields", k=1, by="Area (ha)", smallest=True)
  - query: Whole-farm harvest by year.
    schema:
      year:
        requirements:
          - distinct
      tonnes: sum over all fields
    code: |
      var_1 = stack(table="yields", keep=["Field", "Crop", "Area (ha)"], name="year", value="tonnes")
      var_2 = aggregate(table=var_1, values={"tonnes": "sum(tonnes)"}, by=["year"])
  - query: The gap in 2022 means nothing was harvested, so zero it.
    code: |
      var_1 = impute(table="yields", column="2022", value=0)
  - query: Add a three_year column adding up the three harvests; a blank counts as 0.
    code: |
      var_1 = compute(table="yields", name="three_year", expression="`2021` + fill(`2022`, 0) + `2023`")
  - query: best = the highest of the three years for each field
    code: |
      var_1 = compute(table="yields", name="best", expression="max(`2021`, `2022`, `2023`)")
  - query: Drop crop and area, then flip it so that the fields run along the top.
    code: |
      var_1 = drop_columns(table="yields", columns=["Crop", "Area (ha)"])
      var_2 = transpose(table=var_1)
  - query: What was our best year overall? year and total
    code: |
      var_1 = stack(table="yields", keep=["Field", "Crop", "Area (ha)"], name="year", value="tonnes")
      var_2 = aggregate(table=var_1, values={"total": "sum(tonnes)"}, by=["year"])
      var_3 = top_k(table=var_2, k=1, by="total")
  - query: Percent change 2021 to 2023 as pct_change, one decimal, best first
    code: |
      var_1 = compute(table="yields", name="pct_change", expression="round((`2023` - `2021`) / `2021` * 100, 1)")
      var_2 = sort(table=var_1, by=["pct_change"], descending=["pct_change"])
  - query: Call Area (ha) just Hectares
    code: |
      var_1 = rename(table="yields", names={"Area (ha)": "Hectares"})
  - query: Field sizes for an American buyer.
    schema:
      Field: ''
      acres: hectares times 2.471, rounded to 1 decimal
    code: |
      var_1 = compute(table="yields", name="acres", expression="round(`Area (ha)` * 2.471, 1)")
  - query: Of the wheat fields, which gave most per hectare in 2021? Field and yield.
    code: |
      var_1 = filter_rows(table="yields", condition="Crop == 'Wheat'")
      var_2 = compute(table=var_1, name="yield", expression="`2021` / `Area (ha)`")
      var_3 = top_k(table=var_2, k=1, by="yield")
      var_4 = select(table=var_3, columns=["Field", "yield"])
  - query: For each crop list its fields in one cell, header fields
    code: |
      var_1 = aggregate(table="yields", values={"fields": "list(Field)"}, by=["Crop"])
  - query: Only fields with a complete record, no blanks anywhere
    code: |
      var_1 = drop_nulls(table="yields")
  - query: Melt the years into year and tonnes, lose the empty ones, average tonnes by crop as avg_t and keep crops averaging over 50.
    code: |
      var_1 = stack(table="yields", keep=["Field", "Crop", "Area (ha)"], name="year", value="tonnes")
      var_2 = drop_nulls(table=var_1, columns=["tonnes"])
      var_3 = aggregate(table=var_2, values={"avg_t": "mean(tonnes)"}, by=["Crop"])
      var_4 = filter_rows(table=var_3, condition="avg_t > 50")
