# rtac new --spec configs/specs/churn_pipeline.yaml --output outputs/churn
domain: data_processing
name: Churn
purpose: Predict which customers will cancel
input:
  file: customers.csv
  columns:
    customer_id: text
    plan: text
    months: whole number
    monthly_price: number
    cancelled: yes/no
target: cancelled
steps:
  - Remove duplicates
  - Convert plan to lower case
  - Drop rows where months is below 1
  - Add a column paid = months * monthly_price
  - Fill missing monthly_price with the median
  - Train a model and evaluate it
  - Post the score to Slack every Monday
output: Predictions as CSV
