tools:
- name: ops.restart_service
  description: "Restart a service on a host."
  parameters:
    host: {type: string, required: true, description: "The hostname."}
    service: {type: string, required: true, description: "The name of the service."}
    force: {type: boolean, description: "Skip the graceful shutdown."}
- name: ops.disk_usage
  description: "Report disk usage for a path on a host."
  parameters:
    host: {type: string, required: true, description: "The hostname."}
    path: {type: string, description: "The directory to measure. Default is the root."}
- name: sky.sunset_time
  description: "Get the time of sunset at a location."
  parameters:
    latitude: {type: number, required: true, description: "Latitude in decimal degrees."}
    longitude: {type: number, required: true, description: "Longitude in decimal degrees."}
    date: {type: string, description: "The date as YYYY-MM-DD. Default is today."}
requests:
- query: "The new config has been pushed out. Restart nginx on web-01, web-02 and web-03. On web-03 it tends to hang, so force that one."
  code: |-
    var_1 = ops.restart_service(host="web-01", service="nginx")
    var_2 = ops.restart_service(host="web-02", service="nginx")
    var_3 = ops.restart_service(host="web-03", service="nginx", force=True)
- query: "We got a low-space alert overnight. Check /var/log and /srv/backups on both db-east and db-west. Tell me where the problem is."
  code: |-
    var_1 = ops.disk_usage(host="db-east", path="/var/log")
    var_2 = ops.disk_usage(host="db-east", path="/srv/backups")
    var_3 = ops.disk_usage(host="db-west", path="/var/log")
    var_4 = ops.disk_usage(host="db-west", path="/srv/backups")
- query: "I am scheduling a photo shoot at latitude 36.5786, longitude -118.2923. The possible dates are October 2, 9 and 16, 2027. When does the sun set on each?"
  code: |-
    var_1 = sky.sunset_time(latitude=36.5786, longitude=-118.2923, date="2027-10-02")
    var_2 = sky.sunset_time(latitude=36.5786, longitude=-118.2923, date="2027-10-09")
    var_3 = sky.sunset_time(latitude=36.5786, longitude=-118.2923, date="2027-10-16")
- query: "Our time-lapse camera runs on the host cam7.example.net. Check how full /data/frames is, and restart the captured service there. The camera sits at 44.9778, -93.265, so also tell me when sunset is."
  code: |-
    var_1 = ops.disk_usage(host="cam7.example.net", path="/data/frames")
    var_2 = ops.restart_service(host="cam7.example.net", service="captured")
    var_3 = sky.sunset_time(latitude=44.9778, longitude=-93.265)
- query: "The queue has been stuck since lunch. On worker-9, restart redis, then celery, then flower. When that is done, report the disk usage of the same machine."
  code: |-
    var_1 = ops.restart_service(host="worker-9", service="redis")
    var_2 = ops.restart_service(host="worker-9", service="celery")
    var_3 = ops.restart_service(host="worker-9", service="flower")
    var_4 = ops.disk_usage(host="worker-9")
- query: "I want to show my students how latitude affects daylight. Stay on longitude 15 and use latitudes 0, 30 and 60. Get the sunset at each on 2027-06-21 and on 2027-12-21."
  code: |-
    var_1 = sky.sunset_time(latitude=0, longitude=15, date="2027-06-21")
    var_2 = sky.sunset_time(latitude=30, longitude=15, date="2027-06-21")
    var_3 = sky.sunset_time(latitude=60, longitude=15, date="2027-06-21")
    var_4 = sky.sunset_time(latitude=0, longitude=15, date="2027-12-21")
    var_5 = sky.sunset_time(latitude=30, longitude=15, date="2027-12-21")
    var_6 = sky.sunset_time(latitude=60, longitude=15, date="2027-12-21")
- query: "Patching finished on auth-a and mail-b. They run keycloak and postfix, respectively, and those need a restart. Check disk usage on both hosts afterward."
  code: |-
    var_1 = ops.restart_service(host="auth-a", service="keycloak")
    var_2 = ops.restart_service(host="mail-b", service="postfix")
    var_3 = ops.disk_usage(host="auth-a")
    var_4 = ops.disk_usage(host="mail-b")
- query: "I would like to get a run in before dark. When is sunset at 47.6062, -122.3321? Before I leave, force a restart of jenkins on ci-main."
  code: |-
    var_1 = sky.sunset_time(latitude=47.6062, longitude=-122.3321)
    var_2 = ops.restart_service(host="ci-main", service="jenkins", force=True)
- query: "Three people share the machine gpu-box2. Measure /home/aruiz, /home/t_chen and /home/mkb/.cache on it. I just want to know who to nag."
  code: |-
    var_1 = ops.disk_usage(host="gpu-box2", path="/home/aruiz")
    var_2 = ops.disk_usage(host="gpu-box2", path="/home/t_chen")
    var_3 = ops.disk_usage(host="gpu-box2", path="/home/mkb/.cache")
- query: "We already restarted haproxy on lb-1 and it made no difference. The logs now point to the cache. Please restart memcached on cache-4."
  code: |-
    var_1 = ops.restart_service(host="cache-4", service="memcached")
- query: "We are planning a picnic on the bluff for July 17, 2027. My map puts the spot at 41.1534 north, 71.5521 west. What time will the sun go down?"
  code: |-
    var_1 = sky.sunset_time(latitude=41.1534, longitude=-71.5521, date="2027-07-17")
- query: "A new contractor starts on Monday. Her username should be lpatel. Create an account for her on app-02 and add it to the deploy group."
  code: "#Unanswerable_Invalid_Query_Error"
