tools:
- name: genetics.punnett_cross
  description: Give the shares of the offspring that two parents can have.
  parameters:
    mother: {type: string, required: true, description: "The mother's genotype, e.g. Aa or AaBb."}
    father: {type: string, required: true, description: "The father's genotype, e.g. aa or aaBb."}
    dominance: {enum: [complete, incomplete, codominant], default: complete, description: How the alleles of a gene interact.}
    litter_size: {type: integer, description: A number of offspring for which expected counts are given.}
    draw_grid: {type: boolean, description: Whether to draw the square.}
requests:
- query: "A Tt male pea is crossed with a tt female. Show me the square."
  code: var_1 = genetics.punnett_cross(mother="tt", father="Tt", draw_grid=True)
- query: "My prize buck rabbit, 3 years old, is BbDd. I could put him to a bbdd doe, a BBDd doe or a Bbdd doe. Out of 8 kits, what would I expect from each?"
  code: |-
    var_1 = genetics.punnett_cross(mother="bbdd", father="BbDd", litter_size=8)
    var_2 = genetics.punnett_cross(mother="BBDd", father="BbDd", litter_size=8)
    var_3 = genetics.punnett_cross(mother="Bbdd", father="BbDd", litter_size=8)
- query: "On which chromosome is the gene for which my mother is Ff and my father ff?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For year 10 I want the same Rr by Rr cross twice, once where red fully masks white and once where they blend to pink. Draw both."
  code: |-
    var_1 = genetics.punnett_cross(mother="Rr", father="Rr", dominance="complete", draw_grid=True)
    var_2 = genetics.punnett_cross(mother="Rr", father="Rr", dominance="incomplete", draw_grid=True)
- query: "Both parents are YyRr. Expected numbers among 560 seeds?"
  code: var_1 = genetics.punnett_cross(mother="YyRr", father="YyRr", litter_size=560)
- query: What's the postcode of Buckingham Palace?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We don't know if the black ram is WW or Ww. Work out the lambs from a ww ewe under each assumption."
  code: |-
    var_1 = genetics.punnett_cross(mother="ww", father="WW")
    var_2 = genetics.punnett_cross(mother="ww", father="Ww")
- query: My queen cat is Ll. What will her kittens be?
  code: |-
    var_1 = ask_user(question="What is the father's genotype?")
    var_2 = genetics.punnett_cross(mother="Ll", father=var_1)
- query: "Hens Pp and pp are paired with roosters PP and Pp respectively. Give the chicks' ratios, with expected counts for a dozen eggs in the second pairing."
  code: |-
    var_1 = genetics.punnett_cross(mother="Pp", father="PP")
    var_2 = genetics.punnett_cross(mother="pp", father="Pp", litter_size=12)
- query: "How many generations will it take for allele a to vanish from a herd of 200 that's all Aa?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Bull RW, cow WW, and both colours show side by side in the coat. Only the percentages, no diagram."
  code: var_1 = genetics.punnett_cross(mother="WW", father="RW", dominance="codominant", draw_grid=False)
- query: "Do reciprocal crosses differ? Do an EeGg female with an eegg male, and then swap the sexes."
  code: |-
    var_1 = genetics.punnett_cross(mother="EeGg", father="eegg")
    var_2 = genetics.punnett_cross(mother="eegg", father="EeGg")
