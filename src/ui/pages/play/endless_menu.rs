//! The choice of the next endless puzzle: its language, its length and its difficulty.

use yew::prelude::*;

use crate::{
    browser::{address, page},
    engine::{List, puzzle_lengths},
    puzzle::{Grade, PuzzleKind},
    ui::{
        endless::EndlessChoice,
        hooks::{Machine, use_machine},
        route::Route,
        widgets::{Button, Select, SelectOption},
    },
    words::{Builtin, Language},
};

#[derive(Clone)]
struct NextPuzzle {
    list: List,
    kind: PuzzleKind,
}

enum MenuEvent {
    ListPicked(List),
    LengthPicked(usize),
    GradePicked(Grade),
    NewPressed,
}

enum MenuEffect {
    RememberLanguage,
    RememberKind,
    Open,
}

impl Machine for NextPuzzle {
    type Event = MenuEvent;
    type Effect = MenuEffect;

    fn apply(&mut self, event: MenuEvent) -> Vec<MenuEffect> {
        match event {
            MenuEvent::LengthPicked(length) => self.kind.length = length,
            MenuEvent::GradePicked(grade) => self.kind.grade = grade,
            MenuEvent::ListPicked(list) => {
                self.list = list;
                return vec![MenuEffect::RememberLanguage];
            }
            MenuEvent::NewPressed => return vec![MenuEffect::RememberLanguage, MenuEffect::Open],
        }
        vec![MenuEffect::RememberKind]
    }
}

#[derive(PartialEq, Properties)]
pub struct EndlessMenuProps {
    pub in_use: List,
    /// What the menu opens with.
    pub kind: PuzzleKind,
}

#[component]
pub fn EndlessMenu(props: &EndlessMenuProps) -> Html {
    let next = use_machine(
        || NextPuzzle { list: props.in_use.clone(), kind: props.kind },
        |effect, next| match (effect, next.list.builtin()) {
            (MenuEffect::RememberLanguage, Some(list)) => {
                EndlessChoice::update(|choice| choice.choose(list.language()))
            }
            (MenuEffect::RememberLanguage, None) => {}
            (MenuEffect::RememberKind, _) => EndlessChoice::update(|choice| choice.kind = next.kind),
            (MenuEffect::Open, _) => open(&Route::fresh_puzzle(next.list.clone(), next.kind)),
        },
    );
    let send = &next.send;
    let lists = lists_beside(&props.in_use);
    let options: Vec<SelectOption> = lists.iter().map(list_option).collect();
    let chosen = lists.iter().position(|list| *list == next.list).unwrap_or(0);
    let on_list = send.reform(move |index: usize| MenuEvent::ListPicked(lists[index].clone()));
    let lengths = puzzle_lengths(&next.list);
    let shortest = *lengths.start();
    let length_option = |length: usize| SelectOption::new(length.to_string(), format!("{length} letters"));
    html! {
        <div class="row unlabelled endless">
            <Select id="puzzle-list" label="Language" {options} {chosen} on_pick={on_list} />
            <Select
                id="puzzle-length"
                label="Word length"
                options={Vec::from_iter(lengths.map(length_option))}
                chosen={next.kind.suiting(&next.list).length - shortest}
                on_pick={send.reform(move |index| MenuEvent::LengthPicked(shortest + index))}
            />
            <Select
                id="puzzle-grade"
                label="Difficulty"
                options={SelectOption::grades()}
                chosen={next.kind.grade as usize}
                on_pick={send.reform(|index: usize| MenuEvent::GradePicked(Grade::ALL[index]))}
            />
            <Button
                class="primary"
                text="New puzzle"
                ignores_double_click=true
                on_click={send.reform(|()| MenuEvent::NewPressed)}
            />
        </div>
    }
}

/// The largest list of each language, and then the one in use if that is another.
fn lists_beside(in_use: &List) -> Vec<List> {
    let wholes = [Builtin::Large].into_iter().chain(Language::all().map(Builtin::AllOf));
    let mut lists: Vec<List> = wholes.map(List::Builtin).collect();
    if !lists.contains(in_use) {
        lists.push(in_use.clone());
    }
    lists
}

fn list_option(list: &List) -> SelectOption {
    match list.builtin() {
        Some(list) if list == list.whole() => SelectOption::language(list.language()),
        Some(list) => SelectOption::new(list.id(), list.name()),
        None => SelectOption::new("custom", "This list"),
    }
}

pub fn open(route: &Route) {
    address::go(&route.href());
    page::scroll_to_top();
}
