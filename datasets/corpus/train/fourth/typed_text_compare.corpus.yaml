tools:
- name: edit_distance
  description: Compute the cost of turning one string into another.
  read_only: true
  parameters:
    source: {type: string, required: true, description: The starting string.}
    target: {type: string, required: true, description: The desired string.}
    insert_cost: {type: number, description: Default is 1.}
    delete_cost: {type: number, description: Default is 1.}
    replace_cost: {type: number, description: Default is 1.}
- name: closest_matches
  description: Rank candidate strings by their similarity to a word.
  read_only: true
  parameters:
    word: {type: string, required: true, description: The word to match.}
    candidates: {type: "list[string]", required: true, description: The possible matches.}
    cutoff: {type: number, description: The lowest similarity from 0 to 1.}
- name: count_ngrams
  description: Count the word n-grams of a text.
  read_only: true
  parameters:
    text: {type: string, required: true, description: The text.}
    ngram_range: {type: "list[integer]", required: true, description: "The sizes as [smallest, largest]."}
requests:
- query: How many edits does it take to get 'garden' from 'pardon'?
  code: var_1 = edit_distance(source="pardon", target="garden")
- query: Out of receive, recipe and relieve, which is closest to 'recieve'?
  code: var_1 = closest_matches(word="recieve", candidates=["receive", "recipe", "relieve"])
- query: Turn GATTACA into GCTAACGA, where a substitution costs 3, a deletion 2 and an insertion 1.5.
  code: var_1 = edit_distance(source="GATTACA", target="GCTAACGA", insert_cost=1.5, delete_cost=2, replace_cost=3)
- query: Count the unigrams through trigrams in 'row row row your boat'.
  code: var_1 = count_ngrams(text="row row row your boat", ngram_range=[1, 3])
- query: Compute the Levenshtein distance from 'stone' to each of 'tones', 'stove' and 'atone'.
  code: |-
    var_1 = edit_distance(source="stone", target="tones")
    var_2 = edit_distance(source="stone", target="stove")
    var_3 = edit_distance(source="stone", target="atone")
- query: Users typed 'comit' and 'psuh'. Match each against commit, push and pull.
  code: |-
    var_1 = closest_matches(word="comit", candidates=["commit", "push", "pull"])
    var_2 = closest_matches(word="psuh", candidates=["commit", "push", "pull"])
- query: What time does the pharmacy close?
  code: "#Unanswerable_Invalid_Query_Error"
- query: Which of Jon Smyth, Joan Smith and John Schmidt are at least 75% similar to John Smith?
  code: var_1 = closest_matches(word="John Smith", candidates=["Jon Smyth", "Joan Smith", "John Schmidt"], cutoff=0.75)
- query: Get just the bigrams of 'the more the merrier', and the same for 'time after time after time'.
  code: |-
    var_1 = count_ngrams(text="the more the merrier", ngram_range=[2, 2])
    var_2 = count_ngrams(text="time after time after time", ngram_range=[2, 2])
- query: If deleting is free, what does it cost to change 'strawberry' to 'straws'?
  code: var_1 = edit_distance(source="strawberry", target="straws", delete_cost=0)
- query: With insertions costing 4, find the distance from 'cart' to 'carpet' and in the reverse direction.
  code: |-
    var_1 = edit_distance(source="cart", target="carpet", insert_cost=4)
    var_2 = edit_distance(source="carpet", target="cart", insert_cost=4)
- query: Tally all phrases of two to four words in 'we ship fast and we ship often'.
  code: var_1 = count_ngrams(text="we ship fast and we ship often", ngram_range=[2, 4])
