use super::state::{Amendment, Setting, SolveEffect, SolveEvent, SolveState};
use crate::{
    engine::Query,
    search::{Method, Pace},
    ui::{
        form::{FormReport, FormStatus},
        hooks::Machine,
        route::Route,
        viewer::Playback,
        word_card::WordUse,
    },
};

fn open(href: &str) -> SolveState {
    let Route::Solve(route) = Route::parse(href).route else { panic!("{href} is another page") };
    SolveState::open(route, None)
}

#[test]
fn a_link_keeps_its_view() {
    let href = "#solve?from=a&to=b&list=large&compare=dfs&by=word&step=3&ladder=2&embed=1";
    assert_eq!(Route::Solve(open(href).route()).href(), href);
}

#[test]
fn a_search_with_no_levels_steps_by_word_without_changing_the_choice() {
    let mut state = open("#solve?from=a&to=b&search=dfs");
    assert_eq!(state.playback.pace, Pace::Node);
    state.apply(SolveEvent::Asked(Query::default()));
    assert_eq!(state.playback, Playback::playing(Pace::Level, 0));
}

#[test]
fn only_a_different_search_is_new_in_the_history() {
    let mut state = open("#solve?from=A&to=b");
    let again = state.apply(SolveEvent::Asked(state.query.folded()));
    assert!(again.contains(&SolveEffect::Search) && !again.contains(&SolveEffect::PushAddress));
    assert!(state.apply(SolveEvent::Asked(Query::textbook())).contains(&SolveEffect::PushAddress));
}

#[test]
fn a_setting_applies_to_the_form_as_it_stands() {
    let mut state = open("#solve");
    let report = FormReport { status: FormStatus::Changed(Query::textbook()), ..FormReport::default() };
    state.apply(SolveEvent::FormChanged(report));
    assert_eq!(state.apply(SolveEvent::SettingChosen(Setting::Method(Method::Pairs))), [SolveEffect::SubmitForm]);
    state.apply(SolveEvent::Asked(Query::textbook()));
    assert_eq!(state.query, Query { method: Method::Pairs, ..Query::textbook() });
}

#[test]
fn clicks_that_come_between_two_renders_all_count() {
    let mut state = open("#solve");
    for word in ["cord", "card", "cord"] {
        state.apply(SolveEvent::Amended(Amendment::Use(WordUse::Avoid, word.into())));
    }
    assert_eq!(state.query.avoid, ["cord", "card"]);
    for _ in 0..3 {
        state.apply(SolveEvent::NextLadder { count: 3 });
    }
    assert_eq!(state.rank(), 2);
}
