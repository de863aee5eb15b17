//! The checks of one step with wildcard buckets: one for each bucket looked up, and one for each word read from it.

use std::collections::BTreeMap;

use super::row::{StepWork, TakenWord, WorkRow, folded};
use crate::{
    search::{EntryId, Replay, Search},
    wording::{blanked, counted, listed, plain},
    words::WordId,
};

const MOST_NAMED: usize = 6;

/// The words of one bucket, each with its latest entry. Word ids are in alphabetical order, so these are too.
type BucketWords = BTreeMap<WordId, EntryId>;

/// For the searches that read a whole bucket when they open it.
pub fn work(replay: &Replay, taken: &TakenWord) -> StepWork {
    let mut rows = Vec::new();
    for (place, bucket) in buckets_of(replay, taken).iter().enumerate() {
        let label = blanked(taken.word.letters(), place);
        rows.push(bucket_row(replay, taken, label, bucket));
    }
    let opened_before = match replay.search {
        Search::Bidirectional => "this side has opened it before",
        Search::AStar => "it was opened before, for a word no farther from the start",
        Search::BreadthFirst | Search::DepthFirst => "it was opened before",
    };
    let word = &taken.word;
    let intro = format!(
        "For *{word}*, one bucket is looked up for each letter. \
         A bucket of several words is read whole, *{word}* included, unless {opened_before}."
    );
    StepWork::new(intro, folded(rows))
}

/// One bucket for each letter. By the end of the step its side has seen every neighbour, so the trace has them all.
fn buckets_of(replay: &Replay, taken: &TakenWord) -> Vec<BucketWords> {
    let own = replay.trace.entry(taken.entry);
    let mut buckets = vec![BucketWords::from([(own.word, taken.entry)]); taken.word.length()];
    for id in replay.trace.shown(taken.position) {
        let entry = replay.trace.entry(id);
        if entry.side == own.side
            && let Some(place) = replay.changed_between(id, taken.entry)
        {
            buckets[place].insert(entry.word, id);
        }
    }
    buckets
}

fn bucket_row(replay: &Replay, taken: &TakenWord, label: String, bucket: &BucketWords) -> WorkRow {
    // The graph does not store a bucket of one word, so there is nothing to read.
    if bucket.len() == 1 {
        return WorkRow { label, detail: "1 look-up; no other word fits".into(), checks: 1 };
    }
    if was_opened_before(replay, taken, bucket) {
        return WorkRow { label, detail: "1 look-up; opened before".into(), checks: 1 };
    }
    let first_few = bucket.values().take(MOST_NAMED).map(|&id| replay.text(id));
    let names = plain(&listed(first_few, bucket.len()));
    let detail = format!("1 look-up + {}: {names}", counted(bucket.len(), "word"));
    WorkRow { label, detail, checks: 1 + bucket.len() }
}

/// Whether one of its words has had its turn already. A* opens a bucket again if it comes back by a shorter route.
fn was_opened_before(replay: &Replay, taken: &TakenWord, bucket: &BucketWords) -> bool {
    let depth = replay.trace.entry(taken.entry).depth;
    bucket.values().any(|&id| {
        // The entry is its word's latest, so it can only have stopped waiting by being taken.
        let has_had_turn = !replay.is_waiting(id, taken.position - 1);
        has_had_turn && replay.trace.entry(id).depth <= depth
    })
}

/// For depth-first search, which reads each bucket only as far as its first unseen word.
///
/// That word may be one that the search never reaches, and so not in the trace. The replay can therefore tell how many
/// words were passed, but not which.
pub fn first_unseen_work(replay: &Replay, taken: &TakenWord) -> StepWork {
    let mut rows = Vec::new();
    for place in 0..taken.word.length() {
        rows.push(WorkRow { label: blanked(taken.word.letters(), place), detail: "1 look-up".into(), checks: 1 });
    }
    for next in replay.trace.added(taken.position) {
        if let Some(place) = replay.changed_letter(next) {
            rows[place].detail = format!("1 look-up; gives {}", replay.text(next));
        }
    }

    let mut rows = folded(rows);
    let passed = taken.checks.saturating_sub(taken.word.length());
    if passed > 0 {
        rows.push(WorkRow { label: "Passed".into(), detail: counted(passed, "seen word"), checks: passed });
    }
    let intro = format!(
        "For *{}*, one bucket is looked up for each letter. \
         Reading goes on from where it last stopped, past seen words, to the first unseen one.",
        taken.word
    );
    StepWork::new(intro, rows)
}
