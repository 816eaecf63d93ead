tools:
- name: requestRide
  description: "Book a ride between two places."
  parameters:
    pickup: {type: string, required: true, description: "Where the ride starts."}
    dropoff: {type: string, required: true, description: "Where it ends."}
    time: {type: string, description: "The pickup time in 24-hour HH:MM. Default is now."}
    tier: {type: string, enum: ["standard", "xl", "premium"], description: "The class of vehicle."}
- name: correlation
  description: "Calculate the correlation between two series."
  read_only: true
  parameters:
    x: {type: "list[number]", required: true, description: "The first series."}
    y: {type: "list[number]", required: true, description: "The second series."}
- name: zScore
  description: "Calculate how many standard deviations a value is from the mean."
  read_only: true
  parameters:
    value: {type: number, required: true, description: "The observed value."}
    mean: {type: number, required: true, description: "The mean."}
    stdDev: {type: number, required: true, description: "The standard deviation."}
requests:
- query: "I have a packed day. Book a ride from Hotel Marlin to City Hall at 8:30 AM, and from there to Pier 9 at noon. At 5 PM, take me from the pier back to the hotel."
  code: |-
    var_1 = requestRide(pickup="Hotel Marlin", dropoff="City Hall", time="08:30")
    var_2 = requestRide(pickup="City Hall", dropoff="Pier 9", time="12:00")
    var_3 = requestRide(pickup="Pier 9", dropoff="Hotel Marlin", time="17:00")
- query: "The exam had a mean of 74 and a standard deviation of 8. Four students scored 58, 71, 83 and 96. Find each z-score and flag anything unusual."
  code: |-
    var_1 = zScore(value=58, mean=74, stdDev=8)
    var_2 = zScore(value=71, mean=74, stdDev=8)
    var_3 = zScore(value=83, mean=74, stdDev=8)
    var_4 = zScore(value=96, mean=74, stdDev=8)
- query: "Our weekly sales were 20, 26, 31 and 45. Ad spending in those weeks was 2, 3, 3.5 and 6, and rainfall was 12, 4, 9 and 7. Correlate sales with each of the two. Which link is stronger?"
  code: |-
    var_1 = correlation(x=[20, 26, 31, 45], y=[2, 3, 3.5, 6])
    var_2 = correlation(x=[20, 26, 31, 45], y=[12, 4, 9, 7])
- query: "Three guests need to reach the Grand Ballroom. They are at Elm Inn, Central Station and 40 Birch Lane. Send a premium car to each at 6:15 PM."
  code: |-
    var_1 = requestRide(pickup="Elm Inn", dropoff="Grand Ballroom", time="18:15", tier="premium")
    var_2 = requestRide(pickup="Central Station", dropoff="Grand Ballroom", time="18:15", tier="premium")
    var_3 = requestRide(pickup="40 Birch Lane", dropoff="Grand Ballroom", time="18:15", tier="premium")
- query: "I scored 1310 on a test with mean 1050 and standard deviation 200. My cousin scored 29 on one with mean 21 and standard deviation 5.5. Compute both z-scores so we can settle who did better."
  code: |-
    var_1 = zScore(value=1310, mean=1050, stdDev=200)
    var_2 = zScore(value=29, mean=21, stdDev=5.5)
- query: "I am late for my statistics seminar. Get me a ride from Oak Dorm to Baker Hall. On the way, correlate 1, 2, 3, 4 with 2.1, 3.9, 6.2, 7.8, and find the z-score of 12 with mean 10 and standard deviation 1.6."
  code: |-
    var_1 = requestRide(pickup="Oak Dorm", dropoff="Baker Hall")
    var_2 = correlation(x=[1, 2, 3, 4], y=[2.1, 3.9, 6.2, 7.8])
    var_3 = zScore(value=12, mean=10, stdDev=1.6)
- query: "Our group is too large for one vehicle. We are going from Harbor Suites to Terminal 2 at 4:45 AM. Book one XL and one standard car."
  code: |-
    var_1 = requestRide(pickup="Harbor Suites", dropoff="Terminal 2", time="04:45", tier="xl")
    var_2 = requestRide(pickup="Harbor Suites", dropoff="Terminal 2", time="04:45", tier="standard")
- query: "The boys' heights are 150, 158 and 166, with weights of 41, 49 and 55. The girls' heights are 148, 155 and 163, with weights of 40, 44 and 53. Find the correlation between height and weight in each group."
  code: |-
    var_1 = correlation(x=[150, 158, 166], y=[41, 49, 55])
    var_2 = correlation(x=[148, 155, 163], y=[40, 44, 53])
- query: "Today's fare was $38, and my usual fare averages $24. The standard deviation is either 4 or 6, depending on the month I use, so get the z-score both ways. Then book my ride from Tech Park to 12 Alder Court for 7 PM."
  code: |-
    var_1 = zScore(value=38, mean=24, stdDev=4)
    var_2 = zScore(value=38, mean=24, stdDev=6)
    var_3 = requestRide(pickup="Tech Park", dropoff="12 Alder Court", time="19:00")
- query: "My mother's appointment is at 11, and she likes to be early. She lives at 88 Willow Drive and is going to Mercy Clinic. Have a car pick her up at 10:10 AM."
  code: |-
    var_1 = requestRide(pickup="88 Willow Drive", dropoff="Mercy Clinic", time="10:10")
- query: "I wonder whether coffee is ruining my sleep. Over five days I drank 1, 3, 2, 4 and 0 cups. I slept 7.5, 6, 7, 5.5 and 8 hours. How strongly are they correlated?"
  code: |-
    var_1 = correlation(x=[1, 3, 2, 4, 0], y=[7.5, 6, 7, 5.5, 8])
- query: "My driver this morning carried all my bags up the stairs. The ride was from the airport to Hotel Marlin. Please add a $10 tip for him."
  code: "#Unanswerable_Invalid_Query_Error"
