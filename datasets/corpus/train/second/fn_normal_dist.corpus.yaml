tools:
- name: gaussian_probability
  description: Probability that a normally distributed value lies within the given bounds.
  parameters:
    mean: {type: number, default: 0.0, description: "The mean of the distribution."}
    sd: {type: number, default: 1.0, description: "The standard deviation of the distribution."}
    above: {type: number, description: "The lower bound. Leave it out for no lower bound."}
    below: {type: number, description: "The upper bound. Leave it out for no upper bound."}
requests:
- query: "IQ has mean 100 and SD 15. What fraction score over 130?"
  code: var_1 = gaussian_probability(mean=100.0, sd=15.0, above=130.0)
- query: "A farm with 4000 hens finds that egg weights are normal, averaging 61 g with a standard deviation of 5 g. Eggs under 53 g are sold as small, those from 53 to 63 as medium and all heavier ones as large. What share falls in each grade?"
  code: |-
    var_1 = gaussian_probability(mean=61.0, sd=5.0, below=53.0)
    var_2 = gaussian_probability(mean=61.0, sd=5.0, above=53.0, below=63.0)
    var_3 = gaussian_probability(mean=61.0, sd=5.0, above=63.0)
- query: "Heights are normal with mean 170 and SD 8. Which height is the 90th percentile?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "P(Z < -1.28)"
  code: var_1 = gaussian_probability(below=-1.28)
- query: "Bolts must be between 9.9 and 10.1 mm. Both lathes centre on 10, but the old one has sigma 0.08 and the new 0.03. Pass rates?"
  code: |-
    var_1 = gaussian_probability(mean=10.0, sd=0.08, above=9.9, below=10.1)
    var_2 = gaussian_probability(mean=10.0, sd=0.03, above=9.9, below=10.1)
- query: "Generate 50 random values with mean 20 and SD 4."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Area under the standard bell curve from -1 to 1, and from -2.5 to 2.5"
  code: |-
    var_1 = gaussian_probability(above=-1.0, below=1.0)
    var_2 = gaussian_probability(above=-2.5, below=2.5)
- query: "X is normal with mean 40 and variance 9. Find P(38 < X < 45)."
  code: var_1 = gaussian_probability(mean=40.0, sd=3.0, above=38.0, below=45.0)
- query: "I must reach work in under 35 minutes. The bus averages 28 with SD 7, the bike 31 with SD 2. Chance of making it on each?"
  code: |-
    var_1 = gaussian_probability(mean=28.0, sd=7.0, below=35.0)
    var_2 = gaussian_probability(mean=31.0, sd=2.0, below=35.0)
- query: "What does kurtosis measure?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our batteries last 500 hours on average, standard deviation 40. How many die before 420, as a proportion?"
  code: var_1 = gaussian_probability(mean=500.0, sd=40.0, below=420.0)
- query: "Yearly returns are roughly normal, mean 7 and sd 16. How likely is a result below zero? One better than 25?"
  code: |-
    var_1 = gaussian_probability(mean=7.0, sd=16.0, below=0.0)
    var_2 = gaussian_probability(mean=7.0, sd=16.0, above=25.0)
