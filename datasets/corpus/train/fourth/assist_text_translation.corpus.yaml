tools:
- name: TranslateText
  description: "Translates text into another language."
  parameters:
    text: {type: string, required: true, description: "The text to translate."}
    target: {type: string, required: true, description: "Two-letter code of the target language, e.g. es."}
    source: {type: string, description: "Two-letter code of the source language. Detected if omitted."}
    formality: {type: string, enum: ["formal", "informal"], description: "The register to use."}
- name: DetectLanguage
  description: "Identifies the language of a text."
  parameters:
    text: {type: string, required: true, description: "The text to examine."}
requests:
- query: "Translate \"good morning\" into Italian."
  code: |-
    var_1 = TranslateText(text="good morning", target="it")
- query: "How do you say \"Where is the pharmacy?\" in Japanese?"
  code: |-
    var_1 = TranslateText(text="Where is the pharmacy?", target="ja")
- query: "Please translate \"Ich habe den Zug verpasst\" from German to English."
  code: |-
    var_1 = TranslateText(text="Ich habe den Zug verpasst", target="en", source="de")
- query: "What language is \"Hyvää ruokahalua\"?"
  code: |-
    var_1 = DetectLanguage(text="Hyvää ruokahalua")
- query: "I'm writing to a new client in Lyon. I need \"Can you call me tomorrow?\" in formal French."
  code: |-
    var_1 = TranslateText(text="Can you call me tomorrow?", target="fr", formality="formal")
- query: "What's the Korean word for library?"
  code: |-
    var_1 = TranslateText(text="library", target="ko")
- query: "Translate \"The meeting has moved\" for me."
  code: |-
    var_1 = ask_user(question="What is the target language?")
    var_2 = TranslateText(text="The meeting has moved", target=var_1)
- query: "I need \"Wet floor\" in Spanish, Polish, Vietnamese and Arabic."
  code: |-
    var_1 = TranslateText(text="Wet floor", target="es")
    var_2 = TranslateText(text="Wet floor", target="pl")
    var_3 = TranslateText(text="Wet floor", target="vi")
    var_4 = TranslateText(text="Wet floor", target="ar")
- query: "Identify the language of \"Asante sana\" and translate it into English."
  code: |-
    var_1 = DetectLanguage(text="Asante sana")
    var_2 = TranslateText(text="Asante sana", target="en")
- query: "Give me both the formal and the informal German for \"How are you?\""
  code: |-
    var_1 = TranslateText(text="How are you?", target="de", formality="formal")
    var_2 = TranslateText(text="How are you?", target="de", formality="informal")
- query: "Put \"the check, please\" into Greek and \"two tickets\" into Turkish."
  code: |-
    var_1 = TranslateText(text="the check, please", target="el")
    var_2 = TranslateText(text="two tickets", target="tr")
- query: "Find me a gas station near the airport."
  code: "#Unanswerable_Invalid_Query_Error"
