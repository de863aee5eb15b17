//! After a game: the score, the player's ladder against par, a result to share, and the way on.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    board::GameLadder,
    endless_menu::open,
    played::{PlayedGames, use_clock},
    puzzle::Puzzle,
    review::SearchReview,
    stats::{KeepingAdvice, Totals},
};
use crate::{
    browser::{address, clock},
    engine::Assessment,
    puzzle::{
        Day, PuzzleKind,
        game::Standing,
        record::{GameStatus, Record},
    },
    scene::route_chart,
    ui::{
        hooks::Shared,
        route::Route,
        svg::SvgPicture,
        widgets::{Button, Paragraph, ShareButton},
    },
    wording::counted,
    words::Word,
};

const SQUARES_KEY: &str = "Blue moved closer, yellow kept its distance, black moved away.";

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
    let AfterwardsProps { puzzle, assessment, record, today, .. } = props;
    let standing = &assessment.standing;
    let best = use_memo(assessment.clone(), |_| Rc::<[Word]>::from(standing.best.as_slice()));
    // The record may not have reached storage yet.
    let dailies = use_memo(record.clone(), |record| {
        let mut dailies = PlayedGames::load().dailies;
        dailies.0.extend(puzzle.day.map(|day| (day, record.clone())));
        dailies
    });
    let kind = PuzzleKind { length: standing.end.length(), grade: assessment.grade() };
    let another = Route::fresh_puzzle(puzzle.query.list.clone(), kind);

    let is_won = record.status == GameStatus::Won;
    let over_par = standing.steps().saturating_sub(standing.par());
    let made_par = is_won && over_par == 0;
    let headline = match (is_won, over_par) {
        (true, _) if record.words_given > 0 => format!("Solved, with {} given", counted(record.words_given, "word")),
        (true, 0) => "Par! No ladder is shorter.".to_owned(),
        (true, _) => format!("Solved, {over_par} over par"),
        (false, _) => "You gave up on this one".to_owned(),
    };
    let is_today_open = dailies.0.get(today).is_none_or(|record| record.status == GameStatus::Playing);
    html! {
        <div class="stack afterwards">
            <div class="verdict" role="status">
                <h2>{headline}</h2>
                <p class="note">{format!("{} · {}", counted(standing.steps(), "step"), help_taken(record))}</p>
                if let Some(earlier) = &record.earlier_win {
                    <p class="note">{format!("Your best before this was {}.", counted(earlier.len(), "step"))}</p>
                }
            </div>
            <div class="row">
                <ShareButton
                    class="primary"
                    text="Share result"
                    content={result_text(props)}
                    list={puzzle.query.list.clone()}
                />
                <Button text="Another puzzle" ignores_double_click=true on_click={move |()| open(&another)} />
                if puzzle.day.is_none() {
                    <Button text="Play again" ignores_double_click=true on_click={props.on_restart.clone()} />
                }
            </div>
            if puzzle.day.is_some() {
                <Totals dailies={(*dailies).clone()} today={*today} />
                if is_today_open {
                    <a href={Route::DailyPuzzle(Some(*today)).href()}>{"Play today’s puzzle"}</a>
                } else {
                    <Countdown />
                }
            }
            if standing.steps() > 0 {
                {against_par(standing)}
                <p class="note">{format!("{} {SQUARES_KEY}", standing.squares())}</p>
            }
            if !made_par {
                <div class="board">
                    <h2 class="minor">{"A ladder at par"}</h2>
                    <GameLadder words={Rc::clone(&*best)} goal={standing.end.clone()} />
                </div>
            }
            <SearchReview query={puzzle.query.clone()} assessment={assessment.clone()} {made_par} />
            if is_won && puzzle.day.is_some() {
                <KeepingAdvice />
            }
        </div>
    }
}

fn against_par(standing: &Standing) -> Html {
    let Some(chart) = route_chart(standing) else { return Html::default() };
    let story = match standing.par_lost_at() {
        Some(step) => format!(
            "You left the shortest way at step {step}, from *{}* to *{}*. The dashed line is par.",
            standing.rungs[step - 1].word,
            standing.rungs[step].word
        ),
        None => "Every move of yours took you one level nearer.".to_owned(),
    };
    html! {
        <figure class="route-chart">
            <h2 class="minor">{"Steps from the goal, move by move"}</h2>
            <SvgPicture shapes={chart.shapes} size={chart.size} label="Your ladder against par" />
            <Paragraph class="note" text={story} />
        </figure>
    }
}

#[component]
fn Countdown() -> Html {
    let minutes = use_clock(clock::minutes_to_midnight);
    html! {
        <Paragraph class="note" text={format!("The next puzzle opens in *{} h {} min*.", minutes / 60, minutes % 60)} />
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
        Some(day) => format!("#{}", day.number()),
        None => format!("{} → {}", puzzle.query.from, puzzle.query.to),
    };
    let mut squares = props.assessment.standing.squares();
    if record.status != GameStatus::Won {
        squares += "🏳️";
    }
    let link = address::absolute(&puzzle.route().href());
    format!("Word Ladder {name}: {}, {}\n{squares}\n{link}", record.score(), help_taken(record))
}
