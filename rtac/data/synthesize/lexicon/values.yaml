# Values by kind. A string parameter takes the first kind whose form is `described` in its
# description, or else the first whose `match` ends its words. In a list of five or more, every
# fifth is kept for the test part. In a value, {kind} is a value of that kind, # a digit, and what
# follows | is how a request may say it. `quoted` values stand in quotation marks in a request.
strings:
  country 3: {described: "alpha-3|[Tt]hree-letter (ISO )?(country )?code of the country|[Tt]hree-letter (ISO )?country",
    values: ["DEU|Germany", "JPN|Japan", "BRA|Brazil", "CAN|Canada", "KEN|Kenya", "FRA|France",
    "IND|India", "MEX|Mexico", "ESP|Spain", "NOR|Norway", "ITA|Italy", "AUS|Australia",
    "POL|Poland", "SWE|Sweden", "NZL|New Zealand"]}
  city and country code: {described: "City, (CC|then ISO)",
    values: ["Lyon, FR|Lyon in France", "Osaka, JP|Osaka, Japan", "Porto, PT|Porto", "Munich,
    DE|Munich", "Milan, IT|Milan, Italy", "Oslo, NO|Oslo", "Madrid, ES|Madrid", "Toronto,
    CA|Toronto", "Nairobi, KE|Nairobi", "Vienna, AT|Vienna"]}
  country 2: {match: "country code",
    described: "alpha-2|ISO.?3166|(ISO|[Tt]wo.letter) country|(ISO|[Tt]wo.letter).* (of the|for the) country",
    values: ["DE|Germany", "JP|Japan", "BR|Brazil", "CA|Canada", "KE|Kenya", "FR|France",
    "IN|India", "MX|Mexico", "ES|Spain", "NO|Norway", "IT|Italy", "AU|Australia", "PL|Poland",
    "SE|Sweden", "NZ|New Zealand"]}
  state code: {described: "[Tt]wo-letter.* state|[Ss]tate (code|abbreviation)",
    values: ["TX|Texas", "CA|California", "NY|New York", "OH|Ohio", "WA|Washington", "FL|Florida",
    "OR|Oregon", "CO|Colorado", "GA|Georgia", "AZ|Arizona"]}
  city and state: {described: "[Cc]ity, (ST|[Ss]tate)\\b|city and state",
    values: ["Austin, TX|Austin, Texas", "Denver, CO|Denver", "Portland, OR|Portland, Oregon",
    "Boston, MA|Boston", "Miami, FL|Miami, Florida", "Chicago, IL|Chicago", "Seattle, WA|Seattle",
    "Tucson, AZ|Tucson, Arizona", "Dayton, OH|Dayton, Ohio", "Atlanta, GA|Atlanta"]}
  city and country: {described: "[Cc]ity, [Cc]ountry",
    values: ["Lyon, France|Lyon", "Osaka, Japan|Osaka", "Lisbon, Portugal|Lisbon", "Munich,
    Germany|Munich", "Milan, Italy|Milan", "Oslo, Norway|Oslo", "Lima, Peru|Lima", "Toronto,
    Canada|Toronto", "Nairobi, Kenya|Nairobi", "Hanoi, Vietnam|Hanoi"]}
  language code: {match: "language code",
    described: "ISO.?639|[Ll]anguage code|[Tt]wo-letter.* language",
    values: ["fr|French", "de|German", "es|Spanish", "ja|Japanese", "sw|Swahili", "en|English",
    "pt|Portuguese", "it|Italian", "ko|Korean", "nl|Dutch"]}
  locale: {match: locale,
    values: [en-GB, de-DE, pt-BR, fr-FR, ja-JP, en-US, es-MX]}
  hex colour: {match: "hex( colou?r)?", described: "\\b[Hh]ex\\b.*olou?r|olou?r.*\\bhex\\b",
    values: ["\\#FF0000|pure red", "\\#00FF00|pure green", "\\#0000FF|pure blue", "\\#FFFFFF|white",
    "\\#000000|black", "\\#FFA500", "\\#00CED0", "\\#FF00AA"]}
  repository: {described: "owner/(name|repo)",
    values: ["{login}/{slug}", "{login}/{slug}-api"]}
  email: {match: "e ?mail( address)?|^b?cc",
    values: ["{login}@example.com", "{login}@{domain}", "{login}#@{domain}",
    "{login}.{login}@{domain}"]}
  url: {match: "url|uri|link|website|webhook|endpoint",
    values: ["https://{domain}/{slug}", "https://www.{domain}", "https://{domain}/{slug}/###",
    "https://docs.{domain}/{slug}?page=#"]}
  phone: {match: "(tele)?phone|mobile|whatsapp",
    values: ["+1 415 555 01##", "555-01##", "+44 20 7946 0###", "(212) 555-01##",
    "+61 2 5550 ####"]}
  ip: {match: "ip( address)?|ipv4", values: ["10.0.#.1#", "192.168.1.1#", "172.16.#.2#"]}
  domain: {match: "domain|host( ?name)?|server",
    values: [example.org, acme.example, northwind.test, mail.example.net, fabrik.example,
    globex.test, shop.example, initech.example, lumen.test, orbit.example]}
  path: {match: "path|file|filename|attachment|image|photo|dataset|directory",
    values: ["{slug}.pdf", "/data/{slug}.csv", "reports/{slug}-20##.xlsx",
    "~/Documents/{slug}.txt", "uploads/{slug}_#.png", "{slug}_v#.docx", "./{slug}.json"]}
  login: {match: "user ?name|login|handle|nick(name)?",
    values: [jdoe, priya, mchen, sam_k, ofarrell, lena, tomasz, aisha, kenji, rvargas, noor,
    dmitri, bea, ahmed, wanjiru, lucas, hana, felix, ines, yusuf]}
  secret: {match: "password|token|secret|api key",
    values: ["{login}-####!", "sk_test_########", "Xy##-{slug}"]}
  timezone: {match: "time ?zone", described: IANA,
    values: [UTC, Europe/Berlin|Berlin time, America/New_York|New York time, Asia/Tokyo|Tokyo time,
    Africa/Nairobi, Asia/Kolkata, America/Los_Angeles, Europe/London|London time,
    Australia/Sydney, America/Sao_Paulo]}
  currency: {match: "currency|currencie", described: "ISO.?4217|[Cc]urrency code|code of the currency",
    values: [USD|US dollars, EUR|euros, GBP|pounds sterling, JPY|yen, CHF|Swiss francs, INR,
    CAD|Canadian dollars, AUD, BRL, SEK|Swedish kronor, USD, EUR, GBP]}
  language: {match: "language|speak",
    values: [French, German, Spanish, Japanese, Swahili, Hindi, English, Portuguese, Italian,
    Korean, Arabic, Dutch]}
  airport: {match: "airport|iata", values: [JFK, LHR, SFO, NRT, GRU, CDG, DEL, SYD, FRA, YYZ]}
  postcode: {match: "zip( ?code)?|post(al)? ?code", values: ["9####", "1####", "SW# #AB", "6####"]}
  address: {match: "address|street",
    values: ["1# Baker Street, London", "2## Main St", "4# Rue de Rivoli, Paris",
    "7## Market Street, Apt #", "Hauptstraße 1#, Berlin", "1### Elm Avenue",
    "9 Harbour Road, {city}"]}
  country: {match: "country|countrie|nation|nationality|jurisdiction",
    values: [Canada, Japan, Brazil, Germany, Kenya, India, France, Mexico, Australia, Norway,
    South Korea, Italy, Egypt, Vietnam, Côte d'Ivoire]}
  region: {match: "region|territory|continent",
    values: [EMEA, North America, APAC, Europe, Latin America, the Nordics, us-east-1]}
  city: {match: "city|citie|location|town|destination|origin|place|departure|arrival|near",
    values: [London, Paris, Tokyo, New York, Nairobi, Berlin, São Paulo, Mumbai, Chicago, Lisbon,
    Sydney, Toronto, Zürich, San Francisco, Kraków, Seoul, "Austin, TX", Madrid, Cairo, Reykjavík,
    Boston, Singapore, Mexico City, 北京, Oslo, Denver, Rome, Cape Town, Dublin, Hanoi]}
  first: {match: "(first|given) name|forename",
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
  person: {match: "user|customer|contact|employee|patient|student|pupil|guest|driver|doctor|teacher|client|candidate|player|passenger|person|people|author|owner|assignee|recipient|attendee|participant|member|reviewer|manager|sender|director|tenant|visitor|resident|referee|mechanic|technician|narrator|judge|designer|requester|approver|payee|friend|child|father|mother|parent|coach|agent|speaker|full name|\\w+ed by",
    values: ["{first} {last}", "{first} {last}", "{first} {last}", "{first}"],
    rare: [李明, Анна Петрова, محمد علي, 佐藤花子, Δημήτρης]}
  company: {match: "company|companie|organization|vendor|supplier|brand|manufacturer|provider|employer|airline|carrier|account|partner|merchant|business|seller|haulier|counterparty|insurer",
    values: [Acme, Globex, Initech, UltimateCorp, Vandelay Industries, Northwind, Contoso,
    Umbrella Labs, Stark & Sons, Tyrell, Blue Harbor Bank, Hooli, Wayfarer Logistics,
    "Pinecrest, Inc.", Kestrel Air, Soylent, BrightPath, Nimbus Health, Acme Corp, Zenith Retail,
    Müller GmbH, DataForge, Orbit Media, TechNova, Quillon, Redwood Foods, Cyberdyne, MegaMart,
    Lumen Energy, Solstice AB, AlphaWorks, Bluebird, FinEdge, O'Hara Freight, 株式会社みどり]}
  ticker: {match: "ticker|symbol", values: [AAPL, MSFT, TSLA, NVDA, SAP, AMZN, GOOG, KO, IBM, SONY]}
  colour: {match: "colou?r",
    values: [red, navy blue, green, "warm white", teal, black, orange, purple, yellow, crimson]}
  version: {match: "version", values: ["#.#.#", "v#.#", "#.1#", "v#.#.#-beta"]}
  branch: {match: "branch",
    values: [main, develop, "feature/{slug}", "release-#.#", "hotfix/{slug}", "fix-{slug}"]}
  stage: {match: "stage|phase",
    values: [triage, backlog, in progress, review, awaiting customer, testing, done, QA,
    in development, prioritized, queued, open, resolved, blocked, on hold, pending, design,
    completed, in_review, deployment]}
  status: {match: "status|state",
    values: [open, closed, pending, active, on hold, approved, in progress, cancelled, done,
    suspended]}
  priority: {match: "priority|prioritie|severity|urgency|level",
    values: [high, low, medium, urgent, critical, normal]}
  channel: {match: "channel|platform|medium",
    values: [email, slack, chat, phone, web form, twitter, portal, API, Slack, WhatsApp, web,
    in-app, SMS, github, forum]}
  tag: {match: "tag|label|flag",
    values: [bug, urgent, billing, follow-up, regression, security, ux, tech-debt, vip, needs-info,
    backend, q3, onboarding, performance, wontfix]}
  skill: {match: "skill|expertise",
    values: [Python, Kubernetes, SQL, design, negotiation, React, data analysis, Rust, copywriting,
    Terraform]}
  role: {match: "role|position|job( title)?|permission|occupation|opening",
    values: [admin, editor, viewer, engineer, analyst, product manager, support agent, designer,
    owner, auditor]}
  team: {match: "team|department|group|queue",
    values: [Platform, Support, Growth, Finance, Field Ops, Mobile, Design, Data Science,
    Marketing, Trust & Safety, Sales, Infra, QA, Legal, Core Services]}
  genre: {match: "genre|style",
    values: [jazz, comedy, science fiction, classical, noir, rock, documentary, folk, thriller,
    ambient]}
  cuisine: {match: "cuisine",
    values: [Italian, Thai, Mexican, Japanese, Ethiopian, Indian, French, Greek, Korean, Peruvian]}
  food: {match: "ingredient|food|dish|meal",
    values: [tomatoes, chicken, rice, basil, tofu, eggs, lentils, salmon, mushrooms, feta]}
  product: {match: "product|item|good|equipment|model|commodity|article",
    values: [wireless mouse, standing desk, USB-C cable, running shoes, espresso machine,
    '27" monitor', yoga mat, backpack, desk lamp, rain jacket, headphones, notebook]}
  category: {match: "category|categorie|industry|sector",
    values: [electronics, travel, office supplies, health, gardening, software, groceries, books,
    finance, outdoors]}
  unit: {match: "unit of measure|(from|to|source|target) unit|uom",
    values: [kg, miles, metres, pounds, litres, km, feet, grams, inches, gallons]}
  format: {match: "format", values: [pdf, csv, json, html, xlsx, png]}
  period: {match: "period|time ?frame|range|duration|interval|window",
    values: [last week, 30 days, Q3, last month, the past year, 2 hours, 2023-2024, 6 months,
    this quarter, 90 minutes]}
  frequency: {match: "frequency|recurrence|cadence",
    values: [daily, weekly, monthly, hourly, quarterly, yearly]}
  month: {match: "month",
    values: [January, March, April, June, February, July, September, October, December, August]}
  year: {match: "year", values: ["201#", "202#", "199#"]}
  code: {match: "^code|^number|sku|isbn|reference|^ref|key|serial|coupon|barcode|voucher|tracking|vin|pnr",
    values: ["AB-####", "X##K#", "7#######", "SAVE##", "ZQ###-#", "TR######"]}
  reason: {match: "reason|cause|justification|why|purpose", quoted: true,
    values: [no longer needed, duplicate, customer request, "arrived damaged",
    "ordered by mistake", out of budget, "wrong size, sorry", left the company, waiting on legal,
    "it's been superseded", security concern, plans changed]}
  title: {match: "title|subject|summary|headline|heading|caption|what", quoted: true,
    values: ["{problem}", "{chore}", "{problem}", "{project} kickoff", "{project}: next steps",
    "Q# {topic} review", "Notes on {topic}"]}
  text: {match: "text|body|message|content|comment|note|memo|description|transcript|feedback|sentence|prompt|question|reply|answer|solution|instruction|detail|script|notice|review|remark|statement|greeting",
    quoted: true,
    values: ["{remark}", "{problem}", "{remark}", "{chore}", "{problem}. {remark}",
    "{first} will look into {topic}", "{chore} by Friday", "{company} asked about {topic}",
    "{remark}"],
    rare: ["{problem}. {company} raised it twice this week, and {first} thinks it is tied to {topic}. {chore}, then report back. {remark}",
    "Call notes: {problem}; {first} to follow up with {company}. {chore}. {chore}.", 请尽快处理这个问题,
    "Спасибо, всё работает", "Merci, c'est réglé", 'She said "not yet", so we wait', "ログインできません",
    "Saved under C:\\temp\\new", "Done 🎉"]}
  topic: {match: "query|querie|keyword|search|term|topic|theme|word|phrase|find|filter", quoted: sometimes,
    values: [pricing, onboarding, data retention, dark mode, carbon offsets, refunds,
    single sign-on, machine learning, rate limits, accessibility, invoices, hiring, password reset,
    remote work, supply chains, backups, GDPR, latency, renewals, "C++ builds"]}
  variety: {match: "type|kind|mode",
    values: [standard, detailed, basic, weekly, custom, internal, full, monthly, compact,
    quarterly, technical, short, financial, performance, annual]}
  project: {match: "project|part|feature|component|service|app|application", quoted: sometimes,
    values: [Billing, Checkout, Apollo, Mobile App, Data Pipeline, Search, Payments API, Atlas,
    Onboarding, Notifications, Phoenix, Admin Console, Analytics, Login, Blue Heron, Dashboard,
    Auth Service, Reporting, Orion, Partner Portal, Inbox, Sync Engine, Website Redesign, Nova,
    Gateway v2]}
  plate: {match: "plate|registration|reg",
    values: ["AB## CDE", "KX## PLM", "#TRX###", "B MW ####", "LD## ZTA"]}
  flight: {match: flight,
    values: ["KL###", "BA###", "LH####", "AF##", "UA###"]}
  site: {match: "site|venue|building|station|area|zone|district|ward|suburb|store|shop|depot|warehouse|room|hall|cinema|hotel|restaurant|school|campus|office|clinic|ground|park|resort|harbou?r|port|farm|centre|center|facility|plant|neighbou?rhood|stop",
    values: [Riverside, Oakfield, North Quay, Millbrook, Harbour View, Eastgate, Kings Cross,
    Elm Park, Westhill, Old Town, Lakeside, Fernhill, Stonebridge, Maple Court, Southbank, Ashgrove,
    High Moor, Bellevue, Canal Street, Pine Ridge]}
  work: {match: "book|film|movie|song|track|album|show|series|episode|opera|game|podcast|recipe|play", quoted: sometimes,
    values: [The Salt Road, Winter Light, Blue Hour, A Quiet Harbour, The Last Orchard, Paper Moons,
    Night Train North, Hamlet, Small Mercies, The Glass Garden, Ember and Ash, Moby Dick, Low Tide,
    Dune, The Long Way Home]}
  club: {match: "club|league|competition",
    values: [Northside Rovers, Red Lions, Harbour Athletic, Chess Club, Valley United, Old Boys,
    City Runners, Eastgate Juniors, Park Rangers, Lakeside Cup]}
  course: {match: "course|class|workshop|module",
    values: [Intro to Statistics, Beginner Yoga, Year 4, Organic Chemistry, First Aid, Spanish 2,
    Web Basics, Pottery, Algebra, Public Speaking]}
  species: {match: "species|animal|breed|crop|tree|bird|fish|variety",
    values: [oak, barn owl, salmon, wheat, red fox, birch, barley, trout, maple, heron]}
  drug: {match: "drug|medicine|medication",
    values: [ibuprofen, metformin, amoxicillin, warfarin, omeprazole, aspirin, insulin, sertraline,
    codeine, lisinopril]}
  material: {match: "material|substance|fluid|element|metal|chemical|compound",
    values: [copper, steel, water, ethanol, aluminium, nitrogen, concrete, iron, glass, sodium]}
  software: {match: "package|library|container|namespace|cluster|bucket|table|database|pipeline|stack|index|repository|repositorie|deployment",
    values: [billing-api, web-frontend, auth, orders, nginx, search-worker, payments, analytics,
    redis, checkout-v2]}
  column: {match: "column|field|attribute|property|metric|variable",
    values: [revenue, created_at, region, unit_price, email, age, order_total, country, score,
    status]}
  environment: {match: environment,
    values: [staging, production, dev, qa]}
  # Only parts of other values, and the last resort.
  slug: {match: slug, values: [budget, roadmap, release-notes, invoice, q3-plan, summary,
    login-page, metrics, contract, team-photo]}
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
  name: {quoted: sometimes,
    values: [Kestrel, Blue Heron, Spring Launch, Juniper, North Star, Atlas, Red Maple,
    Weekend Crew, Aurora, Silver Birch, Meridian, Old Mill, Tamarind, Evening Mix, Halcyon, Big Sur,
    Larkspur, Family, Copper Hill, Vega]}
  word: {values: ["{name}", "{name}", "{site}"]}

# Ranges of numbers, cut to what the parameter allows. `places` are decimal places.
numbers:
  - {match: latitude, range: [-80, 80], places: 4}
  - {match: longitude, range: [-170, 170], places: 4}
  - {match: "year$", range: [1990, 2030]}
  - {match: "month$", range: [1, 12]}
  - {match: "day$", range: [1, 28]}
  - {match: "hour$", range: [0, 23]}
  - {match: "elevation|altitude", range: [50, 4000]}
  - {match: "\\bage$", range: [18, 85]}
  - {match: temperature, range: [-10, 35], places: 1}
  - {match: "offset|delta|change|adjustment|^[a-cxyz]$", range: [-50, 100], places: 1}
  - {match: "rating|stars|priority|level|proficiency", range: [1, 5]}
  - {match: "probability|ratio|threshold|confidence", range: [0, 1], places: 2}
  - {match: "rate$", range: [1, 15], places: 1}
  - {match: "percent|brightness|volume|progress|score|discount", range: [5, 100]}
  - {match: "price|amount|cost|budget|rent|deposit|cash|fare|spend|balance|arrears|salary|total|income|principal|fee|revenue", range: [5, 2500],
      places: 2}
  - {match: "minutes|duration|seconds|timeout", range: [5, 120]}
  - {match: "port$", range: [1024, 9000]}
  - {match: "guests|people|party|covers|bedrooms|children|retries|travellers|passengers|adults|seats|nights|rooms|servings|replicas|points",
      range: [2, 9]}
  - {match: "days|hours|quantity|\\bcount\\b|number|weeks|months|years|copies", range: [2, 20], places: 1}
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
