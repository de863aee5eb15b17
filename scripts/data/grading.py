"""Chooses a language's words, and says how common each is. docs/data.md gives the grades."""

import fnmatch
import re
from collections import defaultdict

import project
from language import Language
from usage import Usage

FAMILIAR_RANK = 7000
COMMON_RANK = 14000
END, FAMILIAR, COMMON, RARE = 10, 20, 35, 60


def labels_of(language: Language) -> defaultdict[str, set[str]]:
    """The words under each `[heading]` of the language's file in labels/, if it has one."""
    labels: defaultdict[str, set[str]] = defaultdict(set)
    name = f"labels/{language.id}.txt"
    heading = ""
    for line in project.entries(name) if (project.HERE / name).exists() else []:
        if line.startswith("["):
            heading = line.strip("[]")
        else:
            labels[heading].update(map(language.spell, line.split()))
    return labels


def with_forms(patterns: set[str], words: set[str], usage: Usage) -> set[str]:
    """The words that match, and their forms. A form that an innocent word shares is spared."""
    matches = re.compile("|".join(map(fnmatch.translate, patterns)) or "$^").match
    return {
        word
        for word in words
        if matches(word) or (usage.bases[word] and all(map(matches, usage.bases[word])))
    }


def graded_words(language: Language, usage: Usage) -> dict[str, str]:
    labels = labels_of(language)
    alphabet = set("".join(language.keyboard))
    words = {word for word in map(language.spell, language.words()) if set(word) <= alphabet}
    if language.keeps_only_seen:
        words = {word for word in words if ({word} | usage.bases[word]) & usage.ranks.keys()}
    words |= labels["added"] | labels["ends"]
    words -= with_forms(labels["left out"], words, usage) | labels["not words"]

    def is_within(rank: int, word: str) -> bool:
        return word not in labels["rare"] and usage.ranks.get(word, rank) < rank

    def is_familiar(word: str) -> bool:
        return word in labels["ends"] or (
            is_within(FAMILIAR_RANK, word) and word not in labels["unfamiliar"]
        )

    def is_everyday_form(word: str) -> bool:
        return word not in labels["rare"] and any(
            base.endswith(old) and base.removesuffix(old) + new == word
            for base in filter(is_familiar, usage.bases[word])
            for old, new in language.everyday_endings
        )

    def is_end(word: str) -> bool:
        if labels["ends"]:
            return word in labels["ends"]
        return is_familiar(word) and usage.bases[word] == {word}

    def size(word: str) -> int:
        if is_end(word):
            return END
        if is_familiar(word):
            return FAMILIAR
        return COMMON if is_within(COMMON_RANK, word) or is_everyday_form(word) else RARE

    unsuitable = with_forms(labels["unsuitable"], words, usage)
    return {word: f"{size(word)}{'u' if word in unsuitable else ''}" for word in words}
