tools:
- name: power.sample_size
  description: Find how many participants a t-test needs to detect an effect.
  parameters:
    effect_size: {type: number, required: true, description: "The expected effect as Cohen's d."}
    power: {type: number, description: "The desired power as a probability. Default is 0.8."}
    alpha: {type: number, description: "The significance level. Default is 0.05."}
    design: {enum: [independent, paired, one_sample], description: "The study design. Default is independent."}
    one_sided: {type: boolean, description: "Whether the hypothesis is directional. Default is false."}
requests:
- query: "How many subjects for d = 0.45 with 90% power?"
  code: var_1 = power.sample_size(effect_size=0.45, power=0.9)
- query: "My thesis tests the same students before and after 8 weeks of meditation. The original paper found a d of 0.7, a replication found 0.35, and my supervisor gloomily expects 0.2. How many would I have to recruit in each case?"
  code: |-
    var_1 = power.sample_size(effect_size=0.7, design="paired")
    var_2 = power.sample_size(effect_size=0.35, design="paired")
    var_3 = power.sample_size(effect_size=0.2, design="paired")
- query: "Group means were 24 and 29 with a pooled SD of 8. What's Cohen's d?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "one-tailed, one sample, effect .6, alpha .01, N?"
  code: var_1 = power.sample_size(effect_size=0.6, alpha=0.01, design="one_sample", one_sided=True)
- query: "Reviewer 2 wants 0.005 rather than 0.05. Required N at both thresholds, effect 0.5."
  code: |-
    var_1 = power.sample_size(effect_size=0.5, alpha=0.005)
    var_2 = power.sample_size(effect_size=0.5, alpha=0.05)
- query: "I got t = 2.31 with 38 degrees of freedom. What's p?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For an effect of 0.4 at power 0.95, how many people between subjects, and how many within subjects?"
  code: |-
    var_1 = power.sample_size(effect_size=0.4, power=0.95, design="independent")
    var_2 = power.sample_size(effect_size=0.4, power=0.95, design="paired")
- query: "We expect the treatment to shift scores by a quarter of a standard deviation. How big must the trial be?"
  code: var_1 = power.sample_size(effect_size=0.25)
- query: "Table for the grant: d of 0.3 and 0.8, each at 80% and 99% power."
  code: |-
    var_1 = power.sample_size(effect_size=0.3, power=0.8)
    var_2 = power.sample_size(effect_size=0.3, power=0.99)
    var_3 = power.sample_size(effect_size=0.8, power=0.8)
    var_4 = power.sample_size(effect_size=0.8, power=0.99)
- query: "Randomly assign my 60 participants to two groups."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Matched pairs, and we only care about improvement, not worsening. d is 0.55. Sample needed?"
  code: var_1 = power.sample_size(effect_size=0.55, design="paired", one_sided=True)
- query: "Study 1 expects d 0.9 with the usual settings. Study 2 expects 0.15 and will test at the 10% level. Sizes?"
  code: |-
    var_1 = power.sample_size(effect_size=0.9)
    var_2 = power.sample_size(effect_size=0.15, alpha=0.1)
