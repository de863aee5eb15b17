//! What stands under the board of a game that is being played: advice, buttons and the keyboard.

use yew::prelude::*;

use super::{
    entry::OtherMoves,
    input::Aim,
    state::{GameEvent, GameState},
};
use crate::{
    engine::Assessment,
    puzzle::record::{HINT_GRADES, Turn},
    ui::{
        hooks::Shared,
        pages::play::{
            advice::{Coach, HINT_NAMES, Hint},
            keyboard::Keyboard,
            puzzle::Puzzle,
        },
        problem::{Problem, ProblemAlert},
        widgets::{Button, Checkbox},
    },
    words::Moves,
};

#[derive(PartialEq, Properties)]
pub struct GameControlsProps {
    pub puzzle: Puzzle,
    pub game: GameState,
    pub assessment: Shared<Assessment>,
    pub problem: Option<Problem>,
    pub send: Callback<GameEvent>,
}

#[component]
pub fn GameControls(props: &GameControlsProps) -> Html {
    let GameControlsProps { puzzle, game, send, .. } = props;
    let grade = game.record.hint_grade;
    let on_key = use_callback(send.clone(), |key, send| send.emit(GameEvent::KeyPressed(key)));
    let prompt = match game.input.aim {
        Aim::Nothing if game.input.typed.is_empty() => "Tap a letter of your word, or type the next word.",
        Aim::Nothing => "Press Go, or Enter, to play it.",
        Aim::Letter(_) | Aim::Gap(_) => "Now choose the new letter.",
        Aim::Order(_) => "Tap the letters in their new order.",
    };
    let has_advice = grade > 0 || game.record.has_coach;
    let needs_prompt = !has_advice || matches!(game.input.aim, Aim::Order(_));
    html! {
        <>
            <div class="advice">
                <ProblemAlert problem={props.problem.clone()} />
                <div role="status">
                    if let Some(assessment) = game.current_assessment().filter(|_| grade > 0) {
                        <Hint
                            {assessment}
                            {grade}
                            is_english={puzzle.query.list.is_english()}
                            on_turn={send.reform(GameEvent::TurnTaken)}
                        />
                    }
                    if game.record.has_coach {
                        <Coach assessment={props.assessment.clone()} />
                    }
                </div>
                if props.problem.is_none() && needs_prompt {
                    <p class="note">{prompt}</p>
                }
            </div>
            if puzzle.query.moves != Moves::CHANGE {
                <OtherMoves moves={puzzle.query.moves} {send} />
            }
            <div class="row controls">
                <Button text="Undo" on_click={send.reform(|()| GameEvent::UndoPressed)} />
                <Button
                    class="hint"
                    text={HINT_NAMES[grade.min(HINT_GRADES - 1)]}
                    counts_double_click_once=true
                    on_click={send.reform(|()| GameEvent::TurnTaken(Turn::Hint))}
                />
                <Checkbox
                    id="coach-on"
                    label="Coach"
                    is_checked={game.record.has_coach}
                    on_toggle={send.reform(|is_on| GameEvent::TurnTaken(Turn::SetCoach(is_on)))}
                />
            </div>
            <Keyboard alphabet={props.assessment.alphabet.clone()} language={puzzle.query.list.language()} {on_key} />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct GiveUpProps {
    /// Giving up would end a streak.
    pub is_daily: bool,
    pub on_give_up: Callback<()>,
}

#[component]
pub fn GiveUp(props: &GiveUpProps) -> Html {
    let is_asked = use_state(|| false);
    let was_asked = *is_asked;
    html! {
        <>
            <Button
                class="small"
                text={if was_asked { "Keep playing" } else { "Give up" }}
                on_click={move |()| is_asked.set(!was_asked)}
            />
            // It appears below the first button, so a double tap cannot reach it.
            if was_asked {
                <div class="row giving-up">
                    <Button class="small primary" text="Show the answer" on_click={props.on_give_up.clone()} />
                    if props.is_daily {
                        <p class="note">{"This ends your streak."}</p>
                    }
                </div>
            }
        </>
    }
}
