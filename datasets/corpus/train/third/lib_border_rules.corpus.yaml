tools:
- name: travel.visa_rule
  description: Tell whether the holder of a passport needs a visa for a country.
  parameters:
    passport: {type: string, required: true, description: "The two-letter ISO code of the issuing country, e.g. NO."}
    destination: {type: string, required: true, description: The two-letter ISO code of the country to be visited.}
    purpose: {enum: [tourism, business, study, transit], description: The reason for the journey.}
    stay_days: {type: integer, description: The length of the stay in days.}
- name: travel.socket_types
  description: Give the plug shapes and the mains voltage used in a country.
  parameters:
    country: {type: string, required: true, description: The English name of the country.}
    with_pictures: {type: boolean, description: Whether to attach drawings of the plugs.}
requests:
- query: "I'm Brazilian and have three weeks of client meetings in Japan. Do I need a visa?"
  code: var_1 = travel.visa_rule(passport="BR", destination="JP", purpose="business", stay_days=21)
- query: "My wife holds an Indian passport and I hold a Canadian one. For our 10th anniversary we're torn between a holiday in Mexico and one in Thailand. Check the entry rules for her in both places, then for me."
  code: |-
    var_1 = travel.visa_rule(passport="IN", destination="MX", purpose="tourism")
    var_2 = travel.visa_rule(passport="IN", destination="TH", purpose="tourism")
    var_3 = travel.visa_rule(passport="CA", destination="MX", purpose="tourism")
    var_4 = travel.visa_rule(passport="CA", destination="TH", purpose="tourism")
- query: Which vaccinations does a German tourist need for 14 days in Kenya?
  code: "#Unanswerable_Invalid_Query_Error"
- query: will my charger fit the wall in Namibia
  code: var_1 = travel.socket_types(country="Namibia")
- query: "Our daughter, who is French, is off to Australia for a 120-day university term. Does she need a visa, and what sort of plugs do they have there? Pictures would help."
  code: |-
    var_1 = travel.visa_rule(passport="FR", destination="AU", purpose="study", stay_days=120)
    var_2 = travel.socket_types(country="Australia", with_pictures=True)
- query: What does a kilowatt-hour of mains power cost in Denmark?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The band tours Chile, Peru, Bolivia and Ecuador with 6 amplifiers, and I don't want to fry any of them. What voltage and outlets will we meet in each?"
  code: |-
    var_1 = travel.socket_types(country="Chile")
    var_2 = travel.socket_types(country="Peru")
    var_3 = travel.socket_types(country="Bolivia")
    var_4 = travel.socket_types(country="Ecuador")
- query: Do I need a visa for Vietnam?
  code: |-
    var_1 = ask_user(question="What is the country of your passport?")
    var_2 = travel.visa_rule(passport=var_1, destination="VN")
- query: "On a Nigerian passport I change planes in Turkey and then go sightseeing in Italy for 9 days. What paperwork does each country want?"
  code: |-
    var_1 = travel.visa_rule(passport="NG", destination="TR", purpose="transit")
    var_2 = travel.visa_rule(passport="NG", destination="IT", purpose="tourism", stay_days=9)
- query: Differentiate x times sin x.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Can a Pole get into China without a visa?
  code: var_1 = travel.visa_rule(passport="PL", destination="CN")
- query: "Three colleagues, from Spain, Egypt and Korea (the South), will visit our US office on business for 5, 12 and 30 days respectively. Who needs a visa?"
  code: |-
    var_1 = travel.visa_rule(passport="ES", destination="US", purpose="business", stay_days=5)
    var_2 = travel.visa_rule(passport="EG", destination="US", purpose="business", stay_days=12)
    var_3 = travel.visa_rule(passport="KR", destination="US", purpose="business", stay_days=30)
