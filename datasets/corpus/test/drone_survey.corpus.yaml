tools:
- name: Sites.byName
  description: Gives the ID of a survey site.
  read_only: true
  parameters:
    name: {type: string, required: true, description: The name of the site.}
  returns: {type: string, description: The site ID}
- name: Airspace.check
  description: Tells whether a site may be flown on a day.
  read_only: true
  parameters:
    siteId: {type: string, required: true, description: "The ID of the site, e.g. site_12."}
    date: {type: string, format: date, required: true, description: The day of the flight.}
  returns: {properties: {clear: boolean, ceilingM: integer}}
- name: Airspace.requestPermit
  description: Applies for permission to fly in restricted airspace.
  parameters:
    siteId: {type: string, required: true, description: The ID of the site.}
    date: {type: string, format: date, required: true, description: The day of the flight.}
- name: Missions.plan
  description: Creates a survey flight.
  parameters:
    siteId: {type: string, required: true, description: The ID of the site.}
    date: {type: string, format: date, required: true, description: The day of the flight.}
    sensor: {enum: [rgb, thermal, lidar, multispectral], description: The payload to carry.}
    flight.altitude: {type: integer, description: The height above ground in metres.}
    flight.overlap: {type: number, description: The overlap between images as a fraction from 0 to 1.}
  returns: {properties: {missionId: string}}
- name: Missions.flown
  description: "Lists the completed missions of a site, most recent first."
  read_only: true
  parameters:
    siteId: {type: string, required: true, description: The ID of the site.}
  returns: {type: array, items: {properties: {missionId: string, processed: boolean}}}
- name: Missions.assignDrone
  description: Gives a mission its aircraft.
  parameters:
    missionId: {type: string, required: true, description: "The ID of the mission, e.g. ms_301."}
    droneId: {type: string, required: true, description: The ID of the aircraft.}
- name: Fleet.list
  description: "Lists the airworthy drones, best charged first."
  read_only: true
  parameters:
    base: {type: string, description: The town in which they are kept.}
  returns: {type: array, items: {properties: {droneId: string, hoursSinceService: integer}}}
- name: Fleet.ground
  description: Takes a drone out of use.
  parameters:
    droneId: {type: string, required: true, description: The ID of the aircraft.}
- name: Outputs.generate
  description: Processes a mission's data into a deliverable.
  parameters:
    missionId: {type: string, required: true, description: The ID of the mission.}
    product: {enum: [orthomosaic, point_cloud, contours, volume_report], required: true, description: The deliverable to make.}
  returns: {properties: {outputId: string}}
- name: Outputs.share
  description: Gives people access to a deliverable.
  parameters:
    outputId: {type: string, required: true, description: The ID of the deliverable.}
    with: {type: array, items: {type: string}, required: true, description: The email addresses of the recipients.}
requests:
- query: "Thermal flight over site_40 on 8 July 2026, 60 m up with 80% overlap"
  code: var_1 = Missions.plan(siteId="site_40", date="2026-07-08", sensor="thermal", flight.altitude=60, flight.overlap=0.8)
- query: "are we allowed to fly Hollin Quarry tomorrow?"
  context: "Today is Wednesday 2025-09-24."
  code: |-
    var_1 = Sites.byName(name="Hollin Quarry")
    var_2 = Airspace.check(siteId=var_1, date="2025-09-25")
- query: "make the orthomosaic for ms_712 and share it with t.okafor@example.com"
  code: |-
    var_1 = Outputs.generate(missionId="ms_712", product="orthomosaic")
    var_2 = Outputs.share(outputId=var_1.outputId, with=["t.okafor@example.com"])
- query: "Our insurer has changed the wording of the policy, and from this month we aren't covered on any aircraft that's overdue for maintenance. We've got 11 in all, I think. Ground every drone that has done more than 100 hours since its service."
  code: |-
    var_1 = Fleet.list()
    for loop_var in var_1:
        if loop_var.hoursSinceService > 100:
            temp_1 = Fleet.ground(droneId=loop_var.droneId)
- query: "what's the wind forecast for site_18 on Friday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "dr_6 clipped a tree and has a cracked arm, nobody is to fly it"
  code: var_1 = Fleet.ground(droneId="dr_6")
- query: "If site_9 is clear to fly on 2025-11-12, plan a lidar mission for that day. If not, apply for a permit."
  code: |-
    var_1 = Airspace.check(siteId="site_9", date="2025-11-12")
    if var_1.clear:
        temp_1 = Missions.plan(siteId="site_9", date="2025-11-12", sensor="lidar")
    else:
        temp_2 = Airspace.requestPermit(siteId="site_9", date="2025-11-12")
- query: "point cloud and contours from ms_455 please"
  code: |-
    var_1 = Outputs.generate(missionId="ms_455", product="point_cloud")
    var_2 = Outputs.generate(missionId="ms_455", product="contours")
- query: "apply for an airspace permit for site_27"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = Airspace.requestPermit(siteId="site_27", date=var_1)
- query: "Give ms_820 the best charged drone we have in Carlisle"
  code: |-
    var_1 = Fleet.list(base="Carlisle")
    var_2 = Missions.assignDrone(missionId="ms_820", droneId=var_1[0].droneId)
- query: "share out_93 with mara@example.org and j.petit@example.net"
  code: var_1 = Outputs.share(outputId="out_93", with=["mara@example.org", "j.petit@example.net"])
- query: "The site manager at Eastgate Landfill has his quarter-end meeting at 3 and has only now realised that he needs the stockpile figures for it. There's no time to go out again, so generate a volume report from the most recent flight there."
  code: |-
    var_1 = Sites.byName(name="Eastgate Landfill")
    var_2 = Missions.flown(siteId=var_1)
    var_3 = Outputs.generate(missionId=var_2[0].missionId, product="volume_report")
- query: "which drones are in Exeter"
  code: var_1 = Fleet.list(base="Exeter")
- query: "dr_3 is out of sight over the ridge, make it return home now"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Build an orthomosaic for each flown mission at site_55 that hasn't been processed."
  code: |-
    var_1 = Missions.flown(siteId="site_55")
    for loop_var in var_1:
        if not loop_var.processed:
            temp_1 = Outputs.generate(missionId=loop_var.missionId, product="orthomosaic")
- messages:
  - {role: user, content: "Plan site_14 for 2026-04-20 with the rgb camera at 150 m"}
  - {role: assistant, content: 'var_1 = Missions.plan(siteId="site_14", date="2026-04-20", sensor="rgb", flight.altitude=150)'}
  query: "Error in Missions.plan: flight.altitude may be at most 120"
  code: var_1 = Missions.plan(siteId="site_14", date="2026-04-20", sensor="rgb", flight.altitude=120)
- query: "plan a multispectral survey of site_71 for 2025-06-02 and put dr_11 on it"
  code: |-
    var_1 = Missions.plan(siteId="site_71", date="2025-06-02", sensor="multispectral")
    var_2 = Missions.assignDrone(missionId=var_1.missionId, droneId="dr_11")
- query: "The client at site_33 is disputing our last invoice and claims that we only ever came out twice, whereas I'm sure that it was at least 4 times. Before I ring him back, show me the flights we've completed there."
  code: var_1 = Missions.flown(siteId="site_33")
- query: "check the airspace over site_2 and site_5 for today"
  context: "Today is Friday 2028-03-10."
  code: |-
    var_1 = Airspace.check(siteId="site_2", date="2028-03-10")
    var_2 = Airspace.check(siteId="site_5", date="2028-03-10")
- query: "use dr_9 for ms_640"
  code: var_1 = Missions.assignDrone(missionId="ms_640", droneId="dr_9")
- query: "We only need a rough overview of site_88 for the tender, so the higher we go the fewer batteries we'll get through. Plan a flight for 19 August 2026 at whatever the airspace ceiling is there on that day."
  code: |-
    var_1 = Airspace.check(siteId="site_88", date="2026-08-19")
    var_2 = Missions.plan(siteId="site_88", date="2026-08-19", flight.altitude=var_1.ceilingM)
- query: "when does Rohan's pilot certificate expire?"
  code: "#Unanswerable_Invalid_Query_Error"
