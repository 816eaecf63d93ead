tools:
- name: religion.get_origins
  description: "Retrieve the founding history of a religion."
  parameters:
    religion: {type: string, required: true, description: "The name of the religion."}
- name: religion.explain_concept
  description: "Explain a doctrine or practice within a religion."
  parameters:
    religion: {type: string, required: true, description: "The name of the religion."}
    concept: {type: string, required: true, description: "The doctrine or practice."}
    depth: {type: string, enum: ["brief", "detailed"], description: "The length of the answer. Default is brief."}
requests:
- query: "Who started Sikhism?"
  code: |-
    var_1 = religion.get_origins(religion="Sikhism")
- query: "What does Buddhism teach about suffering?"
  code: |-
    var_1 = religion.explain_concept(religion="Buddhism", concept="suffering")
- query: "How old is Zoroastrianism, and where did it arise?"
  code: |-
    var_1 = religion.get_origins(religion="Zoroastrianism")
- query: "Give me a detailed explanation of zakat in Islam."
  code: |-
    var_1 = religion.explain_concept(religion="Islam", concept="zakat", depth="detailed")
- query: "Why is ahimsa so important in Jainism?"
  code: |-
    var_1 = religion.explain_concept(religion="Jainism", concept="ahimsa")
- query: "Briefly, how does Judaism understand repentance?"
  code: |-
    var_1 = religion.explain_concept(religion="Judaism", concept="repentance", depth="brief")
- query: "Can you trace how Shinto began?"
  code: |-
    var_1 = religion.get_origins(religion="Shinto")
- query: "How do Christianity and Islam each view fasting and prayer?"
  code: |-
    var_1 = religion.explain_concept(religion="Christianity", concept="fasting")
    var_2 = religion.explain_concept(religion="Christianity", concept="prayer")
    var_3 = religion.explain_concept(religion="Islam", concept="fasting")
    var_4 = religion.explain_concept(religion="Islam", concept="prayer")
- query: "When were Taoism, Confucianism and Manichaeism founded?"
  code: |-
    var_1 = religion.get_origins(religion="Taoism")
    var_2 = religion.get_origins(religion="Confucianism")
    var_3 = religion.get_origins(religion="Manichaeism")
- query: "My new roommate is Hindu and I'd like to learn more. Tell me where Hinduism comes from. Then explain dharma in detail. A brief note on puja would help too."
  code: |-
    var_1 = religion.get_origins(religion="Hinduism")
    var_2 = religion.explain_concept(religion="Hinduism", concept="dharma", depth="detailed")
    var_3 = religion.explain_concept(religion="Hinduism", concept="puja", depth="brief")
- query: "Explain baptism in Lutheranism, and tell me how Methodism got started."
  code: |-
    var_1 = religion.explain_concept(religion="Lutheranism", concept="baptism")
    var_2 = religion.get_origins(religion="Methodism")
- query: "What time is the Sunday service at the church on Elm Street?"
  code: "#Unanswerable_Invalid_Query_Error"
