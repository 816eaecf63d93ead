tools:
- name: latest_version
  description: Returns the version that a release channel currently points to.
  read_only: true
  parameters:
    package: {type: string, required: true, description: The name of the package in the company registry.}
    channel: {enum: [stable, beta, nightly], default: stable, description: The release channel that you are asking about.}
- name: all_versions
  description: Returns a list of a package's published versions from oldest to newest.
  read_only: true
  parameters:
    package: {type: string, required: true, description: The name of the package in the company registry.}
    major: {type: integer, description: The major version to which the list is limited.}
- name: download_count
  description: Returns how many times a package was installed.
  read_only: true
  parameters:
    package: {type: string, required: true, description: The name of the package in the company registry.}
    version: {type: string, description: The one version to count. All are counted if it is omitted.}
    days: {type: integer, default: 30, description: The number of past days to count over.}
- name: publish_archive
  description: Uploads a built archive as a new version and returns that version.
  parameters:
    package: {type: string, required: true, description: The name of the package in the company registry.}
    archive: {type: string, required: true, description: The path of the file to upload.}
- name: point_channel
  description: Makes a release channel serve a version.
  parameters:
    package: {type: string, required: true, description: The name of the package in the company registry.}
    channel: {enum: [stable, beta, nightly], required: true, description: The release channel to move.}
    version: {type: string, required: true, description: "The version, written without a leading v."}
- name: deprecate_version
  description: Shows a warning on install. The version can still be installed.
  parameters:
    package: {type: string, required: true, description: The name of the package in the company registry.}
    version: {type: string, required: true, description: "The version, written without a leading v."}
    message: {type: string, description: The warning that people will read.}
- name: yank_version
  description: Withdraws a version so that it can no longer be installed.
  parameters:
    package: {type: string, required: true, description: The name of the package in the company registry.}
    version: {type: string, required: true, description: "The version, written without a leading v."}
- name: add_collaborator
  description: Gives somebody rights to a package.
  parameters:
    package: {type: string, required: true, description: The name of the package in the company registry.}
    username: {type: string, required: true, description: The person's registry account.}
    role: {enum: [reader, publisher, owner], default: reader, description: The level of access that they get.}
requests:
- query: "v3.1.4 of ledger-client corrupts files, nobody should be able to install it"
  code: var_1 = yank_version(package="ledger-client", version="3.1.4")
- query: "the current beta of ui-kit is good, make it the stable one"
  code: |-
    var_1 = latest_version(package="ui-kit", channel="beta")
    var_2 = point_channel(package="ui-kit", channel="stable", version=var_1)
- query: "We stopped supporting the first generation of authlib-int in January, though about 12 teams still depend on it and I don't want to break their builds. Put the warning 'Please move to 2.x' on every 1.x version."
  code: |-
    var_1 = all_versions(package="authlib-int", major=1)
    for loop_var in var_1:
        temp_1 = deprecate_version(package="authlib-int", version=loop_var, message="Please move to 2.x")
- query: "what changed between 2.3 and 2.4 of ui-kit"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "let sunita and joao release geo-utils"
  code: |-
    var_1 = add_collaborator(package="geo-utils", username="sunita", role="publisher")
    var_2 = add_collaborator(package="geo-utils", username="joao", role="publisher")
- query: "installs of tracing-shim this past fortnight"
  code: var_1 = download_count(package="tracing-shim", days=14)
- query: "upload dist/queuekit.tgz to queuekit and serve it as nightly"
  code: |-
    var_1 = publish_archive(package="queuekit", archive="dist/queuekit.tgz")
    var_2 = point_channel(package="queuekit", channel="nightly", version=var_1)
- query: "pull the bad release of mailfmt"
  code: |-
    var_1 = ask_user(question="What is the version?")
    var_2 = yank_version(package="mailfmt", version=var_1)
- query: "what's tabler-core up to these days, version-wise"
  code: var_1 = latest_version(package="tabler-core")
- query: "Withdraw csvx 0.9.0 if it had zero installs in 90 days; otherwise just deprecate it."
  code: |-
    var_1 = download_count(package="csvx", version="0.9.0", days=90)
    if var_1 == 0:
        temp_1 = yank_version(package="csvx", version="0.9.0")
    else:
        temp_2 = deprecate_version(package="csvx", version="0.9.0")
- query: "take dmitri's access to geo-utils away"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My last day is the 28th, after 7 years, and I'm the only one with full control of cronwrap. I'd hate for it to be orphaned. Amara has agreed to look after it, so give her account, aokoye, the highest level of access."
  code: var_1 = add_collaborator(package="cronwrap", username="aokoye", role="owner")
- query: "how many people picked up the stable release of flagsdk in the last week"
  code: |-
    var_1 = latest_version(package="flagsdk", channel="stable")
    var_2 = download_count(package="flagsdk", version=var_1, days=7)
- query: "both beta and nightly of imgproc should be 5.0.0"
  code: |-
    var_1 = point_channel(package="imgproc", channel="beta", version="5.0.0")
    var_2 = point_channel(package="imgproc", channel="nightly", version="5.0.0")
- messages:
  - {role: user, content: "publish out/sdk.zip as pay-sdk and put it on beta"}
  - role: assistant
    content: |-
      var_1 = publish_archive(package="pay-sdk", archive="out/sdk.zip")
      var_2 = point_channel(package="pay-sdk", channel="beta", version=var_1)
  query: |-
    Result of publish_archive: "7.2.0-b3"
    Error in point_channel: the version is still being indexed; retry
  code: var_1 = point_channel(package="pay-sdk", channel="beta", version="7.2.0-b3")
- query: "list the 4.x releases of protos"
  code: var_1 = all_versions(package="protos", major=4)
- query: "usage of retry-go broken down by version"
  code: |-
    var_1 = all_versions(package="retry-go")
    for loop_var in var_1:
        temp_1 = download_count(package="retry-go", version=loop_var)
- query: "Whatever we put out for charts-lite an hour ago is causing blank pages on 2 of our sites, and I don't remember the numbers. Point stable at the version that was published just before the newest one."
  code: |-
    var_1 = all_versions(package="charts-lite")
    var_2 = point_channel(package="charts-lite", channel="stable", version=var_1[-2])
- query: "where is my package? it was meant to be delivered on Tuesday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "which is more popular, log-lite or log-full?"
  code: |-
    var_1 = download_count(package="log-lite")
    var_2 = download_count(package="log-full")
- query: "release build/out.whl"
  context: "Today is Thursday 2023-06-22. The user is working on the package featurestore."
  code: var_1 = publish_archive(package="featurestore", archive="build/out.whl")
- query: "yank the very first version of hello-int"
  code: |-
    var_1 = all_versions(package="hello-int")
    var_2 = yank_version(package="hello-int", version=var_1[0])
- query: "anyone installing dbpool v2.2.1 should see 'Leaks connections under load'"
  code: var_1 = deprecate_version(package="dbpool", version="2.2.1", message="Leaks connections under load")
- messages:
  - {role: user, content: "nightly version of vecmath?"}
  - {role: assistant, content: 'var_1 = latest_version(package="vecmath", channel="nightly")'}
  context: 'Result of latest_version: "1.8.0-n412"'
  query: "promote that to beta"
  code: var_1 = point_channel(package="vecmath", channel="beta", version="1.8.0-n412")
