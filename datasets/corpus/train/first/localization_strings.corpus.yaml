tools:
- name: machineTranslate
  description: Translates a piece of text and returns the translation. Nothing is stored.
  read_only: true
  parameters:
    q: {type: string, required: true, description: The text that you want translated.}
    target: {type: string, required: true, description: "The ISO 639-1 code of the language to translate into, e.g. fr."}
    source: {type: string, description: "The ISO 639-1 code of the original, which is otherwise guessed."}
    register: {enum: [formal, informal], description: How the reader is to be addressed.}
- name: detectLanguage
  description: Returns the ISO 639-1 code of the language that a text is written in.
  read_only: true
  parameters:
    q: {type: string, required: true, description: The text that you want identified.}
- name: getString
  description: Returns the text that the app stores for a key.
  read_only: true
  parameters:
    key: {type: string, required: true, description: "The key of the string, e.g. menu.file."}
    lang: {type: string, default: en, description: The ISO 639-1 code of the version to fetch.}
- name: putString
  description: Stores the text for a key in one language.
  parameters:
    key: {type: string, required: true, description: The key of the string.}
    lang: {type: string, required: true, description: The ISO 639-1 code of the text.}
    text: {type: string, required: true, description: The words that users will see.}
    needsReview: {type: boolean, description: Whether a proofreader should check it first.}
- name: listMissingKeys
  description: Returns the keys that have no text yet in a language.
  read_only: true
  parameters:
    lang: {type: string, required: true, description: The ISO 639-1 code to check.}
- name: orderHumanTranslation
  description: Sends strings to a professional agency.
  parameters:
    keys: {type: "list[string]", required: true, description: The keys of the strings to send.}
    langs: {type: "list[string]", required: true, description: The ISO 639-1 codes of the languages wanted.}
    due: {type: string, description: "The deadline, written as DD.MM.YYYY."}
- name: exportBundle
  description: Builds the resource file of one language.
  parameters:
    lang: {type: string, required: true, description: The ISO 639-1 code of the language.}
    fileType: {enum: [json, po, xliff, android_xml, ios_strings], required: true, description: The kind of file to build.}
requests:
- query: "how do you say 'Your parcel is on its way' in German, using Sie"
  code: var_1 = machineTranslate(q="Your parcel is on its way", target="de", register="formal")
- query: "Auto-translate the English for cart.empty into Italian and save it"
  code: |-
    var_1 = getString(key="cart.empty")
    var_2 = machineTranslate(q=var_1, target="it")
    var_3 = putString(key="cart.empty", lang="it", text=var_2)
- query: "what language is 'Hvala na strpljenju'"
  code: var_1 = detectLanguage(q="Hvala na strpljenju")
- query: "We launch in Warsaw in 3 weeks and the machine output got us laughed at in the last market, so this time I want professionals. Send everything that's still missing in Polish to the agency, to be back by 7 April 2026."
  code: |-
    var_1 = listMissingKeys(lang="pl")
    var_2 = orderHumanTranslation(keys=var_1, langs=["pl"], due="07.04.2026")
- query: "read 'Bienvenue' aloud so I can hear the pronunciation"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Japanese resource files for both iPhone and Android"
  code: |-
    var_1 = exportBundle(lang="ja", fileType="ios_strings")
    var_2 = exportBundle(lang="ja", fileType="android_xml")
- query: "btn.save in Dutch should be Opslaan"
  code: var_1 = putString(key="btn.save", lang="nl", text="Opslaan")
- query: "If Swedish is complete, build its po file"
  code: |-
    var_1 = listMissingKeys(lang="sv")
    if len(var_1) == 0:
        temp_1 = exportBundle(lang="sv", fileType="po")
- query: "translate 'Out of stock'"
  code: |-
    var_1 = ask_user(question="What is the target language?")
    var_2 = machineTranslate(q="Out of stock", target=var_1)
- query: "A customer wrote 'Siparişim nerede?'. Put 'It ships tomorrow' into whatever language that is."
  code: |-
    var_1 = detectLanguage(q="Siparişim nerede?")
    var_2 = machineTranslate(q="It ships tomorrow", target=var_1)
- query: "which screens use the key err.timeout?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "'Thank you' in Swahili, Hindi and Finnish"
  code: |-
    var_1 = machineTranslate(q="Thank you", target="sw")
    var_2 = machineTranslate(q="Thank you", target="hi")
    var_3 = machineTranslate(q="Thank you", target="fi")
- query: "There's no budget for Czech this quarter, yet I'd rather show something than the 140 raw keys people see today. For each key that Czech lacks, run the existing text through the machine and store the result, flagged for proofreading."
  code: |-
    var_1 = listMissingKeys(lang="cs")
    for loop_var in var_1:
        temp_1 = getString(key=loop_var)
        temp_2 = machineTranslate(q=temp_1, target="cs")
        temp_3 = putString(key=loop_var, lang="cs", text=temp_2, needsReview=True)
- query: "legal.terms and legal.privacy need a real translator, French + Arabic, by Friday"
  context: "Today is Monday 2024-11-11."
  code: var_1 = orderHumanTranslation(keys=["legal.terms", "legal.privacy"], langs=["fr", "ar"], due="15.11.2024")
- messages:
  - {role: user, content: "'Try again' in Spanish, casual"}
  - {role: assistant, content: 'var_1 = machineTranslate(q="Try again", target="es", register="informal")'}
  context: 'Result of machineTranslate: "Inténtalo de nuevo"'
  query: "good, use that for btn.retry"
  code: var_1 = putString(key="btn.retry", lang="es", text="Inténtalo de nuevo")
- query: "what does our Greek text for promo.banner actually mean in English?"
  code: |-
    var_1 = getString(key="promo.banner", lang="el")
    var_2 = machineTranslate(q=var_1, target="en", source="el")
- query: "gaps in Vietnamese?"
  code: var_1 = listMissingKeys(lang="vi")
- query: "How much would the agency charge for 2,000 words of Thai?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "show me nav.home in Russian and in Ukrainian"
  code: |-
    var_1 = getString(key="nav.home", lang="ru")
    var_2 = getString(key="nav.home", lang="uk")
- query: "for all keys missing in Danish, show me the default text"
  code: |-
    var_1 = listMissingKeys(lang="da")
    for loop_var in var_1:
        temp_1 = getString(key=loop_var)
- query: "I found a handwritten label inside a 1960s radio that I'm restoring, and I know that it's Portuguese because the set came from Porto. It says 'Não abrir com a corrente ligada'. What's that in English?"
  code: var_1 = machineTranslate(q="Não abrir com a corrente ligada", target="en", source="pt")
- query: "Copy the French text of dialog.ok to modal.confirm, also French"
  code: |-
    var_1 = getString(key="dialog.ok", lang="fr")
    var_2 = putString(key="modal.confirm", lang="fr", text=var_1)
- query: "xliff for Hungarian"
  code: var_1 = exportBundle(lang="hu", fileType="xliff")
- messages:
  - {role: user, content: "export the Romanian strings"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the file type?")
      var_2 = exportBundle(lang="ro", fileType=var_1)
  query: "the gettext one, .po"
  code: var_1 = exportBundle(lang="ro", fileType="po")
