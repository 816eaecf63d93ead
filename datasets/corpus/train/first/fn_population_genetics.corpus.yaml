tools:
- name: genetics.cross
  description: Predict the offspring ratios of a Mendelian cross.
  parameters:
    mother: {type: string, required: true, description: "The genotype of the female parent, such as AaBb."}
    father: {type: string, required: true, description: "The genotype of the male parent."}
    report: {enum: [genotype, phenotype], description: "Which ratios to report. Genotype ratios are the default."}
- name: genetics.carrier_frequency
  description: Estimate the share of carriers of a recessive condition under Hardy-Weinberg equilibrium.
  parameters:
    one_in: {type: integer, required: true, description: "The condition affects one person in this many."}
- name: microbes.colony_size
  description: Project the number of cells after a period of exponential growth.
  parameters:
    start: {type: integer, required: true, description: "The initial number of cells."}
    doubling_min: {type: integer, required: true, description: "The doubling time in minutes."}
    hours: {type: number, required: true, description: "The duration of growth in hours."}
requests:
- query: "A Bb buck is mated with a bb doe. What will the kits look like, in proportions?"
  code: var_1 = genetics.cross(mother="bb", father="Bb", report="phenotype")
- query: "A cook leaves rice on the counter with about 200 bacteria in it, which double every 25 minutes. One guest eats some after 90 minutes and another after 6 hours. How many bacteria are present at each time?"
  code: |-
    var_1 = microbes.colony_size(start=200, doubling_min=25, hours=1.5)
    var_2 = microbes.colony_size(start=200, doubling_min=25, hours=6.0)
- query: "On which chromosome is the cystic fibrosis gene?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A recessive disorder hits 1 in 2500 in one population and 1 in 90,000 in another. How common are carriers in each?"
  code: |-
    var_1 = genetics.carrier_frequency(one_in=2500)
    var_2 = genetics.carrier_frequency(one_in=90000)
- query: "punnett for TtRr x ttRr"
  code: var_1 = genetics.cross(mother="TtRr", father="ttRr")
- query: "Which antibiotic kills Listeria?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Self a YyGg pea plant and give both genotype and phenotype ratios."
  code: |-
    var_1 = genetics.cross(mother="YyGg", father="YyGg", report="genotype")
    var_2 = genetics.cross(mother="YyGg", father="YyGg", report="phenotype")
- query: "One percent of the islanders have the recessive trait. What fraction are heterozygous?"
  code: var_1 = genetics.carrier_frequency(one_in=100)
- query: "Our Pp bull will serve three cows: PP, Pp and pp. Expected calves from each?"
  code: |-
    var_1 = genetics.cross(mother="PP", father="Pp")
    var_2 = genetics.cross(mother="Pp", father="Pp")
    var_3 = genetics.cross(mother="pp", father="Pp")
- query: "Out of 1000 flies, 170 were recombinant. How far apart are the genes on the map?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "5000 yeast cells, doubling every two hours, left for a full day"
  code: var_1 = microbes.colony_size(start=5000, doubling_min=120, hours=24.0)
- query: "Revision sheet. Q1: carrier rate if 1 in 10000 is affected. Q2: a single cell divides every 20 min for 8 h, how many result?"
  code: |-
    var_1 = genetics.carrier_frequency(one_in=10000)
    var_2 = microbes.colony_size(start=1, doubling_min=20, hours=8.0)
