//! What a game looks like.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::{
    controls::{GameControls, GiveUp},
    entry::EntryRow,
    state::{GameEvent, GameState},
};
use crate::{
    browser::{address, focus, game_store::GameStoreError},
    engine::{Assessment, List},
    puzzle::{Day, record::Turn},
    ui::{
        hooks::{Shared, use_change},
        pages::play::{
            afterwards::Afterwards,
            board::GameLadder,
            keyboard::MOST_HANDY_KEYS,
            menu::GameBar,
            puzzle::Puzzle,
            rules::{Rules, is_first_visit},
        },
        problem::Problem,
        route::Route,
        widgets::{Button, Disclosure, Paragraph, ShareButton, Tiles, WordButton, with_bold},
    },
    wording::{agree, counted, listed},
    words::Word,
};

/// Longer words get smaller tiles.
const MOST_LARGE_TILES: usize = 6;

#[derive(PartialEq, Properties)]
pub struct GameCardProps {
    pub puzzle: Puzzle,
    pub today: Day,
    pub game: GameState,
    pub assessment: Shared<Assessment>,
    pub problem: Option<Problem>,
    /// That in which whole words are typed.
    pub field: NodeRef,
    pub send: Callback<GameEvent>,
}

#[component]
pub fn GameCard(props: &GameCardProps) -> Html {
    let GameCardProps { puzzle, game, assessment, send, today, .. } = props;
    let standing = &assessment.standing;
    let words = use_memo(assessment.clone(), |_| -> Rc<[Word]> {
        standing.rungs.iter().map(|rung| rung.word.clone()).collect()
    });
    let is_playing = game.shows_entry();
    let shows_rules = use_state(is_first_visit);
    let was_playing = *use_memo((), |()| is_playing);
    let changes = (
        standing.steps(),
        game.input.typed.is_empty(),
        game.record.hints,
        game.record.has_coach,
        props.problem.is_some(),
    );
    use_effect_with(changes, |_| focus::bring_into_view(".entry"));
    use_change(is_playing, Callback::from(|_| focus::bring_into_view(".verdict")));

    let end = &standing.end;
    let here = &standing.current().word;
    let on_go_back = is_playing.then(|| send.reform(|moves| GameEvent::TurnTaken(Turn::GoBack { moves })));
    let hide_rules = shows_rules.setter();
    let class = classes!(
        "card",
        "game",
        is_playing.then_some("playing"),
        (was_playing && standing.is_won()).then_some("just-won"),
        (end.length().max(here.length()) > MOST_LARGE_TILES).then_some("long")
    );
    html! {
        <section
            id="game"
            {class}
            aria-label="The game"
            data-day={puzzle.day.map(|day| day.to_string())}
            data-from={words[0].to_string()}
            data-to={end.to_string()}
            data-par={standing.par().to_string()}
            data-steps={standing.steps().to_string()}
            data-state={game.record.status.id()}
            onmousedown={keep_focus}
        >
            <GameBar title={puzzle.title(*today)} today={*today} own={puzzle.own_query()} closes_after={is_playing}>
                {in_menu(props)}
            </GameBar>
            <div class="stack notes">
                <Paragraph text={format!("*{}* to *{end}* · par is *{}*", words[0], counted(standing.par(), "step"))} />
                {notes(props)}
            </div>
            <div class="board">
                <div class="climbed">
                    if *shows_rules && is_playing && standing.steps() == 0 {
                        <div class="first-rules">
                            <Rules moves={puzzle.query.moves} />
                            <Button class="small" text="Got it" on_click={move |()| hide_rules.set(false)} />
                        </div>
                    }
                    <GameLadder words={Rc::clone(&*words)} goal={end.clone()} {on_go_back} />
                    if is_playing {
                        <EntryRow
                            step={standing.steps()}
                            here={here.clone()}
                            before={standing.steps().checked_sub(1).map(|before| words[before].clone())}
                            goal={end.clone()}
                            input={game.input.clone()}
                            list={puzzle.query.list.clone()}
                            shows_field={assessment.alphabet.len() > MOST_HANDY_KEYS}
                            field={props.field.clone()}
                            {send}
                        />
                    }
                </div>
                if !standing.is_won() {
                    <div class="rung goal">
                        <span class="step" aria-hidden="true">{"goal"}</span>
                        <WordButton word={end.to_string()}><Tiles word={end.clone()} goal={here.clone()} /></WordButton>
                    </div>
                }
                <p class="unseen" role="status">{with_bold(&format!("Step {}: *{here}*", standing.steps()))}</p>
            </div>
            if is_playing {
                <GameControls
                    puzzle={puzzle.clone()}
                    game={game.clone()}
                    assessment={assessment.clone()}
                    problem={props.problem.clone()}
                    {send}
                />
            } else {
                <Afterwards
                    puzzle={puzzle.clone()}
                    today={*today}
                    assessment={assessment.clone()}
                    record={game.record.clone()}
                    on_restart={send.reform(|()| GameEvent::TurnTaken(Turn::Restart))}
                />
            }
        </section>
    }
}

/// What is unusual about this game.
fn notes(props: &GameCardProps) -> Html {
    let GameCardProps { game, today, .. } = props;
    let unlisted = &props.assessment.unlisted;
    let verb = agree(unlisted.len(), "is", "are");
    let doubt =
        format!("{} {verb} not in the dictionary. Check the spelling, or play on.", listed(unlisted, unlisted.len()));
    html! {
        <>
            if !unlisted.is_empty() && game.record.moves.is_empty() {
                <Paragraph class="note" text={doubt} />
            }
            if let Some(steps) = props.assessment.common_steps {
                <p id="rare-par" class="note">{rare_par_sentence(steps)}</p>
            }
            if game.is_from_yesterday() {
                <p class="note">
                    {"You began this yesterday, and it still counts. "}
                    <a href={Route::DailyPuzzle(Some(*today)).href()}>{"Go to today’s"}</a>
                </p>
            }
            if let Some(error) = game.storage.error() {
                <p class="loss" role="status">{storage_sentence(error)}</p>
            }
        </>
    }
}

fn rare_par_sentence(common_steps: usize) -> String {
    match common_steps {
        0 => "Hard: every ladder here needs a rare word.".to_owned(),
        steps => format!("Hard: par needs a rare word. Common words take {}.", counted(steps, "step")),
    }
}

/// A click leaves the focus where it is, or Enter would press that button again rather than play the word.
fn keep_focus(event: MouseEvent) {
    let target: Element = event.target_unchecked_into();
    if matches!(target.closest(".playing :is(.board, .controls, .other-moves, #keyboard) button"), Ok(Some(_))) {
        event.prevent_default();
    }
}

fn in_menu(props: &GameCardProps) -> Html {
    let GameCardProps { puzzle, game, assessment, .. } = props;
    let dictionary = match puzzle.query.list {
        List::Builtin(list) => list.name(),
        List::Words(_) | List::Own(_) => "the puzzle’s own list".into(),
    };
    let difficulty = assessment.difficulty;
    html! {
        <>
            <div class="row">
                if game.is_playing() {
                    <ShareButton
                        class="small"
                        text="Share this puzzle"
                        content={address::absolute(&puzzle.route().href())}
                        list={puzzle.query.list.clone()}
                    />
                    <GiveUp
                        is_daily={puzzle.day == Some(props.today) || game.is_from_yesterday()}
                        on_give_up={props.send.reform(|()| GameEvent::TurnTaken(Turn::GiveUp))}
                    />
                }
            </div>
            if let Some(words) = puzzle.query.list.word_bank() {
                <Disclosure title="The words that count"><p translate="no">{words}</p></Disclosure>
            }
            <Disclosure title={format!("Why it is {}", assessment.grade().id())}>
                <p class="note">
                    if assessment.common_steps.is_some() && let Some(list) = puzzle.query.list.builtin() {
                        {format!("Every ladder at par has a word that {} lacks. ", list.common().name())}
                    }
                    {format!("{} Any word in {dictionary} is accepted.", difficulty.reason(assessment.counts_common))}
                </p>
            </Disclosure>
        </>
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
