//! Gathers a backup from this browser's storage, and merges one into it.

use super::file::{Backup, BackupError, MOST_BYTES};
use crate::{
    browser::{
        game_store::{self, GameStoreError},
        lists,
    },
    ui::{
        drafts::{self, DraftError, Drafts},
        route::{CodeLanguage, Route},
    },
    wording::counted,
};

/// A list that was never named comes along only if it is smaller than this.
const MOST_UNNAMED_BYTES: u64 = 5_000_000;

pub async fn gather() -> Result<Backup, BackupError> {
    let mut backup = Backup::default();
    backup.games.extend(game_store::all().into_iter().filter_map(|game| Some((game.puzzle, game.record.ok()?))));
    let stored = Drafts::stored();
    let languages = CodeLanguage::ALL.into_iter().filter(|&language| stored.has_work(language));
    backup.drafts.extend(languages.map(|language| (language, stored.get(language).to_string())));

    let mut records = lists::catalogue().await.map_err(|_| BackupError::Storage)?.records;
    records.retain(|record| record.is_kept || record.bytes < MOST_UNNAMED_BYTES);
    // Base64 makes three bytes four.
    if records.iter().map(|record| record.bytes).sum::<u64>() / 3 * 4 > MOST_BYTES {
        return Err(BackupError::TooLarge);
    }
    for record in records {
        backup.lists.extend(lists::copy_of(record).await.map_err(|_| BackupError::Storage)?);
    }
    Ok(backup)
}

/// Nothing here is replaced by anything worse. It returns what was done, as a sentence.
pub async fn merge(backup: Backup) -> Result<String, BackupError> {
    let mut games = 0;
    for (puzzle, theirs) in backup.games {
        let day = if let Route::DailyPuzzle(day) = Route::parse(&format!("play?{puzzle}")).route { day } else { None };
        let ours = match game_store::load(&puzzle) {
            Ok(ours) => ours,
            Err(GameStoreError::Unreadable) => continue,
            Err(GameStoreError::Unavailable) => return Err(BackupError::Storage),
        };
        let merged = ours.merged_with(&theirs, day);
        if merged != ours {
            game_store::save(&puzzle, &merged).map_err(|_| BackupError::Storage)?;
            games += 1;
        }
    }

    let ours = Drafts::stored();
    let mut programs = 0;
    let mut left_alone = Vec::new();
    for (language, text) in backup.drafts.into_iter().filter(|(language, text)| *ours.get(*language) != **text) {
        match (!ours.has_work(language)).then(|| drafts::store(language, &text)) {
            Some(Ok(())) => programs += 1,
            Some(Err(DraftError::Unavailable)) => return Err(BackupError::Storage),
            Some(Err(DraftError::Unreadable)) | None => left_alone.push(language.name()),
        }
    }

    let mut added_lists = 0;
    for list in backup.lists {
        added_lists += usize::from(lists::add_copy(list).await.map_err(|_| BackupError::Storage)?);
    }

    let mut account = match games + added_lists + programs {
        0 => "The backup has nothing to add to what is here.".to_owned(),
        _ => format!(
            "Restored {}, {} and {}.",
            counted(games, "game"),
            counted(added_lists, "list"),
            counted(programs, "program")
        ),
    };
    for language in left_alone {
        account += &format!(" Your {language} program here differs from the backup’s, and was kept.");
    }
    Ok(account)
}
