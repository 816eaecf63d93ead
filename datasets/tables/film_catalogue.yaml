tables:
  ratings: |
    user,film_id,stars
    u1,1,4
    u2,1,5
    u1,2,3
    u3,3,2
    u1,2,4
    u2,3,4
  films: |
    film_id,Title,Released,Runtime,Genres,Gross ($M),Director
    1,Cold Harbour,1998,124 min,"Drama, Crime",41.2,A. Reyes
    2,Moon Pony,2015,88 min,"Family, Comedy",210.5,K. Lund
    3,Last Signal,2021,141 min,"Sci-Fi, Drama",,A. Reyes
    4,Two Left Shoes,2009,97 min,Comedy,18.9,P. Osei
requests:
  - query: each genre on its own line
    code: |
      var_1 = explode(table="films", column="Genres", separator=",")
  - query: Box office by genre as Takings; a film counts in all of its genres
    code: |
      var_1 = explode(table="films", column="Genres", separator=",")
      var_2 = aggregate(table=var_1, values={"Takings": "sum(`Gross ($M)`)"}, by=["Genres"])
  - query: Best rated title and its avg_stars
    code: |
      var_1 = join(table="ratings", other="films", on=["film_id"])
      var_2 = aggregate(table=var_1, values={"avg_stars": "mean(stars)"}, by=["Title"])
      var_3 = top_k(table=var_2, k=1, by="avg_stars")
  - query: Worst rated title and its avg_stars
    code: |
      var_1 = join(table="ratings", other="films", on=["film_id"])
      var_2 = aggregate(table=var_1, values={"avg_stars": "mean(stars)"}, by=["Title"])
      var_3 = top_k(table=var_2, k=1, by="avg_stars", smallest=True)
  - query: When someone rated the same film twice only the later row should count
    code: |
      var_1 = deduplicate(table="ratings", columns=["user", "film_id"], keep="last")
  - query: Add Minutes, the runtime as a whole number
    code: |
      var_1 = compute(table="films", name="Minutes", expression="int(digits(Runtime))")
  - query: films over two hours
    code: |
      var_1 = filter_rows(table="films", condition="int(digits(Runtime)) > 120")
  - query: Add Decade, like 1990 or 2010
    code: |
      var_1 = compute(table="films", name="Decade", expression="Released // 10 * 10")
  - query: title and year of the top-grossing drama
    code: |
      var_1 = filter_rows(table="films", condition="contains(Genres, 'Drama')")
      var_2 = top_k(table=var_1, k=1, by="Gross ($M)")
      var_3 = select(table=var_2, columns=["Title", "Released"])
  - query: Unrated films, title only
    code: |
      var_1 = join(table="films", other="ratings", on=["film_id"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(stars)")
      var_3 = select(table=var_2, columns=["Title"])
  - query: Director profile
    schema:
      Director:
        requirements:
          - distinct
      Films: number directed
      Debut: earliest release year
      Gross: summed box office
    code: |
      var_1 = aggregate(table="films", values={"Films": "count()", "Debut": "min(Released)", "Gross": "sum(`Gross ($M)`)"}, by=["Director"])
  - query: Labels for the website.
    schema:
      film_id:
        requirements:
          - distinct
      Display: the title followed by the year in brackets, as in Up (2009)
    code: |
      var_1 = compute(table="films", name="Display", expression="f'{Title} ({Released})'")
  - query: user-by-film matrix of mean stars
    code: |
      var_1 = pivot(table="ratings", names="film_id", values="stars", by=["user"], combine="mean")
  - query: Who rates the most? Give each user's n_ratings, descending.
    code: |
      var_1 = count(table="ratings", by=["user"], name="n_ratings")
      var_2 = sort(table=var_1, by=["n_ratings"], descending=["n_ratings"])
  - query: How many different films has each user rated? n_films
    code: |
      var_1 = aggregate(table="ratings", values={"n_films": "count_distinct(film_id)"}, by=["user"])
  - query: released this century, from 2000 on, newest first
    code: |
      var_1 = filter_rows(table="films", condition="Released >= 2000")
      var_2 = sort(table=var_1, by=["Released"], descending=["Released"])
  - query: What did u1 watch? Titles and stars.
    code: |
      var_1 = join(table="ratings", other="films", on=["film_id"])
      var_2 = filter_rows(table=var_1, condition="user == 'u1'")
      var_3 = select(table=var_2, columns=["Title", "stars"])
  - query: we can't use films with unknown gross, drop them
    code: |
      var_1 = drop_nulls(table="films", columns=["Gross ($M)"])
  - query: Keep each user's last rating of a film, add the film details, explode the genres, and average to mean_stars per genre, one decimal, best first
    code: |
      var_1 = deduplicate(table="ratings", columns=["user", "film_id"], keep="last")
      var_2 = join(table=var_1, other="films", on=["film_id"])
      var_3 = explode(table=var_2, column="Genres", separator=",")
      var_4 = aggregate(table=var_3, values={"mean_stars": "round(mean(stars), 1)"}, by=["Genres"])
      var_5 = sort(table=var_4, by=["mean_stars"], descending=["mean_stars"])
  - query: Directors whose films average 3.6 stars or more, with avg
    code: |
      var_1 = join(table="ratings", other="films", on=["film_id"])
      var_2 = aggregate(table=var_1, values={"avg": "mean(stars)"}, by=["Director"])
      var_3 = filter_rows(table=var_2, condition="avg >= 3.6")
  - query: genres with at least two films (n)
    code: |
      var_1 = explode(table="films", column="Genres", separator=",")
      var_2 = count(table=var_1, by=["Genres"], name="n")
      var_3 = filter_rows(table=var_2, condition="n >= 2")
