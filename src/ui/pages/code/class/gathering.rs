//! Finds the programs among the files, folders and zips that a teacher gives.

use std::{
    io::{Cursor, Read},
    rc::Rc,
};

use gloo::file::{File, futures::read_as_bytes};
use web_sys::FileSystemEntry;
use zip::ZipArchive;

use super::super::{
    languages,
    opening::{self, OpeningError},
};
use crate::{browser::folders, judge::Language};

pub const MOST_PROGRAMS: usize = 200;
/// Programs or not. Those of a zip count too.
const MOST_FILES: usize = 5_000;
const MOST_ZIP_BYTES: u64 = 100_000_000;
/// A course site hands out one zip that holds each student's own.
const MOST_ZIP_DEPTH: usize = 2;
/// What tools put beside a program.
const TOOL_FOLDERS: [&str; 5] = ["__MACOSX", "__pycache__", "node_modules", "venv", "site-packages"];
const LARGE_ZIP: &str = "This zip holds over 100 MB or 5,000 files. Unpack it, and give the folder.";
const UNREADABLE_ZIP: &str =
    "This zip is damaged, has a password or is packed in an unusual way. Unpack it, and give the folder.";

pub enum Given {
    Files(Vec<File>),
    Entries(Vec<FileSystemEntry>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Submission {
    pub name: String,
    /// Or a sentence that says why it cannot be checked.
    pub program: Result<(Language, Rc<str>), &'static str>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gathered {
    pub submissions: Vec<Submission>,
    /// The names of the files that are not programs.
    pub others: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GatheringError {
    #[error("That would make over {MOST_PROGRAMS} programs, so none was added. Check the class in parts.")]
    TooManyPrograms,
    #[error("That holds too many files, or some that could not be read, so none was added. Give just the programs.")]
    TooManyFiles,
}

fn is_wanted(path: &str) -> bool {
    path.split('/').all(|part| !part.starts_with('.') && !TOOL_FOLDERS.contains(&part))
}

fn is_zip(path: &str) -> bool {
    path.to_lowercase().ends_with(".zip")
}

pub async fn gather(given: Given) -> Result<Gathered, GatheringError> {
    let files = match given {
        Given::Files(files) => files.into_iter().map(|file| (folders::path_of(&file), file)).collect(),
        Given::Entries(entries) => {
            folders::files_in(entries, is_wanted, MOST_FILES).await.ok_or(GatheringError::TooManyFiles)?
        }
    };
    let mut waiting: Vec<(String, File, usize)> = files.into_iter().map(|(path, file)| (path, file, 0)).collect();
    let mut gathered = Gathered::default();
    while let Some((path, file, depth)) = waiting.pop() {
        if !is_wanted(&path) {
            continue;
        }
        if is_zip(&path) && depth < MOST_ZIP_DEPTH {
            match unzipped(&file).await {
                Ok(inside) => {
                    // The outermost zip's name would only stand before every other.
                    let folder = if depth == 0 && waiting.is_empty() && gathered == Gathered::default() {
                        String::new()
                    } else {
                        format!("{path}/")
                    };
                    waiting.extend(inside.into_iter().map(|(name, file)| (format!("{folder}{name}"), file, depth + 1)));
                }
                Err(reason) => gathered.submissions.push(Submission { name: path, program: Err(reason) }),
            }
        } else if languages::by_file_name(&path).is_some() {
            gathered.submissions.push(Submission { program: program_in(&path, &file).await, name: path });
        } else {
            gathered.others.push(path);
        }
        if gathered.submissions.len() > MOST_PROGRAMS {
            return Err(GatheringError::TooManyPrograms);
        }
        if waiting.len() + gathered.others.len() > MOST_FILES {
            return Err(GatheringError::TooManyFiles);
        }
    }
    gathered.submissions.sort_by_cached_key(|submission| submission.name.to_lowercase());
    gathered.others.sort();
    Ok(gathered)
}

async fn program_in(path: &str, file: &File) -> Result<(Language, Rc<str>), &'static str> {
    let language = Language::of_file(path).ok_or("Its language does not run here.")?;
    match opening::read(file).await {
        Ok(opened) => Ok((language, opened.text.into())),
        Err(OpeningError::TooLong) => Err("It is over 1 MB, which is too long for a program."),
        Err(OpeningError::NotText | OpeningError::OtherLanguage) => Err("It could not be read as text."),
    }
}

async fn unzipped(zip: &File) -> Result<Vec<(String, File)>, &'static str> {
    if zip.size() > MOST_ZIP_BYTES {
        return Err(LARGE_ZIP);
    }
    let bytes = read_as_bytes(zip).await.map_err(|_| UNREADABLE_ZIP)?;
    let files = unpack(&bytes)?.into_iter();
    Ok(files.map(|(name, bytes)| (name.clone(), File::new(&name, &bytes[..]))).collect())
}

/// Only programs and zips are unpacked, and only as far as shows that they are too long. Other files come empty.
fn unpack(zip: &[u8]) -> Result<Vec<(String, Vec<u8>)>, &'static str> {
    let mut archive = ZipArchive::new(Cursor::new(zip)).map_err(|_| UNREADABLE_ZIP)?;
    let mut files = Vec::new();
    let mut room = MOST_ZIP_BYTES;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|_| UNREADABLE_ZIP)?;
        // Some Windows programs write their own separator.
        let name = entry.name().map_err(|_| UNREADABLE_ZIP)?.replace('\\', "/").trim_start_matches("./").to_owned();
        if name.ends_with('/') || !is_wanted(&name) {
            continue;
        }
        let most = if is_zip(&name) { room } else { Language::of_file(&name).map_or(0, |_| opening::MOST_BYTES + 1) };
        let mut bytes = Vec::new();
        entry.take(most).read_to_end(&mut bytes).map_err(|_| UNREADABLE_ZIP)?;
        room = room.checked_sub(bytes.len() as u64 + 1).ok_or(LARGE_ZIP)?;
        files.push((name, bytes));
        if files.len() > MOST_FILES {
            return Err(LARGE_ZIP);
        }
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use zip::{ZipWriter, write::SimpleFileOptions};

    use super::*;

    #[test]
    fn a_zip_gives_its_programs_and_not_what_tools_left_in_it() {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let long = vec![b'#'; 3_000_000];
        for (name, bytes) in [
            ("zoë\\a.py", &b"x"[..]),
            ("__MACOSX/._a.py", b"x"),
            ("a/.git/b.js", b"x"),
            ("c.pdf", b"x"),
            ("d.js", &long),
        ] {
            zip.start_file(name, SimpleFileOptions::default()).unwrap();
            zip.write_all(bytes).unwrap();
        }
        let bytes = zip.finish().unwrap().into_inner();
        let files = unpack(&bytes).unwrap();
        let sizes: Vec<_> = files.iter().map(|(name, bytes)| (name.as_str(), bytes.len())).collect();
        assert_eq!(sizes, [("zoë/a.py", 1), ("c.pdf", 0), ("d.js", 1_000_001)]);
        assert_eq!(unpack(&bytes[..99]), Err(UNREADABLE_ZIP));
    }
}
