tools:
- name: ci.trigger_build
  description: Start one CI build of a branch across a matrix of platforms.
  parameters:
    branch: {type: string, required: true, description: The branch to build.}
    platforms: {type: array, items: {enum: [linux, macos, windows]}, description: The operating systems.}
    versions: {type: "list[string]", description: The runtime versions.}
    variables: {type: object, description: Build variables as strings.}
    use_cache: {type: boolean, description: Reuse cached dependencies.}
- name: ci.cancel_build
  description: Cancel a running build.
  parameters:
    build_id: {type: integer, required: true, description: The build number.}
- name: ci.promote
  description: Promote a release from one environment to another.
  parameters:
    app: {type: string, required: true, description: The application.}
    version: {type: string, required: true, description: The release version.}
    from_env: {type: string, required: true, description: The current environment.}
    to_env: {type: string, required: true, description: The next environment.}
requests:
- query: Build main on Linux and Windows with Python 3.10, 3.11 and 3.12.
  code: var_1 = ci.trigger_build(branch="main", platforms=["linux", "windows"], versions=["3.10", "3.11", "3.12"])
- query: Cancel builds 8812, 8813 and 8820.
  code: |-
    var_1 = ci.cancel_build(build_id=8812)
    var_2 = ci.cancel_build(build_id=8813)
    var_3 = ci.cancel_build(build_id=8820)
- query: Promote version 5.3.0-rc2 of storefront to production from staging.
  code: var_1 = ci.promote(app="storefront", version="5.3.0-rc2", from_env="staging", to_env="production")
- query: The cache seems corrupt, so rebuild fix/ssl without it.
  code: var_1 = ci.trigger_build(branch="fix/ssl", use_cache=False)
- query: Kick off nightly on all three operating systems with PROFILE=release and TARGET=arm64.
  code: |-
    var_1 = ci.trigger_build(branch="nightly", platforms=["linux", "macos", "windows"], variables={"PROFILE": "release", "TARGET": "arm64"})
- query: Run a Mac build of dev on Node 20 and 22. Do the same for lts, but only on 18.
  code: |-
    var_1 = ci.trigger_build(branch="dev", platforms=["macos"], versions=["20", "22"])
    var_2 = ci.trigger_build(branch="lts", platforms=["macos"], versions=["18"])
- query: What's a good name for a goldfish?
  code: "#Unanswerable_Invalid_Query_Error"
- query: Move api 2.8.1 and worker 1.14.0 from qa to uat.
  code: |-
    var_1 = ci.promote(app="api", version="2.8.1", from_env="qa", to_env="uat")
    var_2 = ci.promote(app="worker", version="1.14.0", from_env="qa", to_env="uat")
- query: I started build 40417 by mistake. Please stop it.
  code: var_1 = ci.cancel_build(build_id=40417)
- query: Abort build 219, start a new one for feat/export, and push docs 0.9.4 from preview up to live.
  code: |-
    var_1 = ci.cancel_build(build_id=219)
    var_2 = ci.trigger_build(branch="feat/export")
    var_3 = ci.promote(app="docs", version="0.9.4", from_env="preview", to_env="live")
- query: The canary environment should get the ledger release that is now in test, which is 2027.01.2.
  code: var_1 = ci.promote(app="ledger", version="2027.01.2", from_env="test", to_env="canary")
- query: Could you run CI for renovate/eslint-9 and reuse the cached dependencies?
  code: var_1 = ci.trigger_build(branch="renovate/eslint-9", use_cache=True)
