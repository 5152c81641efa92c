//! A room as stored bytes, in postcard's wire format.
//!
//! The order of fields and variants here *is* the format. To change it, add a variant to
//! [`Record`] and a migration that raises the file's format; keep reading the old ones.
//! Settings are stored as their public words, so the live enums are free to change order.

use std::str::FromStr;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::handover::Handovers;
use super::{FormerGuest, Guest, LastMove, Room, Seats, Versions};
use crate::common::{Code, Device, Name, Player, Token};
use crate::rules::AnyRound;
use crate::rules::series::{PastMatch, PerSeat, Seat, SeatTally, SeatedRound, Series, Stop, Tally};

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("malformed record: {0}")]
    Malformed(#[from] postcard::Error),
    #[error("impossible {0}")]
    Impossible(&'static str),
}

#[derive(Serialize, Deserialize)]
enum Record<'a> {
    #[serde(borrow)]
    V1(RoomV1<'a>),
    V2(RoomV1<'a>, HandoversV2<'a>),
    V3(RoomV1<'a>, HandoversV2<'a>, ExtrasV3<'a>),
    V4(RoomV1<'a>, HandoversV2<'a>, ExtrasV3<'a>, ExtrasV4),
}

#[derive(Default, Serialize, Deserialize)]
struct ExtrasV4 {
    /// The number of each round in `history` that was resigned, and the seat that did it.
    resigned: Vec<(u32, u8)>,
    past_match_resigned: Option<u8>,
    hidden: [bool; 2],
}

#[derive(Default, Serialize, Deserialize)]
struct ExtrasV3<'a> {
    was_host_asked: bool,
    #[serde(borrow)]
    pieces: [Option<&'a str>; 2],
    helpers: [bool; 2],
    is_aided: bool,
    given: usize,
    matches: [u32; 2],
    tournament: Option<&'a str>,
    numbers: [Option<usize>; 2],
    stop: Option<StopV3>,
}

/// Each number is the loser's seat.
#[derive(Serialize, Deserialize)]
enum StopV3 {
    TooSlow(u8),
    Forfeit(u8),
    Void,
    /// Only in a V4 record.
    Resigned(u8),
}

#[derive(Default, Serialize, Deserialize)]
struct HandoversV2<'a> {
    #[serde(borrow)]
    predecessor: Option<GuestNameV2<'a>>,
    rounds: Vec<(u32, GuestNameV2<'a>)>,
    past_match: Option<GuestNameV2<'a>>,
}

#[derive(Serialize, Deserialize)]
struct GuestNameV2<'a>(Option<&'a str>);

#[derive(Serialize, Deserialize)]
struct RoomV1<'a> {
    version: u64,
    match_version: u64,
    round_version: u64,
    host: PlayerV1,
    guest: GuestV1,
    names: [Option<&'a str>; 2],
    unseated: [Option<[u8; 16]>; 2],
    takeback_rule: &'a str,
    last_mover: Option<u8>,
    target: &'a str,
    opener_rule: &'a str,
    current: RoundV1<'a>,
    banked: TallyV1,
    history: Vec<RoundV1<'a>>,
    past_match: Option<(TallyV1, RoundV1<'a>)>,
}

#[derive(Serialize, Deserialize)]
pub struct PlayerV1 {
    device: [u8; 16],
    token: [u8; 16],
}

#[derive(Serialize, Deserialize)]
enum GuestV1 {
    Open,
    Host,
    Person(PlayerV1),
    Computer(String),
}

#[derive(Serialize, Deserialize)]
struct RoundV1<'a> {
    number: u32,
    opener: u8,
    variant: &'a str,
    moves: String,
    takebacks: [u32; 2],
}

#[derive(Serialize, Deserialize)]
struct TallyV1 {
    /// Each seat's score, slips and take-backs.
    seats: [(u32, u32, u32); 2],
    draws: u32,
}

pub fn encode(room: &Room) -> postcard::Result<Vec<u8>> {
    let Room { seats, series, handovers, .. } = room;
    let stored = RoomV1 {
        version: room.versions.latest,
        match_version: room.versions.match_changed,
        round_version: room.versions.round_began,
        host: PlayerV1::of(seats.host),
        guest: match seats.guest {
            Guest::Open => GuestV1::Open,
            Guest::SameDevice => GuestV1::Host,
            Guest::Person(player) => GuestV1::Person(PlayerV1::of(player)),
            Guest::Computer(difficulty) => GuestV1::Computer(difficulty.to_string()),
        },
        names: seats.names.0.each_ref().map(|name| name.as_ref().map(Name::as_str)),
        unseated: seats.unseated.0.map(|device| device.map(|device| device.0.into_bytes())),
        takeback_rule: room.takeback_rule.into(),
        last_mover: room.last_move.map(|last| last.seat.number()),
        target: series.target.into(),
        opener_rule: series.opener_rule.into(),
        current: RoundV1::of(&series.current),
        banked: TallyV1::of(series.banked),
        history: series.history.iter().map(RoundV1::of).collect(),
        past_match: series
            .past_match
            .as_ref()
            .map(|past| (TallyV1::of(past.tally), RoundV1::of(&past.last_round))),
    };
    let extras = ExtrasV3 {
        was_host_asked: seats.was_host_asked,
        pieces: seats.pieces.0.map(|piece| piece.map(Into::into)),
        helpers: seats.helpers.0,
        is_aided: room.is_aided,
        given: series.given,
        matches: series.matches.0,
        tournament: room.tournament.as_ref().map(Code::as_str),
        numbers: seats.numbers.0,
        stop: series.current.stop.map(StopV3::of),
    };
    let resigner = |played: &SeatedRound| played.resigner().map(Seat::number);
    let more = ExtrasV4 {
        resigned: (series.history.iter())
            .filter_map(|played| Some((played.number, resigner(played)?)))
            .collect(),
        past_match_resigned: series.past_match.as_ref().and_then(|it| resigner(&it.last_round)),
        hidden: room.hidden.0,
    };
    postcard::to_stdvec(&Record::V4(stored, HandoversV2::of(handovers), extras, more))
}

/// The other arguments are kept beside the record, where they can be searched.
pub fn decode(
    bytes: &[u8],
    code: Code,
    played: bool,
    changed_at: SystemTime,
) -> Result<Room, Unreadable> {
    let (stored, handovers, extras, more) = match postcard::from_bytes(bytes)? {
        Record::V1(stored) => (stored, None, None, None),
        Record::V2(stored, handovers) => (stored, Some(handovers), None, None),
        Record::V3(stored, handovers, extras) => (stored, Some(handovers), Some(extras), None),
        Record::V4(stored, handovers, extras, more) => {
            (stored, Some(handovers), Some(extras), Some(more))
        }
    };
    let extras = extras.unwrap_or_default();
    let more = more.unwrap_or_default();
    let earlier = |round: &RoundV1| {
        let resigned = more.resigned.iter().find(|(number, _)| *number == round.number);
        round.read(resigned.map(|&(_, seat)| StopV3::Resigned(seat)))
    };
    let [first_piece, second_piece] = extras.pieces.map(|word| word.map(setting).transpose());
    if stored.round_version > stored.match_version || stored.match_version > stored.version {
        return Err(Unreadable::Impossible("version"));
    }
    let seats = Seats {
        host: stored.host.read(),
        guest: match stored.guest {
            GuestV1::Open => Guest::Open,
            GuestV1::Host => Guest::SameDevice,
            GuestV1::Person(guest) => Guest::Person(guest.read()),
            GuestV1::Computer(word) => Guest::Computer(setting(&word)?),
        },
        names: PerSeat(stored.names.map(|name| name.and_then(Name::cleaned))),
        numbers: PerSeat(extras.numbers),
        was_host_asked: extras.was_host_asked,
        pieces: PerSeat([first_piece?, second_piece?]),
        helpers: PerSeat(extras.helpers),
        unseated: PerSeat(stored.unseated.map(|id| id.map(|id| Device(Uuid::from_bytes(id))))),
    };
    let series = Series {
        target: setting(stored.target)?,
        opener_rule: setting(stored.opener_rule)?,
        current: stored.current.read(extras.stop)?,
        given: extras.given,
        matches: PerSeat(extras.matches),
        banked: stored.banked.read(),
        history: stored.history.iter().map(earlier).collect::<Result<_, _>>()?,
        past_match: match stored.past_match {
            Some((tally, round)) => {
                let last_round = round.read(more.past_match_resigned.map(StopV3::Resigned))?;
                Some(Box::new(PastMatch { tally: tally.read(), last_round }))
            }
            None => None,
        },
    };
    Ok(Room {
        code,
        versions: Versions {
            latest: stored.version,
            match_changed: stored.match_version,
            round_began: stored.round_version,
        },
        changed_at,
        played,
        seats,
        series,
        handovers: handovers.unwrap_or_default().read(),
        is_aided: extras.is_aided,
        hidden: PerSeat(more.hidden),
        tournament: extras.tournament.and_then(Code::parse),
        takeback_rule: setting(stored.takeback_rule)?,
        last_move: stored.last_mover.map(seat).transpose()?.map(|seat| LastMove { seat, at: None }),
    })
}

pub fn setting<T: FromStr>(word: &str) -> Result<T, Unreadable> {
    word.parse().map_err(|_| Unreadable::Impossible("setting"))
}

fn seat(number: u8) -> Result<Seat, Unreadable> {
    Seat::new(number).ok_or(Unreadable::Impossible("seat"))
}

impl<'a> HandoversV2<'a> {
    fn of(handovers: &'a Handovers) -> Self {
        let name = |guest: &'a FormerGuest| GuestNameV2(guest.0.as_ref().map(Name::as_str));
        Self {
            predecessor: handovers.predecessor.as_ref().map(name),
            rounds: handovers.rounds.iter().map(|(last, guest)| (*last, name(guest))).collect(),
            past_match: handovers.past_match.as_ref().map(name),
        }
    }

    fn read(&self) -> Handovers {
        let guest = |name: &GuestNameV2| FormerGuest(name.0.and_then(Name::cleaned));
        Handovers {
            predecessor: self.predecessor.as_ref().map(guest),
            rounds: self.rounds.iter().map(|(last, name)| (*last, guest(name))).collect(),
            past_match: self.past_match.as_ref().map(guest),
        }
    }
}

impl StopV3 {
    fn of(stop: Stop) -> Self {
        match stop {
            Stop::TooSlow(seat) => Self::TooSlow(seat.number()),
            Stop::Forfeit(seat) => Self::Forfeit(seat.number()),
            Stop::Void => Self::Void,
            Stop::Resigned(seat) => Self::Resigned(seat.number()),
        }
    }

    fn read(self) -> Result<Stop, Unreadable> {
        Ok(match self {
            Self::TooSlow(number) => Stop::TooSlow(seat(number)?),
            Self::Forfeit(number) => Stop::Forfeit(seat(number)?),
            Self::Void => Stop::Void,
            Self::Resigned(number) => Stop::Resigned(seat(number)?),
        })
    }
}

impl PlayerV1 {
    pub fn of(player: Player) -> Self {
        Self { device: player.device.0.into_bytes(), token: player.token.0.into_bytes() }
    }

    pub fn read(&self) -> Player {
        Player {
            device: Device(Uuid::from_bytes(self.device)),
            token: Token(Uuid::from_bytes(self.token)),
        }
    }
}

impl RoundV1<'_> {
    fn of(played: &SeatedRound) -> Self {
        Self {
            number: played.number,
            opener: played.opener.number(),
            variant: played.round.variant().into(),
            moves: played.round.digits(),
            takebacks: played.takebacks.0,
        }
    }

    fn read(&self, stop: Option<StopV3>) -> Result<SeatedRound, Unreadable> {
        let round = AnyRound::from_digits(setting(self.variant)?, &self.moves);
        Ok(SeatedRound {
            number: self.number,
            opener: seat(self.opener)?,
            round: round.map_err(|_| Unreadable::Impossible("move"))?,
            takebacks: PerSeat(self.takebacks),
            stop: stop.map(StopV3::read).transpose()?,
        })
    }
}

impl TallyV1 {
    fn of(tally: Tally) -> Self {
        Self {
            seats: tally.seats.0.map(|seat| (seat.score, seat.slips, seat.takebacks)),
            draws: tally.draws,
        }
    }

    fn read(&self) -> Tally {
        let seats =
            self.seats.map(|(score, slips, takebacks)| SeatTally { score, slips, takebacks });
        Tally { seats: PerSeat(seats), draws: self.draws }
    }
}
