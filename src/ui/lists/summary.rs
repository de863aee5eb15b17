//! What was understood of the user's list, and the ways to read it otherwise.

use yew::prelude::*;

use super::{loaded::LoadedList, state::LayoutChoice, table::TableChooser};
use crate::{
    engine::ListSummary,
    ui::{
        hooks::Shared,
        widgets::{Checkbox, Select, SelectOption, with_quotes},
    },
    wording::{counted, grouped},
    words::{
        Casing, Word,
        reader::{CaseSource, ListLayout, Loss, ReadReport, Skipped},
    },
};

/// Selects the first control that changes how the list is read, or else the box in which it can be mended.
pub const READING_CONTROLS: [&str; 2] = ["#dictionary-summary :is(button, select)", "#own-words"];
pub const NO_AFFIXES: &str = "Open this dictionary’s .aff file too. Only that says which entries are whole words, so \
    until then a ladder may pass through one that is not.";

#[derive(PartialEq, Properties)]
pub struct ReadingSummaryProps {
    pub list: Shared<LoadedList>,
    pub pending_layout: Option<ListLayout>,
    pub kept_name: Option<String>,
    pub start_word: String,
    pub on_layout: Callback<LayoutChoice>,
}

#[component]
pub fn ReadingSummary(props: &ReadingSummaryProps) -> Html {
    let summary = &props.list.summary;
    let report = match &props.pending_layout {
        Some(layout) => summary.report.with_layout(layout),
        None => summary.report.clone(),
    };
    let name = props.kept_name.as_deref().or(props.list.source.file_name.as_deref()).unwrap_or("Your list");
    let more = if summary.count() > report.first_words.len() { "…" } else { "" };

    let layouts = report.layouts.clone();
    let options: Vec<_> = layouts.iter().map(|layout| SelectOption::named(layout.description())).collect();
    let chosen = layouts.iter().position(|layout| *layout == report.layout).unwrap_or(0);
    let on_pick = props.on_layout.reform(move |index: usize| LayoutChoice::Whole(layouts[index].clone()));
    let on_header = props.on_layout.reform(LayoutChoice::HasHeader);
    html! {
        <div id="dictionary-summary" data-words={summary.count().to_string()}>
            if let Some(table) = report.table.clone() {
                <TableChooser {table} on_column={props.on_layout.reform(LayoutChoice::Column)} />
            }
            <div class="reading">
                <div role="status">
                    <p>
                        {format!("{name}: ")}
                        <b>{counted(summary.count(), "word")}</b>
                        {count_of_same_length(summary, &props.start_word)}
                        if summary.count() > 0 {
                            <span class="note" translate="no">{format!(" · {}{more}", report.first_words.join(", "))}</span>
                        }
                    </p>
                    if let Some(test_case) = &report.test_case {
                        <p class="note">{test_case_sentence(test_case.source)}</p>
                    }
                    if let Some(sentence) = casing_sentence(report.casing) {
                        <p class="note">{with_quotes(sentence)}{" Words in lower case are read as they stand."}</p>
                    }
                    if report.lacks_affixes {
                        <p class="loss">{NO_AFFIXES}</p>
                    }
                    {skipped_entries(&report, report.taken - summary.count())}
                </div>
                <div class="row">
                    if options.len() > 1 && report.test_case.is_none() {
                        <Select id="layout" label="Read as" {options} {chosen} {on_pick} />
                    }
                    if let Some(table) = &report.table {
                        <Checkbox
                            id="has-header"
                            label="First row is a header"
                            is_checked={table.has_header}
                            on_toggle={on_header}
                        />
                    }
                </div>
            </div>
        </div>
    }
}

fn casing_sentence(casing: Casing) -> Option<&'static str> {
    match casing {
        Casing::Usual => None,
        Casing::Turkish => Some("It looks Turkish, so “I” is read as “ı”."),
        Casing::Doubtful => Some("It has few Turkish letters, so “I” is read as “i”."),
    }
}

fn test_case_sentence(source: CaseSource) -> &'static str {
    match source {
        CaseSource::LeetCode => "Read as a LeetCode test case: its two words and its rule are filled in.",
        CaseSource::Classic => "Read as a test case of the classic problem: its two words and its rule are filled in.",
        CaseSource::Unknown => "Read as a test case: its two words are filled in. It does not say which rule it keeps.",
    }
}

/// What stood where a word should have comes first, so that its counts add up to the loss.
fn skipped_entries(report: &ReadReport, repeats: usize) -> Html {
    let (lost, others): (Vec<&Skipped>, Vec<&Skipped>) =
        report.skipped.iter().partition(|group| group.reason.is_loss());
    let sentences = |verb: &str, groups: &[&Skipped]| -> String {
        let sentence = |group: &&Skipped| {
            format!("{verb} {}, {}: “{}”. ", grouped(group.count), group.why(), group.examples.join("”, “"))
        };
        groups.iter().map(sentence).collect()
    };
    html! {
        <p class="note">
            if let Some(loss) = report.heavy_loss() {
                <span class="loss">{loss_sentence(&loss)}{" "}</span>
            }
            {with_quotes(&sentences("Skipped", &lost))}
            {with_quotes(&sentences("Set aside", &others))}
            if repeats > 0 {
                {format!("Set aside {}.", counted(repeats, "repeat"))}
            }
        </p>
    }
}

pub fn loss_sentence(loss: &Loss) -> String {
    format!("{} of the {} entries in your list were skipped.", grouped(loss.skipped), grouped(loss.entries))
}

/// ", 8 of 4 letters": only the words as long as the start word can be on its ladder.
fn count_of_same_length(summary: &ListSummary, start_word: &str) -> Option<String> {
    let length = Word::parse(start_word).ok()?.length();
    let count = summary.counts_by_length.get(length)?;
    Some(format!(", {} of {}", grouped(count), counted(length, "letter")))
}
