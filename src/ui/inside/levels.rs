//! The picture as text.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    scene::Picture,
    wording::{counted, grouped},
};

/// A depth-first search can have hundreds of thousands of levels.
const MOST_LEVELS: usize = 2000;
const MOST_WORDS_OF_A_LEVEL: usize = 1000;

#[derive(PartialEq, Properties)]
pub struct LevelListProps {
    pub picture: Rc<Picture>,
    pub position: usize,
    /// The words themselves are listed only when someone can see them.
    pub has_words: bool,
}

#[component]
pub fn LevelList(props: &LevelListProps) -> Html {
    let mut levels = props.picture.levels(props.position);
    let items: Vec<Html> = levels
        .by_ref()
        .take(MOST_LEVELS)
        .map(|level| {
            html! {
                <li data-count={level.count.to_string()}>
                    <b>{format!("{}, {}", level.name, counted(level.count, props.picture.replay.terms().node()))}</b>
                    if props.has_words {
                        <span translate="no">{word_list(&level.words(MOST_WORDS_OF_A_LEVEL), level.count)}</span>
                    }
                </li>
            }
        })
        .collect();
    html! {
        <ol id="levels">
            {items}
            if levels.next().is_some() {
                <li>{format!("Only the first {} are listed.", counted(MOST_LEVELS, "level"))}</li>
            }
        </ol>
    }
}

fn word_list(words: &[String], total: usize) -> String {
    let mut text = format!(": {}", words.join(", "));
    if total > words.len() {
        text += &format!(" and {} more", grouped(total - words.len()));
    }
    text
}
