//! The verdict, its cause, and the input that shows it.

use yew::prelude::*;

use super::{
    findings::{Findings, WatchedRun},
    work::WorkChart,
};
use crate::{
    judge::{CheckResult, CheckVerdict, Counterexample, Diagnosis, DiagnosisKind},
    lesson::chapters::CHAPTERS,
    ui::{
        hooks::Shared,
        route::Route,
        widgets::{Chips, CopyButton, Disclosure, Paragraph, with_bold},
    },
    wording::counted,
};

const MOST_CHIPS: usize = 16;
const ASSUMED_QUEUE: &str =
    "Only the words taken were seen. The queue on the stage holds what a right search would have added.";

#[derive(PartialEq, Properties)]
pub struct ReportCardProps {
    pub findings: Shared<Findings>,
}

#[component]
pub fn ReportCard(props: &ReportCardProps) -> Html {
    let Findings { check, pasted_case, run, diagnosis, notes } = &*props.findings;
    let heading = match (check, run) {
        (Some(check), _) => check_heading(check, diagnosis.as_ref()),
        (None, Some(run)) => run_heading(run, diagnosis.as_ref(), pasted_case.is_none()),
        (None, None) if diagnosis.is_none() => {
            html! { <div class="headline"><h2 class="slow">{"Too large to run"}</h2></div> }
        }
        (None, None) if is_unsupported(diagnosis.as_ref()) => html! { <div class="headline">{cannot_run()}</div> },
        (None, None) => html! { <div class="headline"><h2 class="bad">{"It did not run"}</h2></div> },
    };
    html! {
        <div class="card stack report">
            {heading}
            {cause(diagnosis.as_ref())}
            if let Some(counterexample) = check.as_ref().and_then(|check| check.counterexample.as_ref()).or(pasted_case.as_ref()) {
                {failing_input(counterexample)}
            }
            for note in notes {
                <Paragraph class="note" text={note.clone()} />
            }
            if let Some(work) = check.as_ref().and_then(|check| check.work.clone()) {
                <WorkChart {work} />
            }
            if let Some(run) = run {
                {about_run(run)}
            }
        </div>
    }
}

fn is_unsupported(diagnosis: Option<&Diagnosis>) -> bool {
    diagnosis.is_some_and(|diagnosis| diagnosis.kind == DiagnosisKind::Unsupported)
}

fn cannot_run() -> Html {
    html! { <h2 class="slow">{"It cannot run here"}</h2> }
}

fn check_heading(check: &CheckResult, diagnosis: Option<&Diagnosis>) -> Html {
    let title = match check.verdict {
        _ if is_unsupported(diagnosis) => cannot_run(),
        CheckVerdict::Right => html! { <h2 class="good">{with_bold(&check.summary)}</h2> },
        CheckVerdict::Slow => html! { <h2 class="slow">{"Too slow"}</h2> },
        CheckVerdict::Wrong => html! { <h2 class="bad">{"Wrong answer"}</h2> },
        CheckVerdict::Error => html! { <h2 class="bad">{"Error"}</h2> },
        CheckVerdict::Timeout => html! { <h2 class="bad">{"It does not finish"}</h2> },
    };
    html! {
        <div id="verdict" class="headline" data-verdict={check.verdict.id()}>
            {title}
            // A failing input is shown in full below, so its summary would say it twice.
            if let Some(counterexample) = &check.counterexample {
                {copy_button(counterexample.input.test_case())}
            } else if check.verdict != CheckVerdict::Right {
                <Paragraph text={check.summary.clone()} />
            }
        </div>
    }
}

fn copy_button(test_case: String) -> Html {
    html! {
        <CopyButton
            class="small"
            text="Copy as a LeetCode test case"
            content={move |()| test_case.clone()}
            notice="Copied. Paste it into LeetCode’s test case box, or into your own list here."
        />
    }
}

fn run_heading(run: &WatchedRun, diagnosis: Option<&Diagnosis>, shows_answers: bool) -> Html {
    let taken = run.search.as_ref().map_or(0, |search| search.replay.last_position());
    let is_printed = run.is_printed();
    let title = match (diagnosis.map(|diagnosis| diagnosis.kind), &run.returned) {
        _ if run.is_right => html! { <h2 class="good">{"Right on this input"}</h2> },
        (Some(DiagnosisKind::Unsupported), _) => cannot_run(),
        (Some(DiagnosisKind::Timeout | DiagnosisKind::Repeat), Some(_)) => {
            html! { <h2 class="bad">{"No answer in time"}</h2> }
        }
        (Some(_), None) if is_printed => html! { <h2 class="bad">{"The search goes wrong"}</h2> },
        (None, _) if is_printed && taken > 0 => html! { <h2>{"The log has no result"}</h2> },
        (None, _) if is_printed => html! { <h2>{"Nothing to follow"}</h2> },
        (Some(DiagnosisKind::Error), _) => html! { <h2 class="bad">{"Error"}</h2> },
        (Some(_), None) => html! { <h2 class="bad">{"It had to be stopped"}</h2> },
        (Some(_), Some(_)) => html! { <h2 class="bad">{"Wrong answer"}</h2> },
        (None, Some(_)) => html! { <h2>{"It ran"}</h2> },
        (None, None) => html! { <h2 class="slow">{"No answer"}</h2> },
    };
    html! {
        <div id="run" class="headline" data-returned={run.returned.clone()} data-taken={taken.to_string()}>
            {title}
            if shows_answers {
                <dl class="answers">
                    if is_printed {
                        <div><dt>{"Followed"}</dt><dd>{counted(taken, "word")}</dd></div>
                    }
                    <div><dt>{"Expected"}</dt><dd translate="no">{&run.expected}</dd></div>
                    if let Some(returned) = &run.returned {
                        <div><dt>{"Got"}</dt><dd translate="no">{returned}</dd></div>
                    }
                </dl>
            }
            if is_printed && taken > 0 && diagnosis.is_none() && run.returned.is_none() {
                <p>{"Its words are in a sound order, but that does not show that the answer is right."}</p>
            }
        </div>
    }
}

fn cause(diagnosis: Option<&Diagnosis>) -> Html {
    let Some(diagnosis) = diagnosis else { return html! { <p id="diagnosis" data-kind="none" hidden=true /> } };
    let chapter = CHAPTERS.iter().position(|chapter| diagnosis.chapter.as_deref() == Some(chapter.id));
    let line = diagnosis.line.map(|line| line.to_string());
    let is_mild = matches!(diagnosis.kind, DiagnosisKind::Cost | DiagnosisKind::Unknown | DiagnosisKind::Unsupported);
    html! {
        <p id="diagnosis" class={classes!("cause", is_mild.then_some("mild"))} data-kind={diagnosis.kind.id()} data-line={line}>
            {with_bold(&diagnosis.sentence)}
            if let Some(index) = chapter {
                {" "}
                <a href={Route::Chapter(index).href()}>{format!("Lesson: {}", CHAPTERS[index].title)}</a>
            }
        </p>
    }
}

fn failing_input(counterexample: &Counterexample) -> Html {
    let Counterexample { input, expected, got, .. } = counterexample;
    let first_words: Vec<String> = input.words.iter().take(MOST_CHIPS).cloned().collect();
    html! {
        <div
            id="counterexample"
            data-from={input.start.clone()}
            data-to={input.end.clone()}
            data-words={input.words.join(",")}
            data-expected={expected.clone()}
            data-got={got.clone()}
        >
            <dl class="answers">
                <div><dt>{"From"}</dt><dd translate="no">{&input.start}</dd></div>
                <div><dt>{"To"}</dt><dd translate="no">{&input.end}</dd></div>
                <div><dt>{"List"}</dt><dd><Chips words={first_words} total={input.words.len()} /></dd></div>
                <div><dt>{"Expected"}</dt><dd translate="no">{expected}</dd></div>
                <div><dt>{"Got"}</dt><dd class="bad" translate="no">{got}</dd></div>
            </dl>
        </div>
    }
}

fn about_run(run: &WatchedRun) -> Html {
    html! {
        <>
            if let Err(reason) = &run.search {
                <Paragraph class="note" text={format!("{reason} The stage shows **our** search on this input.")} />
            } else if run.search.as_ref().is_ok_and(|search| search.is_queue_assumed) {
                <p class="note">{ASSUMED_QUEUE}</p>
            }
            if !run.printed.is_empty() {
                <Disclosure title="Printed output" starts_open=true>
                    <pre id="printed" class="printed" translate="no" role="group" tabindex="0" aria-label="Printed output">
                        {&run.printed}
                    </pre>
                </Disclosure>
            }
        </>
    }
}
