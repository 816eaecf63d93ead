"""The words of column names and intents, as stems."""

from functools import cache

from snowballstemmer import stemmer

from rtac.data.synthesize.words import split_name


@cache
def stems(text: str) -> frozenset[str]:
    words = stemmer("english").stemWords(split_name(text))
    # The stemmer leaves "cancelled" and "cancellation" alike, but not "fraudulent" and "fraud".
    return frozenset(_SAME.get(word, word) for word in words)


_SAME = {"fraudul": "fraud", "left": "leav", "sold": "sale", "bought": "buy", "paid": "pay"}

FILLER = stems(
    "a an and are be by did do does flag has have how in is it many much of on or per predict "
    "that the their to was were what whether which who will if"
)
# Those whose rows resemble each other, and of whom a model will meet new ones.
PEOPLE = stems(
    "account applicant borrower client customer employee household member participant passenger "
    "patient people person player respondent speaker student subject subscriber user visitor"
)
KEYS = stems("id ids uuid guid identifier key")


def content(text: str) -> frozenset[str]:
    return stems(text) - FILLER or stems(text)
