//! Ultimate's puzzles, and trying a costly move again.

use std::collections::HashSet;

use super::pages::{asking, pose, progress_after, reviewed, solution, start_of};
use crate::page::tests::viewer;
use crate::page::{Reply, Viewer};
use crate::puzzle::{Day, Exercise, NoPuzzle, Puzzle, list, pool};
use crate::room::state::tests::HOST;
use crate::room::tests::Page;
use crate::rules::AnyRound;
use crate::rules::Variant::Ultimate;
use crate::tests::{TODAY, form};

/// X wins with 49. Before that, O must not play 84.
const NEARLY_WON: &str = "51155225533561166226633647744884";

fn links() -> [(String, &'static str); 12] {
    let earlier = NEARLY_WON.strip_suffix("84").unwrap();
    let daily = solution(&TODAY.puzzle_in(Ultimate));
    [
        (format!("ultimate/{NEARLY_WON}?square=49"), "That is the fastest win."),
        (format!("ultimate/{NEARLY_WON}?square=99"), "You cannot play in that board now."),
        (format!("ultimate/{NEARLY_WON}?square=41"), "O answers ("),
        (format!("ultimate/{NEARLY_WON}?ask=hint"), "The move wins a small board."),
        (
            format!("ultimate/{NEARLY_WON}?ask=answer"),
            "Play the bulb: middle left board, bottom right.",
        ),
        (daily.split('&').next().unwrap().to_owned(), "Right! "),
        (format!("ultimate/{earlier}?better=81&square=84"), "X answers and wins"),
        ("ultimate?better=55".into(), "Any move that is about as good"),
        ("ultimate?better=55&ask=hint".into(), "Look in the centre board."),
        ("ultimate?better=55&square=21".into(), "There is a stronger move."),
        ("ultimate?better=55&square=55".into(), "That is a good move."),
        ("ultimate/55?better=51&ask=hint".into(), "The move wins no board."),
    ]
}

pub fn every_reply(viewer: Viewer) -> Vec<Reply> {
    let lessons = Exercise::all().map(|it| format!("ultimate/{}", it.start().digits()));
    let links = links()
        .map(|(link, _)| link)
        .into_iter()
        .chain(lessons)
        .chain([solution(&TODAY.puzzle_in(Ultimate))]);
    links.map(|link| pose(viewer, &link)).collect()
}

#[test]
fn each_try_is_commented_on() {
    for (link, comment) in links() {
        let said = Page::from(pose(viewer(HOST), &link)).texts(".hint");
        assert!(said[0].starts_with(comment), "{link}: {said:?}");
    }
}

#[test]
fn a_position_with_no_short_proved_win_is_no_puzzle() {
    let round = |digits| AnyRound::from_digits(Ultimate, digits).unwrap();
    assert_eq!(Puzzle::new(round("5557")).err(), Some(NoPuzzle::Unproved));
    assert_eq!(Puzzle::new(round(&format!("{NEARLY_WON}49"))).err(), Some(NoPuzzle::Finished));
    assert_eq!(pose(viewer(HOST), "ultimate/55?better=11").status, 400);
}

#[test]
fn a_try_is_judged_even_if_that_takes_longer_than_the_proof_did() {
    let moves = "888331155884488771111667788119985551133777733222233992277995";
    let puzzle = Puzzle::new(AnyRound::from_digits(Ultimate, moves).unwrap()).unwrap();
    assert!(puzzle.attempt("54").is_ok());
}

#[test]
fn the_dailies_are_these_for_good_and_do_not_repeat_within_two_years() {
    let monday = Day::parse("2026-12-21").unwrap();
    let dailies: Vec<_> = (0..730).map(|days| monday.plus(days).puzzle_in(Ultimate)).collect();
    assert_eq!(dailies.iter().map(AnyRound::digits).collect::<HashSet<_>>().len(), 730);
    let week = dailies[..7].iter().map(|it| Puzzle::new(it.clone()).unwrap().attempt("").unwrap());
    let week: Vec<_> = week.map(|it| (it.goal.length().unwrap(), it.answer.number())).collect();
    assert_eq!(week, [(3, 61), (3, 58), (5, 55), (5, 12), (7, 33), (9, 51), (11, 34)]);
    assert_eq!((3..=11).map(|length| pool::entries(Ultimate, length).len()).sum::<usize>(), 1500);
}

#[test]
fn its_daily_counts_apart_from_the_other() {
    let link = solution(&TODAY.puzzle_in(Ultimate));
    let progress = &progress_after("", &[&asking(&link, "hint"), &link]);
    assert!(progress.starts_with("days=&") && progress.contains("ultimate-days=2461400h&"));
    let boast =
        &Page::from(pose(Viewer { progress, ..viewer(HOST) }, start_of(&link))).texts(".boast")[0];
    assert!(boast.contains("25 December 2026 (Ultimate)"), "{boast}");
    assert!(boast.ends_with("/puzzle/daily?variant=ultimate&date=2026-12-25"), "{boast}");
}

#[test]
fn the_move_that_was_played_is_no_improvement_however_little_it_cost() {
    let state = |link| Page::from(pose(viewer(HOST), link)).texts(".turn").concat();
    assert_eq!(state("ultimate/55?better=51&square=53"), "Solved!");
    assert_eq!(state("ultimate/55?better=51&played=53&square=53"), "Not that one");
}

#[test]
fn a_costly_move_is_kept_until_a_good_one_is_found() {
    let review = reviewed(&format!("ultimate/{NEARLY_WON}49"), None);
    let better = review.attribute(".takeaway [name=better]", "value").unwrap();
    let played = review.attribute(".takeaway [name=played]", "value").unwrap();
    let path = review.attribute(".takeaway", "action").unwrap();
    let link = format!("{path}?better={better}&played={played}");
    let progress = &progress_after("", &[&format!("{link}&keep=1")]);
    let listed = Page::from(list(Viewer { progress, ..viewer(HOST) }, &form(""), TODAY).unwrap());
    assert_eq!(listed.attribute(".mistakes a", "href"), Some(&*link));
    let after = progress_after(progress, &[&format!("{link}&square={better}")]);
    assert!(after.contains("mistakes=&") && after.contains("clean=0&helped=0"), "{after}");
}
