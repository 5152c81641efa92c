use std::collections::HashSet;

use super::pattern::Part;
use super::*;
use crate::rules::series::Seat;
use crate::rules::solver::Level;
use crate::rules::{Line, Mark, Square, Variant};

const ENGLISH: Language = Language::ENGLISH;

fn language(tag: &str) -> Language {
    Language::serving(tag).unwrap()
}

/// For each message, the longest run of words in each of its wordings.
pub fn disguised_wordings() -> impl Iterator<Item = Vec<&'static str>> {
    fn wordings(pattern: &'static [Part]) -> Vec<&'static str> {
        let mut found = Vec::new();
        let mut longest = None::<&str>;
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
    Language::PSEUDO
        .patterns()
        .iter()
        .map(|pattern| wordings(pattern))
        .filter(|found| !found.is_empty())
}

#[test]
fn a_name_stays_text_in_every_style() {
    let message = ENGLISH.turn_of(Mark::X, Who::Named("<b>{ $mark }&"));
    assert_eq!(message.plain(), "<b>{ $mark }&’s move, as X");
    assert_eq!(message.to_string(), "&#60;b&#62;{ $mark }&#38;’s move, as X");
    assert_eq!(
        message.html().to_string(),
        r#"<bdi translate="no">&#60;b&#62;{ $mark }&#38;</bdi>’s move<span class="unseen">, as X</span>"#
    );
}

#[test]
fn a_quote_in_a_message_cannot_end_an_attribute() {
    assert_eq!(ENGLISH.field_missing("a").to_string(), "The field &#34;a&#34; is missing.");
}

#[test]
fn a_player_without_a_name_is_named_by_the_catalogue() {
    let message = ENGLISH.versus(Who::Unnamed(Seat::One), Who::Computer);
    assert_eq!(message.to_string(), "Player 1 v Computer");
}

#[test]
fn text_that_may_run_the_other_way_is_isolated_outside_a_page_too() {
    let versus = |t: Language, names: [&str; 2]| {
        t.versus(Who::Named(names[0]), Who::Named(names[1])).plain()
    };
    assert_eq!(versus(ENGLISH, ["Zoë", "مريم"]), "Zoë v \u{2068}مريم\u{2069}");
    assert!(versus(language("ar"), ["Ana!", "7"]).starts_with("\u{2068}Ana!\u{2069}"));
}

/// A value that the catalogue has no arm for would silently get the default's words.
#[test]
fn each_square_line_variant_level_and_weekday_has_words_of_its_own() {
    fn assert_distinct<'a>(messages: impl IntoIterator<Item = Message<'a>>) {
        let mut seen = HashSet::new();
        for words in messages.into_iter().map(|message| message.to_string()) {
            assert!(seen.insert(words.clone()), "{words} twice");
        }
    }
    for t in Language::all() {
        assert_distinct(Square::ALL.map(|square| t.puzzle_answer(square)));
        assert_distinct(Square::ALL.map(|square| t.square(square)));
        assert_distinct(Line::ALL.map(|line| t.line(line)));
        assert_distinct(Variant::ALL.iter().map(|variant| t.variant(variant)));
        assert_distinct(Variant::ALL.iter().map(|variant| t.variant_choice(variant)));
        assert_distinct(Level::ALL.iter().map(|level| t.level_tag(level)));
        assert_distinct(Level::ALL.iter().map(|level| t.level_choice(level)));
        assert_distinct((0..7_u8).map(|day| t.weekday(day)));
    }
}

/// Every message that has a count, as `tests/fixtures/counts/` has it. REWRITE=1 writes those anew.
#[test]
fn counts_and_durations_are_grammatical() {
    let counted: [fn(Language, u32) -> Message<'static>; 25] = [
        Language::days,
        Language::hours,
        Language::minutes,
        Language::seconds,
        Language::draw_count,
        Language::count_clean,
        Language::count_helped,
        Language::takebacks_used,
        Language::minutes_ago,
        Language::hours_ago,
        Language::days_ago,
        Language::name_too_long,
        Language::wrong_but_wins,
        Language::target_summary,
        |t, count| t.settings(count, Variant::Vanish),
        |t, count| t.kept(t.days(count)),
        |t, count| t.square_ageing(count, Mark::X, Square::ALL[0]),
        |t, count| t.worth_win(t.board(), count, Mark::X),
        |t, count| t.challenge_win(count, Mark::X),
        |t, count| t.goal_win(count, Mark::X),
        |t, count| t.outlook_win(count, Who::Mark(Mark::X)),
        |t, count| t.outlook_loss(count, Who::Mark(Mark::X)),
        |t, count| t.boast(count, t.calendar_date(25_u8, 12_u8, 2026_u32)),
        Language::player_count,
        Language::points,
    ];
    for t in Language::all() {
        let line = |message: &fn(_, _) -> Message<'static>| {
            [0, 1, 2, 3, 5, 11, 21, 22, 101].map(|count| message(t, count).plain()).join(" | ")
                + "\n"
        };
        let told: String = counted.iter().map(line).collect();
        let file = format!("tests/fixtures/counts/{}.txt", t.tag());
        if std::env::var_os("REWRITE").is_some() {
            std::fs::write(&file, &told).unwrap();
        }
        let expected = std::fs::read_to_string(&file).unwrap_or_default();
        assert_eq!(told, expected, "run this with REWRITE=1, and read {file}");
    }
}

#[test]
fn a_large_count_goes_by_its_last_two_digits() {
    let told = [1001_u32, 1011, 1022].map(|count| language("ru").plural_category(count.into()));
    assert_eq!(told, ["one", "many", "few"]);
}
