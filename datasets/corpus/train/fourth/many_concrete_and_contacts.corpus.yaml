tools:
- name: ConcreteYards
  description: "Calculate the cubic yards of concrete for a slab."
  parameters:
    LengthFt: {type: number, required: true, description: "The length in feet."}
    WidthFt: {type: number, required: true, description: "The width in feet."}
    ThicknessIn: {type: number, required: true, description: "The thickness in inches."}
- name: AddContact
  description: "Save a new contact."
  parameters:
    Name: {type: string, required: true, description: "The person's full name."}
    Phone: {type: string, description: "The phone number."}
    Email: {type: string, description: "The email address."}
- name: SendText
  description: "Send a text message."
  parameters:
    Phone: {type: string, required: true, description: "The number to send to."}
    Message: {type: string, required: true, description: "The text of the message."}
requests:
- query: "We are pouring three slabs on Friday. The patio is 16 by 12 feet, the walkway is 30 by 3, and the shed pad is 10 by 8. All are 4 inches thick. Calculate each so I can total the order."
  code: |-
    var_1 = ConcreteYards(LengthFt=16, WidthFt=12, ThicknessIn=4)
    var_2 = ConcreteYards(LengthFt=30, WidthFt=3, ThicknessIn=4)
    var_3 = ConcreteYards(LengthFt=10, WidthFt=8, ThicknessIn=4)
- query: "I met two people at the trade show. Save Rita Alvarez with 555-0142, and Doug Penn with dpenn@example.com. Then text Rita \"Great meeting you today\"."
  code: |-
    var_1 = AddContact(Name="Rita Alvarez", Phone="555-0142")
    var_2 = AddContact(Name="Doug Penn", Email="dpenn@example.com")
    var_3 = SendText(Phone="555-0142", Message="Great meeting you today")
- query: "Rain is coming and we have to postpone. Text \"No work tomorrow\" to 555-0111, 555-0178 and 555-0193. The client is at 555-0120 and should get \"Pour moved to Monday\" instead."
  code: |-
    var_1 = SendText(Phone="555-0111", Message="No work tomorrow")
    var_2 = SendText(Phone="555-0178", Message="No work tomorrow")
    var_3 = SendText(Phone="555-0193", Message="No work tomorrow")
    var_4 = SendText(Phone="555-0120", Message="Pour moved to Monday")
- query: "The driveway will be 45 feet long. The owner is deciding between widths of 10 and 18 feet, and between 4 and 6 inches thick. Give me the yardage for all the options."
  code: |-
    var_1 = ConcreteYards(LengthFt=45, WidthFt=10, ThicknessIn=4)
    var_2 = ConcreteYards(LengthFt=45, WidthFt=10, ThicknessIn=6)
    var_3 = ConcreteYards(LengthFt=45, WidthFt=18, ThicknessIn=4)
    var_4 = ConcreteYards(LengthFt=45, WidthFt=18, ThicknessIn=6)
- query: "A new customer named Hal Brenner just called from 555-0166. Add him to my contacts. Figure the concrete for his 24 by 22 foot garage floor at 5 inches. Then send him \"Estimate coming tonight\"."
  code: |-
    var_1 = AddContact(Name="Hal Brenner", Phone="555-0166")
    var_2 = ConcreteYards(LengthFt=24, WidthFt=22, ThicknessIn=5)
    var_3 = SendText(Phone="555-0166", Message="Estimate coming tonight")
- query: "I have three new tenants to add. They are Kim Soto, Lee Adler and Pat Oduya. Their emails are ksoto@example.org, l.adler9@example.net and pat_o@example.com, respectively."
  code: |-
    var_1 = AddContact(Name="Kim Soto", Email="ksoto@example.org")
    var_2 = AddContact(Name="Lee Adler", Email="l.adler9@example.net")
    var_3 = AddContact(Name="Pat Oduya", Email="pat_o@example.com")
- query: "My helper's number is 555-0109. Send him \"Bring the long level\". Follow that with a second text saying \"Gate code is 4471\"."
  code: |-
    var_1 = SendText(Phone="555-0109", Message="Bring the long level")
    var_2 = SendText(Phone="555-0109", Message="Gate code is 4471")
- query: "The hot tub needs a pad 9 feet square and 6 inches thick. The grill gets a 6 by 4 foot pad of the same thickness. Work out both. Also save the installer, Nadia Roth, at 555-0187 and nroth@example.com."
  code: |-
    var_1 = ConcreteYards(LengthFt=9, WidthFt=9, ThicknessIn=6)
    var_2 = ConcreteYards(LengthFt=6, WidthFt=4, ThicknessIn=6)
    var_3 = AddContact(Name="Nadia Roth", Phone="555-0187", Email="nroth@example.com")
- query: "Our new neighbors are Jim Tully at 555-0131 and Bea Tully at 555-0132. Save both of them. Then text each one \"Welcome to the street\"."
  code: |-
    var_1 = AddContact(Name="Jim Tully", Phone="555-0131")
    var_2 = AddContact(Name="Bea Tully", Phone="555-0132")
    var_3 = SendText(Phone="555-0131", Message="Welcome to the street")
    var_4 = SendText(Phone="555-0132", Message="Welcome to the street")
- query: "The kids want a basketball court, and I have cleared the space. It will be 4 inches thick, 28 feet long and 25 feet wide. How much concrete should I order?"
  code: |-
    var_1 = ConcreteYards(LengthFt=28, WidthFt=25, ThicknessIn=4)
- query: "I am stuck behind an accident on the interstate. My 3 o'clock appointment is waiting, and her number is 555-0154. Text her \"Running 20 minutes late\"."
  code: |-
    var_1 = SendText(Phone="555-0154", Message="Running 20 minutes late")
- query: "I keep getting robocalls from 555-0199. They came six times yesterday alone. Please block that number."
  code: "#Unanswerable_Invalid_Query_Error"
