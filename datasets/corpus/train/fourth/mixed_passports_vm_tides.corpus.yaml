tools:
- name: getVisaRequirements
  description: "Get the visa rules for a trip."
  parameters:
    nationality: {type: string, required: true, description: "The traveler's nationality, e.g. Canadian."}
    destination: {type: string, required: true, description: "The country to visit."}
  returns:
    type: object
    properties:
      visaNeeded: {type: boolean}
      maxDays: {type: integer}
- name: getPassportStatus
  description: "Check on a passport application."
  parameters:
    locator: {type: string, required: true, description: "The application locator number."}
  returns:
    type: object
    properties:
      status: {type: string}
- name: createVm
  description: "Create a virtual machine."
  parameters:
    image: {type: string, required: true, description: "The OS image, e.g. ubuntu-22.04."}
    cpus: {type: integer, description: "The number of CPUs."}
    region: {type: string, description: "The region, e.g. us-east-1."}
  returns:
    type: object
    properties:
      vmId: {type: string}
      ip: {type: string}
- name: stopVm
  description: "Shut down a virtual machine."
  parameters:
    vmId: {type: string, required: true, description: "The machine ID."}
  returns:
    type: object
    properties:
      state: {type: string}
- name: rebootVm
  description: "Reboot a virtual machine."
  parameters:
    vmId: {type: string, required: true, description: "The machine ID."}
  returns:
    type: object
    properties:
      state: {type: string}
- name: getTideTimes
  description: "Get today's high and low tides."
  parameters:
    station: {type: string, required: true, description: "The coastal station, e.g. San Diego."}
  returns:
    type: object
    properties:
      high: {type: string}
      low: {type: string}
- name: getMoonPhase
  description: "Get the current phase of the moon."
  parameters: {}
  returns:
    type: object
    properties:
      phase: {type: string}
requests:
- query: "I'm Colombian. Do I need a visa for Thailand?"
  code: |-
    var_1 = getVisaRequirements(nationality="Colombian", destination="Thailand")
- query: "Spin up a virtual machine running debian-12.5-arm64."
  code: |-
    var_1 = createVm(image="debian-12.5-arm64")
- query: "When is low tide at Bar Harbor today?"
  code: |-
    var_1 = getTideTimes(station="Bar Harbor")
- query: "Power off i-0b7e41c9fa2d."
  code: |-
    var_1 = stopVm(vmId="i-0b7e41c9fa2d")
- query: "Is my passport ready? The locator number is 69-004417-K."
  code: |-
    var_1 = getPassportStatus(locator="69-004417-K")
- query: "Is the moon full right now?"
  code: |-
    var_1 = getMoonPhase()
- query: "Find me a recipe for banana bread."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, create a rocky-9 machine with 8 CPUs in eu-north-1. Then reboot the new machine. Finally, get the tides for Astoria."
  code: |-
    var_1 = createVm(image="rocky-9", cpus=8, region="eu-north-1")
    var_2 = rebootVm(vmId=var_1.vmId)
    var_3 = getTideTimes(station="Astoria")
- query: "I am planning a diving trip, so check the visa rules for an American visiting Indonesia. Additionally, check passport application 77120455. After that, get the tide times at Benoa. Lastly, tell me the moon phase."
  code: |-
    var_1 = getVisaRequirements(nationality="American", destination="Indonesia")
    var_2 = getPassportStatus(locator="77120455")
    var_3 = getTideTimes(station="Benoa")
    var_4 = getMoonPhase()
- query: "Reboot vm-a41. Shut down vm-c07. Once done, create a machine from alpine-3.20 with 2 CPUs."
  code: |-
    var_1 = rebootVm(vmId="vm-a41")
    var_2 = stopVm(vmId="vm-c07")
    var_3 = createVm(image="alpine-3.20", cpus=2)
- query: "Get the moon phase. Next, look up the tides at Key West. Look up those at Naples too. Then restart the machine buoy-db2. Finally, see where passport application x5530 stands."
  code: |-
    var_1 = getMoonPhase()
    var_2 = getTideTimes(station="Key West")
    var_3 = getTideTimes(station="Naples")
    var_4 = rebootVm(vmId="buoy-db2")
    var_5 = getPassportStatus(locator="x5530")
- query: "Find out whether a Kenyan citizen needs a visa for Peru. Check Chile for the same traveler. Then stop the VM 90ff13."
  code: |-
    var_1 = getVisaRequirements(nationality="Kenyan", destination="Peru")
    var_2 = getVisaRequirements(nationality="Kenyan", destination="Chile")
    var_3 = stopVm(vmId="90ff13")
