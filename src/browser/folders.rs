//! The files in what the user drops, which may be folders.

use gloo::file::File;
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DragEvent, FileSystemDirectoryEntry, FileSystemEntry, FileSystemFileEntry};

#[wasm_bindgen]
extern "C" {
    type ChosenFile;
    #[wasm_bindgen(method, getter, js_name = webkitRelativePath)]
    fn relative_path(this: &ChosenFile) -> Option<String>;
}

/// For a file from a chosen folder, its path from that folder on. Otherwise its name.
pub fn path_of(file: &File) -> String {
    let raw: &web_sys::File = file.as_ref();
    raw.unchecked_ref::<ChosenFile>().relative_path().filter(|path| !path.is_empty()).unwrap_or_else(|| file.name())
}

/// They can be had only while the event lasts. There are none for files that are not on a disk.
pub fn dropped_entries(event: &DragEvent) -> Vec<FileSystemEntry> {
    let Some(items) = event.data_transfer().map(|carried| carried.items()) else { return Vec::new() };
    (0..items.length()).filter_map(|index| items.get(index)?.webkit_get_as_entry().ok()?).collect()
}

/// Each file with its path, but for what `is_wanted` turns down. `None` if there are over `most`, or one cannot be had.
pub async fn files_in(
    mut entries: Vec<FileSystemEntry>,
    is_wanted: fn(&str) -> bool,
    most: usize,
) -> Option<Vec<(String, File)>> {
    let mut files = Vec::new();
    while let Some(entry) = entries.pop() {
        let path = entry.full_path().trim_start_matches('/').to_owned();
        if !is_wanted(&path) {
            continue;
        }
        if entry.is_file() {
            let entry: &FileSystemFileEntry = entry.unchecked_ref();
            let file = Promise::new(&mut |give, fail| entry.file_with_callback_and_callback(&give, &fail));
            files.push((path, File::from(JsFuture::from(file).await.ok()?.unchecked_into::<web_sys::File>())));
        } else {
            entries.extend(entries_of(entry.unchecked_ref()).await?);
        }
        if files.len() > most {
            return None;
        }
    }
    Some(files)
}

async fn entries_of(folder: &FileSystemDirectoryEntry) -> Option<Vec<FileSystemEntry>> {
    let reader = folder.create_reader();
    let mut entries = Vec::new();
    // They come a hundred at a time.
    loop {
        let batch = Promise::new(&mut |give, fail| drop(reader.read_entries_with_callback_and_callback(&give, &fail)));
        let batch = Array::from(&JsFuture::from(batch).await.ok()?);
        if batch.length() == 0 {
            return Some(entries);
        }
        entries.extend(batch.iter().map(JsCast::unchecked_into));
    }
}
