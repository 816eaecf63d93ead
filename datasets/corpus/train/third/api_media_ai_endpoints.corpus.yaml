tools:
- name: audio.transcribe
  description: Turns a recording into text, which it returns.
  read_only: true
  parameters:
    url: {type: string, required: true, description: Where the recording is.}
    lang: {type: string, description: The spoken language as a two-letter code.}
    speakers: {type: integer, description: How many people talk.}
    timestamps: {type: boolean, description: Whether each line starts with its time.}
- name: audio.speak
  description: Reads a text aloud and returns the URL of the sound file.
  parameters:
    text: {type: string, required: true, description: What is to be said.}
    voice: {enum: [neutral, child, elderly, newsreader], description: Who it sounds like.}
    speed: {type: number, description: The pace as a factor where 1 is normal.}
- name: image.generate
  description: Draws a picture and returns its URL.
  parameters:
    prompt: {type: string, required: true, description: What the picture shows.}
    shape: {enum: [square, wide, tall], description: The proportions of the picture.}
    seed: {type: integer, description: A number that makes the result repeatable.}
- name: image.cutout
  description: Removes the background and returns the URL of the new picture.
  parameters:
    url: {type: string, required: true, description: Where the picture is.}
- name: image.upscale
  description: Enlarges a picture and returns the URL of the new one.
  parameters:
    url: {type: string, required: true, description: Where the picture is.}
    factor: {type: integer, required: true, description: How many times larger it gets.}
- name: image.describe
  description: Returns a caption for a picture.
  read_only: true
  parameters:
    url: {type: string, required: true, description: Where the picture is.}
- name: text.redact
  description: Returns the text with personal data blanked out.
  read_only: true
  parameters:
    text: {type: string, required: true, description: The text to clean.}
    kinds: {type: array, items: {enum: [names, phones, emails, cards]}, description: What to blank. Everything by default.}
- name: text.is_abusive
  description: Returns true or false.
  read_only: true
  parameters:
    text: {type: string, required: true, description: The text to judge.}
- name: library.save
  description: Keeps a file in the team library.
  parameters:
    url: {type: string, required: true, description: Where the file is.}
    name: {type: string, description: What it is called in the library.}
requests:
- query: "https://example.com/p/shoe_04.jpg, just the shoe, nothing behind it"
  code: var_1 = image.cutout(url="https://example.com/p/shoe_04.jpg")
- query: "We're printing 500 stickers. Draw 'a smiling avocado on a skateboard', get rid of the background, blow it up four times and keep it in the library as avo-sticker."
  code: |-
    var_1 = image.generate(prompt="a smiling avocado on a skateboard")
    var_2 = image.cutout(url=var_1)
    var_3 = image.upscale(url=var_2, factor=4)
    var_4 = library.save(url=var_3, name="avo-sticker")
- query: "make a ten second video of waves"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Type up https://example.org/rec/panel.mp3. It's 52 minutes of three people speaking Finnish, and I don't want times cluttering the lines."
  code: var_1 = audio.transcribe(url="https://example.org/rec/panel.mp3", lang="fi", speakers=3, timestamps=False)
- query: "my gran can't see well, tell her out loud what's in https://example.net/IMG_7.png"
  code: |-
    var_1 = image.describe(url="https://example.net/IMG_7.png")
    var_2 = audio.speak(text=var_1)
- query: "give me four tries at 'lighthouse in fog'"
  code: |-
    for loop_var in range(4):
        temp_1 = image.generate(prompt="lighthouse in fog")
- query: "enlarge https://example.com/tiny.png"
  code: |-
    var_1 = ask_user(question="What is the factor?")
    var_2 = image.upscale(url="https://example.com/tiny.png", factor=var_1)
- query: "'Mind the gap' as a little kid and as a grandpa"
  code: |-
    var_1 = audio.speak(text="Mind the gap", voice="child")
    var_2 = audio.speak(text="Mind the gap", voice="elderly")
- messages:
  - {role: user, content: "draw 'red fox' and make it 8x"}
  - {role: assistant, content: "var_1 = image.generate(prompt=\"red fox\")\nvar_2 = image.upscale(url=var_1, factor=8)"}
  query: |-
    Result of image.generate: "https://cdn.example.com/g/51.png"
    Error in image.upscale: the largest factor is 4
  code: var_1 = image.upscale(url="https://cdn.example.com/g/51.png", factor=4)
- query: "is 'you absolute walnut' over the line?"
  code: var_1 = text.is_abusive(text="you absolute walnut")
- query: "For staff training I need an anonymous version of the call at https://example.com/calls/9921.wav: write it out, blank the names and credit card numbers, have the result read in the neutral voice, and store that as training-call-1."
  code: |-
    var_1 = audio.transcribe(url="https://example.com/calls/9921.wav")
    var_2 = text.redact(text=var_1, kinds=["names", "cards"])
    var_3 = audio.speak(text=var_2, voice="neutral")
    var_4 = library.save(url=var_3, name="training-call-1")
- query: "who is the man in https://example.org/crowd.jpg? I want his name and address"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "keep the voice note https://example.net/v/3.ogg in the library, provided what's said in it isn't abusive"
  code: |-
    var_1 = audio.transcribe(url="https://example.net/v/3.ogg")
    var_2 = text.is_abusive(text=var_1)
    if not var_2:
        temp_1 = library.save(url="https://example.net/v/3.ogg")
- query: "phone wallpaper, upright, of 'birch forest at dawn', seed 77"
  code: var_1 = image.generate(prompt="birch forest at dawn", shape="tall", seed=77)
- messages:
  - {role: user, content: "say 'Welcome to Lisbon'"}
  - {role: assistant, content: var_1 = audio.speak(text="Welcome to Lisbon")}
  query: "at half speed"
  code: var_1 = audio.speak(text="Welcome to Lisbon", speed=0.5)
- query: "alt text for https://example.com/a.jpg and https://example.com/b.jpg"
  code: |-
    var_1 = image.describe(url="https://example.com/a.jpg")
    var_2 = image.describe(url="https://example.com/b.jpg")
- query: "caption https://example.org/old_ad.gif and draw a fresh landscape-format picture from that caption"
  code: |-
    var_1 = image.describe(url="https://example.org/old_ad.gif")
    var_2 = image.generate(prompt=var_1, shape="wide")
- query: "hide the number in 'Ring Ola on 555-0199' but leave the name"
  code: var_1 = text.redact(text="Ring Ola on 555-0199", kinds=["phones"])
- query: "transcribe my interview, it's in Korean"
  code: |-
    var_1 = ask_user(question="What is the URL of the recording?")
    var_2 = audio.transcribe(url=var_1, lang="ko")
- query: "take the traffic noise out of https://example.com/street.wav"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Voice 'Nice try, loser' like a TV anchor, only if it passes the abuse check"
  code: |-
    var_1 = text.is_abusive(text="Nice try, loser")
    if not var_1:
        temp_1 = audio.speak(text="Nice try, loser", voice="newsreader")
- query: "double the size of https://example.net/logo%20v3.png"
  code: var_1 = image.upscale(url="https://example.net/logo%20v3.png", factor=2)
- messages:
  - {role: user, content: "draw 'paper boat'"}
  - {role: assistant, content: var_1 = image.generate(prompt="paper boat")}
  context: 'Result of image.generate: "https://cdn.example.com/g/88c.png"'
  query: "love it, keep it as boat-hero"
  code: var_1 = library.save(url="https://cdn.example.com/g/88c.png", name="boat-hero")
- query: "text of https://example.org/vm/14.mp3 with anything personal removed"
  code: |-
    var_1 = audio.transcribe(url="https://example.org/vm/14.mp3")
    var_2 = text.redact(text=var_1)
