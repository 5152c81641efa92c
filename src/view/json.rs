//! The public JSON. Its names and meanings are a promise: see `docs/interface.md`.

use serde::Serialize;

use super::{Snapshot, Viewer};
use crate::game::puzzle::Attempt;
use crate::game::room::Guest;
use crate::game::rules::{Ending, Mark, Round, SlipKind, Square, Variant};
use crate::game::series::Seat;
use crate::game::solver::{Level, SOLVER};

#[derive(Serialize)]
pub struct RoomJson<'a> {
    code: String,
    version: u64,
    you: Vec<u8>,
    settings: Settings,
    target: u32,
    draws: u32,
    winner: Option<u8>,
    seats: [SeatJson<'a>; 2],
    round: RoundJson<'a>,
    history: Vec<PastRound<'a>>,
    undo: Undo,
    resume: Option<String>,
}

#[derive(Serialize)]
struct Settings {
    level: Option<Level>,
    opener: &'static str,
    takeback: &'static str,
}

#[derive(Serialize)]
struct SeatJson<'a> {
    name: &'a str,
    holder: &'static str,
    present: bool,
    mark: Mark,
    score: u32,
    slips: u32,
    takebacks: u32,
}

#[derive(Serialize)]
struct RoundJson<'a> {
    number: u32,
    variant: Variant,
    opener: u8,
    moves: &'a [Square],
    board: String,
    turn: Option<u8>,
    doomed: Option<Square>,
    result: Option<&'static str>,
    winner: Option<u8>,
    line: Option<Vec<Square>>,
    takebacks: u32,
}

#[derive(Serialize)]
struct PastRound<'a> {
    number: u32,
    variant: Variant,
    moves: &'a [Square],
}

#[derive(Serialize)]
struct Undo {
    allowed: bool,
    ms_left: Option<u128>,
}

impl<'a> RoomJson<'a> {
    pub fn new(viewer: Viewer, snapshot: &'a Snapshot) -> Self {
        let room = &*snapshot.room;
        let role = viewer.role(room);
        let (series, current, tally) =
            (room.series(), &room.series().current, room.series().tally());
        let (round, position) = (&current.round, current.round.position());
        let takeback = room.takeback(role, viewer.now).ok();
        let past_rounds = series.history.iter().map(|past| PastRound {
            number: past.number,
            variant: past.round.variant(),
            moves: past.round.moves(),
        });
        Self {
            code: room.code().to_string(),
            version: room.version(),
            you: Seat::BOTH
                .into_iter()
                .filter(|&seat| role.holds(seat))
                .map(Seat::number)
                .collect(),
            settings: Settings {
                level: room.seats().computer_level(),
                opener: series.opener_rule.into(),
                takeback: room.takeback_rule().into(),
            },
            target: series.target.points(),
            draws: tally.draws,
            winner: series.winner().map(Seat::number),
            seats: Seat::BOTH.map(|seat| SeatJson {
                name: match (&room.seats().names[seat], seat) {
                    (Some(name), _) => name.as_str(),
                    (None, _) if room.seats().is_computer(seat) => "Computer",
                    (None, Seat::One) => "Player 1",
                    (None, Seat::Two) => "Player 2",
                },
                holder: match (seat, room.seats().guest) {
                    (Seat::Two, Guest::Open) => "open",
                    (Seat::Two, Guest::Computer(_)) => "computer",
                    _ => "person",
                },
                present: snapshot.present[seat],
                mark: current.mark_of(seat),
                score: tally.seats[seat].score,
                slips: tally.seats[seat].slips,
                takebacks: tally.seats[seat].takebacks,
            }),
            round: RoundJson {
                number: current.number,
                variant: round.variant(),
                opener: current.opener.number(),
                moves: round.moves(),
                board: Square::ALL
                    .map(|square| position.mark_at(square).map_or(".", Mark::letter))
                    .concat(),
                turn: current.turn().map(Seat::number),
                doomed: round.doomed(),
                result: round.ending().map(Ending::word),
                winner: current.winner().map(Seat::number),
                line: position.win().map(|win| win.line.squares.iter().collect()),
                takebacks: current.total_takebacks(),
            },
            history: past_rounds.collect(),
            undo: Undo {
                allowed: takeback.is_some(),
                ms_left: takeback
                    .and_then(|takeback| takeback.time_left)
                    .map(|left| left.as_millis()),
            },
            resume: room.seats().token(role).map(|token| viewer.urls.resume(room.code(), token)),
        }
    }
}

#[derive(Serialize)]
pub struct ReviewJson {
    moves: Vec<PlayedMove>,
    result: Option<&'static str>,
    options: Vec<OpenMove>,
}

#[derive(Serialize)]
struct PlayedMove {
    square: Square,
    slip: Option<SlipKind>,
}

#[derive(Serialize)]
struct OpenMove {
    square: Square,
    outcome: &'static str,
    r#in: Option<u8>,
}

impl ReviewJson {
    pub fn new(round: &Round) -> Self {
        let moves = round.steps().map(|step| PlayedMove {
            square: step.square,
            slip: step.slip().map(|slip| slip.kind),
        });
        let options = round.legal_moves().iter().map(|square| {
            let value = SOLVER.value(round.next_step(square));
            OpenMove { square, outcome: value.word(), r#in: value.length() }
        });
        Self {
            moves: moves.collect(),
            result: round.ending().map(Ending::word),
            options: options.collect(),
        }
    }
}

#[derive(Serialize)]
pub struct PuzzleJson<'a> {
    goal: &'static str,
    r#in: Option<u8>,
    moves: &'a [Square],
    state: &'static str,
}

impl<'a> PuzzleJson<'a> {
    pub fn new(attempt: &'a Attempt) -> Self {
        let goal = attempt.puzzle.goal;
        Self {
            goal: goal.word(),
            r#in: goal.length(),
            moves: attempt.round.moves(),
            state: attempt.state.into(),
        }
    }
}
