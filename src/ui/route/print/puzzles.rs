//! The links to fill-in ladders and to puzzles on paper.

use std::collections::BTreeMap;

use super::{add_all_but_ends, add_kind, add_list};
use crate::{
    engine::List,
    ui::route::{FillRoute, FillShows, Parameters, PrintRoute, SetRoute, SheetWording},
};

pub fn fill_parameters(fill: &FillRoute) -> Parameters {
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

pub fn print_parameters(print: &PrintRoute) -> Parameters {
    let mut parameters = Parameters::default();
    parameters.add("ladder", &with_commas(&print.ladder));
    parameters.add("given", &with_commas(&print.given));
    add_all_but_ends(&mut parameters, &print.query);
    add_wording(&mut parameters, &print.wording);
    add_title_and_clues(&mut parameters, "", print.title.as_deref(), &print.clues);
    parameters
}

pub fn set_parameters(SetRoute { set, wording, edits }: &SetRoute) -> Parameters {
    let mut parameters = Parameters::default();
    if set.each.list != List::default() {
        add_list(&mut parameters, &set.each.list);
    }
    add_kind(&mut parameters, set.each.kind);
    parameters.add("count", &set.count.to_string());
    parameters.add("seed", &set.each.seed.to_string());
    if !set.is_unique {
        parameters.add("unique", "0");
    }
    add_wording(&mut parameters, wording);
    for (&index, edits) in edits {
        let prefix = sheet_prefix(index);
        if let Some(given) = &edits.given {
            parameters.add(&format!("{prefix}given"), &with_commas(given));
        }
        add_title_and_clues(&mut parameters, &prefix, edits.title.as_deref(), &edits.clues);
    }
    parameters
}

/// What the parameters of one sheet of a set begin with.
pub fn sheet_prefix(index: usize) -> String {
    format!("p{}.", index + 1)
}

fn add_wording(parameters: &mut Parameters, wording: &SheetWording) {
    let fields = [
        ("language", wording.language.map(|language| language.id())),
        ("meanings", wording.wants_english_clues.then_some("1")),
        ("instruction", wording.instruction.as_deref()),
        ("name-line", wording.name_line.as_deref()),
        ("key-title", wording.key_title.as_deref()),
        ("bank", wording.word_bank.as_deref()),
    ];
    for (name, value) in fields {
        if let Some(value) = value {
            parameters.add(name, value);
        }
    }
}

fn add_title_and_clues(
    parameters: &mut Parameters,
    prefix: &str,
    title: Option<&str>,
    clues: &BTreeMap<usize, String>,
) {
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
