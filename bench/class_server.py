"""`lsq-lab serve` in a process of its own, which can be weighed or killed."""

import os
import re
import socket
import subprocess
import sys
from pathlib import Path


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class ClassServer:
    def __init__(self, folder: Path) -> None:
        self.folder, self.port = folder, free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        self.start()

    def start(self) -> None:
        command = [sys.executable, "-m", "lsq_lab", "serve", "--port", str(self.port)]
        variables = os.environ | dict.fromkeys(("XDG_DATA_HOME", "TMPDIR"), str(self.folder))
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=variables)
        keys = (re.search(r"#present=(\w+)", line) for line in self.process.stdout or ())
        self.key = next(filter(None, keys))[1]

    def megabytes(self) -> float:
        kilobytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.pid)])
        return int(kilobytes) / 1024

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()
