//! How far the learner is in a chapter, and where that leaves the player. There is no I/O here.

use crate::{
    lesson::chapters::{Chapter, Exhibit},
    search::Pace,
    ui::viewer::{END, Playback},
};

#[derive(Clone, Copy, PartialEq)]
pub struct ChapterProgress {
    pub question: usize,
    pub is_answered: bool,
    pub playback: Playback,
    /// The step at which playing stops by itself.
    stop: usize,
}

impl ChapterProgress {
    pub fn asking(chapter: &Chapter, question: usize) -> Self {
        let pace = match chapter.exhibit {
            Exhibit::Graph | Exhibit::ByLevel | Exhibit::BothEnds => Pace::Level,
            Exhibit::Practice | Exhibit::ByWord | Exhibit::Code | Exhibit::Neighbours | Exhibit::DepthFirst => {
                Pace::Word
            }
        };
        let step = chapter.questions.get(question).map_or(0, |question| question.asked_at);
        Self { question, is_answered: false, playback: Playback::paused(pace, step), stop: END }
    }

    /// The stage now shows what was asked about.
    pub fn answered(mut self, chapter: &Chapter) -> Self {
        let question = &chapter.questions[self.question];
        self.is_answered = true;
        self.stop = question.plays_to;
        if chapter.exhibit == Exhibit::Graph {
            self.playback.step = END;
        } else {
            self.playback.step = (question.asked_at + 1).min(self.stop);
            self.playback.playing = self.playback.step < self.stop;
        }
        self
    }

    /// It stops once, so that the learner can then play on.
    pub fn with_playback(mut self, playback: Playback) -> Self {
        let was_playing = self.playback.playing;
        self.playback = playback;
        if was_playing && playback.step >= self.stop {
            self.playback.playing = false;
            self.stop = END;
        }
        self
    }
}
