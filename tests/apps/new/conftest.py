import pytest
import yaml


@pytest.fixture(autouse=True)
def own_domains(tmp_path, monkeypatch):
    monkeypatch.setenv("RTAC_DOMAINS", str(tmp_path / "domains"))
    return tmp_path / "domains"


@pytest.fixture
def spec_file(tmp_path):
    def write(content):
        text = content if isinstance(content, str) else yaml.safe_dump(content, sort_keys=False)
        (tmp_path / "spec.yaml").write_text(text, encoding="utf-8")
        return tmp_path / "spec.yaml"

    return write
