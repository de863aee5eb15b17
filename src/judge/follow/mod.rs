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
pub use recording::Recording;
pub use roles::{Parentage, QueueAction, QueueVerb, Roles};
pub use walk::{Arrival, ArrivalId, Walk};
pub use walker::walk;

use crate::wording::strong;

/// A walk, with the words that it is about.
pub struct Following<'a> {
    pub recording: &'a Recording<'a>,
    pub walk: Walk,
    /// On larger inputs too, the program follows one route at a time.
    pub is_single_file: bool,
}

impl<'a> Following<'a> {
    /// `claimed` is the length of the ladder that the program says it found.
    pub fn new(recording: &'a Recording<'a>, roles: &Roles, claimed: Option<usize>) -> Self {
        let mut walk = walk(recording, &roles.actions(recording), roles.parentage);
        walk.find_ladder(recording, claimed);
        Self { recording, walk, is_single_file: roles.is_single_file }
    }

    /// The arrival's word, in bold.
    pub fn name(&self, id: ArrivalId) -> String {
        strong(self.recording.words().text(self.walk.arrivals[id].word))
    }
}
