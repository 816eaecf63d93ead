tools:
- name: poisson_pmf
  description: Give the probability of exactly k events when they occur at a known mean rate.
  parameters:
    k: {type: integer, required: true, description: The number of events.}
    mean: {type: number, required: true, description: The mean number of events in the period.}
    log: {type: boolean, description: Whether to give the logarithm of the probability.}
- name: poisson_cdf
  description: Give the probability of k events or fewer when they occur at a known mean rate.
  parameters:
    k: {type: integer, required: true, description: The largest number of events counted.}
    mean: {type: number, required: true, description: The mean number of events in the period.}
    log: {type: boolean, description: Whether to give the logarithm of the probability.}
- name: normal_quantile
  description: Give the value below which a given share of a bell-shaped population lies.
  parameters:
    p: {type: number, required: true, description: The share as a fraction between 0 and 1.}
    mu: {type: number, default: 0, description: The mean of the population.}
    sigma: {type: number, default: 1, description: The standard deviation of the population.}
requests:
- query: "A lifeboat is called out 2.4 times a week on average. What's the chance of no more than one call next week?"
  code: var_1 = poisson_cdf(k=1, mean=2.4)
- query: "We make helmets in 4 colours. Head girth averages 56.5 cm with a standard deviation of 1.8. Find the 5th, 50th and 95th percentiles so that we can set the sizes."
  code: |-
    var_1 = normal_quantile(p=0.05, mu=56.5, sigma=1.8)
    var_2 = normal_quantile(p=0.5, mu=56.5, sigma=1.8)
    var_3 = normal_quantile(p=0.95, mu=56.5, sigma=1.8)
- query: "Draw 10 random values from a normal distribution with mean 50 and standard deviation 5."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Misprints occur in a book at 1.3 per page. Find the probability that a page has (a) precisely three, and (b) at most three."
  code: |-
    var_1 = poisson_pmf(k=3, mean=1.3)
    var_2 = poisson_cdf(k=3, mean=1.3)
- query: z for 0.975
  code: var_1 = normal_quantile(p=0.975)
- query: What language is spoken in Suriname?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The home side averages 1.7 goals a match and the visitors 0.9. For each team, how likely is it to score none, and how likely exactly two?"
  code: |-
    var_1 = poisson_pmf(k=0, mean=1.7)
    var_2 = poisson_pmf(k=2, mean=1.7)
    var_3 = poisson_pmf(k=0, mean=0.9)
    var_4 = poisson_pmf(k=2, mean=0.9)
- query: How likely is it that exactly 6 parcels arrive today?
  code: |-
    var_1 = ask_user(question="What is the mean number of events?")
    var_2 = poisson_pmf(k=6, mean=var_1)
- query: "My likelihood needs the log-probabilities of observing counts of 12, 7 and 30 where the expected values are 10.5, 8.2 and 24 respectively."
  code: |-
    var_1 = poisson_pmf(k=12, mean=10.5, log=True)
    var_2 = poisson_pmf(k=7, mean=8.2, log=True)
    var_3 = poisson_pmf(k=30, mean=24.0, log=True)
- query: "Test whether the counts 3, 5, 2, 8 and 4 really follow a Poisson law with mean 4."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Marks average 62 with an SD of 11. What do you need to be in the top tenth?"
  code: var_1 = normal_quantile(p=0.9, mu=62.0, sigma=11.0)
- query: "We sell 3.5 cakes a day on average, so how often would a stock of 5 or fewer cover demand? Also, baking time is normal with mean 48 and SD 4, and I want the time that 99% of bakes stay under."
  code: |-
    var_1 = poisson_cdf(k=5, mean=3.5)
    var_2 = normal_quantile(p=0.99, mu=48.0, sigma=4.0)
