tools:
- name: memberByName
  description: "Look up a member."
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Member number, e.g. M-410"}
- name: freeCourts
  description: "List courts free at a time."
  read_only: true
  parameters:
    at: {type: string, required: true, description: "YYYY-MM-DDTHH:MM"}
    surface: {enum: [clay, grass, hard]}
    indoor: {type: boolean}
  returns: {type: array, items: {type: string}}
- name: bookCourt
  description: "Book a court."
  parameters:
    court: {type: string, required: true, description: "e.g. C3"}
    member: {type: string, required: true}
    at: {type: string, required: true, description: "YYYY-MM-DDTHH:MM"}
    minutes: {type: integer}
    lights: {type: boolean}
- name: bookings
  description: "List a day's bookings."
  read_only: true
  parameters:
    date: {type: string, format: date, required: true}
    surface: {enum: [clay, grass, hard]}
    coach: {type: string, description: "First name"}
  returns: {type: array, items: {properties: {id: string, member: string}}}
- name: cancelBooking
  description: "Cancel a booking."
  parameters:
    booking: {type: string, required: true}
    refund: {type: boolean}
- name: restring
  description: "Take a racket for stringing."
  parameters:
    member: {type: string, required: true}
    string: {enum: [gut, poly, synthetic], required: true}
    tensionLb: {type: integer}
    sameDay: {type: boolean}
- name: pauseMembership
  description: "Freeze a membership."
  parameters:
    member: {type: string, required: true}
    months: {type: integer, required: true}
- name: endMembership
  description: "Terminate a membership."
  parameters:
    member: {type: string, required: true}
requests:
- query: "M-12 poly 52, needs it tonight"
  code: |-
    var_1 = restring(member="M-12", string="poly", tensionLb=52, sameDay=True)
- query: "Restring M-12's racket with polyester."
  code: |-
    var_1 = restring(member="M-12", string="poly")
- query: "Judith Crane is 58 and has had the same racket since 2009, and her elbow is telling her about it. Coach Ben says natural gut would be kinder, so take it in for that."
  code: |-
    var_1 = memberByName(name="Judith Crane")
    var_2 = restring(member=var_1, string="gut")
- query: "C2 M-88 tmrw 8pm 1.5h floodlit"
  context: "Today is Tuesday 2026-06-30."
  code: |-
    var_1 = bookCourt(court="C2", member="M-88", at="2026-07-01T20:00", minutes=90, lights=True)
- query: "Book C2 for Raul Pinto on July 1, 2026 at 8 pm."
  code: |-
    var_1 = memberByName(name="Raul Pinto")
    var_2 = bookCourt(court="C2", member=var_1, at="2026-07-01T20:00")
- query: "Is anything free under a roof this Saturday at 10 am?"
  context: "Today is Thursday 2026-03-12."
  code: |-
    var_1 = freeCourts(at="2026-03-14T10:00", indoor=True)
- query: "M-301 is off to Barcelona in 3 weeks and wants to get used to sliding about. If there's a clay court free at 5 pm on May 5, 2026, give her the first one."
  code: |-
    var_1 = freeCourts(at="2026-05-05T17:00", surface="clay")
    if len(var_1) > 0:
        temp_1 = bookCourt(court=var_1[0], member="M-301", at="2026-05-05T17:00")
- query: "lawns waterlogged, scrub today's grass, money back"
  context: "Today is Wednesday 2026-06-17."
  code: |-
    var_1 = bookings(date="2026-06-17", surface="grass")
    for loop_var in var_1:
        temp_1 = cancelBooking(booking=loop_var.id, refund=True)
- query: "Ben has pulled a calf muscle showing off to the under 12s, and the physio says 48 hours with his feet up. Cancel the bookings he's coaching tomorrow."
  context: "Today is Monday 2026-09-07."
  code: |-
    var_1 = bookings(date="2026-09-08", coach="Ben")
    for loop_var in var_1:
        temp_1 = cancelBooking(booking=loop_var.id)
- query: "Book every free hard court at 9 am on August 8, 2026 for M-1, for three hours."
  code: |-
    var_1 = freeCourts(at="2026-08-08T09:00", surface="hard")
    for loop_var in var_1:
        temp_1 = bookCourt(court=loop_var, member="M-1", at="2026-08-08T09:00", minutes=180)
- query: "BK-55 no-show, cancel, no refund"
  code: |-
    var_1 = cancelBooking(booking="BK-55", refund=False)
- query: "Ellen Shaw is expecting twins in 10 weeks and says she can no longer see her feet, let alone the ball. She'll be back, so freeze her for a year."
  code: |-
    var_1 = memberByName(name="Ellen Shaw")
    var_2 = pauseMembership(member=var_1, months=12)
- query: "M-77 resigned"
  code: |-
    var_1 = endMembership(member="M-77")
- query: "Please restring the racket for M-230."
  code: |-
    var_1 = ask_user(question="What is the type of string?")
    var_2 = restring(member="M-230", string=var_1)
- query: "Who won the men's singles last year?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The net on court 4 is sagging about 3 inches and the winder has come off in Ben's hand. Can you log it with maintenance?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "free 2026-04-04 2pm"}
  - role: assistant
    content: |-
      var_1 = freeCourts(at="2026-04-04T14:00")
  query: "latter for M-19"
  context: "Result of freeCourts: [\"C1\", \"C6\"]"
  code: |-
    var_1 = bookCourt(court="C6", member="M-19", at="2026-04-04T14:00")
- messages:
  - {role: user, content: "Show the bookings for 2026-10-10."}
  - role: assistant
    content: |-
      var_1 = bookings(date="2026-10-10")
  query: "just Ana's lessons"
  code: |-
    var_1 = bookings(date="2026-10-10", coach="Ana")
- query: "M-5 two frames: gut at 55, syn gut at 58"
  code: |-
    var_1 = restring(member="M-5", string="gut", tensionLb=55)
    var_2 = restring(member="M-5", string="synthetic", tensionLb=58)
- query: "M-140 has been posted to Singapore at 2 weeks' notice, and he's rather fed up about it. Cancel his booking BK-91 and put his membership on ice for six months."
  code: |-
    var_1 = cancelBooking(booking="BK-91")
    var_2 = pauseMembership(member="M-140", months=6)
- query: "Terminate the membership of Clive Burr."
  code: |-
    var_1 = memberByName(name="Clive Burr")
    var_2 = endMembership(member=var_1)
- query: "There's a man at the gate who says he's been a member for 15 years and left his card in his other shorts. He gives his name as Peter Lund. Is he one?"
  code: |-
    var_1 = memberByName(name="Peter Lund")
- query: "Cancel BK-12 and book C5 for M-60 at noon on June 6, 2026 instead."
  code: |-
    var_1 = cancelBooking(booking="BK-12")
    var_2 = bookCourt(court="C5", member="M-60", at="2026-06-06T12:00")
- query: "The ladies' captain wants to run a social on the last day of January at 3 in the afternoon, with 24 players and her famous lemon cake. What courts could she have?"
  context: "Today is Monday 2026-01-19."
  code: |-
    var_1 = freeCourts(at="2026-01-31T15:00")
