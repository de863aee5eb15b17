//! The word graph as wildcard buckets: `c_ld` holds cold and culd, and all its words are neighbours.
//!
//! Buckets take space in proportion to the letters of the list. Edges would not: 20,000 one-letter words have
//! 200 million. Whatever the moves, a word's neighbours are the other members of its buckets, and none is in two.

mod amending;
mod by_length;
mod changes;
mod filing;
mod length_index;
mod slots;
mod word_keys;

use std::{ops::Range, sync::Arc};

use crate::words::{ALL_LENGTHS, Lengths, Lexicon, Moves, WordId};
use length_index::LengthIndexes;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BucketId(u32);

impl BucketId {
    /// Stands for every bucket that holds one word only. It is stored empty.
    const LONE: Self = Self(0);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug)]
pub struct Graph {
    words: Arc<Lexicon>,
    /// A row of buckets for each word. With the default moves, it has a bucket for each letter.
    rows: Vec<BucketId>,
    /// With other moves, where each word's row starts, and then where the last one ends.
    row_starts: Vec<u32>,
    /// Where each bucket's words start in `members`, and then where the last one's end.
    starts: Vec<u32>,
    members: Vec<WordId>,
    indexed_lengths: Lengths,
    /// Kept for a graph of more lengths to build on.
    length_indexes: LengthIndexes,
}

impl Graph {
    pub fn new(words: Lexicon) -> Self {
        Self::of_lengths(words, ALL_LENGTHS, [])
    }

    /// Indexes only the words of `lengths`, so that no move leads to or from any other. A length that one of the
    /// `earlier` graphs has indexed is not indexed again; they must be of the same list and moves.
    pub fn of_lengths<'a>(words: Lexicon, lengths: Lengths, earlier: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut graph = Self::unfiled(Arc::new(words), lengths);
        for other in earlier {
            graph.length_indexes.share(&other.length_indexes);
        }
        graph.filed()
    }

    /// The same words, with `lengths` indexed.
    pub fn widened(&self, lengths: Lengths) -> Self {
        let mut graph = Self::unfiled(Arc::clone(&self.words), lengths);
        graph.length_indexes.share(&self.length_indexes);
        graph.filed()
    }

    fn filed(mut self) -> Self {
        if self.words.moves() == Moves::CHANGE {
            let words = Arc::clone(&self.words);
            changes::for_each_bucket(&words, |position, members| self.file_shared(position, members));
        } else {
            self.file_by_length();
        }
        self.starts.shrink_to_fit();
        self.members.shrink_to_fit();
        self
    }

    pub fn words(&self) -> &Lexicon {
        &self.words
    }

    pub fn indexed_lengths(&self) -> &Lengths {
        &self.indexed_lengths
    }

    /// More than the index of any bucket.
    pub fn bucket_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// How many buckets the words have in all, counting a shared one for each word.
    pub fn filing_count(&self) -> usize {
        self.rows.len()
    }

    /// The most buckets that a word has.
    pub fn longest_row(&self) -> usize {
        slots::slot_count(self.words.moves(), self.words.length())
    }

    #[inline]
    pub fn buckets_of(&self, word: WordId) -> &[BucketId] {
        &self.rows[self.span_of_rows(word.index()..word.index() + 1)]
    }

    /// Where the rows of some consecutive words are.
    #[inline]
    fn span_of_rows(&self, words: Range<usize>) -> Range<usize> {
        if self.row_starts.is_empty() {
            words.start * self.words.length()..words.end * self.words.length()
        } else {
            self.row_starts[words.start] as usize..self.row_starts[words.end] as usize
        }
    }

    /// In alphabetical order.
    #[inline]
    pub fn members(&self, bucket: BucketId) -> &[WordId] {
        let start = self.starts[bucket.index()] as usize;
        let end = self.starts[bucket.index() + 1] as usize;
        &self.members[start..end]
    }

    /// It reads no neighbour, so it costs as little on a dense list as on a sparse one.
    pub fn neighbour_count(&self, word: WordId) -> usize {
        let others = |members: &[WordId]| members.len() - usize::from(members.binary_search(&word).is_ok());
        self.buckets_of(word).iter().map(|&bucket| others(self.members(bucket))).sum()
    }

    /// The words one move away, in alphabetical order.
    pub fn neighbours(&self, word: WordId) -> Vec<WordId> {
        let mut neighbours = Vec::new();
        for &bucket in self.buckets_of(word) {
            neighbours.extend_from_slice(self.members(bucket));
        }
        neighbours.retain(|&other| other != word);
        neighbours.sort_unstable();
        neighbours
    }
}
