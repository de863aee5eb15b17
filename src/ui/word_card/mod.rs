//! The card that a word opens: its meaning, its neighbours, and what a search can do with it.

mod meaning;
mod neighbours;

use std::mem;

use yew::prelude::*;

use super::{
    hooks::{use_change, use_followed_links},
    route::Route,
    widgets::{Button, Modal, Tiles, WordOpener},
};
use crate::{browser::address, engine::Query, words::Word};
use meaning::MeaningText;
use neighbours::NeighbourList;

#[derive(Clone, Copy, PartialEq)]
pub enum WordUse {
    Start,
    End,
    Avoid,
}

impl WordUse {
    const ALL: [Self; 3] = [Self::Start, Self::End, Self::Avoid];

    fn name(self) -> &'static str {
        match self {
            Self::Start => "Start here",
            Self::End => "End here",
            Self::Avoid => "Avoid",
        }
    }

    /// A ladder cannot avoid its own ends, and to take one end for the other swaps them.
    pub fn applied_to(self, query: &Query, word: String) -> Query {
        let mut next = query.folded();
        if self != Self::Avoid {
            next.avoid.retain(|avoided| *avoided != word);
        }
        match self {
            Self::Start if word == next.to => next.to = mem::replace(&mut next.from, word),
            Self::End if word == next.from => next.from = mem::replace(&mut next.to, word),
            Self::Start => next.from = word,
            Self::End => next.to = word,
            Self::Avoid if next.avoid.contains(&word) => {}
            Self::Avoid => next.avoid.push(word),
        }
        next
    }

    fn is_of_use(self, query: &Query, word: &str) -> bool {
        let Query { from, to, avoid, .. } = query.folded();
        match self {
            Self::Start => word != from,
            Self::End => word != to && !from.is_empty() && (word != from || !to.is_empty()),
            Self::Avoid => word != from && word != to && !from.is_empty() && !avoid.iter().any(|other| other == word),
        }
    }
}

/// What the buttons of a card do.
#[derive(Clone, Default, PartialEq)]
pub enum CardActions {
    #[default]
    OpenSolve,
    Send(Callback<(WordUse, String)>),
    /// The form has changes that a new search would lose.
    Wait,
    /// They and the neighbours would give a puzzle away.
    Withheld,
}

#[derive(PartialEq, Properties)]
pub struct WordCardsProps {
    /// The search that the words belong to. With none, they open no card.
    pub query: Option<Query>,
    #[prop_or_default]
    pub actions: CardActions,
    pub children: Html,
}

/// Every word among its children can open the card.
#[component]
pub fn WordCards(props: &WordCardsProps) -> Html {
    let opened = use_state_eq(|| None::<Word>);
    let show = use_callback(opened.setter(), |word, opened| opened.set(word));
    let open = use_callback(show.clone(), |word: String, show| show.emit(Word::parse(&word).ok()));
    let close = show.reform(|()| None);
    use_change(props.query.clone(), close.reform(drop));
    let on_link = close.clone();
    use_followed_links(move |_| on_link.emit(()));

    let opener = props.query.as_ref().map(|query| WordOpener { open, language: query.list.language() });
    let shown = opened.as_ref().zip(props.query.as_ref());
    let heading = html! {
        if let Some((word, _)) = shown {
            <h2><Tiles word={word.clone()} /><span class="unseen" translate="no">{word.to_string()}</span></h2>
        }
    };
    html! {
        <ContextProvider<Option<WordOpener>> context={opener}>
            {props.children.clone()}
            <Modal
                class="word-card"
                name="About a word"
                closing_name="Close the card"
                {heading}
                is_open={shown.is_some()}
                on_close={&close}
            >
                {shown.map(|(word, query)| card(word.to_string(), query, &props.actions, &close))}
            </Modal>
        </ContextProvider<Option<WordOpener>>>
    }
}

fn card(word: String, query: &Query, actions: &CardActions, close: &Callback<()>) -> Html {
    let button = |word_use: WordUse| {
        let (word, query, actions, close) = (word.clone(), query.clone(), actions.clone(), close.clone());
        let on_click = move |()| {
            close.emit(());
            match &actions {
                CardActions::Send(send) => send.emit((word_use, word.clone())),
                _ => address::go(&Route::solve(word_use.applied_to(&query, word.clone())).href()),
            }
        };
        html! { <Button text={word_use.name()} ignores_double_click=true {on_click} /> }
    };
    let buttons = WordUse::ALL.into_iter().filter(|word_use| word_use.is_of_use(query, &word)).map(button);
    html! {
        <>
            if query.list.language().is_none() {
                <MeaningText word={word.clone()} is_english={query.list.is_english()} />
            }
            if *actions == CardActions::Withheld {
                <p class="note">{"Its neighbours are shown once the game is over."}</p>
            } else {
                <NeighbourList word={word.clone()} list={query.list.clone()} moves={query.moves} />
                if *actions == CardActions::Wait {
                    <p class="note">{"To search from it or round it, first search with the changes in the form."}</p>
                } else {
                    <div class="row">{for buttons}</div>
                    if *actions == CardActions::OpenSolve {
                        <p class="note">{"That opens a search on the Solve page."}</p>
                    }
                }
            }
        </>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::List;

    #[test]
    fn a_word_has_one_part_in_a_search() {
        let query = Query { avoid: vec!["cot".into()], ..Query::new("CAT", "dog", List::default()) };
        let after = |word_use: WordUse, word: &str| {
            let Query { from, to, avoid, .. } = word_use.applied_to(&query, word.into());
            format!("{from} {to} {}", avoid.join(","))
        };
        assert_eq!(after(WordUse::Start, "cot"), "cot dog ");
        assert_eq!(after(WordUse::Start, "dog"), "dog cat cot");
        assert_eq!(after(WordUse::End, "cat"), "dog cat cot");
        assert_eq!(after(WordUse::Avoid, "cog"), "cat dog cot,cog");
        assert_eq!(WordUse::ALL.map(|word_use| word_use.is_of_use(&query, "cat")), [false, true, false]);
    }
}
