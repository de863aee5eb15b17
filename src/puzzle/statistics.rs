//! What a player's daily games add up to.

use std::collections::BTreeMap;

use super::{
    Day,
    record::{GameStatus, Record},
};

/// Wins this far over par, or farther, are counted together.
pub const MOST_OVER_PAR: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DailyGames(pub BTreeMap<Day, Record>);

#[derive(Debug, Default, PartialEq)]
pub struct Statistics {
    pub played: usize,
    pub won: usize,
    pub streak: usize,
    pub best_streak: usize,
    /// The wins at par, at one over, and so on.
    pub over_par: [usize; MOST_OVER_PAR + 1],
    /// The wins in which a hint named a word. They are not set against par.
    pub with_words_given: usize,
    pub given_up: usize,
}

impl DailyGames {
    /// The day whose puzzle opens when none is named. A game that midnight interrupted comes before a new one.
    pub fn day_to_open(&self, today: Day) -> Day {
        let yesterday = Day(today.0 - 1);
        let has_begun_today = self.0.get(&today).is_some_and(Record::is_begun);
        if self.is_interrupted(yesterday) && !has_begun_today { yesterday } else { today }
    }

    fn is_interrupted(&self, day: Day) -> bool {
        self.0.get(&day).is_some_and(|record| record.is_under_way_since(day))
    }

    fn counts_for_streak(&self, day: Day) -> bool {
        self.0.get(&day).is_some_and(|record| record.was_won_on(day))
    }

    fn run_up_to(&self, last: Day) -> usize {
        (Day::FIRST.0..=last.0).rev().take_while(|&day| self.counts_for_streak(Day(day))).count()
    }

    /// Days won in a row. A day that can still be won does not break it, but one that was given up does.
    fn streak(&self, today: Day) -> usize {
        let is_today_over = self.0.get(&today).is_some_and(|record| record.status != GameStatus::Playing);
        let open_days = if is_today_over { 0 } else { 1 + i32::from(self.is_interrupted(Day(today.0 - 1))) };
        self.run_up_to(Day(today.0 - open_days))
    }

    pub fn statistics(&self, today: Day) -> Statistics {
        let mut totals = Statistics { streak: self.streak(today), ..Statistics::default() };
        for (&day, record) in self.0.iter().filter(|(_, record)| record.is_begun()) {
            totals.played += 1;
            match record.status {
                GameStatus::Won if record.words_given > 0 => {
                    totals.won += 1;
                    totals.with_words_given += 1;
                }
                GameStatus::Won => {
                    totals.won += 1;
                    totals.over_par[record.steps_over_par().min(MOST_OVER_PAR)] += 1;
                }
                GameStatus::Revealed => totals.given_up += 1,
                GameStatus::Playing => {}
            }
            if !self.counts_for_streak(Day(day.0 + 1)) {
                totals.best_streak = totals.best_streak.max(self.run_up_to(day));
            }
        }
        totals
    }
}
