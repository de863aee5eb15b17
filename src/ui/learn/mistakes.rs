//! "Why is my code wrong?": each classic mistake, run on the user's input beside the correct search.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    browser::address,
    engine::{List, MistakeReport, Query, RunMistakes},
    lesson::{Edit, Mistake},
    search::Pace,
    ui::{
        app::PageProps,
        form::QueryForm,
        job::use_job,
        link::Link,
        theatre::{Lane, Playback, Theatre, use_picture},
        widgets::{TextField, anchor, group, listing, note, paragraph},
    },
    words::wording::{agree, counted},
};

const CONTEXT_LINES: usize = 2;

fn returns(value: Option<usize>) -> String {
    value.map_or("is stopped at the cap".into(), |value| format!("returns {value}"))
}

fn diagnosis(report: &MistakeReport, typed: &str) -> String {
    let Ok(value) = typed.trim().parse::<usize>() else {
        return if typed.trim().is_empty() {
            String::new()
        } else {
            "Type the whole number that your code returns.".into()
        };
    };
    let suspects: Vec<&str> = Mistake::ALL
        .iter()
        .zip(&report.returns)
        .filter(|(_, got)| **got == Some(value))
        .map(|(mistake, _)| mistake.description().title)
        .collect();
    match suspects.len() {
        _ if value == report.correct => {
            format!("{value} is right for this input. The mistakes still listed give it too, so try their examples.")
        }
        0 => format!(
            "None of these mistakes gives {value} on this input. Check that your code has the same list and rule."
        ),
        count => format!("{} {} {value} on this input:", counted(count, "mistake"), agree(count, "gives", "give")),
    }
}

#[component]
pub fn MistakesPage(props: &PageProps) -> Html {
    let link = &props.link;
    let (query, link_problem) = if link.has_query() {
        link.query()
    } else {
        (Query::new("hit", "cog", List::Words("hot,dot,dog,lot,log,cog".into())), None)
    };
    let choice = link.choice("mistake", &Mistake::ALL.map(|mistake| mistake.description().id));
    let shown = Mistake::ALL[choice.clone().ok().flatten().unwrap_or(0)];
    let run = use_job(link_problem.is_none().then(|| RunMistakes(query.clone(), shown)), props.visit);
    let problem = link_problem.or(run.problem).or(choice.err());
    let report = run.latest.filter(|_| problem.is_none());
    let replay = |index: usize| report.as_ref().map(|report| Rc::clone(&report.replays[index]));
    let pictures = [use_picture(replay(0)), use_picture(replay(1))];
    let typed = use_state(String::new);
    // The player opens where the searches part, until the user moves it in this report.
    let moved = use_state(|| None);
    let parting = report.as_ref().and_then(|report| report.parting.clone());
    let playback = match &*moved {
        Some((of, playback)) if *of == report => *playback,
        _ => Playback::paused(Pace::Word, parting.as_ref().map_or(0, |(position, _)| *position)),
    };
    let on_playback = {
        let report = report.clone();
        Callback::from(move |playback| moved.set(Some((report.clone(), playback))))
    };

    let href = |query: &Query, mistake: Mistake| {
        Link::to("learn/mistakes").with_query(query).with("mistake", mistake.description().id).href()
    };
    let (lanes, list, details) = report.as_ref().map(|report| {
        let outcomes = [("Correct", Some(report.correct)), ("With the mistake", report.returns[report.shown as usize])];
        let lanes = pictures.into_iter().flatten().zip(outcomes).map(|(picture, (title, value))| {
            let turns = counted(picture.replay.last_position(), "turn");
            Lane { title, verdict: Some(format!("After {turns} at the queue, it *{}*.", returns(value))), ..Lane::new(picture) }
        });
        let wanted = typed.trim().parse::<usize>().ok();
        let rows = Mistake::ALL.into_iter().zip(&report.returns).map(|(mistake, &value)| {
            let description = mistake.description();
            html! {
                <a href={href(&query, mistake)} data-mistake={description.id} data-returns={value.map_or("never".into(), |value| value.to_string())}
                    hidden={wanted.is_some_and(|wanted| value != Some(wanted))} aria-current={(mistake == report.shown).then_some("true")}>
                    <span>{description.title}</span>
                    <b class={(value != Some(report.correct)).then_some("differs")}>{value.map_or("stopped".into(), |value| value.to_string())}</b>
                </a>
            }
        });
        let on_input = {
            let typed = typed.clone();
            Callback::from(move |text| typed.set(text))
        };
        let list = group("stack", [
            paragraph("prose", &format!("The right answer here is *{}*. Each mistake below is run on the same input, and shows what it returns.", report.correct)),
            TextField { id: "my-answer", label: "My code returns", value: &typed, class: "labelled", on_input, ..TextField::default() }.view(),
            html! { <p class="note" role="status">{diagnosis(report, &typed)}</p> },
            group("mistakes", rows),
        ]);
        (lanes.collect::<Vec<_>>(), list, details(report, &query))
    }).unwrap_or_default();
    let on_submit = Callback::from(move |query| address::go(&href(&query, shown)));
    html! {
        <>
            <QueryForm {query} revision={props.visit} action="Run the mistakes" {on_submit} {problem} />
            <div class="split diagnosis">
                <div class="panel stack"><h1>{"Why is my code wrong?"}</h1>{list}</div>
                <div class="stack">
                    {details}
                    <Theatre {lanes} {playback} {on_playback}>{note("The two searches will appear here.")}</Theatre>
                </div>
            </div>
        </>
    }
}

fn details(report: &MistakeReport, query: &Query) -> Html {
    let description = report.shown.description();
    let class = |edit| match edit {
        Edit::Kept => "",
        Edit::Removed => "removed",
        Edit::Added => "added",
    };
    let diff = report.shown.diff(query.rule);
    let is_near_change = |index: usize| {
        diff.iter()
            .take(index + CONTEXT_LINES + 1)
            .skip(index.saturating_sub(CONTEXT_LINES))
            .any(|(edit, _)| *edit != Edit::Kept)
    };
    let mut lines: Vec<_> = diff
        .iter()
        .enumerate()
        .map(|(index, &(edit, line))| (class(edit), if is_near_change(index) { line } else { "…" }))
        .collect();
    lines.dedup();
    let parting =
        report.parting.as_ref().map_or("On this input the two never part, so it would pass unnoticed.", |(_, how)| how);
    group(
        "card mistake",
        [
            group(
                "stack",
                [
                    html! { <h2>{description.title}</h2> },
                    paragraph("prose", description.effect),
                    html! { <div role="status">{paragraph("explanation", parting)}</div> },
                    anchor(
                        "",
                        "Try a tiny input that exposes it",
                        format!("#learn/mistakes?{}&mistake={}", description.example, description.id),
                    ),
                ],
            ),
            listing("The mistake, as a change to the pseudocode", lines),
        ],
    )
}
