tools:
- name: numberOfContact
  description: Returns the phone number of a saved contact.
  read_only: true
  parameters:
    name: {type: string, required: true}
- name: listVoicemails
  description: Returns a list of voicemail IDs, newest first.
  read_only: true
  parameters:
    from: {type: string, description: Caller's phone number}
    heard: {type: boolean}
    since: {type: string, format: date}
- name: playVoicemail
  parameters:
    id: {type: string, required: true, description: "e.g. vm204"}
    speed: {type: number, description: 1 is normal}
    output: {enum: [earpiece, speaker, car]}
- name: transcribeVoicemail
  description: Returns the words of a voicemail as text.
  read_only: true
  parameters:
    id: {type: string, required: true}
- name: keepVoicemail
  description: Protects a voicemail from expiring.
  parameters:
    id: {type: string, required: true}
- name: shredVoicemail
  description: Deletes a voicemail beyond recovery.
  parameters:
    id: {type: string, required: true}
- name: spamScore
  description: Returns a number from 0 to 100. Higher means more likely a nuisance caller.
  read_only: true
  parameters:
    number: {type: string, required: true}
- name: setCallerRule
  description: "What happens when a number calls. vip rings even in silent mode, screen asks the caller to state their business."
  parameters:
    number: {type: string, required: true}
    rule: {enum: [normal, vip, screen, to_voicemail, block], required: true}
- name: setGreeting
  parameters:
    text: {type: string, required: true}
    voice: {enum: [female, male]}
    ringSeconds: {type: integer}
    until: {type: string, format: date}
    allowMessages: {type: boolean}
requests:
- query: "what did Abuelita say in her last message? I can't listen here, I need it in writing"
  code: |-
    var_1 = numberOfContact(name="Abuelita")
    var_2 = listVoicemails(from=var_1)
    var_3 = transcribeVoicemail(id=var_2[0])
- query: "vm88 is the last one Dad ever left me, I can't lose it"
  code: var_1 = keepVoicemail(id="vm88")
- query: "I'm on a silent retreat until 9 June 2026 and don't want to come back to 50 messages, so callers shouldn't be able to leave one. After a quarter of a minute of ringing, have a man's voice say \"Away with no phone, please email.\""
  code: var_1 = setGreeting(text="Away with no phone, please email.", voice="male", ringSeconds=15, until="2026-06-09", allowMessages=False)
- query: "record my next call with the bank"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "bin all the ones I've already listened to"
  code: |-
    var_1 = listVoicemails(heard=True)
    for loop_var in var_1:
        temp_1 = shredVoicemail(id=loop_var)
- query: "(312) 555-0186 must always get through, even at night. (312) 555-0107 I never want to hear from again."
  code: |-
    var_1 = setCallerRule(number="(312) 555-0186", rule="vip")
    var_2 = setCallerRule(number="(312) 555-0107", rule="block")
- query: "is 020 7946 0555 dodgy"
  code: var_1 = spamScore(number="020 7946 0555")
- query: "I want a new greeting, woman's voice"
  code: |-
    var_1 = ask_user(question="What is the text of the greeting?")
    var_2 = setGreeting(text=var_1, voice="female")
- query: "Leopold talks for an hour every time. Let the machine get him from now on."
  code: |-
    var_1 = numberOfContact(name="Leopold")
    var_2 = setCallerRule(number=var_1, rule="to_voicemail")
- messages:
  - {role: user, content: "delete vm3, play vm4 at triple speed"}
  - role: assistant
    content: |-
      var_1 = shredVoicemail(id="vm3")
      var_2 = playVoicemail(id="vm4", speed=3.0)
  query: |-
    Result of shredVoicemail: "gone"
    Error in playVoicemail: speed may be 2 at most
  code: var_1 = playVoicemail(id="vm4", speed=2.0)
- query: "+61 2 5550 9921 has rung 6 times today. It might be the hospital, which is why I'm hesitating. If it scores over 80 shut it out, and if not just make them say what they want before it rings."
  code: |-
    var_1 = spamScore(number="+61 2 5550 9921")
    if var_1 > 80:
        temp_1 = setCallerRule(number="+61 2 5550 9921", rule="block")
    else:
        temp_2 = setCallerRule(number="+61 2 5550 9921", rule="screen")
- query: "get vm51 back, I shredded the wrong one"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "anything new since yesterday that I've not heard"
  context: "Today is Thursday 2027-09-02."
  code: var_1 = listVoicemails(heard=False, since="2027-09-01")
- query: "newest message, out loud so Pat can hear too"
  code: |-
    var_1 = listVoicemails()
    var_2 = playVoicemail(id=var_1[0], output="speaker")
- query: "vm17 and vm19 as text"
  code: |-
    var_1 = transcribeVoicemail(id="vm17")
    var_2 = transcribeVoicemail(id="vm19")
- messages:
  - {role: user, content: "messages from 555-0163"}
  - {role: assistant, content: 'var_1 = listVoicemails(from="555-0163")'}
  context: 'Result of listVoicemails: ["vm72", "vm60", "vm41"]'
  query: "let me hear the earliest"
  code: var_1 = playVoicemail(id="vm41")
- query: "my lawyer says to preserve every message from Grzegorz"
  code: |-
    var_1 = numberOfContact(name="Grzegorz")
    var_2 = listVoicemails(from=var_1)
    for loop_var in var_2:
        temp_1 = keepVoicemail(id=loop_var)
- query: "she gabbles, vm30 at three-quarter pace"
  code: var_1 = playVoicemail(id="vm30", speed=0.75)
- query: "block that pest"
  code: |-
    var_1 = ask_user(question="What is the phone number?")
    var_2 = setCallerRule(number=var_1, rule="block")
- query: "what's the home address of whoever owns 555-0118"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "has Dr Oyelowo left word?"
  code: |-
    var_1 = numberOfContact(name="Dr Oyelowo")
    var_2 = listVoicemails(from=var_1)
- query: "we've made up, treat 555-0139 like anyone else again"
  code: var_1 = setCallerRule(number="555-0139", rule="normal")
- query: "hang on to vm9, vm10's rubbish"
  code: |-
    var_1 = keepVoicemail(id="vm9")
    var_2 = shredVoicemail(id="vm10")
- messages:
  - {role: user, content: "make 555-0170 a vip"}
  - {role: assistant, content: 'var_1 = setCallerRule(number="555-0170", rule="vip")'}
  query: "School Office too"
  code: |-
    var_1 = numberOfContact(name="School Office")
    var_2 = setCallerRule(number=var_1, rule="vip")
