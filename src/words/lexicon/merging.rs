//! Words of several lengths in one lexicon, for moves that add and drop letters.

use std::collections::{BTreeMap, BTreeSet};

use super::{Lexicon, WordId};
use crate::words::Word;

impl Lexicon {
    /// No two of the `parts` have words of the same length.
    pub fn merged(mut parts: Vec<Self>) -> Self {
        if parts.len() == 1 {
            return parts.remove(0);
        }
        let mut alphabet = BTreeSet::new();
        alphabet.extend(parts.iter().flat_map(|part| &part.alphabet));
        let mut joined = Self { alphabet: alphabet.into_iter().cloned().collect(), starts: vec![0], ..Self::default() };
        for part in &parts {
            let place_of = |letter| joined.alphabet.partition_point(|other| other < letter) as u32;
            let places: Vec<u32> = part.alphabet.iter().map(place_of).collect();
            for id in part.ids() {
                joined.letters.extend(part.letters(id).iter().map(|&letter| places[letter as usize]));
                joined.starts.push(joined.letters.len() as u32);
            }
        }
        joined.select(joined.alphabetical_order().into_iter())
    }

    /// Equal words keep their order. The sort is quick where the words are a few runs that are in order already.
    pub fn alphabetical_order(&self) -> Vec<WordId> {
        let mut order: Vec<WordId> = self.ids().collect();
        order.sort_by(|&first, &second| self.letters(first).cmp(self.letters(second)));
        order
    }

    /// A copy with some words added and others taken out.
    pub fn amended(&self, added: impl IntoIterator<Item = Word>, removed: &[WordId]) -> Self {
        let mut is_kept = vec![true; self.count()];
        for id in removed {
            is_kept[id.index()] = false;
        }
        let mut lines_by_length: BTreeMap<usize, String> = BTreeMap::new();
        for id in self.ids().filter(|id| is_kept[id.index()]) {
            let lines = lines_by_length.entry(self.letters(id).len()).or_default();
            lines.extend(self.spelling(id));
            lines.push('\n');
        }
        for word in added {
            let lines = lines_by_length.entry(word.length()).or_default();
            lines.push_str(&word.to_string());
            lines.push('\n');
        }
        let parts = lines_by_length.into_iter().map(|(length, lines)| Self::from_lines(length, &lines));
        Self::merged(parts.collect()).under(self.moves)
    }
}
