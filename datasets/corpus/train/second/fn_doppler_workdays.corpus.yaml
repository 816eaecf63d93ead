tools:
- name: waves.doppler_shift
  description: Calculate the pitch that a stationary listener hears from a moving sound source.
  parameters:
    frequency_hz: {type: integer, required: true, description: "The frequency emitted by the source."}
    source_speed: {type: number, required: true, description: "The speed of the source in m/s."}
    direction: {enum: [approaching, receding], required: true, description: "How the source moves relative to the listener."}
    sound_speed: {type: integer, description: "The speed of sound in the medium, 343 m/s by default."}
- name: dates.working_days
  description: Count the working days between two dates.
  parameters:
    start: {type: string, required: true, description: "The first date, as MM/DD/YYYY."}
    end: {type: string, required: true, description: "The last date, as MM/DD/YYYY."}
    holidays_of: {type: string, description: "The name of a country whose public holidays are left out."}
requests:
- query: "How many business days from 3 March to 18 April 2025?"
  code: var_1 = dates.working_days(start="03/03/2025", end="04/18/2025")
- query: "An ambulance with a 960 Hz siren passes Amara at 24 m/s while she waits 5 minutes for her bus. What does she hear as it comes toward her, and what once it has gone by?"
  code: |-
    var_1 = waves.doppler_shift(frequency_hz=960, source_speed=24.0, direction="approaching")
    var_2 = waves.doppler_shift(frequency_hz=960, source_speed=24.0, direction="receding")
- query: "How loud is a 100 dB siren from 50 m away?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Workdays in May 2026 for our teams in Japan and Mexico, minus their holidays."
  code: |-
    var_1 = dates.working_days(start="05/01/2026", end="05/31/2026", holidays_of="Japan")
    var_2 = dates.working_days(start="05/01/2026", end="05/31/2026", holidays_of="Mexico")
- query: "A dolphin swims away at 8 m/s whistling at 12 kHz. Sound does 1500 m/s in the sea. What does the hydrophone pick up?"
  code: var_1 = waves.doppler_shift(frequency_hz=12000, source_speed=8.0, direction="receding", sound_speed=1500)
- query: "Book me off work from 07/01/2025 to 07/14/2025."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My lab report is due on 20 November. How many working days from today is that? It needs the heard frequency of a 440 Hz buzzer coming at me at 6.5 m/s, so do that too."
  context: "Today is Monday 2023-11-06."
  code: |-
    var_1 = dates.working_days(start="11/06/2023", end="11/20/2023")
    var_2 = waves.doppler_shift(frequency_hz=440, source_speed=6.5, direction="approaching")
- query: "I invoice by the day. Count 2024-12-09 through 2025-01-10 without the holidays of Ireland."
  code: var_1 = dates.working_days(start="12/09/2024", end="01/10/2025", holidays_of="Ireland")
- query: "Oncoming train horn, 311 Hz, at 15, 30 and 55 m/s"
  code: |-
    var_1 = waves.doppler_shift(frequency_hz=311, source_speed=15.0, direction="approaching")
    var_2 = waves.doppler_shift(frequency_hz=311, source_speed=30.0, direction="approaching")
    var_3 = waves.doppler_shift(frequency_hz=311, source_speed=55.0, direction="approaching")
- query: "What nationality was Doppler?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "race car leaving me at 80 m/s, engine note 600 hz, pitch i hear?"
  code: var_1 = waves.doppler_shift(frequency_hz=600, source_speed=80.0, direction="receding")
- query: "Working days in Q1 2027 and in Q2."
  code: |-
    var_1 = dates.working_days(start="01/01/2027", end="03/31/2027")
    var_2 = dates.working_days(start="04/01/2027", end="06/30/2027")
