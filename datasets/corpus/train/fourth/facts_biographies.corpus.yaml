tools:
- name: fetch_biography
  description: "Fetch the life story of a historical figure."
  read_only: true
  parameters:
    person: {type: string, required: true, description: "The person's name."}
    section: {type: string, enum: ["early_life", "career", "death", "legacy"], description: "One section only. Omit for the whole."}
    language: {type: string, description: "The ISO 639-1 code of the output language. Default is en."}
requests:
- query: "Who was Mansa Musa?"
  code: |-
    var_1 = fetch_biography(person="Mansa Musa")
- query: "How did Alexander Hamilton die?"
  code: |-
    var_1 = fetch_biography(person="Alexander Hamilton", section="death")
- query: "What was Frederick Douglass's childhood like?"
  code: |-
    var_1 = fetch_biography(person="Frederick Douglass", section="early_life")
- query: "I'd like to read about Simón Bolívar in Spanish."
  code: |-
    var_1 = fetch_biography(person="Simón Bolívar", language="es")
- query: "Why do we still remember Hypatia?"
  code: |-
    var_1 = fetch_biography(person="Hypatia")
- query: "Find the phone number of my old neighbor, Gail Sorensen."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Fetch the legacy section on Marie Curie in Polish."
  code: |-
    var_1 = fetch_biography(person="Marie Curie", section="legacy", language="pl")
- query: "Get the early life and the career of both Nikola Tesla and Thomas Edison."
  code: |-
    var_1 = fetch_biography(person="Nikola Tesla", section="early_life")
    var_2 = fetch_biography(person="Nikola Tesla", section="career")
    var_3 = fetch_biography(person="Thomas Edison", section="early_life")
    var_4 = fetch_biography(person="Thomas Edison", section="career")
- query: "Were Ibn Battuta and Marco Polo alive at the same time?"
  code: |-
    var_1 = fetch_biography(person="Ibn Battuta")
    var_2 = fetch_biography(person="Marco Polo")
- query: "Our library is preparing a display. We need the life of Harriet Tubman in French. We need Sojourner Truth in German. For Ida B. Wells, just the career section will do."
  code: |-
    var_1 = fetch_biography(person="Harriet Tubman", language="fr")
    var_2 = fetch_biography(person="Sojourner Truth", language="de")
    var_3 = fetch_biography(person="Ida B. Wells", section="career")
- query: "What were the circumstances of the deaths of Rasputin, Trotsky and Marat?"
  code: |-
    var_1 = fetch_biography(person="Rasputin", section="death")
    var_2 = fetch_biography(person="Trotsky", section="death")
    var_3 = fetch_biography(person="Marat", section="death")
- query: "What's 18 percent of 245?"
  code: "#Unanswerable_Invalid_Query_Error"
