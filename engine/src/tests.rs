use fearless_simd::{Level, dispatch};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::*;
use crate::grid::{has_line, places};
use crate::network::Network;

/// Every position of a round, the last included. `choose` is given the side to move.
fn round(seed: u64, choose: impl Fn(usize, &Position, &mut Dice) -> Option<Move>) -> Vec<Position> {
    let mut dice = Dice::seed_from_u64(seed);
    let next =
        |position: &Position| Some(position.after(choose(position.mover(), position, &mut dice)?));
    std::iter::successors(Some(Position::EMPTY), next).collect()
}

fn round_of(player: Player, seed: u64) -> Vec<Position> {
    round(seed, |_, position, dice| player.choose(position, dice))
}

fn random_round(seed: u64) -> Vec<Position> {
    round(seed, |_, position, dice| position.legal_moves().choose(dice))
}

fn step(number: usize) -> Player {
    Player::STEPS[number - 1]
}

fn sequences(position: &Position, depth: u32) -> usize {
    match depth {
        1 => position.legal_moves().count(),
        _ => position.legal_moves().map(|it| sequences(&position.after(it), depth - 1)).sum(),
    }
}

#[test]
fn the_numbers_of_move_sequences_are_the_published_ones() {
    let counts = [1, 2, 3, 4, 5, 6, 7].map(|depth| sequences(&Position::EMPTY, depth));
    assert_eq!(counts, [81, 720, 6_336, 55_080, 473_256, 4_020_960, 33_782_544]);
}

#[test]
fn a_round_ends_with_a_line_of_won_boards_or_with_no_board_open() {
    let mut unequal_draws = 0;
    let mut full_boards = 0;
    let mut sent_to_own = 0;
    for positions in (0..500).map(random_round) {
        for pair in positions.windows(2) {
            let before = pair[0];
            let after = pair[1];
            assert!(before.winner().is_none() && before.closed != grid::ALL);
            let closed = after.closed ^ before.closed;
            assert_eq!(after.playable & after.closed, 0);
            let is_own = |board: usize| (before.empty_in(board) ^ after.empty_in(board)) == closed;
            if places(closed).any(is_own) && !after.is_over() {
                sent_to_own += 1;
                assert_eq!(after.playable, grid::ALL & !after.closed);
            }
        }
        let end = positions.last().unwrap();
        assert_eq!(end.winner(), (0..2).find(|&side| has_line(end.won[side])));
        assert!(end.winner().is_some() || end.closed == grid::ALL);
        let [x, o] = end.won.map(u16::count_ones);
        unequal_draws += usize::from(end.winner().is_none() && x != o);
        full_boards += end.closed.count_ones() - x - o;
    }
    assert!(unequal_draws > 0 && full_boards > 0 && sent_to_own > 0);
}

/// Wins or blocks a small board when it can, and does nothing else.
fn greedy(position: &Position, dice: &mut Dice) -> Option<Move> {
    let takes =
        |side| move |it: &Move| position.capturing(side, it.board()) >> it.square() & 1 == 1;
    let wins = position.legal_moves().filter(takes(position.mover())).collect();
    let blocks = position.legal_moves().filter(takes(1 - position.mover())).collect();
    let choices: [Vec<_>; 3] = [wins, blocks, position.legal_moves().collect()];
    choices.iter().find_map(|moves| moves.choose(dice).copied())
}

/// The wins, draws and losses of `ours`, which opens every other round.
fn results(
    rounds: usize,
    ours: impl Fn(&Position, &mut Dice) -> Option<Move>,
    theirs: Player,
) -> [usize; 3] {
    let mut results = [0; 3];
    for (seed, side) in (0..).zip([0, 1].into_iter().cycle()).take(rounds) {
        let choose = |mover, position: &Position, dice: &mut Dice| {
            if mover == side { ours(position, dice) } else { theirs.choose(position, dice) }
        };
        let winner = round(seed, choose).last().unwrap().winner();
        results[winner.map_or(1, |winner| if winner == side { 0 } else { 2 })] += 1;
    }
    println!("{results:?} against {theirs:?}");
    results
}

#[test]
fn a_player_who_only_wins_and_blocks_small_boards_beats_the_first_step_in_most_rounds() {
    assert!(results(1_000, greedy, step(1))[0] > 600);
}

/// The top three steps take minutes to measure, which `duel` does.
#[test]
fn each_step_scores_65_to_90_percent_against_the_one_below() {
    for number in 2..=7 {
        let upper = |position: &Position, dice: &mut Dice| step(number).choose(position, dice);
        let [wins, draws, _] = results(200, upper, step(number - 1));
        assert!((130..=180).contains(&(wins + draws / 2)), "step {number}");
    }
}

#[test]
fn only_a_beginner_misses_a_win_at_once_or_allows_one() {
    let mut dice = Dice::seed_from_u64(1);
    for position in (0..200).flat_map(random_round) {
        let merit = |it| {
            let after = position.after(it);
            (after.winner().is_some(), after.winning_move().is_none())
        };
        for player in [step(4), step(5), step(6), step(10).within(0), step(10).within(100)] {
            let chosen = player.choose(&position, &mut dice);
            assert_eq!(chosen.map(merit), position.legal_moves().map(merit).max());
        }
    }
}

#[test]
fn a_seed_gives_the_same_move_on_any_machine() {
    let opening = |player: Player| {
        let after_centre = Position::EMPTY.after(Move::new(4, 4));
        let chosen = player.choose(&after_centre, &mut Dice::seed_from_u64(3)).unwrap();
        (chosen.board(), chosen.square())
    };
    assert_eq!([step(6), step(10)].map(opening), [(4, 8), (4, 0)]);
}

#[test]
fn the_network_scores_alike_afresh_and_move_by_move_with_any_vectors() {
    let network = Network::get();
    for seed in 0..100 {
        let mut dice = Dice::seed_from_u64(seed);
        let mut view = network.view(&Position::EMPTY);
        while let Some(played) = view.position.legal_moves().choose(&mut dice) {
            let position = view.position.after(played);
            if position.is_over() {
                break;
            }
            let afresh = network.glance(&network.view(&view.position), played, &position);
            let glance = network.glance(&view, played, &position);
            assert_eq!(
                dispatch!(Level::new(), simd => network.score(simd, &position, &glance)),
                dispatch!(Level::baseline(), simd => network.score(simd, &position, &afresh))
            );
            view = network.complete(&view, played, &position, &glance);
        }
    }
}

fn minimax(position: &Position) -> i8 {
    let results = position.legal_moves().map(|it| -minimax(&position.after(it)));
    results.max().unwrap_or(-i8::from(position.winner().is_some()))
}

#[test]
fn an_ending_is_proved_and_the_proof_is_right() {
    let mut seen = [0; 3];
    for position in (0..150).flat_map(random_round) {
        if position.squares_left() > 14 {
            continue;
        }
        let (assessment, best) = Assessment::with_move(&position);
        let proved = assessment.proved.unwrap();
        let kept = best.map(|best| Assessment::of(&position.after(best)).reversed());
        assert_eq!(kept, Some(assessment).filter(|_| !position.is_over()));
        assert!(best.is_none_or(|best| position.legal_moves().any(|it| it == best)));
        if position.squares_left() <= 9 {
            let index = usize::try_from(1 - minimax(&position)).unwrap();
            assert_eq!(proved, [Outcome::Win, Outcome::Draw, Outcome::Loss][index]);
            seen[index] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
}

#[test]
fn the_search_calls_a_win_or_a_loss_proved_only_if_the_exact_search_agrees() {
    let mut proofs = 0;
    for position in (0..2000)
        .filter_map(|seed| random_round(seed).into_iter().find(|it| it.squares_left() <= 17))
    {
        let (_, scores) = Search::within(2000).best(&position, position.legal_moves().collect());
        if let Some(&score) =
            scores.last().filter(|it| it.abs() > search::PROVED && !position.is_over())
        {
            assert_eq!(Prover::unlimited().outcome(&position), Some(Outcome::of(score)));
            proofs += 1;
        }
    }
    assert!(proofs > 500, "{proofs}");
}

/// The strategy guide's advice.
#[test]
fn sending_the_opponent_to_a_ripe_or_a_closed_board_usually_costs() {
    let is_ripe = |after: &Position| {
        after.playable_boards().all(|board| after.capturing(after.mover(), board) != 0)
    };
    let is_free = |after: &Position| after.playable.count_ones() > 1;
    let gifts: [fn(&Position) -> bool; 2] = [is_ripe, is_free];
    let positions: Vec<_> = (0..12).flat_map(|seed| round_of(step(6), seed)).collect();
    for is_gift in gifts {
        let mut costly = 0;
        let mut all = 0;
        for position in positions.iter().filter(|it| !is_free(it) && it.squares_left() > 25) {
            let quiet = position.legal_moves().map(|it| position.after(it));
            let (given, kept): (Vec<_>, Vec<_>) =
                quiet.filter(|after| after.closed == position.closed).partition(is_gift);
            let (Some(given), false) = (given.first(), kept.is_empty()) else { continue };
            let theirs = Assessment::of(given).percent;
            costly += usize::from(kept.iter().any(|kept| Assessment::of(kept).percent < theirs));
            all += 1;
        }
        assert!(all > 20 && 3 * costly > 2 * all, "{costly} of {all}");
    }
}

/// The strategy guide's advice.
#[test]
fn a_won_board_brings_the_round_most_often_in_the_centre_and_least_on_an_edge() {
    let mut won_of_all = [(0, 0); 3];
    for seed in 0..500 {
        let end = *round_of(step(5), seed).last().unwrap();
        for board in places(end.won[0] | end.won[1]) {
            let kind = &mut won_of_all[[1, 0, 1, 0, 2, 0, 1, 0, 1][board]];
            kind.0 += u32::from(end.winner() == end.owner(board));
            kind.1 += 1;
        }
    }
    let [edge, corner, centre] = won_of_all.map(|(won, all)| 100 * won / all);
    assert!(edge < corner && corner < centre, "{won_of_all:?}");
}
