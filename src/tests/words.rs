//! Nothing that a player sees or hears may bypass the catalogue.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use scraper::{Html, Node};

use super::NAMES;
use super::site::every_page;
use crate::page::tests::viewer;
use crate::page::{self, Viewer};
use crate::room::state::tests::HOST;
use crate::text::Language;
use crate::text::tests::disguised_wordings;

/// Any other attribute is taken to hold words, so a new one is checked until it is listed here.
const FOR_MACHINES: &str = "action aria-checked aria-current aria-describedby aria-disabled aria-hidden aria-invalid \
    aria-labelledby aria-live aria-pressed autocapitalize autocomplete charset class crossorigin d autocorrect data-assets data-copies data-copy data-cues data-destination data-for data-key data-next data-steps data-url dir \
    data-games data-unnamed enterkeyhint for form formaction formmethod href http-equiv id inputmode lang loading media method name popovertarget popovertargetaction preserveAspectRatio property rel role scope spellcheck src translate type";

static MACHINE_ATTRIBUTES: LazyLock<BTreeSet<&str>> =
    LazyLock::new(|| FOR_MACHINES.split_whitespace().collect());
static PAGES: LazyLock<Vec<String>> =
    LazyLock::new(|| every_page(Viewer { language: Language::PSEUDO, ..viewer(HOST) }));

fn pages_in_disguise() -> Vec<Html> {
    // As a browser without JavaScript reads them.
    let shown = |page: &String| page.replace("<noscript>", "").replace("</noscript>", "");
    PAGES
        .iter()
        .collect::<BTreeSet<_>>()
        .into_iter()
        .map(|page| Html::parse_document(&shown(page)))
        .collect()
}

fn words_of(node: &Node) -> Vec<&str> {
    let Node::Element(element) = node else {
        return node.as_text().map(|text| &**text).into_iter().collect();
    };
    let is_words = |name: &str| match name {
        "content" => {
            matches!(element.attr("property"), Some("og:title" | "og:description" | "og:site_name"))
        }
        "value" => element.name() == "input" && element.attr("type").is_none(),
        _ => !MACHINE_ATTRIBUTES.contains(name),
    };
    element.attrs().filter(|(name, _)| is_words(name)).map(|(_, value)| value).collect()
}

/// Marks, room codes, links and a media type are the same in every language.
fn ascii_words(text: &str) -> impl Iterator<Item = &str> {
    let is_data = |word: &str| {
        matches!(word.trim_matches(|c: char| !c.is_ascii_alphabetic()), "X" | "O")
            || page::links::code(word).is_ok()
            || crate::tournament::state::Pin::parse(word).is_some()
            || word.starts_with("example.test")
            || word.starts_with("http")
            || word.starts_with("application/")
    };
    let has_letters = |word: &&str| word.contains(|c: char| c.is_ascii_alphabetic());
    text.split_whitespace().filter(has_letters).filter(move |word| !is_data(word))
}

/// Both checks are in one test, since parsing the pages is slow.
#[test]
fn no_page_has_a_word_of_its_own_and_every_name_is_set_apart() {
    let pages = pages_in_disguise();
    check_words(&pages);
    check_names(&pages);
}

fn check_words(pages: &[Html]) {
    let nodes = pages.iter().flat_map(|page| page.tree.values());
    let texts = nodes.flat_map(words_of).collect::<BTreeSet<_>>().into_iter();
    let is_a_language = |text: &str| Language::all().any(|language| language.name() == text);
    assert_eq!(
        texts.filter(|text| !is_a_language(text)).flat_map(ascii_words).collect::<BTreeSet<_>>(),
        BTreeSet::new()
    );
}

/// So a new message fails here until `site` has a state that shows it.
#[test]
fn the_pages_that_are_checked_show_every_message() {
    let viewer = Viewer { language: Language::PSEUDO, ..viewer(HOST) };
    let pages = PAGES.concat();
    let t = viewer.language;
    let only_in_results =
        [t.column_wins(), t.column_draws(), t.column_losses(), t.column_game(), t.column_winner()];
    let shown = pages + &page::manifest(viewer) + &only_in_results.map(|it| it.plain()).concat();
    let unseen =
        disguised_wordings().filter(|each| !each.iter().any(|words| shown.contains(words)));
    assert_eq!(unseen.collect::<Vec<_>>(), Vec::<Vec<&str>>::new());
}

#[test]
fn the_manifest_has_no_word_of_its_own() {
    let manifest = page::manifest(Viewer { language: Language::PSEUDO, ..viewer(HOST) });
    let manifest: serde_json::Value = serde_json::from_str(&manifest).unwrap();
    for field in ["name", "description"] {
        assert_eq!(ascii_words(manifest[field].as_str().unwrap()).next(), None);
    }
}

#[test]
fn the_styles_have_no_word_of_their_own() {
    let features = std::fs::read_dir("static/styles").unwrap();
    for sheet in features.flat_map(|folder| std::fs::read_dir(folder.unwrap().path()).unwrap()) {
        let sheet = std::fs::read_to_string(sheet.unwrap().path()).unwrap();
        assert!(sheet.split(" content: \"").skip(1).all(|rest| rest.starts_with('"')));
    }
}

fn check_names(pages: &[Html]) {
    let holders = pages.iter().flat_map(|page| page.tree.nodes()).filter_map(|node| {
        node.value().as_text().filter(|text| NAMES.iter().any(|name| text.contains(name)))?;
        Some(node.parent()?.value().as_element()?.name())
    });
    assert_eq!(holders.collect::<BTreeSet<_>>(), ["bdi", "option", "title"].into());
}
