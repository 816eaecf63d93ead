tools:
- name: convert_base
  description: "Convert a number from one base to another."
  read_only: true
  parameters:
    digits: {type: string, required: true, description: "The number as written."}
    to_base: {type: integer, required: true, description: "Target base."}
    from_base: {type: integer, default: 10, description: "Base of the input."}
    pad_to: {type: integer, description: "Minimum number of digits in the output."}
requests:
- query: "Write 2749 in binary."
  code: |-
    var_1 = convert_base(digits="2749", to_base=2)
- query: "What is the hexadecimal number 7F3AC9 in decimal?"
  code: |-
    var_1 = convert_base(digits="7F3AC9", to_base=10, from_base=16)
- query: "Convert the binary value 0010110111 to octal."
  code: |-
    var_1 = convert_base(digits="0010110111", to_base=8, from_base=2)
- query: "Show 93 in base 2, padded to 16 digits."
  code: |-
    var_1 = convert_base(digits="93", to_base=2, pad_to=16)
- query: "Could you change k9zq41 from base 36 to base 7?"
  code: |-
    var_1 = convert_base(digits="k9zq41", to_base=7, from_base=36)
- query: "Express 5021 in binary, octal and hex."
  code: |-
    var_1 = convert_base(digits="5021", to_base=2)
    var_2 = convert_base(digits="5021", to_base=8)
    var_3 = convert_base(digits="5021", to_base=16)
- query: "Turn the hex values 1B, e4, 9D0 and FF7 into binary."
  code: |-
    var_1 = convert_base(digits="1B", to_base=2, from_base=16)
    var_2 = convert_base(digits="e4", to_base=2, from_base=16)
    var_3 = convert_base(digits="9D0", to_base=2, from_base=16)
    var_4 = convert_base(digits="FF7", to_base=2, from_base=16)
- query: "I am picking a color for my website. The red channel is 14, green is 165 and blue is 233. The stylesheet needs each as a two-digit hex number. Please convert them."
  code: |-
    var_1 = convert_base(digits="14", to_base=16, pad_to=2)
    var_2 = convert_base(digits="165", to_base=16, pad_to=2)
    var_3 = convert_base(digits="233", to_base=16, pad_to=2)
- query: "Convert 2101 and 4430 from bases 3 and 5, respectively, to base 10."
  code: |-
    var_1 = convert_base(digits="2101", to_base=10, from_base=3)
    var_2 = convert_base(digits="4430", to_base=10, from_base=5)
- query: "Give me both 88 and 341 in base 4 and base 12."
  code: |-
    var_1 = convert_base(digits="88", to_base=4)
    var_2 = convert_base(digits="88", to_base=12)
    var_3 = convert_base(digits="341", to_base=4)
    var_4 = convert_base(digits="341", to_base=12)
- query: "Convert 45 miles to kilometers."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Write a birthday poem for my aunt."
  code: "#Unanswerable_Invalid_Query_Error"
