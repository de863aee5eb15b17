//! The word graph as wildcard buckets: `c_ld` holds cold and culd, and all its words are neighbours.
//!
//! Buckets take space in proportion to the letters of the list. Edges would not: 20,000 one-letter words have
//! 200 million.

use crate::words::{Lexicon, WordId};

pub type BucketId = u32;

/// Stands for every bucket that holds one word only. It is stored empty.
pub const LONE: BucketId = 0;

#[derive(Debug)]
pub struct Graph {
    words: Lexicon,
    /// A bucket for each letter of each word.
    buckets: Vec<BucketId>,
    /// Where each bucket's words start in `members`, and then where the last one's end.
    starts: Vec<u32>,
    members: Vec<WordId>,
}

impl Graph {
    /// In alphabetical order, words that differ only in their last letter stand together. A stable sort by the last
    /// letter then brings together those that differ only in the letter before, and so on: one pass for each position.
    pub fn new(words: Lexicon) -> Self {
        let (count, length) = (words.count(), words.length());
        let keys = Keys::new(&words);
        let mut buckets = vec![LONE; count * length];
        let mut starts = vec![0; count * length / 2 + 3];
        let mut members = vec![WordId::default(); count * length + 1];
        let (mut bucket, mut filled) = (LONE, 0);
        let mut order: Vec<WordId> = words.ids().collect();
        let mut spare = order.clone();
        for position in (0..length).rev() {
            let mut joins_previous = false;
            for (index, &word) in order.iter().enumerate() {
                let joins_next =
                    order.get(index + 1).is_some_and(|&next| keys.match_around(&words, word, next, position));
                // Whether a word shares its bucket is a coin toss, so this is arithmetic rather than branches.
                let shares = joins_previous | joins_next;
                bucket += u32::from(joins_next & !joins_previous);
                buckets[word.index() * length + position] = if shares { bucket } else { LONE };
                members[filled] = word;
                filled += usize::from(shares);
                starts[bucket as usize + 1] = filled as u32;
                joins_previous = joins_next;
            }
            if position > 0 {
                words.sort_by_letter(position, &mut order, &mut spare);
            }
        }
        starts.truncate(bucket as usize + 2);
        starts.shrink_to_fit();
        members.truncate(filled);
        members.shrink_to_fit();
        Self { words, buckets, starts, members }
    }

    pub fn words(&self) -> &Lexicon {
        &self.words
    }

    pub fn bucket_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The word's bucket for each position.
    #[inline(always)]
    pub fn buckets_of(&self, word: WordId) -> &[BucketId] {
        &self.buckets[word.index() * self.words.length()..][..self.words.length()]
    }

    /// In alphabetical order.
    #[inline(always)]
    pub fn members(&self, bucket: BucketId) -> &[WordId] {
        &self.members[self.starts[bucket as usize] as usize..self.starts[bucket as usize + 1] as usize]
    }

    /// The words one letter away, in alphabetical order.
    pub fn neighbours(&self, word: WordId) -> Vec<WordId> {
        let members = self.buckets_of(word).iter().flat_map(|&bucket| self.members(bucket));
        let mut neighbours: Vec<WordId> = members.copied().filter(|&other| other != word).collect();
        neighbours.sort_unstable();
        neighbours
    }
}

/// As many leading letters of each word as fit in an integer, so that most comparisons are one instruction.
struct Keys {
    packed: Vec<u64>,
    bits: usize,
    letters_packed: usize,
}

impl Keys {
    fn new(words: &Lexicon) -> Self {
        let bits = (words.alphabet().len() | 1).ilog2() as usize + 1;
        let letters_packed = words.length().min(64 / bits);
        let pack =
            |id| words.letters(id)[..letters_packed].iter().rfold(0, |key, &letter| key << bits | u64::from(letter));
        Self { packed: words.ids().map(pack).collect(), bits, letters_packed }
    }

    /// Whether two different words agree everywhere but at `position`.
    #[inline(always)]
    fn match_around(&self, words: &Lexicon, first: WordId, second: WordId, position: usize) -> bool {
        let wildcard =
            if position < self.letters_packed { ((1 << self.bits) - 1) << (position * self.bits) } else { 0 };
        let keys_match = (self.packed[first.index()] ^ self.packed[second.index()]) & !wildcard == 0;
        if self.letters_packed == words.length() {
            keys_match
        } else {
            keys_match && words.step(first, second) == Some(position)
        }
    }
}
