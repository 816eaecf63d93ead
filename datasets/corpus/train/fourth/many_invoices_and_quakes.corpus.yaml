tools:
- name: createInvoice
  description: "Create an invoice for a client."
  parameters:
    client: {type: string, required: true, description: "The client's name."}
    amount: {type: number, required: true, description: "The amount in dollars."}
    dueDays: {type: integer, description: "Days until payment is due. Default is 30."}
- name: recentEarthquakes
  description: "List recent earthquakes in a region."
  read_only: true
  parameters:
    region: {type: string, required: true, description: "The country or state."}
    minMagnitude: {type: number, description: "The smallest magnitude to include."}
    days: {type: integer, description: "How many days to look back."}
- name: cylinderVolume
  description: "Calculate the volume of a cylinder."
  read_only: true
  parameters:
    radius: {type: number, required: true, description: "The radius."}
    height: {type: number, required: true, description: "The height, in the same unit."}
requests:
- query: "It is the end of the month and I need to bill people. Invoice Harlow Dental for $1,250, Pine Street Deli for $480 and Mercer Law for $3,900. Give all of them 15 days to pay."
  code: |-
    var_1 = createInvoice(client="Harlow Dental", amount=1250, dueDays=15)
    var_2 = createInvoice(client="Pine Street Deli", amount=480, dueDays=15)
    var_3 = createInvoice(client="Mercer Law", amount=3900, dueDays=15)
- query: "I am writing an article on the Ring of Fire. List quakes of magnitude 5 or more in Chile, Japan and Indonesia over the past 30 days. Then summarize which country was the most active."
  code: |-
    var_1 = recentEarthquakes(region="Chile", minMagnitude=5, days=30)
    var_2 = recentEarthquakes(region="Japan", minMagnitude=5, days=30)
    var_3 = recentEarthquakes(region="Indonesia", minMagnitude=5, days=30)
- query: "We poured two concrete columns for Alder Homes. Both are 9 feet tall, with radii of 0.75 and 1.25 feet. Calculate each volume, and bill the client $2,140."
  code: |-
    var_1 = cylinderVolume(radius=0.75, height=9)
    var_2 = cylinderVolume(radius=1.25, height=9)
    var_3 = createInvoice(client="Alder Homes", amount=2140)
- query: "The supplier makes tanks with a radius of 2, 3 or 4 meters. Each comes 5 or 8 meters tall. I need the volume of every model."
  code: |-
    var_1 = cylinderVolume(radius=2, height=5)
    var_2 = cylinderVolume(radius=2, height=8)
    var_3 = cylinderVolume(radius=3, height=5)
    var_4 = cylinderVolume(radius=3, height=8)
    var_5 = cylinderVolume(radius=4, height=5)
    var_6 = cylinderVolume(radius=4, height=8)
- query: "Bluebird Cafe asked to split its bill. Create one invoice for $700 due in 10 days. Create a second for the same amount due in 45 days."
  code: |-
    var_1 = createInvoice(client="Bluebird Cafe", amount=700, dueDays=10)
    var_2 = createInvoice(client="Bluebird Cafe", amount=700, dueDays=45)
- query: "I inspect water towers for a living. Show me the earthquakes in Nevada in the last 7 days. Compute the volume of a tank with radius 6.5 and height 12. Then invoice Elko Water District $875 for the visit."
  code: |-
    var_1 = recentEarthquakes(region="Nevada", days=7)
    var_2 = cylinderVolume(radius=6.5, height=12)
    var_3 = createInvoice(client="Elko Water District", amount=875)
- query: "My sister felt shaking in Alaska. List everything there from the last 2 days. Then look back 90 days in the same state, but only at magnitude 4.5 and above."
  code: |-
    var_1 = recentEarthquakes(region="Alaska", days=2)
    var_2 = recentEarthquakes(region="Alaska", minMagnitude=4.5, days=90)
- query: "Four families pay me the same $160 for lawn care. Their accounts are named Garcia, Olsen, Whitaker and Nguyen. Please make an invoice for each."
  code: |-
    var_1 = createInvoice(client="Garcia", amount=160)
    var_2 = createInvoice(client="Olsen", amount=160)
    var_3 = createInvoice(client="Whitaker", amount=160)
    var_4 = createInvoice(client="Nguyen", amount=160)
- query: "I am preparing two lessons for tomorrow. For earth science, get the recent earthquakes in Iceland and in Turkey. For geometry, find the volumes of cans with radii 3.3 and 4.2 and heights 12.1 and 11, respectively."
  code: |-
    var_1 = recentEarthquakes(region="Iceland")
    var_2 = recentEarthquakes(region="Turkey")
    var_3 = cylinderVolume(radius=3.3, height=12.1)
    var_4 = cylinderVolume(radius=4.2, height=11)
- query: "I originally quoted Redwood Yoga $950 for the website. We dropped two pages and agreed on $780. Please create the invoice for the agreed price."
  code: |-
    var_1 = createInvoice(client="Redwood Yoga", amount=780)
- query: "We bought a round stock tank for the 3 horses. It has a radius of 36 inches and stands 24 inches high. What is its volume?"
  code: |-
    var_1 = cylinderVolume(radius=36, height=24)
- query: "I own a two-story house near Oakland. After last week's tremor I am getting nervous. Get me three quotes for earthquake insurance."
  code: "#Unanswerable_Invalid_Query_Error"
