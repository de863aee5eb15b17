//! Java keeps each class in a file of its own, so a student's helper classes are put below the program that uses them.

use super::gathering::Submission;
use crate::judge::{Language, mentions};

/// The folder, the class and the text.
fn java_in(submission: &Submission) -> Option<(&str, &str, &str)> {
    let (Language::Java, text) = submission.program.as_ref().ok()? else { return None };
    let (folder, file) = submission.name.rsplit_once('/').unwrap_or(("", &submission.name));
    Some((folder, file.split('.').next()?, text))
}

/// One folder may hold a whole class's work, so a file that may be a solution is nobody's helper.
fn may_be_solution(text: &str) -> bool {
    let called = text.split('(').filter_map(|before| before.split_whitespace().next_back()).map(str::to_lowercase);
    called.take(text.matches('(').count()).any(|name| name.contains("ladder") || name.contains("mutation"))
}

fn needs(text: &str, class: &str) -> bool {
    let declares = |keyword: &&str| mentions(text, &format!("{keyword} {class}"));
    mentions(text, class) && !["class", "record", "interface", "enum"].iter().any(declares)
}

pub fn with_helpers_joined(submissions: &[Submission]) -> Vec<Submission> {
    let all = submissions.iter().filter_map(|each| Some((&each.name, java_in(each)?)));
    let helpers: Vec<_> = all.filter(|(_, (.., text))| !may_be_solution(text)).collect();
    let mut used = Vec::new();
    let mut joined = submissions.to_vec();
    for submission in &mut joined {
        let Some((own_folder, _, text)) = java_in(submission).filter(|(.., text)| may_be_solution(text)) else {
            continue;
        };
        let mut whole = text.to_owned();
        let mut beside: Vec<_> = helpers.iter().filter(|(_, (folder, ..))| *folder == own_folder).collect();
        while let Some(place) = beside.iter().position(|(_, (_, class, _))| needs(&whole, class)) {
            let (name, (.., helper)) = beside.remove(place);
            whole = format!("{whole}\n{helper}");
            used.push(*name);
        }
        submission.program = Ok((Language::Java, whole.into()));
    }
    joined.retain(|submission| !used.contains(&&submission.name));
    joined
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_helper_joins_the_programs_in_its_folder_that_lack_it() {
        let files = [
            ("a/Ann.java", "int ladderLength(Box box)"),
            ("a/Box.java", "class Box { Lid lid; }"),
            ("a/Lid.java", "class Lid {}"),
            ("a/Own.java", "class Box {} int findLadders(Ann ann)"),
            ("b/Bo.java", "int ladderLength(Box box)"),
        ];
        let submission =
            |(name, text): (&str, &str)| Submission { name: name.into(), program: Ok((Language::Java, text.into())) };
        let ann = ("a/Ann.java", "int ladderLength(Box box)\nclass Box { Lid lid; }\nclass Lid {}");
        assert!(with_helpers_joined(&files.map(submission)) == [ann, files[3], files[4]].map(submission));
    }
}
