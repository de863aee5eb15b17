//! What the hints and the coach say.

use yew::prelude::*;

use crate::{
    engine::Assessment,
    puzzle::record::HINT_GRADES,
    ui::{hooks::Shared, meaning::MeaningText, widgets::Paragraph},
};

/// The name of the button that gives each grade of hint.
pub const HINT_NAMES: [&str; HINT_GRADES] = ["Hint", "Hint: meaning", "Hint: the word"];

#[derive(PartialEq, Properties)]
pub struct HintProps {
    pub assessment: Shared<Assessment>,
    /// How many grades have been asked for.
    pub grade: usize,
}

#[component]
pub fn Hint(props: &HintProps) -> Html {
    let standing = &props.assessment.standing;
    let here = &standing.current().word;
    let next_move = standing.hint.as_ref().and_then(|next| {
        let position = here.alteration_to(next, crate::words::Moves::ANY).map(|_| 0)?;
        Some(html! {
            <>
                <Paragraph text={format!("Change letter {}, the *{}*.", position + 1, here.letters()[position])} />
                if props.grade >= 2 {
                    <MeaningText word={next.to_string()} is_clue=true is_english=true />
                }
                if props.grade >= 3 {
                    <Paragraph text={format!("Play *{next}*.")} />
                }
            </>
        })
    });
    html! {
        <div class="explanation hint">
            {next_move}
            if let Some(word) = standing.par_lost_at().map(|step| &standing.rungs[step - 1].word) {
                <Paragraph
                    class="note"
                    text={format!("Par is out of reach from here. Going back to *{word}* is free.")}
                />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct CoachProps {
    pub assessment: Shared<Assessment>,
}

#[component]
pub fn Coach(props: &CoachProps) -> Html {
    let standing = &props.assessment.standing;
    let class = classes!("explanation", standing.par_lost_at().map(|_| "warning"));
    html! {
        <div id="coach" data-remaining={standing.current().remaining.map(|steps| steps.to_string())}>
            <Paragraph {class} text={standing.coaching()} />
        </div>
    }
}
