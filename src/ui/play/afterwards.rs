//! After a game: the score, a result to share, a ladder at par, and the way on.

use std::rc::Rc;

use yew::prelude::*;

use super::{board::GameLadder, history::Streak, puzzle::Puzzle, review::SearchReview, shelf::NewPuzzleButton};
use crate::{
    browser::address,
    engine::Assessment,
    puzzle::{
        Day,
        record::{GameStatus, Record},
    },
    ui::{
        hooks::Shared,
        widgets::{Button, ShareButton},
    },
    wording::counted,
    words::Word,
};

const SQUARES_KEY: &str = "Green moved closer, yellow kept its distance, black moved away.";

#[derive(PartialEq, Properties)]
pub struct AfterwardsProps {
    pub puzzle: Puzzle,
    pub today: Day,
    pub assessment: Shared<Assessment>,
    pub record: Record,
    pub on_restart: Callback<()>,
}

#[component]
pub fn Afterwards(props: &AfterwardsProps) -> Html {
    let AfterwardsProps { puzzle, assessment, record, .. } = props;
    let standing = &assessment.standing;
    let best = use_memo(assessment.clone(), |_| Rc::<[Word]>::from(standing.best.as_slice()));
    // Each click plays the search from its start.
    let reviews = use_state(|| 0_u32);
    let review = *reviews;

    let is_won = record.status == GameStatus::Won;
    let over_par = standing.steps().saturating_sub(standing.par());
    let made_par = is_won && over_par == 0;
    let headline = if made_par {
        "Par! No ladder is shorter.".to_owned()
    } else if is_won {
        format!("Solved, {over_par} over par")
    } else {
        "You gave up on this one".to_owned()
    };
    html! {
        <div class="stack afterwards">
            <div role="status">
                <h2>{headline}</h2>
                <p class="note">{format!("{} · {}", counted(standing.steps(), "step"), help_taken(record))}</p>
                if standing.steps() > 0 {
                    <p class="note">{format!("{} {SQUARES_KEY}", standing.squares())}</p>
                }
            </div>
            if puzzle.day == Some(props.today) {
                <Streak today={props.today} />
            }
            if !made_par {
                <div class="board">
                    <h2 class="minor">{"A ladder at par"}</h2>
                    <GameLadder words={Rc::clone(&*best)} />
                </div>
            }
            <div class="row">
                <ShareButton
                    class="primary"
                    text="Share result"
                    content={result_text(props)}
                    list={puzzle.query.list.clone()}
                />
                <Button text="See the search" on_click={move |()| reviews.set(review + 1)} />
                <NewPuzzleButton
                    text="Another puzzle"
                    length={standing.end.length()}
                    grade={assessment.difficulty.grade()}
                />
                if puzzle.day.is_none() {
                    <Button text="Play again" on_click={props.on_restart.clone()} />
                }
            </div>
            if review > 0 {
                <SearchReview key={review} query={puzzle.query.clone()} assessment={assessment.clone()} {made_par} />
            }
        </div>
    }
}

fn help_taken(record: &Record) -> String {
    let mut help = if record.hints == 0 { "no hints".to_owned() } else { counted(record.hints, "hint") };
    if record.coached {
        help += ", with the coach";
    }
    if record.is_replay {
        help += ", on a replay";
    }
    help
}

/// It names the two ends at most, so it spoils nothing.
fn result_text(props: &AfterwardsProps) -> String {
    let AfterwardsProps { puzzle, record, .. } = props;
    let name = match puzzle.day {
        Some(day) => day.to_string(),
        None => format!("{} → {}", puzzle.query.from, puzzle.query.to),
    };
    let mut squares = props.assessment.standing.squares();
    if record.status != GameStatus::Won {
        squares += "🏳️";
    }
    let link = address::absolute(&puzzle.route().href());
    format!("Word Ladder {name}: {}, {}\n{squares}\n{link}", record.score(), help_taken(record))
}
