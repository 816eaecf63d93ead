import time

import pytest

from rtac.agent.scrub import MAX_ERROR_CHARACTERS, hide_keys, scrub


@pytest.fixture(autouse=True)
def account(monkeypatch):
    monkeypatch.setenv("USER", "ingrid")
    monkeypatch.setenv("SHOP_API_KEY", "plum-otter-42")
    monkeypatch.setenv("TOKENIZERS_PARALLELISM", "disabled")


@pytest.mark.parametrize(
    ("error", "scrubbed"),
    [
        ('File "/home/bo/My Work/shop.py", line 3', 'File ".../shop.py", line 3'),
        ("cannot open /srv/acme/orders.db: locked", "cannot open .../orders.db: locked"),
        ("no access to /home/bo", "no access to ~"),
        (r"C:\Users\Bo Lind\shop\a.csv is missing", ".../a.csv is missing"),
        (r"No such file: 'D:\\clients\\acme\\a.csv'", "No such file: '.../a.csv'"),
        ("see ~/clients/acme/a.csv", "see .../a.csv"),
        ("role ingrid does not own ingrid_db", "role <user> does not own <user>_db"),
        ("401 for plum-otter-42", "401 for <key>"),
        ("bad key sk-proj-" + "a1" * 12, "bad key <key>"),
        ("Authorization: Bearer abc.def-123", "Authorization: Bearer <key>"),
        ("postgres://bo:p@ss@db.example/shop", "postgres://<key>@db.example/shop"),
        ("https://a.example/v1/x?key=abc123&n=2", "https://a.example/v1/x?key=<key>&n=2"),
        ("{'password': 'two words'}", "{'password': '<key>'}"),
        ("login(token=abc123) failed", "login(token=<key>) failed"),
    ],
)
def test_private_things_are_taken_out(error, scrubbed):
    assert scrub(error) == scrubbed
    assert scrub(scrubbed) == scrubbed


@pytest.mark.parametrize(
    "error",
    [
        "KeyError: 'total'",
        'no issue with issue_key="PROJ-12345"',
        "dates are DD/MM/YYYY, unlike 2024/13/01, and (a + b)/c/d is disabled",
        "invalid token: expected a name",
        "don:core:dvrv-us-1:devo/0:issue/12 is closed",
    ],
)
def test_what_a_repair_needs_stays(error):
    assert scrub(error) == error


def test_what_the_model_wrote_itself_stays():
    code = 'sorted(open("/tmp/a/b.txt"), key=len)'
    assert scrub(f"in {code}", keep=code) == f"in {code}"


def test_code_keeps_its_variables():
    code = 'connect(password=password, api_key="abc")'
    assert hide_keys(code) == 'connect(password=password, api_key="<key>")'


@pytest.mark.parametrize("filler", ["word ", "/a", "/", "'\\", "token=", "://:", "eyJ-"])
def test_a_huge_error_is_shortened_quickly(filler):
    start = time.process_time()
    short = scrub(f"first thing {filler * 100_000} last thing")
    assert short.startswith("first") and short.endswith("last thing")
    assert len(short) < MAX_ERROR_CHARACTERS + 20 and time.process_time() - start < 3
