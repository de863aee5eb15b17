//! The answer to a fill-in ladder: its solutions, or hints towards one, or why there is none.

use std::collections::BTreeSet;

use yew::prelude::*;

use super::state::FillEvent;
use crate::{
    engine::{Filled, List, Query},
    puzzle::fill::{Pattern, Tally},
    ui::{
        fill_sentences::{GAVE_UP, count_sentence, obstacle_sentence},
        hooks::Shared,
        route::{FillRoute, FillShows, PrintRoute, Route},
        widgets::{Button, CopyButton, Icon, IconButton, Paragraph, Select, SelectOption, Tiles, WordButton},
        word_card::WordCards,
    },
    wording::{agree, grouped},
    words::Word,
};

const MOST_CHOICES: usize = 300;

#[derive(PartialEq, Properties)]
pub struct FillOutcomeProps {
    pub filled: Shared<Filled>,
    pub route: FillRoute,
    /// Otherwise it is the answer for the grid as it was before the last hint or choice.
    pub is_current: bool,
    pub send: Callback<FillEvent>,
}

#[component]
pub fn FillOutcome(props: &FillOutcomeProps) -> Html {
    let filled = &props.filled;
    let count = filled.solutions.len();
    let total = if filled.tally == Tally::All { count.to_string() } else { format!("{count}+") };
    html! {
        <div id="fill" class="stack" data-solutions={props.is_current.then_some(total)}>
            <div role="status"><h2>{count_sentence(filled)}</h2></div>
            if filled.tally == Tally::Unknown {
                <p class="note">{GAVE_UP}</p>
            }
            if let Some(obstacle) = &filled.obstacle {
                <Paragraph text={obstacle_sentence(obstacle, &props.route.rungs)} />
                {larger_dictionary(&props.route)}
            } else if count > 0 && props.route.shows == FillShows::Hints {
                {hints(props)}
            } else if count > 0 {
                {solutions(props)}
            }
        </div>
    }
}

fn hints(props: &FillOutcomeProps) -> Html {
    let row = |(rung, known): (usize, &Pattern)| {
        let offer = |text: &'static str, on_click: Callback<()>| {
            let name = format!("{text} of rung {}", rung + 1);
            html! { <Button class="small" {text} {name} ignores_double_click=true {on_click} /> }
        };
        known.word().is_none().then(|| {
            html! {
                <li key={rung} class="row">
                    <span>{format!("Rung {}", rung + 1)}</span>
                    {offer("A letter", props.send.reform(move |()| FillEvent::LetterAsked { rung }))}
                    {offer("The word", props.send.reform(move |()| FillEvent::WordAsked { rung }))}
                </li>
            }
        })
    };
    let rows: Vec<Html> = props.route.rungs.iter().enumerate().filter_map(row).collect();
    let count = props.filled.solutions.len();
    let note = if rows.is_empty() {
        "Every rung is filled, and the ladder is right.".to_owned()
    } else {
        format!("What you have so far is right for {}. A hint is written into the grid.", agree(count, "it", "these"))
    };
    html! {
        <>
            <p class="note">{note}</p>
            <ul class="stack hints">{rows}</ul>
        </>
    }
}

fn solutions(props: &FillOutcomeProps) -> Html {
    let FillOutcomeProps { filled, route, send, .. } = props;
    let count = filled.solutions.len();
    let rank = route.rank.min(count - 1);
    let ladder: Vec<Word> = filled.solutions[rank].iter().map(|&word| filled.words[word].clone()).collect();
    let order =
        if route.query.list.builtin().is_some() { "the commonest words first" } else { "in alphabetical order" };
    let text = ladder.iter().map(Word::to_string).collect::<Vec<_>>().join(" → ");
    let [from, to] = [0, ladder.len() - 1].map(|rung| ladder[rung].to_string());
    let print = PrintRoute { given: route.rungs.clone(), ..PrintRoute::of(ladder.clone(), &route.query) };
    html! {
        <WordCards query={Query { from, to, ..route.query.clone() }}>
            if count > 1 {
                <div class="pager">
                    <p class="note" role="status">
                        {format!("Solution {} of {}, {order}", grouped(rank + 1), grouped(count))}
                    </p>
                    <IconButton
                        icon={Icon::Previous}
                        name="Previous solution"
                        is_disabled={rank == 0}
                        on_click={send.reform(|()| FillEvent::PreviousSolution)}
                    />
                    <IconButton
                        icon={Icon::Next}
                        name="Next solution"
                        is_disabled={rank + 1 == count}
                        on_click={send.reform(|()| FillEvent::NextSolution)}
                    />
                </div>
            }
            <ol id="filled" class="rungs">
                for (rung, word) in ladder.iter().enumerate() {
                    <li data-word={word.to_string()}>
                        <span class="step" aria-hidden="true">{rung + 1}</span>
                        <WordButton word={word.to_string()}>
                            <Tiles
                                word={word.clone()}
                                before={rung.checked_sub(1).map(|above| ladder[above].clone())}
                                goal={ladder.last().cloned()}
                            />
                        </WordButton>
                        {choice_of_word(props, rung)}
                    </li>
                }
            </ol>
            <div class="row">
                <CopyButton class="small" text="Copy" content={move |()| text.clone()} notice="Ladder copied." />
                <a class="button small" href={Route::Print(print).href()}>{"Print as a puzzle"}</a>
            </div>
        </WordCards>
    }
}

/// The words that the solutions have on a rung. Choosing one writes it into the grid.
fn choice_of_word(props: &FillOutcomeProps, rung: usize) -> Option<Html> {
    let filled = &props.filled;
    let places: BTreeSet<usize> = filled.solutions.iter().map(|solution| solution[rung]).collect();
    // The words were numbered as the solutions came, so those of the commonest have the lowest places.
    let mut words: Vec<Word> = places.iter().take(MOST_CHOICES).map(|&place| filled.words[place].clone()).collect();
    words.sort();
    let is_cut = filled.tally != Tally::All || words.len() < places.len();
    let mut options = vec![SelectOption::new("", format!("{}{} words", words.len(), if is_cut { "+" } else { "" }))];
    options.extend(words.iter().map(|word| SelectOption::word(word.to_string())));
    let on_pick =
        props.send.reform(move |index: usize| FillEvent::WordChosen { rung, word: words[index.max(1) - 1].clone() });
    (places.len() > 1).then(|| {
        let label = format!("Choose a word for rung {}", rung + 1);
        html! {
            <span class="unlabelled">
                <Select id={format!("choice-{rung}")} {label} {options} chosen={0} {on_pick} />
            </span>
        }
    })
}

/// A printed puzzle often needs a word that the smaller lists lack.
fn larger_dictionary(route: &FillRoute) -> Html {
    let Some(list) = route.query.list.builtin().filter(|list| *list != list.whole()) else { return Html::default() };
    let query = Query { list: List::Builtin(list.whole()), ..route.query.clone() };
    html! {
        <p>
            {format!("That is in {}. ", list.name())}
            <a href={Route::Fill(FillRoute { query, ..route.clone() }).href()}>{format!("Try {}", list.whole().name())}</a>
        </p>
    }
}
