//! Remarks that are no faults.

use super::faults::described;
use crate::{
    judge::{follow::Following, protocol::Exception},
    wording::counted,
};

pub fn notes_on_right_run(following: &Following) -> Option<String> {
    let walk = &following.walk;
    let is_taken_again = |&id: &usize| walk.arrivals[id].is_repeat && walk.arrivals[id].taken_at.is_some();
    let repeats: Vec<usize> = (0..walk.arrivals.len()).filter(is_taken_again).collect();
    Some(format!(
        "{} joined the queue more than once, and repeats cost {} in all. That does not change the length, but marking \
         each word as seen when it joins would save the work.",
        following.name(*repeats.first()?),
        counted(repeats.len(), "take")
    ))
}

pub fn skipped_note(skipped: &[Exception]) -> Option<String> {
    let first = skipped.first()?;
    let cause = match first.name.as_str() {
        "Stopped" => "ran for too long".to_owned(),
        "EOFError" => "asked for input".to_owned(),
        _ => format!("raised {}", described(first)),
    };
    let place = first.line.map_or(String::new(), |line| format!(" at line {line}"));
    Some(format!("A statement outside the functions was skipped, because it {cause}{place}."))
}
