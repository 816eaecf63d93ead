tools:
- name: sheets.appendRows
  description: Add rows to the end of a sheet.
  parameters:
    sheet: {type: string, required: true, description: The sheet name.}
    rows: {type: array, required: true, items: {type: array}, description: The rows as lists of cell values.}
- name: sheets.formatRange
  description: Format one range of cells.
  parameters:
    sheet: {type: string, required: true, description: The sheet name.}
    range: {type: string, required: true, description: "A1 notation, e.g. B2:D9."}
    format: {type: object, required: true, properties: {bold: boolean, italic: boolean, background: string, fontSize: integer}, description: The styles to change.}
- name: sheets.pivot
  description: Create a pivot table.
  parameters:
    sheet: {type: string, required: true, description: The source sheet.}
    rowField: {type: string, required: true, description: The field for the rows.}
    columnField: {type: string, required: true, description: The field for the columns.}
    valueField: {type: string, required: true, description: The field to aggregate.}
    aggregate: {enum: [sum, average, count], description: Default is sum.}
requests:
- query: Add two rows to Stock, one with bolts and 400 and one with washers and 950.
  code: var_1 = sheets.appendRows(sheet="Stock", rows=[["bolts", 400], ["washers", 950]])
- query: Make cells A1 through F1 on Summary bold with a gray background.
  code: |-
    var_1 = sheets.formatRange(sheet="Summary", range="A1:F1", format={"bold": True, "background": "gray"})
- query: Pivot the Sales sheet to show average Amount, with Quarter across the top and Rep down the side.
  code: var_1 = sheets.pivot(sheet="Sales", rowField="Rep", columnField="Quarter", valueField="Amount", aggregate="average")
- query: On Plan, color B2:B10 green and D2:D10 red.
  code: |-
    var_1 = sheets.formatRange(sheet="Plan", range="B2:B10", format={"background": "green"})
    var_2 = sheets.formatRange(sheet="Plan", range="D2:D10", format={"background": "red"})
- query: Remove the italics from column C, rows 5 to 40, of Notes and set the size to 11.
  code: |-
    var_1 = sheets.formatRange(sheet="Notes", range="C5:C40", format={"italic": False, "fontSize": 11})
- query: Append the row Taxi, 23.8, Cash to both Expenses and Trip.
  code: |-
    var_1 = sheets.appendRows(sheet="Expenses", rows=[["Taxi", 23.8, "Cash"]])
    var_2 = sheets.appendRows(sheet="Trip", rows=[["Taxi", 23.8, "Cash"]])
- query: Share the Sales sheet with finance@example.com.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Put a new row at the bottom of Members.
  code: |-
    var_1 = ask_user(question="What is the list of values for the row?")
    var_2 = sheets.appendRows(sheet="Members", rows=[var_1])
- query: From Time, pivot Hours with Person as rows and Project as columns. Then make the same pivot with the rows and columns swapped.
  code: |-
    var_1 = sheets.pivot(sheet="Time", rowField="Person", columnField="Project", valueField="Hours")
    var_2 = sheets.pivot(sheet="Time", rowField="Project", columnField="Person", valueField="Hours")
- query: Count ID in Bugs, with one column per Severity and one row per Component.
  code: var_1 = sheets.pivot(sheet="Bugs", rowField="Component", columnField="Severity", valueField="ID", aggregate="count")
- query: Add the row Total, 8120 to Budget and italicize A20 to B20 there.
  code: |-
    var_1 = sheets.appendRows(sheet="Budget", rows=[["Total", 8120]])
    var_2 = sheets.formatRange(sheet="Budget", range="A20:B20", format={"italic": True})
- query: Log these name and score rows in Quiz 3. Mia got 88, Theo got 73 and Zara got 95.
  code: var_1 = sheets.appendRows(sheet="Quiz 3", rows=[["Mia", 88], ["Theo", 73], ["Zara", 95]])
