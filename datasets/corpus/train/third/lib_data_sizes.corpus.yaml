tools:
- name: net.transfer_time
  description: Estimate how long it takes to send a file over a connection.
  parameters:
    size_gb: {type: number, required: true, description: The size of the file in gigabytes.}
    speed_mbps: {type: number, required: true, description: The speed of the line in megabits per second.}
    overhead: {type: number, description: "The share of the speed lost to protocols, from 0 to 1."}
- name: audio.recording_size
  description: Compute the size of an uncompressed sound file. Returns the size in gigabytes.
  parameters:
    minutes: {type: number, required: true, description: The length of the sound in minutes.}
    sample_rate_hz: {type: integer, default: 44100, description: The number of samples in a second.}
    bit_depth: {type: integer, default: 16, description: The number of bits in a sample.}
    channels: {type: integer, default: 2, description: The number of channels.}
- name: screen.pixel_density
  description: Compute the pixels per inch of a display.
  parameters:
    resolution: {type: array, items: {type: integer}, required: true, description: The width and the height in pixels.}
    diagonal_in: {type: number, required: true, description: The diagonal in inches.}
requests:
- query: "Two hours of mono at 96 kHz, 24-bit. How much card space?"
  code: var_1 = audio.recording_size(minutes=120.0, sample_rate_hz=96000, bit_depth=24, channels=1)
- query: "I'm choosing a broadband plan, and my yardstick is a 95 GB game. How long would it take at 50 Mbps, at 300, and on gigabit, losing 8% to overhead each time?"
  code: |-
    var_1 = net.transfer_time(size_gb=95.0, speed_mbps=50.0, overhead=0.08)
    var_2 = net.transfer_time(size_gb=95.0, speed_mbps=300.0, overhead=0.08)
    var_3 = net.transfer_time(size_gb=95.0, speed_mbps=1000.0, overhead=0.08)
- query: "How many watts does a 27 inch 2560x1440 monitor draw?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Text looks fuzzy to me and I've 450 to spend. Which is sharper, a 24 inch at 1920x1080, a 27 at 2560x1440 or a 31.5 at 3840x2160? Give me the figure for each."
  code: |-
    var_1 = screen.pixel_density(resolution=[1920, 1080], diagonal_in=24.0)
    var_2 = screen.pixel_density(resolution=[2560, 1440], diagonal_in=27.0)
    var_3 = screen.pixel_density(resolution=[3840, 2160], diagonal_in=31.5)
- query: How long will it take to upload a 75-minute 8-channel WAV at 20 Mbps?
  code: |-
    var_1 = audio.recording_size(minutes=75.0, channels=8)
    var_2 = net.transfer_time(size_gb=var_1, speed_mbps=20.0)
- query: "750 MB over 12 Mbit"
  code: var_1 = net.transfer_time(size_gb=0.75, speed_mbps=12.0)
- query: "The oral history project has interviews of 45 and 90 minutes. How big is each at 48000 Hz, first in 16 bits and then in 24?"
  code: |-
    var_1 = audio.recording_size(minutes=45.0, sample_rate_hz=48000, bit_depth=16)
    var_2 = audio.recording_size(minutes=45.0, sample_rate_hz=48000, bit_depth=24)
    var_3 = audio.recording_size(minutes=90.0, sample_rate_hz=48000, bit_depth=16)
    var_4 = audio.recording_size(minutes=90.0, sample_rate_hz=48000, bit_depth=24)
- query: What will my ping be on a 500 Mbps line?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My new tablet is 11 inches with 2388 by 1668 pixels, so what's its ppi? And how long will restoring my 64 GB backup to it take at 85 Mbps?"
  code: |-
    var_1 = screen.pixel_density(resolution=[2388, 1668], diagonal_in=11.0)
    var_2 = net.transfer_time(size_gb=64.0, speed_mbps=85.0)
- query: How do I get rid of aphids?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "ppi of a 1.9 inch watch face, 480 pixels square"
  code: var_1 = screen.pixel_density(resolution=[480, 480], diagonal_in=1.9)
- query: "The branches must send 2 TB and 340 GB to head office, over lines of 400 and 60 Mbps respectively. The second goes through a VPN that wastes a fifth. How long for each?"
  code: |-
    var_1 = net.transfer_time(size_gb=2000.0, speed_mbps=400.0)
    var_2 = net.transfer_time(size_gb=340.0, speed_mbps=60.0, overhead=0.2)
