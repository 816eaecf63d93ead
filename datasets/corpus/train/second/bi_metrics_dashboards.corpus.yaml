tools:
- name: metric_value
  description: "Returns one figure for a period, as a number."
  read_only: true
  parameters:
    metric: {enum: [revenue, orders, signups, churn_rate, avg_basket, visits], required: true}
    period: {enum: [today, yesterday, this_week, last_week, this_month, last_month, year_to_date], required: true}
    where: {type: object, description: "Optional keys country (ISO alpha-2) and device (web, ios or android)", properties: {country: string, device: {enum: [web, ios, android]}}}
- name: metric_series
  description: Returns past figures over time as a table.
  read_only: true
  parameters:
    metric: {enum: [revenue, orders, signups, churn_rate, avg_basket, visits], required: true}
    grain: {enum: [day, week, month], required: true}
    points: {type: integer, description: How many steps back}
- name: metric_projection
  description: Returns predicted figures as a table.
  read_only: true
  parameters:
    metric: {enum: [revenue, orders, signups, churn_rate, avg_basket, visits], required: true}
    months_ahead: {type: integer, required: true}
- name: run_saved_question
  description: Returns the table of a saved query.
  read_only: true
  parameters:
    slug: {type: string, required: true}
- name: pin_table
  description: Shows a table on a dashboard.
  parameters:
    dashboard: {type: string, required: true}
    table: {type: object, required: true}
    viz: {enum: [line, bars, grid]}
- name: stale_dashboards
  description: Returns the names of dashboards whose data is out of date.
  read_only: true
- name: refresh_dashboard
  parameters:
    dashboard: {type: string, required: true}
- name: create_alert
  parameters:
    metric: {enum: [revenue, orders, signups, churn_rate, avg_basket, visits], required: true}
    op: {enum: [lt, gt], required: true, description: Fire when the daily figure is less than or greater than the threshold}
    threshold: {type: number, required: true}
- name: email_dashboard
  parameters:
    dashboard: {type: string, required: true}
    to: {type: "list[string]", required: true}
    cadence: {enum: [once, daily, weekly, monthly], default: once}
requests:
- query: "how much money did we make from Polish iPhone users last month"
  code: |-
    var_1 = metric_value(metric="revenue", period="last_month", where={"country": "PL", "device": "ios"})
- query: "Put a line of the past 12 weeks of signups on Growth."
  code: |-
    var_1 = metric_series(metric="signups", grain="week", points=12)
    var_2 = pin_table(dashboard="Growth", table=var_1, viz="line")
- query: "orders this week vs last"
  code: |-
    var_1 = metric_value(metric="orders", period="this_week")
    var_2 = metric_value(metric="orders", period="last_week")
- query: "The overnight load fell over at 2am and was only fixed an hour ago, so people are looking at old numbers and drawing wild conclusions. Update every dashboard that's behind."
  code: |-
    var_1 = stale_dashboards()
    for loop_var in var_1:
        temp_1 = refresh_dashboard(dashboard=loop_var)
- query: "Give the new analyst edit rights on Finance"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "warn me if traffic ever drops under 15k"
  code: var_1 = create_alert(metric="visits", op="lt", threshold=15000.0)
- query: "Where is revenue heading over the next two quarters?"
  code: var_1 = metric_projection(metric="revenue", months_ahead=6)
- query: "Alert me whenever orders exceed twice what they were yesterday."
  code: |-
    var_1 = metric_value(metric="orders", period="yesterday")
    var_2 = create_alert(metric="orders", op="gt", threshold=var_1 * 2)
- query: "Email the Ops dashboard every week"
  code: |-
    var_1 = ask_user(question="What is the recipient's email address?")
    var_2 = email_dashboard(dashboard="Ops", to=[var_1], cadence="weekly")
- query: "If we've passed a million in revenue this month, send Exec Summary to founders@example.com"
  code: |-
    var_1 = metric_value(metric="revenue", period="this_month")
    if var_1 > 1000000:
        temp_1 = email_dashboard(dashboard="Exec Summary", to=["founders@example.com"])
- query: "Our two regional heads refuse to log in to anything, and then complain that they're not kept informed. Have Store Performance land in the inboxes of north@example.com and south@example.com each morning."
  code: var_1 = email_dashboard(dashboard="Store Performance", to=["north@example.com", "south@example.com"], cadence="daily")
- query: "Connect our new warehouse database as a data source"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "run top-refunded-skus and pin it to Quality as a grid"
  code: |-
    var_1 = run_saved_question(slug="top-refunded-skus")
    var_2 = pin_table(dashboard="Quality", table=var_1, viz="grid")
- query: "What does a typical customer spend per order, so far this year, in Chile and in Peru?"
  code: |-
    var_1 = metric_value(metric="avg_basket", period="year_to_date", where={"country": "CL"})
    var_2 = metric_value(metric="avg_basket", period="year_to_date", where={"country": "PE"})
- query: "churn month by month going back two years"
  code: var_1 = metric_series(metric="churn_rate", grain="month", points=24)
- messages:
  - {role: user, content: "signups today"}
  - {role: assistant, content: 'var_1 = metric_value(metric="signups", period="today")'}
  query: "just Android"
  code: |-
    var_1 = metric_value(metric="signups", period="today", where={"device": "android"})
- query: "For Thursday's capacity meeting the warehouse manager wants to know how many temps to hire. Add a bar chart of predicted orders for the coming 3 months to Logistics, then mail that dashboard to wh@example.com."
  code: |-
    var_1 = metric_projection(metric="orders", months_ahead=3)
    var_2 = pin_table(dashboard="Logistics", table=var_1, viz="bars")
    var_3 = email_dashboard(dashboard="Logistics", to=["wh@example.com"])
- query: "Refresh Marketing, but only if it's actually out of date"
  code: |-
    var_1 = stale_dashboards()
    if "Marketing" in var_1:
        temp_1 = refresh_dashboard(dashboard="Marketing")
- query: "Turn off the alert on visits, it keeps waking me up"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Tell me when signups go outside the 200 to 900 band."
  code: |-
    var_1 = create_alert(metric="signups", op="lt", threshold=200.0)
    var_2 = create_alert(metric="signups", op="gt", threshold=900.0)
- query: "rerun cohort-retention-v2"
  context: "Today is Monday 2025-09-29."
  code: var_1 = run_saved_question(slug="cohort-retention-v2")
- query: "Daily visits for the last 30 days should be on both Web and Exec Summary"
  code: |-
    var_1 = metric_series(metric="visits", grain="day", points=30)
    var_2 = pin_table(dashboard="Web", table=var_1)
    var_3 = pin_table(dashboard="Exec Summary", table=var_1)
- query: "are any dashboards showing old data?"
  code: var_1 = stale_dashboards()
- messages:
  - {role: user, content: "project signups 4 months out"}
  - {role: assistant, content: 'var_1 = metric_projection(metric="signups", months_ahead=4)'}
  query: "nice, pin that on Board Pack"
  code: |-
    var_1 = metric_projection(metric="signups", months_ahead=4)
    var_2 = pin_table(dashboard="Board Pack", table=var_1)
