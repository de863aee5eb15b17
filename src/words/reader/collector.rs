//! Keeps the words among a list's entries, and counts the rest.

use super::{
    report::{SkipReason, Skipped},
    text::clipped,
};
use crate::words::{Casing, CasingEvidence, Dictionary, DictionaryBuilder, WordError, fold_case};

const FIRST_WORDS: usize = 6;
/// A list may be one word over and over.
const MOST_SAMPLED: usize = 100;
const EXAMPLES: usize = 3;
const BYTES_PER_REPORT: usize = 1 << 19;
/// The share of the progress bar that reading takes; sorting takes the rest.
const READING_SHARE: f32 = 0.6;

pub struct Collector<'a> {
    builder: DictionaryBuilder,
    casing: Casing,
    evidence: CasingEvidence,
    /// The words as they come, with commas between them, if anyone has asked for that.
    order: Option<String>,
    first_words: Vec<String>,
    taken: usize,
    skipped: Vec<Skipped>,
    progress: &'a mut dyn FnMut(f32),
    total_bytes: usize,
    bytes_read: usize,
    bytes_reported: usize,
}

pub struct Collected {
    pub dictionary: Dictionary,
    /// What the entries suggest, whichever they were read with.
    pub casing: Casing,
    pub order: Option<String>,
    pub first_words: Vec<String>,
    pub taken: usize,
    pub skipped: Vec<Skipped>,
}

impl<'a> Collector<'a> {
    pub fn new(total_bytes: usize, casing: Casing, progress: &'a mut dyn FnMut(f32)) -> Self {
        Self {
            builder: DictionaryBuilder::default(),
            casing,
            evidence: CasingEvidence::default(),
            order: None,
            first_words: Vec::new(),
            taken: 0,
            skipped: Vec::new(),
            progress,
            total_bytes,
            bytes_read: 0,
            bytes_reported: 0,
        }
    }

    pub fn note_order(&mut self) {
        self.order = Some(String::new());
    }

    /// Takes what stands where a word should.
    pub fn add(&mut self, entry: &str) {
        self.evidence.note(entry);
        let entry = &*self.casing.settle(entry);
        match self.builder.add(entry) {
            Ok(()) => self.note_word(entry),
            Err(WordError::Empty) => {}
            Err(WordError::Phrase) => self.skip(SkipReason::Phrase, entry),
            Err(WordError::NotALetter(_)) => self.skip(SkipReason::NotLetters, entry),
            Err(WordError::TooLong) => self.skip(SkipReason::TooLong, entry),
            Err(WordError::TooManyMarks) => self.skip(SkipReason::TooManyMarks, entry),
        }
    }

    fn note_word(&mut self, word: &str) {
        self.taken += 1;
        if self.first_words.len() < FIRST_WORDS
            && self.taken <= MOST_SAMPLED
            && !self.first_words.contains(&fold_case(word))
        {
            self.first_words.push(fold_case(word));
        }
        if let Some(order) = &mut self.order {
            order.push_str(&fold_case(word));
            order.push(',');
        }
    }

    pub fn skip(&mut self, reason: SkipReason, text: &str) {
        let Some(group) = self.skipped.iter_mut().find(|group| group.reason == reason) else {
            self.skipped.push(Skipped { reason, count: 1, examples: vec![clipped(text)] });
            return;
        };
        group.count += 1;
        if group.examples.len() < EXAMPLES {
            group.examples.push(clipped(text));
        }
    }

    /// Moves the progress bar on by about this many bytes of the text.
    pub fn advance(&mut self, bytes: usize) {
        self.bytes_read += bytes;
        if self.bytes_read - self.bytes_reported > BYTES_PER_REPORT {
            self.bytes_reported = self.bytes_read;
            let fraction = self.bytes_read as f32 / self.total_bytes as f32;
            (self.progress)(READING_SHARE * fraction.min(1.0));
        }
    }

    pub fn finish(self) -> Collected {
        let progress = self.progress;
        let dictionary = self.builder.finish(&mut |sorted| progress(READING_SHARE + (1.0 - READING_SHARE) * sorted));
        Collected {
            dictionary,
            casing: self.evidence.casing(),
            order: self.order,
            first_words: self.first_words,
            taken: self.taken,
            skipped: self.skipped,
        }
    }
}
