tools:
- name: ctr-ps
  description: List containers.
  read_only: true
  parameters:
    status: {enum: [running, exited, paused]}
    ancestor: {type: string, description: Only containers made from this image}
  returns: {type: array, items: {properties: {name: string, image: string, healthy: boolean}}}
- name: ctr-run
  description: Start a new container from an image.
  parameters:
    image: {type: string, required: true}
    name: {type: string}
    publish: {type: "list[string]", description: "Port mappings, each HOST:CONTAINER"}
    env: {type: object, description: Environment variables by name}
    memory-mb: {type: integer, description: 1 GB is 1024}
    restart: {enum: [never, on-failure, always]}
  returns: {type: string, description: The container's name}
- name: ctr-restart
  parameters:
    container: {type: string, required: true}
- name: ctr-rm
  description: Remove a container.
  parameters:
    container: {type: string, required: true}
    force: {type: boolean, description: Even if it is running}
- name: ctr-logs
  read_only: true
  parameters:
    container: {type: string, required: true}
    since-minutes: {type: integer}
    timestamps: {type: boolean}
  returns: {type: string}
- name: ctr-inspect
  description: Details of one container.
  read_only: true
  parameters:
    container: {type: string, required: true}
  returns: {properties: {image: string, exit_code: integer, memory_mb: integer}}
- name: img-build
  description: Build an image from a folder.
  parameters:
    context: {type: string, required: true, description: The folder}
    tag: {type: string, required: true}
    platform: {enum: [linux/amd64, linux/arm64]}
    no-cache: {type: boolean}
- name: img-push
  description: Upload an image to the registry.
  parameters:
    tag: {type: string, required: true}
- name: img-rm
  description: Remove a local image.
  parameters:
    tag: {type: string, required: true}
requests:
- query: "run nginx:1.27 so that its port 80 shows up on my 8080"
  code: var_1 = ctr-run(image="nginx:1.27", publish=["8080:80"])
- query: "sweep away all the containers that have exited"
  code: |-
    var_1 = ctr-ps(status="exited")
    for loop_var in var_1:
        temp_1 = ctr-rm(container=loop_var.name)
- query: "what's billing-api been saying for the past two hours? with times"
  code: var_1 = ctr-logs(container="billing-api", since-minutes=120, timestamps=True)
- query: "Push shop/api:2.3 once you've built it from ./api for ARM"
  code: |-
    var_1 = img-build(context="./api", tag="shop/api:2.3", platform="linux/arm64")
    var_2 = img-push(tag="shop/api:2.3")
- query: "copy /app/config.json out of the worker container to my desktop"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm setting up a new laptop for the third time this year and need the usual local database. Use postgres:16, call it devdb, cap it at 2 GB, and set POSTGRES_DB to shop. It should come back by itself only if it crashes."
  code: |-
    var_1 = ctr-run(image="postgres:16", name="devdb", env={"POSTGRES_DB": "shop"}, memory-mb=2048, restart="on-failure")
- query: "bounce proxy, then auth"
  code: |-
    var_1 = ctr-restart(container="proxy")
    var_2 = ctr-restart(container="auth")
- query: "Start a container named worker-b off the same image as worker-a, with double its memory."
  code: |-
    var_1 = ctr-inspect(container="worker-a")
    var_2 = ctr-run(image=var_1.image, name="worker-b", memory-mb=var_1.memory_mb * 2)
- query: "is anything using redis:6?"
  code: var_1 = ctr-ps(ancestor="redis:6")
- query: "Did migrate exit with something other than 0? If so I want its logs."
  code: |-
    var_1 = ctr-inspect(container="migrate")
    if var_1.exit_code != 0:
        temp_1 = ctr-logs(container="migrate")
- query: "build the image in ./frontend"
  code: |-
    var_1 = ask_user(question="What is the tag?")
    var_2 = img-build(context="./frontend", tag=var_1)
- query: "Scan shop/api:2.3 for known CVEs"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "remove the container oldcache and the image memcached:1.5"}
  - role: assistant
    content: |-
      var_1 = ctr-rm(container="oldcache")
      var_2 = img-rm(tag="memcached:1.5")
  query: "Error in ctr-rm: container is running, use force to remove it"
  code: |-
    var_1 = ctr-rm(container="oldcache", force=True)
    var_2 = img-rm(tag="memcached:1.5")
- query: "My disk is at 97% and the editor has started refusing to save. I know that I'll never need the images cuda-base:11 or texlive:full again, and between them they're about 14 GB, so please clear those two off this machine."
  code: |-
    var_1 = img-rm(tag="cuda-base:11")
    var_2 = img-rm(tag="texlive:full")
- query: "fire up hello-batch:dev and show me its output"
  code: |-
    var_1 = ctr-run(image="hello-batch:dev")
    var_2 = ctr-logs(container=var_1)
- query: "zombie-7 won't stop. get rid of it whether it's running or not"
  code: var_1 = ctr-rm(container="zombie-7", force=True)
- query: "Of the running containers, give the unhealthy ones a restart"
  code: |-
    var_1 = ctr-ps(status="running")
    for loop_var in var_1:
        if not loop_var.healthy:
            temp_1 = ctr-restart(container=loop_var.name)
- query: "Rebuild ./docs as docs:latest, don't reuse any layers"
  code: var_1 = img-build(context="./docs", tag="docs:latest", no-cache=True)
- query: "The person who set up the container report-gen left in March and we've just found out that its image exists nowhere except on this one server. I don't even know what it's tagged as. Please get that image uploaded to the registry."
  code: |-
    var_1 = ctr-inspect(container="report-gen")
    var_2 = img-push(tag=var_1.image)
- query: "make a bridge network called backend"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "details and logs for sidecar"
  code: |-
    var_1 = ctr-inspect(container="sidecar")
    var_2 = ctr-logs(container="sidecar")
- query: "last 10 minutes of logs from whichever container is based on grafana:11"
  code: |-
    var_1 = ctr-ps(ancestor="grafana:11")
    var_2 = ctr-logs(container=var_1[0].name, since-minutes=10)
- query: "anything paused?"
  context: "Today is Saturday 2023-11-18."
  code: var_1 = ctr-ps(status="paused")
- messages:
  - {role: user, content: "build ./svc into svc:amd for x86-64"}
  - {role: assistant, content: 'var_1 = img-build(context="./svc", tag="svc:amd", platform="linux/amd64")'}
  query: "and one for the raspberry pis (64 bit arm), tag svc:arm"
  code: var_1 = img-build(context="./svc", tag="svc:arm", platform="linux/arm64")
