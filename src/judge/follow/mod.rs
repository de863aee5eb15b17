//! Recovers a search from a program's events.
//!
//! A [`Recording`] holds the events. [`Roles`] say which sites take words and which put them in the queue, and so turn
//! events into actions. A [`Walk`] is the search that those actions make.

mod fit;
mod ladder;
mod learn;
mod recording;
mod roles;
mod stage;
mod walk;
mod walker;

pub use learn::learn_roles;
pub use recording::{Recording, SeenItem, SeenValue};
pub use roles::{Manner, Parentage, Pick, QueueAction, QueueVerb, Roles};
pub use walk::{Arrival, ArrivalId, Walk};
pub use walker::walk;

use super::report::taker;
use crate::{wording::strong, words::WordId};

/// A walk, with the words that it is about.
pub struct Following<'a> {
    pub recording: &'a Recording<'a>,
    pub walk: Walk,
    pub manner: Manner,
    /// Its lines are those of a printed log, and not of a program.
    pub is_log: bool,
}

impl<'a> Following<'a> {
    /// `claimed` is the length of the ladder that the program says it found.
    pub fn new(recording: &'a Recording<'a>, roles: &Roles, claimed: Option<usize>) -> Self {
        let mut walk = walk(recording, &roles.actions(recording), roles.parentage);
        walk.find_ladder(recording, claimed);
        Self { recording, walk, manner: roles.manner, is_log: false }
    }

    /// The arrival's word, in bold.
    pub fn name(&self, id: ArrivalId) -> String {
        self.word(self.walk.arrivals[id].word)
    }

    /// In bold.
    pub fn word(&self, word: WordId) -> String {
        strong(self.recording.words().text(word))
    }

    /// "Line 9 took *hot*".
    pub fn taking(&self, step: usize) -> String {
        let take = self.walk.takes[step];
        format!("{} took {}", taker(take.line, self.is_log), self.name(take.arrival))
    }
}
