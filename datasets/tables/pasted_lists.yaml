tables:
  stock_count: |
    Bolts,M6,250
    Nuts,M6,410
    Washers,M8,90
    Screws,M4,0
    Rivets,M4,35
  contacts_dump: |
    line
    Ada Moss
    ada@north.example
    Oslo
    Ben Tal
    ben@south.example
    Lima
  device_props: |
    property,setting
    hostname,web-1
    os,Debian
    ram_gb,16
    hostname,db-1
    os,Alpine
    ram_gb,64
requests:
  - query: 'The contacts came out as one long column: name, email, city, name, email, city... make it a table'
    code: |
      var_1 = pivot_every(table="contacts_dump", column="line", into=["name", "email", "city"])
  - query: Every three lines of the dump are a Person, their Mail and their Town. Rebuild it and sort by town.
    code: |
      var_1 = pivot_every(table="contacts_dump", column="line", into=["Person", "Mail", "Town"])
      var_2 = sort(table=var_1, by=["Town"])
  - query: Fold the contact dump into name, email, city and keep whoever is in Oslo
    code: |
      var_1 = pivot_every(table="contacts_dump", column="line", into=["name", "email", "city"])
      var_2 = filter_rows(table=var_1, condition="city == 'Oslo'")
  - query: Contacts, from a list in which name, address and city take turns.
    schema:
      full_name:
        requirements:
          - non-null
      email:
        requirements:
          - distinct
      city: ''
    code: |
      var_1 = pivot_every(table="contacts_dump", column="line", into=["full_name", "email", "city"])
  - query: Contact list; each record is three lines (name, email, city).
    schema:
      name: ''
      domain: the email after the @
    code: |
      var_1 = pivot_every(table="contacts_dump", column="line", into=["name", "email", "city"])
      var_2 = compute(table=var_1, name="domain", expression="split(email, '@', 1)")
  - query: The stock file's header is a data row. Fix it, name the columns part, size, qty, and give the two lowest quantities.
    code: |
      var_1 = header_to_row(table="stock_count")
      var_2 = rename(table=var_1, names={"column_1": "part", "column_2": "size", "column_3": "qty"})
      var_3 = top_k(table=var_2, k=2, by="qty", smallest=True)
  - query: device_props is key/value pairs, I want one row per machine
    code: |
      var_1 = pivot(table="device_props", names="property", values="setting")
  - query: Spread the device properties into columns and show machines with more than 32 GB of RAM
    code: |
      var_1 = pivot(table="device_props", names="property", values="setting")
      var_2 = filter_rows(table=var_1, condition="ram_gb > 32")
  - query: Total memory over all devices as total_ram. The properties have to become columns first.
    code: |
      var_1 = pivot(table="device_props", names="property", values="setting")
      var_2 = aggregate(table=var_1, values={"total_ram": "sum(ram_gb)"})
  - query: Server inventory
    schema:
      hostname:
        requirements:
          - distinct
      os: operating system
      ram_gb: memory
    code: |
      var_1 = pivot(table="device_props", names="property", values="setting")
  - query: which property names exist?
    code: |
      var_1 = select(table="device_props", columns=["property"])
      var_2 = deduplicate(table=var_1)
  - query: The stock count has no header, its first line is data
    code: |
      var_1 = header_to_row(table="stock_count")
  - query: stock_count lost its header row. The columns are part, size and qty.
    code: |
      var_1 = header_to_row(table="stock_count")
      var_2 = rename(table=var_1, names={"column_1": "part", "column_2": "size", "column_3": "qty"})
  - query: The top line of the stock count is really a record. Push it down, name the columns item, thread, count, and show what's run out.
    code: |
      var_1 = header_to_row(table="stock_count")
      var_2 = rename(table=var_1, names={"column_1": "item", "column_2": "thread", "column_3": "count"})
      var_3 = filter_rows(table=var_2, condition="count == 0")
  - query: 'Headerless stock file (part, size, qty): I need pieces per size'
    code: |
      var_1 = header_to_row(table="stock_count")
      var_2 = rename(table=var_1, names={"column_1": "part", "column_2": "size", "column_3": "qty"})
      var_3 = aggregate(table=var_2, values={"pieces": "sum(qty)"}, by=["size"])
  - query: Make the device properties into columns, then the hostname of the box with most RAM
    code: |
      var_1 = pivot(table="device_props", names="property", values="setting")
      var_2 = top_k(table=var_1, k=1, by="ram_gb")
      var_3 = select(table=var_2, columns=["hostname"])
  - query: in device_props rename property to key and setting to value
    code: |
      var_1 = rename(table="device_props", names={"property": "key", "setting": "value"})
  - query: Change Debian to Linux and Alpine to Linux in the settings
    code: |
      var_1 = replace_values(table="device_props", column="setting", values={"Debian": "Linux", "Alpine": "Linux"})
  - query: How many people per city? The dump goes name, email, city over and over. Call the count people.
    code: |
      var_1 = pivot_every(table="contacts_dump", column="line", into=["name", "email", "city"])
      var_2 = count(table=var_1, by=["city"], name="people")
  - query: lowercase the whole contact dump
    code: |
      var_1 = standardize_text(table="contacts_dump", columns=["line"], case="lower")
  - query: Regroup the dump in threes (name, email, city), then split name into first and last
    code: |
      var_1 = pivot_every(table="contacts_dump", column="line", into=["name", "email", "city"])
      var_2 = split_column(table=var_1, column="name", separator=" ", into=["first", "last"])
