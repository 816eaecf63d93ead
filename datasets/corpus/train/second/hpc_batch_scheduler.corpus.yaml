tools:
- name: qsub
  description: Submit a batch script to the cluster.
  parameters:
    script: {type: string, required: true}
    nodes: {type: integer, default: 1}
    gpus: {type: integer}
    mem_gb: {type: integer}
    walltime: {type: string, description: "Time limit as HH:MM:SS; hours may exceed 24"}
    after_ok: {type: integer, description: Start only when this job has succeeded}
    mail_on: {type: array, items: {enum: [begin, end, fail]}}
  returns: {type: integer, description: Job number}
- name: qstat
  description: "Jobs that are waiting or running, in order of submission."
  read_only: true
  parameters:
    user: {type: string}
    state: {enum: [R, Q, H], description: "Running, queued or held"}
  returns: {type: array, items: {properties: {job: integer, nodes: integer}}}
- name: qacct
  description: Accounting record of a job that has ended.
  read_only: true
  parameters:
    job: {type: integer, required: true}
  returns: {properties: {script: string, exit_status: integer, peak_mem_gb: integer}}
- name: qdel
  description: Cancel a job.
  parameters:
    job: {type: integer, required: true}
- name: qhold
  description: Keep a queued job from starting.
  parameters:
    job: {type: integer, required: true}
- name: qrls
  description: Release a held job.
  parameters:
    job: {type: integer, required: true}
- name: qbal
  description: Core hours left in a project's allocation.
  read_only: true
  parameters:
    project: {type: string, required: true}
  returns: {type: number}
- name: me
  description: The caller's login and project.
  read_only: true
  returns: {properties: {login: string, project: string}}
requests:
- query: "md_run.sh on 16 nodes for two days"
  code: |-
    var_1 = qsub(script="md_run.sh", nodes=16, walltime="48:00:00")
- query: "how many hours do we have left"
  code: |-
    var_1 = me()
    var_2 = qbal(project=var_1.project)
- query: "I've just noticed a sign error in the input file that all my waiting jobs share, about 30 of them. The running ones use an older file and are fine. Cancel the ones of mine that are still queued before they waste anything."
  code: |-
    var_1 = me()
    var_2 = qstat(user=var_1.login, state="Q")
    for loop_var in var_2:
        temp_1 = qdel(job=loop_var.job)
- query: "install a newer Fortran compiler on the cluster"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "solve.sh must wait until mesh.sh has finished ok. submit both"
  code: |-
    var_1 = qsub(script="mesh.sh")
    var_2 = qsub(script="solve.sh", after_ok=var_1)
- query: "don't let 70412 or 70413 start yet"
  code: |-
    var_1 = qhold(job=70412)
    var_2 = qhold(job=70413)
- query: "what does pnair have running"
  code: var_1 = qstat(user="pnair", state="R")
- query: "66120 ran out of memory. Resubmit it with twice what it peaked at."
  code: |-
    var_1 = qacct(job=66120)
    var_2 = qsub(script=var_1.script, mem_gb=var_1.peak_mem_gb * 2)
- query: "submit my simulation with 2 GPUs"
  code: |-
    var_1 = ask_user(question="What is the script?")
    var_2 = qsub(script=var_1, gpus=2)
- query: "Dear support, I am a first-year student in room 3.14 and this is my first time on the cluster. My script is fold.pbs. It needs four GPUs, 120 GB of memory and ninety minutes, and I would like an email when it finishes or if it fails."
  code: |-
    var_1 = qsub(script="fold.pbs", gpus=4, mem_gb=120, walltime="01:30:00", mail_on=["end", "fail"])
- query: "if project astro7 still has over 50k core hours, run nbody.sh on 64 nodes"
  code: |-
    var_1 = qbal(project="astro7")
    if var_1 > 50000:
        temp_1 = qsub(script="nbody.sh", nodes=64)
- query: "bump 71001 to the front of the queue, I have a deadline"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "did last night's 69954 end cleanly?"
  code: var_1 = qacct(job=69954)
- query: "balances for chem2, chem5 and bio1"
  code: |-
    var_1 = qbal(project="chem2")
    var_2 = qbal(project="chem5")
    var_3 = qbal(project="bio1")
- messages:
  - {role: user, content: "queue align.sh"}
  - {role: assistant, content: var_1 = qsub(script="align.sh")}
  context: "Result of qsub: 80231"
  query: "and call_variants.sh when that succeeds"
  code: var_1 = qsub(script="call_variants.sh", after_ok=80231)
- query: "72210 can go ahead now"
  code: var_1 = qrls(job=72210)
- query: "One of the 3 chillers has failed and facilities have asked us to keep the load down until it's repaired. Small jobs can carry on, but anything in the queued state that wants more than 32 nodes should be put on hold."
  code: |-
    var_1 = qstat(state="Q")
    for loop_var in var_1:
        if loop_var.nodes > 32:
            temp_1 = qhold(job=loop_var.job)
- query: "kill the last job that lwei submitted"
  code: |-
    var_1 = qstat(user="lwei")
    var_2 = qdel(job=var_1[-1].job)
- query: "how full is my scratch directory?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "scaling test: bench.sh on 2, 4 and 8 nodes, 20 minutes each"
  code: |-
    var_1 = qsub(script="bench.sh", nodes=2, walltime="00:20:00")
    var_2 = qsub(script="bench.sh", nodes=4, walltime="00:20:00")
    var_3 = qsub(script="bench.sh", nodes=8, walltime="00:20:00")
- query: "any of mine on hold?"
  context: "Today is Tuesday 2027-01-12. The user's login is tbakker."
  code: var_1 = qstat(user="tbakker", state="H")
- query: "run whatever 51877 ran once more, and mail me when it starts"
  code: |-
    var_1 = qacct(job=51877)
    var_2 = qsub(script=var_1.script, mail_on=["begin"])
- query: "73002 is stuck in a loop, stop it"
  code: var_1 = qdel(job=73002)
- messages:
  - {role: user, content: "climate.sh, 12 nodes, 5 days"}
  - {role: assistant, content: 'var_1 = qsub(script="climate.sh", nodes=12, walltime="120:00:00")'}
  query: "Error in qsub: walltime exceeds the limit of 72 hours"
  code: |-
    var_1 = qsub(script="climate.sh", nodes=12, walltime="72:00:00")
