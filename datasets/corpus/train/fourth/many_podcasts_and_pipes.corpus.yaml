tools:
- name: followPodcast
  description: "Subscribe to a podcast."
  parameters:
    show: {type: string, required: true, description: "The name of the show."}
    autoDownload: {type: boolean, description: "Download new episodes automatically."}
- name: queueEpisode
  description: "Add an episode to the listening queue."
  parameters:
    show: {type: string, required: true, description: "The name of the show."}
    episode: {type: integer, required: true, description: "The episode number."}
- name: pipeFlowRate
  description: "Calculate the flow rate through a round pipe."
  parameters:
    diameterMm: {type: number, required: true, description: "The inner diameter in millimeters."}
    velocity: {type: number, required: true, description: "The fluid speed in m/s."}
- name: requestRepair
  description: "Report a maintenance problem in an apartment."
  parameters:
    unit: {type: string, required: true, description: "The apartment number."}
    category: {type: string, enum: ["plumbing", "electrical", "heating", "appliance"], required: true, description: "The kind of problem."}
    urgent: {type: boolean, description: "Whether it is an emergency."}
requests:
- query: "I have a long drive tomorrow. Queue episodes 41 through 44 of Deep Harbor. Also subscribe me to Kitchen Science with automatic downloads."
  code: |-
    var_1 = queueEpisode(show="Deep Harbor", episode=41)
    var_2 = queueEpisode(show="Deep Harbor", episode=42)
    var_3 = queueEpisode(show="Deep Harbor", episode=43)
    var_4 = queueEpisode(show="Deep Harbor", episode=44)
    var_5 = followPodcast(show="Kitchen Science", autoDownload=True)
- query: "I am sizing a supply line for water moving at 1.8 m/s. The choices are 15, 22 and 28 mm. Calculate the flow for each."
  code: |-
    var_1 = pipeFlowRate(diameterMm=15, velocity=1.8)
    var_2 = pipeFlowRate(diameterMm=22, velocity=1.8)
    var_3 = pipeFlowRate(diameterMm=28, velocity=1.8)
- query: "Three tenants called this morning. Unit 2B has a burst pipe, which is urgent. Unit 4A has a dead outlet, and 5C has a broken dishwasher. Please file all three."
  code: |-
    var_1 = requestRepair(unit="2B", category="plumbing", urgent=True)
    var_2 = requestRepair(unit="4A", category="electrical")
    var_3 = requestRepair(unit="5C", category="appliance")
- query: "My coworkers gave me some recommendations. Follow Money Minute, Night Shift Stories and The Long Table. My phone is nearly full, so turn automatic downloads off for all of them."
  code: |-
    var_1 = followPodcast(show="Money Minute", autoDownload=False)
    var_2 = followPodcast(show="Night Shift Stories", autoDownload=False)
    var_3 = followPodcast(show="The Long Table", autoDownload=False)
- query: "The shower in unit 12 is only a trickle, so report a plumbing problem. I measured 0.4 m/s in a 13 mm pipe, and it ought to be 1.5 m/s. Calculate the flow at both speeds."
  code: |-
    var_1 = requestRepair(unit="12", category="plumbing")
    var_2 = pipeFlowRate(diameterMm=13, velocity=0.4)
    var_3 = pipeFlowRate(diameterMm=13, velocity=1.5)
- query: "The boiler for the third floor has failed. Units 301, 302, 303 and 304 have no heat. File an urgent request for each."
  code: |-
    var_1 = requestRepair(unit="301", category="heating", urgent=True)
    var_2 = requestRepair(unit="302", category="heating", urgent=True)
    var_3 = requestRepair(unit="303", category="heating", urgent=True)
    var_4 = requestRepair(unit="304", category="heating", urgent=True)
- query: "I am studying for my trade exam. Subscribe to Pipe Talk and queue its episodes 7 and 19. Then check a practice problem, the flow in a 50 mm pipe at 2.2 m/s."
  code: |-
    var_1 = followPodcast(show="Pipe Talk")
    var_2 = queueEpisode(show="Pipe Talk", episode=7)
    var_3 = queueEpisode(show="Pipe Talk", episode=19)
    var_4 = pipeFlowRate(diameterMm=50, velocity=2.2)
- query: "The two mains are 150 mm and 200 mm across. Each runs at 0.9 m/s at night and 2.4 m/s in the morning. Find all the flow rates and tell me the largest."
  code: |-
    var_1 = pipeFlowRate(diameterMm=150, velocity=0.9)
    var_2 = pipeFlowRate(diameterMm=150, velocity=2.4)
    var_3 = pipeFlowRate(diameterMm=200, velocity=0.9)
    var_4 = pipeFlowRate(diameterMm=200, velocity=2.4)
- query: "I just moved into 8F, and it has both an electrical problem and a heating problem. Please report them. While I wait, queue the first episode of Small Spaces and of City Walks."
  code: |-
    var_1 = requestRepair(unit="8F", category="electrical")
    var_2 = requestRepair(unit="8F", category="heating")
    var_3 = queueEpisode(show="Small Spaces", episode=1)
    var_4 = queueEpisode(show="City Walks", episode=1)
- query: "I already follow History Hour, so no need to subscribe. A friend told me that number 212 is the best one they have made. Add it to my queue."
  code: |-
    var_1 = queueEpisode(show="History Hour", episode=212)
- query: "I came home to a warm refrigerator and spoiled milk. The outlet works fine with a lamp. I am in apartment 6D, so could you report it?"
  code: |-
    var_1 = requestRepair(unit="6D", category="appliance")
- query: "My lease on unit 3A ends in June. I would like to stay for another year. Please renew it at the current rent."
  code: "#Unanswerable_Invalid_Query_Error"
