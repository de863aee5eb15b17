//! What can be said without following the search.

use super::quoted;
use crate::judge::{
    protocol::{CaseResult, Exception, LoadedProgram},
    report::{Counterexample, Diagnosis, DiagnosisKind},
};

/// "KeyError: 'hot'".
pub fn described(exception: &Exception) -> String {
    let name = quoted(&exception.name);
    match quoted(exception.message.trim_end_matches('.')) {
        message if message.is_empty() => name,
        message => format!("{name}: {message}"),
    }
}

pub fn of_exception(exception: &Exception) -> Diagnosis {
    let what = described(exception);
    let is_syntax = ["SyntaxError", "IndentationError", "TabError"].contains(&exception.name.as_str());
    let sentence = match exception.line {
        Some(line) if is_syntax => format!("Line {line} cannot be read. {what}."),
        Some(line) => format!("Line {line} raised {what}."),
        None => format!("The program raised {what}."),
    };
    Diagnosis::new(DiagnosisKind::Error, exception.line, sentence)
}

pub fn no_function(loaded: &LoadedProgram) -> Diagnosis {
    if let Some(exception) = loaded.skipped.iter().find(|exception| exception.name != "EOFError") {
        return of_exception(exception);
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

pub fn endless(result: &CaseResult) -> Diagnosis {
    let line = result.fault.as_ref().and_then(|fault| fault.line);
    let sentence = match line {
        Some(line) => format!("The program was stopped at line {line}, in a loop that does not seem to end."),
        None => "The program was stopped, because it took too much time or memory.".to_owned(),
    };
    Diagnosis::new(DiagnosisKind::Timeout, line, sentence)
}

pub fn stale_state(counterexample: &Counterexample) -> Diagnosis {
    let sentence = format!(
        "On this input alone the program is right, but after other inputs it gave {}. It keeps something from one call \
         to the next, such as a global, a class attribute or a default argument.",
        quoted(&counterexample.got)
    );
    Diagnosis::new(DiagnosisKind::StaleState, None, sentence)
}
