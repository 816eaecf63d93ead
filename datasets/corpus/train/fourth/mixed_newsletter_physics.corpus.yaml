tools:
- name: mail.addSubscriber
  description: "Add a subscriber to a mailing list."
  parameters:
    email: {type: string, required: true, description: "The email address."}
    list: {type: string, required: true, description: "The list name, e.g. Newsletter."}
  returns:
    type: object
    properties:
      subscriberId: {type: string}
- name: mail.tagSubscriber
  description: "Add a tag to a subscriber."
  parameters:
    subscriberId: {type: string, required: true, description: "The subscriber ID."}
    tag: {type: string, required: true, description: "The tag, e.g. VIP."}
  returns:
    type: object
    properties:
      tags: {type: "list[string]"}
- name: mail.getOpenRate
  description: "Get the open rate of the latest mailing."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      percent: {type: number}
- name: physics.kineticEnergy
  description: "Calculate the kinetic energy of an object."
  read_only: true
  parameters:
    mass: {type: number, required: true, description: "The mass in kilograms."}
    speed: {type: number, required: true, description: "The speed in meters per second."}
  returns:
    type: object
    properties:
      joules: {type: number}
- name: physics.potentialEnergy
  description: "Calculate gravitational potential energy."
  read_only: true
  parameters:
    mass: {type: number, required: true, description: "The mass in kilograms."}
    height: {type: number, required: true, description: "The height in meters."}
    gravity: {type: number, description: "The acceleration in m/s^2. Default is 9.81."}
  returns:
    type: object
    properties:
      joules: {type: number}
- name: physics.getConstant
  description: "Look up a physical constant."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "The constant's name, e.g. speed of light."}
  returns:
    type: object
    properties:
      value: {type: number}
      unit: {type: string}
requests:
- query: "Calculate the kinetic energy of a 0.145291 kg ball moving at 41.66667 m/s."
  code: |-
    var_1 = physics.kineticEnergy(mass=0.145291, speed=41.66667)
- query: "Sign up j.r_moss77@example.net for the Garden Tips list."
  code: |-
    var_1 = mail.addSubscriber(email="j.r_moss77@example.net", list="Garden Tips")
- query: "What is the value of the Boltzmann constant?"
  code: |-
    var_1 = physics.getConstant(name="Boltzmann constant")
- query: "What share of readers opened our last mailing?"
  code: |-
    var_1 = mail.getOpenRate()
- query: "A shelf 2.4 meters high holds an 18 kg box. How much potential energy does the box have?"
  code: |-
    var_1 = physics.potentialEnergy(mass=18, height=2.4)
- query: "Tag subscriber sub_Qw83zT as \"early adopter\"."
  code: |-
    var_1 = mail.tagSubscriber(subscriberId="sub_Qw83zT", tag="early adopter")
- query: "Find the kinetic energy of a 500 gram cart traveling at 3 m/s."
  code: |-
    var_1 = physics.kineticEnergy(mass=0.5, speed=3)
- query: "First, add tess@example.org to Physics Weekly. Then tag the new subscriber as teacher. Finally, look up the Planck constant."
  code: |-
    var_1 = mail.addSubscriber(email="tess@example.org", list="Physics Weekly")
    var_2 = mail.tagSubscriber(subscriberId=var_1.subscriberId, tag="teacher")
    var_3 = physics.getConstant(name="Planck constant")
- query: "Work out the potential energy of 70 kg at 12 m with gravity of 1.625. Additionally, get the kinetic energy of the same mass at 6.2 m/s. After that, check our latest open rate."
  code: |-
    var_1 = physics.potentialEnergy(mass=70, height=12, gravity=1.625)
    var_2 = physics.kineticEnergy(mass=70, speed=6.2)
    var_3 = mail.getOpenRate()
- query: "Get the open rate for the last mailing. Next, subscribe kb4@example.com to Deals. Subscribe the same address to Events. Once done, tag subscriber 30771 as lapsed."
  code: |-
    var_1 = mail.getOpenRate()
    var_2 = mail.addSubscriber(email="kb4@example.com", list="Deals")
    var_3 = mail.addSubscriber(email="kb4@example.com", list="Events")
    var_4 = mail.tagSubscriber(subscriberId="30771", tag="lapsed")
- query: "I am writing a quiz, so look up the elementary charge. Look up the gas constant too. Then compute the kinetic energy of 1,200 kg at 27 m/s. Also compute the potential energy of 5 kg at 30 m. Lastly, add quiz.master@example.org to the Educators list."
  code: |-
    var_1 = physics.getConstant(name="elementary charge")
    var_2 = physics.getConstant(name="gas constant")
    var_3 = physics.kineticEnergy(mass=1200, speed=27)
    var_4 = physics.potentialEnergy(mass=5, height=30)
    var_5 = mail.addSubscriber(email="quiz.master@example.org", list="Educators")
- query: "Put the tag donor on subscriber a91f. Then tell me the Faraday constant. Finish with the potential energy of a 0.75 kg book lifted 1.8 meters."
  code: |-
    var_1 = mail.tagSubscriber(subscriberId="a91f", tag="donor")
    var_2 = physics.getConstant(name="Faraday constant")
    var_3 = physics.potentialEnergy(mass=0.75, height=1.8)
