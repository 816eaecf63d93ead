# What made-up tables are called and hold.
tables: [sales, orders, staff, data, stock, trips, export, tickets, students, invoices, claims,
  shipments, results, survey, Sheet1, payments, listings, games, report_q3, flights, visits]
ids: [id, order_id, ref, ticket no, sku, Invoice, record_id, serial]
numbers: [amount, price, qty, score, salary, weight, hours, units, revenue, Unit Price, distance_km,
  height, points, stock, discount, balance, Net Sales, temperature, views, rate, tax, volume, Grade]
dates: [date, created, due_date, Order Date, start, shipped_on, updated_at, born, Paid On]
people: [name, customer, Employee Name, owner, contact, driver, author, Sales Rep, tenant]
first_names: [Ada, Ben, Chloe, Dev, Eli, Fay, Gus, Hana, Ivo, Jun]
last_names: [Stone, Lopez, Kim, Novak, Reed, Sato, Weber, Diaz]
categories:
  region: [North, South, East, West]
  status: [open, closed, pending]
  State: [paid, refunded, void]
  city: [Oslo, Lima, Cairo, Perth, Kyoto]
  dept: [HR, IT, Sales]
  Product Type: [chair, desk, lamp]
  colour: [red, green, blue]
  channel: [web, store, phone]
  tier: [gold, silver]
  country: [DE, US, IN, BR]
  size: [S, M, L]
  active: ["Y", "N"]
  Carrier: [Air, Rail, Road]
  priority: [low, high]
lists: {tags: [new, sale, eco, bulk], skills: [sql, excel, java], Languages: [en, fr, es, de],
  toppings: [ham, egg, olive]}
pairs: {location: [city, state], Route: [origin, destination], dims: [width, depth],
  period: [from, to], slot: [day, room]}
lookups:
  suppliers: [supplier_id, supplier]
  stores: [store_id, store name]
  accounts: [account, segment]
  teams: [team_code, league]
  items: [item_id, brand]
  regions: [zone_id, manager]
periods: [[Q1, Q2, Q3], ["2021", "2022", "2023"], [Mon, Tue, Wed], [math, art, music], [a, b]]
new_names: [total, value, result, n, avg, Amount Due, net, figure, metric, out, sum_all, level, kind,
  key, num, Summary, calc, group]
