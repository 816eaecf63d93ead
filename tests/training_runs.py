"""A small task to train on, and real processes that train on it together."""

import json
import multiprocessing
import os
import signal
import socket
import sys

from safetensors.torch import load_file

from rtac.cli import main

TOOLS = [
    {"name": "ping", "parameters": {"type": "object", "properties": {"host": {"type": "string"}}}}
]
STRAIGHT = [{"query": f"ping host {n}", "code": f'var_1 = ping(host="{n}")'} for n in range(24)]
LOOPS = [
    {"query": f"ping {n} times", "code": f"for loop_var in range(0, {n}):\n    temp_1 = ping()"}
    for n in range(2, 10)
]


def write_jsonl(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def weights(folder):
    (file,) = folder.glob("*model.safetensors")
    return load_file(file)


def record(folder):
    return json.loads((folder / "rtac.json").read_text())


def logged(folder, key="loss"):
    stages = json.loads((folder / "losses.json").read_text())
    return [entry[key] for stage in stages for entry in stage if key in entry]


def launch(command, count=2, fsdp=False, kill_before=None):
    """The exit codes of `count` processes, in the environment that `accelerate launch` gives.

    The last is killed if it comes to step `kill_before` of stage 2.
    """
    context = multiprocessing.get_context("forkserver")  # so that torch is imported only once
    context.set_forkserver_preload(["rtac.workflows", "rtac.train.stages", "matplotlib.figure"])
    with socket.create_server(("127.0.0.1", 0)) as free:
        shared = {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": free.getsockname()[1]}
    shared |= {"WORLD_SIZE": count, "LOCAL_WORLD_SIZE": count, "OMP_NUM_THREADS": 1}
    if fsdp:
        shared["ACCELERATE_USE_FSDP"] = "true"
    processes = []
    for rank in range(count):
        own = {"RANK": rank, "LOCAL_RANK": rank} if count > 1 else {}
        arguments = list(map(str, command)), shared | own, rank == count - 1 and kill_before
        processes.append(context.Process(target=_run, args=arguments, daemon=True))
        processes[-1].start()
    for process in processes:
        process.join(600)
    return [process.exitcode for process in processes]


def _run(command, environment, kill_before):
    import torch
    from torch.distributed.tensor import DTensor

    from rtac.train.progress import Progress

    def begin_step(self, args, state, control, model, **unused):
        sharded = any(isinstance(weight, DTensor) for weight in model.parameters())
        assert sharded == ("ACCELERATE_USE_FSDP" in environment)
        if args.output_dir.endswith("stage-2") and state.global_step + 1 == kill_before:
            os.kill(os.getpid(), signal.SIGKILL)

    def refuse_writing(event, details):
        if event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR):
            assert "/model/" not in str(details[0]), "only the first process may write"

    Progress.on_step_begin = begin_step
    os.environ.update({name: str(value) for name, value in environment.items()})
    if environment.get("RANK"):
        sys.addaudithook(refuse_writing)
    torch.set_num_threads(1)
    sys.exit(main(command))
