# Sentence frames. In a list of five or more, every fifth is kept for the test part.

fetch: ["show me {}", "get {}", "find {}", "fetch {}", "dig up {}", "give me {}", "pull up {}", "retrieve {}", "look up {}", "let me see {}", "show {}", "get me {}", "grab {}", "bring up {}", "call up {}"]
fetch_many: ["list {}", "show me {}", "find {}", "get {}", "round up {}", "fetch {}", "pull up {}", "give me {}", "retrieve {}", "let me see {}", "search for {}", "get me a list of {}", "show {}", "look for {}", "track down {}", "list out {}", "display {}", "gather {}", "identify {}", "dig out {}"]
# Whole requests for one thing.
ask: ["what is {}?", "what's {}?", "I need {}", "tell me {}", "any idea what {} is?", "{}", "{}?", "I want to know {}", "do you have {}?", "I'm after {}", "I'd like to see {}"]
ask_many: ["what are {}?", "I need {}", "{}", "I want to see {}", "I'm after {}", "I'm looking for {}", "can I see {}?", "which are {}?", "I need a list of {}", "mind showing me {}?", "{}, please"]
ask_any: ["are there any {}?", "do we have any {}?", "any {}?", "what {} are there?", "got any {}?", "which {} do we have?"]
ask_count: ["how many {} are there?", "how many {} do we have?", "count the {}", "what's the number of {}?", "give me a count of {}", "tell me how many {} there are"]
who: ["who am I?", "what's my {} ID?", "which {} am I logged in as?", "get my {} ID", "who am I signed in as?", "show the current {}'s ID", "tell me who I am"]
lookup: ["find the ID of {}", "look up {}", "what's the ID for {}?", "search for {}", "which ID does {} have?", "get the ID of {}", "find {}"]

command: ["{}", "{}", "{}", "please {}", "be so kind as to {}", "{}", "can you {}?", "could you {}?", "I need you to {}", "would you be able to {}?", "{}", "{}, please", "I want to {}", "I'd like you to {}", "it'd be great if you could {}", "{}", "help me {}", "go ahead and {}", "could you please {}?", "time to {}", "{}", "let's {}", "we need to {}", "can you please {}", "any chance you could {}?", "{}", "would you {}?", "just {}", "I have to {}", "do me a favour and {}"]
# {0} is what is acted on, and {1} what is done to it: "added to the current sprint".
passive: ["I need {0} {1}", "{0} should be {1}", "can {0} be {1}?", "I want {0} {1}", "it's time we had {0} {1}", "please get {0} {1}", "I'd like {0} {1}", "{0} must be {1}", "could we have {0} {1}?"]
# For a command that begins "give me" or "show me", with what follows that.
wish: ["I need {}", "I'd like {}", "can I get {}?", "I want {}", "I could use {}", "could I have {}?", "{}, please"]
# A first sentence that names what the request then calls "it" or "them".
about_person: ["I have a one-on-one with {} later.", "{} just pinged me.", "{} is out sick today.", "I'm covering for {} this week.", "I ran into {} earlier.", "This is about {}.", "I need to catch up with {}.", "{} asked for an update."]
about_company: ["{} is on the phone.", "I have a call with {} in an hour.", "{} is up for renewal.", "We keep hearing from {}.", "I'm visiting {} soon.", "{} isn't happy with us.", "This is about {}.", "I'm preparing a review for {}."]
about_thing: ["I'm looking at {}.", "This is about {}.", "Someone just asked me about {}.", "We discussed {} today.", "I keep coming back to {}.", "Regarding {}:", "I've been working on {}.", "About {}:"]
about_text: ["Here are my notes: {}.", "This just came in: {}.", "I wrote this down: {}.", "From today's call: {}.", "Have a look at this: {}.", "The transcript says {}.", "Someone sent me this: {}."]
# One filter of a list, said afterwards.
afterthought: ["{}, but only those {}", "{}. Only the ones {}", "{}, just the ones {}", "{}. I only care about those {}", "{}; narrow it to those {}", "{}, specifically those {}", "{} and keep only the ones {}"]
opener: ["Hi,", "Hey,", "Hello!", "Quick one:", "Morning!", "OK,", "Hi there,", "Good morning.", "Sorry to bother you.", "Right,", "I have a meeting in ten minutes.", "My manager just asked about this.", "I'm back from holiday and catching up.", "Before I forget:", "I'm tidying up before the weekend.", "One more thing.", "Things have been hectic this week.", "I'm on my phone, so I can't do this myself.", "We talked about this at standup.", "Long day here.", "I'm new here and still finding my way around.", "This came up in a review earlier and I promised to follow up.", "Hope you're well.", "I keep putting this off.", "Not sure who else to ask.", "We're planning next steps and I want to be prepared.", "Alright,", "So,"]
closer: ["Thanks!", "Thanks.", "Thank you.", "Cheers.", "Much appreciated.", "No rush.", "That's all.", "thx", "Thanks in advance.", "You're a lifesaver.", "I need it for a meeting later.", "That would help a lot.", "I'll take it from there.", "Appreciate it!", "Ta."]

then: ["{} and {}", "{}, then {}", "{} and then {}", "{}, and {}", "{}; after that, {}", "{} and {}", "{}. Then {}", "{}, {}", "{}. After that, {}", "{}, and once that's done {}", "{} and {}", "{}. Next, {}"]
last: ["{}, {} and {}", "{}, {}, and {}", "{}, {}, then {}", "{} and {}, then {}", "{}; {}; lastly, {}", "{}, then {} and {}", "{}. Then {}, and finally {}"]
also: ["{} and {}", "{}, and also {}", "{}. Also, {}", "{}; {}", "{}, and while you're at it {}", "{} and also {}", "{}. Separately, {}", "{}, plus {}"]
# The second step is said first.
reversed: ["{1}, but first {0}", "{1} after you {0}", "{1}, but before that {0}", "{1}. Before that, {0}", "{1}, though {0} first", "{1} once you {0}"]

them: [them, them, those, these, them, them, the results, them, those, the list]
top: ["the top {}", "the first {}", "the top {} of them", "the first {} of those", "the leading {}"]
bottom: ["the last {}", "the bottom {}", "the last {} of them"]
first: [the first one, the top one, the first of them, the first result, the very first]
final: [the last one, the last of them, the bottom one]
each: [each one, each of them, each, every one of them, every single one, them all, all of them, them]
each_of: ["each of {}", "every one of {}", "each of {}", "each and every one of {}", "every last one of {}"]
and_then: ["{} and {}", "{} and then {}"]
for_each: ["for each of {0}, {1}", "go through {0} and, for each one, {1}", "for every one of {0}, {1}", "loop over {0}; for each, {1}", "take {0} one by one, and each time {1}", "iterate through {0} and for each one {1}", "look at each of {0} and {1}"]
times: ["{0} {1} times", "{0}, {1} times in a row", "{0}, and do that {1} times in all"]

if: ["if {0}, {1}", "if {0}, then {1}", "if {0} {1}", "check whether {0}, and if so {1}", "provided {0}, {1}", "see if {0}; if so, {1}", "if {0}, please {1}", "if {0}, go ahead and {1}"]
if_last: ["{1} if {0}", "{1}, but only if {0}", "{1} only if {0}", "please {1} if {0}", "{1}, as long as {0}"]
if_inside: ["{1} if {0}", "if {0}, {1}", "{1} only if {0}"]
if_after: ["{0}, and if {1}, {2}", "{0}. If {1}, {2}", "{0} and, if {1}, {2}", "{0}; if {1}, then {2}", "{0}. Provided {1}, {2}", "{0}, then {2} if {1}"]
else: ["{}, otherwise {}", "{}; if not, {}", "{}. Otherwise, {}", "{}, else {}", "{}; failing that, {}", "{}. If not, {}"]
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
result: [the result is, that comes to, that is, the answer is]
"yes": [so, the answer is yes, that comes back true]
"no": [not, the answer is no, that comes back false]
worked: [that works, that succeeds, it goes through, that was successful, all goes well]
failed: [that fails, "that doesn't work", "it doesn't go through", that is unsuccessful, that goes wrong]

follow_up: ["now {}", "great, now {}", "thanks. Can you {}?", "OK, {}", "perfect. Go on and {}", "{}", "and {}", "{} too", "next, {}", "good. I'd also like you to {}"]
instead: ["what about {}?", "same for {}", "now {} instead", "sorry, I meant {}", "and how about {}?", "do the same for {}", "actually, make that {}", "and for {}?"]
answer: ["{}", "it's {}", "use {}", "{}, please", "oh sorry, {}", "that would be {}"]

current: ["the current {}", "this {}", "the active {}", "our current {}", "the {} we're in", "the current {}", "the ongoing {}", "my current {}"]
named: ["the {name} {noun}", "{noun} {name}", "the {noun} called {name}", "the {noun} named {name}", "the {noun} known as {name}", "the {name} {noun}"]
titled: ["the {noun} called {name}", "the {noun} titled {name}", "the {name} {noun}", "the {noun} named {name}"]
identified: ["{noun} {id}", "{noun} {id}", "the {noun} with ID {id}", "{noun} ID {id}", "the {noun} whose ID is {id}", "{noun} {id}", "the {noun} {id}"]
today: ["Today is {weekday} {date}."]

# Requests that no tool answers. One is skipped where a tool mentions any of its `words`.
off_topic:
  - {words: joke, say: [tell me a joke, "know any good jokes?"]}
  - {words: philosoph, say: ["what is the meaning of life?", "do we have free will?"]}
  - {words: poem write generat, say: [write a poem about autumn, write me a limerick about a cat]}
  - {words: weather forecast temperature, say: ["will it rain in {city} tomorrow?", "how hot is it in {city}?", "what's the weather like in {city}?"]}
  - {words: recipe cook food meal, say: ["how do I make a good risotto?", "what should I cook tonight?"]}
  - {words: capital countr wiki web, say: ["what's the capital of {country}?", "how many people live in {country}?"]}
  - {words: sport match game score web, say: ["who won the World Cup in {year}?", "what was the score last night?"]}
  - {words: flight travel trip, say: ["book me a flight to {city}", "find a cheap way to fly to {city}"]}
  - {words: music song play, say: [play some jazz, "put on something by {artist}"]}
  - {words: stock price market, say: ["should I buy shares in {company}?", "what's the price of gold?"]}
  - {words: food pizza restaurant deliver, say: [order me a pizza, "find a sushi place in {city}"]}
  - {words: translat language, say: ["how do you say good morning in {language}?", "translate 'thank you' into {language}"]}
  - {words: alarm timer remind, say: [wake me up at seven, set a timer for ten minutes]}
  - {words: chat, say: ["how are you today?", "are you a robot?", "what's your favourite colour?", hello]}
  - {words: movie film, say: [recommend a film for tonight, "who directed Jaws?"]}
  - {words: math calcul comput, say: ["what's the square root of 144?", solve 3x + 5 = 20]}
  - {words: health medic symptom doctor, say: ["what helps against a headache?", "how much water should I drink a day?"]}
  - {words: ride taxi cab, say: ["get me a taxi to {address}", call a cab to the airport]}
  - {words: web wiki explain, say: [explain how black holes form, "why is the sky blue?", "who painted the Mona Lisa?"]}
  - {words: light device home, say: [turn off the kitchen lights, lock the front door]}
  - {words: code script program, say: [write a Python function that reverses a string, fix the bug in my code]}
  - {words: news web, say: ["what's in the news today?", "any headlines from {country}?"]}
  - {words: password login account, say: [reset my password, "I can't log in, unlock my account"]}
  - {words: salary payroll pay, say: ["when do I get paid?", "what is {person}'s salary?"]}
  - {words: calendar meeting event schedul, say: ["set up a meeting with {person}", "what's on my calendar tomorrow?"]}
# The same, about a thing that the tools do know. {} is the thing.
near_miss:
  - {words: delet remov eras destroy purg drop cancel, say: ["delete {}", "get rid of {} for good", "permanently remove {}"]}
  - {words: export download csv pdf report, say: ["export {} to a spreadsheet", "download {} as a PDF"]}
  - {words: translat, say: ["translate {} into {language}"]}
  - {words: send mail shar forward notif messag, say: ["email {} to {person}", "forward {} to {email}", "share {} with {person}"]}
  - {words: print, say: ["print {}", "send {} to the printer"]}
  - {words: archiv updat edit status, say: ["archive {}"]}
  - {words: renam updat edit modif chang patch, say: ["rename {} to {project}", "change the title of {}"]}
  - {words: cop duplicat clon, say: ["make a copy of {}", "clone {}"]}
  - {words: restor recover undo revert histor, say: ["restore the previous version of {}", "undo the last change to {}"]}
  - {words: histor log audit activit chang, say: ["show the edit history of {}", "who last changed {}?"]}
  - {words: comment note repl messag, say: ["leave a comment on {}", "show the comments on {}"]}
  - {words: lock permission access privat visib updat, say: ["lock {}", "make {} private"]}
  - {words: chart plot graph report visuali, say: ["draw a chart of {}"]}
  - {words: clos resolv complet updat status mark cancel, say: ["close {}", "mark {} as done"]}
  - {words: merg combin, say: ["merge {} with the duplicates"]}
  - {words: attach upload file, say: ["attach a screenshot to {}"]}
  - {words: remind notif alert watch subscri, say: ["remind me about {} tomorrow", "alert me whenever there is a change to {}"]}
  - {words: assign transfer updat edit, say: ["reassign {} to {person}", "hand {} over to {person}"]}
  - {words: tag label updat edit, say: ["tag {} as {tag}"]}
  - {words: predict forecast estimat, say: ["predict what will happen to {} next month"]}
check: [check whether, check if, see if, find out whether, tell me if]
find: [find, list, fetch, get, retrieve]
following: [this, the following, the text below, these notes]
details: ["the details of {}", "the details for {}", "info on {}"]
