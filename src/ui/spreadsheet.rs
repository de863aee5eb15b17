//! A table as a CSV file for a spreadsheet.

use gloo::file::Blob;

use crate::browser::files;

/// A spreadsheet would run a cell that begins with one of these.
const FORMULA_MARKS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

/// The byte order mark tells Excel that it is UTF-8.
pub fn csv_bytes<const COLUMNS: usize>(
    heading: [&str; COLUMNS],
    rows: impl Iterator<Item = [String; COLUMNS]>,
) -> Vec<u8> {
    let as_text =
        |cell: String| if cell.trim_start_matches(' ').starts_with(FORMULA_MARKS) { format!("'{cell}") } else { cell };
    let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
    for cells in std::iter::once(heading.map(str::to_owned)).chain(rows) {
        writer.write_record(cells.map(as_text)).expect("memory takes any record");
    }
    writer.into_inner().expect("memory takes any record")
}

pub fn save_csv(name: &str, bytes: &[u8]) {
    files::save(name, Blob::new_with_options(bytes, Some("text/csv")));
}
