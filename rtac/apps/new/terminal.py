"""The interview, and the question before a model's code runs, in a terminal or on a pipe."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from rtac.agent import Model, Proposal
from rtac.agent.console import ALL, YES, ask_to_run, read, tell
from rtac.apps.new.domain import Domain
from rtac.apps.new.folder import Folder
from rtac.apps.new.interview.session import Interview
from rtac.apps.new.spec import Spec
from rtac.errors import RtacError

DRAFT = ".interview.yaml"


def hold_interview(output: Path, domain: Domain | None, model: Model | None) -> Spec:
    """Saves the spec in `output`, where an unfinished interview also waits."""
    draft = output / DRAFT
    if draft.exists():
        tell(f"Going on with the interview in {draft}.")
    interview = Interview(domain, model, draft)
    tell("Answer with a number or in your own words. You can also skip, go back or change one.")
    while not interview.is_done:
        tell(f"\n{interview.prompt}")
        try:
            interview.reply(read("> "))
        except EOFError:
            raise RtacError("the interview is unfinished; the same command resumes it") from None
    now = datetime.now().astimezone()
    name = f"spec_{now:%Y%m%d_%H%M%S}.yaml"
    Folder(output).write({name: interview.spec.text(now)})
    draft.unlink()
    print(f"The spec is in {output / name}.")
    return interview.spec


@dataclass
class Consent:
    yes_to_all: bool = False

    def __call__(self, proposal: Proposal) -> bool:
        if self.yes_to_all:
            return True
        tell(proposal.code)
        answer = ask_to_run(proposal, "this project").lower()
        self.yes_to_all = answer in ALL
        return answer in (*YES, *ALL)
