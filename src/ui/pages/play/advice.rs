//! What the hints and the coach say.

use yew::prelude::*;

use crate::{
    engine::Assessment,
    puzzle::{
        game::Detour,
        letter_clue::narrowing_clue,
        record::{HINT_GRADES, Turn},
    },
    ui::{
        clue_file::use_clue_file,
        hooks::Shared,
        widgets::{Button, Paragraph},
    },
    wording::counted,
    words::{Alteration, Moves, Word, clues::clue_for},
};

/// The name of the button that gives each grade of hint.
pub const HINT_NAMES: [&str; HINT_GRADES] = ["Hint", "Hint: a clue", "Hint: the word"];

#[derive(PartialEq, Properties)]
pub struct HintProps {
    pub assessment: Shared<Assessment>,
    /// How many grades have been asked for.
    pub grade: usize,
    pub is_english: bool,
    pub on_turn: Callback<Turn>,
}

#[component]
pub fn Hint(props: &HintProps) -> Html {
    let clue_file = use_clue_file(props.is_english);
    let standing = &props.assessment.standing;
    let Some(next) = &standing.hint else { return Html::default() };
    let here = &standing.current().word;
    let word = next.to_string();
    let decline = Turn::Decline(word.clone());
    let is_named = props.grade >= HINT_GRADES;
    let has_others = *next != standing.end && standing.detour != Detour::Impossible;
    let clue = || match clue_file.value().as_deref().and_then(|file| clue_for(file, &word)) {
        Some(clue) => format!("Clue: {clue}"),
        None if clue_file.is_running() && clue_file.problem().is_none() => "…".to_owned(),
        None => narrowing_clue(here, next, &props.assessment.alphabet),
    };
    // Par may need a word that was turned down.
    let par_lost_at = standing.par_lost_at().filter(|_| props.assessment.turned_down.is_empty());
    let way_back = par_lost_at.map(|step| &standing.rungs[step - 1].word);
    html! {
        <div id="hint" class="explanation hint" data-word={is_named.then(|| word.clone())}>
            if is_named {
                <div class="named">
                    <Paragraph text={format!("Play *{next}*.")} />
                    if has_others {
                        <Button
                            class="small"
                            text="A different word"
                            counts_double_click_once=true
                            on_click={props.on_turn.reform(move |()| decline.clone())}
                        />
                    }
                </div>
            } else {
                <Paragraph text={which_move(here, next)} />
                if props.grade >= 2 {
                    <Paragraph class="clue" text={clue()} />
                }
            }
            if let Some(text) = detour_sentence(standing.detour) {
                <div class="named">
                    <p class="note">{text}</p>
                    <Button
                        class="small"
                        text="Allow them again"
                        ignores_double_click=true
                        on_click={props.on_turn.reform(|()| Turn::AllowDeclined)}
                    />
                </div>
            }
            if let Some(word) = way_back {
                <Paragraph class="note" text={format!("For par, go back to *{word}*. That is free.")} />
            }
        </div>
    }
}

fn detour_sentence(detour: Detour) -> Option<String> {
    match detour {
        Detour::Steps(0) => None,
        Detour::Steps(extra) => {
            Some(format!("Going round the words that you turned down takes {} more.", counted(extra, "step")))
        }
        Detour::Impossible => Some("In this dictionary, every way on has a word that you turned down.".into()),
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
