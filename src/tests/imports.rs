//! Imports run one way.

use std::path::{Path, PathBuf};

/// Each may use only those before it. The two backends come after all of them, and neither uses the other.
const CORE: [&str; 12] = [
    "rules",
    "common",
    "text",
    "page",
    "puzzle",
    "room",
    "review",
    "tournament",
    "guides",
    "games",
    "lobby",
    "stateless",
];
const BACKENDS: [&str; 2] = ["offline", "server"];

fn sources_in(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = std::fs::read_dir(path) else { return vec![path.with_extension("rs")] };
    let paths = entries.map(|entry| entry.unwrap().path());
    let is_test =
        |path: &PathBuf| ["tests", "fuzz"].iter().any(|name| path.file_stem().unwrap() == *name);
    paths
        .filter(|path| !is_test(path))
        .flat_map(|path| if path.is_dir() { sources_in(&path) } else { vec![path] })
        .collect()
}

#[test]
fn a_folder_uses_only_the_folders_before_it() {
    for (index, folder) in CORE.into_iter().chain(BACKENDS).enumerate() {
        let later = CORE.into_iter().skip(index).chain(BACKENDS).filter(|other| *other != folder);
        let later: Vec<_> = later.collect();
        for path in sources_in(&Path::new("src").join(folder)) {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            for rest in code.split("crate::").skip(1) {
                let is_word = |c: char| c.is_alphanumeric() || c == '_';
                let end = rest.find(|c| if rest.starts_with('{') { c == '}' } else { !is_word(c) });
                let used = rest
                    .split_at(end.unwrap())
                    .0
                    .split(|c| !is_word(c))
                    .find(|it| later.contains(it));
                assert_eq!(used, None, "{}", path.display());
            }
        }
    }
}
