tools:
- name: triggerBuild
  description: "Start a CI build."
  parameters:
    project: {type: string, required: true, description: "The project name, e.g. backend."}
    commit: {type: string, description: "The commit hash to build."}
  returns:
    type: object
    properties:
      buildId: {type: string}
- name: getBuildLog
  description: "Get the log of a CI build."
  read_only: true
  parameters:
    buildId: {type: string, required: true, description: "The build ID."}
    tail: {type: integer, description: "Return only this many final lines."}
  returns:
    type: object
    properties:
      log: {type: string}
- name: getQueueLength
  description: "Get the number of builds waiting."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      waiting: {type: integer}
- name: getCalories
  description: "Get the calories in a food."
  read_only: true
  parameters:
    food: {type: string, required: true, description: "The food, e.g. apple."}
    grams: {type: number, description: "The portion in grams."}
  returns:
    type: object
    properties:
      kcal: {type: number}
- name: getAllergens
  description: "List the allergens in a food."
  read_only: true
  parameters:
    food: {type: string, required: true, description: "The food, e.g. bread."}
  returns:
    type: object
    properties:
      allergens: {type: "list[string]"}
- name: suggestFontPairing
  description: "Suggest a font that goes well with another."
  read_only: true
  parameters:
    font: {type: string, required: true, description: "The font name, e.g. Helvetica."}
    mood: {type: string, description: "The desired mood, e.g. modern."}
  returns:
    type: object
    properties:
      font: {type: string}
- name: getFontLicense
  description: "Get the license of a font."
  read_only: true
  parameters:
    font: {type: string, required: true, description: "The font name."}
  returns:
    type: object
    properties:
      license: {type: string}
      commercialUse: {type: boolean}
requests:
- query: "Build the project mobile-ios at commit 9fceb02d0ae5."
  code: |-
    var_1 = triggerBuild(project="mobile-ios", commit="9fceb02d0ae5")
- query: "How many calories are in hummus?"
  code: |-
    var_1 = getCalories(food="hummus")
- query: "Am I allowed to use Cormorant Garamond commercially?"
  code: |-
    var_1 = getFontLicense(font="Cormorant Garamond")
- query: "Show the last 80 lines of the log for build b-20417.3."
  code: |-
    var_1 = getBuildLog(buildId="b-20417.3", tail=80)
- query: "Does pesto contain anything people are commonly allergic to?"
  code: |-
    var_1 = getAllergens(food="pesto")
- query: "How backed up is the build queue?"
  code: |-
    var_1 = getQueueLength()
- query: "Can you suggest a font pairing?"
  code: |-
    var_1 = ask_user(question="What is the font name?")
    var_2 = suggestFontPairing(font=var_1)
- query: "First, suggest an elegant font to go with Lora. Then check the license of the font you suggest. Finally, get the calories in 85 grams of brie."
  code: |-
    var_1 = suggestFontPairing(font="Lora", mood="elegant")
    var_2 = getFontLicense(font=var_1.font)
    var_3 = getCalories(food="brie", grams=85)
- query: "Check the queue length. After that, start a build of menu-site. Additionally, fetch the log of yesterday's build, 7741. Lastly, list the allergens in pad thai."
  code: |-
    var_1 = getQueueLength()
    var_2 = triggerBuild(project="menu-site")
    var_3 = getBuildLog(buildId="7741")
    var_4 = getAllergens(food="pad thai")
- query: "I'm designing a label, so get the calories in 42.5 g of granola. List its allergens too. Then find a font that pairs with Oswald."
  code: |-
    var_1 = getCalories(food="granola", grams=42.5)
    var_2 = getAllergens(food="granola")
    var_3 = suggestFontPairing(font="Oswald")
- query: "Look up the license for Fira Code. Look up the one for Futura. Once done, build docs-portal from e41a77c. Then tell me how many builds are waiting. Finally, get the calorie count of ramen."
  code: |-
    var_1 = getFontLicense(font="Fira Code")
    var_2 = getFontLicense(font="Futura")
    var_3 = triggerBuild(project="docs-portal", commit="e41a77c")
    var_4 = getQueueLength()
    var_5 = getCalories(food="ramen")
- query: "Get the final 20 log lines of build Zr08. Next, kick off a new build of payments. Also check marzipan for allergens."
  code: |-
    var_1 = getBuildLog(buildId="Zr08", tail=20)
    var_2 = triggerBuild(project="payments")
    var_3 = getAllergens(food="marzipan")
