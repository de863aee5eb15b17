//! Keeps count of what a list held besides its words.

use super::report::{SkipReason, Skipped};

use crate::words::{WordError, spelling::trim};

const EXAMPLES: usize = 3;
const EXAMPLE_CHARS: usize = 32;

#[derive(Default)]
pub struct SkipTally(Vec<Skipped>);

impl SkipTally {
    pub fn note(&mut self, reason: SkipReason, text: &str) {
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
            WordError::Phrase => self.note(SkipReason::Phrase, entry),
            WordError::NotALetter(_) => self.note(SkipReason::NotLetters, entry),
            WordError::TooLong | WordError::TooManyMarks => self.note(SkipReason::TooLong, entry),
        }
    }

    pub fn finish(self) -> Vec<Skipped> {
        self.0
    }
}
