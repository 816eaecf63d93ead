tools:
- name: convert_currency
  description: "Convert money between currencies."
  read_only: true
  parameters:
    amount: {type: number, required: true, description: "The amount."}
    from_code: {type: string, required: true, description: "The source ISO code, e.g. USD."}
    to_code: {type: string, required: true, description: "The target ISO code, e.g. EUR."}
  returns:
    type: object
    properties:
      amount: {type: number}
- name: get_gold_price
  description: "Get the price of an ounce of gold in US dollars."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      price: {type: number}
- name: get_mineral_hardness
  description: "Get the Mohs hardness of a mineral."
  read_only: true
  parameters:
    mineral: {type: string, required: true, description: "The mineral, e.g. quartz."}
  returns:
    type: object
    properties:
      hardness: {type: number}
- name: get_mineral_density
  description: "Get the density of a mineral."
  read_only: true
  parameters:
    mineral: {type: string, required: true, description: "The mineral."}
  returns:
    type: object
    properties:
      g_per_cm3: {type: number}
- name: get_postage
  description: "Calculate the postage for a package."
  read_only: true
  parameters:
    ounces: {type: number, required: true, description: "The weight in ounces."}
    country: {type: string, required: true, description: "The destination country."}
    service: {type: string, description: "The service level, e.g. express."}
  returns:
    type: object
    properties:
      dollars: {type: number}
- name: hold_mail
  description: "Pause mail delivery to an address."
  parameters:
    address: {type: string, required: true, description: "The address."}
    days: {type: integer, required: true, description: "How many days to hold it."}
  returns:
    type: object
    properties:
      confirmation: {type: string}
requests:
- query: "Convert 18,402.775 Swiss francs to Japanese yen."
  code: |-
    var_1 = convert_currency(amount=18402.775, from_code="CHF", to_code="JPY")
- query: "How hard is labradorite?"
  code: |-
    var_1 = get_mineral_hardness(mineral="labradorite")
- query: "What does it cost to mail a 13.6 ounce package to Portugal?"
  code: |-
    var_1 = get_postage(ounces=13.6, country="Portugal")
- query: "I'll be away for three weeks, so please hold the mail for 52 Orchard Row."
  code: |-
    var_1 = hold_mail(address="52 Orchard Row", days=21)
- query: "What is gold worth today?"
  code: |-
    var_1 = get_gold_price()
- query: "Look up the density of galena."
  code: |-
    var_1 = get_mineral_density(mineral="galena")
- query: "Calculate the postage for a package going to Finland."
  code: |-
    var_1 = ask_user(question="What is the weight in ounces?")
    var_2 = get_postage(ounces=var_1, country="Finland")
- query: "First, get the price of gold. Then convert that price from US dollars to Indian rupees. Finally, find the density of pyrite."
  code: |-
    var_1 = get_gold_price()
    var_2 = convert_currency(amount=var_1.price, from_code="USD", to_code="INR")
    var_3 = get_mineral_density(mineral="pyrite")
- query: "Get the hardness of fluorite. Additionally, get its density. After that, price priority postage for 22 ounces to Canada. Lastly, convert 85 CAD to USD."
  code: |-
    var_1 = get_mineral_hardness(mineral="fluorite")
    var_2 = get_mineral_density(mineral="fluorite")
    var_3 = get_postage(ounces=22, country="Canada", service="priority")
    var_4 = convert_currency(amount=85, from_code="CAD", to_code="USD")
- query: "Hold mail at 8 Slate Hill for 10 days. Once done, change 600 US dollars into Mexican pesos. Then check the gold price."
  code: |-
    var_1 = hold_mail(address="8 Slate Hill", days=10)
    var_2 = convert_currency(amount=600, from_code="USD", to_code="MXN")
    var_3 = get_gold_price()
- query: "Tell me the Mohs rating of topaz. Tell me that of gypsum. Next, find the postage on 5 ounces to Chile. Find it for the same weight to Poland. Finally, pause deliveries to 311 Mine Rd for 4 days."
  code: |-
    var_1 = get_mineral_hardness(mineral="topaz")
    var_2 = get_mineral_hardness(mineral="gypsum")
    var_3 = get_postage(ounces=5, country="Chile")
    var_4 = get_postage(ounces=5, country="Poland")
    var_5 = hold_mail(address="311 Mine Rd", days=4)
- query: "Turn 240 British pounds into euros. Then tell me how dense malachite is. Also quote economy postage for 48 oz to France."
  code: |-
    var_1 = convert_currency(amount=240, from_code="GBP", to_code="EUR")
    var_2 = get_mineral_density(mineral="malachite")
    var_3 = get_postage(ounces=48, country="France", service="economy")
