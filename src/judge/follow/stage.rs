//! Turns a walk into the replay that the stage plays.

use std::collections::BTreeSet;

use super::{Following, walk::ArrivalId};
use crate::{
    judge::{reference::lexicon_of, report::FollowedSearch},
    search::{EntryId, Replay, Search, Trace},
    words::{Lexicon, WordId},
};

/// A program that goes round in circles is shown for this many takes beyond the size of its list.
const SPARE_STEPS: usize = 200;

impl Following<'_> {
    /// The last position that the stage can show.
    pub fn last_position(&self) -> usize {
        self.walk.takes.len().min(4 * self.recording.list.len() + SPARE_STEPS)
    }

    pub fn for_stage(&self, is_cut_short: bool) -> FollowedSearch {
        let words = self.staged_words();
        let search = if self.walk.end_root().is_some() { Search::Bidirectional } else { Search::BreadthFirst };
        let end = self.id_in(&words, self.recording.end);
        let replay = Replay::over(&words, Some(end), search, self.trace(&words));
        FollowedSearch {
            replay,
            lines: self.walk.takes[..self.last_position()].iter().map(|take| take.line).collect(),
            is_log: self.is_log,
            is_queue_assumed: self.walk.is_assumed,
            is_cut_short: is_cut_short || self.last_position() < self.walk.takes.len(),
        }
    }

    /// The input's words and any others that joined the queue, without the spellings that were only tried.
    fn staged_words(&self) -> Lexicon {
        let recording = self.recording;
        let mut ids: BTreeSet<WordId> = self.walk.arrivals.iter().map(|arrival| arrival.word).collect();
        ids.extend(&recording.list);
        ids.insert(recording.end);
        let texts: Vec<String> = ids.into_iter().map(|id| recording.words().text(id)).collect();
        lexicon_of(recording.words().length(), texts.iter().map(String::as_str))
    }

    fn id_in(&self, staged: &Lexicon, word: WordId) -> WordId {
        staged.find(&self.recording.words().word(word)).expect("every word of the walk is staged")
    }

    /// A trace lists each word's children with its take, wherever among the events they were put.
    fn trace(&self, words: &Lexicon) -> Trace {
        let walk = &self.walk;
        let mut children: Vec<Vec<ArrivalId>> = vec![Vec::new(); walk.arrivals.len()];
        for (id, arrival) in walk.arrivals.iter().enumerate() {
            if let Some(parent) = arrival.parent {
                children[parent].push(id);
            }
        }
        let word_of = |id: ArrivalId| self.id_in(words, walk.arrivals[id].word);
        let mut trace = Trace::rooted(word_of(0), walk.end_root().map(word_of));
        let mut entries = vec![None; walk.arrivals.len()];
        for (root, entry) in std::iter::once(0).chain(walk.end_root()).zip(trace.ids()) {
            entries[root] = Some(entry);
        }

        let takes = &walk.takes[..self.last_position()];
        let level_of = |id: ArrivalId| (walk.arrivals[id].side, walk.arrivals[id].depth);
        for (step, take) in takes.iter().enumerate() {
            let taken: EntryId = entries[take.arrival].expect("a word is taken after its parent");
            for &child in &children[take.arrival] {
                entries[child] = Some(trace.next_id());
                trace.add_children(taken, &[word_of(child)]);
            }
            trace.end_step(taken, 0);
            if takes.get(step + 1).is_none_or(|next| level_of(next.arrival) != level_of(take.arrival)) {
                trace.end_level();
            }
        }
        let ladder: Option<Vec<EntryId>> = walk.ladder.iter().map(|&id| entries[id]).collect();
        trace.ladder = ladder.unwrap_or_default();
        trace
    }
}
