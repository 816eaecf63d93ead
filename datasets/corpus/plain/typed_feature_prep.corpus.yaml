tools:
- name: prep.scale_values
  description: Linearly map numbers from one range to another.
  read_only: true
  parameters:
    values: {type: "list[number]", required: true, description: The numbers.}
    old_min: {type: number, required: true, description: The low end of the input range.}
    old_max: {type: number, required: true, description: The high end of the input range.}
    new_min: {type: number, required: true, description: The low end of the output range.}
    new_max: {type: number, required: true, description: The high end of the output range.}
    clip: {type: boolean, description: Force outliers into the output range.}
- name: prep.bin_column
  description: Divide a numeric column into bins.
  parameters:
    column: {type: string, required: true, description: The column name.}
    edges: {type: "list[number]", required: true, description: The bin boundaries.}
    labels: {type: "list[string]", description: The names of the bins.}
- name: prep.impute
  description: Fill the missing values of columns.
  parameters:
    columns: {type: "list[string]", required: true, description: The columns.}
    strategy: {enum: [mean, median, most_frequent, zero], required: true, description: How to fill them.}
requests:
- query: Rescale 12, 130 and 244 to the range -1 to 1 from the range 0 to 255.
  code: var_1 = prep.scale_values(values=[12, 130, 244], old_min=0, old_max=255, new_min=-1, new_max=1)
- query: Split age into child, adult and senior at the boundaries 0, 18, 65 and 120.
  code: var_1 = prep.bin_column(column="age", edges=[0, 18, 65, 120], labels=["child", "adult", "senior"])
- query: Fill the gaps in height, weight and bmi with the median.
  code: var_1 = prep.impute(columns=["height", "weight", "bmi"], strategy="median")
- query: Impute income and debt with the average, and state with the most common value.
  code: |-
    var_1 = prep.impute(columns=["income", "debt"], strategy="mean")
    var_2 = prep.impute(columns=["state"], strategy="most_frequent")
- query: My ratings 2, 4.5 and 6 should be on a 1 to 5 scale. Convert them to 0 to 100, and don't let any result go outside that.
  code: var_1 = prep.scale_values(values=[2, 4.5, 6], old_min=1, old_max=5, new_min=0, new_max=100, clip=True)
- query: Bucket math_score and reading_score at 0, 50, 75 and 100.
  code: |-
    var_1 = prep.bin_column(column="math_score", edges=[0, 50, 75, 100])
    var_2 = prep.bin_column(column="reading_score", edges=[0, 50, 75, 100])
- query: One-hot encode the color column.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Bin distance_km from 0 to 40 in steps of 10.
  code: var_1 = prep.bin_column(column="distance_km", edges=[0, 10, 20, 30, 40])
- query: Map the readings 7.2 and 15.9 from 4-20 onto 0-150, then the same onto 0-10.
  code: |-
    var_1 = prep.scale_values(values=[7.2, 15.9], old_min=4, old_max=20, new_min=0, new_max=150)
    var_2 = prep.scale_values(values=[7.2, 15.9], old_min=4, old_max=20, new_min=0, new_max=10)
- query: Wherever num_claims is blank, put 0.
  code: var_1 = prep.impute(columns=["num_claims"], strategy="zero")
- query: Fill missing fare and tip values with zeros, and cut fare at 0, 15 and 500 into cheap and pricey.
  code: |-
    var_1 = prep.impute(columns=["fare", "tip"], strategy="zero")
    var_2 = prep.bin_column(column="fare", edges=[0, 15, 500], labels=["cheap", "pricey"])
- query: A servo takes angles from 10 up to 170. What angle matches 612 on a knob whose maximum is 1023 and minimum is 0?
  code: var_1 = prep.scale_values(values=[612], old_min=0, old_max=1023, new_min=10, new_max=170)
