tools:
- name: DrawBarChart
  description: Draws one bar for each category.
  parameters:
    categories: {type: "list[string]", required: true, description: These are the names under the bars.}
    values: {type: "list[number]", required: true, description: "These are the heights, in the same order as the categories."}
    title: {type: string, description: This heading appears above the chart.}
    horizontal: {type: boolean, default: false, description: The bars lie on their side when this is true.}
  returns: {type: string, description: The chart's ID}
- name: DrawLineChart
  description: Draws a series of values as a connected line.
  parameters:
    values: {type: "list[number]", required: true, description: These are the points from left to right.}
    title: {type: string, description: This heading appears above the chart.}
    yScale: {enum: [linear, log], default: linear, description: This sets the spacing of the vertical axis.}
  returns: {type: string, description: The chart's ID}
- name: DrawPieChart
  description: Draws the parts of a whole.
  parameters:
    slices: {type: array, required: true, items: {type: object, properties: {label: string, value: number}, required: [label, value]}, description: Each slice has a label and a value.}
    donut: {type: boolean, description: The middle is left hollow when this is true.}
  returns: {type: string, description: The chart's ID}
- name: LoadSeries
  description: Reads a saved data series.
  read_only: true
  parameters:
    name: {type: string, required: true, description: This is the name that the series was saved under.}
  returns: {properties: {labels: "list[string]", values: "list[number]", mean: number}}
- name: AddReferenceLine
  description: Adds a level line across a chart.
  parameters:
    chartId: {type: string, required: true, description: This is the chart to change.}
    at: {type: number, required: true, description: The line is drawn at this value.}
    caption: {type: string, description: This text is written beside the line.}
    color: {type: string, description: "The colour is given in hex, such as #000000 for black."}
- name: ListCharts
  description: Lists the IDs of the charts in a report.
  read_only: true
  parameters:
    report: {type: string, required: true, description: This is the report's name.}
  returns: {type: "list[string]"}
- name: ExportChart
  description: Saves a chart as a file.
  parameters:
    chartId: {type: string, required: true, description: This is the chart to save.}
    format: {enum: [png, svg, pdf], required: true, description: This is the file type.}
    dpi: {type: integer, description: This is the resolution of a png.}
requests:
- query: "bars: Oslo 14, Cairo 33, Lima 19"
  code: var_1 = DrawBarChart(categories=["Oslo", "Cairo", "Lima"], values=[14.0, 33.0, 19.0])
- query: "Plot the series weekly_signups as a line with its average marked across it"
  code: |-
    var_1 = LoadSeries(name="weekly_signups")
    var_2 = DrawLineChart(values=var_1.values)
    var_3 = AddReferenceLine(chartId=var_2, at=var_1.mean)
- query: "A household of 4 spends 900 a month on rent, 450 on food and 150 on transport. Represent the division of this budget as a circular diagram with a hole in its centre, as shown on page 62 of the workbook."
  code: |-
    var_1 = DrawPieChart(slices=[{"label": "rent", "value": 900.0}, {"label": "food", "value": 450.0}, {"label": "transport", "value": 150.0}], donut=True)
- query: "heat map of logins by hour and weekday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "ch-8 as svg and as pdf"
  code: |-
    var_1 = ExportChart(chartId="ch-8", format="svg")
    var_2 = ExportChart(chartId="ch-8", format="pdf")
- query: "The printer wants every figure in Annual Review as a 300 dpi png"
  code: |-
    var_1 = ListCharts(report="Annual Review")
    for loop_var in var_1:
        temp_1 = ExportChart(chartId=loop_var, format="png", dpi=300)
- query: "pure red line at 99.9 on ch-31, saying 'SLO'"
  code: |-
    var_1 = AddReferenceLine(chartId="ch-31", at=99.9, caption="SLO", color="#FF0000")
- query: "curve through 2, 20, 190, 2100 with a logarithmic axis, headed 'Colony growth'"
  code: var_1 = DrawLineChart(values=[2.0, 20.0, 190.0, 2100.0], title="Colony growth", yScale="log")
- query: "save ch-14 to a file"
  code: |-
    var_1 = ask_user(question="What is the format?")
    var_2 = ExportChart(chartId="ch-14", format=var_1)
- query: "sideways bars of the first five entries of sales_by_rep"
  code: |-
    var_1 = LoadSeries(name="sales_by_rep")
    var_2 = DrawBarChart(categories=var_1.labels[0:5], values=var_1.values[0:5], horizontal=True)
- query: "Move the legend of ch-2 to the bottom"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I don't know how much history we have in the series rainfall, and bars get unreadable when there are a lot of them. So if it has more than 12 values make it a line; otherwise do bars with its labels."
  code: |-
    var_1 = LoadSeries(name="rainfall")
    if len(var_1.values) > 12:
        temp_1 = DrawLineChart(values=var_1.values)
    else:
        temp_2 = DrawBarChart(categories=var_1.labels, values=var_1.values)
- query: "On ch-5, mark 18 as 'min' and 24 as 'max'"
  code: |-
    var_1 = AddReferenceLine(chartId="ch-5", at=18.0, caption="min")
    var_2 = AddReferenceLine(chartId="ch-5", at=24.0, caption="max")
- query: "what numbers are in defect_counts"
  code: var_1 = LoadSeries(name="defect_counts")
- messages:
  - {role: user, content: "bar chart, cats 7 dogs 11"}
  - {role: assistant, content: 'var_1 = DrawBarChart(categories=["cats", "dogs"], values=[7.0, 11.0])'}
  query: "forgot rabbits, 3. and call it 'Class pets'"
  code: var_1 = DrawBarChart(categories=["cats", "dogs", "rabbits"], values=[7.0, 11.0, 3.0], title="Class pets")
- query: "I need an svg of a pie: Yes 62, No 38"
  code: |-
    var_1 = DrawPieChart(slices=[{"label": "Yes", "value": 62.0}, {"label": "No", "value": 38.0}])
    var_2 = ExportChart(chartId=var_1, format="svg")
- query: "which figures does Board Pack have?"
  context: "Today is Monday 2023-09-04."
  code: var_1 = ListCharts(report="Board Pack")
- query: "put a line at zero on all the charts in Margins"
  code: |-
    var_1 = ListCharts(report="Margins")
    for loop_var in var_1:
        temp_1 = AddReferenceLine(chartId=loop_var, at=0.0)
- query: "email ch-40 to the finance team"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Two separate line graphs: 'Before' with 5, 6, 9 and 'After' with 4, 4, 3"
  code: |-
    var_1 = DrawLineChart(values=[5.0, 6.0, 9.0], title="Before")
    var_2 = DrawLineChart(values=[4.0, 4.0, 3.0], title="After")
- query: "pdf of the last chart in Lab Notes"
  code: |-
    var_1 = ListCharts(report="Lab Notes")
    var_2 = ExportChart(chartId=var_1[-1], format="pdf")
- query: "For Thursday's stand-up I'd like to show how our build times compare. Linux, macOS and Windows take 6.5, 11 and 17 minutes respectively, measured over 40 runs. Columns would be best, under the heading \"Minutes per build\"."
  code: var_1 = DrawBarChart(categories=["Linux", "macOS", "Windows"], values=[6.5, 11.0, 17.0], title="Minutes per build")
- query: "draw the mean of last_year across ch-77, captioned 'prior avg'"
  code: |-
    var_1 = LoadSeries(name="last_year")
    var_2 = AddReferenceLine(chartId="ch-77", at=var_1.mean, caption="prior avg")
- messages:
  - {role: user, content: "line of 71, 70.4, 69.8"}
  - {role: assistant, content: 'var_1 = DrawLineChart(values=[71.0, 70.4, 69.8])'}
  context: 'Result of DrawLineChart: "ch-203"'
  query: "nice, png of that"
  code: var_1 = ExportChart(chartId="ch-203", format="png")
