"""Decides which WordNet senses suit a classroom, and shortens their glosses."""

import re
from collections.abc import Set

from wordnet import Sense

LIMIT = 100
SHORTEST_CLAUSE = 30

BARRED_USAGES = frozenset(
    "ethnic_slur obscenity disparagement trade_name trademark acronym abbreviation".split()
)
# WordNet labels only some offensive senses; the others show in their glosses.
OFFENSIVE_GLOSSES = (
    r"(offensive|derogatory|disparaging|pejorative|insulting) (term|name|word|slang)",
    r"\((\w+ )*(offensive|derogatory|disparaging|pejorative|vulgar|obscene)\b[^)]*\)",
    r"(vulgar|obscene) (slang|term|word)|ethnic slur|term of (abuse|contempt|disparagement)",
    r"used (disparagingly|derogatorily|pejoratively|offensively)|considered offensive",
    r"(slang|informal) (terms?|words?) for (a |the )?(\S+ )?(wom[ae]n|breasts|penis|sex)",
    r"\bsexually|\b(has|had|have|having|oral|anal) sex\b|\bsex.(acts?|appeal)|\berotic",
    r"\bsexual (intercourse|arous|attract|excit|desir|stimul|pleasure|gratif|partner|relation)",
    r"\bsexual (activit|practice|pervers|impropriety|intimacy|urge|behavior|power)",
    r"prostitut|promiscu|venereal|homosexual m[ae]n|effeminate|street names?|\bnegro",
    r"(ugly|unattractive|seductive|nagging).{0,25} wom[ae]n|mixed racial",
    r"mental(ly)? (retard|deficient|irregular)|subnormal intelligence",
)
OFFENSIVE = re.compile("|".join(OFFENSIVE_GLOSSES), re.IGNORECASE)
# Symbols and small coins that only happen to be spelled like words.
OBSCURE = re.compile(r"^\d+ \w+ equal|monetary unit .*(equal|worth)|Hebrew alphabet")
CLAUSE_BREAK = re.compile(
    r"[,:] | -- | \(| (?=(?:that|which|who|whose|where|when|especially|usually|typically"
    r"|often|used|having|with|including|such as|but|characterized|consisting)\b)"
)
WEAK_BREAK = re.compile(r" (?=(?:and|or|in|for|by|from|to|as|on|of)\b)")
SPACE = re.compile(" ")
DANGLING = re.compile(
    r"(,| (a|an|the|and|or|of|to|in|on|by|for|from|with|as|is|are|that|which|but|so|such|not"
    r"|especially|usually|typically|often|formerly|widely|commonly|sometimes|used|having|e\.g\.))+$"
)


def definition(sense: Sense) -> str:
    """The gloss without its example sentences."""
    return re.split(r'[;:,]\s*(?:e\.g\.,? )?"| "', sense.synset.gloss)[0].strip(" ;:")


def is_suitable(sense: Sense, left_out: Set[str]) -> bool:
    synset, text = sense.synset, definition(sense)
    # A name or symbol is spelled with a capital: "May", "WHO", "As".
    if sense.word not in synset.words or synset.is_instance:
        return False
    if synset.usages & BARRED_USAGES or OFFENSIVE.search(text) or OBSCURE.search(text):
        return False
    # One such synonym is chance (rooster, cock); several mark vulgar slang.
    if len(left_out & set(synset.words)) > max(1, len(synset.words) // 5):
        return False
    return bool(text) and left_out.isdisjoint(re.findall("[a-z]+", text.lower()))


def cut(text: str, breaks: re.Pattern[str]) -> str:
    """The longest opening that fits and ends at a break, or an empty string."""
    for match in reversed(list(breaks.finditer(text, SHORTEST_CLAUSE))):
        opening = DANGLING.sub("", text[: match.start()])
        if len(opening) <= LIMIT and opening.count("(") == opening.count(")"):
            return opening
    return ""


def meaning(sense: Sense) -> str:
    text = " ".join(definition(sense).replace("`", "'").split())
    # Later clauses add detail, unless the first is too short to stand alone.
    clauses = re.split(r"; (?![^(]*\))", text)
    text = "; ".join(clauses[:2]) if len(clauses[0]) < 20 else clauses[0]
    if len(text) > LIMIT:
        text = re.sub(r" ?\([^()]*\)", "", text).strip()
    if len(text) > LIMIT:
        text = cut(text, CLAUSE_BREAK) or cut(text, WEAK_BREAK) or cut(text, SPACE)
    return f"{sense.part}: {text}"
