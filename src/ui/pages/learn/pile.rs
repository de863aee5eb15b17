//! Finds the students' links in whatever the teacher has pasted: mail, a chat, or the columns of a sheet.

use crate::{
    ui::route::{HandIn, Route},
    wording::clipped,
};

const MOST_NAME_CHARS: usize = 60;
const LAST_PARAMETER: &str = "&hints=";

#[derive(Clone, Debug, PartialEq)]
pub struct PileRow {
    /// What stands before the link on its line, and the name in the link.
    pub student: String,
    pub hand_in: Result<HandIn, Unreadable>,
    /// The first row with the very same link, from 1.
    pub copy_of: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Unreadable {
    #[error("The link is damaged or cut short.")]
    Damaged,
    #[error("This link holds no moves. It was not made by “Copy a link to hand in”.")]
    NoMoves,
}

#[derive(Debug, Default, PartialEq)]
pub struct Pile {
    pub rows: Vec<PileRow>,
    /// The start of each.
    pub lines_without_link: Vec<String>,
}

impl Pile {
    pub fn read(text: &str) -> Self {
        let mut pile = Self::default();
        // Some mail programs write a link as it stands in HTML.
        for line in text.replace("&amp;", "&").split(['\n', '\r']).filter(|line| !line.trim().is_empty()) {
            let rows_before = pile.rows.len();
            let line = &line.split(' ').map(unwrapped).collect::<Vec<_>>().join(" ");
            let mut rest = line.as_str();
            while let Some((before, fragment, after)) = next_link(rest) {
                pile.add(before, fragment);
                rest = after;
            }
            if pile.rows.len() == rows_before {
                pile.lines_without_link.push(clipped(line.trim(), MOST_NAME_CHARS));
            }
        }
        pile
    }

    fn add(&mut self, before: &str, fragment: &str) {
        let link = Route::parse(fragment);
        let hand_in = match (link.route, link.error) {
            (Route::HandIns(Some(hand_in)), None) => Ok(hand_in),
            (Route::HandIns(_), _) | (_, Some(_)) => Err(Unreadable::Damaged),
            _ => Err(Unreadable::NoMoves),
        };
        // A sheet's columns say who it is from. What stands before a link in mail seldom adds to the name in it.
        let is_named = hand_in.as_ref().is_ok_and(|hand_in| !hand_in.student.is_empty());
        let before = if is_named && !before.trim_end_matches('"').ends_with(['\t', ',', ';']) { "" } else { before };
        let label = before
            .split(['\t', ',', ';', '"'])
            .map(|field| field.trim_matches([' ', '\u{a0}', '\u{feff}', ':', '-', '<', '>', '(', ')']));
        let mut names: Vec<&str> = label
            .chain(hand_in.iter().map(|hand_in| hand_in.student.as_str()))
            .filter(|name| !name.is_empty())
            .collect();
        names.dedup();
        let student = clipped(&names.join(", "), MOST_NAME_CHARS);
        let copy_of =
            self.rows.iter().position(|row| row.hand_in.is_ok() && row.hand_in == hand_in).map(|index| index + 1);
        self.rows.push(PileRow { student, hand_in, copy_of });
    }
}

/// Outlook and Gmail put a link inside one of their own.
fn unwrapped(word: &str) -> String {
    let Some((before, parameters)) = word.split_once('?').filter(|_| word.contains("%23learn")) else {
        return word.to_owned();
    };
    let inner =
        form_urlencoded::parse(parameters.as_bytes()).map(|(_, value)| value).find(|value| value.contains("#learn"));
    format!("{}{}", &before[..before.rfind("http").unwrap_or(0)], inner.unwrap_or_default())
}

/// The text before a link's address, its fragment, and the text after it.
fn next_link(line: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = line.split_at(line.find("#learn")?);
    let mut end =
        rest.find(|character: char| character.is_whitespace() || "\"<>".contains(character)).unwrap_or(rest.len());
    // A full stop, or the next column of a sheet, may follow with no space.
    if let Some(last) = rest[..end].find(LAST_PARAMETER).map(|at| at + LAST_PARAMETER.len()) {
        end = last + rest[last..].bytes().take_while(u8::is_ascii_digit).count();
    }
    Some((&before[..before.rfind("http").unwrap_or(before.len())], &rest[..end], &rest[end..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINK: &str = "https://example.org/#learn/hand-in?seed=7&student=Ada+L&turns=1.2.x&wrong=2&hints=10";

    #[test]
    fn a_link_is_found_however_it_was_sent() {
        for (text, student) in [
            (LINK.to_owned(), "Ada L"),
            (format!("Here it is: <{LINK}>."), "Ada L"),
            (format!("s123,\"{LINK}\",12:00"), "s123, Ada L"),
            (format!("Ada L\t{LINK},5"), "Ada L"),
            (
                format!(
                    "Ada L\thttps://mail.example/?url={}&data=1",
                    String::from_iter(form_urlencoded::byte_serialize(LINK.as_bytes()))
                ),
                "Ada L",
            ),
            (LINK.replace('&', "&amp;") + ".", "Ada L"),
        ] {
            let [row] = &Pile::read(&text).rows[..] else { panic!("{text}") };
            let hand_in = row.hand_in.as_ref().unwrap();
            assert_eq!(
                (row.student.as_str(), hand_in.moves.len(), hand_in.wrong_moves, hand_in.hints),
                (student, 3, 2, 10)
            );
        }
    }

    #[test]
    fn nothing_in_the_pile_goes_unmentioned() {
        let text = format!("{LINK} {LINK}\r\n\r\nBen: forgot\n{}\nCy #learn/practice?seed=7", &LINK[..LINK.len() - 12]);
        let pile = Pile::read(&text);
        let rows: Vec<_> = pile.rows.iter().map(|row| (row.hand_in.as_ref().err().copied(), row.copy_of)).collect();
        assert_eq!(
            rows,
            [(None, None), (None, Some(1)), (Some(Unreadable::Damaged), None), (Some(Unreadable::NoMoves), None)]
        );
        assert_eq!(pile.lines_without_link, ["Ben: forgot"]);
    }
}
