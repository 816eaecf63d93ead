tools:
- name: split_dataset
  description: Split a dataset into training, validation and test parts.
  parameters:
    file: {type: string, required: true, description: The dataset file.}
    train: {type: number, required: true, description: The training share as a fraction.}
    val: {type: number, required: true, description: The validation share as a fraction.}
    test: {type: number, required: true, description: The test share as a fraction.}
    shuffle: {type: boolean, description: Shuffle the rows first.}
    seed: {type: integer, description: The random seed.}
- name: drop_columns
  description: Remove columns from a dataset.
  parameters:
    file: {type: string, required: true, description: The dataset file.}
    columns: {type: "list[string]", required: true, description: The columns to remove.}
requests:
- query: Split churn.csv with 20% for testing, 10% for validation and 70% for training.
  code: var_1 = split_dataset(file="churn.csv", train=0.7, val=0.1, test=0.2)
- query: Do an 80/15/5 train/test/validation split of ticks.parquet, keeping the rows in their original order.
  code: var_1 = split_dataset(file="ticks.parquet", train=0.8, val=0.05, test=0.15, shuffle=False)
- query: Please remove ssn, dob and home_phone from patients_raw.csv.
  code: var_1 = drop_columns(file="patients_raw.csv", columns=["ssn", "dob", "home_phone"])
- query: Split loans.csv 60/20/20 with seed 1, and again with seed 2.
  code: |-
    var_1 = split_dataset(file="loans.csv", train=0.6, val=0.2, test=0.2, seed=1)
    var_2 = split_dataset(file="loans.csv", train=0.6, val=0.2, test=0.2, seed=2)
- query: Drop row_id and notes from jan.csv and from feb.csv.
  code: |-
    var_1 = drop_columns(file="jan.csv", columns=["row_id", "notes"])
    var_2 = drop_columns(file="feb.csv", columns=["row_id", "notes"])
- query: Randomize the order of reviews.jsonl with seed 314 and use 90% to train and 5% each to validate and test.
  code: var_1 = split_dataset(file="reviews.jsonl", train=0.9, val=0.05, test=0.05, shuffle=True, seed=314)
- query: Fill the missing ages in survey.csv with the median.
  code: "#Unanswerable_Invalid_Query_Error"
- query: I want three quarters of data/birds.csv for training and a quarter for testing, with no validation set.
  code: var_1 = split_dataset(file="data/birds.csv", train=0.75, val=0, test=0.25)
- query: Delete a few columns from leads.csv for me.
  code: |-
    var_1 = ask_user(question="What is the list of columns to remove?")
    var_2 = drop_columns(file="leads.csv", columns=var_1)
- query: Take zip out of homes.csv. Then split rents.csv into validation 0.12, test 0.18 and train 0.7, and do the same for condos.csv but shuffled.
  code: |-
    var_1 = drop_columns(file="homes.csv", columns=["zip"])
    var_2 = split_dataset(file="rents.csv", train=0.7, val=0.12, test=0.18)
    var_3 = split_dataset(file="condos.csv", train=0.7, val=0.12, test=0.18, shuffle=True)
- query: The target_copy column leaks the label, so get it out of fraud_v3.csv.
  code: var_1 = drop_columns(file="fraud_v3.csv", columns=["target_copy"])
- query: Remove lat and lon from trips.csv, and vin from cars.csv.
  code: |-
    var_1 = drop_columns(file="trips.csv", columns=["lat", "lon"])
    var_2 = drop_columns(file="cars.csv", columns=["vin"])
