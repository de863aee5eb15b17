//! One or two stages over one player. Every page shows a search through this.

mod animator;
mod gestures;
mod graph_drawings;
mod keys;
mod own_playback;
mod pane;
mod pen;
mod playback;
mod player;
mod pointing;
mod sheet;
mod shown_search;
mod stage;
mod stage_bar;
mod stage_input;
mod stage_tools;
mod tween;
mod viewport;

use gloo::timers::callback::Interval;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

pub use graph_drawings::{StageView, use_stage_view};
pub use own_playback::use_playback;
pub use pen::Editing;
pub use playback::{Command, END, Playback, PlayerEvent};
pub use player::PaceSelect;
pub use sheet::{Spot, Stroke};
pub use shown_search::{ShownSearch, ShownStep, use_picture, use_shown_search};
pub use stage_bar::{ColourKey, ViewSelect};

use super::{hooks::use_window_event, inside::EdgeList, problem::ProblemAlert, widgets::with_bold};
use crate::{
    browser::{canvas, offline, page},
    scene::{SLIDE_SIZE, View, slide},
    search::{Pace, Terms},
    words::Moves,
};
use animator::Succession;
use graph_drawings::common_view;
use pane::SearchPane;
use player::Player;

/// A slide is saved at 3840 by 2160.
const SLIDE_DENSITY: f64 = 3.0;

#[derive(PartialEq, Properties)]
pub struct SearchViewerProps {
    pub searches: Vec<ShownSearch>,
    pub playback: Playback,
    /// With none, there is no player: something else moves the search on.
    #[prop_or_default]
    pub on_player: Option<Callback<PlayerEvent>>,
    /// Said in place of the narration.
    #[prop_or_default]
    pub message: Option<String>,
    /// With one, a click on a word in the picture gives that word as an answer.
    #[prop_or_default]
    pub on_word: Option<Callback<String>>,
    /// The picture changes as the user edits it, and the view must hold still.
    #[prop_or_default]
    pub is_editable: bool,
    /// With one, the graph or the grid can be drawn on.
    #[prop_or_default]
    pub editing: Option<Editing>,
    /// What the controls speak of while there is no search.
    #[prop_or(Terms::Words(Moves::CHANGE))]
    pub terms: Terms,
    /// With none, the size of the list decides.
    #[prop_or_default]
    pub view: Option<View>,
    /// With none, the viewer keeps the user's choice of a view itself.
    #[prop_or_default]
    pub on_view: Option<Callback<View>>,
    #[prop_or(true)]
    pub offers_views: bool,
    /// Stands in place of the choice of a view, for a list that is too long to be drawn as a graph.
    #[prop_or_default]
    pub when_too_long: Html,
    /// Shown beside the stage in full screen, where the page's own panel is out of sight.
    #[prop_or_default]
    pub beside: Html,
    /// Shown on the stage while there is no search.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn SearchViewer(props: &SearchViewerProps) -> Html {
    let root = use_node_ref();
    let playback = props.playback;
    let last = props.searches.iter().map(|search| search.replay().last_step(playback.pace)).max().unwrap_or(0);
    let steps: Vec<ShownStep> =
        props.searches.iter().map(|search| search.at(playback, props.message.as_deref())).collect();
    let has_player = props.on_player.is_some();
    let has_levels = props.searches.iter().all(|search| search.replay().search.has_levels() && !search.is_stack);
    let terms = props.searches.first().map_or(props.terms, |search| search.replay().terms());
    let succession = match (props.is_editable, has_player) {
        (true, _) => Succession::Edited,
        (false, false) => Succession::Grown,
        (false, true) => Succession::Unrelated,
    };

    let shows_more = use_state(|| false);

    let own_choice = use_state(|| None);
    let on_view = props.on_view.clone().unwrap_or_else(|| {
        let own_choice = own_choice.setter();
        Callback::from(move |view| own_choice.set(Some(view)))
    });
    let wanted_view = common_view(&props.searches, own_choice.or(props.view));
    let picture_of = |index: usize| props.searches.get(index).map(|search| &*search.picture);
    let first_view = use_stage_view(picture_of(0), wanted_view);
    let second_view = use_stage_view(picture_of(1), wanted_view);
    let view = first_view.view;
    let views: Vec<StageView> = [first_view, second_view].into_iter().take(steps.len()).collect();
    let is_drawn = views.iter().all(|view| view.viewing().is_some());

    let replays: Vec<_> = props.searches.iter().map(|search| search.picture.replay.clone()).collect();
    let on_command = match props.on_player.as_ref().filter(|_| !replays.is_empty()) {
        Some(on_player) => on_player.reform(move |command| PlayerEvent { command, replays: replays.clone() }),
        None => Callback::noop(),
    };
    use_ticks(if is_drawn { &props.searches } else { &[] }, playback, last, on_command.clone());
    use_keys(root.clone(), on_command.clone());
    let has_ended = !steps.is_empty() && playback.step >= last;
    use_effect_with(has_ended, |&has_ended| {
        if has_ended {
            offline::install_for_offline_use();
        }
    });

    let on_save = {
        let steps = steps.clone();
        let views = views.clone();
        move |()| save_pictures(&steps, &views, playback.pace)
    };
    let on_more = {
        let shows_more = shows_more.clone();
        move |()| shows_more.set(!*shows_more)
    };
    let stalled = views.iter().find_map(|view| view.problem.clone()).filter(|_| !is_drawn);
    let on_full_screen = {
        let root = root.clone();
        move |()| toggle_full_screen(&root)
    };
    // Steps fly by faster than speech while it plays, so only the step that it stops on is announced.
    let announcement = if playback.is_moving(last) {
        "Playing.".to_owned()
    } else {
        steps.iter().map(|step| step.sentence.as_str()).collect::<Vec<_>>().join(" ")
    };
    html! {
        <section class="viewer" ref={root} tabindex="-1" aria-label="The search">
            if let Some(first) = props.searches.first().filter(|search| search.highlights.bare_graph.is_none()) {
                <div class="stage-bar">
                    <ColourKey {view} {terms} {has_levels} has_numbers={first.highlights.edge_notes.is_empty()} />
                    if let Some(own) = View::own(&first.picture) {
                        if props.offers_views {
                            <ViewSelect {view} {own} {on_view} />
                        }
                    } else {
                        {props.when_too_long.clone()}
                    }
                </div>
            }
            <div
                id="stage"
                class={classes!("panes", (steps.len() > 1).then_some("paired"))}
                data-view={(!steps.is_empty()).then_some(view.id())}
                aria-busy={(!is_drawn).then_some("true")}
            >
                for (step, view) in steps.iter().zip(&views) {
                    <SearchPane
                        step={step.clone()}
                        view={view.clone()}
                        tween_ms={playback.tween_ms(last)}
                        has_caption={steps.len() > 1}
                        has_queue={has_player && playback.pace == Pace::Node}
                        {succession}
                        shows_tools={*shows_more || (!has_player && view.view == View::Levels)}
                        on_word={props.on_word.clone()}
                        editing={props.editing.clone().filter(|_| view.view != View::Levels)}
                    />
                }
                <div class="beside">{props.beside.clone()}</div>
                if steps.is_empty() {
                    <div class="placeholder">{props.children.clone()}</div>
                }
            </div>
            if let Some(problem) = stalled {
                <ProblemAlert {problem} />
            }
            if has_player {
                <Player
                    {playback}
                    {last}
                    {has_levels}
                    noun={terms.node()}
                    has_picture={!steps.is_empty() && is_drawn}
                    {on_command}
                    shows_more={*shows_more}
                    {on_more}
                    {on_save}
                    {on_full_screen}
                />
            }
            if view == View::Graph && let Some(search) = props.searches.first() {
                <EdgeList picture={search.picture.clone()} />
            }
            <p class="unseen" role="status">{with_bold(&announcement)}</p>
        </section>
    }
}

/// Moves a search that is playing on to its next step.
#[hook]
fn use_ticks(searches: &[ShownSearch], playback: Playback, last: usize, on_command: Callback<Command>) {
    let pictures: Vec<_> = searches.iter().map(|search| search.picture.clone()).collect();
    let is_playing = playback.playing && !pictures.is_empty();
    use_effect_with((pictures, playback), move |_| {
        // It repeats, because a tick is lost if it falls between a Pause and a Play that are drawn together.
        let tick = move || on_command.emit(Command::Tick { step: playback.step });
        let timer = is_playing.then(|| Interval::new(playback.wait_ms(last), tick));
        move || drop(timer)
    });
}

#[hook]
fn use_keys(viewer: NodeRef, on_command: Callback<Command>) {
    let hear = Callback::from(move |event: Event| {
        if let Some(command) = keys::command_for(event.unchecked_ref(), &viewer) {
            event.prevent_default();
            on_command.emit(command);
        }
    });
    use_window_event("keydown", hear);
}

fn toggle_full_screen(viewer: &NodeRef) {
    let Some(viewer) = viewer.cast::<HtmlElement>() else { return };
    page::toggle_full_screen(&viewer);
    // Left on its button, the focus would make Space press that again rather than play.
    viewer.focus().ok();
}

fn save_pictures(steps: &[ShownStep], views: &[StageView], pace: Pace) {
    for (step, view) in steps.iter().zip(views) {
        let Some(viewing) = view.viewing() else { continue };
        let replay = step.search.replay();
        let number = replay.step_at(pace, step.position);
        let end = replay.end().unwrap_or_default();
        let name = format!("{}-{end}-{}-step-{number}.png", replay.start(), replay.search.id());
        let shapes = slide(&step.search.picture, viewing, step.position, &step.highlights, &step.sentence);
        canvas::save_png(name, &shapes, SLIDE_SIZE, SLIDE_DENSITY);
    }
}
