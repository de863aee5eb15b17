//! The program's own variables at each step of its search.

use super::{
    fault::Scope,
    follow::Following,
    protocol::{CaseResult, Snapshot},
    report::Variables,
    subject::Subject,
    value::Value,
};
use crate::wording::clipped;

const MOST_VARIABLES: usize = 40;
const MOST_NAME_CHARS: usize = 40;
const MOST_VALUE_CHARS: usize = 400;

/// One for each position of the search. `has_whole_search` is whether its last position is the end of the run.
pub fn variables_by_position(
    subject: &Subject,
    result: &CaseResult,
    following: Option<&Following>,
    has_whole_search: bool,
) -> Vec<Option<Variables>> {
    // What is long before the search has begun, such as the list, would push the rest out of sight.
    let is_long = |(_, value): &&(String, Value)| value.written(subject.language, ", ").len() > MOST_VALUE_CHARS / 2;
    let first = result.snapshots.first().map_or(&[][..], |snapshot| &snapshot.variables);
    let bulky: Vec<&String> = first.iter().filter(is_long).map(|(name, _)| name).collect();
    let shown = |moment: String, scope: &Scope| {
        let value = |(name, value): &(String, Value)| {
            (clipped(name, MOST_NAME_CHARS), clipped(&value.written(subject.language, ", "), MOST_VALUE_CHARS))
        };
        let mut scope = Vec::from_iter(scope.iter().take(MOST_VARIABLES));
        scope.sort_by_key(|(name, _)| bulky.contains(&name));
        Variables { moment, values: scope.into_iter().map(value).collect() }
    };
    let at_fault = result
        .fault
        .as_ref()
        .and_then(|fault| Some(shown(format!("when it ended at line {}", fault.line()?), &fault.variables)));
    let origin = subject.loaded.origin_of(result);
    let last =
        at_fault.or(origin.map(|(site, passed)| shown(format!("when line {} returned", site.line), &passed.variables)));
    let Some(following) = following else { return vec![last] };

    let mut positions = vec![None];
    for step in 0..following.last_position() {
        let turn = following.walk.turn(step, following.recording);
        let snapshot = last_in_turn(&result.snapshots, turn.start, turn.end);
        positions.push(snapshot.map(|snapshot| shown(format!("after line {}", snapshot.line), &snapshot.variables)));
    }
    if has_whole_search && last.is_some() {
        positions[following.last_position()] = last;
    }
    positions
}

/// Where one statement takes many words, they share the snapshot that follows it.
fn last_in_turn(snapshots: &[Snapshot], take: usize, next_take: usize) -> Option<&Snapshot> {
    let after_take = &snapshots[snapshots.partition_point(|snapshot| snapshot.place <= take)..];
    after_take.iter().take_while(|snapshot| snapshot.place <= next_take).last().or(after_take.first())
}
