//! What the readers of mazes and of graphs share.

use super::{NetworkError, limits::MOST_TEXT_BYTES};
use crate::wording::clipped;

const QUOTED_CHARS: usize = 24;
const INVISIBLE: [char; 4] = ['\u{feff}', '\u{200b}', '\u{2060}', '\u{ad}'];

/// The text with line feeds for its line ends, and plain spaces and quotes for a word processor's.
pub fn cleaned(text: &str) -> Result<String, NetworkError> {
    if text.len() > MOST_TEXT_BYTES {
        return Err(NetworkError::TooLarge);
    }
    if text.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        return Err(NetworkError::NotUtf8);
    }
    let plain = |character: char| match character {
        '\r' | '\u{85}' | '\u{2028}' => '\n',
        '\n' | '\t' => character,
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        _ if character.is_whitespace() || character.is_control() => ' ',
        _ => character,
    };
    Ok(text.replace("\r\n", "\n").chars().filter(|character| !INVISIBLE.contains(character)).map(plain).collect())
}

/// Each line with its number from 1, but for the fences that Markdown puts around a paste.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim_start().starts_with("```"))
}

/// As much of the user's text as a message quotes.
pub fn excerpt(text: &str) -> String {
    clipped(text.trim(), QUOTED_CHARS)
}
