//! The guides' worked positions. The tests hold each caption's claim against the solver.

use std::fmt::Display;

use askama::Template;

use crate::page::{AnyBoard, Board, ReviewSource, Sides, Viewer};
use crate::puzzle::PuzzleLink;
use crate::rules::SmallVariant::{self, Classic, Vanish};
use crate::rules::series::Seat;
use crate::rules::{AnyRound, Round, SmallRound, Square, SquareSet, Variant};
use crate::text::{Language, Message};

pub struct Example {
    variant: SmallVariant,
    moves: &'static str,
    /// The squares that the caption points to.
    flagged: &'static str,
}

#[derive(Template)]
#[template(path = "guides/figure.html")]
pub struct Figure<'a, B: Display = Board> {
    board: B,
    caption: Message<'a>,
    path: String,
    invitation: Message<'a>,
}

pub const CLASSIC_WIN: Example = Example::new(Classic, "5219743", "");
pub const CLASSIC_DRAW: Example = Example::new(Classic, "519328746", "");
pub const DOOMED: Example = Example::new(Vanish, "152376", "");
pub const MISCOUNTED: Example = Example::new(Vanish, "1523764", "9");
pub const BLOCK: Example = Example::new(Classic, "513", "7");
pub const FORK_START: Example = Example::new(Classic, "52", "1");
pub const FORK_JOIN: Example = Example::new(Classic, "5219", "47");
pub const FORK_MADE: Example = Example::new(Classic, "52197", "34");
pub const ANSWER_CENTRE: Example = Example::new(Classic, "5", "1379");
pub const ANSWER_CORNER: Example = Example::new(Classic, "1", "5");
pub const ANSWER_EDGE: Example = Example::new(Classic, "2", "5");
pub const CORNER_AND_EDGE: Example = Example::new(Classic, "156", "238");
pub const OPPOSITE_CORNERS: Example = Example::new(Classic, "159", "2468");
pub const VANISH_OPENING: Example = Example::new(Vanish, "", "2468");
pub const DECOY: Example = Example::new(Vanish, "123458", "9");
pub const FALSE_THREAT: Example = Example::new(Vanish, "132465", "7");
pub const TRAP_SEEN: Example = Example::new(Vanish, "53712", "9");
pub const TRAP_SET: Example = Example::new(Vanish, "537129", "");
pub const TRAP_SPRUNG: Example = Example::new(Vanish, "53712985", "");

pub const ULTIMATE_SENT: UltimateExample = UltimateExample("53");
pub const ULTIMATE_FREE: UltimateExample = UltimateExample("511552255335");
pub const ULTIMATE_WON: UltimateExample = UltimateExample("5115522553356116622663364774488449");

pub struct UltimateExample(pub &'static str);

impl UltimateExample {
    pub fn to_explore<'a>(&self, viewer: &Viewer, caption: Message<'a>) -> Figure<'a, AnyBoard> {
        let t = viewer.language;
        let round = self.round();
        let board = AnyBoard::diagram(t, &round, Sides::plain(Seat::One));
        let path = viewer.urls.review(&round, &round, ReviewSource::NONE);
        Figure { board, invitation: t.explore(&caption), caption, path }
    }

    fn round(&self) -> AnyRound {
        let variant = Variant::Ultimate;
        AnyRound::from_digits(variant, self.0).unwrap_or_else(|_| AnyRound::new(variant))
    }
}

impl Example {
    const fn new(variant: SmallVariant, moves: &'static str, flagged: &'static str) -> Self {
        Self { variant, moves, flagged }
    }

    pub fn to_explore<'a>(&self, viewer: &Viewer, caption: Message<'a>) -> Figure<'a> {
        let round = self.round();
        let path = viewer.urls.review(&(&round).into(), &(&round).into(), ReviewSource::NONE);
        let invitation = viewer.language.explore(&caption);
        Figure { board: self.board(viewer.language, &round), caption, path, invitation }
    }

    pub fn to_solve<'a>(&self, viewer: &Viewer, caption: Message<'a>) -> Figure<'a> {
        let round = self.round();
        let path = PuzzleLink::to(&(&round).into()).path(viewer.urls);
        let invitation = viewer.language.solve_it(&caption);
        Figure { board: self.board(viewer.language, &round), caption, path, invitation }
    }

    fn board(&self, t: Language, round: &SmallRound) -> Board {
        Board::diagram(t, round, Sides::plain(Seat::One)).flagging(squares(self.flagged))
    }

    fn round(&self) -> SmallRound {
        SmallRound::from_digits(self.variant, self.moves)
            .unwrap_or_else(|_| Round::new(self.variant))
    }
}

pub fn squares(digits: &str) -> SquareSet {
    digits.chars().filter_map(Square::from_digit).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Position;
    use crate::rules::solver::{Solver, Value};
    use crate::rules::tests::{round, square};
    use crate::rules::{Ending, Line, Mark, SlipKind};

    fn play(example: &Example) -> SmallRound {
        round(example.variant, example.moves)
    }

    fn moves_worth(example: &Example, wanted: impl Fn(Value) -> bool) -> SquareSet {
        let solver = Solver::new();
        let round = play(example);
        round
            .legal_moves()
            .filter(|&square| wanted(solver.value(round.next_step(square))))
            .collect()
    }

    #[test]
    fn the_rules_page_shows_what_it_says() {
        assert_eq!(play(&CLASSIC_WIN).position().win().unwrap().mark, Mark::X);
        assert_eq!(play(&CLASSIC_DRAW).ending(), Some(Ending::Draw));
        assert_eq!(play(&DOOMED).doomed(), Some(square(1)));
        assert_eq!(play(&MISCOUNTED).rewound_to(6), play(&DOOMED));
        assert_eq!(
            play(&MISCOUNTED).steps().last().unwrap().miscounted_line().unwrap().squares,
            squares("147")
        );
        assert!(moves_worth(&DOOMED, |value| value >= Value::Draw).contains(square(9)));
        assert_eq!(
            moves_worth(&MISCOUNTED, |value| value == Value::Win(1)),
            squares(MISCOUNTED.flagged)
        );
    }

    #[test]
    fn the_rules_of_ultimate_show_what_they_say() {
        let playable =
            |example: UltimateExample| example.round().ultimate().unwrap().position().playable();
        assert_eq!([ULTIMATE_SENT, ULTIMATE_FREE].map(playable), ["3", "12346789"].map(squares));
        assert_eq!(ULTIMATE_WON.round().win().unwrap().line.squares, squares("456"));
    }

    #[test]
    fn the_centre_and_then_any_corner_never_loses_classic() {
        let solver = Solver::new();
        let centre = round(Classic, "5");
        for answered in centre.legal_moves().map(|reply| centre.then(reply)) {
            for corner in answered.legal_moves().filter(|&it| squares("1379").contains(it)) {
                assert!(solver.value(answered.next_step(corner)) >= Value::Draw);
            }
        }
    }

    #[test]
    fn an_oldest_piece_still_threatens_while_its_player_has_only_two() {
        let two_pieces = Example::new(Vanish, "532", "8");
        assert_eq!(
            moves_worth(&two_pieces, |value| value > Value::Loss(2)),
            squares(two_pieces.flagged)
        );
    }

    #[test]
    fn the_centre_is_on_four_lines_a_corner_on_three_and_an_edge_on_two() {
        let lines = Square::ALL
            .map(|square| Line::ALL.iter().filter(|line| line.squares.contains(square)).count());
        assert_eq!(lines, [3, 2, 3, 2, 4, 2, 3, 2, 3]);
    }

    #[test]
    fn the_flagged_defences_draw_and_all_others_lose() {
        for example in [BLOCK, ANSWER_CENTRE, ANSWER_CORNER, OPPOSITE_CORNERS] {
            assert_eq!(
                moves_worth(&example, |value| value == Value::Draw),
                squares(example.flagged)
            );
            assert_eq!(
                moves_worth(&example, |value| value >= Value::Draw),
                squares(example.flagged)
            );
        }
        assert_eq!(play(&BLOCK).next_step(square(9)).slip().unwrap().kind, SlipKind::AllowedWin);
    }

    #[test]
    fn the_fork_is_forced_from_start_to_finish() {
        assert!(
            moves_worth(&FORK_START, |value| value == Value::Win(5))
                .covers(squares(FORK_START.flagged))
        );
        assert_eq!(
            play(&FORK_JOIN).rewound_to(3).next_step(square(3)).slip().unwrap().needed,
            square(9)
        );
        assert_eq!(
            moves_worth(&FORK_JOIN, |value| value == Value::Win(3)),
            squares(FORK_JOIN.flagged)
        );
        assert!(moves_worth(&FORK_MADE, |value| value > Value::Loss(2)).is_empty());
        let threats =
            play(&FORK_MADE).position().after(square(8)).winning_moves().collect::<SquareSet>();
        assert_eq!(threats, squares(FORK_MADE.flagged));
    }

    #[test]
    fn only_an_edge_wins_vanish_and_it_takes_thirteen_moves() {
        assert_eq!(
            moves_worth(&VANISH_OPENING, |value| value == Value::Win(13)),
            squares(VANISH_OPENING.flagged)
        );
        assert_eq!(moves_worth(&VANISH_OPENING, |value| value == Value::Draw), squares("13579"));
    }

    #[test]
    fn the_ringed_piece_neither_makes_a_line_nor_threatens_one() {
        assert!(play(&DECOY).next_step(square(9)).miscounted_line().is_some());
        assert_eq!(moves_worth(&DECOY, |value| value == Value::Win(1)), squares("7"));
        assert!(
            play(&FALSE_THREAT).then(square(8)).next_step(square(7)).miscounted_line().is_some()
        );
        assert_eq!(moves_worth(&FALSE_THREAT, |value| value == Value::Win(3)), squares("9"));
    }

    /// Every square that the guide's steps for playing second allow.
    fn advised(round: &SmallRound) -> SquareSet {
        let free: SquareSet = round.legal_moves().collect();
        let held = |mark| round.position().pieces(mark);
        let lines_from = |pieces: SquareSet| {
            free.iter().filter(move |&last| Line::within(pieces.with(last)).is_some())
        };
        let threats = |mark, square| lines_from(held(mark).with(square)).collect::<Vec<_>>();
        let forks: SquareSet =
            free.iter().filter(|&square| threats(Mark::X, square).len() > 1).collect();
        let forces_safely =
            |&square: &Square| threats(Mark::O, square).iter().any(|&block| !forks.contains(block));
        let first = |digits| {
            squares(digits)
                .iter()
                .filter(|&square| round.moves().len() == 1 && free.contains(square))
                .collect()
        };
        let steps: [SquareSet; 6] = [
            first("5"),
            first("1379"),
            lines_from(held(Mark::O)).collect(),
            lines_from(held(Mark::X)).collect(),
            free.iter().filter(forces_safely).collect(),
            forks,
        ];
        steps.into_iter().find(|step| !step.is_empty()).unwrap_or(free)
    }

    #[test]
    fn the_steps_for_playing_second_never_lose_whatever_the_opener_does() {
        let mut waiting = vec![SmallRound::new(Classic)];
        let mut finished = 0;
        while let Some(round) = waiting.pop() {
            assert!(
                round.position().win().is_none_or(|win| win.mark == Mark::O),
                "{}",
                round.digits()
            );
            finished += usize::from(round.is_over());
            let moves = if round.turn() == Some(Mark::O) {
                advised(&round)
            } else {
                round.legal_moves().collect()
            };
            waiting.extend(moves.iter().map(|square| round.then(square)));
        }
        assert!(finished > 1000);
        for example in
            [ANSWER_CENTRE, ANSWER_CORNER, ANSWER_EDGE, CORNER_AND_EDGE, OPPOSITE_CORNERS]
        {
            assert_eq!(advised(&play(&example)), squares(example.flagged));
        }
    }

    #[test]
    fn the_vanish_trap_cannot_be_escaped() {
        assert_eq!(
            moves_worth(&TRAP_SEEN, |value| value == Value::Win(3)),
            squares(TRAP_SEEN.flagged)
        );
        assert_eq!(play(&TRAP_SET).doomed(), Some(square(5)));
        assert!(moves_worth(&TRAP_SET, |value| value > Value::Loss(2)).is_empty());
        assert!(play(&TRAP_SPRUNG).steps().nth(6).unwrap().miscounted_line().is_some());
        assert_eq!(play(&TRAP_SPRUNG).position().win().unwrap().mark, Mark::O);
    }
}
