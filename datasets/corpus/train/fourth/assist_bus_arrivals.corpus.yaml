tools:
- name: next_arrivals
  description: "Get upcoming arrivals at a stop."
  parameters:
    stop: {type: string, required: true}
    route: {type: string}
    direction: {type: string, enum: ["inbound", "outbound"]}
    limit: {type: integer}
- name: service_alerts
  description: "Get delays and detours."
  parameters:
    route: {type: string}
- name: reload_card
  description: "Add money to a transit card."
  parameters:
    amount: {type: number, required: true}
    card_number: {type: string}
requests:
- query: "When's the next bus at Elm Plaza?"
  code: |-
    var_1 = next_arrivals(stop="Elm Plaza")
- query: "Show three inbound arrivals for the 66 at Harvard Square."
  code: |-
    var_1 = next_arrivals(stop="Harvard Square", route="66", direction="inbound", limit=3)
- query: "Is the Red Line delayed?"
  code: |-
    var_1 = service_alerts(route="Red Line")
- query: "It's snowing hard. Are there any disruptions I should know about?"
  code: |-
    var_1 = service_alerts()
- query: "Put $25 on my transit card."
  code: |-
    var_1 = reload_card(amount=25)
- query: "Top up card 0160-2287-9034 with 12.50."
  code: |-
    var_1 = reload_card(amount=12.5, card_number="0160-2287-9034")
- query: "I'm standing at 5th & Pine waiting for the M15. How much longer?"
  code: |-
    var_1 = next_arrivals(stop="5th & Pine", route="M15")
- query: "Check for detours on routes 7, 22 and 49X."
  code: |-
    var_1 = service_alerts(route="7")
    var_2 = service_alerts(route="22")
    var_3 = service_alerts(route="49X")
- query: "Load $40 and tell me what's leaving Civic Center outbound."
  code: |-
    var_1 = reload_card(amount=40)
    var_2 = next_arrivals(stop="Civic Center", direction="outbound")
- query: "I could walk to Oak Street or to Mill Road. Get the next two arrivals at each."
  code: |-
    var_1 = next_arrivals(stop="Oak Street", limit=2)
    var_2 = next_arrivals(stop="Mill Road", limit=2)
- query: "When does the 14 reach Library Loop, and does that route have any alerts?"
  code: |-
    var_1 = next_arrivals(stop="Library Loop", route="14")
    var_2 = service_alerts(route="14")
- query: "I left my umbrella on the bus. File a lost item report."
  code: "#Unanswerable_Invalid_Query_Error"
