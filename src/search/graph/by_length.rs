//! Files the words for any moves but the default, from an index of each length.

use super::Graph;
use crate::words::{MAX_LETTERS, Moves, WordId};

impl Graph {
    pub(super) fn file_by_length(&mut self) {
        let mut by_length = vec![Vec::new(); MAX_LETTERS + 1];
        for word in self.words.ids() {
            let length = self.words.letters(word).len();
            if self.indexed_lengths.contains(&length) {
                by_length[length].push(word);
            }
        }
        for (length, ids) in by_length.iter().enumerate().filter(|(_, ids)| ids.len() > 1) {
            self.file_within_length(length, ids);
        }
        if self.words.moves().allows(Moves::ADD_DROP) {
            self.file_between_lengths(&by_length);
        }
    }

    fn file_within_length(&mut self, length: usize, ids: &[WordId]) {
        let mut members = Vec::new();
        for (slot, places) in self.length_indexes.shared_buckets(&self.words, length, ids).iter() {
            members.clear();
            members.extend(places.iter().map(|&place| ids[place as usize]));
            self.file_shared(slot, &members);
        }
    }

    fn file_between_lengths(&mut self, by_length: &[Vec<WordId>]) {
        let mut edges = Vec::new();
        for length in 2..by_length.len() {
            let (longer, shorter) = (&by_length[length], &by_length[length - 1]);
            if longer.is_empty() || shorter.is_empty() {
                continue;
            }
            for drop in self.length_indexes.drops(&self.words, length, longer, shorter).iter() {
                let (longer, shorter) = (longer[drop.longer as usize], shorter[drop.shorter as usize]);
                edges.extend([(longer, shorter), (shorter, longer)]);
            }
        }
        self.file_edges(&edges);
    }

    /// Each edge leads from a word to one of its own neighbours. A counting sort brings a word's edges together.
    fn file_edges(&mut self, edges: &[(WordId, WordId)]) {
        let mut starts = vec![0; self.words.count() + 1];
        for (word, _) in edges {
            starts[word.index() + 1] += 1;
        }
        for word in 1..starts.len() {
            starts[word] += starts[word - 1];
        }
        let mut next_places = starts.clone();
        let mut neighbours = vec![WordId::default(); edges.len()];
        for &(word, neighbour) in edges {
            neighbours[next_places[word.index()]] = neighbour;
            next_places[word.index()] += 1;
        }
        for word in self.words.ids() {
            let own = &mut neighbours[starts[word.index()]..starts[word.index() + 1]];
            if !own.is_empty() {
                own.sort_unstable();
                self.file_own(word, own);
            }
        }
    }
}
