//! One game, from the moment that its puzzle is known.

mod card;
mod controls;
mod effects;
mod entry;
mod input;
mod keys;
mod state;
#[cfg(test)]
mod tests;

use yew::prelude::*;

use super::{menu::GameBar, puzzle::Puzzle, shelf::PuzzleForm};
use crate::{
    puzzle::Day,
    ui::{
        hooks::use_change,
        problem::ProblemAlert,
        word_card::{CardActions, WordCards},
    },
};
use card::GameCard;
use effects::use_game_machine;
use keys::use_real_keyboard;
use state::GameEvent;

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
    let field = use_node_ref();
    let (game, problem) = use_game_machine(puzzle, today, field.clone());
    use_real_keyboard(&game, field.clone());
    use_change(today, game.send.reform(GameEvent::DayChanged));
    let on_under_way = props.on_under_way.clone();
    use_effect_with(puzzle.day.filter(|&day| game.record.is_under_way_since(day)), move |&day| on_under_way.emit(day));

    let Some(assessment) = game.assessment.clone() else {
        return html! {
            <div class="card game stack">
                <GameBar title={puzzle.title(today)} {today} own={puzzle.own_query()} is_loading={problem.is_none()} />
                // The form can put the words right, or ask for the file of a list that this browser lacks.
                if puzzle.day.is_none() && problem.as_ref().is_some_and(|problem| !problem.may_pass()) {
                    <PuzzleForm query={puzzle.query.clone()} problem={problem.clone()} />
                } else {
                    <ProblemAlert problem={problem.clone()} />
                }
                if problem.is_none() {
                    <p class="note">{"Loading…"}</p>
                }
            </div>
        };
    };
    let actions = if game.is_playing() { CardActions::Withheld } else { CardActions::OpenSolve };
    // With its neighbours withheld, the card of a word that has no meaning to show would be empty.
    let query = Some(puzzle.query.clone()).filter(|query| !game.is_playing() || query.list.language().is_none());
    html! {
        <WordCards {query} {actions}>
            <GameCard
                puzzle={puzzle.clone()}
                {today}
                game={(*game).clone()}
                {assessment}
                {problem}
                {field}
                send={&game.send}
            />
        </WordCards>
    }
}
