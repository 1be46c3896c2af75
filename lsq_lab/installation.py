"""Where this installation gets its release: a wheel holds one, and a checkout builds one."""

from functools import cache
from pathlib import Path

from lsq_lab.errors import LabError
from lsq_lab.release import Release

_PACKAGED = Path(__file__).parent / "site"


@cache
def current_release() -> Release:
    if _PACKAGED.is_dir():
        return Release.load(_PACKAGED)
    try:
        from lsq_lab.builder.release import build_release
    except ModuleNotFoundError as error:
        raise LabError(f"This installation is incomplete ({error}). Install it again.") from error
    return build_release()
