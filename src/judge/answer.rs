//! Reads what a program returned, and says whether it is right.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use super::{language::Language, protocol::CaseResult, reference::Reference, value::Value};
use crate::wording::clipped;

const MOST_ANSWER_CHARS: usize = 400;
const MOST_LADDERS_SHOWN: u64 = 20;

/// What a function is meant to return.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// A number and nothing else, with 0 for no ladder.
    LeetCodeLength,
    Length,
    OneLadder,
    AllLadders,
    /// The number of steps, with -1 for no ladder, as in LeetCode 433.
    Mutations,
}

impl Goal {
    /// The right answer as text.
    pub fn expected(self, reference: &Reference) -> String {
        let value = match self {
            Self::LeetCodeLength | Self::Length => Json::from(reference.length()),
            Self::Mutations => Json::from(reference.length() as i64 - 1),
            Self::OneLadder => Json::from(reference.ladders(1).pop().unwrap_or_default()),
            Self::AllLadders => Json::from(reference.ladders(MOST_LADDERS_SHOWN)),
        };
        clipped(&value.to_string(), MOST_ANSWER_CHARS)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    NoLadder,
    Length(i64),
    OneLadder(Vec<String>),
    AllLadders(Vec<Vec<String>>),
    Unreadable,
}

impl Claim {
    pub fn read(value: &Value, goal: Goal) -> Self {
        match (goal, value.number()) {
            (Goal::Mutations, Some(-1)) => Self::NoLadder,
            (Goal::Mutations, Some(steps)) => Self::Length(steps.saturating_add(1)),
            (_, Some(0)) => Self::NoLadder,
            (Goal::LeetCodeLength, Some(length)) => Self::Length(length),
            (Goal::LeetCodeLength | Goal::Mutations, None) => Self::Unreadable,
            _ => Self::read_freely(value),
        }
    }

    /// Courses do not agree on how to say that there is no ladder.
    fn read_freely(value: &Value) -> Self {
        match value {
            Value::Nothing | Value::Truth(false) | Value::Number(0 | -1) => Self::NoLadder,
            Value::Number(length) => Self::Length(*length),
            Value::Sequence(parts) | Value::Set(parts) => Self::read_list(parts),
            Value::Text(text) => Self::read_text(text),
            Value::Other(text) if ["undefined", "inf", "Infinity"].contains(&text.as_str()) => Self::NoLadder,
            _ => Self::Unreadable,
        }
    }

    /// As in "hit -> hot", or "No ladder found".
    fn read_text(text: &str) -> Self {
        let words: Vec<String> =
            text.split(|each: char| !each.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_owned).collect();
        let is_denial =
            |word: &String| ["no", "not", "none", "cannot", "impossible"].contains(&word.to_lowercase().as_str());
        if words.len() > 1 && words.iter().all(|word| word.len() == words[0].len()) {
            Self::OneLadder(words)
        } else if text.is_empty() || words.iter().any(is_denial) {
            Self::NoLadder
        } else {
            Self::Unreadable
        }
    }

    fn read_list(parts: &[Value]) -> Self {
        match parts {
            [] => return Self::NoLadder,
            [Value::Number(_), ladder @ (Value::Sequence(_) | Value::Nothing)]
            | [ladder @ (Value::Sequence(_) | Value::Nothing), Value::Number(_)] => return Self::read_freely(ladder),
            _ => {}
        }
        if let Some(ladder) = texts_of(parts) {
            return Self::OneLadder(ladder);
        }
        let ladders: Option<Vec<_>> = parts.iter().map(|part| texts_of(part.items()?)).collect();
        ladders.map_or(Self::Unreadable, Self::AllLadders)
    }

    /// The ladders that it spells out.
    pub fn ladders(&self) -> &[Vec<String>] {
        match self {
            Self::OneLadder(ladder) => std::slice::from_ref(ladder),
            Self::AllLadders(ladders) => ladders,
            Self::NoLadder | Self::Length(_) | Self::Unreadable => &[],
        }
    }

    /// Words in the ladder that the program says it found.
    pub fn length(&self) -> Option<usize> {
        match self {
            Self::NoLadder | Self::Unreadable => None,
            Self::Length(length) => usize::try_from(*length).ok(),
            Self::OneLadder(ladder) => Some(ladder.len()),
            Self::AllLadders(ladders) => ladders.first().map(Vec::len),
        }
    }

    pub fn has_ladder(&self) -> bool {
        self.length().is_some()
    }

    pub fn is_right(&self, reference: &Reference) -> bool {
        match self {
            Self::NoLadder => reference.length() == 0,
            Self::Length(length) => usize::try_from(*length) == Ok(reference.length()),
            Self::OneLadder(ladder) => reference.is_shortest_ladder(ladder),
            Self::AllLadders(ladders) => {
                let distinct: BTreeSet<_> = ladders.iter().collect();
                distinct.len() == ladders.len()
                    && ladders.len() as u64 == reference.ladder_count()
                    && ladders.iter().all(|ladder| reference.is_shortest_ladder(ladder))
            }
            Self::Unreadable => false,
        }
    }
}

fn texts_of(parts: &[Value]) -> Option<Vec<String>> {
    parts.iter().map(|part| part.text().map(str::to_owned)).collect()
}

/// How one call went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaseGrade {
    Right,
    Wrong,
    Raised,
    Stopped,
}

impl CaseGrade {
    pub fn of(result: &CaseResult, goal: Goal, reference: &Reference) -> Self {
        if result.is_stopped() {
            Self::Stopped
        } else if result.fault.is_some() {
            Self::Raised
        } else if Claim::read(&result.value, goal).is_right(reference) {
            Self::Right
        } else {
            Self::Wrong
        }
    }
}

/// What the call returned, as its language would print it.
pub fn returned_text(result: &CaseResult, language: Language) -> Option<String> {
    result.fault.is_none().then(|| clipped(&result.value.written(language, ","), MOST_ANSWER_CHARS))
}
