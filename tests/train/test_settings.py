import pytest

from rtac.errors import RtacError, UsageError
from rtac.files import resource
from rtac.train.settings import StageSettings, resolve_settings


def test_a_base_without_a_recipe_gets_the_published_defaults():
    settings = resolve_settings(base_model="some/other-model")
    assert settings.stage(1) == settings.stage(2) == StageSettings(5, 8, 16, 0.1, 2e-4)


def test_flags_beat_a_config_which_beats_the_recipe(tmp_path):
    config = tmp_path / "mine.yaml"
    config.write_text("\ufefflora_r_1: 4\r\nLora_R_2: 5\r\nlearning_rate_1: 3e-4\r\n")
    settings = resolve_settings(config, lora_r_2="6")
    assert (settings.lora_r_1, settings.lora_r_2, settings.learning_rate_1) == (4, 6, 3e-4)
    assert settings.lora_dropout_1 == 0


@pytest.mark.parametrize("path", sorted(resource("configs").glob("*.yaml")), ids=str)
def test_every_shipped_recipe_is_valid(path):
    assert resolve_settings(path).lora_r_1 > 0


@pytest.mark.parametrize(
    "flags", [{"pipeline": 1}, {"lora_r_2": 0}, {"learning_rate_1": "nan"}, {"n_1": "many"}]
)
def test_a_wrong_flag_is_named(flags):
    with pytest.raises(UsageError, match=f"--{next(iter(flags))} is"):
        resolve_settings(**flags)


def test_a_misspelt_key_is_named_with_its_file(tmp_path):
    (tmp_path / "mine.yaml").write_text("lora_rank: 4")
    with pytest.raises(RtacError, match=r"mine\.yaml: lora_rank is not a setting"):
        resolve_settings(tmp_path / "mine.yaml")
