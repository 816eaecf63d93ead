tools:
- name: finance.monthlyPayment
  description: "Calculate the monthly payment on a fixed-rate loan."
  parameters:
    principal: {type: number, required: true, description: "The amount borrowed in dollars."}
    annualRate: {type: number, required: true, description: "The yearly interest rate as a decimal, e.g. 0.05."}
    years: {type: integer, required: true, description: "The term in years."}
- name: astro.listMoons
  description: "List the moons of a planet."
  parameters:
    planet: {type: string, required: true, description: "The name of the planet."}
    limit: {type: integer, description: "The most moons to return."}
- name: text.translate
  description: "Translate text into another language."
  parameters:
    text: {type: string, required: true, description: "The text to translate."}
    target: {type: string, required: true, description: "The target language, e.g. German."}
    formal: {type: boolean, description: "Whether to use the formal register."}
requests:
- query: "We plan to borrow $320,000 for a house. One lender offers 6.1% and another offers 6.45%, and each has a 15-year and a 30-year option. Calculate the monthly payment for all four combinations."
  code: |-
    var_1 = finance.monthlyPayment(principal=320000, annualRate=0.061, years=15)
    var_2 = finance.monthlyPayment(principal=320000, annualRate=0.061, years=30)
    var_3 = finance.monthlyPayment(principal=320000, annualRate=0.0645, years=15)
    var_4 = finance.monthlyPayment(principal=320000, annualRate=0.0645, years=30)
- query: "My daughter is making a bilingual poster for science class. List the moons of Mars and of Neptune. Then translate her title, \"Our Neighbors in Space\", into Spanish."
  code: |-
    var_1 = astro.listMoons(planet="Mars")
    var_2 = astro.listMoons(planet="Neptune")
    var_3 = text.translate(text="Our Neighbors in Space", target="Spanish")
- query: "Our front desk needs new signs. Translate \"Please wait here\" and \"Ring the bell for service\" into French, Korean and Polish. All of them should be formal."
  code: |-
    var_1 = text.translate(text="Please wait here", target="French", formal=True)
    var_2 = text.translate(text="Please wait here", target="Korean", formal=True)
    var_3 = text.translate(text="Please wait here", target="Polish", formal=True)
    var_4 = text.translate(text="Ring the bell for service", target="French", formal=True)
    var_5 = text.translate(text="Ring the bell for service", target="Korean", formal=True)
    var_6 = text.translate(text="Ring the bell for service", target="Polish", formal=True)
- query: "I am looking at three cars that would need loans of $18,500, $24,000 and $31,200. The rates are 7%, 5.9% and 4.5% respectively, and every loan runs five years. What would I pay per month on each? Tell me which is the easiest on my budget."
  code: |-
    var_1 = finance.monthlyPayment(principal=18500, annualRate=0.07, years=5)
    var_2 = finance.monthlyPayment(principal=24000, annualRate=0.059, years=5)
    var_3 = finance.monthlyPayment(principal=31200, annualRate=0.045, years=5)
- query: "Jupiter and Saturn both have far too many moons for a quiz. Give me just 6 for each. For Uranus, I would like the full list."
  code: |-
    var_1 = astro.listMoons(planet="Jupiter", limit=6)
    var_2 = astro.listMoons(planet="Saturn", limit=6)
    var_3 = astro.listMoons(planet="Uranus")
- query: "First, work out the monthly payment on a $9,000 loan at 11% over 3 years. Next, translate \"I can co-sign on Friday\" into Vietnamese for my uncle. Then redo the loan at 8%, which is the rate I get with a co-signer."
  code: |-
    var_1 = finance.monthlyPayment(principal=9000, annualRate=0.11, years=3)
    var_2 = text.translate(text="I can co-sign on Friday", target="Vietnamese")
    var_3 = finance.monthlyPayment(principal=9000, annualRate=0.08, years=3)
- query: "It is a busy evening at our house. My son needs 4 moons of Saturn for his homework, and my wife wants \"See you at the airport\" in Italian. I need the payment on $42,000 at 6.8% for 10 years. Put the answers together in one short note."
  code: |-
    var_1 = astro.listMoons(planet="Saturn", limit=4)
    var_2 = text.translate(text="See you at the airport", target="Italian")
    var_3 = finance.monthlyPayment(principal=42000, annualRate=0.068, years=10)
- query: "I am writing to two people in Lisbon. Put \"Thank you for your help\" into formal Portuguese for my landlord. Then give me the same sentence in informal Portuguese for my roommate."
  code: |-
    var_1 = text.translate(text="Thank you for your help", target="Portuguese", formal=True)
    var_2 = text.translate(text="Thank you for your help", target="Portuguese", formal=False)
- query: "Our bakery needs a $27,500 oven, and the credit union quoted 9.25% over 7 years. What is the monthly payment? We may also finance a $6,400 mixer on the same terms, so price that separately. While you are at it, translate \"Fresh bread daily\" into Greek."
  code: |-
    var_1 = finance.monthlyPayment(principal=27500, annualRate=0.0925, years=7)
    var_2 = finance.monthlyPayment(principal=6400, annualRate=0.0925, years=7)
    var_3 = text.translate(text="Fresh bread daily", target="Greek")
- query: "I talked to four banks over the past two weeks. The best offer by far was $150,000 at 5.75% for 20 years. Before I sign, can you tell me the monthly payment?"
  code: |-
    var_1 = finance.monthlyPayment(principal=150000, annualRate=0.0575, years=20)
- query: "We covered Mars and Jupiter in class last week. Tomorrow we move on to Neptune, and I am not prepared. Which moons does it have?"
  code: |-
    var_1 = astro.listMoons(planet="Neptune")
- query: "I am applying for a $200,000 mortgage next month. The lender said the rate depends on my credit history. Could you pull my current credit score from all three bureaus?"
  code: "#Unanswerable_Invalid_Query_Error"
