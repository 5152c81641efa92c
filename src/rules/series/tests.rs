use super::Seat::{One, Two};
use super::*;
use crate::rules::Variant::{Classic, Vanish};
use crate::rules::tests::long_round;

const X_WINS: &str = "14253";
const O_WINS: &str = "142596";
const DRAW: &str = "519328746";

fn any_round(variant: Variant, digits: &str) -> AnyRound {
    AnyRound::from_digits(variant, digits).unwrap()
}

/// Plays the rounds, starting the next after each, and returns who opened each of those.
fn play(series: &mut Series, rounds: &[&str]) -> Vec<Seat> {
    let play_one = |digits: &&str| {
        series.current.round = any_round(Classic, digits);
        match series.winner() {
            Some(_) => series.start_rematch(Classic, PerSeat::default()),
            None => series.start_next_round(Classic),
        }
        series.current.opener
    };
    rounds.iter().map(play_one).collect()
}

#[test]
fn openers_alternate_through_draws_and_from_match_to_match() {
    let mut series = Series::new(Target::Two, OpenerRule::Alternate, Classic);
    assert_eq!(play(&mut series, &[X_WINS, DRAW, X_WINS]), [Two, One, Two]);
    assert_eq!((series.current.number, series.tally()), (1, Tally::default()));
    assert!(series.history.is_empty());
    assert_eq!(series.past_match.as_ref().unwrap().tally.seats[One].score, 2);
    assert_eq!(play(&mut series, &[X_WINS, O_WINS]), [One, One], "after an even round too");
}

#[test]
fn the_loser_opens_and_a_draw_switches() {
    let mut series = Series::new(Target::Two, OpenerRule::Loser, Classic);
    assert_eq!(play(&mut series, &[O_WINS, DRAW, O_WINS, O_WINS]), [One, Two, Two, Two]);
    assert_eq!(series.current.number, 1, "the last round ended the match");
}

#[test]
fn totals_follow_seats_when_x_changes_hands() {
    let mut series = Series::new(Target::Three, OpenerRule::Alternate, Classic);
    play(&mut series, &[X_WINS, X_WINS, DRAW]);
    series.current.round = any_round(Classic, O_WINS);
    let tally = series.tally();
    assert_eq!(tally.seats[One], SeatTally { score: 2, slips: 2, takebacks: 0 });
    assert_eq!(tally.seats[Two], SeatTally { score: 1, slips: 2, takebacks: 0 });
    assert_eq!((series.score(One), series.score(Two), series.draws(), tally.draws), (2, 1, 1, 1));
}

#[test]
fn a_stalemate_scores_as_a_draw() {
    let mut series = Series::new(Target::One, OpenerRule::Alternate, Vanish);
    series.current.round = (&long_round(60, |_| true)).into();
    assert_eq!((series.draws(), series.winner()), (1, None));
}

#[test]
fn endless_draws_keep_twenty_rounds_and_every_total() {
    let mut series = Series::new(Target::One, OpenerRule::Alternate, Classic);
    play(&mut series, &[DRAW; 50]);
    assert_eq!((series.draws(), series.history.len(), series.history[0].number), (50, 20, 31));
}
