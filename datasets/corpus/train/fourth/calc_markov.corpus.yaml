tools:
- name: markov_distribution
  description: "Calculate the state probabilities of a Markov chain after some steps."
  read_only: true
  parameters:
    transitions: {type: "list[list[number]]", required: true, description: "Transition matrix, row by row."}
    steps: {type: integer, required: true, description: "Number of steps."}
    start: {type: "list[number]", description: "Initial distribution. Uniform by default."}
requests:
- query: "Run the chain [[0.8, 0.2], [0.3, 0.7]] for 6 steps."
  code: |-
    var_1 = markov_distribution(transitions=[[0.8, 0.2], [0.3, 0.7]], steps=6)
- query: "Starting from [1, 0], where is the chain [[0.55, 0.45], [0.1, 0.9]] after ten transitions?"
  code: |-
    var_1 = markov_distribution(transitions=[[0.55, 0.45], [0.1, 0.9]], steps=10, start=[1, 0])
- query: "My weather model has the rows 0.6, 0.4 and 0.25, 0.75, with one step per day. What are the probabilities in a week?"
  code: |-
    var_1 = markov_distribution(transitions=[[0.6, 0.4], [0.25, 0.75]], steps=7)
- query: "Please calculate the 3-step distribution for [[0, 1, 0], [0.5, 0, 0.5], [0, 1, 0]] with the initial vector [0.2, 0.3, 0.5]."
  code: |-
    var_1 = markov_distribution(transitions=[[0, 1, 0], [0.5, 0, 0.5], [0, 1, 0]], steps=3, start=[0.2, 0.3, 0.5])
- query: "What are the state probabilities for [[0.5, 0.5], [0.2, 0.8]] after some steps?"
  code: |-
    var_1 = ask_user(question="What is the number of steps?")
    var_2 = markov_distribution(transitions=[[0.5, 0.5], [0.2, 0.8]], steps=var_1)
- query: "Show the distribution of [[0.9, 0.1], [0.4, 0.6]] after 1, 5 and 20 steps."
  code: |-
    var_1 = markov_distribution(transitions=[[0.9, 0.1], [0.4, 0.6]], steps=1)
    var_2 = markov_distribution(transitions=[[0.9, 0.1], [0.4, 0.6]], steps=5)
    var_3 = markov_distribution(transitions=[[0.9, 0.1], [0.4, 0.6]], steps=20)
- query: "Advance [[0.7, 0.3], [0.5, 0.5]] four steps from [1, 0] and from [0, 1]."
  code: |-
    var_1 = markov_distribution(transitions=[[0.7, 0.3], [0.5, 0.5]], steps=4, start=[1, 0])
    var_2 = markov_distribution(transitions=[[0.7, 0.3], [0.5, 0.5]], steps=4, start=[0, 1])
- query: "Two grocery stores share a town's customers as [0.4, 0.6]. The monthly switching matrix is [[0.85, 0.15], [0.1, 0.9]]. A loyalty card would change it to [[0.95, 0.05], [0.1, 0.9]]. What are the shares after 12 months in each case?"
  code: |-
    var_1 = markov_distribution(transitions=[[0.85, 0.15], [0.1, 0.9]], steps=12, start=[0.4, 0.6])
    var_2 = markov_distribution(transitions=[[0.95, 0.05], [0.1, 0.9]], steps=12, start=[0.4, 0.6])
- query: "Run [[0, 1], [0.6, 0.4]] and [[1, 0], [0.3, 0.7]] for 8 and 15 steps, respectively."
  code: |-
    var_1 = markov_distribution(transitions=[[0, 1], [0.6, 0.4]], steps=8)
    var_2 = markov_distribution(transitions=[[1, 0], [0.3, 0.7]], steps=15)
- query: "I want the chain [[0.35, 0.65], [0.8, 0.2]] at step 2 and at step 50, beginning at [0.9, 0.1]."
  code: |-
    var_1 = markov_distribution(transitions=[[0.35, 0.65], [0.8, 0.2]], steps=2, start=[0.9, 0.1])
    var_2 = markov_distribution(transitions=[[0.35, 0.65], [0.8, 0.2]], steps=50, start=[0.9, 0.1])
- query: "Find the shortest path from node A to node F in my graph."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How many steps did I walk yesterday?"
  code: "#Unanswerable_Invalid_Query_Error"
