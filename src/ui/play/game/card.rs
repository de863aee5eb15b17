//! What a game looks like, and where the keyboard's focus goes in it.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    controls::GameControls,
    state::{GameAction, GameState},
};
use crate::{
    browser::{address, focus, game_store::GameStoreError, page},
    engine::{Assessment, List},
    puzzle::{Day, record::Turn},
    ui::{
        hooks::{Shared, use_window_event},
        meaning::WordButton,
        play::{
            afterwards::Afterwards,
            board::{GameLadder, NextWord},
            puzzle::Puzzle,
        },
        problem::{Problem, ProblemAlert},
        widgets::{Disclosure, Paragraph, ShareButton},
    },
    wording::counted,
    words::Word,
};

const HOW_TO_PLAY: &str = "Type a word that is one letter from the last. A green tile is in place for the end word, \
    and an underlined one has just changed. Undo, or ↺ beside a word, goes back for free. Tap a word for its meaning.";
/// Longer words get smaller tiles.
const MOST_LARGE_TILES: usize = 6;

#[derive(PartialEq, Properties)]
pub struct GameCardProps {
    pub title: String,
    pub puzzle: Puzzle,
    pub today: Day,
    pub game: GameState,
    pub assessment: Shared<Assessment>,
    pub problem: Option<Problem>,
    pub storage_error: Option<GameStoreError>,
    pub dispatch: Callback<GameAction>,
}

#[component]
pub fn GameCard(props: &GameCardProps) -> Html {
    let GameCardProps { puzzle, game, assessment, dispatch, .. } = props;
    let standing = &assessment.standing;
    let words = use_memo(assessment.clone(), |_| -> Rc<[Word]> {
        standing.rungs.iter().map(|rung| rung.word.clone()).collect()
    });
    let field = use_word_field(props);
    let start = &words[0];
    let end = &standing.end;
    let here = &standing.current().word;
    let par = counted(standing.par(), "step");
    let task = format!("Turn *{start}* into *{end}*, one letter at a time. Par\u{a0}is\u{a0}*{par}*.");
    let on_go_back = game.is_playing().then(|| dispatch.reform(|moves| GameAction::Take(Turn::GoBack { moves })));
    html! {
        <section
            id="game"
            class="card game stack"
            aria-label="The game"
            data-from={start.to_string()}
            data-to={end.to_string()}
            data-par={standing.par().to_string()}
            data-steps={standing.steps().to_string()}
            data-state={game.record.status.id()}
        >
            <h1>{&props.title}</h1>
            <Paragraph class="prose" text={task} />
            <div class={classes!("board", (end.length() > MOST_LARGE_TILES).then_some("long"))}>
                <GameLadder words={Rc::clone(&*words)} goal={end.clone()} {on_go_back} />
                if game.is_playing() {
                    <NextWord
                        step={words.len()}
                        here={here.clone()}
                        goal={end.clone()}
                        typed={game.input.typed.clone()}
                        is_refused={game.input.refusal.is_some()}
                        node={field}
                        on_input={dispatch.reform(GameAction::Type)}
                        on_submit={dispatch.reform(|()| GameAction::Submit)}
                    />
                }
                <ProblemAlert problem={props.problem.clone()} />
                if !standing.is_won() {
                    <ol class="rungs goal">
                        <li>
                            <span class="step" aria-hidden="true">{"end"}</span>
                            <WordButton word={end.clone()} is_english=true />
                        </li>
                    </ol>
                }
                <p class="unseen" role="status">{format!("Step {}: {here}", standing.steps())}</p>
            </div>
            if game.is_playing() {
                <GameControls game={game.clone()} assessment={assessment.clone()} dispatch={dispatch.clone()} />
            } else if let Some(assessment) = game.current_assessment() {
                <Afterwards
                    puzzle={puzzle.clone()}
                    today={props.today}
                    {assessment}
                    record={game.record.clone()}
                    on_restart={dispatch.reform(|()| GameAction::Take(Turn::Restart))}
                />
            }
            if let Some(error) = props.storage_error {
                <p class="note">{storage_sentence(error)}</p>
            }
            if game.is_playing() && puzzle.day.is_none() {
                <div class="row">
                    <ShareButton
                        class="small"
                        text="Share this puzzle"
                        content={address::absolute(&puzzle.route().href())}
                        list={puzzle.query.list.clone()}
                    />
                </div>
            }
            {about(puzzle, assessment)}
        </section>
    }
}

fn about(puzzle: &Puzzle, assessment: &Assessment) -> Html {
    let dictionary = match puzzle.query.list {
        List::Builtin(list) => list.name(),
        List::Words(_) | List::Own(_) => "the puzzle’s own list",
    };
    let difficulty = assessment.difficulty;
    html! {
        <div class="about">
            <Disclosure title="How to play">
                <p class="note">
                    {format!("{HOW_TO_PLAY} Any word in {dictionary} is accepted, and no ladder is shorter than par.")}
                </p>
            </Disclosure>
            <Disclosure title={format!("Why it is {}", difficulty.grade().name().to_ascii_lowercase())}>
                <p class="note">{difficulty.reason(assessment.counts_common)}</p>
            </Disclosure>
        </div>
    }
}

fn storage_sentence(error: GameStoreError) -> &'static str {
    match error {
        GameStoreError::Unreadable => {
            "The saved record of this game cannot be read; a newer version may have written it. It is kept as it is, \
            so this game is not saved."
        }
        GameStoreError::Unavailable => "This browser’s storage is full or blocked, so this game is not saved.",
    }
}

/// Keeps the field for the next word in view and ready to type in.
#[hook]
fn use_word_field(props: &GameCardProps) -> NodeRef {
    let field = use_node_ref();
    let with_input = |action: fn(&HtmlInputElement)| {
        let field = field.clone();
        move || {
            if let Some(input) = field.cast() {
                action(&input);
            }
        }
    };
    let take_focus = with_input(|input| drop(input.focus()));
    let select_all = with_input(HtmlInputElement::select);

    use_effect_with(props.assessment.clone(), {
        let take_focus = take_focus.clone();
        move |_| {
            focus::bring_into_view("#next-word");
            // On a phone this would throw the keyboard over the puzzle before it has been read.
            if page::matches("(pointer: fine)") && !focus::is_in_a_field() {
                take_focus();
            }
        }
    });
    // A refused word stays to be mended, but typing replaces it.
    let is_refused = props.game.input.refusal.is_some();
    use_effect_with(props.game.input.judged, move |_| {
        if is_refused {
            select_all();
        }
    });

    let node = field.clone();
    let dispatch = props.dispatch.clone();
    let on_key = Callback::from(move |event: Event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        let is_in_this_field = event.target().is_some_and(|target| node.get().is_some_and(|field| *field == target));
        if focus::is_in_a_field() && !is_in_this_field {
            return;
        }
        let key = event.key();
        if event.ctrl_key() || event.meta_key() {
            if key == "z" {
                event.prevent_default();
                dispatch.emit(GameAction::Undo);
            }
        } else if key != " " && key.chars().count() == 1 {
            // Letters go to the field wherever the focus is, as in other word games.
            take_focus();
        }
    });
    use_window_event("keydown", on_key);
    field
}
