//! After a game: the score, a result to share, a ladder at par, and the search behind it.

use yew::prelude::*;

use super::{Puzzle, history::streak_note, rungs, shelf::open_new_puzzle};
use crate::{
    browser::{address, focus},
    engine::{Problem, Solve},
    puzzle::{
        Day, Grade,
        game::Standing,
        record::{Record, State},
    },
    search::{Pace, Search},
    ui::{
        copy_button::{copy_button, link_notice},
        job::use_job,
        theatre::{Playback, Theatre, use_lane},
        widgets::{button, group, heading, note},
    },
    wording::{agree, counted},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub puzzle: Puzzle,
    pub today: Day,
    pub grade: Grade,
    pub standing: Standing,
    pub record: Record,
    pub on_restart: Callback<()>,
}

fn help_taken(record: &Record) -> String {
    let hints = if record.hints == 0 { "no hints".into() } else { counted(record.hints, "hint") };
    hints + if record.coached { ", with the coach" } else { "" } + if record.is_replay { ", on a replay" } else { "" }
}

/// It names the two ends at most, so it spoils nothing.
fn result_text(Props { puzzle, standing, record, .. }: &Props) -> String {
    let name = puzzle.day.map_or_else(|| format!("{} → {}", puzzle.query.from, puzzle.query.to), |day| day.to_string());
    format!(
        "Word Ladder {name}: {}, {}\n{}\n{}",
        record.score(),
        help_taken(record),
        standing.squares() + if record.state == State::Won { "" } else { "🏳️" },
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
    use_effect_with(playback.is_some(), |_| focus::bring_into_view(".replay"));
    let problem = use_state(|| None);
    let (length, grade, setter) = (standing.end.length(), props.grade, problem.setter());
    let on_problem = Callback::from(move |problem: Problem| setter.set(Some(problem.message)));
    let over_par = standing.steps().saturating_sub(standing.par());
    let made_par = record.state == State::Won && over_par == 0;
    let headline = match record.state {
        State::Won if made_par => "Par! No ladder is shorter.".into(),
        State::Won => format!("Solved, {over_par} over par"),
        _ => "You gave up on this one".into(),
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
    let score = format!("{} · {}", counted(standing.steps(), "step"), help_taken(record));
    let squares = (standing.steps() > 0).then(|| {
        note(&format!("{} Green moved closer, yellow kept its distance, black moved away.", standing.squares()))
    });
    let actions = [
        copy_button("primary", "Share result", result_text(props), link_notice(&puzzle.query.list)),
        button("", "See the search", set_playback.reform(|()| Playback::playing(Pace::Level, 0))),
        button("", "Another puzzle", Callback::from(move |()| open_new_puzzle(length, grade, on_problem.clone()))),
        if puzzle.day.is_none() { button("", "Play again", props.on_restart.clone()) } else { Html::default() },
    ];
    html! {
        <div class="stack afterwards">
            <div role="status"><h2>{headline}</h2>{note(&score)}{squares}{problem.as_deref().map(note)}</div>
            if puzzle.day == Some(props.today) { {streak_note(props.today)} }
            if !made_par { {group("board", [heading("A ladder at par"), rungs::ladder(&standing.best.iter().collect::<Vec<_>>(), None, None)])} }
            {group("row", actions)}
            {search}
        </div>
    }
}
