tools:
- name: punnett_cross
  description: "Calculate offspring genotype ratios for a cross."
  read_only: true
  parameters:
    parent1: {type: string, required: true, description: "Genotype of the first parent, e.g. Aa."}
    parent2: {type: string, required: true, description: "Genotype of the second parent."}
    show_phenotypes: {type: boolean, default: false, description: "Include phenotype ratios."}
- name: gc_content
  description: "Calculate the GC percentage of a DNA sequence."
  read_only: true
  parameters:
    sequence: {type: string, required: true, description: "The nucleotide sequence."}
- name: hardy_weinberg
  description: "Calculate expected genotype frequencies."
  read_only: true
  parameters:
    allele_frequency: {type: number, required: true, description: "Frequency of the dominant allele, from 0 to 1."}
    population_size: {type: integer, description: "If given, counts are returned too."}
requests:
- query: "What offspring can I expect from crossing Tt with tt?"
  code: |-
    var_1 = punnett_cross(parent1="Tt", parent2="tt")
- query: "Cross RrYy and RRyy, and include the phenotype ratios."
  code: |-
    var_1 = punnett_cross(parent1="RrYy", parent2="RRyy", show_phenotypes=True)
- query: "Calculate the GC content of ATGCGGTACCTTAGCAAGT."
  code: |-
    var_1 = gc_content(sequence="ATGCGGTACCTTAGCAAGT")
- query: "What share of the primer ggatccTTAGCGcatg is guanine or cytosine?"
  code: |-
    var_1 = gc_content(sequence="ggatccTTAGCGcatg")
- query: "If the dominant allele has a frequency of 0.73, what are the equilibrium genotype frequencies?"
  code: |-
    var_1 = hardy_weinberg(allele_frequency=0.73)
- query: "In a herd of 2,400 elk, 61% of the alleles are dominant. How many heterozygotes should there be?"
  code: |-
    var_1 = hardy_weinberg(allele_frequency=0.61, population_size=2400)
- query: "Check the GC content of TTGACCGTAAGC, CCGGATATCGGA and AATTCAGTTACA."
  code: |-
    var_1 = gc_content(sequence="TTGACCGTAAGC")
    var_2 = gc_content(sequence="CCGGATATCGGA")
    var_3 = gc_content(sequence="AATTCAGTTACA")
- query: "Cross a Bb mouse with each of BB, Bb and bb."
  code: |-
    var_1 = punnett_cross(parent1="Bb", parent2="BB")
    var_2 = punnett_cross(parent1="Bb", parent2="Bb")
    var_3 = punnett_cross(parent1="Bb", parent2="bb")
- query: "My biology worksheet has three parts. Part one is a cross between two Gg pea plants. Part two asks for Hardy-Weinberg counts in 500 plants with p = 0.8. Part three wants the GC percentage of CGTTAGGCATC. Could you work through them?"
  code: |-
    var_1 = punnett_cross(parent1="Gg", parent2="Gg")
    var_2 = hardy_weinberg(allele_frequency=0.8, population_size=500)
    var_3 = gc_content(sequence="CGTTAGGCATC")
- query: "Two islands have 350 and 1,200 lizards, with dominant allele frequencies of 0.42 and 0.57, respectively. Find the expected genotypes on each."
  code: |-
    var_1 = hardy_weinberg(allele_frequency=0.42, population_size=350)
    var_2 = hardy_weinberg(allele_frequency=0.57, population_size=1200)
- query: "Show genotypes and phenotypes for Ww x ww and for AaDd x aadd."
  code: |-
    var_1 = punnett_cross(parent1="Ww", parent2="ww", show_phenotypes=True)
    var_2 = punnett_cross(parent1="AaDd", parent2="aadd", show_phenotypes=True)
- query: "Which chromosome carries the human CFTR gene?"
  code: "#Unanswerable_Invalid_Query_Error"
