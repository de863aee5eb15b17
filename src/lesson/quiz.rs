//! A question that a chapter asks before the stage shows the answer.

use std::collections::BTreeSet;

use super::exhibit::{Exhibit, WORDS};
use crate::network::Cell;

pub struct QuizQuestion {
    pub prompt: &'static str,
    /// Where several are right, all of them must be picked.
    pub choices: &'static [Choice],
    pub exhibit: Exhibit,
    /// The step on the stage while it is asked.
    pub asked_at: usize,
    /// The step that the stage plays to once it is answered.
    pub plays_to: usize,
    pub explanation: &'static str,
}

pub struct Choice {
    pub text: &'static str,
    pub is_right: bool,
    /// Said when a wrong choice is picked or a right one is missed.
    pub nudge: &'static str,
}

pub const fn right(text: &'static str, nudge: &'static str) -> Choice {
    Choice { text, is_right: true, nudge }
}

pub const fn wrong(text: &'static str, nudge: &'static str) -> Choice {
    Choice { text, is_right: false, nudge }
}

impl QuizQuestion {
    /// Its choices are words or cells, so it can be answered on their picture.
    pub fn asks_for_nodes(&self) -> bool {
        let is_node = |text: &str| {
            WORDS.split(',').any(|word| word == text) || (text.starts_with('(') && Cell::parse(text).is_some())
        };
        self.choices.iter().any(|choice| is_node(choice.text))
    }

    pub fn takes_several(&self) -> bool {
        self.choices.iter().filter(|choice| choice.is_right).count() > 1
    }

    /// What is amiss with the `picked` places in `choices`; `None` when they are right.
    pub fn fault(&self, picked: &BTreeSet<usize>) -> Option<&'static str> {
        // A wrong pick comes first, since it shows what the learner has misunderstood.
        for (place, choice) in self.choices.iter().enumerate() {
            if !choice.is_right && picked.contains(&place) {
                return Some(choice.nudge);
            }
        }
        for (place, choice) in self.choices.iter().enumerate() {
            if choice.is_right && !picked.contains(&place) {
                return Some(choice.nudge);
            }
        }
        None
    }
}
