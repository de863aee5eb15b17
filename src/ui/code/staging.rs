//! What the stage shows of the findings, and the lines of the program that go with it.

use std::rc::Rc;

use yew::prelude::*;

use super::{editor::LitLines, findings::Findings};
use crate::{
    browser::page,
    scene::narrate,
    search::Pace,
    ui::{
        hooks::Shared,
        viewer::{END, Playback, ShownSearch, use_picture},
    },
};

pub struct Staging {
    pub searches: Vec<ShownSearch>,
    pub playback: Playback,
    pub on_playback: Callback<Playback>,
    pub lines: LitLines,
}

/// Where the user has moved the player, and in which findings.
struct PlayerPlace {
    findings: Option<Shared<Findings>>,
    playback: Playback,
}

#[hook]
pub fn use_staging(findings: Option<Shared<Findings>>) -> Staging {
    let run = findings.as_ref().and_then(|findings| findings.run.as_ref());
    let search = findings.as_ref().and_then(|findings| findings.search());
    let diagnosis = findings.as_ref().and_then(|findings| findings.diagnosis.as_ref());

    let moved = use_state(|| None::<PlayerPlace>);
    let playback = match (&*moved, diagnosis) {
        (Some(moved), _) if moved.findings == findings => moved.playback,
        (_, Some(diagnosis)) => Playback::paused(Pace::Word, diagnosis.position.unwrap_or(END)),
        _ if page::prefers_reduced_motion() => Playback::paused(Pace::Word, END),
        _ => Playback::playing(Pace::Word, 0),
    };

    let own_picture = use_picture(search.map(|search| Rc::clone(&search.replay)));
    // A search with no fault has the stage to itself.
    let compared = run.filter(|_| diagnosis.is_some() || search.is_none());
    let right_picture = use_picture(compared.map(|run| Rc::clone(&run.right_search)));
    let mut searches = Vec::new();
    if let (Some(picture), Some(findings)) = (own_picture, findings.clone()) {
        let narrator =
            Callback::from(move |position| findings.run.as_ref().map(|run| run.narrate(position)).unwrap_or_default());
        searches.push(ShownSearch { title: "Your search", narrator: Some(narrator), ..ShownSearch::new(picture) });
    }
    if let Some(picture) = right_picture {
        // The usual narration, but as plain a tally as the other search has.
        let replay = Rc::clone(&picture.replay);
        let narrator = Callback::from(move |position| narrate(&replay, playback.pace, position));
        searches.push(ShownSearch { title: "A right search", narrator: Some(narrator), ..ShownSearch::new(picture) });
    }

    let lines = LitLines {
        current: search.and_then(|search| search.line_at(search.replay.position(playback.pace, playback.step))),
        faulty: diagnosis.and_then(|diagnosis| diagnosis.line),
    };
    let on_playback = Callback::from(move |playback| {
        moved.set(Some(PlayerPlace { findings: findings.clone(), playback }));
    });
    Staging { searches, playback, on_playback, lines }
}
