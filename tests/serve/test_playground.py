"""The playground in Chromium. Programs come from a script, so this proves the page, not a model."""

import json
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from served import scripted_planner, service, serving
from servers import ScriptedServer, slow

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="no chromium on PATH")

PROGRAM = """\
var_1 = works_list(issue.priority="p0")
if len(var_1) > 0:
    for loop_var in var_1:
        temp_1 = get_similar_work_items(work_id=loop_var)
else:
    temp_1 = who_am_i()"""


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def model():
    with ScriptedServer(PROGRAM) as model:
        yield model


@pytest.fixture
def page(browser, model, tmp_path):
    """Fails the test if the page throws, or asks anything of another server."""
    with serving(service(tmp_path, scripted_planner(model))) as url, browser.new_page() as page:
        faults = []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda sent: sent.url.startswith(url) or faults.append(sent.url))
        page.goto(url)
        expect(page.get_by_role("button", name="Edit works_list")).to_be_visible()
        yield page
        assert not faults


def ask(page, text):
    page.get_by_label("Request").fill(text)
    page.keyboard.press("Enter")
    answer = page.locator("article").filter(has_text=text)
    expect(answer.locator("[aria-busy=false]")).to_be_visible()
    return answer


def prompt(model):
    return json.dumps(model.requests[-1].body["messages"])


def test_a_plan_is_shown_run_corrected_and_kept(page, model, tmp_path):
    answer = ask(page, "Find <b>similar</b> items")
    expect(answer.locator(".request b")).to_have_count(0)
    expect(answer.locator(".branch .loop .step")).to_contain_text("work_id item")
    expect(answer.locator(".branch > .heading")).to_contain_text("len(step 1) > 0")
    expect(answer.locator(".note").first).to_contain_text("Repaired")
    answer.get_by_text("JSON").click()
    assert json.loads(answer.locator(".json").inner_text())[0]["tool_name"] == "works_list"

    expect(answer.locator(".outcome")).to_have_count(0)
    answer.get_by_role("button", name="Run").click()
    expect(answer.locator(".outcome").first).to_contain_text("ISS-")
    expect(answer.locator(".skipped")).to_contain_text("who_am_i")

    second = ask(page, "And the sprint?")
    assert "Result of works_list" in prompt(model)
    second.get_by_role("button", name="Correct").click()
    for code, shown in [("set_sprint_id()", "did you mean"), ("get_sprint_id()", "Saved as a")]:
        second.get_by_label("Program").fill(code)
        second.get_by_role("button", name="Save as example").click()
        expect(second).to_contain_text(shown)
    row = json.loads((tmp_path / "examples.jsonl").read_text())
    assert (row["query"], row["code"]) == ("And the sprint?", "var_1 = get_sprint_id()")

    page.get_by_role("button", name="New conversation").click()
    expect(page.locator("article")).to_have_count(0)
    page.reload()
    expect(page.locator("article")).to_have_count(2)
    expect(page.locator(".outcome").first).to_contain_text("ISS-")


def test_the_final_program_takes_the_place_of_the_streamed_one(page):
    def with_a_false_start(route):
        false_start = f"data: {json.dumps({'text': 'var_1 = get_sprint_id('})}\n\n"
        route.fulfill(body=false_start + route.fetch().text())

    page.route("**/plan/stream", with_a_false_start)
    program = ask(page, "Find similar items").locator(".program")
    expect(program).to_contain_text('var_1 = works_list(issue.priority=["p0"])')
    expect(program).not_to_contain_text("get_sprint_id")


def test_the_next_answer_follows_the_tools(page, model):
    page.get_by_role("button", name="Add tool").click()
    page.get_by_label("Name", exact=True).fill("who_am_i")
    page.get_by_role("button", name="Add parameter").click()
    page.keyboard.type("city")
    page.get_by_label("Allowed values").fill("Oslo, Lima")
    page.keyboard.press("Enter")
    expect(page.locator("#tool-error")).to_contain_text("two different tools")
    page.get_by_label("Name", exact=True).fill("get_weather")
    page.keyboard.press("Enter")
    expect(page.locator("#tool-editor")).to_be_hidden()
    page.get_by_role("button", name="Remove get_sprint_id").click()
    page.get_by_role("button", name="Edit works_list").click()
    page.get_by_label("Description").fill("Dig up work.")
    page.get_by_role("button", name="Save tool").click()
    expect(page.get_by_role("button", name="Edit works_list")).to_be_focused()

    model.steps = ['get_weather(city="Oslo")']
    expect(ask(page, "Is it raining?")).to_contain_text("The server cannot run get_weather")
    tools = model.requests[-1].body["messages"][0]["content"]
    assert 'city: "Oslo"|"Lima"' in tools
    assert "# Dig up work.\nworks_list(" in tools
    assert "limit?: int = 50" in tools
    assert "get_sprint_id" not in tools


def test_on_a_phone_in_the_dark_by_keyboard(page, model):
    page.set_viewport_size({"width": 360, "height": 700})
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(17, 20, 24)")
    model.steps = [slow(600), PROGRAM]
    page.keyboard.type("Wait")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Stop")).to_be_visible()
    while not model.requests:
        page.wait_for_timeout(10)
    page.keyboard.press("Escape")
    expect(page.locator("article")).to_contain_text("Stopped.")

    ask(page, "Find similar items")
    for key in ("Shift+Tab", "Shift+Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".result")).to_be_visible()
    for scrolled in (page.locator("html"), page.locator("#scroller")):
        assert scrolled.evaluate("element => element.scrollWidth") <= 360
    page.get_by_role("button", name="Tools", exact=True).click()
    expect(page.get_by_role("button", name="Add tool")).to_be_visible()
    expect(page.get_by_label("Request")).to_be_hidden()
