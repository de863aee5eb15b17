//! From a route to the fragment of its address. What is the default is left out.

mod puzzles;

pub use puzzles::sheet_prefix;

use super::{HandIn, NetworkRoute, Parameters, Route, SlideForm, SlidesRoute, SolveRoute, hand_in::moves_as_numbers};
use crate::{
    engine::{FileFacts, List, Query},
    lesson::{chapters::CHAPTERS, exercise::ExerciseKind, listing::ListingStyle},
    puzzle::PuzzleKind,
    scene::View,
    search::{Method, Pace, Rule, Search},
    words::Moves,
};
use puzzles::{fill_parameters, print_parameters, set_parameters};

impl Route {
    /// With its `#`.
    pub fn href(&self) -> String {
        let parameters = self.parameters().encode();
        let separator = if parameters.is_empty() { "" } else { "?" };
        format!("#{}{separator}{parameters}", self.path())
    }

    /// "learn/seen".
    pub fn path(&self) -> String {
        match self {
            Self::Solve(_) => "solve".into(),
            Self::Network(route) => route.link.kind().id().into(),
            Self::Teach => "learn/teach".into(),
            Self::HandIns(_) => "learn/hand-in".into(),
            Self::Slides(_) => "slides".into(),
            Self::Fill(_) => "fill".into(),
            Self::AboutList(_) => "list".into(),
            Self::Print(_) => "print".into(),
            Self::PuzzleSet(_) => "print/set".into(),
            Self::Chapter(index) => format!("learn/{}", CHAPTERS[*index].id),
            Self::SeededExercise { .. } | Self::OwnExercise(_) | Self::NetworkExercise(_) => "learn/practice".into(),
            Self::ExerciseMaker(_) => "learn/make".into(),
            Self::AnswerKey { .. } | Self::OwnAnswerKey(_) => "learn/key".into(),
            Self::Mistakes { .. } => "learn/mistakes".into(),
            Self::Code(_) => "code".into(),
            Self::ClassCheck => "code/class".into(),
            Self::DailyPuzzle(_) | Self::OwnPuzzle(_) | Self::FreshPuzzle(..) => "play".into(),
            Self::PlayStats => "play/stats".into(),
        }
    }

    pub fn parameters(&self) -> Parameters {
        let mut parameters = Parameters::default();
        match self {
            Self::Solve(solve) => parameters = solve_parameters(solve),
            Self::Fill(fill) => parameters = fill_parameters(fill),
            Self::AboutList(slice) => {
                add_all_but_ends(&mut parameters, &slice.query("", ""));
                parameters.add("letters", &slice.length.to_string());
            }
            Self::FreshPuzzle(list, kind) => {
                add_list(&mut parameters, list);
                add_kind(&mut parameters, *kind);
            }
            Self::Print(print) => parameters = print_parameters(print),
            Self::PuzzleSet(set) => parameters = set_parameters(set),
            Self::Slides(slides) => parameters = slides_parameters(slides),
            Self::OwnExercise(query)
            | Self::ExerciseMaker(query)
            | Self::OwnAnswerKey(query)
            | Self::OwnPuzzle(query) => parameters = query_parameters(query),
            Self::Chapter(_)
            | Self::Teach
            | Self::HandIns(None)
            | Self::DailyPuzzle(None)
            | Self::PlayStats
            | Self::ClassCheck => {}
            Self::SeededExercise { kind, seed } => parameters = seed_parameters(*kind, *seed),
            Self::Network(route) => parameters = network_parameters(route),
            Self::NetworkExercise(link) => parameters = link.parameters(),
            Self::HandIns(Some(hand_in)) => parameters = hand_in_parameters(hand_in),
            Self::DailyPuzzle(Some(day)) => parameters.add("day", &day.to_string()),
            Self::AnswerKey { kind, first_seed, count } => {
                parameters = seed_parameters(*kind, Some(*first_seed));
                parameters.add("count", &count.to_string());
            }
            Self::Code(code) => {
                parameters = query_parameters(&code.query);
                if let Some(language) = code.language {
                    parameters.add("lang", language.id());
                }
                if let Some(program) = &code.program {
                    parameters.add("program", program);
                }
            }
            Self::Mistakes { query, shown } => {
                parameters = query_parameters(query);
                parameters.add("mistake", shown.id());
            }
        }
        parameters
    }
}

fn solve_parameters(solve: &SolveRoute) -> Parameters {
    let mut parameters = query_parameters(&solve.query);
    add_comparison(&mut parameters, solve.compare);
    add_view_and_pace(&mut parameters, solve.view, solve.pace);
    add_place(&mut parameters, solve.step, solve.rank, solve.is_embedded);
    parameters
}

fn network_parameters(route: &NetworkRoute) -> Parameters {
    let mut parameters = route.link.parameters();
    add_search(&mut parameters, route.search);
    add_comparison(&mut parameters, route.compare);
    add_view_and_pace(&mut parameters, route.view, route.pace);
    add_place(&mut parameters, route.step, route.rank, route.is_embedded);
    parameters
}

fn seed_parameters(kind: ExerciseKind, seed: Option<u32>) -> Parameters {
    let mut parameters = Parameters::default();
    if kind != ExerciseKind::default() {
        parameters.add("kind", kind.id());
    }
    if let Some(seed) = seed {
        parameters.add("seed", &seed.to_string());
    }
    parameters
}

/// The counts come last, so a link that was cut short lacks one and is known for it.
fn hand_in_parameters(hand_in: &HandIn) -> Parameters {
    let mut parameters = Route::exercise(hand_in.exercise.clone()).parameters();
    if !hand_in.student.is_empty() {
        parameters.add("student", &hand_in.student);
    }
    parameters.add("turns", &moves_as_numbers(&hand_in.moves));
    parameters.add("wrong", &hand_in.wrong_moves.to_string());
    parameters.add("hints", &hand_in.hints.to_string());
    parameters
}

fn add_search(parameters: &mut Parameters, search: Search) {
    if search != Search::default() {
        parameters.add("search", search.id());
    }
}

fn add_comparison(parameters: &mut Parameters, compare: Option<Search>) {
    if let Some(other) = compare {
        parameters.add("compare", other.id());
    }
}

fn add_place(parameters: &mut Parameters, step: Option<usize>, rank: u64, is_embedded: bool) {
    match step {
        Some(usize::MAX) => parameters.add("step", "end"),
        Some(step) => parameters.add("step", &step.to_string()),
        None => {}
    }
    if rank > 0 {
        parameters.add("ladder", &(rank + 1).to_string());
    }
    if is_embedded {
        parameters.add("embed", "1");
    }
}

fn slides_parameters(slides: &SlidesRoute) -> Parameters {
    let mut parameters = match &slides.network {
        Some(link) => {
            network_parameters(&NetworkRoute { search: slides.query.search, ..NetworkRoute::of(link.clone()) })
        }
        None => query_parameters(&slides.query),
    };
    add_view_and_pace(&mut parameters, slides.view, slides.pace);
    if slides.listing != ListingStyle::default() {
        parameters.add("listing", slides.listing.id());
    }
    if slides.form != SlideForm::default() {
        parameters.add("form", slides.form.id());
    }
    if slides.first_step > 0 {
        parameters.add("first", &slides.first_step.to_string());
    }
    if let Some(step) = slides.last_step {
        parameters.add("last", &step.to_string());
    }
    parameters
}

fn add_view_and_pace(parameters: &mut Parameters, view: Option<View>, pace: Pace) {
    if let Some(view) = view {
        parameters.add("view", view.id());
    }
    if pace != Pace::default() {
        parameters.add("by", pace_id(pace));
    }
}

/// Their order is part of the keys of stored games.
pub fn query_parameters(query: &Query) -> Parameters {
    let mut parameters = Parameters::default();
    parameters.add("from", &query.from);
    parameters.add("to", &query.to);
    add_all_but_ends(&mut parameters, query);
    parameters
}

fn add_kind(parameters: &mut Parameters, kind: PuzzleKind) {
    parameters.add("letters", &kind.length.to_string());
    parameters.add("difficulty", kind.grade.id());
}

fn add_list(parameters: &mut Parameters, list: &List) {
    match list {
        List::Builtin(list) => parameters.add("list", list.id()),
        List::Words(words) => parameters.add("words", words),
        List::Own(own) => {
            parameters.add("list", &format!("own:{}", own.digest));
            if let Some(file) = &own.file {
                add_file_facts(parameters, file);
            }
        }
    }
}

fn add_all_but_ends(parameters: &mut Parameters, query: &Query) {
    add_list(parameters, &query.list);
    if query.rule != Rule::default() {
        parameters.add("rule", rule_id(query.rule));
    }
    if query.moves != Moves::default() {
        parameters.add("moves", &query.moves.id());
    }
    if !query.avoid.is_empty() {
        parameters.add("avoid", &query.avoid.join(","));
    }
    add_search(parameters, query.search);
    if query.method != Method::default() {
        parameters.add("neighbours", query.method.id());
    }
}

fn add_file_facts(parameters: &mut Parameters, file: &FileFacts) {
    parameters.add("name", &file.name);
    parameters.add("size", &file.bytes.to_string());
    if let Some(layout) = &file.layout {
        parameters.add("reading", &layout.id());
    }
    if let Some(encoding) = &file.encoding {
        parameters.add("encoding", encoding);
    }
}

pub fn rule_id(rule: Rule) -> &'static str {
    match rule {
        Rule::Classic => "classic",
        Rule::LeetCode => "leetcode",
    }
}

pub fn pace_id(pace: Pace) -> &'static str {
    match pace {
        Pace::Level => "level",
        Pace::Node => "word",
    }
}
