//! What a link to the slides can say.

use super::NetworkLink;
use crate::{engine::Query, lesson::listing::ListingStyle, scene::View, search::Pace};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SlidesRoute {
    /// With a `network`, only its search counts.
    pub query: Query,
    pub network: Option<NetworkLink>,
    pub listing: ListingStyle,
    pub form: SlideForm,
    /// With none, the size of the list decides.
    pub view: Option<View>,
    pub pace: Pace,
    /// The steps that get a page. They are cut to those that the search has, and to the most that are laid out.
    pub first_step: usize,
    pub last_step: Option<usize>,
}

impl SlidesRoute {
    /// A range of steps at one pace means nothing at another.
    pub fn with_all_steps(&self, pace: Pace) -> Self {
        Self { pace, first_step: 0, last_step: None, ..self.clone() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SlideForm {
    #[default]
    Slides,
    Handout,
}

impl SlideForm {
    pub const ALL: [Self; 2] = [Self::Slides, Self::Handout];

    /// Its name in links.
    pub fn id(self) -> &'static str {
        match self {
            Self::Slides => "slides",
            Self::Handout => "handout",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Slides => "Slides",
            Self::Handout => "Handout",
        }
    }
}
