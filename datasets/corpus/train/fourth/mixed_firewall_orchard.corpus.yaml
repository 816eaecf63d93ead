tools:
- name: block_ip
  description: "Block an IP address at the firewall."
  parameters:
    ip_address: {type: string, required: true, description: "The address to block, e.g. 10.0.0.5."}
    reason: {type: string, description: "Why it is blocked, e.g. spam."}
  returns:
    type: object
    properties:
      rule_id: {type: string}
- name: block_domain
  description: "Block a domain name at the firewall."
  parameters:
    domain: {type: string, required: true, description: "The domain, e.g. ads.example.com."}
  returns:
    type: object
    properties:
      rule_id: {type: string}
- name: set_rule_expiry
  description: "Make a firewall rule expire."
  parameters:
    rule_id: {type: string, required: true, description: "The rule ID."}
    hours: {type: integer, required: true, description: "Hours until it expires."}
  returns:
    type: object
    properties:
      expires_at: {type: string}
- name: get_firewall_status
  description: "Get the current state of the firewall."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      state: {type: string}
      rule_count: {type: integer}
- name: estimate_fruit_yield
  description: "Estimate the harvest of an orchard."
  read_only: true
  parameters:
    fruit: {type: string, required: true, description: "The fruit grown, e.g. apples, pears."}
    acres: {type: number, required: true, description: "The area in acres."}
    variety: {type: string, description: "The cultivar, e.g. Gala."}
  returns:
    type: object
    properties:
      tons: {type: number}
- name: schedule_pruning
  description: "Schedule pruning for an orchard block."
  parameters:
    block: {type: string, required: true, description: "The block name."}
    crew: {type: string, description: "The crew that does the work."}
  returns:
    type: object
    properties:
      job_id: {type: string}
requests:
- query: "Please block the IP address 203.0.113.187."
  code: |-
    var_1 = block_ip(ip_address="203.0.113.187")
- query: "How many tons of peaches can I expect from 14.75 acres?"
  code: |-
    var_1 = estimate_fruit_yield(fruit="peaches", acres=14.75)
- query: "Is the firewall up right now?"
  code: |-
    var_1 = get_firewall_status()
- query: "Make rule fw-9Xk27Qb expire in two days."
  code: |-
    var_1 = set_rule_expiry(rule_id="fw-9Xk27Qb", hours=48)
- query: "Schedule pruning for the block called \"Creekside 4\"."
  code: |-
    var_1 = schedule_pruning(block="Creekside 4")
- query: "We need to stop our employees from reaching free-prizes.example.net."
  code: |-
    var_1 = block_domain(domain="free-prizes.example.net")
- query: "What is the wholesale price of cherries this week?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, block 198.51.100.23 for port scanning. Additionally, estimate the yield of 8 acres of Bing cherries. Finally, get the firewall status."
  code: |-
    var_1 = block_ip(ip_address="198.51.100.23", reason="port scanning")
    var_2 = estimate_fruit_yield(fruit="cherries", acres=8, variety="Bing")
    var_3 = get_firewall_status()
- query: "Schedule pruning for block N12 with the Alvarez crew. After that, block the domain track.example.org. Then set rule R5530 to expire in 6 hours. Lastly, estimate the harvest from 31.2 acres of plums."
  code: |-
    var_1 = schedule_pruning(block="N12", crew="Alvarez")
    var_2 = block_domain(domain="track.example.org")
    var_3 = set_rule_expiry(rule_id="R5530", hours=6)
    var_4 = estimate_fruit_yield(fruit="plums", acres=31.2)
- query: "Block the address 192.0.2.66. Have the resulting rule expire after 12 hours. Also, put block Hilltop on the pruning schedule."
  code: |-
    var_1 = block_ip(ip_address="192.0.2.66")
    var_2 = set_rule_expiry(rule_id=var_1.rule_id, hours=12)
    var_3 = schedule_pruning(block="Hilltop")
- query: "I would like to know the state of the firewall. Next, block cdn7.example.net. Block the IP 2001:db8::4f2a as well. Once that is done, estimate what 2.5 acres of figs will produce. Finally, schedule pruning for block F1."
  code: |-
    var_1 = get_firewall_status()
    var_2 = block_domain(domain="cdn7.example.net")
    var_3 = block_ip(ip_address="2001:db8::4f2a")
    var_4 = estimate_fruit_yield(fruit="figs", acres=2.5)
    var_5 = schedule_pruning(block="F1")
- query: "Estimate the yield for 40 acres of apricots. Do the same for 19 acres of apples. Then make firewall rule tmp_8841c expire in 1 hour."
  code: |-
    var_1 = estimate_fruit_yield(fruit="apricots", acres=40)
    var_2 = estimate_fruit_yield(fruit="apples", acres=19)
    var_3 = set_rule_expiry(rule_id="tmp_8841c", hours=1)
