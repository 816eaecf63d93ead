tools:
- name: read_csv
  description: Load a delimited text file.
  read_only: true
  parameters:
    path: {type: string, required: true, description: The file path.}
    delimiter: {type: string, description: The separator character. Default is a comma.}
    has_header: {type: boolean, description: Whether the first row holds column names.}
    usecols: {type: "list[string]", description: The columns to load.}
    dtypes: {type: object, description: "A map from column to int, float or str."}
    na_values: {type: "list[string]", description: Strings that mean missing.}
    skip_rows: {type: integer, description: Lines to skip at the top.}
    max_rows: {type: integer, description: The most rows to read.}
requests:
- query: Load exports/umsatz.csv, which is separated by semicolons.
  code: var_1 = read_csv(path="exports/umsatz.csv", delimiter=";")
- query: Read 500 rows of sensor.csv after skipping the first 3 lines.
  code: var_1 = read_csv(path="sensor.csv", skip_rows=3, max_rows=500)
- query: Open census.csv with zip as a string and income as a float.
  code: |-
    var_1 = read_csv(path="census.csv", dtypes={"zip": "str", "income": "float"})
- query: Import labs.csv, treating 'N/A', '-999' and '?' as missing.
  code: var_1 = read_csv(path="labs.csv", na_values=["N/A", "-999", "?"])
- query: Load only date and close from aapl.csv, msft.csv and nvda.csv.
  code: |-
    var_1 = read_csv(path="aapl.csv", usecols=["date", "close"])
    var_2 = read_csv(path="msft.csv", usecols=["date", "close"])
    var_3 = read_csv(path="nvda.csv", usecols=["date", "close"])
- query: The data in /mnt/raw/x_0091.dat starts on the very first line, with no column names, and fields are split by pipes. Read it.
  code: var_1 = read_csv(path="/mnt/raw/x_0091.dat", delimiter="|", has_header=False)
- query: Email census.csv to my manager.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Load my CSV file and keep the columns sku and qty.
  code: |-
    var_1 = ask_user(question="What is the file path?")
    var_2 = read_csv(path=var_1, usecols=["sku", "qty"])
- query: Preview 10 rows of train.csv. Do the same for test.csv, but note that it has no header.
  code: |-
    var_1 = read_csv(path="train.csv", max_rows=10)
    var_2 = read_csv(path="test.csv", has_header=False, max_rows=10)
- query: Read old.csv with account as int and 'NULL' for missing values, and new.csv the same way.
  code: |-
    var_1 = read_csv(path="old.csv", dtypes={"account": "int"}, na_values=["NULL"])
    var_2 = read_csv(path="new.csv", dtypes={"account": "int"}, na_values=["NULL"])
- query: Please load Q4 results (final).csv.
  code: var_1 = read_csv(path="Q4 results (final).csv")
- query: Read rows from big.csv in two chunks of 1000, one skipping 1000 lines and the other skipping 2000.
  code: |-
    var_1 = read_csv(path="big.csv", skip_rows=1000, max_rows=1000)
    var_2 = read_csv(path="big.csv", skip_rows=2000, max_rows=1000)
