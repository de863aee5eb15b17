//! A link for each student, and the answers, to print.

use yew::prelude::*;

use super::exercise::{seed_link, task};
use crate::{
    browser::{address, page},
    engine::MakeExercises,
    lesson::practice::Practice,
    ui::{
        copy_button::copy_button,
        job::use_job,
        link::PageProps,
        link::{Link, broken},
        widgets::{alert, anchor, button, group, heading, note, paragraph, select},
    },
};

const CLASS_SIZES: [&str; 7] = ["1", "10", "20", "30", "40", "60", "100"];
const MOST: usize = 100;

#[component]
pub fn AnswerKey(props: &PageProps) -> Html {
    let wanted = props.link.number("seed").and_then(|seed| match props.link.number("count")?.unwrap_or(20) {
        count @ 1..=MOST => Ok((seed.unwrap_or(1) as u32, count as u32)),
        count => Err(broken("count", &count.to_string(), "from 1 to 100")),
    });
    let exercises = use_job(wanted.clone().ok().map(|(first, count)| MakeExercises(first, count)), 0);
    let problem = wanted.clone().err().or(exercises.problem);
    let (first, count) = wanted.unwrap_or((1, 20));
    let seeds = (0..count).map(|index| first.wrapping_add(index));
    let sheets =
        exercises.value.iter().flat_map(|exercises| exercises.iter()).zip(seeds.clone()).map(|(exercise, seed)| {
            let (solved, words) = (Practice::new(exercise.clone()).completed(), &exercise.words);
            group(
                "sheet",
                [
                    heading(&format!("Exercise {seed}")),
                    anchor("", &address::absolute(&seed_link(seed)), seed_link(seed)),
                    paragraph(
                        "",
                        &format!(
                            "{} Words: {}.",
                            task(exercise),
                            words.ids().map(|word| words.text(word)).collect::<Vec<_>>().join(", ")
                        ),
                    ),
                    paragraph("", &format!("{}.", solved.turns().join("; "))),
                    paragraph("", &solved.prompt().replace("You reached", "That reaches")),
                ],
            )
        });
    let key_link =
        |first: u32, count: &str| Link::to("learn/key").with("seed", &first.to_string()).with("count", count).href();
    let size = CLASS_SIZES.iter().position(|size| size.parse().is_ok_and(|size: u32| size >= count)).unwrap_or(0);
    let links: String = seeds.map(|seed| address::absolute(&seed_link(seed)) + "\n").collect();
    html! {
        <div class="card stack answer-key">
            <h1>{"Class set and answer key"}</h1>
            {alert(problem.as_ref().map(|problem| problem.message.as_str()))}
            {group("row screen-only", [
                select("class-size", "Students", &CLASS_SIZES.map(|size| (size, size)), size, Callback::from(move |index: usize| address::go(&key_link(first, CLASS_SIZES[index])))),
                copy_button("primary", "Copy the links", links, "Links copied, one for each student."),
                button("", "Print the key", Callback::from(|()| drop(page::window().print()))),
                anchor("button", "A different set", key_link(first.wrapping_add(count), &count.to_string())),
            ])}
            {note("These answers take neighbours in alphabetical order. Another order among ties is right too, and may give another ladder of the same length.")}
            {group("sheets", sheets)}
        </div>
    }
}
