tools:
- name: density
  description: "Calculate density from mass and volume."
  read_only: true
  parameters:
    grams: {type: number, required: true, description: "Mass in grams."}
    cm3: {type: number, required: true, description: "Volume in cubic centimeters."}
- name: z_score
  description: "Standardize a value."
  read_only: true
  parameters:
    value: {type: number, required: true, description: "The observation."}
    mean: {type: number, required: true, description: "The mean."}
    sd: {type: number, required: true, description: "The standard deviation."}
- name: simple_interest
  description: "Calculate interest without compounding."
  read_only: true
  parameters:
    principal: {type: number, required: true, description: "The amount."}
    percent: {type: number, required: true, description: "Annual rate in percent."}
    years: {type: number, default: 1, description: "Duration in years."}
- name: spring_force
  description: "Apply Hooke's law."
  read_only: true
  parameters:
    stiffness: {type: number, required: true, description: "Spring constant in N/m."}
    stretch: {type: number, required: true, description: "Extension in meters."}
requests:
- query: "A rock displaces 46 cm3 and weighs 124.2 g. How dense is it?"
  code: |-
    var_1 = density(grams=124.2, cm3=46)
- query: "I scored 88 on a test with a mean of 74 and an SD of 9. How many standard deviations above average is that?"
  code: |-
    var_1 = z_score(value=88, mean=74, sd=9)
- query: "How much simple interest does $3,800 earn at 5.5% in nine months?"
  code: |-
    var_1 = simple_interest(principal=3800, percent=5.5, years=0.75)
- query: "Calculate the simple interest on 27,000 at 3.2 percent."
  code: |-
    var_1 = simple_interest(principal=27000, percent=3.2)
- query: "What force stretches a 340 N/m spring by 12 cm?"
  code: |-
    var_1 = spring_force(stiffness=340, stretch=0.12)
- query: "Find the density of a 2.7 kg block with a volume of 1,000 cm3."
  code: |-
    var_1 = density(grams=2700, cm3=1000)
- query: "With mean 50 and SD 6, standardize 38, 47, 55 and 69."
  code: |-
    var_1 = z_score(value=38, mean=50, sd=6)
    var_2 = z_score(value=47, mean=50, sd=6)
    var_3 = z_score(value=55, mean=50, sd=6)
    var_4 = z_score(value=69, mean=50, sd=6)
- query: "I am reviewing for a placement exam. One question asks for the density of 57 g in 21 cm3. Another asks for the simple interest on $900 at 8% for 4 years. A third has a 75 N/m spring stretched 0.3 m and wants the force. The last asks for the z-score of 130 when the mean is 115 and the SD is 12."
  code: |-
    var_1 = density(grams=57, cm3=21)
    var_2 = simple_interest(principal=900, percent=8, years=4)
    var_3 = spring_force(stiffness=75, stretch=0.3)
    var_4 = z_score(value=130, mean=115, sd=12)
- query: "Get the forces for springs of 120 and 500 N/m at stretches of 0.05 and 0.2 m."
  code: |-
    var_1 = spring_force(stiffness=120, stretch=0.05)
    var_2 = spring_force(stiffness=120, stretch=0.2)
    var_3 = spring_force(stiffness=500, stretch=0.05)
    var_4 = spring_force(stiffness=500, stretch=0.2)
- query: "Three samples of 19.3, 44 and 8.1 g take up 1, 5.6 and 3 cm3, respectively. What are their densities?"
  code: |-
    var_1 = density(grams=19.3, cm3=1)
    var_2 = density(grams=44, cm3=5.6)
    var_3 = density(grams=8.1, cm3=3)
- query: "Find the simple interest on $6,000 at 7% for 2 years and for 5 years."
  code: |-
    var_1 = simple_interest(principal=6000, percent=7, years=2)
    var_2 = simple_interest(principal=6000, percent=7, years=5)
- query: "Balance the equation Na + Cl2 -> NaCl."
  code: "#Unanswerable_Invalid_Query_Error"
