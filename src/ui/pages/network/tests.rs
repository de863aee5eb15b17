//! The page's rules, with the worker played by the test.

use super::{
    editor::Edit,
    graph_stroke::Tool,
    state::{NetworkEffect, NetworkEvent, NetworkState, Opening, Request, Results},
};
use crate::{
    network::{Draft, NetworkKind, Places},
    ui::{
        hooks::{Machine, Shared},
        route::Route,
        viewer::{END, Spot, Stroke},
    },
};

struct Page {
    state: NetworkState,
    searches: Vec<Request>,
}

impl Page {
    fn open(href: &str) -> Self {
        Self::open_after(href, None)
    }

    fn open_after(href: &str, earlier: Option<Draft>) -> Self {
        let Route::Network(route) = Route::parse(href).route else { panic!("{href}") };
        let mut page = Self {
            state: NetworkState::open(Opening { route, problem: None, resumed: None, earlier, tool: Tool::Draw }),
            searches: Vec::new(),
        };
        page.note(page.state.first_effects());
        page.answer();
        page
    }

    fn note(&mut self, effects: Vec<NetworkEffect>) {
        let request = |effect| if let NetworkEffect::Search(request) = effect { Some(request) } else { None };
        self.searches.extend(effects.into_iter().filter_map(request));
    }

    fn send(&mut self, event: NetworkEvent) {
        let effects = self.state.apply(event);
        self.note(effects);
    }

    fn edit(&mut self, edit: Edit) {
        self.send(NetworkEvent::Edited(edit));
    }

    /// Says how many searches it took.
    fn answer(&mut self) -> usize {
        let Some(request) = self.searches.pop() else { return 0 };
        let results = Results { main: request.main.solved(), compared: None, request };
        self.send(NetworkEvent::Searched(Ok(Shared::new(results))));
        1 + self.answer()
    }

    fn drag(&mut self, spots: &[Spot]) {
        self.edit(Edit::Stroke(Stroke::Begun(spots[0].clone(), Places::new())));
        spots[1..].iter().for_each(|spot| self.edit(Edit::Stroke(Stroke::Moved(spot.clone()))));
        self.edit(Edit::Stroke(Stroke::Ended(spots[spots.len() - 1].clone())));
    }

    fn text(&self) -> String {
        self.state.editor.work.draft.text.replace('\n', ",")
    }

    fn path(&self) -> String {
        let shown = self.state.shown.as_ref().unwrap();
        shown.main.replay.texts_along(&shown.main.answer.ladder.entries).join(" ")
    }
}

fn on(name: &str) -> Spot {
    Spot { name: Some(name.into()), line: None, place: [0, 0] }
}

fn at(across: u16, down: u16) -> Spot {
    Spot { name: None, line: None, place: [across, down] }
}

#[test]
fn a_quick_drag_draws_a_whole_wall_with_two_searches_and_is_one_step_to_undo() {
    let mut page = Page::open("#maze?rows=S...,....,....,...E");
    page.drag(&[on("(0,1)"), on("(1,1)"), on("(3,1)")]);
    assert_eq!((page.text().as_str(), page.answer(), page.path().as_str()), ("S#..,.#..,.#..,.#.E", 2, ""));
    assert_eq!((page.state.playback.step, page.state.playback.playing), (END, false));

    page.drag(&[on("(3,1)"), on("(2,1)")]);
    page.drag(&[on("(0,0)"), on("(0,1)"), on("(0,2)"), on("(3,3)")]);
    assert_eq!(page.text(), ".#S.,.#..,....,...E");
    (0..3).for_each(|_| page.edit(Edit::Undo));
    assert_eq!((page.text().as_str(), page.state.editor.history.can_undo()), ("S...,....,....,...E", false));
    page.edit(Edit::Redo);
    assert_eq!(page.text(), "S#..,.#..,.#..,.#.E");
}

#[test]
fn a_pinch_takes_back_what_its_first_finger_drew() {
    let mut page = Page::open("#maze?rows=S.E");
    page.edit(Edit::Stroke(Stroke::Begun(on("(0,1)"), Places::new())));
    page.edit(Edit::Stroke(Stroke::Cancelled));
    assert_eq!((page.text().as_str(), page.state.editor.history.can_undo()), ("S.E", false));
}

#[test]
fn a_key_builds_a_wall_at_once_and_carries_an_end_until_it_is_pressed_again() {
    let mut page = Page::open("#maze?rows=S..E");
    let press = |name| Stroke::Pressed(on(name), Places::new());
    for stroke in
        [press("(0,2)"), Stroke::Moved(on("(0,1)")), press("(0,0)"), Stroke::Moved(on("(0,1)")), press("(0,1)")]
    {
        page.edit(Edit::Stroke(stroke));
    }
    assert_eq!((page.text().as_str(), page.state.editor.is_in_stroke()), (".S#E", false));
}

#[test]
fn a_graph_is_drawn_by_clicks_and_drags() {
    let mut page = Page::open("#graph?example=blank");
    page.drag(&[at(500, 200)]);
    page.drag(&[at(502, 201)]);
    page.drag(&[on("A"), on("C")]);
    page.drag(&[on("C"), at(600, 800)]);
    page.drag(&[on("D"), on("B")]);
    page.answer();
    assert_eq!((page.text().as_str(), page.path().as_str()), ("A - C,C - D,D - B", "A C D B"));

    page.drag(&[on("C"), on("A")]);
    page.edit(Edit::Tool(Tool::Erase));
    page.drag(&[Spot { line: Some(["D", "C"].map(String::from)), ..at(550, 500) }]);
    assert_eq!(page.text(), "B - D,A,C");
    page.drag(&[on("B")]);
    assert_eq!((page.text().as_str(), page.state.fault()), ("A,C,D", None));
}

#[test]
fn a_node_that_is_moved_and_brought_back_is_where_it_was() {
    let mut page = Page::open("#graph?example=blank");
    page.edit(Edit::Tool(Tool::Move));
    page.drag(&[at(120, 500), at(300, 300), at(120, 500)]);
    assert_eq!(page.state.editor.work.draft.places["A"], [120, 500]);
    page.drag(&[at(125, 500), at(305, 300)]);
    assert_eq!(page.state.editor.work.draft.places["A"], [300, 300]);
}

#[test]
fn half_typed_text_is_no_alert_until_the_user_asks_and_has_no_answer() {
    let mut page = Page::open("#maze?rows=S..,..E");
    page.edit(Edit::Text("S..\n..".into()));
    assert!(page.state.fault().is_some() && page.state.alert().is_none() && !page.state.has_answer());
    page.send(NetworkEvent::Submitted);
    assert!(page.state.alert().is_some());
    assert_eq!(Route::Network(page.state.address().unwrap()).href(), "#maze?rows=S..,..E&step=end");
}

#[test]
fn a_graph_typed_afresh_gets_its_own_ends_and_direction() {
    let mut page = Page::open("#graph?example=streets");
    let typed = "x y\ny z";
    (1..=typed.len()).for_each(|end| page.edit(Edit::Text(typed[..end].into())));
    page.answer();
    assert_eq!((page.path().as_str(), page.state.editor.work.draft.is_directed), ("x y z", false));

    page.edit(Edit::WholeText("{'z': ['x']}".into()));
    page.answer();
    assert_eq!((page.path().as_str(), page.state.editor.work.draft.is_directed), ("", true));
}

#[test]
fn a_graph_typed_afresh_can_be_brought_back_once_it_is_replaced() {
    let mut page = Page::open("#graph");
    for text in ["", "x", "x y", "x y\ny z", "p q"] {
        page.edit(Edit::Text(text.into()));
    }
    page.edit(Edit::Undo);
    assert_eq!(page.text(), "x y,y z");
}

#[test]
fn a_node_that_is_typed_in_leaves_the_others_where_they_were_drawn() {
    let mut page = Page::open("#graph?example=blank");
    page.edit(Edit::Text("A\nB C".into()));
    let places = page.state.editor.work.network().unwrap().graph().unwrap().places().unwrap();
    assert_eq!((places.len(), &places[..2]), (3, &[[120, 500], [880, 500]][..]));
}

#[test]
fn only_what_the_user_has_changed_is_stored_for_good() {
    let mut page = Page::open("#maze?rows=S.E");
    let mut lasts =
        |edit| page.state.apply(NetworkEvent::Edited(edit)).contains(&NetworkEffect::Store { is_lasting: true });
    let begin = || Edit::Stroke(Stroke::Begun(on("(0,1)"), Places::new()));
    let edits =
        [begin(), Edit::Stroke(Stroke::Cancelled), begin(), Edit::Stroke(Stroke::Ended(on("(0,1)"))), Edit::Undo];
    assert_eq!(edits.map(&mut lasts), [false, false, false, true, false]);
}

#[test]
fn undo_leads_from_a_link_back_to_the_work_that_was_stored() {
    let mut page = Page::open_after("#maze?rows=S.E", Some(Draft::of_text(NetworkKind::Maze, "S#\n.E")));
    page.edit(Edit::Undo);
    assert_eq!(page.text(), "S#,.E");
}

#[test]
fn a_link_to_a_path_past_the_last_shows_the_last() {
    let mut page = Page::open("#maze?rows=S.,.E&ladder=9&step=end");
    assert_eq!(page.path(), "(0,0) (1,0) (1,1)");
    page.send(NetworkEvent::PreviousPath);
    page.answer();
    assert_eq!(page.path(), "(0,0) (0,1) (1,1)");
}
