# Tools added to devrev in the dynamic validation rows. No training row has them.
- name: snooze_ticket
  description: Hide a ticket until a later day.
  parameters:
    ticket_id: str
    until: {type: str, format: date}
  required: [ticket_id, until]
  returns: {type: bool, description: whether it worked}
- name: clone_issue
  description: Make a copy of an issue.
  parameters:
    issue_id: str
    include_comments: {type: bool, default: false}
  required: [issue_id]
  returns: {type: str, description: the new issue's ID}
- name: get_sprint_burndown
  description: Get the burndown chart of a sprint.
  parameters:
    sprint_id: {type: str, description: the sprint's ID}
  required: [sprint_id]
  returns: {type: str, description: a chart's address}
- name: list_ticket_attachments
  description: List the files attached to a ticket.
  parameters:
    ticket_id: str
  required: [ticket_id]
  returns: {type: 'list[str]', description: attachment IDs}
- name: approve_tasks
  description: Approve tasks.
  parameters:
    task_ids: {type: 'list[str]', description: task IDs}
  required: [task_ids]
  returns: None
- name: getTeamBacklogSize
  description: Returns the backlog size of a team.
  parameters:
    teamId: str
  required: [teamId]
  returns: {type: int, description: items}
- name: invite_user
  description: Invite a new user.
  parameters:
    email: {type: str, format: email}
    role: {enum: [admin, editor, viewer]}
  required: [email]
  returns: {type: str, description: the user's ID}
- name: is_customer_at_risk
  description: Check whether a customer is likely to leave.
  parameters:
    customer_id: str
  required: [customer_id]
  returns: bool
- name: set_part_status
  description: Change the status of a part.
  parameters:
    part_id: str
    status: {enum: [active, deprecated, planned]}
  required: [part_id, status]
  returns: None
- name: create_reminder
  description: Set up a reminder.
  parameters:
    text: str
    date: {type: str, format: date}
    user_id: str
  required: [text, date]
  returns: {type: str, description: the reminder's ID}
