//! Puts words into buckets.

use std::sync::Arc;

use super::{
    BucketId, Graph, LengthIndexes,
    slots::{own_slot, row_starts},
};
use crate::words::{Lengths, Lexicon, WordId};

impl Graph {
    /// No word has a neighbour yet.
    pub(super) fn unfiled(words: Arc<Lexicon>, indexed_lengths: Lengths) -> Self {
        let row_starts = row_starts(&words);
        let slots = row_starts.last().map_or(words.letter_count(), |&end| end as usize);
        Self {
            words,
            rows: vec![BucketId::LONE; slots],
            row_starts,
            // So far there is only the lone bucket, which starts and ends at 0.
            starts: vec![0, 0],
            members: Vec::new(),
            indexed_lengths,
            length_indexes: LengthIndexes::default(),
        }
    }

    /// Makes a bucket of words that are all neighbours, and puts it at `slot` in the row of each.
    #[inline]
    pub(super) fn file_shared(&mut self, slot: usize, members: &[WordId]) {
        let bucket = if members.len() > 1 { self.add_bucket(members) } else { BucketId::LONE };
        for &word in members {
            self.set_slot(word, slot, bucket);
        }
    }

    /// `neighbours` are those that have a letter more or a letter less than `word`.
    pub(super) fn file_own(&mut self, word: WordId, neighbours: &[WordId]) {
        let bucket = if neighbours.is_empty() { BucketId::LONE } else { self.add_bucket(neighbours) };
        self.set_slot(word, self.own_slot_of(word), bucket);
    }

    pub(super) fn own_slot_of(&self, word: WordId) -> usize {
        own_slot(self.words.moves(), self.words.letters(word).len())
    }

    #[inline]
    fn add_bucket(&mut self, members: &[WordId]) -> BucketId {
        let bucket = BucketId(self.bucket_count() as u32);
        // Most buckets hold two or three words, which a loop copies sooner than `extend_from_slice` does.
        for &word in members {
            self.members.push(word);
        }
        self.starts.push(self.members.len() as u32);
        bucket
    }

    #[inline]
    fn set_slot(&mut self, word: WordId, slot: usize, bucket: BucketId) {
        let row = self.span_of_rows(word.index()..word.index() + 1);
        self.rows[row.start + slot] = bucket;
    }
}
