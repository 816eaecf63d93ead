tools:
- name: seq.gc_content
  description: Percentage of G and C bases in a nucleotide sequence.
  parameters:
    sequence: {type: string, required: true, description: "The bases, written in upper case."}
- name: seq.reverse_complement
  description: The opposite strand of a DNA sequence, read 5' to 3'.
  parameters:
    sequence: {type: string, required: true, description: "The bases, written in upper case."}
- name: seq.translate
  description: Turn a coding sequence into amino acids.
  parameters:
    sequence: {type: string, required: true, description: "The bases, written in upper case."}
    frame: {type: integer, minimum: 1, maximum: 3, description: "The reading frame. Frame 1 is the default."}
    table: {enum: [standard, mitochondrial, bacterial], default: standard, description: "The genetic code to apply."}
requests:
- query: "What peptide does ATGGCCAAGTTTTGA encode?"
  code: var_1 = seq.translate(sequence="ATGGCCAAGTTTTGA")
- query: "My PCR keeps failing at 58 degrees. The forward primer is GACTGGCATCCGTA and the reverse is TTAACGATATTGCA, and my supervisor suspects their GC shares are too far apart. Can you check them?"
  code: |-
    var_1 = seq.gc_content(sequence="GACTGGCATCCGTA")
    var_2 = seq.gc_content(sequence="TTAACGATATTGCA")
- query: "Which organism does GGATCCTTAGCAAT come from?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Read CATGAAACGTTAGC into protein in all three frames."
  code: |-
    var_1 = seq.translate(sequence="CATGAAACGTTAGC", frame=1)
    var_2 = seq.translate(sequence="CATGAAACGTTAGC", frame=2)
    var_3 = seq.translate(sequence="CATGAAACGTTAGC", frame=3)
- query: "revcomp aaggtctc"
  code: var_1 = seq.reverse_complement(sequence="AAGGTCTC")
- query: "For ATGCGCGATTAA I want the GC percentage, the other strand and the amino acids."
  code: |-
    var_1 = seq.gc_content(sequence="ATGCGCGATTAA")
    var_2 = seq.reverse_complement(sequence="ATGCGCGATTAA")
    var_3 = seq.translate(sequence="ATGCGCGATTAA")
- query: "Design a DNA sequence that codes for the peptide MKWVT."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "This fragment is from mtDNA: CATATGAAGACTC. Give me the protein, beginning at the second base."
  code: var_1 = seq.translate(sequence="CATATGAAGACTC", frame=2, table="mitochondrial")
- query: "Translate the E. coli reads GTGAAACCG and TTGGCTAGC with the bacterial code."
  code: |-
    var_1 = seq.translate(sequence="GTGAAACCG", table="bacterial")
    var_2 = seq.translate(sequence="TTGGCTAGC", table="bacterial")
- query: "Where would EcoRI cut in CCGAATTCGGA?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How much of CGCGTATAGCGC is guanine or cytosine?"
  code: var_1 = seq.gc_content(sequence="CGCGTATAGCGC")
- query: "opposite strands for TTGACA, TATAAT and AGGAGG"
  code: |-
    var_1 = seq.reverse_complement(sequence="TTGACA")
    var_2 = seq.reverse_complement(sequence="TATAAT")
    var_3 = seq.reverse_complement(sequence="AGGAGG")
