tools:
- name: cancel_subscription
  description: "Cancel a recurring subscription."
  parameters:
    service: {type: string, required: true, description: "The name of the service."}
    immediately: {type: boolean, description: "End it now instead of at the end of the billing period."}
- name: transfer_funds
  description: "Move money between the user's accounts."
  parameters:
    source: {type: string, enum: ["checking", "savings", "brokerage"], required: true, description: "The account to take from."}
    target: {type: string, enum: ["checking", "savings", "brokerage"], required: true, description: "The account to pay into."}
    amount: {type: number, required: true, description: "The amount in dollars."}
- name: spring_period
  description: "Calculate the period of a mass oscillating on a spring."
  parameters:
    mass_kg: {type: number, required: true, description: "The mass in kilograms."}
    stiffness: {type: number, required: true, description: "The spring constant in N/m."}
requests:
- query: "I am trimming my budget this year. Cancel StreamBox, FitDaily and CloudTunes. That saves $47 a month, so move that amount from checking to savings."
  code: |-
    var_1 = cancel_subscription(service="StreamBox")
    var_2 = cancel_subscription(service="FitDaily")
    var_3 = cancel_subscription(service="CloudTunes")
    var_4 = transfer_funds(source="checking", target="savings", amount=47)
- query: "My paycheck just landed in checking. Send $600 of it to savings and $350 to brokerage. Let me know the total moved."
  code: |-
    var_1 = transfer_funds(source="checking", target="savings", amount=600)
    var_2 = transfer_funds(source="checking", target="brokerage", amount=350)
- query: "The lab kit has springs of 20 and 45 N/m. It also has masses of 0.1, 0.25 and 0.5 kg. Predict the period for each mass on each spring."
  code: |-
    var_1 = spring_period(mass_kg=0.1, stiffness=20)
    var_2 = spring_period(mass_kg=0.25, stiffness=20)
    var_3 = spring_period(mass_kg=0.5, stiffness=20)
    var_4 = spring_period(mass_kg=0.1, stiffness=45)
    var_5 = spring_period(mass_kg=0.25, stiffness=45)
    var_6 = spring_period(mass_kg=0.5, stiffness=45)
- query: "This is the last problem of my physics course. Find the period of 3.2 kg on a 180 N/m spring. With that done, I no longer need StudyPal, so cancel it right away."
  code: |-
    var_1 = spring_period(mass_kg=3.2, stiffness=180)
    var_2 = cancel_subscription(service="StudyPal", immediately=True)
- query: "I need to pay the roofer $4,200. First move that much from brokerage into savings. Then move the same amount from savings to checking."
  code: |-
    var_1 = transfer_funds(source="brokerage", target="savings", amount=4200)
    var_2 = transfer_funds(source="savings", target="checking", amount=4200)
- query: "MealCrate and NewsPlus both raised their prices. End MealCrate immediately. Let NewsPlus run to the end of the billing period and cancel it then."
  code: |-
    var_1 = cancel_subscription(service="MealCrate", immediately=True)
    var_2 = cancel_subscription(service="NewsPlus", immediately=False)
- query: "A car's suspension has a stiffness of 64000 N/m. The car is 1300 kg empty and carries another 400 kg when loaded. Calculate the period in both states and compare them."
  code: |-
    var_1 = spring_period(mass_kg=1300, stiffness=64000)
    var_2 = spring_period(mass_kg=1700, stiffness=64000)
- query: "I have a mixed bag of requests tonight. Transfer $85.50 from savings to checking. Cancel GameVault and PhotoKeep. And work out the period of a 750-gram mass on a 12 N/m spring."
  code: |-
    var_1 = transfer_funds(source="savings", target="checking", amount=85.5)
    var_2 = cancel_subscription(service="GameVault")
    var_3 = cancel_subscription(service="PhotoKeep")
    var_4 = spring_period(mass_kg=0.75, stiffness=12)
- query: "We are testing three baby bouncers with a 9 kg dummy. Their springs are rated 400, 550 and 700 N/m. What period does each give?"
  code: |-
    var_1 = spring_period(mass_kg=9, stiffness=400)
    var_2 = spring_period(mass_kg=9, stiffness=550)
    var_3 = spring_period(mass_kg=9, stiffness=700)
- query: "Rent is $1,450 and comes out of checking tomorrow. I am a bit short. Please move $300 over from savings."
  code: |-
    var_1 = transfer_funds(source="savings", target="checking", amount=300)
- query: "I use MusicHub every day, so that one stays. But I have not opened AudioShelf since last summer. Please cancel it."
  code: |-
    var_1 = cancel_subscription(service="AudioShelf")
- query: "I cannot find my debit card anywhere. I last used it at a gas station on Tuesday. Freeze it and mail me a new one."
  code: "#Unanswerable_Invalid_Query_Error"
