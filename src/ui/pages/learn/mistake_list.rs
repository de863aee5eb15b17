//! The classic mistakes with what each returns.

use yew::prelude::*;

use crate::{
    engine::{List, MistakeReport, Query},
    judge::Language,
    lesson::{DiffLine, Edit, Mistake, TriedLetters},
    ui::{
        hooks::Shared,
        route::{CodeLanguage, CodeRoute, Route},
        widgets::{CodeBlock, LineMark, MarkedLine, Paragraph},
    },
};

const CONTEXT_LINES: usize = 2;
const KEY: &str = "With one mistake, the lesson’s program returns:";
const OTHER_LETTERS: &str = "These words have letters beyond a to z, so the figures are for a program that tries the \
    list’s own letters. One that tries only a to z would miss words as well.";

#[derive(PartialEq, Properties)]
pub struct MistakeListProps {
    pub report: Shared<MistakeReport>,
}

#[component]
pub fn MistakeList(props: &MistakeListProps) -> Html {
    let report = &props.report;
    let right_answer = report.correct.verdict.returns.unwrap_or(0);
    html! {
        <div class="stack">
            <Paragraph text={format!("The right answer here is *{right_answer}*. {KEY}")} />
            if report.letters != TriedLetters::AToZ {
                <p class="note">{OTHER_LETTERS}</p>
            }
            <div class="mistakes">
                {for Mistake::ALL.map(|mistake| row(report, mistake))}
            </div>
        </div>
    }
}

fn link_to(query: &Query, shown: Mistake) -> String {
    Route::Mistakes { query: query.clone(), shown }.href()
}

/// The listing with the mistake in it, on the same input.
fn link_to_code(report: &MistakeReport, language: Language) -> Option<String> {
    let alphabet = match &report.letters {
        TriedLetters::AToZ => None,
        TriedLetters::Own(letters) => Some(letters.as_str()),
        TriedLetters::BeyondListing => return None,
    };
    let program = match language {
        Language::Java => report.shown.in_java(report.query.rule, alphabet)?,
        _ => report.shown.in_python(report.query.rule, alphabet),
    };
    let route =
        CodeRoute { query: report.query.clone(), language: Some(CodeLanguage::Runs(language)), program: Some(program) };
    Some(Route::Code(route).href())
}

fn row(report: &MistakeReport, mistake: Mistake) -> Html {
    let description = mistake.description();
    let verdict = report.verdict_of(mistake);
    let correct = report.correct.verdict;
    let badge = match verdict.returns {
        None => html! { <b class="differs">{"too slow ✗"}</b> },
        Some(value) if verdict.returns != correct.returns => html! { <b class="differs">{format!("{value} ✗")}</b> },
        Some(value) if verdict.is_slower_than(correct) => html! { <b class="slow">{format!("{value}, slower")}</b> },
        Some(value) => html! { <b>{format!("{value} ✓")}</b> },
    };
    let is_shown = mistake == report.shown;
    html! {
        <div class={is_shown.then_some("open")}>
            <a
                href={link_to(&report.query, mistake)}
                aria-current={is_shown.then_some("true")}
                data-mistake={mistake.id()}
                data-returns={verdict.returns.map_or("never".to_owned(), |value| value.to_string())}
            >
                {description.title}
                {badge}
            </a>
            if is_shown {
                {details(report)}
            }
        </div>
    }
}

fn details(report: &MistakeReport) -> Html {
    let description = report.shown.description();
    let parting = match &report.parting {
        Some(parting) => parting.how.clone(),
        None => "On this input the two never part, so it would pass unnoticed.".to_owned(),
    };
    let example = description.example;
    let tiny_input =
        Query { rule: example.rule, ..Query::new(example.start, example.end, List::Words(example.words.into())) };
    html! {
        <div class="stack mistake">
            <Paragraph class="explanation" text={parting} />
            <div class="row links">
                if let Some(href) = link_to_code(report, Language::Python) {
                    <a class="button small" {href}>{"Open in Code"}</a>
                }
                if let Some(href) = link_to_code(report, Language::Java) {
                    <a class="button small" {href}>{"Open in Java"}</a>
                }
                <a href={link_to(&tiny_input, report.shown)}>{"Try a tiny input that exposes it"}</a>
            </div>
            <CodeBlock
                label="The mistake, as a change to the pseudocode"
                lines={near_changes(&report.shown.diff(report.query.rule))}
            />
            <Paragraph text={description.effect} />
        </div>
    }
}

/// The changed lines with a few around them. Each run of the others is one "…".
fn near_changes(diff: &[DiffLine]) -> Vec<MarkedLine> {
    let mut lines = Vec::new();
    for (index, line) in diff.iter().enumerate() {
        let around = index.saturating_sub(CONTEXT_LINES)..diff.len().min(index + CONTEXT_LINES + 1);
        let is_near_change = diff[around].iter().any(|line| line.edit != Edit::Kept);
        let mark = match line.edit {
            Edit::Kept => LineMark::None,
            Edit::Removed => LineMark::Removed,
            Edit::Added => LineMark::Added,
        };
        lines.push(MarkedLine { text: if is_near_change { line.text } else { "…" }.into(), mark });
    }
    lines.dedup();
    lines
}
