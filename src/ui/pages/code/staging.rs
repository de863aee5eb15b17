//! What the stage shows of the findings, and the lines of the program that go with it.

use std::rc::Rc;

use yew::prelude::*;

use super::{editor::LitLines, findings::Findings};
use crate::{
    browser::page,
    judge::DiagnosisKind,
    scene::narrate,
    search::Pace,
    ui::{
        hooks::Shared,
        viewer::{END, Playback, PlayerEvent, ShownSearch, use_picture, use_playback},
    },
};

pub struct Staging {
    pub searches: Vec<ShownSearch>,
    pub playback: Playback,
    pub on_player: Callback<PlayerEvent>,
    pub lines: LitLines,
    /// Of the program's own search.
    pub position: usize,
}

#[hook]
pub fn use_staging(findings: Option<Shared<Findings>>) -> Staging {
    let run = findings.as_ref().and_then(|findings| findings.run.as_ref());
    let search = findings.as_ref().and_then(|findings| findings.search());
    let diagnosis = findings.as_ref().and_then(|findings| findings.fault());

    let first = match diagnosis {
        Some(diagnosis) => Playback::paused(Pace::Node, diagnosis.position.unwrap_or(END)),
        None if page::prefers_reduced_motion() => Playback::paused(Pace::Node, END),
        None => Playback::playing(Pace::Node, 0),
    };
    let (playback, on_player) = use_playback(findings.clone(), first);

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

    let position = search.map_or(0, |search| search.replay.position(playback.pace, playback.step));
    let shares = use_memo(findings.clone(), |findings| {
        Rc::<[u8]>::from(findings.as_ref().map_or(Vec::new(), |each| each.shares_of_work()))
    });
    let lines = LitLines {
        current: search.and_then(|search| search.line_at(position)),
        faulty: diagnosis
            .filter(|diagnosis| diagnosis.kind != DiagnosisKind::Unsupported)
            .and_then(|diagnosis| diagnosis.line),
        shares: Rc::clone(&*shares),
    };
    Staging { searches, playback, on_player, lines, position }
}
