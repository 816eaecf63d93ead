tools:
- name: GetRestaurantGrade
  description: "Get a restaurant's health inspection grade."
  parameters:
    Name: {type: string, required: true, description: "The restaurant name."}
    City: {type: string, description: "The city, e.g. Chicago."}
  returns:
    type: object
    properties:
      Grade: {type: string}
      InspectedOn: {type: string}
- name: ListFoodRecalls
  description: "List current food recalls."
  parameters: {}
  returns:
    type: object
    properties:
      Recalls: {type: "list[string]"}
- name: GetDrivingDistance
  description: "Get the road distance between two places."
  parameters:
    Origin: {type: string, required: true, description: "The start, e.g. Boston."}
    Destination: {type: string, required: true, description: "The end."}
  returns:
    type: object
    properties:
      Miles: {type: number}
- name: EstimateTolls
  description: "Estimate the tolls between two places."
  parameters:
    Origin: {type: string, required: true, description: "The start."}
    Destination: {type: string, required: true, description: "The end."}
    Axles: {type: integer, description: "The vehicle's axle count."}
  returns:
    type: object
    properties:
      Dollars: {type: number}
- name: GetOperaInfo
  description: "Get the composer and plot of an opera."
  parameters:
    Title: {type: string, required: true, description: "The opera, e.g. Carmen."}
  returns:
    type: object
    properties:
      Composer: {type: string}
      Synopsis: {type: string}
- name: ListWorks
  description: "List the works of a composer."
  parameters:
    Composer: {type: string, required: true, description: "The composer, e.g. Mozart."}
    Form: {type: string, description: "The musical form, e.g. symphony."}
  returns:
    type: object
    properties:
      Works: {type: "list[string]"}
requests:
- query: "How did \"Mama Lu's Dumplings\" do on its last health inspection?"
  code: |-
    var_1 = GetRestaurantGrade(Name="Mama Lu's Dumplings")
- query: "How far is the drive from Amarillo to Flagstaff?"
  code: |-
    var_1 = GetDrivingDistance(Origin="Amarillo", Destination="Flagstaff")
- query: "What happens in Rusalka?"
  code: |-
    var_1 = GetOperaInfo(Title="Rusalka")
- query: "Estimate the tolls for a 5-axle truck going from Newark to Pittsburgh."
  code: |-
    var_1 = EstimateTolls(Origin="Newark", Destination="Pittsburgh", Axles=5)
- query: "Has any food been recalled?"
  code: |-
    var_1 = ListFoodRecalls()
- query: "What did Lili Boulanger compose?"
  code: |-
    var_1 = ListWorks(Composer="Lili Boulanger")
- query: "Reserve a table for four at Osteria Nove tonight."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, find out who composed Peter Grimes. Then list that composer's works. Finally, get the driving distance from Albany to Cooperstown."
  code: |-
    var_1 = GetOperaInfo(Title="Peter Grimes")
    var_2 = ListWorks(Composer=var_1.Composer)
    var_3 = GetDrivingDistance(Origin="Albany", Destination="Cooperstown")
- query: "I am planning a trip, so get the distance from Tampa to Miami. Additionally, estimate the tolls on that route. After that, check the grade of Cafe Brisa in Miami. Lastly, summarize Tosca."
  code: |-
    var_1 = GetDrivingDistance(Origin="Tampa", Destination="Miami")
    var_2 = EstimateTolls(Origin="Tampa", Destination="Miami")
    var_3 = GetRestaurantGrade(Name="Cafe Brisa", City="Miami")
    var_4 = GetOperaInfo(Title="Tosca")
- query: "List the current recalls. Once done, look up the inspection grade of Pho 88. Look up Taco Norte in Reno too."
  code: |-
    var_1 = ListFoodRecalls()
    var_2 = GetRestaurantGrade(Name="Pho 88")
    var_3 = GetRestaurantGrade(Name="Taco Norte", City="Reno")
- query: "Show the chamber music of Brahms. Next, give me the plot of Wozzeck. Give me the plot of Norma. Then price the tolls from Gary to Toledo with 3 axles. Finally, check for food recalls."
  code: |-
    var_1 = ListWorks(Composer="Brahms", Form="chamber music")
    var_2 = GetOperaInfo(Title="Wozzeck")
    var_3 = GetOperaInfo(Title="Norma")
    var_4 = EstimateTolls(Origin="Gary", Destination="Toledo", Axles=3)
    var_5 = ListFoodRecalls()
- query: "Get the mileage to Laramie from Denver. Get it from Laramie to Casper as well. Then list what Sibelius wrote."
  code: |-
    var_1 = GetDrivingDistance(Origin="Denver", Destination="Laramie")
    var_2 = GetDrivingDistance(Origin="Laramie", Destination="Casper")
    var_3 = ListWorks(Composer="Sibelius")
