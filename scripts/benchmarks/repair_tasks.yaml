# Model-written tasks. The model under test sees a `request`, and never its `tests`.
- request: Write initials(name), which returns the upper-case first letter of each word, each followed by a dot. initials("ada lovelace") is "A.L.".
  tests: |
    assert initials("grace brewster hopper") == "G.B.H."
    assert initials("  Alan   turing ") == "A.T."
    assert initials("") == ""
- request: Write clock(seconds), which formats whole seconds as H:MM:SS. clock(3725) is "1:02:05".
  tests: |
    assert clock(0) == "0:00:00"
    assert clock(599) == "0:09:59"
    assert clock(90000) == "25:00:00"
- request: Write batches(items, size), which cuts a list into lists of that size; the last may be shorter.
  tests: |
    assert batches([1, 2, 3, 4, 5], 2) == [[1, 2], [3, 4], [5]]
    assert batches([], 3) == []
- request: Write without_repeats(items), which returns a list with the first occurrence of each item, in order.
  tests: |
    assert without_repeats([3, 1, 3, 2, 1]) == [3, 1, 2]
    assert without_repeats([]) == []
- request: Write to_cents(price), which turns a price string into whole cents. to_cents("$1,234.50") is 123450.
  tests: |
    assert to_cents("$19.99") == 1999
    assert to_cents("$2,000") == 200000
    assert to_cents("$0.29") == 29
- request: Write slug(title), which lower-cases a title and joins its runs of letters and digits with single dashes. slug("Hello, World!") is "hello-world".
  tests: |
    assert slug("  Top 10 -- tips ") == "top-10-tips"
    assert slug("a/b") == "a-b"
- request: Write totals(pairs), which takes (name, amount) pairs and returns a dict of the sum for each name.
  tests: |
    assert totals([("a", 1), ("b", 2), ("a", 4)]) == {"a": 5, "b": 2}
    assert totals([]) == {}
- request: Write days_between(first, second), which returns the number of days between two ISO date strings, never negative.
  tests: |
    assert days_between("2024-02-27", "2024-03-01") == 3
    assert days_between("2023-01-10", "2023-01-01") == 9
- request: Write runner_up(numbers), which returns the second largest distinct number, or None if there is none.
  tests: |
    assert runner_up([5, 9, 9, 2]) == 5
    assert runner_up([4, 4]) is None
    assert runner_up([]) is None
- request: Write mask(card), which replaces all but the last four characters of a string with *. mask("123456") is "**3456".
  tests: |
    assert mask("4000123412341234") == "************1234"
    assert mask("12") == "12"
- request: Write ordinal(n), which adds the English suffix to a positive number. ordinal(22) is "22nd" and ordinal(12) is "12th".
  tests: |
    assert [ordinal(n) for n in (1, 3, 4, 11)] == ["1st", "3rd", "4th", "11th"]
    assert [ordinal(n) for n in (101, 113)] == ["101st", "113th"]
- request: Write pages(text), which expands page ranges into a list of numbers. pages("1-3,7") is [1, 2, 3, 7].
  tests: |
    assert pages("5") == [5]
    assert pages("2,4-6,9-10") == [2, 4, 5, 6, 9, 10]
