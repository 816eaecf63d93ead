tables:
  bids: |
    Package,Aldous Ltd,BuildRight,Corner & Co
    Groundworks,8400,7950,9100
    Roofing,11200,,10400
    Joinery,6300,6850,6100
    Painting,2900,2400,
  boq: |
    Item,Unit,Qty,Rate
    Groundworks,,,
    Excavation,m3,120,18.50
    Concrete,m3,45,132
    Roofing,,,
    Trusses,no,22,210
    Tiles,m2,180,
requests:
  - query: Amount = qty x rate, with the section titles lifted into Section
    code: |
      var_1 = lift_subtitles(table="boq", name="Section")
      var_2 = compute(table=var_1, name="Amount", expression="Qty * Rate")
  - query: Subtotal under each heading of the bill (Section), qty times rate
    code: |
      var_1 = lift_subtitles(table="boq", name="Section")
      var_2 = aggregate(table=var_1, values={"Subtotal": "sum(Qty * Rate)"}, by=["Section"])
  - query: items that have a quantity but haven't been priced
    code: |
      var_1 = filter_rows(table="boq", condition="not is_blank(Qty) and is_blank(Rate)")
  - query: 'bids as a list: Package, Bidder, Price'
    code: |
      var_1 = stack(table="bids", keep=["Package"], name="Bidder", value="Price")
  - query: Who's cheapest for each package? Package, Bidder, Price, in package order.
    code: |
      var_1 = stack(table="bids", keep=["Package"], name="Bidder", value="Price")
      var_2 = sort(table=var_1, by=["Price"])
      var_3 = deduplicate(table=var_2, columns=["Package"])
      var_4 = sort(table=var_3, by=["Package"])
  - query: Add Lowest, the smallest of the three bids
    code: |
      var_1 = compute(table="bids", name="Lowest", expression="min(`Aldous Ltd`, BuildRight, `Corner & Co`)")
  - query: bidders as rows, packages as columns
    code: |
      var_1 = transpose(table="bids")
  - query: Tender comparison by firm
    schema:
      Bidder:
        requirements:
          - distinct
      Packages: number it priced
      Total: sum of its prices
    code: |
      var_1 = stack(table="bids", keep=["Package"], name="Bidder", value="Price")
      var_2 = aggregate(table=var_1, values={"Packages": "count(Price)", "Total": "sum(Price)"}, by=["Bidder"])
  - query: Priced bill, leaving out unpriced items.
    schema:
      Trade:
        description: the heading above the item
        requirements:
          - non-null
      Item: ''
      Cost:
        description: quantity times rate
        requirements:
          - non-null
    code: |
      var_1 = lift_subtitles(table="boq", name="Trade")
      var_2 = drop_nulls(table=var_1, columns=["Rate"])
      var_3 = compute(table=var_2, name="Cost", expression="Qty * Rate")
  - query: Price range of each package
    schema:
      Package:
        requirements:
          - distinct
      Low: cheapest bid
      High: dearest bid
      Mean: average bid
    code: |
      var_1 = stack(table="bids", keep=["Package"], name="Bidder", value="Price")
      var_2 = aggregate(table=var_1, values={"Low": "min(Price)", "High": "max(Price)", "Mean": "mean(Price)"}, by=["Package"])
  - query: packages all three firms priced
    code: |
      var_1 = drop_nulls(table="bids")
  - query: Where does BuildRight undercut Aldous? Package and the Saving.
    code: |
      var_1 = filter_rows(table="bids", condition="BuildRight < `Aldous Ltd`")
      var_2 = compute(table=var_1, name="Saving", expression="`Aldous Ltd` - BuildRight")
      var_3 = select(table=var_2, columns=["Package", "Saving"])
  - query: Corner & Co withdrew, take them out
    code: |
      var_1 = drop_columns(table="bids", columns=["Corner & Co"])
  - query: Who didn't bid on what? Package and Bidder.
    code: |
      var_1 = stack(table="bids", keep=["Package"], name="Bidder", value="Price")
      var_2 = filter_rows(table=var_1, condition="is_blank(Price)")
      var_3 = select(table=var_2, columns=["Package", "Bidder"])
  - query: Lift the headings as Package, total our Estimate (qty times rate) for each, and put the bids beside it
    code: |
      var_1 = lift_subtitles(table="boq", name="Package")
      var_2 = aggregate(table=var_1, values={"Estimate": "sum(Qty * Rate)"}, by=["Package"])
      var_3 = join(table=var_2, other="bids", on=["Package"])
  - query: everything measured in m3
    code: |
      var_1 = filter_rows(table="boq", condition="Unit == 'm3'")
  - query: Whole bill plus 10% contingency as a single Budget figure
    code: |
      var_1 = aggregate(table="boq", values={"Budget": "sum(Qty * Rate) * 1.1"})
  - query: the costliest item, with its Cost (qty by rate)
    code: |
      var_1 = compute(table="boq", name="Cost", expression="Qty * Rate")
      var_2 = top_k(table=var_1, k=1, by="Cost")
  - query: Allow 5% waste on quantities, rounded, as Order Qty; skip the rows with no quantity
    code: |
      var_1 = drop_nulls(table="boq", columns=["Qty"])
      var_2 = compute(table=var_1, name="Order Qty", expression="round(Qty * 1.05)")
  - query: Unpivot the bids to Bidder and Price, drop blanks, keep the lowest for each package, then count Wins per bidder, most first
    code: |
      var_1 = stack(table="bids", keep=["Package"], name="Bidder", value="Price")
      var_2 = drop_nulls(table=var_1, columns=["Price"])
      var_3 = sort(table=var_2, by=["Price"])
      var_4 = deduplicate(table=var_3, columns=["Package"])
      var_5 = count(table=var_4, by=["Bidder"], name="Wins")
      var_6 = sort(table=var_5, by=["Wins"], descending=["Wins"])
