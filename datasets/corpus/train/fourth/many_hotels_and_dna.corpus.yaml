tools:
- name: search_hotels
  description: "Find hotels in a city."
  read_only: true
  parameters:
    city: {type: string, required: true, description: "The city to search."}
    nights: {type: integer, required: true, description: "The number of nights."}
    max_price: {type: number, description: "The highest nightly price in dollars."}
    min_stars: {type: integer, description: "The lowest star rating."}
- name: gc_content
  description: "Calculate the GC percentage of a DNA sequence."
  read_only: true
  parameters:
    sequence: {type: string, required: true, description: "The DNA sequence."}
- name: reverse_complement
  description: "Get the reverse complement of a DNA sequence."
  read_only: true
  parameters:
    sequence: {type: string, required: true, description: "The DNA sequence."}
requests:
- query: "I designed two primers this morning, ATGGCCTTAGCA and TTGACCGGATCC. For both, I need the GC content and the reverse complement. I want to order them before noon."
  code: |-
    var_1 = gc_content(sequence="ATGGCCTTAGCA")
    var_2 = gc_content(sequence="TTGACCGGATCC")
    var_3 = reverse_complement(sequence="ATGGCCTTAGCA")
    var_4 = reverse_complement(sequence="TTGACCGGATCC")
- query: "We are driving through the South in April. We will spend 2, 3 and 1 nights in Memphis, New Orleans and Mobile, respectively. Find hotels at each stop for no more than $160 a night."
  code: |-
    var_1 = search_hotels(city="Memphis", nights=2, max_price=160)
    var_2 = search_hotels(city="New Orleans", nights=3, max_price=160)
    var_3 = search_hotels(city="Mobile", nights=1, max_price=160)
- query: "I am presenting at a genetics meeting in San Diego and need a hotel for 4 nights. One slide is still missing the GC content of GGCATTACGCGT. Please get that, along with its reverse complement."
  code: |-
    var_1 = search_hotels(city="San Diego", nights=4)
    var_2 = gc_content(sequence="GGCATTACGCGT")
    var_3 = reverse_complement(sequence="GGCATTACGCGT")
- query: "The three candidate probes are CCGTAAGT, ATATGCAA and GCGGCTAC. Calculate the GC percentage of each. Then rank them from highest to lowest."
  code: |-
    var_1 = gc_content(sequence="CCGTAAGT")
    var_2 = gc_content(sequence="ATATGCAA")
    var_3 = gc_content(sequence="GCGGCTAC")
- query: "Search for hotels in Chicago for 5 nights with at least 4 stars. Then try again without the star requirement but under $120. I would like to see what I would be giving up."
  code: |-
    var_1 = search_hotels(city="Chicago", nights=5, min_stars=4)
    var_2 = search_hotels(city="Chicago", nights=5, max_price=120)
- query: "We have not settled on where or how long to go. It is Denver or Santa Fe, for either 3 nights or 6. Search every option, 3 stars and up."
  code: |-
    var_1 = search_hotels(city="Denver", nights=3, min_stars=3)
    var_2 = search_hotels(city="Denver", nights=6, min_stars=3)
    var_3 = search_hotels(city="Santa Fe", nights=3, min_stars=3)
    var_4 = search_hotels(city="Santa Fe", nights=6, min_stars=3)
- query: "My homework has two parts. Part one asks for the reverse complements of AAGCTTGC and CATGGTAC. Part two asks for the GC content of only the second of those."
  code: |-
    var_1 = reverse_complement(sequence="AAGCTTGC")
    var_2 = reverse_complement(sequence="CATGGTAC")
    var_3 = gc_content(sequence="CATGGTAC")
- query: "Our lab is sending people to two workshops. Find a hotel in Boston for 2 nights at up to $250, and one in Baltimore with the same length and budget. Separately, give me the reverse complement of TGCAGGTCAATC."
  code: |-
    var_1 = search_hotels(city="Boston", nights=2, max_price=250)
    var_2 = search_hotels(city="Baltimore", nights=2, max_price=250)
    var_3 = reverse_complement(sequence="TGCAGGTCAATC")
- query: "The wild type reads GATCCGTTAG and the mutant reads GATCCATTAG. Compute the GC content for each. Get the reverse complement of the wild type as well. Once that is done, look for a week of hotel nights in Honolulu, seven in all, because I have earned it."
  code: |-
    var_1 = gc_content(sequence="GATCCGTTAG")
    var_2 = gc_content(sequence="GATCCATTAG")
    var_3 = reverse_complement(sequence="GATCCGTTAG")
    var_4 = search_hotels(city="Honolulu", nights=7)
- query: "I fly from Seattle to Atlanta and then drive to Savannah. I am staying with friends for the first part. I only need a hotel in Savannah, for 2 nights."
  code: |-
    var_1 = search_hotels(city="Savannah", nights=2)
- query: "My PCR has failed three times now. A colleague thinks the primer is too rich in G and C. Can you check the percentage for CGGCGCCGTAGC?"
  code: |-
    var_1 = gc_content(sequence="CGGCGCCGTAGC")
- query: "We sequenced an unknown sample from the pond. The read is ACGTTGCATGCAAT. Search the public databases and tell me which species it came from."
  code: "#Unanswerable_Invalid_Query_Error"
