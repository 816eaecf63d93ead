tools:
- name: FindBrandOwner
  description: "Identifies the parent company of a brand."
  parameters:
    brand: {type: string, required: true, description: "The brand's name."}
- name: GetMarketShare
  description: "Returns a company's share of a market."
  parameters:
    company: {type: string, required: true, description: "The company."}
    market: {type: string, required: true, description: "The product market."}
    country: {type: string, description: "Defaults to worldwide."}
- name: GetIpoDetails
  description: "Returns the date, price and proceeds of a company's public offering."
  parameters:
    company: {type: string, required: true, description: "The company."}
requests:
- query: "Who is behind Ben & Jerry's?"
  code: |-
    var_1 = FindBrandOwner(brand="Ben & Jerry's")
- query: "How dominant is Samsung in smartphones?"
  code: |-
    var_1 = GetMarketShare(company="Samsung", market="smartphones")
- query: "When did Spotify go public?"
  code: |-
    var_1 = GetIpoDetails(company="Spotify")
- query: "Is Volvo still Swedish-owned?"
  code: |-
    var_1 = FindBrandOwner(brand="Volvo")
- query: "What portion of electric cars sold in China come from BYD?"
  code: |-
    var_1 = GetMarketShare(company="BYD", market="electric cars", country="China")
- query: "How much money did Alibaba raise when it listed?"
  code: |-
    var_1 = GetIpoDetails(company="Alibaba")
- query: "What did one share of Amazon cost on its first day?"
  code: |-
    var_1 = GetIpoDetails(company="Amazon")
- query: "Do Gucci, Dior and Prada belong to the same group?"
  code: |-
    var_1 = FindBrandOwner(brand="Gucci")
    var_2 = FindBrandOwner(brand="Dior")
    var_3 = FindBrandOwner(brand="Prada")
- query: "Compare Coca-Cola and PepsiCo in soft drinks, in Mexico and in India."
  code: |-
    var_1 = GetMarketShare(company="Coca-Cola", market="soft drinks", country="Mexico")
    var_2 = GetMarketShare(company="Coca-Cola", market="soft drinks", country="India")
    var_3 = GetMarketShare(company="PepsiCo", market="soft drinks", country="Mexico")
    var_4 = GetMarketShare(company="PepsiCo", market="soft drinks", country="India")
- query: "I'm writing a case study on food delivery. Get the IPO details for DoorDash and Deliveroo. Find out who owns Postmates. I also need Deliveroo's share of food delivery in France."
  code: |-
    var_1 = GetIpoDetails(company="DoorDash")
    var_2 = GetIpoDetails(company="Deliveroo")
    var_3 = FindBrandOwner(brand="Postmates")
    var_4 = GetMarketShare(company="Deliveroo", market="food delivery", country="France")
- query: "Who owns Duracell, and how much of the market for batteries does Energizer hold?"
  code: |-
    var_1 = FindBrandOwner(brand="Duracell")
    var_2 = GetMarketShare(company="Energizer", market="batteries")
- query: "Register a trademark for my logo."
  code: "#Unanswerable_Invalid_Query_Error"
