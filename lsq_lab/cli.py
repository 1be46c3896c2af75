"""The command line."""

import argparse
import errno
import signal
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from lsq_lab.classes.folder import data_folder, presenter_key
from lsq_lab.classes.sockets import add_classes
from lsq_lab.course import Course, add_language, read_course
from lsq_lab.errors import LabError
from lsq_lab.folder import check_folder, write_folder
from lsq_lab.installation import current_release
from lsq_lab.languages.files import Sources
from lsq_lab.network import allow_many_connections, lan_addresses
from lsq_lab.server import serving, site_application
from lsq_lab.site_files import site_files
from lsq_lab.terminal_code import print_code


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    try:
        if options.command == "build":
            course = build(
                options.folder,
                options.data,
                options.lesson,
                options.class_server or "",
                options.language,
            )
            print(f"Built the site in {options.folder}. Copy that folder to any static host.")
            _print_links(course, "")
        else:
            _serve(options)
    except (LabError, OSError) as error:
        sys.exit(f"lsq-lab: {error}")
    except KeyboardInterrupt:
        sys.exit(0 if options.command == "serve" else 130)


def build(
    folder: Path,
    tables: Sequence[Path] = (),
    lessons: Sequence[Path] = (),
    class_server: str = "",
    languages: Sequence[Path] = (),
) -> Course:
    check_folder(folder)  # refuse before the slow part
    release = current_release()
    catalog = {entry["id"]: release.files[entry["url"]] for entry in release.data}
    course = read_course(tables, lessons, catalog)
    for path in languages:
        add_language(course, path, Sources(**release.sources))
    write_folder(folder, site_files(release, course, class_server))
    return course


def _serve(options: argparse.Namespace) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so the folder is removed
    with tempfile.TemporaryDirectory(prefix="lsq-lab-") as name:
        course = build(Path(name), options.data, options.lesson, "./", options.language)
        application, folder = site_application(Path(name)), data_folder()
        key = presenter_key(folder)
        add_classes(application, folder, key)
        allow_many_connections()
        host = "0.0.0.0" if options.lan else "127.0.0.1"
        try:
            with serving(application, host, options.port) as port:
                announce(course, port, key, lan=options.lan)
                while True:
                    time.sleep(3600)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise LabError(f"Port {options.port} is in use. Choose one with --port.") from error
            raise


def announce(course: Course, port: int, key: str, *, lan: bool) -> None:
    hosts = lan_addresses() if lan else []
    address, *others = [f"http://{host}:{port}/" for host in hosts or ["127.0.0.1"]]
    print(f"Least Squares Lab is at {address}")
    if hosts:
        print_code(address)
        print("Anyone on this network can open it. A class gets its own code, in the page.")
    elif lan:
        print("This machine is on no network, so nobody else can open it.")
    for other in others:
        print(f"If phones cannot reach it, try {other}")
    _print_links(course, address)
    print(f"To start a class, open this, and keep it to yourself: {address}#present={key}")
    print("Press Ctrl+C to stop.", flush=True)


def _print_links(course: Course, address: str) -> None:
    if course.links:
        print("These files will be public: anyone who can open the site can download all of each.")
    for name, link in course.links:
        print(f"  {name}: {address}{link}")


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 65536):
        raise argparse.ArgumentTypeError(f"{text} is not a port from 0 to 65535")
    return int(text)


def _server_address(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise argparse.ArgumentTypeError(
            "give an address such as https://class.example.edu/, with no # or ?"
        )
    return text.removesuffix("/") + "/"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="lsq-lab", description="Least Squares Lab")
    commands = parser.add_subparsers(dest="command", required=True)
    builder = commands.add_parser("build", help="write a static site for any web host")
    builder.add_argument("folder", type=Path, metavar="DIR", help="new, empty, or an earlier build")
    builder.add_argument(
        "--class-server",
        type=_server_address,
        metavar="URL",
        help="where `lsq-lab serve` runs, for live classes",
    )
    server = commands.add_parser("serve", help="serve the simulator from this machine")
    server.add_argument("--lan", action="store_true", help="serve everyone on this network")
    server.add_argument("--port", type=_port, default=8000, help="default 8000; 0 for any")
    for command in (builder, server):
        for option, kind in (
            ("--data", "tables"),
            ("--lesson", "lessons"),
            ("--language", "translations (.po)"),
        ):
            command.add_argument(
                option,
                type=Path,
                nargs="+",
                action="extend",
                default=[],
                metavar="FILE",
                help=f"your own {kind}, which become public",
            )
    return parser
