//! The one spelling of a word, which the library, the worker and the page share.

use std::borrow::Cow;

use icu_normalizer::ComposingNormalizerBorrowed;

const DOT_ABOVE: char = '\u{307}';

/// The text trimmed, in lower case and in NFC. Two texts are the same word when they fold to the same string.
pub fn fold_case(text: &str) -> String {
    let mut lower = trim(text).to_lowercase();
    // Unicode lowers the Turkish İ to an i with a second dot, which nobody types.
    if lower.contains(DOT_ABOVE) {
        lower = lower.replace("i\u{307}", "i");
    }
    match ComposingNormalizerBorrowed::new_nfc().normalize(&lower) {
        Cow::Borrowed(_) => lower,
        Cow::Owned(composed) => composed,
    }
}

/// Drops white space, and the invisible marks that come along with copied text, from both ends.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{1a}')
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_word_fold_alike() {
        assert_eq!(fold_case("\u{feff} COLD\n"), "cold");
        assert_eq!(fold_case("PA\u{302}TE"), "pâte");
        assert_eq!(fold_case("ΟΔΟΣ"), "οδος");
        assert_eq!(fold_case("İKİ"), "iki");
        assert_eq!(fold_case("I\u{307}ki\u{307}"), "iki");
    }

    #[test]
    fn other_dots_and_the_dotless_i_stay() {
        assert_eq!(fold_case("Z\u{307}ılık"), "żılık");
    }
}
