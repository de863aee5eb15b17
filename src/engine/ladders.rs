//! Jobs that choose among the shortest ladders of a search.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Job, Outcome, Query, job::JobContext};
use crate::{
    search::{EntryId, Ladders, Space, Trace},
    wording::{grouped, words_and_steps},
    words::{COMMON_SIZE, GradedWords, Lexicon, WordId},
};

pub const EXPORT_CAP: u64 = 10_000;
/// An export of very long ladders stops sooner, once it is this large.
const EXPORT_BYTES: usize = 20 << 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ladder {
    /// Its place among the shortest ladders, in alphabetical order, from 0.
    pub rank: u64,
    pub entries: Vec<EntryId>,
    pub rare: Vec<EntryId>,
}

/// The entries of `ladder` whose words are not common. Only a built-in list has `graded` words.
pub fn rare_entries(ladder: &[EntryId], trace: &Trace, words: &Lexicon, graded: Option<&GradedWords>) -> Vec<EntryId> {
    let Some(graded) = graded else { return Vec::new() };
    let is_rare = |&id: &EntryId| graded.size(&words.word(trace.entry(id).node)) > Some(COMMON_SIZE);
    ladder.iter().copied().filter(is_rare).collect()
}

/// Finds the entry of a word in a breadth-first trace, in which no word has two.
pub struct EntryIndex(Vec<Option<EntryId>>);

impl EntryIndex {
    pub fn new(id_count: usize, trace: &Trace) -> Self {
        let mut entries = vec![None; id_count];
        for id in trace.ids() {
            entries[trace.entry(id).node.index()] = Some(id);
        }
        Self(entries)
    }

    /// `None` for a word that the search did not reach.
    pub fn entry_of(&self, word: WordId) -> Option<EntryId> {
        self.0[word.index()]
    }

    pub fn entries_of(&self, words: impl IntoIterator<Item = WordId>) -> Vec<EntryId> {
        words.into_iter().filter_map(|word| self.entry_of(word)).collect()
    }
}

/// The shortest ladder at a rank, or the last one if there are fewer.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PickLadder {
    pub query: Query,
    pub rank: u64,
}

impl Job for PickLadder {
    type Output = Ladder;

    fn run(self, context: JobContext) -> Outcome<Ladder> {
        let prepared = &context.library.prepare(&self.query)?;
        let graded = context.library.grades(&self.query.list);
        let trace = prepared.breadth_first();
        let ladders = Ladders::new(Arc::clone(&prepared.graph), &trace);
        let rank = ladders.nearest_rank(self.rank);
        let entries =
            EntryIndex::new(prepared.graph.id_count(), &trace).entries_of(ladders.nth(rank).unwrap_or_default());
        let rare = rare_entries(&entries, &trace, prepared.graph.words(), graded.as_ref());
        Ok(Ladder { rank, entries, rare })
    }
}

/// The shortest ladders as text, one a line, up to [`EXPORT_CAP`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ExportLadders(pub Query);

impl Job for ExportLadders {
    type Output = String;

    fn run(self, context: JobContext) -> Outcome<String> {
        let prepared = context.library.prepare(&self.0)?;
        let ladders = Ladders::new(Arc::clone(&prepared.graph), &prepared.breadth_first());
        let mut lines = String::new();
        let mut written = 0;
        while written < EXPORT_CAP && lines.len() < EXPORT_BYTES {
            let Some(ladder) = ladders.nth(written) else { break };
            let words: Vec<String> = ladder.into_iter().map(|word| prepared.graph.words().text(word)).collect();
            lines += &words.join(" ");
            lines.push('\n');
            written += 1;
        }
        let length = words_and_steps(ladders.levels().len());
        let mut heading = format!("# Shortest ladders: {}. Each has {length}.", grouped(ladders.count()));
        if ladders.nth(written).is_some() {
            heading += &format!(" These are the first {}.", grouped(written));
        }
        Ok(format!("{heading}\n{lines}"))
    }
}
