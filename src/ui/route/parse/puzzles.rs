//! The links to fill-in ladders and to puzzles on paper.

use std::collections::BTreeMap;

use super::LinkParser;
use crate::{
    engine::MakePuzzleSet,
    puzzle::{
        Grade,
        fill::{Pattern, RUNG_COUNTS},
        maker::PUZZLE_LENGTHS,
    },
    ui::route::{FillRoute, FillShows, MOST_PUZZLES_IN_SET, PrintRoute, SetRoute, SheetEdits, print::sheet_prefix},
    words::Word,
};

const USUAL_LENGTH: usize = 4;
const USUAL_SET_SIZE: usize = 10;
const USUAL_LADDER: &str = "cold,cord,card,ward,warm";

impl LinkParser {
    pub(super) fn fill(&mut self) -> FillRoute {
        let expected = format!("2 to {} rungs with commas between them, such as cat,_o_,___,dog", RUNG_COUNTS.end());
        let rungs = self.value("rungs", &expected, |text| rungs_of(text, Pattern::parse));
        let shows = self.choice("show", &FillShows::ALL, FillShows::id).unwrap_or_default();
        let query = self.query();
        let mut route = FillRoute::blank(&query);
        route.query.avoid = query.avoid;
        route.rank = self.number::<usize>("solution").unwrap_or(1).saturating_sub(1);
        if let Some(rungs) = rungs {
            route.rungs = rungs;
            route.shows = shows;
        }
        route
    }

    pub(super) fn print(&mut self) -> PrintRoute {
        let parse_ladder = |text: &str| rungs_of(text, |word| Word::parse(word).ok());
        let ladder =
            self.value("ladder", &format!("2 to {} words with commas between them", RUNG_COUNTS.end()), parse_ladder);
        let mut route = PrintRoute::of(ladder.or(parse_ladder(USUAL_LADDER)).unwrap_or_default(), &self.query());
        let parse_given = |text: &str| rungs_of(text, Pattern::parse).filter(|given| route.can_give(given));
        if let Some(given) = self.value("given", "the ladder’s words, with _ for each hidden letter", parse_given) {
            route.given = given;
        }
        route.title = self.parameters.get("title").map(str::to_owned);
        route.wants_meanings = self.parameters.get("meanings").is_some();
        route.clues = self.clues("", route.ladder.len());
        route
    }

    fn clues(&self, prefix: &str, rungs: usize) -> BTreeMap<usize, String> {
        let clue = |rung: usize| Some((rung, self.parameters.get(&format!("{prefix}clue{}", rung + 1))?.to_owned()));
        (0..rungs).filter_map(clue).collect()
    }

    fn sheet_edits(&self, index: usize) -> SheetEdits {
        let prefix = sheet_prefix(index);
        let field = |name: &str| self.parameters.get(&format!("{prefix}{name}"));
        SheetEdits {
            given: field("given").and_then(|text| rungs_of(text, Pattern::parse)),
            title: field("title").map(str::to_owned),
            clues: self.clues(&prefix, *RUNG_COUNTS.end()),
        }
    }

    pub(super) fn puzzle_set(&mut self) -> SetRoute {
        let parse_length = |text: &str| text.parse().ok().filter(|length| PUZZLE_LENGTHS.contains(length));
        let parse_count = |text: &str| text.parse().ok().filter(|count| (1..=MOST_PUZZLES_IN_SET).contains(count));
        let set = MakePuzzleSet {
            length: self.value("letters", "from 3 to 6", parse_length).unwrap_or(USUAL_LENGTH),
            grade: self.choice("difficulty", &Grade::ALL, Grade::id).unwrap_or(Grade::Easy),
            count: self
                .value("count", &format!("from 1 to {MOST_PUZZLES_IN_SET}"), parse_count)
                .unwrap_or(USUAL_SET_SIZE),
            seed: self.number("seed").unwrap_or(1),
        };
        let edits = (0..MOST_PUZZLES_IN_SET).map(|index| (index, self.sheet_edits(index)));
        SetRoute { set, edits: edits.filter(|(_, edits)| *edits != SheetEdits::default()).collect() }
    }
}

fn rungs_of<T>(text: &str, parse: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
    if RUNG_COUNTS.contains(&text.split(',').count()) { text.split(',').map(parse).collect() } else { None }
}
