"""Makes static/definitions/ from WordNet, for the words in static/words/."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import glosses
import inflections
import packages
import project
import wordnet
from wordnet import Sense

# A base's tags count all its forms, so one form rivals it with only a share of them.
SHARE_OF_BASE = 2
THING_WEIGHT = 3
MANY_TAGS = 10
COMMON_SIZE = 35


def read_sizes() -> dict[str, int]:
    paths = (project.STATIC / "words").glob("*.txt")
    rows = (line.split() for path in paths for line in path.read_text("ascii").splitlines())
    return {word: int(size.rstrip("v")) for word, size in rows}


def read_choices() -> dict[str, list[str]]:
    rows = (line.split(maxsplit=2) for line in project.entries("senses.txt"))
    return {word: choice for word, *choice in rows}


def commonness(sense: Sense) -> tuple[int, int]:
    # The tags come from running text; a word on its own reads more often as a thing.
    return sense.tags * (THING_WEIGHT if sense.is_thing else 1), -sense.number


class Dictionary:
    def __init__(self, folder: Path, sizes: dict[str, int]) -> None:
        self.sizes = sizes
        self.choices = read_choices()
        left_out = project.left_out()
        self.senses: defaultdict[str, list[Sense]] = defaultdict(list)
        for sense in wordnet.read_senses(folder):
            wanted = sense.word in sizes and self.choices.get(sense.word) != ["none"]
            if wanted and glosses.is_suitable(sense, left_out):
                self.senses[sense.word].append(sense)
        self.bases = defaultdict(list, wordnet.read_exceptions(folder))
        for word, senses in self.senses.items():
            for part in dict.fromkeys(sense.part for sense in senses):
                for form in inflections.regular_forms(word, part):
                    self.bases[form].append((word, part))

    def is_chosen(self, sense: Sense) -> bool:
        match self.choices.get(sense.word):
            case [part, fragment]:
                return part == sense.part and fragment in glosses.definition(sense)
        return False

    def own_sense(self, word: str, parts: Iterable[str] = wordnet.PARTS) -> Sense | None:
        senses = [sense for sense in self.senses[word] if sense.part in parts]
        chosen = next(filter(self.is_chosen, senses), None)
        return chosen or max(senses, key=commonness, default=None)

    def base_sense(self, word: str) -> Sense | None:
        """The sense that the word has as an inflection of another."""
        parts: defaultdict[str, list[str]] = defaultdict(list)
        for base, part in self.bases[word]:
            if base != word:
                parts[base].append(part)
        senses = (sense for base in parts if (sense := self.own_sense(base, parts[base])))
        return max(senses, key=lambda sense: (sense.tags, -self.sizes[sense.word]), default=None)

    def sense(self, word: str) -> Sense | None:
        """The sense a player would expect: the word's own or its base's."""
        own, base = self.own_sense(word), self.base_sense(word)
        match self.choices.get(word):
            case ["none"]:
                return None
            case ["own"] if own:
                return own
            case ["base", name] if chosen := self.own_sense(name):
                return chosen
            case [_, _] if own and self.is_chosen(own):
                return own
            case [*choice]:
                raise SystemExit(f"senses.txt: no suitable sense for {word} {' '.join(choice)}")
        if not own or not base:
            return own or base
        return own if self.stands_alone(own, base) else base

    def stands_alone(self, own: Sense, base: Sense) -> bool:
        """Whether a word that looks like an inflection is better known in its own right."""
        # A rare base is a coincidence of spelling.
        if self.sizes[base.word] > max(self.sizes[own.word], COMMON_SIZE):
            return True
        if base.part == "adjective":  # "number" and "tanner", but not "larger"
            return own.part != "adjective" and (own.tags > 0 or base.tags < MANY_TAGS)
        if own.word.endswith("s"):
            return own.tags > base.tags
        if own.word.endswith("ing") and own.is_thing and base.tags < MANY_TAGS:
            return True
        return own.tags > 1 and own.tags * SHARE_OF_BASE >= base.tags

    def line(self, word: str) -> str | None:
        sense = self.sense(word)
        if not sense:
            return None
        base = self.sense(sense.word)
        # The app follows only one link, so a base must have a meaning of its own.
        if sense.word == word or not base or base.word != sense.word:
            return f"{word}\t{glosses.meaning(sense)}"
        return f"{word}\t{'' if base == sense else glosses.meaning(sense)}\t{sense.word}"


def main() -> None:
    sizes = read_sizes()
    with packages.from_debian("wordnet-base") as root:
        dictionary = Dictionary(root / "usr/share/wordnet", sizes)
        project.copy_licence(root / "usr/share/doc/wordnet-base/copyright", "wordnet")

    files: defaultdict[str, list[str]] = defaultdict(list)
    for word in sorted(sizes):
        if line := dictionary.line(word):
            files[f"{len(word)}/{word[0]}.txt"].append(line)
    project.replace_folder(project.STATIC / "definitions", files)
    print(f"{sum(map(len, files.values()))} definitions in {len(files)} files")


if __name__ == "__main__":
    main()
