tools:
- name: home.setTemperature
  description: "Set the target temperature of a room."
  parameters:
    room: {type: string, required: true, description: "The room name."}
    degrees: {type: number, required: true, description: "The temperature in Fahrenheit."}
    mode: {type: string, enum: ["heat", "cool"], description: "The operating mode."}
- name: market.getQuotes
  description: "Get the latest prices of one or more stocks."
  parameters:
    symbols: {type: "list[string]", required: true, description: "The ticker symbols."}
- name: market.getDividends
  description: "Get the dividends that a stock paid in a year."
  parameters:
    symbol: {type: string, required: true, description: "The ticker symbol."}
    year: {type: integer, required: true, description: "The calendar year."}
- name: mail.send
  description: "Send an email."
  parameters:
    to: {type: string, required: true, description: "The recipient's address."}
    subject: {type: string, required: true, description: "The subject line."}
requests:
- query: "It is going to freeze tonight. Set the nursery and the master bedroom to 70, and the basement to 60. Use heat mode in all three."
  code: |-
    var_1 = home.setTemperature(room="nursery", degrees=70, mode="heat")
    var_2 = home.setTemperature(room="master bedroom", degrees=70, mode="heat")
    var_3 = home.setTemperature(room="basement", degrees=60, mode="heat")
- query: "I hold KO, PEP and JNJ in my retirement account. Get me their latest prices. Then show what each paid in dividends in 2025."
  code: |-
    var_1 = market.getQuotes(symbols=["KO", "PEP", "JNJ"])
    var_2 = market.getDividends(symbol="KO", year=2025)
    var_3 = market.getDividends(symbol="PEP", year=2025)
    var_4 = market.getDividends(symbol="JNJ", year=2025)
- query: "I just sat down to work. Set the office to 68, and get quotes for NVDA and AMD. Email t.okoro@example.com with the subject \"Online now\"."
  code: |-
    var_1 = home.setTemperature(room="office", degrees=68)
    var_2 = market.getQuotes(symbols=["NVDA", "AMD"])
    var_3 = mail.send(to="t.okoro@example.com", subject="Online now")
- query: "I am trying to decide between VZ and T. Pull the dividends for both for 2022, 2023 and 2024. Which one has been steadier?"
  code: |-
    var_1 = market.getDividends(symbol="VZ", year=2022)
    var_2 = market.getDividends(symbol="VZ", year=2023)
    var_3 = market.getDividends(symbol="VZ", year=2024)
    var_4 = market.getDividends(symbol="T", year=2022)
    var_5 = market.getDividends(symbol="T", year=2023)
    var_6 = market.getDividends(symbol="T", year=2024)
- query: "The investment club meeting has to be postponed. Send separate emails to rhea_m@example.org, jb1962@example.net and k.voss@example.com. The subject for each is \"Meeting moved to Friday\"."
  code: |-
    var_1 = mail.send(to="rhea_m@example.org", subject="Meeting moved to Friday")
    var_2 = mail.send(to="jb1962@example.net", subject="Meeting moved to Friday")
    var_3 = mail.send(to="k.voss@example.com", subject="Meeting moved to Friday")
- query: "My parents arrive in an hour. Cool the guest room to 72, and do the same for the den. Then email mom.h@example.com with the subject \"Door is unlocked\"."
  code: |-
    var_1 = home.setTemperature(room="guest room", degrees=72, mode="cool")
    var_2 = home.setTemperature(room="den", degrees=72, mode="cool")
    var_3 = mail.send(to="mom.h@example.com", subject="Door is unlocked")
- query: "My accountant is asking about 2026. Look up that year's dividends for MSFT and for O. Send her a note at cpa-lind@example.com with the subject \"Dividend figures coming\". Last, check what MSFT is trading at."
  code: |-
    var_1 = market.getDividends(symbol="MSFT", year=2026)
    var_2 = market.getDividends(symbol="O", year=2026)
    var_3 = mail.send(to="cpa-lind@example.com", subject="Dividend figures coming")
    var_4 = market.getQuotes(symbols=["MSFT"])
- query: "Nobody in this family agrees on temperature. The kitchen, loft, study and gym should be at 67, 71, 69 and 63, in that order. Please set them."
  code: |-
    var_1 = home.setTemperature(room="kitchen", degrees=67)
    var_2 = home.setTemperature(room="loft", degrees=71)
    var_3 = home.setTemperature(room="study", degrees=69)
    var_4 = home.setTemperature(room="gym", degrees=63)
- query: "I am sending two reminders to billing@example.org. One has the subject \"Invoice 4471 overdue\" and the other \"Invoice 4502 due Monday\". After sending them, turn the workshop down to 55."
  code: |-
    var_1 = mail.send(to="billing@example.org", subject="Invoice 4471 overdue")
    var_2 = mail.send(to="billing@example.org", subject="Invoice 4502 due Monday")
    var_3 = home.setTemperature(room="workshop", degrees=55)
- query: "I heard the airlines had a rough morning. I own DAL and UAL, and my wife owns LUV and ALK. What are they all trading at right now?"
  code: |-
    var_1 = market.getQuotes(symbols=["DAL", "UAL", "LUV", "ALK"])
- query: "The bedroom is perfect, so leave that alone. The dining room felt chilly at 64 during lunch. Please bring it up to 69."
  code: |-
    var_1 = home.setTemperature(room="dining room", degrees=69)
- query: "I have been watching COST for months, and it finally dipped. I have enough cash in the account. Buy 15 shares at the market price."
  code: "#Unanswerable_Invalid_Query_Error"
