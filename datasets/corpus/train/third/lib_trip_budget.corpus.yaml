tools:
- name: EstimateTripBudget
  description: Estimate what a stay in a city costs on the ground.
  parameters:
    City: {type: string, required: true, description: The city to be visited.}
    Nights: {type: integer, required: true, description: The number of nights.}
    Party: {type: object, properties: {adults: integer, children: integer}, description: The number of adults and of children who travel.}
    Style: {enum: [backpacker, midrange, luxury], description: The level of comfort.}
    IncludeLodging: {type: boolean, default: true, description: Whether the price of a bed is counted.}
- name: IsTapWaterSafe
  description: Tell whether visitors can drink the tap water in a city.
  parameters:
    City: {type: string, required: true, description: The city to be visited.}
    ForInfants: {type: boolean, description: Whether to apply the stricter standard for babies.}
requests:
- query: "A week in Krakow for two grown-ups and three kids. We sleep at my cousin's, so no hotel. How much money do we need?"
  code: |-
    var_1 = EstimateTripBudget(City="Krakow", Nights=7, Party={"adults": 2, "children": 3}, IncludeLodging=False)
- query: "I've saved 1,800 for my gap year's first leg and will be in dorms eating street food. What would 5 nights in Hanoi, 3 in Hue and 6 in Da Nang each cost?"
  code: |-
    var_1 = EstimateTripBudget(City="Hanoi", Nights=5, Style="backpacker")
    var_2 = EstimateTripBudget(City="Hue", Nights=3, Style="backpacker")
    var_3 = EstimateTripBudget(City="Da Nang", Nights=6, Style="backpacker")
- query: Is it safe to walk alone at night in Marseille?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our cruise calls at Split, Kotor and Valletta, and we have a 5-month-old on formula. Can I make up her bottles from the tap in each?"
  code: |-
    var_1 = IsTapWaterSafe(City="Split", ForInfants=True)
    var_2 = IsTapWaterSafe(City="Kotor", ForInfants=True)
    var_3 = IsTapWaterSafe(City="Valletta", ForInfants=True)
- query: do I need to buy bottled in Tbilisi
  code: var_1 = IsTapWaterSafe(City="Tbilisi")
- query: What do flights to Cusco cost for 2 adults staying 6 nights?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Four of us, all adults, are going to Istanbul for four nights. Price it at a middling level and at five-star level, and tell me whether we can drink the water."
  code: |-
    var_1 = EstimateTripBudget(City="Istanbul", Nights=4, Party={"adults": 4}, Style="midrange")
    var_2 = EstimateTripBudget(City="Istanbul", Nights=4, Party={"adults": 4}, Style="luxury")
    var_3 = IsTapWaterSafe(City="Istanbul")
- query: What should I budget for Reykjavik?
  code: |-
    var_1 = ask_user(question="What is the number of nights?")
    var_2 = EstimateTripBudget(City="Reykjavik", Nights=var_1)
- query: "I'm attending conferences in Boston and Singapore, for 3 and 5 nights respectively. The organisers pay for my room in Singapore. What should I claim in advance for each?"
  code: |-
    var_1 = EstimateTripBudget(City="Boston", Nights=3)
    var_2 = EstimateTripBudget(City="Singapore", Nights=5, IncludeLodging=False)
- query: What's the integral of 1/x?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A fortnight in Kyoto, no expense spared. Total?"
  code: var_1 = EstimateTripBudget(City="Kyoto", Nights=14, Style="luxury")
- query: "We might do either Porto or Ghent, and for either 2 or 4 nights. Cost all the options."
  code: |-
    var_1 = EstimateTripBudget(City="Porto", Nights=2)
    var_2 = EstimateTripBudget(City="Porto", Nights=4)
    var_3 = EstimateTripBudget(City="Ghent", Nights=2)
    var_4 = EstimateTripBudget(City="Ghent", Nights=4)
