"""Join a release and a course into the files of a site. Needs only Python."""

import json
from html import escape

from app.reader import is_workbook
from lsq_lab.course import Course
from lsq_lab.files import ENCODINGS, compress, digest, encodings_for, is_hashed
from lsq_lab.release import PAGE, SETTINGS_MARKER, WORKER, Release

_WORKBOOK_READER = "extras/workbooks-"


def site_files(release: Release, course: Course, class_server: str = "") -> dict[str, bytes]:
    files = release.files | course.files
    has_workbook = any(map(is_workbook, course.files.values()))
    listing = [
        {
            "url": path,
            "size": len(data),
            "revision": None if is_hashed(path) else digest(data),
            "isOnDemand": _is_on_demand(path, has_workbook),
        }
        for path, data in sorted(files.items())
        if not path.endswith(ENCODINGS)
    ]
    site = {"data": course.data + release.data, "lessons": course.lessons}
    languages = {each["code"]: each for each in (*release.languages, *course.languages)}
    site["languages"] = list(languages.values())
    settings = json.dumps(site | {"class_server": class_server})
    version = digest(json.dumps([listing, settings, release.page, release.worker]).encode())
    tags = _meta("lab-version", version) + _meta("lab-site", settings)
    files[PAGE] = release.page.replace(SETTINGS_MARKER, tags).encode()
    preamble = f"self.labSite={json.dumps({'version': version, 'files': listing})};\n"
    files[WORKER] = (preamble + release.worker).encode()
    for path in (PAGE, WORKER, *course.files):
        for encoding in encodings_for(path):
            files[path + encoding] = compress(files[path], encoding)
    return files


def _is_on_demand(path: str, has_workbook: bool) -> bool:
    """Whether a device saves this file only once it is used. A workbook needs its reader."""
    return path.startswith("extras/") and not (has_workbook and path.startswith(_WORKBOOK_READER))


def _meta(name: str, content: str) -> str:
    return f'<meta name="{name}" content="{escape(content)}">'
