use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};

use super::*;
use crate::common::{Device, Piece, Token};
use crate::rules::solver::Level;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Which device, what it asks, with which square, how old its form is, and the wait before.
type Act = (Device, u8, u8, u64, u64);

fn any_acts() -> impl Strategy<Value = Vec<Act>> {
    let device = select(vec![HOST, HOST, HOST, FRIEND, FRIEND, STRANGER]);
    let act = (device, 0..25_u8, 1..=9_u8, select(vec![0, 0, 0, 0, 0, 1, 3]), 0..3000_u64);
    prop::collection::vec(act, 0..300)
}

fn any_setup() -> impl Strategy<Value = Setup> {
    let computers = [Level::Easy, Level::Medium, Level::Tough, Level::Hard]
        .map(|level| Guest::Computer(level.into()));
    let choices = (
        select([&[Guest::Open, Guest::SameDevice, Guest::SameDevice], &computers[..]].concat()),
        select(vec![Variant::Classic, Variant::Vanish]),
        select(vec![Target::One, Target::Two, Target::Three]),
        select(vec![OpenerRule::Alternate, OpenerRule::Loser]),
        select(vec![TakebackRule::Timed, TakebackRule::Untimed]),
        ["\\PC{0,12}", "\\PC{0,12}"],
    );
    choices.prop_map(|(guest, variant, target, opener_rule, takeback_rule, names)| {
        let names = PerSeat(names.map(|name| Name::cleaned(&name)));
        Setup { variant, target, opener_rule, takeback_rule, names, ..setup(guest) }
    })
}

/// Rooms as play leaves them.
pub fn any_room() -> impl Strategy<Value = Room> {
    (any_setup(), any_acts()).prop_map(|(setup, acts)| {
        let mut rig = Rig::new(setup);
        for act in acts {
            let command = command(&mut rig, act);
            rig.send(act.0, &command).ok();
        }
        rig.room
    })
}

fn command(rig: &mut Rig, (_, kind, number, age, wait): Act) -> Command {
    rig.wait(wait);
    let version = rig.room.version().saturating_sub(age);
    let variant = (number < 3).then_some(Variant::Vanish);
    let seat = Seat::BOTH[usize::from(number % 2)];
    let piece = (number < 5).then_some(Piece::Cat);
    let preferences = Preferences { piece, has_helper: number % 4 == 0 };
    match kind {
        0 | 1 => Command::Undo { version, received: rig.now },
        2 | 3 => Command::Next { version, variant },
        4 => Command::Rematch { version, variant, difficulty: None },
        5 => Command::Join {
            name: Name::cleaned(&"é".repeat(usize::from(number % 3))),
            preferences,
            is_returning: None,
            first_move: None,
        },
        6 => Command::Release { version },
        // The token of seat 1, of seat 2 if it has one, or of nobody.
        7 => {
            let player = Seat::new(number % 3).and_then(|seat| rig.room.seats.player(seat));
            Command::Resume { token: player.map_or(Token(Uuid::nil()), |player| player.token) }
        }
        8 => Command::Rename { seat, name: Name::cleaned("ü"), preferences: Some(preferences) },
        9 => Command::PickPiece {
            seat,
            piece: Piece::ALL[..2].get(usize::from(number % 3)).copied(),
        },
        10 => Command::SwitchHelper { seat, is_on: number < 7 },
        11 if number == 1 => Command::Resign { version },
        _ => Command::Move { version, square: square(number) },
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_commands_keep_a_room_sound(setup in any_setup(), acts in any_acts()) {
        let mut rig = Rig::new(setup);
        for act in acts {
            let before = rig.room.clone();
            let role = rig.role(act.0);
            let command = command(&mut rig, act);
            let refused = rig.send(act.0, &command).is_err();
            let room = &rig.room;

            prop_assert!(*room == before || (!refused && room.version() == before.version() + 1));
            prop_assert!(role.is_seated() || room.series.rounds().eq(before.series.rounds()));
            let resumed = match command {
                Command::Resume { token } => before.seats.seat_of(token).map(|seat| (seat, token)),
                _ => None,
            };
            if let Some((seat, token)) = resumed {
                prop_assert!(rig.role(act.0).holds(seat) && room.seats.seat_of(token).is_none());
            }
            prop_assert!(room.seats.host == before.seats.host || matches!(resumed, Some((Seat::One, _))));
            prop_assert!(!matches!(room.seats.guest, Guest::Person(guest) if guest.device == room.seats.host.device));

            let mut names = before.seats.names.clone();
            match command {
                Command::Join { name: Some(name), .. } if before.seats.is_open() => names[Seat::Two] = Some(name),
                Command::Join { .. } if before.seats.is_open() => {
                    names[Seat::Two].take_if(|_| before.seats.unseated[Seat::Two].is_some_and(|former| former != act.0 && !role.is_seated()));
                }
                Command::Rename { seat, name, .. } if role == Role::Both && name == names[seat.other()] => names.0.reverse(),
                Command::Rename { seat, name, .. } if role.holds(seat) => names[seat] = name,
                _ => {}
            }
            prop_assert_eq!(&room.seats.names, &names);
            prop_assert_eq!(room.seats.pieces, room.seats.pieces.distinct());
            prop_assert!(room.seats.is_one_device() || room.seats.helpers == PerSeat::default());
            prop_assert!(Seat::BOTH.iter().all(|&seat| room.series.score(seat) <= room.series.target.points()));
            prop_assert!(!room.series.current.turn().is_some_and(|seat| room.seats.is_computer(seat)));
        }
    }

    #[test]
    fn a_take_back_restores_the_exact_position(setup in any_setup(), acts in any_acts()) {
        let mut rig = Rig::new(setup);
        for act in acts {
            let before = rig.room.series.clone();
            let command = command(&mut rig, act);
            if rig.send(act.0, &command).is_ok() && matches!(command, Command::Move { .. }) {
                let moved = rig.room.clone();
                prop_assert_eq!(rig.undo(act.0), Ok(()));
                let after = &rig.room.series;
                // Rounds are equal only if their pieces are the same age.
                prop_assert_eq!(&after.current.round, &before.current.round);
                prop_assert_eq!(Seat::BOTH.map(|seat| after.score(seat)), Seat::BOTH.map(|seat| before.score(seat)));
                prop_assert_eq!(after.current.total_takebacks(), before.current.total_takebacks() + 1);
                rig.room = moved;
            }
        }
    }
}

/// Otherwise the properties above could hold only because nothing much happens.
#[test]
fn the_commands_reach_resumed_seats_named_guests_and_rematches() {
    let mut runner = TestRunner::deterministic();
    let mut reached = [0; 3];
    for _ in 0..100 {
        let (setup, acts) = (any_setup(), any_acts()).new_tree(&mut runner).unwrap().current();
        let mut rig = Rig::new(setup);
        for act in acts {
            let command = command(&mut rig, act);
            let version = rig.room.version();
            rig.send(act.0, &command).ok();
            match command {
                _ if rig.room.version() == version => {}
                Command::Resume { .. } => reached[0] += 1,
                Command::Join { name: Some(_), .. } => reached[1] += 1,
                Command::Rematch { .. } => reached[2] += 1,
                _ => {}
            }
        }
    }
    assert!(reached.iter().all(|&count| count >= 10), "{reached:?}");
}
