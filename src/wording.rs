//! Counts and lists of words as they read in a sentence.

use std::fmt::Display;

/// `1234567` as "1,234,567".
pub fn grouped(number: impl Display) -> String {
    group_digits(&number.to_string())
}

fn group_digits(digits: &str) -> String {
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// "1 word", "1,200 words".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// "5 words, 4 steps". Both are always given, because people mix them up.
pub fn words_and_steps(length: usize) -> String {
    format!("{}, {}", counted(length, "word"), counted(length.saturating_sub(1), "step"))
}

/// Marks text to be set in bold. A word never holds an asterisk, so the marks are unambiguous.
pub fn strong(text: impl Display) -> String {
    format!("*{text}*")
}

pub trait Plain {
    /// Without the marks of [`strong`].
    fn plain(&self) -> String;
}

impl Plain for str {
    fn plain(&self) -> String {
        self.replace('*', "")
    }
}

/// "*dot*, *lot* and *hot*", or "*dot*, *lot* and 9 more" where `total` is more than those given.
pub fn listed(words: impl IntoIterator<Item = impl Display>, total: usize) -> String {
    join_with_and(words.into_iter().map(strong).collect(), total)
}

fn join_with_and(mut parts: Vec<String>, total: usize) -> String {
    if total > parts.len() {
        parts.push(format!("{} more", grouped(total - parts.len())));
    }
    match parts.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => parts.concat(),
    }
}

/// The verb that agrees with `count`.
pub fn agree(count: usize, one: &'static str, many: &'static str) -> &'static str {
    if count == 1 { one } else { many }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_and_lists_read_naturally() {
        assert_eq!([grouped(0), grouped(999), grouped(1_234_567)], ["0", "999", "1,234,567"]);
        assert_eq!(words_and_steps(1), "1 word, 0 steps");
        assert_eq!(words_and_steps(2), "2 words, 1 step");
        assert_eq!(listed(["a"], 1), "*a*");
        assert_eq!(listed(["a", "b", "c"], 3), "*a*, *b* and *c*");
        assert_eq!(listed(["a", "b"], 1002), "*a*, *b* and 1,000 more");
    }
}
