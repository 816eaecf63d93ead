tools:
- name: getVesselPosition
  description: "Get the current position of a ship."
  parameters:
    vessel: {type: string, required: true, description: "The ship's name or IMO number."}
  returns:
    type: object
    properties:
      latitude: {type: number}
      longitude: {type: number}
- name: getVesselEta
  description: "Get a ship's next port and arrival time."
  parameters:
    vessel: {type: string, required: true, description: "The ship's name or IMO number."}
  returns:
    type: object
    properties:
      port: {type: string}
      eta: {type: string}
- name: getWaveHeight
  description: "Get the wave height at a point at sea."
  parameters:
    latitude: {type: number, required: true, description: "Latitude in degrees."}
    longitude: {type: number, required: true, description: "Longitude in degrees."}
  returns:
    type: object
    properties:
      meters: {type: number}
- name: logSleep
  description: "Log last night's sleep."
  parameters:
    hours: {type: number, required: true, description: "The hours slept."}
    quality: {type: string, description: "How it felt, e.g. good, poor."}
  returns:
    type: object
    properties:
      entryId: {type: string}
- name: getSleepAverage
  description: "Get my average sleep this month."
  parameters: {}
  returns:
    type: object
    properties:
      hours: {type: number}
- name: estimateFabric
  description: "Estimate the fabric needed for a garment."
  parameters:
    garment: {type: string, required: true, description: "The garment, e.g. dress, shirt."}
    size: {type: string, description: "The size, e.g. M."}
  returns:
    type: object
    properties:
      yards: {type: number}
requests:
- query: "Where is the ship Nordic Petrel right now?"
  code: |-
    var_1 = getVesselPosition(vessel="Nordic Petrel")
- query: "When will IMO 9410827 reach port?"
  code: |-
    var_1 = getVesselEta(vessel="9410827")
- query: "How rough is the sea at latitude -34.918273, longitude 18.204455?"
  code: |-
    var_1 = getWaveHeight(latitude=-34.918273, longitude=18.204455)
- query: "I slept 6.25 hours last night. Please log it."
  code: |-
    var_1 = logSleep(hours=6.25)
- query: "How many yards do I need to sew a trench coat in size 14?"
  code: |-
    var_1 = estimateFabric(garment="trench coat", size="14")
- query: "How much have I been sleeping on average this month?"
  code: |-
    var_1 = getSleepAverage()
- query: "Send a birthday card to my grandmother."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, find the position of Coral Meridian. Then get the wave height at that spot. Finally, log 5 hours of restless sleep."
  code: |-
    var_1 = getVesselPosition(vessel="Coral Meridian")
    var_2 = getWaveHeight(latitude=var_1.latitude, longitude=var_1.longitude)
    var_3 = logSleep(hours=5, quality="restless")
- query: "Log 8 hours of sleep. After that, show my monthly average. Additionally, estimate the fabric for pajamas. Lastly, get the ETA of Silk Trader."
  code: |-
    var_1 = logSleep(hours=8)
    var_2 = getSleepAverage()
    var_3 = estimateFabric(garment="pajamas")
    var_4 = getVesselEta(vessel="Silk Trader")
- query: "Locate the vessel Atlas Bay. Once done, tell me when it arrives. Then check the waves at 51.02, 1.48."
  code: |-
    var_1 = getVesselPosition(vessel="Atlas Bay")
    var_2 = getVesselEta(vessel="Atlas Bay")
    var_3 = getWaveHeight(latitude=51.02, longitude=1.48)
- query: "Work out the yardage for an XL hoodie. Work it out for a circle skirt too. Next, get the arrival time of Kestrel Star. Then record 7.5 hours of excellent sleep. Finally, give me my sleep average."
  code: |-
    var_1 = estimateFabric(garment="hoodie", size="XL")
    var_2 = estimateFabric(garment="circle skirt")
    var_3 = getVesselEta(vessel="Kestrel Star")
    var_4 = logSleep(hours=7.5, quality="excellent")
    var_5 = getSleepAverage()
- query: "Get the swell at latitude 21.7, longitude -158.3. Find where ship 9733105 is. Also estimate the material for a size S vest."
  code: |-
    var_1 = getWaveHeight(latitude=21.7, longitude=-158.3)
    var_2 = getVesselPosition(vessel="9733105")
    var_3 = estimateFabric(garment="vest", size="S")
