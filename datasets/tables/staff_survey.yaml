tables:
  questions: |
    code,wording,theme
    Q1,I feel valued,Culture
    Q2,My goals are clear,Management
    Q3,I get useful feedback,Management
    Q4,I would recommend us,Culture
  responses: |
    resp,team,Q1,Q2,Q3,tools used,comment
    1,Sales,4,5,3,Slack|Zoom,More training please
    2,Support,2,,1,Zoom,
    3,Sales,5,4,99,Slack|Jira|Zoom,ok
    4,Product,3,3,4,Jira,Too many meetings
    5,Support,1,2,2,Slack,pay is too low
requests:
  - query: Reshape to resp, question, score
    code: |
      var_1 = select(table="responses", columns=["resp", "Q1", "Q2", "Q3"])
      var_2 = stack(table=var_1, keep=["resp"], name="question", value="score")
  - query: Q3 must be 1 to 5. Remove respondents who broke that.
    code: |
      var_1 = find_bad_values(table="responses", column="Q3", valid="Q3 >= 1 and Q3 <= 5", action="drop")
  - query: Q3 must be 1 to 5. Clear any other answer, then average it per team as q3_avg.
    code: |
      var_1 = find_bad_values(table="responses", column="Q3", valid="Q3 >= 1 and Q3 <= 5", action="blank")
      var_2 = aggregate(table=var_1, values={"q3_avg": "mean(Q3)"}, by=["team"])
  - query: which tools are most popular? count as users, descending
    code: |
      var_1 = explode(table="responses", column="tools used", separator="|")
      var_2 = count(table=var_1, by=["tools used"], name="users")
      var_3 = sort(table=var_2, by=["users"], descending=["users"])
  - query: people who left a comment
    code: |
      var_1 = drop_nulls(table="responses", columns=["comment"])
  - query: Mean of Q1 and of Q2 by team, named q1_mean and q2_mean
    code: |
      var_1 = aggregate(table="responses", values={"q1_mean": "mean(Q1)", "q2_mean": "mean(Q2)"}, by=["team"])
  - query: Unpivot the three questions into code and score, ignore the 99s, look up the theme and give me avg_score per theme
    code: |
      var_1 = select(table="responses", columns=["resp", "Q1", "Q2", "Q3"])
      var_2 = stack(table=var_1, keep=["resp"], name="code", value="score")
      var_3 = filter_rows(table=var_2, condition="score != 99")
      var_4 = join(table=var_3, other="questions", on=["code"])
      var_5 = aggregate(table=var_4, values={"avg_score": "mean(score)"}, by=["theme"])
  - query: Reverse-score Q1 on the 1-5 scale (6 minus it) into Q1_rev
    code: |
      var_1 = compute(table="responses", name="Q1_rev", expression="6 - Q1")
  - query: Response counts, hiding teams with under 2 responses.
    schema:
      team:
        requirements:
          - distinct
      n: responses
    code: |
      var_1 = count(table="responses", by=["team"], name="n")
      var_2 = filter_rows(table=var_1, condition="n >= 2")
  - query: Tools that each team uses
    schema:
      team: ''
      tool_count: number of different tools named in "tools used"
    code: |
      var_1 = explode(table="responses", column="tools used", separator="|")
      var_2 = aggregate(table=var_1, values={"tool_count": "count_distinct(`tools used`)"}, by=["team"])
  - query: comments longer than 10 characters
    code: |
      var_1 = filter_rows(table="responses", condition="len(comment) > 10")
  - query: Who's unhappy? A 2 or lower on Q1 or on Q2.
    code: |
      var_1 = filter_rows(table="responses", condition="Q1 <= 2 or Q2 <= 2")
  - query: Rename Q1, Q2, Q3 to valued, goals, feedback
    code: |
      var_1 = rename(table="responses", names={"Q1": "valued", "Q2": "goals", "Q3": "feedback"})
  - query: write "no comment" in the empty comments
    code: |
      var_1 = impute(table="responses", column="comment", value="no comment")
  - query: what did Support write? only the non-empty comments
    code: |
      var_1 = drop_nulls(table="responses", columns=["comment"])
      var_2 = filter_rows(table=var_1, condition="team == 'Support'")
      var_3 = select(table=var_2, columns=["comment"])
  - query: Stack Q1 to Q3 as code and score, drop blanks and scores over 5, and tell me the wording of the question with the lowest mean_score, with the score
    code: |
      var_1 = select(table="responses", columns=["resp", "Q1", "Q2", "Q3"])
      var_2 = stack(table=var_1, keep=["resp"], name="code", value="score")
      var_3 = filter_rows(table=var_2, condition="score <= 5")
      var_4 = join(table=var_3, other="questions", on=["code"])
      var_5 = aggregate(table=var_4, values={"mean_score": "mean(score)"}, by=["wording"])
      var_6 = top_k(table=var_5, k=1, by="mean_score", smallest=True)
  - query: Sales and Support should both become Commercial
    code: |
      var_1 = replace_values(table="responses", column="team", values={"Sales": "Commercial", "Support": "Commercial"})
  - query: The wording of the management questions, nothing else
    code: |
      var_1 = filter_rows(table="questions", condition="theme == 'Management'")
      var_2 = select(table=var_1, columns=["wording"])
  - query: Team by tool table with the number of respondents
    code: |
      var_1 = explode(table="responses", column="tools used", separator="|")
      var_2 = pivot(table=var_1, names="tools used", values="resp", by=["team"], combine="count")
  - query: Least happy team on Q1 by its mean_q1
    code: |
      var_1 = aggregate(table="responses", values={"mean_q1": "mean(Q1)"}, by=["team"])
      var_2 = top_k(table=var_1, k=1, by="mean_q1", smallest=True)
