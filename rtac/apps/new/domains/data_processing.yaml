title: A data or machine-learning pipeline
kind: pipeline
words: [pipeline, csv, excel, parquet, spreadsheet, dataset, predict, forecast, classify, columns,
  rows, duplicates, etl, ml, machine learning, clean, input, steps, target, datos, daten]
questions:
  - key: purpose
    ask: What should come of the data?
    follow_up: What is the data about, and what do you want to know from it?
    options:
      - Clean up a messy list of orders
      - Predict which customers will cancel
      - Sum up sales for each region
  - key: input
    ask: What goes in? Name the file and its columns, if you know them.
    follow_up: Is it a CSV, Excel or Parquet file, and what are its columns?
    options:
      - {text: "customers.csv with columns plan, age, price, cancelled", when: [cancel, churn]}
      - {text: "sales.csv with columns date, region, amount", when: [sales, region, revenue]}
      - A CSV file of {things}
      - An Excel file of {things}
      - A Parquet file of {things}
  - key: output
    ask: What should come out?
    follow_up: In which format, or under which file name?
    options:
      - {text: "A model, its score, and predictions as CSV", when: [predict, forecast, classify]}
      - A cleaned CSV file
      - A cleaned Excel file
      - A cleaned Parquet file
  - key: steps
    ask: Which steps lead from the one to the other?
    follow_up: What is wrong with the data today? Duplicates, blanks, dates in several forms?
    options:
      - {text: "Remove duplicates, fill missing values, train a model, evaluate it", when: [predict, forecast, classify]}
      - {text: "Remove duplicates, then sum amount by region", when: [region]}
      - Trim spaces, remove duplicates, drop rows with missing values
      - Standardise dates, fill missing values
      - Remove duplicates, remove outliers
conflicts:
  - one: [keep duplicates, keep all rows, keep every row]
    other: [remove duplicates, drop duplicates, drop rows, remove outliers]
  - one: [drop rows with missing values]
    other: [fill missing values]
  - one: [no model, no training]
    other: [predict, train]
aliases:
  input: [data, input data, dataset, source, data source, input format, input file, file]
  columns: [fields, schema, input columns]
  output: [result, output data, output format, output file, destination]
  steps: [processing, processing steps, cleaning, cleaning steps, clean, transformations, transforms,
    operations, pipeline, stages, preprocessing]
  target: [label, predict, target column, target variable]
