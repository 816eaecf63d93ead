format_version: 1
domain:
  format_version: 1
  name: web_development
  title: A small web site
  kind: site
  words:
  - site
  - website
  - web
  - page
  - blog
  - browser
  - fastapi
  - html
  - form
  - portal
  - online
  - catalogue
  - directory
  - tracker
  - track
  - manage
  - share
  - todo
  - app
  - visitors
  - crud
  - records
  - design
  - sitio
  - webseite
  questions:
  - key: purpose
    ask: What is the site for, and who will use it?
    options:
    - text: A site where our club keeps track of books
      when: []
    - text: A site for my family to share recipes
      when: []
    - text: A site where a small team tracks tasks
      when: []
    follow_up: What would a visitor come to look at or to do?
    required: true
  - key: records
    ask: What does it keep? Name each kind of record and its fields.
    options:
    - text: books with a title, an author, a year and a status (available, lent)
      when:
      - book
      - library
    - text: recipes with a title, ingredients, steps and a course (starter, main, dessert)
      when:
      - recipe
      - cook
    - text: tasks with a title, a due date and a status (open, done)
      when:
      - task
      - todo
    - text: products with a name, a price and a description
      when:
      - shop
      - product
      - sell
    - text: events with a title, a date and a location
      when:
      - event
      - meetup
    - text: '{things} with a name and notes'
      when: []
    - text: '{things} with a name, a date and a status (new, active, closed)'
      when: []
    - text: '{things} with a name, a category and a rating (1-5)'
      when: []
    follow_up: Which details of each would you write down? For example, books with a title and a year.
    required: true
  - key: features
    ask: What should visitors be able to do?
    options:
    - text: Add, edit and delete {things}, and filter them by status
      when:
      - status
    - text: Add, edit and delete {things}, and sort them by date
      when:
      - date
    - text: Add, edit, delete and search {things}
      when: []
    - text: Search {things}, and export them as CSV
      when: []
    - text: Browse {things}, with an about page, and a contact form
      when: []
    follow_up: Name one thing that a visitor does, such as searching or downloading a list.
    required: true
  - key: design
    ask: How should it look?
    options:
    - text: Light, orange, cards
      when:
      - recipe
      - food
      - family
    - text: Light, brown, serif
      when:
      - book
      - library
      - blog
    - text: Light, blue, tables
      when: []
    - text: Dark, green, cards
      when: []
    - text: Plain, grey, fits phones
      when: []
    follow_up: Light or dark, and in which colour?
    required: false
  - key: technical
    ask: Are there technical needs?
    options:
    - text: FastAPI and SQLite, on my laptop
      when: []
    - text: A JSON API for {things}
      when: []
    - text: SQLite, on port 8080
      when: []
    follow_up: Think of where it runs, where the data is kept, and what else must reach it.
    required: false
  conflicts:
  - one:
    - read only
    - no editing
    other:
    - edit
    - delete
  - one:
    - no login
    - no accounts
    - anonymous
    other:
    - login
    - log in
    - sign in
    - user accounts
  - one:
    - no database
    - static site
    other:
    - sqlite
    - postgres
    - database
  - one:
    - dark theme
    - dark mode
    other:
    - light theme
    - white background
  aliases:
    records:
    - entities
    - models
    - data
    - data model
    - tables
    - resources
    - schema
    - collections
    - keeps
    features:
    - functionality
    - functions
    - capabilities
    - requirements
    - user stories
    - must have
    - actions
    pages:
    - screens
    - views
    - sections
    - routes
    design:
    - style
    - look
    - look and feel
    - ui
    - appearance
    - theme
    - styling
    technical:
    - tech
    - stack
    - tech stack
    - technology
    - constraints
stage: question
key: features
asked: What should visitors be able to do?
options:
- Add, edit, delete and search libraries
- Search libraries, and export them as CSV
- Browse libraries, with an about page, and a contact form
answers:
  purpose: A library catalogue
  records: books, each with a title and an author
skipped: []
doubts: []
raised: []
