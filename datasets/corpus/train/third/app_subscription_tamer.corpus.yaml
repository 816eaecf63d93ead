tools:
- name: FindSubscription
  description: "Looks up one of the user's recurring payments by the name of the service, e.g. a streaming site or a gym."
  read_only: true
  parameters:
    Service: {type: string, required: true, description: The name is matched loosely.}
  returns: {properties: {SubId: string, Monthly: number, RenewsOn: string, IdleDays: integer, CardId: string}}
- name: ListSubscriptions
  description: Lists recurring payments with the most expensive first.
  read_only: true
  parameters:
    Category: {enum: [video, music, news, fitness, software], description: Only this kind of service is listed.}
    OnTrial: {type: boolean, description: This keeps only free trials or only paid plans.}
    CardId: {type: string, description: Only payments from this card are listed.}
  returns: {type: array, items: {properties: {SubId: string, Monthly: number, IdleDays: integer}}}
- name: CardByDigits
  description: Finds a saved card from its last four digits.
  read_only: true
  parameters:
    Last4: {type: string, required: true, description: These are the four digits.}
  returns: {type: string, description: The card's ID}
- name: Terminate
  description: Ends a subscription for good.
  parameters:
    SubId: {type: string, required: true, description: "The ID looks like sub_31."}
    When: {enum: [period_end, now], description: This says when access stops.}
    AskRefund: {type: boolean, description: A refund of unused time is requested when this is true.}
- name: Suspend
  description: Stops the billing for a while and then restarts it.
  parameters:
    SubId: {type: string, required: true, description: This subscription is suspended.}
    Months: {type: integer, required: true, description: The break lasts this many months.}
- name: SwitchCard
  description: Bills a subscription to another card.
  parameters:
    SubId: {type: string, required: true, description: This subscription is changed.}
    CardId: {type: string, required: true, description: "The ID looks like card_a1."}
- name: TrackManually
  description: Adds a payment that was not detected.
  parameters:
    Service: {type: string, required: true, description: This is the name of the service.}
    Price: {type: number, required: true, description: This is charged in each cycle.}
    Cycle: {enum: [monthly, weekly, quarterly, annual], description: This is how often it is charged.}
    WarnDays: {type: integer, description: A warning comes this many days before each renewal.}
    AutoRenews: {type: boolean, description: This tells whether it renews by itself.}
- name: Haggle
  description: Has an agent negotiate a lower price.
  parameters:
    SubId: {type: string, required: true, description: This subscription is negotiated.}
    Target: {type: number, description: This is the monthly price to aim for.}
requests:
- query: "done with Flixora, ditch it"
  code: |-
    var_1 = FindSubscription(Service="Flixora")
    var_2 = Terminate(SubId=var_1.SubId)
- query: "sub_14 on hold for half a year"
  code: var_1 = Suspend(SubId="sub_14", Months=6)
- query: "My old card, card_b7, expires at the end of the month and I'd rather not have 9 different services emailing me about failed payments. Move everything that's billed to it over to the one ending in 0482."
  code: |-
    var_1 = ListSubscriptions(CardId="card_b7")
    var_2 = CardByDigits(Last4="0482")
    for loop_var in var_1:
        temp_1 = SwitchCard(SubId=loop_var.SubId, CardId=var_2)
- query: "sign me up for the Tunely family plan"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "see if they'll knock 4 a month off FibreNest"
  code: |-
    var_1 = FindSubscription(Service="FibreNest")
    var_2 = Haggle(SubId=var_1.SubId, Target=var_1.Monthly - 4)
- query: "The app missed Ramblers' Union because I've paid by cheque since 2009. It's 21.50 every three months and just lapses unless I send the money, so I'd want two weeks' notice each time."
  code: var_1 = TrackManually(Service="Ramblers' Union", Price=21.5, Cycle="quarterly", WarnDays=14, AutoRenews=False)
- query: "take a break from IronWorks Gym"
  code: |-
    var_1 = FindSubscription(Service="IronWorks Gym")
    var_2 = ask_user(question="What is the number of months?")
    var_3 = Suspend(SubId=var_1.SubId, Months=var_2)
- query: "sub_2 gone this instant and I want the unused part back; sub_9 can run until what I've paid for is up"
  code: |-
    var_1 = Terminate(SubId="sub_2", When="now", AskRefund=True)
    var_2 = Terminate(SubId="sub_9", When="period_end")
- query: "which freebies are going to start charging me"
  code: var_1 = ListSubscriptions(OnTrial=True)
- messages:
  - {role: user, content: "haggle on sub_5 and pause sub_6 for 5 months"}
  - role: assistant
    content: |-
      var_1 = Haggle(SubId="sub_5")
      var_2 = Suspend(SubId="sub_6", Months=5)
  query: |-
    Result of Haggle: "agent assigned"
    Error in Suspend: this provider allows breaks of up to 3 months
  code: var_1 = Suspend(SubId="sub_6", Months=3)
- query: "axe anything I haven't touched in over 90 days"
  code: |-
    var_1 = ListSubscriptions()
    for loop_var in var_1:
        if loop_var.IdleDays > 90:
            temp_1 = Terminate(SubId=loop_var.SubId)
- query: "what comes off the card ending 7731"
  code: |-
    var_1 = CardByDigits(Last4="7731")
    var_2 = ListSubscriptions(CardId=var_1)
- query: "I've forgotten my Flixora password"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what do I pay for newspapers, and what for workouts"
  code: |-
    var_1 = ListSubscriptions(Category="news")
    var_2 = ListSubscriptions(Category="fitness")
- query: "sub_40 -> card_z9"
  code: var_1 = SwitchCard(SubId="sub_40", CardId="card_z9")
- messages:
  - {role: user, content: "my TV streaming subs"}
  - {role: assistant, content: 'var_1 = ListSubscriptions(Category="video")'}
  context: 'Result of ListSubscriptions: [{"SubId": "sub_18", "Monthly": 17.99, "IdleDays": 1}, {"SubId": "sub_22", "Monthly": 8.99, "IdleDays": 140}]'
  query: "lose the one I never watch"
  code: var_1 = Terminate(SubId="sub_22")
- query: "Put CloudCrate on the same card as PhotoMend"
  code: |-
    var_1 = FindSubscription(Service="CloudCrate")
    var_2 = FindSubscription(Service="PhotoMend")
    var_3 = SwitchCard(SubId=var_1.SubId, CardId=var_2.CardId)
- query: "Daily Ledger: try to talk them down if it's above 20 a month, else just give it a 2 month rest"
  code: |-
    var_1 = FindSubscription(Service="Daily Ledger")
    if var_1.Monthly > 20:
        temp_1 = Haggle(SubId=var_1.SubId)
    else:
        temp_2 = Suspend(SubId=var_1.SubId, Months=2)
- query: "add Veg Box, it's every week"
  code: |-
    var_1 = ask_user(question="What is the price?")
    var_2 = TrackManually(Service="Veg Box", Price=var_1, Cycle="weekly")
- query: "bring back sub_2, I regret cancelling"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "when does Hörbar next take money"
  code: var_1 = FindSubscription(Service="Hörbar")
- query: "set your negotiator on my priciest one"
  code: |-
    var_1 = ListSubscriptions()
    var_2 = Haggle(SubId=var_1[0].SubId)
- query: "aim for 30 on sub_11 and 12.50 on sub_12"
  code: |-
    var_1 = Haggle(SubId="sub_11", Target=30.0)
    var_2 = Haggle(SubId="sub_12", Target=12.5)
- messages:
  - {role: user, content: "freeze sub_77 for a bit"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the number of months?")
      var_2 = Suspend(SubId="sub_77", Months=var_1)
  query: "a year"
  code: var_1 = Suspend(SubId="sub_77", Months=12)
