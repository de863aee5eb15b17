//! The one spelling of a word, which the library, the worker and the page share.

use std::borrow::Cow;

use icu_normalizer::ComposingNormalizerBorrowed;
use serde::{Deserialize, Serialize};

const DOT_ABOVE: char = '\u{307}';

/// What a capital I stands for. One word cannot say, so it is settled for a whole list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Casing {
    #[default]
    Usual,
    /// I is the capital of ı, and İ that of i. Azerbaijani is the same.
    Turkish,
    /// As usual, though there are a few Turkish letters beside the I.
    Doubtful,
}

/// Counts of the letters that tell a Turkish text from others.
#[derive(Clone, Copy, Default)]
pub struct CasingEvidence {
    turkish: usize,
    usual: usize,
    has_capital_i: bool,
}

impl CasingEvidence {
    pub fn note(&mut self, text: &str) {
        self.usual += text.bytes().filter(|byte| matches!(byte, b'I' | b'i')).count();
        self.has_capital_i |= text.contains('I');
        if !text.is_ascii() {
            self.turkish += text.matches(['İ', 'ı', 'Ğ', 'ğ', 'Ş', 'ş']).count() + text.matches("I\u{307}").count();
        }
    }

    /// In Turkish, its own letters are about as many as I and i. One İstanbul does not make a list Turkish.
    pub fn casing(self) -> Casing {
        match self.turkish {
            0 => Casing::Usual,
            turkish if 4 * turkish >= self.usual => Casing::Turkish,
            _ if self.has_capital_i => Casing::Doubtful,
            _ => Casing::Usual,
        }
    }
}

impl Casing {
    pub fn of(text: &str) -> Self {
        let mut evidence = CasingEvidence::default();
        evidence.note(text);
        evidence.casing()
    }

    /// The text with each I that [`fold_case`] would get wrong already lowered.
    pub fn settle(self, text: &str) -> Cow<'_, str> {
        if self == Self::Turkish && text.contains('I') {
            Cow::Owned(text.replace("I\u{307}", "i").replace('I', "ı"))
        } else {
            Cow::Borrowed(text)
        }
    }
}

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
    fn a_capital_i_is_dotless_only_in_a_turkish_list() {
        let folded = |list: &str| fold_case(&Casing::of(list).settle(list));
        assert_eq!(folded("KIZ KİR IŞIK"), "kız kir ışık");
        assert_eq!(folded("KIZ KI\u{307}R"), "kız kir");
        assert_eq!(folded("Irmak ılık"), "ırmak ılık");
        assert_eq!(folded("ICE TIN BIN SIN WIN İZMIR"), "ice tin bin sin win izmir");
        assert_eq!(folded("KIZ KIR ŞIK ÇIK AKIL KAPI DAĞ"), "kız kır şık çık akıl kapı dağ");
        assert_eq!(Casing::of("ICE TIN BIN SIN WIN İZMIR"), Casing::Doubtful);
        assert_eq!(folded("ÎLE NID"), "île nid");
    }

    #[test]
    fn other_dots_and_the_dotless_i_stay() {
        assert_eq!(fold_case("Z\u{307}ılık"), "żılık");
    }
}
