"""Plans from a model behind an endpoint."""

from concurrent.futures import Future

from rtac.errors import RtacError
from rtac.infer.answer import Answer, Question
from rtac.infer.workers import Workers
from rtac.llm import Client, Endpoint, ReplyError
from rtac.plan import Plan, compile_plan
from rtac.plan.grammar import gbnf_grammar
from rtac.prompts import PromptForm


class RemoteWriter:
    def __init__(self, endpoint: Endpoint) -> None:
        self.client = Client(endpoint)
        self._workers = Workers(endpoint.concurrency, "rtac-endpoint")

    def submit(self, question: Question, form: PromptForm) -> Future[Answer]:
        return self._workers.submit(lambda: self._answer(question, form))

    def _answer(self, question: Question, form: PromptForm) -> Answer:
        fields = self.client.grammar_fields(gbnf_grammar(question.shown, question.must_call))
        plan: Plan | None = None
        failure: RtacError | None = None
        try:
            reply = self.client.chat(form.messages(question.example, question.shown), **fields)
        except ReplyError as error:
            reply, failure = error.reply, error
        else:
            try:
                plan = compile_plan(reply.text, question.tools)
            except RtacError as error:
                failure = error
        if question.on_text:
            question.on_text(reply.text)
        return Answer(
            code=reply.text,
            plan=plan,
            failure=failure,
            seconds=reply.seconds,
            prompt_tokens=reply.prompt_tokens,
            completion_tokens=reply.completion_tokens,
            ungrounded=question.ungrounded(plan) if plan else (),
            cost=reply.cost,
        )
