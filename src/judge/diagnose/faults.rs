//! What can be said without following the search.

use super::{Evidence, code, quoted};
use crate::judge::{
    outline::{LoadedProgram, Statement},
    protocol::{Fault, FaultKind},
    report::{Counterexample, Diagnosis, DiagnosisKind},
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
        FaultKind::Compile => (DiagnosisKind::Error, format!("{who} cannot be read. {}.", described(fault))),
        FaultKind::Missing => {
            let module = code(&fault.message);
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
        FaultKind::Stopped => (DiagnosisKind::Timeout, format!("{who} ran for too long.")),
        FaultKind::Raised | FaultKind::OutOfStack | FaultKind::OutOfMemory => {
            (DiagnosisKind::Error, format!("{who} raised {}.", described(fault)))
        }
    };
    Diagnosis::new(kind, fault.line(), sentence)
}

/// A statement outside the functions failed, and the function needs what it should have given.
pub fn of_top_level(evidence: &Evidence) -> Option<Diagnosis> {
    let statements = evidence.program.statements.iter().zip(evidence.program.needed_by(evidence.function));
    let has_raised = evidence.result.fault_kind() == Some(FaultKind::Raised);
    let may_give_anything = |statement: &Statement| has_raised && statement.gives.iter().any(|name| name == "*");
    let mut needed = statements.filter(|(statement, is_needed)| *is_needed || may_give_anything(statement));
    let mut diagnosis = of_fault(needed.find_map(|(statement, _)| statement.fault.as_ref())?);
    if diagnosis.kind != DiagnosisKind::Unsupported {
        diagnosis.sentence += " It is outside the functions, which then ran without what it should have given them.";
    }
    Some(diagnosis)
}

pub fn no_function(loaded: &LoadedProgram) -> Diagnosis {
    let mut faults = loaded.statements.iter().filter_map(|statement| statement.fault.as_ref());
    if let Some(fault) = faults.find(|fault| fault.kind != FaultKind::NoInput) {
        return of_fault(fault);
    }
    let sentence = "There is no function to call. Write one that takes the start word, the end word and the list, \
                    such as ladderLength(beginWord, endWord, wordList).";
    Diagnosis::new(DiagnosisKind::Error, None, sentence.to_owned())
}

pub fn stuck_loading() -> Diagnosis {
    let sentence =
        "The program was stopped before any function was called: a line outside its functions took too long.";
    Diagnosis::new(DiagnosisKind::Timeout, None, sentence.to_owned())
}

/// For an input that it failed once and passed another time. `was_first_alone` is whether the pass was the first
/// time that it had the input to itself.
pub fn stale_state(counterexample: &Counterexample, was_first_alone: bool) -> Diagnosis {
    let got = quoted(&counterexample.got);
    if !was_first_alone {
        return Diagnosis::unknown(&format!("It gave {got} on this input once, and the right answer another time."));
    }
    let sentence = format!(
        "On this input alone the program is right, but after other inputs it gave {got}. Unless it chooses at random, it \
         keeps something from one call to the next, such as a global, a class attribute or a default argument."
    );
    Diagnosis::new(DiagnosisKind::StaleState, None, sentence)
}
