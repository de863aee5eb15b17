//! A search as a page hands it to the viewer, and one step of it.

use std::rc::Rc;

use yew::prelude::*;

use super::Playback;
use crate::{
    engine::Solved,
    scene::{Expansion, Highlights, Picture, narrate},
    search::{Pace, Replay},
    ui::hooks::Shared,
};

#[derive(Clone, PartialEq)]
pub struct ShownSearch {
    pub picture: Rc<Picture>,
    pub highlights: Highlights,
    /// Shown when two searches stand side by side.
    pub title: &'static str,
    /// Said at the last step, in place of the search's own verdict.
    pub verdict: Option<String>,
    /// The value of `level` at each step, shown in place of the work done.
    pub counter: Option<Rc<[usize]>>,
    /// What should be its queue gives up the newest first.
    pub is_stack: bool,
    /// Gives the sentence at each position. With one, the tally claims nothing of the work or the answer.
    pub narrator: Option<Callback<usize, String>>,
}

/// What the viewer shows of a search just now.
#[derive(Clone, PartialEq)]
pub struct ShownStep {
    pub search: ShownSearch,
    pub position: usize,
    pub highlights: Highlights,
    pub sentence: String,
}

impl ShownSearch {
    pub fn new(picture: Rc<Picture>) -> Self {
        let highlights = Highlights { ladder: picture.replay.trace.ladder.clone(), ..Highlights::default() };
        Self {
            title: picture.replay.search.name(),
            picture,
            highlights,
            verdict: None,
            counter: None,
            is_stack: false,
            narrator: None,
        }
    }

    pub fn replay(&self) -> &Replay {
        &self.picture.replay
    }

    /// A `message` takes the place of the narration.
    pub fn at(&self, playback: Playback, message: Option<&str>) -> ShownStep {
        let replay = self.replay();
        let position = replay.position(playback.pace, playback.step);
        let mut highlights = self.highlights.clone();
        if playback.pace == Pace::Node && message.is_none() {
            let step = replay.trace.step_before(position);
            highlights.current =
                step.map(|step| Expansion { entry: step.expanded, seen: replay.seen_neighbours(position) });
        }
        let sentence = match (message, &self.verdict) {
            (Some(message), _) => message.to_owned(),
            (None, Some(verdict)) if position == replay.last_position() => verdict.clone(),
            (None, _) => match &self.narrator {
                Some(narrator) => narrator.emit(position),
                None => narrate(replay, playback.pace, position),
            },
        };
        ShownStep { search: self.clone(), position, highlights, sentence }
    }
}

/// Works out a replay's picture once.
#[hook]
pub fn use_picture(replay: Option<Rc<Replay>>) -> Option<Rc<Picture>> {
    let picture = use_memo(replay.map(Shared), |replay| replay.clone().map(|replay| Rc::new(Picture::new(replay.0))));
    (*picture).clone()
}

/// A solved search with all its shortest ladders lit.
#[hook]
pub fn use_shown_search(solved: Option<&Solved>) -> Option<ShownSearch> {
    let picture = use_picture(solved.map(|solved| Rc::clone(&solved.replay)));
    let mut search = ShownSearch::new(picture?);
    search.highlights.shortest = solved?.answer.shortest_edges.clone();
    Some(search)
}
