tools:
- name: literature.analyze
  description: "Produce an analysis of a novel, play or poem."
  parameters:
    title: {type: string, required: true, description: "The title of the work."}
    author: {type: string, description: "The author."}
    focus: {type: string, enum: ["plot", "themes", "characters", "symbolism"], description: "The focus of the analysis."}
requests:
- query: "What does the green light stand for in The Great Gatsby?"
  code: |-
    var_1 = literature.analyze(title="The Great Gatsby", focus="symbolism")
- query: "What happens at the end of Things Fall Apart?"
  code: |-
    var_1 = literature.analyze(title="Things Fall Apart", focus="plot")
- query: "Help me make sense of Ozymandias by Shelley."
  code: |-
    var_1 = literature.analyze(title="Ozymandias", author="Shelley")
- query: "Who's who in Tolstoy's War and Peace?"
  code: |-
    var_1 = literature.analyze(title="War and Peace", author="Tolstoy", focus="characters")
- query: "Renew my library copy of Middlemarch."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Analyze the main themes of Beloved by Toni Morrison."
  code: |-
    var_1 = literature.analyze(title="Beloved", author="Toni Morrison", focus="themes")
- query: "Why is Don Quixote considered so important?"
  code: |-
    var_1 = literature.analyze(title="Don Quixote")
- query: "Go over the themes and the characters of both Macbeth and Othello."
  code: |-
    var_1 = literature.analyze(title="Macbeth", focus="themes")
    var_2 = literature.analyze(title="Macbeth", focus="characters")
    var_3 = literature.analyze(title="Othello", focus="themes")
    var_4 = literature.analyze(title="Othello", focus="characters")
- query: "Our book club meets on Sunday, and I am behind. Give me the plot of Rebecca by Daphne du Maurier. Then explain its symbolism. We are comparing it with Jane Eyre, so I need a general analysis of that one too."
  code: |-
    var_1 = literature.analyze(title="Rebecca", author="Daphne du Maurier", focus="plot")
    var_2 = literature.analyze(title="Rebecca", author="Daphne du Maurier", focus="symbolism")
    var_3 = literature.analyze(title="Jane Eyre")
- query: "Analyze Kafka's The Trial, The Castle and The Metamorphosis."
  code: |-
    var_1 = literature.analyze(title="The Trial", author="Kafka")
    var_2 = literature.analyze(title="The Castle", author="Kafka")
    var_3 = literature.analyze(title="The Metamorphosis", author="Kafka")
- query: "Interpret London by William Blake and Chicago by Carl Sandburg."
  code: |-
    var_1 = literature.analyze(title="London", author="William Blake")
    var_2 = literature.analyze(title="Chicago", author="Carl Sandburg")
- query: "What is the wifi password here?"
  code: "#Unanswerable_Invalid_Query_Error"
