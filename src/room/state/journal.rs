//! What a device has played in a server's room by itself, for the server to check and replay.
//!
//! Each entry is one change, and so one version: `5`, `undo`, `resign`, `next.vanish`, `again.classic.hard`, `again.ultimate.5`,
//! `name.1.QW5h`, `name.1.QW5h.cat.off`, `piece.2.cat` or `helper.1.on`. The computer's reply follows a star, as in `57*73`.
//! Devices store entries and send them to later releases, so these forms never change. None needs escaping in a form.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use rand::Rng;

use super::{Command, Context, Preferences, Refusal, Room};
use crate::common::{Device, Moment, Name};
use crate::rules::Move;
use crate::rules::series::{OpenerRule, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Journal {
    pub entries: Vec<String>,
    /// `version` and `digest` describe the device's room after the last entry.
    pub version: u64,
    pub digest: u64,
}

impl Journal {
    pub fn leading_to(room: &Room, entries: Vec<String>) -> Self {
        Self { entries, version: room.version(), digest: room.digest() }
    }
}

impl Room {
    /// The entry for the command that has just produced this room. `None` for a command that needs the server.
    pub fn journal_entry(&self, command: &Command) -> Option<String> {
        let round = &self.series.current.round;
        let variant: &str = round.variant().into();
        let change = match command {
            Command::Move { square, .. } => square.to_string(),
            Command::Undo { .. } => "undo".into(),
            Command::Resign { .. } => "resign".into(),
            Command::Next { .. } => format!("next.{variant}"),
            Command::Rematch { difficulty, .. } => {
                format!(
                    "again.{variant}.{}",
                    difficulty.map(|it| it.to_string()).unwrap_or_default()
                )
            }
            Command::Rename { seat, name, preferences } => {
                let name = URL_SAFE_NO_PAD.encode(name.as_ref().map_or("", Name::as_str));
                let rest = preferences.map(|it| format!(".{it}")).unwrap_or_default();
                format!("name.{}.{name}{rest}", seat.number())
            }
            Command::PickPiece { seat, piece } => {
                format!("piece.{}.{}", seat.number(), piece.map_or("", Into::into))
            }
            Command::SwitchHelper { seat, is_on } => {
                format!("helper.{}.{}", seat.number(), if *is_on { "on" } else { "off" })
            }
            _ => return None,
        };
        let has_replied = self.versions.match_changed == self.versions.latest
            && self.last_move.is_some_and(|last| self.seats.is_computer(last.seat));
        Some(match round.moves().last().filter(|_| has_replied) {
            Some(reply) => format!("{change}*{reply}"),
            None => change,
        })
    }

    /// The room after the entries that it does not have yet, or `None` if it has them all.
    ///
    /// It may have the first few, from a post whose answer was lost. If it has other changes in their place,
    /// it will not end up as the device's room did, and the journal is refused.
    pub(super) fn replay(
        &self,
        device: Device,
        journal: &Journal,
        context: &mut Context<impl Rng>,
    ) -> Result<Option<Self>, Refusal> {
        if !self.seats.is_one_device() {
            return Err(Refusal::TwoDevices);
        }
        let new = journal.version.checked_sub(self.version()).and_then(|count| {
            journal.entries.get(journal.entries.len().checked_sub(count.try_into().ok()?)?..)
        });
        let new = new.ok_or(Refusal::Stale)?;
        let end =
            new.iter().try_fold(self.clone(), |room, entry| room.after(device, entry, context));
        let end = end.filter(|room| room.digest() == journal.digest).ok_or(Refusal::Stale)?;
        Ok((!new.is_empty()).then(|| end.with_time_of_move(None)))
    }

    /// The journal of a device that played as many of `entries` as can be played here.
    #[cfg(any(test, fuzzing))]
    pub fn playable_journal(
        &self,
        device: Device,
        entries: &[String],
        context: &mut Context<impl Rng>,
    ) -> Journal {
        let mut room = self.clone();
        let mut play = |entry: &&String| {
            room.clone().after(device, entry, context).map(|next| room = next).is_some()
        };
        let played = entries.iter().take_while(|entry| play(entry)).cloned().collect();
        Journal::leading_to(&room, played)
    }

    fn after(self, device: Device, entry: &str, context: &mut Context<impl Rng>) -> Option<Self> {
        let (change, reply) = entry.split_once('*').unwrap_or((entry, ""));
        let command = self.command_for(change, context.now)?;
        // The device has already checked that its take-backs were in time, so treat each move as just made.
        let room = self.with_time_of_move(Some(context.now));
        let mut room = room.changed_by(device, &command, context).ok()??;
        // Devices that wrote this word let seat 1 open every rematch.
        if change.starts_with("rematch.") && room.series.opener_rule == OpenerRule::Alternate {
            room.series.current.opener = Seat::One;
        }
        if room.computer_to_move().is_none() {
            return reply.is_empty().then_some(room);
        }
        let reply = Move::parse(room.series.current.round.variant(), reply)?;
        room.place(Seat::Two, reply, context.now).ok().map(|()| room)
    }

    fn command_for(&self, change: &str, received: Moment) -> Option<Command> {
        let version = self.version();
        let in_play = self.series.current.round.variant();
        let seat = |digit: &str| Seat::new(digit.parse().ok()?);
        Some(match *change.split('.').collect::<Vec<_>>() {
            ["undo"] => Command::Undo { version, received },
            ["resign"] => Command::Resign { version },
            [square] => Command::Move { version, square: Move::parse(in_play, square)? },
            ["next", variant] => Command::Next { version, variant: Some(variant.parse().ok()?) },
            ["again" | "rematch", variant, word] => {
                let variant = Some(variant.parse().ok()?);
                Command::Rematch { version, variant, difficulty: word.parse().ok() }
            }
            ["name", digit, encoded, ref rest @ ..] => {
                let typed = String::from_utf8(URL_SAFE_NO_PAD.decode(encoded).ok()?).ok()?;
                let preferences = Preferences::from_words(rest);
                Command::Rename { seat: seat(digit)?, name: Name::parse(&typed).ok()?, preferences }
            }
            ["piece", digit, piece] => {
                Command::PickPiece { seat: seat(digit)?, piece: piece.parse().ok() }
            }
            ["helper", digit, word] => {
                Command::SwitchHelper { seat: seat(digit)?, is_on: word == "on" }
            }
            _ => return None,
        })
    }

    /// A hash of the names and the moves. It does not use the record, whose format may differ across a deploy.
    fn digest(&self) -> u64 {
        let names = self.seats.names.0.iter().flatten().map(|name| name.as_str().to_owned());
        let rounds = self.series.rounds().map(|played| played.round.digits());
        stable_hash(&names.chain(rounds).collect::<Vec<_>>().join(" "))
    }
}

/// FNV-1a. It is the same on every machine and in every release, which the standard library's hash is not.
pub(super) fn stable_hash(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}
