tools:
- name: listings.search
  description: "Search apartments for rent."
  read_only: true
  parameters:
    neighborhood: {type: string, required: true, description: "The neighborhood or town."}
    bedrooms: {type: integer, required: true, description: "The number of bedrooms."}
    maxRent: {type: integer, description: "The highest monthly rent in dollars."}
    petsAllowed: {type: boolean, description: "Only show pet-friendly units."}
- name: listings.requestTour
  description: "Ask for a tour of a listing."
  parameters:
    listingId: {type: string, required: true, description: "The listing's ID."}
    virtual: {type: boolean, description: "Tour by video instead of in person."}
- name: hydro.riverLevel
  description: "Get the current water level of a river."
  read_only: true
  parameters:
    river: {type: string, required: true, description: "The river's name."}
    station: {type: string, description: "The gauge station."}
requests:
- query: "I am moving with my dog and can spend up to $2,100. Search for pet-friendly one-bedrooms in Ballard, Fremont and Wallingford. Tell me which area has the most choice."
  code: |-
    var_1 = listings.search(neighborhood="Ballard", bedrooms=1, maxRent=2100, petsAllowed=True)
    var_2 = listings.search(neighborhood="Fremont", bedrooms=1, maxRent=2100, petsAllowed=True)
    var_3 = listings.search(neighborhood="Wallingford", bedrooms=1, maxRent=2100, petsAllowed=True)
- query: "It has rained for five days straight. Check the Ohio at Pittsburgh, Cincinnati and Paducah. I also want the level of the Wabash."
  code: |-
    var_1 = hydro.riverLevel(river="Ohio", station="Pittsburgh")
    var_2 = hydro.riverLevel(river="Ohio", station="Cincinnati")
    var_3 = hydro.riverLevel(river="Ohio", station="Paducah")
    var_4 = hydro.riverLevel(river="Wabash")
- query: "I have narrowed it down to L-8841, L-9027 and L-9310. I am out of state until June, so the tours have to be virtual. Please request one for each."
  code: |-
    var_1 = listings.requestTour(listingId="L-8841", virtual=True)
    var_2 = listings.requestTour(listingId="L-9027", virtual=True)
    var_3 = listings.requestTour(listingId="L-9310", virtual=True)
- query: "Listing AP-5529 is right on the water, which worries me a little. Request a tour and get the current level of the Schuylkill. As a backup, search for 2 bedrooms in Roxborough."
  code: |-
    var_1 = listings.requestTour(listingId="AP-5529")
    var_2 = hydro.riverLevel(river="Schuylkill")
    var_3 = listings.search(neighborhood="Roxborough", bedrooms=2)
- query: "We may or may not take on a third roommate. Look for two-bedroom places under $1,800 and three-bedroom places under $2,500. Do that in both Hyde Park and Pilsen."
  code: |-
    var_1 = listings.search(neighborhood="Hyde Park", bedrooms=2, maxRent=1800)
    var_2 = listings.search(neighborhood="Hyde Park", bedrooms=3, maxRent=2500)
    var_3 = listings.search(neighborhood="Pilsen", bedrooms=2, maxRent=1800)
    var_4 = listings.search(neighborhood="Pilsen", bedrooms=3, maxRent=2500)
- query: "Our paddling club is choosing a river for Saturday. The candidates are the Deschutes, the Rogue and the McKenzie. Read their gauges at Moody, Agness and Vida, respectively."
  code: |-
    var_1 = hydro.riverLevel(river="Deschutes", station="Moody")
    var_2 = hydro.riverLevel(river="Rogue", station="Agness")
    var_3 = hydro.riverLevel(river="McKenzie", station="Vida")
- query: "Set up an in-person tour of unit 77B-204 and a video tour of 61C-118. Neither is perfect, so keep looking too. Search Midtown for one bedroom at $1,650 or less."
  code: |-
    var_1 = listings.requestTour(listingId="77B-204", virtual=False)
    var_2 = listings.requestTour(listingId="61C-118", virtual=True)
    var_3 = listings.search(neighborhood="Midtown", bedrooms=1, maxRent=1650)
- query: "My brother fishes every day and wants to retire near good water. Find one-bedroom rentals in Missoula and in Livingston. He also asked how high the Clark Fork and the Yellowstone are running."
  code: |-
    var_1 = listings.search(neighborhood="Missoula", bedrooms=1)
    var_2 = listings.search(neighborhood="Livingston", bedrooms=1)
    var_3 = hydro.riverLevel(river="Clark Fork")
    var_4 = hydro.riverLevel(river="Yellowstone")
- query: "I am curious what a bigger budget would get us in Decatur. We need 3 bedrooms. Search with caps of $2,000, $2,400 and $3,000."
  code: |-
    var_1 = listings.search(neighborhood="Decatur", bedrooms=3, maxRent=2000)
    var_2 = listings.search(neighborhood="Decatur", bedrooms=3, maxRent=2400)
    var_3 = listings.search(neighborhood="Decatur", bedrooms=3, maxRent=3000)
- query: "We have lived in Astoria for 6 years, and the baby is due in May. We would like to stay in the neighborhood. Show me what is available with two bedrooms."
  code: |-
    var_1 = listings.search(neighborhood="Astoria", bedrooms=2)
- query: "The road to our cabin floods whenever the Russian gets high. I was planning to drive up tonight. What does the gauge at Guerneville say?"
  code: |-
    var_1 = hydro.riverLevel(river="Russian", station="Guerneville")
- query: "I toured listing L-3302 yesterday and loved it. The agent said two other people are interested. Submit my rental application and pay the deposit."
  code: "#Unanswerable_Invalid_Query_Error"
