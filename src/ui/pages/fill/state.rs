//! The fill-in page's rules. There is no I/O here.

use super::cell::{Cell, erase, write};
use crate::{
    engine::{FillRungs, Filled, Query},
    puzzle::fill::Pattern,
    ui::{
        form::{FormReport, FormStatus},
        hooks::{Machine, Resumable, Shared},
        problem::Problem,
        route::{FillRoute, FillShows},
    },
    words::{Casing, MAX_LETTERS, Word},
};

#[derive(Clone)]
pub struct FillState {
    pub route: FillRoute,
    pub link_problem: Option<Problem>,
    pub form: FormStatus,
    /// Of the list, for what is typed into the grid.
    pub casing: Casing,
    pub answer: Answer,
    /// The grid before the last change that was not typed.
    pub earlier_rungs: Option<Vec<Pattern>>,
    /// What the form's next submission shows, where a control outside it has asked for one.
    wanted: Option<FillShows>,
    /// Enter does not give the answer away to someone who has been taking hints.
    last_shown: FillShows,
    /// The first cell of a rung, where the last key finished the rung above. A space there only ends that word.
    after_word: Option<Cell>,
}

#[derive(Clone)]
pub enum Answer {
    /// None is wanted, or the job has failed.
    None,
    /// After a hint or a choice, the `earlier` answer stays until the next arrives, so that the focus is not lost.
    Awaited {
        earlier: Option<Shared<Filled>>,
    },
    Given(Shared<Filled>),
}

pub enum FillEvent {
    LinkFollowed(FillRoute, Option<Problem>),
    Typed {
        at: Cell,
        words: Vec<Pattern>,
    },
    Spaced(Cell),
    /// Anything else that is no letter, such as a comma or an arrow between two words.
    Punctuated(Cell),
    Erased(Cell),
    RungResized {
        rung: usize,
        by: isize,
    },
    RungCountChosen(usize),
    LengthChosen(usize),
    Cleared,
    Undone,
    /// Enter was pressed in the grid.
    Entered,
    HintsAsked,
    FormChanged(FormReport),
    Submitted(Query),
    Answered(Shared<Filled>),
    SolvingFailed,
    Cancelled,
    LetterAsked {
        rung: usize,
    },
    WordAsked {
        rung: usize,
    },
    WordChosen {
        rung: usize,
        word: Word,
    },
    PreviousSolution,
    NextSolution,
}

pub enum FillEffect {
    Solve(FillRungs),
    CancelSolving,
    /// Its field holds what was typed, which may be a blank or a second letter.
    ShowCell(Cell),
    /// At once, so that the next key lands there.
    Focus(Cell),
    ShowInForm,
    SubmitForm,
    ReplaceAddress,
    RevealAnswer,
    /// A hint has been written there.
    RevealRung(usize),
    CancelReading,
}

type Effects = Vec<FillEffect>;

impl FillState {
    pub fn open(route: FillRoute, link_problem: Option<Problem>) -> Self {
        let last_shown = if route.shows == FillShows::Hints { FillShows::Hints } else { FillShows::Solutions };
        let mut state = Self {
            route,
            link_problem,
            form: FormStatus::Unchanged,
            answer: Answer::None,
            earlier_rungs: None,
            wanted: None,
            last_shown,
            after_word: None,
            casing: Casing::default(),
        };
        state.ask(None);
        state
    }

    /// The answer on show.
    pub fn filled(&self) -> Option<Shared<Filled>> {
        match &self.answer {
            Answer::None => None,
            Answer::Awaited { earlier } => earlier.clone(),
            Answer::Given(filled) => Some(filled.clone()),
        }
    }

    /// The puzzle that wants an answer, if any does.
    fn puzzle(&self) -> Option<FillRungs> {
        let FillRoute { query, rungs, shows, .. } = &self.route;
        (*shows != FillShows::Nothing && self.link_problem.is_none() && self.form == FormStatus::Unchanged)
            .then(|| FillRungs { query: query.clone(), rungs: rungs.clone() })
    }

    fn ask(&mut self, earlier: Option<Shared<Filled>>) -> FillEffect {
        let puzzle = self.puzzle();
        self.answer = if puzzle.is_some() { Answer::Awaited { earlier } } else { Answer::None };
        puzzle.map_or(FillEffect::CancelSolving, FillEffect::Solve)
    }

    /// As the dictionary that the form has now would spell them.
    fn spelled(&self, words: &[Pattern]) -> Vec<Pattern> {
        let language = self.form.query(&self.route.query).and_then(|query| query.list.language());
        words.iter().map(|word| word.spelled_in(language)).collect()
    }

    fn change_grid<T>(&mut self, change: impl FnOnce(&mut Vec<Pattern>) -> T) -> T {
        self.earlier_rungs = Some(self.route.rungs.clone());
        self.route.rank = 0;
        self.link_problem = None;
        change(&mut self.route.rungs)
    }

    fn reshape<T>(&mut self, change: impl FnOnce(&mut Vec<Pattern>) -> T) -> T {
        self.route.shows = FillShows::Nothing;
        self.change_grid(change)
    }

    /// A key may reach a cell that a smaller grid, not drawn yet, no longer has.
    fn press_key(&mut self, at: Cell, change: impl FnOnce(&mut Vec<Pattern>) -> Cell) -> Effects {
        if !at.is_in(&self.route.rungs) {
            return Vec::new();
        }
        let next = self.reshape(change);
        self.earlier_rungs = None;
        self.after_word = (next.rung > at.rung && next.place == 0).then_some(next);
        vec![FillEffect::ShowCell(at), FillEffect::Focus(next)]
    }

    fn press_space(&mut self, at: Cell) -> Effects {
        if !at.is_in(&self.route.rungs) {
            return Vec::new();
        }
        let next = at.next(&self.route.rungs).filter(|_| self.after_word != Some(at));
        self.after_word = None;
        vec![FillEffect::ShowCell(at), FillEffect::Focus(next.unwrap_or(at))]
    }

    /// Each hint comes from the first solution and is written into the grid, so the next agrees with it.
    fn give_hint(&mut self, rung: usize, most_letters: usize) -> Option<Effects> {
        let filled = self.filled()?;
        let whole = Pattern::of(&filled.words[*filled.solutions.first()?.get(rung)?]);
        let mut pattern = self.route.rungs[rung].clone();
        let blanks = pattern.0.iter_mut().zip(whole.0).filter(|(known, _)| known.is_none());
        blanks.take(most_letters).for_each(|(blank, letter)| *blank = letter);
        Some(vec![self.narrow(rung, pattern)?, FillEffect::RevealRung(rung)])
    }

    fn narrow(&mut self, rung: usize, pattern: Pattern) -> Option<FillEffect> {
        let earlier = self.filled()?;
        if *self.route.rungs.get(rung)? == pattern {
            return None;
        }
        self.change_grid(|rungs| rungs[rung] = pattern);
        Some(self.ask(Some(earlier)))
    }

    fn turn_solutions(&mut self, by: isize) {
        let last = self.filled().map_or(0, |filled| filled.solutions.len().saturating_sub(1));
        self.route.rank = self.route.rank.min(last).saturating_add_signed(by).min(last);
    }

    fn respond_to(&mut self, event: FillEvent) -> Effects {
        let mut effects = Effects::new();
        match event {
            FillEvent::LinkFollowed(route, problem) => {
                *self = Self::open(route, problem);
                effects = vec![self.ask(None), FillEffect::ShowInForm];
            }
            FillEvent::Typed { at, words } => {
                let words = self.spelled(&words);
                effects.extend(self.press_key(at, |rungs| write(rungs, at, words)));
            }
            FillEvent::Spaced(at) => effects = self.press_space(at),
            FillEvent::Punctuated(at) if at.is_in(&self.route.rungs) => {
                self.after_word = (at.place == 0).then_some(at);
                effects.push(FillEffect::ShowCell(at));
            }
            FillEvent::Punctuated(_) => {}
            FillEvent::Erased(at) => effects.extend(self.press_key(at, |rungs| erase(rungs, at))),
            FillEvent::RungResized { rung, by } => self.reshape(|rungs| {
                if let Some(Pattern(letters)) = rungs.get_mut(rung) {
                    letters.resize(letters.len().saturating_add_signed(by).clamp(1, MAX_LETTERS), None);
                }
            }),
            FillEvent::RungCountChosen(count) => self.reshape(|rungs| resize(rungs, count)),
            FillEvent::LengthChosen(length) => {
                self.reshape(|rungs| rungs.iter_mut().for_each(|rung| rung.0.resize(length, None)));
            }
            // A second click must not leave only the blank grid to go back to.
            FillEvent::Cleared if self.route.rungs.iter().all(|rung| rung.0.iter().all(Option::is_none)) => {}
            FillEvent::Cleared => self.reshape(|rungs| rungs.iter_mut().for_each(|rung| rung.0.fill(None))),
            FillEvent::Undone => {
                if let Some(earlier) = self.earlier_rungs.take() {
                    self.route.rungs = earlier;
                    self.route.rank = 0;
                }
            }
            FillEvent::Entered => {
                self.wanted = Some(self.last_shown);
                effects.push(FillEffect::SubmitForm);
            }
            FillEvent::HintsAsked => {
                self.wanted = Some(FillShows::Hints);
                effects.push(FillEffect::SubmitForm);
            }
            FillEvent::FormChanged(report) => {
                if report.is_cancelled {
                    self.route.shows = FillShows::Nothing;
                }
                self.form = report.status;
                self.casing = report.casing;
            }
            FillEvent::Submitted(query) => {
                self.last_shown = self.wanted.take().unwrap_or(FillShows::Solutions);
                self.route = FillRoute { query, shows: self.last_shown, rank: 0, ..self.route.clone() };
                self.route.rungs = self.spelled(&self.route.rungs);
                self.link_problem = None;
                effects.push(self.ask(None));
            }
            FillEvent::Answered(filled) => {
                effects.extend(self.filled().is_none().then_some(FillEffect::RevealAnswer));
                self.answer = Answer::Given(filled);
            }
            FillEvent::SolvingFailed => self.answer = Answer::None,
            FillEvent::Cancelled => {
                self.route.shows = FillShows::Nothing;
                effects.push(FillEffect::CancelReading);
            }
            FillEvent::LetterAsked { rung } => effects = self.give_hint(rung, 1).unwrap_or_default(),
            FillEvent::WordAsked { rung } => effects = self.give_hint(rung, MAX_LETTERS).unwrap_or_default(),
            FillEvent::WordChosen { rung, word } => effects.extend(self.narrow(rung, Pattern::of(&word))),
            FillEvent::PreviousSolution => self.turn_solutions(-1),
            FillEvent::NextSolution => self.turn_solutions(1),
        }
        effects
    }
}

/// The last rung stays the last. Rungs come and go above it, blank ones first.
fn resize(rungs: &mut Vec<Pattern>, count: usize) {
    while rungs.len() < count {
        rungs.insert(rungs.len() - 1, Pattern::blank(rungs[rungs.len() - 2].length()));
    }
    while rungs.len() > count {
        let blank = (1..rungs.len() - 1).rev().find(|&rung| rungs[rung].0.iter().all(Option::is_none));
        rungs.remove(blank.unwrap_or(rungs.len() - 2));
    }
}

impl Machine for FillState {
    type Event = FillEvent;
    type Effect = FillEffect;

    fn first_effects(&self) -> Effects {
        Effects::from_iter(self.puzzle().map(FillEffect::Solve))
    }

    fn apply(&mut self, event: FillEvent) -> Effects {
        let (puzzle, route) = (self.puzzle(), self.route.clone());
        let mut effects = self.respond_to(event);
        let has_asked = effects.iter().any(|effect| matches!(effect, FillEffect::Solve(_)));
        if self.puzzle() != puzzle && !has_asked {
            effects.insert(0, self.ask(None));
        }
        // A broken link stays as it is, to be corrected.
        if self.route != route && self.link_problem.is_none() {
            effects.push(FillEffect::ReplaceAddress);
        }
        effects
    }
}

impl Resumable for FillState {
    fn take_up(&mut self, left: &Self) {
        if self.route.rungs == left.route.rungs {
            self.earlier_rungs = left.earlier_rungs.clone();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::route::Route;

    fn after(link: &str, events: impl IntoIterator<Item = FillEvent>) -> String {
        let Route::Fill(route) = Route::parse(link).route else { panic!("{link} is another page") };
        let mut state = FillState::open(route, None);
        for event in events {
            state.apply(event);
        }
        Route::Fill(state.route.clone()).href().replace("&list=standard", "")
    }

    #[test]
    fn resizing_keeps_what_was_typed_where_it_can() {
        let link = "#fill?rungs=cat,___,c__,dog";
        assert_eq!(after(link, [FillEvent::RungCountChosen(5)]), "#fill?rungs=cat,___,c__,___,dog&show=nothing");
        assert_eq!(after(link, [FillEvent::RungCountChosen(3)]), "#fill?rungs=cat,c__,dog&show=nothing");
        assert_eq!(
            after(link, [FillEvent::Cleared, FillEvent::Cleared, FillEvent::Undone]),
            format!("{link}&show=nothing")
        );
    }

    #[test]
    fn keys_that_come_between_two_renders_all_count() {
        let typed = |place, letter| FillEvent::Typed {
            at: Cell { rung: 0, place },
            words: vec![Pattern::parse(letter).unwrap()],
        };
        let events = [typed(0, "c"), typed(1, "a"), FillEvent::LengthChosen(2), typed(2, "t")];
        assert_eq!(after("#fill?rungs=___,___,dog", events), "#fill?rungs=ca,__,do&show=nothing");
    }

    #[test]
    fn a_space_skips_a_box_or_ends_a_word_and_erases_nothing() {
        let typed = |link: &str, keys: &str| {
            let Route::Fill(route) = Route::parse(link).route else { panic!("{link} is another page") };
            let mut state = FillState::open(route, None);
            let mut at = Cell { rung: 0, place: 0 };
            for key in keys.chars() {
                let words = Vec::from_iter(Pattern::parse(&key.to_string()));
                let event = match key {
                    ' ' => FillEvent::Spaced(at),
                    _ if words.is_empty() => FillEvent::Punctuated(at),
                    _ => FillEvent::Typed { at, words },
                };
                for effect in state.apply(event) {
                    if let FillEffect::Focus(next) = effect {
                        at = next;
                    }
                }
            }
            state.route.rungs.iter().map(Pattern::to_string).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(typed("#fill?rungs=____,____,____", "cold cord  a"), "cold cord _a__");
        assert_eq!(typed("#fill?rungs=____,____,____", "cold, cord -> card"), "cold cord card");
        assert_eq!(typed("#fill?rungs=cold,____", "  r c"), "cord c___");
    }

    #[test]
    fn enter_keeps_to_hints_and_the_main_button_shows_all() {
        let submitted = || FillEvent::Submitted(Query::default());
        let link = "#fill?rungs=cat,___,dog&show=hints";
        assert_eq!(after(link, [FillEvent::Cancelled, FillEvent::Entered, submitted()]), link);
        assert_eq!(after(link, [submitted()]), "#fill?rungs=cat,___,dog");
    }
}
