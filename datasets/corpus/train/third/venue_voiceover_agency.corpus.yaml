tools:
- name: getTalent
  description: Fetch one voice artist on our roster by name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {id: string, hourlyRate: number, union: boolean}}
- name: browseVoices
  description: "Shortlist artists, best rated first. Leave a filter out to accept anything."
  read_only: true
  parameters:
    lang: {type: string, required: true, description: "Two-letter ISO 639-1 code, e.g. it"}
    tone: {enum: [neutral, warm, menacing, comic]}
    age: {enum: [adult, child, teen, elderly]}
    sings: {type: boolean}
    maxRate: {type: number}
  returns: {properties: {talentIds: "list[string]"}}
- name: findJob
  description: Fetch an existing job by its title.
  read_only: true
  parameters:
    title: {type: string, required: true}
  returns: {properties: {jobId: string, auditionCount: integer}}
- name: createJob
  parameters:
    title: {type: string, required: true}
    medium: {enum: [advert, game, audiobook, phone_menu, cartoon]}
    scriptUrl: {type: string}
  returns: {properties: {jobId: string}}
- name: requestAudition
  description: Ask an artist for an unpaid sample read.
  parameters:
    jobId: {type: string, required: true}
    talentId: {type: string, required: true}
    due: {type: string, format: date}
- name: castTalent
  description: Give an artist the part. This is a binding contract.
  parameters:
    jobId: {type: string, required: true}
    talentId: {type: string, required: true}
    role: {type: string}
- name: setRate
  description: Replace an artist's hourly price.
  parameters:
    talentId: {type: string, required: true}
    hourlyRate: {type: number, required: true}
- name: setCommission
  description: Replace the agency's share of an artist's earnings.
  parameters:
    talentId: {type: string, required: true}
    share: {type: number, required: true, description: A fraction from 0 to 1}
requests:
- query: "Client picked Marisol Quispe for Harbour Bank Spring. Lock her in."
  code: |-
    var_1 = getTalent(name="Marisol Quispe")
    var_2 = findJob(title="Harbour Bank Spring")
    var_3 = castTalent(jobId=var_2.jobId, talentId=var_1.id)
- query: "We need a scary old German-speaking wizard for level 7, must be able to carry a tune, no more than 300 an hour."
  code: var_1 = browseVoices(lang="de", tone="menacing", age="elderly", sings=True, maxRate=300.0)
- query: "Jun Watanabe goes up by 25 an hour"
  code: |-
    var_1 = getTalent(name="Jun Watanabe")
    var_2 = setRate(talentId=var_1.id, hourlyRate=var_1.hourlyRate + 25)
- query: "sample reads for J-310 from our top five French speakers, any style, in by Friday"
  context: "Today is Tuesday 2026-02-10."
  code: |-
    var_1 = browseVoices(lang="fr")
    for loop_var in var_1.talentIds[0:5]:
        temp_1 = requestAudition(jobId="J-310", talentId=loop_var, due="2026-02-13")
- query: "Translate the J-310 script into Dutch"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "our cut on V-18 is twelve and a half percent now"
  code: var_1 = setCommission(talentId="V-18", share=0.125)
- query: "New one in: Pip and the Moon, an animated kids' series, script at https://files.example.com/pip/ep_01-v3.pdf and I want V-92 to try out."
  code: |-
    var_1 = createJob(title="Pip and the Moon", medium="cartoon", scriptUrl="https://files.example.com/pip/ep_01-v3.pdf")
    var_2 = requestAudition(jobId=var_1.jobId, talentId="V-92")
- messages:
  - {role: user, content: "Have Bea Kovács read for J-4"}
  - role: assistant
    content: |-
      var_1 = getTalent(name="Bea Kovács")
      var_2 = requestAudition(jobId="J-4", talentId=var_1.talentId)
  query: |-
    Result of getTalent: {"id": "V-205", "hourlyRate": 180, "union": false}
    Error: no field talentId in var_1
  code: var_1 = requestAudition(jobId="J-4", talentId="V-205")
- query: "J-66: V-3 has the part of Narrator, V-40 just gets a tryout"
  code: |-
    var_1 = castTalent(jobId="J-66", talentId="V-3", role="Narrator")
    var_2 = requestAudition(jobId="J-66", talentId="V-40")
- query: "Hire Desmond Achterberg on J-12, only if he's in the union."
  code: |-
    var_1 = getTalent(name="Desmond Achterberg")
    if var_1.union:
        temp_1 = castTalent(jobId="J-12", talentId=var_1.id)
- query: "Leilani Kahale has a new price"
  code: |-
    var_1 = getTalent(name="Leilani Kahale")
    var_2 = ask_user(question="What is the hourly rate?")
    var_3 = setRate(talentId=var_1.id, hourlyRate=var_2)
- query: "Is V-3 free next Thursday?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "J-501 goes to V-77"
  code: var_1 = castTalent(jobId="J-501", talentId="V-77")
- query: "The producer of Iron Orchard has sat through 30 demos and has lost all patience. She says skip the samples and simply contract whoever is our best-rated funny Spanish speaker to play Robot Butler."
  code: |-
    var_1 = findJob(title="Iron Orchard")
    var_2 = browseVoices(lang="es", tone="comic")
    var_3 = castTalent(jobId=var_1.jobId, talentId=var_2.talentIds[0], role="Robot Butler")
- messages:
  - {role: user, content: "warm Polish voices"}
  - {role: assistant, content: 'var_1 = browseVoices(lang="pl", tone="warm")'}
  query: "who sound about fifteen"
  code: var_1 = browseVoices(lang="pl", tone="warm", age="teen")
- query: "If nobody has read for Metro Announcements yet, get V-11 to."
  code: |-
    var_1 = findJob(title="Metro Announcements")
    if var_1.auditionCount == 0:
        temp_1 = requestAudition(jobId=var_1.jobId, talentId="V-11")
- query: "start a job for one of those press-1-for-sales recordings"
  code: |-
    var_1 = ask_user(question="What is the title?")
    var_2 = createJob(title=var_1, medium="phone_menu")
- query: "Who do we have in Korean and who in Japanese, both under-10s?"
  code: |-
    var_1 = browseVoices(lang="ko", age="child")
    var_2 = browseVoices(lang="ja", age="child")
- query: "tear up V-77's contract on J-501"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We take a tenth from all our Swedish-speaking children from now on."
  code: |-
    var_1 = browseVoices(lang="sv", age="child")
    for loop_var in var_1.talentIds:
        temp_1 = setCommission(talentId=loop_var, share=0.1)
- query: "what does Oluwaseun Bright charge"
  code: var_1 = getTalent(name="Oluwaseun Bright")
- messages:
  - {role: user, content: "Create the game Deep Static"}
  - {role: assistant, content: 'var_1 = createJob(title="Deep Static", medium="game")'}
  context: 'Result of createJob: {"jobId": "J-822"}'
  query: "let's hear Noor Haddad on it"
  code: |-
    var_1 = getTalent(name="Noor Haddad")
    var_2 = requestAudition(jobId="J-822", talentId=var_1.id)
- query: "V-61 should cost the same as Greta Nyström"
  code: |-
    var_1 = getTalent(name="Greta Nyström")
    var_2 = setRate(talentId="V-61", hourlyRate=var_1.hourlyRate)
- query: "New deal with Paolo Ricci after 6 years with us: 240 an hour, and we keep a fifth."
  code: |-
    var_1 = getTalent(name="Paolo Ricci")
    var_2 = setRate(talentId=var_1.id, hourlyRate=240.0)
    var_3 = setCommission(talentId=var_1.id, share=0.2)
