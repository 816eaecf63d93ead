tools:
- name: readRange
  description: Returns the rows of values in a range.
  read_only: true
  parameters:
    sheet: {type: string, required: true}
    range: {type: string, required: true, description: "A1 notation, e.g. B2:D9"}
- name: aggregate
  description: Returns one number computed over a range.
  read_only: true
  parameters:
    sheet: {type: string, required: true}
    range: {type: string, required: true}
    fn: {enum: [SUM, AVERAGE, MEDIAN, MIN, MAX, COUNT], required: true}
- name: setCell
  description: Put a number in a cell.
  parameters:
    sheet: {type: string, required: true}
    cell: {type: string, required: true}
    value: {type: number, required: true}
- name: setFormula
  parameters:
    sheet: {type: string, required: true}
    cell: {type: string, required: true}
    formula: {type: string, required: true}
- name: appendRows
  description: Add rows under the last filled row.
  parameters:
    sheet: {type: string, required: true}
    rows: {type: array, items: {type: array, items: {type: string}}, required: true}
- name: sortSheet
  parameters:
    sheet: {type: string, required: true}
    column: {type: string, required: true, description: Column letter}
    descending: {type: boolean, default: false}
- name: styleRange
  parameters:
    sheet: {type: string, required: true}
    range: {type: string, required: true}
    bold: {type: boolean}
    fill: {type: string, description: Colour name}
    numberFormat: {enum: [currency, percent, date, plain]}
- name: freezePanes
  description: Keep top rows or left columns in view while scrolling.
  parameters:
    sheet: {type: string, required: true}
    rows: {type: integer}
    columns: {type: integer}
- name: addChart
  parameters:
    sheet: {type: string, required: true}
    range: {type: string, required: true}
    type: {enum: [line, bar, pie, scatter], required: true}
    title: {type: string}
- name: listSheets
  description: Returns the names of all tabs in order.
  read_only: true
- name: addSheet
  description: Add a blank tab.
  parameters:
    name: {type: string, required: true}
- name: hideSheet
  parameters:
    sheet: {type: string, required: true}
- name: deleteSheet
  parameters:
    sheet: {type: string, required: true}
- name: dropDuplicates
  description: Remove repeated rows.
  parameters:
    sheet: {type: string, required: true}
    keyColumns: {type: "list[string]", description: Letters of the columns to compare}
requests:
- query: "The header keeps disappearing when I scroll down in Orders. It's the top two rows."
  code: var_1 = freezePanes(sheet="Orders", rows=2)
- query: "Total up F2 to F300 on Sales and put the resulting number in B4 of Summary"
  code: |-
    var_1 = aggregate(sheet="Sales", range="F2:F300", fn="SUM")
    var_2 = setCell(sheet="Summary", cell="B4", value=var_1)
- query: "smallest and largest value in Bids C2:C41?"
  code: |-
    var_1 = aggregate(sheet="Bids", range="C2:C41", fn="MIN")
    var_2 = aggregate(sheet="Bids", range="C2:C41", fn="MAX")
- query: "make A1:H1 bold on every tab"
  code: |-
    var_1 = listSheets()
    for loop_var in var_1:
        temp_1 = styleRange(sheet=loop_var, range="A1:H1", bold=True)
- query: "Password-protect the Salaries tab"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Two more people signed up at the stand. On Leads add a row Ifeoma, Lagos, warm and a row Casper, Aarhus, cold."
  code: var_1 = appendRows(sheet="Leads", rows=[["Ifeoma", "Lagos", "warm"], ["Casper", "Aarhus", "cold"]])
- query: "Copy what's in A2:E18 of Import to the bottom of Master."
  code: |-
    var_1 = readRange(sheet="Import", range="A2:E18")
    var_2 = appendRows(sheet="Master", rows=var_1)
- query: "I'm about to share my screen with the client, and they really shouldn't see the Margins tab. I still need it afterwards, there are 40 hours of work in there, so just get it out of sight."
  code: var_1 = hideSheet(sheet="Margins")
- query: "Debtors, biggest first, amounts are in column D"
  code: var_1 = sortSheet(sheet="Debtors", column="D", descending=True)
- query: "If Budget G2:G60 adds up to over 50000, colour G61:G62 red"
  code: |-
    var_1 = aggregate(sheet="Budget", range="G2:G60", fn="SUM")
    if var_1 > 50000:
        temp_1 = styleRange(sheet="Budget", range="G61:G62", fill="red")
- query: "add a tab"
  code: |-
    var_1 = ask_user(question="What is the name of the tab?")
    var_2 = addSheet(name=var_1)
- query: "Show Costs A1:B7 as slices of a circle, headed \"Where the money goes\""
  code: var_1 = addChart(sheet="Costs", range="A1:B7", type="pie", title="Where the money goes")
- query: "new tabs Q1, Q2, Q3, Q4"
  code: |-
    var_1 = addSheet(name="Q1")
    var_2 = addSheet(name="Q2")
    var_3 = addSheet(name="Q3")
    var_4 = addSheet(name="Q4")
- query: "Undo that"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Next year's target is going to be this year's average plus ten percent, so 1.1 times it. This year's monthly figures are in Actuals B2:B13, and the target belongs in C3 on Plan as a plain number."
  code: |-
    var_1 = aggregate(sheet="Actuals", range="B2:B13", fn="AVERAGE")
    var_2 = setCell(sheet="Plan", cell="C3", value=var_1 * 1.1)
- messages:
  - {role: user, content: "put =D2/C2 in E2 on Funnel"}
  - {role: assistant, content: 'var_1 = setFormula(sheet="Funnel", cell="E2", formula="=D2/C2")'}
  query: "it shows 0.23, I want E2:E20 to look like 23%"
  code: var_1 = styleRange(sheet="Funnel", range="E2:E20", numberFormat="percent")
- query: "what's in the top left 3 by 3 block (A1 through C3) of the first tab"
  code: |-
    var_1 = listSheets()
    var_2 = readRange(sheet=var_1[0], range="A1:C3")
- query: "Some customers are in Mailing twice. Rows count as the same when B and E match."
  code: var_1 = dropDuplicates(sheet="Mailing", keyColumns=["B", "E"])
- query: "Create a Notes tab unless we have one already."
  code: |-
    var_1 = listSheets()
    if "Notes" not in var_1:
        temp_1 = addSheet(name="Notes")
- query: "Save the workbook as a PDF and mail it to my boss"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Get rid of Sheet3 altogether. And in Rates, B2 should be 0.075."
  code: |-
    var_1 = deleteSheet(sheet="Sheet3")
    var_2 = setCell(sheet="Rates", cell="B2", value=0.075)
- query: "Stock H9: =SUM(H2:H8)*1.2"
  code: var_1 = setFormula(sheet="Stock", cell="H9", formula="=SUM(H2:H8)*1.2")
- query: "I want a backup of Prices A1:D200 before I start messing around. Put the values on a fresh tab named Prices old."
  code: |-
    var_1 = readRange(sheet="Prices", range="A1:D200")
    var_2 = addSheet(name="Prices old")
    var_3 = appendRows(sheet="Prices old", rows=var_1)
- messages:
  - {role: user, content: "Dedupe Contacts and sort Vendor by A"}
  - role: assistant
    content: |-
      var_1 = dropDuplicates(sheet="Contacts")
      var_2 = sortSheet(sheet="Vendor", column="A")
  query: "Result of dropDuplicates: {\"removed\": 14}\nError in sortSheet: no tab Vendor. Tabs: Contacts, Vendors, Totals"
  code: var_1 = sortSheet(sheet="Vendors", column="A")
