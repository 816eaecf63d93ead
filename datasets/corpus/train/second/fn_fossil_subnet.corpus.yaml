tools:
- name: paleo.when_lived
  description: Give the geological time range of an extinct organism.
  read_only: true
  parameters:
    taxon: {type: string, required: true, description: "The name of the genus or group."}
    show_sites: {type: boolean, description: "Whether to list where its fossils were found as well. No by default."}
- name: data.transfer_time
  description: Calculate how long a file takes to download or upload.
  parameters:
    size_gb: {type: number, required: true, description: "The size of the file in gigabytes."}
    speed_mbps: {type: integer, required: true, description: "The connection speed in megabits per second."}
    overhead: {type: number, default: 0.0, description: "The fraction of the bandwidth that is lost to overhead."}
requests:
- query: "How long ago was Dimetrodon around?"
  code: var_1 = paleo.when_lived(taxon="Dimetrodon")
- query: "I have to send a 42 GB scan of an Iguanodon jaw to a colleague. The field station has 8 Mbps and the hotel in town, 30 km away, has 100. How long would it take from each? For the cover note, remind me of the animal's time range."
  code: |-
    var_1 = data.transfer_time(size_gb=42.0, speed_mbps=8)
    var_2 = data.transfer_time(size_gb=42.0, speed_mbps=100)
    var_3 = paleo.when_lived(taxon="Iguanodon")
- query: "How heavy was a Triceratops?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "130 gig game on gigabit fibre, how long"
  code: var_1 = data.transfer_time(size_gb=130.0, speed_mbps=1000)
- query: "Could Stegosaurus ever have met Tyrannosaurus? Look up when each existed."
  code: |-
    var_1 = paleo.when_lived(taxon="Stegosaurus")
    var_2 = paleo.when_lived(taxon="Tyrannosaurus")
- query: "Test my internet speed."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "At 50 Mbps with 10% overhead, time a 500 MB clip and a 2 TB backup."
  code: |-
    var_1 = data.transfer_time(size_gb=0.5, speed_mbps=50, overhead=0.1)
    var_2 = data.transfer_time(size_gb=2000.0, speed_mbps=50, overhead=0.1)
- query: "When did Tiktaalik live and where has it been dug up?"
  code: var_1 = paleo.when_lived(taxon="Tiktaalik", show_sites=True)
- query: "Ages and find spots for Anomalocaris, Smilodon and Glossopteris"
  code: |-
    var_1 = paleo.when_lived(taxon="Anomalocaris", show_sites=True)
    var_2 = paleo.when_lived(taxon="Smilodon", show_sites=True)
    var_3 = paleo.when_lived(taxon="Glossopteris", show_sites=True)
- query: "How many photos fit on a 64 GB card?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My VPN eats a fifth of my 25 Mbit line. How long for 7.5 GB?"
  code: var_1 = data.transfer_time(size_gb=7.5, speed_mbps=25, overhead=0.2)
- query: "I get 300 down and 20 up. Time to fetch 16 GB, and to send it back?"
  code: |-
    var_1 = data.transfer_time(size_gb=16.0, speed_mbps=300)
    var_2 = data.transfer_time(size_gb=16.0, speed_mbps=20)
