//! A puzzle, and the link and the storage key that name it.

use crate::{
    engine::{List, Query},
    puzzle::{Day, daily},
    ui::{
        problem::Problem,
        route::{Route, query_parameters},
    },
    words::Builtin,
};

#[derive(Clone, PartialEq)]
pub struct Puzzle {
    pub query: Query,
    /// For a daily puzzle.
    pub day: Option<Day>,
}

impl Puzzle {
    pub fn daily(day: Day, table: &str) -> Result<Self, Problem> {
        let daily = daily::puzzle_on(table, day).ok_or(Problem::PuzzleDownload)?;
        Ok(Self { query: Query::new(daily.start, daily.end, List::Builtin(Builtin::Large)), day: Some(day) })
    }

    pub fn title(&self, today: Day) -> String {
        match self.day {
            Some(day) if day == today => format!("Today’s puzzle, #{}", day.number()),
            Some(day) => format!("#{}, {}", day.number(), day.short_name()),
            None => "Word ladder".to_owned(),
        }
    }

    pub fn own_query(&self) -> Option<Query> {
        self.day.is_none().then(|| self.query.clone())
    }

    pub fn route(&self) -> Route {
        match self.day {
            Some(day) => Route::DailyPuzzle(Some(day)),
            None => Route::OwnPuzzle(self.query.clone()),
        }
    }

    /// The parameters of its link, less what only helps to find a list's file.
    pub fn storage_key(&self) -> String {
        if let Some(day) = self.day {
            return storage_key_of(day);
        }
        let mut query = self.query.clone();
        if let List::Own(own) = &mut query.list {
            own.file = None;
        }
        query_parameters(&query).encode()
    }
}

pub fn storage_key_of(day: Day) -> String {
    Route::DailyPuzzle(Some(day)).parameters().encode()
}

pub fn check_open(day: Day, today: Day) -> Result<Day, Problem> {
    if day < Day::FIRST {
        Err(Problem::BeforeFirstPuzzle)
    } else if day > today {
        Err(Problem::FuturePuzzle(day))
    } else {
        Ok(day)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_is_stored_under_the_same_key_whatever_its_file_is_called() {
        for href in ["#play?from=a&to=b&list=own:00ff", "#play?from=a&to=b&list=own:00ff&name=x.txt&size=9"] {
            let Route::OwnPuzzle(query) = Route::parse(href).route else { panic!("{href} is no puzzle") };
            assert_eq!(Puzzle { query, day: None }.storage_key(), "from=a&to=b&list=own:00ff");
        }
        assert_eq!(storage_key_of(Day::FIRST), "day=2026-12-01");
    }
}
