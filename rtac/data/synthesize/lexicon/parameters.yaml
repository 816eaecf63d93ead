# How a parameter is put into words. The first rule that fits is used: `match` is searched in the
# parameter's words, `kind` is a kind of value (or `user`, or `reference` for any other thing).
# {v} is the value and {label} the parameter's words. `mine` serves where the value is the speaker,
# and `owns` allows "my" and "Ana's". `listing` says whether it is for tools that list, or for
# the others. A rule that fits two parameters of a tool serves neither.
rules:
  - {match: '^(owned by|owners?|assignees?|assigned to)$', listing: true, owns: true, weight: 2.5,
      say: ["owned by {v}", "assigned to {v}", "that {v} owns", "belonging to {v}",
      "that are assigned to {v}"], mine: [assigned to me, I own, owned by me, that I own,
      on my plate, that belong to me, "I'm responsible for"]}
  - {match: '^(owned by|owners?|assignees?|assigned to)$',
      say: ["assigned to {v}", "for {v}", "owned by {v}", "with {v} as the {label}"]}
  - {match: '^(created by|creators?|authors?|reported by|reporters?)$', listing: true,
      say: ["created by {v}", "opened by {v}", "that {v} created", "filed by {v}", "raised by {v}",
      "reported by {v}", "that were created by {v}"], mine: [I created, that I opened,
      created by me, I filed, that I raised, "I've created", I reported]}
  - {match: '^(sort|order)(ed)? by$|^sort$', say: ["sorted by {v}", "ordered by {v}"]}
  - {match: '^group(ed)? by$', say: ["grouped by {v}", "broken down by {v}"]}
  - {match: 'ed by$', say: ["{label} {v}"]}
  - {match: '^applies to',
      say: ["for {v}", "related to {v}", "on {v}", "that apply to {v}", "in {v}", "under {v}",
      "about {v}", "linked to {v}"]}
  - {match: '^(due|deadline)( date| on| at)?$',
      say: ["due {v}", "due on {v}", "with a deadline of {v}", "due by {v}"]}
  - {match: '^(\w+ed|due) (after|before|since|on)$|^(older|newer) than', say: ["{label} {v}"]}
  - {match: '^(since|after|before|until)( date| time)?$', say: ["{first} {v}"]}
  - {match: '^(start|from|begin|check ?in)\b|\bfrom$', kind: date|datetime|time,
      say: ["from {v}", "starting {v}", "beginning {v}"]}
  - {match: '^(end|to|until|check ?out)\b|\bto$', kind: date|datetime|time,
      say: ["until {v}", "through {v}", "ending {v}", "up to {v}"]}
  - {match: '^return', kind: date|datetime, say: ["returning {v}", "coming back on {v}"]}
  - {match: '^(source )?channels?$', listing: true,
      say: ["from {v}", "that came in through {v}", "via {v}", "from the {v} channel",
      "received over {v}", "with source channel {v}", "raised via {v}"]}
  - {match: '^(from|source|origin|sender|departure|pickup|base)( (city|airport|account|currency|language|unit|address|location|station|path|folder|branch|code|user|team|sprint|warehouse))?$',
      say: ["from {v}"]}
  - {match: '^(to|target|destination|recipients?|arrival|dropoff)( (city|airport|account|currency|language|unit|address|location|station|path|folder|branch|code|email|user|team|sprint|warehouse|format|ticket))?$',
      say: ["to {v}"]}
  - {match: '^(attendee|participant|invitee|guest)s?( emails?)?$',
      kind: user|person|email|reference, say: ["with {v}", "inviting {v}"]}
  - {match: '^(stage|phase|column)s?( name)?$', listing: true,
      say: ["in the {v} {label}", "in {label} {v}", "in {v}", "at the {v} {label}",
      "that are in {v}", "whose {label} is {v}", "currently in {v}"]}
  - {match: '^(status|state)(es)?$', listing: true,
      say: ["that are {v}", "with {label} {v}", "marked {v}", "whose {label} is {v}"]}
  - {match: '(priority|priorities|severity|urgency)$', weight: 2,
      say: ["with {label} {v}", "with {v} {label}", "of {v} {label}", "with a {label} of {v}",
      "marked {v} {label}", "at {label} {v}"]}
  - {match: '^(tag|label)s?$', say: ["tagged {v}", "labelled {v}", "with the {label} {v}"]}
  - {match: '^(title|subject|headline)$', kind: title,
      say: ["titled {v}", "called {v}", "with the {label} {v}"]}
  - {match: '^(full |display )?name$', say: ["named {v}", "called {v}", "with the name {v}"]}
  - {match: '^(query|keywords?|search( \w+)?|terms?)$',
      say: ["matching {v}", "for {v}", "about {v}", "that mention {v}"]}
  - {match: '^topics?$', say: ["about {v}", "on {v}"]}
  - {match: '^(body|message|text|content|comment|note)( text| body)?$',
      say: ["saying {v}", "with the {label} {v}", "that says {v}", "with this {label}: {v}"],
      listing: false}
  - {match: '^(text|content|document|sentence|input)$',
      say: ["for {v}", "for the {label} {v}", "in {v}"]}
  - {match: '^reason$', say: [", reason {v}", "because of {v}", "(reason: {v})", ", {v}"]}
  - {match: '^(city|location|country|region|place|area|town)( name)?$', say: ["in {v}", "for {v}"]}
  - {match: '^(\w+ )?format$', say: ["as {v}", "in {v} format"], listing: false}
  - {match: '^(language|currency|units?|format)( code)?$', kind: enum|language|currency|format,
      say: ["in {v}"]}
  - {match: '^(date|day|on)$', kind: date, say: ["on {v}", "for {v}"]}
  - {match: '^(time|at)$', kind: time, say: ["at {v}"]}
  - {match: '^(when|date ?time|time|at|\w+ at)$', kind: datetime, say: ["for {v}", "on {v}"]}
  - {match: '^(year|month|quarter|period)$', say: ["for {v}", "in {v}"]}
  - {match: '^(author|artist|director)( name)?$', kind: person|artist, say: ["by {v}"]}
  - {match: '^(max|maximum) (price|cost|budget)$|^budget$',
      say: ["for at most {v}", "costing no more than {v}", "with a budget of {v}", "under {v}"]}
  - {match: '^(min|minimum) ', kind: number|measure,
      say: ["with a {rest} of at least {v}", "with a minimum {rest} of {v}",
      "with {rest} {v} or more"]}
  - {match: '^(max|maximum) ', kind: number|measure,
      say: ["with a {rest} of at most {v}", "with a maximum {rest} of {v}",
      "with {rest} up to {v}"]}
  - {match: '^(party size|people|headcount)$', kind: number, say: ["for {v}", "for {v} people"]}
  - {match: '^(number (of )?)?(guests|passengers|nights|adults|seats|servings|tickets|rooms)$',
      kind: number, say: ["for {v} {last}", "for {v} {last}", ", {v} {last}"]}
  - {match: '^(quantity|count)$', kind: number,
      say: [", {v} of them", ", {label} {v}", "x{v}", ", qty {v}", ", {v} in all"]}
  - {match: '^number (of )?\w+s$', kind: number, say: ["with {v} {last}"]}
  - {match: '^(amount|total)$', kind: number|measure, say: ["for {v}", ", {v}", ", {label} {v}"]}
  - {match: '^(user|customer|employee|patient|student|member)s?$', kind: user|reference,
      owns: true, weight: 2, say: ["for {v}"]}
  - {match: 'organizations?$|^(compan|account|client)', kind: reference, listing: true, owns: true,
      weight: 1.5,
      say: ["for {v}", "from {v}", "associated with {v}", "related to {v}", "linked to {v}",
      "belonging to {v}"]}
  - {match: '^(sprint|project|folder|board|channel|workspace|team|group|repository|room|warehouse|queue|calendar|epic)s?$',
      kind: reference, say: ["in {v}", "for {v}"]}
  - {match: '^(reviewer|approver|manager|watcher)s?$',
      say: ["with {v} as the {label}", "with {v} as {label}"]}
# What a verb puts before the person or thing that it is done for, in place of "for".
towards: {share: with, assign: to, reassign: to, transfer: to, escalate: to, forward: to,
  move: to, add: to, attach: to, invite: to, log: "on", comment: "on", remove: from}
# Frames for a value that shows by itself which parameter it is for.
evident:
  thing: ["for {v}"]
  enum: [", {v}", ", {v}", ", {v}", "as {v}", "({v})", ", make it {v}", ", {v} please"]
  date: ["on {v}", "for {v}", ", {v}"]
  time: ["at {v}", "at {v}", ", {v}"]
  duration: ["for {v}", ", {v}"]
  measure: [", {v}", ", {v}", "at {v}", "with {v}", "for {v}"]
  number: [", {v}", "with {v}", "at {v}"]
  text: [", {v}", "with {v}", "saying {v}"]
  other: [", {v}", "for {v}", "for {v}", "with {v}"]
# Frames that name the parameter, and so serve for any.
labelled:
  other: [", {label} {v}", ", {label} {v}", "with {label} {v}", "with the {label} {v}",
    ", {label}: {v}", ", the {label} is {v}", "with {v} as the {label}"]
  enum: [", {v} {label}", "with {v} {label}", ", {label} {v}", "with {label} {v}", ", {label}: {v}"]
  number: ["with {a label} of {v}", "with {label} {v}", ", {label} {v}", ", {label} {v}",
    ", the {label} is {v}", "at {a label} of {v}"]
  measure: &measure ["with {a label} of {v}", ", {label} {v}", ", {v} {label}", "with {v} {label}",
    ", the {label} is {v}"]
  duration: *measure
  counted: ["with {v} {label}", ", {v} {label}", "for {v} {label}"]
  reference: ["with {v} as the {label}", "using {v} as the {label}", ", {v} as {label}"]
limit:
  before: ["up to {v}", "at most {v}", "{v}", "no more than {v}", "a maximum of {v}"]
  after: [", limit {v}", ", at most {v}", "(max {v})", ", only {v} of them", ", just {v}",
    ", no more than {v} results", "with a limit of {v}", ", {v} at most"]
# Booleans. {rest} is what follows the parameter's first word.
flags:
  - {match: '^needs? (response|reply)$',
      when_true: [that need a response, needing a response, awaiting a reply, that need a reply,
      waiting for a response, that still need an answer, that require a response,
      we need to respond to],
      when_false: ["that don't need a response", that need no reply, not needing a response,
      "that don't require a response"]}
  - {match: '^(needs?|requires?) ', when_true: ["that need {rest}", "requiring {rest}"],
      when_false: ["that don't need {rest}", "not requiring {rest}"]}
  - {match: '^(include|includes|with|show) ',
      when_true: ["including {rest}", "with {rest} included", "including {rest}"],
      when_false: ["without {rest}", "excluding {rest}", "leaving out {rest}"]}
  - {match: '^(has|have) ', when_true: ["with {rest}", "having {rest}"],
      when_false: ["without {rest}", "with no {rest}"]}
  - {match: '^only | only$', when_true: [", {label}", ", just the {core} ones", ", only {core}"],
      when_false: [", not just the {core} ones"]}
  - {match: '^dry run$', when_true: [as a dry run, "(dry run only)"],
      when_false: ["for real, not as a dry run"]}
  - {match: '^force$', when_true: [by force, "(force it)"], when_false: [without forcing it]}
  - {match: '^(notify|send|use|allow|skip|keep|overwrite|add|create|delete|remove|apply|ignore|save|remind|match|submit|mute|wait)\b|^enable ',
      when_true: [", {label}", "and {label}", "and also {label}"],
      when_false: ["but don't {label}", ", do not {label}", ", no need to {label}"]}
  - {match: '^(no|without) ', when_true: [", no {rest}", "without {rest}"],
      when_false: [", {rest} allowed"]}
  - {match: '^(as|on|in|at|after|before|by|for) ', when_true: ["{label}", ", {label}"],
      when_false: [", not {label}"]}
  - {match: '^(is )?(\w+(ed|ent|ive|ic|ate|ble|ing|al|an|ly)|open|unread|done|paid|overdue)$',
      listing: true, when_true: ["that are {core}", "marked {core}"],
      when_false: ["that are not {core}", "that aren't {core}"]}
  - {match: '^is |^\w+(ed|ent|ive|ic|ate|ble|ing|al)$',
      when_true: ["as {core}", ", {core}", ", {core}", ", make it {core}"],
      when_false: [", not {core}", "but not {core}"]}
  - {match: '^(on|enable|state)$', when_true: [", on"], when_false: [", off"]}
  - {match: "", when_true: ["with {label}", ", {label}", ", {label} please", "with {label} on"],
      when_false: ["without {label}", ", no {label}", "with {label} off"]}
# Tools that change fields of a thing: the first field, then each further one.
change:
  first: ["set the {label} of {thing} to {v}", "change the {label} of {thing} to {v}",
    "update the {label} on {thing} to {v}"]
  further: ["the {label} to {v}", "its {label} to {v}"]
# What a computed result is called: "the estimated hours".
computed: {estimate: estimated, predict: predicted, forecast: forecast, recommend: recommended,
  suggest: suggested, count: number of, extract: extracted, detect: detected}
