# Sentence frames, divided between the train and test parts, and small words that both share.

fetch:
  train: ["show me {}", "get {}", "find {}", "fetch {}", "give me {}", "pull up {}", "retrieve {}",
    "look up {}", "show {}", "get me {}", "grab {}", "bring up {}"]
  test: ["dig up {}", "let me see {}", "call up {}", "surface {}"]
fetch_many:
  train: ["list {}", "list {}", "find {}", "show me {}", "find {}", "get {}", "fetch {}",
    "pull up {}", "give me {}",
    "retrieve {}", "search for {}", "get me a list of {}", "show {}", "look for {}", "list out {}",
    "display {}", "gather {}", "identify {}"]
  test: ["round up {}", "let me see {}", "track down {}", "dig out {}", "pull together {}",
    "bring me {}", "surface {}"]
# Whole requests for one thing.
ask:
  train: ["what is {}?", "what's {}?", "I need {}", "tell me {}", "{}", "{}?", "I want to know {}",
    "do you have {}?", "I'd like to see {}"]
  test: ["any idea what {} is?", "I'm after {}", "do you know {}?", "wondering about {}"]
ask_many:
  train: ["what are {}?", "I need {}", "{}", "I want to see {}", "I'm looking for {}",
    "can I see {}?", "which are {}?", "I need a list of {}", "{}, please"]
  test: ["I'm after {}", "mind showing me {}?", "wondering about {}", "where do I find {}?"]
ask_any:
  train: ["are there any {}?", "do we have any {}?", "any {}?", "what {} are there?",
    "which {} do we have?"]
  test: ["got any {}?", "have we got any {}?"]
ask_count:
  train: ["how many {} are there?", "how many {} do we have?", "count the {}",
    "what's the number of {}?", "tell me how many {} there are"]
  test: ["give me a count of {}", "how many {} exist?"]
who:
  train: ["who am I?", "what's my {} ID?", "which {} am I logged in as?", "get my {} ID",
    "show the current {}'s ID", tell me who I am]
  test: ["who am I signed in as?", remind me who I am]
lookup:
  train: ["find the ID of {}", "look up {}", "what's the ID for {}?", "search for {}",
    "get the ID of {}", "find {}"]
  test: ["which ID does {} have?", "what ID belongs to {}?"]

command:
  train: ["please {}", "can you {}?", "could you {}?", "I need you to {}", "{}, please",
    "I want to {}", "I'd like you to {}", "help me {}", "go ahead and {}", "could you please {}?",
    "let's {}", "we need to {}", "can you please {}", "would you {}?", "just {}", "I have to {}",
    "pls {}", "can u {}", "would you please {}?", "try to {}", "your task: {}"]
  test: ["be so kind as to {}", "would you be able to {}?", "it'd be great if you could {}",
    "time to {}", "any chance you could {}?", "do me a favour and {}", "kindly {}",
    "is it possible to {}?", "{}, if you would", "I was hoping you could {}"]
# {0} is what is acted on, and {1} what is done to it: "added to the current sprint".
passive:
  train: ["I need {0} {1}", "{0} should be {1}", "can {0} be {1}?", "I want {0} {1}",
    "please get {0} {1}", "I'd like {0} {1}", "{0} must be {1}", "could we have {0} {1}?"]
  test: ["it's time we had {0} {1}", "{0} ought to be {1}"]
# {0} is the thing, and {1} what is wanted, in few words.
shorthand:
  train: ["{0}: {1}", "{0} - {1}", "{0}, {1}", "{0} {1}", "re {0}: {1}", "for {0}, {1}"]
  test: ["{0} -> {1}", "as for {0}, {1}"]
# For a command that begins "give me" or "show me", with what follows that.
wish:
  train: ["I need {}", "I'd like {}", "can I get {}?", "I want {}", "could I have {}?",
    "{}, please"]
  test: ["I could use {}", "I was hoping for {}"]
# A first sentence that names what the request then calls "it" or "them".
about_person:
  train: ["I have a one-on-one with {} later.", "{} just pinged me.", "{} is out sick today.",
    "I'm covering for {} this week.", "This is about {}.", "I need to catch up with {}.",
    "{} asked for an update."]
  test: ["I ran into {} earlier.", "{} came up at lunch."]
about_company:
  train: ["{} is on the phone.", "I have a call with {} in an hour.", "{} is up for renewal.",
    "We keep hearing from {}.", "{} isn't happy with us.", "This is about {}.",
    "I'm preparing a review for {}."]
  test: ["I'm visiting {} soon.", "{} wrote in again."]
about_thing:
  train: ["I'm looking at {}.", "This is about {}.", "Someone just asked me about {}.",
    "We discussed {} today.", "Regarding {}:", "I've been working on {}.", "About {}:"]
  test: ["I keep coming back to {}.", "Concerning {}:"]
about_text:
  train: ["Here are my notes: {}.", "This just came in: {}.", "I wrote this down: {}.",
    "From today's call: {}.", "The transcript says {}.", "Someone sent me this: {}."]
  test: ["Have a look at this: {}.", "Copied from a chat: {}."]
# One filter of a list, said afterwards.
afterthought:
  train: ["{}, but only those {}", "{}. Only the ones {}", "{}, just the ones {}",
    "{}. I only care about those {}", "{}, specifically those {}", "{} and keep only the ones {}"]
  test: ["{}; narrow it to those {}", "{}, though just those {}"]
opener:
  train: ["Hi,", "Hey,", "Hello!", "Quick one:", "OK,", "Hi there,", Good morning.,
    Sorry to bother you., I have a meeting in ten minutes., My manager just asked about this.,
    "I'm back from holiday and catching up.", "Before I forget:", One more thing.,
    Things have been hectic this week., "I'm on my phone, so I can't do this myself.",
    We talked about this at standup., "I'm new here and still finding my way around.",
    This came up in a review earlier and I promised to follow up., "Hope you're well.",
    I keep putting this off., "We're planning next steps and I want to be prepared.", "Alright,",
    "So,", "I've got 3 things to sort out and this is the first.", "We had 40 calls this morning.",
    "This is the 2nd time I'm asking.", "I only have 5 minutes.", "It's been a 12 hour day.",
    "My colleague usually does this, but she is away for 2 weeks and left me a list.",
    "Sorry for the long message, there are 6 of us here and nobody else knows how this works."]
  test: ["Morning!", "Right,", "I'm tidying up before the weekend.", Long day here.,
    Not sure who else to ask.]
closer:
  train: ["Thanks!", Thanks., Thank you., Cheers., No rush., "That's all.", thx, Thanks in advance.,
    I need it for a meeting later., That would help a lot., "I'll take it from there.",
    "Appreciate it!"]
  test: [Much appreciated., "You're a lifesaver.", Ta.]

then:
  train: ["{} and {}", "{}, then {}", "{} and then {}", "{}, and {}", "{} and {}", "{}. Then {}",
    "{}, {}", "{}. After that, {}", "{} and {}", "{}. Next, {}", "{}. Now {}", "{}. {}",
    "{} and finally {}", "{} & {}"]
  test: ["{}; after that, {}", "{}, and once that's done {}", "{}, afterwards {}",
    "{} and subsequently {}"]
last:
  train: ["{}, {} and {}", "{}, {}, and {}", "{}, {}, then {}", "{} and {}, then {}",
    "{}, then {} and {}", "{}. Then {}, and finally {}"]
  test: ["{}; {}; lastly, {}", "{}, next {}, and at the end {}"]
also:
  train: ["{} and {}", "{}, and also {}", "{}. Also, {}", "{}; {}", "{} and also {}",
    "{}. Separately, {}", "{}, plus {}"]
  test: ["{}, and while you're at it {}", "{}. On top of that, {}"]
# The second step is said first.
reversed:
  train: ["{1}, but first {0}", "{1} after you {0}", "{1}, but before that {0}",
    "{1}. Before that, {0}", "{1} once you {0}"]
  test: ["{1}, though {0} first", "{1}. First of all, though, {0}"]

them: [them, them, those, these, them, them, the results, them, those, the list]
top: ["the top {}", "the first {}", "the top {} of them", "the first {} of those", "the leading {}"]
bottom: ["the last {}", "the bottom {}", "the last {} of them"]
first: [the first one, the top one, the first of them, the first result, the very first]
final: [the last one, the last of them, the bottom one]
each: [each one, each of them, each, every one of them, every single one, them all, all of them,
  them]
each_of: ["each of {}", "every one of {}", "each of {}", "all of {}"]
and_then: ["{} and {}", "{} and then {}"]
for_each:
  train: ["for each of {0}, {1}", "go through {0} and, for each one, {1}",
    "for every one of {0}, {1}", "loop over {0}; for each, {1}",
    "iterate through {0} and for each one {1}", "look at each of {0} and {1}",
    "for all of {0}, {1}"]
  test: ["take {0} one by one, and each time {1}", "work through {0}, and with each one {1}"]
times: ["{0} {1} times", "{0}, {1} times in a row", "{0}, and do that {1} times in all"]

if:
  train: ["if {0}, {1}", "if {0}, then {1}", "if {0} {1}", "check whether {0}, and if so {1}",
    "see if {0}; if so, {1}", "if {0}, please {1}", "if {0}, go ahead and {1}", "when {0}, {1}",
    "should it turn out that {0}, {1}"]
  test: ["provided {0}, {1}", "assuming {0}, {1}", "in the event that {0}, {1}"]
if_last:
  train: ["{1} if {0}", "{1}, but only if {0}", "{1} only if {0}", "please {1} if {0}"]
  test: ["{1}, as long as {0}", "{1}, on condition that {0}"]
if_inside: ["{1} if {0}", "if {0}, {1}", "{1} only if {0}"]
if_after:
  train: ["{0}, and if {1}, {2}", "{0}. If {1}, {2}", "{0} and, if {1}, {2}",
    "{0}; if {1}, then {2}", "{0}, then {2} if {1}"]
  test: ["{0}. Provided {1}, {2}", "{0}, and assuming {1}, {2}"]
else:
  train: ["{}, otherwise {}", "{}; if not, {}", "{}. Otherwise, {}", "{}, else {}",
    "{}. If not, {}"]
  test: ["{}; failing that, {}", "{}, and if that's not the case, {}"]
compare:
  ">": [more than, over, above, greater than]
  "<": [less than, under, below]
  ">=": [at least, no less than]
  "<=": [at most, no more than]
  "==": [exactly]
count:
  ">": [more than, over]
  "<": [fewer than, less than, under]
  ">=": [at least]
  "<=": [at most, no more than]
  "==": [exactly]
any_found: [there are any, you find any, any turn up, any exist, "the list isn't empty"]
no_found: [there are none, "there aren't any", nothing comes back, you find none, the list is empty]
there_are: [there are, there are, you find, we have]
result: [the result, that, it, the answer]
"yes": [so, the answer is yes, that comes back true]
"no": [not, the answer is no, that comes back false]
worked: [that works, that succeeds, it goes through, that was successful, all goes well]
failed: [that fails, "that doesn't work", "it doesn't go through", that is unsuccessful,
  that goes wrong]

follow_up:
  train: ["now {}", "great, now {}", "thanks. Can you {}?", "OK, {}", "{}", "and {}", "{} too",
    "next, {}"]
  test: ["perfect. Go on and {}", "good. I'd also like you to {}", "nice, then {}"]
instead:
  train: ["what about {}?", "same for {}", "now {} instead", "sorry, I meant {}",
    "do the same for {}", "actually, make that {}", "and for {}?"]
  test: ["and how about {}?", "scratch that, try {}"]
answer:
  train: ["{}", "it's {}", "use {}", "{}, please", "that would be {}"]
  test: ["oh sorry, {}", "I meant {}"]

current: ["the current {}", "this {}", "the active {}", "our current {}", "the {} we're in",
  "the current {}", "the ongoing {}", "my current {}"]
named: ["the {name} {noun}", "{noun} {name}", "the {noun} called {name}", "the {noun} named {name}",
  "the {noun} known as {name}", "the {name} {noun}"]
called: ["{noun} {name}", "{noun} {name}", "the {noun} {name}", "our {noun} {name}"]
keyed: ["the {noun} with {label} {key}", "the {noun} for {key}", "the {noun} under {key}",
  "the {noun} whose {label} is {key}"]
identified: ["{noun} {id}", "{noun} {id}", "{noun} {id}", "{noun} {id}", "{noun} {id}",
  "the {noun} with ID {id}", "the {noun} {id}"]
today: ["Today is {weekday} {date}."]

# Requests that no tool answers. One is skipped where a tool mentions any of its `words`.
# Every fifth is kept for the test part.
off_topic:
  - {words: joke, say: [tell me a joke, "know any good jokes?"]}
  - {words: philosoph, say: ["what is the meaning of life?", "do we have free will?"]}
  - {words: poem write generat, say: [write a poem about autumn, write me a limerick about a cat]}
  - {words: weather forecast temperature,
      say: ["will it rain in {city} tomorrow?", "how hot is it in {city}?",
      "what's the weather like in {city}?"]}
  - {words: recipe cook food meal,
      say: ["how do I make a good risotto?", "what should I cook tonight?"]}
  - {words: capital countr wiki web,
      say: ["what's the capital of {country}?", "how many people live in {country}?"]}
  - {words: sport match game score web,
      say: ["who won the World Cup in {year}?", "what was the score last night?"]}
  - {words: flight travel trip,
      say: ["book me a flight to {city}", "find a cheap way to fly to {city}"]}
  - {words: music song play, say: [play some jazz, "put on something by {artist}"]}
  - {words: stock price market,
      say: ["should I buy shares in {company}?", "what's the price of gold?"]}
  - {words: food pizza restaurant deliver, say: [order me a pizza, "find a sushi place in {city}"]}
  - {words: translat language,
      say: ["how do you say good morning in {language}?", "translate 'thank you' into {language}"]}
  - {words: alarm timer remind, say: [wake me up at seven, set a timer for ten minutes]}
  - {words: chat,
      say: ["how are you today?", "are you a robot?", "what's your favourite colour?", hello]}
  - {words: movie film, say: [recommend a film for tonight, "who directed Jaws?"]}
  - {words: math calcul comput, say: ["what's the square root of 144?", solve 3x + 5 = 20]}
  - {words: health medic symptom doctor,
      say: ["what helps against a headache?", "how much water should I drink a day?"]}
  - {words: ride taxi cab, say: ["get me a taxi to {address}", call a cab to the airport]}
  - {words: web wiki explain,
      say: [explain how black holes form, "why is the sky blue?", "who painted the Mona Lisa?"]}
  - {words: light device home, say: [turn off the kitchen lights, lock the front door]}
  - {words: code script program,
      say: [write a Python function that reverses a string, fix the bug in my code]}
  - {words: news web, say: ["what's in the news today?", "any headlines from {country}?"]}
  - {words: password login account, say: [reset my password, "I can't log in, unlock my account"]}
  - {words: salary payroll pay, say: ["when do I get paid?", "what is {person}'s salary?"]}
  - {words: calendar meeting event schedul,
      say: ["set up a meeting with {person}", "what's on my calendar tomorrow?"]}
# The same, about a thing that the tools do know. {} is the thing. A `loose` one could be meant for
# any tool that takes just the thing.
near_miss:
  - {words: delet remov eras destroy purg drop cancel, loose: true,
      say: ["delete {}", "get rid of {} for good", "permanently remove {}"]}
  - {words: export download csv pdf report,
      say: ["export {} to a spreadsheet", "download {} as a PDF"]}
  - {words: translat, say: ["translate {} into {language}"]}
  - {words: send mail shar forward notif messag invit,
      say: ["email {} to {person}", "forward {} to {email}", "share {} with {person}"]}
  - {words: print, say: ["print {}", "send {} to the printer"]}
  - {words: archiv updat edit status, loose: true, say: ["archive {}"]}
  - {words: renam updat edit modif chang patch,
      say: ["rename {} to {project}", "change the title of {}"]}
  - {words: cop duplicat clon, say: ["make a copy of {}", "clone {}"]}
  - {words: restor recover undo revert histor roll, loose: true,
      say: ["restore the previous version of {}", "undo the last change to {}"]}
  - {words: histor log audit activit chang,
      say: ["show the edit history of {}", "who last changed {}?"]}
  - {words: comment note repl messag memo remark review,
      say: ["leave a comment on {}", "show the comments on {}"]}
  - {words: lock permission access privat visib updat block freez, loose: true,
      say: ["lock {}", "make {} private"]}
  - {words: chart plot graph report visuali, say: ["draw a chart of {}"]}
  - {words: clos resolv complet updat status mark cancel, loose: true,
      say: ["close {}", "mark {} as done"]}
  - {words: merg combin, say: ["merge {} with the duplicates"]}
  - {words: attach upload file, say: ["attach a screenshot to {}"]}
  - {words: remind notif alert watch subscri,
      say: ["remind me about {} tomorrow", "alert me whenever there is a change to {}"]}
  - {words: assign transfer updat edit give hand mov allocat,
      say: ["reassign {} to {person}", "hand {} over to {person}"]}
  - {words: tag label updat edit, say: ["tag {} as {tag}"]}
  - {words: predict forecast estimat, say: ["predict what will happen to {} next month"]}
check: [check whether, check if, see if, find out whether, tell me if]
find: [find, list, fetch, get, retrieve]
following: [this, the following, the text below, these notes]
details: ["the details of {}", "the details for {}", "info on {}"]
