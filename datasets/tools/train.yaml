# Tools added to devrev in the dynamic training rows.
- name: close_ticket
  description: Close a ticket.
  parameters:
    ticket_id: str
    resolution: {enum: [fixed, duplicate, wont_fix]}
  required: [ticket_id]
  returns: {type: bool, description: whether it worked}
- name: reopen_issue
  description: Reopen a closed issue.
  parameters:
    issue_id: {type: str, description: the issue's ID}
    reason: str
  required: [issue_id]
  returns: {type: bool, description: whether it worked}
- name: escalate_ticket
  description: Escalate a ticket to second-line support.
  parameters:
    ticket_id: {type: str, description: ID of the ticket}
    team_id: {type: str, description: team that takes it over}
  required: [ticket_id]
  returns: None
- name: add_comment_to_work_item
  description: Post a comment on a work item.
  parameters:
    work_id: {type: str, description: the work item's ID}
    text: {type: str, description: what to say}
    internal: {type: bool, default: false, description: hide it from the customer}
  required: [work_id, text]
  returns: {type: str, description: the comment's ID}
- name: get_issue_comments
  description: Returns the discussion on an issue.
  parameters:
    issue_id: str
    limit: {type: int, default: 20, description: most comments to return}
  required: [issue_id]
  returns: {type: 'list[str]', description: comment IDs}
- name: set_issue_priority
  description: Change the priority of an issue.
  parameters:
    issue_id: str
    priority: {enum: [p0, p1, p2, p3]}
  required: [issue_id, priority]
  returns: {type: bool, description: whether it worked}
- name: setTicketSeverity
  description: Sets the severity of a ticket.
  parameters:
    ticketId: str
    severity: {enum: [blocker, high, medium, low]}
  required: [ticketId, severity]
  returns: bool
- name: set_task_due_date
  description: Set the deadline of a task.
  parameters:
    task_id: str
    due_date: {type: str, format: date}
  required: [task_id, due_date]
  returns: None
- name: reassign_work_items
  description: Reassign work items to a user.
  parameters:
    work_ids: {type: 'list[str]', description: work item IDs}
    user_id: {type: str, description: the new owner's ID}
  required: [work_ids, user_id]
  returns: {type: int, description: how many changed}
- name: remove_work_items_from_sprint
  description: Take work items out of a sprint.
  parameters:
    work_ids: list[str]
    sprint_id: {type: str, description: the sprint's ID}
  required: [work_ids, sprint_id]
  returns: None
- name: get_sprint_velocity
  description: Returns the velocity of a sprint.
  parameters:
    sprint_id: {type: str, description: ID of the sprint}
  required: [sprint_id]
  returns: {type: float, description: story points}
- name: create_sprint
  description: Plan a new sprint.
  parameters:
    name: str
    start_date: {type: str, format: date}
    end_date: {type: str, format: date}
  required: [name, start_date, end_date]
  returns: {type: str, description: the sprint's ID}
- name: close_sprint
  description: End a sprint.
  parameters:
    sprint_id: str
    notify_team: {type: bool, default: false}
  required: [sprint_id]
  returns: {type: bool, description: whether it worked}
- name: list_sprint_blockers
  description: List the blocking work in a sprint.
  parameters:
    sprint_id: str
  required: [sprint_id]
  returns: {type: 'list[str]', description: work item IDs}
- name: create_issue
  description: File a new issue.
  parameters:
    title: str
    priority: {enum: [p0, p1, p2, p3]}
    part_id: {type: str, description: the part's ID}
    assignee_id: {type: str, description: the user's ID}
  required: [title]
  returns: {type: str, description: ID of the new issue}
- name: tickets.create
  description: Open a support ticket for a customer.
  parameters:
    subject: str
    customer_id: {type: str, description: the customer's ID}
    severity: {enum: [blocker, high, medium, low]}
  required: [subject, customer_id]
  returns: {type: str, description: the ticket's ID}
- name: tag_work_items
  description: Attach tags to work items.
  parameters:
    work_ids: list[str]
    tags: list[str]
  required: [work_ids, tags]
  returns: None
- name: archive_objects
  description: Move objects to the archive.
  parameters:
    object_ids: {type: 'list[str]', description: IDs of the objects}
  required: [object_ids]
  returns: {type: int, description: how many were archived}
- name: export_work_items
  description: Export work items to a file.
  parameters:
    work_ids: list[str]
    format: {enum: [csv, json, xlsx]}
  required: [work_ids, format]
  returns: {type: str, description: a download link}
- name: link_issue_to_ticket
  description: Link an issue to a ticket.
  parameters:
    issue_id: str
    ticket_id: str
  required: [issue_id, ticket_id]
  returns: {type: bool, description: whether it worked}
- name: merge_tickets
  description: Merge one ticket into another.
  parameters:
    source_ticket_id: {type: str, description: the ticket to close}
    target_ticket_id: {type: str, description: the ticket to keep}
  required: [source_ticket_id, target_ticket_id]
  returns: {type: bool, description: whether it worked}
- name: get_ticket_age
  description: Returns the age of a ticket.
  parameters:
    ticket_id: str
  required: [ticket_id]
  returns: {type: int, description: days}
- name: is_ticket_overdue
  description: Check whether a ticket is past its deadline.
  parameters:
    ticket_id: str
  required: [ticket_id]
  returns: bool
- name: is_user_available
  description: Check whether a user is available.
  parameters:
    user_id: str
    date: {type: str, format: date}
  required: [user_id]
  returns: bool
- name: get_user_capacity
  description: Get the spare capacity of a user.
  parameters:
    user_id: {type: str, description: the user's ID}
  required: [user_id]
  returns: {type: float, description: free hours}
- name: get_user_profile
  description: Returns the profile of a user.
  parameters:
    user_id: str
  required: [user_id]
  returns: {type: dict, properties: {name: str, email: {type: str, format: email}, role: str,
    timezone: str}}
- name: notify_user
  description: Send a notification to a user.
  parameters:
    user_id: str
    message: str
    channel: {enum: [email, slack, sms]}
  required: [user_id, message]
  returns: None
- name: notifyUsers
  description: Notifies several users at once.
  parameters:
    userIds: {type: 'list[str]', description: user IDs}
    message: str
  required: [userIds, message]
  returns: None
- name: add_user_to_team
  description: Add a user to a team.
  parameters:
    user_id: str
    team_id: str
    role: {enum: [member, lead]}
  required: [user_id, team_id]
  returns: {type: bool, description: whether it worked}
- name: suspend_user
  description: Block a user from signing in.
  parameters:
    user_id: str
    reason: str
  required: [user_id, reason]
  returns: {type: bool, description: whether it worked}
- name: get_part_owner
  description: Look up the owner of a part.
  parameters:
    part_id: {type: str, description: the part's ID}
  required: [part_id]
  returns: {type: str, description: the owner's user ID}
- name: list_part_dependencies
  description: Lists the dependencies of a part.
  parameters:
    part_id: str
  required: [part_id]
  returns: {type: 'list[str]', description: part IDs}
- name: get_customer_health_score
  description: Get the health score of a customer.
  parameters:
    customer_id: str
  required: [customer_id]
  returns: {type: float, description: from 0 to 100}
- name: list_customers
  description: List customers.
  parameters:
    tier: {enum: [free, pro, enterprise]}
    region: str
    limit: {type: int, default: 25}
  returns: {type: 'list[str]', description: customer IDs}
- name: send_survey_to_customer
  description: Email the satisfaction survey to a customer.
  parameters:
    customer_id: str
    language: str
  required: [customer_id]
  returns: None
- name: log_time
  description: Record time spent on a work item.
  parameters:
    work_id: {type: str, description: the work item's ID}
    hours: float
    date: {type: str, format: date}
  required: [work_id, hours]
  returns: None
- name: translate_text
  description: Translate a text.
  parameters:
    text: str
    target_language: str
  required: [text, target_language]
  returns: {type: str, description: the translated text}
- name: analyze_sentiment
  description: Detect the sentiment of a text.
  parameters:
    text: {type: str, description: the text to judge}
  required: [text]
  returns: {enum: [positive, neutral, negative]}
- name: post_to_slack
  description: Post a message on Slack.
  parameters:
    message: str
    channel_name: {type: str, description: name of the channel}
  required: [message, channel_name]
  returns: None
- name: send_email
  description: Send an email.
  parameters:
    to: {type: str, format: email}
    subject: str
    body: str
  required: [to, subject, body]
  returns: {type: bool, description: whether it worked}
- name: schedule_meeting
  description: Put a meeting in the calendar.
  parameters:
    title: str
    attendee_ids: {type: 'list[str]', description: user IDs}
    date: {type: str, format: date}
    duration_minutes: {type: int, default: 30}
  required: [title, attendee_ids, date]
  returns: {type: str, description: the meeting's ID}
- name: search_articles
  description: Search the knowledge base.
  parameters:
    query: str
    limit: {type: int, default: 10}
  required: [query]
  returns: {type: 'list[str]', description: article IDs}
- name: publish_article
  description: Publish a help article.
  parameters:
    article_id: str
    visibility: {enum: [public, internal]}
  required: [article_id]
  returns: {type: bool, description: whether it worked}
- name: get_latest_release
  description: Look up the latest release.
  returns: {type: str, description: the release's ID}
- name: add_issues_to_release
  description: Add issues to a release.
  parameters:
    issue_ids: list[str]
    release_id: str
  required: [issue_ids, release_id]
  returns: None
- name: generate_release_notes
  description: Write the release notes for a release.
  parameters:
    release_id: str
    include_contributors: {type: bool, default: false}
  required: [release_id]
  returns: {type: str, description: 'the notes, as text'}
- name: get_work_item
  description: Returns the details of a work item.
  parameters:
    work_id: str
  required: [work_id]
  returns: {type: dict, properties: {title: str, status: {enum: [open, blocked, done]},
    owner_id: str, story_points: int}}
- name: sort_work_items_by_age
  description: Sort work items by age.
  parameters:
    work_ids: list[str]
    descending: {type: bool, default: false}
  required: [work_ids]
  returns: {type: 'list[str]', description: work item IDs}
- name: filter_tickets_by_language
  description: Filter tickets by language.
  parameters:
    ticket_ids: list[str]
    language: str
  required: [ticket_ids, language]
  returns: {type: 'list[str]', description: ticket IDs}
- name: count_open_incidents
  description: Count the open incidents.
  parameters:
    service_id: str
  returns: int
- name: projects.list
  description: List projects.
  parameters:
    status: {enum: [active, paused, finished]}
    owner_id: {type: str, description: the user's ID}
  returns: {type: 'list[str]', description: project IDs}
- name: get_project_budget
  description: Get the remaining budget of a project.
  parameters:
    project_id: str
    currency: str
  required: [project_id]
  returns: {type: float, description: what is left}
- name: rename_project
  description: Rename a project.
  parameters:
    project_id: str
    new_name: str
  required: [project_id, new_name]
  returns: None
- name: update_task
  description: Change the fields of a task.
  parameters:
    task_id: str
    title: str
    status: {enum: [todo, in_progress, done]}
    story_points: {type: int, minimum: 1, maximum: 13}
  required: [task_id]
  returns: {type: bool, description: whether it worked}
- name: list_stale_issues
  description: List issues that nobody has touched for a while.
  parameters:
    days: {type: int, description: days without activity}
    part_id: str
  required: [days]
  returns: {type: 'list[str]', description: issue IDs}
- name: watch_work_item
  description: Subscribe to the updates of a work item.
  parameters:
    work_id: str
  required: [work_id]
  returns: None
