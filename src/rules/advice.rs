//! What the helper points to: a square, and the line that it has to do with.

use super::ultimate::{Place, UltimatePosition};
use super::{AnyRound, ByBoard, Line, Mark, Move, Position, SmallRound, SmallStep};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AdviceKind {
    Win,
    Block,
    /// These two are for one small board of Ultimate, and the line is in that board.
    WinBoard,
    BlockBoard,
    /// In Ultimate, the square lets the opponent win the round at once. So may others, but not all.
    Danger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub kind: AdviceKind,
    pub square: Move,
    pub line: Line,
}

impl Advice {
    /// For the player to move. It looks no further ahead than a child could.
    pub fn of(round: &AnyRound) -> Option<Self> {
        match round.by_board() {
            ByBoard::Small(round) => Self::on_small_board(&round),
            ByBoard::Ultimate(round) => Self::in_ultimate(round.position()),
        }
    }

    fn on_small_board(round: &SmallRound) -> Option<Self> {
        let steps = round.legal_moves().map(|square| round.next_step(square));
        if let Some((step, win)) = steps.clone().find_map(|it| Some((it, it.after().win()?))) {
            return Some(Self {
                kind: AdviceKind::Win,
                square: step.square.into(),
                line: win.line,
            });
        }
        // Against a fork no move is safe, but blocking one of the threats is still advised.
        let safest = steps.clone().min_by_key(|step| step.winning_replies())?;
        let is_worse = |step: &SmallStep| step.winning_replies() > safest.winning_replies();
        let threat = steps.filter(is_worse).find_map(|it| it.after().after(safest.square).win())?;
        Some(Self { kind: AdviceKind::Block, square: safest.square.into(), line: threat.line })
    }

    fn in_ultimate(position: UltimatePosition) -> Option<Self> {
        let advice = |kind, place: Place, line| Self { kind, square: place.into(), line };
        let winning = |position: UltimatePosition| {
            let place = position.winning_move()?;
            Some((place, position.after(place).win()?.line))
        };
        if let Some((place, line)) = winning(position) {
            return Some(advice(AdviceKind::Win, place, line));
        }
        let losing =
            |place| Some(advice(AdviceKind::Danger, place, winning(position.after(place))?.1));
        if let Some(danger) = position.legal_moves().find_map(losing) {
            return position.legal_moves().any(|place| losing(place).is_none()).then_some(danger);
        }
        let completing = |kind, mark: Mark| {
            position
                .legal_moves()
                .find_map(|it| Some(advice(kind, it, position.line_made(mark, it)?)))
        };
        completing(AdviceKind::WinBoard, position.turn())
            .or_else(|| completing(AdviceKind::BlockBoard, position.turn().other()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant::{Classic, Ultimate, Vanish};

    #[test]
    fn the_helper_points_to_a_win_and_else_to_a_block() {
        for (variant, moves, advised) in [
            (Classic, "15", ""),
            (Classic, "152", "Block 3 in 123"),
            (Classic, "1425", "Win 3 in 123"),
            (Classic, "52197", "Block 3 in 357"),
            (Classic, "14253", ""),
            // The line through 9 needs the piece that is leaving.
            (Vanish, "123458", "Win 7 in 357"),
            // So does O's threat.
            (Vanish, "132465", ""),
            (Ultimate, "5115", ""),
            (Ultimate, "51155225", "WinBoard 53 in 123"),
            (Ultimate, "5115522445", "BlockBoard 53 in 123"),
            (Ultimate, "511552255335611662266336477448", "Danger 84 in 456"),
            (Ultimate, "51155225533561166226633647744884", "Win 49 in 456"),
        ] {
            let round = AnyRound::from_digits(variant, moves).unwrap();
            let told = Advice::of(&round).map(|Advice { kind, square, line }| {
                let line: String = line.squares.iter().map(|it| it.to_string()).collect();
                format!("{kind:?} {square} in {line}")
            });
            assert_eq!(told.unwrap_or_default(), advised, "{moves}");
        }
    }
}
