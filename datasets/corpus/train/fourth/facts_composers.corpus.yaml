tools:
- name: search_compositions
  description: "Find classical works by a composer."
  parameters:
    composer: {type: string, required: true, description: "The composer's name."}
    form: {type: string, description: "The musical form, in the singular, e.g. sonata."}
    instrument: {type: string, description: "The featured instrument."}
    key: {type: string, description: "The key, e.g. D minor."}
requests:
- query: "Did Dvorak write anything for the cello?"
  code: |-
    var_1 = search_compositions(composer="Dvorak", instrument="cello")
- query: "How many symphonies did Sibelius complete?"
  code: |-
    var_1 = search_compositions(composer="Sibelius", form="symphony")
- query: "Find Rachmaninoff's piano concerto in C minor."
  code: |-
    var_1 = search_compositions(composer="Rachmaninoff", form="concerto", instrument="piano", key="C minor")
- query: "What is Florence Price known for composing?"
  code: |-
    var_1 = search_compositions(composer="Florence Price")
- query: "Play something relaxing on the living room speaker."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Which of Mozart's pieces are in G minor?"
  code: |-
    var_1 = search_compositions(composer="Mozart", key="G minor")
- query: "What was the name of Beethoven's only opera?"
  code: |-
    var_1 = search_compositions(composer="Beethoven", form="opera")
- query: "List the violin sonatas and the clarinet sonatas of Brahms and of Poulenc."
  code: |-
    var_1 = search_compositions(composer="Brahms", form="sonata", instrument="violin")
    var_2 = search_compositions(composer="Brahms", form="sonata", instrument="clarinet")
    var_3 = search_compositions(composer="Poulenc", form="sonata", instrument="violin")
    var_4 = search_compositions(composer="Poulenc", form="sonata", instrument="clarinet")
- query: "I'm putting together a recital. I want to open with a Chopin nocturne. After that comes something for flute by Debussy. The closer should be a Bach partita in E major. What are my options?"
  code: |-
    var_1 = search_compositions(composer="Chopin", form="nocturne")
    var_2 = search_compositions(composer="Debussy", instrument="flute")
    var_3 = search_compositions(composer="Bach", form="partita", key="E major")
- query: "What did Clara Schumann and Fanny Mendelssohn write?"
  code: |-
    var_1 = search_compositions(composer="Clara Schumann")
    var_2 = search_compositions(composer="Fanny Mendelssohn")
- query: "Show me ballets by Stravinsky, Prokofiev and Copland."
  code: |-
    var_1 = search_compositions(composer="Stravinsky", form="ballet")
    var_2 = search_compositions(composer="Prokofiev", form="ballet")
    var_3 = search_compositions(composer="Copland", form="ballet")
- query: "What's the sales tax rate in Denver?"
  code: "#Unanswerable_Invalid_Query_Error"
