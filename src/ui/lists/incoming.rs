//! A list that has been asked for, and is not read yet.

use super::loaded::Origin;
use crate::{browser::lists::ListSource, engine::OwnList, ui::problem::Problem};

#[derive(Clone, PartialEq)]
pub struct Incoming {
    pub origin: Origin,
    /// The key that it had before it was edited or read another way. A new list has none.
    pub edited_from: Option<String>,
    pub phase: Phase,
}

#[derive(Clone, PartialEq)]
pub enum Phase {
    /// From storage.
    Fetching(OwnList),
    Reading(ListSource),
    /// With a `source`, it can be tried again or in another encoding.
    Failed {
        problem: Problem,
        source: Option<ListSource>,
    },
}

impl Incoming {
    pub fn source(&self) -> Option<&ListSource> {
        match &self.phase {
            Phase::Fetching(_) => None,
            Phase::Reading(source) => Some(source),
            Phase::Failed { source, .. } => source.as_ref(),
        }
    }
}

impl Phase {
    pub fn fetching(digest: String) -> Self {
        Self::Fetching(OwnList { digest, file: None })
    }
}
