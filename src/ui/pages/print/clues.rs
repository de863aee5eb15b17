//! A clue for each rung: its meaning where there is one, and otherwise the move that leads to it.

use yew::prelude::*;

use crate::{
    ui::{
        hooks::{Task, use_task_for},
        meaning::definition_of,
        problem::Problem,
    },
    words::{Alteration, Moves, Word},
};

/// For each word, its meaning as a clue, if it has one. With no `words`, nothing is downloaded.
#[hook]
pub fn use_meanings(words: Option<Vec<Word>>) -> Task<Vec<Option<String>>> {
    use_task_for(words, |words, on_progress| async move {
        let mut clues = Vec::new();
        for word in words.iter().map(Word::to_string) {
            let definition = definition_of(&word).await.map_err(|_| Problem::DefinitionDownload)?;
            clues.push(definition.as_printed_clue(&word));
            on_progress(clues.len() as f32 / words.len() as f32);
        }
        Ok(clues)
    })
}

pub fn usual_clue(ladder: &[Word], rung: usize, meanings: &[Option<String>]) -> String {
    let from_above = || match ladder[rung.checked_sub(1)?].alteration_to(&ladder[rung], Moves::ANY)? {
        Alteration::Changed(place) => Some(format!("Change letter {}", place + 1)),
        Alteration::Added(place) => Some(format!("Put in letter {}", place + 1)),
        Alteration::Dropped(place) => Some(format!("Take out letter {}", place + 1)),
        Alteration::Rearranged => Some("Rearrange the letters".into()),
    };
    meanings.get(rung).cloned().flatten().or_else(from_above).unwrap_or_default()
}
