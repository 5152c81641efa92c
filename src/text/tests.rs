use std::collections::HashSet;

use super::Language::English;
use super::message::{Part, Pattern};
use super::*;
use crate::game::rules::{Line, Mark, Square, Variant};
use crate::game::series::Seat;
use crate::game::solver::Level;

/// For each message, the longest run of words in each of its wordings.
pub fn disguised_wordings() -> impl Iterator<Item = Vec<&'static str>> {
    fn wordings(pattern: Pattern) -> Vec<&'static str> {
        let (mut found, mut longest) = (Vec::new(), None::<&str>);
        for part in pattern {
            match part {
                Part::Text(words) if words.len() > longest.map_or(0, str::len) => {
                    longest = Some(words);
                }
                Part::Select(_, arms) => {
                    found.extend(arms.iter().flat_map(|(_, arm)| wordings(arm)));
                }
                _ => {}
            }
        }
        found.extend(longest);
        found
    }
    catalogue::PSEUDO
        .messages
        .iter()
        .map(|pattern| wordings(pattern))
        .filter(|found| !found.is_empty())
}

#[test]
fn a_name_stays_text_in_every_style() {
    let message = English.turn_of(Mark::X, Who::Named("<b>{ $mark }&"));
    assert_eq!(message.plain(), "<b>{ $mark }&’s move, as X");
    assert_eq!(message.to_string(), "&#60;b&#62;{ $mark }&#38;’s move, as X");
    assert_eq!(
        message.html().to_string(),
        r#"<bdi translate="no">&#60;b&#62;{ $mark }&#38;</bdi>’s move<span class="unseen">, as X</span>"#
    );
}

#[test]
fn a_quote_in_a_message_cannot_end_an_attribute() {
    assert_eq!(English.field_missing("a").to_string(), "The field &#34;a&#34; is missing.");
}

#[test]
fn a_player_without_a_name_is_named_by_the_catalogue() {
    let message = English.versus(Who::Unnamed(Seat::One), Who::Computer);
    assert_eq!(message.to_string(), "Player 1 v Computer");
}

#[test]
fn counts_choose_their_plural() {
    let told = [0_u32, 1, 2, 101, 1001].map(|count| English.draw_count(count).to_string());
    assert_eq!(told, ["0 draws", "1 draw", "2 draws", "101 draws", "1001 draws"]);
}

/// A value that the catalogue has no arm for would silently get the default's words.
#[test]
fn each_square_line_variant_and_level_has_words_of_its_own() {
    fn assert_distinct<'a>(messages: impl IntoIterator<Item = Message<'a>>) {
        let mut seen = HashSet::new();
        for words in messages.into_iter().map(|message| message.to_string()) {
            assert!(seen.insert(words.clone()), "{words} twice");
        }
    }
    assert_distinct(Square::ALL.map(|square| English.square(square)));
    assert_distinct(Line::ALL.map(|line| English.line(line)));
    assert_distinct(Variant::ALL.iter().map(|variant| English.variant(variant)));
    assert_distinct(Variant::ALL.iter().map(|variant| English.variant_choice(variant)));
    assert_distinct(Level::ALL.iter().map(|level| English.level_tag(level)));
    assert_distinct(Level::ALL.iter().map(|level| English.level_choice(level)));
}
