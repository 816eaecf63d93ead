tools:
- name: find_trains
  description: "Find trains between two stations."
  read_only: true
  parameters:
    from_station: {type: string, required: true, description: "Departure station."}
    to_station: {type: string, required: true, description: "Arrival station."}
    day: {type: string, description: "Day of travel, e.g. Monday."}
    after: {type: string, description: "Earliest departure, 24-hour HH:MM."}
    direct_only: {type: boolean, description: "Exclude trips with transfers."}
- name: book_seat
  description: "Book seats on a train."
  parameters:
    train_number: {type: string, required: true, description: "The train's number."}
    passenger: {type: string, required: true, description: "Lead passenger's name."}
    travel_class: {type: string, enum: ["coach", "business", "sleeper"], description: "Class of service."}
    seat: {type: string, enum: ["window", "aisle"], description: "Seat preference."}
requests:
- query: "Trains from Albany to Montreal."
  code: |-
    var_1 = find_trains(from_station="Albany", to_station="Montreal")
- query: "Is there a direct train from Milan to Zurich on Tuesday?"
  code: |-
    var_1 = find_trains(from_station="Milan", to_station="Zurich", day="Tuesday", direct_only=True)
- query: "My meeting in Wilmington ends late. How can I get back to Baltimore after 6:30 PM?"
  code: |-
    var_1 = find_trains(from_station="Wilmington", to_station="Baltimore", after="18:30")
- query: "Book Carla Jensen on train 2163."
  code: |-
    var_1 = book_seat(train_number="2163", passenger="Carla Jensen")
- query: "I'd like a business class window seat on ICE 579 for Femi Adeyemi."
  code: |-
    var_1 = book_seat(train_number="ICE 579", passenger="Femi Adeyemi", travel_class="business", seat="window")
- query: "What runs to Kyoto from Nagoya tomorrow?"
  code: |-
    var_1 = find_trains(from_station="Nagoya", to_station="Kyoto", day="tomorrow")
- query: "Reserve a sleeper on train 49."
  code: |-
    var_1 = ask_user(question="What is the passenger's name?")
    var_2 = book_seat(train_number="49", passenger=var_1, travel_class="sleeper")
- query: "Find trains from Portland to Tacoma on Friday, and back on Sunday after 3 PM."
  code: |-
    var_1 = find_trains(from_station="Portland", to_station="Tacoma", day="Friday")
    var_2 = find_trains(from_station="Tacoma", to_station="Portland", day="Sunday", after="15:00")
- query: "On train 88, book a window for Ana Sousa and an aisle for Rui Sousa."
  code: |-
    var_1 = book_seat(train_number="88", passenger="Ana Sousa", seat="window")
    var_2 = book_seat(train_number="88", passenger="Rui Sousa", seat="aisle")
- query: "Look up Vienna to Brno, Brno to Prague, and Prague to Dresden."
  code: |-
    var_1 = find_trains(from_station="Vienna", to_station="Brno")
    var_2 = find_trains(from_station="Brno", to_station="Prague")
    var_3 = find_trains(from_station="Prague", to_station="Dresden")
- query: "Put Will Hart in coach on train 301, and check for direct trains from Joliet to Alton."
  code: |-
    var_1 = book_seat(train_number="301", passenger="Will Hart", travel_class="coach")
    var_2 = find_trains(from_station="Joliet", to_station="Alton", direct_only=True)
- query: "Find a ferry from Naples to Capri."
  code: "#Unanswerable_Invalid_Query_Error"
