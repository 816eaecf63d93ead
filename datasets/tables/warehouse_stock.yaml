tables:
  suppliers: |
    Supp,Supplier Name,Lead Days,Country
    S1,Fastco,3,UK
    S2,Lager AG,14,Germany
    S3,Beltline,7,UK
    S4,Nihon Parts,30,Japan
  inventory: |
    Part No.,Descr,Bin,On Hand,Min Lvl,Unit £,Supp
    P-100,hex bolt  m8,A-01-3,420,500,0.12,S1
    P-200,Ball Bearing,A-02-1,35,20,4.80,S2
    P-300,DRIVE BELT,B-01-2,0,10,11.50,S2
    P-100,hex bolt  m8,C-04-1,150,500,0.12,S1
    P-400,oil seal,B-03-3,,15,2.25,S9
requests:
  - query: what needs reordering, i.e. below its minimum
    code: |
      var_1 = filter_rows(table="inventory", condition="`On Hand` < `Min Lvl`")
  - query: What's all the stock worth? One figure, Stock Value.
    code: |
      var_1 = aggregate(table="inventory", values={"Stock Value": "sum(`On Hand` * `Unit £`)"})
  - query: Bin is Aisle-Rack-Shelf. Break it up.
    code: |
      var_1 = split_column(table="inventory", column="Bin", separator="-", into=["Aisle", "Rack", "Shelf"])
  - query: Units per Aisle, the aisle being the first letter of the bin
    code: |
      var_1 = compute(table="inventory", name="Aisle", expression="Bin[:1]")
      var_2 = aggregate(table=var_1, values={"Units": "sum(`On Hand`)"}, by=["Aisle"])
  - query: Parts held in more than one bin, with the number of Bins
    code: |
      var_1 = aggregate(table="inventory", values={"Bins": "count_distinct(Bin)"}, by=["Part No."])
      var_2 = filter_rows(table=var_1, condition="Bins > 1")
  - query: 'Clean up the descriptions: single spaces, all caps'
    code: |
      var_1 = standardize_text(table="inventory", columns=["Descr"], case="upper")
  - query: 'Out of stock items with who supplies them and how long it takes: description, supplier name, lead days'
    code: |
      var_1 = join(table="inventory", other="suppliers", on=["Supp"])
      var_2 = filter_rows(table=var_1, condition="`On Hand` == 0")
      var_3 = select(table=var_2, columns=["Descr", "Supplier Name", "Lead Days"])
  - query: Purchase list for rows under their minimum level.
    schema:
      Part No.: ''
      Supplier Name: ''
      Order Qty: minimum level less what is on hand
    code: |
      var_1 = join(table="inventory", other="suppliers", on=["Supp"])
      var_2 = filter_rows(table=var_1, condition="`On Hand` < `Min Lvl`")
      var_3 = compute(table=var_2, name="Order Qty", expression="`Min Lvl` - `On Hand`")
  - query: Stock value by source country
    schema:
      Country:
        requirements:
          - distinct
      Value: on hand times unit price, summed and rounded to 2 decimals
    code: |
      var_1 = join(table="inventory", other="suppliers", on=["Supp"])
      var_2 = aggregate(table=var_1, values={"Value": "round(sum(`On Hand` * `Unit £`), 2)"}, by=["Country"])
  - query: Part master with one row for each part.
    schema:
      Part No.:
        requirements:
          - distinct
          - non-null
      Descr: in title case
    code: |
      var_1 = standardize_text(table="inventory", columns=["Descr"], case="title")
      var_2 = deduplicate(table=var_1, columns=["Part No."])
  - query: Which inventory rows point at a supplier we don't have on file? Part and supplier code.
    code: |
      var_1 = join(table="inventory", other="suppliers", on=["Supp"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(`Supplier Name`)")
      var_3 = select(table=var_2, columns=["Part No.", "Supp"])
  - query: Shortfall = how far under the minimum, never below zero
    code: |
      var_1 = compute(table="inventory", name="Shortfall", expression="max(`Min Lvl` - `On Hand`, 0)")
  - query: Uncounted means zero. Then list the empty bins, only the bin.
    code: |
      var_1 = impute(table="inventory", column="On Hand", value=0)
      var_2 = filter_rows(table=var_1, condition="`On Hand` == 0")
      var_3 = select(table=var_2, columns=["Bin"])
  - query: part numbers that take over a week to arrive, each once
    code: |
      var_1 = join(table="inventory", other="suppliers", on=["Supp"])
      var_2 = filter_rows(table=var_1, condition="`Lead Days` > 7")
      var_3 = select(table=var_2, columns=["Part No."])
      var_4 = deduplicate(table=var_3)
  - query: Which supplier, by name, has the most money tied up on our shelves? Value = on hand x unit price.
    code: |
      var_1 = join(table="inventory", other="suppliers", on=["Supp"])
      var_2 = aggregate(table=var_1, values={"Value": "sum(`On Hand` * `Unit £`)"}, by=["Supplier Name"])
      var_3 = top_k(table=var_2, k=1, by="Value")
  - query: 'picking order: by bin'
    code: |
      var_1 = sort(table="inventory", by=["Bin"])
  - query: Add up what's on hand for each part as Qty, then keep the parts with less than 100
    code: |
      var_1 = aggregate(table="inventory", values={"Qty": "sum(`On Hand`)"}, by=["Part No."])
      var_2 = filter_rows(table=var_1, condition="Qty < 100")
  - query: Join inventory to suppliers but keep every supplier, as a right join
    code: |
      var_1 = join(table="inventory", other="suppliers", on=["Supp"], how="right")
  - query: Boxes hold 12. How many Loose units are left over in each bin?
    code: |
      var_1 = compute(table="inventory", name="Loose", expression="`On Hand` % 12")
  - query: Lead time in Weeks to 1 dp
    code: |
      var_1 = compute(table="suppliers", name="Weeks", expression="round(`Lead Days` / 7, 1)")
