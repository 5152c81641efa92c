//! Ultimate's board, for rooms, reviews and diagrams alike.

use std::fmt::Write;

use askama::Template;

use super::{Board, Entrance, Sides};
use crate::rules::series::Seat;
use crate::rules::ultimate::{
    Assessment, BoardState, Place, UltimatePosition, UltimateRound, UltimateStep,
};
use crate::rules::{Advice, AdviceKind, Mark, Position, Square};
use crate::text::{Language, Message};

/// A legal square of a review: what playing there is worth to the mover, and the link that does it.
pub struct Choice {
    pub place: Place,
    pub worth: Assessment,
    pub link: String,
}

enum Kind {
    /// Squares are the buttons of a form around the board.
    Buttons {
        can_move: bool,
    },
    Links(Vec<Choice>),
    /// One picture, which the caption beside it describes.
    Diagram,
}

#[derive(Template)]
#[template(path = "page/large-board.html")]
pub struct LargeBoard {
    t: Language,
    kind: Kind,
    position: UltimatePosition,
    sides: Sides,
    last: Option<UltimateStep>,
    advice: Option<Advice>,
    /// A square that a review or a puzzle points out.
    pointed: Option<Place>,
    /// The moves of the latest change, and how each enters.
    news: Vec<(UltimateStep, Entrance)>,
    /// In a patch, the only squares that are drawn.
    changed: Option<Vec<Place>>,
}

impl LargeBoard {
    pub fn diagram(t: Language, round: &UltimateRound, sides: Sides) -> Self {
        let position = round.position();
        let last = round.steps().last();
        Self {
            t,
            kind: Kind::Diagram,
            position,
            sides,
            last,
            advice: None,
            pointed: None,
            news: Vec::new(),
            changed: None,
        }
    }

    /// An empty board, on which a tap starts a match.
    pub fn inviting(t: Language, sides: Sides) -> Self {
        Self::playable(t, &UltimateRound::new(()), sides, true, &[], Entrance::Settled)
    }

    /// `news` are the moves of the latest change, which draw themselves in, the last by `entrance`.
    pub fn playable(
        t: Language,
        round: &UltimateRound,
        sides: Sides,
        can_move: bool,
        news: &[UltimateStep],
        entrance: Entrance,
    ) -> Self {
        let entering = |step: &UltimateStep| {
            (*step, if news.last() == Some(step) { entrance } else { Entrance::Now })
        };
        let kind = Kind::Buttons { can_move };
        let news = news.iter().map(entering).collect();
        Self { kind, news, ..Self::diagram(t, round, sides) }
    }

    pub fn explorable(
        t: Language,
        round: &UltimateRound,
        sides: Sides,
        choices: Vec<Choice>,
    ) -> Self {
        Self { kind: Kind::Links(choices), ..Self::diagram(t, round, sides) }
    }

    pub fn advising(self, advice: Option<Advice>) -> Self {
        Self { advice, ..self }
    }

    pub fn pointing_to(self, place: Place) -> Self {
        Self { pointed: Some(place), ..self }
    }

    /// The icon with which an empty square is marked, if it is.
    fn icon(&self, place: Place) -> Option<&'static str> {
        let Some(advice) = self.advice else {
            return (self.pointed == Some(place)).then_some("bulb");
        };
        if advice.kind != AdviceKind::Danger {
            return (advice.square == place.into()).then_some("bulb");
        }
        let loses =
            self.position.is_legal(place) && self.position.after(place).winning_move().is_some();
        loses.then_some("warning")
    }

    /// Where the helper's line is drawn: the whole of the picture is its 60 units, or one small board is.
    fn view_of(advice: Advice) -> String {
        let is_small = matches!(advice.kind, AdviceKind::WinBoard | AdviceKind::BlockBoard);
        let Some(place) = advice.square.place().filter(|_| is_small) else {
            return "0 0 60 60".into();
        };
        let index = i32::from(place.board.number() - 1);
        format!("{} {} 188 188", -1 - index % 3 * 63, -1 - index / 3 * 63)
    }

    /// For a round that is not over. A square changes only while it can be played, or is among the latest moves.
    pub(super) fn leave_out_same(&mut self, shown: &Self) {
        let in_play = |board: &Self| {
            let latest = board.news.iter().map(|(step, _)| step).chain(&board.last);
            board.position.legal_moves().chain(latest.map(|step| step.square)).collect::<Vec<_>>()
        };
        self.changed = Some([in_play(self), in_play(shown)].concat());
    }

    fn draws(&self, place: Place) -> bool {
        self.changed.as_ref().is_none_or(|changed| changed.contains(&place))
    }

    fn draws_in(&self, board: Square) -> bool {
        self.changed.as_ref().is_none_or(|changed| changed.iter().any(|place| place.board == board))
    }

    /// Whose colour the board is: the player's to move, or the winner's.
    fn colour(&self) -> Option<Seat> {
        let mover = (!self.position.playable().is_empty()).then(|| self.position.turn());
        mover.or(self.position.win().map(|win| win.mark)).map(|mark| self.sides.seat(mark))
    }

    fn is_diagram(&self) -> bool {
        matches!(self.kind, Kind::Diagram)
    }

    fn places_in(board: Square) -> [Place; 9] {
        Square::ALL.map(|square| Place { board, square })
    }

    fn is_last(&self, place: Place) -> bool {
        self.last.is_some_and(|step| step.square == place)
    }

    fn is_in_line(&self, board: Square) -> bool {
        self.position.win().is_some_and(|win| win.line.squares.contains(board))
    }

    /// The animation classes of the latest new move for which `is_its_doing` holds.
    fn entrance(&self, is_its_doing: impl Fn(Place) -> bool) -> &'static str {
        let new = self.news.iter().rfind(|(step, _)| is_its_doing(step.square));
        new.map_or("", |(_, entrance)| entrance.class())
    }

    fn entrance_at(&self, place: Place) -> &'static str {
        self.entrance(|played| played == place)
    }

    fn entrance_in(&self, board: Square) -> &'static str {
        self.entrance(|played| played.board == board)
    }

    fn latest_entrance(&self) -> &'static str {
        self.entrance(|_| true)
    }

    /// The playable boards as digits, for the script and the stylesheet.
    fn playable_in(position: UltimatePosition) -> String {
        position.playable().iter().map(|board| char::from(b'0' + board.number())).collect()
    }

    fn leads_to(&self, place: Place) -> String {
        Self::playable_in(self.position.after(place))
    }

    fn choice(&self, place: Place) -> Option<&Choice> {
        let Kind::Links(choices) = &self.kind else { return None };
        choices.iter().find(|choice| choice.place == place)
    }

    /// From 0 for the best squares to 3, since most chances lie too close together to shade as they are.
    fn shade(&self, choice: &Choice) -> usize {
        let Kind::Links(choices) = &self.kind else { return 0 };
        let best = choices.iter().map(|choice| choice.worth.percent).max().unwrap_or(0);
        // Where every square loses, none deserves a tick.
        [1, 5, 15].iter().filter(|&&gap| choice.worth.percent + gap < best).count()
            + usize::from(best == 0)
    }

    fn board_label(&self, board: Square) -> Message<'static> {
        match self.position.board_state(board) {
            BoardState::Won(mark) => self.t.board_won(board, mark),
            BoardState::Drawn => self.t.board_drawn(board),
            BoardState::Open if self.position.playable().contains(board) => {
                self.t.board_playable(board)
            }
            BoardState::Open => self.t.board_name(board),
        }
    }

    fn label(&self, place: Place) -> Message<'static> {
        let frees = || self.position.is_legal(place) && self.leads_to(place).len() > 1;
        match self.position.mark_at(place) {
            Some(mark) => self.t.square_taken(mark, place.square),
            None if self.icon(place).is_some() => self.t.square_marked(place.square),
            None if frees() => self.t.square_frees(place.square),
            None => self.t.square_empty(place.square),
        }
    }

    /// What a move is worth to the player of `mark`, as a screen reader hears it.
    pub fn worth(t: Language, mark: Mark, place: Place, worth: Assessment) -> Message<'static> {
        match worth.proved {
            Some(outcome) => t.worth_proved(mark, outcome, place.square),
            None => t.worth_estimate(mark, worth.percent, place.square),
        }
    }

    /// An SVG path from a move to the middle of each board that it leads to, on a board 18 units wide.
    fn path_onward(step: &UltimateStep) -> String {
        let cell = |square: Square| ((square.number() - 1) % 3, (square.number() - 1) / 3);
        let (left, top) = cell(step.square.board);
        let (x, y) = cell(step.square.square);
        let x = 6 * left + 2 * x + 1;
        let y = 6 * top + 2 * y + 1;
        step.after().playable().iter().map(cell).fold(String::new(), |mut path, (left, top)| {
            write!(path, "M{x} {y}L{} {}", 6 * left + 3, 6 * top + 3).ok();
            path
        })
    }
}
