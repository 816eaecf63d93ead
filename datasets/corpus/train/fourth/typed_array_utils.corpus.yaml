tools:
- name: arrays.slice
  description: Take part of a list by index.
  parameters:
    items: {type: "list[number]", required: true, description: The list.}
    start: {type: integer, description: The first index.}
    stop: {type: integer, description: The index to stop before.}
    step: {type: integer, description: The stride.}
- name: arrays.sort
  description: Sort a list of numbers.
  parameters:
    items: {type: "list[number]", required: true, description: The list.}
    descending: {type: boolean, description: Default is false.}
- name: arrays.difference
  description: Return the strings of one list that are missing from another.
  parameters:
    base: {type: "list[string]", required: true, description: The list to keep items from.}
    remove: {type: "list[string]", required: true, description: The items to take out.}
- name: numbers.is_prime
  description: Check whether a number is prime.
  parameters:
    n: {type: integer, required: true, description: The number.}
requests:
- query: Order 14, -3, 8.5, 0 and 27 from largest to smallest.
  code: var_1 = arrays.sort(items=[14, -3, 8.5, 0, 27], descending=True)
- query: Which of 91, 97, 221 and 223 are prime?
  code: |-
    var_1 = numbers.is_prime(n=91)
    var_2 = numbers.is_prime(n=97)
    var_3 = numbers.is_prime(n=221)
    var_4 = numbers.is_prime(n=223)
- query: Slice [5, 10, 15, 20, 25, 30, 35] with step 2, stopping before index 6 and starting at 1.
  code: var_1 = arrays.slice(items=[5, 10, 15, 20, 25, 30, 35], start=1, stop=6, step=2)
- query: Take bob and eve out of the list ann, bob, cy, eve, flo.
  code: var_1 = arrays.difference(base=["ann", "bob", "cy", "eve", "flo"], remove=["bob", "eve"])
- query: Sort [9, 2, 6] and [41, 17, 33, 5].
  code: |-
    var_1 = arrays.sort(items=[9, 2, 6])
    var_2 = arrays.sort(items=[41, 17, 33, 5])
- query: I have installed numpy and flask. The project needs flask, celery, numpy and boto3. What is missing?
  code: var_1 = arrays.difference(base=["flask", "celery", "numpy", "boto3"], remove=["numpy", "flask"])
- query: What is the determinant of [[2, 1], [7, 4]]?
  code: "#Unanswerable_Invalid_Query_Error"
- query: Give me every third element of 4, 8, 1, 9, 3, 7, 2.
  code: var_1 = arrays.slice(items=[4, 8, 1, 9, 3, 7, 2], step=3)
- query: What is in [x, y, z] but not in [y, w], and what about the other way around?
  code: |-
    var_1 = arrays.difference(base=["x", "y", "z"], remove=["y", "w"])
    var_2 = arrays.difference(base=["y", "w"], remove=["x", "y", "z"])
- query: Is 1000003 a prime number?
  code: var_1 = numbers.is_prime(n=1000003)
- query: From [11, 22, 33, 44, 55], get everything before index 2, then everything from index 2 on.
  code: |-
    var_1 = arrays.slice(items=[11, 22, 33, 44, 55], stop=2)
    var_2 = arrays.slice(items=[11, 22, 33, 44, 55], start=2)
- query: Arrange the lap times 61.42, 59.87, 60.05 so that the lowest comes first.
  code: var_1 = arrays.sort(items=[61.42, 59.87, 60.05], descending=False)
