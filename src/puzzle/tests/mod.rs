mod lessons;
mod pages;
mod ultimate;
use std::collections::HashSet;
use std::time::{Duration, UNIX_EPOCH};

pub use pages::{every_reply, named_round, reviewed, split};

use super::Badge;
use super::*;
use crate::page::Problem;
use crate::rules::SmallVariant::{self, Classic, Vanish};
use crate::rules::solver::{Level, SOLVER};
use crate::rules::tests::round;
use crate::rules::{AnyRound, IllegalMove, Mark, Move, SmallRound, Symmetry, Variant};

fn attempt(
    variant: SmallVariant,
    moves: &str,
    tried: &str,
) -> Result<(String, State), IllegalMove> {
    let attempt = Puzzle::new(round(variant, moves)).unwrap().attempt(tried);
    attempt.map(|attempt| (attempt.round.digits(), attempt.state)).map_err(|problem| {
        let Problem::BadTries(bad) = problem else { panic!("{problem:?}") };
        bad.reason
    })
}

#[test]
fn a_win_needs_a_fastest_move_each_time_and_is_answered_slowest_and_lowest() {
    for (tried, moves, state) in [
        ("", "52", State::Open),
        ("1", "5219", State::Open),
        ("14", "521943", State::Open),
        ("147", "5219437", State::Solved),
        ("8", "528", State::Wrong),
        ("148", "5219438", State::Wrong),
    ] {
        assert_eq!(attempt(Classic, "52", tried), Ok((moves.into(), state)));
    }
    assert_eq!(
        attempt(Classic, "1429", "5"),
        Ok(("14295".into(), State::Wrong)),
        "it wins, but slowly"
    );
}

#[test]
fn one_move_that_holds_solves_a_draw() {
    assert_eq!(attempt(Classic, "1", "5"), Ok(("15".into(), State::Solved)));
    assert_eq!(attempt(Classic, "1", "9"), Ok(("19".into(), State::Wrong)));
}

#[test]
fn what_cannot_be_a_puzzle_or_a_try_is_refused() {
    assert_eq!(Puzzle::new(round(Classic, "14253")).err(), Some(NoPuzzle::Finished));
    assert_eq!(Puzzle::new(round(Classic, "521")).err(), Some(NoPuzzle::Lost));
    for (tried, reason) in [
        ("5", IllegalMove::Occupied),
        ("19", IllegalMove::Occupied),
        ("0", IllegalMove::NotASquare),
        ("81", IllegalMove::RoundOver),
        ("1478", IllegalMove::RoundOver),
    ] {
        assert_eq!(attempt(Classic, "52", tried), Err(reason));
    }
}

#[test]
fn every_puzzle_in_the_pool_has_one_way_in_and_is_solved_in_its_length() {
    for (variant, length) in
        Variant::ALL.iter().flat_map(|&variant| (0..30).map(move |length| (variant, length)))
    {
        let entries = pool::entries(variant, length);
        assert_eq!(entries.is_empty(), length % 2 == 0 || !lengths(variant).contains(&length));
        for digits in entries {
            let start = AnyRound::from_digits(variant, digits).unwrap();
            let mut attempt = Puzzle::new(start.clone()).unwrap().attempt("").unwrap();
            let mut right_tries = Vec::new();
            while attempt.state == State::Open {
                let is_right = |square: &Move| {
                    let mut tried = attempt.clone();
                    tried.play(*square).unwrap();
                    tried.state != State::Wrong
                };
                right_tries.push(attempt.round.legal_moves().filter(is_right).count());
                attempt.play(attempt.answer).unwrap();
            }
            assert_eq!(
                (right_tries[0], attempt.state, attempt.round.move_count() - start.move_count()),
                (1, State::Solved, length.into())
            );
        }
    }
}

#[test]
fn dailies_grow_harder_through_the_week_and_never_repeat_within_a_year() {
    let monday = Day::parse("2026-12-21").unwrap();
    let rounds: Vec<_> = (0..7 * 530).map(|days| monday.plus(days).puzzle()).collect();
    for week in rounds.chunks(7) {
        let lengths =
            week.iter().map(|round| Puzzle::new(round.clone()).unwrap().goal.length().unwrap());
        assert!(matches!(*lengths.collect::<Vec<_>>(), [3, 3, 5, 7, 9, 11, 13 | 15]));
    }
    let shape = |round: &SmallRound| {
        (
            round.variant(),
            Symmetry::all().map(|symmetry| round.turned(symmetry).position().index()).min(),
        )
    };
    let shapes: Vec<_> = rounds.iter().map(shape).collect();
    assert!(shapes.windows(367).all(|year| year.iter().collect::<HashSet<_>>().len() == 367));
    let found =
        [1, 2, 10, 11].map(|days| monday.plus(days).nearby_with(&(&rounds[3]).into()).is_some());
    assert_eq!(found, [false, true, true, false]);
}

/// Old servers and offline devices must go on agreeing with new ones.
#[test]
fn the_dailies_of_one_week_are_these_for_good() {
    let week = (0..7).map(|days| Day::parse("2026-12-21").unwrap().plus(days).puzzle().digits());
    assert_eq!(
        week.collect::<Vec<_>>(),
        ["9872", "213648", "437958", "819654", "467825", "823517", "21647"]
    );
}

#[test]
fn a_day_is_read_and_written_as_its_date() {
    let christmas = Day::at(UNIX_EPOCH + Duration::from_secs(1_798_243_199));
    assert_eq!((christmas.to_string(), christmas.weekday()), ("2026-12-25".into(), 4));
    assert_eq!(Day::parse("2028-02-29").unwrap().plus(1).to_string(), "2028-03-01");
    for text in ["2026-02-29", "25-12-26", "2026-13-01", "2026-12", "2026-12-25-1", "today"] {
        assert_eq!(Day::parse(text), None, "{text}");
    }
}

#[test]
fn a_takeaway_is_the_players_own_last_give_away() {
    let takeaway = |variant, moves: &str, mark| match Takeaway::of(&round(variant, moves), mark, 0)
    {
        Some(Takeaway::Mistake(round)) => format!("mistake {}", round.digits()),
        Some(Takeaway::Finish(round)) => format!("finish {}", round.digits()),
        None => "none".into(),
    };
    assert_eq!(takeaway(Classic, "5219743", Some(Mark::O)), "mistake 5");
    assert_eq!(takeaway(Classic, "5219743", Some(Mark::X)), "none");
    assert_eq!(takeaway(Classic, "519328746", None), "none");
    // O answers badly, and X hands the win back.
    assert_eq!(takeaway(Classic, "528", Some(Mark::O)), "mistake 5");
    assert_eq!(takeaway(Classic, "528", None), "mistake 52");

    let mut perfect = SmallRound::new(Vanish);
    while let Some(step) = SOLVER.best_step(&perfect) {
        perfect.play(step.square).unwrap();
    }
    assert_eq!(
        takeaway(Vanish, &perfect.digits(), Some(Mark::O)),
        format!("finish {}", perfect.rewound_to(8).digits())
    );
}

#[test]
fn progress_in_its_first_format_is_read_whole_and_written_alike() {
    let text = "days=2461400.1.3&classic=5&vanish=9&mistakes=classic-5.vanish-.vanish-2183&beaten=classic-easy.vanish-tough";
    let progress = Progress::parse(text);
    let solved = ["2026-12-25", "2026-12-26", "2026-12-27", "2026-12-29"].map(|day| {
        progress.solved_on(Day::parse(day).unwrap(), Variant::Vanish) == Some(Solved::Clean)
    });
    assert_eq!(solved, [true, true, false, true]);
    assert_eq!(
        (progress.practice(Variant::Vanish), progress.mistakes.has(&round(Vanish, "2183").into())),
        (9, true)
    );
    assert!(
        progress.has(Badge::Beat(Vanish.into(), Level::Tough.into()))
            && !progress.has(Badge::Beat(Classic.into(), Level::Tough.into()))
    );
    assert_eq!(
        progress.to_string(),
        text.replace("&mistakes", "&ultimate=3&mistakes") + "&held=0&clean=3&helped=0&last="
    );
}

#[test]
fn progress_stays_small_enough_for_a_cookie_whatever_it_is_given() {
    let mut progress = Progress::parse(
        "days=x.-2147483648.2147483647&classic=200&vanish=4&mistakes=classic-55&beaten=a-b&new=1",
    );
    assert_eq!(
        (
            progress.practice(Variant::Classic),
            progress.practice(Variant::Vanish),
            progress.mistakes.puzzles().count()
        ),
        (5, 5, 0)
    );
    let endless = round(Vanish, &"1234569".repeat(8));
    for number in 0..1000 {
        let day = Day(2_461_400 + 12 * number);
        let symmetry = Symmetry::numbered(number.unsigned_abs());
        let small = endless.rewound_to(50 + number.unsigned_abs() as usize % 7).turned(symmetry);
        for start in [small.into(), day.puzzle_in(Variant::Ultimate)] {
            progress.solve(&start, Some(day), Solved::Helped);
            progress.goes.keep(progress.goes.at(&start, true, day));
            if let Some(puzzle) = Puzzle::new(start).ok().filter(|_| number < 50) {
                progress.mistakes.keep(&puzzle);
            }
        }
    }
    assert!(progress.mistakes.puzzles().count() > 10);
    assert!(progress.to_string().len() < 3010);
}

#[test]
fn the_fullest_released_progress_loses_no_day_to_the_newer_fields() {
    let days = format!("days=2461000.{}", ["1h"; 335].join("."));
    let mistakes = vec![format!("vanish-{}123", "1234569".repeat(8)); 20].join(".");
    let released = format!("{days}&mistakes={mistakes}&clean=0&helped=336&last=77");
    assert!(released.len() >= 2390);
    let record = "&record=1.classic-easy-30-1-0.vanish-hard-0-0-20.ultimate-2-9-1-9&lessons=8191";
    let mut progress = Progress::parse(&(released + record));
    for day in (2_461_400..2_461_500).map(Day) {
        let start = day.puzzle_in(Variant::Ultimate);
        progress.solve(&start, Some(day), Solved::Helped);
        progress.goes.keep(progress.goes.at(&start, true, day));
    }
    assert!(progress.to_string().starts_with(&format!("{days}&")));
}
