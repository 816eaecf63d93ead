# rtac new --spec configs/specs/book_club_site.yaml --output outputs/book_club
domain: web_development
name: Book Club
purpose: A site for the club's shelf of books
records:
  book:
    - title (required)
    - author
    - year (whole number, 1450-2100)
    - status (available, lent)
  review:
    - book (required)
    - rating (1-5, required)
    - comment
pages:
  - Available books
  - Rules: Borrow one book at a time, and bring it back within a month.
features:
  - Add, edit and delete books
  - Search books, and filter them by status
  - Sort books by title
  - Export books as CSV
  - Email reminders when a book is overdue
design: Light, brown, serif, cards
technical: FastAPI and SQLite, on port 8010
