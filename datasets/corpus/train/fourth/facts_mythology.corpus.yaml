tools:
- name: mythology.get_figure
  description: "Get the description of a deity, hero or creature from myth."
  parameters:
    name: {type: string, required: true, description: "The figure's name."}
    tradition: {type: string, description: "The mythology, e.g. Greek."}
    include_family: {type: boolean, description: "Whether to list relatives. Default is false."}
requests:
- query: "What is Anubis the god of?"
  code: |-
    var_1 = mythology.get_figure(name="Anubis")
- query: "Who are Loki's children in Norse myth?"
  code: |-
    var_1 = mythology.get_figure(name="Loki", tradition="Norse", include_family=True)
- query: "Why did Amaterasu hide in a cave?"
  code: |-
    var_1 = mythology.get_figure(name="Amaterasu")
- query: "What role does Quetzalcoatl play in Aztec belief?"
  code: |-
    var_1 = mythology.get_figure(name="Quetzalcoatl", tradition="Aztec")
- query: "Tell me about Persephone and list her relatives."
  code: |-
    var_1 = mythology.get_figure(name="Persephone", include_family=True)
- query: "What is my horoscope for today?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How did Gilgamesh try to escape death?"
  code: |-
    var_1 = mythology.get_figure(name="Gilgamesh")
- query: "How does the Sphinx differ between Greek and Egyptian tradition?"
  code: |-
    var_1 = mythology.get_figure(name="Sphinx", tradition="Greek")
    var_2 = mythology.get_figure(name="Sphinx", tradition="Egyptian")
- query: "We are naming our three new servers. The candidates are Brigid from Celtic myth, Perun from Slavic myth and Oshun from Yoruba myth. I'd like to know who they are before we commit."
  code: |-
    var_1 = mythology.get_figure(name="Brigid", tradition="Celtic")
    var_2 = mythology.get_figure(name="Perun", tradition="Slavic")
    var_3 = mythology.get_figure(name="Oshun", tradition="Yoruba")
- query: "Describe Odin and Zeus, each with family members."
  code: |-
    var_1 = mythology.get_figure(name="Odin", include_family=True)
    var_2 = mythology.get_figure(name="Zeus", include_family=True)
- query: "Who are Anansi, Maui, Inanna and Pele?"
  code: |-
    var_1 = mythology.get_figure(name="Anansi")
    var_2 = mythology.get_figure(name="Maui")
    var_3 = mythology.get_figure(name="Inanna")
    var_4 = mythology.get_figure(name="Pele")
- query: "Resize this photo to 800 by 600."
  code: "#Unanswerable_Invalid_Query_Error"
