tools:
- name: DescribeInstances
  description: Lists the virtual machines that match all of the given filters.
  read_only: true
  parameters:
    Name: {type: string, description: Only the machine with this display name is listed.}
    State: {enum: [running, stopped], description: Only machines in this state are listed.}
    Tag: {type: string, description: "Only machines with this tag are listed, written as key=value."}
  returns: {properties: {Instances: {type: array, items: {properties: {InstanceId: string, RootVolumeId: string, CpuPercent: number, State: string}}}}}
- name: LaunchInstance
  description: Creates a new virtual machine and boots it.
  parameters:
    Image: {enum: [ubuntu-24, debian-12, rocky-9, windows-2022], required: true, description: The operating system to install.}
    Size: {enum: [small, medium, large, gpu], required: true, description: "The hardware class. Small has 2 cores, medium 8 and large 32."}
    Name: {type: string, description: A display name for the machine.}
    DiskGiB: {type: integer, default: 40, description: "The size of the boot disk in GiB (1 TiB is 1024 GiB)."}
    Spot: {type: boolean, description: "Whether to use cheap capacity that may be taken back at any time."}
  returns: {properties: {InstanceId: string, RootVolumeId: string}}
- name: StopInstances
  description: Powers machines down. Their disks are kept.
  parameters:
    InstanceIds: {type: "list[string]", required: true, description: "The IDs of the machines, such as vm-1a2b."}
    Hibernate: {type: boolean, description: Whether the contents of memory are saved.}
- name: StartInstance
  description: Powers a stopped machine up.
  parameters:
    InstanceId: {type: string, required: true, description: The ID of the machine.}
- name: TerminateInstance
  description: Destroys a machine and its disks. This cannot be undone.
  parameters:
    InstanceId: {type: string, required: true, description: The ID of the machine.}
- name: CreateSnapshot
  description: Takes a point-in-time copy of a disk.
  parameters:
    VolumeId: {type: string, required: true, description: "The ID of the disk, such as vol-77."}
    RetainUntil: {type: string, format: date, description: The last day on which the copy is kept.}
  returns: {properties: {SnapshotId: string}}
- name: AuthorizeIngress
  description: Opens an inbound port in a machine's firewall.
  parameters:
    InstanceId: {type: string, required: true, description: The ID of the machine.}
    Port: {type: integer, required: true, description: The port number to open.}
    Protocol: {enum: [tcp, udp], default: tcp, description: The transport protocol.}
    Cidr: {type: string, description: "The range that may connect. A single address is written with /32."}
requests:
- query: "spin up a 32 core debian box with a 2 TiB disk"
  code: var_1 = LaunchInstance(Image="debian-12", Size="large", DiskGiB=2048)
- query: "Wake up the machine called jumphost"
  code: |-
    var_1 = DescribeInstances(Name="jumphost")
    var_2 = StartInstance(InstanceId=var_1.Instances[0].InstanceId)
- query: "power off vm-0c1, vm-0c2 and vm-9fe"
  code: var_1 = StopInstances(InstanceIds=["vm-0c1", "vm-0c2", "vm-9fe"])
- query: "What did compute cost us in February?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The workshop ended on Friday and all 25 students have gone home, but I see we're still paying for their sandboxes. Everything with the tag course set to intro-ml can be destroyed; nobody needs any of the data."
  code: |-
    var_1 = DescribeInstances(Tag="course=intro-ml")
    for loop_var in var_1.Instances:
        temp_1 = TerminateInstance(InstanceId=loop_var.InstanceId)
- query: "let 198.51.100.7 and nobody else reach port 5432 on vm-44d"
  code: var_1 = AuthorizeIngress(InstanceId="vm-44d", Port=5432, Cidr="198.51.100.7/32")
- query: "vm-a10 needs ports 80 and 443 open"
  code: |-
    var_1 = AuthorizeIngress(InstanceId="vm-a10", Port=80)
    var_2 = AuthorizeIngress(InstanceId="vm-a10", Port=443)
- query: "Back up the boot disk of wiki-prod and keep it until the end of this month"
  context: "Today is Thursday 2024-09-12."
  code: |-
    var_1 = DescribeInstances(Name="wiki-prod")
    var_2 = CreateSnapshot(VolumeId=var_1.Instances[0].RootVolumeId, RetainUntil="2024-09-30")
- query: "I need a new Rocky server."
  code: |-
    var_1 = ask_user(question="What is the size?")
    var_2 = LaunchInstance(Image="rocky-9", Size=var_1)
- query: "what's switched off at the moment"
  code: var_1 = DescribeInstances(State="stopped")
- query: "Open UDP 51820 on a brand new small Ubuntu machine named vpn-2"
  code: |-
    var_1 = LaunchInstance(Image="ubuntu-24", Size="small", Name="vpn-2")
    var_2 = AuthorizeIngress(InstanceId=var_1.InstanceId, Port=51820, Protocol="udp")
- query: "Close port 23 on vm-301"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Shut down any running machine that's using less than 2% CPU."
  code: |-
    var_1 = DescribeInstances(State="running")
    for loop_var in var_1.Instances:
        if loop_var.CpuPercent < 2:
            temp_1 = StopInstances(InstanceIds=[loop_var.InstanceId])
- messages:
  - {role: user, content: "a medium windows VM please, call it qa-win"}
  - {role: assistant, content: 'var_1 = LaunchInstance(Image="windows-2022", Size="medium", Name="qa-win")'}
  context: 'Result of LaunchInstance: {"InstanceId": "vm-e72", "RootVolumeId": "vol-5150"}'
  query: "take a copy of its disk while it's still clean"
  code: var_1 = CreateSnapshot(VolumeId="vol-5150")
- query: "I've got a notebook session on vm-77b with about 60 GB loaded in memory, which took all morning, and I'm off for a 3 day weekend. Put it to sleep in a way that lets me carry on where I left off."
  code: var_1 = StopInstances(InstanceIds=["vm-77b"], Hibernate=True)
- query: "snapshot vol-12 and boot vm-5aa"
  code: |-
    var_1 = CreateSnapshot(VolumeId="vol-12")
    var_2 = StartInstance(InstanceId="vm-5aa")
- query: "Five interruptible GPU machines on Ubuntu, please."
  code: |-
    for loop_var in range(5):
        temp_1 = LaunchInstance(Image="ubuntu-24", Size="gpu", Spot=True)
- query: "We migrated the last customer off legacy-crm on the 3rd, so the machine can finally be wiped out for good. Legal insists on having a copy of the boot disk, though, so make sure that is taken before you do it."
  code: |-
    var_1 = DescribeInstances(Name="legacy-crm")
    var_2 = CreateSnapshot(VolumeId=var_1.Instances[0].RootVolumeId)
    var_3 = TerminateInstance(InstanceId=var_1.Instances[0].InstanceId)
- query: "nuke vm-d09"
  code: var_1 = TerminateInstance(InstanceId="vm-d09")
- query: "Upgrade vm-610 from small to medium without recreating it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "List the machines for team=search, and separately those for team=ads"
  code: |-
    var_1 = DescribeInstances(Tag="team=search")
    var_2 = DescribeInstances(Tag="team=ads")
- query: "hibernate render-03"
  code: |-
    var_1 = DescribeInstances(Name="render-03")
    var_2 = StopInstances(InstanceIds=[var_1.Instances[0].InstanceId], Hibernate=True)
- query: "Kindly preserve an image of disk vol-908 through 1 March 2027."
  code: var_1 = CreateSnapshot(VolumeId="vol-908", RetainUntil="2027-03-01")
- messages:
  - {role: user, content: "turn on vm-2b2"}
  - {role: assistant, content: var_1 = StartInstance(InstanceId="vm-2b2")}
  query: "unrelated, but which env=staging machines are up?"
  code: var_1 = DescribeInstances(State="running", Tag="env=staging")
