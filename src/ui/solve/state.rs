//! The Solve page's reducer, and its link.

use std::rc::Rc;

use yew::Reducible;

use crate::{
    engine::{List, Problem, Query},
    search::{Pace, Search},
    ui::{
        link::{Link, broken},
        theatre::{END, Playback},
    },
};

#[derive(Clone, PartialEq)]
pub struct State {
    pub query: Query,
    pub compare: Option<Search>,
    pub is_embedded: bool,
    pub playback: Playback,
    /// The place of the ladder on show among the shortest.
    pub rank: u64,
    /// Counts searches, so that asking the same again runs it again.
    pub run: u32,
    /// Counts the times that the form should show the query afresh. Changing a setting elsewhere is not one.
    pub revision: u32,
    /// The user asked for this search here, so Back should return to the one before.
    pub is_new_in_history: bool,
    /// The form, once it no longer matches the search on show.
    pub draft: Option<Result<Query, Problem>>,
    /// While there is one, nothing is searched.
    pub problem: Option<Problem>,
}

pub enum Action {
    Open(Link),
    /// Search, and play from the start.
    Find(Query),
    /// Search again with one thing changed, and stay at the answer if it is on show.
    Amend(Query),
    Compare(Option<Search>),
    Edit(Result<Query, Problem>),
    Play(Playback),
    Rank(u64),
    Fail(Problem),
}

impl State {
    pub fn open(link: &Link) -> Self {
        let (query, problem) =
            if link.has_query() { link.query() } else { (Query::new("cold", "warm", List::default()), link.query().1) };
        let mut state = Self {
            query,
            compare: None,
            is_embedded: link.get("embed").is_some(),
            playback: Playback::playing(Pace::Level, 0),
            rank: 0,
            run: 0,
            revision: 0,
            is_new_in_history: false,
            draft: None,
            problem,
        };
        let fault = state.read_view(link).err();
        state.problem = state.problem.take().or(fault);
        state
    }

    fn read_view(&mut self, link: &Link) -> Result<(), Problem> {
        if !matches!(link.path.as_str(), "" | "solve") {
            return Err(Problem::new(format!(
                "This link is broken: there is no page called “{}”. Choose a page above, or start afresh here.",
                link.path
            )));
        }
        self.compare = link.search("compare")?;
        self.rank = link.number("ladder")?.unwrap_or(1).saturating_sub(1) as u64;
        self.playback.pace =
            self.allowed([Pace::Level, Pace::Word][link.choice("by", &["level", "word"])?.unwrap_or(0)]);
        if let Some(step) = link.get("step") {
            let step = if step == "end" {
                Ok(END)
            } else {
                step.parse().map_err(|_| broken("step", step, "a whole number or “end”"))
            };
            self.playback = Playback::paused(self.playback.pace, step?);
        }
        Ok(())
    }

    fn allowed(&self, pace: Pace) -> Pace {
        if self.query.search.has_levels() && self.compare.is_none_or(Search::has_levels) { pace } else { Pace::Word }
    }

    /// With `at_step`, the link opens paused where the player is.
    pub fn link(&self, at_step: bool) -> Link {
        let Playback { step, pace, .. } = self.playback;
        Link::to("solve")
            .with_query(&self.query)
            .with_if(self.compare.is_some(), "compare", self.compare.unwrap_or_default().id())
            .with_if(pace == Pace::Word, "by", "word")
            .with_if(at_step, "step", &if step == END { "end".into() } else { step.to_string() })
            .with_if(self.rank > 0, "ladder", &(self.rank + 1).to_string())
            .with_if(self.is_embedded, "embed", "1")
    }

    fn search_again(&mut self, query: Query, compare: Option<Search>, from_start: bool) {
        // Stepping by word is kept only where it was a choice.
        let pace = if self.allowed(Pace::Level) == Pace::Level { self.playback.pace } else { Pace::Level };
        (self.query, self.compare) = (query, compare);
        self.playback.pace = self.allowed(pace);
        if from_start {
            (self.playback.step, self.playback.playing) = (0, true);
        }
        (self.rank, self.run, self.is_new_in_history, self.draft, self.problem) = (0, self.run + 1, true, None, None);
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut state = (*self).clone();
        match action {
            Action::Open(link) => state = Self { run: self.run + 1, revision: self.revision + 1, ..Self::open(&link) },
            Action::Find(query) => {
                let compare =
                    self.compare.filter(|&other| other != query.search && !(other.needs_end() && query.to.is_empty()));
                state.search_again(query, compare, true);
                state.revision += 1;
            }
            Action::Amend(query) => state.search_again(query, self.compare, false),
            Action::Compare(other) => state.search_again(self.query.clone(), other, true),
            Action::Edit(draft) => (state.draft, state.playback.playing) = (Some(draft), false),
            Action::Play(playback) => state.playback = playback,
            Action::Rank(rank) => state.rank = rank,
            Action::Fail(problem) => state.problem = Some(problem),
        }
        Rc::new(state)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_keeps_its_view() {
        let href = "#solve?from=a&to=b&list=large&compare=dfs&by=word&step=3&ladder=2&embed=1";
        assert_eq!(State::open(&Link::parse(href)).link(true).href(), href);
    }

    #[test]
    fn a_search_with_no_levels_steps_by_word_without_changing_the_choice() {
        let state = Rc::new(State::open(&Link::parse("#solve?from=a&to=b&search=dfs")));
        assert_eq!(state.playback.pace, Pace::Word);
        assert_eq!(state.reduce(Action::Find(Query::default())).playback, Playback::playing(Pace::Level, 0));
    }
}
