//! Remarks that are no faults.

use super::faults::described;
use crate::{
    judge::{
        answer::Goal,
        calling::{Calling, Passing},
        fault::FaultKind,
        follow::{Following, Manner},
        outline::LoadedProgram,
        quoting::code,
        report::{Diagnosis, DiagnosisKind},
    },
    wording::counted,
};

/// A word that is marked as it joins keeps only one parent, which loses ladders where all are wanted.
pub fn marking_advice(goal: Goal) -> &'static str {
    match goal {
        Goal::AllLadders => "Mark the words of a level as seen once the whole level has been found.",
        _ => "Mark each word as seen when it joins the queue, and never add it again.",
    }
}

pub fn repeats_note(following: &Following, goal: Goal) -> Option<String> {
    let walk = &following.walk;
    let is_taken_again = |&id: &usize| walk.arrivals[id].is_repeat && walk.arrivals[id].taken_at.is_some();
    let repeats: Vec<usize> = (0..walk.arrivals.len()).filter(is_taken_again).collect();
    let &first = repeats.first().filter(|_| goal != Goal::AllLadders && following.manner == Manner::Queue)?;
    Some(format!(
        "{} joined the queue more than once, and repeats cost {} in all. Marking each word as seen when it joins would \
         save the work.",
        following.name(first),
        counted(repeats.len(), "take")
    ))
}

/// How the program was loaded and called, where that is not as its author might think.
pub fn notes_on_program(program: &LoadedProgram, calling: &Calling, diagnosis: Option<&Diagnosis>) -> Vec<String> {
    let passing = match calling.passing {
        Passing::Set if calling.is_leetcode() && !calling.is_declared => {
            Some("It uses the words as a set, so it was given one. LeetCode passes a list.")
        }
        Passing::FileName | Passing::Opened
            if diagnosis.is_some_and(|each| each.kind == DiagnosisKind::Unsupported) =>
        {
            None
        }
        Passing::FileName | Passing::Opened => {
            Some("The file that it opens held this input’s list, one word to a line.")
        }
        Passing::List | Passing::Set => None,
    };
    let mut faults = program.statements.iter().filter_map(|statement| statement.fault.as_ref());
    let skipped = faults.find(|fault| diagnosis.is_none_or(|diagnosis| diagnosis.line != fault.line())).map(|fault| {
        let cause = match fault.kind {
            FaultKind::Stopped => "ran for too long".to_owned(),
            FaultKind::NoInput => "asked for input".to_owned(),
            FaultKind::Missing => format!("needs {}, which this page does not have,", code(&fault.message)),
            _ => format!("raised {}", described(fault)),
        };
        let place = fault.line().map_or(String::new(), |line| format!(" at line {line}"));
        format!("A statement outside the functions was skipped, because it {cause}{place}.")
    });
    passing.map(str::to_owned).into_iter().chain(skipped).chain(passed_over_notes(program)).collect()
}

fn passed_over_notes(program: &LoadedProgram) -> Vec<String> {
    let absent = program.absent.first().map(|first| {
        let others = match program.absent.len() - 1 {
            0 => String::new(),
            others => format!(" and {}", counted(others, "other name")),
        };
        format!(
            "This page lacks {}{others}, so whatever needs that was passed over.",
            code(first.trim_end_matches(".*"))
        )
    });
    let superseded = program
        .superseded
        .first()
        .map(|name| format!("There is more than one class {}. The last was used.", code(name)));
    absent.into_iter().chain(superseded).collect()
}
