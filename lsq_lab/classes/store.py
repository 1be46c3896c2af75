"""Classes in SQLite. Nothing here tells who a student is, or where their phone was."""

import hashlib
import json
import sqlite3
from pathlib import Path
from typing import Any

from app.classroom.protocol import Message

Answer = tuple[int, int, int, list[float]]  # round, seat, turn, numbers

_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA secure_delete = ON;
PRAGMA foreign_keys = ON;
CREATE TABLE IF NOT EXISTS classes (code TEXT PRIMARY KEY, begun REAL, serial INTEGER, cue TEXT);
CREATE TABLE IF NOT EXISTS seats (
    code TEXT REFERENCES classes ON DELETE CASCADE, phone BLOB, seat INTEGER,
    PRIMARY KEY (code, phone)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS rounds (
    code TEXT REFERENCES classes ON DELETE CASCADE, round INTEGER, is_open INTEGER, terms TEXT,
    PRIMARY KEY (code, round)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS answers (
    code TEXT REFERENCES classes ON DELETE CASCADE, seat INTEGER, round INTEGER, turn INTEGER,
    numbers TEXT, PRIMARY KEY (code, seat, round)
) WITHOUT ROWID;
"""


def _fingerprint(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


class Store:
    """Changes last only from the next `commit`."""

    def __init__(self, path: Path) -> None:
        # Made on one thread, then used only on the server's.
        self._database = sqlite3.connect(path, check_same_thread=False)
        self._database.executescript(_SCHEMA)
        self._run = self._database.execute

    def _one(self, query: str, *values: object) -> Any:
        row = self._run(query, values).fetchone()
        return row[0] if row else None

    def commit(self) -> None:
        try:
            self._database.commit()
        except sqlite3.Error:
            self._database.rollback()
            raise

    def close(self) -> None:
        self._database.close()

    def codes(self, begun_before: float = float("inf")) -> list[str]:
        rows = self._run("SELECT code FROM classes WHERE begun < ?", (begun_before,))
        return [code for (code,) in rows]

    def has(self, code: str) -> bool:
        return bool(self._one("SELECT 1 FROM classes WHERE code = ?", code))

    def begin(self, code: str, now: float) -> None:
        self._run("INSERT INTO classes VALUES (?, ?, 0, '{}')", (code, now))

    def delete(self, code: str) -> None:
        self._run("DELETE FROM classes WHERE code = ?", (code,))
        self.commit()
        self._run("PRAGMA wal_checkpoint(TRUNCATE)")  # or the log would keep a copy

    def cue(self, code: str) -> Message:
        serial, text = self._run(
            "SELECT serial, cue FROM classes WHERE code = ?", (code,)
        ).fetchone()
        return {**json.loads(text), "serial": serial}

    def set_cue(self, code: str, cue: Message, is_open: bool) -> None:
        text, terms = json.dumps(cue), cue["round"]
        self._run("UPDATE classes SET serial = serial + 1, cue = ? WHERE code = ?", (text, code))
        self._run("UPDATE rounds SET is_open = 0 WHERE code = ? AND is_open", (code,))
        if terms:
            row = code, terms["id"], is_open, json.dumps(terms)
            self._run("REPLACE INTO rounds VALUES (?, ?, ?, ?)", row)

    def rounds(self, code: str) -> list[Message]:
        rows = self._run("SELECT terms FROM rounds WHERE code = ?", (code,))
        return [json.loads(terms) for (terms,) in rows]

    def open_round(self, code: str, number: int) -> Message | None:
        query = "SELECT terms FROM rounds WHERE code = ? AND round = ? AND is_open"
        terms = self._one(query, code, number)
        return json.loads(terms) if terms else None

    def seats(self, code: str) -> int:
        return int(self._one("SELECT count(*) FROM seats WHERE code = ?", code))

    def seat_of(self, code: str, token: str) -> int | None:
        query = "SELECT seat FROM seats WHERE code = ? AND phone = ?"
        seat: int | None = self._one(query, code, _fingerprint(token))
        return seat

    def add_seat(self, code: str, token: str, seat: int) -> None:
        self._run("INSERT INTO seats VALUES (?, ?, ?)", (code, _fingerprint(token), seat))

    def has_heard(self, code: str, seat: int, number: int, turn: int) -> bool:
        """Whether this answer, or a later one from the same phone, is already here."""
        query = "SELECT 1 FROM answers WHERE code = ? AND seat = ? AND round = ? AND turn >= ?"
        return bool(self._one(query, code, seat, number, turn))

    def put_answer(self, code: str, answer: Answer) -> None:
        number, seat, turn, numbers = answer
        row = code, seat, number, turn, json.dumps(numbers)
        self._run("REPLACE INTO answers VALUES (?, ?, ?, ?, ?)", row)

    def answers(self, code: str, seat: int | None = None) -> list[Answer]:
        query = "SELECT round, seat, turn, numbers FROM answers WHERE code = ?"
        rows = (
            self._run(query + " AND seat = ?", (code, seat)) if seat else self._run(query, (code,))
        )
        return [(number, seat, turn, json.loads(text)) for number, seat, turn, text in rows]
