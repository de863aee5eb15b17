//! The English lists that ship with the app. docs/data.md describes their files.

use serde::{Deserialize, Serialize};

use super::{Lexicon, Word};

/// Words up to this SCOWL size are common; the rest are marked as rare.
pub const COMMON_SIZE: u8 = 35;

/// Whether there is a file for words of this length.
pub fn has_english(length: usize) -> bool {
    matches!(length, 1..=32 | 34 | 45)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Builtin {
    Common,
    Standard,
    Large,
}

impl Builtin {
    pub const ALL: [Self; 3] = [Self::Common, Self::Standard, Self::Large];

    /// Its name in links.
    pub fn id(self) -> &'static str {
        ["common", "standard", "large"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Common English", "Standard English", "Large English"][self as usize]
    }

    fn holds(self, grade: Grade) -> bool {
        match self {
            Self::Common => grade.size <= COMMON_SIZE && !grade.variant,
            Self::Standard => grade.size <= 60 && !grade.variant,
            Self::Large => true,
        }
    }
}

/// One download: the words of a length, either all of them or those of Standard English alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EnglishFile {
    pub length: usize,
    pub is_large: bool,
}

impl EnglishFile {
    pub fn path(self) -> String {
        format!("words/{}{}.txt", if self.is_large { "" } else { "standard/" }, self.length)
    }
}

#[derive(Clone, Copy, Debug)]
struct Grade {
    size: u8,
    /// A British or variant spelling.
    variant: bool,
}

/// The words of an [`EnglishFile`], each with how common it is.
#[derive(Debug)]
pub struct GradedWords {
    words: Lexicon,
    grades: Vec<Grade>,
}

impl GradedWords {
    /// `None` when the text is something else, such as a host's error page.
    pub fn parse(length: usize, file: &str) -> Option<Self> {
        let mut lines = String::new();
        let mut grades = Vec::new();
        for line in file.lines() {
            let (word, grade) = line.split_once(' ')?;
            if word.len() != length || !word.bytes().all(|byte| byte.is_ascii_lowercase()) {
                return None;
            }
            grades.push(Grade { size: grade.trim_end_matches('v').parse().ok()?, variant: grade.ends_with('v') });
            lines.extend([word, "\n"]);
        }
        Some(Self { words: Lexicon::from_lines(length, &lines), grades })
    }

    pub fn lexicon(&self, list: Builtin) -> Lexicon {
        self.words.select(self.words.ids().filter(|&id| list.holds(self.grades[id.index()])))
    }

    /// The word's SCOWL size, from 10 for the commonest to 80.
    pub fn size(&self, word: &Word) -> Option<u8> {
        self.words.find(word).map(|id| self.grades[id.index()].size)
    }

    /// What a word adds to a ladder's obscurity. One rare word costs more than many common ones.
    pub fn obscurity(&self, word: &Word) -> u64 {
        u64::from(self.size(word).unwrap_or(0)).pow(4)
    }

    pub fn smallest_list_with(&self, word: &Word) -> Option<Builtin> {
        let grade = self.grades[self.words.find(word)?.index()];
        Builtin::ALL.into_iter().find(|list| list.holds(grade))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::english_file;

    #[test]
    fn every_file_is_known_sorted_and_well_formed() {
        let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/static/words")).unwrap().count();
        let lengths: Vec<usize> = (1..=64).filter(|&length| has_english(length)).collect();
        assert_eq!(lengths.len(), files);
        for length in lengths {
            let file = english_file(length);
            assert!(file.lines().is_sorted());
            assert_eq!(GradedWords::parse(length, &file).unwrap().words.count(), file.lines().count());
        }
    }

    #[test]
    fn each_list_holds_its_own_words() {
        let smallest = |text: &str| {
            GradedWords::parse(text.len(), &english_file(text.len()))
                .unwrap()
                .smallest_list_with(&Word::parse(text).unwrap())
        };
        let lists = ["cold", "corm", "colour", "chink"].map(smallest);
        assert_eq!(lists, [Some(Builtin::Common), Some(Builtin::Standard), Some(Builtin::Large), None]);
        assert!(GradedWords::parse(4, "<!doctype html>").is_none());
    }
}
