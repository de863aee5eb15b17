//! Which steps of a long search get a slide.

use yew::prelude::*;

use crate::{
    ui::{
        route::SlidesRoute,
        widgets::{Form, TextField},
    },
    wording::grouped,
};

/// The most steps after the first that are laid out at once.
const MOST_STEPS: usize = 100;

/// Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StepRange {
    pub first: usize,
    pub last: usize,
}

impl StepRange {
    /// As much of what the link asks for as a search with this `last` step can give.
    pub fn of(route: &SlidesRoute, last: usize) -> Self {
        let first = route.first_step.min(last);
        Self { first, last: route.last_step.unwrap_or(last).clamp(first, last.min(first + MOST_STEPS)) }
    }

    pub fn count(self) -> usize {
        self.last - self.first + 1
    }

    /// The error is for the user to read.
    fn parse(first: &str, last: &str, last_of_search: usize) -> Result<Self, String> {
        let step = |text: &str| text.trim().replace(',', "").parse().ok().filter(|&step| step <= last_of_search);
        match (step(first), step(last)) {
            (Some(first), Some(last)) if first > last => Err("The first step comes after the last.".into()),
            (Some(first), Some(last)) if last - first > MOST_STEPS => {
                Err(format!("That is more than {MOST_STEPS} steps. End at {} or before.", grouped(first + MOST_STEPS)))
            }
            (Some(first), Some(last)) => Ok(Self { first, last }),
            _ => Err(format!("A step is a whole number from 0 to {}.", grouped(last_of_search))),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct RangeFormProps {
    pub steps: StepRange,
    /// The last step of the search.
    pub last: usize,
    pub on_range: Callback<StepRange>,
}

#[component]
pub fn RangeForm(props: &RangeFormProps) -> Html {
    let first = use_state(|| props.steps.first.to_string());
    let last = use_state(|| props.steps.last.to_string());
    let refusal = use_state(|| None);
    let on_submit = {
        let (first, last, refusal) = (first.clone(), last.clone(), refusal.setter());
        let (last_of_search, on_range) = (props.last, props.on_range.clone());
        move |()| match StepRange::parse(&first, &last, last_of_search) {
            Ok(steps) => {
                refusal.set(None);
                on_range.emit(steps);
            }
            Err(reason) => refusal.set(Some(reason)),
        }
    };
    let field = |id: &'static str, label: &'static str, text: UseStateHandle<String>| {
        let value = (*text).clone();
        html! { <TextField {id} {label} shows_label=true {value} on_input={move |typed| text.set(typed)} /> }
    };
    html! {
        <Form class="row step-range" {on_submit}>
            <p>
                {format!("This search has {} steps. Up to {MOST_STEPS} are laid out at a time.", grouped(props.last))}
            </p>
            {field("first-step", "From step", first)}
            {field("last-step", "To step", last)}
            <button type="submit">{"Show these"}</button>
            <p class="alert" role="alert">{(*refusal).clone()}</p>
        </Form>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_gets_as_much_of_its_range_as_there_is() {
        let range = |first_step, last_step, last| {
            let steps = StepRange::of(&SlidesRoute { first_step, last_step, ..SlidesRoute::default() }, last);
            [steps.first, steps.last]
        };
        assert_eq!(range(0, None, 100), [0, 100]);
        assert_eq!(range(0, None, 101), [0, 100]);
        assert_eq!(range(250, Some(900), 700), [250, 350]);
        assert_eq!(range(9, Some(3), 700), [9, 9]);
        assert_eq!(range(usize::MAX, None, 6), [6, 6]);
    }

    #[test]
    fn a_typed_range_is_taken_or_refused_with_the_cause() {
        assert_eq!(StepRange::parse(" 1,000", "1100", 2000), Ok(StepRange { first: 1000, last: 1100 }));
        let refusal = |first, last| StepRange::parse(first, last, 2000).unwrap_err();
        assert_eq!(refusal("5", "4"), "The first step comes after the last.");
        assert_eq!(refusal("5", "106"), "That is more than 100 steps. End at 105 or before.");
        assert_eq!(refusal("five", "6"), "A step is a whole number from 0 to 2,000.");
        assert_eq!(refusal("1990", "2001"), "A step is a whole number from 0 to 2,000.");
    }
}
