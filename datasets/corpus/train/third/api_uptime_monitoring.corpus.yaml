tools:
- name: Monitor.Find
  read_only: true
  parameters:
    Url: {type: string, required: true, description: This is the address that is being watched.}
  returns: {properties: {Id: integer, Up: boolean, IntervalSeconds: integer}}
- name: Monitor.List
  read_only: true
  parameters:
    State: {enum: [up, down, paused], description: Only monitors in this state are listed.}
    Tag: {type: string, description: Only monitors with this tag are listed.}
  returns: {type: array, items: {properties: {Id: integer, Url: string}}}
- name: Monitor.Create
  parameters:
    Url: {type: string, required: true, description: This is the address to watch.}
    IntervalSeconds: {type: integer, description: This is the time between two checks.}
    Regions: {type: array, items: {enum: [europe, americas, asia, oceania]}, description: The checks are made from these places.}
    Keyword: {type: string, description: The page has to contain this text.}
    FollowRedirects: {type: boolean, description: This says whether redirects are followed.}
  returns: {properties: {Id: integer}}
- name: Monitor.SetInterval
  parameters:
    Id: {type: integer, required: true, description: This is the monitor's number.}
    IntervalSeconds: {type: integer, required: true, description: This is the new time between two checks.}
- name: Monitor.Pause
  parameters:
    Id: {type: integer, required: true, description: This is the monitor's number.}
- name: Monitor.Delete
  description: Removes a monitor together with its history.
  parameters:
    Id: {type: integer, required: true, description: This is the monitor's number.}
- name: Monitor.Uptime
  read_only: true
  parameters:
    Id: {type: integer, required: true, description: This is the monitor's number.}
    Days: {type: integer, description: This many past days are counted.}
  returns: {type: number, description: Percent}
- name: Contact.Find
  read_only: true
  parameters:
    Name: {type: string, required: true, description: This is a colleague's name.}
  returns: {type: string, description: The contact's ID}
- name: Alert.Attach
  description: Has a contact told when a monitor goes down.
  parameters:
    MonitorId: {type: integer, required: true, description: This is the monitor's number.}
    ContactId: {type: string, required: true, description: This is the contact's ID.}
    Via: {enum: [email, sms, voice], description: This is how the contact is told.}
requests:
- query: "anything broken right now?"
  code: var_1 = Monitor.List(State="down")
- query: "The new shop goes live at 6 tonight. Keep an eye on https://store.example.com every minute, and when it falls over text Paloma Ruiz and ring Isaac Oduya."
  code: |-
    var_1 = Monitor.Create(Url="https://store.example.com", IntervalSeconds=60)
    var_2 = Contact.Find(Name="Paloma Ruiz")
    var_3 = Alert.Attach(MonitorId=var_1.Id, ContactId=var_2, Via="sms")
    var_4 = Contact.Find(Name="Isaac Oduya")
    var_5 = Alert.Attach(MonitorId=var_1.Id, ContactId=var_4, Via="voice")
- query: "how reliable was https://api.example.org/health over the last four weeks"
  code: |-
    var_1 = Monitor.Find(Url="https://api.example.org/health")
    var_2 = Monitor.Uptime(Id=var_1.Id, Days=28)
- query: "why is monitor 14's site down, what's the root cause"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "give 3 a rest for now; 4's site no longer exists, remove it"
  code: |-
    var_1 = Monitor.Pause(Id=3)
    var_2 = Monitor.Delete(Id=4)
- query: "we're rebuilding staging, suspend the checks with that tag"
  code: |-
    var_1 = Monitor.List(Tag="staging")
    for loop_var in var_1:
        temp_1 = Monitor.Pause(Id=loop_var.Id)
- query: "Our customers in Japan and Australia, about 200 of them, complain the most. Check https://app.example.net/login from their parts of the world every five minutes. The page must say Sign in, and don't follow redirects."
  code: var_1 = Monitor.Create(Url="https://app.example.net/login", IntervalSeconds=300, Regions=["asia", "oceania"], Keyword="Sign in", FollowRedirects=False)
- query: "check 27 more often"
  code: |-
    var_1 = ask_user(question="What is the interval in seconds?")
    var_2 = Monitor.SetInterval(Id=27, IntervalSeconds=var_1)
- messages:
  - {role: user, content: "watch https://example.com/blog and alert ct_2"}
  - {role: assistant, content: "var_1 = Monitor.Create(Url=\"https://example.com/blog\")\nvar_2 = Alert.Attach(MonitorId=var_1.Id, ContactId=\"ct_2\")"}
  query: "Error in Monitor.Create: monitor 88 already watches this address"
  code: var_1 = Alert.Attach(MonitorId=88, ContactId="ct_2")
- query: "double the gap between checks of https://docs.example.com"
  code: |-
    var_1 = Monitor.Find(Url="https://docs.example.com")
    var_2 = Monitor.SetInterval(Id=var_1.Id, IntervalSeconds=var_1.IntervalSeconds * 2)
- query: "61 hourly is plenty"
  code: var_1 = Monitor.SetInterval(Id=61, IntervalSeconds=3600)
- query: "poll 9 every 30 seconds if its uptime for the week is under 99.5"
  code: |-
    var_1 = Monitor.Uptime(Id=9, Days=7)
    if var_1 < 99.5:
        temp_1 = Monitor.SetInterval(Id=9, IntervalSeconds=30)
- query: "get back the history of monitor 4"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Yevgenia should get mails about every monitor tagged payments"
  code: |-
    var_1 = Contact.Find(Name="Yevgenia")
    var_2 = Monitor.List(Tag="payments")
    for loop_var in var_2:
        temp_1 = Alert.Attach(MonitorId=loop_var.Id, ContactId=var_1, Via="email")
- messages:
  - {role: user, content: "paused monitors"}
  - {role: assistant, content: var_1 = Monitor.List(State="paused")}
  context: 'Result of Monitor.List: [{"Id": 5, "Url": "https://forum.example.com"}, {"Id": 19, "Url": "https://promo2022.example.com"}]'
  query: "the old promo can be removed"
  code: var_1 = Monitor.Delete(Id=19)
- query: "availability of 2 over 30 days and over 90"
  code: |-
    var_1 = Monitor.Uptime(Id=2, Days=30)
    var_2 = Monitor.Uptime(Id=2, Days=90)
- query: "We moved from https://old.example.org to https://www.example.org. Watch the new address as often as we did the old one, have ct_7 alerted for it, then delete the old monitor."
  code: |-
    var_1 = Monitor.Find(Url="https://old.example.org")
    var_2 = Monitor.Create(Url="https://www.example.org", IntervalSeconds=var_1.IntervalSeconds)
    var_3 = Alert.Attach(MonitorId=var_2.Id, ContactId="ct_7")
    var_4 = Monitor.Delete(Id=var_1.Id)
- query: "is https://pay.example.com/_ping up according to our monitor"
  code: var_1 = Monitor.Find(Url="https://pay.example.com/_ping")
- query: "start monitoring our new microsite from Europe"
  code: |-
    var_1 = ask_user(question="What is the URL?")
    var_2 = Monitor.Create(Url=var_1, Regions=["europe"])
- query: "phone me when 40 fails"
  context: "Today is Thursday 2027-01-14. The user's contact ID is ct_11."
  code: var_1 = Alert.Attach(MonitorId=40, ContactId="ct_11", Via="voice")
- query: "load test the shop with 5000 users"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "keep Børge informed about 72"
  code: |-
    var_1 = Contact.Find(Name="Børge")
    var_2 = Alert.Attach(MonitorId=72, ContactId=var_1)
- messages:
  - {role: user, content: "pause 30"}
  - {role: assistant, content: var_1 = Monitor.Pause(Id=30)}
  query: "and the one for https://cdn.example.net"
  code: |-
    var_1 = Monitor.Find(Url="https://cdn.example.net")
    var_2 = Monitor.Pause(Id=var_1.Id)
- query: "everything we watch, in any state"
  code: var_1 = Monitor.List()
