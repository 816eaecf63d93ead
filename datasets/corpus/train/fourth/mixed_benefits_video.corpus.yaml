tools:
- name: CheckFoodAssistance
  description: "Check eligibility for food assistance."
  parameters:
    HouseholdSize: {type: integer, required: true, description: "The people in the household."}
    MonthlyIncome: {type: number, required: true, description: "The income in dollars."}
    State: {type: string, description: "The state, e.g. Ohio."}
  returns:
    type: object
    properties:
      Eligible: {type: boolean}
      MonthlyAmount: {type: number}
- name: CheckHousingAssistance
  description: "Check eligibility for a housing voucher."
  parameters:
    HouseholdSize: {type: integer, required: true, description: "The people in the household."}
    MonthlyIncome: {type: number, required: true, description: "The income in dollars."}
  returns:
    type: object
    properties:
      Eligible: {type: boolean}
- name: FindBenefitsOffice
  description: "Find the nearest benefits office."
  parameters:
    Zip: {type: string, required: true, description: "The ZIP code, e.g. 90210."}
  returns:
    type: object
    properties:
      Address: {type: string}
      Phone: {type: string}
- name: ConvertVideo
  description: "Convert a video to another format."
  parameters:
    Path: {type: string, required: true, description: "The video file."}
    Format: {type: string, required: true, description: "The target format, e.g. mp4."}
  returns:
    type: object
    properties:
      OutputPath: {type: string}
- name: GenerateSubtitles
  description: "Generate subtitles for a video."
  parameters:
    Path: {type: string, required: true, description: "The video file."}
    Language: {type: string, description: "The subtitle language, e.g. English."}
  returns:
    type: object
    properties:
      SubtitlePath: {type: string}
- name: GetRenderQueue
  description: "List the videos waiting to render."
  parameters: {}
  returns:
    type: object
    properties:
      Jobs: {type: "list[string]"}
requests:
- query: "We are a family of 5 living on $3,120 a month. Can we get help with groceries?"
  code: |-
    var_1 = CheckFoodAssistance(HouseholdSize=5, MonthlyIncome=3120)
- query: "Convert /media/cam2/A007_C013_0104XK.mov to webm."
  code: |-
    var_1 = ConvertVideo(Path="/media/cam2/A007_C013_0104XK.mov", Format="webm")
- query: "Where is the closest benefits office to 04101?"
  code: |-
    var_1 = FindBenefitsOffice(Zip="04101")
- query: "Add captions to townhall_final2.mp4."
  code: |-
    var_1 = GenerateSubtitles(Path="townhall_final2.mp4")
- query: "Check housing voucher eligibility for 2 people with a monthly income of $1,874.60."
  code: |-
    var_1 = CheckHousingAssistance(HouseholdSize=2, MonthlyIncome=1874.6)
- query: "What's still waiting to render?"
  code: |-
    var_1 = GetRenderQueue()
- query: "File an unemployment claim for me starting this week."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, convert outreach.avi to mkv. Then generate Somali subtitles for the converted file. Finally, find the benefits office near 55404."
  code: |-
    var_1 = ConvertVideo(Path="outreach.avi", Format="mkv")
    var_2 = GenerateSubtitles(Path=var_1.OutputPath, Language="Somali")
    var_3 = FindBenefitsOffice(Zip="55404")
- query: "Check food assistance for a household of 3 in Oregon earning $2,400 a month. Additionally, check housing assistance for the same household. After that, find the office nearest 97301."
  code: |-
    var_1 = CheckFoodAssistance(HouseholdSize=3, MonthlyIncome=2400, State="Oregon")
    var_2 = CheckHousingAssistance(HouseholdSize=3, MonthlyIncome=2400)
    var_3 = FindBenefitsOffice(Zip="97301")
- query: "Show the render queue. Next, subtitle howto.mp4 in Korean. Subtitle it in Tagalog too. Once done, turn teaser.mov into a gif."
  code: |-
    var_1 = GetRenderQueue()
    var_2 = GenerateSubtitles(Path="howto.mp4", Language="Korean")
    var_3 = GenerateSubtitles(Path="howto.mp4", Language="Tagalog")
    var_4 = ConvertVideo(Path="teaser.mov", Format="gif")
- query: "Locate the office for ZIP 30310. Then see if one person earning $1,150 a month qualifies for food aid. Convert clip9.wmv to mp4. Make subtitles for faq.mp4. Lastly, list the pending renders."
  code: |-
    var_1 = FindBenefitsOffice(Zip="30310")
    var_2 = CheckFoodAssistance(HouseholdSize=1, MonthlyIncome=1150)
    var_3 = ConvertVideo(Path="clip9.wmv", Format="mp4")
    var_4 = GenerateSubtitles(Path="faq.mp4")
    var_5 = GetRenderQueue()
- query: "Find out if a family of six with $4,050 a month can get a housing voucher. Get me the phone number of the office near 73106. Afterward, check the render queue."
  code: |-
    var_1 = CheckHousingAssistance(HouseholdSize=6, MonthlyIncome=4050)
    var_2 = FindBenefitsOffice(Zip="73106")
    var_3 = GetRenderQueue()
