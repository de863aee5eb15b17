//! Quoted words inside brackets or on one line: JSON, source code and LeetCode test cases.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Piece, is_comment, is_word, lines, offset_in, sample, trim};

const OPENING_BRACKETS: [char; 3] = ['[', '{', '('];
/// A quote that is still open after this many characters is taken as never closing.
const LONGEST_STRING: usize = 1000;
/// More keys than this are the words themselves, not the fields of records.
const MOST_ROLES: usize = 24;

/// The part that a quoted string plays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Item,
    Key,
    ValueOf(String),
}

/// Word processors curl quotes either way, so any quote closes any other of its kind.
fn closing_quotes(opening: char) -> Option<&'static [char]> {
    const KINDS: [&[char]; 3] = [&['"', '“', '”', '„', '«', '»'], &['\'', '‘', '’'], &['`']];
    KINDS.into_iter().find(|kind| kind.contains(&opening))
}

fn is_quote(c: char) -> bool {
    closing_quotes(c).is_some()
}

/// The text inside a pair of quotes, or all of it if it has none.
pub fn unquote(text: &str) -> &str {
    let mut chars = text.chars();
    match (chars.next().and_then(closing_quotes), chars.next_back()) {
        (Some(closing), Some(last)) if closing.contains(&last) => chars.as_str(),
        _ => text,
    }
}

/// Splits text that opens with a quoted string into its content and what follows it.
pub fn leading_string(text: &str) -> Option<(&str, &str)> {
    let mut chars = text.chars();
    let closing = closing_quotes(chars.next()?)?;
    let inside = chars.as_str();
    let mut escaped = false;
    for (at, c) in inside.char_indices().take(LONGEST_STRING).take_while(|&(_, c)| c != '\n' && c != '\r') {
        let rest = &inside[at + c.len_utf8()..];
        // A quote with a letter after it is an apostrophe.
        if !escaped && closing.contains(&c) && !rest.starts_with(char::is_alphabetic) {
            return Some((&inside[..at], rest));
        }
        escaped = !escaped && c == '\\';
    }
    None
}

/// Decodes the `\u00e9` escapes in which many programs write JSON.
pub fn unescape(text: &str) -> Cow<'_, str> {
    if !text.as_bytes().contains(&b'\\') {
        return text.into();
    }
    let mut parts = text.split("\\u");
    let mut units: Vec<u16> = parts.next().unwrap_or("").encode_utf16().collect();
    for part in parts {
        let Some(unit) = part.get(..4).and_then(|digits| u16::from_str_radix(digits, 16).ok()) else {
            return text.into();
        };
        units.push(unit);
        units.extend(part[4..].encode_utf16());
    }
    String::from_utf16(&units).map_or(text.into(), Cow::Owned)
}

/// Calls `visit` with each string outside comments, whether it is a key, and the key whose value it is.
fn scan<'a>(mut text: &'a str, visit: &mut dyn FnMut(&'a str, bool, Option<&'a str>)) {
    let past_line = |text: &'a str| text.find(['\n', '\r']).map_or("", |end| &text[end..]);
    let mut before = "";
    while let Some(at) = text.find(|c| is_quote(c) || c == '#' || c == '/') {
        let (gap, rest) = text.split_at(at);
        text = if let Some((string, after)) = leading_string(rest) {
            let is_key = after.trim_start().starts_with(':');
            let key = gap.trim_end().strip_suffix([':', '=']).map(|name| {
                // Source code names its values without quotes.
                let bare = name.trim_end().rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or("");
                if bare.is_empty() { before } else { bare }
            });
            visit(string, is_key, key);
            before = string;
            after
        } else if let Some(comment) = rest.strip_prefix("/*") {
            comment.split_once("*/").map_or("", |(_, after)| after)
        } else if let Some(after) = rest.strip_prefix('/').filter(|after| !after.starts_with('/')) {
            after
        } else if is_comment(rest) {
            past_line(rest)
        } else {
            // A quote that never closes: resume after the entry that it spoils.
            rest.find([',', '\n', '\r']).map_or("", |end| &rest[end..])
        };
    }
}

impl Role {
    fn of(is_key: bool, key: Option<&str>) -> Self {
        match key {
            _ if is_key => Self::Key,
            Some(key) => Self::ValueOf(key.to_owned()),
            None => Self::Item,
        }
    }
}

pub fn split<'a>(text: &'a str, role: &Role, take: &mut dyn FnMut(Piece<'a>)) {
    scan(text, &mut |string, is_key, key| {
        if Role::of(is_key, key) == *role {
            take(Piece::Entry(string));
        }
    });
}

/// The roles that hold words, the one with most first. Empty unless the text is in this layout.
pub fn roles(sample: &str) -> Vec<Role> {
    if !is_quoted_list(sample) {
        return Vec::new();
    }
    let mut groups: Vec<(Role, Vec<&str>)> = vec![(Role::Item, Vec::new()), (Role::Key, Vec::new())];
    scan(sample, &mut |string, is_key, key| {
        let role = Role::of(is_key, key);
        if !is_word(&unescape(string)) {
            return;
        }
        match groups.iter().position(|(known, _)| *known == role) {
            Some(index) => groups[index].1.push(string),
            None if groups.len() < MOST_ROLES => groups.push((role, vec![string])),
            None => {}
        }
    });
    let mut ranked: Vec<(usize, Role)> = Vec::new();
    for (role, mut words) in groups.into_iter().filter(|(_, words)| !words.is_empty()) {
        words.sort_unstable();
        words.dedup();
        ranked.insert(ranked.partition_point(|(count, _)| *count >= words.len()), (words.len(), role));
    }
    ranked.into_iter().map(|(_, role)| role).collect()
}

fn is_quoted_list(sample: &str) -> bool {
    let content: Vec<&str> = lines(sample).filter(|line| !is_comment(line)).map(trim).collect();
    let has_string = |line: &str| line.split([' ', ',', '[', '{', '(', ':']).any(|token| token.starts_with(is_quote));
    if let [line] = content[..] {
        let mut quoted_bytes = 0;
        scan(line, &mut |string, _, _| quoted_bytes += string.len() + 2);
        if 2 * quoted_bytes > line.len() {
            return true;
        }
    }
    // Rows can hold brackets and quotes too, but they open with their word.
    let Some(first) = content.iter().position(|line| line.contains(OPENING_BRACKETS)) else { return false };
    let (opening, body) = (content[first], &content[first + 1..]);
    let is_code = |line: &str| {
        line.starts_with(|c| is_quote(c) || "[]{}()".contains(c)) || line.contains(": '") || line.ends_with("\",")
    };
    let leads_into_string = |line: &str| {
        line.split(OPENING_BRACKETS)
            .skip(1)
            .map(str::trim_start)
            .any(|after| after.is_empty() || after.starts_with(is_quote) || after.contains(':'))
    };
    let quoted_above = content[..first].iter().any(|line| line.starts_with(is_quote));
    !quoted_above
        && content[first..].iter().take(3).any(|line| leads_into_string(line))
        && leading_string(opening).is_none_or(|(_, after)| after.trim_start().starts_with(':'))
        && content[first..].iter().any(|line| has_string(line))
        && (body.len() < 2 || 2 * body.iter().filter(|line| is_code(line)).count() >= body.len())
}

/// The start word, the end word and the list, when the text is two quoted words and then a bracketed list.
pub fn test_case(text: &str) -> Option<(&str, &str, &str)> {
    let top = sample(text);
    let head = &top[..top.find('[')?];
    let mut ends = Vec::new();
    scan(head, &mut |string, is_key, _| ends.extend((!is_key).then_some(string)));
    let [start, end] = ends[..] else { return None };
    let list = &text[offset_in(text, head) + head.len()..];
    let list = &list[..list.find(']')? + 1];
    let holds_strings = list[1..].trim_start().starts_with(|c| is_quote(c) || c == ']');
    // Two strings above a list in a program are no test case unless they could be the ends of its ladder.
    let first = leading_string(list[1..].trim_start()).map_or(start, |(first, _)| first);
    let fit =
        head.contains("beginWord") || [end, first].iter().all(|word| word.chars().count() == start.chars().count());
    (holds_strings && fit && !head.contains('{') && is_word(start) && is_word(end)).then_some((start, end, list))
}
