tables:
  people: |
    handle,display_name,squad,capacity_pts
    kai,Kai Moana,Web,10
    lena,Lena Weiss,Platform,8
    omar,Omar Said,Platform,12
    ruth,Ruth Obi,Web,6
  issues: |
    key,summary,type,assignee,points,sprint,status,components
    APP-1,Login fails on Safari,Bug,kai,3,S1,Done,"[auth, web]"
    APP-2,Export to CSV,Story,lena,8,S1,Done,[reports]
    OPS-7,Rotate keys,Task,,2,S1,To Do,"[auth, infra]"
    APP-3,Dark mode,Story,kai,,S2,In Progress,[web]
    OPS-9,Disk alert flaps,Bug,lena,1,S2,Done,[infra]
requests:
  - query: 'velocity: points completed in each sprint'
    code: |
      var_1 = filter_rows(table="issues", condition="status == 'Done'")
      var_2 = aggregate(table=var_1, values={"velocity": "sum(points)"}, by=["sprint"])
  - query: one component per row, and lose the square brackets
    code: |
      var_1 = explode(table="issues", column="components", separator=",", strip="[] ")
  - query: bugs per component; components look like [a, b]
    code: |
      var_1 = filter_rows(table="issues", condition="type == 'Bug'")
      var_2 = explode(table=var_1, column="components", separator=",", strip="[] ")
      var_3 = count(table=var_2, by=["components"], name="bugs")
  - query: Who's over capacity, summing all their points as load? display_name, capacity_pts, load
    code: |
      var_1 = join(table="issues", other="people", on=["assignee"], other_on=["handle"])
      var_2 = aggregate(table=var_1, values={"load": "sum(points)"}, by=["display_name", "capacity_pts"])
      var_3 = filter_rows(table=var_2, condition="load > capacity_pts")
  - query: unassigned or unestimated
    code: |
      var_1 = filter_rows(table="issues", condition="is_blank(assignee) or is_blank(points)")
  - query: Break the key into project and number, and count issues per project
    code: |
      var_1 = split_column(table="issues", column="key", separator="-", into=["project", "number"])
      var_2 = count(table=var_1, by=["project"], name="issues")
  - query: Sprint report
    schema:
      sprint:
        requirements:
          - distinct
      committed: all points
      delivered: points of issues that are Done
      issues: count
    code: |
      var_1 = aggregate(table="issues", values={"committed": "sum(points)", "delivered": "sum(points if status == 'Done' else 0)", "issues": "count()"}, by=["sprint"])
  - query: Release notes from the finished issues.
    schema:
      type: ''
      line: 'key and summary joined by ": "'
    code: |
      var_1 = filter_rows(table="issues", condition="status == 'Done'")
      var_2 = concatenate(table=var_1, columns=["key", "summary"], name="line", separator=": ")
  - query: Unfinished work, also where nobody is assigned.
    schema:
      key:
        requirements:
          - distinct
      summary: ''
      owner: the assignee's display name
    code: |
      var_1 = join(table="issues", other="people", on=["assignee"], other_on=["handle"], how="left")
      var_2 = filter_rows(table=var_1, condition="status != 'Done'")
      var_3 = rename(table=var_2, names={"display_name": "owner"})
  - query: 'board view: issue counts with sprints as rows and statuses as columns'
    code: |
      var_1 = pivot(table="issues", names="status", values="key", by=["sprint"], combine="count")
  - query: display names of people with nothing assigned
    code: |
      var_1 = join(table="people", other="issues", on=["handle"], other_on=["assignee"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(key)")
      var_3 = select(table=var_2, columns=["display_name"])
  - query: Unestimated issues get 5 points. Then total_points by squad.
    code: |
      var_1 = impute(table="issues", column="points", value=5)
      var_2 = join(table=var_1, other="people", on=["assignee"], other_on=["handle"])
      var_3 = aggregate(table=var_2, values={"total_points": "sum(points)"}, by=["squad"])
  - query: OPS tickets
    code: |
      var_1 = filter_rows(table="issues", condition="startswith(key, 'OPS')")
  - query: biggest story
    code: |
      var_1 = filter_rows(table="issues", condition="type == 'Story'")
      var_2 = top_k(table=var_1, k=1, by="points")
  - query: Who closed the most issues? handle in assignee and the number as closed
    code: |
      var_1 = filter_rows(table="issues", condition="status == 'Done'")
      var_2 = count(table=var_1, by=["assignee"], name="closed")
      var_3 = top_k(table=var_2, k=1, by="closed")
  - query: To Do and In Progress should both say Open
    code: |
      var_1 = replace_values(table="issues", column="status", values={"To Do": "Open", "In Progress": "Open"})
  - query: for each sprint the issue keys in one cell (keys)
    code: |
      var_1 = aggregate(table="issues", values={"keys": "list(key)"}, by=["sprint"])
  - query: give everyone an email, handle@corp.example
    code: |
      var_1 = compute(table="people", name="email", expression="handle + '@corp.example'")
  - query: pct_done of issues for each type, whole numbers
    code: |
      var_1 = aggregate(table="issues", values={"pct_done": "round(count(status == 'Done') / count() * 100)"}, by=["type"])
  - query: Drop issues with no assignee or no points, add the person, keep Platform, total pts per sprint, highest first, and rename sprint to iteration
    code: |
      var_1 = drop_nulls(table="issues", columns=["assignee", "points"])
      var_2 = join(table=var_1, other="people", on=["assignee"], other_on=["handle"])
      var_3 = filter_rows(table=var_2, condition="squad == 'Platform'")
      var_4 = aggregate(table=var_3, values={"pts": "sum(points)"}, by=["sprint"])
      var_5 = sort(table=var_4, by=["pts"], descending=["pts"])
      var_6 = rename(table=var_5, names={"sprint": "iteration"})
