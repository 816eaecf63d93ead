tools:
- name: plot.scatter
  description: Draw a scatter plot.
  parameters:
    x: {type: "list[number]", required: true, description: The horizontal values.}
    y: {type: "list[number]", required: true, description: The vertical values.}
    x_label: {type: string, description: The horizontal axis label.}
    y_label: {type: string, description: The vertical axis label.}
    trendline: {type: boolean, description: Add a fitted line.}
- name: plot.pie
  description: Draw a pie chart.
  parameters:
    slices: {type: array, required: true, items: {properties: {label: string, value: number}}, description: The slices.}
    title: {type: string, description: The chart title.}
- name: plot.function
  description: Plot a function of x.
  parameters:
    expression: {type: string, required: true, description: "A Python expression, e.g. 2*x**3 + 1."}
    x_range: {type: "list[number]", required: true, description: "The interval as [min, max]."}
requests:
- query: Make a scatter plot with y values 4, 9, 15, 22 and x values 1, 2, 3, 4.
  code: var_1 = plot.scatter(x=[1, 2, 3, 4], y=[4, 9, 15, 22])
- query: Draw a pie chart called Budget with Rent 1400, Food 520 and Travel 180.
  code: |-
    var_1 = plot.pie(slices=[{"label": "Rent", "value": 1400}, {"label": "Food", "value": 520}, {"label": "Travel", "value": 180}], title="Budget")
- query: Graph 3x^2 - 5 between -4 and 4.
  code: var_1 = plot.function(expression="3*x**2 - 5", x_range=[-4, 4])
- query: Plot the points (1.5, 3), (2, 4.2) and (6, 11), and include the line of best fit.
  code: var_1 = plot.scatter(x=[1.5, 2, 6], y=[3, 4.2, 11], trendline=True)
- query: Show sin(x) and cos(x) on separate graphs from 0 to 6.28.
  code: |-
    var_1 = plot.function(expression="sin(x)", x_range=[0, 6.28])
    var_2 = plot.function(expression="cos(x)", x_range=[0, 6.28])
- query: Plot scores of 55, 70, 92 against study times of 2, 5, 9. Label the vertical axis Score and the horizontal one Hours.
  code: var_1 = plot.scatter(x=[2, 5, 9], y=[55, 70, 92], x_label="Hours", y_label="Score")
- query: I need a pie titled Before with Yes 40 and No 60, and one titled After where they are 65 and 35.
  code: |-
    var_1 = plot.pie(slices=[{"label": "Yes", "value": 40}, {"label": "No", "value": 60}], title="Before")
    var_2 = plot.pie(slices=[{"label": "Yes", "value": 65}, {"label": "No", "value": 35}], title="After")
- query: Draw an org chart of my department.
  code: "#Unanswerable_Invalid_Query_Error"
- query: What does x cubed look like from -2 to 2? Show it from 0 to 50 as well.
  code: |-
    var_1 = plot.function(expression="x**3", x_range=[-2, 2])
    var_2 = plot.function(expression="x**3", x_range=[0, 50])
- query: Chrome, Safari and Firefox had 61, 27 and 12 visits respectively. Turn that into a pie chart.
  code: |-
    var_1 = plot.pie(slices=[{"label": "Chrome", "value": 61}, {"label": "Safari", "value": 27}, {"label": "Firefox", "value": 12}])
- query: Scatter x = [10, 20, 30] with y = [7, 3, 8]. Make a second one with the same x and y = [2, 6, 9], and then graph 0.35*x over 10 to 30.
  code: |-
    var_1 = plot.scatter(x=[10, 20, 30], y=[7, 3, 8])
    var_2 = plot.scatter(x=[10, 20, 30], y=[2, 6, 9])
    var_3 = plot.function(expression="0.35*x", x_range=[10, 30])
- query: Plot 1/x up to 8, starting at 0.25.
  code: var_1 = plot.function(expression="1/x", x_range=[0.25, 8])
