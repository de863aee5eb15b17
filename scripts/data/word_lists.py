"""Makes static/words/ from SCOWL. docs/data.md describes the format."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import packages
import project

BASE = ("english", "american")
VARIANTS = ("british", "british_z", "variant_1", "variant_2", "british_variant_1")
LARGEST_SIZE = 80

# SCOWL counts letters, their plurals and symbols such as "kb" as words.
NON_WORD = re.compile(r".s?|[^aeiouy]+")
REAL_WORDS = frozenset("a i o as is us brr crwth crwths cwm cwms hmm nth psst shh tsk".split())


def is_word(text: str) -> bool:
    if not re.fullmatch("[a-z]+", text):
        return False
    return text in REAL_WORDS or not NON_WORD.fullmatch(text)


def smallest_sizes(scowl: Path, spellings: Iterable[str]) -> dict[str, int]:
    sizes: dict[str, int] = {}
    for spelling in spellings:
        for path in scowl.glob(f"{spelling}-words.*"):
            size = int(path.suffix[1:])
            if size > LARGEST_SIZE:
                continue
            # Latin-1 decodes any byte, and accented words are dropped anyway.
            for word in filter(is_word, path.read_text(encoding="latin-1").split("\n")):
                sizes[word] = min(size, sizes.get(word, size))
    return sizes


def main() -> None:
    with packages.from_debian("scowl") as root:
        scowl = root / "usr/share/dict/scowl"
        base = smallest_sizes(scowl, BASE)
        variants = smallest_sizes(scowl, VARIANTS)
        project.copy_licence(root / "usr/share/doc/scowl/copyright", "scowl")

    files: defaultdict[str, list[str]] = defaultdict(list)
    words = sorted((base.keys() | variants.keys()) - project.left_out())
    for word in words:
        size = str(base[word]) if word in base else f"{variants[word]}v"
        files[f"{len(word)}.txt"].append(f"{word} {size}")
    project.replace_folder(project.STATIC / "words", files)
    print(f"{len(words)} words in {len(files)} files")


if __name__ == "__main__":
    main()
