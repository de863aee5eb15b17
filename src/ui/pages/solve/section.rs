//! What each group of tools is given.

use std::rc::Rc;

use yew::prelude::*;

use super::state::{SolveEvent, SolveState};
use crate::scene::Picture;

#[derive(Clone, PartialEq, Properties)]
pub struct SectionProps {
    pub state: SolveState,
    /// `None` until the search is done.
    pub picture: Option<Rc<Picture>>,
    pub position: usize,
    pub send: Callback<SolveEvent>,
}
