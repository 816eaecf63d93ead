tools:
- name: realty.find_homes
  description: "Find homes for sale."
  parameters:
    location: {type: string, required: true, description: "City and state, e.g. Austin, TX."}
    bedrooms: {type: integer, description: "Minimum bedrooms."}
    max_price: {type: integer, description: "Budget in dollars."}
    kind: {type: string, enum: ["house", "condo", "townhouse"], description: "Property type."}
    features: {type: array, items: {type: string, enum: ["garage", "pool", "fireplace", "basement"]}, description: "Must-have features."}
- name: realty.estimate_value
  description: "Estimate what a property is worth."
  parameters:
    address: {type: string, required: true, description: "The street address."}
    include_comps: {type: boolean, description: "Include comparable sales."}
requests:
- query: "What's for sale in Ogden, UT?"
  code: |-
    var_1 = realty.find_homes(location="Ogden, UT")
- query: "Find a three-bedroom house in Dayton, Ohio for under $275,000."
  code: |-
    var_1 = realty.find_homes(location="Dayton, OH", bedrooms=3, max_price=275000, kind="house")
- query: "How much is 92 Wren Hollow Road worth?"
  code: |-
    var_1 = realty.estimate_value(address="92 Wren Hollow Road")
- query: "We're relocating to Fargo, ND next spring. Winters there sound rough. Show us homes with a garage and a fireplace."
  code: |-
    var_1 = realty.find_homes(location="Fargo, ND", features=["garage", "fireplace"])
- query: "Are there condos in San Diego, CA below 1.2 million?"
  code: |-
    var_1 = realty.find_homes(location="San Diego, CA", max_price=1200000, kind="condo")
- query: "Estimate the value of 1507 N Kedzie Ave with comparable sales."
  code: |-
    var_1 = realty.estimate_value(address="1507 N Kedzie Ave", include_comps=True)
- query: "I need at least 5 bedrooms and a basement in Provo, UT."
  code: |-
    var_1 = realty.find_homes(location="Provo, UT", bedrooms=5, features=["basement"])
- query: "Search for townhouses in Cary, NC and Apex, NC up to $450k."
  code: |-
    var_1 = realty.find_homes(location="Cary, NC", max_price=450000, kind="townhouse")
    var_2 = realty.find_homes(location="Apex, NC", max_price=450000, kind="townhouse")
- query: "Get estimates on 14 Elm Court, 16 Elm Court and 301 Bayview Drive."
  code: |-
    var_1 = realty.estimate_value(address="14 Elm Court")
    var_2 = realty.estimate_value(address="16 Elm Court")
    var_3 = realty.estimate_value(address="301 Bayview Drive")
- query: "Tell me what my place at 77 Mesa Lane would sell for, and find homes with a pool in Tucson, AZ."
  code: |-
    var_1 = realty.estimate_value(address="77 Mesa Lane")
    var_2 = realty.find_homes(location="Tucson, AZ", features=["pool"])
- query: "Show two-bedroom condos in Troy, NY as well as four-bedroom houses in Albany, NY."
  code: |-
    var_1 = realty.find_homes(location="Troy, NY", bedrooms=2, kind="condo")
    var_2 = realty.find_homes(location="Albany, NY", bedrooms=4, kind="house")
- query: "Play some relaxing piano music."
  code: "#Unanswerable_Invalid_Query_Error"
