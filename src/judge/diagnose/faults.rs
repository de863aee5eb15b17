//! What can be said without following the search.

use super::Evidence;
use crate::{
    judge::{
        calling::is_about_ladders,
        fault::{Fault, FaultKind},
        outline::{LoadedProgram, Statement},
        quoting::{code, compilers_words, quoted},
        report::{Counterexample, Diagnosis, DiagnosisKind},
    },
    wording::strong,
};

/// "KeyError: 'hot'".
pub fn described(fault: &Fault) -> String {
    let name = quoted(&fault.name);
    match quoted(fault.message.trim_end_matches('.')) {
        message if message.is_empty() => name,
        message => format!("{name}: {message}"),
    }
}

pub fn of_fault(fault: &Fault) -> Diagnosis {
    let who = fault.line().map_or("The program".to_owned(), |line| format!("Line {line}"));
    let (kind, sentence) = match fault.kind {
        FaultKind::Compile if fault.name.is_empty() => {
            (DiagnosisKind::Error, format!("{who} does not compile: {}.", compilers_words(&fault.message)))
        }
        FaultKind::Exited => {
            (DiagnosisKind::Error, format!("{who} ended the whole program, so the function returned nothing."))
        }
        FaultKind::Compile => (DiagnosisKind::Error, format!("{who} cannot be read. {}.", described(fault))),
        FaultKind::Missing => {
            let module = code(fault.message.trim_end_matches(".*"));
            let sentence = format!(
                "{who} needs {module}, which this page does not have. That is the page’s limit, and no fault of the program."
            );
            (DiagnosisKind::Unsupported, sentence)
        }
        FaultKind::NoInput | FaultKind::NoFile => {
            let wanted = if fault.kind == FaultKind::NoFile { "reads a file of its own" } else { "asks for input" };
            let sentence = format!(
                "{who} {wanted}, which this page cannot give. Have the function take the two words and the list."
            );
            (DiagnosisKind::Unsupported, sentence)
        }
        FaultKind::NoList => {
            let sentence = "The function takes only the two words, and this page found no way to give it the list. Have \
                            it take the list too.";
            (DiagnosisKind::Unsupported, sentence.to_owned())
        }
        FaultKind::Stopped => (DiagnosisKind::Timeout, format!("{who} ran for too long.")),
        FaultKind::Raised | FaultKind::OutOfStack | FaultKind::OutOfMemory => {
            (DiagnosisKind::Error, format!("{who} raised {}.", described(fault)))
        }
    };
    Diagnosis::new(kind, fault.line(), sentence)
}

/// A statement outside the functions failed, and the function needs what it should have given.
pub fn of_top_level(evidence: &Evidence) -> Option<Diagnosis> {
    let statements = &evidence.program.statements;
    let failed = match &evidence.result.fault {
        Some(fault) => statements.get(fault.needed?)?,
        None => &statements[left_unfilled(evidence)?],
    };
    let mut diagnosis = of_fault(failed.fault.as_ref()?);
    if diagnosis.kind != DiagnosisKind::Unsupported {
        diagnosis.sentence += " It is outside the functions, which then ran without what it should have given them.";
    }
    Some(diagnosis)
}

/// A statement that should have filled a container, so that the function found it empty and raised nothing.
fn left_unfilled(evidence: &Evidence) -> Option<usize> {
    let statements = &evidence.program.statements;
    let is_needed = evidence.program.needed_by(evidence.function);
    let fills = |id: usize, earlier: &Statement| {
        earlier.fault.is_none() && earlier.gives.iter().any(|name| statements[id].gives.contains(name))
    };
    let has_raised = |id: usize| statements[id].fault.as_ref().is_some_and(|fault| fault.kind == FaultKind::Raised);
    (0..statements.len())
        .find(|&id| is_needed[id] && has_raised(id) && statements[..id].iter().any(|earlier| fills(id, earlier)))
}

pub fn no_function(loaded: &LoadedProgram) -> Diagnosis {
    let mut faults = loaded.statements.iter().filter_map(|statement| statement.fault.as_ref());
    if let Some(fault) = faults.find(|fault| fault.kind != FaultKind::NoInput) {
        return of_fault(fault);
    }
    if let Some(name) = loaded.uncallable.iter().find(|name| is_about_ladders(name)) {
        let sentence = format!(
            "This page cannot call {}. It can call a method that takes two strings and the words, returns its answer, and \
             needs no other arguments for its constructor.",
            code(name)
        );
        return Diagnosis::new(DiagnosisKind::Unsupported, None, sentence);
    }
    let sentence = "There is no function to call. Write one that takes the start word, the end word and the list, and \
                    returns its answer, such as ladderLength(beginWord, endWord, wordList).";
    Diagnosis::new(DiagnosisKind::Error, None, sentence.to_owned())
}

pub fn stuck_loading() -> Diagnosis {
    let sentence = "The program was stopped before any function was called. It took too long to compile, or to run a line \
                    outside its functions.";
    Diagnosis::new(DiagnosisKind::Timeout, None, sentence.to_owned())
}

pub fn other_rule(end: &str) -> Diagnosis {
    let sentence = format!(
        "It finds no ladder to {}, which is not in the list. That is LeetCode’s rule, but here the end word need not be.",
        strong(end)
    );
    Diagnosis::new(DiagnosisKind::OtherRule, None, sentence)
}

pub fn stale_state(counterexample: &Counterexample) -> Diagnosis {
    let sentence = format!(
        "On this input alone the program is right, but after other inputs it gave {}. Unless it chooses at random, it \
         keeps something from one call to the next, such as a global, a static field, a class attribute or a default \
         argument.",
        quoted(&counterexample.got)
    );
    Diagnosis::new(DiagnosisKind::StaleState, None, sentence)
}
