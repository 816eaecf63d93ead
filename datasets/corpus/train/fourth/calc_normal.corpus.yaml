tools:
- name: NormalProbability
  description: "Find the probability that a normal variable falls in a range."
  read_only: true
  parameters:
    mean: {type: number, required: true, description: "Mean of the distribution."}
    stdDev: {type: number, required: true, description: "Standard deviation."}
    lower: {type: number, description: "Lower bound. Omit for none."}
    upper: {type: number, description: "Upper bound. Omit for none."}
requests:
- query: "Heights average 176 cm with a standard deviation of 7. What fraction lie between 170 and 185?"
  code: |-
    var_1 = NormalProbability(mean=176, stdDev=7, lower=170, upper=185)
- query: "What is the chance that a battery lasts more than 540 hours if the mean is 500 and the SD is 35?"
  code: |-
    var_1 = NormalProbability(mean=500, stdDev=35, lower=540)
- query: "For a standard normal variable, find the probability of a value below -1.37."
  code: |-
    var_1 = NormalProbability(mean=0, stdDev=1, upper=-1.37)
- query: "Bags are filled to 16.1 oz on average with a sigma of 0.08. How often is one under 16 oz?"
  code: |-
    var_1 = NormalProbability(mean=16.1, stdDev=0.08, upper=16)
- query: "Scores are normal with a mean of 72. What share are above 90?"
  code: |-
    var_1 = ask_user(question="What is the standard deviation?")
    var_2 = NormalProbability(mean=72, stdDev=var_1, lower=90)
- query: "With mean 100 and SD 15, find the probabilities of being below 80, between 90 and 110, and above 135."
  code: |-
    var_1 = NormalProbability(mean=100, stdDev=15, upper=80)
    var_2 = NormalProbability(mean=100, stdDev=15, lower=90, upper=110)
    var_3 = NormalProbability(mean=100, stdDev=15, lower=135)
- query: "A factory has two machines that cut rods. The old one averages 50.02 mm with a standard deviation of 0.06. The new one averages 49.99 mm with a standard deviation of 0.02. A rod is acceptable between 49.9 and 50.1 mm. What share from each machine is acceptable?"
  code: |-
    var_1 = NormalProbability(mean=50.02, stdDev=0.06, lower=49.9, upper=50.1)
    var_2 = NormalProbability(mean=49.99, stdDev=0.02, lower=49.9, upper=50.1)
- query: "Find P(X > 60) for means of 50 and 55, each with standard deviations of 4 and 9."
  code: |-
    var_1 = NormalProbability(mean=50, stdDev=4, lower=60)
    var_2 = NormalProbability(mean=50, stdDev=9, lower=60)
    var_3 = NormalProbability(mean=55, stdDev=4, lower=60)
    var_4 = NormalProbability(mean=55, stdDev=9, lower=60)
- query: "My commute is normal with a mean of 34 minutes and an SD of 6. How likely is it to take under 25, under 30 and under 45 minutes?"
  code: |-
    var_1 = NormalProbability(mean=34, stdDev=6, upper=25)
    var_2 = NormalProbability(mean=34, stdDev=6, upper=30)
    var_3 = NormalProbability(mean=34, stdDev=6, upper=45)
- query: "Two funds have mean returns of 6 and 9 and standard deviations of 8 and 17, respectively. What is the chance that each returns less than zero?"
  code: |-
    var_1 = NormalProbability(mean=6, stdDev=8, upper=0)
    var_2 = NormalProbability(mean=9, stdDev=17, upper=0)
- query: "Cluster my customers into five groups by spending."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Who directed the movie Jaws?"
  code: "#Unanswerable_Invalid_Query_Error"
