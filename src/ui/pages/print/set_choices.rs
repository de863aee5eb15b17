//! What a set is made of: its list, its kind of puzzle and how many. Each choice follows a link.

use yew::prelude::*;

use crate::{
    browser::{address, clock},
    engine::{MakePuzzleSet, Query, puzzle_lengths},
    puzzle::Grade,
    ui::{
        form::ListForm,
        problem::Problem,
        route::{MOST_PUZZLES_IN_SET, ParsedLink, Route, SheetWording},
        widgets::{Button, Checkbox, Select, SelectOption},
    },
};

#[derive(PartialEq, Properties)]
pub struct SetChoicesProps {
    pub set: MakePuzzleSet,
    pub problem: Option<Problem>,
    /// Hears whether the form holds another list than that of the set.
    pub on_edited: Callback<bool>,
}

#[component]
pub fn SetChoices(props: &SetChoicesProps) -> Html {
    let set = &props.set;
    let kind = set.each.kind;
    let lengths = puzzle_lengths(&set.each.list);
    let shortest = *lengths.start();
    let on_list = change(|set, query: Query| {
        // With the same list, the button asks for a different set.
        if set.each.list == query.list {
            set.each.seed = clock::random_seed();
        }
        set.each.list = query.list;
    });
    let other = props.problem.as_ref().and_then(Problem::other_puzzle);
    html! {
        <>
            <ListForm
                name="set"
                query={Query::new("", "", set.each.list.clone())}
                action="New set"
                problem={props.problem.clone()}
                on_submit={on_list}
                on_edited={&props.on_edited}
            >
                <div class="row size">
                    <Select
                        id="set-length"
                        label="Letters"
                        options={SelectOption::numbers(lengths)}
                        chosen={kind.length - shortest}
                        on_pick={change(move |set, index: usize| set.each.kind.length = shortest + index)}
                    />
                    <Select
                        id="set-grade"
                        label="Difficulty"
                        options={SelectOption::grades()}
                        chosen={kind.grade as usize}
                        on_pick={change(|set, index: usize| set.each.kind.grade = Grade::ALL[index])}
                    />
                    <Select
                        id="set-count"
                        label="Puzzles"
                        options={SelectOption::numbers(1..=MOST_PUZZLES_IN_SET)}
                        chosen={set.count - 1}
                        on_pick={change(|set, index: usize| set.count = index + 1)}
                    />
                    <Checkbox
                        id="set-unique"
                        label="One solution each"
                        is_checked={set.is_unique}
                        on_toggle={change(|set, is_on| set.is_unique = is_on)}
                    />
                </div>
            </ListForm>
            if let Some(other) = other {
                <div class="row">
                    <Button text={format!("Use its {other}")} on_click={change(move |set, ()| set.each.kind = other)} />
                </div>
            }
        </>
    }
}

/// A callback that follows the link in the address bar with one `edit` made.
fn change<T: 'static>(edit: impl Fn(&mut MakePuzzleSet, T) + 'static) -> Callback<T> {
    Callback::from(move |value| {
        let Route::PuzzleSet(mut route) = ParsedLink::current().route else { return };
        let before = route.set.each.clone();
        edit(&mut route.set, value);
        let each = &mut route.set.each;
        each.kind = each.kind.suiting(&each.list);
        // A longer or a shorter set begins with the same puzzles.
        if !before.gives_the_same_as(each) {
            route.edits.clear();
        }
        if before.list != each.list {
            route.wording.word_bank = None;
        }
        if route.wording.language_for(&before.list) != route.wording.language_for(&each.list) {
            route.wording = SheetWording::default();
        }
        address::go(&Route::PuzzleSet(route).href());
    })
}
