//! The teacher's table: a pile of students' links in, a row for each out.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::pile::{Pile, PileRow};
use crate::{
    browser::{address, web_storage::WebStorage},
    checksum::checksum,
    engine::MarkHandIns,
    lesson::marking::Mark,
    ui::{
        hooks::use_job,
        problem::{Problem, ProblemAlert},
        records,
        route::{ExerciseLink, HandIn, Parameters, Route},
        spreadsheet::{csv_bytes, save_csv},
        widgets::{Button, with_bold, with_quotes},
    },
    wording::{counted, grouped, plain},
};

const PILE_KEY: &str = "word-ladder/work/hand-ins";
const MOST_LINKS: usize = 2000;
const MOST_QUOTED_LINES: usize = 10;
const HEADING: [&str; 7] = ["Row", "Student", "Exercise", "Right search", "Wrong moves", "Hints", "Remark"];
const PROVES: &str = "**What it proves.** The moves in each link are played again, so “Yes” means that they are a whole \
    and right search of that exercise. Check that it is the exercise that you set.";
const CANNOT_PROVE: &str = "**What it cannot prove.** Who made the moves, or with what help. The name and the counts of \
    wrong moves and hints come from the student’s browser, are for their last go only, and can be changed in the link. \
    The key is no secret. Use this for practice, not for marks that matter.";

#[derive(PartialEq, Properties)]
pub struct HandInsProps {
    /// The page was opened by a student's link.
    pub linked: Option<HandIn>,
    pub problem: Option<Problem>,
}

#[component]
pub fn HandIns(props: &HandInsProps) -> Html {
    let text = use_state(stored_pile);
    let linked = props.linked.clone().map(|linked| address::absolute(&Route::HandIns(Some(linked)).href()));
    let is_alone = linked.is_some();
    let source = linked.unwrap_or_else(|| (*text).clone());
    let is_too_many = source.matches("#learn").count() > MOST_LINKS;
    let pile = use_memo(source, |source| if is_too_many { Pile::default() } else { Pile::read(source) });
    let to_mark = |row: &PileRow| {
        row.hand_in.as_ref().ok().and_then(|hand_in| Some((hand_in.exercise.source()?, hand_in.moves.clone())))
    };
    let sources = use_memo(pile.clone(), |pile| pile.rows.iter().map(to_mark).collect::<Vec<_>>());
    let job = use_job(Some(MarkHandIns(sources.iter().flatten().cloned().collect())));

    let marks = job.value().map(|marks| marks.to_vec());
    let rows: Vec<[String; 7]> = marks.map_or_else(Vec::new, |marks| {
        let mut marks = marks.into_iter();
        let mark_of = sources.iter().map(|source| source.as_ref().and_then(|_| marks.next()?));
        pile.rows.iter().zip(mark_of).enumerate().map(|(index, (row, mark))| cells(index, row, mark)).collect()
    });
    let right = rows.iter().filter(|cells| cells[3] == "Yes").count();
    let for_file = rows.clone();
    let download = move |()| {
        let unmarked = for_file.iter().cloned().map(|[row, student, exercise, verdict, wrong, hints, remark]| {
            [row, student, exercise, verdict, wrong, hints, plain(&remark)]
        });
        save_csv("handed-in.csv", &csv_bytes(HEADING, unmarked));
    };
    let setter = text.setter();
    let oninput = move |event: InputEvent| {
        let typed = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        store_pile(&typed);
        setter.set(typed);
    };
    html! {
        <div class="card stack hand-ins">
            <h1>{"Handed-in exercises"}</h1>
            <ProblemAlert problem={props.problem.clone().or(job.problem())} />
            if is_alone {
                <a href={Route::HandIns(None).href()}>{"Check a whole class’s links"}</a>
            } else {
                <label for="pile">{"Paste the students’ links. Where one has no name in it, write the name before it on its line."}</label>
                <textarea id="pile" rows="4" wrap="off" translate="no" spellcheck="false" value={(*text).clone()} {oninput} />
            }
            if is_too_many {
                <p class="alert" role="alert">{format!("That is more than {} links. Paste them in parts.", grouped(MOST_LINKS))}</p>
            }
            <div class="row" role="status">
                if !rows.is_empty() {
                    <b>{format!("Right searches: {} of {}.", grouped(right), counted(rows.len(), "link"))}</b>
                }
                if !pile.lines_without_link.is_empty() {
                    <span>{with_quotes(&passed_over(&pile.lines_without_link))}</span>
                }
            </div>
            if !rows.is_empty() {
                {table(&rows, &pile)}
                <div class="row"><Button text="Download CSV" ignores_double_click=true on_click={download} /></div>
            }
            <p class="explanation hint">{with_bold(PROVES)}</p>
            <p class="explanation warning">{with_bold(CANNOT_PROVE)}</p>
        </div>
    }
}

fn passed_over(lines: &[String]) -> String {
    let quoted: Vec<String> = lines.iter().take(MOST_QUOTED_LINES).map(|line| format!("“{line}”")).collect();
    let more = if lines.len() > quoted.len() { " …" } else { "" };
    format!("Passed over {} with no link: {}{more}", counted(lines.len(), "line"), quoted.join(", "))
}

/// In the order of [`HEADING`]. Only the remark has names marked as bold.
fn cells(index: usize, row: &PileRow, mark: Option<Mark>) -> [String; 7] {
    let (number, student) = ((index + 1).to_string(), row.student.clone());
    let unread =
        |why: String| [number.clone(), student.clone(), String::new(), "No".into(), String::new(), String::new(), why];
    let (hand_in, Mark { ends, fault }) = match (&row.hand_in, mark) {
        (Ok(hand_in), Some(mark)) => (hand_in, mark),
        (Ok(_), None) => return unread("Its exercise cannot be made from the link.".into()),
        (Err(why), _) => return unread(why.to_string()),
    };
    let verdict = if fault.is_none() { "Yes" } else { "No" };
    let by_hints =
        (hand_in.hints >= hand_in.moves.len() && hand_in.hints > 0).then(|| "Every move was a hint.".to_owned());
    let copy = row.copy_of.map(|row| format!("It is the same link as row {row}."));
    let remark = [fault, by_hints, copy].into_iter().flatten().collect::<Vec<_>>().join(" ");
    let exercise = format!("{}: {ends}", title_of(&hand_in.exercise));
    [number, student, exercise, verdict.into(), hand_in.wrong_moves.to_string(), hand_in.hints.to_string(), remark]
}

/// Two of a teacher's own can have the same ends, so each gets a code.
fn title_of(exercise: &ExerciseLink) -> String {
    let code = checksum(Route::exercise(exercise.clone()).href().bytes());
    match exercise {
        ExerciseLink::Seeded(kind, seed) => kind.title(*seed),
        ExerciseLink::Words(_) => format!("Own list {code:.4}"),
        ExerciseLink::Network(link) => format!("Own {} {code:.4}", link.kind().id()),
    }
}

fn table(rows: &[[String; 7]], pile: &Pile) -> Html {
    let link_to =
        |row: &PileRow| row.hand_in.as_ref().ok().map(|hand_in| Route::exercise(hand_in.exercise.clone()).href());
    html! {
        <div class="scrolling" role="group" aria-label="The table" tabindex="0">
            <table id="hand-ins">
                <thead><tr>{for HEADING.map(|title| html! { <th scope="col">{title}</th> })}</tr></thead>
                <tbody>
                    for ([number, student, exercise, verdict, wrong, hints, remark], row) in rows.iter().zip(&pile.rows) {
                        <tr>
                            <td>{number}</td>
                            <th scope="row" translate="no">{student}</th>
                            <td>
                                if !exercise.is_empty() {
                                    <a href={link_to(row)}>{exercise}</a>
                                }
                            </td>
                            <td class={if verdict == "Yes" { "good" } else { "bad" }}>{verdict}</td>
                            <td>{wrong}</td>
                            <td>{hints}</td>
                            <td>{with_bold(remark)}</td>
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

/// Only the tab keeps it, since it holds students' names.
fn store_pile(text: &str) {
    let mut fields = Parameters::default();
    fields.add("text", text);
    WebStorage::Session.set(PILE_KEY, &records::encode(&fields)).ok();
}

fn stored_pile() -> String {
    let record = Parameters::parse(&WebStorage::Session.get(PILE_KEY).ok().flatten().unwrap_or_default());
    record.get("text").filter(|_| records::is_readable(&record)).unwrap_or_default().to_owned()
}
