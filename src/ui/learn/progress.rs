//! How far the learner is in a chapter, and where that leaves the stage. There is no I/O here.

use std::{collections::BTreeSet, rc::Rc};

use yew::Reducible;

use crate::{
    lesson::chapters::{CHAPTERS, Chapter, Exhibit, QuizQuestion},
    scene::View,
    search::Pace,
    ui::{
        route::Parameters,
        viewer::{END, Playback},
    },
};

#[derive(Clone, PartialEq)]
pub struct ChapterProgress {
    /// Places in `CHAPTERS`, and in that chapter's questions.
    index: usize,
    pub question: usize,
    /// Places among the question's choices.
    pub picked: BTreeSet<usize>,
    /// What is amiss with the last answer.
    pub nudge: Option<String>,
    pub is_answered: bool,
    pub playback: Playback,
    pub view: View,
    /// The step at which playing stops by itself.
    stop: usize,
}

pub enum ChapterAction {
    Pick(usize),
    /// A word of the picture was clicked.
    PickWord(String),
    Check,
    Reveal,
    NextQuestion,
    StartAgain,
    Play(Playback),
    View(View),
}

/// The name of a chapter's record.
pub fn record_name(chapter: &Chapter) -> String {
    format!("learn/chapter/{}", chapter.id)
}

pub fn is_finished(record: &Parameters) -> bool {
    record.get("finished") == Some("1")
}

/// For a chapter that has no questions.
pub fn finished_record() -> Parameters {
    Parameters::parse("finished=1")
}

impl ChapterProgress {
    /// It carries on from the `record`, if there is one.
    pub fn open(index: usize, record: Option<&Parameters>) -> Self {
        let question = record.and_then(|record| record.get("question")?.parse().ok());
        let question = question.filter(|&question| question < CHAPTERS[index].questions.len());
        let mut progress = Self::asking(index, question.unwrap_or(0));
        if question.is_some() && record.is_some_and(|record| record.get("answered") == Some("1")) {
            progress.reveal();
            progress.playback = Playback::paused(progress.playback.pace, progress.stop);
            progress.stop = END;
        }
        progress
    }

    pub fn record(&self) -> Parameters {
        let mut record = Parameters::default();
        record.add("question", &self.question.to_string());
        record.add("answered", if self.is_answered { "1" } else { "0" });
        record.add("finished", if self.is_done() { "1" } else { "0" });
        record
    }

    fn asking(index: usize, question: usize) -> Self {
        let exhibit = CHAPTERS[index].exhibit;
        let is_by_level = matches!(exhibit, Exhibit::Graph | Exhibit::IntoLevels | Exhibit::BothEnds);
        let is_in_levels = matches!(exhibit, Exhibit::Code | Exhibit::ByWord | Exhibit::BothEnds);
        let step = CHAPTERS[index].questions[question].asked_at;
        Self {
            index,
            question,
            picked: BTreeSet::new(),
            nudge: None,
            is_answered: false,
            playback: Playback::paused(if is_by_level { Pace::Level } else { Pace::Word }, step),
            view: if is_in_levels { View::Levels } else { View::Graph },
            stop: END,
        }
    }

    pub fn chapter(&self) -> &'static Chapter {
        &CHAPTERS[self.index]
    }

    pub fn asked(&self) -> &'static QuizQuestion {
        &self.chapter().questions[self.question]
    }

    pub fn is_last_question(&self) -> bool {
        self.question + 1 == self.chapter().questions.len()
    }

    pub fn is_done(&self) -> bool {
        self.is_last_question() && self.is_answered
    }

    /// A question with one right choice is checked at once.
    fn pick(&mut self, choice: usize) {
        self.nudge = None;
        if !self.asked().takes_several() {
            self.picked = BTreeSet::from([choice]);
            self.check();
        } else if !self.picked.remove(&choice) {
            self.picked.insert(choice);
        }
    }

    fn pick_word(&mut self, word: &str) {
        match self.asked().choices.iter().position(|choice| choice.text == word) {
            Some(choice) => self.pick(choice),
            None => self.nudge = Some(format!("*{word}* is not one of the choices.")),
        }
    }

    fn reveal(&mut self) {
        let choices = self.asked().choices;
        self.picked = (0..choices.len()).filter(|&index| choices[index].is_right).collect();
        self.check();
    }

    /// After a right answer, the stage shows what was asked about.
    fn check(&mut self) {
        let question = self.asked();
        self.nudge = question.fault(&self.picked).map(str::to_owned);
        if self.nudge.is_some() {
            return;
        }
        self.is_answered = true;
        self.stop = question.plays_to;
        self.playback.step = question.asked_at.saturating_add(1).min(self.stop);
        self.playback.playing = self.playback.step < self.stop;
        if self.chapter().exhibit == Exhibit::IntoLevels && self.is_done() {
            self.view = View::Levels;
        }
    }

    /// It stops once, so that the learner can then play on.
    fn play(&mut self, playback: Playback) {
        let was_playing = self.playback.playing;
        self.playback = playback;
        if was_playing && playback.step >= self.stop {
            self.playback.playing = false;
            self.stop = END;
        }
    }
}

impl Reducible for ChapterProgress {
    type Action = ChapterAction;

    fn reduce(self: Rc<Self>, action: ChapterAction) -> Rc<Self> {
        let mut now = Rc::unwrap_or_clone(self);
        match action {
            ChapterAction::Play(playback) => now.play(playback),
            ChapterAction::View(view) => now.view = view,
            ChapterAction::StartAgain => now = Self::asking(now.index, 0),
            ChapterAction::NextQuestion if now.is_answered && !now.is_last_question() => {
                now = Self { view: now.view, ..Self::asking(now.index, now.question + 1) };
            }
            ChapterAction::NextQuestion => {}
            _ if now.is_answered => {}
            ChapterAction::Pick(choice) => now.pick(choice),
            ChapterAction::PickWord(word) => now.pick_word(&word),
            ChapterAction::Check => now.check(),
            ChapterAction::Reveal => now.reveal(),
        }
        Rc::new(now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEVELS: usize = 1;

    fn opened(record: &str) -> Rc<ChapterProgress> {
        Rc::new(ChapterProgress::open(LEVELS, Some(&Parameters::parse(record))))
    }

    #[test]
    fn a_record_of_version_1_opens_where_it_was_left() {
        for record in ["question=1&answered=0&finished=0", "question=2&answered=1&finished=1"] {
            assert_eq!(opened(record).record().encode(), record);
        }
        assert_eq!(opened("question=9&answered=1").record().encode(), "question=0&answered=0&finished=0");
    }

    #[test]
    fn the_words_move_into_levels_on_the_last_answer_of_the_second_chapter() {
        let asking = opened("question=2&answered=0");
        assert_eq!(asking.view, View::Graph);
        assert_eq!(asking.reduce(ChapterAction::Reveal).view, View::Levels);
    }

    #[test]
    fn a_word_of_the_picture_answers_as_its_button_does() {
        let click = |now: Rc<ChapterProgress>, word: &str| now.reduce(ChapterAction::PickWord(word.into()));
        let picked = ["bag", "cog", "dot", "hut"].into_iter().fold(opened(""), click);
        assert_eq!(click(Rc::clone(&picked), "act").nudge.as_deref(), Some("*act* is not one of the choices."));
        assert!(picked.reduce(ChapterAction::Check).is_answered);
    }
}
