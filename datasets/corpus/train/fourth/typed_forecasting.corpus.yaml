tools:
- name: fit_arima
  description: Fit an ARIMA model to a stored time series and forecast it.
  read_only: true
  parameters:
    series: {type: string, required: true, description: The series name.}
    p: {type: integer, required: true, description: The autoregressive order.}
    d: {type: integer, required: true, description: The degree of differencing.}
    q: {type: integer, required: true, description: The moving average order.}
    horizon: {type: integer, description: The number of steps to forecast.}
- name: holt_winters
  description: Apply exponential smoothing to a list of observations.
  read_only: true
  parameters:
    data: {type: "list[number]", required: true, description: The observations from oldest to newest.}
    alpha: {type: number, required: true, description: The level smoothing factor.}
    beta: {type: number, description: The trend smoothing factor.}
    gamma: {type: number, description: The seasonal smoothing factor.}
    period: {type: integer, description: The length of a season.}
requests:
- query: Fit an ARIMA(2,1,3) to daily_signups and forecast 14 steps.
  code: var_1 = fit_arima(series="daily_signups", p=2, d=1, q=3, horizon=14)
- query: Model cpu_load with one moving average term, four autoregressive terms and no differencing.
  code: var_1 = fit_arima(series="cpu_load", p=4, d=0, q=1)
- query: Smooth 12, 15, 14, 19, 23, 22 with a trend factor of 0.1 and a level factor of 0.6.
  code: var_1 = holt_winters(data=[12, 15, 14, 19, 23, 22], alpha=0.6, beta=0.1)
- query: Compare the orders (1,1,0), (0,1,1) and (2,1,2) on gas_price.
  code: |-
    var_1 = fit_arima(series="gas_price", p=1, d=1, q=0)
    var_2 = fit_arima(series="gas_price", p=0, d=1, q=1)
    var_3 = fit_arima(series="gas_price", p=2, d=1, q=2)
- query: My sales were 80, 95, 130, 70, 88, 101, 142, 76 and the pattern repeats every 4 values. Use gamma 0.3, alpha 0.45 and beta 0.05.
  code: var_1 = holt_winters(data=[80, 95, 130, 70, 88, 101, 142, 76], alpha=0.45, beta=0.05, gamma=0.3, period=4)
- query: Apply exponential smoothing to [3.2, 3.9, 3.1, 4.4] with alpha 0.2, and again with 0.8.
  code: |-
    var_1 = holt_winters(data=[3.2, 3.9, 3.1, 4.4], alpha=0.2)
    var_2 = holt_winters(data=[3.2, 3.9, 3.1, 4.4], alpha=0.8)
- query: Remind me to call the plumber at five.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Predict the next 6 values of rent_index using q=2, d=1 and p=5.
  code: var_1 = fit_arima(series="rent_index", p=5, d=1, q=2, horizon=6)
- query: Forecast store_12 for 8 periods with ARIMA(3,1,1). Do the same for store_19, but difference it twice.
  code: |-
    var_1 = fit_arima(series="store_12", p=3, d=1, q=1, horizon=8)
    var_2 = fit_arima(series="store_19", p=3, d=2, q=1, horizon=8)
- query: Run Holt-Winters on 410, 395, 430, 452 with an alpha of 0.3175.
  code: var_1 = holt_winters(data=[410, 395, 430, 452], alpha=0.3175)
- query: With alpha 0.5 and beta 0.25, smooth the north figures 7, 9, 12, 16 and the south figures 20, 18, 17, 13.
  code: |-
    var_1 = holt_winters(data=[7, 9, 12, 16], alpha=0.5, beta=0.25)
    var_2 = holt_winters(data=[20, 18, 17, 13], alpha=0.5, beta=0.25)
- query: I'd like a pure AR(3) model of river_level.
  code: var_1 = fit_arima(series="river_level", p=3, d=0, q=0)
