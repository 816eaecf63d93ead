tools:
- name: TellJoke
  description: "Tell a joke."
  parameters:
    topic: {type: string, description: "Joke subject."}
- name: FlipCoin
  description: "Flip a coin."
  parameters: {}
- name: RollDice
  description: "Roll dice."
  parameters:
    count: {type: integer, description: "Default is 1."}
    sides: {type: integer, description: "Default is 6."}
- name: RandomNumber
  description: "Pick a number."
  parameters:
    low: {type: integer, required: true, description: "Minimum."}
    high: {type: integer, required: true, description: "Maximum."}
- name: GetTime
  description: "Tell the time."
  parameters:
    city: {type: string, description: "Defaults to here."}
- name: GetDate
  description: "Tell today's date."
  parameters: {}
- name: SpellWord
  description: "Spell a word."
  parameters:
    word: {type: string, required: true, description: "The word."}
- name: FunFact
  description: "Share a fact."
  parameters:
    topic: {type: string, description: "Fact subject."}
- name: AnimalSound
  description: "Play an animal's sound."
  parameters:
    animal: {type: string, required: true, description: "The animal."}
- name: SleepSounds
  description: "Play ambient noise."
  parameters:
    sound: {type: string, enum: ["rain", "ocean", "fan"], description: "The sound."}
    minutes: {type: integer, description: "Duration."}
- name: ReadStory
  description: "Read a story."
  parameters:
    title: {type: string, description: "Story title."}
- name: Announce
  description: "Broadcast a message."
  parameters:
    message: {type: string, required: true, description: "What to say."}
    room: {type: string, description: "Defaults to all rooms."}
- name: Horoscope
  description: "Read a horoscope."
  parameters:
    sign: {type: string, required: true, description: "Zodiac sign."}
- name: DailyQuote
  description: "Read an inspiring quote."
  parameters:
    author: {type: string, description: "Who said it."}
- name: SetVolume
  description: "Set the volume."
  parameters:
    level: {type: integer, required: true, description: "From 1 to 10."}
- name: MoonPhase
  description: "Tell the moon's phase."
  parameters: {}
- name: Stop
  description: "Stop all audio."
  parameters: {}
requests:
- query: "Heads or tails? Toss one for me."
  code: |-
    var_1 = FlipCoin()
- query: "What does a zebra sound like?"
  code: |-
    var_1 = AnimalSound(animal="zebra")
- query: "Roll three 20-sided dice."
  code: |-
    var_1 = RollDice(count=3, sides=20)
- query: "How do you spell rhythm?"
  code: |-
    var_1 = SpellWord(word="rhythm")
- query: "I've had a long day. Say something funny."
  code: |-
    var_1 = TellJoke()
- query: "Announce \"Dinner is ready\" in the basement."
  code: |-
    var_1 = Announce(message="Dinner is ready", room="basement")
- query: "Choose a number between 12 and 90."
  code: |-
    var_1 = RandomNumber(low=12, high=90)
- query: "Good morning! Give me the date, the time in Seoul, the Libra horoscope and a quote from Maya Angelou."
  code: |-
    var_1 = GetDate()
    var_2 = GetTime(city="Seoul")
    var_3 = Horoscope(sign="Libra")
    var_4 = DailyQuote(author="Maya Angelou")
- query: "Set the volume to 2 and play rain sounds for 40 minutes."
  code: |-
    var_1 = SetVolume(level=2)
    var_2 = SleepSounds(sound="rain", minutes=40)
- query: "Tell us a fact about octopuses and a joke about pirates, then read a story."
  code: |-
    var_1 = FunFact(topic="octopuses")
    var_2 = TellJoke(topic="pirates")
    var_3 = ReadStory()
- query: "What time is it, and is the moon full?"
  code: |-
    var_1 = GetTime()
    var_2 = MoonPhase()
- query: "Reorder my usual paper towels."
  code: "#Unanswerable_Invalid_Query_Error"
