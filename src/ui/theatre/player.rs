//! The player's buttons and keys.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::playback::{Command, END, Playback, SPEEDS};
use crate::{
    browser::page,
    search::Pace,
    ui::widgets::{group, icon_button, select},
};

pub fn view(
    playback: Playback,
    last: usize,
    has_levels: bool,
    has_search: bool,
    on_command: &Callback<Command>,
) -> Html {
    let step = playback.step.min(last);
    let control = |icon, name, command, enabled: bool| {
        icon_button(icon, name, enabled.then(|| on_command.reform(move |()| command)))
    };
    let (play_icon, play_name) = if playback.is_moving(last) { ("pause", "Pause") } else { ("play", "Play") };
    let oninput = on_command.reform(|event: InputEvent| {
        Command::Seek(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize)
    });
    let paces = [("word", "By word"), ("level", "By level")];
    let on_pace = on_command.reform(|index: usize| Command::Pace([Pace::Word, Pace::Level][index]));
    group(
        "player",
        [
            group(
                "transport",
                [
                    control("restart", "Restart", Command::Restart, step > 0),
                    control("previous", "Previous step", Command::Previous, step > 0),
                    control(play_icon, play_name, Command::Toggle, last > 0),
                    control("next", "Next step", Command::Next, step < last),
                    control("end", "Skip to end", Command::Seek(END), step < last),
                ],
            ),
            // The key remakes it for a new search, since a value is clamped to whatever maximum was there before.
            html! { <span class="scrubber">{for [html! {
                <input key={last} type="range" aria-label="Step" min="0" max={last.to_string()} value={step.to_string()}
                    aria-valuetext={format!("Step {step} of {last}")} {oninput} />
            }]}</span> },
            group(
                "settings",
                [
                    select(
                        "pace",
                        "Step by",
                        &paces[..1 + usize::from(has_levels)],
                        usize::from(playback.pace == Pace::Level),
                        on_pace,
                    ),
                    select(
                        "speed",
                        "Speed",
                        &SPEEDS.map(|(name, _)| (name, name)),
                        playback.speed,
                        on_command.reform(Command::Speed),
                    ),
                    control("picture", "Save this step as a picture", Command::SavePicture, has_search),
                    control("full-screen", "Full screen", Command::FullScreen, page::document().fullscreen_enabled()),
                ],
            ),
        ],
    )
}

/// Left and Right work anywhere outside a field. Keys that would scroll the page work where it has no use for them.
pub fn command_for(event: &KeyboardEvent, theatre: &NodeRef) -> Option<Command> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let is = |selector| target.matches(selector) == Ok(true);
    let key = event.key();
    let is_clicker = key.starts_with("Page");
    let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key() || event.shift_key();
    let in_theatre = theatre.get()?.contains(Some(&target));
    if has_modifier || (is("input, select, textarea, pre") && !(is_clicker && (in_theatre || is("input")))) {
        return None;
    }
    match key.as_str() {
        "ArrowRight" => Some(Command::Next),
        "ArrowLeft" => Some(Command::Previous),
        _ if !in_theatre && !page::is_full_screen() && (page::can_scroll() || is("aside *")) => None,
        "PageDown" => Some(Command::Next),
        "PageUp" => Some(Command::Previous),
        "Home" => Some(Command::Restart),
        "End" => Some(Command::Seek(END)),
        " " if !is("button, summary, a") => Some(Command::Toggle),
        _ => None,
    }
}
