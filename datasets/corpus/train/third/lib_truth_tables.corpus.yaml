tools:
- name: logic.truth_table
  description: Tabulate a Boolean formula for all values of its variables.
  parameters:
    formula: {type: string, required: true, description: The formula as the user wrote it.}
    show_subformulas: {type: boolean, description: Whether to add a column for each part of the formula.}
    symbols: {enum: [true_false, one_zero], description: How the truth values are written.}
- name: logic.normal_form
  description: Rewrite a Boolean formula in a standard form. Returns the new formula.
  parameters:
    formula: {type: string, required: true, description: The formula as the user wrote it.}
    form: {enum: [cnf, dnf, nand_only], required: true, description: "The target form, where cnf is a product of sums and dnf a sum of products."}
    minimise: {type: boolean, description: Whether to make the result as short as possible.}
requests:
- query: "All the cases for (p or q) and not r, in bits please"
  code: var_1 = logic.truth_table(formula="(p or q) and not r", symbols="one_zero")
- query: "I don't believe De Morgan's law, whatever page 41 says. Lay out not (a and b) and also (not a) or (not b), with the intermediate columns, so that I can compare them."
  code: |-
    var_1 = logic.truth_table(formula="not (a and b)", show_subformulas=True)
    var_2 = logic.truth_table(formula="(not a) or (not b)", show_subformulas=True)
- query: Draw a circuit diagram for (x and y) or z.
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For the alarm circuit, door xor (window and armed), I'd like the shortest sum of products and the shortest product of sums, to see which needs fewer chips."
  code: |-
    var_1 = logic.normal_form(formula="door xor (window and armed)", form="dnf", minimise=True)
    var_2 = logic.normal_form(formula="door xor (window and armed)", form="cnf", minimise=True)
- query: "Convert p -> (q & r) to conjunctive form and then tabulate the converted version."
  code: |-
    var_1 = logic.normal_form(formula="p -> (q & r)", form="cnf")
    var_2 = logic.truth_table(formula=var_1)
- query: I only have NAND gates in the drawer. How do I express a | (b & c)?
  code: var_1 = logic.normal_form(formula="a | (b & c)", form="nand_only")
- query: "The answer key needs tables for p -> q, q -> p and p <-> q, written with T and F."
  code: |-
    var_1 = logic.truth_table(formula="p -> q", symbols="true_false")
    var_2 = logic.truth_table(formula="q -> p", symbols="true_false")
    var_3 = logic.truth_table(formula="p <-> q", symbols="true_false")
- query: Put (a -> b) & (b -> c) into plain English for me.
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Put ~(x | y) & z and (u ^ v) | w into CNF and DNF respectively, simplifying only the second."
  code: |-
    var_1 = logic.normal_form(formula="~(x | y) & z", form="cnf", minimise=False)
    var_2 = logic.normal_form(formula="(u ^ v) | w", form="dnf", minimise=True)
- query: Where's the nearest pharmacy?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For which inputs is s and (t or not s) true? Final column only."
  code: var_1 = logic.truth_table(formula="s and (t or not s)", show_subformulas=False)
- query: "Exercise 8 gives the majority function (a & b) | (a & c) | (b & c). It asks for its table in ones and zeros, and for a version built wholly of NAND."
  code: |-
    var_1 = logic.truth_table(formula="(a & b) | (a & c) | (b & c)", symbols="one_zero")
    var_2 = logic.normal_form(formula="(a & b) | (a & c) | (b & c)", form="nand_only")
