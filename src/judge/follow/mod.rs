//! Recovers a search from a program's events.
//!
//! A [`Recording`] holds the events. [`Roles`] say which sites take words and which put them in the queue, and so turn
//! events into actions. A [`Walk`] is the search that those actions make.

mod learn;
mod recording;
mod roles;
mod stage;
mod walk;
mod walker;

pub use learn::learn_roles;
pub use recording::Recording;
pub use roles::{QueueAction, QueueVerb, Roles};
pub use walk::{Arrival, ArrivalId, Walk};
pub use walker::{Parentage, walk};

use crate::wording::strong;

/// A walk, with the words that it is about.
pub struct Following<'a> {
    pub recording: &'a Recording<'a>,
    pub walk: Walk,
}

impl<'a> Following<'a> {
    /// `has_found` is whether the program says that it found a ladder.
    pub fn new(recording: &'a Recording<'a>, roles: &Roles, has_found: bool) -> Self {
        let mut walk = walk(recording, &roles.actions(recording), roles.parentage);
        walk.find_ladder(recording, has_found);
        Self { recording, walk }
    }

    /// The arrival's word, in bold.
    pub fn name(&self, id: ArrivalId) -> String {
        strong(self.recording.words().text(self.walk.arrivals[id].word))
    }
}
