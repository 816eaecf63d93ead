tools:
- name: holidays.list
  description: List the public holidays of a country in a year.
  parameters:
    country_code: {type: string, required: true, description: The two-letter ISO code of the country in capitals.}
    year: {type: integer, required: true, description: The calendar year.}
    month: {type: integer, description: The number of the one month to show.}
    region: {type: string, description: A state or province whose own holidays are added.}
    weekdays_only: {type: boolean, description: Whether to drop holidays that fall on a weekend.}
requests:
- query: "Days off in Bavaria, Germany in May 2026?"
  code: var_1 = holidays.list(country_code="DE", year=2026, month=5, region="Bavaria")
- query: "Our team of 14 sits in Portugal, Vietnam and Argentina, and I'm planning releases for 2027. List the holidays in each, but only those that cost us a working day."
  code: |-
    var_1 = holidays.list(country_code="PT", year=2027, weekdays_only=True)
    var_2 = holidays.list(country_code="VN", year=2027, weekdays_only=True)
    var_3 = holidays.list(country_code="AR", year=2027, weekdays_only=True)
- query: When do the school summer holidays start in Sweden in 2026?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We'll be travelling in Japan from late December 2025 into January 2026 and fear that everything will be shut. Which days are holidays in those two months?"
  code: |-
    var_1 = holidays.list(country_code="JP", year=2025, month=12)
    var_2 = holidays.list(country_code="JP", year=2026, month=1)
- query: any bank holidays in Ireland this month
  context: Today is Thursday 2023-10-12.
  code: var_1 = holidays.list(country_code="IE", year=2023, month=10)
- query: What's the molar mass of glucose?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Payroll covers staff in Quebec, Ontario and Alberta, and each province has its own statutory days. Get Canada's 2028 list for each."
  code: |-
    var_1 = holidays.list(country_code="CA", year=2028, region="Quebec")
    var_2 = holidays.list(country_code="CA", year=2028, region="Ontario")
    var_3 = holidays.list(country_code="CA", year=2028, region="Alberta")
- query: Which are our public holidays in 2027?
  code: |-
    var_1 = ask_user(question="What is the country?")
    var_2 = holidays.list(country_code=var_1, year=2027)
- query: "The trade fairs in Turkey and Mexico are in April and September 2026 respectively. Do they clash with any national days?"
  code: |-
    var_1 = holidays.list(country_code="TR", year=2026, month=4)
    var_2 = holidays.list(country_code="MX", year=2026, month=9)
- query: What overtime rate applies to work on a public holiday in Spain in 2025?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "All of Kenya's 2024 holidays, Saturdays and Sundays included."
  code: var_1 = holidays.list(country_code="KE", year=2024, weekdays_only=False)
- query: "To explain a dip in orders I need the holiday calendars of Egypt and Morocco for both 2022 and 2023."
  code: |-
    var_1 = holidays.list(country_code="EG", year=2022)
    var_2 = holidays.list(country_code="EG", year=2023)
    var_3 = holidays.list(country_code="MA", year=2022)
    var_4 = holidays.list(country_code="MA", year=2023)
