//! The words that puzzles are made from, and which of them suit a puzzle.

use super::Grade;
use crate::words::{Builtin, GradedWords, Language, Lexicon, Word};

/// Words up to this size are familiar.
const FAMILIAR_SIZE: u8 = 20;
/// In a language other than English, only words of this size start or end a puzzle.
const END_SIZE: u8 = 10;
/// Few words of this length are joined by ladders at all, so the rules are looser for them.
const LONG_WORD: usize = 6;

/// Familiar by their size, but technical or mere grammar. Model-labelled.
const POOR_ENDS: &str = include_str!("poor_ends.txt");
/// Grim or likely to raise a giggle, so neither an end nor on the ladder that hints follow. Model-labelled.
const UNSUITABLE: &str = include_str!("unsuitable.txt");
/// Common by their size, but not words that most players would think of. Model-labelled.
const OBSCURE: &str = include_str!("obscure.txt");

/// All the words have the same length.
pub enum Vocabulary {
    English(GradedWords),
    Other(Language, GradedWords),
    /// A list of one's own, in which every word is as good as any other.
    Unmarked(Lexicon),
}

impl Vocabulary {
    pub fn graded(&self) -> Option<&GradedWords> {
        match self {
            Self::English(graded) | Self::Other(_, graded) => Some(graded),
            Self::Unmarked(_) => None,
        }
    }

    /// The words that must be enough to make par.
    pub fn common(&self) -> Lexicon {
        match self {
            Self::English(graded) => graded.lexicon(Builtin::Common),
            Self::Other(language, graded) => graded.lexicon(Builtin::CommonOf(*language)),
            Self::Unmarked(words) => words.clone(),
        }
    }

    /// All that a player may use, where that is more.
    pub fn whole(&self) -> Option<Lexicon> {
        match self {
            Self::English(graded) => Some(graded.lexicon(Builtin::Large)),
            Self::Other(language, graded) => Some(graded.lexicon(Builtin::AllOf(*language))),
            Self::Unmarked(_) => None,
        }
    }

    pub fn is_good_end(&self, word: &Word) -> bool {
        match self {
            // Most of the long words that have ladders are inflected.
            Self::English(_) if word.length() < LONG_WORD && looks_inflected(word) => false,
            Self::English(_) => self.is_familiar(word) && !is_among(POOR_ENDS, word) && !is_among(UNSUITABLE, word),
            Self::Other(_, graded) => graded.size(word) == Some(END_SIZE) && !graded.is_unsuitable(word),
            Self::Unmarked(_) => true,
        }
    }

    /// Whether a puzzle of this grade may have this ladder as its answer.
    pub fn is_pleasant(&self, ladder: &[Word], grade: Grade) -> bool {
        let unfamiliar = ladder.iter().filter(|word| !self.is_familiar(word)).count();
        unfamiliar <= most_unfamiliar_words(grade, ladder[0].length())
            && !ladder.iter().any(|word| self.is_unwanted(word))
    }

    fn is_familiar(&self, word: &Word) -> bool {
        self.graded().is_none_or(|graded| graded.size(word).is_some_and(|size| size <= FAMILIAR_SIZE))
    }

    fn is_unwanted(&self, word: &Word) -> bool {
        match self {
            Self::English(_) => is_among(UNSUITABLE, word) || is_among(OBSCURE, word),
            Self::Other(_, graded) => graded.is_unsuitable(word),
            Self::Unmarked(_) => false,
        }
    }
}

/// A harder puzzle may need a word or two that is common without being familiar.
fn most_unfamiliar_words(grade: Grade, word_length: usize) -> usize {
    let for_grade = match grade {
        Grade::Easy => 0,
        Grade::Medium => 1,
        Grade::Hard => 2,
    };
    if word_length >= LONG_WORD { for_grade + 1 } else { for_grade }
}

fn looks_inflected(word: &Word) -> bool {
    let text = word.to_string();
    let looks_plural = text.ends_with('s') && !text.ends_with("ss");
    let looks_past = word.length() > 4 && text.ends_with("ed");
    looks_plural || looks_past
}

fn is_among(list: &str, word: &Word) -> bool {
    let text = word.to_string();
    list.split_ascii_whitespace().any(|listed| listed == text)
}
