"""Where classes are kept, and the presenter's key."""

import os
import secrets
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    folder = user_data_path("least-squares-lab", appauthor=False)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def presenter_key(folder: Path) -> str:
    """Made once, so that a presenter's page outlives a restart. Delete the file for a new one."""
    path = folder / "presenter-key"
    if not path.exists() or not path.read_text().strip():
        with open(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600), "w") as file:
            file.write(secrets.token_hex(16))
    return path.read_text().strip()
