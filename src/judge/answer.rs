//! Reads what a program returned, and says whether it is right.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{protocol::CaseResult, reference::Reference, request::Language};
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
}

impl Goal {
    /// The right answer as text.
    pub fn expected(self, reference: &Reference) -> String {
        let value = match self {
            Self::LeetCodeLength | Self::Length => Value::from(reference.length()),
            Self::OneLadder => Value::from(reference.ladders(1).pop().unwrap_or_default()),
            Self::AllLadders => Value::from(reference.ladders(MOST_LADDERS_SHOWN)),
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
        match (goal, value.as_i64()) {
            (_, Some(0)) => Self::NoLadder,
            (Goal::LeetCodeLength, Some(length)) => Self::Length(length),
            (Goal::LeetCodeLength, None) => Self::Unreadable,
            _ => Self::read_freely(value),
        }
    }

    /// Courses do not agree on how to say that there is no ladder.
    fn read_freely(value: &Value) -> Self {
        match value {
            Value::Null => Self::NoLadder,
            Value::Number(number) => match number.as_i64() {
                Some(0 | -1) => Self::NoLadder,
                Some(length) => Self::Length(length),
                None => Self::Unreadable,
            },
            Value::Array(parts) => Self::read_list(parts),
            Value::Object(_) => match value["text"].as_str() {
                Some("undefined" | "false" | "inf" | "Infinity") => Self::NoLadder,
                _ => Self::Unreadable,
            },
            Value::Bool(_) | Value::String(_) => Self::Unreadable,
        }
    }

    fn read_list(parts: &[Value]) -> Self {
        match parts {
            [] => return Self::NoLadder,
            [Value::Number(_), ladder] | [ladder, Value::Number(_)] if ladder.is_array() || ladder.is_null() => {
                return Self::read_freely(ladder);
            }
            _ => {}
        }
        if let Some(ladder) = texts_of(parts) {
            return Self::OneLadder(ladder);
        }
        let ladders: Option<Vec<_>> = parts.iter().map(|part| texts_of(part.as_array()?)).collect();
        ladders.map_or(Self::Unreadable, Self::AllLadders)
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
    parts.iter().map(|part| part.as_str().map(str::to_owned)).collect()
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
        if result.is_stopped {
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
    if result.is_stopped || result.fault.is_some() {
        return None;
    }
    let text = match result.value["text"].as_str() {
        Some(text) => text.to_owned(),
        None if result.value.is_null() && language == Language::Python => "None".to_owned(),
        None => result.value.to_string(),
    };
    Some(clipped(&text, MOST_ANSWER_CHARS))
}
