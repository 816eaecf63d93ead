"""The words of column names and intents, as stems."""

from functools import cache

from snowballstemmer import stemmer

from rtac.data.synthesize.words import split_name

Words = frozenset[str]

# Stems that the stemmer leaves apart.
_SAME = {"fraudul": "fraud", "left": "leav", "sold": "sale", "bought": "buy", "paid": "pay"}


@cache
def stems(text: str) -> Words:
    words = stemmer("english").stemWords(split_name(text))
    return frozenset(_SAME.get(word, word) for word in words)


FILLER = stems(
    "a an and are be by did do does flag has have how in is it many much of on or per predict "
    "that the their to was were what whether which who will if estimate forecast"
)
# Those whose rows resemble each other, and of whom a model will meet new ones.
_PEOPLE = (
    "account applicant borrower client customer employee household member participant passenger "
    "patient people person player respondent speaker student subject subscriber user visitor"
)
PEOPLE = stems(_PEOPLE)
_KEYS = ("id", "uuid", "guid", "identifier", "key")
_CODES = ("zip", "zipcode", "postcode", "code")


def content(text: str) -> Words:
    return stems(text) - FILLER or stems(text)


def names_someone(name: str) -> bool:
    """`patient`, `userid` and `customer_no` do; `patients`, a count, and `customer_age` do not."""
    first, *others = split_name(name) or [""]
    is_person = first.removesuffix("id") in _PEOPLE.split()
    return is_person and set(others) <= {*_KEYS, "name", "number", "no", "code"}


def names_a_key(name: str) -> bool:
    words = split_name(name) or [""]
    return words[0] == "id" or words[-1] in _KEYS


def names_a_code(name: str) -> bool:
    """Its numbers are names, and their size means nothing."""
    return names_a_key(name) or "".join(split_name(name)[-1:]) in _CODES
