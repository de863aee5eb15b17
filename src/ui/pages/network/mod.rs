//! The page for mazes and graphs: the same search, stage and player as for words, on something that can be drawn on.

mod answer;
mod editor;
mod effects;
mod examples;
mod graph_stroke;
mod history;
mod maze_stroke;
mod panel;
mod share;
mod state;
#[cfg(test)]
mod tests;
mod text_form;
mod toolbar;
mod work;

use yew::prelude::*;

use crate::{
    scene::View,
    search::{Pace, Rule, Terms},
    ui::{
        hooks::Shared,
        inside::{Pseudocode, chosen_listing_style},
        problem::{Problem, ProblemAlert},
        route::NetworkRoute,
        viewer::{Editing, SearchViewer, ShownSearch, use_shown_search},
        widgets::with_quotes,
    },
};
use editor::Edit;
use effects::use_network_machine;
use graph_stroke::Tool;
use panel::NetworkPanel;
use state::NetworkEvent;
use text_form::TextForm;
use toolbar::Toolbar;

/// What it opens with. It hears of later links by itself.
#[derive(PartialEq, Properties)]
pub struct NetworkPageProps {
    pub route: NetworkRoute,
    pub problem: Option<Problem>,
}

#[component]
pub fn NetworkPage(props: &NetworkPageProps) -> Html {
    let (state, searching) = use_network_machine(&props.route, props.problem.clone());
    let send = &state.send;
    let on_edit = use_callback(send.clone(), |edit, send| send.emit(NetworkEvent::Edited(edit)));
    let mut main = use_shown_search(state.shown.as_ref().map(|shown| &shown.main));
    let compared = use_shown_search(state.shown.as_ref().and_then(|shown| shown.compared.as_ref()));
    if let Some((search, shown)) = main.as_mut().zip(state.shown.as_ref()) {
        search.highlights.ladder.clone_from(&shown.main.answer.ladder.entries);
    }
    let picture = main.as_ref().map(|search| search.picture.clone());
    let searches: Vec<ShownSearch> = main.into_iter().chain(compared).collect();

    let (editor, playback) = (&state.editor, state.playback);
    let is_sound = state.fault().is_none();
    let alert = state.alert().or(searching.problem());
    let editing = (editor.tool != Tool::Look && is_sound && !state.is_embedded)
        .then(|| Editing { on_stroke: on_edit.reform(Edit::Stroke), thread_from: editor.thread_from() });
    let view = picture.as_ref().map(|picture| (View::of(picture, state.view), View::own(picture)));
    let beside = match searches.as_slice() {
        [search] if playback.pace == Pace::Node => {
            let position = search.replay().position(Pace::Node, playback.step);
            let (picture, style) = (search.picture.clone(), chosen_listing_style());
            html! { <Pseudocode {picture} {position} rule={Rule::Classic} pace={Pace::Node} {style} /> }
        }
        _ => Html::default(),
    };
    let viewer = html! {
        <SearchViewer
            {searches}
            {playback}
            on_player={send.reform(NetworkEvent::Player)}
            view={state.view}
            on_view={send.reform(NetworkEvent::ViewChosen)}
            is_editable=true
            {editing}
            terms={Terms::of_kind(state.kind())}
            {beside}
        >
            <p class="note">{if alert.is_some() || !is_sound { "The search will appear here." } else { "Searching…" }}</p>
            if let Some(problem) = &alert {
                <p class="loss" aria-hidden="true">{with_quotes(&problem.to_string())}</p>
            }
        </SearchViewer>
    };
    if state.is_embedded {
        return html! {
            <main class="solve embedded">
                <h1 class="unseen">{format!("Search a {}", state.kind().id())}</h1>
                <ProblemAlert problem={alert} />
                {viewer}
            </main>
        };
    }
    html! {
        <div class={classes!("split", "solve", "network", (!is_sound).then_some("outdated"))}>
            <Toolbar
                link={editor.work.link.clone()}
                tool={editor.tool}
                hindrance={editor.hindrance}
                can_undo={editor.history.can_undo()}
                can_redo={editor.history.can_redo()}
                is_in_levels={view.is_some_and(|(view, _)| view == View::Levels)}
                is_too_large={view.is_some_and(|(_, own)| own.is_none())}
                on_edit={on_edit.clone()}
            />
            {viewer}
            <NetworkPanel state={Shared(state.now())} {picture} {send} />
            <TextForm
                work={Shared(editor.work.clone())}
                fault={state.fault().filter(|_| alert.is_none())}
                {alert}
                is_stored={state.is_stored}
                {send}
            />
        </div>
    }
}
