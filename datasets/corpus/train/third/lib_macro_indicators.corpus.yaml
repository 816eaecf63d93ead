tools:
- name: worldstats.indicator
  description: Fetch a yearly economic figure for a country.
  parameters:
    iso3: {type: string, required: true, description: "The three-letter ISO code of the country, e.g. FIN."}
    indicator: {enum: [gdp, unemployment, public_debt, exports], required: true, description: The figure that is wanted.}
    start_year: {type: integer, description: The first year of the series.}
    end_year: {type: integer, description: The last year of the series.}
    per_capita: {type: boolean, description: Whether to divide by the number of inhabitants.}
- name: worldstats.trade_partners
  description: List the countries with which a country trades most.
  parameters:
    iso3: {type: string, required: true, description: "The three-letter ISO code of the country, e.g. FIN."}
    flow: {enum: [imports, exports], required: true, description: The direction of the trade.}
    top_n: {type: integer, default: 5, description: The number of partners to list.}
requests:
- query: How many were out of work in Spain from 2007 to 2015?
  code: var_1 = worldstats.indicator(iso3="ESP", indicator="unemployment", start_year=2007, end_year=2015)
- query: "My 3,000-word essay asks whether joining the EU paid off. I need output per head for Poland, Estonia and Hungary from 2004 through 2022."
  code: |-
    var_1 = worldstats.indicator(iso3="POL", indicator="gdp", start_year=2004, end_year=2022, per_capita=True)
    var_2 = worldstats.indicator(iso3="EST", indicator="gdp", start_year=2004, end_year=2022, per_capita=True)
    var_3 = worldstats.indicator(iso3="HUN", indicator="gdp", start_year=2004, end_year=2022, per_capita=True)
- query: What was the literacy rate in Nepal between 2000 and 2020?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Ahead of the trade mission, find the ten countries that Vietnam buys most from and the ten that it sells most to."
  code: |-
    var_1 = worldstats.trade_partners(iso3="VNM", flow="imports", top_n=10)
    var_2 = worldstats.trade_partners(iso3="VNM", flow="exports", top_n=10)
- query: who are Chile's best customers
  code: var_1 = worldstats.trade_partners(iso3="CHL", flow="exports")
- query: What tariff does Brazil charge on imports of cars?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For Greece and for Ireland, chart what the government owed and the size of the economy, starting in 2008."
  code: |-
    var_1 = worldstats.indicator(iso3="GRC", indicator="public_debt", start_year=2008)
    var_2 = worldstats.indicator(iso3="GRC", indicator="gdp", start_year=2008)
    var_3 = worldstats.indicator(iso3="IRL", indicator="public_debt", start_year=2008)
    var_4 = worldstats.indicator(iso3="IRL", indicator="gdp", start_year=2008)
- messages:
  - {role: user, content: "Japan's public debt since 1990"}
  - {role: assistant, content: 'var_1 = worldstats.indicator(iso3="JPN", indicator="public_debt", start_year=1990)'}
  query: per person please
  code: var_1 = worldstats.indicator(iso3="JPN", indicator="public_debt", start_year=1990, per_capita=True)
- query: "The briefing on Kenya lacks two items: the value of its sales abroad in the 2010s, and its three main suppliers."
  code: |-
    var_1 = worldstats.indicator(iso3="KEN", indicator="exports", start_year=2010, end_year=2019)
    var_2 = worldstats.trade_partners(iso3="KEN", flow="imports", top_n=3)
- query: What chord is C E G B?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "India GDP up to 1991, the total and not per head"
  code: var_1 = worldstats.indicator(iso3="IND", indicator="gdp", end_year=1991, per_capita=False)
- query: "Jobless figures for Canada and Mexico, from 1994 and from 2000 respectively, both ending in 2020."
  code: |-
    var_1 = worldstats.indicator(iso3="CAN", indicator="unemployment", start_year=1994, end_year=2020)
    var_2 = worldstats.indicator(iso3="MEX", indicator="unemployment", start_year=2000, end_year=2020)
