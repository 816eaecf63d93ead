tools:
- name: SearchBooks
  description: "Search the book catalog."
  read_only: true
  parameters:
    author: {type: string, description: "The author's name."}
    subject: {type: string, description: "A subject or genre."}
    published_after: {type: integer, description: "Earliest year."}
    format: {type: string, enum: ["print", "ebook", "audiobook"], description: "Edition type."}
    limit: {type: integer, description: "Default is 10."}
- name: AddToShelf
  description: "Add a book to a reading shelf."
  parameters:
    title: {type: string, required: true, description: "The book's title."}
    shelf: {type: string, enum: ["to_read", "reading", "finished"], description: "Default is to_read."}
    stars: {type: integer, description: "Rating from 1 to 5."}
requests:
- query: "What has Ann Patchett written?"
  code: |-
    var_1 = SearchBooks(author="Ann Patchett")
- query: "Find five audiobooks about astronomy."
  code: |-
    var_1 = SearchBooks(subject="astronomy", format="audiobook", limit=5)
- query: "I just finished Piranesi. It was wonderful. Shelve it with five stars."
  code: |-
    var_1 = AddToShelf(title="Piranesi", shelf="finished", stars=5)
- query: "Show me books on nutrition published after 2020."
  code: |-
    var_1 = SearchBooks(subject="nutrition", published_after=2020)
- query: "Save The Overstory for me."
  code: |-
    var_1 = AddToShelf(title="The Overstory")
- query: "Do you have any Octavia Butler ebooks?"
  code: |-
    var_1 = SearchBooks(author="Octavia Butler", format="ebook")
- query: "Mark Middlemarch as currently reading."
  code: |-
    var_1 = AddToShelf(title="Middlemarch", shelf="reading")
- query: "Add Beloved, Pachinko and Circe to my to-read shelf."
  code: |-
    var_1 = AddToShelf(title="Beloved", shelf="to_read")
    var_2 = AddToShelf(title="Pachinko", shelf="to_read")
    var_3 = AddToShelf(title="Circe", shelf="to_read")
- query: "Get three books by Erik Larson and three by Mary Roach."
  code: |-
    var_1 = SearchBooks(author="Erik Larson", limit=3)
    var_2 = SearchBooks(author="Mary Roach", limit=3)
- query: "Put Educated under finished with 4 stars, then suggest some memoir titles in print."
  code: |-
    var_1 = AddToShelf(title="Educated", shelf="finished", stars=4)
    var_2 = SearchBooks(subject="memoir", format="print")
- query: "I want books about chess, and also whatever Ted Chiang has published after 2015."
  code: |-
    var_1 = SearchBooks(subject="chess")
    var_2 = SearchBooks(author="Ted Chiang", published_after=2015)
- query: "Turn the thermostat down two degrees."
  code: "#Unanswerable_Invalid_Query_Error"
