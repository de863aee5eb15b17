//! Links, which are a public format: docs/links.md lists what must keep working.

mod code;
mod fill;
mod hand_in;
mod network;
mod parameters;
mod parse;
mod print;
mod sheets;
mod slides;
#[cfg(test)]
mod tests;

pub use code::{CodeLanguage, CodeRoute};
pub use fill::{FillRoute, FillShows};
pub use hand_in::{ExerciseLink, HandIn};
pub use network::{NetworkLink, NetworkRoute};
pub use parameters::Parameters;
pub use print::query_parameters;
pub use sheets::{MOST_PUZZLES_IN_SET, PrintRoute, SetRoute, SheetEdits, SheetWording};
pub use slides::{SlideForm, SlidesRoute};

use crate::{
    browser::address,
    engine::{List, ListSlice, Query},
    lesson::{Mistake, exercise::ExerciseKind},
    puzzle::{Day, PuzzleKind},
    scene::View,
    search::{Pace, Search},
    words::Builtin,
};

/// Some chat and mail programs cut longer links.
pub const MOST_LINK_CHARS: usize = 2000;
pub const USUAL_CLASS_SIZE: u32 = 20;
pub const LARGEST_CLASS_SIZE: u32 = 500;

/// Every place that a link can lead to.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Solve(SolveRoute),
    Network(NetworkRoute),
    Slides(SlidesRoute),
    Fill(FillRoute),
    AboutList(ListSlice),
    Print(PrintRoute),
    PuzzleSet(SetRoute),
    /// A place in `CHAPTERS`.
    Chapter(usize),
    /// With no seed it is the first exercise, as a teacher meets it.
    SeededExercise {
        kind: ExerciseKind,
        seed: Option<u32>,
    },
    /// As a student meets it.
    OwnExercise(Query),
    /// The same, under the form that makes it.
    ExerciseMaker(Query),
    OwnAnswerKey(Query),
    NetworkExercise(NetworkLink),
    Teach,
    /// With none, it is the teacher's empty table.
    HandIns(Option<HandIn>),
    AnswerKey {
        kind: ExerciseKind,
        first_seed: u32,
        count: u32,
    },
    Mistakes {
        query: Query,
        shown: Mistake,
    },
    Code(CodeRoute),
    ClassCheck,
    /// With no day it is today's.
    DailyPuzzle(Option<Day>),
    OwnPuzzle(Query),
    /// It gives way to the link of the puzzle that is made.
    FreshPuzzle(List, PuzzleKind),
    PlayStats,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SolveRoute {
    pub query: Query,
    pub compare: Option<Search>,
    /// With none, the size of the list decides.
    pub view: Option<View>,
    pub pace: Pace,
    /// The step to open paused at. With none, the search plays.
    pub step: Option<usize>,
    /// The place of the ladder on show among the shortest, from 0.
    pub rank: u64,
    pub is_embedded: bool,
}

/// As much of a link as can be read, and the first thing that is wrong with the rest.
#[derive(Clone, Debug, PartialEq)]
pub struct ParsedLink {
    pub route: Route,
    pub error: Option<LinkError>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LinkError {
    BadValue { name: &'static str, value: String, expected: String },
    NoSuchPage(String),
    NoSuchChapter(String),
    CutShort,
}

impl ParsedLink {
    /// The link in the address bar now, which may be newer than the one that was last drawn.
    pub fn current() -> Self {
        Route::parse(&address::fragment())
    }
}

impl Route {
    pub fn solve(query: Query) -> Self {
        Self::Solve(SolveRoute { query, ..SolveRoute::default() })
    }

    pub fn fresh_puzzle(list: List, kind: PuzzleKind) -> Self {
        let kind = kind.suiting(&list);
        Self::FreshPuzzle(list, kind)
    }

    pub fn network(link: NetworkLink) -> Self {
        Self::Network(NetworkRoute::of(link))
    }

    pub fn exercise(link: ExerciseLink) -> Self {
        match link {
            ExerciseLink::Seeded(kind, seed) => Self::SeededExercise { kind, seed: Some(seed) },
            ExerciseLink::Words(query) => Self::OwnExercise(query),
            ExerciseLink::Network(link) => Self::NetworkExercise(link),
        }
    }

    pub fn is_embedded(&self) -> bool {
        matches!(
            self,
            Self::Solve(SolveRoute { is_embedded: true, .. }) | Self::Network(NetworkRoute { is_embedded: true, .. })
        )
    }

    pub fn mistakes(query: Query) -> Self {
        Self::Mistakes { query, shown: Mistake::ALL[0] }
    }

    /// Keeps the address bar on what a page shows, unless a link to another page has just been followed.
    pub fn show_in_address(&self) {
        if ParsedLink::current().route.path() == self.path() {
            address::replace(&self.href());
        }
    }
}

/// What Solve shows when its link names no words.
pub fn opening_query() -> Query {
    let [from, to] = Builtin::Standard.example();
    Query::new(from, to, List::default())
}
