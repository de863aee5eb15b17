//! One game. This file does its I/O: it puts each move to the referee, and keeps the record in storage.

mod card;
mod controls;
mod input;
mod keys;
mod state;

use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::prelude::*;

pub use input::{Aim, WordInput};
pub use state::GameAction;

use super::{menu::GameBar, puzzle::Puzzle, shelf::PuzzleForm};
use crate::{
    browser::{
        game_store::{self, GameStoreError},
        offline, page,
    },
    engine::{AssessGame, JudgeMove, Query},
    puzzle::{Day, record::GameStatus},
    ui::{
        hooks::{TaskResult, use_change, use_job, use_outcome, use_success, use_window_event},
        problem::{Problem, ProblemAlert},
        route::Route,
    },
    words::{Moves, Word},
};
use card::GameCard;
use state::GameState;

#[derive(PartialEq, Properties)]
pub struct GameProps {
    pub puzzle: Puzzle,
    pub today: Day,
    /// Hears the day of a daily game for as long as it is under way.
    pub on_under_way: Callback<Option<Day>>,
}

#[component]
pub fn Game(props: &GameProps) -> Html {
    let puzzle = &props.puzzle;
    let today = props.today;
    let first_load = use_memo((), |()| game_store::load(&puzzle.storage_key()));
    let game = use_reducer(|| GameState::new((*first_load).clone().unwrap_or_default(), puzzle.day, today));
    let dispatch = use_callback(game.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    use_change(today, dispatch.reform(GameAction::NewDay));
    let on_under_way = props.on_under_way.clone();
    use_effect_with(puzzle.day.filter(|&day| game.record.is_under_way_since(day)), move |&day| on_under_way.emit(day));
    let storage_error = use_storage(props, &game, (*first_load).clone().err(), &dispatch);
    let problem = use_referee(puzzle, &game, &dispatch);

    let Some(assessment) = game.assessment.clone() else {
        let lengths_differ = problem.as_ref().is_some_and(Problem::is_about_lengths);
        return html! {
            <div class="card game stack">
                <GameBar title={puzzle.title(today)} {today} own={puzzle.own_query()} is_loading={problem.is_none()} />
                // The form asks for the file of a list that this browser lacks.
                if problem.as_ref().is_some_and(Problem::is_missing_list) {
                    <PuzzleForm query={puzzle.query.clone()} problem={problem.clone()} />
                } else {
                    <ProblemAlert problem={problem.clone()} />
                }
                if problem.is_none() {
                    <p class="note">{"Loading…"}</p>
                } else if let Some(query) = puzzle.own_query().filter(|_| lengths_differ) {
                    <a href={Route::OwnPuzzle(Query { moves: query.moves | Moves::ADD_DROP, ..query }).href()}>
                        {"Play it with moves that add or drop a letter"}
                    </a>
                }
            </div>
        };
    };
    html! {
        <GameCard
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
    let next_word = game.input.waiting.front().map(|waiting| waiting.word.clone());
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
    let has_failed = *error == Some(GameStoreError::Unavailable);
    let save = {
        let key = props.puzzle.storage_key();
        let day = props.puzzle.day;
        let ours = game.record.clone();
        let dispatch = dispatch.clone();
        let error = error.setter();
        Callback::from(move |_| {
            // Since a save failed, this tab has not followed the others, and one of them may have won.
            let stored = game_store::load(&key).ok().filter(|_| has_failed && !ours.is_replay);
            let their_win = stored.filter(|stored| stored.status == GameStatus::Won);
            let record = their_win.map_or_else(|| ours.clone(), |win| ours.merged_with(&win, day));
            if record != ours {
                dispatch.emit(GameAction::Load(record.clone()));
            }
            error.set(game_store::save(&key, &record).err());
            if record.status == GameStatus::Won {
                page::ask_to_persist();
            }
        })
    };
    use_change(game.turns, save);

    let follow = {
        let key = props.puzzle.storage_key();
        let dispatch = dispatch.clone();
        // What this tab could not store is nowhere else, so no other tab's record may take its place.
        let has_unsaved_turns = has_failed && game.turns > 0;
        let error = error.setter();
        Callback::from(move |event: Event| {
            // With no key, all of storage was cleared.
            let changed = event.unchecked_ref::<StorageEvent>().key();
            if !has_unsaved_turns && changed.is_none_or(|changed| changed == game_store::key_of(&key)) {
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
