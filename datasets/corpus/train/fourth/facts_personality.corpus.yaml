tools:
- name: describe_personality_type
  description: "Describe a Myers-Briggs personality type."
  read_only: true
  parameters:
    type_code: {type: string, required: true, description: "The four-letter code."}
    context: {type: string, enum: ["work", "relationships", "stress"], description: "An area of life to focus on."}
- name: type_compatibility
  description: "Assess how well two types get along."
  read_only: true
  parameters:
    first_type: {type: string, required: true, description: "The first code."}
    second_type: {type: string, required: true, description: "The second code."}
- name: score_percentile
  description: "Convert a Big Five trait score to a percentile."
  read_only: true
  parameters:
    trait: {type: string, enum: ["openness", "conscientiousness", "extraversion", "agreeableness", "neuroticism"], required: true, description: "The trait."}
    score: {type: number, required: true, description: "The mean score from 1 to 5."}
    age: {type: integer, description: "The respondent's age."}
requests:
- query: "I got INFJ on a test. What does that say about me?"
  code: |-
    var_1 = describe_personality_type(type_code="INFJ")
- query: "Would an ENTP and an ISFJ make a good couple?"
  code: |-
    var_1 = type_compatibility(first_type="ENTP", second_type="ISFJ")
- query: "Is 4.35 unusually high for openness?"
  code: |-
    var_1 = score_percentile(trait="openness", score=4.35)
- query: "How does an ESTJ behave under pressure?"
  code: |-
    var_1 = describe_personality_type(type_code="ESTJ", context="stress")
- query: "I'm 52 and scored 2.125 on neuroticism. How do I compare with others?"
  code: |-
    var_1 = score_percentile(trait="neuroticism", score=2.125, age=52)
- query: "What kind of coworker is an ISTP?"
  code: |-
    var_1 = describe_personality_type(type_code="ISTP", context="work")
- query: "Why do my INTJ brother and my ESFP sister always argue?"
  code: |-
    var_1 = type_compatibility(first_type="INTJ", second_type="ESFP")
- query: "Describe ENFP and ISTJ at work and in relationships."
  code: |-
    var_1 = describe_personality_type(type_code="ENFP", context="work")
    var_2 = describe_personality_type(type_code="ENFP", context="relationships")
    var_3 = describe_personality_type(type_code="ISTJ", context="work")
    var_4 = describe_personality_type(type_code="ISTJ", context="relationships")
- query: "My results just came back. I scored 3.8 on agreeableness, 2.6 on extraversion and 4.1 on conscientiousness. I am 29 years old. What are my percentiles?"
  code: |-
    var_1 = score_percentile(trait="agreeableness", score=3.8, age=29)
    var_2 = score_percentile(trait="extraversion", score=2.6, age=29)
    var_3 = score_percentile(trait="conscientiousness", score=4.1, age=29)
- query: "How well does an INFP match with an ENFJ, and with an ESTP?"
  code: |-
    var_1 = type_compatibility(first_type="INFP", second_type="ENFJ")
    var_2 = type_compatibility(first_type="INFP", second_type="ESTP")
- query: "Tell me about INTP, and check its compatibility with ENTJ."
  code: |-
    var_1 = describe_personality_type(type_code="INTP")
    var_2 = type_compatibility(first_type="INTP", second_type="ENTJ")
- query: "What dose of sertraline should I take?"
  code: "#Unanswerable_Invalid_Query_Error"
