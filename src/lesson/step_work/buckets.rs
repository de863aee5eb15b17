//! The checks of one step with wildcard buckets: one for each bucket looked up, and one for each word read from it.

use std::collections::BTreeMap;

use super::row::{ADD_OR_DROP, REARRANGE, StepWork, TakenWord, WorkRow, folded};
use crate::{
    search::{EntryId, Replay, Search},
    wording::{blanked, counted, listed, plain},
    words::{Alteration, Moves, WordId},
};

const MOST_NAMED: usize = 6;

/// The words of one bucket, each with its latest entry. Word ids are in alphabetical order, so these are too.
type BucketWords = BTreeMap<WordId, EntryId>;

/// For the searches that read a whole bucket when they open it.
pub fn work(replay: &Replay, taken: &TakenWord) -> StepWork {
    let mut rows = Vec::new();
    let labels = labels(taken);
    for (label, bucket) in labels.iter().zip(buckets_of(replay, taken, &labels)) {
        rows.push(bucket_row(replay, taken, label.clone(), &bucket));
    }
    let opened_before = match replay.search {
        Search::Bidirectional => "this side has opened it before",
        Search::AStar => "it was opened before, for a word no farther from the start",
        Search::BreadthFirst | Search::DepthFirst => "it was opened before",
    };
    let word = &taken.word;
    let intro = format!(
        "For *{word}*, {} A bucket of several words is read whole, *{word}* included, unless {opened_before}.",
        look_ups(taken)
    );
    StepWork::new(intro, folded(rows))
}

fn look_ups(taken: &TakenWord) -> &'static str {
    if taken.spellings.moves() == Moves::CHANGE {
        "one bucket is looked up for each letter."
    } else {
        "each of these buckets is looked up."
    }
}

/// One for each of the word's buckets.
fn labels(taken: &TakenWord) -> Vec<String> {
    let changes = (0..taken.word.length()).map(|place| (Moves::CHANGE, blanked(taken.word.letters(), place)));
    let all = changes.chain([(Moves::ADD_DROP, ADD_OR_DROP.into()), (Moves::ANAGRAM, REARRANGE.into())]);
    all.filter(|(kind, _)| taken.spellings.moves().allows(*kind)).map(|(_, label)| label).collect()
}

/// The place among `labels` of the bucket that holds a neighbour.
fn place_of(alteration: Alteration, labels: &[String]) -> Option<usize> {
    match alteration {
        Alteration::Changed(place) => Some(place),
        Alteration::Added(_) | Alteration::Dropped(_) => labels.iter().position(|label| label == ADD_OR_DROP),
        Alteration::Rearranged => Some(labels.len() - 1),
    }
}

/// By the end of the step its side has seen every neighbour, so the trace has them all.
fn buckets_of(replay: &Replay, taken: &TakenWord, labels: &[String]) -> Vec<BucketWords> {
    let own = replay.trace.entry(taken.entry);
    // A word is in each bucket that it shares, but not in its own list of longer and shorter words.
    let with_itself = |label: &String| (label != ADD_OR_DROP).then_some((own.node, taken.entry));
    let mut buckets: Vec<BucketWords> = labels.iter().map(|label| with_itself(label).into_iter().collect()).collect();
    for id in replay.trace.shown(taken.position) {
        let entry = replay.trace.entry(id);
        if entry.side == own.side
            && let Some(place) =
                taken.spellings.alteration(id, taken.entry).and_then(|alteration| place_of(alteration, labels))
        {
            buckets[place].insert(entry.node, id);
        }
    }
    buckets
}

fn bucket_row(replay: &Replay, taken: &TakenWord, label: String, bucket: &BucketWords) -> WorkRow {
    // The graph does not store a bucket of one word, so there is nothing to read.
    let is_shared = label != ADD_OR_DROP;
    if bucket.len() == usize::from(is_shared) {
        return WorkRow { label, detail: "1 look-up; no other word fits".into(), checks: 1 };
    }
    if is_shared && was_opened_before(replay, taken, bucket) {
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
    let labels = labels(taken);
    let row = |label: &String| WorkRow { label: label.clone(), detail: "1 look-up".into(), checks: 1 };
    let mut rows: Vec<WorkRow> = labels.iter().map(row).collect();
    for next in replay.trace.added(taken.position) {
        if let Some(place) =
            taken.spellings.alteration(taken.entry, next).and_then(|alteration| place_of(alteration, &labels))
        {
            rows[place].detail = format!("1 look-up; gives {}", replay.text(next));
        }
    }

    let mut rows = folded(rows);
    let passed = taken.checks.saturating_sub(labels.len());
    if passed > 0 {
        rows.push(WorkRow { label: "Passed".into(), detail: counted(passed, "seen word"), checks: passed });
    }
    let intro = format!(
        "For *{}*, {} Reading goes on from where it last stopped, past seen words, to the first unseen one.",
        taken.word,
        look_ups(taken)
    );
    StepWork::new(intro, rows)
}
