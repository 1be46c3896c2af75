"""An installed wheel works outside the checkout, with no Node and none of the developers' tools."""

import os
import re
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.main_job import check_drag

ROOT = Path(__file__).parents[1]


@pytest.mark.skipif(os.name == "nt", reason="uses the POSIX layout of a virtual environment")
def test_wheel_builds_and_serves_a_course_without_node(new_page, tmp_path):
    build = ("-m", "build", "--wheel", "--outdir", tmp_path, ROOT)
    subprocess.run([sys.executable, *build], check=True)
    venv.create(tmp_path / "env", symlinks=True)
    tools = tmp_path / "env/bin"
    install = ("-m", "pip", "--python", tools / "python", "install", *tmp_path.glob("*.whl"))
    subprocess.run([sys.executable, *install], check=True)
    (about,) = tmp_path.glob("env/lib/*/site-packages/least_squares_lab-*.dist-info")
    assert re.search("^License-Expression: MIT AND GPL", (about / "METADATA").read_text(), re.M)
    assert {"NOTICE.md", "GPL-3.0.txt"} <= {path.name for path in about.glob("licenses/**/*")}
    (tmp_path / "marks.csv").write_text("hours,mark\n1,50\n2,54\n4,62\n")
    outside = {"cwd": tmp_path, "env": {"PATH": str(tools), "HOME": str(tmp_path)}, "text": True}

    subprocess.run([tools / "lsq-lab", "build", "site"], check=True, **outside)
    assert "Mozilla Public License" in (tmp_path / "site/licences.html").read_text("utf-8")

    serve = [tools / "lsq-lab", "serve", "--port", "0", "--data", "marks.csv"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, **outside) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            page = new_page()
            page.goto(url)
            check_drag(page)
            page.goto(url + "#data=marks")
            count = page.locator("[data-stat=n]").first
            expect(count).to_have_attribute("data-value", "3")
        finally:
            server.terminate()
    assert server.returncode == 0
