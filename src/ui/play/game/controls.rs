//! The buttons under a game that is being played, and the advice that they bring.

use yew::prelude::*;

use super::state::{GameAction, GameState};
use crate::{
    browser::focus,
    engine::Assessment,
    puzzle::record::{HINT_GRADES, Turn},
    ui::{
        hooks::{Shared, use_change},
        play::advice::{Coach, HINT_NAMES, Hint},
        widgets::{Button, Checkbox},
    },
};

#[derive(PartialEq, Properties)]
pub struct GameControlsProps {
    pub game: GameState,
    pub assessment: Shared<Assessment>,
    pub dispatch: Callback<GameAction>,
}

#[component]
pub fn GameControls(props: &GameControlsProps) -> Html {
    let GameControlsProps { game, dispatch, .. } = props;
    let grade = game.record.hint_grade;
    // New advice may be below the edge of the screen.
    use_change((game.record.hints, game.has_coach), Callback::from(|_| focus::bring_into_view(".advice")));
    html! {
        <>
            <div class="row controls">
                <Button text="Undo" on_click={dispatch.reform(|()| GameAction::Undo)} />
                <Button
                    class="hint"
                    text={HINT_NAMES[grade.min(HINT_GRADES - 1)]}
                    on_click={dispatch.reform(|()| GameAction::Take(Turn::Hint))}
                />
                <Checkbox
                    id="coach-on"
                    label="Coach"
                    is_checked={game.has_coach}
                    on_toggle={dispatch.reform(GameAction::SetCoach)}
                />
            </div>
            <div class="stack advice" role="status">
                if let Some(assessment) = game.current_assessment().filter(|_| grade > 0) {
                    <Hint {assessment} {grade} />
                }
                if game.has_coach {
                    <Coach assessment={props.assessment.clone()} />
                }
            </div>
            <div class="row giving-up">
                <Button
                    class="small"
                    text={if game.is_asked_to_give_up { "Keep playing" } else { "Give up" }}
                    on_click={dispatch.reform(|()| GameAction::ToggleGiveUpQuestion)}
                />
                if game.is_asked_to_give_up {
                    <Button
                        class="small primary"
                        text="Show the answer"
                        on_click={dispatch.reform(|()| GameAction::Take(Turn::GiveUp))}
                    />
                }
            </div>
        </>
    }
}
