format_version: 1
domain: web_development
created: '2027-01-02T18:32:10+00:00'
completeness: 0.4
answers:
  purpose: A library catalogue
  records: books, each with a title and an author
open_points:
- There is no answer on features yet.
