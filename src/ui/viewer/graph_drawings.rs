//! Which view the viewer shows, and the drawings that the worker makes for the graph view.

use yew::prelude::*;

use super::ShownSearch;
use crate::{
    engine::LayOutGraph,
    graph_layout::Drawing,
    scene::{Picture, View, Viewing},
    ui::{
        hooks::{Shared, use_job},
        problem::Problem,
    },
};

/// A view, with the drawings of the graph once they have arrived.
#[derive(Clone, PartialEq)]
pub struct StageView {
    pub view: View,
    pub drawings: Option<Shared<Vec<Drawing>>>,
    /// Why they have not.
    pub problem: Option<Problem>,
}

impl StageView {
    /// `None` while the graph is being laid out.
    pub fn viewing(&self) -> Option<Viewing<'_>> {
        match self.view {
            View::Graph | View::Grid => Some(Viewing::Own(self.drawings.as_ref()?)),
            View::Levels => Some(Viewing::Levels),
        }
    }
}

/// Two searches side by side are drawn in the same way.
pub fn common_view(searches: &[ShownSearch], chosen: Option<View>) -> View {
    let views = searches.iter().map(|search| View::of(&search.picture, chosen));
    views.reduce(|first, second| if first == second { first } else { View::Levels }).unwrap_or(View::Graph)
}

#[hook]
pub fn use_stage_view(picture: Option<&Picture>, view: View) -> StageView {
    // The drawings stay after a change to levels, since the words set out from them.
    let is_wanted = use_mut_ref(|| false);
    *is_wanted.borrow_mut() |= picture.is_some() && view != View::Levels;
    let outline = picture.filter(|_| *is_wanted.borrow()).and_then(Picture::outline);
    let needs_none = picture.is_some_and(|picture| View::own(picture).is_some() && picture.outline().is_none());
    let no_drawings = use_memo((), |()| Shared::new(Vec::new()));
    let job = use_job(outline.map(LayOutGraph));
    // The levels need nothing more from the worker, so the search can still be seen.
    let view = if job.problem().is_some() && !job.is_running() { View::Levels } else { view };
    StageView {
        view,
        drawings: if needs_none { Some((*no_drawings).clone()) } else { job.value() },
        problem: job.problem(),
    }
}
