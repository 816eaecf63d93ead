import io
import json

import pytest
import yaml
from servers import ScriptedServer

from rtac.agent import Model
from rtac.apps.new import Interview, Spec
from rtac.apps.new.domain import GENERAL, find_domain, load_domains
from rtac.apps.new.parts import assembly


@pytest.fixture(autouse=True)
def no_files(monkeypatch):
    monkeypatch.setattr(assembly, "assemble", lambda plan: {})  # a review reads none


def after(*replies, domain="web", **options):
    interview = Interview(domain and find_domain(domain), **options)
    for each in replies:
        interview.reply(each)
    return interview


@pytest.mark.parametrize("pick", "123")
@pytest.mark.parametrize("domain", load_domains())
def test_every_question_has_three_options_and_all_can_be_built(domain, pick):
    interview = after(domain=domain)
    for _ in find_domain(domain).questions:
        assert len(set(interview.prompt.options)) == 3
        interview.reply(pick)
    assert "Your answers" in interview.prompt.text
    assert "not be built" not in interview.prompt.text
    assert "none of them" not in interview.prompt.text
    interview.reply("Looks good, thanks!")
    assert (interview.is_done, interview.spec.completeness) == (True, 1)


def test_an_idea_chooses_the_domain_and_shapes_the_options():
    interview = after("a site to keep track of my house plants", domain=None)
    assert interview.spec.domain.name == "web_development"
    assert all("house plants" in each for each in interview.prompt.options)
    assert after("ein Spiel für Kinder", domain=None).spec.domain.name == GENERAL


def test_ordinary_words_skip_go_back_and_change():
    interview = after(
        "the second one", "skip this one please", "can we go back?", "蔵書 (題名, 著者)"
    )
    interview.reply("actually, change the purpose to a site for our library")
    interview.reply("1, plus a map")
    answers = interview.spec.answers
    assert (answers["purpose"], answers["records"]) == (
        "a site for our library",
        "蔵書 (題名, 著者)",
    )
    assert answers["features"].endswith("; a map")


@pytest.mark.parametrize("step", ["skip empty rows", "change dates to ISO", "go back one year"])
def test_an_answer_that_begins_like_a_command_is_an_answer(step):
    assert after("1", "1", "1", step, domain="data").spec.answers["steps"] == step


def test_a_vague_answer_gets_one_follow_up():
    interview = after("something nice, I don't know")
    assert "What would a visitor" in interview.prompt.text
    interview.reply("sharing recipes")
    assert interview.spec.answers == {"purpose": "sharing recipes"}


def test_gaps_and_contradictions_come_before_the_review():
    interview = after("1", "skip", "a login for members", "skip", "no login")
    assert "no answer on records" in interview.prompt.text
    assert "“no login” (technical) contradicts “login” (features)" in interview.reply("1").text
    review = interview.reply("keep both").text
    assert "Will not be built: a login for members" in review
    assert "How should it look?" in interview.reply("change 4").text
    assert "4. design: dark" in interview.reply("dark").text
    assert (interview.is_done, len(interview.spec.open_points)) == (False, 1)


def test_an_interrupted_interview_resumes_and_ends_in_a_spec(cli, tmp_path, monkeypatch):
    def run(replies):
        monkeypatch.setattr("sys.stdin", io.StringIO(replies))
        return cli("new", "--spec-only", "--output", tmp_path / "out")

    stopped = run("3\nUn sitio de recetas\n")
    assert (stopped.status, "resumes" in stopped.err) == (1, True)
    assert run("1\n1\nskip\n1\nsí\n").status == 0
    [path] = (tmp_path / "out").iterdir()
    saved = yaml.safe_load(path.read_bytes())
    assert (saved["domain"], saved["completeness"]) == ("web_development", 0.8)
    assert saved["created"][:10].replace("-", "") in path.name
    assert Spec.read(path).purpose == "Un sitio de recetas"


def test_users_add_domains_and_questions(own_domains):
    own_domains.mkdir()
    question = "questions:\n- {key: colony, ask: 'How many hives?', options: [1 hive, 2, many]}\n"
    (own_domains / "bees.yaml").write_text(f"words: [hive]\n{question}")
    (own_domains / "web_development.yaml").write_text(question)
    assert after("hives", domain=None).prompt.options == ("1 hive", "2", "many")
    assert after(*"11111").prompt.text == "How many hives?"


def test_a_model_words_the_questions_and_rules_stand_in_when_it_fails():
    wording = {"question": "¿Qué guarda?", "options": ["recetas", "menús", "notas"]}
    vague = {"meaning": "vague", "follow_up": "¿Qué campos?"}
    replies = [*map(json.dumps, [{"meaning": "answer"}, wording, vague]), "no JSON"]
    with ScriptedServer(*replies) as server:
        interview = after("Un sitio de recetas", model=Model(server.url))
        assert interview.prompt.options == tuple(wording["options"])
        assert "Un sitio de recetas" in server.requests[1].body["messages"][0]["content"]
        assert interview.reply("cosas").text == "¿Qué campos?"
        assert "visitors" in interview.reply("recetas (título, pasos)").text
