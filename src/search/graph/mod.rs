//! The word graph as wildcard buckets: `c_ld` holds cold and culd, and all its words are neighbours.
//!
//! Buckets take space in proportion to the letters of the list. Edges would not: 20,000 one-letter words have
//! 200 million. Whatever the moves, a word's neighbours are the other members of its buckets, and none is in two.

mod other_moves;

use super::word_keys::WordKeys;
use crate::words::{Lexicon, Moves, WordId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    words: Lexicon,
    /// A bucket for each letter of each word, with the default moves.
    buckets: Vec<BucketId>,
    /// With other moves, where each word's buckets start, and then where the last one's end.
    first_buckets: Vec<u32>,
    /// Where each bucket's words start in `members`, and then where the last one's end.
    starts: Vec<u32>,
    members: Vec<WordId>,
}

impl Graph {
    /// In alphabetical order, words that differ only in their last letter stand together. A stable sort by the last
    /// letter then brings together those that differ only in the letter before, and so on: one pass for each position.
    pub fn new(words: Lexicon) -> Self {
        if words.moves() != Moves::CHANGE {
            return other_moves::build(words);
        }
        let keys = WordKeys::new(&words);
        let mut order: Vec<WordId> = words.ids().collect();
        let mut graph = Self {
            buckets: vec![BucketId::LONE; words.count() * words.length()],
            first_buckets: Vec::new(),
            // So far there is only the lone bucket, which starts and ends at 0.
            starts: vec![0, 0],
            members: Vec::new(),
            words,
        };
        for position in (0..graph.words.length()).rev() {
            graph.add_buckets(position, &order, &keys);
            if position > 0 {
                order = graph.words.sorted_by_letter(position, &order);
            }
        }
        graph.starts.shrink_to_fit();
        graph.members.shrink_to_fit();
        graph
    }

    /// Makes a bucket of each run of words in `order` that differ only at `position`.
    fn add_buckets(&mut self, position: usize, order: &[WordId], keys: &WordKeys) {
        let wildcard = keys.wildcard_at(position);
        let length = self.words.length();
        for run in order.chunk_by(|&first, &second| wildcard.joins(&self.words, first, second)) {
            if run.len() == 1 {
                continue;
            }
            let bucket = BucketId(self.bucket_count() as u32);
            for &word in run {
                self.buckets[word.index() * length + position] = bucket;
                self.members.push(word);
            }
            self.starts.push(self.members.len() as u32);
        }
    }

    pub fn words(&self) -> &Lexicon {
        &self.words
    }

    pub fn bucket_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// How many buckets the words have in all, counting a shared one for each word.
    pub fn filing_count(&self) -> usize {
        self.buckets.len()
    }

    #[inline]
    pub fn buckets_of(&self, word: WordId) -> &[BucketId] {
        if let Some(&[start, end]) = self.first_buckets.get(word.index()..word.index() + 2) {
            return &self.buckets[start as usize..end as usize];
        }
        let start = word.index() * self.words.length();
        &self.buckets[start..start + self.words.length()]
    }

    /// In alphabetical order.
    #[inline]
    pub fn members(&self, bucket: BucketId) -> &[WordId] {
        let start = self.starts[bucket.index()] as usize;
        let end = self.starts[bucket.index() + 1] as usize;
        &self.members[start..end]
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
