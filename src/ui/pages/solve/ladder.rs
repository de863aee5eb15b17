//! A ladder as rows of tiles. A tap on a word opens its card; the button beside it avoids it.

use std::rc::Rc;

use yew::prelude::*;

use super::result::SearchResult;
use crate::{
    search::EntryId,
    ui::widgets::{Icon, IconButton, Rungs, Tiles, WordButton},
    wording::grouped,
};

#[derive(Clone, PartialEq, Properties)]
pub struct LadderViewProps {
    pub result: SearchResult,
    /// There are other shortest ladders, so it means something that a word is on all of them.
    pub has_others: bool,
    pub on_avoid: Option<Callback<String>>,
}

#[component]
pub fn LadderView(props: &LadderViewProps) -> Html {
    let entries: Rc<[EntryId]> = props.result.rungs().into();
    let count = entries.len();
    let solved = props.result.solved.clone();
    let has_unavoidable = props.has_others && !solved.answer.unavoidable.is_empty();
    let rung = {
        let props = props.clone();
        let entries = Rc::clone(&entries);
        move |step| rung(&props, &entries, step)
    };
    html! {
        <>
            <Rungs id="ladder" {count} {rung} word={move |step: usize| solved.replay.text(entries[step])} />
            if has_unavoidable {
                <p class="note">{"Every shortest ladder passes through the words marked “in all”."}</p>
            }
        </>
    }
}

fn rung(props: &LadderViewProps, entries: &[EntryId], step: usize) -> Html {
    let solved = &props.result.solved;
    let Some(spellings) = solved.replay.spellings() else { return Html::default() };
    let id = entries[step];
    let text = solved.replay.text(id);
    let before = step.checked_sub(1).map(|before| spellings.word(entries[before]));
    let goal = spellings.end();
    let is_between_ends = step > 0 && step + 1 < entries.len();
    let on_avoid = props.on_avoid.as_ref().filter(|_| is_between_ends).map(|on_avoid| {
        let text = text.clone();
        on_avoid.reform(move |()| text.clone())
    });
    html! {
        <li data-word={text.clone()}>
            <span class="step" aria-hidden="true">{grouped(step)}</span>
            <WordButton word={text.clone()}><Tiles word={spellings.word(id)} {before} {goal} /></WordButton>
            if let Some(on_click) = on_avoid {
                <IconButton icon={Icon::Avoid} name={format!("Avoid {text}")} ignores_double_click=true {on_click} />
            }
            if props.result.ladder.rare.contains(&id) {
                <span class="tag">{"rare"}</span>
            }
            if props.has_others && solved.answer.unavoidable.contains(&id) {
                <span class="tag key">{"in all"}</span>
            }
        </li>
    }
}
