//! Fills the table of daily puzzles. Lines that are already there are published, and stay as they are.
//!
//! `cargo run --release --no-default-features --features tooling --example daily_puzzles`

use std::{error::Error, fs, ops::RangeInclusive};

use word_ladder::tooling::{CYCLE, Day, Grade, GradedWords, Maker, PuzzleKind, Random, Vocabulary};

const TABLE: &str = "static/puzzles/daily.txt";
/// A word is not an end again within this many days.
const RESTING_DAYS: usize = 45;

/// From Monday to Sunday.
const WEEK: [PuzzleKind; 7] = [
    PuzzleKind { length: 4, grade: Grade::Easy },
    PuzzleKind { length: 5, grade: Grade::Easy },
    PuzzleKind { length: 4, grade: Grade::Medium },
    PuzzleKind { length: 5, grade: Grade::Medium },
    PuzzleKind { length: 4, grade: Grade::Medium },
    PuzzleKind { length: 4, grade: Grade::Hard },
    PuzzleKind { length: 5, grade: Grade::Hard },
];

/// One day's line of the table.
struct TableLine {
    start: String,
    end: String,
    par: usize,
}

impl TableLine {
    fn parse(line: &str) -> Result<Self, Box<dyn Error>> {
        let fields: Vec<&str> = line.split(' ').collect();
        let [start, end, par] = fields[..] else {
            return Err(format!("the table has a damaged line: {line}").into());
        };
        Ok(Self { start: start.into(), end: end.into(), par: par.parse()? })
    }

    fn has(&self, word: &str) -> bool {
        self.start == word || self.end == word
    }

    /// No earlier day has both its words, and no recent day has either.
    fn is_fresh(&self, earlier: &[Self]) -> bool {
        let is_repeat = earlier.iter().any(|day| day.has(&self.start) && day.has(&self.end));
        let mut recent = earlier.iter().rev().take(RESTING_DAYS);
        let has_resting_word = recent.any(|day| day.has(&self.start) || day.has(&self.end));
        !is_repeat && !has_resting_word
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let four_letter_maker = Maker::new(Vocabulary::English(read_words(4)?));
    let five_letter_maker = Maker::new(Vocabulary::English(read_words(5)?));

    let mut days = read_table()?;
    let mut random = Random(days.len() as u64);
    while days.len() < CYCLE {
        let day = Day(days.len() as i32);
        let kind = &WEEK[day.weekday()];
        let maker = if kind.length == 4 { &four_letter_maker } else { &five_letter_maker };
        let line = make_line(maker, kind.grade, &mut random)?;
        if allowed_pars(kind.grade).contains(&line.par) && line.is_fresh(&days) {
            days.push(line);
        }
    }
    write_table(&days)
}

/// Shorter puzzles are over at a glance, and longer ones are a slog on a phone.
fn allowed_pars(grade: Grade) -> RangeInclusive<usize> {
    match grade {
        Grade::Easy => 3..=4,
        Grade::Medium => 5..=6,
        Grade::Hard => 6..=7,
    }
}

fn make_line(maker: &Maker, grade: Grade, random: &mut Random) -> Result<TableLine, Box<dyn Error>> {
    let puzzle = maker.make(grade, random).ok_or("no puzzle of this grade")?;
    Ok(TableLine {
        start: puzzle.question.start.to_string(),
        end: puzzle.question.required_end()?.to_string(),
        par: puzzle.difficulty.steps,
    })
}

fn read_words(length: usize) -> Result<GradedWords, Box<dyn Error>> {
    let file = fs::read_to_string(format!("static/words/{length}.txt"))?;
    let words = GradedWords::parse(length, &file).ok_or("a word list is damaged")?;
    Ok(words)
}

fn read_table() -> Result<Vec<TableLine>, Box<dyn Error>> {
    fs::read_to_string(TABLE)?.lines().map(TableLine::parse).collect()
}

fn write_table(days: &[TableLine]) -> Result<(), Box<dyn Error>> {
    let lines: Vec<String> = days.iter().map(|day| format!("{} {} {}\n", day.start, day.end, day.par)).collect();
    fs::write(TABLE, lines.concat())?;
    Ok(())
}
