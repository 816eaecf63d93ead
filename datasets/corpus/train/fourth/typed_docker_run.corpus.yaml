tools:
- name: container.run
  description: Start a container from an image.
  parameters:
    image: {type: string, required: true, description: "The image as name:tag, or just the name."}
    name: {type: string, description: The container name.}
    ports: {type: array, items: {properties: {host: integer, container: integer}}, description: The published ports.}
    env: {type: object, description: Environment variables.}
    detach: {type: boolean, description: Run in the background.}
- name: container.stop
  description: Stop running containers.
  parameters:
    names: {type: "list[string]", required: true, description: The container names or IDs.}
    timeout: {type: integer, description: Seconds to wait before killing them.}
- name: container.logs
  description: Get the logs of a container.
  parameters:
    name: {type: string, required: true, description: The container name or ID.}
    tail: {type: integer, description: The number of last lines.}
requests:
- query: Run nginx version 1.27 with container port 80 published on host port 8080.
  code: |-
    var_1 = container.run(image="nginx:1.27", ports=[{"host": 8080, "container": 80}])
- query: Stop web, queue and 3fa9c02be71d.
  code: var_1 = container.stop(names=["web", "queue", "3fa9c02be71d"])
- query: Show the last 50 log lines of web, queue and db.
  code: |-
    var_1 = container.logs(name="web", tail=50)
    var_2 = container.logs(name="queue", tail=50)
    var_3 = container.logs(name="db", tail=50)
- query: Start postgres:16 in the background as pg-test, with POSTGRES_DB set to shop and TZ set to UTC.
  code: |-
    var_1 = container.run(image="postgres:16", name="pg-test", env={"POSTGRES_DB": "shop", "TZ": "UTC"}, detach=True)
- query: Launch redis:7 as cache-a with host port 7001 going to 6379. Launch another as cache-b, but on 7002.
  code: |-
    var_1 = container.run(image="redis:7", name="cache-a", ports=[{"host": 7001, "container": 6379}])
    var_2 = container.run(image="redis:7", name="cache-b", ports=[{"host": 7002, "container": 6379}])
- query: Shut down importer, giving it two minutes to finish.
  code: var_1 = container.stop(names=["importer"], timeout=120)
- query: Build an image from the Dockerfile in this folder.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Spin up a container called sandbox for me.
  code: |-
    var_1 = ask_user(question="What is the image?")
    var_2 = container.run(image=var_1, name="sandbox")
- query: Get the logs of api-old, stop it along with proxy-old, and run myapi:2.4.1 in the foreground.
  code: |-
    var_1 = container.logs(name="api-old")
    var_2 = container.stop(names=["api-old", "proxy-old"])
    var_3 = container.run(image="myapi:2.4.1", detach=False)
- query: I want to run rabbitmq, mapping host 5673 to 5672 and host 9000 to 15672.
  code: |-
    var_1 = container.run(image="rabbitmq", ports=[{"host": 5673, "container": 5672}, {"host": 9000, "container": 15672}])
- query: Stop w1 and w2 with a 5 second timeout, and mysql-main with 45.
  code: |-
    var_1 = container.stop(names=["w1", "w2"], timeout=5)
    var_2 = container.stop(names=["mysql-main"], timeout=45)
- query: What has the container jolly_noether been printing?
  code: var_1 = container.logs(name="jolly_noether")
