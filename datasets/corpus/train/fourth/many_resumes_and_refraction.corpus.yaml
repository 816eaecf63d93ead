tools:
- name: jobs.search
  description: "Search open job postings."
  parameters:
    title: {type: string, required: true, description: "The job title."}
    location: {type: string, description: "The city to search in."}
    remote: {type: boolean, description: "Only show remote jobs."}
    minSalary: {type: integer, description: "The lowest yearly salary in dollars."}
- name: jobs.apply
  description: "Submit an application to a posting."
  parameters:
    postingId: {type: string, required: true, description: "The ID of the posting."}
    resumePath: {type: string, required: true, description: "The path of the resume file."}
- name: optics.refractionAngle
  description: "Find the angle of refraction using Snell's law."
  parameters:
    n1: {type: number, required: true, description: "The refractive index of the first medium."}
    n2: {type: number, required: true, description: "The refractive index of the second medium."}
    incidentDeg: {type: number, required: true, description: "The angle of incidence in degrees."}
requests:
- query: "I graduate in May and am open to moving. Search for data analyst and research assistant jobs in both Austin and Raleigh. I need at least $60,000 in any case."
  code: |-
    var_1 = jobs.search(title="data analyst", location="Austin", minSalary=60000)
    var_2 = jobs.search(title="data analyst", location="Raleigh", minSalary=60000)
    var_3 = jobs.search(title="research assistant", location="Austin", minSalary=60000)
    var_4 = jobs.search(title="research assistant", location="Raleigh", minSalary=60000)
- query: "I have finished updating docs/resume_2027.pdf. Send it to postings JP-4410, JP-4876 and JP-5003. Wish me luck!"
  code: |-
    var_1 = jobs.apply(postingId="JP-4410", resumePath="docs/resume_2027.pdf")
    var_2 = jobs.apply(postingId="JP-4876", resumePath="docs/resume_2027.pdf")
    var_3 = jobs.apply(postingId="JP-5003", resumePath="docs/resume_2027.pdf")
- query: "A ray leaves air, with index 1.0, at 40 degrees. Find the refraction angle in water at 1.33, glass at 1.52 and diamond at 2.42. Which bends it the most?"
  code: |-
    var_1 = optics.refractionAngle(n1=1.0, n2=1.33, incidentDeg=40)
    var_2 = optics.refractionAngle(n1=1.0, n2=1.52, incidentDeg=40)
    var_3 = optics.refractionAngle(n1=1.0, n2=2.42, incidentDeg=40)
- query: "I want to get back into lens design. Look for optical engineer jobs in Rochester, and apply to OE-219 with cv_optics.docx. To warm up for the interview, solve a ray going from index 1.5 into 1.2 at 25 degrees."
  code: |-
    var_1 = jobs.search(title="optical engineer", location="Rochester")
    var_2 = jobs.apply(postingId="OE-219", resumePath="cv_optics.docx")
    var_3 = optics.refractionAngle(n1=1.5, n2=1.2, incidentDeg=25)
- query: "I keep two versions of my resume. Use teach.pdf for postings 88120 and 88154. Use industry.pdf for 90377."
  code: |-
    var_1 = jobs.apply(postingId="88120", resumePath="teach.pdf")
    var_2 = jobs.apply(postingId="88154", resumePath="teach.pdf")
    var_3 = jobs.apply(postingId="90377", resumePath="industry.pdf")
- query: "Our acrylic block has an index of 1.49, and the surrounding oil has 1.46. Calculate the refraction for light entering the block at 55 degrees. Then do it for light leaving the block at that same incident angle."
  code: |-
    var_1 = optics.refractionAngle(n1=1.46, n2=1.49, incidentDeg=55)
    var_2 = optics.refractionAngle(n1=1.49, n2=1.46, incidentDeg=55)
- query: "My partner and I are relocating to Boise. She needs a dental hygienist job there. I am a technical writer and only want remote work, with no location filter. Please search for both of us."
  code: |-
    var_1 = jobs.search(title="dental hygienist", location="Boise")
    var_2 = jobs.search(title="technical writer", remote=True)
- query: "I need an answer key for tomorrow's lab. Light passes from index 1.0 to 1.31 at 15, 30, 45, 60 and 75 degrees. After you calculate those, search for physics teacher openings that pay $70,000 or more."
  code: |-
    var_1 = optics.refractionAngle(n1=1.0, n2=1.31, incidentDeg=15)
    var_2 = optics.refractionAngle(n1=1.0, n2=1.31, incidentDeg=30)
    var_3 = optics.refractionAngle(n1=1.0, n2=1.31, incidentDeg=45)
    var_4 = optics.refractionAngle(n1=1.0, n2=1.31, incidentDeg=60)
    var_5 = optics.refractionAngle(n1=1.0, n2=1.31, incidentDeg=75)
    var_6 = jobs.search(title="physics teacher", minSalary=70000)
- query: "Apply to posting a7Xk-22 using /home/jo/cv-final.pdf. I should not count on that one, though. Also search for bookkeeper, payroll clerk and office manager jobs in Tulsa."
  code: |-
    var_1 = jobs.apply(postingId="a7Xk-22", resumePath="/home/jo/cv-final.pdf")
    var_2 = jobs.search(title="bookkeeper", location="Tulsa")
    var_3 = jobs.search(title="payroll clerk", location="Tulsa")
    var_4 = jobs.search(title="office manager", location="Tulsa")
- query: "I have been a line cook for 8 years and I am ready for a step up. My family is settled in Charleston. Are there any sous chef openings here?"
  code: |-
    var_1 = jobs.search(title="sous chef", location="Charleston")
- query: "I am pointing a flashlight up from the bottom of a pool. The water has an index of 1.33 and the air 1.0. If the beam hits the surface at 32 degrees, at what angle does it come out?"
  code: |-
    var_1 = optics.refractionAngle(n1=1.33, n2=1.0, incidentDeg=32)
- query: "I applied to posting JP-3318 last week. Yesterday I accepted an offer somewhere else. Please withdraw that application."
  code: "#Unanswerable_Invalid_Query_Error"
