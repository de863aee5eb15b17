//! Merges a backup into this browser's storage. Nothing here is replaced by anything worse, and a good copy takes the
//! place of a damaged record.

use super::file::{Backup, BackupError};
use crate::{
    browser::{
        game_store::{self, GameStoreError},
        lists::{self, ListCopy, ListStoreError},
    },
    puzzle::record::Record,
    ui::{
        drafts::{self, Drafts},
        earlier_programs::{self, Program},
        records,
        route::{Parameters, Route},
    },
    wording::{agree, counted},
};

/// What a merge has done.
#[derive(Default)]
struct Account {
    games: usize,
    lists: usize,
    programs: usize,
    /// Of those, the ones that did not become the draft.
    earlier_programs: usize,
    lesson_parts: usize,
    /// Records here that a later version has written.
    left_alone: usize,
}

/// It returns what was done, as sentences.
pub async fn merge(backup: Backup) -> Result<String, BackupError> {
    let mut account = Account::default();
    for (puzzle, theirs) in &backup.games {
        account.merge_game(puzzle, theirs)?;
    }
    for (name, theirs) in &backup.records {
        account.merge_record(name, theirs)?;
    }
    for (language, text) in backup.drafts {
        account.merge_draft(Program { language, text: text.into() })?;
    }
    for list in backup.lists {
        account.merge_list(list).await?;
    }
    Ok(account.sentences())
}

impl Account {
    fn merge_game(&mut self, puzzle: &str, theirs: &Record) -> Result<(), BackupError> {
        let day = if let Route::DailyPuzzle(day) = Route::parse(&format!("play?{puzzle}")).route { day } else { None };
        let merged = match game_store::load(puzzle) {
            Ok(ours) => Some(ours.merged_with(theirs, day)).filter(|merged| *merged != ours),
            Err(GameStoreError::Unreadable) if game_store::is_from_later_version(puzzle) => {
                self.left_alone += 1;
                None
            }
            Err(GameStoreError::Unreadable) => Some(theirs.clone()),
            Err(GameStoreError::Unavailable) => return Err(BackupError::Storage),
        };
        if let Some(merged) = merged {
            game_store::save_over_any(puzzle, &merged).map_err(|_| BackupError::Storage)?;
            self.games += 1;
        }
        Ok(())
    }

    fn merge_record(&mut self, name: &str, theirs: &Parameters) -> Result<(), BackupError> {
        if records::is_from_later_version(name) {
            self.left_alone += 1;
        } else if records::load(name).is_none_or(|ours| progress_of(theirs) > progress_of(&ours)) {
            records::try_to_save(name, theirs).map_err(|_| BackupError::Storage)?;
            if name.starts_with(earlier_programs::FOLDER) {
                self.programs += 1;
                self.earlier_programs += 1;
            } else if theirs.get("finished").or(theirs.get("moves")).is_some() {
                self.lesson_parts += 1;
            }
        }
        Ok(())
    }

    fn merge_draft(&mut self, theirs: Program) -> Result<(), BackupError> {
        let (ours, language) = (Drafts::stored(), theirs.language);
        let has_other_draft = ours.has_work(language) || drafts::is_from_later_version(language);
        if ours.get(language) == theirs.text || (has_other_draft && earlier_programs::contains(&theirs)) {
            return Ok(());
        }
        if has_other_draft {
            earlier_programs::add(theirs).map_err(|_| BackupError::Storage)?;
            self.earlier_programs += 1;
        } else {
            drafts::store_over_any(language, &theirs.text).map_err(|_| BackupError::Storage)?;
        }
        self.programs += 1;
        Ok(())
    }

    async fn merge_list(&mut self, theirs: ListCopy) -> Result<(), BackupError> {
        match lists::add_copy(theirs).await {
            Ok(is_added) => self.lists += usize::from(is_added),
            Err(ListStoreError::Unreadable) => self.left_alone += 1,
            Err(_) => return Err(BackupError::Storage),
        }
        Ok(())
    }

    fn sentences(&self) -> String {
        let &Self { games, lists, programs, earlier_programs, lesson_parts, left_alone } = self;
        let mut sentences = Vec::new();
        if games + lists + programs > 0 {
            let [games, lists, programs] =
                [(games, "game"), (lists, "list"), (programs, "program")].map(|(count, noun)| counted(count, noun));
            sentences.push(format!("Restored {games}, {lists} and {programs}."));
        }
        if earlier_programs > 0 {
            let verb = agree(earlier_programs, "is", "are");
            sentences.push(format!("{} {verb} under Earlier programs, on Code.", counted(earlier_programs, "program")));
        }
        if lesson_parts > 0 {
            sentences.push(format!("Restored your progress in {} of the lesson.", counted(lesson_parts, "part")));
        }
        if left_alone > 0 {
            let records = counted(left_alone, "record");
            sentences.push(format!(
                "A later version of Word Ladder has written {records} here, which the backup did not replace."
            ));
        }
        if sentences.is_empty() {
            "The backup has nothing to add to what is here.".to_owned()
        } else {
            sentences.join(" ")
        }
    }
}

/// How far a chapter or an exercise has got. Any other record has got nowhere, so the one that is here stays.
fn progress_of(record: &Parameters) -> [usize; 4] {
    let number = |name| record.get(name).and_then(|text| text.parse().ok()).unwrap_or(0);
    let moves = record.get("moves").unwrap_or("").split_terminator(',').count();
    [number("finished"), number("question"), number("answered"), moves]
}
