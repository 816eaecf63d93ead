tools:
- name: radix_convert
  description: Rewrites a whole number from one base in another base.
  parameters:
    digits: {type: string, required: true, description: "The number as written in the source base, with no prefix."}
    to_base: {type: integer, required: true, minimum: 2, maximum: 36, description: "The base of the result."}
    from_base: {type: integer, description: "The base in which the digits are written. If left out, they are read as decimal."}
    pad_to: {type: integer, description: "The least number of digits in the result, filled with leading zeros."}
requests:
- query: "what's 0x3FA in decimal"
  code: var_1 = radix_convert(digits="3FA", to_base=10, from_base=16)
- query: "Write 2748 in binary, octal and hex."
  code: |-
    var_1 = radix_convert(digits="2748", to_base=2)
    var_2 = radix_convert(digits="2748", to_base=8)
    var_3 = radix_convert(digits="2748", to_base=16)
- query: "Write 1987 in Roman numerals."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The dimmer has a row of 10 DIP switches and I need address 37. Show it in binary with all ten places."
  code: var_1 = radix_convert(digits="37", to_base=2, pad_to=10)
- query: "The colour I picked has red 200, green 14 and blue 9. The stylesheet wants every channel as two hex digits."
  code: |-
    var_1 = radix_convert(digits="200", to_base=16, pad_to=2)
    var_2 = radix_convert(digits="14", to_base=16, pad_to=2)
    var_3 = radix_convert(digits="9", to_base=16, pad_to=2)
- query: "What's the base 2 logarithm of 5000?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "An explorer finds 1011 scratched on a cave wall. One scholar believes the tribe counted in threes, another that they counted in fives. What is the number in our base ten under each theory?"
  code: |-
    var_1 = radix_convert(digits="1011", to_base=10, from_base=3)
    var_2 = radix_convert(digits="1011", to_base=10, from_base=5)
- query: "octal 755 as bits"
  code: var_1 = radix_convert(digits="755", to_base=2, from_base=8)
- query: "Turn the bytes 11010010 and 00101111 into hexadecimal."
  code: |-
    var_1 = radix_convert(digits="11010010", to_base=16, from_base=2)
    var_2 = radix_convert(digits="00101111", to_base=16, from_base=2)
- query: "Base64-encode the word lantern"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Shorten the order number 9041776 by putting it in base 36."
  code: var_1 = radix_convert(digits="9041776", to_base=36)
- query: "144 to base twelve, and hex BEEF to octal"
  code: |-
    var_1 = radix_convert(digits="144", to_base=12)
    var_2 = radix_convert(digits="BEEF", to_base=8, from_base=16)
