tools:
- name: queue_now
  description: Live figures for a call queue.
  read_only: true
  parameters:
    queue: {type: string, required: true}
  returns: {properties: {waiting: integer, longest_wait_s: integer}}
- name: queue_history
  description: Figures for a past day.
  read_only: true
  parameters:
    queue: {type: string, required: true}
    day: {type: string, format: date, required: true}
  returns: {properties: {answered: integer, abandoned: integer}}
- name: queue_overflow
  description: Say where callers go after waiting too long.
  parameters:
    queue: {type: string, required: true}
    after_s: {type: integer, required: true, description: Seconds}
    action: {enum: [voicemail, offer_callback, outsourcer], required: true}
- name: queue_announce
  description: Play a spoken message to those on hold.
  parameters:
    queue: {type: string, required: true}
    script: {type: string, required: true}
- name: agent_extension
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: integer}
- name: agents_by_state
  description: "Agents in a state, the longest in it first."
  read_only: true
  parameters:
    state: {enum: [ready, on_call, wrap_up, break, offline], required: true}
    speaks: {type: string, description: Language name}
  returns: {type: array, items: {properties: {ext: integer, minutes: integer}}}
- name: agent_set_state
  parameters:
    ext: {type: integer, required: true}
    state: {enum: [ready, break, offline], required: true}
- name: agent_add_to_queue
  parameters:
    ext: {type: integer, required: true}
    queue: {type: string, required: true}
- name: call_monitor
  description: Join an agent's live call as a supervisor.
  parameters:
    ext: {type: integer, required: true}
    mode: {enum: [silent, whisper, barge], required: true, description: "In whisper only the agent hears you, in barge both sides do"}
- name: recordings_find
  description: "Recording IDs, latest first."
  read_only: true
  parameters:
    ext: {type: integer}
    caller: {type: string, description: Digits only}
    min_length_s: {type: integer}
  returns: {type: array, items: {type: string}}
- name: recording_transcript
  read_only: true
  parameters:
    recording: {type: string, required: true}
  returns: {type: string}
- name: recording_score
  description: Give a call a quality mark out of 100.
  parameters:
    recording: {type: string, required: true}
    mark: {type: integer, required: true}
requests:
- query: "how bad is Billing right now"
  code: var_1 = queue_now(queue="Billing")
- query: "Nomvula is on her first angry caller and looks terrified. Patch me in so I can coach her without the customer hearing."
  code: |-
    var_1 = agent_extension(name="Nomvula")
    var_2 = call_monitor(ext=var_1, mode="whisper")
- query: "After four minutes on hold in Claims, people should be given the option of us ringing them."
  code: var_1 = queue_overflow(queue="Claims", after_s=240, action="offer_callback")
- query: "anyone who's been in wrap-up over 10 minutes goes back to ready"
  code: |-
    var_1 = agents_by_state(state="wrap_up")
    for loop_var in var_1:
        if loop_var.minutes > 10:
            temp_1 = agent_set_state(ext=loop_var.ext, state="ready")
- query: "Get us a new toll-free number for Canada"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Yesterday's numbers for Sales and for Retention"
  context: "Today is Tuesday 2025-07-01."
  code: |-
    var_1 = queue_history(queue="Sales", day="2025-06-30")
    var_2 = queue_history(queue="Retention", day="2025-06-30")
- query: "A customer insists that one of our people promised her a full refund plus 50 in vouchers the last time she rang. Her number is (555) 010-4477. I'd like to read exactly what was said."
  code: |-
    var_1 = recordings_find(caller="5550104477")
    var_2 = recording_transcript(recording=var_1[0])
- query: "4021 went home and left herself logged in"
  code: var_1 = agent_set_state(ext=4021, state="offline")
- query: "If more than 15 are holding in Bookings, play \"You can also book on our website.\""
  code: |-
    var_1 = queue_now(queue="Bookings")
    if var_1.waiting > 15:
        temp_1 = queue_announce(queue="Bookings", script="You can also book on our website.")
- query: "Score rec_88"
  code: |-
    var_1 = ask_user(question="What is the mark?")
    var_2 = recording_score(recording="rec_88", mark=var_1)
- query: "Put the French speaker who's been free longest on the Quebec queue"
  code: |-
    var_1 = agents_by_state(state="ready", speaks="French")
    var_2 = agent_add_to_queue(ext=var_1[0].ext, queue="Quebec")
- query: "Delete the recording rec_301"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "3310 should take both Returns and Warranty calls"
  code: |-
    var_1 = agent_add_to_queue(ext=3310, queue="Returns")
    var_2 = agent_add_to_queue(ext=3310, queue="Warranty")
- query: "calls by 2208 that ran half an hour or more"
  code: var_1 = recordings_find(ext=2208, min_length_s=1800)
- query: "I have Eduardo's monthly coaching session at 2 and haven't prepared a thing. Get me the transcripts of his three most recent calls to skim over lunch."
  code: |-
    var_1 = agent_extension(name="Eduardo")
    var_2 = recordings_find(ext=var_1)
    for loop_var in var_2[0:3]:
        temp_1 = recording_transcript(recording=loop_var)
- messages:
  - {role: user, content: "who's on a call"}
  - {role: assistant, content: 'var_1 = agents_by_state(state="on_call")'}
  context: 'Result of agents_by_state: [{"ext": 4107, "minutes": 52}, {"ext": 4015, "minutes": 3}]'
  query: "52 minutes! let me talk to both of them on that one"
  code: var_1 = call_monitor(ext=4107, mode="barge")
- query: "who's having a breather"
  code: var_1 = agents_by_state(state="break")
- query: "Give extension 5120's last call a 92."
  code: |-
    var_1 = recordings_find(ext=5120)
    var_2 = recording_score(recording=var_1[0], mark=92)
- query: "How many calls should we expect next Monday?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "full marks for rec_5, 64 for rec_6"
  code: |-
    var_1 = recording_score(recording="rec_5", mark=100)
    var_2 = recording_score(recording="rec_6", mark=64)
- query: "The client's monthly report has a gap for 24 December 2024, and they're asking how many of their callers gave up before we answered. Their line is the queue called Concierge."
  code: var_1 = queue_history(queue="Concierge", day="2024-12-24")
- query: "send Siobhan on her break"
  code: |-
    var_1 = agent_extension(name="Siobhan")
    var_2 = agent_set_state(ext=var_1, state="break")
- query: "For the routine quality check I just want to listen to 3002, without saying anything."
  code: var_1 = call_monitor(ext=3002, mode="silent")
- messages:
  - {role: user, content: "Support goes to voicemail after 90 seconds"}
  - {role: assistant, content: 'var_1 = queue_overflow(queue="Support", after_s=90, action="voicemail")'}
  query: "make it two and a half minutes"
  code: var_1 = queue_overflow(queue="Support", after_s=150, action="voicemail")
