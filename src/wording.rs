//! Counts and lists of words as they read in a sentence.

use std::fmt::Display;

/// `1234567` as "1,234,567".
pub fn grouped(number: impl Display) -> String {
    group_digits(&number.to_string())
}

fn group_digits(digits: &str) -> String {
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        let digits_left = digits.len() - index;
        if index > 0 && digits_left.is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A number in decimal digits, grouped or, where that would fill the page, as "over 2.27 × 10^118".
pub fn large_count(digits: &str) -> String {
    const MOST_DIGITS: usize = 45;
    if digits.len() <= MOST_DIGITS {
        return group_digits(digits);
    }
    format!("over {}.{} × 10^{}", &digits[..1], &digits[1..3], digits.len() - 1)
}

/// "1 word", "1,200 words".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = agree(count, "", "s");
    format!("{} {noun}{ending}", grouped(count))
}

/// The form that agrees with `count`.
pub fn agree(count: usize, one: &'static str, many: &'static str) -> &'static str {
    if count == 1 { one } else { many }
}

/// "5 words, 4 steps". Both are always given, because people mix them up.
pub fn words_and_steps(length: usize) -> String {
    let steps = length.saturating_sub(1);
    format!("{}, {}", counted(length, "word"), counted(steps, "step"))
}

/// Stands for an asterisk that is part of a name, such as A*. No name holds a control character.
const OWN_ASTERISK: &str = "\u{1}";

/// Marks text to be set in bold.
pub fn strong(text: impl Display) -> String {
    format!("*{}*", text.to_string().replace('*', OWN_ASTERISK))
}

/// The text without the marks of [`strong`].
pub fn plain(text: &str) -> String {
    text.replace('*', "").replace(OWN_ASTERISK, "*")
}

/// "Word", from "word".
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A ß stays, since SS would be two letters.
pub fn in_capitals(text: &str) -> String {
    text.split('ß').map(str::to_uppercase).collect::<Vec<_>>().join("ß")
}

/// The first `most_chars` characters of the text, and then "…" if there were more.
///
/// It counts `char`s and not letters, because one letter can carry many accents.
pub fn clipped(text: &str, most_chars: usize) -> String {
    match text.char_indices().nth(most_chars) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

/// The letters as text, with `replacement` for the one at `place`.
pub fn with_letter(letters: &[String], place: usize, replacement: &str) -> String {
    let before = letters[..place].concat();
    let after = letters[place + 1..].concat();
    format!("{before}{replacement}{after}")
}

/// "c_t", from the letters of cat and place 1.
pub fn blanked(letters: &[String], place: usize) -> String {
    with_letter(letters, place, "_")
}

/// "*dot*, *lot* and *hot*", or "*dot*, *lot* and 9 more" where `total` is more than those given.
pub fn listed(words: impl IntoIterator<Item = impl Display>, total: usize) -> String {
    join_with_and(words.into_iter().map(strong).collect(), total)
}

fn join_with_and(mut parts: Vec<String>, total: usize) -> String {
    if total > parts.len() {
        let unnamed = total - parts.len();
        parts.push(format!("{} more", grouped(unnamed)));
    }
    match parts.as_slice() {
        [] => String::new(),
        [only] => only.clone(),
        [rest @ .., last] => format!("{} and {last}", rest.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_read_naturally() {
        assert_eq!(grouped(0), "0");
        assert_eq!(grouped(999), "999");
        assert_eq!(grouped(1_234_567), "1,234,567");
        assert_eq!(words_and_steps(1), "1 word, 0 steps");
        assert_eq!(words_and_steps(2), "2 words, 1 step");
    }

    #[test]
    fn lists_read_naturally() {
        assert_eq!(listed(["a"], 1), "*a*");
        assert_eq!(listed(["a", "b", "c"], 3), "*a*, *b* and *c*");
        assert_eq!(listed(["a", "b"], 1002), "*a*, *b* and 1,000 more");
        assert_eq!(plain("*a* and *b*"), "a and b");
    }

    #[test]
    fn only_text_that_is_cut_gains_an_ellipsis() {
        assert_eq!(clipped("café", 4), "café");
        assert_eq!(clipped("cafés", 4), "café…");
        assert_eq!(clipped("", 0), "");
    }
}
