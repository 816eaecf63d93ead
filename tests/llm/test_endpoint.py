import pytest

from rtac.errors import RtacError
from rtac.llm import Endpoint, Prices, is_endpoint


def test_bundled_endpoints_load():
    assert Endpoint.load("gpt-4").prices == Prices(30, 60)
    assert Endpoint.load("azure").azure_api_version == "2024-10-21"
    assert Endpoint.load("llama-cpp").read_keys() == {}


@pytest.mark.parametrize("path", ["", "/", "/v1", "/v1/", "/v1/chat/completions"])
def test_urls_as_people_paste_them(path):
    assert Endpoint.load(f"http://localhost:8080{path}").url == "http://localhost:8080/v1"


def test_endpoints_are_told_from_models():
    assert all(map(is_endpoint, ["http://localhost:8080", "mine.yaml", "gpt-4"]))
    assert not any(map(is_endpoint, ["outputs/run", "HuggingFaceTB/SmolLM2-135M-Instruct"]))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- a list", "expected settings"),
        ("model: m", "url: Field required"),
        ("url: localhost:8080", "url must look like"),
        ("url: http://me:sk-secret@localhost", "no password"),
        ("url: http://localhost\napi_key: sk-secret", "unknown setting 'api_key'"),
        ("url: http://localhost\nkey_env: sk-secret", "not keys"),
        ("url: http://localhost\nconcurrency: 0", "concurrency"),
        ("url: http://localhost\nprices: {input: 1}", "prices.output"),
        ("url: http://localhost\nprices: {input: -1, output: 1}", "negative"),
        ("url: http://localhost\nextra: {n: 3}", "cannot set n"),
        ("url: http://localhost\nazure_api_version: 2024-10-21", "deployment"),
    ],
)
def test_faults_are_named_without_repeating_a_key(tmp_path, text, message):
    path = tmp_path / "mine.yaml"
    path.write_text(text)
    with pytest.raises(RtacError, match=f"mine.yaml: .*{message}") as caught:
        Endpoint.load(path)
    assert "sk-secret" not in str(caught.value)


def test_an_unset_key_is_named(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    with pytest.raises(RtacError, match="set the environment variable OPENAI_API_KEY"):
        Endpoint.load("gpt-4").read_keys()
