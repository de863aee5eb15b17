//! All that a sheet says: what the setter wrote, or else the usual text of its language.

use crate::{
    puzzle::letter_clue::giving_clue,
    ui::route::PrintRoute,
    wording::in_capitals,
    words::{ENGLISH_SHEET, Language, Moves, SheetText, Word, clues::clue_for},
};

#[derive(Clone, PartialEq)]
pub struct WrittenSheet {
    pub puzzle: PrintRoute,
    /// `None` for English.
    pub language: Option<Language>,
    pub title: String,
    pub name_line: String,
    pub instruction: String,
    pub clues: Vec<String>,
    pub key_title: String,
    /// The words to choose from, for a short list.
    pub word_bank: Option<String>,
}

impl WrittenSheet {
    /// `clue_file` has the English clues, if the sheet wants them and they have come.
    pub fn of(puzzle: PrintRoute, clue_file: Option<&str>) -> Self {
        let wording = puzzle.wording.clone();
        let query = &puzzle.query;
        let language = wording.language_for(&query.list);
        let text = language.map_or(&*ENGLISH_SHEET, |language| &language.entry().sheet);
        let clue =
            |rung| puzzle.clues.get(&rung).cloned().or_else(|| usual_clue(&puzzle.ladder, rung, text, clue_file));
        Self {
            language,
            title: puzzle.title.clone().unwrap_or_else(|| usual_title(&puzzle, text)),
            name_line: wording.name_line.unwrap_or_else(|| text.name.clone()),
            instruction: wording
                .instruction
                .unwrap_or_else(|| text.instruction(query.moves, query.list.builtin().is_none())),
            clues: (0..puzzle.ladder.len()).map(|rung| clue(rung).unwrap_or_default()).collect(),
            key_title: wording.key_title.unwrap_or_else(|| text.key.clone()),
            word_bank: query.list.word_bank().map(|usual| wording.word_bank.unwrap_or(usual)),
            puzzle,
        }
    }

    pub fn answer(&self) -> String {
        self.puzzle.ladder.iter().map(|word| in_print(word, &self.puzzle)).collect::<Vec<_>>().join(" → ")
    }
}

fn usual_clue(ladder: &[Word], rung: usize, text: &SheetText, clue_file: Option<&str>) -> Option<String> {
    let word = &ladder[rung];
    let above = rung.checked_sub(1).map(|above| &ladder[above]);
    match clue_file {
        Some(file) => clue_for(file, &word.to_string()).map(str::to_owned).or_else(|| giving_clue(above?, word)),
        None => Some(text.clue_for(above?.alteration_to(word, Moves::ANY)?)),
    }
}

/// "From cold to warm", or else a title that gives nothing away.
fn usual_title(puzzle: &PrintRoute, text: &SheetText) -> String {
    match [puzzle.given.first(), puzzle.given.last()].map(|rung| rung?.word()) {
        [Some(start), Some(end)] => text.title_between(&in_print(&start, puzzle), &in_print(&end, puzzle)),
        _ => text.title.clone(),
    }
}

/// In small letters, a word without its accent or a German noun without its capital would look like a misspelling.
fn in_print(word: &Word, puzzle: &PrintRoute) -> String {
    if puzzle.query.list.language().is_some() { in_capitals(&word.to_string()) } else { word.to_string() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::route::Route;

    fn sheet(link: &str, clue_file: Option<&str>) -> WrittenSheet {
        let Route::Print(puzzle) = Route::parse(link).route else { panic!("{link} is another page") };
        WrittenSheet::of(puzzle, clue_file)
    }

    #[test]
    fn a_word_with_no_clue_gets_its_letter() {
        let sheet = sheet("#print?ladder=cat,cot,cog,dog&clue4=Woof", Some("cot\tA small bed"));
        assert_eq!(sheet.clues, ["", "A small bed", "Change letter 3 to G", "Woof"]);
    }

    #[test]
    fn the_text_is_in_the_language_of_the_list() {
        let german = sheet("#print?ladder=maß,mai,hai&list=german&language=french&key-title=Antworten", None);
        assert_eq!([&german.title, &german.clues[1]], ["Von MAß zu HAI", "Ändere den 3. Buchstaben"]);
        assert_eq!([german.answer(), german.key_title], ["MAß → MAI → HAI", "Antworten"]);
        let own = sheet("#print?ladder=más,mía&words=mía&language=spanish", None);
        assert_eq!(own.title, "De más a mía");
        assert_eq!(own.word_bank.unwrap(), "mía");
        assert!(!own.instruction.contains("tildes"));
        assert!(sheet("#print?ladder=más,mía&list=spanish", None).instruction.contains("peldaño, sin tildes."));
    }
}
