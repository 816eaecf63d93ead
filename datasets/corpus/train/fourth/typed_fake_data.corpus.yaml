tools:
- name: generate_test_records
  description: Generate fake records for testing.
  parameters:
    count: {type: integer, required: true, description: The number of records.}
    fields: {type: array, required: true, items: {enum: [name, email, phone, address, age, company]}, description: The fields of each record.}
    age_range: {type: "list[integer]", description: "The ages as [youngest, oldest]."}
    locale: {type: string, description: "A locale code, e.g. en_US or fr_FR."}
    format: {enum: [json, csv, sql], description: The output format.}
- name: random_integers
  description: Draw random integers from a range.
  parameters:
    low: {type: integer, required: true, description: The smallest possible value.}
    high: {type: integer, required: true, description: The largest possible value.}
    count: {type: integer, description: How many to draw. Default is 1.}
    unique: {type: boolean, description: Forbid repeats.}
    seed: {type: integer, description: The random seed.}
requests:
- query: Generate 200 fake users with names, emails and phone numbers as CSV.
  code: var_1 = generate_test_records(count=200, fields=["name", "email", "phone"], format="csv")
- query: Give me 6 numbers between 1 and 49, none of them the same.
  code: var_1 = random_integers(low=1, high=49, count=6, unique=True)
- query: I need 50 German test customers with a name and an age from 18 to 65.
  code: var_1 = generate_test_records(count=50, fields=["name", "age"], age_range=[18, 65], locale="de_DE")
- query: With seed 77, draw 15 integers no larger than 500 and no smaller than -20.
  code: var_1 = random_integers(low=-20, high=500, count=15, seed=77)
- query: Make 30 records of company and address for Japan, and the same for Brazil.
  code: |-
    var_1 = generate_test_records(count=30, fields=["company", "address"], locale="ja_JP")
    var_2 = generate_test_records(count=30, fields=["company", "address"], locale="pt_BR")
- query: Pick a random number from 100 to 999.
  code: var_1 = random_integers(low=100, high=999)
- query: Roll 4 six-sided dice and 2 twenty-sided dice.
  code: |-
    var_1 = random_integers(low=1, high=6, count=4)
    var_2 = random_integers(low=1, high=20, count=2)
- query: Look up the phone number of my dentist.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Create some dummy records with just email addresses, in JSON.
  code: |-
    var_1 = ask_user(question="What is the number of records?")
    var_2 = generate_test_records(count=var_1, fields=["email"], format="json")
- query: Produce 10 name and age records aged 13 to 17, 40 aged 18 to 64, and 25 aged 65 to 90.
  code: |-
    var_1 = generate_test_records(count=10, fields=["name", "age"], age_range=[13, 17])
    var_2 = generate_test_records(count=40, fields=["name", "age"], age_range=[18, 64])
    var_3 = generate_test_records(count=25, fields=["name", "age"], age_range=[65, 90])
- query: Sample 1000 values from 0 to 9. Repeats are fine.
  code: var_1 = random_integers(low=0, high=9, count=1000, unique=False)
- query: To seed my database, I want a dozen fake company records as SQL and a dozen distinct integers between 5000 and 6000.
  code: |-
    var_1 = generate_test_records(count=12, fields=["company"], format="sql")
    var_2 = random_integers(low=5000, high=6000, count=12, unique=True)
