tools:
- name: macro.get_indicator
  description: Retrieve one economic indicator for a country and year.
  read_only: true
  parameters:
    iso3: {type: string, required: true, description: "The three-letter ISO code of the country, such as NZL."}
    indicator: {enum: [gdp_growth, unemployment, inflation, debt_to_gdp], required: true, description: "The series to read."}
    year: {type: integer, description: "The calendar year. The most recent figure is returned if omitted."}
- name: macro.spending_impact
  description: Estimate the change in national income after a change in government spending, with the Keynesian multiplier.
  parameters:
    spending_bn: {type: number, required: true, description: "The change in spending in billions, negative for a cut."}
    mpc: {type: number, required: true, description: "The marginal propensity to consume, between 0 and 1."}
    tax_rate: {type: number, description: "The marginal tax rate as a fraction. It is ignored by default."}
requests:
- query: "What share of Spaniards were out of work in 2013?"
  code: var_1 = macro.get_indicator(iso3="ESP", indicator="unemployment", year=2013)
- query: "My essay, 2500 words, is on austerity in Greece. I need its debt ratio and its growth for 2011. I also want to show what a cut of 9 billion does to income if households spend 0.75 of each extra euro."
  code: |-
    var_1 = macro.get_indicator(iso3="GRC", indicator="debt_to_gdp", year=2011)
    var_2 = macro.get_indicator(iso3="GRC", indicator="gdp_growth", year=2011)
    var_3 = macro.spending_impact(spending_bn=-9.0, mpc=0.75)
- query: "What were Chile's main exports in 2020?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How fast are prices rising in Turkey and Argentina?"
  code: |-
    var_1 = macro.get_indicator(iso3="TUR", indicator="inflation")
    var_2 = macro.get_indicator(iso3="ARG", indicator="inflation")
- query: "Stimulus of 40bn, MPC 0.8, tax 25%. Effect on output?"
  code: var_1 = macro.spending_impact(spending_bn=40.0, mpc=0.8, tax_rate=0.25)
- query: "Who chairs the Bank of Japan?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Vietnam's growth for each year from 2019 to 2022"
  code: |-
    var_1 = macro.get_indicator(iso3="VNM", indicator="gdp_growth", year=2019)
    var_2 = macro.get_indicator(iso3="VNM", indicator="gdp_growth", year=2020)
    var_3 = macro.get_indicator(iso3="VNM", indicator="gdp_growth", year=2021)
    var_4 = macro.get_indicator(iso3="VNM", indicator="gdp_growth", year=2022)
- query: "how indebted is italy relative to its economy"
  code: var_1 = macro.get_indicator(iso3="ITA", indicator="debt_to_gdp")
- query: "The state can hand 2.5 billion to poor households, whose MPC is 0.9, or to rich ones, at 0.4. Total impact of each?"
  code: |-
    var_1 = macro.spending_impact(spending_bn=2.5, mpc=0.9)
    var_2 = macro.spending_impact(spending_bn=2.5, mpc=0.4)
- query: "What's the minimum wage in Poland?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A government builds a 500 million bridge. People consume 60% of additional income. By how much does national income rise?"
  code: var_1 = macro.spending_impact(spending_bn=0.5, mpc=0.6)
- query: "For a misery index I need US joblessness and inflation in 1980."
  code: |-
    var_1 = macro.get_indicator(iso3="USA", indicator="unemployment", year=1980)
    var_2 = macro.get_indicator(iso3="USA", indicator="inflation", year=1980)
