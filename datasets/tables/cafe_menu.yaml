tables:
  menu: |
    Dish,Price,Kcal,Allergens
    Breakfast,,,
    Porridge,€4.50,310,oats/milk
    Eggs on toast,€7.00,520,egg/wheat
    Lunch,,,
    Lentil soup,€6.20,280,
    Club sandwich,€9.80,740,wheat/egg/milk
  orders_today: |
    Table,Dish,Qty
    4,Porridge,2
    7,Club sandwich,1
    4,Eggs on toast,1
    2,Club sandwich,3
requests:
  - query: Breakfast and Lunch are headings, not dishes. Move them into a column called Meal.
    code: |
      var_1 = lift_subtitles(table="menu", name="Meal")
  - query: Turn the heading rows into a Meal column and tell me the Avg Price for each.
    code: |
      var_1 = lift_subtitles(table="menu", name="Meal")
      var_2 = aggregate(table=var_1, values={"Avg Price": "mean(Price)"}, by=["Meal"])
  - query: What does each table owe? Call it Bill.
    code: |
      var_1 = join(table="orders_today", other="menu", on=["Dish"])
      var_2 = aggregate(table=var_1, values={"Bill": "sum(Qty * Price)"}, by=["Table"])
  - query: just delete the menu rows with no price
    code: |
      var_1 = drop_nulls(table="menu", columns=["Price"])
  - query: Number of Dishes containing each allergen, no blank line
    code: |
      var_1 = drop_nulls(table="menu", columns=["Allergens"])
      var_2 = explode(table=var_1, column="Allergens", separator="/")
      var_3 = count(table=var_2, by=["Allergens"], name="Dishes")
  - query: Today's most popular dish by Portions ordered
    code: |
      var_1 = aggregate(table="orders_today", values={"Portions": "sum(Qty)"}, by=["Dish"])
      var_2 = top_k(table=var_1, k=1, by="Portions")
  - query: Which tables ordered something containing egg? List each table once.
    code: |
      var_1 = join(table="orders_today", other="menu", on=["Dish"])
      var_2 = filter_rows(table=var_1, condition="contains(Allergens, 'egg')")
      var_3 = select(table=var_2, columns=["Table"])
      var_4 = deduplicate(table=var_3)
  - query: Allergen sheet, one row for each dish and allergen.
    schema:
      Dish: ''
      Allergens:
        description: a single allergen
        requirements:
          - non-null
    code: |
      var_1 = drop_nulls(table="menu", columns=["Allergens"])
      var_2 = explode(table=var_1, column="Allergens", separator="/")
  - query: Printed menu, with the heading rows turned into a column.
    schema:
      Section: the heading that the dish is under
      Dish:
        requirements:
          - distinct
      Price: as a plain number
    code: |
      var_1 = lift_subtitles(table="menu", name="Section")
      var_2 = cast(table=var_1, column="Price", to="float")
  - query: Sales by dish today
    schema:
      Dish:
        requirements:
          - distinct
      Sales: quantity times price, summed
    code: |
      var_1 = join(table="orders_today", other="menu", on=["Dish"])
      var_2 = aggregate(table=var_1, values={"Sales": "sum(Qty * Price)"}, by=["Dish"])
  - query: get the euro sign off the prices so they're numeric
    code: |
      var_1 = cast(table="menu", column="Price", to="float")
  - query: Make the headings a Course column and give me the lightest lunch
    code: |
      var_1 = lift_subtitles(table="menu", name="Course")
      var_2 = filter_rows(table=var_1, condition="Course == 'Lunch'")
      var_3 = top_k(table=var_2, k=1, by="Kcal", smallest=True)
  - query: Priced dishes that no one ordered today, name only
    code: |
      var_1 = join(table="menu", other="orders_today", on=["Dish"], how="left")
      var_2 = filter_rows(table=var_1, condition="not is_blank(Price) and is_blank(Qty)")
      var_3 = select(table=var_2, columns=["Dish"])
  - query: Which table ate the most Calories in total?
    code: |
      var_1 = join(table="orders_today", other="menu", on=["Dish"])
      var_2 = aggregate(table=var_1, values={"Calories": "sum(Qty * Kcal)"}, by=["Table"])
      var_3 = top_k(table=var_2, k=1, by="Calories")
  - query: Kitchen wants the dish names on today's orders in capitals
    code: |
      var_1 = standardize_text(table="orders_today", columns=["Dish"], case="upper")
  - query: Make a Ticket column on the orders that looks like "2 x Porridge"
    code: |
      var_1 = compute(table="orders_today", name="Ticket", expression="f'{Qty} x {Dish}'")
  - query: How many tables did we serve? (Tables)
    code: |
      var_1 = aggregate(table="orders_today", values={"Tables": "count_distinct(Table)"})
  - query: Lift the headings into Meal, look up today's orders, and total the Takings (qty times price) per meal, biggest first.
    code: |
      var_1 = lift_subtitles(table="menu", name="Meal")
      var_2 = join(table=var_1, other="orders_today", on=["Dish"])
      var_3 = aggregate(table=var_2, values={"Takings": "sum(Qty * Price)"}, by=["Meal"])
      var_4 = sort(table=var_3, by=["Takings"], descending=["Takings"])
  - query: tables down, dishes across, quantities inside
    code: |
      var_1 = pivot(table="orders_today", names="Dish", values="Qty", by=["Table"])
  - query: Reorder the order columns to Dish, Qty, Table
    code: |
      var_1 = select(table="orders_today", columns=["Dish", "Qty", "Table"])
