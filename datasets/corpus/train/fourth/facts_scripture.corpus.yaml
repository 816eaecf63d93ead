tools:
- name: get_bible_passage
  description: "Retrieve the text of a Bible passage."
  read_only: true
  parameters:
    book: {type: string, required: true, description: "The book, e.g. Genesis."}
    chapter: {type: integer, required: true, description: "The chapter number."}
    verse: {type: integer, description: "The verse. Omit for the whole chapter."}
    translation: {type: string, description: "The translation's abbreviation. Default is NIV."}
- name: search_scripture
  description: "Search a sacred text for passages on a theme."
  read_only: true
  parameters:
    text: {type: string, enum: ["Bible", "Quran", "Bhagavad Gita", "Dhammapada"], required: true, description: "The sacred text."}
    theme: {type: string, required: true, description: "The theme."}
    max_results: {type: integer, description: "Default is 5."}
requests:
- query: "How does Micah 6:8 go?"
  code: |-
    var_1 = get_bible_passage(book="Micah", chapter=6, verse=8)
- query: "Does the Quran say anything about orphans?"
  code: |-
    var_1 = search_scripture(text="Quran", theme="orphans")
- query: "Read me chapter 3 of Ecclesiastes in the King James Version."
  code: |-
    var_1 = get_bible_passage(book="Ecclesiastes", chapter=3, translation="KJV")
- query: "Where does the Bhagavad Gita talk about duty?"
  code: |-
    var_1 = search_scripture(text="Bhagavad Gita", theme="duty")
- query: "I need three Bible verses on grief for a sympathy card."
  code: |-
    var_1 = search_scripture(text="Bible", theme="grief", max_results=3)
- query: "What is Paul saying in Romans 12:2? Use the ESV."
  code: |-
    var_1 = get_bible_passage(book="Romans", chapter=12, verse=2, translation="ESV")
- query: "Show me a chapter of Proverbs; I'll tell you which one."
  code: |-
    var_1 = ask_user(question="What is the chapter number?")
    var_2 = get_bible_passage(book="Proverbs", chapter=var_1)
- query: "Find what the Bible and the Dhammapada say about anger and about wealth."
  code: |-
    var_1 = search_scripture(text="Bible", theme="anger")
    var_2 = search_scripture(text="Bible", theme="wealth")
    var_3 = search_scripture(text="Dhammapada", theme="anger")
    var_4 = search_scripture(text="Dhammapada", theme="wealth")
- query: "Compare John 1:5 in the NRSV, KJV and NLT."
  code: |-
    var_1 = get_bible_passage(book="John", chapter=1, verse=5, translation="NRSV")
    var_2 = get_bible_passage(book="John", chapter=1, verse=5, translation="KJV")
    var_3 = get_bible_passage(book="John", chapter=1, verse=5, translation="NLT")
- query: "I lead an interfaith group. This week's topic is hospitality, so find two Quran passages on it. We'll also read all of Genesis 18. We will close with Hebrews 13:2."
  code: |-
    var_1 = search_scripture(text="Quran", theme="hospitality", max_results=2)
    var_2 = get_bible_passage(book="Genesis", chapter=18)
    var_3 = get_bible_passage(book="Hebrews", chapter=13, verse=2)
- query: "Get Ruth 1:16 and Isaiah 40:31."
  code: |-
    var_1 = get_bible_passage(book="Ruth", chapter=1, verse=16)
    var_2 = get_bible_passage(book="Isaiah", chapter=40, verse=31)
- query: "What is the exchange rate for the Thai baht?"
  code: "#Unanswerable_Invalid_Query_Error"
