//! After a game: the score, a result to share, a ladder at par, and the search behind it.

use yew::prelude::*;

use super::{Puzzle, rungs};
use crate::{
    browser::address,
    engine::{List, Solve},
    puzzle::{
        game::Standing,
        record::{Record, State},
    },
    search::{Pace, Search},
    ui::{
        copy_button::copy_button,
        job::use_job,
        theatre::{Playback, Theatre, use_lane},
        widgets::{button, group, heading, note},
    },
    words::wording::{agree, counted},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub puzzle: Puzzle,
    pub standing: Standing,
    pub record: Record,
    pub on_restart: Callback<()>,
}

fn help_taken(record: &Record) -> String {
    let hints = if record.hints == 0 { "no hints".into() } else { counted(record.hints, "hint") };
    hints + if record.coached { ", with the coach" } else { "" }
}

/// It names the two ends at most, so it spoils nothing.
fn result_text(Props { puzzle, standing, record, .. }: &Props) -> String {
    let name = puzzle.day.map_or_else(|| format!("{} → {}", puzzle.query.from, puzzle.query.to), |day| day.to_string());
    format!(
        "Word Ladder {name}: {}, {}\n{}\n{}",
        record.score(),
        help_taken(record),
        standing.squares(),
        address::absolute(&puzzle.link().href())
    )
}

#[component]
pub fn Afterwards(props: &Props) -> Html {
    let Props { puzzle, standing, record, .. } = props;
    // The player, once the search has been asked for.
    let playback = use_state(|| None);
    let solved = use_job(playback.map(|_| Solve(puzzle.query.by(Search::BreadthFirst))), 0);
    let lane = use_lane(solved.value);
    let set_playback = {
        let playback = playback.clone();
        Callback::from(move |next| playback.set(Some(next)))
    };
    let over_par = standing.steps().saturating_sub(standing.par());
    let made_par = record.state == State::Won && over_par == 0;
    let headline = match record.state {
        State::Won if made_par => "Par! No ladder is shorter.".into(),
        State::Won => format!("Solved, {over_par} over par"),
        _ => "Here is a way up".into(),
    };
    let search = playback.map(|playback| {
        let mut beyond = 0;
        let lanes: Vec<_> = lane
            .into_iter()
            .map(|mut lane| {
                let replay = std::rc::Rc::clone(&lane.picture.replay);
                let entries = |words: &mut dyn Iterator<Item = String>| -> Vec<_> {
                    words.filter_map(|word| replay.find(&word, replay.last_position())).collect()
                };
                lane.highlights.route = entries(&mut standing.rungs.iter().map(|rung| rung.word.to_string()));
                lane.highlights.ladder = if made_par {
                    lane.highlights.route.clone()
                } else {
                    entries(&mut standing.best.iter().map(ToString::to_string))
                };
                beyond = standing.rungs.len() - lane.highlights.route.len();
                lane
            })
            .collect();
        let missing = if beyond > 0 {
            format!(" {} of yours {} beyond the last level.", counted(beyond, "word"), agree(beyond, "lies", "lie"))
        } else {
            String::new()
        };
        let waiting = note(solved.problem.as_ref().map_or("Searching…", |problem| &problem.message));
        group(
            "replay stack",
            [
                html! { <Theatre {lanes} {playback} on_playback={set_playback.clone()}>{waiting}</Theatre> },
                note(&format!("Your route is the dashed purple line; the shortest ladders are solid green.{missing}")),
            ],
        )
    });
    let notice = if matches!(puzzle.query.list, List::Own(_)) {
        "Result copied. Send the list’s file with it."
    } else {
        "Result copied. It names none of your words."
    };
    html! {
        <div class="stack afterwards">
            <div role="status"><h2>{headline}</h2>{note(&format!("{} · {}", record.score(), help_taken(record)))}</div>
            {group("row", [
                copy_button("primary", "Share result", result_text(props), notice),
                button("", "See the search", set_playback.reform(|()| Playback::playing(Pace::Level, 0))),
                if puzzle.day.is_none() { button("", "Play again", props.on_restart.clone()) } else { Html::default() },
            ])}
            {search}
            if !made_par { {group("board", [heading("A ladder at par"), rungs::ladder(&standing.best.iter().collect::<Vec<_>>(), None, None)])} }
        </div>
    }
}
