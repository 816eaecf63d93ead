"""Plans from a model on this machine."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from rtac.infer.answer import Answer, Question
from rtac.infer.completion import Completion
from rtac.infer.confidence import Calibration, Evidence
from rtac.infer.doubts import count_doubts
from rtac.infer.drafts import DraftTable, Guesser
from rtac.infer.engine import Engine, Guidance
from rtac.infer.futures import then
from rtac.infer.options import Options
from rtac.infer.search import Search
from rtac.plan.grammar import lark_grammar
from rtac.prompts import PromptForm


class LocalWriter:
    def __init__(self, model: str, options: Options) -> None:
        self._options = options
        self._table = DraftTable.load(Path(model))
        self._calibration = Calibration.load(Path(model))
        self.engine = Engine(model, options.precision, options.batch_size)

    def submit(self, question: Question, form: PromptForm) -> Future[Answer]:
        engine, example, shown = self.engine, question.example, question.shown
        prompt = engine.prompt(form.messages(example, shown))
        said = f"{example.context}\n{example.said}"
        guidance = Guidance(
            grammar=lark_grammar(shown, question.must_call) if self._options.grammar else None,
            guesser=Guesser(shown, said, self._table) if self._options.drafts else None,
            on_text=question.on_text,
        )
        doubts = partial(count_doubts, question=question) if self._options.search else None
        search = Search(Completion(prompt), question.tools, engine.encoder, doubts)
        prefix = engine.prefix(prompt, form.shared(shown))
        written = engine.write(search.completions(), prefix, guidance)
        return then(written, lambda _: self._answer(question, search))

    def _answer(self, question: Question, search: Search) -> Answer:
        best, plan = search.best, search.plan
        ungrounded = question.ungrounded(plan) if plan else ()
        evidence = Evidence.of(best.log_chance, ungrounded, not plan.steps) if plan else None
        return Answer(
            code=best.text,
            plan=plan,
            failure=search.error,
            seconds=sum(completion.seconds for completion in search.tried),
            prompt_tokens=best.prompt_tokens,
            completion_tokens=best.completion_tokens,
            passes=sum(completion.passes for completion in search.tried),
            evidence=evidence,
            confidence=self._calibration.confidence(evidence) if evidence else 0.0,
            ungrounded=ungrounded,
        )
