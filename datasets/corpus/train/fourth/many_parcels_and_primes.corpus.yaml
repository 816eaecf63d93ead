tools:
- name: track_parcel
  description: "Get the delivery status of a parcel."
  read_only: true
  parameters:
    tracking_number: {type: string, required: true, description: "The tracking number."}
    carrier: {type: string, enum: ["ups", "fedex", "usps", "dhl"], description: "The carrier, if known."}
- name: prime_factors
  description: "Find the prime factors of an integer."
  read_only: true
  parameters:
    number: {type: integer, required: true, description: "The integer to factor."}
- name: air_quality
  description: "Get the current air quality index for a city."
  read_only: true
  parameters:
    city: {type: string, required: true, description: "The name of the city."}
    include_pollen: {type: boolean, description: "Also return pollen counts. Default is false."}
- name: gcd
  description: "Find the greatest common divisor of two or more integers."
  read_only: true
  parameters:
    numbers: {type: "list[integer]", required: true, description: "The integers."}
requests:
- query: "I am waiting on three birthday presents. 1Z84W02E0391 and 1Z77K51A6620 are both coming by UPS, and 940011189922 is with USPS. Check on each and tell me which will be here first."
  code: |-
    var_1 = track_parcel(tracking_number="1Z84W02E0391", carrier="ups")
    var_2 = track_parcel(tracking_number="1Z77K51A6620", carrier="ups")
    var_3 = track_parcel(tracking_number="940011189922", carrier="usps")
- query: "My worksheet has the numbers 84, 126 and 210. Find the prime factors of each one. Then find the greatest common divisor of all three."
  code: |-
    var_1 = prime_factors(number=84)
    var_2 = prime_factors(number=126)
    var_3 = prime_factors(number=210)
    var_4 = gcd(numbers=[84, 126, 210])
- query: "My son has bad allergies, and we are choosing between Boise, Tucson and Spokane for a visit. Get the air quality with pollen counts for each. Also track his new inhaler, which shipped as RX55190-QD."
  code: |-
    var_1 = air_quality(city="Boise", include_pollen=True)
    var_2 = air_quality(city="Tucson", include_pollen=True)
    var_3 = air_quality(city="Spokane", include_pollen=True)
    var_4 = track_parcel(tracking_number="RX55190-QD")
- query: "I am simplifying the fractions 48/180 and 91/143. Give me the greatest common divisor of the top and bottom of each. I will do the dividing myself."
  code: |-
    var_1 = gcd(numbers=[48, 180])
    var_2 = gcd(numbers=[91, 143])
- query: "Good morning, I have a short list. What is the air quality in Fresno? Where is DHL parcel JD0146002817? And what are the prime factors of 9009, which is today's puzzle in the paper?"
  code: |-
    var_1 = air_quality(city="Fresno")
    var_2 = track_parcel(tracking_number="JD0146002817", carrier="dhl")
    var_3 = prime_factors(number=9009)
- query: "I am teaching a lesson on consecutive numbers. Factor every integer from 714 through 718 into primes. Afterward, point out which has the most factors."
  code: |-
    var_1 = prime_factors(number=714)
    var_2 = prime_factors(number=715)
    var_3 = prime_factors(number=716)
    var_4 = prime_factors(number=717)
    var_5 = prime_factors(number=718)
- query: "We shipped air purifiers to our offices in Delhi and Jakarta. The tracking numbers are 7731-0948-22 and 7731-0951-07, both FedEx. Please track them and get the current air quality in both cities."
  code: |-
    var_1 = track_parcel(tracking_number="7731-0948-22", carrier="fedex")
    var_2 = track_parcel(tracking_number="7731-0951-07", carrier="fedex")
    var_3 = air_quality(city="Delhi")
    var_4 = air_quality(city="Jakarta")
- query: "I have ribbons of 96, 144 and 168 inches, and need their greatest common divisor to cut equal pieces. Do it once more with a fourth ribbon of 60 inches included. That one is still in the mail, so track LM402918835 too."
  code: |-
    var_1 = gcd(numbers=[96, 144, 168])
    var_2 = gcd(numbers=[96, 144, 168, 60])
    var_3 = track_parcel(tracking_number="LM402918835")
- query: "I am running a race in Portland and flying home to Reno afterward. Check the air in both, with pollen for Portland only. Just for fun, also break my bib number, 4620, into primes."
  code: |-
    var_1 = air_quality(city="Portland", include_pollen=True)
    var_2 = air_quality(city="Reno")
    var_3 = prime_factors(number=4620)
- query: "Our club has 36 sixth graders, 54 seventh graders and 90 eighth graders. I want equal teams without mixing grades. What is the greatest common divisor of those three counts?"
  code: |-
    var_1 = gcd(numbers=[36, 54, 90])
- query: "I ordered a lamp and a rug on the same day. The lamp came on Tuesday, but there is no sign of the rug. Its tracking number is TBA30877x41, so could you see where it is?"
  code: |-
    var_1 = track_parcel(tracking_number="TBA30877x41")
- query: "The boots in parcel 1Z09F33B7714 arrived yesterday and are a size too small. I still have the box. Please print me a return label and schedule a pickup."
  code: "#Unanswerable_Invalid_Query_Error"
