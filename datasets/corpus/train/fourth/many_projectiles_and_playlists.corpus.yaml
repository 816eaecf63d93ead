tools:
- name: projectileRange
  description: "Calculate the horizontal distance traveled by a projectile."
  parameters:
    speed: {type: number, required: true, description: "The launch speed in m/s."}
    angle: {type: number, required: true, description: "The launch angle in degrees."}
    height: {type: number, description: "The launch height in meters. Default is 0."}
- name: createPlaylist
  description: "Create a playlist from song titles."
  parameters:
    name: {type: string, required: true, description: "The playlist name."}
    songs: {type: "list[string]", required: true, description: "The song titles."}
    isPublic: {type: boolean, description: "Whether others can see it."}
- name: lookupWord
  description: "Get the dictionary definition of a word."
  parameters:
    word: {type: string, required: true, description: "The word to define."}
requests:
- query: "Our class built a launcher that fires at 14 m/s. We will test it at 20, 35, 45 and 60 degrees. Predict the range at each angle and say which goes farthest."
  code: |-
    var_1 = projectileRange(speed=14, angle=20)
    var_2 = projectileRange(speed=14, angle=35)
    var_3 = projectileRange(speed=14, angle=45)
    var_4 = projectileRange(speed=14, angle=60)
- query: "I need music for the weekend. Make a playlist called Drive with Fast Car, Africa and Dreams. Make another called Dinner with Harvest Moon and At Last. Both should be private."
  code: |-
    var_1 = createPlaylist(name="Drive", songs=["Fast Car", "Africa", "Dreams"], isPublic=False)
    var_2 = createPlaylist(name="Dinner", songs=["Harvest Moon", "At Last"], isPublic=False)
- query: "I am reading my physics chapter and got stuck on the words apogee and trajectory. Please define them. Then solve the example, a ball thrown at 22 m/s at 30 degrees."
  code: |-
    var_1 = lookupWord(word="apogee")
    var_2 = lookupWord(word="trajectory")
    var_3 = projectileRange(speed=22, angle=30)
- query: "Two shot putters release at 12.8 and 13.4 m/s. Their angles are 39 and 36 degrees respectively, and both let go 2.1 meters above the ground. How far does each throw go?"
  code: |-
    var_1 = projectileRange(speed=12.8, angle=39, height=2.1)
    var_2 = projectileRange(speed=13.4, angle=36, height=2.1)
- query: "The spelling bee is on Thursday. I need the meanings of ephemeral, quixotic, laconic, sonorous and brusque. Also create a playlist named Study Time containing Clair de Lune and River Flows in You."
  code: |-
    var_1 = lookupWord(word="ephemeral")
    var_2 = lookupWord(word="quixotic")
    var_3 = lookupWord(word="laconic")
    var_4 = lookupWord(word="sonorous")
    var_5 = lookupWord(word="brusque")
    var_6 = createPlaylist(name="Study Time", songs=["Clair de Lune", "River Flows in You"])
- query: "A water balloon leaves a slingshot at 18 m/s and 40 degrees. Find the range from a 3-meter deck. Then find it from a 9-meter roof, with everything else unchanged."
  code: |-
    var_1 = projectileRange(speed=18, angle=40, height=3)
    var_2 = projectileRange(speed=18, angle=40, height=9)
- query: "The pumpkin toss is this Saturday. Calculate the range for our machine, which throws at 31 m/s and 43 degrees. Set up a public playlist called Toss Day with Jump and Learn to Fly. And look up trebuchet so I can explain it to the crowd."
  code: |-
    var_1 = projectileRange(speed=31, angle=43)
    var_2 = createPlaylist(name="Toss Day", songs=["Jump", "Learn to Fly"], isPublic=True)
    var_3 = lookupWord(word="trebuchet")
- query: "My twins like exactly the same songs but refuse to share. The songs are Happy, Roar and Firework. Create one playlist called Ava Mix and one called Eli Mix with all three."
  code: |-
    var_1 = createPlaylist(name="Ava Mix", songs=["Happy", "Roar", "Firework"])
    var_2 = createPlaylist(name="Eli Mix", songs=["Happy", "Roar", "Firework"])
- query: "I am tuning a tennis ball machine with speeds of 15 and 25 m/s. It tilts to either 10 or 18 degrees, and the nozzle is 0.6 meters high. Give me the range for every pairing. The manual also mentions oscillation, so define that."
  code: |-
    var_1 = projectileRange(speed=15, angle=10, height=0.6)
    var_2 = projectileRange(speed=15, angle=18, height=0.6)
    var_3 = projectileRange(speed=25, angle=10, height=0.6)
    var_4 = projectileRange(speed=25, angle=18, height=0.6)
    var_5 = lookupWord(word="oscillation")
- query: "My dad turns 70 next week. His favorites are My Girl, Stand by Me and Lean on Me, and he also loves September. Put them in a playlist called Dad at 70."
  code: |-
    var_1 = createPlaylist(name="Dad at 70", songs=["My Girl", "Stand by Me", "Lean on Me", "September"])
- query: "My manager described my report as perfunctory. She was smiling, so I cannot tell whether it was a compliment. What does that word mean?"
  code: |-
    var_1 = lookupWord(word="perfunctory")
- query: "I have two wheels on a test stand. They weigh 4 kg and 6 kg and both have a radius of 0.3 meters. Calculate the moment of inertia of each."
  code: "#Unanswerable_Invalid_Query_Error"
