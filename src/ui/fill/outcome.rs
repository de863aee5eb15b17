//! The answer to a fill-in ladder: its solutions, or hints towards one, or why there is none.

use std::collections::BTreeSet;

use yew::prelude::*;

use super::{
    sentences::{count_sentence, obstacle_sentence},
    state::FillAction,
};
use crate::{
    engine::{Filled, List, Query},
    puzzle::fill::{MOST_SOLUTIONS, Pattern},
    ui::{
        hooks::Shared,
        meaning::WordButton,
        route::{FillRoute, FillShows, PrintRoute, Route},
        widgets::{Button, CopyButton, Icon, IconButton, Paragraph, Select, SelectOption},
    },
    wording::{agree, grouped},
    words::{Builtin, Word},
};

const MOST_CHOICES: usize = 300;

#[derive(PartialEq, Properties)]
pub struct FillOutcomeProps {
    pub filled: Shared<Filled>,
    pub route: FillRoute,
    /// Otherwise it is the answer for the grid as it was before the last hint or choice.
    pub is_current: bool,
    pub dispatch: Callback<FillAction>,
}

#[component]
pub fn FillOutcome(props: &FillOutcomeProps) -> Html {
    let filled = &props.filled;
    let count = filled.solutions.len();
    let total = if filled.has_more { format!("{MOST_SOLUTIONS}+") } else { count.to_string() };
    html! {
        <div id="fill" class="stack" data-solutions={props.is_current.then_some(total)}>
            <div role="status"><h2>{count_sentence(filled)}</h2></div>
            if let Some(obstacle) = &filled.obstacle {
                <Paragraph text={obstacle_sentence(obstacle, &props.route.rungs)} />
                {larger_dictionary(&props.route)}
            } else if props.route.shows == FillShows::Hints {
                {hints(props)}
            } else {
                {solutions(props)}
            }
        </div>
    }
}

fn words_of(filled: &Filled, rank: usize) -> Vec<Word> {
    filled.solutions[rank].iter().map(|&word| filled.words[word].clone()).collect()
}

/// Each hint is written into the grid, so the next agrees with it.
fn hints(props: &FillOutcomeProps) -> Html {
    let answer = words_of(&props.filled, 0);
    let row = |(rung, known): (usize, &Pattern)| {
        let whole = Pattern::of(&answer[rung]);
        let place = known.0.iter().position(Option::is_none)?;
        let mut one_more = known.clone();
        one_more.0[place] = whole.0[place].clone();
        let give = |text: &'static str, pattern: Pattern| {
            let on_click = props.dispatch.reform(move |()| FillAction::Narrow { rung, pattern: pattern.clone() });
            let name = format!("{text} of rung {}", rung + 1);
            html! { <Button class="small" {text} {name} ignores_double_click=true {on_click} /> }
        };
        Some(html! {
            <li key={rung} class="row">
                <span>{format!("Rung {}", rung + 1)}</span>
                {give("A letter", one_more)}
                {give("The word", whole)}
            </li>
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
    let FillOutcomeProps { filled, route, dispatch, .. } = props;
    let count = filled.solutions.len();
    let rank = route.rank.min(count - 1);
    let ladder = words_of(filled, rank);
    let is_english = matches!(route.query.list, List::Builtin(_));
    let go_to = |rank: usize| dispatch.reform(move |()| FillAction::Rank(rank));
    let order = if is_english { "the commonest words first" } else { "in alphabetical order" };
    let text = ladder.iter().map(Word::to_string).collect::<Vec<_>>().join(" → ");
    let print = PrintRoute { given: route.rungs.clone(), ..PrintRoute::of(ladder.clone(), &route.query) };
    html! {
        <>
            if count > 1 {
                <div class="pager">
                    <p class="note" role="status">
                        {format!("Solution {} of {}, {order}", grouped(rank + 1), grouped(count))}
                    </p>
                    <IconButton
                        icon={Icon::Previous}
                        name="Previous solution"
                        is_disabled={rank == 0}
                        on_click={go_to(rank.saturating_sub(1))}
                    />
                    <IconButton
                        icon={Icon::Next}
                        name="Next solution"
                        is_disabled={rank + 1 == count}
                        on_click={go_to(rank + 1)}
                    />
                </div>
            }
            <ol id="filled" class="rungs">
                for (rung, word) in ladder.iter().enumerate() {
                    <li data-word={word.to_string()}>
                        <span class="step" aria-hidden="true">{rung + 1}</span>
                        <WordButton
                            word={word.clone()}
                            before={rung.checked_sub(1).map(|above| ladder[above].clone())}
                            {is_english}
                        />
                        {choice_of_word(props, rung)}
                    </li>
                }
            </ol>
            <div class="row">
                <CopyButton class="small" text="Copy" content={move |()| text.clone()} notice="Ladder copied." />
                <a class="button small" href={Route::Print(print).href()}>{"Print as a puzzle"}</a>
            </div>
        </>
    }
}

/// The words that the solutions have on a rung. Choosing one writes it into the grid.
fn choice_of_word(props: &FillOutcomeProps, rung: usize) -> Option<Html> {
    let filled = &props.filled;
    let places: BTreeSet<usize> = filled.solutions.iter().map(|solution| solution[rung]).collect();
    // The words were numbered as the solutions came, so those of the commonest have the lowest places.
    let mut words: Vec<Word> = places.iter().take(MOST_CHOICES).map(|&place| filled.words[place].clone()).collect();
    words.sort();
    let is_cut = filled.has_more || words.len() < places.len();
    let mut options = vec![SelectOption::new("", format!("{}{} words", words.len(), if is_cut { "+" } else { "" }))];
    options.extend(words.iter().map(|word| SelectOption::named(word.to_string())));
    let on_pick = props
        .dispatch
        .reform(move |index: usize| FillAction::Narrow { rung, pattern: Pattern::of(&words[index.max(1) - 1]) });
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
    let List::Builtin(list @ (Builtin::Common | Builtin::Standard)) = route.query.list else { return Html::default() };
    let query = Query { list: List::Builtin(Builtin::Large), ..route.query.clone() };
    html! {
        <p>
            {format!("That is in {}. ", list.name())}
            <a href={Route::Fill(FillRoute { query, ..route.clone() }).href()}>{"Try Large English"}</a>
        </p>
    }
}
