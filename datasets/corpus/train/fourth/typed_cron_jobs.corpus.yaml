tools:
- name: ScheduleJob
  description: Schedule a script to run on certain days of the week.
  parameters:
    script: {type: string, required: true, description: The script path.}
    time: {type: string, required: true, description: "The time in 24-hour HH:MM format."}
    days: {type: array, items: {enum: [mon, tue, wed, thu, fri, sat, sun]}, description: The days to run on. Default is every day.}
    env: {type: object, description: Environment variables as strings.}
    notify: {type: boolean, description: Send an alert on failure.}
- name: PauseJobs
  description: Pause scheduled jobs.
  parameters:
    jobIds: {type: "list[integer]", required: true, description: The job IDs.}
    until: {type: string, description: The resume date as YYYY-MM-DD.}
requests:
- query: Run /opt/etl/load.sh at 6:30 pm on weekdays.
  code: var_1 = ScheduleJob(script="/opt/etl/load.sh", time="18:30", days=["mon", "tue", "wed", "thu", "fri"])
- query: Pause jobs 14, 27 and 311 until March 9, 2027.
  code: var_1 = PauseJobs(jobIds=[14, 27, 311], until="2027-03-09")
- query: Schedule vacuum.py for midnight on Saturdays and Sundays, and let me know if it ever fails.
  code: var_1 = ScheduleJob(script="vacuum.py", time="00:00", days=["sat", "sun"], notify=True)
- query: I want sync.sh to run at 7 am and at 7 pm on Mondays.
  code: |-
    var_1 = ScheduleJob(script="sync.sh", time="07:00", days=["mon"])
    var_2 = ScheduleJob(script="sync.sh", time="19:00", days=["mon"])
- query: Set up report.rb for 5:45 am with REGION=west and MODE=full.
  code: |-
    var_1 = ScheduleJob(script="report.rb", time="05:45", env={"REGION": "west", "MODE": "full"})
- query: Put jobs 40 through 44 on hold.
  code: var_1 = PauseJobs(jobIds=[40, 41, 42, 43, 44])
- query: Why did job 27 fail last night?
  code: "#Unanswerable_Invalid_Query_Error"
- query: Suspend 8 and 9 until June 1, 2027, and job 15 until July 20, 2027.
  code: |-
    var_1 = PauseJobs(jobIds=[8, 9], until="2027-06-01")
    var_2 = PauseJobs(jobIds=[15], until="2027-07-20")
- query: Schedule digest.js on Tuesday and Thursday at noon with LANG=en. Do the same with LANG=de, but at 1 pm.
  code: |-
    var_1 = ScheduleJob(script="digest.js", time="12:00", days=["tue", "thu"], env={"LANG": "en"})
    var_2 = ScheduleJob(script="digest.js", time="13:00", days=["tue", "thu"], env={"LANG": "de"})
- query: Have rotate_logs.sh run on Fridays.
  code: |-
    var_1 = ask_user(question="What is the time to run it?")
    var_2 = ScheduleJob(script="rotate_logs.sh", time=var_1, days=["fri"])
- query: Run warm_cache.py at a quarter past three in the morning. I don't want any failure alerts.
  code: var_1 = ScheduleJob(script="warm_cache.py", time="03:15", notify=False)
- query: Pause job 602 and schedule its replacement, bin/export_v2, for Wednesdays at 10:20 pm.
  code: |-
    var_1 = PauseJobs(jobIds=[602])
    var_2 = ScheduleJob(script="bin/export_v2", time="22:20", days=["wed"])
