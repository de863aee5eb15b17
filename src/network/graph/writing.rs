//! Writes edges so that they are read back as they were.

/// "A - B", "A -> B", or one name alone.
pub fn line_of(names: &[impl AsRef<str>], is_directed: bool) -> String {
    let written = |name: &str| {
        if name.chars().all(char::is_alphanumeric) {
            name.to_owned()
        } else {
            format!("\"{}\"", name.replace('"', "\"\""))
        }
    };
    let names: Vec<String> = names.iter().map(|name| written(name.as_ref())).collect();
    names.join(if is_directed { " -> " } else { " - " })
}
