//! From a route to the fragment of its address. What is the default is left out.

use std::collections::BTreeMap;

use super::{FillRoute, FillShows, Parameters, PrintRoute, Route, SetRoute, SlideForm, SlidesRoute, SolveRoute};
use crate::{
    engine::{FileFacts, List, Query},
    lesson::chapters::CHAPTERS,
    scene::View,
    search::{Method, Pace, Rule, Search},
    words::Moves,
};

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
            Self::Slides(_) => "slides".into(),
            Self::Fill(_) => "fill".into(),
            Self::Print(_) => "print".into(),
            Self::PuzzleSet(_) => "print/set".into(),
            Self::Chapter(index) => format!("learn/{}", CHAPTERS[*index].id),
            Self::SeededExercise(_) | Self::OwnExercise(_) => "learn/practice".into(),
            Self::ExerciseMaker(_) => "learn/make".into(),
            Self::AnswerKey { .. } | Self::OwnAnswerKey(_) => "learn/key".into(),
            Self::Mistakes { .. } => "learn/mistakes".into(),
            Self::Code(_) => "code".into(),
            Self::ClassCheck => "code/class".into(),
            Self::DailyPuzzle(_) | Self::OwnPuzzle(_) => "play".into(),
            Self::PlayStats => "play/stats".into(),
        }
    }

    pub fn parameters(&self) -> Parameters {
        let mut parameters = Parameters::default();
        match self {
            Self::Solve(solve) => parameters = solve_parameters(solve),
            Self::Fill(fill) => parameters = fill_parameters(fill),
            Self::Print(print) => parameters = print_parameters(print),
            Self::PuzzleSet(set) => parameters = set_parameters(set),
            Self::Slides(slides) => parameters = slides_parameters(slides),
            Self::OwnExercise(query)
            | Self::ExerciseMaker(query)
            | Self::OwnAnswerKey(query)
            | Self::OwnPuzzle(query) => parameters = query_parameters(query),
            Self::Chapter(_)
            | Self::SeededExercise(None)
            | Self::DailyPuzzle(None)
            | Self::PlayStats
            | Self::ClassCheck => {}
            Self::SeededExercise(Some(seed)) => parameters.add("seed", &seed.to_string()),
            Self::DailyPuzzle(Some(day)) => parameters.add("day", &day.to_string()),
            Self::AnswerKey { first_seed, count } => {
                parameters.add("seed", &first_seed.to_string());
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
    if let Some(other) = solve.compare {
        parameters.add("compare", other.id());
    }
    add_view_and_pace(&mut parameters, solve.view, solve.pace);
    match solve.step {
        Some(usize::MAX) => parameters.add("step", "end"),
        Some(step) => parameters.add("step", &step.to_string()),
        None => {}
    }
    if solve.rank > 0 {
        parameters.add("ladder", &(solve.rank + 1).to_string());
    }
    if solve.is_embedded {
        parameters.add("embed", "1");
    }
    parameters
}

fn slides_parameters(slides: &SlidesRoute) -> Parameters {
    let mut parameters = query_parameters(&slides.query);
    add_view_and_pace(&mut parameters, slides.view, slides.pace);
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

fn fill_parameters(fill: &FillRoute) -> Parameters {
    let mut parameters = Parameters::default();
    parameters.add("rungs", &with_commas(&fill.rungs));
    add_all_but_ends(&mut parameters, &fill.query);
    if fill.shows != FillShows::default() {
        parameters.add("show", fill.shows.id());
    }
    if fill.rank > 0 {
        parameters.add("solution", &(fill.rank + 1).to_string());
    }
    parameters
}

fn print_parameters(print: &PrintRoute) -> Parameters {
    let mut parameters = Parameters::default();
    parameters.add("ladder", &with_commas(&print.ladder));
    parameters.add("given", &with_commas(&print.given));
    add_all_but_ends(&mut parameters, &print.query);
    if print.wants_meanings {
        parameters.add("meanings", "1");
    }
    add_wording(&mut parameters, "", print.title.as_deref(), &print.clues);
    parameters
}

fn set_parameters(SetRoute { set, edits }: &SetRoute) -> Parameters {
    let mut parameters = Parameters::default();
    parameters.add("letters", &set.length.to_string());
    parameters.add("difficulty", set.grade.id());
    parameters.add("count", &set.count.to_string());
    parameters.add("seed", &set.seed.to_string());
    for (&index, edits) in edits {
        let prefix = sheet_prefix(index);
        if let Some(given) = &edits.given {
            parameters.add(&format!("{prefix}given"), &with_commas(given));
        }
        add_wording(&mut parameters, &prefix, edits.title.as_deref(), &edits.clues);
    }
    parameters
}

/// What the parameters of one sheet of a set begin with.
pub fn sheet_prefix(index: usize) -> String {
    format!("p{}.", index + 1)
}

fn add_wording(parameters: &mut Parameters, prefix: &str, title: Option<&str>, clues: &BTreeMap<usize, String>) {
    if let Some(title) = title {
        parameters.add(&format!("{prefix}title"), title);
    }
    for (rung, clue) in clues {
        parameters.add(&format!("{prefix}clue{}", rung + 1), clue);
    }
}

fn with_commas(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(",")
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

fn add_all_but_ends(parameters: &mut Parameters, query: &Query) {
    match &query.list {
        List::Builtin(list) => parameters.add("list", list.id()),
        List::Words(words) => parameters.add("words", words),
        List::Own(own) => {
            parameters.add("list", &format!("own:{}", own.digest));
            if let Some(file) = &own.file {
                add_file_facts(parameters, file);
            }
        }
    }
    if query.rule != Rule::default() {
        parameters.add("rule", rule_id(query.rule));
    }
    if query.moves != Moves::default() {
        parameters.add("moves", &query.moves.id());
    }
    if !query.avoid.is_empty() {
        parameters.add("avoid", &query.avoid.join(","));
    }
    if query.search != Search::default() {
        parameters.add("search", query.search.id());
    }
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
        Pace::Word => "word",
    }
}
