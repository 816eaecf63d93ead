tools:
- name: social.schedule_post
  description: "Schedule a post on a social network."
  parameters:
    network: {type: string, enum: ["instagram", "facebook", "linkedin"], required: true, description: "Where to post."}
    text: {type: string, required: true, description: "The text of the post."}
    date: {type: string, description: "The day to publish, as YYYY-MM-DD. Default is today."}
- name: social.follower_count
  description: "Get the number of followers of an account."
  read_only: true
  parameters:
    network: {type: string, enum: ["instagram", "facebook", "linkedin"], required: true, description: "The network."}
    handle: {type: string, required: true, description: "The account name, without the @."}
- name: waves.wavelength
  description: "Calculate the wavelength of a sound."
  read_only: true
  parameters:
    frequency_hz: {type: number, required: true, description: "The frequency in hertz."}
    speed: {type: number, description: "The speed of sound in m/s. Default is 343."}
requests:
- query: "Our new store opens on April 3, 2027. Schedule \"Doors open at 10!\" for that day. It should go out on Instagram, Facebook and LinkedIn."
  code: |-
    var_1 = social.schedule_post(network="instagram", text="Doors open at 10!", date="2027-04-03")
    var_2 = social.schedule_post(network="facebook", text="Doors open at 10!", date="2027-04-03")
    var_3 = social.schedule_post(network="linkedin", text="Doors open at 10!", date="2027-04-03")
- query: "I am benchmarking us against a rival. We are @peakcycles and they are @urbanspoke. Get follower counts for both on Instagram and Facebook, and tell me who leads."
  code: |-
    var_1 = social.follower_count(network="instagram", handle="peakcycles")
    var_2 = social.follower_count(network="facebook", handle="peakcycles")
    var_3 = social.follower_count(network="instagram", handle="urbanspoke")
    var_4 = social.follower_count(network="facebook", handle="urbanspoke")
- query: "My living room booms at certain notes. The worst are 55, 82 and 110 Hz. What is the wavelength of each?"
  code: |-
    var_1 = waves.wavelength(frequency_hz=55)
    var_2 = waves.wavelength(frequency_hz=82)
    var_3 = waves.wavelength(frequency_hz=110)
- query: "Sound travels at 1480 m/s in water and 5960 m/s in steel. Find the wavelength of a 440 Hz tone in each. Then post \"New physics video tonight\" on Facebook."
  code: |-
    var_1 = waves.wavelength(frequency_hz=440, speed=1480)
    var_2 = waves.wavelength(frequency_hz=440, speed=5960)
    var_3 = social.schedule_post(network="facebook", text="New physics video tonight")
- query: "We are doing a countdown on Instagram. The posts are \"Two days left\", \"One day left\" and \"It is here\". Publish them on November 10, 11 and 12, 2027, respectively."
  code: |-
    var_1 = social.schedule_post(network="instagram", text="Two days left", date="2027-11-10")
    var_2 = social.schedule_post(network="instagram", text="One day left", date="2027-11-11")
    var_3 = social.schedule_post(network="instagram", text="It is here", date="2027-11-12")
- query: "I handle marketing for a speaker company. Check the LinkedIn followers of tonewell-audio, and post \"We are hiring engineers\" on that network. For the brochure, I also need the wavelength of 18 kHz."
  code: |-
    var_1 = social.follower_count(network="linkedin", handle="tonewell-audio")
    var_2 = social.schedule_post(network="linkedin", text="We are hiring engineers")
    var_3 = waves.wavelength(frequency_hz=18000)
- query: "Four creators have offered to promote our tea. They are leaf.and.lily, brewwithbo, tea_tom88 and matchamara, all on Instagram. How many followers does each have?"
  code: |-
    var_1 = social.follower_count(network="instagram", handle="leaf.and.lily")
    var_2 = social.follower_count(network="instagram", handle="brewwithbo")
    var_3 = social.follower_count(network="instagram", handle="tea_tom88")
    var_4 = social.follower_count(network="instagram", handle="matchamara")
- query: "Our band plays outdoors all year. Sound moves at 331 m/s on a cold day and 352 m/s on a hot one. Calculate the wavelengths of 233 Hz and 466 Hz in both conditions."
  code: |-
    var_1 = waves.wavelength(frequency_hz=233, speed=331)
    var_2 = waves.wavelength(frequency_hz=233, speed=352)
    var_3 = waves.wavelength(frequency_hz=466, speed=331)
    var_4 = waves.wavelength(frequency_hz=466, speed=352)
- query: "I want a different tone for each audience on 2027-02-15. LinkedIn gets \"Our annual report is out\" and Facebook gets \"What a year it has been\". Also check how many Facebook followers rivertownfund has now."
  code: |-
    var_1 = social.schedule_post(network="linkedin", text="Our annual report is out", date="2027-02-15")
    var_2 = social.schedule_post(network="facebook", text="What a year it has been", date="2027-02-15")
    var_3 = social.follower_count(network="facebook", handle="rivertownfund")
- query: "The storm has knocked out our power, and we cannot bake. Most of our regulars are on Facebook, not Instagram. Post \"Closed until further notice\" there."
  code: |-
    var_1 = social.schedule_post(network="facebook", text="Closed until further notice")
- query: "I am building a set of 6 wind chimes. The longest one should ring at 261.63 Hz. What wavelength is that?"
  code: |-
    var_1 = waves.wavelength(frequency_hz=261.63)
- query: "Someone keeps leaving spam under our Instagram photos. The account is called cheap_deals_4u. Delete all of its comments."
  code: "#Unanswerable_Invalid_Query_Error"
