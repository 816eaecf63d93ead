tools:
- name: salah.get_times
  description: Get the Islamic prayer times for a city on one day.
  read_only: true
  parameters:
    city: {type: string, required: true, description: "The name of the city alone, without the country."}
    date: {type: string, format: date, description: "The day wanted. Today is used if this is left out."}
    prayer: {enum: [fajr, dhuhr, asr, maghrib, isha], description: "A single prayer to return. All five are returned by default."}
    hanafi: {type: boolean, default: false, description: "Whether to follow the Hanafi rule for the afternoon prayer."}
requests:
- query: "when's maghrib in Leicester"
  code: var_1 = salah.get_times(city="Leicester", prayer="maghrib")
- query: "In which direction is the qibla from Toronto?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I wake up in Casablanca on 14 May 2026 and take the 10:40 flight to Marseille, where I stay the night. I need the dawn prayer for the place I leave and the night prayer for the place I arrive."
  code: |-
    var_1 = salah.get_times(city="Casablanca", date="2026-05-14", prayer="fajr")
    var_2 = salah.get_times(city="Marseille", date="2026-05-14", prayer="isha")
- query: "Tomorrow's full prayer timetable for Lahore, Hanafi please."
  context: "Today is Thursday 2024-08-15."
  code: var_1 = salah.get_times(city="Lahore", date="2024-08-16", hanafi=True)
- query: "Prayer times for Kano, Dakar and Surabaya"
  code: |-
    var_1 = salah.get_times(city="Kano")
    var_2 = salah.get_times(city="Dakar")
    var_3 = salah.get_times(city="Surabaya")
- query: "Find a mosque near the main station in Cologne."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm fasting in Oslo this Saturday and Sunday. Fajr and maghrib for both days?"
  context: "Today is Wednesday 2025-03-12."
  code: |-
    var_1 = salah.get_times(city="Oslo", date="2025-03-15", prayer="fajr")
    var_2 = salah.get_times(city="Oslo", date="2025-03-15", prayer="maghrib")
    var_3 = salah.get_times(city="Oslo", date="2025-03-16", prayer="fajr")
    var_4 = salah.get_times(city="Oslo", date="2025-03-16", prayer="maghrib")
- query: "We're planning a meeting in Amman, Jordan on 3 November 2027 and don't want it to clash with the midday prayer. When is that?"
  code: var_1 = salah.get_times(city="Amman", date="2027-11-03", prayer="dhuhr")
- query: "Asr in Sarajevo by the Hanafi rule, and likewise in Tashkent."
  code: |-
    var_1 = salah.get_times(city="Sarajevo", prayer="asr", hanafi=True)
    var_2 = salah.get_times(city="Tashkent", prayer="asr", hanafi=True)
- query: "Set an alarm 20 minutes before fajr every day."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Just landed in Muscat, what times do people pray here?"
  code: var_1 = salah.get_times(city="Muscat")
- query: "How different is isha in Glasgow on 21 June 2025 from 21 December 2025?"
  code: |-
    var_1 = salah.get_times(city="Glasgow", date="2025-06-21", prayer="isha")
    var_2 = salah.get_times(city="Glasgow", date="2025-12-21", prayer="isha")
