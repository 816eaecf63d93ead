tools:
- name: place_name_origin
  description: "Look up the etymology and former names of a place."
  parameters:
    place: {type: string, required: true, description: "The place's current name."}
    country: {type: string, description: "The country, to tell apart places with the same name."}
requests:
- query: "How did Chicago get its name?"
  code: |-
    var_1 = place_name_origin(place="Chicago")
- query: "What was Oslo called before?"
  code: |-
    var_1 = place_name_origin(place="Oslo")
- query: "Who is Wellington in New Zealand named after?"
  code: |-
    var_1 = place_name_origin(place="Wellington", country="New Zealand")
- query: "Why is Greenland called that when it's covered in ice?"
  code: |-
    var_1 = place_name_origin(place="Greenland")
- query: "What are the best neighborhoods to stay in when visiting Oslo?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "When did Bombay become Mumbai?"
  code: |-
    var_1 = place_name_origin(place="Mumbai")
- query: "Look up the etymology of Medicine Hat, Canada."
  code: |-
    var_1 = place_name_origin(place="Medicine Hat", country="Canada")
- query: "Do Cordoba in Spain and Cordoba in Argentina share the same name origin?"
  code: |-
    var_1 = place_name_origin(place="Cordoba", country="Spain")
    var_2 = place_name_origin(place="Cordoba", country="Argentina")
- query: "What do the names Idaho, Oregon, Nevada and Montana mean?"
  code: |-
    var_1 = place_name_origin(place="Idaho")
    var_2 = place_name_origin(place="Oregon")
    var_3 = place_name_origin(place="Nevada")
    var_4 = place_name_origin(place="Montana")
- query: "I'm writing a column on odd town names. The first is Batman in Turkey. The second is Hell in Norway. I'd like to end with Truth or Consequences. Where does each name come from?"
  code: |-
    var_1 = place_name_origin(place="Batman", country="Turkey")
    var_2 = place_name_origin(place="Hell", country="Norway")
    var_3 = place_name_origin(place="Truth or Consequences")
- query: "List the earlier names of Istanbul and of Kinshasa."
  code: |-
    var_1 = place_name_origin(place="Istanbul")
    var_2 = place_name_origin(place="Kinshasa")
- query: "Split a $96 bill among five people."
  code: "#Unanswerable_Invalid_Query_Error"
