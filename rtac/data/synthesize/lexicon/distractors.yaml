# Tools from many fields. Listed, they distract; unlisted, they give requests that no tool fits.
- name: get_weather
  description: Get the current weather in a city.
  parameters:
    city: str
    units: {enum: [metric, imperial]}
  required: [city]
  returns: {type: dict, properties: {temperature: float, conditions: str}}
- name: convert_currency
  description: Convert money between currencies.
  parameters:
    amount: float
    from_currency: str
    to_currency: str
  required: [amount, from_currency, to_currency]
  returns: float
- name: searchFlights
  description: Search for flights.
  parameters:
    origin: str
    destination: str
    date: {type: str, format: date}
  required: [origin, destination, date]
  returns: list
- name: book_hotel
  description: Reserve a hotel room.
  parameters:
    city: str
    check_in: {type: str, format: date}
    nights: int
    guests: {type: int, default: 1}
  required: [city, check_in, nights]
  returns: {type: str, description: the booking's ID}
- name: play_song
  description: Play a song.
  parameters:
    title: str
    artist: str
  required: [title]
- name: set_thermostat
  description: Set the thermostat.
  parameters:
    temperature: float
    mode: {enum: [heat, cool, auto]}
  required: [temperature]
  returns: None
- name: recipes.search
  description: Find recipes.
  parameters:
    ingredients: list[str]
    cuisine: str
    vegetarian: {type: bool, default: false}
  required: [ingredients]
  returns: list
- name: get_stock_price
  description: Returns the price of a stock.
  parameters:
    symbol: {type: str, description: the ticker}
  required: [symbol]
  returns: float
- name: track_parcel
  description: Track a parcel.
  parameters:
    tracking_number: str
  required: [tracking_number]
  returns: {type: dict, properties: {status: str, city: str}}
- name: send_sms
  description: Send a text message.
  parameters:
    phone: str
    message: str
  required: [phone, message]
  returns: bool
- name: calculateTip
  description: Calculates the tip.
  parameters:
    amount: float
    percent: {type: int, default: 15}
  required: [amount]
  returns: float
- name: restart_server
  description: Reboot a server.
  parameters:
    server_id: str
    force: {type: bool, default: false}
  required: [server_id]
  returns: None
- name: list_podcasts
  description: List podcasts.
  parameters:
    topic: str
    language: str
    limit: {type: int, default: 10}
  returns: list
- name: order_taxi
  description: Order a taxi.
  parameters:
    pickup_address: str
    dropoff_address: str
    passengers: {type: int, default: 1}
  required: [pickup_address, dropoff_address]
  returns: str
- name: get_timezone
  description: Look up the time zone of a city.
  parameters:
    city: str
  required: [city]
  returns: str
- name: log_workout
  description: Record a workout.
  parameters:
    activity: {enum: [run, swim, cycle, yoga]}
    minutes: int
  required: [activity, minutes]
  returns: None
- name: water_plant
  description: Water a plant.
  parameters:
    plant_id: str
    litres: float
  required: [plant_id]
  returns: None
- name: resize_image
  description: Resize an image.
  parameters:
    path: str
    width: int
    height: int
  required: [path, width]
  returns: str
- name: find_restaurants
  description: Find places to eat.
  parameters:
    location: str
    cuisine: str
    min_rating: float
  required: [location]
  returns: list
- name: renew_library_loan
  description: Renew a library loan.
  parameters:
    loan_id: str
    weeks: {type: int, default: 2}
  required: [loan_id]
  returns: bool
- name: get_air_quality
  description: Get the air quality index.
  parameters:
    city: str
  required: [city]
  returns: {type: int, description: the index}
- name: shortenUrl
  description: Shortens a web address.
  parameters:
    url: str
  required: [url]
  returns: str
- name: set_alarm
  description: Set an alarm.
  parameters:
    time: {type: str, description: 'HH:MM'}
    repeat: {enum: [never, daily, weekdays]}
  required: [time]
  returns: None
- name: get_news_headlines
  description: Get the latest headlines.
  parameters:
    country: str
    category: {enum: [business, sport, science]}
  returns: list
- name: calculate_bmi
  description: Calculate the body mass index.
  parameters:
    weight: {type: float, description: in kilograms}
    height: {type: float, description: in centimetres}
  required: [weight, height]
  returns: float
- name: cancel_subscription
  description: Cancel a subscription.
  parameters:
    subscription_id: str
    reason: str
  required: [subscription_id]
  returns: bool
- name: dns.lookup
  description: Look up DNS records.
  parameters:
    domain: str
    record_type: {enum: [A, MX, TXT]}
  required: [domain]
  returns: list
- name: charge_vehicle
  description: Charge an electric vehicle.
  parameters:
    vehicle_id: str
    percent: {type: int, minimum: 10, maximum: 100}
  required: [vehicle_id]
  returns: None
- name: get_public_holidays
  description: List the public holidays.
  parameters:
    country: str
    year: int
  required: [country, year]
  returns: list
- name: print_document
  description: Print a document.
  parameters:
    path: str
    copies: {type: int, default: 1}
    color: {type: bool, default: false}
  required: [path]
  returns: None
