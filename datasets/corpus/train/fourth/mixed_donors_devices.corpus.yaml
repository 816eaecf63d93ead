tools:
- name: record_donation
  description: "Record a one-time donation."
  parameters:
    donor: {type: string, required: true, description: "The donor's name."}
    amount: {type: number, required: true, description: "The amount in dollars."}
    fund: {type: string, description: "The fund, e.g. General."}
  returns:
    type: object
    properties:
      donation_id: {type: string}
- name: record_pledge
  description: "Record a promise to give later."
  parameters:
    donor: {type: string, required: true, description: "The donor's name."}
    amount: {type: number, required: true, description: "The pledged amount."}
  returns:
    type: object
    properties:
      pledge_id: {type: string}
- name: send_tax_receipt
  description: "Email the tax receipt for a donation."
  parameters:
    donation_id: {type: string, required: true, description: "The donation ID."}
    email: {type: string, required: true, description: "The recipient's email."}
  returns:
    type: object
    properties:
      sent: {type: boolean}
- name: get_total_raised
  description: "Get the total raised this year."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      dollars: {type: number}
- name: lock_device
  description: "Remotely lock a company device."
  parameters:
    serial: {type: string, required: true, description: "The serial number."}
    message: {type: string, description: "A message for the lock screen."}
  returns:
    type: object
    properties:
      locked: {type: boolean}
- name: install_app
  description: "Install an app on a company device."
  parameters:
    serial: {type: string, required: true, description: "The serial number."}
    app: {type: string, required: true, description: "The app name, e.g. Slack."}
    version: {type: string, description: "The version to install."}
  returns:
    type: object
    properties:
      job_id: {type: string}
requests:
- query: "Record a $2,015.33 donation from Gwen Albright."
  code: |-
    var_1 = record_donation(donor="Gwen Albright", amount=2015.33)
- query: "I left my work laptop in a cab. Please lock C02Zk41XMD6T."
  code: |-
    var_1 = lock_device(serial="C02Zk41XMD6T")
- query: "Harris Foundation has promised to give us $50,000."
  code: |-
    var_1 = record_pledge(donor="Harris Foundation", amount=50000)
- query: "Install Firefox 128.6.0esr on device PF3-9Q2LM."
  code: |-
    var_1 = install_app(serial="PF3-9Q2LM", app="Firefox", version="128.6.0esr")
- query: "How is our fundraising going this year?"
  code: |-
    var_1 = get_total_raised()
- query: "Email the receipt for donation dn_55Rw0 to o.petrakis@example.org."
  code: |-
    var_1 = send_tax_receipt(donation_id="dn_55Rw0", email="o.petrakis@example.org")
- query: "Please install Zoom on my work tablet."
  code: |-
    var_1 = ask_user(question="What is the serial number?")
    var_2 = install_app(serial=var_1, app="Zoom")
- query: "First, record $500 from Ted Novak for the Scholarship fund. Then send the receipt for it to ted@example.com. Finally, lock device R58M20."
  code: |-
    var_1 = record_donation(donor="Ted Novak", amount=500, fund="Scholarship")
    var_2 = send_tax_receipt(donation_id=var_1.donation_id, email="ted@example.com")
    var_3 = lock_device(serial="R58M20")
- query: "Enter a $75 gift from Uma Desai. Additionally, enter her pledge of $900. After that, show the total raised. Lastly, put Signal on device 7HX22."
  code: |-
    var_1 = record_donation(donor="Uma Desai", amount=75)
    var_2 = record_pledge(donor="Uma Desai", amount=900)
    var_3 = get_total_raised()
    var_4 = install_app(serial="7HX22", app="Signal")
- query: "Install Square on tablet GG7-01. Once done, lock it with the message \"Reserved for the gala\". Then send the receipt for donation 8841 to lin@example.net."
  code: |-
    var_1 = install_app(serial="GG7-01", app="Square")
    var_2 = lock_device(serial="GG7-01", message="Reserved for the gala")
    var_3 = send_tax_receipt(donation_id="8841", email="lin@example.net")
- query: "Get this year's total. Next, log a pledge of $1,200 from Bo Ekman. Log a donation of $40 from Ann Reyes to the Roof fund. Lock device t4410. Finally, install VLC 3.0.21 on t4415."
  code: |-
    var_1 = get_total_raised()
    var_2 = record_pledge(donor="Bo Ekman", amount=1200)
    var_3 = record_donation(donor="Ann Reyes", amount=40, fund="Roof")
    var_4 = lock_device(serial="t4410")
    var_5 = install_app(serial="t4415", app="VLC", version="3.0.21")
- query: "Lock the phone with serial 99Ab7. Lock 99Ac2 as well. Then tell me how much we've raised so far."
  code: |-
    var_1 = lock_device(serial="99Ab7")
    var_2 = lock_device(serial="99Ac2")
    var_3 = get_total_raised()
