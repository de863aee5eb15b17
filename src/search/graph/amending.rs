//! A copy of a graph with a few words added and others taken out.
//!
//! Nearly every bucket keeps its words, and is copied with their new ids. One that gains or loses a word is filed
//! anew, which leaves its old copy in nobody's row.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::{
    BucketId, Graph, LengthIndexes,
    slots::{anagram_slot, own_slot, row_starts, slot_count},
};
use crate::words::{Alteration, Amended, Moves, Stretch, Word, WordId};

/// The new id of a word that is taken out.
const GONE: WordId = WordId::new(u32::MAX as usize);

impl Graph {
    /// Each of the `added` words costs a search for its neighbours, so for thousands, [`Self::new`] is quicker.
    pub fn amended(&self, added: &[Word], removed: &[WordId]) -> Self {
        let amended = self.words.amended(added, removed);
        let mut new_ids = Vec::with_capacity(self.words.count());
        let mut added_ids = Vec::new();
        let mut next_id = 0;
        for stretch in &amended.stretches {
            match stretch {
                Stretch::Kept(old_ids) => {
                    new_ids.resize(old_ids.start, GONE);
                    new_ids.extend((next_id..next_id + old_ids.len()).map(WordId::new));
                    next_id += old_ids.len();
                }
                Stretch::Added(_) => {
                    added_ids.push(WordId::new(next_id));
                    next_id += 1;
                }
            }
        }
        new_ids.resize(self.words.count(), GONE);

        let mut graph = self.renumbered(amended, &new_ids);
        graph.take_out(removed, self, &new_ids);
        for word in added_ids {
            graph.put_in(word);
        }
        graph
    }

    /// The added words are in no bucket yet, and [`GONE`] stands where the removed words stood.
    fn renumbered(&self, Amended { words, stretches }: Amended, new_ids: &[WordId]) -> Self {
        let mut rows = with_spare_room(self.rows.len());
        for stretch in stretches {
            match stretch {
                Stretch::Kept(old_ids) => rows.extend_from_slice(&self.rows[self.span_of_rows(old_ids)]),
                Stretch::Added(letters) => {
                    rows.resize(rows.len() + slot_count(words.moves(), letters.len()), BucketId::LONE);
                }
            }
        }
        let mut starts = with_spare_room(self.starts.len());
        starts.extend_from_slice(&self.starts);
        let mut members = with_spare_room(self.members.len());
        members.extend(self.members.iter().map(|word| new_ids[word.index()]));
        Self {
            rows,
            row_starts: row_starts(&words),
            words: Arc::new(words),
            starts,
            members,
            indexed_lengths: self.indexed_lengths.clone(),
            length_indexes: LengthIndexes::default(),
        }
    }

    /// `removed` are ids in `old`.
    fn take_out(&mut self, removed: &[WordId], old: &Self, new_ids: &[WordId]) {
        // Many of the words may be in one bucket, which is still filed only once.
        let mut shared = BTreeSet::new();
        let mut owners = BTreeSet::new();
        for &word in removed {
            for (slot, &bucket) in old.buckets_of(word).iter().enumerate() {
                if old.words.moves().allows(Moves::ADD_DROP) && slot == old.own_slot_of(word) {
                    owners.extend(old.members(bucket).iter().map(|neighbour| new_ids[neighbour.index()]));
                } else {
                    shared.insert((slot, bucket));
                }
            }
        }
        for (slot, bucket) in shared {
            self.file_shared(slot, &self.remaining_in(bucket));
        }
        for owner in owners.into_iter().filter(|&owner| owner != GONE) {
            self.file_own(owner, &self.remaining_in(self.own_bucket(owner)));
        }
    }

    fn put_in(&mut self, word: WordId) {
        let moves = self.words.moves();
        let length = self.words.letters(word).len();
        let mut by_slot: BTreeMap<usize, Vec<WordId>> = BTreeMap::new();
        for (neighbour, alteration) in self.words.moves_from(word) {
            let slot = match alteration {
                Alteration::Changed(position) => position,
                Alteration::Added(_) | Alteration::Dropped(_) => own_slot(moves, length),
                Alteration::Rearranged => anagram_slot(moves, length),
            };
            by_slot.entry(slot).or_default().push(neighbour);
        }
        for (slot, neighbours) in by_slot {
            if moves.allows(Moves::ADD_DROP) && slot == own_slot(moves, length) {
                self.file_own(word, &neighbours);
                for neighbour in neighbours {
                    self.file_own(neighbour, &with_word(self.members(self.own_bucket(neighbour)), word));
                }
            } else {
                self.file_shared(slot, &with_word(&neighbours, word));
            }
        }
    }

    fn own_bucket(&self, word: WordId) -> BucketId {
        self.buckets_of(word)[self.own_slot_of(word)]
    }

    fn remaining_in(&self, bucket: BucketId) -> Vec<WordId> {
        self.members(bucket).iter().copied().filter(|&word| word != GONE).collect()
    }
}

/// Without the room, the first bucket that is filed anew would have the whole vector moved.
fn with_spare_room<T>(length: usize) -> Vec<T> {
    const SPARE: usize = 1024;
    Vec::with_capacity(length + SPARE)
}

/// Keeps `words` in order, and each of them there once.
fn with_word(words: &[WordId], word: WordId) -> Vec<WordId> {
    match words.binary_search(&word) {
        Ok(_) => words.to_vec(),
        Err(place) => [&words[..place], &[word], &words[place..]].concat(),
    }
}
