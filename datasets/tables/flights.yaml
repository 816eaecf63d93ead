tables:
  airlines: |
    IATA,Airline,Alliance
    NX,Northex,Aurora
    QB,Quebair,Aurora
    ZE,Zephyr,
    LM,Lumen,Meridian
  departures: |
    Flt,Carrier,Orig,Dest,Dep Delay,Seats,Pax,Cxl
    NX101,NX,DUB,AMS,12,180,171,0
    NX102,NX,AMS,DUB,-4,180,122,0
    QB7,QB,DUB,JFK,95,290,288,0
    QB9,QB,AMS,JFK,,290,0,1
    ZE55,ZE,DUB,AMS,31,76,40,0
  airports: |
    Code,City,Ctry
    DUB,Dublin,IE
    AMS,Amsterdam,NL
    JFK,New York,US
    ORK,Cork,IE
requests:
  - query: Which airline is the least punctual? Name and Mean Delay.
    code: |
      var_1 = join(table="departures", other="airlines", on=["Carrier"], other_on=["IATA"])
      var_2 = aggregate(table=var_1, values={"Mean Delay": "mean(`Dep Delay`)"}, by=["Airline"])
      var_3 = top_k(table=var_2, k=1, by="Mean Delay")
  - query: How many Passengers flew to each city?
    code: |
      var_1 = join(table="departures", other="airports", on=["Dest"], other_on=["Code"])
      var_2 = aggregate(table=var_1, values={"Passengers": "sum(Pax)"}, by=["City"])
  - query: How many Passengers left from each country?
    code: |
      var_1 = join(table="departures", other="airports", on=["Orig"], other_on=["Code"])
      var_2 = aggregate(table=var_1, values={"Passengers": "sum(Pax)"}, by=["Ctry"])
  - query: Load factor of the flights that weren't cancelled (Cxl 0). Flight and LF as a whole percent.
    code: |
      var_1 = filter_rows(table="departures", condition="Cxl == 0")
      var_2 = compute(table=var_1, name="LF", expression="round(Pax / Seats * 100)")
      var_3 = select(table=var_2, columns=["Flt", "LF"])
  - query: Make a Route like DUB-AMS and count Flights on each
    code: |
      var_1 = concatenate(table="departures", columns=["Orig", "Dest"], name="Route", separator="-")
      var_2 = count(table=var_1, by=["Route"], name="Flights")
  - query: left early
    code: |
      var_1 = filter_rows(table="departures", condition="`Dep Delay` < 0")
  - query: Punctuality of operated flights, so Cxl is 0.
    schema:
      Airline:
        description: full name
        requirements:
          - distinct
      Flights: count
      Late: flights over 15 minutes late
      Worst: largest delay
    code: |
      var_1 = join(table="departures", other="airlines", on=["Carrier"], other_on=["IATA"])
      var_2 = filter_rows(table=var_1, condition="Cxl == 0")
      var_3 = aggregate(table=var_2, values={"Flights": "count()", "Late": "count(`Dep Delay` > 15)", "Worst": "max(`Dep Delay`)"}, by=["Airline"])
  - query: Departure board for DUB.
    schema:
      Flt:
        requirements:
          - distinct
      Airline: ''
      City: where it is going
    code: |
      var_1 = join(table="departures", other="airlines", on=["Carrier"], other_on=["IATA"])
      var_2 = join(table=var_1, other="airports", on=["Dest"], other_on=["Code"])
      var_3 = filter_rows(table=var_2, condition="Orig == 'DUB'")
  - query: Unsold capacity
    schema:
      Carrier:
        requirements:
          - distinct
      Empty: seats minus passengers, totalled
    code: |
      var_1 = aggregate(table="departures", values={"Empty": "sum(Seats - Pax)"}, by=["Carrier"])
  - query: Airlines outside any alliance
    code: |
      var_1 = filter_rows(table="airlines", condition="is_blank(Alliance)")
  - query: Flight numbers of Aurora alliance flights to the US
    code: |
      var_1 = join(table="departures", other="airlines", on=["Carrier"], other_on=["IATA"])
      var_2 = join(table=var_1, other="airports", on=["Dest"], other_on=["Code"])
      var_3 = filter_rows(table=var_2, condition="Alliance == 'Aurora' and Ctry == 'US'")
      var_4 = select(table=var_3, columns=["Flt"])
  - query: airports with no departures, just the city
    code: |
      var_1 = join(table="airports", other="departures", on=["Code"], other_on=["Orig"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(Flt)")
      var_3 = select(table=var_2, columns=["City"])
  - query: treat negative delays as zero, then give the Avg delay by origin
    code: |
      var_1 = compute(table="departures", name="Dep Delay", expression="max(`Dep Delay`, 0)")
      var_2 = aggregate(table=var_1, values={"Avg": "mean(`Dep Delay`)"}, by=["Orig"])
  - query: How many Destinations does each origin serve?
    code: |
      var_1 = aggregate(table="departures", values={"Destinations": "count_distinct(Dest)"}, by=["Orig"])
  - query: just the numeric part of the flight, as No
    code: |
      var_1 = compute(table="departures", name="No", expression="digits(Flt)")
  - query: Cxl should be true/false and be called Cancelled
    code: |
      var_1 = cast(table="departures", column="Cxl", to="bool")
      var_2 = rename(table=var_1, names={"Cxl": "Cancelled"})
  - query: seats offered, origin by destination, destinations across
    code: |
      var_1 = pivot(table="departures", names="Dest", values="Seats", by=["Orig"], combine="sum")
  - query: Drop cancelled flights (Cxl 1), add the airline, call a missing alliance "None", sum Pax by alliance, add Share in percent, and sort from the top.
    code: |
      var_1 = filter_rows(table="departures", condition="Cxl != 1")
      var_2 = join(table=var_1, other="airlines", on=["Carrier"], other_on=["IATA"])
      var_3 = impute(table=var_2, column="Alliance", value="None")
      var_4 = aggregate(table=var_3, values={"Pax": "sum(Pax)"}, by=["Alliance"])
      var_5 = compute(table=var_4, name="Share", expression="Pax / sum(Pax) * 100")
      var_6 = sort(table=var_5, by=["Share"], descending=["Share"])
  - query: two emptiest flights by passengers, not counting those with none
    code: |
      var_1 = filter_rows(table="departures", condition="Pax > 0")
      var_2 = top_k(table=var_1, k=2, by="Pax", smallest=True)
  - query: 'Status: Cancelled if Cxl is 1, Delayed if more than 15 late, else On time'
    code: |
      var_1 = compute(table="departures", name="Status", expression="'Cancelled' if Cxl == 1 else 'Delayed' if `Dep Delay` > 15 else 'On time'")
