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

use roles::SiteRole;

use super::{outline::SiteKind, report::taker};
use crate::{wording::strong, words::WordId};

/// A walk, with the words that it is about.
pub struct Following<'a> {
    pub recording: &'a Recording<'a>,
    pub walk: Walk,
    pub manner: Manner,
    /// The roles behind it are a guess, on which no claim may rest.
    pub is_doubtful: bool,
    /// Its lines are those of a printed log, and not of a program.
    pub is_log: bool,
}

impl<'a> Following<'a> {
    /// `claimed` is the length of the ladder that the program says it found.
    pub fn new(recording: &'a Recording<'a>, roles: &Roles, claimed: Option<usize>) -> Self {
        let mut walk = walk(recording, &roles.actions(recording), roles.parentage);
        walk.find_ladder(recording, claimed);
        // Any function is handed the start word, whether or not it searches.
        let is_parameter = |role: &SiteRole| recording.sites[role.site].kind == SiteKind::Parameter;
        let passes_over_container = roles.manner == Manner::Queue
            && roles.takes.iter().all(is_parameter)
            && recording.events.iter().any(|event| recording.site_of(event).kind == SiteKind::Take);
        let is_guess = roles.is_tentative && roles.takes.iter().any(|role| is_parameter(role) || role.is_numbered);
        let is_doubtful = is_guess || passes_over_container;
        Self { recording, walk, is_doubtful, manner: roles.manner, is_log: false }
    }

    /// The arrival's word, in bold.
    pub fn name(&self, id: ArrivalId) -> String {
        self.word(self.walk.arrivals[id].word)
    }

    /// In bold.
    pub fn word(&self, word: WordId) -> String {
        strong(self.recording.words().text(word))
    }

    /// The events, from the first take on, that hold this word alone or at the end of a path.
    pub fn sightings(&self, word: WordId) -> impl Iterator<Item = &SeenValue> {
        let first_take = self.walk.takes.first().map_or(usize::MAX, |take| take.place);
        self.recording.events.iter().skip(first_take).filter(move |event| event.holds(word))
    }

    /// "Line 9 took *hot*".
    pub fn taking(&self, step: usize) -> String {
        let take = self.walk.takes[step];
        format!("{} took {}", taker(take.line, self.is_log), self.name(take.arrival))
    }
}
