tools:
- name: Metrics.GetCpu
  description: "Get the CPU usage of a host."
  parameters:
    host: {type: string, required: true, description: "The hostname or IP, e.g. server01."}
    minutes: {type: integer, description: "The averaging window in minutes."}
  returns:
    type: object
    properties:
      percent: {type: number}
- name: Metrics.GetMemory
  description: "Get the memory usage of a host."
  parameters:
    host: {type: string, required: true, description: "The hostname or IP."}
  returns:
    type: object
    properties:
      used_mb: {type: integer}
      free_mb: {type: integer}
- name: Alerts.GetLatest
  description: "Get the most recent alert."
  parameters: {}
  returns:
    type: object
    properties:
      alert_id: {type: string}
      host: {type: string}
- name: Alerts.Silence
  description: "Silence an alert."
  parameters:
    alert_id: {type: string, required: true, description: "The alert ID."}
    hours: {type: number, description: "How long to silence it. Default is 1."}
  returns:
    type: object
    properties:
      until: {type: string}
- name: Farm.GetPlantingDate
  description: "Get the best date to plant a crop."
  parameters:
    crop: {type: string, required: true, description: "The crop, e.g. corn."}
    zone: {type: string, required: true, description: "The hardiness zone, e.g. 5a."}
  returns:
    type: object
    properties:
      date: {type: string}
- name: Farm.GetSeedRate
  description: "Calculate the seed needed for a field."
  parameters:
    crop: {type: string, required: true, description: "The crop."}
    hectares: {type: number, required: true, description: "The field size in hectares."}
  returns:
    type: object
    properties:
      kilograms: {type: number}
requests:
- query: "Get the CPU usage of 172.19.204.63."
  code: |-
    var_1 = Metrics.GetCpu(host="172.19.204.63")
- query: "When should I put in garlic in zone 7b?"
  code: |-
    var_1 = Farm.GetPlantingDate(crop="garlic", zone="7b")
- query: "Is pg-replica-3c running out of RAM?"
  code: |-
    var_1 = Metrics.GetMemory(host="pg-replica-3c")
- query: "How much canola seed do I need for 63.2087 hectares?"
  code: |-
    var_1 = Farm.GetSeedRate(crop="canola", hectares=63.2087)
- query: "Mute alert al_Vn28q0 for 4 hours."
  code: |-
    var_1 = Alerts.Silence(alert_id="al_Vn28q0", hours=4)
- query: "What was the last alert that fired?"
  code: |-
    var_1 = Alerts.GetLatest()
- query: "Install the latest security patches on web-14."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, get the latest alert. Then check the memory on the host it names. Finally, work out the lentil seed for 20 hectares."
  code: |-
    var_1 = Alerts.GetLatest()
    var_2 = Metrics.GetMemory(host=var_1.host)
    var_3 = Farm.GetSeedRate(crop="lentil", hectares=20)
- query: "Find the planting date for sunflowers in zone 4b. Additionally, calculate the seed for 115 hectares of them. After that, get the 15-minute CPU average on agri-app2. Lastly, silence alert 8830."
  code: |-
    var_1 = Farm.GetPlantingDate(crop="sunflowers", zone="4b")
    var_2 = Farm.GetSeedRate(crop="sunflowers", hectares=115)
    var_3 = Metrics.GetCpu(host="agri-app2", minutes=15)
    var_4 = Alerts.Silence(alert_id="8830")
- query: "Silence alert D-417 for half an hour. Once done, check the CPU on 10.8.0.41. Check its memory too."
  code: |-
    var_1 = Alerts.Silence(alert_id="D-417", hours=0.5)
    var_2 = Metrics.GetCpu(host="10.8.0.41")
    var_3 = Metrics.GetMemory(host="10.8.0.41")
- query: "Tell me when to sow peas in zone 6a. Tell me the same for okra in zone 9a. Next, compute the flax seed for 7.5 hectares. Then show the newest alert. Finally, get memory usage for edge-gw."
  code: |-
    var_1 = Farm.GetPlantingDate(crop="peas", zone="6a")
    var_2 = Farm.GetPlantingDate(crop="okra", zone="9a")
    var_3 = Farm.GetSeedRate(crop="flax", hectares=7.5)
    var_4 = Alerts.GetLatest()
    var_5 = Metrics.GetMemory(host="edge-gw")
- query: "Look at the processor load on kafka-1. Look at kafka-2 over the past 30 minutes. Then estimate the seed for 48 hectares of millet."
  code: |-
    var_1 = Metrics.GetCpu(host="kafka-1")
    var_2 = Metrics.GetCpu(host="kafka-2", minutes=30)
    var_3 = Farm.GetSeedRate(crop="millet", hectares=48)
