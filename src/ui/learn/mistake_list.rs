//! The classic mistakes with what each returns, narrowed to those that behave as the user says their code does.

use yew::prelude::*;

use crate::{
    browser::address,
    engine::{List, MistakeReport, Query},
    lesson::{DiffLine, Edit, Mistake, mistaken_run::Verdict},
    ui::{
        hooks::Shared,
        route::Route,
        widgets::{CodeBlock, LineMark, MarkedLine, Paragraph, TextField},
    },
    wording::{agree, counted},
};

const CONTEXT_LINES: usize = 2;

/// What the user says that their own code does.
#[derive(Clone, Copy)]
enum Symptom {
    Unknown,
    Returns(i32),
    /// Anything but a number is taken as this.
    TimesOut,
}

impl Symptom {
    fn parse(typed: &str) -> Self {
        match typed.trim() {
            "" => Self::Unknown,
            text => text.parse().map_or(Self::TimesOut, Self::Returns),
        }
    }

    fn fits(self, verdict: Verdict, report: &MistakeReport) -> bool {
        match self {
            Self::Unknown => true,
            Self::Returns(value) => verdict.returns.is_some_and(|returns| usize::try_from(value) == Ok(returns)),
            Self::TimesOut => verdict.is_slower_than(report.correct.verdict),
        }
    }

    fn suspects(self, report: &MistakeReport) -> Vec<Mistake> {
        Mistake::ALL.into_iter().filter(|&mistake| self.fits(report.verdict_of(mistake), report)).collect()
    }

    fn advice(self, report: &MistakeReport) -> String {
        let suspects = self.suspects(report).len();
        match self {
            Self::Unknown => "Type a number, or “times out”.".to_owned(),
            Self::Returns(value) if self.fits(report.correct.verdict, report) => {
                format!(
                    "{value} is right for this input. The mistakes still listed give it too, so try their examples."
                )
            }
            Self::Returns(0) if !report.end_listed => {
                "The end word is not listed, so 0 is right under LeetCode’s rule. Tick the box above to use it."
                    .to_owned()
            }
            Self::Returns(value) if suspects == 0 => {
                format!(
                    "None of these mistakes gives {value} on this input. \
                    Check that your code has the same list and rule."
                )
            }
            Self::Returns(value) => {
                format!("{} {} {value} on this input:", counted(suspects, "mistake"), agree(suspects, "gives", "give"))
            }
            Self::TimesOut if suspects == 0 => {
                "None of these mistakes is slower on this input. Try a larger dictionary.".to_owned()
            }
            Self::TimesOut => "These do more work than they need to, and can time out:".to_owned(),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct MistakeListProps {
    pub report: Shared<MistakeReport>,
}

#[component]
pub fn MistakeList(props: &MistakeListProps) -> Html {
    let report = &props.report;
    let typed = use_state(String::new);
    let symptom = Symptom::parse(&typed);
    let suspects = symptom.suspects(report);
    let on_input = {
        let report = report.clone();
        let typed = typed.setter();
        move |text: String| {
            let suspects = Symptom::parse(&text).suspects(&report);
            if let Some(&first) = suspects.first()
                && !suspects.contains(&report.shown)
            {
                address::go(&link_to(&report.query, first));
            }
            typed.set(text);
        }
    };
    let right_answer = report.correct.verdict.returns.unwrap_or(0);
    html! {
        <div class="stack">
            <Paragraph class="prose" text={format!("The right answer here is *{right_answer}*.")} />
            <TextField id="my-answer" label="My code returns" shows_label=true value={(*typed).clone()} {on_input} />
            <p class="note" role="status">{symptom.advice(report)}</p>
            <div class="mistakes">
                {for Mistake::ALL.map(|mistake| row(report, mistake, suspects.contains(&mistake)))}
            </div>
        </div>
    }
}

fn link_to(query: &Query, shown: Mistake) -> String {
    Route::Mistakes { query: query.clone(), shown }.href()
}

fn row(report: &MistakeReport, mistake: Mistake, is_suspect: bool) -> Html {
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
        <div class={is_shown.then_some("open")} hidden={!is_suspect}>
            <a
                href={link_to(&report.query, mistake)}
                aria-current={is_shown.then_some("true")}
                data-mistake={description.id}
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
            <CodeBlock
                label="The mistake, as a change to the pseudocode"
                lines={near_changes(&report.shown.diff(report.query.rule))}
            />
            <Paragraph text={description.effect} />
            <a href={link_to(&tiny_input, report.shown)}>{"Try a tiny input that exposes it"}</a>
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
        lines.push(MarkedLine { text: if is_near_change { line.text } else { "…" }, mark });
    }
    lines.dedup();
    lines
}
