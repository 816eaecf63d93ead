tables:
  list_old: |
    Art.Nr,Wine,Vintage,Btl Price,Origin
    0110,Rioja Crianza,2019,9.50,Spain
    0120,Barolo,2017,34.00,Italy
    0130,Vinho Verde,NV,6.20,Portugal
    0140,Chianti,2020,11.00,Italy
  list_new: |
    Art.Nr,Wine Name,Year,New Price,Case Size
    0110,Rioja Crianza,2020,10.25,12
    0120,Barolo,2018,32.00,6
    0140,Chianti,2020,11.00,12
    0150,Albarino,2023,13.40,6
requests:
  - query: What went up? Wine, old price and new price.
    code: |
      var_1 = join(table="list_old", other="list_new", on=["Art.Nr"])
      var_2 = filter_rows(table=var_1, condition="`New Price` > `Btl Price`")
      var_3 = select(table=var_2, columns=["Wine", "Btl Price", "New Price"])
  - query: What got cheaper? Wine, old price and new price.
    code: |
      var_1 = join(table="list_old", other="list_new", on=["Art.Nr"])
      var_2 = filter_rows(table=var_1, condition="`New Price` < `Btl Price`")
      var_3 = select(table=var_2, columns=["Wine", "Btl Price", "New Price"])
  - query: discontinued wines, on the old list but not the new (number and name)
    code: |
      var_1 = join(table="list_old", other="list_new", on=["Art.Nr"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(`Wine Name`)")
      var_3 = select(table=var_2, columns=["Art.Nr", "Wine"])
  - query: 'additions: on the new list and not on the old (number and name)'
    code: |
      var_1 = join(table="list_new", other="list_old", on=["Art.Nr"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(Wine)")
      var_3 = select(table=var_2, columns=["Art.Nr", "Wine Name"])
  - query: both lists side by side on article number, nothing dropped from either
    code: |
      var_1 = join(table="list_old", other="list_new", on=["Art.Nr"], how="outer")
  - query: Price changes for wines on both lists, biggest rise first.
    schema:
      Art.Nr:
        requirements:
          - distinct
      Wine: ''
      Change %: new against old price in percent, 1 decimal
    code: |
      var_1 = join(table="list_old", other="list_new", on=["Art.Nr"])
      var_2 = compute(table=var_1, name="Change %", expression="round((`New Price` - `Btl Price`) / `Btl Price` * 100, 1)")
      var_3 = sort(table=var_2, by=["Change %"], descending=["Change %"])
  - query: Trade list from the new prices
    schema:
      sku:
        description: article number
        requirements:
          - distinct
          - non-null
      name: wine name
      case_price: new price times case size
    code: |
      var_1 = rename(table="list_new", names={"Art.Nr": "sku", "Wine Name": "name"})
      var_2 = compute(table=var_1, name="case_price", expression="`New Price` * `Case Size`")
  - query: The old range by country
    schema:
      Origin:
        requirements:
          - distinct
      Wines: their names in one cell
      From: lowest bottle price
    code: |
      var_1 = aggregate(table="list_old", values={"Wines": "list(Wine)", "From": "min(`Btl Price`)"}, by=["Origin"])
  - query: Update the old list's Btl Price with the new price wherever there is one, and keep the old list's columns
    code: |
      var_1 = join(table="list_old", other="list_new", on=["Art.Nr"], how="left")
      var_2 = compute(table=var_1, name="Btl Price", expression="fill(`New Price`, `Btl Price`)")
      var_3 = select(table=var_2, columns=["Art.Nr", "Wine", "Vintage", "Btl Price", "Origin"])
  - query: Rename the new list's columns to match the old (Wine, Vintage, Btl Price) and add its rows under the old list
    code: |
      var_1 = rename(table="list_new", names={"Wine Name": "Wine", "Year": "Vintage", "New Price": "Btl Price"})
      var_2 = append(table="list_old", other=var_1)
  - query: old vintages as integers, NV becoming empty
    code: |
      var_1 = cast(table="list_old", column="Vintage", to="int", blank_invalid=True)
  - query: Italian wines under 20 on the old list
    code: |
      var_1 = filter_rows(table="list_old", condition="Origin == 'Italy' and `Btl Price` < 20")
  - query: Avg Rise in price by origin
    code: |
      var_1 = join(table="list_old", other="list_new", on=["Art.Nr"])
      var_2 = aggregate(table=var_1, values={"Avg Rise": "mean(`New Price` - `Btl Price`)"}, by=["Origin"])
  - query: all article numbers from either list, once, in order
    code: |
      var_1 = select(table="list_old", columns=["Art.Nr"])
      var_2 = select(table="list_new", columns=["Art.Nr"])
      var_3 = union(table=var_1, other=var_2)
      var_4 = sort(table=var_3, by=["Art.Nr"])
  - query: 'Label for the new list: name then year'
    code: |
      var_1 = concatenate(table="list_new", columns=["Wine Name", "Year"], name="Label")
  - query: How many wines kept the same price? (Unchanged)
    code: |
      var_1 = join(table="list_old", other="list_new", on=["Art.Nr"])
      var_2 = filter_rows(table=var_1, condition="`New Price` == `Btl Price`")
      var_3 = count(table=var_2, name="Unchanged")
  - query: cheapest new wine sold in sixes
    code: |
      var_1 = filter_rows(table="list_new", condition="`Case Size` == 6")
      var_2 = top_k(table=var_1, k=1, by="New Price", smallest=True)
  - query: Stats on the new prices
    code: |
      var_1 = statistics(table="list_new", columns=["New Price"])
  - query: Restaurant price is triple the new price, rounded. Name and Menu Price, cheapest first.
    code: |
      var_1 = compute(table="list_new", name="Menu Price", expression="round(`New Price` * 3)")
      var_2 = sort(table=var_1, by=["Menu Price"])
      var_3 = select(table=var_2, columns=["Wine Name", "Menu Price"])
  - query: old list without Spain and Portugal
    code: |
      var_1 = filter_rows(table="list_old", condition="Origin not in ['Spain', 'Portugal']")
