//! The grid of tiles that a puzzle is typed into, a letter to each.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    browser::focus,
    puzzle::fill::{BLANK, Pattern},
    ui::widgets::{Button, capitals_class},
    words::MAX_LETTERS,
};

#[derive(Clone, PartialEq, Properties)]
pub struct RungGridProps {
    pub rungs: Vec<Pattern>,
    /// Each rung can be made longer or shorter.
    pub offers_lengths: bool,
    pub on_edit: Callback<Vec<Pattern>>,
    pub on_submit: Callback<()>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct GridCell {
    rung: usize,
    place: usize,
}

impl GridCell {
    fn id(self) -> String {
        format!("cell-{}-{}", self.rung, self.place)
    }

    fn take_focus(self) {
        focus::move_to_first(&[&format!("#{}", self.id())]);
    }

    /// In the order of reading.
    fn next(self, rungs: &[Pattern]) -> Option<Self> {
        if self.place + 1 < rungs[self.rung].length() {
            return Some(Self { place: self.place + 1, ..self });
        }
        (self.rung + 1 < rungs.len()).then_some(Self { rung: self.rung + 1, place: 0 })
    }

    fn previous(self, rungs: &[Pattern]) -> Option<Self> {
        match self.place.checked_sub(1) {
            Some(place) => Some(Self { place, ..self }),
            None => self
                .on_rung(self.rung.checked_sub(1)?, rungs)
                .map(|above| Self { place: rungs[above.rung].length() - 1, ..above }),
        }
    }

    fn on_rung(self, rung: usize, rungs: &[Pattern]) -> Option<Self> {
        Some(Self { rung, place: self.place.min(rungs.get(rung)?.length() - 1) })
    }
}

#[component]
pub fn RungGrid(props: &RungGridProps) -> Html {
    let row = |(rung, pattern): (usize, &Pattern)| {
        let resize = |length: usize| {
            let rungs = props.rungs.clone();
            props.on_edit.reform(move |()| {
                let mut rungs = rungs.clone();
                rungs[rung].0.resize(length.clamp(1, MAX_LETTERS), None);
                rungs
            })
        };
        html! {
            <li>
                <span class="step" aria-hidden="true">{rung + 1}</span>
                <span class={classes!("tiles", capitals_class(&pattern.to_string()))} dir="auto">
                    {for (0..pattern.length()).map(|place| cell(props, GridCell { rung, place }))}
                </span>
                if props.offers_lengths {
                    <span class="row lengths">
                        <Button
                            text="−"
                            name={format!("Shorten rung {}", rung + 1)}
                            on_click={resize(pattern.length() - 1)}
                        />
                        <Button
                            text="+"
                            name={format!("Lengthen rung {}", rung + 1)}
                            on_click={resize(pattern.length() + 1)}
                        />
                    </span>
                }
            </li>
        }
    };
    html! { <ol class="rungs rung-grid">{for props.rungs.iter().enumerate().map(row)}</ol> }
}

fn cell(props: &RungGridProps, at: GridCell) -> Html {
    let letter = props.rungs[at.rung].0[at.place].clone().unwrap_or_default();
    let oninput = {
        let RungGridProps { mut rungs, on_edit, .. } = props.clone();
        let letter = letter.clone();
        rungs[at.rung].0[at.place] = None;
        move |event: InputEvent| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let value = input.value();
            // What is typed beside the old letter takes its place.
            let is_beside = event.data().is_some_and(|data| data != value);
            let typed = if is_beside { event.data().unwrap_or_default() } else { value };
            let mut rungs = rungs.clone();
            match write(&mut rungs, at, &typed) {
                Some(next) => {
                    on_edit.emit(rungs);
                    next.take_focus();
                }
                // An accent that waits for its letter must be left to the keyboard.
                None if event.is_composing() => {}
                None => input.set_value(&letter),
            }
        }
    };
    let props = props.clone();
    html! {
        <input
            type="text"
            class="tile"
            id={at.id()}
            aria-label={format!("Rung {}, letter {}", at.rung + 1, at.place + 1)}
            value={letter}
            autocomplete="off"
            autocapitalize="none"
            autocorrect="off"
            spellcheck="false"
            enterkeyhint="go"
            onfocus={|event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select()}
            onkeydown={move |event| press_key(&props, at, &event)}
            {oninput}
        />
    }
}

/// Writes typed or pasted text from a cell onwards, and returns the cell to go on in. A space alone skips a cell, and
/// between words it starts the next rung. `None` if the text holds anything but letters and blanks.
fn write(rungs: &mut [Pattern], from: GridCell, text: &str) -> Option<GridCell> {
    let text = if text == " " { BLANK } else { text };
    let mut next = Some(from);
    for word in text.split([' ', ',', '\n', '\t']).filter(|word| !word.is_empty()) {
        if let Some(at) = next.filter(|at| at.place > 0 && *at != from) {
            next = GridCell { place: 0, ..at }.on_rung(at.rung + 1, rungs);
        }
        for letter in Pattern::parse(word)?.0 {
            let Some(at) = next else { break };
            rungs[at.rung].0[at.place] = letter;
            next = at.next(rungs);
        }
    }
    Some(next.unwrap_or(GridCell { rung: rungs.len() - 1, place: rungs[rungs.len() - 1].length() - 1 }))
}

fn press_key(props: &RungGridProps, at: GridCell, event: &KeyboardEvent) {
    let rungs = &props.rungs;
    let target = match event.key().as_str() {
        "Enter" => return props.on_submit.emit(()),
        "ArrowLeft" => at.previous(rungs),
        "ArrowRight" => at.next(rungs),
        "ArrowUp" => at.rung.checked_sub(1).and_then(|rung| at.on_rung(rung, rungs)),
        "ArrowDown" => at.on_rung(at.rung + 1, rungs),
        "Backspace" => {
            let emptied = if rungs[at.rung].0[at.place].is_some() { at } else { at.previous(rungs).unwrap_or(at) };
            let mut rungs = rungs.clone();
            rungs[emptied.rung].0[emptied.place] = None;
            props.on_edit.emit(rungs);
            Some(emptied)
        }
        _ => return,
    };
    event.prevent_default();
    target.unwrap_or(at).take_focus();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_flows_along_the_rungs() {
        let written = |text: &str| {
            let mut rungs = vec![Pattern::blank(3); 3];
            let next = write(&mut rungs, GridCell { rung: 0, place: 0 }, text)?;
            Some(format!("{} {} {} at {}", rungs[0], rungs[1], rungs[2], next.id()))
        };
        assert_eq!(written("É").unwrap(), "é__ ___ ___ at cell-0-1");
        assert_eq!(written(" ").unwrap(), "___ ___ ___ at cell-0-1");
        assert_eq!(written("CAT c? dog, more").unwrap(), "cat c__ dog at cell-2-2");
        assert_eq!(written("4"), None);
    }
}
