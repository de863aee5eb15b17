//! How hard a puzzle is, measured on its graph.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    search::{Ladders, PreparedQuestion},
    wording::counted,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Its name in links.
    pub fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleKind {
    /// Letters in each word.
    pub length: usize,
    pub grade: Grade,
}

/// "easy puzzle of 4 letters".
impl fmt::Display for PuzzleKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} puzzle of {}", self.grade.id(), counted(self.length, "letter"))
    }
}

impl Default for PuzzleKind {
    fn default() -> Self {
        Self { length: 4, grade: Grade::Easy }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difficulty {
    pub steps: usize,
    /// Steps beyond one for each letter that differs.
    pub detours: usize,
    /// How many shortest ladders there are, or `u32::MAX` if there are more than that.
    pub ladders: u32,
}

impl Difficulty {
    /// `None` where there is no ladder.
    pub fn of(prepared: &PreparedQuestion) -> Option<Self> {
        let end = prepared.end?;
        let trace = prepared.breadth_first();
        if trace.ladder.is_empty() {
            return None;
        }
        let steps = trace.ladder.len() - 1;
        let letters_that_differ = prepared.graph.words().fewest_steps(prepared.start, end) as usize;
        let ladders = Ladders::new(prepared.graph.clone(), &trace).count();
        Some(Self { steps, detours: steps - letters_that_differ, ladders: ladders.parse().unwrap_or(u32::MAX) })
    }

    pub fn grade(self) -> Grade {
        let scarcity = match self.ladders {
            1 => 2,
            2..=3 => 1,
            _ => 0,
        };
        match self.steps + self.detours + scarcity {
            0..=5 => Grade::Easy,
            6..=8 => Grade::Medium,
            _ => Grade::Hard,
        }
    }

    /// Why it has its grade. `counts_common` says that only ladders of common words were counted.
    pub fn reason(self, counts_common: bool) -> String {
        let detours = match self.detours {
            0 => "Each can put a letter of the end word in place".into(),
            extra => format!("That is {extra} more than the letters that differ, so you must go out of your way"),
        };
        let kind = if counts_common { " of common words" } else { "" };
        let ladders = match self.ladders {
            1 => format!("Only one ladder{kind} makes par"),
            u32::MAX => format!("Billions of ladders{kind} make par"),
            count => format!("{}{kind} make par", counted(count as usize, "ladder")),
        };
        format!("It takes {}. {detours}. {ladders}.", counted(self.steps, "step"))
    }
}
