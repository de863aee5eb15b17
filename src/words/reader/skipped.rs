//! Keeps count of what a list held besides its words.

use serde::{Deserialize, Serialize};

use crate::words::{WordError, word::trim};

const EXAMPLES: usize = 3;
const EXAMPLE_CHARS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    Heading,
    Comment,
    NotLetters,
    Phrase,
    TooLong,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skipped {
    pub reason: Reason,
    pub count: usize,
    pub examples: Vec<String>,
}

impl Skipped {
    pub fn why(&self) -> &'static str {
        match self.reason {
            Reason::Heading => "as a title or header",
            Reason::Comment => "as a comment",
            Reason::NotLetters => "not all letters",
            Reason::Phrase => "more than one word",
            Reason::TooLong => "over 64 letters",
        }
    }
}

#[derive(Default)]
pub struct SkipTally(Vec<Skipped>);

impl SkipTally {
    pub fn note(&mut self, reason: Reason, text: &str) {
        let index = self.0.iter().position(|skipped| skipped.reason == reason).unwrap_or_else(|| {
            self.0.push(Skipped { reason, count: 0, examples: Vec::new() });
            self.0.len() - 1
        });
        let skipped = &mut self.0[index];
        skipped.count += 1;
        if skipped.examples.len() < EXAMPLES {
            let mut chars = trim(text).chars();
            let mut example: String = chars.by_ref().take(EXAMPLE_CHARS).collect();
            example.extend(chars.next().map(|_| '…'));
            skipped.examples.push(example);
        }
    }

    pub fn note_refusal(&mut self, error: &WordError, entry: &str) {
        match error {
            WordError::Empty => {}
            WordError::Phrase => self.note(Reason::Phrase, entry),
            WordError::NotALetter(_) => self.note(Reason::NotLetters, entry),
            WordError::TooLong => self.note(Reason::TooLong, entry),
        }
    }

    pub fn finish(self) -> Vec<Skipped> {
        self.0
    }
}
