import os
import re
import signal
import socket
import subprocess
import sys

import openai
import pytest
from servers import ScriptedServer


def test_the_command_serves_its_models_behind_the_key_and_stops_cleanly(tmp_path):
    with ScriptedServer("fetch_user_tasks('USER-1')") as model:
        options = ["--port", "0", "--model", f"remote={model.url}", "--tools", "devrev-extra"]
        server = subprocess.Popen(
            [sys.executable, "-m", "rtac", "serve", "--state", tmp_path, *options],
            stderr=subprocess.PIPE,
            text=True,
            env=os.environ | {"RTAC_API_KEY": "a-secret-key"},
        )
        try:
            url = next(found[0] for line in server.stderr if (found := re.search(r"\S+/v1$", line)))
            client = openai.OpenAI(base_url=url, api_key="a-secret-key")
            messages = [{"role": "user", "content": "My tasks"}]
            reply = client.chat.completions.create(model="remote", messages=messages)
            assert reply.choices[0].message.content == 'var_1 = fetch_user_tasks(user_id="USER-1")'
            with pytest.raises(openai.AuthenticationError):
                client.with_options(api_key="wrong").models.list()
        finally:
            server.send_signal(signal.SIGINT)
            _, log = server.communicate()
    assert url.startswith("http://127.0.0.1:")
    assert "Traceback" not in log


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--host", "0.0.0.0"], "set RTAC_API_KEY"),
        (["--model", "rtac", "--model", "rtac"], "two models are named rtac"),
        (["--toolset", "devrev"], "write NAME=SOURCE"),
    ],
)
def test_wrong_usage(cli, monkeypatch, words, cause):
    monkeypatch.delenv("RTAC_API_KEY", raising=False)
    outcome = cli("serve", "--port", 0, *words)
    assert outcome.status == 2
    assert cause in outcome.err


def test_a_port_in_use_is_named(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        outcome = cli("serve", "--port", port)
    assert outcome.status == 1
    assert f"cannot listen on 127.0.0.1, port {port}" in outcome.err
