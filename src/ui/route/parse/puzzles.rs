//! The links to fill-in ladders, to fresh puzzles and to puzzles on paper.

use std::collections::BTreeMap;

use super::LinkParser;
use crate::{
    engine::{List, puzzle_lengths},
    puzzle::{
        Grade, PuzzleKind,
        fill::{Pattern, RUNG_COUNTS},
    },
    ui::route::{
        FillRoute, FillShows, MOST_PUZZLES_IN_SET, PrintRoute, Route, SetRoute, SheetEdits, SheetWording,
        print::sheet_prefix,
    },
    words::{Language, Word},
};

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
            route.rungs = rungs.iter().map(|rung| rung.spelled_in(route.query.list.language())).collect();
            route.shows = shows;
        }
        route
    }

    pub(super) fn print(&mut self) -> PrintRoute {
        let query = self.query();
        let parse_ladder = |text: &str| rungs_of(&query.list.unaccented(text), |word| Word::parse(word).ok());
        let ladder =
            self.value("ladder", &format!("2 to {} words with commas between them", RUNG_COUNTS.end()), parse_ladder);
        let mut route = PrintRoute::of(ladder.or(parse_ladder(USUAL_LADDER)).unwrap_or_default(), &query);
        let parse_given =
            |text: &str| rungs_of(&query.list.unaccented(text), Pattern::parse).filter(|given| route.can_give(given));
        if let Some(given) = self.value("given", "the ladder’s words, with _ for each hidden letter", parse_given) {
            route.given = given;
        }
        route.title = self.parameters.get("title").map(str::to_owned);
        route.wording = self.wording();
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

    fn wording(&mut self) -> SheetWording {
        let language = self.choice("language", &Vec::from_iter(Language::all()), Language::id);
        let text = |name| self.parameters.get(name).map(str::to_owned);
        SheetWording {
            language,
            wants_english_clues: text("meanings").is_some(),
            instruction: text("instruction"),
            name_line: text("name-line"),
            key_title: text("key-title"),
            word_bank: text("bank"),
        }
    }

    pub(super) fn puzzle_set(&mut self) -> SetRoute {
        let list = self.list();
        let kind = self.puzzle_kind(&list);
        let mut route = SetRoute::of(list, kind, self.number("seed").unwrap_or(1));
        let parse_count = |text: &str| text.parse().ok().filter(|count| (1..=MOST_PUZZLES_IN_SET).contains(count));
        if let Some(count) = self.value("count", &format!("from 1 to {MOST_PUZZLES_IN_SET}"), parse_count) {
            route.set.count = count;
        }
        route.set.is_unique = self.parameters.get("unique") != Some("0");
        route.wording = self.wording();
        let edits = (0..MOST_PUZZLES_IN_SET).map(|index| (index, self.sheet_edits(index)));
        route.edits = edits.filter(|(_, edits)| *edits != SheetEdits::default()).collect();
        route
    }

    pub(super) fn asks_for_fresh_puzzle(&self) -> bool {
        self.has_any(&["list", "words", "letters", "difficulty"]) && !self.has_any(&["from", "to", "day"])
    }

    pub(super) fn fresh_puzzle(&mut self) -> Route {
        let list = self.list();
        let kind = self.puzzle_kind(&list);
        Route::FreshPuzzle(list, kind)
    }

    fn puzzle_kind(&mut self, list: &List) -> PuzzleKind {
        let usual = PuzzleKind::default();
        let lengths = puzzle_lengths(list);
        let expected = format!("from {} to {}", lengths.start(), lengths.end());
        let parse_length = |text: &str| text.parse().ok().filter(|length| lengths.contains(length));
        PuzzleKind {
            length: self.value("letters", &expected, parse_length).unwrap_or(usual.length),
            grade: self.choice("difficulty", &Grade::ALL, Grade::id).unwrap_or(usual.grade),
        }
    }
}

fn rungs_of<T>(text: &str, parse: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
    if RUNG_COUNTS.contains(&text.split(',').count()) { text.split(',').map(parse).collect() } else { None }
}
