//! Which word on the stage the user is pointing at: by hovering, by a tap, or by typing it into Find a word.

use std::rc::Rc;

use yew::Reducible;

use crate::{scene::Picture, search::EntryId};

#[derive(Clone, Default, PartialEq)]
pub struct Pointing {
    pub hovered: Option<EntryId>,
    tapped: Option<EntryId>,
    /// The mouse is over a word that a click would give as an answer.
    pub is_aiming: bool,
    /// The text of the Find field, while that is open.
    pub sought: Option<String>,
    /// What is said of a word covers the step's own sentence, so it lasts for one step only.
    pub is_described: bool,
}

pub enum PointingAction {
    Hover(Option<EntryId>),
    Aim(bool),
    Tap(Option<EntryId>),
    Pin(EntryId),
    Seek(Option<String>),
    NewStep,
    NewPicture,
}

impl Pointing {
    /// The word that was typed, once the search has reached it.
    pub fn found(&self, picture: &Picture, position: usize) -> Option<EntryId> {
        picture.replay.find(self.sought.as_ref()?, position)
    }

    /// The word that stays pointed at when the pointer moves away.
    pub fn pinned(&self, picture: &Picture, position: usize) -> Option<EntryId> {
        self.found(picture, position).or(self.tapped).filter(|&id| is_drawn(picture, id, position))
    }

    /// The word under the mouse, unless a tap has fixed another.
    pub fn passing(&self, picture: &Picture, position: usize) -> Option<EntryId> {
        self.hovered.filter(|&id| self.tapped.is_none() && is_drawn(picture, id, position))
    }
}

/// An entry may be left over from the picture before.
fn is_drawn(picture: &Picture, id: EntryId, position: usize) -> bool {
    picture.replay.trace.shown(position).contains(id) && picture.is_drawn(id, position)
}

impl Reducible for Pointing {
    type Action = PointingAction;

    fn reduce(self: Rc<Self>, action: PointingAction) -> Rc<Self> {
        let now = (*self).clone();
        Rc::new(match action {
            PointingAction::Hover(None) => Self { hovered: None, is_aiming: false, ..now },
            PointingAction::Aim(is_aiming) => Self { is_aiming, hovered: None, ..now },
            PointingAction::Hover(hovered) => Self { hovered, is_described: true, ..now },
            // A second tap on a word lets it go, unless it opens a card, which pins it again.
            PointingAction::Tap(tapped) if tapped == now.tapped => Self { tapped: None, sought: None, ..now },
            PointingAction::Tap(tapped) => Self { tapped, sought: None, is_described: true, ..now },
            PointingAction::Pin(id) => Self { tapped: Some(id), is_described: true, ..now },
            PointingAction::Seek(sought) => Self { sought, tapped: None, is_described: true, ..now },
            PointingAction::NewStep => Self { sought: now.sought, ..Self::default() },
            PointingAction::NewPicture => Self::default(),
        })
    }
}
