tools:
- name: item-search
  description: Find vault entries by title. Best match first.
  read_only: true
  parameters:
    q: {type: string, required: true}
    include-archived: {type: boolean, default: false}
  returns: {type: array, items: {properties: {id: string, title: string}}}
- name: item-health
  description: How old and how safe an entry's password is.
  read_only: true
  parameters:
    item: {type: string, required: true, description: "Entry ID, e.g. itm_abc1"}
  returns: {properties: {age_days: integer, breached: boolean}}
- name: item-rotate
  description: Replace an entry's password with a new random one.
  parameters:
    item: {type: string, required: true, description: "Entry ID, e.g. itm_abc1"}
    length: {type: integer, default: 20}
  returns: {type: boolean}
- name: item-archive
  description: Hide an entry. It can be brought back.
  parameters:
    item: {type: string, required: true, description: "Entry ID, e.g. itm_abc1"}
  returns: {type: boolean}
- name: item-destroy
  description: Erase an entry and its history for good.
  parameters:
    item: {type: string, required: true, description: "Entry ID, e.g. itm_abc1"}
  returns: {type: boolean}
- name: member-by-email
  description: Find a colleague.
  read_only: true
  parameters:
    email: {type: string, required: true}
  returns: {type: string, description: The member's ID}
- name: share-grant
  description: Give a colleague access to an entry.
  parameters:
    item: {type: string, required: true, description: "Entry ID, e.g. itm_abc1"}
    member: {type: string, required: true, description: "Member ID, e.g. mbr_001"}
    level: {enum: [autofill_only, view, edit]}
    expires-hours: {type: integer}
  returns: {properties: {share_id: string}}
- name: share-list
  description: Who has access to an entry.
  read_only: true
  parameters:
    item: {type: string, required: true, description: "Entry ID, e.g. itm_abc1"}
  returns: {type: array, items: {properties: {share_id: string, member: string}}}
- name: share-revoke
  description: Withdraw one share.
  parameters:
    share_id: {type: string, required: true, description: "e.g. shr_42"}
  returns: {type: boolean}
requests:
- query: "We've stopped using that supplier, so get itm_k82p out of my sight. We might go back to them one day, though."
  code: var_1 = item-archive(item="itm_k82p")
- query: "We've stopped using that supplier, so get itm_k82p out of my sight. I want no trace of it left, ever."
  code: var_1 = item-destroy(item="itm_k82p")
- query: "share itm_7fq2 with noemi@example.com"
  code: |-
    var_1 = member-by-email(email="noemi@example.com")
    var_2 = share-grant(item="itm_7fq2", member=var_1)
- query: "share itm_7fq2 with mbr_264"
  code: var_1 = share-grant(item="itm_7fq2", member="mbr_264")
- query: "Change the password on itm_zz40 if it has been in a leak."
  code: |-
    var_1 = item-health(item="itm_zz40")
    if var_1.breached:
        temp_1 = item-rotate(item="itm_zz40")
- query: "Tell me if the password on itm_zz40 has been in a leak."
  code: var_1 = item-health(item="itm_zz40")
- query: "The temp, mbr_590, is covering the front office while Dilys is away and has to get into itm_c3d9. She should be able to log in with it without ever seeing the password."
  code: var_1 = share-grant(item="itm_c3d9", member="mbr_590", level="autofill_only")
- query: "The temp, mbr_590, is covering the front office while Dilys is away and has to get into itm_c3d9. She should be able to make changes to it when the bank asks."
  code: var_1 = share-grant(item="itm_c3d9", member="mbr_590", level="edit")
- query: "Let mbr_17 have itm_h5t1 for 12 hours"
  code: var_1 = share-grant(item="itm_h5t1", member="mbr_17", expires-hours=12)
- query: "Let mbr_17 have itm_h5t1 for 3 days"
  code: var_1 = share-grant(item="itm_h5t1", member="mbr_17", expires-hours=72)
- query: "Who can get at itm_p0w6? I want to see everyone."
  code: var_1 = share-list(item="itm_p0w6")
- query: "Nobody should get at itm_p0w6. I want everyone taken off."
  code: |-
    var_1 = share-list(item="itm_p0w6")
    for loop_var in var_1:
        temp_1 = share-revoke(share_id=loop_var.share_id)
- query: "New password for the Payroll Portal entry, please."
  code: |-
    var_1 = item-search(q="Payroll Portal")
    var_2 = item-rotate(item=var_1[0].id)
- query: "New password for the itm_r77x entry, please."
  code: var_1 = item-rotate(item="itm_r77x")
- query: "Withdraw shr_918 and then give itm_b2m8 a fresh password."
  code: |-
    var_1 = share-revoke(share_id="shr_918")
    var_2 = item-rotate(item="itm_b2m8")
- query: "Withdraw shr_918, itm_b2m8 already has a fresh password."
  code: var_1 = share-revoke(share_id="shr_918")
- query: "Look for \"courier\" in the vault."
  code: var_1 = item-search(q="courier")
- query: "Look for \"courier\" in the vault, hidden entries too."
  code: var_1 = item-search(q="courier", include-archived=True)
- query: "How old is the password in itm_n4v3?"
  code: var_1 = item-health(item="itm_n4v3")
- query: "Read me out the password in itm_n4v3."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Give a colleague access to itm_e19s."
  code: |-
    var_1 = ask_user(question="What is the member id?")
    var_2 = share-grant(item="itm_e19s", member=var_1)
- query: "Give my colleague mbr_733 access to itm_e19s."
  code: var_1 = share-grant(item="itm_e19s", member="mbr_733")
- messages:
  - {role: user, content: "rotate itm_u6y0, 64 characters"}
  - {role: assistant, content: 'var_1 = item-rotate(item="itm_u6y0", length=64)'}
  query: "same for itm_u6y1"
  code: var_1 = item-rotate(item="itm_u6y1", length=64)
- messages:
  - {role: user, content: "rotate itm_u6y0, 64 characters"}
  - {role: assistant, content: 'var_1 = item-rotate(item="itm_u6y0", length=64)'}
  query: "now rename it to Old Router"
  code: "#Unanswerable_Invalid_Query_Error"
