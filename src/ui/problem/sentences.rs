//! The words for each problem.

use std::fmt;

use super::Problem;
use crate::{
    browser::{lists::ListStoreError, worker::WorkerError},
    engine::{JobError, OwnList, Reach},
    lesson::exercise::MOST_NODES,
    network::NetworkKind,
    puzzle::Day,
    search::MOST_DRAWN_NODES,
    ui::route::LinkError,
    wording::{clipped, counted, grouped, plain},
    words::reader::FileKind,
};

/// How much of the user's own text a message quotes.
const QUOTED_CHARS: usize = 60;
const NO_WORDS: &str = "Your list has no words in it";
const NO_CHAIN: &str = " Nor did any other. A puzzle needs words that form a chain, such as cat, cot, dot, whose ends \
                        differ in more than one letter. Add some.";
const FILE_CHANGED: &str =
    "The file could not be read. It may be a folder, or have been moved or changed. Open it again.";

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = match self {
            Self::Link(error) => link_sentence(error),
            Self::Worker(error) => worker_sentence(error),
            Self::Network(error) => error.to_string(),
            Self::NeedsEndNode(search) => format!(
                "{} search needs an end to aim for. Type one, or choose another search under Compare.",
                search.name()
            ),
            Self::NoExercise => format!(
                "To search by hand, a maze or a graph needs an end, and at most {MOST_NODES} open cells or nodes."
            ),
            Self::ListStore(error) => store_sentence(error),
            Self::Stalled => "This is taking too long: a download has stalled, or the search worker is busy or has \
                closed. Wait, or try again."
                .into(),
            Self::EmptyList => "Your list is empty. Paste some words, or open a file of them.".into(),
            Self::ListNotRead => "Your list is still being read. Try again in a moment.".into(),
            Self::SeveralFiles => "A list is one file, or a Hunspell .dic with its .aff. Open just one list.".into(),
            Self::ReadingCancelled => "Reading was cancelled. Open a file or paste some words to go on.".into(),
            Self::SearchCancelled => "Reading was cancelled. Press Find ladder to try again.".into(),
            Self::WrongList(wanted) => format!(
                "These are not the words that the link was made with. It needs {}. \
                Open that file, or go on with this list.",
                description_of(wanted)
            ),
            Self::DefinitionDownload => {
                "The definition did not download. Check your connection, or reload the page.".into()
            }
            Self::ClueDownload => "The clues did not download. Check your connection and try again.".into(),
            Self::PuzzleDownload => "The daily puzzles did not download. Check your connection and try again.".into(),
            Self::LanguageNotKept(language) => {
                format!("{} has not been kept. Check your connection and this device’s free space.", language.name())
            }
            Self::NoLetterChosen => "Tap the letter that you want to drop first.".into(),
            Self::BeforeFirstPuzzle => format!("Daily puzzles begin on {}. Try an endless puzzle.", Day::FIRST.name()),
            Self::FuturePuzzle(day) => format!("That puzzle opens on {}. Come back then, or play today’s.", day.name()),
        };
        formatter.write_str(&sentence)
    }
}

fn link_sentence(error: &LinkError) -> String {
    let fault = match error {
        LinkError::BadValue { name, value, expected } => {
            format!("“{name}={}” should be {expected}. Correct the link, or start afresh here", quoted(value))
        }
        LinkError::NoSuchPage(path) => {
            format!("there is no page called “{}”. Choose a page above, or start afresh here", quoted(path))
        }
        LinkError::CutShort => "its end has been cut off".to_owned(),
        LinkError::NoSuchChapter(name) => format!("the lesson has no chapter called “{}”", quoted(name)),
    };
    format!("This link is broken: {fault}.")
}

fn worker_sentence(error: &WorkerError) -> String {
    match error {
        WorkerError::Job(error) => job_sentence(error),
        WorkerError::Stopped => "The search worker stopped: it ran out of memory or did not load. \
            Try again, with a smaller list if yours is very large, or reload the page."
            .into(),
        WorkerError::UnreadableFile => FILE_CHANGED.into(),
        WorkerError::DictionaryDownload => "The dictionary did not download, or arrived damaged. \
            Check your connection and try again, or reload the page."
            .into(),
        WorkerError::MissingList(wanted) => format!(
            "This link uses {}, which this browser does not have. Open that file, or paste its words.",
            description_of(wanted)
        ),
    }
}

fn job_sentence(error: &JobError) -> String {
    match error {
        JobError::Question(error) => error.to_string(),
        JobError::NeedsEnd(search) => format!(
            "{} search needs an end word to aim for. Type one, or choose breadth-first search under Compare.",
            search.name()
        ),
        JobError::Read(error) => error.to_string(),
        JobError::Move(error) => error.to_string(),
        JobError::AvoidedWord { text, error } => format!("The avoided word “{text}” {error}."),
        JobError::NoWords { skipped: None } => format!("{NO_WORDS}. Paste some words, or open a file of them."),
        JobError::NoWords { skipped: Some(skipped) } => format!(
            "{NO_WORDS}: entries such as “{}” were skipped ({}). Give words made of letters.",
            skipped.examples.first().map_or("", String::as_str),
            skipped.why()
        ),
        JobError::NotWords { kind: NetworkKind::Maze, .. } => "This looks like a maze, not a list of words.".into(),
        JobError::NotWords { kind: NetworkKind::Graph, .. } => {
            "This looks like the edges of a graph, not a list of words.".into()
        }
        JobError::DamagedList => {
            "The dictionary was damaged as it downloaded. Check your connection and try again.".into()
        }
        JobError::TooManyChecks { method, checks } => format!(
            "“{}” would need {} comparisons here, over the limit of 100 million, so it was not run. \
            Use wildcard buckets or a smaller list.",
            method.name(),
            grouped(checks)
        ),
        JobError::TooDenseForMistakes => "This list is too dense to run each mistake on. Use a smaller one.".into(),
        JobError::TooLongForExercise { words } => format!(
            "That is {} words of this length. To search by hand, give a list of at most {MOST_NODES}.",
            grouped(words)
        ),
        JobError::TooLongForExample { length } => format!(
            "The shortest ladder has {}, and a graph is drawn for at most {MOST_DRAWN_NODES}. Choose two words that are nearer.",
            counted(*length, "word")
        ),
        JobError::RungLengths { shortest, longest } => {
            format!(
                "These rungs have from {shortest} to {longest} letters. A step keeps the length, so make them all alike."
            )
        }
        JobError::AnswerDoesNotFit => "This puzzle’s own answer is not a ladder in this dictionary.".into(),
        JobError::TooManyWays => "There are too many ways to try. Give a few letters yourself first.".into(),
        JobError::SameEnds => {
            "The start and the end are the same word, so there is nothing to play. Choose two different words.".into()
        }
        JobError::EndNotListed => {
            "There is no ladder to play: the end word is not in the dictionary, and this rule says it must be.".into()
        }
        JobError::NothingToPlay { start, end } => format!(
            "There is no ladder to play: {} Try other words or a larger dictionary.",
            plain(&no_ladder_reason(start, end))
        ),
        JobError::UnreadableMoves => {
            "The saved moves of this game cannot be read. They are kept as they are; try another puzzle.".into()
        }
        JobError::NoPuzzleFound { wanted, words, other } => format!(
            "No {wanted} turned up in this list, which has {} of that length.{}",
            counted(*words, "word"),
            if other.is_none() { NO_CHAIN } else { "" }
        ),
    }
}

fn store_sentence(error: &ListStoreError) -> String {
    match error {
        ListStoreError::Unavailable => "This browser’s storage is full or blocked, so it cannot keep lists. \
            The one in the form works until you close or reload this page."
            .into(),
        ListStoreError::FileChanged => FILE_CHANGED.into(),
        ListStoreError::NameTaken(name) => format!("You already have a list called “{name}”. Choose another name."),
        ListStoreError::AlreadyKept(name) => format!("These words are already kept, as “{name}”."),
        ListStoreError::Unreadable => {
            "These words are stored already, in a record that is damaged or from a later version. It is left as it is."
                .into()
        }
        ListStoreError::Gone => "That list is no longer stored in this browser.".into(),
    }
}

/// Words to be set in bold are between asterisks.
pub fn no_ladder_reason(start: &Reach, end: &Reach) -> String {
    let apart = if start.others > 0 && end.others > 0 { ", but no word is in both groups" } else { "" };
    format!("{}, and {}{apart}.", reach_clause(start), reach_clause(end))
}

fn reach_clause(reach: &Reach) -> String {
    let word = &reach.word;
    match reach.others {
        0 if reach.has_avoided_neighbour => format!("*{word}* leads only to words that are avoided"),
        0 => format!("*{word}* has no neighbours at all"),
        others => format!("*{word}* can reach {}", counted(others, "other word")),
    }
}

fn description_of(list: &OwnList) -> String {
    match &list.file {
        Some(file) if FileKind::of(&file.name) == FileKind::Hunspell => {
            format!("the dictionary “{}”, with its .aff file if the sender opened that too", quoted(&file.name))
        }
        Some(file) => format!("the word list “{}” ({})", quoted(&file.name), file_size(file.bytes)),
        None => "a word list of the sender’s own".into(),
    }
}

fn quoted(text: &str) -> String {
    clipped(text, QUOTED_CHARS)
}

/// "950 bytes", "35 KB", "4.2 MB".
pub fn file_size(bytes: u64) -> String {
    match bytes {
        0..1000 => counted(bytes as usize, "byte"),
        1000..1_000_000 => format!("{} KB", (bytes + 500) / 1000),
        _ => format!("{:.1} MB", bytes as f64 / 1e6),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::FileFacts;

    #[test]
    fn a_changed_file_is_not_called_a_full_disk() {
        assert!(Problem::from(ListStoreError::FileChanged).to_string().contains("moved or changed"));
        assert!(Problem::from(ListStoreError::Unavailable).to_string().contains("full or blocked"));
    }

    #[test]
    fn a_missing_list_is_asked_for_by_name_and_size() {
        let file = FileFacts { name: "week3.csv".into(), bytes: 34_542, layout: None, encoding: None };
        let missing = WorkerError::MissingList(OwnList { digest: "0".into(), file: Some(file) });
        let sentence = Problem::from(missing).to_string();
        assert!(sentence.starts_with("This link uses the word list “week3.csv” (35 KB),"));
    }

    #[test]
    fn avoided_neighbours_are_not_called_missing() {
        let reach =
            |word: &str, others, has_avoided_neighbour| Reach { word: word.into(), others, has_avoided_neighbour };
        assert_eq!(
            no_ladder_reason(&reach("order", 0, true), &reach("chaos", 2, true)),
            "*order* leads only to words that are avoided, and *chaos* can reach 2 other words."
        );
    }
}
