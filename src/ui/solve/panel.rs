//! The panel beside the stage: the answer, and what there is to explore for those who want it.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    answer,
    longest::Longest,
    state::{Action, State},
};
use crate::{
    browser::address,
    engine::{Ladder, MeasureCosts, Query, Solved},
    lesson::listing::{LANGUAGES, source},
    scene::Picture,
    search::{Method, Pace, Replay, Search},
    ui::{
        copy_button::copy_button,
        inside,
        job::{Shared, use_job},
        link::Link,
        theatre::Playback,
        widgets::{anchor, button, disclosure, group, heading, note, select},
    },
    wording::{counted, grouped},
};

const EXAMPLES: [(&str, &str); 5] = [
    ("hit → cog, on six words", "from=hit&to=cog&words=hot,dot,dog,lot,log,cog"),
    ("cold → warm", "from=cold&to=warm&list=standard"),
    ("Carroll’s head → tail", "from=head&to=tail&list=standard"),
    ("chaos → order, a long one", "from=chaos&to=order&list=standard"),
    ("pound → marks, no ladder", "from=pound&to=marks&list=common"),
];

#[derive(Clone, Copy)]
enum Section {
    Inside,
    Neighbours,
    Levels,
    Longest,
    Classroom,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: State,
    pub shown: Option<(Shared<Solved>, Rc<Picture>)>,
    pub ladder: Ladder,
    pub on_avoid: Option<Callback<String>>,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Panel(props: &Props) -> Html {
    let (state, dispatch) = (&props.state, &props.dispatch);
    let pace = state.playback.pace;
    // Whether the user has opened or closed each section.
    let chosen = use_state(|| [None; 5]);
    let starts_open = |section| match section {
        Section::Inside => pace == Pace::Word,
        Section::Neighbours => state.query.method != Method::Buckets,
        _ => false,
    };
    let is_open = |section: Section| chosen[section as usize].unwrap_or(starts_open(section));
    let section = |section: Section, title, content: &dyn Fn() -> Html| {
        let (open, chosen) = (is_open(section), chosen.clone());
        let on_toggle = Callback::from(move |now| {
            if now != open {
                let mut all = *chosen;
                all[section as usize] = Some(now);
                chosen.set(all);
            }
        });
        disclosure(
            title,
            open,
            on_toggle,
            if open || matches!(section, Section::Levels) { content() } else { Html::default() },
        )
    };
    let wants_costs = is_open(Section::Neighbours) && props.shown.is_some();
    let costs = use_job(wants_costs.then(|| MeasureCosts(Query { method: Method::Buckets, ..state.query.clone() })), 0);

    let at = props
        .shown
        .as_ref()
        .map(|(solved, picture)| (solved, picture, solved.replay.position(pace, state.playback.step)));
    let status = at.map(|(solved, _, position)| {
        let is_over = position == solved.replay.last_position();
        let top = match (state.draft.is_some(), is_over) {
            (true, _) => note("Press *Find ladder* to search with your changes."),
            (false, true) => answer::view(props, solved),
            (false, false) => html! { <h2>{if state.playback.playing { "Searching…" } else { "Paused" }}</h2> },
        };
        let queue = (!is_over || pace == Pace::Word).then(|| inside::queue(&solved.replay, position, Some("queue")));
        group(
            "status",
            [
                top,
                work(&solved.replay, position, is_open(Section::Inside) || is_open(Section::Neighbours)),
                queue.unwrap_or_default(),
            ],
        )
    });
    let with_search = |view: &dyn Fn(&Rc<Picture>, usize) -> Html| {
        at.map(|(_, picture, position)| view(picture, position)).unwrap_or_default()
    };
    let neighbours = || {
        let (query, methods) = (state.query.clone(), Method::ALL.map(|method| (method.id(), method.name())));
        let on_pick =
            dispatch.reform(move |index: usize| Action::Amend(Query { method: Method::ALL[index], ..query.clone() }));
        let chart = match (&costs.value, &costs.problem) {
            (Some(costs), _) => inside::cost_chart(costs),
            (_, Some(problem)) => note(&problem.message),
            _ => with_search(&|_, _| note("Running all three…")),
        };
        group(
            "stack",
            [
                select("method", "Method", &methods, state.query.method as usize, on_pick),
                with_search(&|picture, position| inside::method_at_work(&picture.replay, state.query.method, position)),
                chart,
            ],
        )
    };
    let length = at.map_or(4, |(solved, ..)| solved.replay.words.length());
    let longest = || html! { <Longest query={state.draft.clone().unwrap_or(Ok(state.query.clone()))} {length} on_found={dispatch.reform(Action::Find)} /> };
    let examples = EXAMPLES.map(|(name, parameters)| anchor("", name, format!("#solve?{parameters}")));
    html! {
        <aside class="panel" aria-label="Answer and details">
            {status}
            {avoided(&state.query, dispatch)}
            {group("sections", [
                section(Section::Inside, "Inside the search", &|| with_search(&|picture, position| inside_the_search(state, &picture.replay, position, dispatch))),
                section(Section::Classroom, "Compare two searches, or embed", &|| classroom(state, dispatch)),
                section(Section::Neighbours, "Finding neighbours", &neighbours),
                section(Section::Levels, "Words by level", &|| with_search(&|picture, position| inside::levels(picture, position, is_open(Section::Levels)))),
                section(Section::Longest, "Longest ladder", &longest),
            ])}
            {group("examples", std::iter::once(heading("Examples")).chain(examples))}
        </aside>
    }
}

fn work(replay: &Replay, position: usize, with_checks: bool) -> Html {
    let (reached, checks) = (replay.reached(position), replay.trace.checks(position));
    let spent = if with_checks { format!(", {}", counted(checks as usize, "check")) } else { String::new() };
    let text = format!("{} of {} reached{spent}", grouped(reached), counted(replay.list_size, "word"));
    html! { <p id="work" class="note" data-reached={reached.to_string()} data-checks={checks.to_string()}>{text}</p> }
}

fn avoided(query: &Query, dispatch: &Callback<Action>) -> Html {
    let restore = query.avoid.iter().map(|word| {
        let mut rest = query.clone();
        rest.avoid.retain(|other| other != word);
        button("small", &format!("Restore {word}"), dispatch.reform(move |()| Action::Amend(rest.clone())))
    });
    if query.avoid.is_empty() { Html::default() } else { group("", [heading("Avoided"), group("row", restore)]) }
}

fn inside_the_search(state: &State, replay: &Replay, position: usize, dispatch: &Callback<Action>) -> Html {
    let step = if position == replay.last_position() { 0 } else { position };
    let by_word = Playback { pace: Pace::Word, step, playing: false, ..state.playback };
    let (pace, rule) = (state.playback.pace, state.query.rule);
    let listings = LANGUAGES
        .map(|(name, listing)| copy_button("small", name, source(listing, rule), "Breadth-first search copied."));
    let mistakes = Link::to("learn/mistakes").with_query(&state.query.by(Search::BreadthFirst)).href();
    group(
        "stack",
        [
            if pace == Pace::Word {
                inside::current_word(replay, position)
            } else {
                group("row", [button("small", "Step word by word", dispatch.reform(move |()| Action::Play(by_word)))])
            },
            inside::code(replay, rule, pace, position),
            if replay.search == Search::BreadthFirst {
                group("row", std::iter::once(note("Copy as")).chain(listings))
            } else {
                Html::default()
            },
            anchor("", "Why is my code wrong?", mistakes),
        ],
    )
}

fn classroom(state: &State, dispatch: &Callback<Action>) -> Html {
    let others: Vec<Search> = Search::ALL.into_iter().filter(|&search| search != state.query.search).collect();
    let options: Vec<_> =
        std::iter::once(("", "Nothing")).chain(others.iter().map(|search| (search.id(), search.name()))).collect();
    let chosen = others.iter().position(|&search| Some(search) == state.compare).map_or(0, |index| index + 1);
    let on_pick = dispatch.reform(move |index: usize| Action::Compare(index.checked_sub(1).map(|index| others[index])));
    let embed = address::absolute(&state.link(true).with("embed", "1").href());
    group(
        "stack",
        [
            select("compare", "Compare with", &options, chosen, on_pick),
            group(
                "row",
                [copy_button(
                    "small",
                    "Copy embed link",
                    embed,
                    "Link copied. It shows only the stage and the player.",
                )],
            ),
        ],
    )
}
