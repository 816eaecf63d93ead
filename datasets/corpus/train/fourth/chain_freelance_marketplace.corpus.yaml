tools:
- name: searchFreelancers
  description: "Searches freelancers, best rated first."
  parameters:
    skill: {type: string, description: "Skill."}
    maxRate: {type: number, description: "Highest hourly rate in dollars."}
    country: {type: string, description: "Country name."}
    name: {type: string, description: "Freelancer's name."}
  returns: {type: array, items: {properties: {freelancerId: string, rate: number}}}
- name: postJob
  description: "Posts a job."
  parameters:
    title: {type: string, required: true, description: "Job title."}
    budget: {type: number, description: "Budget in dollars."}
  returns: {properties: {jobId: string}}
- name: inviteToJob
  description: "Invites a freelancer to bid."
  parameters:
    jobId: {type: string, required: true, description: "Job ID."}
    freelancerId: {type: string, required: true, description: "Freelancer ID."}
  returns: {properties: {invitationId: string}}
- name: listProposals
  description: "Lists bids on a job, lowest first."
  parameters:
    jobId: {type: string, required: true, description: "Job ID."}
    verifiedOnly: {type: boolean, description: "Only bidders with a verified identity."}
  returns: {type: array, items: {properties: {proposalId: string, freelancerId: string, bid: number}}}
- name: acceptProposal
  description: "Accepts a bid and starts a contract."
  parameters:
    proposalId: {type: string, required: true, description: "Proposal ID."}
  returns: {properties: {contractId: string, amount: number}}
- name: fundEscrow
  description: "Deposits money for a contract."
  parameters:
    contractId: {type: string, required: true, description: "Contract ID."}
    amount: {type: number, required: true, description: "Dollars to deposit."}
  returns: {properties: {balance: number}}
- name: messageFreelancer
  description: "Sends a message."
  parameters:
    freelancerId: {type: string, required: true, description: "Freelancer ID."}
    text: {type: string, required: true, description: "Message."}
  returns: {properties: {threadId: string}}
requests:
- query: "Invite freelancer fl_20c7 to job jb_9915."
  code: |-
    var_1 = inviteToJob(jobId="jb_9915", freelancerId="fl_20c7")
- query: "Deposit $675 in escrow for contract ct_4108."
  code: |-
    var_1 = fundEscrow(contractId="ct_4108", amount=675)
- query: "bids on jb_3372?"
  code: |-
    var_1 = listProposals(jobId="jb_3372")
- query: "Accept the lowest bid on jb_6650."
  code: |-
    var_1 = listProposals(jobId="jb_6650")
    var_2 = acceptProposal(proposalId=var_1[0].proposalId)
- query: "Post \"Menu redesign\" with a $400 budget and invite the top-rated person for typography."
  code: |-
    var_1 = postJob(title="Menu redesign", budget=400)
    var_2 = searchFreelancers(skill="typography")
    var_3 = inviteToJob(jobId=var_1.jobId, freelancerId=var_2[0].freelancerId)
- query: "Nina and I went through all 23 applications over the weekend, and for once we agree. Accept proposal pr_81d0 and fund the escrow with the full contract amount."
  code: |-
    var_1 = acceptProposal(proposalId="pr_81d0")
    var_2 = fundEscrow(contractId=var_1.contractId, amount=var_1.amount)
- query: "Ask Tomasz Wrona \"Are you free in June?\""
  code: |-
    var_1 = searchFreelancers(name="Tomasz Wrona")
    var_2 = messageFreelancer(freelancerId=var_1[0].freelancerId, text="Are you free in June?")
- query: "Based in Canada and charging no more than $60 an hour, the five best copywriting freelancers should be invited to jb_1204."
  code: |-
    var_1 = searchFreelancers(skill="copywriting", maxRate=60, country="Canada")
    for loop_var in var_1[:5]:
        temp_1 = inviteToJob(jobId="jb_1204", freelancerId=loop_var.freelancerId)
- query: "Message every ID-verified bidder on jb_7789 with \"Please send a sample\"."
  code: |-
    var_1 = listProposals(jobId="jb_7789", verifiedOnly=True)
    for loop_var in var_1:
        temp_1 = messageFreelancer(freelancerId=loop_var.freelancerId, text="Please send a sample")
- query: "If jb_5021 has fewer than three proposals, invite fl_66e2."
  code: |-
    var_1 = listProposals(jobId="jb_5021")
    if len(var_1) < 3:
        temp_1 = inviteToJob(jobId="jb_5021", freelancerId="fl_66e2")
- query: "Post a job called Podcast intro, and tell fl_0b19 \"Files approved\"."
  code: |-
    var_1 = postJob(title="Podcast intro")
    var_2 = messageFreelancer(freelancerId="fl_0b19", text="Files approved")
- query: "How tall is Mount Kilimanjaro?"
  code: "#Unanswerable_Invalid_Query_Error"
