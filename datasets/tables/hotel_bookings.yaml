tables:
  bookings: |
    Conf#,Guest,Room,Check-in,Check-out,Status,Source
    A10,Mr J Ames,101,2025-06-01,2025-06-04,stayed,direct
    A11,Ms P Novak,204,2025-06-03,2025-06-04,cancelled,agency
    A12,Dr R Ito,204,2025-06-20,2025-06-27,stayed,agency
    A13,Mr J Ames,305,2025-07-02,2025-07-04,stayed,direct
    A14,Ms T Bell,101,2025-07-09,2025-07-10,no-show,web
  rooms: |
    Room,Type,Nightly Rate,Floor
    101,Single,$89,1
    204,Double,$140,2
    305,Suite,$310,3
    306,Double,$155,3
requests:
  - query: Add Nights
    code: |
      var_1 = compute(table="bookings", name="Nights", expression="`Check-out` - `Check-in`")
  - query: What's each booking worth? Conf# and Value, which is nights times the room's rate.
    code: |
      var_1 = join(table="bookings", other="rooms", on=["Room"])
      var_2 = compute(table=var_1, name="Value", expression="(`Check-out` - `Check-in`) * `Nightly Rate`")
      var_3 = select(table=var_2, columns=["Conf#", "Value"])
  - query: Earnings by room type from guests who really stayed, nights x rate
    code: |
      var_1 = join(table="bookings", other="rooms", on=["Room"])
      var_2 = filter_rows(table=var_1, condition="Status == 'stayed'")
      var_3 = aggregate(table=var_2, values={"Earnings": "sum((`Check-out` - `Check-in`) * `Nightly Rate`)"}, by=["Type"])
  - query: get rid of the cancellations
    code: |
      var_1 = filter_rows(table="bookings", condition="Status != 'cancelled'")
  - query: Show me cancellations and no-shows
    code: |
      var_1 = filter_rows(table="bookings", condition="Status in ['cancelled', 'no-show']")
  - query: Repeat guests and their number of Bookings
    code: |
      var_1 = count(table="bookings", by=["Guest"], name="Bookings")
      var_2 = filter_rows(table=var_1, condition="Bookings > 1")
  - query: Who was in the hotel on the night of 2025-06-22, going by the dates?
    code: |
      var_1 = filter_rows(table="bookings", condition="`Check-in` <= '2025-06-22' and `Check-out` > '2025-06-22'")
  - query: Cancellation rate per source.
    schema:
      Source:
        requirements:
          - distinct
      Total: all bookings
      Cancelled: bookings with status cancelled
      Rate: cancelled over total
    code: |
      var_1 = aggregate(table="bookings", values={"Total": "count()", "Cancelled": "count(Status == 'cancelled')"}, by=["Source"])
      var_2 = compute(table=var_1, name="Rate", expression="Cancelled / Total")
  - query: Arrivals sheet in date order
    schema:
      Check-in: ''
      Guest:
        requirements:
          - non-null
      Type: kind of room
      Floor: ''
    code: |
      var_1 = join(table="bookings", other="rooms", on=["Room"])
      var_2 = sort(table=var_1, by=["Check-in"])
  - query: 'Guest is title, initial and surname with spaces. Make those three columns: Title, Initial, Surname.'
    code: |
      var_1 = split_column(table="bookings", column="Guest", separator=" ", into=["Title", "Initial", "Surname"])
  - query: 'Rooms with no bookings at all: number and type'
    code: |
      var_1 = join(table="rooms", other="bookings", on=["Room"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(Guest)")
      var_3 = select(table=var_2, columns=["Room", "Type"])
  - query: The longest stay, showing Nights too
    code: |
      var_1 = compute(table="bookings", name="Nights", expression="`Check-out` - `Check-in`")
      var_2 = top_k(table=var_1, k=1, by="Nights")
  - query: 'Bookings on the third floor: guest and room'
    code: |
      var_1 = join(table="bookings", other="rooms", on=["Room"])
      var_2 = filter_rows(table=var_1, condition="Floor == 3")
      var_3 = select(table=var_2, columns=["Guest", "Room"])
  - query: Number of bookings, source by row and status by column
    code: |
      var_1 = pivot(table="bookings", names="Status", values="Conf#", by=["Source"], combine="count")
  - query: Arrivals for each Quarter
    code: |
      var_1 = compute(table="bookings", name="Quarter", expression="quarter(`Check-in`)")
      var_2 = count(table=var_1, by=["Quarter"], name="Arrivals")
  - query: List all rooms with any bookings alongside, even the rooms no one booked
    code: |
      var_1 = join(table="rooms", other="bookings", on=["Room"], how="left")
  - query: guests who've booked a suite, names once
    code: |
      var_1 = join(table="bookings", other="rooms", on=["Room"])
      var_2 = filter_rows(table=var_1, condition="Type == 'Suite'")
      var_3 = select(table=var_2, columns=["Guest"])
      var_4 = deduplicate(table=var_3)
  - query: unique guest names
    code: |
      var_1 = select(table="bookings", columns=["Guest"])
      var_2 = deduplicate(table=var_1)
  - query: Which source brings the most Room Nights, counting only actual stays?
    code: |
      var_1 = filter_rows(table="bookings", condition="Status == 'stayed'")
      var_2 = aggregate(table=var_1, values={"Room Nights": "sum(`Check-out` - `Check-in`)"}, by=["Source"])
      var_3 = top_k(table=var_2, k=1, by="Room Nights")
  - query: Check that every booking has a guest and a room and that confirmation numbers are unique
    code: |
      var_1 = require(table="bookings", distinct=["Conf#"], non_null=["Guest", "Room"])
