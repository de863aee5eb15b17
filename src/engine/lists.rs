//! Jobs that hand a list to the worker. The text comes as the request's attachment.

use serde::{Deserialize, Serialize};

use super::{Context, Job, Outcome, library::EMPTY_LIST, refuse};
use crate::words::{
    EnglishFile, GradedWords, Word,
    reader::{self, Layout, Skipped},
};

/// No list of more words than this fits in a link.
const MOST_LINKED_WORDS: usize = 1000;

#[derive(Serialize, Deserialize)]
pub struct AddEnglish(pub EnglishFile);

impl Job for AddEnglish {
    type Output = ();

    fn run(self, context: Context) -> Outcome<()> {
        let words = GradedWords::parse(self.0.length, context.attachment);
        let words = words.ok_or_else(|| {
            refuse("The dictionary was damaged as it downloaded. Check your connection and try again.")
        })?;
        context.library.add_english(self.0, words);
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReadList {
    /// `None` leaves it to the reader.
    pub layout: Option<Layout>,
    /// The digest that a stored list goes by, which stays its name even if the reader has since improved.
    pub known_as: Option<String>,
}

/// What was understood of a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListSummary {
    pub digest: String,
    pub counts_by_length: Vec<usize>,
    pub first_words: Vec<String>,
    pub skipped: Vec<Skipped>,
    pub layout: Layout,
    pub layouts: Vec<Layout>,
    pub test_case: Option<(String, String)>,
    /// All its words with commas between them, if it is short.
    pub words: Option<String>,
}

impl ListSummary {
    pub fn count(&self) -> usize {
        self.counts_by_length.iter().sum()
    }
}

impl Job for ReadList {
    type Output = ListSummary;

    fn run(self, context: Context) -> Outcome<ListSummary> {
        if let Some(held) = context.library.own_summary().filter(|held| Some(&held.digest) == self.known_as.as_ref()) {
            return Ok(held.clone());
        }
        context.library.set_own(None);
        let reading = reader::read(context.attachment, self.layout, context.progress)
            .map_err(|error| refuse(error.to_string()))?;
        let dictionary = reading.dictionary;
        if dictionary.count() == 0 && reading.test_case.is_none() {
            return Err(refuse(match reading.skipped.last() {
                Some(skipped) => format!(
                    "Your list has no words in it: entries such as “{}” were skipped ({}). Give words made of letters.",
                    skipped.examples[0],
                    skipped.why()
                ),
                None => EMPTY_LIST.into(),
            }));
        }
        let summary = ListSummary {
            digest: self.known_as.unwrap_or_else(|| dictionary.digest()),
            counts_by_length: dictionary.counts_by_length(),
            first_words: reading.first_words,
            skipped: reading.skipped,
            layout: reading.layout,
            layouts: reading.layouts,
            test_case: reading.test_case,
            words: (dictionary.count() <= MOST_LINKED_WORDS).then(|| dictionary.words().collect::<Vec<_>>().join(",")),
        };
        context.library.set_own(Some((summary.clone(), dictionary)));
        Ok(summary)
    }
}

/// The letters in a typed word, or 0 if it is not a word. The page has no Unicode tables to count them with.
#[derive(Serialize, Deserialize)]
pub struct CountLetters(pub String);

impl Job for CountLetters {
    type Output = usize;

    fn run(self, _: Context) -> Outcome<usize> {
        Ok(Word::parse(&self.0).map_or(0, |word| word.length()))
    }
}
