//! Seeded mazes and example graphs to begin with.

use yew::prelude::*;

use crate::{
    network::{GRAPH_EXAMPLES, MOST_SIDE, MazeRecipe, MazeStyle},
    ui::{
        route::NetworkLink,
        widgets::{Button, Select, SelectOption},
    },
};

/// Rows and columns. The first is small enough to search by hand.
const SIZES: [(usize, usize); 6] = [(5, 7), (11, 17), (21, 35), (60, 60), (81, 141), (MOST_SIDE, MOST_SIDE)];

#[derive(PartialEq, Properties)]
pub struct ExamplesProps {
    /// Of what is on the stage.
    pub link: NetworkLink,
    pub on_choose: Callback<NetworkLink>,
}

#[component]
pub fn MazeMaker(props: &ExamplesProps) -> Html {
    // The choices stay as they were once the maze has been drawn on.
    let recipe = use_mut_ref(MazeRecipe::default);
    if let NetworkLink::Seeded(shown) = props.link {
        recipe.replace(shown);
    }
    let shown = *recipe.borrow();
    let on_choose = props.on_choose.clone();
    let make = move |change: &dyn Fn(&mut MazeRecipe)| {
        change(&mut recipe.borrow_mut());
        let link = NetworkLink::Seeded(*recipe.borrow());
        on_choose.emit(link);
    };
    let mut sizes = SIZES.to_vec();
    sizes.push((shown.rows, shown.columns));
    sizes.sort_unstable();
    sizes.dedup();
    let size_options: Vec<_> = sizes
        .iter()
        .map(|(rows, columns)| SelectOption::new(format!("{rows}x{columns}"), format!("{rows} × {columns}")))
        .collect();
    let chosen_size = sizes.partition_point(|&size| size < (shown.rows, shown.columns));
    let (with_style, with_size) = (make.clone(), make.clone());
    html! {
        <div class="row unlabelled makers">
            <Select
                id="maze-style"
                label="Kind of maze"
                options={MazeStyle::ALL.map(|style| SelectOption::new(style.id(), style.name())).to_vec()}
                chosen={MazeStyle::ALL.iter().position(|&style| style == shown.style).unwrap_or(0)}
                on_pick={move |index: usize| with_style(&|recipe| recipe.style = MazeStyle::ALL[index])}
            />
            <Select
                id="maze-size"
                label="Rows and columns"
                options={size_options}
                chosen={chosen_size}
                on_pick={move |index: usize| with_size(&|recipe| (recipe.rows, recipe.columns) = sizes[index])}
            />
            <Button text="New" name="New maze" on_click={move |()| make(&|recipe| recipe.seed = recipe.seed.wrapping_add(1))} />
        </div>
    }
}

#[component]
pub fn GraphExamples(props: &ExamplesProps) -> Html {
    let mut options: Vec<_> =
        GRAPH_EXAMPLES.iter().map(|example| SelectOption::new(example.id, example.name)).collect();
    let chosen = if let NetworkLink::Example(index) = props.link { index } else { options.len() };
    if chosen == options.len() {
        options.push(SelectOption::new("", "Your graph"));
    }
    let on_choose = props.on_choose.clone();
    let on_pick = move |index: usize| {
        if index < GRAPH_EXAMPLES.len() {
            on_choose.emit(NetworkLink::Example(index));
        }
    };
    html! {
        <div class="row unlabelled makers">
            <Select id="example" label="Example" {options} {chosen} {on_pick} />
        </div>
    }
}
