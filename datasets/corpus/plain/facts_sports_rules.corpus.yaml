tools:
- name: ExplainSportRule
  description: "Returns the official rule on a given matter in a sport."
  read_only: true
  parameters:
    sport: {type: string, required: true, description: "The sport."}
    rule_topic: {type: string, required: true, description: "The rule or situation."}
    league: {type: string, description: "The league or governing body."}
requests:
- query: "How does icing work in hockey?"
  code: |-
    var_1 = ExplainSportRule(sport="hockey", rule_topic="icing")
- query: "When is pass interference called in NFL football?"
  code: |-
    var_1 = ExplainSportRule(sport="football", rule_topic="pass interference", league="NFL")
- query: "I watched cricket for the first time, and everyone kept yelling about LBW. What is that?"
  code: |-
    var_1 = ExplainSportRule(sport="cricket", rule_topic="LBW")
- query: "What is a libero allowed to do in volleyball?"
  code: |-
    var_1 = ExplainSportRule(sport="volleyball", rule_topic="libero")
- query: "What channel is the hockey game on tonight?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Why did the umpire call a balk on the pitcher?"
  code: |-
    var_1 = ExplainSportRule(sport="baseball", rule_topic="balk")
- query: "There's a golf rule I need you to explain."
  code: |-
    var_1 = ask_user(question="What is the rule topic?")
    var_2 = ExplainSportRule(sport="golf", rule_topic=var_1)
- query: "Compare goaltending and traveling in basketball under NBA and FIBA rules."
  code: |-
    var_1 = ExplainSportRule(sport="basketball", rule_topic="goaltending", league="NBA")
    var_2 = ExplainSportRule(sport="basketball", rule_topic="goaltending", league="FIBA")
    var_3 = ExplainSportRule(sport="basketball", rule_topic="traveling", league="NBA")
    var_4 = ExplainSportRule(sport="basketball", rule_topic="traveling", league="FIBA")
- query: "Is offside the same in soccer and in rugby?"
  code: |-
    var_1 = ExplainSportRule(sport="soccer", rule_topic="offside")
    var_2 = ExplainSportRule(sport="rugby", rule_topic="offside")
- query: "I volunteered to referee pickleball at our community center. I have never officiated before. Explain the non-volley zone to me. I also need the rules on serving and on scoring."
  code: |-
    var_1 = ExplainSportRule(sport="pickleball", rule_topic="non-volley zone")
    var_2 = ExplainSportRule(sport="pickleball", rule_topic="serving")
    var_3 = ExplainSportRule(sport="pickleball", rule_topic="scoring")
- query: "Explain the tiebreak in tennis and right of way in fencing."
  code: |-
    var_1 = ExplainSportRule(sport="tennis", rule_topic="tiebreak")
    var_2 = ExplainSportRule(sport="fencing", rule_topic="right of way")
- query: "Summarize my unread emails."
  code: "#Unanswerable_Invalid_Query_Error"
