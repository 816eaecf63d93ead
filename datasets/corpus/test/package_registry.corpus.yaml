tools:
- name: auth.me
  description: The user name of the caller.
  read_only: true
  parameters: {}
  returns: {type: string}
- name: pkg.info
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {license: string, owners: "list[string]"}}
- name: pkg.ownedBy
  description: Names of the packages that a user owns.
  read_only: true
  parameters:
    user: {type: string, required: true}
  returns: {type: array, items: {type: string}}
- name: pkg.downloads
  description: Download count.
  read_only: true
  parameters:
    name: {type: string, required: true}
    period: {enum: [day, week, month, year], required: true}
  returns: {type: integer}
- name: pkg.deprecate
  description: Show a warning to everyone who installs the package.
  parameters:
    name: {type: string, required: true}
    notice: {type: string, required: true}
- name: release.list
  description: "Published versions, newest first."
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: array, items: {properties: {version: string, vulnerable: boolean}}}
- name: release.yank
  description: Hide a version from new installs. Its files stay.
  parameters:
    name: {type: string, required: true}
    version: {type: string, required: true}
- name: release.delete
  description: Remove a version's files permanently.
  parameters:
    name: {type: string, required: true}
    version: {type: string, required: true}
- name: tag.set
  description: Point a tag at a version.
  parameters:
    name: {type: string, required: true, description: Package}
    tag: {type: string, required: true}
    version: {type: string, required: true}
- name: owner.add
  parameters:
    name: {type: string, required: true, description: Package}
    user: {type: string, required: true}
- name: owner.remove
  parameters:
    name: {type: string, required: true, description: Package}
    user: {type: string, required: true}
- name: hook.create
  description: Call a URL when something happens to a package.
  parameters:
    name: {type: string, required: true, description: Package}
    url: {type: string, required: true}
    events: {type: array, items: {enum: [publish, yank, owner_change, advisory]}}
requests:
- query: "what packages do I own"
  code: |-
    var_1 = auth.me()
    var_2 = pkg.ownedBy(user=var_1)
- query: "which licence is quillfmt under?"
  code: var_1 = pkg.info(name="quillfmt")
- query: "Friday was the last day for tbergstrom, who has gone to work for a competitor after 6 years with us. It was all perfectly friendly, but the offboarding checklist is the checklist. Take that user off every package they own."
  code: |-
    var_1 = pkg.ownedBy(user="tbergstrom")
    for loop_var in var_1:
        temp_1 = owner.remove(name=loop_var, user="tbergstrom")
- query: "point the stable tag of marlin-http at its newest version"
  code: |-
    var_1 = release.list(name="marlin-http")
    var_2 = tag.set(name="marlin-http", tag="stable", version=var_1[0].version)
- query: "publish my local build as gridlet 0.9.0"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "yank 2.3.0 and 2.3.1 of oakcache"
  code: |-
    var_1 = release.yank(name="oakcache", version="2.3.0")
    var_2 = release.yank(name="oakcache", version="2.3.1")
- query: "I've just noticed that the tarball for version 1.4.7 of ledgerkit includes a 300 MB customer spreadsheet that should never have left my laptop. Hiding it from installs isn't enough here, the files have to be gone for good."
  code: var_1 = release.delete(name="ledgerkit", version="1.4.7")
- query: "Yank every vulnerable version of yamlish."
  code: |-
    var_1 = release.list(name="yamlish")
    for loop_var in var_1:
        if loop_var.vulnerable:
            temp_1 = release.yank(name="yamlish", version=loop_var.version)
- query: "ping https://ci.example.com/hooks/7 whenever fernlog gets a publish or an advisory"
  code: var_1 = hook.create(name="fernlog", url="https://ci.example.com/hooks/7", events=["publish", "advisory"])
- query: "add another owner to tinyqueue"
  code: |-
    var_1 = ask_user(question="What is the user?")
    var_2 = owner.add(name="tinyqueue", user=var_1)
- query: "if oldparse got under 100 downloads over the past month, deprecate it with \"No longer maintained\""
  code: |-
    var_1 = pkg.downloads(name="oldparse", period="month")
    if var_1 < 100:
        temp_1 = pkg.deprecate(name="oldparse", notice="No longer maintained")
- query: "Compare weekly downloads for vexel and vexel-cli"
  code: |-
    var_1 = pkg.downloads(name="vexel", period="week")
    var_2 = pkg.downloads(name="vexel-cli", period="week")
- query: "version history of saltmap"
  context: "Today is Wednesday 2027-04-14."
  code: var_1 = release.list(name="saltmap")
- query: "Hand over mossdb: add kdiallo as an owner, then remove pwinter."
  code: |-
    var_1 = owner.add(name="mossdb", user="kdiallo")
    var_2 = owner.remove(name="mossdb", user="pwinter")
- query: "I'm planning a breaking change to the config format in fernlog 4 and I'd like to warn people before I do it, rather than get 50 angry issues afterwards. Can you list the other packages that depend on it?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "deprecate left-trim"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the notice?")
      var_2 = pkg.deprecate(name="left-trim", notice=var_1)
  query: "\"Use strkit instead\""
  code: var_1 = pkg.deprecate(name="left-trim", notice="Use strkit instead")
- query: "Everyone who owns brambleui should own brambleui-icons too, add them"
  code: |-
    var_1 = pkg.info(name="brambleui")
    for loop_var in var_1.owners:
        temp_1 = owner.add(name="brambleui-icons", user=loop_var)
- query: "tag 5.0.0-rc.2 of hexwire as next"
  code: var_1 = tag.set(name="hexwire", tag="next", version="5.0.0-rc.2")
- query: "I'm putting together 3 slides for my annual review and my manager likes big numbers, so I want to show how much use my open source work gets. Fetch the downloads over the past year for each package I own."
  code: |-
    var_1 = auth.me()
    var_2 = pkg.ownedBy(user=var_1)
    for loop_var in var_2:
        temp_1 = pkg.downloads(name=loop_var, period="year")
- query: "remove me from the owners of dustpan"
  code: |-
    var_1 = auth.me()
    var_2 = owner.remove(name="dustpan", user=var_1)
- query: "rename oakcache to acorncache"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "list everything the user rmoreau maintains as owner"
  code: var_1 = pkg.ownedBy(user="rmoreau")
