//! The maze or the graph on the page: its draft, and what has been read from that.

use std::sync::Arc;

use crate::{
    engine::fits_in_text_box,
    network::{Draft, EdgeList, Maze, Network, NetworkError, NetworkKind, NetworkQuestion},
    ui::route::NetworkLink,
};

#[derive(Clone)]
pub struct Work {
    pub draft: Draft,
    network: Result<Arc<Network>, NetworkError>,
    pub question: Result<NetworkQuestion, NetworkError>,
    /// While the draft is at fault, it is still that of the last one that was not.
    pub link: NetworkLink,
    /// What the text itself says of its edges.
    looks_directed: Option<bool>,
    pub fits_in_box: bool,
    /// The user has drawn or typed it. A link or an example must not take the place of such work in storage.
    pub is_own: bool,
}

impl Work {
    /// A seeded maze or an example keeps its short link.
    pub fn linked(link: NetworkLink) -> Self {
        Self { link: link.clone(), is_own: false, ..Self::of(link.draft(), link) }
    }

    /// `earlier` is the link for as long as the draft can have none.
    pub fn of(draft: Draft, earlier: NetworkLink) -> Self {
        Self::read(draft, earlier, |_, _| {})
    }

    fn read(mut draft: Draft, earlier: NetworkLink, adapt: impl FnOnce(&mut Draft, &EdgeList)) -> Self {
        let (network, looks_directed) = match draft.kind {
            NetworkKind::Maze => (draft.network(), None),
            NetworkKind::Graph => match draft.edge_list() {
                Ok(list) => {
                    adapt(&mut draft, &list);
                    (draft.network_of(&list), list.looks_directed())
                }
                Err(error) => (Err(error), None),
            },
        };
        let fits_in_box = fits_in_text_box(&draft.text);
        let (question, link) = ask(&draft, &network, earlier);
        Self { draft, network, question, link, looks_directed, fits_in_box, is_own: true }
    }

    pub fn with_draft(&self, draft: Draft) -> Self {
        Self::of(draft, self.link.clone())
    }

    pub fn with_maze(&self, maze: &Maze) -> Self {
        self.with_draft(Draft::of_maze(maze))
    }

    /// The text is not read again, which matters where it has 100,000 lines.
    pub fn with_ends(&self, change: impl FnOnce(&mut Draft)) -> Self {
        let mut work = self.clone();
        change(&mut work.draft);
        (work.question, work.link) = ask(&work.draft, &work.network, self.link.clone());
        work
    }

    /// For an edit of the text.
    pub fn with_text(&self, text: &str) -> Self {
        Self::read(Draft { text: text.into(), ..self.draft.clone() }, self.link.clone(), |draft, list| {
            draft.place_newcomers(list);
            if draft.has_lost_its_ends(list) {
                draft.choose_ends(list);
            }
            if let Some(is_directed) = list.looks_directed().filter(|&now| Some(now) != self.looks_directed) {
                draft.is_directed = is_directed;
            }
        })
    }

    /// For a text that is another graph. The old one's arrows say nothing of it, but the user's own tick does.
    pub fn with_new_text(&self, text: &str) -> Self {
        let is_directed = self.draft.is_directed && self.looks_directed != Some(true);
        Self::read(Draft { text: text.into(), is_directed, ..self.draft.clone() }, self.link.clone(), Draft::adapt_to)
    }

    pub fn network(&self) -> Option<&Network> {
        self.network.as_deref().ok()
    }
}

fn ask(
    draft: &Draft,
    network: &Result<Arc<Network>, NetworkError>,
    earlier: NetworkLink,
) -> (Result<NetworkQuestion, NetworkError>, NetworkLink) {
    let question = network.clone().and_then(|network| draft.question_in(&network));
    let link = question.as_ref().map_or(earlier, NetworkLink::of);
    (question, link)
}

/// Whether less than half of the old text is still there, at its start and its end.
pub fn replaces(old: &str, new: &str) -> bool {
    let alike = |pair: &(u8, u8)| pair.0 == pair.1;
    let start = old.bytes().zip(new.bytes()).take_while(alike).count();
    let end = old.bytes().rev().zip(new.bytes().rev()).take_while(alike).count();
    2 * (start + end) < old.len() || old.trim().is_empty()
}
