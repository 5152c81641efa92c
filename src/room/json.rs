//! A room's public JSON. Its names and meanings are a promise: see `docs/interface.md`.

use serde::Serialize;

use super::Snapshot;
use super::state::Guest;
use crate::page::Viewer;
use crate::rules::series::{Seat, Stop};
use crate::rules::solver::Level;
use crate::rules::ultimate::BoardState;
use crate::rules::{AnyPosition, Difficulty, Ending, Mark, Move, Square, Variant};
use crate::text::Language;

#[derive(Serialize)]
pub struct RoomJson {
    code: String,
    version: u64,
    you: Vec<u8>,
    settings: Settings,
    target: u32,
    draws: u32,
    winner: Option<u8>,
    seats: [SeatJson; 2],
    round: RoundJson,
    history: Vec<PastRound>,
    undo: Undo,
    resume: Option<String>,
    tournament: Option<GameJson>,
}

#[derive(Serialize)]
struct GameJson {
    code: String,
    can_claim: bool,
    paused: bool,
    stopped: Option<&'static str>,
}

#[derive(Serialize)]
struct Settings {
    level: Option<Level>,
    step: Option<u8>,
    opener: &'static str,
    takeback: &'static str,
}

#[derive(Serialize)]
struct SeatJson {
    name: String,
    holder: &'static str,
    present: bool,
    mark: Mark,
    score: u32,
    slips: u32,
    takebacks: u32,
    matches: u32,
    piece: Option<&'static str>,
    helper: bool,
}

#[derive(Serialize)]
struct RoundJson {
    number: u32,
    variant: Variant,
    opener: u8,
    moves: Vec<Move>,
    board: String,
    boards: Option<String>,
    legal: Vec<Move>,
    turn: Option<u8>,
    doomed: Option<Square>,
    result: Option<&'static str>,
    winner: Option<u8>,
    line: Option<Vec<Square>>,
    resigned: bool,
    takebacks: u32,
}

#[derive(Serialize)]
struct PastRound {
    number: u32,
    variant: Variant,
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Undo {
    allowed: bool,
    ms_left: Option<u128>,
}

impl RoomJson {
    pub fn new(viewer: Viewer, snapshot: &Snapshot) -> Self {
        let room = &*snapshot.room;
        let role = room.role(viewer.device);
        let series = room.series();
        let current = &room.series().current;
        let tally = room.series().tally();
        let round = &current.round;
        let players = room.seats().who(Language::ENGLISH);
        let takeback = room.takeback(role, viewer.now).ok();
        let past_rounds = series.history.iter().map(|past| PastRound {
            number: past.number,
            variant: past.round.variant(),
            moves: past.round.moves().to_vec(),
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
                level: room.difficulty().map(Difficulty::level),
                step: room
                    .difficulty()
                    .filter(|_| round.variant() == Variant::Ultimate)
                    .map(Difficulty::step),
                opener: series.opener_rule.into(),
                takeback: room.takeback_rule().into(),
            },
            target: series.target.points(),
            draws: tally.draws,
            winner: series.winner().map(Seat::number),
            seats: Seat::BOTH.map(|seat| SeatJson {
                name: players[seat].bare(Language::ENGLISH),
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
                matches: room.matches_won()[seat],
                piece: room.seats().pieces[seat].map(Into::into),
                helper: room.seats().helpers[seat],
            }),
            round: RoundJson {
                number: current.number,
                variant: round.variant(),
                opener: current.opener.number(),
                moves: round.moves().to_vec(),
                board: round
                    .position()
                    .marks()
                    .iter()
                    .map(|it| it.map_or(".", Mark::letter))
                    .collect(),
                boards: boards_of(round.position()),
                legal: current.turn().map(|_| round.legal_moves().collect()).unwrap_or_default(),
                turn: current.turn().map(Seat::number),
                doomed: current.turn().and(round.doomed()),
                result: match current.stop {
                    Some(Stop::Void) => Some("void"),
                    Some(_) => Some("win"),
                    None => round.ending().map(Ending::word),
                },
                winner: current.winner().map(Seat::number),
                line: round.win().map(|win| win.line.squares.iter().collect()),
                resigned: current.resigner().is_some(),
                takebacks: current.total_takebacks(),
            },
            history: past_rounds.collect(),
            undo: Undo {
                allowed: takeback.is_some(),
                ms_left: takeback
                    .and_then(|takeback| takeback.time_left)
                    .map(|left| left.as_millis()),
            },
            resume: (room.seats().token(role).filter(|_| room.tournament().is_none()))
                .map(|token| viewer.urls.resume(room.code(), token)),
            tournament: room.tournament().map(|code| GameJson {
                code: code.to_string(),
                can_claim: snapshot.claimable_by(role).is_some(),
                paused: snapshot.is_paused(),
                stopped: current.stop.and_then(|stop| match stop {
                    Stop::TooSlow(_) => Some("claimed"),
                    Stop::Forfeit(_) => Some("removed"),
                    Stop::Void => Some("ended"),
                    Stop::Resigned(_) => None,
                }),
            }),
        }
    }
}

fn boards_of(position: AnyPosition) -> Option<String> {
    let letter = |board| {
        Some(match position.board_state(board)? {
            BoardState::Won(mark) => mark.letter(),
            BoardState::Drawn => "-",
            BoardState::Open => ".",
        })
    };
    Square::ALL.into_iter().map(letter).collect()
}
