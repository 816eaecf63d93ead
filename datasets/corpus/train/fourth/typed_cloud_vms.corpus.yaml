tools:
- name: provision_vms
  description: Create identical virtual machines in one zone.
  parameters:
    zone: {type: string, required: true, description: The zone name.}
    vcpus: {type: integer, required: true, description: The cores of each machine.}
    memory_gb: {type: integer, required: true, description: The RAM of each machine in GB.}
    disk_gb: {type: integer, description: The disk size in GB.}
    gpus: {type: integer, description: The GPUs of each machine.}
    count: {type: integer, description: The number of machines. Default is 1.}
    public_ip: {type: boolean, description: Make the machines reachable from the internet.}
- name: tag_resources
  description: Apply the same tags to cloud resources.
  parameters:
    resource_ids: {type: "list[string]", required: true, description: The resource IDs.}
    tags: {type: array, required: true, items: {properties: {key: string, value: string}}, description: The tags.}
requests:
- query: Create 3 machines in east-1b with a 200 GB disk, 32 GB of RAM and 8 cores.
  code: var_1 = provision_vms(zone="east-1b", vcpus=8, memory_gb=32, disk_gb=200, count=3)
- query: I need a box with 4 GPUs, 256 GB of memory and 48 vCPUs in west-2a. Keep it off the public internet.
  code: var_1 = provision_vms(zone="west-2a", vcpus=48, memory_gb=256, gpus=4, public_ip=False)
- query: Tag vm-0c7e91ab and vol-55d20f3e with team set to vision and stage set to dev.
  code: |-
    var_1 = tag_resources(resource_ids=["vm-0c7e91ab", "vol-55d20f3e"], tags=[{"key": "team", "value": "vision"}, {"key": "stage", "value": "dev"}])
- query: Start a 2-core, 4 GB machine in each of eu-a, eu-b and eu-c.
  code: |-
    var_1 = provision_vms(zone="eu-a", vcpus=2, memory_gb=4)
    var_2 = provision_vms(zone="eu-b", vcpus=2, memory_gb=4)
    var_3 = provision_vms(zone="eu-c", vcpus=2, memory_gb=4)
- query: Spin up a pair of internet-facing, quad-core servers with 16 gigs of RAM in apac-3.
  code: var_1 = provision_vms(zone="apac-3", vcpus=4, memory_gb=16, count=2, public_ip=True)
- query: Mark db-71 as role=primary, and db-72 and db-73 as role=replica.
  code: |-
    var_1 = tag_resources(resource_ids=["db-71"], tags=[{"key": "role", "value": "primary"}])
    var_2 = tag_resources(resource_ids=["db-72", "db-73"], tags=[{"key": "role", "value": "replica"}])
- query: Reboot vm-0c7e91ab.
  code: "#Unanswerable_Invalid_Query_Error"
- query: In central-1, provision five nodes with 64 GB RAM and 16 cores. Add one more like them, but with 2 GPUs.
  code: |-
    var_1 = provision_vms(zone="central-1", vcpus=16, memory_gb=64, count=5)
    var_2 = provision_vms(zone="central-1", vcpus=16, memory_gb=64, gpus=2, count=1)
- query: Put the value CC-4410 under the cost_center tag on bkt-logs-9x.
  code: |-
    var_1 = tag_resources(resource_ids=["bkt-logs-9x"], tags=[{"key": "cost_center", "value": "CC-4410"}])
- query: Our build server needs 750 GB of storage, 24 GB of memory and 12 CPUs. Set it up in north-2.
  code: var_1 = provision_vms(zone="north-2", vcpus=12, memory_gb=24, disk_gb=750)
- query: Tag vm-old3 with status=retired and create its replacement in south-1 with 6 cores and 12 GB RAM.
  code: |-
    var_1 = tag_resources(resource_ids=["vm-old3"], tags=[{"key": "status", "value": "retired"}])
    var_2 = provision_vms(zone="south-1", vcpus=6, memory_gb=12)
- query: Set the owner tag to d.alvarez@example.com for lb-2Fq, lb-8Hs and ip-30z.
  code: |-
    var_1 = tag_resources(resource_ids=["lb-2Fq", "lb-8Hs", "ip-30z"], tags=[{"key": "owner", "value": "d.alvarez@example.com"}])
