"""Taking paths, user names and keys out of an error, before a model or a client reads it."""

import os
import re
from pathlib import Path

KEY, USER = "<key>", "<user>"
MAX_ERROR_CHARACTERS = 2400
# A shorter value would also be found in text that has nothing to do with it.
_SHORTEST_SECRET = 8
_SHORTEST_NAME = 3
_COMMON_NAMES = {"root", "user", "admin", "app", "test", "work", "data", "home"}

_SECRET_VARIABLE = re.compile(
    r"(?:key|token|secret|passw(?:or)?d|credentials?|_pass|_pwd)(?:_|\d*$)", re.IGNORECASE
)
# Plain `key` is left out: it mostly names a record, as in `issue_key="PROJ-1234"`.
_SECRET_NAME = (
    r"(?:(?:api|access|secret|private|auth)[_ -]?key|token|secret|passw(?:or)?d|credentials?)"
)
# In each, the first group stays and the rest is the secret.
_SECRETS = [
    re.compile(r"()-----BEGIN [A-Z ]*PRIVATE KEY-----.*?(?:-----END [A-Z ]*-----|\Z)", re.DOTALL),
    re.compile(r"(\bBearer |Authorization\W{1,4}(?:Basic|Token) )[\w.~+/=-]{6,}"),
    re.compile(r"(://)[^\s/]+(?=@)"),
    re.compile(rf"({_SECRET_NAME}[\"']? ?[=:] ?[\"'])[^\"'\n]+", re.IGNORECASE),
    re.compile(
        r"()\b(?:(?:sk|xox\w|glpat)-|(?:[sr]k|hf|gh\w|github_pat)_|AKIA|AIza|eyJ)"
        r"(?=[a-z_.-]{0,40}[\dA-Z])[\w.-]{16,}"
    ),
]
# In code, such a value is a variable's name.
_UNQUOTED_SECRET = re.compile(
    rf"((?:{_SECRET_NAME}|\bkey)=|{_SECRET_NAME}: ?(?=[a-z]*[\d_-]))[^\s&\"',;)]+", re.IGNORECASE
)
_PART = r"[\w.@~+-]+"
# A folder's name may hold spaces, as in `C:\Users\Ann Lee\`.
_FOLDER = rf"{_PART}(?:(?: {_PART}){{1,2}}(?=[\\/]))?"
_PATH = re.compile(
    rf"(?<![\w/.~>)\]-])(?:(?:file://|~)?(?:/{_FOLDER}){{2,}}"
    rf"|(?:[A-Za-z]:|\\\\{_PART})(?:[\\/]+{_FOLDER})+)"
)
_HOME_FOLDERS = ("home", "users")


def scrub(text: str, keep: str = "") -> str:
    """A path keeps its last part, and a long error its two ends.

    What stands in `keep`, such as the request and the model's own answer, is no news and stays.
    """
    text = _hidden(_UNQUOTED_SECRET, hide_keys(_two_ends(text), keep), keep)
    text = _PATH.sub(lambda path: _last_part(path[0], keep), text)
    for name in _user_names():
        word = re.compile(rf"(?<![^\W_]){re.escape(name)}(?![^\W_])")
        if not word.search(keep):
            text = word.sub(USER, text)
    return text


def hide_keys(text: str, keep: str = "") -> str:
    """Hides the keys of the environment, and what has a key's form. Code stays valid."""
    for name, value in os.environ.items():
        if len(value) >= _SHORTEST_SECRET and _SECRET_VARIABLE.search(name):
            text = text.replace(value, KEY)
    for pattern in _SECRETS:
        text = _hidden(pattern, text, keep)
    return text


def _hidden(pattern: re.Pattern[str], text: str, keep: str) -> str:
    return pattern.sub(lambda found: found[0] if found[0] in keep else found[1] + KEY, text)


def _two_ends(text: str) -> str:
    if len(text) <= MAX_ERROR_CHARACTERS:
        return text
    half = MAX_ERROR_CHARACTERS // 2
    # Whole words go, since the rest of a key or a path would not be recognised.
    return f"{text[:half].rpartition(' ')[0]}\n[...]\n{text[-half:].partition(' ')[2]}"


def _last_part(path: str, keep: str) -> str:
    if path.rstrip(".") in keep:
        return path
    *_, parent, name = re.split(r"[\\/]+", path)
    return "~" if parent.lower() in _HOME_FOLDERS else f".../{name}"


def _user_names() -> set[str]:
    names = {os.environ.get(variable, "") for variable in ("USER", "USERNAME", "LOGNAME")}
    names.add(Path.home().name)
    return {name for name in names if len(name) >= _SHORTEST_NAME} - _COMMON_NAMES
