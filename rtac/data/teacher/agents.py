"""One attempt from start to end: invent a tool, write a request, plan it, judge the plan."""

from dataclasses import dataclass
from random import Random

from rtac.data.duplicates import NearDuplicates
from rtac.data.teacher import filters, prompts
from rtac.data.teacher.attempt import Attempt, Brief, Rejected
from rtac.llm import Client, ReplyError
from rtac.prompts import Message
from rtac.tools import Toolset

# Requests and tools should vary; a plan or a verdict has one right answer.
_INVENTIVE = 0.9
_EXACT = 0.0


@dataclass(frozen=True)
class Agents:
    client: Client
    groups: list[Toolset]
    known_requests: NearDuplicates
    judge: bool

    def attempt(self, brief: Brief) -> Attempt:
        """Stops at the first fault, so that no call is paid for on a row that is already lost."""
        attempt, tools = Attempt(brief), self.groups[brief.group]
        try:
            if brief.set_name == "dynamic":
                self._invent_tool(attempt, tools)
            self._write_request(attempt, tools)
            self._write_plan(attempt, tools)
            if self.judge:
                prompt = prompts.judge_prompt(attempt, tools)
                filters.check_verdict(self._ask("judge", prompt, brief, _EXACT))
        except Rejected as rejected:
            attempt.reason, attempt.detail = rejected.reason, rejected.detail
        return attempt

    def _invent_tool(self, attempt: Attempt, tools: Toolset) -> None:
        brief = attempt.brief
        reply = self._ask("tool inventor", prompts.inventor_prompt(brief, tools), brief, _INVENTIVE)
        attempt.added_tools = list(brief.invented)
        attempt.new_tool = filters.read_tool(reply, attempt.toolset(tools))
        attempt.added_tools.append(attempt.new_tool)
        Random(brief.seed).shuffle(attempt.added_tools)

    def _write_request(self, attempt: Attempt, tools: Toolset) -> None:
        prompt = prompts.writer_prompt(attempt, tools)
        reply = self._ask("request writer", prompt, attempt.brief, _INVENTIVE)
        attempt.query = filters.read_request(reply)
        filters.check_request(attempt.query, attempt.toolset(tools))
        shown = [shot["query"] for shot in attempt.brief.shots]
        if attempt.query in shown or self.known_requests.seen(attempt.query):
            raise Rejected("near-duplicate")

    def _write_plan(self, attempt: Attempt, tools: Toolset) -> None:
        prompt = prompts.planner_prompt(attempt, tools)
        attempt.code = self._ask("plan writer", prompt, attempt.brief, _EXACT)
        with_added = attempt.toolset(tools)
        plan = filters.read_plan(attempt.code, with_added)
        attempt.code = plan.code
        filters.check_plan(plan, attempt, with_added)

    def _ask(self, agent: str, prompt: list[Message], brief: Brief, temperature: float) -> str:
        try:
            reply = self.client.chat(prompt, temperature=temperature, seed=brief.seed)
        except ReplyError as error:
            detail = f"{agent}: {error.detail or error.reply.text.strip() or 'no text'}"
            raise Rejected(error.reason, detail) from error
        # Some servers leave a reasoning model's thoughts in front of its answer.
        return reply.text.rpartition("</think>")[2]
