"""The licences page, NOTICE.md and the package's metadata name all that the site carries."""

import json
import re
import tomllib

import pytest

from lsq_lab.builder import sources
from lsq_lab.builder.crates import crates_in
from lsq_lab.builder.licences import binding_licences, licences_page
from lsq_lab.builder.workshop import ROOT, STATIC, install_node_packages
from lsq_lab.errors import LabError

CATALOG = json.loads((STATIC / "data/catalog.json").read_bytes())


@pytest.fixture(scope="module")
def wheels():
    install_node_packages()
    return sources.wheels()


def test_page_has_the_full_text_of_each_licence_of_data_and_crates(wheels):
    page = licences_page(wheels, CATALOG, "")
    texts = dict(re.findall(r'<pre id="(.*?)">(.*?)</pre>', page, re.S))
    assert set(re.findall(r'href="#(.*?)"', page)) <= texts.keys()
    assert "Version 2, June 1991" in texts["GPL-2.0"]
    assert "Version 3, 29 June 2007" in texts["GPL-3.0"]
    assert "Attribution 4.0 International" in texts["CC-BY-4.0"]
    assert {"Apache-2.0", "BSD-3-Clause", "Zlib"} <= texts.keys()
    assert re.search(r"<b>calamine</b> [\d.]+, by Johann Tuffe: MIT", page)
    assert "typescript" not in page


def test_unknown_licence_stops_the_build(wheels):
    with pytest.raises(LabError, match="licence"):
        licences_page(wheels, [CATALOG[0] | {"licence": "All rights reserved"}], "")


def test_notice_and_metadata_keep_up_with_the_site(wheels):
    notice = (ROOT / "NOTICE.md").read_text("utf-8")
    crates = [crate for wheel in wheels for crate in crates_in(wheel)]
    names = {entry["id"] for entry in CATALOG} | {crate.name for crate in crates}
    assert names - set(re.findall(r"[\w-]+", notice)) == set()

    declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["license"]
    of_data = re.findall(r"^\| `.* \| (\S+) \|$", notice, re.M)
    of_crates = (binding_licences(crate.licence) for crate in crates)
    assert set(of_data).union(*of_crates) - set(declared.split()) == set()
