"""Reads WordNet's database files, as its wndb(5) manual page describes them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# Each part of speech with its files' suffix. The order breaks ties.
PARTS = {"noun": "noun", "adjective": "adj", "verb": "verb", "adverb": "adv"}
KEY_TYPES = {"noun": 1, "verb": 2, "adjective": 3, "adverb": 4}
SATELLITE_TYPE = 5
# Animals, artifacts, body parts, food and plants.
THING_CATEGORIES = (5, 6, 8, 13, 20)


@dataclass(frozen=True)
class Synset:
    words: tuple[str, ...]  # with their capitals
    lex_ids: tuple[int, ...]  # one for each word
    category: int  # the lexicographer file, as in lexnames(5)
    head: str  # the offset of a satellite adjective's head, or empty
    gloss: str
    is_instance: bool  # a particular person, place or thing
    usages: frozenset[str]  # labels such as "slang" and "obscenity"


@dataclass(frozen=True)
class Sense:
    word: str
    part: str
    number: int  # from 1, commonest first, within the part of speech
    tags: int  # how often WordNet's tagged texts use it
    synset: Synset

    @property
    def is_thing(self) -> bool:
        return self.synset.category in THING_CATEGORIES


def records(path: Path) -> Iterator[str]:
    # Indented lines are the licence.
    return (line for line in path.read_text(encoding="ascii").splitlines() if line[0] != " ")


def read_synsets(folder: Path) -> dict[tuple[str, str], Synset]:
    """Synsets by part of speech and offset."""
    names = {line[:8]: line.split()[4] for line in records(folder / "data.noun")}
    synsets: dict[tuple[str, str], Synset] = {}
    for part, suffix in PARTS.items():
        for line in records(folder / f"data.{suffix}"):
            data, _, gloss = line.partition(" | ")
            fields = data.split()
            pairs = fields[4 : 4 + 2 * int(fields[3], 16)]
            synsets[part, fields[0]] = Synset(
                # An adjective can carry a position marker: "galore(ip)".
                words=tuple(word.partition("(")[0] for word in pairs[::2]),
                lex_ids=tuple(int(lex_id, 16) for lex_id in pairs[1::2]),
                category=int(fields[1]),
                head=fields[fields.index("&") + 1] if fields[2] == "s" else "",
                gloss=gloss.strip(),
                is_instance="@i" in fields,
                usages=frozenset(names[at] for at in re.findall(r";u (\d{8}) n", data)),
            )
    return synsets


def sense_key(word: str, part: str, synset: Synset, head: Synset | None) -> str:
    lex_id = synset.lex_ids[[name.lower() for name in synset.words].index(word)]
    kind = SATELLITE_TYPE if head else KEY_TYPES[part]
    tail = f"{head.words[0].lower()}:{head.lex_ids[0]:02}" if head else ":"
    return f"{word}%{kind}:{synset.category:02}:{lex_id:02}:{tail}"


def read_senses(folder: Path) -> Iterator[Sense]:
    synsets = read_synsets(folder)
    # Joined by key, because this file's sense numbers are out of date.
    rows = map(str.split, records(folder / "cntlist.rev"))
    tags = {re.sub(r"\(\w+\)", "", key): int(count) for key, _, count in rows}
    for part, suffix in PARTS.items():
        for line in records(folder / f"index.{suffix}"):
            word, _, total, *rest = line.split()
            for number, offset in enumerate(rest[-int(total) :], start=1):
                synset = synsets[part, offset]
                key = sense_key(word, part, synset, synsets.get((part, synset.head)))
                yield Sense(word, part, number, tags.get(key, 0), synset)


def read_exceptions(folder: Path) -> dict[str, list[tuple[str, str]]]:
    """Irregular forms, each with its bases and their parts of speech."""
    bases: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
    for part, suffix in PARTS.items():
        for line in records(folder / f"{suffix}.exc"):
            form, *words = line.split()
            bases[form] += [(word, part) for word in words]
    return dict(bases)
