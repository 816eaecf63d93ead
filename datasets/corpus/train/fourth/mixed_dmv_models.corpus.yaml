tools:
- name: decodeVin
  description: "Get the details of a vehicle from its VIN."
  read_only: true
  parameters:
    vin: {type: string, required: true, description: "The vehicle identification number."}
  returns:
    type: object
    properties:
      make: {type: string}
      model: {type: string}
      year: {type: integer}
- name: renewRegistration
  description: "Renew a vehicle registration."
  parameters:
    plate: {type: string, required: true, description: "The license plate, e.g. ABC123."}
    years: {type: integer, description: "The renewal period. Default is 1."}
  returns:
    type: object
    properties:
      expires: {type: string}
      fee: {type: number}
- name: getDmvWait
  description: "Get the wait at a motor vehicle office."
  read_only: true
  parameters:
    office: {type: string, required: true, description: "The office name, e.g. Downtown."}
  returns:
    type: object
    properties:
      minutes: {type: integer}
- name: trainClassifier
  description: "Train a classification model."
  parameters:
    dataset: {type: string, required: true, description: "The dataset path, e.g. iris.csv."}
    target: {type: string, required: true, description: "The column to predict."}
    learningRate: {type: number, description: "The learning rate."}
  returns:
    type: object
    properties:
      modelId: {type: string}
      accuracy: {type: number}
- name: trainRegressor
  description: "Train a regression model."
  parameters:
    dataset: {type: string, required: true, description: "The dataset path."}
    target: {type: string, required: true, description: "The column to predict."}
  returns:
    type: object
    properties:
      modelId: {type: string}
      rmse: {type: number}
- name: deployModel
  description: "Deploy a trained model."
  parameters:
    modelId: {type: string, required: true, description: "The model ID."}
  returns:
    type: object
    properties:
      endpoint: {type: string}
- name: listFreeGpus
  description: "List the idle GPUs."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      gpus: {type: "list[string]"}
requests:
- query: "What kind of car has the VIN 3KZ7B41X9NM502816?"
  code: |-
    var_1 = decodeVin(vin="3KZ7B41X9NM502816")
- query: "My tags are expiring. Please renew plate 8TRW-402."
  code: |-
    var_1 = renewRegistration(plate="8TRW-402")
- query: "Train a classifier on data/churn_v4.parquet to predict is_churned with a learning rate of 0.000375."
  code: |-
    var_1 = trainClassifier(dataset="data/churn_v4.parquet", target="is_churned", learningRate=0.000375)
- query: "How long is the line at the Glendale office?"
  code: |-
    var_1 = getDmvWait(office="Glendale")
- query: "Put model mdl_0f9Ac2 into service."
  code: |-
    var_1 = deployModel(modelId="mdl_0f9Ac2")
- query: "Are any GPUs available?"
  code: |-
    var_1 = listFreeGpus()
- query: "Fit a regression for sale_price using used_cars.csv."
  code: |-
    var_1 = trainRegressor(dataset="used_cars.csv", target="sale_price")
- query: "First, train a regressor on queues.csv to predict wait_min. Then deploy the resulting model. Finally, get the wait at the Fremont office."
  code: |-
    var_1 = trainRegressor(dataset="queues.csv", target="wait_min")
    var_2 = deployModel(modelId=var_1.modelId)
    var_3 = getDmvWait(office="Fremont")
- query: "Decode VIN 1GX4C27H8LJ119354. Additionally, renew plate KLM 9921 for 2 years. After that, check the wait at Eastgate. Lastly, list the free GPUs."
  code: |-
    var_1 = decodeVin(vin="1GX4C27H8LJ119354")
    var_2 = renewRegistration(plate="KLM 9921", years=2)
    var_3 = getDmvWait(office="Eastgate")
    var_4 = listFreeGpus()
- query: "See which GPUs are idle. Once done, train a classifier for fraud on titles.csv. Then deploy last week's model, m-2291."
  code: |-
    var_1 = listFreeGpus()
    var_2 = trainClassifier(dataset="titles.csv", target="fraud")
    var_3 = deployModel(modelId="m-2291")
- query: "Renew the registration for VAN01. Renew VAN02 as well. Next, build a regression model of mpg from fleet.tsv. Build a classifier of needs_service from the same file. Finally, get the wait time at Northside."
  code: |-
    var_1 = renewRegistration(plate="VAN01")
    var_2 = renewRegistration(plate="VAN02")
    var_3 = trainRegressor(dataset="fleet.tsv", target="mpg")
    var_4 = trainClassifier(dataset="fleet.tsv", target="needs_service")
    var_5 = getDmvWait(office="Northside")
- query: "Deploy model 77e1. Then look up the vehicle with VIN JT9BD52K0R0447781. Also tell me how busy the Lakewood office is."
  code: |-
    var_1 = deployModel(modelId="77e1")
    var_2 = decodeVin(vin="JT9BD52K0R0447781")
    var_3 = getDmvWait(office="Lakewood")
