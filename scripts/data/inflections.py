"""Spells the regular inflections of English words."""

import re

# One syllable that ends in a single vowel and consonant: hop, star, quit.
DOUBLES = re.compile(r"(qu|[^aeiou])*[aeiou][^aeiouwxy]")
# Longer words double by stress or dialect (visited, travelled), so both are tried.
MAY_DOUBLE = re.compile(r".*[^aeiou][aeiou][^aeiouwxy]")
CONSONANT_Y = re.compile(r".*[^aeiou]y")


def with_s(word: str) -> list[str]:
    if CONSONANT_Y.fullmatch(word):
        return [word[:-1] + "ies"]
    if word.endswith(("s", "x", "z", "sh")):
        return [word + "es"]
    if word.endswith(("o", "ch")):
        return [word + "s", word + "es"]
    if word.endswith("man"):
        return [word + "s", word[:-3] + "men"]
    return [word + "s"]


def with_ending(word: str, ending: str) -> list[str]:
    """Adds an ending that starts with a vowel."""
    if ending == "ing" and word.endswith(("ee", "oe", "ye")):
        return [word + ending]
    if word.endswith("e"):
        return [word[:-1] + ending]
    if ending != "ing" and CONSONANT_Y.fullmatch(word):
        return [word[:-1] + "i" + ending]
    if DOUBLES.fullmatch(word):
        return [word + word[-1] + ending]
    if MAY_DOUBLE.fullmatch(word):
        return [word + ending, word + word[-1] + ending]
    return [word + ending]


def regular_forms(word: str, part: str) -> list[str]:
    if part == "noun":
        # "his" and "hes" are not the plurals of "hi" and "he".
        return with_s(word) if len(word) > 2 else []
    if part == "verb":
        return with_s(word) + with_ending(word, "ed") + with_ending(word, "ing")
    if part == "adjective":
        return with_ending(word, "er") + with_ending(word, "est")
    return []
