//! The Solve page: two words and a dictionary in, an animated search out.

mod answer;
mod ladder;
mod longest;
mod no_ladder;
mod panel;
mod state;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{
    copy_button::{copy_button, link_notice},
    form::QueryForm,
    inside,
    job::use_job,
    link::PageProps,
    theatre::{Playback, Theatre, use_lane},
    widgets::{alert, group, note, progress_bar},
};
use crate::{
    browser::{address, focus},
    engine::{PickLadder, Problem, Solve},
    search::{Pace, Search},
};
use panel::Panel;
use state::{Action, State};

/// Browsers limit how often the address may change, and a scrubber changes it fast.
const ADDRESS_DELAY_MS: u32 = 80;

/// Keeps the address bar on the search, and on its step while it is paused.
#[hook]
fn use_address(state: &State) {
    let shown_run = use_mut_ref(|| 0);
    let href = state.problem.is_none().then(|| state.link(!state.playback.playing).href());
    use_effect_with((href, state.run, state.is_new_in_history), move |(href, run, is_new)| {
        let is_new = shown_run.replace(*run) != *run && *is_new;
        let before = address::fragment();
        let later = href.clone().and_then(|href| {
            if is_new {
                address::show(&href, href != before);
                return None;
            }
            // The user may have followed a link in the meantime.
            Some(Timeout::new(ADDRESS_DELAY_MS, move || {
                if address::fragment() == before {
                    address::show(&href, false);
                }
            }))
        });
        move || drop(later)
    });
}

#[component]
pub fn SolvePage(props: &PageProps) -> Html {
    let state = use_reducer(|| State::open(&props.link));
    let dispatch = use_callback(state.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    if use_mut_ref(|| props.visit).replace(props.visit) != props.visit {
        dispatch.emit(Action::Open(props.link.clone()));
    }
    use_address(&state);

    // On a phone the stage is below the form, and the search would play unseen.
    use_effect_with(
        (state.run, state.is_new_in_history && state.playback.playing && state.playback.step == 0),
        |&(_, has_begun)| {
            if has_begun {
                focus::bring_into_view(".solve .lanes");
            }
        },
    );

    let query = state.problem.is_none().then_some(&state.query);
    let solved = use_job(query.cloned().map(Solve), state.run);
    let other = use_job(query.zip(state.compare).map(|(query, search)| Solve(query.by(search))), state.run);
    let picked = use_job(
        query
            .filter(|query| state.rank > 0 && query.search == Search::BreadthFirst)
            .map(|query| PickLadder(query.clone(), state.rank)),
        state.run,
    );
    let (lane, other_lane) = (use_lane(solved.value.clone()), use_lane(other.value.clone()));
    let chosen = use_mut_ref(|| (0, None));
    // The ladder before stays until the next arrives, so that stepping through them does not flicker.
    if state.rank == 0 || chosen.borrow().0 != state.run || picked.value.is_some() {
        chosen.replace((state.run, picked.value.as_deref().cloned().flatten()));
    }
    let ladder = chosen
        .borrow()
        .1
        .clone()
        .or_else(|| solved.value.as_ref().map(|solved| solved.answer.ladder.clone()))
        .unwrap_or_default();

    let problem = state.problem.clone().or(solved.problem).or(other.problem).or(picked.problem);
    let lane = lane.filter(|_| state.compare.is_none() || other_lane.is_some());
    let mut lanes: Vec<_> = lane.iter().chain(lane.as_ref().and(other_lane.as_ref())).cloned().collect();
    lanes.iter_mut().take(1).for_each(|lane| lane.highlights.ladder = ladder.entries.clone());
    let on_avoid = (state.draft.is_none() && !state.is_embedded).then(|| {
        let query = state.query.clone();
        dispatch.reform(move |word| {
            let mut query = query.clone();
            query.avoid.push(word);
            Action::Amend(query)
        })
    });
    let beside = match (&lanes[..], state.playback) {
        ([lane], Playback { pace: Pace::Word, step, .. }) => inside::code(
            &lane.picture.replay,
            state.query.rule,
            Pace::Word,
            lane.picture.replay.position(Pace::Word, step),
        ),
        _ => Html::default(),
    };
    let theatre = html! {
        <Theatre {lanes} {beside} playback={state.playback} on_playback={dispatch.reform(Action::Play)} on_avoid={on_avoid.clone()}>
            {match (&problem, solved.progress) {
                (Some(_), _) => note("The search will appear here."),
                (None, None) => note("Searching…"),
                (None, progress) => progress_bar("Reading the list", progress, dispatch.reform(|()| Action::Fail(Problem::new("Reading was cancelled. Press Find ladder to try again.")))),
            }}
        </Theatre>
    };
    let share = copy_button("", "Share", address::absolute(&state.link(true).href()), link_notice(&state.query.list));
    html! {
        <main class={classes!("solve", state.is_embedded.then_some("embedded"))}>
            <h1 class="unseen">{"Solve a word ladder"}</h1>
            if state.is_embedded {
                {alert(problem.as_ref().map(|problem| problem.message.as_str()))}
                {theatre}
            } else {
                <QueryForm query={state.query.clone()} revision={state.revision} action="Find ladder" offers_searches=true {problem}
                    on_submit={dispatch.reform(Action::Find)} on_edit={dispatch.reform(Action::Edit)}>
                    {group("row-end", [share])}
                </QueryForm>
                <div class="split">
                    {theatre}
                    <Panel state={(*state).clone()} shown={solved.value.zip(lane.map(|lane| lane.picture))} {ladder} {on_avoid} {dispatch} />
                </div>
            }
        </main>
    }
}
