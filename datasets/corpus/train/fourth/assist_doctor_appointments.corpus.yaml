tools:
- name: find_doctors
  description: "Search for doctors."
  read_only: true
  parameters:
    specialty: {type: string, required: true, description: "The field of medicine, e.g. cardiology."}
    city: {type: string, description: "Defaults to the user's city."}
    insurance: {type: string, description: "Insurance plan name."}
    language: {type: string, description: "Language spoken."}
- name: book_appointment
  description: "Book a visit."
  parameters:
    doctor: {type: string, required: true, description: "The doctor's name."}
    date: {type: string, required: true, description: "The date as YYYY-MM-DD."}
    period: {type: string, enum: ["morning", "afternoon"], description: "Preferred part of the day."}
    telehealth: {type: boolean, description: "Hold the visit by video."}
requests:
- query: "Find a dermatology provider."
  code: |-
    var_1 = find_doctors(specialty="dermatology")
- query: "Who practices pediatrics in Fresno and takes Aetna?"
  code: |-
    var_1 = find_doctors(specialty="pediatrics", city="Fresno", insurance="Aetna")
- query: "My mother needs a cardiologist. She only speaks Cantonese. Can you find one?"
  code: |-
    var_1 = find_doctors(specialty="cardiology", language="Cantonese")
- query: "Book Dr. Hassan for February 8, 2027."
  code: |-
    var_1 = book_appointment(doctor="Dr. Hassan", date="2027-02-08")
- query: "I'd like a morning video visit with Dr. Lindqvist on 2027-03-30."
  code: |-
    var_1 = book_appointment(doctor="Dr. Lindqvist", date="2027-03-30", period="morning", telehealth=True)
- query: "Get me in with Dr. Cole tomorrow afternoon."
  context: "Today is Wednesday 2026-11-04."
  code: |-
    var_1 = book_appointment(doctor="Dr. Cole", date="2026-11-05", period="afternoon")
- query: "Make an appointment with Dr. Yamada."
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = book_appointment(doctor="Dr. Yamada", date=var_1)
- query: "Search neurology and rheumatology in Tucson."
  code: |-
    var_1 = find_doctors(specialty="neurology", city="Tucson")
    var_2 = find_doctors(specialty="rheumatology", city="Tucson")
- query: "On April 6, 2027, schedule Dr. Ross in the morning and Dr. Iyer in the afternoon."
  code: |-
    var_1 = book_appointment(doctor="Dr. Ross", date="2027-04-06", period="morning")
    var_2 = book_appointment(doctor="Dr. Iyer", date="2027-04-06", period="afternoon")
- query: "Book Dr. Baker on 2027-05-12, and find podiatry offices that accept Cigna."
  code: |-
    var_1 = book_appointment(doctor="Dr. Baker", date="2027-05-12")
    var_2 = find_doctors(specialty="podiatry", insurance="Cigna")
- query: "Are there psychiatry practices in Macon or in Athens?"
  code: |-
    var_1 = find_doctors(specialty="psychiatry", city="Macon")
    var_2 = find_doctors(specialty="psychiatry", city="Athens")
- query: "Show the results of my last blood test."
  code: "#Unanswerable_Invalid_Query_Error"
