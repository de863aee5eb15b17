//! The English lists that ship with the app. docs/data.md describes their files.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Lexicon, Word};

/// Words up to this SCOWL size are common; the rest are marked as rare.
pub const COMMON_SIZE: u8 = 35;
/// Words up to this SCOWL size are in Standard English.
const STANDARD_SIZE: u8 = 60;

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
        match self {
            Self::Common => "common",
            Self::Standard => "standard",
            Self::Large => "large",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Common => "Common English",
            Self::Standard => "Standard English",
            Self::Large => "Large English",
        }
    }

    fn holds(self, grade: Commonness) -> bool {
        match self {
            Self::Common => grade.size <= COMMON_SIZE && !grade.is_variant,
            Self::Standard => grade.size <= STANDARD_SIZE && !grade.is_variant,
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
        let folder = if self.is_large { "words" } else { "words/standard" };
        format!("{folder}/{}.txt", self.length)
    }
}

#[derive(Clone, Copy, Debug)]
struct Commonness {
    /// The smallest SCOWL list that has the word.
    size: u8,
    /// A British or variant spelling.
    is_variant: bool,
}

/// The words of one or more of the files, each with how common it is.
#[derive(Clone, Debug)]
pub struct GradedWords(Vec<Rc<GradedFile>>);

#[derive(Debug)]
struct GradedFile {
    words: Lexicon,
    grades: Vec<Commonness>,
}

impl GradedFile {
    fn lexicon(&self, list: Builtin) -> Lexicon {
        if list == Builtin::Large {
            return self.words.clone();
        }
        self.words.select(self.words.ids().filter(|&id| list.holds(self.grades[id.index()])))
    }
}

impl GradedWords {
    /// `None` when the text is something else, such as a host's error page.
    pub fn parse(length: usize, file: &str) -> Option<Self> {
        let mut lines = Vec::with_capacity(file.len());
        let mut grades = Vec::new();
        let mut rest = file.as_bytes();
        while !rest.is_empty() {
            let (word, after_word) = rest.split_at_checked(length)?;
            for &letter in word {
                if !letter.is_ascii_lowercase() {
                    return None;
                }
                lines.push(letter);
            }
            lines.push(b'\n');
            rest = after_word;
            grades.push(take_grade(&mut rest)?);
        }
        let words = Lexicon::from_lines(length, str::from_utf8(&lines).ok()?);
        Some(Self(vec![Rc::new(GradedFile { words, grades })]))
    }

    /// Where two of the `parts` have words of the same length, the first grades them, and there is no lexicon.
    pub fn joined(parts: Vec<Self>) -> Self {
        Self(parts.into_iter().flat_map(|part| part.0).collect())
    }

    pub fn lexicon(&self, list: Builtin) -> Lexicon {
        Lexicon::merged(self.0.iter().map(|file| file.lexicon(list)).collect())
    }

    fn commonness(&self, word: &Word) -> Option<Commonness> {
        let file = self.0.iter().find(|file| file.words.length() == word.length())?;
        Some(file.grades[file.words.find(word)?.index()])
    }

    /// The word's SCOWL size, from 10 for the commonest to 80.
    pub fn size(&self, word: &Word) -> Option<u8> {
        self.commonness(word).map(|grade| grade.size)
    }

    /// What a word adds to a ladder's obscurity. One rare word costs more than many common ones.
    pub fn obscurity(&self, word: &Word) -> u64 {
        u64::from(self.size(word).unwrap_or(0)).pow(4)
    }

    pub fn smallest_list_with(&self, word: &Word) -> Option<Builtin> {
        let grade = self.commonness(word)?;
        Builtin::ALL.into_iter().find(|list| list.holds(grade))
    }
}

/// Reads what follows a word on its line, such as ` 35` or ` 50v`, and moves `text` on to the next line.
fn take_grade(text: &mut &[u8]) -> Option<Commonness> {
    let [b' ', tens @ b'0'..=b'9', ones @ b'0'..=b'9', after_size @ ..] = *text else { return None };
    let size = (tens - b'0') * 10 + (ones - b'0');
    let is_variant = after_size.first() == Some(&b'v');
    let line_end = if is_variant { &after_size[1..] } else { after_size };
    *text = match line_end {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => rest,
        [] => &[],
        _ => return None,
    };
    Some(Commonness { size, is_variant })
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
            assert_eq!(
                GradedWords::parse(length, &file).unwrap().lexicon(Builtin::Large).count(),
                file.lines().count()
            );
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
    }

    #[test]
    fn any_line_ending_is_read_and_other_text_is_refused() {
        let graded = GradedWords::parse(4, "cold 10\r\ngrey 20v\nwarm 35").unwrap();
        assert_eq!(graded.size(&Word::parse("warm").unwrap()), Some(35));
        assert_eq!(graded.lexicon(Builtin::Common).count(), 2);
        for text in ["<!doctype html>", "cold 10\nwar", "cold 1", "colds 10\n", "cold 10x\n", "Cold 10\n"] {
            assert!(GradedWords::parse(4, text).is_none(), "{text}");
        }
    }
}
