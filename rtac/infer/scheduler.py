"""One thread that runs the model for every caller, several requests to a pass.

Requests share a pass if their prompts begin with the same tool list. Each such prefix has a memory
of its own, which is kept for as long as there is room.
"""

import threading
import time
from collections import OrderedDict, deque
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, field

from rtac.infer.runtimes import Memory, Pace, Pass, Runtime
from rtac.infer.sequence import PassBuilder, Sequence
from rtac.infer.workers import Workers
from rtac.prompts.encoder import Tokens

MAX_KEPT_BYTES = 192 * 2**20


@dataclass(eq=False)
class Job:
    """`next_sequence` is asked at the start and after each sequence, until it gives None."""

    prefix: Tokens
    next_sequence: Callable[[], Sequence | None]
    on_pass: Callable[[], None]
    # It stays pending while the job runs, so that cancelling always frees the job's place.
    done: Future[None] = field(default_factory=Future)


class Scheduler:
    def __init__(self, runtime: Runtime, batch_size: int) -> None:
        self._runtime = runtime
        self._batch_size = batch_size if runtime.branches else 1
        self._memories: OrderedDict[Tokens, Memory] = OrderedDict()
        self._waiting: deque[Job] = deque()
        self._lock = threading.Lock()
        self._worker = Workers(1, "rtac-engine")

    def submit(self, job: Job) -> None:
        with self._lock:
            self._waiting.append(job)
        self._worker.submit(self._serve_oldest)

    def _serve_oldest(self) -> None:
        """Runs the oldest job, with whichever others can share its prefix."""
        with self._lock:
            self._waiting = deque(job for job in self._waiting if not job.done.done())
            if not self._waiting:
                return
            prefix = self._waiting[0].prefix
            # Those that came later join only while no other prefix waits, so none waits for ever.
            turn = {job for job in self._waiting if job.prefix == prefix}
        batch = None
        try:
            memory = self._memories.pop(prefix, None) or self._runtime.new_memory(prefix)
            batch = _Batch(prefix, memory, self._runtime.pace)
            while self._admit(batch, turn):
                batch.step()
            self._keep(batch)
        except BaseException as error:  # even a Rust library's panic, or the callers would hang
            for job in batch.active if batch else turn:
                _settle(job, error)

    def _admit(self, batch: "_Batch", turn: set[Job]) -> bool:
        """Whether the batch has anything to do."""
        while len(batch.active) < self._batch_size and not batch.is_busy:
            with self._lock:
                ready = (x for n, x in enumerate(self._waiting) if x in turn or n == 0)
                job = next((x for x in ready if x.prefix == batch.prefix), None)
                if job is None:
                    break
                self._waiting.remove(job)
            batch.advance(job)
        return bool(batch.active)

    def _keep(self, batch: "_Batch") -> None:
        if batch.memory.length == len(batch.prefix):
            self._memories[batch.prefix] = batch.memory
        kept = self._memories
        while len(kept) > 1 and sum(memory.bytes for memory in kept.values()) > MAX_KEPT_BYTES:
            kept.popitem(last=False)


class _Batch:
    def __init__(self, prefix: Tokens, memory: Memory, pace: Pace) -> None:
        self._pace = pace
        self.prefix = prefix
        self.memory = memory
        self.active: dict[Job, Sequence] = {}

    @property
    def is_busy(self) -> bool:
        return sum(sequence.length for sequence in self.active.values()) > self._pace.busy_slots

    def advance(self, job: Job) -> None:
        """Starts the job's next sequence, or ends the job."""
        earlier = self.active.pop(job, None)
        try:
            while not job.done.cancelled() and (sequence := job.next_sequence()):
                sequence.write_forced()
                if not sequence.done:
                    if earlier:
                        sequence.take_over(earlier)
                    self.active[job] = sequence
                    return
            _settle(job)
        except BaseException as error:
            _settle(job, error)

    def step(self) -> None:
        start, sequences = time.perf_counter(), list(self.active.values())
        if self.memory.length < len(self.prefix):
            self._read_prefix()
        else:
            work = PassBuilder(len(self.prefix), self.memory.length)
            # A fuller pass shares its fixed cost, and so drafts less.
            least_chance = 1 / (1 + self._pace.pass_cost / len(sequences))
            for sequence in sequences:
                sequence.propose(work, max(self._pace.pass_tokens - len(work), 1), least_chance)
            choices = self.memory.compute(work.build())
            for sequence in sequences:
                sequence.accept(choices)
        share = (time.perf_counter() - start) / len(sequences)
        for job, sequence in list(self.active.items()):
            sequence.completion.seconds += share
            job.on_pass()
            if sequence.done or job.done.cancelled():
                self.advance(job)
        self._close_gaps()

    def _read_prefix(self) -> None:
        done = self.memory.length
        self.memory.compute(Pass.in_order(self.prefix[done : done + self._pace.pass_tokens], done))
        if self.memory.length == len(self.prefix):
            self.memory.on_prefix_read()

    def _close_gaps(self) -> None:
        """Rejected drafts and ended sequences leave slots free; the last slots move into them."""
        shared = min(len(self.prefix), self.memory.length)
        used = {slot for sequence in self.active.values() for slot in sequence.slots}
        length = shared + len(used)
        gaps = (slot for slot in range(shared, length) if slot not in used)
        moves = dict(zip((slot for slot in used if slot >= length), gaps, strict=True))
        self.memory.shrink(length, moves)
        for sequence in self.active.values() if moves else ():
            sequence.slots = [moves.get(slot, slot) for slot in sequence.slots]


def _settle(job: Job, error: BaseException | None = None) -> None:
    with suppress(InvalidStateError):  # its caller has left
        if error:
            job.done.set_exception(error)
        else:
            job.done.set_result(None)
