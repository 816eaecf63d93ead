tools:
- name: submitLeave
  description: "Submit a request for time off."
  parameters:
    startDate: {type: string, required: true, description: "The first day off, as YYYY-MM-DD."}
    days: {type: integer, required: true, description: "The number of working days."}
    kind: {type: string, enum: ["vacation", "sick", "personal"], required: true, description: "The type of leave."}
- name: approveExpenses
  description: "Approve a batch of expense reports."
  parameters:
    reportIds: {type: "list[string]", required: true, description: "The reports to approve."}
    note: {type: string, description: "A note for the submitters."}
- name: depthOfField
  description: "Calculate the depth of field of a photograph."
  parameters:
    focalMm: {type: number, required: true, description: "The focal length in millimeters."}
    aperture: {type: number, required: true, description: "The f-number."}
    distanceM: {type: number, required: true, description: "The distance to the subject in meters."}
requests:
- query: "I am planning my year early. Request 5 days of vacation from March 22, 2027 and 10 days from August 2, 2027. I also need one personal day on October 8 of that year."
  code: |-
    var_1 = submitLeave(startDate="2027-03-22", days=5, kind="vacation")
    var_2 = submitLeave(startDate="2027-08-02", days=10, kind="vacation")
    var_3 = submitLeave(startDate="2027-10-08", days=1, kind="personal")
- query: "I am shooting portraits with an 85 mm lens from 2.5 meters. Calculate the depth of field at f/1.8, f/2.8 and f/5.6. I want to know which keeps both eyes sharp."
  code: |-
    var_1 = depthOfField(focalMm=85, aperture=1.8, distanceM=2.5)
    var_2 = depthOfField(focalMm=85, aperture=2.8, distanceM=2.5)
    var_3 = depthOfField(focalMm=85, aperture=5.6, distanceM=2.5)
- query: "I have come down with the flu. Put in 3 sick days starting 2027-01-12. So that nobody is kept waiting, approve ER-2201, ER-2207 and ER-2215."
  code: |-
    var_1 = submitLeave(startDate="2027-01-12", days=3, kind="sick")
    var_2 = approveExpenses(reportIds=["ER-2201", "ER-2207", "ER-2215"])
- query: "I have reviewed this week's expenses. Approve X-90 and X-94 with the note \"Thanks for the receipts\". Approve X-97 with the note \"Book economy next time\"."
  code: |-
    var_1 = approveExpenses(reportIds=["X-90", "X-94"], note="Thanks for the receipts")
    var_2 = approveExpenses(reportIds=["X-97"], note="Book economy next time")
- query: "I own a 35 mm and a 50 mm lens. I will be at f/4 all day, with subjects at 1, 3 and 10 meters. Make me a cheat sheet with the depth of field for each lens at each distance."
  code: |-
    var_1 = depthOfField(focalMm=35, aperture=4, distanceM=1)
    var_2 = depthOfField(focalMm=35, aperture=4, distanceM=3)
    var_3 = depthOfField(focalMm=35, aperture=4, distanceM=10)
    var_4 = depthOfField(focalMm=50, aperture=4, distanceM=1)
    var_5 = depthOfField(focalMm=50, aperture=4, distanceM=3)
    var_6 = depthOfField(focalMm=50, aperture=4, distanceM=10)
- query: "I am going to photograph bears in Alaska. Submit 7 vacation days beginning July 12, 2027. Approve report 55831 before I go. And what is the depth of field at 400 mm and f/6.3 from 45 meters?"
  code: |-
    var_1 = submitLeave(startDate="2027-07-12", days=7, kind="vacation")
    var_2 = approveExpenses(reportIds=["55831"])
    var_3 = depthOfField(focalMm=400, aperture=6.3, distanceM=45)
- query: "My class meets on four Fridays in 2027. The dates are February 5, February 19, March 5 and March 19. Request one personal day for each."
  code: |-
    var_1 = submitLeave(startDate="2027-02-05", days=1, kind="personal")
    var_2 = submitLeave(startDate="2027-02-19", days=1, kind="personal")
    var_3 = submitLeave(startDate="2027-03-05", days=1, kind="personal")
    var_4 = submitLeave(startDate="2027-03-19", days=1, kind="personal")
- query: "Start with a 100 mm lens at f/8 and 0.5 meters, and find the depth of field. Then stop down to f/16 without moving. Then, still at f/16, step back to 0.8 meters."
  code: |-
    var_1 = depthOfField(focalMm=100, aperture=8, distanceM=0.5)
    var_2 = depthOfField(focalMm=100, aperture=16, distanceM=0.5)
    var_3 = depthOfField(focalMm=100, aperture=16, distanceM=0.8)
- query: "My knee surgery is on May 3, 2027, and I need 5 sick days from that date. I would like to follow it with the same number of vacation days from May 10. Please submit both."
  code: |-
    var_1 = submitLeave(startDate="2027-05-03", days=5, kind="sick")
    var_2 = submitLeave(startDate="2027-05-10", days=5, kind="vacation")
- query: "Four people went to the Denver conference, and their reports all look fine. They are D-11, D-12, D-14 and D-15. D-13 belongs to another manager, so approve only those four."
  code: |-
    var_1 = approveExpenses(reportIds=["D-11", "D-12", "D-14", "D-15"])
- query: "I am taking a group photo of 30 people in three rows. I will stand 6 meters away with a 28 mm lens at f/7.1. How deep will the sharp zone be?"
  code: |-
    var_1 = depthOfField(focalMm=28, aperture=7.1, distanceM=6)
- query: "I am thinking about a long trip in the fall. I took some time off in February and lost count. How many vacation days do I have left?"
  code: "#Unanswerable_Invalid_Query_Error"
