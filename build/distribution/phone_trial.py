"""Starts the game by the command in its arguments, and joins it as a phone would.

It is a program of its own so that it can run beside the game in Wine's network. It uses only the
standard library, since dev.py runs outside the virtual environment.
"""

import ctypes
import json
import secrets
import subprocess
import sys
from base64 import b64encode
from collections.abc import Callable, Sequence
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from queue import Empty, SimpleQueue
from threading import Thread
from urllib.parse import urlsplit

_PATIENCE_SECONDS = 120
_ANNOUNCEMENT = "Phones: "
_NAME = "Smoke"


def join(url: str) -> None:
    """Raises OSError or HTTPException unless the game shows this phone its seat."""
    _, host, path, *_ = urlsplit(url)
    with closing(HTTPConnection(host, timeout=_PATIENCE_SECONDS)) as connection:
        connection.request("GET", path)
        if b"WebSocket" not in connection.getresponse().read():
            raise HTTPException("that is not the phones' page")
        headers = {
            "Origin": f"http://{host}",
            "Connection": "Upgrade",
            "Upgrade": "websocket",
            "Sec-WebSocket-Version": "13",
            "Sec-WebSocket-Key": b64encode(secrets.token_bytes(16)).decode(),
        }
        connection.request("GET", f"{path}/ws", headers=headers)
        if (status := connection.getresponse().status) != 101:
            raise HTTPException(f"the WebSocket was refused with status {status}")
        hello = _frame(type="hello", key=secrets.token_hex(16))
        connection.sock.sendall(hello + _frame(type="name", name=_NAME))
        connection.sock.settimeout(1)
        heard = b""
        for _ in range(_PATIENCE_SECONDS):
            connection.sock.sendall(_frame(type="keys", held=[]))
            try:
                heard += connection.sock.recv(65536)
            except TimeoutError:
                continue
            if f'"name":"{_NAME}"'.encode() in heard:
                return
        raise HTTPException(f"the phone got no seat, but {heard!r}")


def _frame(**message: object) -> bytes:
    """A text frame of under 126 bytes, whose mask is all zeros."""
    text = json.dumps(message).encode()
    return bytes([0x81, 0x80 | len(text), 0, 0, 0, 0]) + text


def _stopper(game: "subprocess.Popen[str]") -> Callable[[], object]:
    """The executable starts itself again. Only on Windows does the first not stop the second."""
    if sys.platform != "win32":
        return game.terminate
    kernel, set_quota_and_terminate = ctypes.windll.kernel32, 0x101
    job = kernel.CreateJobObjectW(None, None)
    process = kernel.OpenProcess(set_quota_and_terminate, 0, game.pid)
    if not kernel.AssignProcessToJobObject(job, process):
        return game.terminate
    return lambda: kernel.TerminateJobObject(job, 0)


def main(command: Sequence[str]) -> None:
    game = subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
    stop = _stopper(game)
    urls: SimpleQueue[str] = SimpleQueue()

    def read() -> None:
        for line in game.stdout or ():
            if line.startswith(_ANNOUNCEMENT):
                urls.put(line.removeprefix(_ANNOUNCEMENT).strip())
            else:
                sys.stderr.write(line)
        urls.put("")

    Thread(target=read, daemon=True).start()
    try:
        if not (url := urls.get(timeout=_PATIENCE_SECONDS)):
            raise Empty
        join(url)
    except Empty:
        sys.exit("The game printed no address for phones.")
    except (OSError, HTTPException) as error:
        sys.exit(f"A phone could not join: {error}")
    finally:
        stop()
        game.wait()


if __name__ == "__main__":
    main(sys.argv[1:])
