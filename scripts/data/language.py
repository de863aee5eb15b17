"""What the scripts and the app need to know of a language."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass(frozen=True)
class SheetText:
    """The fixed text of a printed puzzle. Names in braces are filled in by the app."""

    title: str
    title_with_ends: str
    name: str
    key: str
    instruction: str
    # What the instruction adds for the built-in list, which drops accents.
    spelling: str
    change: str
    add_or_drop: str
    rearrange: str
    or_else: str
    change_letter: str
    add_letter: str
    drop_letter: str
    rearrange_letters: str


@dataclass(frozen=True)
class Language:
    # Its name in links, in labels/ and in the package of ranked words.
    id: str
    name: str
    own_name: str
    # Its ISO 639-1 code.
    tag: str
    # Rows of keys. They are also its alphabet: any other letter loses its accent.
    keyboard: tuple[str, ...]
    # The two ends of a ladder to try.
    example: tuple[str, str]
    words: Callable[[], list[str]]
    sheet: SheetText
    # Pairs of endings, a dictionary form's and an inflection's, such as those of plurals. Such an
    # inflection of a familiar word is common, whether or not the counts have it.
    everyday_endings: tuple[tuple[str, str], ...] = ()
    # Letters that are written as several.
    ligatures: dict[str, str] = field(default_factory=dict)
    # Its source has so many forgotten words that only those seen in use are kept.
    keeps_only_seen: bool = False

    def spell(self, word: str) -> str:
        """The word as the language's word games write it."""
        alphabet = "".join(self.keyboard)
        return "".join(
            letter
            if letter in alphabet
            else self.ligatures.get(letter, unicodedata.normalize("NFD", letter)[0])
            for letter in word.lower()
        )
