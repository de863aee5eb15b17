//! Ties a game's rules to the referee, to storage and to the field in which words are typed.

use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, StorageEvent};
use yew::prelude::*;

use super::state::{GameEffect, GameEvent, GameState};
use crate::{
    browser::{
        game_store::{self, GameStoreError},
        offline, page,
    },
    engine::{AssessGame, Assessment, JudgeMove},
    puzzle::{
        Day,
        record::{GameStatus, Record},
    },
    ui::{
        hooks::{
            AfterRender, MachineHandle, Task, use_after_render, use_followed_links, use_resumed_machine, use_task,
            use_window_event,
        },
        pages::play::puzzle::Puzzle,
        problem::Problem,
    },
    words::Word,
};

struct Surroundings {
    puzzle: Puzzle,
    field: NodeRef,
    verdict: Task<Word>,
    assessment: Task<Assessment>,
    after_render: AfterRender,
}

/// It also returns what stands in the way of the next move, if anything does.
#[hook]
pub fn use_game_machine(puzzle: &Puzzle, today: Day, field: NodeRef) -> (MachineHandle<GameState>, Option<Problem>) {
    let key = puzzle.storage_key();
    let surroundings = Surroundings {
        puzzle: puzzle.clone(),
        field,
        verdict: use_task(),
        assessment: use_task(),
        after_render: use_after_render(),
    };
    let problem = surroundings.assessment.problem().or(surroundings.verdict.problem());
    let game = use_resumed_machine(
        || GameState::new(game_store::load(&key), key.clone(), puzzle.day, today),
        move |effect, game| surroundings.perform(effect, game),
    );

    let send = game.send.clone();
    use_followed_links(move |_| send.emit(GameEvent::LinkFollowed));
    let send = game.send.clone();
    let hear_other_tab = Callback::from(move |event: Event| {
        // With no key, all of storage was cleared.
        if event.unchecked_ref::<StorageEvent>().key().is_none_or(|changed| changed == game_store::key_of(&key)) {
            send.emit(GameEvent::StoredByOtherTab(game_store::load(&key)));
        }
    });
    use_window_event("storage", hear_other_tab);
    let problem = problem.or(game.input.refusal.clone());
    (game, problem)
}

impl Surroundings {
    fn perform(&self, effect: GameEffect, game: &MachineHandle<GameState>) {
        let query = self.puzzle.query.clone();
        let send = game.send.clone();
        match effect {
            GameEffect::ShowTyped => {
                if let Some(field) = self.field.cast::<HtmlInputElement>() {
                    field.set_value(&game.input.typed);
                }
            }
            GameEffect::Store => send.emit(self.store(game)),
            GameEffect::Judge => match game.next_word() {
                Some(typed) => {
                    self.verdict.start_job(JudgeMove { query, from: game.here().to_string(), typed }, move |verdict| {
                        send.emit(GameEvent::Judged(verdict.map(|word| (*word).clone())));
                    })
                }
                None => self.verdict.clear(),
            },
            GameEffect::Assess => {
                let Record { moves, turned_down, .. } = game.record.clone();
                self.assessment.start_job(AssessGame { query, moves, turned_down }, move |result| {
                    if let Ok(assessment) = result {
                        send.emit(GameEvent::Assessed(assessment));
                        offline::install_for_offline_use();
                    }
                });
            }
            GameEffect::Shake => self.after_render.run(|| page::replay_animation(".entry .refused .tiles")),
        }
    }

    fn store(&self, game: &GameState) -> GameEvent {
        let key = self.puzzle.storage_key();
        let ours = &game.record;
        // Since storage failed, this tab has not followed the others, and one of them may have won.
        let is_behind = game.storage.error() == Some(GameStoreError::Unavailable) && !ours.is_replay;
        let their_win = game_store::load(&key).ok().filter(|stored| is_behind && stored.status == GameStatus::Won);
        let record = their_win.map_or_else(|| ours.clone(), |win| ours.merged_with(&win, self.puzzle.day));
        let result = game_store::save(&key, &record);
        if record.status == GameStatus::Won {
            page::ask_to_persist();
        }
        GameEvent::Stored(record, result)
    }
}
