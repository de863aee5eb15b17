//! The links under Learn.

use super::LinkParser;
use crate::{
    engine::Query,
    lesson::{Mistake, chapters::CHAPTERS, exercise::ExerciseKind},
    ui::route::{ExerciseLink, HandIn, LARGEST_CLASS_SIZE, LinkError, Route, USUAL_CLASS_SIZE, hand_in::parse_moves},
};

impl LinkParser {
    pub(super) fn learn(&mut self, part: &str) -> Route {
        match part {
            "" => Route::Chapter(0),
            "teach" => Route::Teach,
            "practice" => match self.own_exercise() {
                Some(exercise) => Route::exercise(exercise),
                None => Route::SeededExercise { kind: self.exercise_kind(), seed: self.number("seed") },
            },
            "hand-in" => Route::HandIns(self.hand_in()),
            "make" => Route::ExerciseMaker(self.query_or_textbook()),
            "key" if self.has_query() => Route::OwnAnswerKey(self.query_of_changes()),
            "key" => {
                let parse_count = |text: &str| text.parse().ok().filter(|size| (1..=LARGEST_CLASS_SIZE).contains(size));
                let expected = format!("from 1 to {LARGEST_CLASS_SIZE}");
                Route::AnswerKey {
                    kind: self.exercise_kind(),
                    first_seed: self.number("seed").unwrap_or(1),
                    count: self.value("count", &expected, parse_count).unwrap_or(USUAL_CLASS_SIZE),
                }
            }
            "mistakes" => {
                let query = self.query_or_textbook();
                let shown = self.choice("mistake", &Mistake::ALL, Mistake::id);
                Route::Mistakes { query, shown: shown.unwrap_or(Mistake::ALL[0]) }
            }
            name => {
                let index = CHAPTERS.iter().position(|chapter| chapter.id == name);
                if index.is_none() {
                    self.error = Some(LinkError::NoSuchChapter(name.to_owned()));
                }
                Route::Chapter(index.unwrap_or(0))
            }
        }
    }

    fn query_or_textbook(&mut self) -> Query {
        if self.has_query() { self.query_of_changes() } else { Query::textbook() }
    }

    fn exercise_kind(&mut self) -> ExerciseKind {
        self.choice("kind", &ExerciseKind::ALL, ExerciseKind::id).unwrap_or_default()
    }

    fn own_exercise(&mut self) -> Option<ExerciseLink> {
        let network = self.network_link().map(ExerciseLink::Network);
        network.or_else(|| self.has_query().then(|| ExerciseLink::Words(self.query_of_changes())))
    }

    fn hand_in(&mut self) -> Option<HandIn> {
        let seeded = |parser: &mut Self| Some(ExerciseLink::Seeded(parser.exercise_kind(), parser.number("seed")?));
        let exercise = self.own_exercise().or_else(|| seeded(self))?;
        let moves = self.value("turns", "numbers and x, with dots between them", parse_moves);
        let (Some(moves), Some(wrong_moves), Some(hints)) = (moves, self.number("wrong"), self.number("hints")) else {
            self.error.get_or_insert(LinkError::CutShort);
            return None;
        };
        Some(HandIn { exercise, student: self.text("student").to_owned(), moves, wrong_moves, hints })
    }
}
