tools:
- name: AcquireDevice
  description: Reserves a real phone or tablet in the test lab and returns a session ID.
  parameters:
    platform: {enum: [android, ios], required: true, description: Says which operating system the device runs.}
    osVersion: {type: integer, description: Says which major version of the system is needed.}
    formFactor: {enum: [phone, tablet, foldable], description: Says what shape of device is needed.}
    minutes: {type: integer, default: 30, description: Says how long the device is kept.}
- name: MySessions
  description: Returns the IDs of the sessions that the caller holds.
  read_only: true
- name: ReleaseDevice
  description: Ends a session and hands the device back.
  parameters:
    session: {type: string, required: true, description: "Identifies the session, for instance S-12."}
- name: LatestBuild
  description: Returns the ID of the newest build of a branch.
  read_only: true
  parameters:
    branch: {type: string, required: true, description: Names the source branch.}
- name: InstallBuild
  description: Installs the app on a device.
  parameters:
    session: {type: string, required: true, description: Identifies the session.}
    build: {type: string, required: true, description: "Identifies the build, for instance b1040."}
    keepData: {type: boolean, description: Says whether the app's existing data survives.}
- name: SimulateConditions
  description: Changes the surroundings that a device believes it is in.
  parameters:
    session: {type: string, required: true, description: Identifies the session.}
    network: {enum: [wifi, 4g, 3g, offline], description: Says what connection the device has.}
    gps: {type: object, properties: {lat: number, lng: number}, required: [lat, lng], description: Gives the position as lat and lng.}
    orientation: {enum: [portrait, landscape], description: Says which way up the screen is.}
    batteryPercent: {type: integer, description: Says what charge the device reports.}
- name: RunSuite
  description: Runs automated tests and returns the number that failed.
  parameters:
    session: {type: string, required: true, description: Identifies the session.}
    suite: {type: string, required: true, description: Names the set of tests.}
    video: {type: boolean, description: Says whether the screen is recorded.}
- name: DeviceLog
  description: Returns the device's system log.
  read_only: true
  parameters:
    session: {type: string, required: true, description: Identifies the session.}
requests:
- query: "I need an iPad on 17 for an hour"
  code: var_1 = AcquireDevice(platform="ios", osVersion=17, formFactor="tablet", minutes=60)
- query: "put the newest main on S-40"
  code: |-
    var_1 = LatestBuild(branch="main")
    var_2 = InstallBuild(session="S-40", build=var_1)
- query: "A one-star review says the app lost someone's notes while she was in a tunnel with her phone nearly dead. I'd like to recreate that on S-7: no connection at all, and the battery showing 4 percent."
  code: var_1 = SimulateConditions(session="S-7", network="offline", batteryPercent=4)
- query: "submit b2210 to the app store"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "going home, give back everything I've got"
  code: |-
    var_1 = MySessions()
    for loop_var in var_1:
        temp_1 = ReleaseDevice(session=loop_var)
- query: "one Android 12, one Android 15"
  code: |-
    var_1 = AcquireDevice(platform="android", osVersion=12)
    var_2 = AcquireDevice(platform="android", osVersion=15)
- query: "smoke suite against b1987 on any foldable Android"
  code: |-
    var_1 = AcquireDevice(platform="android", formFactor="foldable")
    var_2 = InstallBuild(session=var_1, build="b1987")
    var_3 = RunSuite(session=var_1, suite="smoke")
- query: "turn S-3 sideways"
  code: var_1 = SimulateConditions(session="S-3", orientation="landscape")
- query: "get me a test device"
  code: |-
    var_1 = ask_user(question="What is the platform?")
    var_2 = AcquireDevice(platform=var_1)
- query: "Run checkout on S-19. Any failures, fetch the log; none, release the device."
  code: |-
    var_1 = RunSuite(session="S-19", suite="checkout")
    if var_1 > 0:
        temp_1 = DeviceLog(session="S-19")
    else:
        temp_2 = ReleaseDevice(session="S-19")
- query: "What I'm checking is the database migration, so it's essential that the 200 sample entries I typed into the old version are still there afterwards. Upgrade S-52 to b3004 without wiping anything."
  code: var_1 = InstallBuild(session="S-52", build="b3004", keepData=True)
- query: "tap the Login button on S-3"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "logs from the device I'm holding"
  code: |-
    var_1 = MySessions()
    var_2 = DeviceLog(session=var_1[0])
- query: "suites login and search, each on S-1 and S-2"
  code: |-
    var_1 = RunSuite(session="S-1", suite="login")
    var_2 = RunSuite(session="S-2", suite="login")
    var_3 = RunSuite(session="S-1", suite="search")
    var_4 = RunSuite(session="S-2", suite="search")
- messages:
  - {role: user, content: "grab an ios device"}
  - {role: assistant, content: var_1 = AcquireDevice(platform="ios")}
  context: 'Result of AcquireDevice: "S-611"'
  query: "make it think it's at -1.29, 36.82 on 3G"
  code: |-
    var_1 = SimulateConditions(session="S-611", network="3g", gps={"lat": -1.29, "lng": 36.82})
- query: "film the onboarding tests on S-88"
  code: var_1 = RunSuite(session="S-88", suite="onboarding", video=True)
- query: "The suite called sync has failed 3 times this month and passed on every rerun, and nobody believes me that there's a real race in it. Run it twenty times in a row on S-14, recording the screen each time."
  code: |-
    for loop_var in range(20):
        temp_1 = RunSuite(session="S-14", suite="sync", video=True)
- query: "has release/9 been built? what's the id"
  code: var_1 = LatestBuild(branch="release/9")
- query: "S-14 is about to time out, add another 30 minutes to it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "b77 on S-5 and b78 on S-6"
  code: |-
    var_1 = InstallBuild(session="S-5", build="b77")
    var_2 = InstallBuild(session="S-6", build="b78")
- query: "try my branch's latest build on an Android tablet"
  context: "Today is Friday 2027-03-05. The user's branch is feat/split-view."
  code: |-
    var_1 = LatestBuild(branch="feat/split-view")
    var_2 = AcquireDevice(platform="android", formFactor="tablet")
    var_3 = InstallBuild(session=var_2, build=var_1)
- query: "done with S-230"
  code: var_1 = ReleaseDevice(session="S-230")
- query: "run the playback suite on S-9, but throttle it to 3g beforehand"
  code: |-
    var_1 = SimulateConditions(session="S-9", network="3g")
    var_2 = RunSuite(session="S-9", suite="playback")
- messages:
  - {role: user, content: "b501 onto S-33, then the regression suite"}
  - role: assistant
    content: |-
      var_1 = InstallBuild(session="S-33", build="b501")
      var_2 = RunSuite(session="S-33", suite="regression")
  query: |-
    Result of InstallBuild: null
    Error in RunSuite: unknown suite 'regression'; available: smoke, regression-full, a11y
  code: var_1 = RunSuite(session="S-33", suite="regression-full")
