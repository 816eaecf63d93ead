# Kinds of made-up table. `a/b` is a column named a, which a request may also call b.
# `one` is what a row stands for, and gives the key its name. `links` are the tables that it refers to.
# `label` names a row: a person, unless `labels` lists things.
purchases: {one: purchase, links: [shoppers, goods], numbers: [qty/quantity, amount, discount], dates: [purchase_date, delivered], categories: {status: [paid, refunded, pending], channel: [web, store, phone]}}
shoppers: {one: shopper, label: name, numbers: [age, credit_limit], dates: [signup/signup date], categories: {city: [Oslo, Lima, Cairo], tier: [gold, silver, basic]}}
goods: {one: item, label: item, labels: [Kettle, Lamp, Mug, Rug], numbers: [price, cost, stock], categories: {category: [Garden, Kitchen, Office], brand: [Acme, Nord]}}
invoices: {one: invoice, links: [clients], numbers: [net, tax, amt/amount], dates: [issued/issue date, due/due date], categories: {state: [open, overdue, settled], currency: [EUR, USD]}}
clients: {one: client, label: company, labels: [Initech, Globex, Hooli, Vandelay], numbers: [headcount, turnover], categories: {country: [Spain, Japan, Chile], sector/industry: [retail, energy, media]}}
staff: {one: worker, label: full_name/name, links: [offices], numbers: [salary/pay, bonus, age], dates: [hired/hire date, left_on], categories: {dept/department: [HR, IT, Legal], level: [junior, senior]}}
offices: {one: office, label: office_name, labels: [Harbour, Midtown, Annex, Depot], numbers: [budget, desks], categories: {region: [North, South, West]}}
timesheets: {one: entry, links: [staff, projects], numbers: [hours, rate], dates: [day], categories: {billable: ["yes", "no"], activity: [design, support]}}
projects: {one: project, label: title, labels: [Apollo, Borealis, Comet, Delta], numbers: [budget, spent], dates: [start, end], categories: {phase: [planned, active, done]}}
results: {one: result, links: [pupils, courses], numbers: [score/mark, attempts], dates: [exam_date], categories: {term: [spring, autumn], grade: [A, B, C]}}
pupils: {one: pupil, label: pupil, numbers: [age, absences], dates: [dob/date of birth], categories: {house: [Red, Blue], gender: [F, M]}}
courses: {one: course, label: course_name, labels: [Algebra, Poetry, Optics, Ethics], numbers: [credits, fee], categories: {faculty: [Arts, Science]}}
visits: {one: visit, links: [patients, doctors], numbers: [charge, minutes/duration], dates: [admitted, discharged], categories: {ward: [ICU, Surgery], outcome: [cured, referred]}}
patients: {one: patient, label: patient_name, numbers: [weight, height, age], dates: [born], categories: {smoker: ["Y", "N"], insurer: [Aviva, Bupa]}}
doctors: {one: doctor, label: doctor, numbers: [experience], categories: {specialty: [cardiology, oncology]}}
flights: {one: flight, links: [airlines], numbers: [delay, passengers, distance_km/distance], dates: [departure], categories: {origin: [LHR, JFK, SIN], dest/destination: [CDG, DXB]}}
airlines: {one: airline, label: carrier, labels: [Skyway, Polar, Zephyr, Condor], numbers: [fleet_size], categories: {alliance: [Star, Oneworld]}}
loans: {one: loan, links: [books, members], numbers: [fine, renewals], dates: [borrowed, returned], categories: {branch: [Central, Eastside]}}
books: {one: book, label: title, labels: [Emma, Dune, Ulysses, Beloved], numbers: [pages, rating, copies], categories: {genre: [crime, history, fantasy], lang/language: [en, fr]}}
members: {one: member, label: member, numbers: [balance, points], dates: [joined/join date], categories: {plan: [free, pro], town: [Leeds, Graz, Turin]}}
readings: {one: reading, links: [stations], numbers: [temp/temperature, humidity, rain_mm/rainfall], dates: [date], categories: {quality: [ok, faulty]}}
stations: {one: station, label: station, labels: [Ridge, Pier, Airport, Valley], numbers: [altitude], categories: {zone: [coast, inland]}}
tickets: {one: ticket, label: assignee, links: [clients], numbers: [replies, wait_time], dates: [opened, closed], categories: {priority: [low, high, urgent], type: [bug, question]}}
shipments: {one: shipment, links: [warehouses, vendors], numbers: [weight_kg/weight, freight, boxes], dates: [shipped/ship date, arrived], categories: {mode: [air, sea, road]}}
warehouses: {one: warehouse, label: site, labels: [Dover, Ghent, Basel, Porto], numbers: [capacity], categories: {area: [EMEA, APAC]}}
vendors: {one: vendor, label: vendor_name/vendor, labels: [Bolt, Ferro, Lumen, Tessa], numbers: [rating, lead_days], categories: {country: [DE, US, IN]}}
matches: {one: match, links: [teams], numbers: [goals, shots, attendance], dates: [played], categories: {venue: [home, away], result: [win, loss, draw]}}
teams: {one: team, label: team, labels: [Lions, Rovers, United, Hawks], numbers: [wins, losses], categories: {league: [Premier, Second]}}
listings: {one: listing, label: agent, numbers: [rent, sqm/size, rooms], dates: [listed], categories: {district: [Soho, Camden], kind: [flat, house]}}
expenses: {one: expense, label: payee, links: [projects], numbers: [value, vat], dates: [txn_date/date], categories: {method/payment method: [card, cash], purpose: [travel, meals, rent]}}
bookings: {one: booking, label: guest, links: [hotels], numbers: [nights, nightly_rate/rate, guests], dates: [check_in, check_out], categories: {room_type: [single, suite], status: [confirmed, cancelled]}}
hotels: {one: hotel, label: hotel, labels: [Ritz, Plaza, Savoy, Lodge], numbers: [stars], categories: {resort: [Bali, Nice]}}
rides: {one: ride, links: [drivers], numbers: [fare, tip, miles], dates: [ride_date], categories: {shift: [day, night], vehicle: [van, sedan]}}
drivers: {one: driver, label: driver, numbers: [rating], dates: [licensed], categories: {depot: [East, West]}}
campaigns: {one: campaign, label: owner, numbers: [clicks, views, spend], dates: [launched], categories: {platform: [search, video, social], market: [UK, BR]}}
responses: {one: response, label: respondent, numbers: [satisfaction, income], dates: [submitted], categories: {answer: [agree, disagree], age_group: [young, adult]}}
harvests: {one: harvest, label: farmer, numbers: [tonnes, hectares], dates: [sown, picked], categories: {crop: [wheat, maize, rice], soil: [clay, loam]}}
deals: {one: deal, label: rep/sales rep, links: [clients, goods], numbers: [revenue, units, unit_price/price], dates: [close_date], categories: {stage: [won, lost], territory: [East, West]}}
screenings: {one: screening, links: [films], numbers: [seats_sold, takings], dates: [shown], categories: {cinema: [Odeon, Rex]}}
films: {one: film, label: film, labels: [Alien, Heat, Up, Jaws], numbers: [runtime/length, gross], dates: [released], categories: {studio: [Fox, Pixar]}}
donations: {one: donation, label: donor, numbers: [gift, pledged], dates: [received], categories: {fund: [roof, youth], source: [mail, online]}}
