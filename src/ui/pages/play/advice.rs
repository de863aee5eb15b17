//! What the hints and the coach say.

use yew::prelude::*;

use crate::{
    engine::Assessment,
    puzzle::record::HINT_GRADES,
    ui::{hooks::Shared, meaning::MeaningText, widgets::Paragraph},
    words::{Alteration, Moves, Word},
};

/// The name of the button that gives each grade of hint.
pub const HINT_NAMES: [&str; HINT_GRADES] = ["Hint", "Hint: meaning", "Hint: the word"];

#[derive(PartialEq, Properties)]
pub struct HintProps {
    pub assessment: Shared<Assessment>,
    /// How many grades have been asked for.
    pub grade: usize,
    pub is_english: bool,
}

#[component]
pub fn Hint(props: &HintProps) -> Html {
    let standing = &props.assessment.standing;
    let Some(next) = &standing.hint else { return Html::default() };
    let is_named = props.grade >= HINT_GRADES;
    let way_back = standing.par_lost_at().map(|step| &standing.rungs[step - 1].word);
    html! {
        <div id="hint" class="explanation hint" data-word={is_named.then(|| next.to_string())}>
            if is_named {
                <Paragraph text={format!("Play *{next}*.")} />
            } else {
                <Paragraph text={which_move(&standing.current().word, next)} />
                if props.grade >= 2 {
                    <MeaningText word={next.to_string()} is_clue=true is_english={props.is_english} />
                }
            }
            if let Some(word) = way_back {
                <Paragraph class="note" text={format!("For par, go back to *{word}*. That is free.")} />
            }
        </div>
    }
}

fn which_move(here: &Word, next: &Word) -> String {
    let letters = here.letters();
    match here.alteration_to(next, Moves::ANY) {
        Some(Alteration::Changed(place)) => format!("Change letter {}, the *{}*.", place + 1, letters[place]),
        Some(Alteration::Added(0)) => "Add a letter at the start.".into(),
        Some(Alteration::Added(place)) => format!("Add a letter after letter {place}, the *{}*.", letters[place - 1]),
        Some(Alteration::Dropped(_)) => "Drop a letter.".into(),
        Some(Alteration::Rearranged) | None => "Rearrange the letters.".into(),
    }
}

#[derive(PartialEq, Properties)]
pub struct CoachProps {
    pub assessment: Shared<Assessment>,
}

#[component]
pub fn Coach(props: &CoachProps) -> Html {
    let standing = &props.assessment.standing;
    let class = classes!("explanation", if standing.par_lost_at().is_some() { "warning" } else { "hint" });
    html! {
        <div id="coach" data-remaining={standing.current().remaining.map(|steps| steps.to_string())}>
            <Paragraph {class} text={standing.coaching()} />
        </div>
    }
}
