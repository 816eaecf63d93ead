tools:
- name: seq_reverse_complement
  description: Give the opposite strand of a DNA sequence. Returns the new sequence.
  parameters:
    sequence: {type: string, required: true, description: "The bases, written from 5' to 3'."}
    as_rna: {type: boolean, description: Whether to write U in place of T.}
- name: seq_melting_temp
  description: Estimate the temperature at which a primer separates from its template.
  parameters:
    sequence: {type: string, required: true, description: The bases of the primer.}
    salt_mm: {type: number, default: 50, description: The sodium concentration in millimoles per litre.}
    method: {enum: [wallace, nearest_neighbour, gc_content], description: The formula used for the estimate.}
requests:
- query: Tm of AGCTTGGCACTGGCCGTC at 75 mM sodium
  code: var_1 = seq_melting_temp(sequence="AGCTTGGCACTGGCCGTC", salt_mm=75.0)
- query: "My PCR has failed 3 times and I wonder if the primers are mismatched. The forward one is GTAAAACGACGGCCAGT and the reverse is CAGGAAACAGCTATGAC. Estimate where each melts using the nearest neighbour model."
  code: |-
    var_1 = seq_melting_temp(sequence="GTAAAACGACGGCCAGT", method="nearest_neighbour")
    var_2 = seq_melting_temp(sequence="CAGGAAACAGCTATGAC", method="nearest_neighbour")
- query: Which amino acids does ATGGCCTTTAAA code for?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Give me the antisense strands of TTGACCA, GGCATTAC and ACGTTAGC. I need the last one as RNA."
  code: |-
    var_1 = seq_reverse_complement(sequence="TTGACCA")
    var_2 = seq_reverse_complement(sequence="GGCATTAC")
    var_3 = seq_reverse_complement(sequence="ACGTTAGC", as_rna=True)
- query: "Flip CCATGGTTAGCAAGTC to its opposite strand and get the Wallace melting point of that result."
  code: |-
    var_1 = seq_reverse_complement(sequence="CCATGGTTAGCAAGTC")
    var_2 = seq_melting_temp(sequence=var_1, method="wallace")
- query: What's the molecular weight of the primer TGCATGCCTGCAGGTC?
  code: "#Unanswerable_Invalid_Query_Error"
- query: what pairs with GATTCCGA on the other strand
  code: var_1 = seq_reverse_complement(sequence="GATTCCGA")
- query: "For a methods lecture I'd like to show how far the formulas disagree. Take TACGGTCAAGCTTCGA and run it by the Wallace rule and by GC content, each at 20 mM and at 100 mM salt."
  code: |-
    var_1 = seq_melting_temp(sequence="TACGGTCAAGCTTCGA", salt_mm=20.0, method="wallace")
    var_2 = seq_melting_temp(sequence="TACGGTCAAGCTTCGA", salt_mm=100.0, method="wallace")
    var_3 = seq_melting_temp(sequence="TACGGTCAAGCTTCGA", salt_mm=20.0, method="gc_content")
    var_4 = seq_melting_temp(sequence="TACGGTCAAGCTTCGA", salt_mm=100.0, method="gc_content")
- query: "Before I place the order for oligo 12, CTGAAGGCTTACCG, I want its reverse complement for the notebook, and also the melting temperature of the oligo as written."
  code: |-
    var_1 = seq_reverse_complement(sequence="CTGAAGGCTTACCG")
    var_2 = seq_melting_temp(sequence="CTGAAGGCTTACCG")
- query: Who is the mayor of Lyon?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Reverse and complement AATGCGTA, using uracil."
  code: var_1 = seq_reverse_complement(sequence="AATGCGTA", as_rna=True)
- query: "Probes GGATCCAATTGC and TTCGAACCGGTA sit in 0.15 M and 0.3 M sodium respectively. At what temperature does each come off?"
  code: |-
    var_1 = seq_melting_temp(sequence="GGATCCAATTGC", salt_mm=150.0)
    var_2 = seq_melting_temp(sequence="TTCGAACCGGTA", salt_mm=300.0)
