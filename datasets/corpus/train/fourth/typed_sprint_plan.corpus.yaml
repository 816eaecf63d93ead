tools:
- name: CriticalPath
  description: Find the critical path and total duration of a project.
  parameters:
    tasks: {type: array, required: true, items: {properties: {name: string, days: number, after: {type: "list[string]", description: Prerequisite tasks if any.}}}, description: The tasks.}
    start_date: {type: string, description: The first day as YYYY-MM-DD.}
- name: PertEstimate
  description: Compute a three-point estimate for one task.
  parameters:
    optimistic: {type: number, required: true, description: The best-case duration.}
    likely: {type: number, required: true, description: The most likely duration.}
    pessimistic: {type: number, required: true, description: The worst-case duration.}
    unit: {enum: [hours, days, weeks], description: The unit of the durations.}
requests:
- query: The migration will probably take 8 days, 20 at worst and 5 at best. What should I put in the plan?
  code: var_1 = PertEstimate(optimistic=5, likely=8, pessimistic=20, unit="days")
- query: Find the critical path if design takes 4 days, build takes 10 days after design, and test takes 3 days after build.
  code: |-
    var_1 = CriticalPath(tasks=[{"name": "design", "days": 4}, {"name": "build", "days": 10, "after": ["design"]}, {"name": "test", "days": 3, "after": ["build"]}])
- query: Calculate PERT with pessimistic 14, optimistic 6 and most likely 9.
  code: var_1 = PertEstimate(optimistic=6, likely=9, pessimistic=14)
- query: Estimate the login page (best 3, worst 12, likely 5 hours) and the billing service (likely 4, best 2, worst 9 weeks).
  code: |-
    var_1 = PertEstimate(optimistic=3, likely=5, pessimistic=12, unit="hours")
    var_2 = PertEstimate(optimistic=2, likely=4, pessimistic=9, unit="weeks")
- query: We begin on February 15, 2027. A takes 2 days, B takes 6, and C needs both of them and takes 1. When are we done?
  code: |-
    var_1 = CriticalPath(tasks=[{"name": "A", "days": 2}, {"name": "B", "days": 6}, {"name": "C", "days": 1, "after": ["A", "B"]}], start_date="2027-02-15")
- query: Assign the billing ticket to Marcus.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Work out the project length with draft at 5 days followed by review at 2. Then redo it with review taking 7.
  code: |-
    var_1 = CriticalPath(tasks=[{"name": "draft", "days": 5}, {"name": "review", "days": 2, "after": ["draft"]}])
    var_2 = CriticalPath(tasks=[{"name": "draft", "days": 5}, {"name": "review", "days": 7, "after": ["draft"]}])
- query: It should take between 1.5 and 6 hours, most likely 2. Give me a three-point estimate.
  code: var_1 = PertEstimate(optimistic=1.5, likely=2, pessimistic=6, unit="hours")
- query: Keeping the best case at 10 days and the likely case at 15, estimate with worst cases of 18, 25 and 40.
  code: |-
    var_1 = PertEstimate(optimistic=10, likely=15, pessimistic=18, unit="days")
    var_2 = PertEstimate(optimistic=10, likely=15, pessimistic=25, unit="days")
    var_3 = PertEstimate(optimistic=10, likely=15, pessimistic=40, unit="days")
- query: Launch takes 1 day and can't begin until packaging, which takes 12 days, is finished. How long is the whole project?
  code: |-
    var_1 = CriticalPath(tasks=[{"name": "Launch", "days": 1, "after": ["packaging"]}, {"name": "packaging", "days": 12}])
- query: Dana's best, likely and worst guesses are 2, 3 and 7 weeks. Omar agrees except that his likely guess is 5. Compute both estimates.
  code: |-
    var_1 = PertEstimate(optimistic=2, likely=3, pessimistic=7, unit="weeks")
    var_2 = PertEstimate(optimistic=2, likely=5, pessimistic=7, unit="weeks")
- query: If everything goes wrong the rewrite takes 30 weeks, if everything goes right 11, and realistically 16. What is the expected duration?
  code: var_1 = PertEstimate(optimistic=11, likely=16, pessimistic=30, unit="weeks")
