//! The player's place, for a page that has no other rules about it.

use std::cell::Cell;

use yew::prelude::*;

use super::playback::{Playback, PlayerEvent};

/// The player opens at `first`, and goes back there whenever the `subject` on the stage changes.
#[hook]
pub fn use_playback<S>(subject: S, first: Playback) -> (Playback, Callback<PlayerEvent>)
where
    S: PartialEq + 'static,
{
    let redraw = use_force_update();
    let place = use_memo(subject, |_| Cell::new(first));
    let playback = place.get();
    let on_player = Callback::from(move |event| {
        let mut playback = place.get();
        playback.apply(&event);
        place.set(playback);
        redraw.force_update();
    });
    (playback, on_player)
}
