tools:
- name: classical.find_works
  description: List the compositions of a classical composer.
  parameters:
    composer: {type: string, required: true, description: The name of the composer.}
    genre: {enum: [symphony, concerto, sonata, quartet, opera], description: The kind of piece.}
    key: {type: string, description: "The key of the piece, e.g. E-flat major."}
    instrument: {type: string, description: The solo instrument in lower case.}
    max_minutes: {type: integer, description: The longest playing time allowed in minutes.}
- name: classical.premiere
  description: Tell when and where a piece was first performed.
  parameters:
    work: {type: string, required: true, description: The title of the piece.}
    composer: {type: string, description: The name of the composer if it is given.}
    with_performers: {type: boolean, description: Whether to name the conductor and the soloists.}
requests:
- query: "I need a Vivaldi bassoon concerto in A minor that's over within a quarter of an hour."
  code: var_1 = classical.find_works(composer="Vivaldi", genre="concerto", key="A minor", instrument="bassoon", max_minutes=15)
- query: "I'm writing programme notes for our concert on the 22nd. When and where were Finlandia, Boléro and The Lark Ascending first heard, and who played in each?"
  code: |-
    var_1 = classical.premiere(work="Finlandia", with_performers=True)
    var_2 = classical.premiere(work="Boléro", with_performers=True)
    var_3 = classical.premiere(work="The Lark Ascending", with_performers=True)
- query: Who owns the manuscript of Elgar's Enigma Variations?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My daughter plays the cello and my son the violin, and each must choose a sonata for the exam. Their teacher allows Brahms or Fauré. List what there is by each composer, cello before violin."
  code: |-
    var_1 = classical.find_works(composer="Brahms", genre="sonata", instrument="cello")
    var_2 = classical.find_works(composer="Brahms", genre="sonata", instrument="violin")
    var_3 = classical.find_works(composer="Fauré", genre="sonata", instrument="cello")
    var_4 = classical.find_works(composer="Fauré", genre="sonata", instrument="violin")
- query: opening night of Puccini's Tosca?
  code: var_1 = classical.premiere(work="Tosca", composer="Puccini")
- query: Where can I hear Smetana's The Bartered Bride performed this season?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For a radio hour on Dvořák, find out about the first performance of his Rusalka, and list any quartets of his that run half an hour or less."
  code: |-
    var_1 = classical.premiere(work="Rusalka", composer="Dvořák")
    var_2 = classical.find_works(composer="Dvořák", genre="quartet", max_minutes=30)
- messages:
  - {role: user, content: "Haydn symphonies in D major"}
  - {role: assistant, content: 'var_1 = classical.find_works(composer="Haydn", genre="symphony", key="D major")'}
  query: same for Schubert
  code: var_1 = classical.find_works(composer="Schubert", genre="symphony", key="D major")
- query: "Is C minor really a stormy key? Get everything in it by Beethoven and by Bruckner, and by Mozart only the concertos."
  code: |-
    var_1 = classical.find_works(composer="Beethoven", key="C minor")
    var_2 = classical.find_works(composer="Bruckner", key="C minor")
    var_3 = classical.find_works(composer="Mozart", genre="concerto", key="C minor")
- query: What tyre pressure does a road bike need?
  code: "#Unanswerable_Invalid_Query_Error"
- query: What did Louise Farrenc write? Any kind of piece.
  code: var_1 = classical.find_works(composer="Louise Farrenc")
- query: "Verdi and Rossini each wrote an Otello. Which reached the stage when?"
  code: |-
    var_1 = classical.premiere(work="Otello", composer="Verdi")
    var_2 = classical.premiere(work="Otello", composer="Rossini")
