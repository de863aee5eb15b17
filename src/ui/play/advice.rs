//! What the hints and the coach say.

use yew::prelude::*;

use crate::{
    puzzle::{game::Standing, record::HINT_GRADES},
    ui::{
        meaning::Meaning,
        widgets::{group, paragraph},
    },
};

/// The name of the button that gives each grade of hint.
pub const HINT_NAMES: [&str; HINT_GRADES] = ["Hint", "Hint: meaning", "Hint: the word"];

/// The first `grades` of the hint for the next move.
pub fn hint(standing: &Standing, grades: usize) -> Html {
    let here = &standing.current().word;
    let way_back = standing.par_lost_at().map(|step| {
        paragraph(
            "note",
            &format!("Par is out of reach from here. Going back to *{}* is free.", standing.rungs[step - 1].word),
        )
    });
    let hints =
        standing.hint.iter().filter_map(|next| Some((next, here.step_to(next)?))).flat_map(|(next, position)| {
            [
                paragraph("", &format!("Change letter {}, the *{}*.", position + 1, here.letters()[position])),
                html! { <Meaning word={next.to_string()} as_clue=true /> },
                paragraph("", &format!("Play *{next}*.")),
            ]
        });
    group("explanation hint", hints.take(grades).chain(way_back))
}

pub fn coach(standing: &Standing) -> Html {
    let class = if standing.par_lost_at().is_some() { "explanation warning" } else { "explanation" };
    let remaining = standing.current().remaining.map(|steps| steps.to_string());
    html! { <div id="coach" data-remaining={remaining}>{paragraph(class, &standing.coaching())}</div> }
}
