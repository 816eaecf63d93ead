tools:
- name: AddContact
  description: "Saves a new contact."
  parameters:
    name: {type: string, required: true, description: "The person's name."}
    phone: {type: string, description: "Phone number."}
    email: {type: string, description: "Email address."}
    group: {type: string, enum: ["family", "work", "friends"], description: "Contact group."}
    favorite: {type: boolean, description: "Mark as a favorite."}
- name: FindContact
  description: "Looks up a contact's details."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "The person's name."}
    field: {type: string, enum: ["phone", "email", "address", "birthday"], description: "Return only this field."}
- name: BlockNumber
  description: "Blocks a phone number."
  parameters:
    phone: {type: string, required: true, description: "The number to block."}
    report_spam: {type: boolean, description: "Also report it as spam."}
requests:
- query: "What's Hector Ruiz's phone number?"
  code: |-
    var_1 = FindContact(name="Hector Ruiz", field="phone")
- query: "Save Mei-Ling Zhou with the number 415-555-0172."
  code: |-
    var_1 = AddContact(name="Mei-Ling Zhou", phone="415-555-0172")
- query: "I met a new colleague today. Her name is Oona Brandt and her email is o.brandt-2@example.org. Put her in my work group."
  code: |-
    var_1 = AddContact(name="Oona Brandt", email="o.brandt-2@example.org", group="work")
- query: "Block +1 202 555 0199 and report it as spam."
  code: |-
    var_1 = BlockNumber(phone="+1 202 555 0199", report_spam=True)
- query: "Pull up the card for Aunt Bea."
  code: |-
    var_1 = FindContact(name="Aunt Bea")
- query: "Where does Jamal Greene live?"
  code: |-
    var_1 = FindContact(name="Jamal Greene", field="address")
- query: "Create a favorite contact for Pop, (312) 555-0140."
  code: |-
    var_1 = AddContact(name="Pop", phone="(312) 555-0140", favorite=True)
- query: "When are Lucy's and Owen's birthdays?"
  code: |-
    var_1 = FindContact(name="Lucy", field="birthday")
    var_2 = FindContact(name="Owen", field="birthday")
- query: "Stop calls from 555-0111, 555-0126 and 555-0183."
  code: |-
    var_1 = BlockNumber(phone="555-0111")
    var_2 = BlockNumber(phone="555-0126")
    var_3 = BlockNumber(phone="555-0183")
- query: "Add Ivan Petrov (ivp_1990@example.com) and Sara Klein (555-0164) to friends."
  code: |-
    var_1 = AddContact(name="Ivan Petrov", email="ivp_1990@example.com", group="friends")
    var_2 = AddContact(name="Sara Klein", phone="555-0164", group="friends")
- query: "Look up Coach Tran's email and block 800-555-0150."
  code: |-
    var_1 = FindContact(name="Coach Tran", field="email")
    var_2 = BlockNumber(phone="800-555-0150")
- query: "Give me a recipe for lemon bars."
  code: "#Unanswerable_Invalid_Query_Error"
