//! What is kept of one game. docs/storage.md gives the format.

use super::calendar::Day;
use crate::wording::counted;

/// A hint for one move comes in this many grades, each of which gives more away.
pub const HINT_GRADES: usize = 3;
const VERSION: &str = "1";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameStatus {
    #[default]
    Playing,
    Won,
    Revealed,
}

impl GameStatus {
    const ALL: [Self; 3] = [Self::Playing, Self::Won, Self::Revealed];

    /// Its name in a stored record.
    pub fn id(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Revealed => "revealed",
        }
    }

    fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|status| status.id() == id)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub status: GameStatus,
    pub moves: Vec<String>,
    pub par: usize,
    /// Hints taken in the whole game.
    pub hints: usize,
    /// Hints taken for the next move, from 0 to [`HINT_GRADES`].
    pub hint_grade: usize,
    pub coached: bool,
    /// The player had finished this puzzle before.
    pub is_replay: bool,
    /// The local day on which it was last played.
    pub played: Option<Day>,
}

/// What a player can do to a game.
#[derive(Clone, Debug)]
pub enum Turn {
    /// A word that the referee accepted after this many moves.
    Move {
        after: usize,
        word: String,
        wins: bool,
    },
    /// Keep this many moves.
    GoBack {
        moves: usize,
    },
    Hint,
    AskCoach,
    GiveUp,
    Restart,
}

impl Record {
    /// `None` when the turn no longer fits the game.
    pub fn after(&self, turn: Turn) -> Option<Self> {
        if !self.allows(&turn) {
            return None;
        }
        let mut next = self.clone();
        match turn {
            Turn::Move { word, wins, .. } => {
                next.moves.push(word);
                next.hint_grade = 0;
                if wins {
                    next.status = GameStatus::Won;
                }
            }
            Turn::GoBack { moves } => {
                next.moves.truncate(moves);
                next.hint_grade = 0;
            }
            Turn::Hint => {
                next.hint_grade += 1;
                next.hints += 1;
            }
            Turn::AskCoach => next.coached = true,
            Turn::GiveUp => next.status = GameStatus::Revealed,
            Turn::Restart => next = Self { is_replay: true, ..Self::default() },
        }
        Some(next)
    }

    /// Another tab may have moved the game on since the turn was chosen.
    fn allows(&self, turn: &Turn) -> bool {
        let is_playing = self.status == GameStatus::Playing;
        match turn {
            Turn::Move { after, .. } => is_playing && *after == self.moves.len(),
            Turn::GoBack { moves } => is_playing && *moves < self.moves.len(),
            Turn::Hint => is_playing && self.hint_grade < HINT_GRADES,
            Turn::AskCoach | Turn::GiveUp => is_playing,
            Turn::Restart => true,
        }
    }

    pub fn encode(&self) -> String {
        let played = self.played.map(|day| day.to_string()).unwrap_or_default();
        form_urlencoded::Serializer::new(String::new())
            .append_pair("version", VERSION)
            .append_pair("state", self.status.id())
            .append_pair("moves", &self.moves.join(" "))
            .append_pair("par", &self.par.to_string())
            .append_pair("hints", &self.hints.to_string())
            .append_pair("grade", &self.hint_grade.to_string())
            .append_pair("coached", if self.coached { "1" } else { "0" })
            .append_pair("again", if self.is_replay { "1" } else { "0" })
            .append_pair("played", &played)
            .finish()
    }

    /// `None` for a record that is damaged or from a later version. Such a record must be left as it is.
    pub fn decode(stored: &str) -> Option<Self> {
        if text_field(stored, "version")? != VERSION {
            return None;
        }
        let moves = text_field(stored, "moves")?;
        Some(Self {
            status: GameStatus::from_id(&text_field(stored, "state")?)?,
            moves: moves.split_terminator(' ').map(str::to_owned).collect(),
            par: number_field(stored, "par")?,
            hints: number_field(stored, "hints")?,
            hint_grade: number_field(stored, "grade")?,
            coached: number_field(stored, "coached")? == 1,
            is_replay: number_field(stored, "again")? == 1,
            played: Day::parse(&text_field(stored, "played")?),
        })
    }

    /// "5 steps, par 4".
    pub fn score(&self) -> String {
        let steps = counted(self.moves.len(), "step");
        match self.status {
            GameStatus::Playing => format!("{steps} so far"),
            GameStatus::Won => format!("{steps}, par {}", self.par),
            GameStatus::Revealed => "gave up".into(),
        }
    }

    fn was_won_on(&self, day: Day) -> bool {
        self.status == GameStatus::Won && self.played == Some(day)
    }
}

fn text_field(stored: &str, name: &str) -> Option<String> {
    let (_, value) = form_urlencoded::parse(stored.as_bytes()).find(|(key, _)| key == name)?;
    Some(value.into_owned())
}

fn number_field(stored: &str, name: &str) -> Option<usize> {
    text_field(stored, name)?.parse().ok()
}

/// Daily puzzles won on their own day, in a row up to today. A today that is still open does not break it.
pub fn streak(record_of: &dyn Fn(Day) -> Option<Record>, today: Day) -> usize {
    let was_won = |day: Day| record_of(day).is_some_and(|record| record.was_won_on(day));
    let earlier_days = (Day::FIRST.0..today.0).rev().map(Day);
    let until_yesterday = earlier_days.take_while(|&day| was_won(day)).count();
    if was_won(today) { until_yesterday + 1 } else { until_yesterday }
}
