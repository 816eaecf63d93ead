tools:
- name: user.id
  description: "Look up a researcher."
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "User ID, e.g. U-61"}
- name: scope.book
  description: "Book a microscope."
  parameters:
    scope: {enum: [confocal, widefield, sem, tem], required: true}
    user: {type: string, required: true}
    start: {type: string, required: true, description: "YYYY-MM-DD HH:MM"}
    hours: {type: number, required: true}
    assisted: {type: boolean}
- name: scope.fault
  description: "Report a problem."
  parameters:
    scope: {enum: [confocal, widefield, sem, tem], required: true}
    severity: {enum: [minor, unusable]}
- name: sample.coat
  description: "Sputter-coat a sample."
  parameters:
    sample: {type: string, required: true}
    metal: {enum: [gold, platinum, carbon], required: true}
    nm: {type: integer}
- name: data.list
  description: "List image sets."
  parameters:
    lab: {type: string, description: "Group leader's surname"}
    scope: {enum: [confocal, widefield, sem, tem]}
    before: {type: string, format: date}
  returns: {type: array, items: {properties: {id: string, gb: number}}}
- name: data.export
  description: "Export an image set."
  parameters:
    dataset: {type: string, required: true}
    format: {enum: [tiff, png, raw]}
    scale_bar: {type: boolean}
- name: data.archive
  description: "Move a set to tape. It can be recalled."
  parameters:
    dataset: {type: string, required: true}
- name: data.delete
  description: "Erase a set."
  parameters:
    dataset: {type: string, required: true}
requests:
- query: "U-7 confocal 2026-02-03 2pm 90min, needs a hand"
  code: |-
    var_1 = scope.book(scope="confocal", user="U-7", start="2026-02-03 14:00", hours=1.5, assisted=True)
- query: "Book the confocal for Wei Zhang on February 3, 2026 at 2 pm for two hours."
  code: |-
    var_1 = user.id(name="Wei Zhang")
    var_2 = scope.book(scope="confocal", user=var_1, start="2026-02-03 14:00", hours=2)
- query: "U-40 has 24 grids from the mouse study and a reviewer breathing down her neck. She wants the transmission EM tomorrow from 9 in the morning until noon."
  context: "Today is Thursday 2026-04-30."
  code: |-
    var_1 = scope.book(scope="tem", user="U-40", start="2026-05-01 09:00", hours=3)
- query: "ST-5 Au 10nm, ST-6 Pt"
  code: |-
    var_1 = sample.coat(sample="ST-5", metal="gold", nm=10)
    var_2 = sample.coat(sample="ST-6", metal="platinum")
- query: "ST-19 is a beetle wing about 8 mm long that a visiting student, Tomas, carried all the way from Brno in his wallet. Coat it in gold."
  code: |-
    var_1 = sample.coat(sample="ST-19", metal="gold")
- query: "scanning EM won't pump down, totally dead"
  code: |-
    var_1 = scope.fault(scope="sem", severity="unusable")
- query: "Please report a problem with the widefield."
  code: |-
    var_1 = scope.fault(scope="widefield")
- query: "The server is at 96 percent and IT have sent their 3rd email in capitals. Move the Harlow lab's confocal sets to tape."
  code: |-
    var_1 = data.list(lab="Harlow", scope="confocal")
    for loop_var in var_1:
        temp_1 = data.archive(dataset=loop_var.id)
- query: "Archive every image set from before this year that is larger than 50 GB."
  context: "Today is Wednesday 2026-06-10."
  code: |-
    var_1 = data.list(before="2026-01-01")
    for loop_var in var_1:
        if loop_var.gb > 50:
            temp_1 = data.archive(dataset=loop_var.id)
- query: "Nair lab TEM sets, all to tif"
  code: |-
    var_1 = data.list(lab="Nair", scope="tem")
    for loop_var in var_1:
        temp_1 = data.export(dataset=loop_var.id, format="tiff")
- query: "DS-90 all out of focus, trash"
  code: |-
    var_1 = data.delete(dataset="DS-90")
- query: "Get DS-90 off the server, but we may need it again."
  code: |-
    var_1 = data.archive(dataset="DS-90")
- query: "DS-14 is going on the cover, if the editor keeps her word, and Professor Nair has been showing it to everyone on floor 4. Export it as a PNG with a scale bar, then put the set on tape."
  code: |-
    var_1 = data.export(dataset="DS-14", format="png", scale_bar=True)
    var_2 = data.archive(dataset="DS-14")
- query: "Export DS-15."
  code: |-
    var_1 = data.export(dataset="DS-15")
- query: "Sputter ST-30 for me."
  code: |-
    var_1 = ask_user(question="What is the metal?")
    var_2 = sample.coat(sample="ST-30", metal=var_1)
- query: "count nuclei in DS-22"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The liquid nitrogen dewar is down to about 15 liters and the delivery man, Ron, is off this week. Can you order a refill?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Export DS-3 as TIFF."}
  - role: assistant
    content: |-
      var_1 = data.export(dataset="DS-3", format="tiff")
  query: "DS-4 too, unprocessed though"
  code: |-
    var_1 = data.export(dataset="DS-4", format="raw")
- messages:
  - {role: user, content: "who's Amara Obi"}
  - role: assistant
    content: |-
      var_1 = user.id(name="Amara Obi")
  query: "SEM 2026-09-14 10am, half an hour"
  context: "Result of user.id: \"U-118\""
  code: |-
    var_1 = scope.book(scope="sem", user="U-118", start="2026-09-14 10:00", hours=0.5)
- query: "Jonas Berg is writing up, with 6 weeks of funding left, and wants one last go at both. On March 10, 2026 give him an hour on the widefield at 9 am and two on the confocal at 11."
  code: |-
    var_1 = user.id(name="Jonas Berg")
    var_2 = scope.book(scope="widefield", user=var_1, start="2026-03-10 09:00", hours=1)
    var_3 = scope.book(scope="confocal", user=var_1, start="2026-03-10 11:00", hours=2)
- query: "carbon on ST-8, then SEM for U-2 2026-05-19 3pm 1h"
  code: |-
    var_1 = sample.coat(sample="ST-8", metal="carbon")
    var_2 = scope.book(scope="sem", user="U-2", start="2026-05-19 15:00", hours=1)
- query: "Dr. Quist is leaving for Uppsala after 11 years and wants to know what to take with her. What image sets does the Quist lab have?"
  code: |-
    var_1 = data.list(lab="Quist")
- query: "Erase DS-70 and export DS-71 without a scale bar."
  code: |-
    var_1 = data.delete(dataset="DS-70")
    var_2 = data.export(dataset="DS-71", scale_bar=False)
- query: "The joystick on the confocal sticks a little when you push left, 2 people have mentioned it. It's only a small thing and it still works, but log it."
  code: |-
    var_1 = scope.fault(scope="confocal", severity="minor")
