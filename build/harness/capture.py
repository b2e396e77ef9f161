"""Writes every frame that passes its network namespace to the file named, one a line in hex."""

import socket
import sys
from pathlib import Path

_EVERY_PROTOCOL = 3

if __name__ == "__main__" and sys.platform == "linux":
    with (
        socket.socket(socket.AF_PACKET, socket.SOCK_RAW, socket.htons(_EVERY_PROTOCOL)) as tap,
        Path(sys.argv[1]).open("w", buffering=1, encoding="ascii") as file,
    ):
        print("capturing", flush=True)
        while True:
            print(tap.recv(65535).hex(), file=file)
