//! The words of a built-in list, each with how common it is. docs/data.md describes their files.

use std::rc::Rc;

use super::{Builtin, Lexicon, Word};

/// Words up to this size are common; the rest are marked as rare.
pub const COMMON_SIZE: u8 = 35;
/// Words up to this size are in Standard English.
const STANDARD_SIZE: u8 = 60;

#[derive(Clone, Copy, Debug)]
struct Commonness {
    /// The smallest SCOWL list that has the word. Other languages are graded on the same scale.
    size: u8,
    mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mark {
    /// A British or variant spelling.
    Variant,
    /// Grim or likely to raise a giggle.
    Unsuitable,
}

impl Commonness {
    fn is_in(self, list: Builtin) -> bool {
        let is_usual = self.mark != Some(Mark::Variant);
        match list {
            Builtin::Common | Builtin::CommonOf(_) => self.size <= COMMON_SIZE && is_usual,
            Builtin::Standard => self.size <= STANDARD_SIZE && is_usual,
            Builtin::Large | Builtin::AllOf(_) => true,
        }
    }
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
        if list == list.whole() {
            return self.words.clone();
        }
        self.words.select(self.words.ids().filter(|&id| self.grades[id.index()].is_in(list)))
    }
}

impl GradedWords {
    /// `None` when the text is something else, such as a host's error page.
    pub fn parse(length: usize, file: &str) -> Option<Self> {
        let mut lines = Vec::with_capacity(file.len());
        let mut grades = Vec::new();
        let mut rest = file.as_bytes();
        while !rest.is_empty() {
            // A letter takes at least a byte, so the word ends no sooner.
            let extra_bytes = rest.get(length..)?.iter().position(|&byte| byte == b' ')?;
            let (word, after_word) = rest.split_at(length + extra_bytes);
            if !has_letters(word, length) {
                return None;
            }
            lines.extend_from_slice(word);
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

    /// The word's size, from 10 for the commonest to 80.
    pub fn size(&self, word: &Word) -> Option<u8> {
        self.commonness(word).map(|grade| grade.size)
    }

    /// What a word adds to a ladder's obscurity. One rare word costs more than many common ones.
    pub fn obscurity(&self, word: &Word) -> u64 {
        u64::from(self.size(word).unwrap_or(0)).pow(4)
    }

    pub fn is_unsuitable(&self, word: &Word) -> bool {
        self.commonness(word).is_some_and(|grade| grade.mark == Some(Mark::Unsuitable))
    }

    /// Of the lists that a menu offers in the language of `whole`.
    pub fn smallest_list_with(&self, word: &Word, whole: Builtin) -> Option<Builtin> {
        let grade = self.commonness(word)?;
        Builtin::offered().find(|list| list.whole() == whole && grade.is_in(*list))
    }
}

fn has_letters(word: &[u8], length: usize) -> bool {
    if word.len() == length {
        return word.iter().all(u8::is_ascii_lowercase);
    }
    str::from_utf8(word).is_ok_and(|word| word.chars().count() == length && word.chars().all(char::is_lowercase))
}

/// Reads what follows a word on its line, such as ` 35` or ` 50v`, and moves `text` on to the next line.
fn take_grade(text: &mut &[u8]) -> Option<Commonness> {
    let [b' ', tens @ b'0'..=b'9', ones @ b'0'..=b'9', after_size @ ..] = *text else { return None };
    let size = (tens - b'0') * 10 + (ones - b'0');
    let (mark, line_end) = match after_size {
        [b'v', rest @ ..] => (Some(Mark::Variant), rest),
        [b'u', rest @ ..] => (Some(Mark::Unsuitable), rest),
        rest => (None, rest),
    };
    *text = match line_end {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => rest,
        [] => &[],
        _ => return None,
    };
    Some(Commonness { size, mark })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        testing::{english_file, list_file},
        words::{Language, has_english},
    };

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
                .smallest_list_with(&Word::parse(text).unwrap(), Builtin::Large)
        };
        let lists = ["cold", "corm", "colour", "chink"].map(smallest);
        assert_eq!(lists, [Some(Builtin::Common), Some(Builtin::Standard), Some(Builtin::Large), None]);
    }

    #[test]
    fn every_file_of_a_language_is_sorted_and_can_be_typed_on_its_keyboard() {
        for language in Language::all() {
            let list = Builtin::AllOf(language);
            let keys = language.entry().keyboard.concat();
            for length in language.entry().lengths.clone() {
                let file = list_file(list.file(length).unwrap());
                assert!(file.lines().is_sorted());
                let words = GradedWords::parse(length, &file).unwrap().lexicon(list);
                assert_eq!(words.count(), file.lines().count());
                assert!(words.alphabet().iter().all(|letter| keys.contains(letter)));
            }
        }
    }

    #[test]
    fn a_language_has_its_everyday_words_and_no_names_abbreviations_or_obscenities() {
        for (id, common, absent) in [
            ("spanish", "niño gatos cañon kilo", "juan maria etc puta putas jodiendo"),
            ("french", "pere chats coeur", "louis etc kg merde merdes connasse"),
            ("german", "hund katze bär groß", "anna berlin usw pkw scheiße hure"),
        ] {
            let list = Builtin::AllOf(Language::from_id(id).unwrap());
            let size = |text: &str| {
                let word = Word::parse(text).unwrap();
                GradedWords::parse(word.length(), &list_file(list.file(word.length()).unwrap())).unwrap().size(&word)
            };
            common.split(' ').for_each(|word| assert!(size(word).is_some_and(|size| size <= COMMON_SIZE), "{word}"));
            absent.split(' ').for_each(|word| assert_eq!(size(word), None, "{word}"));
        }
    }

    #[test]
    fn any_line_ending_is_read_and_other_text_is_refused() {
        let graded = GradedWords::parse(4, "cold 10\r\ngrey 20v\nwarm 35").unwrap();
        assert_eq!(graded.size(&Word::parse("warm").unwrap()), Some(35));
        assert_eq!(graded.lexicon(Builtin::Common).count(), 2);
        for text in ["<!doctype html>", "cold 10\nwar", "cold 1", "colds 10\n", "cold 10x\n", "Cold 10\n", "año 10\n"]
        {
            assert!(GradedWords::parse(4, text).is_none(), "{text}");
        }
    }
}
