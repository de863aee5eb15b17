//! What is kept of one game. docs/storage.md gives the format.

use std::cmp::Reverse;

use super::calendar::Day;
use crate::wording::counted;

/// A hint for one move comes in this many grades, each of which gives more away.
pub const HINT_GRADES: usize = 3;
const VERSION: usize = 1;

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
    /// The local day on which it was last played. A daily game that midnight interrupts keeps its own day.
    pub played: Option<Day>,
    /// The coach is on now.
    pub has_coach: bool,
    /// The moves of the best win before this game of the same puzzle.
    pub earlier_win: Option<Vec<String>>,
    /// Every move has been taken back at some time. The game is still one that was begun.
    pub was_undone: bool,
    /// The hints that named a word.
    pub words_given: usize,
    /// Those that a hint named and the player did not want, perhaps because another game lacks them.
    pub turned_down: Vec<String>,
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
    /// Ask for another word than this one, which a hint has named.
    Decline(String),
    AllowDeclined,
    SetCoach(bool),
    GiveUp,
    Restart,
}

/// Later is better, and the fields decide in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    Playing { steps: usize, hints: usize },
    Revealed { steps: usize, hints: usize },
    Won { counts_for_streak: bool, is_own_work: bool, steps: Reverse<usize>, hints: Reverse<usize> },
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
                next.was_undone |= moves == 0;
                next.hint_grade = 0;
            }
            Turn::Hint => {
                next.hint_grade += 1;
                next.hints += 1;
                next.words_given += usize::from(next.hint_grade == HINT_GRADES);
            }
            Turn::Decline(word) => next.turned_down.push(word),
            Turn::AllowDeclined => next.turned_down.clear(),
            Turn::SetCoach(is_on) => {
                next.has_coach = is_on;
                next.coached |= is_on;
            }
            Turn::GiveUp => next.status = GameStatus::Revealed,
            Turn::Restart => next = Self { is_replay: true, earlier_win: self.best_win().cloned(), ..Self::default() },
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
            Turn::Decline(word) => is_playing && self.hint_grade == HINT_GRADES && !self.turned_down.contains(word),
            Turn::AllowDeclined | Turn::SetCoach(_) | Turn::GiveUp => is_playing,
            Turn::Restart => !is_playing,
        }
    }

    pub fn encode(&self) -> String {
        let played = self.played.map(|day| day.to_string()).unwrap_or_default();
        let mut text = form_urlencoded::Serializer::new(String::new());
        text.append_pair("version", &VERSION.to_string())
            .append_pair("state", self.status.id())
            .append_pair("moves", &self.moves.join(" "))
            .append_pair("par", &self.par.to_string())
            .append_pair("hints", &self.hints.to_string())
            .append_pair("grade", &self.hint_grade.to_string())
            .append_pair("coached", if self.coached { "1" } else { "0" })
            .append_pair("again", if self.is_replay { "1" } else { "0" })
            .append_pair("played", &played);
        if self.has_coach {
            text.append_pair("coach", "1");
        }
        if let Some(moves) = &self.earlier_win {
            text.append_pair("best", &moves.join(" "));
        }
        if self.was_undone {
            text.append_pair("undone", "1");
        }
        if self.words_given > 0 {
            text.append_pair("given", &self.words_given.to_string());
        }
        if !self.turned_down.is_empty() {
            text.append_pair("not", &self.turned_down.join(" "));
        }
        text.finish()
    }

    /// `None` for a record that is damaged or from a later version. Such a record must be left as it is.
    pub fn decode(stored: &str) -> Option<Self> {
        if number_field(stored, "version")? != VERSION {
            return None;
        }
        let words = |name| Some(text_field(stored, name)?.split_terminator(' ').map(str::to_owned).collect());
        let moves: Vec<String> = words("moves")?;
        let status = GameStatus::from_id(&text_field(stored, "state")?)?;
        Some(Self {
            // No game is won without a move, so such a record is of one that has yet to be played.
            status: if status == GameStatus::Won && moves.is_empty() { GameStatus::Playing } else { status },
            moves,
            par: number_field(stored, "par")?,
            hints: number_field(stored, "hints")?,
            hint_grade: number_field(stored, "grade")?,
            coached: number_field(stored, "coached")? == 1,
            is_replay: number_field(stored, "again")? == 1,
            played: Day::parse(&text_field(stored, "played")?),
            has_coach: number_field(stored, "coach") == Some(1),
            was_undone: number_field(stored, "undone") == Some(1),
            words_given: number_field(stored, "given").unwrap_or(0),
            turned_down: words("not").unwrap_or_default(),
            earlier_win: words("best").filter(|moves: &Vec<String>| !moves.is_empty()),
        })
    }

    /// Any other text that cannot be decoded is damaged.
    pub fn is_from_later_version(stored: &str) -> bool {
        number_field(stored, "version").is_some_and(|version| version > VERSION)
    }

    /// "5 steps, par 4".
    pub fn score(&self) -> String {
        let steps = counted(self.moves.len(), "step");
        match self.status {
            GameStatus::Playing => format!("{steps} so far"),
            GameStatus::Won if self.words_given > 0 => format!("{steps}, {} given", counted(self.words_given, "word")),
            GameStatus::Won => format!("{steps}, par {}", self.par),
            GameStatus::Revealed => "gave up".into(),
        }
    }

    /// The score, with an earlier win if that was better.
    pub fn history_entry(&self) -> String {
        match &self.earlier_win {
            Some(earlier) if self.best_win() == Some(earlier) => format!("{}; best {}", self.score(), earlier.len()),
            _ => self.score(),
        }
    }

    pub fn steps_over_par(&self) -> usize {
        self.moves.len().saturating_sub(self.par)
    }

    /// Merely turning the coach on does not begin a game.
    pub fn is_begun(&self) -> bool {
        !self.moves.is_empty() || self.was_undone || self.hints > 0 || self.status != GameStatus::Playing
    }

    fn best_win(&self) -> Option<&Vec<String>> {
        let own = (self.status == GameStatus::Won && self.words_given == 0).then_some(&self.moves);
        own.into_iter().chain(&self.earlier_win).min_by_key(|moves| moves.len())
    }

    /// The better of two records of one puzzle, with the other's win if that was shorter. `day` is that of a daily one.
    pub fn merged_with(&self, other: &Self, day: Option<Day>) -> Self {
        let is_other_better = other.merit(day) > self.merit(day) || *self == Self::default();
        let (better, worse) = if is_other_better { (other, self) } else { (self, other) };
        let is_shorter = |win: &&Vec<String>| better.best_win().is_none_or(|best| win.len() < best.len());
        let earlier_win = worse.best_win().filter(is_shorter).or(better.earlier_win.as_ref()).cloned();
        Self { earlier_win, ..better.clone() }
    }

    fn merit(&self, day: Option<Day>) -> Merit {
        let steps = self.moves.len();
        match self.status {
            GameStatus::Playing => Merit::Playing { steps, hints: self.hints },
            GameStatus::Revealed => Merit::Revealed { steps, hints: self.hints },
            GameStatus::Won => Merit::Won {
                counts_for_streak: day.is_some_and(|day| self.was_won_on(day)),
                is_own_work: self.words_given == 0,
                steps: Reverse(steps),
                hints: Reverse(self.hints),
            },
        }
    }

    /// It was begun on `day` and is not over, so it can be finished on the next and still count.
    pub fn is_under_way_since(&self, day: Day) -> bool {
        self.status == GameStatus::Playing && self.is_begun() && self.played == Some(day)
    }

    pub fn was_won_on(&self, day: Day) -> bool {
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
