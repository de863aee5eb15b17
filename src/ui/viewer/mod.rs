//! One or two stages over one player. Every page shows a search through this.

mod animator;
mod gestures;
mod keys;
mod pane;
mod playback;
mod player;
mod pointing;
mod shown_search;
mod stage;
mod stage_input;
mod stage_tools;
mod tween;
mod viewport;

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

pub use playback::{END, Playback};
pub use shown_search::{ShownSearch, use_picture, use_shown_search};

use super::hooks::use_window_event;
use crate::{
    browser::{canvas, offline, page},
    scene::{SLIDE_SIZE, slide},
    search::Pace,
    wording::plain,
};
use pane::SearchPane;
use playback::Command;
use player::Player;
use shown_search::ShownStep;

/// A slide is saved at 3840 by 2160.
const SLIDE_DENSITY: f64 = 3.0;

#[derive(PartialEq, Properties)]
pub struct SearchViewerProps {
    pub searches: Vec<ShownSearch>,
    pub playback: Playback,
    /// With none, there is no player: something else moves the search on.
    #[prop_or_default]
    pub on_playback: Option<Callback<Playback>>,
    /// Said in place of the narration.
    #[prop_or_default]
    pub message: Option<String>,
    #[prop_or_default]
    pub on_avoid: Option<Callback<String>>,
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
    let has_player = props.on_playback.is_some();

    let on_command = match (props.on_playback.clone(), props.searches.first().cloned()) {
        (Some(on_playback), Some(search)) => {
            on_playback.reform(move |command| playback.after(command, last, search.replay()))
        }
        _ => Callback::noop(),
    };
    use_ticks(&props.searches, playback, last, on_command.clone());
    use_keys(root.clone(), on_command.clone());
    let has_ended = !steps.is_empty() && playback.step >= last;
    use_effect_with(has_ended, |&has_ended| {
        if has_ended {
            offline::install_for_offline_use();
        }
    });

    let on_save = {
        let steps = steps.clone();
        move |()| save_pictures(&steps, playback.pace)
    };
    let on_full_screen = {
        let root = root.clone();
        move |()| toggle_full_screen(&root)
    };
    // Steps fly by faster than speech while it plays, so only the step that it stops on is announced.
    let announcement = if playback.is_moving(last) {
        "Playing.".to_owned()
    } else {
        steps.iter().map(|step| plain(&step.sentence)).collect::<Vec<_>>().join(" ")
    };
    html! {
        <section class="viewer" ref={root} tabindex="-1" aria-label="The search">
            <div class={classes!("panes", (steps.len() > 1).then_some("paired"))}>
                for step in &steps {
                    <SearchPane
                        step={step.clone()}
                        tween_ms={playback.tween_ms(last)}
                        has_caption={steps.len() > 1}
                        has_queue={has_player && playback.pace == Pace::Word}
                        grows_by_hand={!has_player}
                        on_avoid={props.on_avoid.clone()}
                    />
                }
                <div class="beside">{props.beside.clone()}</div>
                if steps.is_empty() {
                    <div class="placeholder">{props.children.clone()}</div>
                }
            </div>
            if has_player {
                <Player
                    {playback}
                    {last}
                    has_levels={props.searches.iter().all(|search| search.replay().search.has_levels())}
                    has_search={!steps.is_empty()}
                    {on_command}
                    {on_save}
                    {on_full_screen}
                />
            }
            <p class="unseen" role="status">{announcement}</p>
        </section>
    }
}

/// Moves a search that is playing on to its next step.
#[hook]
fn use_ticks(searches: &[ShownSearch], playback: Playback, last: usize, on_command: Callback<Command>) {
    let pictures: Vec<_> = searches.iter().map(|search| search.picture.clone()).collect();
    let is_playing = playback.playing && !pictures.is_empty();
    use_effect_with((pictures, playback), move |_| {
        let timer = is_playing.then(|| Timeout::new(playback.wait_ms(last), move || on_command.emit(Command::Tick)));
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

fn save_pictures(steps: &[ShownStep], pace: Pace) {
    for step in steps {
        let replay = step.search.replay();
        let number = replay.step_at(pace, step.position);
        let end = replay.end().unwrap_or_default();
        let name = format!("{}-{end}-{}-step-{number}.png", replay.start(), replay.search.id());
        let shapes = slide(&step.search.picture, step.position, &step.highlights, &step.sentence);
        canvas::save_png(name, &shapes, SLIDE_SIZE, SLIDE_DENSITY);
    }
}
