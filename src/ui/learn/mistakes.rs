//! "Why is my code wrong?": each classic mistake, run on the user's input beside the correct search.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    browser::address,
    engine::{MistakeReport, Query, RunMistakes},
    lesson::{Edit, Mistake, mistaken_run::Verdict},
    search::{Pace, Rule},
    ui::{
        form::QueryForm,
        job::use_job,
        link::Link,
        link::PageProps,
        theatre::{Lane, Playback, Theatre, use_picture},
        widgets::{TextField, anchor, group, listing, note, paragraph},
    },
    wording::{agree, counted},
};

const CONTEXT_LINES: usize = 2;

/// Whether a run behaves as the user says that their code does. Anything but a number is taken as "it times out".
fn fits(typed: &str, verdict: Verdict, correct: Verdict) -> bool {
    match typed.trim().parse::<i32>() {
        Ok(value) => verdict.returns.is_some_and(|returns| usize::try_from(value) == Ok(returns)),
        Err(_) => typed.trim().is_empty() || verdict.is_slower_than(correct),
    }
}

fn diagnosis(report: &MistakeReport, typed: &str) -> String {
    let suspects = report.verdicts.iter().filter(|&&verdict| fits(typed, verdict, report.correct)).count();
    let (value, is_right) = (typed.trim(), fits(typed, report.correct, report.correct));
    match (value.parse::<i32>(), suspects) {
        _ if value.is_empty() => "Type a number, or “times out”.".into(),
        (Ok(_), _) if is_right => {
            format!("{value} is right for this input. The mistakes still listed give it too, so try their examples.")
        }
        (Ok(0), _) if !report.end_listed => {
            "The end word is not listed, so 0 is right under LeetCode’s rule. Tick the box above to use it.".into()
        }
        (Ok(_), 0) => format!(
            "None of these mistakes gives {value} on this input. Check that your code has the same list and rule."
        ),
        (Ok(_), count) => {
            format!("{} {} {value} on this input:", counted(count, "mistake"), agree(count, "gives", "give"))
        }
        (Err(_), 0) => "None of these mistakes is slower on this input. Try a larger dictionary.".into(),
        (Err(_), _) => "These do more work than they need to, and can time out:".into(),
    }
}

fn href(query: &Query, mistake: Mistake) -> String {
    Link::to("learn/mistakes").with_query(query).with("mistake", mistake.description().id).href()
}

#[component]
pub fn MistakesPage(props: &PageProps) -> Html {
    let link = &props.link;
    let (query, link_problem) = if link.has_query() { link.query() } else { (Query::textbook(), None) };
    let choice = link.choice("mistake", &Mistake::ALL.map(|mistake| mistake.description().id));
    let shown = Mistake::ALL[choice.clone().ok().flatten().unwrap_or(0)];
    let run = use_job(link_problem.is_none().then(|| RunMistakes(query.clone(), shown)), props.visit);
    let problem = link_problem.or(run.problem).or(choice.err());
    // The visit during which the form was last edited: until it is submitted, the results are of another input.
    let edited = use_state(|| None);
    let report = run.latest.filter(|report| problem.is_none() && *edited != Some(props.visit) && report.query == query);
    let replay = |index: usize| report.as_ref().map(|report| Rc::clone(&report.replays[index]));
    let pictures = [use_picture(replay(0)), use_picture(replay(1))];
    let typed = use_state(String::new);
    // The player opens where the searches part, until the user moves it in this report.
    let moved = use_state(|| None);
    let playback = match &*moved {
        Some((of, playback)) if *of == report => *playback,
        _ => Playback::paused(
            Pace::Word,
            report.as_ref().and_then(|report| Some(report.parting.as_ref()?.0)).unwrap_or(0),
        ),
    };
    let on_playback = {
        let report = report.clone();
        Callback::from(move |playback| moved.set(Some((report.clone(), playback))))
    };

    let lanes = report.iter().flat_map(|report| {
        let runs = [("Correct", report.correct), ("With the mistake", report.verdicts[report.shown as usize])];
        pictures.clone().into_iter().flatten().zip(runs).zip(&report.counters).map(
            |((picture, (title, verdict)), counter)| {
                let ending = verdict.returns.map_or("is *stopped at the cap*, with no end in sight".into(), |value| {
                    format!("*returns {value}*")
                });
                let verdict = format!("After {} at the queue, it {ending}.", counted(verdict.turns, "turn"));
                Lane { title, verdict: Some(verdict), counter: Some(Rc::clone(counter)), ..Lane::new(picture) }
            },
        )
    });
    let lanes: Vec<Lane> = lanes.collect();
    let list = report.as_ref().map_or_else(
        || note("Press *Run the mistakes* to try them on your input."),
        |report| {
            let (setter, shared) = (typed.setter(), report.clone());
            let on_input = Callback::from(move |text: String| {
                let is_suspect = |mistake: &Mistake| fits(&text, shared.verdicts[*mistake as usize], shared.correct);
                if let Some(first) = Mistake::ALL.into_iter().find(is_suspect).filter(|_| !is_suspect(&shared.shown)) {
                    address::go(&href(&shared.query, first));
                }
                setter.set(text);
            });
            group(
                "stack",
                [
                    paragraph("prose", &format!("The right answer here is *{}*.", report.correct.returns.unwrap_or(0))),
                    TextField {
                        id: "my-answer",
                        label: "My code returns",
                        value: &typed,
                        class: "labelled",
                        on_input,
                        ..TextField::default()
                    }
                    .view(),
                    html! { <p class="note" role="status">{diagnosis(report, &typed)}</p> },
                    group("mistakes", Mistake::ALL.map(|mistake| row(report, mistake, &typed))),
                ],
            )
        },
    );
    let (visit, on_edit) = (props.visit, Callback::from(move |visit| edited.set(visit)));
    let on_submit = on_edit.reform(move |query| {
        address::go(&href(&query, shown));
        None
    });
    html! {
        <>
            <QueryForm {query} revision={props.visit} action="Run the mistakes" {on_submit} on_edit={on_edit.reform(move |_| Some(visit))} {problem} />
            <div class="split diagnosis">
                <div class="panel stack"><h1>{"Why is my code wrong?"}</h1>{list}</div>
                <Theatre {lanes} {playback} {on_playback}>{note("The two searches will appear here.")}</Theatre>
            </div>
        </>
    }
}

fn row(report: &MistakeReport, mistake: Mistake, typed: &str) -> Html {
    let (description, verdict) = (mistake.description(), report.verdicts[mistake as usize]);
    let (class, badge) = match verdict.returns {
        None => ("differs", "too slow ✗".into()),
        Some(value) if verdict.returns != report.correct.returns => ("differs", format!("{value} ✗")),
        Some(value) if verdict.is_slower_than(report.correct) => ("slow", format!("{value}, slower")),
        Some(value) => ("", format!("{value} ✓")),
    };
    let is_shown = mistake == report.shown;
    html! {
        <div class={is_shown.then_some("open")} hidden={!fits(typed, verdict, report.correct)}>
            <a href={href(&report.query, mistake)} aria-current={is_shown.then_some("true")} data-mistake={description.id}
                data-returns={verdict.returns.map_or("never".into(), |value| value.to_string())}>
                {description.title}<b {class}>{badge}</b>
            </a>
            if is_shown { {details(report, report.query.rule)} }
        </div>
    }
}

fn details(report: &MistakeReport, rule: Rule) -> Html {
    let (description, diff) = (report.shown.description(), report.shown.diff(rule));
    let is_near_change = |index: usize| {
        diff.iter()
            .take(index + CONTEXT_LINES + 1)
            .skip(index.saturating_sub(CONTEXT_LINES))
            .any(|(edit, _)| *edit != Edit::Kept)
    };
    let line = |(index, &(edit, line))| {
        (["", "removed", "added"][edit as usize], if is_near_change(index) { line } else { "…" })
    };
    let mut lines: Vec<_> = diff.iter().enumerate().map(line).collect();
    lines.dedup();
    let parting =
        report.parting.as_ref().map_or("On this input the two never part, so it would pass unnoticed.", |(_, how)| how);
    group(
        "stack mistake",
        [
            paragraph("explanation", parting),
            listing("The mistake, as a change to the pseudocode", lines),
            paragraph("", description.effect),
            anchor(
                "",
                "Try a tiny input that exposes it",
                format!("#learn/mistakes?{}&mistake={}", description.example, description.id),
            ),
        ],
    )
}
