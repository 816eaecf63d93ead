tools:
- name: customs.estimate_import_charges
  description: Estimate the duty and tax payable on goods ordered from abroad.
  read_only: true
  parameters:
    category: {enum: [clothing, footwear, electronics, books, toys, jewellery], required: true, description: "The class of goods."}
    value_cents: {type: integer, required: true, description: "The price of the goods in US cents."}
    ship_to: {type: string, required: true, description: "The two-letter code of the importing country."}
    postage_cents: {type: integer, description: "The shipping cost in US cents, if known."}
    gift: {type: boolean, default: false, description: "Whether the parcel is a present between private persons."}
requests:
- query: "Ordering $180 sneakers to Norway. What will customs add?"
  code: var_1 = customs.estimate_import_charges(category="footwear", value_cents=18000, ship_to="NO")
- query: "I'm posting birthday presents to my 2 grandchildren. The doll for Ana in Brazil cost $45, and the silver necklace for Leila in Australia cost $120. I'd hate their parents to get a bill at the door. What might be charged on each?"
  code: |-
    var_1 = customs.estimate_import_charges(category="toys", value_cents=4500, ship_to="BR", gift=True)
    var_2 = customs.estimate_import_charges(category="jewellery", value_cents=12000, ship_to="AU", gift=True)
- query: "How much is postage for a 2 kg parcel to Japan?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Headphones 249.99 plus 20 shipping, in dollars, going to Mexico. duty?"
  code: var_1 = customs.estimate_import_charges(category="electronics", value_cents=24999, ship_to="MX", postage_cents=2000)
- query: "Our shop sells a $90 hoodie. Import fees for buyers in Canada, Germany and South Africa?"
  code: |-
    var_1 = customs.estimate_import_charges(category="clothing", value_cents=9000, ship_to="CA")
    var_2 = customs.estimate_import_charges(category="clothing", value_cents=9000, ship_to="DE")
    var_3 = customs.estimate_import_charges(category="clothing", value_cents=9000, ship_to="ZA")
- query: "My package has been stuck at customs for 9 days. Get it released."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A $300 tablet to India, with slow post at $12 or courier at $55. Charges either way?"
  code: |-
    var_1 = customs.estimate_import_charges(category="electronics", value_cents=30000, ship_to="IN", postage_cents=1200)
    var_2 = customs.estimate_import_charges(category="electronics", value_cents=30000, ship_to="IN", postage_cents=5500)
- query: "Is there tax on $64.50 of novels coming into Denmark?"
  code: var_1 = customs.estimate_import_charges(category="books", value_cents=6450, ship_to="DK")
- query: "Two orders are on their way to me in Iceland, boots for 210 dollars and a raincoat for 75. What do I owe on each?"
  code: |-
    var_1 = customs.estimate_import_charges(category="footwear", value_cents=21000, ship_to="IS")
    var_2 = customs.estimate_import_charges(category="clothing", value_cents=7500, ship_to="IS")
- query: "Am I allowed to bring honey into New Zealand?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My aunt is mailing me $400 earrings as a wedding present. I live in France. Likely bill?"
  code: var_1 = customs.estimate_import_charges(category="jewellery", value_cents=40000, ship_to="FR", gift=True)
- query: "Building blocks worth $60 into Chile, and the same for a $500 set."
  code: |-
    var_1 = customs.estimate_import_charges(category="toys", value_cents=6000, ship_to="CL")
    var_2 = customs.estimate_import_charges(category="toys", value_cents=50000, ship_to="CL")
