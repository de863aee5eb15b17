//! The player's buttons, scrubber and settings.

use gloo::utils::document;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::playback::{Command, END, Playback, SPEEDS};
use crate::{
    search::Pace,
    ui::widgets::{Icon, IconButton, Select, SelectOption},
};

/// In the order of the select. Every search can step by node.
const PACES: [Pace; 2] = [Pace::Node, Pace::Level];

#[derive(PartialEq, Properties)]
pub struct PlayerProps {
    pub playback: Playback,
    /// The number of the last step.
    pub last: usize,
    pub has_levels: bool,
    pub noun: &'static str,
    /// A search is on the stage, and its graph has been laid out.
    pub has_picture: bool,
    pub on_command: Callback<Command>,
    /// The controls that are seldom needed are on show.
    pub shows_more: bool,
    pub on_more: Callback<()>,
    pub on_save: Callback<()>,
    pub on_full_screen: Callback<()>,
}

#[component]
pub fn Player(props: &PlayerProps) -> Html {
    let &PlayerProps { playback, last, .. } = props;
    let step = playback.step.min(last);
    let send = |command| props.on_command.reform(move |()| command);
    let is_moving = playback.is_moving(last);
    html! {
        <div class="player">
            <div class="transport">
                <IconButton
                    icon={Icon::Restart}
                    name="Restart"
                    is_disabled={step == 0}
                    on_click={send(Command::Restart)}
                />
                <IconButton
                    icon={Icon::Previous}
                    name="Previous step"
                    is_disabled={step == 0}
                    on_click={send(Command::Previous)}
                />
                <IconButton
                    icon={if is_moving { Icon::Pause } else { Icon::Play }}
                    name={if is_moving { "Pause" } else { "Play" }}
                    is_disabled={last == 0}
                    on_click={send(if is_moving { Command::Pause } else { Command::Play })}
                />
                <IconButton
                    icon={Icon::Next}
                    name="Next step"
                    is_disabled={step == last}
                    on_click={send(Command::Next)}
                />
                <IconButton
                    icon={Icon::End}
                    name="Skip to end"
                    is_disabled={step == last}
                    on_click={send(Command::Seek(END))}
                />
            </div>
            <Scrubber {step} {last} on_seek={props.on_command.reform(Command::Seek)} />
            <div class="settings">
                <PaceSelect
                    pace={playback.pace}
                    has_levels={props.has_levels}
                    noun={props.noun}
                    on_pace={props.on_command.reform(Command::Pace)}
                />
                if props.shows_more {
                    <Select
                        id="speed"
                        label="Speed"
                        options={SPEEDS.map(|speed| SelectOption::named(speed.name)).to_vec()}
                        chosen={playback.speed}
                        on_pick={props.on_command.reform(Command::Speed)}
                    />
                    <IconButton
                        icon={Icon::Picture}
                        name="Save this step as a picture"
                        is_disabled={!props.has_picture}
                        on_click={props.on_save.clone()}
                    />
                    <IconButton
                        icon={Icon::FullScreen}
                        name="Full screen"
                        is_disabled={!document().fullscreen_enabled()}
                        on_click={props.on_full_screen.clone()}
                    />
                }
                <IconButton
                    icon={Icon::More}
                    name="Speed, zoom and full screen"
                    is_expanded={props.shows_more}
                    on_click={props.on_more.clone()}
                />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct PaceSelectProps {
    pub pace: Pace,
    pub has_levels: bool,
    pub noun: &'static str,
    pub on_pace: Callback<Pace>,
}

#[component]
pub fn PaceSelect(props: &PaceSelectProps) -> Html {
    let mut options = vec![SelectOption::new("word", format!("By {}", props.noun))];
    if props.has_levels {
        options.push(SelectOption::new("level", "By level"));
    }
    html! {
        <Select
            id="pace"
            label="Step by"
            {options}
            chosen={usize::from(props.pace == Pace::Level)}
            on_pick={props.on_pace.reform(|index: usize| PACES[index])}
        />
    }
}

#[derive(PartialEq, Properties)]
struct ScrubberProps {
    step: usize,
    last: usize,
    on_seek: Callback<usize>,
}

#[component]
fn Scrubber(props: &ScrubberProps) -> Html {
    let &ScrubberProps { step, last, .. } = props;
    let node = use_node_ref();
    // The browser clamps a value to the maximum, so the value is set only once the maximum has been.
    use_effect({
        let node = node.clone();
        move || {
            if let Some(input) = node.cast::<HtmlInputElement>() {
                input.set_value(&step.to_string());
            }
        }
    });
    let oninput = props.on_seek.reform(|event: InputEvent| {
        let input: HtmlInputElement = event.target_unchecked_into();
        input.value_as_number() as usize
    });
    html! {
        <input
            class="scrubber"
            type="range"
            ref={node}
            min="0"
            max={last.to_string()}
            aria-label="Step"
            aria-disabled={(last == 0).then_some("true")}
            aria-valuetext={format!("Step {step} of {last}")}
            {oninput}
        />
    }
}
