tools:
- name: find_user
  description: "Finds a staff member by name."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "Full name."}
  returns: {properties: {user_id: string, site: string}}
- name: search_assets
  description: "Lists hardware, newest first."
  read_only: true
  parameters:
    kind: {enum: ["laptop", "monitor", "phone"], description: "Device type."}
    site: {type: string, description: "Office name."}
    status: {enum: ["spare", "in_use", "broken"], description: "Asset status."}
    user_id: {type: string, description: "Holder's ID."}
  returns: {type: array, items: {properties: {asset_tag: string, model: string}}}
- name: get_asset
  description: "Gets an asset's record."
  read_only: true
  parameters:
    asset_tag: {type: string, required: true, description: "Asset tag."}
  returns: {properties: {user_id: string, model: string, warranty_days_left: integer}}
- name: check_out_asset
  description: "Issues an asset to someone."
  parameters:
    asset_tag: {type: string, required: true, description: "Asset tag."}
    user_id: {type: string, required: true, description: "Recipient's ID."}
  returns: {properties: {receipt_id: string}}
- name: register_asset
  description: "Adds new hardware to the inventory."
  parameters:
    serial: {type: string, required: true, description: "Serial number."}
    model: {type: string, required: true, description: "Model name."}
  returns: {properties: {asset_tag: string}}
- name: retire_asset
  description: "Writes off an asset."
  parameters:
    asset_tag: {type: string, required: true, description: "Asset tag."}
  returns: {properties: {retired_on: string}}
requests:
- query: "Issue asset IT-00931 to user u5520."
  code: |-
    var_1 = check_out_asset(asset_tag="IT-00931", user_id="u5520")
- query: "What equipment does u1187 have?"
  code: |-
    var_1 = search_assets(user_id="u1187")
- query: "Is IT-04418 still under warranty?"
  code: |-
    var_1 = get_asset(asset_tag="IT-04418")
- query: "Register a ThinkPad T14 with serial PF3X9K2L and check it out to Grace Oyelaran."
  code: |-
    var_1 = register_asset(serial="PF3X9K2L", model="ThinkPad T14")
    var_2 = find_user(name="Grace Oyelaran")
    var_3 = check_out_asset(asset_tag=var_1.asset_tag, user_id=var_2.user_id)
- query: "Victor Hale spilled a 20 ounce latte on his machine, second time this year. Give him the newest spare laptop at his own site."
  code: |-
    var_1 = find_user(name="Victor Hale")
    var_2 = search_assets(kind="laptop", site=var_1.site, status="spare")
    var_3 = check_out_asset(asset_tag=var_2[0].asset_tag, user_id=var_1.user_id)
- query: "IT-2207 goes to whoever has IT-1650"
  code: |-
    var_1 = get_asset(asset_tag="IT-1650")
    var_2 = check_out_asset(asset_tag="IT-2207", user_id=var_1.user_id)
- query: "List the phones held by Ana Sousa."
  code: |-
    var_1 = find_user(name="Ana Sousa")
    var_2 = search_assets(kind="phone", user_id=var_1.user_id)
- query: "At the Raleigh office, retire all the broken displays."
  code: |-
    var_1 = search_assets(kind="monitor", site="Raleigh", status="broken")
    for loop_var in var_1:
        temp_1 = retire_asset(asset_tag=loop_var.asset_tag)
- query: "Check out the two newest spare phones to u3094."
  code: |-
    var_1 = search_assets(kind="phone", status="spare")
    for loop_var in var_1[:2]:
        temp_1 = check_out_asset(asset_tag=loop_var.asset_tag, user_id="u3094")
- query: "Write off IT-0712 if it has no warranty days left."
  code: |-
    var_1 = get_asset(asset_tag="IT-0712")
    if var_1.warranty_days_left <= 0:
        temp_1 = retire_asset(asset_tag="IT-0712")
- query: "Retire IT-0088, then register a Pixel 9, serial 4A171FDJ."
  code: |-
    var_1 = retire_asset(asset_tag="IT-0088")
    var_2 = register_asset(serial="4A171FDJ", model="Pixel 9")
- query: "Add a new Dell U2723 to the inventory."
  code: |-
    var_1 = ask_user(question="What is the serial number?")
    var_2 = register_asset(serial=var_1, model="Dell U2723")
