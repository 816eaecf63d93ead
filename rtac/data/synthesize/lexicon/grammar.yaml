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
  recommend suggest quote
# Other verbs that change nothing.
examining: >
  summarize summarise prioritize prioritise sort rank filter translate convert compare analyze
  analyse validate verify classify evaluate assess inspect track score parse format explain define
  solve simulate preview geocode deduplicate group
# Verbs whose object does not exist yet.
creating: >
  create add make new open generate book schedule send post submit place draft write log record
  register insert file issue raise request build compose reserve upload leave plan
# Verbs that give their object a new value.
setting: set update change edit modify adjust rename reschedule move switch patch put
# Verbs after which their object is gone or done with.
ending: delete remove cancel archive close destroy drop purge terminate discard deactivate merge
also_nouns: >
  book order log record report schedule plan file issue request post email message review comment
  release test rate store train transfer score quote count forecast estimate call charge deposit
  label tag link flag track group process sync backup export import update change
# Verbs that are never the noun of a name that ends in a verb.
leading: get fetch create add delete update make
destroying: delete remove destroy drop purge terminate discard
acting: >
  accept acknowledge activate allocate answer append apply approve arm assign attach award backup
  ban block borrow buy calibrate call capture charge clear clone comment complete configure confirm
  connect control copy decline decrypt deploy deposit dim disable disconnect dismiss dispatch donate
  download duplicate email enable encrypt end enroll escalate execute export extend finish flag follow
  forward grant hide hold import increase decrease install invite join label launch like link lock
  mark message monitor mute notify optimize order pause pay perform pin ping play print process
  promote publish push queue rate reactivate reassign reboot redeem refresh refund reject release
  remind renew reopen replace reply report reset resize resolve restart restock restore resume retry
  revert review revoke roll rollback rotate run save scale scan sell share ship sign skip snooze
  split star start stop store subscribe suspend sync tag take test toggle train transfer trigger
  turn unassign unblock unlink unlock unpin unsubscribe vote watch water withdraw compile compress
  conduct debug decode design develop encode handle improve interpret manage proofread receive render
  troubleshoot
# Verbs for what is worth doing several times over.
repeatable: ping roll retry flip toggle refresh ring blink sample

prepositions: to from for of by with in into on at as about between within over under via per out
times: since until after before when due
# Nouns that an amount can stand for: "transfer 20", not "transfer money".
amounts: money funds currency units
linking: that which whose who whom where when and or is are was if you
id_adjectives: unique string numeric new current returns return get gets list best
determiners: a an the all any one this these its their some each
# Words that point at a parameter without naming its value.
pointers: given specific specified provided particular certain existing single selected supplied chosen requested
# Words that tell two parameters of one kind apart.
roles: >
  new old primary secondary source target destination parent child duplicate related from to first
  second other original main current next blocking blocked
attaching: applies belongs
identifiers: id ids uuid guid identifier identifiers
# Nouns that stand for any kind of thing.
anything: object entity thing
# Nouns that add nothing to the noun before them.
padding: detail details info information data list
# Roles that a user of the system plays.
users: >
  user assignee owner reviewer author creator reporter member approver watcher teammate person
  people requester manager me colleague
# Those of them that can stand before a name or an ID.
user_nouns: member teammate colleague
# Things known by a person's name, a company's name or a name of their own.
people: >
  user customer contact employee patient student guest driver doctor teacher agent client candidate
  lead player passenger tenant instructor recipient attendee
companies: organization company vendor supplier account partner brand manufacturer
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
