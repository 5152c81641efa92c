mod journal;
mod play;
mod properties;
mod record;
mod seats;

use std::time::{Duration, UNIX_EPOCH};

use rand::SeedableRng;
use rand::rngs::StdRng;
use uuid::Uuid;

pub use properties::{any_room, seeded};

use super::*;
use crate::common::Device;

pub const HOST: Device = Device(Uuid::from_u128(1));
pub const FRIEND: Device = Device(Uuid::from_u128(2));
pub const STRANGER: Device = Device(Uuid::from_u128(3));

fn square(number: u8) -> Move {
    Move::Small(crate::rules::tests::square(number))
}

pub fn setup(guest: Guest) -> Setup {
    Setup {
        guest,
        variant: Variant::Classic,
        target: Target::Two,
        opener_rule: OpenerRule::Alternate,
        takeback_rule: TakebackRule::Timed,
        names: PerSeat::default(),
        preferences: PerSeat::default(),
        from: None,
        first: Seat::One,
        first_move: None,
    }
}

pub fn room_left_at(changed_at: SystemTime, played: bool) -> Room {
    let mut rng = StdRng::seed_from_u64(changed_at.duration_since(UNIX_EPOCH).unwrap().as_secs());
    let room = Room::new(HOST, setup(Guest::SameDevice), &mut context(Moment::default(), &mut rng));
    Room { changed_at, played, ..room }
}

/// A room with a manual clock and seeded dice.
pub struct Rig {
    pub room: Room,
    pub now: Moment,
    rng: StdRng,
}

impl Rig {
    pub fn new(setup: Setup) -> Self {
        let now = Moment::default();
        let mut rng = StdRng::seed_from_u64(7);
        let room = Room::new(HOST, setup, &mut context(now, &mut rng));
        Self { room, now, rng }
    }

    pub fn two_devices() -> Self {
        let mut rig = Self::new(setup(Guest::Open));
        rig.join(FRIEND).unwrap();
        rig
    }

    pub fn wait(&mut self, milliseconds: u64) {
        self.now = self.now + Duration::from_millis(milliseconds);
    }

    pub fn send(&mut self, device: Device, command: &Command) -> Result<(), Refusal> {
        if let Some(room) =
            self.room.apply(device, command, &mut context(self.now, &mut self.rng))?
        {
            self.room = room;
        }
        Ok(())
    }

    pub fn tap(&mut self, device: Device, number: u8) -> Result<(), Refusal> {
        let variant = self.room.series.current.round.variant();
        let square = Move::parse(variant, &number.to_string()).unwrap();
        self.send(device, &Command::Move { version: self.room.version(), square })
    }

    /// Each move is made by the device whose turn it is.
    pub fn play(&mut self, squares: &[u8]) {
        for &number in squares {
            let player = self.room.seats.player(self.room.series.current.turn().unwrap()).unwrap();
            self.tap(player.device, number).unwrap();
        }
    }

    pub fn undo(&mut self, device: Device) -> Result<(), Refusal> {
        self.send(device, &Command::Undo { version: self.room.version(), received: self.now })
    }

    pub fn resign(&mut self, device: Device) -> Result<(), Refusal> {
        self.send(device, &Command::Resign { version: self.room.version() })
    }

    pub fn next(&mut self, variant: Option<Variant>) -> Result<(), Refusal> {
        self.send(HOST, &Command::Next { version: self.room.version(), variant })
    }

    pub fn join(&mut self, device: Device) -> Result<(), Refusal> {
        self.join_as(device, "")
    }

    pub fn join_as(&mut self, device: Device, name: &str) -> Result<(), Refusal> {
        let name = Name::cleaned(name);
        self.send(
            device,
            &Command::Join {
                name,
                preferences: Preferences::default(),
                is_returning: None,
                first_move: None,
            },
        )
    }

    pub fn release(&mut self, device: Device) -> Result<(), Refusal> {
        self.send(device, &Command::Release { version: self.room.version() })
    }

    pub fn role(&self, device: Device) -> Role {
        self.room.seats.role(Some(device))
    }

    pub fn digits(&self) -> String {
        self.room.series.current.round.digits()
    }
}

fn context(now: Moment, rng: &mut StdRng) -> Context<'_, StdRng> {
    Context { now, date: UNIX_EPOCH + Duration::from_hours(500_000), rng, search_limit: 2_000 }
}
