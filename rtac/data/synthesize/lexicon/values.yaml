# Values by kind. A string parameter takes the first kind whose `match` is found in its words.
# In a list of five or more, every fifth is kept for the test part. In a value, {kind} is a value
# of that kind and # a digit. `quoted` values stand in quotation marks in a request.
strings:
  email: {match: "e ?mail|^b?cc$",
    values: ["{login}@example.com", "{login}@{domain}", "{login}#@{domain}",
    "{login}.{login}@{domain}"]}
  url: {match: "\\b(url|uri|link|website|webhook|endpoint)s?$",
    values: ["https://{domain}/{slug}", "https://www.{domain}", "https://{domain}/{slug}/###",
    "https://docs.{domain}/{slug}?page=#"]}
  phone: {match: "phone|mobile|^tel$",
    values: ["+1 415 555 01##", "555-01##", "+44 20 7946 0###", "(212) 555-01##",
    "+61 2 5550 ####"]}
  ip: {match: "\\bip\\b", values: ["10.0.#.1#", "192.168.1.1#", "172.16.#.2#"]}
  domain: {match: "domain|host( ?name)?$",
    values: [example.org, acme.example, northwind.test, mail.example.net, fabrik.example,
    globex.test, shop.example, initech.example, lumen.test, orbit.example]}
  path: {match: "(path|file|filename|file name|attachment|image|photo|dataset|directory)s?$",
    values: ["{slug}.pdf", "/data/{slug}.csv", "reports/{slug}-20##.xlsx",
    "~/Documents/{slug}.txt", "uploads/{slug}_#.png", "{slug}_v#.docx", "./{slug}.json"]}
  login: {match: "user ?name|login|handle|nickname",
    values: [jdoe, priya, mchen, sam_k, ofarrell, lena, tomasz, aisha, kenji, rvargas, noor,
    dmitri, bea, ahmed, wanjiru, lucas, hana, felix, ines, yusuf]}
  secret: {match: "password|token|secret|api key",
    values: ["{login}-####!", "sk_test_########", "Xy##-{slug}"]}
  timezone: {match: "time ?zone|^tz$",
    values: [UTC, Europe/Berlin, America/New_York, Asia/Tokyo, Africa/Nairobi, Asia/Kolkata,
    America/Los_Angeles, Europe/London, Australia/Sydney, America/Sao_Paulo]}
  currency: {match: currenc, values: [USD, EUR, GBP, JPY, CHF, INR, CAD, AUD, BRL, SEK]}
  language: {match: "language|locale",
    values: [French, German, Spanish, Japanese, Swahili, Hindi, English, Portuguese, Italian,
    Korean, Arabic, Dutch]}
  airport: {match: "airport|iata", values: [JFK, LHR, SFO, NRT, GRU, CDG, DEL, SYD, FRA, YYZ]}
  postcode: {match: "zip|post(al)? ?code", values: ["9####", "1####", "SW# #AB", "6####"]}
  address: {match: "address|street",
    values: ["1# Baker Street, London", "2## Main St", "4# Rue de Rivoli, Paris",
    "7## Market Street, Apt #", "Hauptstraße 1#, Berlin", "1### Elm Avenue",
    "9 Harbour Road, {city}"]}
  country: {match: "countr|nation",
    values: [Canada, Japan, Brazil, Germany, Kenya, India, France, Mexico, Australia, Norway,
    South Korea, Italy, Egypt, Vietnam, Côte d'Ivoire]}
  region: {match: "region|territory|continent",
    values: [EMEA, North America, APAC, Europe, Latin America, the Nordics, us-east-1]}
  city: {match: "city|cities|location|town|destination|origin|place|area|station|departure|arrival",
    values: [London, Paris, Tokyo, New York, Nairobi, Berlin, São Paulo, Mumbai, Chicago, Lisbon,
    Sydney, Toronto, Zürich, San Francisco, Kraków, Seoul, "Austin, TX", Madrid, Cairo, Reykjavík,
    Boston, Singapore, Mexico City, 北京, Oslo, Denver, Rome, Cape Town, Dublin, Hanoi]}
  first: {match: "(first|given) name",
    values: [Priya, John, Maria, Wei, Oluwaseun, Ahmed, Sofia, Liam, Aisha, Mateo, Kenji, Emma,
    Carlos, Fatima, Ingrid, Noah, Zoë, Raj, Hannah, Tariq, Olga, David, Mei, José, Siobhan, Sarah,
    Tom, Amara, Lukas, Yara, Alice, Bob, Nina, Omar, Bao, Chloe, Ivan, Grace, Arjun, Freya]}
  last: {match: "(last|family) name|surname",
    values: [Nair, Smith, García, Chen, Adeyemi, Khan, Rossi, O'Brien, Müller, Lindqvist, Tanaka,
    Johnson, Silva, Patel, Kowalczyk, Kim, Nguyen, Brown, Ivanova, Haddad, Lee, Okafor, Dubois,
    Cohen, van der Berg]}
  artist: {match: "artist|band|singer|composer",
    values: [Nina Simone, Radiohead, Björk, Miles Davis, Fela Kuti, Daft Punk, Adele, Bach, BTS,
    Joni Mitchell]}
  person: {match: "(user|customer|contact|employee|patient|student|guest|driver|doctor|teacher|client|candidate|player|passenger|person|author|owner|assignee|recipient|attendee|participant|member|reviewer|manager|sender|director|full|\\w+ed by)s?( names?)?$",
    values: ["{first} {last}", "{first}", "{first} {last}", "{first}"],
    rare: [李明, Анна Петрова, محمد علي, 佐藤花子, Δημήτρης]}
  company: {match: "(company|organization|vendor|supplier|brand|manufacturer|provider|employer|airline|carrier|account|partner)s?( names?)?$",
    values: [Acme, Globex, Initech, UltimateCorp, Vandelay Industries, Northwind, Contoso,
    Umbrella Labs, Stark & Sons, Tyrell, Blue Harbor Bank, Hooli, Wayfarer Logistics,
    "Pinecrest, Inc.", Kestrel Air, Soylent, BrightPath, Nimbus Health, Acme Corp, Zenith Retail,
    Müller GmbH, DataForge, Orbit Media, TechNova, Quillon, Redwood Foods, Cyberdyne, MegaMart,
    Lumen Energy, Solstice AB, AlphaWorks, Bluebird, FinEdge, O'Hara Freight, 株式会社みどり]}
  ticker: {match: "ticker|symbol", values: [AAPL, MSFT, TSLA, NVDA, SAP, AMZN, GOOG, KO, IBM, SONY]}
  colour: {match: "colou?r",
    values: [red, navy blue, green, "warm white", teal, black, orange, purple, yellow, crimson]}
  version: {match: "version", values: ["#.#.#", "v#.#", "#.1#", "v#.#.#-beta"]}
  branch: {match: "branch|^ref$",
    values: [main, develop, "feature/{slug}", "release-#.#", "hotfix/{slug}", "fix-{slug}"]}
  stage: {match: "stage|phase|column",
    values: [triage, backlog, in progress, review, awaiting customer, testing, done, QA,
    in development, prioritized, queued, open, resolved, blocked, on hold, pending, design,
    completed, in_review, deployment]}
  status: {match: "status|state$",
    values: [open, closed, pending, active, on hold, approved, in progress, cancelled, done,
    suspended]}
  priority: {match: "priority|severity|urgency|level",
    values: [high, low, medium, urgent, critical, normal]}
  channel: {match: "channel|platform|medium",
    values: [email, slack, chat, phone, web form, twitter, portal, API, Slack, WhatsApp, web,
    in-app, SMS, github, forum]}
  tag: {match: "(tag|label|flag)s?( names?)?$",
    values: [bug, urgent, billing, follow-up, regression, security, ux, tech-debt, vip, needs-info,
    backend, q3, onboarding, performance, wontfix]}
  skill: {match: "skill|expertise",
    values: [Python, Kubernetes, SQL, design, negotiation, React, data analysis, Rust, copywriting,
    Terraform]}
  role: {match: "role|position|job( title)?$|permission",
    values: [admin, editor, viewer, engineer, analyst, product manager, support agent, designer,
    owner, auditor]}
  team: {match: "(team|department|group|queue)s?( names?)?$",
    values: [Platform, Support, Growth, Finance, Field Ops, Mobile, Design, Data Science,
    Marketing, Trust & Safety, Sales, Infra, QA, Legal, Core Services]}
  genre: {match: "genre|style",
    values: [jazz, comedy, science fiction, classical, noir, rock, documentary, folk, thriller,
    ambient]}
  cuisine: {match: "cuisine",
    values: [Italian, Thai, Mexican, Japanese, Ethiopian, Indian, French, Greek, Korean, Peruvian]}
  food: {match: "ingredient|food|dish|meal",
    values: [tomatoes, chicken, rice, basil, tofu, eggs, lentils, salmon, mushrooms, feta]}
  product: {match: "(product|item|good|equipment|model)s?( names?)?$",
    values: [wireless mouse, standing desk, USB-C cable, running shoes, espresso machine,
    '27" monitor', yoga mat, backpack, desk lamp, rain jacket, headphones, notebook]}
  category: {match: "categor|industry|sector",
    values: [electronics, travel, office supplies, health, gardening, software, groceries, books,
    finance, outdoors]}
  unit: {match: "units?$",
    values: [kg, miles, metres, pounds, litres, km, feet, grams, inches, gallons]}
  format: {match: "format$", values: [pdf, csv, json, html, xlsx, png]}
  period: {match: "period|time ?frame|range$|duration|interval|window",
    values: [last week, 30 days, Q3, last month, the past year, 2 hours, 2023-2024, 6 months,
    this quarter, 90 minutes]}
  frequency: {match: "frequency|recurrence|cadence",
    values: [daily, weekly, monthly, hourly, quarterly, yearly]}
  month: {match: "month$",
    values: [January, March, April, June, February, July, September, October, December, August]}
  year: {match: "year$", values: ["201#", "202#", "199#"]}
  code: {match: "(code|number|sku|isbn|reference|key|plate|serial|coupon)s?$",
    values: ["AB-####", "X##K#", "7#######", "SAVE##", "ZQ###-#", "TR######"]}
  reason: {match: "reason|cause|justification", quoted: true,
    values: [no longer needed, duplicate, customer request, "arrived damaged",
    "ordered by mistake", out of budget, "wrong size, sorry", left the company, waiting on legal,
    "it's been superseded", security concern, plans changed]}
  title: {match: "(title|subject|summary|headline)s?$", quoted: true,
    values: ["{problem}", "{chore}", "{problem}", "{project} kickoff", "{project}: next steps",
    "Q# {topic} review", "Notes on {topic}"]}
  text: {match: "(text|body|message|content|comment|note|description|transcript|feedback|sentence|prompt|question|reply|answer|solution|instruction|detail|document)s?$",
    quoted: true,
    values: ["{remark}", "{problem}", "{remark}", "{chore}", "{problem}. {remark}",
    "{first} will look into {topic}", "{chore} by Friday", "{company} asked about {topic}",
    "{remark}"],
    rare: ["{problem}. {company} raised it twice this week, and {first} thinks it is tied to {topic}. {chore}, then report back. {remark}",
    "Call notes: {problem}; {first} to follow up with {company}. {chore}. {chore}.", 请尽快处理这个问题,
    "Спасибо, всё работает", "Merci, c'est réglé", 'She said "not yet", so we wait', "ログインできません",
    "Saved under C:\\temp\\new", "Done 🎉"]}
  topic: {match: "quer(y|ies)|keyword|search|term|topic|theme|word", quoted: sometimes,
    values: [pricing, onboarding, data retention, dark mode, carbon offsets, refunds,
    single sign-on, machine learning, rate limits, accessibility, invoices, hiring, password reset,
    remote work, supply chains, backups, GDPR, latency, renewals, "C++ builds"]}
  variety: {match: "(type|kind|mode)$",
    values: [standard, detailed, basic, weekly, custom, internal, full, monthly, compact,
    quarterly, technical, short, financial, performance, annual]}
  project: {match: "names?$|project|part|feature|component|service", quoted: sometimes,
    values: [Billing, Checkout, Apollo, Mobile App, Data Pipeline, Search, Payments API, Atlas,
    Onboarding, Notifications, Phoenix, Admin Console, Analytics, Login, Blue Heron, Dashboard,
    Auth Service, Reporting, Orion, Partner Portal, Inbox, Sync Engine, Website Redesign, Nova,
    Gateway v2]}
  # Only parts of other values, and the last resort.
  slug: {values: [budget, roadmap, release-notes, invoice, q3-plan, summary, login-page, metrics,
    contract, team-photo]}
  problem: {values: [Login fails on Safari, Checkout times out, "Export drops the last row",
    Search is slow, "Emails land in spam", "App crashes on start-up", "Totals don't add up",
    "Can't upload files over 10 MB", Dashboard shows stale data, "Sync stalls at 99%",
    Password reset link expired, "Invoices show the wrong currency", "API returns 502 under load",
    Notifications arrive twice, "Dark mode hides the buttons"]}
  chore: {values: [Update the onboarding guide, Renew the TLS certificate,
    "Call {first} about the contract", Prepare the demo, Clean up old branches, Review the budget,
    "Fix the flaky tests", "Send the quote to {company}", "Draft the {project} announcement",
    Order new laptops, "Migrate the database", "Write docs for {project}"]}
  remark: {values: ["Looks good to me", "Thanks, we're on it", "Running 10 minutes late",
    "Please take another look", "Can we move this to next week?", "Fixed in the latest release",
    "Customers want faster exports and clearer errors",
    "We need better docs, and a simpler sign-up", "Waiting for the customer's reply",
    "That's a duplicate, I think", "Great work, everyone!", "The client wants a refund",
    "Let's discuss on Monday", "Blocked until the review is done",
    "Numbers are up 12% on last month"]}
  word: {quoted: sometimes,
    values: [standard, alpha, basic, regular, premium, custom, classic, internal, express, compact,
    advanced, delta, general, primary, hybrid]}

# Ranges of numbers, cut to what the parameter allows. `places` are decimal places.
numbers:
  - {match: latitude, range: [-80, 80], places: 4}
  - {match: longitude, range: [-170, 170], places: 4}
  - {match: "year$", range: [1990, 2030]}
  - {match: "month$", range: [1, 12]}
  - {match: "\\bage$", range: [18, 85]}
  - {match: temperature, range: [-10, 35], places: 1}
  - {match: "offset|delta|change|adjustment|balance|^[a-cxyz]$", range: [-50, 100], places: 1}
  - {match: "rating|stars|priority|level|proficiency", range: [1, 5]}
  - {match: "probability|ratio|threshold|confidence", range: [0, 1], places: 2}
  - {match: "rate$", range: [1, 15], places: 1}
  - {match: "percent|brightness|volume|progress|score|discount", range: [5, 100]}
  - {match: "price|amount|cost|budget|salary|total|income|principal|fee|revenue", range: [5, 2500],
      places: 2}
  - {match: "minutes|duration|seconds|timeout", range: [5, 120]}
  - {match: "port$", range: [1024, 9000]}
  - {match: "guests|people|party|passengers|adults|seats|nights|rooms|servings|replicas|points",
      range: [2, 9]}
  - {match: "days|hours|quantity|count|number|weeks|months|years|copies", range: [2, 20], places: 1}
  - {match: weight, range: [2, 110], places: 1}
  - {match: "height|width", range: [120, 200]}
  - {match: "length|distance|radius|speed|size", range: [2, 200], places: 1}
  - {match: "", range: [2, 60], places: 1}
spelt: [zero, one, two, three, four, five, six, seven, eight, nine, ten]
id_prefixes: [ID, OBJ, A, X, REF, ITM, DON, ZQ, KB]
id_stems:
  {user: [usr, devu], ticket: [tkt], task: [tsk], work item: [wrk, wi, iss], part: [feat, prod,
    capl, enh],
   rev organization: [rev, org], customer: [cus, cust], project: [prj, proj], team: [team, tm],
     event: [evt]}
free_keys: [color, region, priority, language, category, city, status, version]
weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
months: [January, February, March, April, May, June, July, August, September, October, November,
  December]
days_from_today:
  {-14: two weeks ago, -7: a week ago, -1: yesterday, 0: today, 1: tomorrow, 7: a week from today,
   14: two weeks from today}
