//! A ladder as rows of tiles. A tap on a word gives its meaning; the button beside it avoids it.

use yew::prelude::*;

use crate::{
    engine::{Ladder, Solved},
    search::EntryId,
    ui::{
        job::Shared,
        meaning::WordButton,
        widgets::{icon_button, note, tiles},
    },
    wording::{counted, grouped},
};

const FOLD_OVER: usize = 60;
const SHOWN_AT_EACH_END: usize = 8;
const MOST_FOLDED_WORDS: usize = 3000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub solved: Shared<Solved>,
    pub ladder: Ladder,
    /// There are other shortest ladders, so it means something that a word is on all of them.
    pub has_others: bool,
    pub on_avoid: Option<Callback<String>>,
}

#[component]
pub fn LadderView(props: &Props) -> Html {
    let (replay, answer) = (&props.solved.replay, &props.solved.answer);
    let mut entries: Vec<EntryId> = props.ladder.entries.clone();
    if entries.len() != replay.ladder_length() {
        entries.dedup_by_key(|id| replay.trace.entry(*id).word);
    }
    let is_unavoidable = |id| props.has_others && answer.unavoidable.contains(id);
    let rung = |step: usize| {
        let (id, before) = (&entries[step], step.checked_sub(1).map(|before| replay.words.word(entries[before])));
        let text = replay.text(*id);
        let avoid = props.on_avoid.as_ref().filter(|_| step > 0 && step + 1 < entries.len()).map(|on_avoid| {
            let word = text.clone();
            icon_button("avoid", &format!("Avoid {text}"), Some(on_avoid.reform(move |()| word.clone())))
        });
        html! {
            <li data-word={text.clone()}>
                <span class="step" aria-hidden="true">{grouped(step)}</span>
                <WordButton word={text} tiles={tiles(&replay.words.word(*id), before.as_ref(), None)} />
                {avoid}
                if props.ladder.rare.contains(id) { <span class="tag">{"rare"}</span> }
                if is_unavoidable(id) { <span class="tag key">{"in all"}</span> }
            </li>
        }
    };
    let folded = if entries.len() > FOLD_OVER { SHOWN_AT_EACH_END..entries.len() - SHOWN_AT_EACH_END } else { 0..0 };
    let middle = entries[folded.clone()]
        .iter()
        .take(MOST_FOLDED_WORDS)
        .map(|&id| html! { <span data-word={replay.text(id)}>{replay.text(id) + " "}</span> });
    html! {
        <>
            <ol id="ladder" class="rungs">
                {for (0..folded.start).map(rung)}
                if !folded.is_empty() {
                    <li><details>
                        <summary>{counted(folded.len(), "more word")}</summary>
                        {for middle}
                        if folded.len() > MOST_FOLDED_WORDS { {"… Copy the ladder to get them all."} }
                    </details></li>
                }
                {for (folded.end..entries.len()).map(rung)}
            </ol>
            if entries.iter().any(is_unavoidable) { {note("Every shortest ladder passes through the words marked “in all”.")} }
        </>
    }
}
