tools:
- name: dns_lookup
  description: "Resolve a hostname to an IP address."
  read_only: true
  parameters:
    hostname: {type: string, required: true, description: "The hostname, e.g. www.example.com."}
  returns:
    type: object
    properties:
      ip: {type: string}
- name: reverse_dns_lookup
  description: "Find the hostname of an IP address."
  read_only: true
  parameters:
    ip: {type: string, required: true, description: "The IP address, e.g. 192.0.2.1."}
  returns:
    type: object
    properties:
      hostname: {type: string}
- name: geolocate_ip
  description: "Find where an IP address is located."
  read_only: true
  parameters:
    ip: {type: string, required: true, description: "The IP address."}
  returns:
    type: object
    properties:
      country: {type: string}
      city: {type: string}
- name: book_appointment
  description: "Book a clinic appointment."
  parameters:
    patient: {type: string, required: true, description: "The patient's name."}
    date: {type: string, required: true, description: "The date as YYYY-MM-DD."}
    specialty: {type: string, description: "The specialty, e.g. cardiology."}
  returns:
    type: object
    properties:
      appointment_id: {type: string}
- name: cancel_appointment
  description: "Cancel a clinic appointment."
  parameters:
    appointment_id: {type: string, required: true, description: "The appointment ID."}
    reason: {type: string, description: "The reason, e.g. illness."}
  returns:
    type: object
    properties:
      cancelled: {type: boolean}
- name: get_er_wait_time
  description: "Get the current emergency room wait."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      minutes: {type: integer}
requests:
- query: "What IP address does mx2.eu-west.example.org point to?"
  code: |-
    var_1 = dns_lookup(hostname="mx2.eu-west.example.org")
- query: "Do a reverse DNS lookup on 198.51.100.204."
  code: |-
    var_1 = reverse_dns_lookup(ip="198.51.100.204")
- query: "Book a dermatology appointment for Carla Nunez on March 9, 2027."
  code: |-
    var_1 = book_appointment(patient="Carla Nunez", date="2027-03-09", specialty="dermatology")
- query: "How long is the wait at the ER?"
  code: |-
    var_1 = get_er_wait_time()
- query: "Which country is 203.0.113.91 in?"
  code: |-
    var_1 = geolocate_ip(ip="203.0.113.91")
- query: "I can't make it to appointment APT-3n7Q0. Please cancel it."
  code: |-
    var_1 = cancel_appointment(appointment_id="APT-3n7Q0")
- query: "Book a clinic appointment for Victor Hale."
  code: |-
    var_1 = ask_user(question="What is the date of the appointment?")
    var_2 = book_appointment(patient="Victor Hale", date=var_1)
- query: "First, resolve portal.example.net. Then find out where that address is located. Finally, check the emergency room wait."
  code: |-
    var_1 = dns_lookup(hostname="portal.example.net")
    var_2 = geolocate_ip(ip=var_1.ip)
    var_3 = get_er_wait_time()
- query: "Cancel appointment 660148 because of a work trip. After that, book Nina Shah for February 17, 2027. Additionally, get the hostname for 10.44.7.219."
  code: |-
    var_1 = cancel_appointment(appointment_id="660148", reason="work trip")
    var_2 = book_appointment(patient="Nina Shah", date="2027-02-17")
    var_3 = reverse_dns_lookup(ip="10.44.7.219")
- query: "We saw odd logins from 192.0.2.178, so look up its hostname. Find its location too. Next, resolve vpn.example.com. Then resolve sso.example.com."
  code: |-
    var_1 = reverse_dns_lookup(ip="192.0.2.178")
    var_2 = geolocate_ip(ip="192.0.2.178")
    var_3 = dns_lookup(hostname="vpn.example.com")
    var_4 = dns_lookup(hostname="sso.example.com")
- query: "Tell me the current ER wait. Then schedule Eli Brandt with orthopedics on 2027-01-22. Once done, cancel his old appointment, number k5520."
  code: |-
    var_1 = get_er_wait_time()
    var_2 = book_appointment(patient="Eli Brandt", date="2027-01-22", specialty="orthopedics")
    var_3 = cancel_appointment(appointment_id="k5520")
- query: "Geolocate 2001:db8:9::1c. Get the IP of labs.example.org. Cancel appointment B-901. Book Rosa Kim in neurology for April 2, 2027. Finally, check how busy the emergency room is."
  code: |-
    var_1 = geolocate_ip(ip="2001:db8:9::1c")
    var_2 = dns_lookup(hostname="labs.example.org")
    var_3 = cancel_appointment(appointment_id="B-901")
    var_4 = book_appointment(patient="Rosa Kim", date="2027-04-02", specialty="neurology")
    var_5 = get_er_wait_time()
