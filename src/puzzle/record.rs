//! What is kept of one game. docs/storage.md gives the format.

use super::Day;

pub const HINT_GRADES: usize = 3;
const VERSION: &str = "1";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Playing,
    Won,
    Revealed,
}

impl State {
    pub fn id(self) -> &'static str {
        ["playing", "won", "revealed"][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub state: State,
    pub moves: Vec<String>,
    pub par: usize,
    /// Hints taken in the whole game.
    pub hints: usize,
    /// Grades of hint taken for the next move, from 0 to 3.
    pub grade: usize,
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
    GoBack(usize),
    Hint,
    AskCoach,
    GiveUp,
    Restart,
}

impl Record {
    /// `None` when the turn changes nothing, or no longer fits the game.
    pub fn after(&self, turn: Turn) -> Option<Self> {
        let mut next = self.clone();
        match turn {
            Turn::Restart => next = Self { is_replay: true, ..Self::default() },
            _ if self.state != State::Playing => return None,
            Turn::Move { after, word, wins } if after == self.moves.len() => {
                next.moves.push(word);
                (next.grade, next.state) = (0, if wins { State::Won } else { State::Playing });
            }
            Turn::GoBack(moves) if moves < self.moves.len() => {
                next.moves.truncate(moves);
                next.grade = 0;
            }
            Turn::Hint if self.grade < HINT_GRADES => (next.grade, next.hints) = (self.grade + 1, self.hints + 1),
            Turn::AskCoach => next.coached = true,
            Turn::GiveUp => next.state = State::Revealed,
            Turn::Move { .. } | Turn::GoBack(_) | Turn::Hint => return None,
        }
        Some(next)
    }

    pub fn encode(&self) -> String {
        let played = self.played.map(|day| day.to_string()).unwrap_or_default();
        form_urlencoded::Serializer::new(String::new())
            .append_pair("version", VERSION)
            .append_pair("state", self.state.id())
            .append_pair("moves", &self.moves.join(" "))
            .append_pair("par", &self.par.to_string())
            .append_pair("hints", &self.hints.to_string())
            .append_pair("grade", &self.grade.to_string())
            .append_pair("coached", if self.coached { "1" } else { "0" })
            .append_pair("again", if self.is_replay { "1" } else { "0" })
            .append_pair("played", &played)
            .finish()
    }

    /// `None` for a record that is damaged or from a later version. Such a record must be left as it is.
    pub fn decode(text: &str) -> Option<Self> {
        let field =
            |name: &str| form_urlencoded::parse(text.as_bytes()).find(|(key, _)| key == name).map(|(_, value)| value);
        let number = |name| field(name)?.parse::<usize>().ok();
        field("version").filter(|version| version == VERSION)?;
        let state = field("state")?;
        Some(Self {
            state: [State::Playing, State::Won, State::Revealed].into_iter().find(|known| known.id() == state)?,
            moves: field("moves")?.split_terminator(' ').map(str::to_owned).collect(),
            par: number("par")?,
            hints: number("hints")?,
            grade: number("grade")?,
            coached: number("coached")? == 1,
            is_replay: number("again")? == 1,
            played: Day::parse(&field("played")?),
        })
    }

    /// "5 steps, par 4".
    pub fn score(&self) -> String {
        let steps = crate::wording::counted(self.moves.len(), "step");
        match self.state {
            State::Playing => format!("{steps} so far"),
            State::Won => format!("{steps}, par {}", self.par),
            State::Revealed => "gave up".into(),
        }
    }
}

/// Daily puzzles won on their own day, in a row up to today. A today that is still open does not break it.
pub fn streak(record_of: &dyn Fn(Day) -> Option<Record>, today: Day) -> usize {
    let won =
        |day| record_of(Day(day)).is_some_and(|record| record.state == State::Won && record.played == Some(Day(day)));
    usize::from(won(today.0)) + (0..today.0).rev().take_while(|&day| won(day)).count()
}
