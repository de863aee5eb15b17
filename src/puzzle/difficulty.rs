//! How hard a puzzle is, measured on its graph.

use serde::{Deserialize, Serialize};

use crate::{
    search::{Ladders, Posed},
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

    pub fn name(self) -> &'static str {
        ["Easy", "Medium", "Hard"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difficulty {
    pub steps: usize,
    /// Steps beyond one for each letter that differs.
    pub detours: usize,
    /// Shortest ladders, saturating.
    pub ladders: u32,
}

impl Difficulty {
    /// `None` where there is no ladder.
    pub fn of(posed: &Posed) -> Option<Self> {
        let trace = posed.breadth_first();
        let steps = trace.ladder.len().checked_sub(1)?;
        Some(Self {
            steps,
            detours: steps - posed.graph.words().distance(posed.start, posed.end?) as usize,
            ladders: Ladders::new(posed.graph.clone(), &trace).count().parse().unwrap_or(u32::MAX),
        })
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

    /// `kind` says which ladders were counted.
    pub fn reason(self, kind: &str) -> String {
        let detours = match self.detours {
            0 => "Each can put a letter of the end word in place".into(),
            extra => format!("That is {extra} more than the letters that differ, so you must go out of your way"),
        };
        let ladders = match self.ladders {
            1 => format!("Only one ladder{kind} makes par"),
            u32::MAX => format!("Billions of ladders{kind} make par"),
            count => format!("{}{kind} make par", counted(count as usize, "ladder")),
        };
        format!("It takes {}. {detours}. {ladders}.", counted(self.steps, "step"))
    }
}
