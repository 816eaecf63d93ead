tables:
  books: |
    isbn,title,author,genre,pages
    111,The Salt Road,M. Ferro,fiction,312
    222,Bees at Home,J. Quill,nature,148
    333,Night Ferry,M. Ferro,fiction,455
    444,The Iron Age,T. Oduya,history,620
  members: |
    card,member,branch
    C7,Hana Sato,Central
    C8,Will Grey,Eastside
    C9,Dev Rao,Central
    C5,Jo Pike,Eastside
  loans: |
    loan_id,card,isbn,out_on,due_on,back_on
    1,C7,111,2024-01-05,2024-01-26,2024-01-20
    2,C8,222,2024-01-11,2024-02-01,2024-02-09
    3,C7,333,2024-02-15,2024-03-07,
    4,C9,111,2024-03-01,2024-03-22,2024-03-30
    5,C7,111,2024-04-02,2024-04-23,2024-04-10
requests:
  - query: most borrowed title, with the number as loans
    code: |
      var_1 = join(table="loans", other="books", on=["isbn"])
      var_2 = count(table=var_1, by=["title"], name="loans")
      var_3 = top_k(table=var_2, k=1, by="loans")
  - query: Who has what? Member name and book title for everything not yet returned.
    code: |
      var_1 = join(table="loans", other="books", on=["isbn"])
      var_2 = join(table=var_1, other="members", on=["card"])
      var_3 = filter_rows(table=var_2, condition="is_blank(back_on)")
      var_4 = select(table=var_3, columns=["member", "title"])
  - query: How many loans of each genre did each branch make? n for the count.
    code: |
      var_1 = join(table="loans", other="books", on=["isbn"])
      var_2 = join(table=var_1, other="members", on=["card"])
      var_3 = count(table=var_2, by=["branch", "genre"], name="n")
  - query: Fines are 0.25 per day overdue. For late returns, total each member's fine.
    code: |
      var_1 = join(table="loans", other="members", on=["card"])
      var_2 = filter_rows(table=var_1, condition="back_on > due_on")
      var_3 = aggregate(table=var_2, values={"fine": "sum((back_on - due_on) * 0.25)"}, by=["member"])
  - query: books nobody has ever taken out (title, author)
    code: |
      var_1 = join(table="books", other="loans", on=["isbn"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(loan_id)")
      var_3 = select(table=var_2, columns=["title", "author"])
  - query: Every title with how many times it was lent (times_lent), including those at zero
    code: |
      var_1 = join(table="books", other="loans", on=["isbn"], how="left")
      var_2 = aggregate(table=var_1, values={"times_lent": "count(loan_id)"}, by=["title"])
  - query: Titles that start with "The"
    code: |
      var_1 = filter_rows(table="books", condition="startswith(title, 'The')")
  - query: shortest book we own
    code: |
      var_1 = top_k(table="books", k=1, by="pages", smallest=True)
  - query: Reading habits.
    schema:
      member:
        requirements:
          - distinct
      different_books: distinct books borrowed
      first_loan: earliest checkout date
    code: |
      var_1 = join(table="loans", other="members", on=["card"])
      var_2 = aggregate(table=var_1, values={"different_books": "count_distinct(isbn)", "first_loan": "min(out_on)"}, by=["member"])
  - query: Loan register
    schema:
      loan_id:
        requirements:
          - distinct
      member: borrower's name
      title: book title
      due_on: ''
    code: |
      var_1 = join(table="loans", other="books", on=["isbn"])
      var_2 = join(table=var_1, other="members", on=["card"])
  - query: Shelf labels
    schema:
      isbn: ''
      label: first three letters of the genre, upper case
    code: |
      var_1 = compute(table="books", name="label", expression="upper(genre[:3])")
  - query: For each author, string their titles together in a column called works
    code: |
      var_1 = aggregate(table="books", values={"works": "list(title)"}, by=["author"])
  - query: members that never borrowed anything, names only
    code: |
      var_1 = join(table="members", other="loans", on=["card"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(loan_id)")
      var_3 = select(table=var_2, columns=["member"])
  - query: Late returns per branch as late, worst branch first
    code: |
      var_1 = join(table="loans", other="members", on=["card"])
      var_2 = filter_rows(table=var_1, condition="back_on > due_on")
      var_3 = count(table=var_2, by=["branch"], name="late")
      var_4 = sort(table=var_3, by=["late"], descending=["late"])
  - query: Cards with at least 2 loans, and the tally as loans
    code: |
      var_1 = count(table="loans", by=["card"], name="loans")
      var_2 = filter_rows(table=var_1, condition="loans >= 2")
  - query: Pages borrowed by Central members per genre, as pages_total, most first
    code: |
      var_1 = join(table="loans", other="books", on=["isbn"])
      var_2 = join(table=var_1, other="members", on=["card"])
      var_3 = filter_rows(table=var_2, condition="branch == 'Central'")
      var_4 = aggregate(table=var_3, values={"pages_total": "sum(pages)"}, by=["genre"])
      var_5 = sort(table=var_4, by=["pages_total"], descending=["pages_total"])
  - query: Who has read M. Ferro? Member names, each once.
    code: |
      var_1 = join(table="loans", other="books", on=["isbn"])
      var_2 = join(table=var_1, other="members", on=["card"])
      var_3 = filter_rows(table=var_2, condition="author == 'M. Ferro'")
      var_4 = select(table=var_3, columns=["member"])
      var_5 = deduplicate(table=var_4)
  - query: Members alphabetically
    code: |
      var_1 = sort(table="members", by=["member"])
  - query: How long is each title in characters? Add title_len.
    code: |
      var_1 = compute(table="books", name="title_len", expression="len(title)")
  - query: Only the first loan listed for each book
    code: |
      var_1 = deduplicate(table="loans", columns=["isbn"])
