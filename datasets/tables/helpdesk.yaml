tables:
  agents: |
    AgentID,AgentName,Team,Email
    1,Priya,Infra,priya@it.example.org
    2,Jonas,Desk,jonas@example.com
    3,Bea,Desk,bea@example.com
  tickets: |
    TicketID,OpenedAt,ClosedAt,Priority,AgentID,Subject,Labels
    9001,2024-05-01,2024-05-03,High,1,VPN drops hourly,network;remote
    9002,2024-05-02,,Low,2,New mouse,hardware
    9003,2024-05-06,2024-05-16,High,2,RE: VPN token,network;access
    9004,2024-06-10,2024-06-11,Medium,,Password reset,access
    9005,2024-06-12,,High,1,RE: Laptop dead,hardware;remote
requests:
  - query: Backlog of unclosed tickets per agent name, worst first
    code: |
      var_1 = join(table="tickets", other="agents", on=["AgentID"])
      var_2 = filter_rows(table=var_1, condition="is_blank(ClosedAt)")
      var_3 = count(table=var_2, by=["AgentName"], name="Backlog")
      var_4 = sort(table=var_3, by=["Backlog"], descending=["Backlog"])
  - query: How long did each closed ticket take? Add DaysToClose and skip the open ones.
    code: |
      var_1 = drop_nulls(table="tickets", columns=["ClosedAt"])
      var_2 = compute(table=var_1, name="DaysToClose", expression="ClosedAt - OpenedAt")
  - query: Tickets that mention VPN in the subject
    code: |
      var_1 = filter_rows(table="tickets", condition="contains(Subject, 'VPN')")
  - query: 'Throw out the replies, i.e. subjects beginning with RE:'
    code: |
      var_1 = filter_rows(table="tickets", condition="not startswith(Subject, 'RE:')")
  - query: How often is each label used? Most used first, count in Uses.
    code: |
      var_1 = explode(table="tickets", column="Labels", separator=";")
      var_2 = count(table=var_1, by=["Labels"], name="Uses")
      var_3 = sort(table=var_2, by=["Uses"], descending=["Uses"])
  - query: one label per row
    code: |
      var_1 = explode(table="tickets", column="Labels", separator=";")
  - query: Put the agent info next to every ticket. Unassigned tickets have to stay.
    code: |
      var_1 = join(table="tickets", other="agents", on=["AgentID"], how="left")
  - query: Put the agent info next to the tickets; I don't care about unassigned ones.
    code: |
      var_1 = join(table="tickets", other="agents", on=["AgentID"])
  - query: Number of high priority tickets per team, call it Urgent
    code: |
      var_1 = join(table="tickets", other="agents", on=["AgentID"])
      var_2 = filter_rows(table=var_1, condition="Priority == 'High'")
      var_3 = count(table=var_2, by=["Team"], name="Urgent")
  - query: Is there an agent without any tickets? Give name and email.
    code: |
      var_1 = join(table="agents", other="tickets", on=["AgentID"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(TicketID)")
      var_3 = select(table=var_2, columns=["AgentName", "Email"])
  - query: Resolution speed by priority, closed tickets only.
    schema:
      Priority:
        requirements:
          - distinct
      AvgDays: mean days from opening to closing
      Tickets: how many
    code: |
      var_1 = drop_nulls(table="tickets", columns=["ClosedAt"])
      var_2 = aggregate(table=var_1, values={"AvgDays": "mean(ClosedAt - OpenedAt)", "Tickets": "count()"}, by=["Priority"])
  - query: Agent logins
    schema:
      AgentName: ''
      Login: the part of the email before the @
    code: |
      var_1 = compute(table="agents", name="Login", expression="split(Email, '@', 0)")
  - query: High should be P1, Medium P2 and Low P3
    code: |
      var_1 = replace_values(table="tickets", column="Priority", values={"High": "P1", "Medium": "P2", "Low": "P3"})
  - query: 'Add State: "open" when there''s no close date, otherwise "done".'
    code: |
      var_1 = compute(table="tickets", name="State", expression="'open' if is_blank(ClosedAt) else 'done'")
  - query: The oldest ticket that is still unresolved
    code: |
      var_1 = filter_rows(table="tickets", condition="is_blank(ClosedAt)")
      var_2 = top_k(table=var_1, k=1, by="OpenedAt", smallest=True)
  - query: Ticket volume by opening month, written like 2024-05. Columns Month, Volume.
    code: |
      var_1 = compute(table="tickets", name="Month", expression="date(OpenedAt, '%Y-%m')")
      var_2 = count(table=var_1, by=["Month"], name="Volume")
  - query: agents whose address ends in .com
    code: |
      var_1 = filter_rows(table="agents", condition="endswith(Email, '.com')")
  - query: Count tickets with agent names as rows and priorities as columns
    code: |
      var_1 = join(table="tickets", other="agents", on=["AgentID"])
      var_2 = pivot(table=var_1, names="Priority", values="TicketID", by=["AgentName"], combine="count")
  - query: Which labels come up on Priya's tickets? Just a list without repeats.
    code: |
      var_1 = join(table="tickets", other="agents", on=["AgentID"])
      var_2 = filter_rows(table=var_1, condition="AgentName == 'Priya'")
      var_3 = explode(table=var_2, column="Labels", separator=";")
      var_4 = select(table=var_3, columns=["Labels"])
      var_5 = deduplicate(table=var_4)
  - query: Make sure no ticket ID is repeated; fail if one is.
    code: |
      var_1 = require(table="tickets", distinct=["TicketID"])
  - query: 'The ticket that took longest to close: its subject and Days'
    code: |
      var_1 = compute(table="tickets", name="Days", expression="ClosedAt - OpenedAt")
      var_2 = top_k(table=var_1, k=1, by="Days")
      var_3 = select(table=var_2, columns=["Subject", "Days"])
