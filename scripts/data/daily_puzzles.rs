//! Fills the table of daily puzzles. Lines that are already there are published, and stay as they are.
//!
//! `cargo run --release --no-default-features --features tooling --example daily_puzzles`

use std::{collections::HashSet, error::Error, fs, ops::RangeInclusive};

use word_ladder::tooling::{CYCLE, Day, Grade, GradedWords, Maker, Random};

const TABLE: &str = "static/puzzles/daily.txt";
/// Word length and grade, from Monday to Sunday.
const WEEK: [(usize, Grade); 7] = [
    (4, Grade::Easy),
    (5, Grade::Easy),
    (4, Grade::Medium),
    (5, Grade::Medium),
    (4, Grade::Medium),
    (4, Grade::Hard),
    (5, Grade::Hard),
];
/// A word is not an end again within this many days.
const RESTING_DAYS: usize = 45;
/// For each grade. Shorter puzzles are over at a glance, and longer ones are a slog on a phone.
const STEPS: [RangeInclusive<usize>; 3] = [3..=4, 5..=6, 6..=7];

fn main() -> Result<(), Box<dyn Error>> {
    let mut lists = Vec::new();
    for length in [4, 5] {
        let file = fs::read_to_string(format!("static/words/{length}.txt"))?;
        lists.push(GradedWords::parse(length, &file).ok_or("a word list is damaged")?);
    }
    let makers: Vec<Maker> = lists.iter().map(Maker::new).collect();
    let published = fs::read_to_string(TABLE)?;
    let mut days: Vec<Vec<String>> =
        published.lines().map(|line| line.split(' ').map(str::to_owned).collect()).collect();
    let mut random = Random(days.len() as u64);
    while days.len() < CYCLE {
        let (length, grade) = WEEK[Day(days.len() as i32).weekday()];
        let (question, difficulty) = makers[length - 4].make(grade, &mut random).ok_or("no puzzle of this grade")?;
        let (start, end) = (question.start.to_string(), question.required_end()?.to_string());
        let resting: HashSet<&String> = days.iter().rev().take(RESTING_DAYS).flatten().collect();
        let is_new = !days.iter().any(|day| day.contains(&start) && day.contains(&end));
        if is_new
            && !resting.contains(&start)
            && !resting.contains(&end)
            && STEPS[grade as usize].contains(&difficulty.steps)
        {
            days.push(vec![start, end, difficulty.steps.to_string()]);
        }
    }
    Ok(fs::write(TABLE, days.iter().map(|day| day.join(" ") + "\n").collect::<String>())?)
}
