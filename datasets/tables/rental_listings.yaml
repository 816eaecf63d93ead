tables:
  listings: |
    Ref,Address,Beds,Rent pcm,Size sqm,Furnished?,Listed
    R1,"4 Elm St, Bristol",2,"£1,350",61,Yes,3 Feb 2024
    R2,"19 Quay Rd, Bath",1,£980,38,No,2024-02-20
    R3,"7 Mill Ln, Bristol",3,"£1,900",94,No,"March 5, 2024"
    R4,"2 Park Row, Bath",2,POA,,Yes,2024-04-01
    R5,"88 High St, Wells",2,"£1,050",66,No,14 Apr 2024
requests:
  - query: Split the address into Street and Town
    code: |
      var_1 = split_column(table="listings", column="Address", separator=",", into=["Street", "Town"])
  - query: listing dates are in three different formats, sort that out
    code: |
      var_1 = standardize_dates(table="listings", column="Listed")
  - query: Make the rent numeric. Where it says POA or similar just leave it empty.
    code: |
      var_1 = cast(table="listings", column="Rent pcm", to="float", blank_invalid=True)
  - query: Mean rent by town (the part of the address after the comma), skipping rents that aren't numbers. Town, Mean Rent.
    code: |
      var_1 = filter_rows(table="listings", condition="is_number(`Rent pcm`)")
      var_2 = compute(table=var_1, name="Town", expression="split(Address, ',', 1)")
      var_3 = aggregate(table=var_2, values={"Mean Rent": "mean(`Rent pcm`)"}, by=["Town"])
  - query: Furnished two-beds
    code: |
      var_1 = filter_rows(table="listings", condition="Beds == 2 and `Furnished?` == 'Yes'")
  - query: Which ones have something other than a number for the rent?
    code: |
      var_1 = filter_rows(table="listings", condition="not is_number(`Rent pcm`)")
  - query: roomiest 3
    code: |
      var_1 = top_k(table="listings", k=3, by="Size sqm")
  - query: Anything in Bristol?
    code: |
      var_1 = filter_rows(table="listings", condition="contains(Address, 'Bristol')")
  - query: Anything that is not in Bristol?
    code: |
      var_1 = filter_rows(table="listings", condition="not contains(Address, 'Bristol')")
  - query: 'Best value: blank out non-numeric rents, work out Per Sqm, and show the two lowest with just Ref and that figure.'
    code: |
      var_1 = cast(table="listings", column="Rent pcm", to="float", blank_invalid=True)
      var_2 = compute(table=var_1, name="Per Sqm", expression="`Rent pcm` / `Size sqm`")
      var_3 = top_k(table=var_2, k=2, by="Per Sqm", smallest=True)
      var_4 = select(table=var_3, columns=["Ref", "Per Sqm"])
  - query: Stock by number of bedrooms
    schema:
      Beds:
        requirements:
          - distinct
      Homes: count of listings
      Typical Size: median floor area
    code: |
      var_1 = aggregate(table="listings", values={"Homes": "count()", "Typical Size": "median(`Size sqm`)"}, by=["Beds"])
  - query: Feed for the portal.
    schema:
      id:
        description: the Ref
        requirements:
          - distinct
          - non-null
      bedrooms: number of beds
      listed_on: listing date as YYYY-MM-DD
    code: |
      var_1 = standardize_dates(table="listings", column="Listed")
      var_2 = rename(table=var_1, names={"Ref": "id", "Beds": "bedrooms", "Listed": "listed_on"})
  - query: If we don't know the floor area use the median
    code: |
      var_1 = impute(table="listings", column="Size sqm", value="median")
  - query: New Listings by Month number, busiest first
    code: |
      var_1 = compute(table="listings", name="Month", expression="month(Listed)")
      var_2 = count(table=var_1, by=["Month"], name="Listings")
      var_3 = sort(table=var_2, by=["Listings"], descending=["Listings"])
  - query: address of the smallest two-bed
    code: |
      var_1 = filter_rows(table="listings", condition="Beds == 2")
      var_2 = top_k(table=var_1, k=1, by="Size sqm", smallest=True)
      var_3 = select(table=var_2, columns=["Address"])
  - query: I'd like the furnished column to be a proper boolean and be named Furnished
    code: |
      var_1 = cast(table="listings", column="Furnished?", to="bool")
      var_2 = rename(table=var_1, names={"Furnished?": "Furnished"})
  - query: most recently listed at the top
    code: |
      var_1 = sort(table="listings", by=["Listed"], descending=["Listed"])
  - query: Split the address into Street and Town and count the unfurnished Homes in each town
    code: |
      var_1 = split_column(table="listings", column="Address", separator=",", into=["Street", "Town"])
      var_2 = filter_rows(table=var_1, condition="`Furnished?` == 'No'")
      var_3 = count(table=var_2, by=["Town"], name="Homes")
  - query: Count listings with bedrooms as rows and furnished status as columns
    code: |
      var_1 = pivot(table="listings", names="Furnished?", values="Ref", by=["Beds"], combine="count")
  - query: Yearly rent as Annual, only for the listings where the rent is an actual figure
    code: |
      var_1 = filter_rows(table="listings", condition="is_number(`Rent pcm`)")
      var_2 = compute(table=var_1, name="Annual", expression="`Rent pcm` * 12")
