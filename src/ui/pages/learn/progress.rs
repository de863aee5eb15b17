//! How far the learner is in a chapter, and where that leaves the stage. There is no I/O here.

use std::collections::BTreeSet;

use crate::{
    lesson::{
        chapters::{CHAPTERS, Chapter, QuizQuestion},
        exhibit::Exhibit,
    },
    scene::View,
    ui::{
        hooks::{Machine, Resumable},
        route::Parameters,
        viewer::{END, Playback, PlayerEvent},
        widgets::DOUBLE_CLICK_MS,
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
    /// It was finished before it had all the questions that it has now.
    was_finished: bool,
    /// The step at which playing stops by itself.
    stop: usize,
    /// The last choice that was clicked, and when.
    last_pick: Option<(usize, f64)>,
}

pub enum ChapterEvent {
    /// The choice is a place among those of that question.
    Picked {
        question: usize,
        choice: usize,
        at_ms: f64,
    },
    /// A word of the picture was clicked.
    WordPicked {
        word: String,
        at_ms: f64,
    },
    Checked,
    AnswerAsked,
    NextAsked,
    StartedAgain,
    Player(PlayerEvent),
    ViewChosen(View),
}

pub enum ChapterEffect {
    Store,
    /// What has just changed may be past the edge of the panel or of a phone.
    RevealChange,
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
        progress.was_finished = record.is_some_and(is_finished);
        progress
    }

    pub fn record(&self) -> Parameters {
        let mut record = Parameters::default();
        record.add("question", &self.question.to_string());
        record.add("answered", if self.is_answered { "1" } else { "0" });
        record.add("finished", if self.is_done() || self.was_finished { "1" } else { "0" });
        record
    }

    fn asking(index: usize, question: usize) -> Self {
        let QuizQuestion { exhibit, asked_at, .. } = CHAPTERS[index].questions[question];
        Self {
            index,
            question,
            picked: BTreeSet::new(),
            nudge: None,
            is_answered: false,
            playback: Playback::paused(exhibit.pace(), asked_at),
            view: if exhibit.is_in_levels() { View::Levels } else { View::Graph },
            was_finished: false,
            stop: END,
            last_pick: None,
        }
    }

    fn chapter(&self) -> &'static Chapter {
        &CHAPTERS[self.index]
    }

    pub fn asked(&self) -> &'static QuizQuestion {
        &self.chapter().questions[self.question]
    }

    fn is_last_question(&self) -> bool {
        self.question + 1 == self.chapter().questions.len()
    }

    pub fn is_done(&self) -> bool {
        self.is_last_question() && self.is_answered
    }

    /// A question with one right choice is checked at once.
    fn pick(&mut self, choice: usize, at_ms: f64) {
        if self.last_pick.take().is_some_and(|(last, then)| last == choice && at_ms - then < DOUBLE_CLICK_MS) {
            return;
        }
        self.last_pick = Some((choice, at_ms));
        self.nudge = None;
        if !self.asked().takes_several() {
            self.picked = BTreeSet::from([choice]);
            self.check();
        } else if !self.picked.remove(&choice) {
            self.picked.insert(choice);
        }
    }

    fn pick_word(&mut self, word: &str, at_ms: f64) {
        match self.asked().choices.iter().position(|choice| choice.text == word) {
            Some(choice) => self.pick(choice, at_ms),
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
        if question.exhibit == Exhibit::IntoLevels {
            self.view = View::Levels;
        }
    }

    /// It stops once, so that the learner can then play on.
    fn play(&mut self, event: &PlayerEvent) {
        let was_playing = self.playback.playing;
        self.playback.apply(event);
        if was_playing && self.playback.step >= self.stop {
            self.playback.playing = false;
            self.stop = END;
        }
    }
}

impl Resumable for ChapterProgress {
    fn take_up(&mut self, left: &Self) {
        if (self.index, self.question) == (left.index, left.question) && !self.is_answered && !left.is_answered {
            self.picked = left.picked.clone();
        }
    }
}

impl Machine for ChapterProgress {
    type Event = ChapterEvent;
    type Effect = ChapterEffect;

    fn apply(&mut self, event: ChapterEvent) -> Vec<ChapterEffect> {
        let (place, was_nudged) = ((self.question, self.is_answered), self.nudge.is_some());
        match event {
            ChapterEvent::Player(event) => self.play(&event),
            ChapterEvent::ViewChosen(view) => self.view = view,
            ChapterEvent::StartedAgain => *self = Self::asking(self.index, 0),
            ChapterEvent::NextAsked if self.is_answered && !self.is_last_question() => {
                let next = Self::asking(self.index, self.question + 1);
                // The learner's choice of a view holds for as long as the same things are on show.
                let view = if next.asked().exhibit == self.asked().exhibit { self.view } else { next.view };
                *self = Self { view, was_finished: self.was_finished, ..next };
            }
            ChapterEvent::NextAsked => {}
            _ if self.is_answered => {}
            ChapterEvent::Picked { question, choice, at_ms } if question == self.question => self.pick(choice, at_ms),
            // The question before was still on the screen.
            ChapterEvent::Picked { .. } => {}
            ChapterEvent::WordPicked { word, at_ms } => self.pick_word(&word, at_ms),
            ChapterEvent::Checked => {
                self.last_pick = None;
                self.check();
            }
            ChapterEvent::AnswerAsked => self.reveal(),
        }
        if place != (self.question, self.is_answered) {
            return vec![ChapterEffect::Store, ChapterEffect::RevealChange];
        }
        Vec::from_iter((was_nudged != self.nudge.is_some()).then_some(ChapterEffect::RevealChange))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEVELS: usize = 1;

    fn opened(record: &str) -> ChapterProgress {
        ChapterProgress::open(LEVELS, Some(&Parameters::parse(record)))
    }

    #[test]
    fn a_record_of_version_1_opens_where_it_was_left() {
        for record in ["question=1&answered=0&finished=0", "question=2&answered=1&finished=1"] {
            assert_eq!(opened(record).record().encode(), record);
        }
        assert_eq!(opened("question=9&answered=1").record().encode(), "question=0&answered=0&finished=0");
    }

    #[test]
    fn a_chapter_that_has_gained_a_question_stays_finished() {
        let parents = CHAPTERS.iter().position(|chapter| chapter.id == "parents").unwrap();
        let mut progress = ChapterProgress::open(parents, Some(&Parameters::parse("question=1&answered=1&finished=1")));
        progress.apply(ChapterEvent::NextAsked);
        assert_eq!(progress.record().encode(), "question=2&answered=0&finished=1");
    }

    #[test]
    fn the_words_move_into_levels_on_the_last_answer_of_the_second_chapter() {
        let mut asking = opened("question=2&answered=0");
        assert_eq!(asking.view, View::Graph);
        asking.apply(ChapterEvent::AnswerAsked);
        assert_eq!(asking.view, View::Levels);
    }

    #[test]
    fn a_word_of_the_picture_answers_as_its_button_does_and_a_double_click_picks_once() {
        let mut now = opened("");
        for word in ["bag", "cog", "cog", "dot", "hut", "act"] {
            now.apply(ChapterEvent::WordPicked { word: word.into(), at_ms: 0.0 });
        }
        assert_eq!(now.nudge.as_deref(), Some("*act* is not one of the choices."));
        now.apply(ChapterEvent::Checked);
        assert!(now.is_answered);
    }
}
