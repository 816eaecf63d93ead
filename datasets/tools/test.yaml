# Tools added to devrev in the dynamic test rows. No training or validation row has them.
- name: pin_ticket
  description: Pin a ticket to the top.
  parameters:
    ticket_id: {type: str, description: the ticket's ID}
  required: [ticket_id]
  returns: {type: bool, description: whether it worked}
- name: lock_issue
  description: Lock an issue against further comments.
  parameters:
    issue_id: str
    reason: str
  required: [issue_id]
  returns: {type: bool, description: whether it worked}
- name: move_tasks_to_project
  description: Move tasks into a project.
  parameters:
    task_ids: list[str]
    project_id: {type: str, description: the project's ID}
  required: [task_ids, project_id]
  returns: None
- name: get_sprint_goal
  description: Returns the goal of a sprint.
  parameters:
    sprint_id: str
  required: [sprint_id]
  returns: {type: str, description: 'the goal, as text'}
- name: extend_sprint
  description: Make a sprint longer.
  parameters:
    sprint_id: str
    days: {type: int, description: how many days to add}
  required: [sprint_id, days]
  returns: {type: bool, description: whether it worked}
- name: list_issue_watchers
  description: List the followers of an issue.
  parameters:
    issue_id: str
  required: [issue_id]
  returns: {type: 'list[str]', description: user IDs}
- name: calculate_ticket_cost
  description: Work out the support cost of a ticket.
  parameters:
    ticket_id: str
    currency: {enum: [USD, EUR, GBP]}
  required: [ticket_id]
  returns: float
- name: getUserRating
  description: Gets the average rating of a user.
  parameters:
    userId: {type: str, description: ID of the user}
  required: [userId]
  returns: {type: float, description: from 1 to 5}
- name: remove_user_from_team
  description: Remove a user from a team.
  parameters:
    user_id: str
    team_id: str
  required: [user_id, team_id]
  returns: {type: bool, description: whether it worked}
- name: is_task_blocked
  description: Check whether a task is blocked.
  parameters:
    task_id: str
  required: [task_id]
  returns: bool
- name: flag_work_items
  description: Flag work items for attention.
  parameters:
    work_ids: {type: 'list[str]', description: work item IDs}
    color: {enum: [red, yellow, green]}
  required: [work_ids]
  returns: None
- name: invoices.list
  description: List the invoices of a customer.
  parameters:
    customer_id: str
    status: {enum: [paid, unpaid, void]}
    limit: {type: int, default: 20}
  required: [customer_id]
  returns: {type: 'list[str]', description: invoice IDs}
- name: pay_invoice
  description: Pay an invoice.
  parameters:
    invoice_id: str
    method: {enum: [card, transfer]}
  required: [invoice_id]
  returns: {type: bool, description: whether it worked}
- name: create_milestone
  description: Create a milestone.
  parameters:
    name: str
    due_date: {type: str, format: date}
    project_id: str
  required: [name, due_date]
  returns: {type: str, description: the milestone's ID}
- name: set_customer_plan
  description: Change the subscription plan of a customer.
  parameters:
    customer_id: str
    plan: {enum: [starter, growth, scale]}
  required: [customer_id, plan]
  returns: None
- name: extract_dates_from_text
  description: Find the dates in a text.
  parameters:
    text: str
  required: [text]
  returns: {type: 'list[str]', description: dates}
