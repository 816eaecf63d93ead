import pytest

from rtac.prompts.context import with_date


@pytest.mark.parametrize("words", ["3 March", "Sept. 4", "the 3 of May", "in 2 weeks", "tomorrow"])
def test_a_request_about_a_day_is_told_the_date_unless_it_has_one(words):
    assert with_date("", f"Book it: {words}").startswith("Today is")
    assert with_date("Today is 2025-03-03.", f"Book it: {words}") == "Today is 2025-03-03."


@pytest.mark.parametrize("words", ["2 decimals", "mark 17 as done", "3 separate lists", "5 novels"])
def test_a_word_that_begins_like_a_month_is_no_day(words):
    assert with_date("notes", words) == "notes"
