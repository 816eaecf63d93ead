tables:
  sales: |
    Receipt,Sold On,SKU,Units,Revenue,Clerk
    501,2024-01-09,B1,1,"$1,200",Mia
    502,2024-02-14,H2,3,$135,Raj
    502,2024-02-14,H2,3,$135,Raj
    503,2024-04-02,B3,2,"$1,780",Mia
    504,2024-04-20,H2,1,$45,
  catalog: |
    SKU,Item,Dept,Unit Cost
    B1,Gravel bike,Bikes,760
    H2,Helmet,Gear,21
    B3,City bike,Bikes,540
    L4,U-lock,Gear,14
requests:
  - query: How much did we make in each department? Call it takings.
    code: |
      var_1 = join(table="sales", other="catalog", on=["SKU"])
      var_2 = aggregate(table=var_1, values={"takings": "sum(Revenue)"}, by=["Dept"])
  - query: the till exported some sales twice, get rid of the copies
    code: |
      var_1 = deduplicate(table="sales")
  - query: Which catalog items have never sold? Just the item names.
    code: |
      var_1 = join(table="catalog", other="sales", on=["SKU"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(Receipt)")
      var_3 = select(table=var_2, columns=["Item"])
  - query: mia's sales pls
    code: |
      var_1 = filter_rows(table="sales", condition="Clerk == 'Mia'")
  - query: Every sale that wasn't rung up by Mia
    code: |
      var_1 = filter_rows(table="sales", condition="Clerk != 'Mia'")
  - query: Revenue has dollar signs and commas in it. I need real numbers.
    code: |
      var_1 = cast(table="sales", column="Revenue", to="float")
  - query: Ignoring repeated rows, what did we bring in each month? Columns month and income.
    code: |
      var_1 = deduplicate(table="sales")
      var_2 = compute(table=var_1, name="month", expression="month(`Sold On`)")
      var_3 = aggregate(table=var_2, values={"income": "sum(Revenue)"}, by=["month"])
  - query: For each sale show the receipt, the item and profit, meaning revenue less units times what a unit costs us.
    code: |
      var_1 = join(table="sales", other="catalog", on=["SKU"])
      var_2 = compute(table=var_1, name="profit", expression="Revenue - Units * `Unit Cost`")
      var_3 = select(table=var_2, columns=["Receipt", "Item", "profit"])
  - query: two cheapest things we stock
    code: |
      var_1 = top_k(table="catalog", k=2, by="Unit Cost", smallest=True)
  - query: What are the two most expensive items for us to buy?
    code: |
      var_1 = top_k(table="catalog", k=2, by="Unit Cost")
  - query: Where nobody is recorded as the clerk, put "Online".
    code: |
      var_1 = impute(table="sales", column="Clerk", value="Online")
  - query: How many different receipts does each product code appear on (receipts)?
    code: |
      var_1 = aggregate(table="sales", values={"receipts": "count_distinct(Receipt)"}, by=["SKU"])
  - query: Without the double entries or the sales lacking a clerk, rank the clerks by what they took (took).
    code: |
      var_1 = deduplicate(table="sales")
      var_2 = drop_nulls(table=var_1, columns=["Clerk"])
      var_3 = aggregate(table=var_2, values={"took": "sum(Revenue)"}, by=["Clerk"])
      var_4 = sort(table=var_3, by=["took"], descending=["took"])
  - query: Dedupe the sales, keep bikes only, total the units per item as sold and give me the best seller.
    code: |
      var_1 = deduplicate(table="sales")
      var_2 = join(table=var_1, other="catalog", on=["SKU"])
      var_3 = filter_rows(table=var_2, condition="Dept == 'Bikes'")
      var_4 = aggregate(table=var_3, values={"sold": "sum(Units)"}, by=["Item"])
      var_5 = top_k(table=var_4, k=1, by="sold")
  - query: Department summary, with duplicate sales counted once.
    schema:
      Dept:
        requirements:
          - distinct
      units_sold: total units
      turnover: total revenue
    code: |
      var_1 = deduplicate(table="sales")
      var_2 = join(table=var_1, other="catalog", on=["SKU"])
      var_3 = aggregate(table=var_2, values={"units_sold": "sum(Units)", "turnover": "sum(Revenue)"}, by=["Dept"])
  - query: Price list at a 60% markup.
    schema:
      Item: product name
      shelf_price: unit cost plus 60%
    code: |
      var_1 = compute(table="catalog", name="shelf_price", expression="`Unit Cost` * 1.6")
  - query: anything sold in Q2, biggest revenue first
    code: |
      var_1 = filter_rows(table="sales", condition="quarter(`Sold On`) == 2")
      var_2 = sort(table=var_1, by=["Revenue"], descending=["Revenue"])
  - query: I'm sending the catalog to a customer so our cost must not be in it
    code: |
      var_1 = drop_columns(table="catalog", columns=["Unit Cost"])
  - query: Grid of units sold with items down the side and months across the top, summed.
    code: |
      var_1 = join(table="sales", other="catalog", on=["SKU"])
      var_2 = compute(table=var_1, name="month", expression="month(`Sold On`)")
      var_3 = pivot(table=var_2, names="month", values="Units", by=["Item"], combine="sum")
  - query: Which clerk shifted the most gear, as in the Gear department? Include their units.
    code: |
      var_1 = join(table="sales", other="catalog", on=["SKU"])
      var_2 = filter_rows(table=var_1, condition="Dept == 'Gear'")
      var_3 = aggregate(table=var_2, values={"units": "sum(Units)"}, by=["Clerk"])
      var_4 = top_k(table=var_3, k=1, by="units")
  - query: when did we sell helmets? only the dates, no repeats
    code: |
      var_1 = join(table="sales", other="catalog", on=["SKU"])
      var_2 = filter_rows(table=var_1, condition="Item == 'Helmet'")
      var_3 = select(table=var_2, columns=["Sold On"])
      var_4 = deduplicate(table=var_3)
