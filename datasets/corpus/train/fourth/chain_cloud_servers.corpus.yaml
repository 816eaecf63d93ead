tools:
- name: projects.find
  description: "Finds a project by name."
  parameters:
    name: {type: string, required: true, description: "Project name."}
  returns: {properties: {project_id: string, default_region: string, monthly_spend: number}}
- name: instances.list
  description: "Lists virtual machines, oldest first."
  parameters:
    project_id: {type: string, description: "Project ID."}
    region: {type: string, description: "Region code."}
    state: {enum: ["running", "stopped"], description: "Power state."}
    tag: {type: string, description: "Tag to match."}
  returns: {type: array, items: {properties: {instance_id: string, disk_id: string, hostname: string}}}
- name: instances.create
  description: "Launches a virtual machine."
  parameters:
    project_id: {type: string, required: true, description: "Project ID."}
    hostname: {type: string, required: true, description: "Host name."}
    region: {type: string, description: "Region code."}
  returns: {properties: {instance_id: string, disk_id: string, ip: string}}
- name: instances.stop
  description: "Shuts a machine down."
  parameters:
    instance_id: {type: string, required: true, description: "Instance ID."}
  returns: {properties: {state: string}}
- name: disks.snapshot
  description: "Takes a snapshot of a disk."
  parameters:
    disk_id: {type: string, required: true, description: "Disk ID."}
    label: {type: string, description: "Snapshot label."}
  returns: {properties: {snapshot_id: string}}
- name: snapshots.copy
  description: "Copies a snapshot to another region."
  parameters:
    snapshot_id: {type: string, required: true, description: "Snapshot ID."}
    region: {type: string, required: true, description: "Target region code."}
  returns: {properties: {snapshot_id: string}}
requests:
- query: "Shut down instance i-0f93ac7e21."
  code: |-
    var_1 = instances.stop(instance_id="i-0f93ac7e21")
- query: "Launch a VM named cache-02 in project prj_7k2m."
  code: |-
    var_1 = instances.create(project_id="prj_7k2m", hostname="cache-02")
- query: "snapshot dsk-44b1, label pre-upgrade"
  code: |-
    var_1 = disks.snapshot(disk_id="dsk-44b1", label="pre-upgrade")
- query: "Which machines are in the Checkout project?"
  code: |-
    var_1 = projects.find(name="Checkout")
    var_2 = instances.list(project_id=var_1.project_id)
- query: "Back up disk dsk-90e3 and copy the snapshot to eu-north-1."
  code: |-
    var_1 = disks.snapshot(disk_id="dsk-90e3")
    var_2 = snapshots.copy(snapshot_id=var_1.snapshot_id, region="eu-north-1")
- query: "Create etl-worker in the Analytics project, using that project's default region."
  code: |-
    var_1 = projects.find(name="Analytics")
    var_2 = instances.create(project_id=var_1.project_id, hostname="etl-worker", region=var_1.default_region)
- query: "Raj says we're 18% over budget and I have a review at 4. Take the oldest machine tagged legacy, snapshot its disk, and then stop it."
  code: |-
    var_1 = instances.list(tag="legacy")
    var_2 = disks.snapshot(disk_id=var_1[0].disk_id)
    var_3 = instances.stop(instance_id=var_1[0].instance_id)
- query: "In us-west-2, stop all running instances tagged staging."
  code: |-
    var_1 = instances.list(region="us-west-2", state="running", tag="staging")
    for loop_var in var_1:
        temp_1 = instances.stop(instance_id=loop_var.instance_id)
- query: "Snapshot the disk of each powered-off machine in prj_a01x."
  code: |-
    var_1 = instances.list(project_id="prj_a01x", state="stopped")
    for loop_var in var_1:
        temp_1 = disks.snapshot(disk_id=loop_var.disk_id)
- query: "If the Sandbox project has spent more than $750 this month, stop i-77d02b."
  code: |-
    var_1 = projects.find(name="Sandbox")
    if var_1.monthly_spend > 750:
        temp_1 = instances.stop(instance_id="i-77d02b")
- query: "Copy snap-1c9f to ap-south-1 and list the machines tagged gpu."
  code: |-
    var_1 = snapshots.copy(snapshot_id="snap-1c9f", region="ap-south-1")
    var_2 = instances.list(tag="gpu")
- query: "Open port 8443 in the firewall of i-31be90."
  code: "#Unanswerable_Invalid_Query_Error"
