# What words mean when they stand in a tool's name or description. Plain lists are one string.

# Verbs that only fetch: what follows them is a noun phrase that can be asked for in any way.
fetching: >
  get list fetch retrieve find search lookup look look_up show read query view display obtain
  describe browse locate
# Verbs that fetch in a description ("Returns the order"), but act in a name (`return_order`).
handing_back: return give provide load
# Verbs that change nothing, and whose result is what follows them.
computing: >
  calculate compute estimate count check predict forecast measure determine identify detect extract
  recommend suggest quote work_out figure_out gauge quantify derive
# Other verbs that change nothing.
examining: >
  summarize summarise prioritize prioritise sort rank filter translate convert compare analyze
  analyse validate verify classify evaluate assess inspect track score parse format explain define
  solve simulate preview geocode deduplicate group condense express trace diagnose rewrite
# Verbs whose object does not exist yet.
creating: >
  create add make new open generate book schedule send post submit place draft write log record
  register insert file issue raise request build compose reserve upload leave plan start enter note
  order lodge advertise arrange prepare draw queue offer propose hire rent enrol enroll store save
# Verbs that give their object a new value.
setting: >
  set update change edit modify adjust rename reschedule move switch patch put amend correct alter
  postpone
# Verbs that are the verb of a name even where another comes first.
last_verbs: create delete update add remove cancel edit list get
# Verbs that take "on" or "off".
switching: turn toggle
# Verbs after which their object is gone or done with.
ending: >
  delete remove cancel archive close destroy drop purge terminate discard deactivate merge erase end
  stop withdraw retire revoke void shred dismiss abort kill evict scrap give_up wipe trash reject
  decline expire unsubscribe
also_nouns: >
  book order log record report schedule plan file issue request post email message review comment
  release test rate store train transfer score quote count forecast estimate call charge deposit
  label tag link flag track group process sync backup export import update change note offer queue
  draft exchange refund return list match measure check share ship watch water scan roll run play
  print pin lock like hold pay reply shift stock price text view filter format rank
acting: >
  accept acknowledge activate allocate answer append apply approve arm assign attach award backup
  ban block borrow buy calibrate call capture charge clear clone comment complete configure confirm
  connect control copy decline decrypt deploy deposit dim disable disconnect dismiss dispatch donate
  download duplicate email enable encrypt end enroll escalate execute export extend finish flag
  follow forward grant hide hold import increase decrease install invite join label launch like link
  lock mark message monitor mute notify optimize order pause pay perform pin ping play print process
  promote publish push queue rate reactivate reassign reboot redeem refresh refund reject release
  remind renew reopen replace reply report reset resize resolve restart restock restore resume retry
  revert review revoke roll rollback rotate run save scale scan sell share ship sign skip snooze
  split star start stop store subscribe suspend sync tag take test toggle train transfer trigger
  turn unassign unblock unlink unlock unpin unsubscribe vote watch water withdraw compile compress
  conduct debug decode design develop encode handle improve interpret manage proofread receive
  render troubleshoot abandon add adopt advance alert annotate announce appeal appoint authorise
  authorize bill bind blend boost bring broadcast cap carry cast challenge checkout choose claim
  clean click clock collect combine commit consign convert credit crop cut debit declare defer
  delegate deliver demote detach dial discharge dispense dispute divert dock drain eject empty
  engage enlist exchange exclude excuse feed fill fine fix flush fold forget fork freeze fulfil
  fulfill give halt hand harvest heat hibernate ignore inform inject instruct invalidate invoice
  irrigate isolate keep kick lend lengthen let lift limit load lower mail match migrate mount
  navigate nominate nudge override pack page pair park pick plant plot preheat prescribe press
  protect provision prune pull pump punch quarantine rebook recall recharge reconcile recover
  redirect reduce refer refill reimburse reindex reinstate reissue relocate reload reorder repair
  repeat replay reprint reroute resend reverse reward ring route rsvp seal seat select serve settle
  shorten shuffle shut silence spend spray stamp strike suppress swap tell text throttle throw tip
  top trade trim truncate tune type unarchive unban undo unfollow unfreeze uninstall unload unmute
  unpack unpublish upgrade downgrade use vacate waive wake warn wash weigh wrap
# Verbs for what is worth doing several times over.
repeatable: ping roll retry flip toggle refresh ring blink sample

prepositions: >
  to from for of by with in into on at as about between within over under via per out against across
  through without onto along around near toward towards
times: since until after before when due
# Nouns that an amount can stand for: "transfer 20", not "transfer money".
amounts: money funds currency units
linking: >
  that which whose who whom where when and or is are was if you being has have were can will
id_adjectives: >
  unique string numeric new current returns return get gets list best gives give named internal
  numerical matching sys printed valid lists finds find fetches looks up use pass enter supply
determiners: >
  a an the all any one this these its their some each every several another two our your my
# Words that point at a parameter without naming its value.
pointers: given specific specified provided particular certain existing single selected supplied chosen requested
# Words that tell two parameters of one kind apart.
roles: >
  new old primary secondary source target destination parent child duplicate related from to first
  second other original main current next blocking blocked
attaching: applies belongs
identifiers: id ids uuid guid identifier identifiers
# Words that make a name say that the tool gives an ID.
numberings: number code ref reference
# Fields of a result that only wrap its list.
envelopes: items results data hits matches records rows entries
# Labels of sums of money.
money: amount price cost total balance owed outstanding deposit rent fee budget arrears fare refund
# Words that end a noun phrase in a description.
after_nouns: goes must being looks making holding using containing
# Nouns that stand for any kind of thing.
anything: object entity thing
# Nouns that add nothing to the noun before them.
padding: index detail details info information data list
# Roles that a user of the system plays.
users: >
  user assignee owner reviewer author creator reporter member approver watcher teammate person
  people requester manager me colleague lead
# Those of them that can stand before a name or an ID.
user_nouns: member teammate colleague
# Things known by a person's name, a company's name or a name of their own.
people: >
  user customer contact employee patient student guest driver doctor teacher agent client candidate
  lead player passenger tenant instructor recipient attendee pupil delegate resident applicant staff
  learner subscriber rider author artist interpreter technician volunteer worker nurse clinician
  therapist stylist coach referee athlete donor visitor traveller traveler caller friend child
  parent borrower reader buyer seller mechanic engineer operator courier trainer tutor judge officer
  inspector landlord holder payee organizer speaker researcher dentist physician practitioner carer
  cleaner pilot crew skier senior participant shopper patron requester
companies: >
  organization company vendor supplier account partner brand manufacturer carrier merchant business
  firm insurer haulier airline counterparty trader contractor
named: >
  part project team product feature component group department channel board folder workspace
  milestone release epic sprint repository service playlist course campaign room device dashboard
  queue template warehouse store calendar
same:
  org: organization
  organisation: organization
  repo: repository
  people: user
  doc: document
  msg: message
spelt_out:
  {org: organization, orgs: organizations, num: number, qty: quantity, msg: message, addr: address,
   desc: description, lang: language, dest: destination, src: source, amt: amount,
     temp: temperature,
   lat: latitude, lon: longitude, lng: longitude, q: query, pct: percent, env: environment}
uncountable: >
  weather information info data feedback history progress status news music money access activity
  time text content health availability inventory stock traffic currency velocity workload usage
  water maintenance analysis equipment software series species address
participles:
  {make: made, send: sent, set: set, put: put, pay: paid, buy: bought, sell: sold, run: run,
   write: written, build: built, hold: held, hide: hidden, take: taken, leave: left, split: split,
   reset: reset, stop: stopped, pin: pinned, unpin: unpinned, tag: tagged, flag: flagged,
     log: logged,
   drop: dropped, ban: banned, ship: shipped, skip: skipped, scan: scanned, plan: planned,
     dim: dimmed,
   star: starred, submit: submitted, transfer: transferred, control: controlled,
     withdraw: withdrawn}
irregular: {person: people, child: children, analysis: analyses, leaf: leaves, shelf: shelves,
  movie: movies, cookie: cookies}

# Kinds of value that only tools of one field take.
telling_kinds: city country phone url domain path address currency ticker food
# Parameters that machines set and people never ask for, unless they are required.
technical: cursor|token|offset|^page$|etag|idempotency|callback|api key|^fields$|expand|headers|request id
limits: ^(limit|count|top [kn]|[kn]|page size|per page|(max|maximum|number)( of)? (results|items|count|rows|records|entries)|\w+ limit)$
# Parameters whose allowed values are kinds of the thing itself, or read well as adjectives.
types: ^(\w+ )?(type|kind)s?$
adjectives: (type|kind|status|state|priority|severity|category|size|colou?r|genre|cuisine|tier|class|visibility|level|format|urgency)s?$

# Things known by a title.
works: >
  book film movie song track album show series episode performance play opera recipe game podcast
  audiobook novel article story exhibition lesson webinar
# Kinds of value in `values.yaml` that are what their things are called.
kinds_of_name: >
  company team product site city country food species drug airport genre role artist domain branch
  address language club
# Kinds of value that can go from any field to any parameter of the kind.
certain_kinds: postcode version email phone url timezone login branch domain path ip
# Labels that tell nothing of what a value is.
vague: value item type kind data input result status state total count text title n x y a b
# Words that can follow a noun within its phrase.
adverbs: altogether again back now up off down away today first here there available due left free open ready
# Nouns in "s" that stand before other nouns.
attributive: sales sports goods savings customs arts operations
# Verbs that mean little without all the words after them.
light: take put give make set turn let keep get move bring send ask tell have add switch mark
# A description with one of these speaks of its parameter, and gives no other words for it.
no_gist: >
  default defaults assumed used omitted here only optional required eg ex like such case this e g
  iso digits format otherwise left positive negative not no if any one how what
# Allowed values that do not say what they are values of.
degrees: on off yes no true false all none any auto default other high low medium normal
# Short words that are no abbreviations, beyond those in the other lists.
short: >
  age aid air alt app arc area arm art axis back bag band bank bar base bath bay beam bed beer bell
  belt bid bike bin bird blog boat body bond boot box bug bulb bus cab cafe cage cake camp car card
  cart case cash cat cell chat chip city clip club coat code coil coin cold cook copy core cost cow
  crop cue cup dash date day deal debt deck desk diet disc dish disk dog door dose drug due duty
  ear edge egg exam exit face fact fan fare farm fee film fire fish flat flow font food foot form
  fuel full fund game gap gas gate gear gift goal gold good grid gym hair half hall head help herd
  high hint hit hole home hook host hour hub ice icon idea ink item jar job key kid kind kit lab lamp
  land lane last late law leg life line loan logo long loop loss lot low main map mass max meal menu
  memo milk min mix mode mood moon name net next node oil oven owed pace pad paid pane part pass path
  peak pen pet pier pipe pit plot pod poll pool port pot quiz race rack rain ramp rank raw real
  rent rest ride risk road role root rope row rule safe sale salt scene seed self shop shot show side
  site size skin slot snow soil song spot step stay suit sum tab tank tape tax taxi term tide tier
  tile toll tone tool tour town tray tree trip trap tube unit van vat visa void wage wait walk wall
  ward warm wave way week well what wind wine wing word work yard year zone zoom zip pdf url api sms
  dns ip csv sku isbn vip pm am me
abbreviations: {acct: account, appt: appointment, bal: balance, ccy: currency, cfg: configuration,
  cnt: count, cust: customer, del: delete, dept: department, dt: date, dur: duration, emp: employee,
  img: image, loc: location, lvl: level, mgr: manager, mtg: meeting, nm: name, pkg: package,
  pwd: password, req: request, svc: service, tel: phone, tm: time, txn: transaction, txt: text,
  tz: timezone, upd: update, usr: user, val: value, wt: weight, msisdn: phone, ls: list, rm: remove,
  col: column, cols: columns, prio: priority, repo: repository, repos: repositories, doc: document}
