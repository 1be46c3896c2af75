"""What the page and the class server agree on. docs/class-server.md describes the messages."""

from typing import Any

Message = dict[str, Any]

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no vowels, so that no code spells a word
CODE_LENGTH = 5
MOST_PHONES = 2000  # in one class
MOST_CLASSES = 200
MOST_ROUNDS = 1000  # in one class
MOST_LINK_CHARACTERS = 64_000
MOST_NUMBERS = 3  # in one answer
LIFETIME_SECONDS = 24 * 3600

OPEN = "open"  # the only phase of a round that takes answers

# Why a message is refused.
MALFORMED, TOO_LARGE, TOO_OFTEN, OUT_OF_RANGE = "malformed", "too-large", "too-often", "range"
WRONG_KEY, NO_CLASS, FULL, CLOSED, NOT_JOINED = "key", "no-class", "full", "closed", "not-joined"
NOT_SAVED = "not-saved"
