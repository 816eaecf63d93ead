tools:
- name: BookFerry
  description: "Book passage on a ferry."
  parameters:
    fromPort: {type: string, required: true, description: "The departure port."}
    toPort: {type: string, required: true, description: "The arrival port."}
    date: {type: string, required: true, description: "The travel date as YYYY-MM-DD."}
    passengers: {type: integer, description: "The number of people. Default is 1."}
    vehicle: {type: boolean, description: "Whether a car comes along."}
- name: SimplifyFraction
  description: "Reduce a fraction to lowest terms."
  parameters:
    numerator: {type: integer, required: true, description: "The top number."}
    denominator: {type: integer, required: true, description: "The bottom number."}
- name: BirdSightings
  description: "List recent sightings of a bird in an area."
  parameters:
    species: {type: string, required: true, description: "The bird's common name."}
    area: {type: string, required: true, description: "The place to search."}
requests:
- query: "Four of us are going from Anacortes to Friday Harbor on June 18, 2027, with the car. We come back two days later. Please book both directions."
  code: |-
    var_1 = BookFerry(fromPort="Anacortes", toPort="Friday Harbor", date="2027-06-18", passengers=4, vehicle=True)
    var_2 = BookFerry(fromPort="Friday Harbor", toPort="Anacortes", date="2027-06-20", passengers=4, vehicle=True)
- query: "I am checking my son's worksheet. The problems are 18/24, 35/49, 64/80 and 27/81. Reduce each to lowest terms."
  code: |-
    var_1 = SimplifyFraction(numerator=18, denominator=24)
    var_2 = SimplifyFraction(numerator=35, denominator=49)
    var_3 = SimplifyFraction(numerator=64, denominator=80)
    var_4 = SimplifyFraction(numerator=27, denominator=81)
- query: "I have one free weekend for birding. I am hoping for a snowy owl or a harlequin duck. Check for both at Plum Island and at Cape Ann, and tell me where to go."
  code: |-
    var_1 = BirdSightings(species="snowy owl", area="Plum Island")
    var_2 = BirdSightings(species="snowy owl", area="Cape Ann")
    var_3 = BirdSightings(species="harlequin duck", area="Plum Island")
    var_4 = BirdSightings(species="harlequin duck", area="Cape Ann")
- query: "Book two passengers from Lewes to Cape May on 2027-05-08. We are going for the migration. See whether the red knot and the piping plover have been spotted at our destination."
  code: |-
    var_1 = BookFerry(fromPort="Lewes", toPort="Cape May", date="2027-05-08", passengers=2)
    var_2 = BirdSightings(species="red knot", area="Cape May")
    var_3 = BirdSightings(species="piping plover", area="Cape May")
- query: "I am island hopping in September 2027. I go from Piraeus to Paros on the 3rd, on to Naxos on the 6th, and on to Santorini on the 9th. Book each leg."
  code: |-
    var_1 = BookFerry(fromPort="Piraeus", toPort="Paros", date="2027-09-03")
    var_2 = BookFerry(fromPort="Paros", toPort="Naxos", date="2027-09-06")
    var_3 = BookFerry(fromPort="Naxos", toPort="Santorini", date="2027-09-09")
- query: "We banded 120 birds this season. Of those, 45 were warblers and 32 were sparrows. Write each as a simplified fraction of the total. Also check for cerulean warbler sightings in Magee Marsh."
  code: |-
    var_1 = SimplifyFraction(numerator=45, denominator=120)
    var_2 = SimplifyFraction(numerator=32, denominator=120)
    var_3 = BirdSightings(species="cerulean warbler", area="Magee Marsh")
- query: "Two groups are crossing from Hyannis to Nantucket on July 2, 2027. Make one booking for 3 people with a car. Make a second for 6 people without one."
  code: |-
    var_1 = BookFerry(fromPort="Hyannis", toPort="Nantucket", date="2027-07-02", passengers=3, vehicle=True)
    var_2 = BookFerry(fromPort="Hyannis", toPort="Nantucket", date="2027-07-02", passengers=6, vehicle=False)
- query: "I am organizing a school trip. Book 28 passengers from Rockland to Vinalhaven for May 21, 2027. Look up osprey sightings on Vinalhaven. Only 21 of the 28 forms are in, so simplify that fraction for my reminder."
  code: |-
    var_1 = BookFerry(fromPort="Rockland", toPort="Vinalhaven", date="2027-05-21", passengers=28)
    var_2 = BirdSightings(species="osprey", area="Vinalhaven")
    var_3 = SimplifyFraction(numerator=21, denominator=28)
- query: "The sandhill crane should be moving north by now. Search for it in Kearney, Monte Vista and Othello. Sum up how far along the migration is."
  code: |-
    var_1 = BirdSightings(species="sandhill crane", area="Kearney")
    var_2 = BirdSightings(species="sandhill crane", area="Monte Vista")
    var_3 = BirdSightings(species="sandhill crane", area="Othello")
- query: "My sister is driving me to the dock in Bridgeport on April 11, 2027. A friend will meet me in Port Jefferson, and I already have a ride home. Just book the one crossing."
  code: |-
    var_1 = BookFerry(fromPort="Bridgeport", toPort="Port Jefferson", date="2027-04-11")
- query: "We surveyed 360 customers last month. In all, 135 said they would recommend us. What is that as a fraction in simplest form?"
  code: |-
    var_1 = SimplifyFraction(numerator=135, denominator=360)
- query: "I recorded a bird singing outside my window at dawn. The file is called dawn_song.wav. Listen to it and identify the species."
  code: "#Unanswerable_Invalid_Query_Error"
