//! Hunspell's `.dic` files: the number of stems, then one `stem/FLAGS xx:field` a line. Flags and fields are optional.
//! What a flag means is in the `.aff` file, and it may be that the stem is no word.

use super::{
    collector::Collector,
    error::ReadError,
    report::SkipReason,
    text::{clipped, content_lines, is_comment, is_separator, is_word, lines, trim},
};

/// A `.dic` and its `.aff` are stored as one text, with this between them.
pub const AFFIX_FILE_MARK: &str = "\n# The affix file follows.\n";

/// Only these can mark a stem as no word.
const NO_WORD_SETTINGS: [&str; 4] = ["NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND", "FORBIDDENWORD"];

fn has_setting(affixes: &str, names: &[&str]) -> bool {
    names.iter().any(|name| setting(affixes, name).is_some())
}

fn setting<'a>(affixes: &'a str, name: &str) -> Option<&'a str> {
    lines(affixes).find_map(|line| line.strip_prefix(name)?.split_whitespace().next())
}

/// The encoding that the text's `.aff` names, unless that is UTF-8.
pub fn other_encoding(text: &str) -> Option<String> {
    setting(two_files(text).1?, "SET").filter(|name| !name.eq_ignore_ascii_case("UTF-8")).map(clipped)
}

/// The `.dic`, and the `.aff` that was given last, if any was.
pub fn two_files(text: &str) -> (&str, Option<&str>) {
    let mut files = text.split(AFFIX_FILE_MARK);
    (files.next().unwrap_or(text), files.last())
}

pub fn has_flags(text: &str) -> bool {
    content_lines(text).any(|line| !is_remark(line) && line[stem_of(line).len()..].starts_with('/'))
}

pub fn opens_with_count(sample: &str) -> bool {
    content_lines(sample).next().is_some_and(is_count)
}

/// Whether text with no name keeps to the grammar. Without a single flag or field, it is only a counted list.
pub fn fits(text: &str, sample: &str) -> bool {
    if !opens_with_count(sample) {
        return false;
    }
    let mut entries = 0;
    let mut lone_stems = 0;
    for line in content_lines(sample).filter(|line| !is_remark(line)) {
        entries += 1;
        let stem = trim(stem_of(line));
        if !stem.contains(is_separator) && !stem.contains(':') {
            lone_stems += 1;
        }
    }
    let has_flags_or_fields = |line: &str| !is_remark(line) && line.contains(['/', ':']);
    10 * lone_stems >= 9 * entries && content_lines(text).any(has_flags_or_fields)
}

pub fn split(text: &str, collector: &mut Collector) {
    split_where(text, |_| true, collector);
}

/// Takes only the stems that are words by themselves.
pub fn split_checked(text: &str, affixes: &str, collector: &mut Collector) -> Result<(), ReadError> {
    match spellbook::Dictionary::new(affixes, text) {
        Ok(checker) => split_where(text, |stem| !is_word(stem) || checker.check(trim(stem)), collector),
        // The library is stricter than Hunspell, and refuses the usual Turkish dictionary for having a flag 0.
        Err(_) if has_setting(affixes, &["SFX", "PFX"]) && !has_setting(affixes, &NO_WORD_SETTINGS) => {
            split(text, collector);
        }
        Err(error) => return Err(ReadError::NotHunspell(error.to_string())),
    }
    Ok(())
}

fn split_where(text: &str, is_wanted: impl Fn(&str) -> bool, collector: &mut Collector) {
    let mut is_first = true;
    for line in lines(text) {
        collector.advance(line.len() + 1);
        if is_comment(line) || is_remark(line) {
            collector.skip(SkipReason::Comment, line);
            continue;
        }
        if is_first && is_count(line) {
            collector.skip(SkipReason::Heading, line);
        } else if is_wanted(stem_of(line)) {
            collector.add(stem_of(line));
        } else {
            collector.skip(SkipReason::NoWordAlone, stem_of(line));
        }
        is_first = false;
    }
}

fn is_count(line: &str) -> bool {
    let mut parts = line.split_whitespace();
    let is_number = parts.next().is_some_and(|part| part.parse::<u32>().is_ok());
    is_number && parts.next().is_none_or(is_comment)
}

/// Dictionaries carry their licences on lines that can have no stem.
fn is_remark(line: &str) -> bool {
    line.starts_with(['/', '\t'])
}

/// A stem may have spaces in it, so a space ends it only before a field or a comment.
fn stem_of(line: &str) -> &str {
    let bytes = line.as_bytes();
    for at in 0..bytes.len() {
        let is_escaped = at > 0 && bytes[at - 1] == b'\\';
        let ends_stem = match bytes[at..] {
            [b'/', ..] => !is_escaped,
            [b'\t', ..] | [b' ', b'#', ..] | [b' ', _, _, b':', ..] => true,
            _ => false,
        };
        if ends_stem {
            return &line[..at];
        }
    }
    line
}
