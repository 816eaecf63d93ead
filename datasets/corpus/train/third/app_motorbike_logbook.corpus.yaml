tools:
- name: bike-by-reg
  description: One of the user's motorcycles, by number plate.
  read_only: true
  parameters:
    reg: {type: string, required: true}
  returns: {properties: {bike: string, odo: integer, policy: string}}
- name: garage-all
  read_only: true
  returns: {type: array, items: {properties: {bike: string, odo: integer, laid_up: boolean}}}
- name: policy-card
  description: Show an insurance certificate.
  read_only: true
  parameters:
    policy: {type: string, required: true}
- name: odo-set
  description: Update the distance reading, in km.
  parameters:
    bike: {type: string, required: true, description: ID like mc2}
    km: {type: integer, required: true}
- name: fill-up
  parameters:
    bike: {type: string, required: true}
    litres: {type: number, required: true}
    cost: {type: number}
    octane: {type: integer}
    brimmed: {type: boolean, description: The tank was filled to the top}
    station: {type: string}
- name: work-done
  description: Record maintenance.
  parameters:
    bike: {type: string, required: true}
    job: {enum: [oil, chain, tyres, pads, battery], required: true}
    cost: {type: number}
    self: {type: boolean, description: Done by the owner}
- name: work-remind
  description: Be reminded of maintenance at a future reading.
  parameters:
    bike: {type: string, required: true}
    job: {enum: [oil, chain, tyres, pads, battery], required: true}
    at-km: {type: integer, required: true}
- name: costs
  description: Running costs in a year.
  read_only: true
  parameters:
    bike: {type: string, required: true}
    year: {type: integer, required: true}
  returns: {properties: {total: number}}
- name: lay-up
  description: Mark a bike as stored, or as back on the road.
  parameters:
    bike: {type: string, required: true}
    stored: {type: boolean, required: true}
requests:
- query: "police have stopped me, need the insurance for KX19 RZP"
  code: |-
    var_1 = bike-by-reg(reg="KX19 RZP")
    var_2 = policy-card(policy=var_1.policy)
- query: "mc1 just rolled over thirty thousand"
  code: var_1 = odo-set(bike="mc1", km=30000)
- query: "Coasted into Total Vercors with the light on for the last 30 km. Their card machine was down and I only had 15 in cash, which bought seven and a half litres of 98, nowhere near a full tank. That's on mc3."
  code: var_1 = fill-up(bike="mc3", litres=7.5, cost=15.0, octane=98, brimmed=False, station="Total Vercors")
- query: "plan me a twisty route to the coast"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "did 340 km on B-MW 4412 today"
  code: |-
    var_1 = bike-by-reg(reg="B-MW 4412")
    var_2 = odo-set(bike=var_1.bike, km=var_1.odo + 340)
- query: "salt's on the roads, they're all going under covers till spring"
  code: |-
    var_1 = garage-all()
    for loop_var in var_1:
        temp_1 = lay-up(bike=loop_var.bike, stored=True)
- query: "mc2: new rubber front and rear at the dealer, 310. Lubed and tensioned the links myself."
  code: |-
    var_1 = work-done(bike="mc2", job="tyres", cost=310.0, self=False)
    var_2 = work-done(bike="mc2", job="chain", self=True)
- query: "tanked up mc4, 24.80"
  code: |-
    var_1 = ask_user(question="What is the number of litres?")
    var_2 = fill-up(bike="mc4", litres=var_1, cost=24.8)
- messages:
  - {role: user, content: "12 litres in mc1, and AB-123-C had a battery"}
  - role: assistant
    content: |-
      var_1 = fill-up(bike="mc1", litres=12.0)
      var_2 = work-done(bike="AB-123-C", job="battery")
  query: |-
    Result of fill-up: null
    Error in work-done: no bike has that ID
  code: |-
    var_1 = bike-by-reg(reg="AB-123-C")
    var_2 = work-done(bike=var_1.bike, job="battery")
- query: "oil changed on 7 TRX 09, nag me again in 6000 km"
  code: |-
    var_1 = bike-by-reg(reg="7 TRX 09")
    var_2 = work-done(bike=var_1.bike, job="oil")
    var_3 = work-remind(bike=var_1.bike, job="oil", at-km=var_1.odo + 6000)
- query: "renew policy PZ-88104 for another year"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how much did mc5 swallow last year"
  context: "Today is Tuesday 2028-02-15."
  code: var_1 = costs(bike="mc5", year=2027)
- query: "sun's out, mc2 is out of hibernation"
  code: var_1 = lay-up(bike="mc2", stored=False)
- query: "My partner thinks the old one is a money pit and after 3 breakdowns I'm starting to agree. Add up what mc6 cost in 2025, and mark it as stored if that comes to more than two thousand."
  code: |-
    var_1 = costs(bike="mc6", year=2025)
    if var_1.total > 2000:
        temp_1 = lay-up(bike="mc6", stored=True)
- query: "2023 spend, mc1 vs mc3"
  code: |-
    var_1 = costs(bike="mc1", year=2023)
    var_2 = costs(bike="mc3", year=2023)
- messages:
  - {role: user, content: "my bikes"}
  - {role: assistant, content: 'var_1 = garage-all()'}
  context: 'Result of garage-all: [{"bike": "mc1", "odo": 61200, "laid_up": false}, {"bike": "mc7", "odo": 850, "laid_up": false}]'
  query: "the nearly new one needs its first oil at 1000, remind me"
  code: var_1 = work-remind(bike="mc7", job="oil", at-km=1000)
- query: "brakes on mc3 will want new linings at 42k"
  code: var_1 = work-remind(bike="mc3", job="pads", at-km=42000)
- query: "remind me about the chain on GJ05 HK7"
  code: |-
    var_1 = bike-by-reg(reg="GJ05 HK7")
    var_2 = ask_user(question="What is the reading in km for the reminder?")
    var_3 = work-remind(bike=var_1.bike, job="chain", at-km=var_2)
- query: "for every bike, a tyre reminder 8000 km on from where it is now"
  code: |-
    var_1 = garage-all()
    for loop_var in var_1:
        temp_1 = work-remind(bike=loop_var.bike, job="tyres", at-km=loop_var.odo + 8000)
- query: "what torque for the rear axle nut"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "certificate for PZ-88104"
  code: var_1 = policy-card(policy="PZ-88104")
- query: "mc4 reads 18233, took 13.1 L right to the neck"
  code: |-
    var_1 = odo-set(bike="mc4", km=18233)
    var_2 = fill-up(bike="mc4", litres=13.1, brimmed=True)
- query: "what did ZH 55 210 cost me in 2024"
  code: |-
    var_1 = bike-by-reg(reg="ZH 55 210")
    var_2 = costs(bike=var_1.bike, year=2024)
- messages:
  - {role: user, content: "did the oil on mc1 myself"}
  - {role: assistant, content: 'var_1 = work-done(bike="mc1", job="oil", self=True)'}
  query: "mc2 while I was at it"
  code: var_1 = work-done(bike="mc2", job="oil", self=True)
