tools:
- name: DoseByWeight
  description: "Calculate a medication dose from body weight."
  read_only: true
  parameters:
    weightKg: {type: number, required: true, description: "The patient's weight in kilograms."}
    mgPerKg: {type: number, required: true, description: "The prescribed milligrams per kilogram."}
- name: DnsLookup
  description: "Look up DNS records for a domain."
  read_only: true
  parameters:
    domain: {type: string, required: true, description: "The domain name."}
    recordType: {type: string, enum: ["A", "AAAA", "MX", "TXT", "CNAME"], description: "The record type. Default is A."}
- name: SubnetInfo
  description: "Get the address range and host count of a network."
  read_only: true
  parameters:
    cidr: {type: string, required: true, description: "The network in CIDR notation."}
- name: CapitalOf
  description: "Get the capital city of a country."
  read_only: true
  parameters:
    country: {type: string, required: true, description: "The country's name."}
requests:
- query: "I am practicing for my nursing exam. The order is 15 mg per kg. Calculate the dose for children of 12, 18.5 and 27 kg."
  code: |-
    var_1 = DoseByWeight(weightKg=12, mgPerKg=15)
    var_2 = DoseByWeight(weightKg=18.5, mgPerKg=15)
    var_3 = DoseByWeight(weightKg=27, mgPerKg=15)
- query: "Our email has been bouncing since the migration. Check the MX and TXT records for example.com and for example.org. Tell me if they differ."
  code: |-
    var_1 = DnsLookup(domain="example.com", recordType="MX")
    var_2 = DnsLookup(domain="example.com", recordType="TXT")
    var_3 = DnsLookup(domain="example.org", recordType="MX")
    var_4 = DnsLookup(domain="example.org", recordType="TXT")
- query: "I am planning the office network. Staff get 10.20.0.0/22, guests get 10.20.8.0/24 and printers get 10.20.9.0/27. Show the range and host count of each."
  code: |-
    var_1 = SubnetInfo(cidr="10.20.0.0/22")
    var_2 = SubnetInfo(cidr="10.20.8.0/24")
    var_3 = SubnetInfo(cidr="10.20.9.0/27")
- query: "We name each site after its country's capital. What are the capitals of Slovenia and Uruguay? Both sites will sit inside 172.18.0.0/20, so give me that block's details. Also look up vpn.example.net."
  code: |-
    var_1 = CapitalOf(country="Slovenia")
    var_2 = CapitalOf(country="Uruguay")
    var_3 = SubnetInfo(cidr="172.18.0.0/20")
    var_4 = DnsLookup(domain="vpn.example.net")
- query: "The patient in this case study weighs 72 kg. The loading dose is 25 mg/kg and the maintenance dose is 7.5 mg/kg. Work out both amounts."
  code: |-
    var_1 = DoseByWeight(weightKg=72, mgPerKg=25)
    var_2 = DoseByWeight(weightKg=72, mgPerKg=7.5)
- query: "My flash cards got mixed together. One asks for the capital of Mongolia. Another asks for the dose at 4 mg/kg for 33 kg. The last asks how many hosts fit in 192.168.5.64/26."
  code: |-
    var_1 = CapitalOf(country="Mongolia")
    var_2 = DoseByWeight(weightKg=33, mgPerKg=4)
    var_3 = SubnetInfo(cidr="192.168.5.64/26")
- query: "We are turning on IPv6 tonight. Get the AAAA records for www.example.com, api.example.com and cdn.example.com. For the last one, I need the CNAME too."
  code: |-
    var_1 = DnsLookup(domain="www.example.com", recordType="AAAA")
    var_2 = DnsLookup(domain="api.example.com", recordType="AAAA")
    var_3 = DnsLookup(domain="cdn.example.com", recordType="AAAA")
    var_4 = DnsLookup(domain="cdn.example.com", recordType="CNAME")
- query: "The guideline gives a range of 10 to 20 mg per kg. My two practice patients weigh 46 and 88 kg. Calculate the lowest and highest dose for each."
  code: |-
    var_1 = DoseByWeight(weightKg=46, mgPerKg=10)
    var_2 = DoseByWeight(weightKg=46, mgPerKg=20)
    var_3 = DoseByWeight(weightKg=88, mgPerKg=10)
    var_4 = DoseByWeight(weightKg=88, mgPerKg=20)
- query: "I lost at trivia last night on the geography round. I missed Bhutan, Namibia, Belize, Latvia and Laos. Tell me the capital of each so that it never happens again."
  code: |-
    var_1 = CapitalOf(country="Bhutan")
    var_2 = CapitalOf(country="Namibia")
    var_3 = CapitalOf(country="Belize")
    var_4 = CapitalOf(country="Latvia")
    var_5 = CapitalOf(country="Laos")
- query: "The vendor asked us to add a verification string to our domain. I did it about 2 hours ago. Can you show the TXT records on portal.example.org?"
  code: |-
    var_1 = DnsLookup(domain="portal.example.org", recordType="TXT")
- query: "I always assumed it was Sydney. My niece, who is 8, says that I am wrong. What is the capital of Australia?"
  code: |-
    var_1 = CapitalOf(country="Australia")
- query: "Our staging server moved to 10.4.2.19 this morning. The name still points at the old machine. Update the A record for staging.example.com."
  code: "#Unanswerable_Invalid_Query_Error"
