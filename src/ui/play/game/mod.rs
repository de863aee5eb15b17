//! One game. This file does its I/O: it puts each move to the referee, and keeps the record in storage.

mod card;
mod controls;
mod state;

use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::prelude::*;

use super::puzzle::Puzzle;
use crate::{
    browser::{
        game_store::{self, GameStoreError},
        offline,
    },
    engine::{AssessGame, JudgeMove},
    puzzle::Day,
    ui::{
        hooks::{TaskResult, use_change, use_job, use_outcome, use_success, use_window_event},
        problem::{Problem, ProblemAlert},
    },
    words::Word,
};
use card::GameCard;
use state::{GameAction, GameState};

#[derive(PartialEq, Properties)]
pub struct GameProps {
    pub puzzle: Puzzle,
    pub today: Day,
    /// Hears that some stored game has changed.
    pub on_saved: Callback<()>,
}

#[component]
pub fn Game(props: &GameProps) -> Html {
    let puzzle = &props.puzzle;
    let today = props.today;
    let first_load = use_memo((), |()| game_store::load(&puzzle.storage_key()));
    let game = use_reducer(|| GameState::new((*first_load).clone().unwrap_or_default(), today));
    let dispatch = use_callback(game.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    let storage_error = use_storage(props, &game, (*first_load).clone().err(), &dispatch);
    let problem = use_referee(puzzle, &game, &dispatch);

    let title = match puzzle.day {
        Some(day) if day == today => "Today’s puzzle".to_owned(),
        Some(day) => day.name(),
        None => "Word ladder".to_owned(),
    };
    let Some(assessment) = game.assessment.clone() else {
        return html! {
            <div class="card game stack">
                <h1>{title}</h1>
                <ProblemAlert problem={problem.clone()} />
                if problem.is_none() {
                    <p class="note">{"Loading…"}</p>
                }
            </div>
        };
    };
    html! {
        <GameCard
            {title}
            puzzle={puzzle.clone()}
            {today}
            game={(*game).clone()}
            {assessment}
            {problem}
            {storage_error}
            {dispatch}
        />
    }
}

/// Has each waiting word judged and each position assessed. Returns what stands in the way, if anything does.
#[hook]
fn use_referee(puzzle: &Puzzle, game: &GameState, dispatch: &Callback<GameAction>) -> Option<Problem> {
    let query = &puzzle.query;
    let moves = &game.record.moves;
    let from = moves.last().unwrap_or(&query.from);
    let next_word = game.input.waiting.front().cloned();
    let judge = next_word.map(|typed| JudgeMove { query: query.clone(), from: from.clone(), typed });
    let verdict = use_job(judge, game.input.judged);
    let on_verdict =
        dispatch.reform(|verdict: TaskResult<Word>| GameAction::Judged(verdict.map(|word| (*word).clone())));
    use_outcome(&verdict, on_verdict);

    let assessment = use_job(Some(AssessGame { query: query.clone(), moves: moves.clone() }), 0);
    use_success(&assessment, dispatch.reform(GameAction::Assessed));
    use_success(&assessment, Callback::from(|_| offline::install_for_offline_use()));
    assessment.problem().or(verdict.problem()).or(game.input.refusal.clone())
}

/// Stores the record after each turn, and follows the turns of other tabs. Returns why it cannot, if it cannot.
#[hook]
fn use_storage(
    props: &GameProps,
    game: &GameState,
    first_error: Option<GameStoreError>,
    dispatch: &Callback<GameAction>,
) -> Option<GameStoreError> {
    let error = use_state_eq(|| first_error);
    let save = {
        let key = props.puzzle.storage_key();
        let record = game.record.clone();
        let error = error.setter();
        props.on_saved.reform(move |_| error.set(game_store::save(&key, &record).err()))
    };
    use_change(game.turns, save);

    let follow = {
        let key = props.puzzle.storage_key();
        let dispatch = dispatch.clone();
        let error = error.setter();
        props.on_saved.reform(move |event: Event| {
            // With no key, all of storage was cleared.
            let changed = event.unchecked_ref::<StorageEvent>().key();
            if changed.is_none_or(|changed| changed == game_store::key_of(&key)) {
                let loaded = game_store::load(&key);
                error.set(loaded.clone().err());
                if let Ok(record) = loaded {
                    dispatch.emit(GameAction::Load(record));
                }
            }
        })
    };
    use_window_event("storage", follow);
    *error
}
