tools:
- name: getProjectByPath
  description: "GET /projects/lookup. Resolves a project's path to its numeric ID."
  read_only: true
  parameters:
    path: {type: string, required: true}
  returns: {type: integer, description: The project's ID}
- name: listPipelines
  description: "GET /projects/{projectId}/pipelines. Most recent first."
  read_only: true
  parameters:
    projectId: {type: integer, required: true}
    ref: {type: string, description: Branch or tag}
    status: {enum: [queued, running, passed, failed, canceled]}
    updatedAfter: {type: string, format: date}
    perPage: {type: integer, default: 20}
  returns: {type: array, items: {properties: {pipelineId: integer, status: string, ref: string}}}
- name: triggerPipeline
  description: "POST /projects/{projectId}/pipelines"
  parameters:
    projectId: {type: integer, required: true}
    ref: {type: string, required: true}
    variables: {type: array, description: "Each entry has a key and a value", items: {type: object, properties: {key: string, value: string}, required: [key, value]}}
    skipCache: {type: boolean}
  returns: {properties: {pipelineId: integer}}
- name: cancelPipeline
  description: Stops a whole pipeline.
  parameters:
    pipelineId: {type: integer, required: true}
- name: listJobs
  description: The jobs of one pipeline.
  read_only: true
  parameters:
    pipelineId: {type: integer, required: true}
    onlyFailed: {type: boolean}
  returns: {type: array, items: {properties: {jobId: integer, name: string, seconds: integer}}}
- name: retryJob
  description: Runs a single job again.
  parameters:
    jobId: {type: integer, required: true}
    timeoutSeconds: {type: integer}
- name: getJobTrace
  description: Console output of a job.
  read_only: true
  parameters:
    jobId: {type: integer, required: true}
  returns: {type: string}
- name: createSchedule
  description: Run a pipeline periodically.
  parameters:
    projectId: {type: integer, required: true}
    ref: {type: string, required: true}
    cron: {type: string, required: true, description: "Five fields, e.g. 30 6 * * * for 06:30 daily"}
    timezone: {type: string, description: IANA name}
requests:
- query: "why did job 99120 blow up? show me what it printed"
  code: var_1 = getJobTrace(jobId=99120)
- query: "kick off a build of main for shop/checkout"
  code: |-
    var_1 = getProjectByPath(path="shop/checkout")
    var_2 = triggerPipeline(projectId=var_1, ref="main")
- query: "Rerun whatever went red in pipeline 5512"
  code: |-
    var_1 = listJobs(pipelineId=5512, onlyFailed=True)
    for loop_var in var_1:
        temp_1 = retryJob(jobId=loop_var.jobId)
- query: "Project 71 needs a nightly on develop at 2am Europe/Warsaw"
  code: var_1 = createSchedule(projectId=71, ref="develop", cron="0 2 * * *", timezone="Europe/Warsaw")
- query: "register a new macOS runner for project 71"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "stop 6001, 6002 and 6005, those pipelines are all for an old commit"
  code: |-
    var_1 = cancelPipeline(pipelineId=6001)
    var_2 = cancelPipeline(pipelineId=6002)
    var_3 = cancelPipeline(pipelineId=6005)
- query: "I suspect a stale dependency is being picked up, because the same commit builds fine on my machine in about 9 minutes. Could you run hotfix/tz on project 204 from scratch, no cache, with LOG_LEVEL set to debug and REGION set to eu?"
  code: |-
    var_1 = triggerPipeline(projectId=204, ref="hotfix/tz", variables=[{"key": "LOG_LEVEL", "value": "debug"}, {"key": "REGION", "value": "eu"}], skipCache=True)
- query: "Broken pipelines in data/etl updated after last Friday?"
  context: "Today is Monday 2025-06-16."
  code: |-
    var_1 = getProjectByPath(path="data/etl")
    var_2 = listPipelines(projectId=var_1, status="failed", updatedAfter="2025-06-13")
- query: "Give job 4471 another go, with an hour and a half this time"
  code: var_1 = retryJob(jobId=4471, timeoutSeconds=5400)
- query: "how many build minutes do we have left this month"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "jobs in pipeline 830?"}
  - {role: assistant, content: var_1 = listJobs(pipelineId=830)}
  context: 'Result of listJobs: [{"jobId": 7701, "name": "lint", "seconds": 41}, {"jobId": 7702, "name": "e2e", "seconds": 1880}, {"jobId": 7703, "name": "unit", "seconds": 260}]'
  query: "log of the slowest one"
  code: var_1 = getJobTrace(jobId=7702)
- query: "Show me the output of the first failed job in the latest pipeline of project 18."
  code: |-
    var_1 = listPipelines(projectId=18)
    var_2 = listJobs(pipelineId=var_1[0].pipelineId, onlyFailed=True)
    var_3 = getJobTrace(jobId=var_2[0].jobId)
- query: "Build both v1.4 and v1.5 in projects 30 and 31"
  code: |-
    var_1 = triggerPipeline(projectId=30, ref="v1.4")
    var_2 = triggerPipeline(projectId=30, ref="v1.5")
    var_3 = triggerPipeline(projectId=31, ref="v1.4")
    var_4 = triggerPipeline(projectId=31, ref="v1.5")
- query: "There's a test that fails maybe 1 time in 10 and I can't catch it locally no matter what I try. To gather some evidence, start the pipeline for branch flaky-hunt in project 66 eight times over, and I'll read the results after lunch."
  code: |-
    for loop_var in range(8):
        temp_1 = triggerPipeline(projectId=66, ref="flaky-hunt")
- query: "retry that job"
  code: |-
    var_1 = ask_user(question="What is the job id?")
    var_2 = retryJob(jobId=var_1)
- query: "anything still waiting to start in project 9?"
  code: var_1 = listPipelines(projectId=9, status="queued")
- query: "mobile/ios should build its release branch every day at 18:15"
  code: |-
    var_1 = getProjectByPath(path="mobile/ios")
    var_2 = createSchedule(projectId=var_1, ref="release", cron="15 18 * * *")
- query: "Unless something is already running on staging in project 140, start a pipeline there."
  code: |-
    var_1 = listPipelines(projectId=140, ref="staging", status="running")
    if len(var_1) == 0:
        temp_1 = triggerPipeline(projectId=140, ref="staging")
- query: "Remove the weekly schedule from project 12, nobody reads the results"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For the retro I'm putting together a slide about how stable the trunk has been, and 20 rows isn't enough to see a trend. Pull up the pipelines on master in project 55, fifty to a page if you would."
  code: var_1 = listPipelines(projectId=55, ref="master", perPage=50)
- query: "logs for job 310, plus the job list of pipeline 77"
  code: |-
    var_1 = getJobTrace(jobId=310)
    var_2 = listJobs(pipelineId=77)
- query: "oops, pushed the wrong thing. kill the newest pipeline on feat/cart in shop/web"
  code: |-
    var_1 = getProjectByPath(path="shop/web")
    var_2 = listPipelines(projectId=var_1, ref="feat/cart")
    var_3 = cancelPipeline(pipelineId=var_2[0].pipelineId)
- query: "what's the numeric id of infra/terraform-modules"
  code: var_1 = getProjectByPath(path="infra/terraform-modules")
- messages:
  - {role: user, content: "Run a pipeline in project 83"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the ref?")
      var_2 = triggerPipeline(projectId=83, ref=var_1)
  query: "the tag v7.1.2"
  code: var_1 = triggerPipeline(projectId=83, ref="v7.1.2")
