//! From the fragment of an address to a route.

mod learn;
mod networks;
mod puzzles;

use std::str::FromStr;

use super::{
    CodeLanguage, CodeRoute, LinkError, Parameters, ParsedLink, Route, SlideForm, SlidesRoute, SolveRoute,
    opening_query,
    print::{pace_id, rule_id},
};
use crate::{
    engine::{FileFacts, List, ListSlice, OwnList, Query},
    lesson::listing::ListingStyle,
    network::NetworkKind,
    puzzle::{Day, PuzzleKind},
    scene::View,
    search::{Method, Pace, Rule, Search},
    words::{ALL_LENGTHS, Builtin, Casing, MAX_LETTERS, Moves, reader::ListLayout},
};

impl Route {
    pub fn parse(fragment: &str) -> ParsedLink {
        let mut parser = LinkParser::of(fragment);
        let route = parser.route(path_of(fragment));
        ParsedLink { route, error: parser.error }
    }
}

/// "learn/seen", from `#/learn/seen?a=b`.
fn path_of(fragment: &str) -> &str {
    fragment.split('?').next().unwrap_or_default().trim_start_matches('#').trim_matches('/')
}

/// It reads on past a bad value, so that the form can show the rest of the link.
struct LinkParser {
    parameters: Parameters,
    error: Option<LinkError>,
}

impl LinkParser {
    fn of(fragment: &str) -> Self {
        Self { parameters: Parameters::parse(fragment.split_once('?').map_or("", |(_, rest)| rest)), error: None }
    }

    fn route(&mut self, path: &str) -> Route {
        let (page, part) = path.split_once('/').unwrap_or((path, ""));
        match page {
            "learn" => self.learn(part),
            "maze" => Route::Network(self.network(NetworkKind::Maze)),
            "graph" => Route::Network(self.network(NetworkKind::Graph)),
            "slides" => Route::Slides(self.slides()),
            "fill" => Route::Fill(self.fill()),
            "list" => Route::AboutList(self.list_slice()),
            "print" if part == "set" => Route::PuzzleSet(self.puzzle_set()),
            "print" => Route::Print(self.print()),
            "code" if part == "class" => Route::ClassCheck,
            "code" => Route::Code(self.code()),
            "play" if part == "stats" => Route::PlayStats,
            "play" if self.asks_for_fresh_puzzle() => self.fresh_puzzle(),
            "play" if self.has_query() => Route::OwnPuzzle(self.query()),
            "play" => Route::DailyPuzzle(self.value("day", "a date such as 2026-12-01", Day::parse)),
            _ => Route::Solve(self.solve(path)),
        }
    }

    fn solve(&mut self, path: &str) -> SolveRoute {
        if !matches!(path, "" | "solve") {
            self.error = Some(LinkError::NoSuchPage(path.to_owned()));
        }
        let query = self.query();
        SolveRoute {
            query: if self.has_query() { query } else { Query { moves: query.moves, ..opening_query() } },
            compare: self.choice("compare", &Search::ALL, Search::id),
            rank: self.rank(),
            view: self.view(),
            pace: self.pace(),
            step: self.step(),
            is_embedded: self.parameters.get("embed").is_some(),
        }
    }

    fn slides(&mut self) -> SlidesRoute {
        let network = self.network_link();
        let query = match &network {
            Some(link) => Query::default().by(self.search_for(link.kind(), "search").unwrap_or_default()),
            None if self.has_query() => self.query(),
            None => Query::textbook(),
        };
        SlidesRoute {
            query,
            network,
            listing: self.choice("listing", &ListingStyle::ALL, ListingStyle::id).unwrap_or_default(),
            form: self.choice("form", &SlideForm::ALL, SlideForm::id).unwrap_or_default(),
            view: self.view(),
            pace: self.pace(),
            first_step: self.number("first").unwrap_or(0),
            last_step: self.number("last"),
        }
    }

    fn step(&mut self) -> Option<usize> {
        self.value("step", "a whole number or “end”", |text| {
            if text == "end" { Some(usize::MAX) } else { text.parse().ok() }
        })
    }

    fn rank(&mut self) -> u64 {
        self.number::<u64>("ladder").unwrap_or(1).saturating_sub(1)
    }

    fn view(&mut self) -> Option<View> {
        self.choice("view", &View::ALL, View::id)
    }

    fn pace(&mut self) -> Pace {
        self.choice("by", &[Pace::Level, Pace::Node], pace_id).unwrap_or_default()
    }

    fn code(&mut self) -> CodeRoute {
        CodeRoute {
            query: if self.has_query() { self.query_of_changes() } else { CodeRoute::default().query },
            language: self.choice("lang", &CodeLanguage::ALL, CodeLanguage::id),
            program: self.parameters.get("program").map(str::to_owned),
        }
    }

    fn has_query(&self) -> bool {
        self.has_any(&["from", "to", "words"])
    }

    fn has_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.parameters.get(name).is_some())
    }

    fn list_slice(&mut self) -> ListSlice {
        let parse_length = |text: &str| text.parse().ok().filter(|length| ALL_LENGTHS.contains(length));
        let length = self.value("letters", &format!("from 1 to {MAX_LETTERS}"), parse_length);
        ListSlice { list: self.list(), moves: self.moves(), length: length.unwrap_or(PuzzleKind::default().length) }
    }

    fn query(&mut self) -> Query {
        let list = self.list();
        let words = |name| list.unaccented(&self.words(name));
        Query {
            from: words("from"),
            to: words("to"),
            avoid: words("avoid").split(',').filter(|word| !word.is_empty()).map(str::to_owned).collect(),
            list,
            moves: self.moves(),
            rule: self.choice("rule", &[Rule::Classic, Rule::LeetCode], rule_id).unwrap_or_default(),
            search: self.choice("search", &Search::ALL, Search::id).unwrap_or_default(),
            method: self.choice("neighbours", &Method::ALL, Method::id).unwrap_or_default(),
        }
    }

    fn moves(&mut self) -> Moves {
        self.value("moves", "any of change, add-drop and anagram, with commas", Moves::from_id).unwrap_or_default()
    }

    /// For Code and the lesson, in which a move always changes a letter.
    fn query_of_changes(&mut self) -> Query {
        Query { moves: Moves::CHANGE, ..self.query() }
    }

    fn list(&mut self) -> List {
        if self.parameters.get("words").is_some() {
            return List::Words(self.words("words"));
        }
        if let Some(digest) = self.text("list").strip_prefix("own:") {
            return List::Own(OwnList { digest: digest.to_owned(), file: self.file_facts() });
        }
        self.choice("list", &Builtin::all(), Builtin::id).map(List::Builtin).unwrap_or_default()
    }

    /// They only help to find a file, so a link works without them.
    fn file_facts(&self) -> Option<FileFacts> {
        Some(FileFacts {
            name: self.parameters.get("name")?.to_owned(),
            bytes: self.parameters.get("size")?.parse().ok()?,
            layout: self.parameters.get("reading").and_then(ListLayout::from_id),
            encoding: self.parameters.get("encoding").map(str::to_owned),
        })
    }

    fn text(&self, name: &str) -> &str {
        self.parameters.get(name).unwrap_or("")
    }

    /// A link that was written by hand may have a Turkish list in capitals.
    fn words(&self, name: &str) -> String {
        Casing::of(self.text("words")).settle(self.text(name)).into_owned()
    }

    fn number<T: FromStr>(&mut self, name: &'static str) -> Option<T> {
        self.value(name, "a whole number", |text| text.parse().ok())
    }

    fn choice<T: Copy>(&mut self, name: &'static str, choices: &[T], id: fn(T) -> &'static str) -> Option<T> {
        let ids: Vec<&str> = choices.iter().copied().map(id).collect();
        let expected = format!("one of {}", ids.join(", "));
        self.value(name, &expected, |text| choices.iter().copied().find(|&choice| id(choice) == text))
    }

    /// `None` when the parameter is absent or bad.
    fn value<T>(&mut self, name: &'static str, expected: &str, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
        let text = self.parameters.get(name)?;
        let value = parse(text);
        if value.is_none() && self.error.is_none() {
            self.error = Some(LinkError::BadValue { name, value: text.to_owned(), expected: expected.to_owned() });
        }
        value
    }
}
