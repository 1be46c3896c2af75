"""Build a release from the checkout."""

import csv
import json
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, field
from html import escape
from pathlib import Path
from typing import Any

from babel import Locale

from app.data.points import Points
from app.drawing.thumbnail import thumbnail
from app.page import first_page, palette_css
from lsq_lab.builder import sources, workshop
from lsq_lab.builder.bundles import ON_DEMAND
from lsq_lab.builder.licences import licences_page
from lsq_lab.builder.messages import LANGUAGES, all_messages, by_bundle
from lsq_lab.builder.packs import python_packs
from lsq_lab.builder.workshop import BUILDER, NODE_MODULES, STATIC
from lsq_lab.files import compress, encodings_for, hashed_name
from lsq_lab.languages.files import ENGLISH, Sources, language_files
from lsq_lab.languages.reading import read_translation, with_decimal_point
from lsq_lab.release import SETTINGS_MARKER, WORKER, Release


@dataclass
class _Assets:
    files: dict[str, bytes] = field(default_factory=dict)

    def add(self, name: str, content: bytes, folder: str = "assets") -> str:
        url = hashed_name(f"{folder}/{name}", content)
        self.files[url] = content
        return url

    def sized(self, name: str, content: bytes, folder: str = "assets") -> dict[str, Any]:
        return {"url": self.add(name, content, folder), "size": len(content)}


def build_release() -> Release:
    workshop.install_node_packages()
    assets = _Assets()
    wheels = sources.wheels()
    scripts = _scripts()
    data = _data_sets(assets)
    head = _head(assets, scripts, _downloads(assets, scripts, wheels))
    template = (STATIC / "index.html").read_text("utf-8")
    page = first_page(template).replace("<!--head-->", head)
    body = template.partition("<body>")[2].partition("</body>")[0]
    to_translate = Sources(body, by_bundle(all_messages()))
    languages = _languages(assets, to_translate)
    stylesheet = assets.add("licences.css", (STATIC / "licences.css").read_bytes())
    assets.files["licences.html"] = licences_page(wheels, data, stylesheet).encode()
    files = assets.files | _compressed(assets.files)
    workshop.forget_unused()
    return Release(files, page, scripts[WORKER].decode(), data, languages, asdict(to_translate))


def _languages(assets: _Assets, to_translate: Sources) -> list[dict[str, Any]]:
    entries: list[dict[str, Any]] = [ENGLISH]
    translations = {path.stem: read_translation(path) for path in LANGUAGES.glob("*.po")}
    translations["es_MX"] = with_decimal_point(translations["es"], Locale("es", "MX"))
    for _, translation in sorted(translations.items()):
        entry, files = language_files(translation, to_translate)
        entries.append(entry)
        assets.files |= files
    return entries


def _scripts() -> dict[str, bytes]:
    styles = [path.read_text("utf-8") for path in sorted((STATIC / "styles").glob("*.css"))]
    with tempfile.TemporaryDirectory() as name:
        stylesheet = Path(name, "styles.css")
        stylesheet.write_text("\n".join([palette_css(), *styles]), "utf-8")
        output = workshop.run("node", BUILDER / "scripts.mjs", stylesheet, sources.pyodide_lock())
    return {name: text.encode() for name, text in json.loads(output).items()}


def _downloads(assets: _Assets, scripts: dict[str, bytes], wheels: list[sources.Files]) -> str:
    """Return, as JSON, the addresses and sizes of everything that the boot script fetches."""
    bundles = {}
    for bundle, packs in python_packs(wheels).items():
        is_extra = bundle == "spare" or (bundle in ON_DEMAND and ON_DEMAND[bundle].is_extra)
        folder = "extras" if is_extra else "assets"
        bundles[bundle] = [assets.sized(f"{name}.wasm", packs[name], folder) for name in packs]
    wasm = (NODE_MODULES / "pyodide/pyodide.asm.wasm").read_bytes()
    downloads = {
        "wasm": assets.sized("pyodide.wasm", workshop.converted_in_pyodide("codec_tables", wasm)),
        "pyodide": assets.add("pyodide.js", scripts["pyodide.js"]),
        "pyscript": assets.add("pyscript.js", scripts["pyscript.js"]),
        "socket": assets.add("socket.js", scripts["socket.js"]),
        "bundles": bundles,
    }
    return json.dumps(downloads, separators=(",", ":"))


def _head(assets: _Assets, scripts: dict[str, bytes], downloads: str) -> str:
    icons = {path.name: assets.add(path.name, path.read_bytes()) for path in STATIC.glob("icons/*")}
    manifest = json.loads((STATIC / "manifest.webmanifest").read_bytes())
    for icon in manifest["icons"]:
        icon["src"] = icons[Path(icon["src"]).name]
    assets.files["manifest.webmanifest"] = json.dumps(manifest).encode()
    return (
        f'<link rel="stylesheet" href="{assets.add("styles.css", scripts["styles.css"])}">'
        f'<meta name="lab-downloads" content="{escape(downloads)}">{SETTINGS_MARKER}'
        # It blocks the first paint on purpose: the theme and layout depend on the address.
        f'<script src="{assets.add("boot.js", scripts["boot.js"])}"></script>'
        # Not the SVG: Chromium would parse it again each time the address changes.
        f'<link rel="icon" type="image/png" href="{icons["icon-192.png"]}">'
        f'<link rel="apple-touch-icon" href="{icons["icon-192.png"]}">'
        '<link rel="manifest" href="manifest.webmanifest">'
    )


def _thumbnail(table: str, x: str, y: str) -> str:
    rows = [row for row in csv.DictReader(table.splitlines()) if row[x] and row[y]]
    return thumbnail(Points.of(*([float(row[name]) for row in rows] for name in (x, y))))


def _data_sets(assets: _Assets) -> list[dict[str, Any]]:
    catalog = STATIC / "data/catalog.json"
    entries: list[dict[str, Any]] = json.loads(catalog.read_bytes()) if catalog.exists() else []
    for entry in entries:
        path = catalog.with_name(f"{entry.pop('file', entry['id'])}.csv")
        content = path.read_bytes()
        entry["thumbnail"] = _thumbnail(content.decode(), entry["x"], entry["y"])
        entry |= {"url": assets.add(path.name, content), "course": False}
    return entries


def _compressed(files: dict[str, bytes]) -> dict[str, bytes]:
    def one(job: tuple[str, str]) -> tuple[str, bytes]:
        path, encoding = job
        content, smallest = files[path], path.startswith("assets/")

        def make() -> bytes:
            if smallest and encoding == ".br" and len(content) > 5_000_000:
                workshop.report("Compressing Python for the browser. This takes a minute, once.")
            return compress(content, encoding, smallest=smallest)

        inputs = [content, f"{encoding}{smallest}".encode()]
        return path + encoding, workshop.cached("compressed", inputs, make)

    with ThreadPoolExecutor() as pool:
        return dict(pool.map(one, [(path, end) for path in files for end in encodings_for(path)]))
