//! The board: the words played, the word being typed and the end word, all as tiles.

use yew::prelude::*;

use crate::{
    puzzle::game::Standing,
    ui::{
        meaning::WordButton,
        widgets::{TextField, form, group, icon_button, submit, tile, tiles},
    },
    words::Word,
};

/// What a game that is still being played adds to the board.
pub struct Entry<'a> {
    pub typed: &'a str,
    pub is_refused: bool,
    pub node: NodeRef,
    pub on_input: Callback<String>,
    pub on_submit: Callback<()>,
    pub on_go_back: Callback<usize>,
}

fn rung(label: String, word: &Word, before: Option<&Word>, goal: Option<&Word>, after: Option<Html>) -> Html {
    html! {
        <li>
            <span class="step" aria-hidden="true">{label}</span>
            <WordButton word={word.to_string()} tiles={tiles(word, before, goal)} />
            {after}
        </li>
    }
}

pub fn ladder(words: &[&Word], goal: Option<&Word>, on_go_back: Option<&Callback<usize>>) -> Html {
    let rungs = words.iter().enumerate().map(|(step, word)| {
        let go_back = on_go_back.filter(|_| step + 1 < words.len());
        let go_back = go_back
            .map(|go_back| icon_button("restart", &format!("Go back to {word}"), Some(go_back.reform(move |()| step))));
        rung(step.to_string(), word, step.checked_sub(1).map(|before| words[before]), goal, go_back)
    });
    html! { <ol class="rungs">{for rungs}</ol> }
}

pub fn view(standing: &Standing, entry: Option<Entry>, refusal: Html) -> Html {
    let words: Vec<&Word> = standing.rungs.iter().map(|rung| &rung.word).collect();
    let played = ladder(&words, Some(&standing.end), entry.as_ref().map(|entry| &entry.on_go_back));
    let goal = (!standing.is_won())
        .then(|| html! { <ol class="rungs goal">{rung("end".into(), &standing.end, None, None, None)}</ol> });
    let (is_long, here) = (standing.end.length() > 6, &standing.current().word);
    let typing = entry.map(|entry| {
        // Tiles can follow typing only where a letter is one character.
        let has_tiles = entry.typed.is_ascii() && entry.typed.len() <= here.length();
        let slots = here.letters().iter().zip(standing.end.letters()).enumerate().map(|(index, (own, wanted))| {
            let letter = entry.typed.get(index..=index).filter(|_| has_tiles).unwrap_or("").to_ascii_lowercase();
            let state = match letter.as_str() {
                "" => (index == entry.typed.len()).then_some("caret"),
                letter => (letter != own).then_some("changed"),
            };
            tile(&letter, [state, (letter == *wanted).then_some("in-place")])
        });
        let field = TextField {
            id: "next-word",
            label: "Next word",
            value: entry.typed,
            is_invalid: entry.is_refused,
            class: if has_tiles { "over-tiles" } else { "in-place-of-tiles" },
            node: entry.node,
            on_input: entry.on_input,
        };
        let content = html! {
            <>
                <span class="step" aria-hidden="true">{words.len()}</span>
                <span class="slots"><span class="tiles" aria-hidden="true">{for slots}</span>{field.view()}</span>
                {submit("primary", "Go")}
            </>
        };
        form("entry", content, entry.on_submit)
    });
    let announcement = html! { <p class="unseen" role="status">{format!("Step {}: {here}", standing.steps())}</p> };
    group(
        if is_long { "board long" } else { "board" },
        [played, typing.unwrap_or_default(), refusal, goal.unwrap_or_default(), announcement],
    )
}
