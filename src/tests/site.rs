//! Every page of the site, in every state that changes its words.

use std::sync::Arc;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{A_MONTH, body, form, lobby_of, review_of};
use crate::common::{Code, Name, Retention};
use crate::guides::{RulesPage, StrategyPage};
use crate::lobby::{NewRoom, find};
use crate::offline::UnreachablePage;
use crate::page::tests::snapshot_of;
use crate::page::{Action, Fault, Origin, Problem, Reply, Viewer, links};
use crate::puzzle::problems::{DAMAGED_LINK, no_such_length};
use crate::room::problems::ALREADY_RESUMED;
use crate::room::state::tests::{FRIEND, HOST, Rig, STRANGER, setup};
use crate::room::state::{Command, Guest, Refusal, Room, Setup};
use crate::room::{self, Expiry, Post, Snapshot};
use crate::rules::Variant::{Classic, Vanish};
use crate::rules::series::{PerSeat, Seat, Target};
use crate::rules::solver::{Level, SOLVER};
use crate::rules::{Difficulty, SmallRound, SmallVariant, Variant, computers_move};

/// In letters that no message uses.
pub const NAMES: [&str; 2] = ["Ζωή", "שרה"];

fn stalemate() -> String {
    "1234569".repeat(8) + "1234"
}

fn perfect_vanish() -> String {
    let mut round = SmallRound::new(SmallVariant::Vanish);
    while let Some(square) = SOLVER.choose(Level::Hard, &round, &mut rand::rng()) {
        round.play(square).unwrap();
    }
    round.digits()
}

/// Each kind of room after each step of two matches: wins, a draw, a stalemate and a miscount.
fn rooms() -> Vec<Snapshot> {
    let rounds = [
        (Classic, "519328746"),
        (Vanish, &*stalemate()),
        (Vanish, "53712985"),
        (Classic, "142596"),
        (Classic, "14253"),
        (Classic, "14253"),
        (Classic, "14253"),
    ]
    .map(|(variant, moves)| (variant, moves.to_owned()));
    let mut rooms = Vec::new();
    for (guest, is_named) in
        [(Guest::SameDevice, false), (Guest::SameDevice, true), (Guest::Open, true)]
    {
        let names = PerSeat(NAMES.map(|name| Name::cleaned(name).filter(|_| is_named)));
        let mut rig = Rig::new(Setup { names, target: Target::Two, ..setup(guest) });
        rooms.push(snapshot_of(&rig));
        rig.join(FRIEND).ok();
        for (variant, moves) in &rounds {
            let version = rig.room.version();
            let variant = Some(*variant);
            rig.next(variant)
                .or_else(|_| {
                    rig.send(HOST, &Command::Rematch { version, variant, difficulty: None })
                })
                .ok();
            for (digit, number) in moves.bytes().zip(1..) {
                rooms.extend((number < 10).then(|| snapshot_of(&rig)));
                rig.play(&[digit - b'0']);
            }
            rooms.push(snapshot_of(&rig));
        }
        rooms.push(Snapshot { present: PerSeat([false; 2]), ..snapshot_of(&rig) });
        rig.undo(HOST).or_else(|_| rig.undo(FRIEND)).unwrap();
        rooms.push(Snapshot { present: PerSeat([false; 2]), ..snapshot_of(&rig) });
        for change in [Rig::release, Rig::join] {
            change(&mut rig, HOST).unwrap();
            rooms.push(snapshot_of(&rig));
        }
    }
    let mut rig =
        Rig::new(Setup { names: PerSeat([NAMES[0]; 2].map(Name::cleaned)), ..setup(Guest::Open) });
    rig.play(&[5]);
    rooms.push(snapshot_of(&rig));
    rig.join(FRIEND).unwrap();
    rooms.push(Snapshot { present: PerSeat([false; 2]), ..snapshot_of(&rig) });
    rig.play(&[1]);
    rig.release(FRIEND).unwrap();
    rooms.push(snapshot_of(&rig));
    rig.join_as(STRANGER, NAMES[1]).unwrap();
    rooms.push(snapshot_of(&rig));
    let token = rig.room.seats().host.token;
    rig.send(FRIEND, &Command::Resume { token }).unwrap();
    rooms.push(snapshot_of(&rig));
    let mut rig = Rig::new(setup(Guest::Open));
    rooms.push(snapshot_of(&rig));
    rig.join(HOST).unwrap();
    for (seat, moves) in [(Seat::Two, [1, 4, 2].as_slice()), (Seat::One, &[5])] {
        rig.send(HOST, &Command::SwitchHelper { seat, is_on: true }).unwrap();
        rig.play(moves);
        rooms.push(snapshot_of(&rig));
    }
    rig.resign(HOST).unwrap();
    rooms.push(snapshot_of(&rig));
    for &level in Level::ALL {
        let mut rig = Rig::new(setup(Guest::Computer(level.into())));
        while let Some(square) = rig.room.series().current.round.legal_moves().next() {
            rig.play(&[square.number()]);
            rooms.push(snapshot_of(&rig));
        }
    }
    rooms.push(snapshot_of(&first_step_beaten()));
    rooms
}

fn first_step_beaten() -> Rig {
    let guest = Guest::Computer(Difficulty::EASIEST);
    let mut rig =
        Rig::new(Setup { variant: Variant::Ultimate, target: Target::One, ..setup(guest) });
    let dice = &mut StdRng::seed_from_u64(0);
    let choose = |room: &Room, dice: &mut StdRng| {
        computers_move(Level::Tough.into(), &room.series().current.round, 0, dice)
    };
    while let Some(square) = choose(&rig.room, dice) {
        rig.play(&[square.number()]);
    }
    assert!(rig.room.badge().is_some());
    rig
}

fn problems() -> Vec<Problem> {
    use Problem::*;

    let faults = [
        Fault::NotInAForm,
        Fault::Repeated,
        Fault::Missing,
        Fault::NotOneOf(&["1", "2"]),
        Fault::NoCode,
        Fault::NotANumber,
        Fault::NotASquare,
        Fault::NotAPlace,
        Fault::NotADate,
        Fault::NeedsComputer,
        Fault::Finished,
        Fault::Illegal,
    ];
    let mut problems = vec![
        CrossSite,
        TooLarge,
        TooSlow,
        CutOff,
        RateLimited(Duration::ZERO),
        NoSuchRoom,
        Incomplete,
        NoSuchPage,
        WrongMethod,
        ALREADY_RESUMED,
        LinkTooLong,
        DAMAGED_LINK,
        CannotRender,
        NoCookie,
        Busy,
        Full,
        CannotSave,
        SaveUncertain,
        CannotLoad,
        NotOnDevice,
        crate::puzzle::NoPuzzle::Finished.into(),
        crate::puzzle::NoPuzzle::Lost.into(),
        crate::puzzle::NoPuzzle::Unproved.into(),
        no_such_length(Vanish),
        CannotKeep,
        Crashed,
        NeedsConnection,
    ];
    problems.extend(<Refusal as strum::VariantArray>::VARIANTS.iter().copied().map(Problem::from));
    problems.extend(faults.map(|fault| BadField(fault.in_field("1"))));
    problems.extend(["55", "0", "142539"].map(|moves| links::round("classic", moves).unwrap_err()));
    problems
}

fn offline_pages(viewer: Viewer, servers: &Room) -> [Reply; 4] {
    let viewer = Viewer { is_offline: true, ..viewer };
    let own = Arc::new(servers.clone().with_code(Code::parse("Z22222222222").unwrap()));
    let snapshot = Snapshot { room: Arc::clone(&own), ..snapshot_of(&Rig::two_devices()) };
    [
        lobby_of(viewer, vec![own, Arc::new(servers.clone())]).show(&form(""), None),
        room::show(viewer, &snapshot, A_MONTH, &form("notice=kept-apart")),
        Reply::page(&UnreachablePage { viewer, next: "/".into(), is_tournament: false }),
        Reply::page(&UnreachablePage { viewer, next: "/".into(), is_tournament: true }),
    ]
}

pub fn every_page(viewer: Viewer) -> Vec<String> {
    let rooms: Vec<_> = rooms().into_iter().map(Arc::new).collect();
    let listed = || rooms.iter().map(|snapshot| Arc::clone(&snapshot.room)).collect();
    let long_name = form(&format!("name={0}&name1={0}", "λ".repeat(25)));
    let too_long = Problem::BadField(Fault::NameTooLong.in_field("name"));
    let mut replies = vec![
        Reply::page(&RulesPage { viewer }),
        lobby_of(Viewer { choices: "person=cat.on.λ", ..viewer }, Vec::new()).show(&form(""), None),
        lobby_of(viewer, listed()).show(&form(""), None),
        NewRoom::read(viewer, &long_name).failed(lobby_of(viewer, Vec::new()), too_long),
        find::reply(viewer, &form("code"), Err(Fault::NoCode.in_field("code").into())),
    ];
    replies.extend(
        problems()
            .into_iter()
            .map(|problem| Reply::problem(viewer, problem, Some(rooms[0].room.code()))),
    );
    for moves in ["", "52", "528", "1429", "14259", "142576", "5219743", "519328746"] {
        let shown = links::round("classic", moves).unwrap();
        replies.push(review_of(viewer, shown, &form("round=5219743&room=222222222222"), None));
    }
    for moves in ["21", "2", "1523784", &stalemate(), &perfect_vanish()] {
        replies.push(review_of(viewer, links::round("vanish", moves).unwrap(), &form(""), None));
    }

    replies
        .extend(Variant::ALL.iter().map(|&variant| Reply::page(&StrategyPage { viewer, variant })));
    replies.extend(crate::puzzle::tests::every_reply(viewer));
    replies.extend(crate::review::tests::coach::every_reply(viewer));
    replies.extend(crate::tournament::tests::every_reply(viewer));
    replies.extend(crate::games::tests::every_reply(viewer));
    replies.extend(crate::room::tests::every_reply(viewer));
    replies.extend(offline_pages(viewer, &rooms[0].room));

    let local = Origin::localhost();
    for seconds in [1, 60, 3_600, 172_800] {
        let expiry =
            Expiry { retention: Retention(Duration::from_secs(seconds)), until_restart: true };
        replies.push(room::show(viewer, &rooms[0], expiry, &form("")));
    }
    for snapshot in &rooms {
        for device in [Some(HOST), Some(FRIEND), Some(STRANGER), None] {
            let viewer = Viewer { device, ..viewer };
            replies.push(room::show(viewer, snapshot, A_MONTH, &form("")));
            let at_home = Viewer { origin: &local, came_from: Some(""), ..viewer };
            let query = form("paused=1");
            replies.push(room::show(at_home, snapshot, A_MONTH, &query));
        }
        let token = snapshot.room.seats().host.token.0.to_string();
        for device in [HOST, FRIEND, STRANGER].map(Some) {
            replies.push(room::ask_to_resume(Viewer { device, ..viewer }, snapshot, &token));
        }
        let guest = Viewer { device: Some(STRANGER), ..viewer };
        replies.push(Post::read(guest, Action::Join, &long_name, &snapshot.room).reply(
            None,
            snapshot,
            Some(too_long.into()),
            A_MONTH,
        ));
    }
    replies.into_iter().map(body).collect()
}
