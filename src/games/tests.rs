use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};

use super::*;
use crate::common::Name;
use crate::lobby::Lobby;
use crate::page::tests::{snapshot_of, viewer};
use crate::page::{Action, CookieUpdate};
use crate::room::Post;
use crate::room::state::tests::{FRIEND, HOST, Rig, setup};
use crate::room::state::{Command, Guest, Setup};
use crate::room::tests::Page;
use crate::rules::Variant;
use crate::rules::series::{PerSeat, Target};
use crate::rules::solver::Level;
use crate::tests::{A_MONTH, NAMES, TODAY, form};

const NOW: Duration = Duration::from_hours(500_000);

/// Each game's code is one letter over and over.
fn code(letter: char) -> Code {
    Code::parse(&letter.to_string().repeat(Code::LENGTH)).unwrap()
}

fn room(letter: char, guest: Guest, moves: &[u8], minutes_ago: u64) -> Game {
    let names = PerSeat(NAMES.map(Name::cleaned));
    let mut rig = Rig::new(Setup { names, target: Target::One, ..setup(guest) });
    rig.join_as(FRIEND, NAMES[1]).ok();
    rig.play(moves);
    let date = UNIX_EPOCH + NOW - Duration::from_mins(minutes_ago);
    Game::Room(Arc::new(rig.room.with_code(code(letter)).with_date(date)))
}

fn games(viewer: Viewer) -> Games {
    let tournament = |letter, state, result| {
        let variant = Variant::Vanish;
        let changed_at = UNIX_EPOCH + NOW;
        Game::Tournament(ListedTournament {
            code: code(letter),
            variant,
            state,
            changed_at,
            result,
        })
    };
    let all = vec![
        room('C', Guest::Open, &[1, 4, 2, 5, 3], 3000),
        room('D', Guest::Open, &[5], 61),
        room('F', Guest::SameDevice, &[5], 0),
        room('H', Guest::Open, &[5, 1], 59),
        room('J', Guest::Open, &[5, 1, 9, 3, 2, 8, 7, 4, 6], 1),
        tournament('K', State::Waiting, None),
        tournament('M', State::Finished, Some((4, 2, 9))),
        tournament('N', State::Finished, None),
    ];
    Games::new(Viewer { date: UNIX_EPOCH + NOW, ..viewer }, all)
}

pub fn every_reply(viewer: Viewer) -> [Reply; 2] {
    let viewer = Viewer { progress: "record=1.vanish-hard-1-2-3", ..viewer };
    [games(viewer).show(None), Games::new(viewer, Vec::new()).show(None)]
}

fn letters(page: &Page, links: &str) -> String {
    page.attributes(links, "href").filter_map(|link| link.chars().last()).collect()
}

#[test]
fn your_move_comes_first_with_people_before_the_rest_and_then_waiting_and_finished() {
    let page = Page::from(games(viewer(HOST)).show(None));
    assert_eq!(letters(&page, ".entry"), "JHFKDMNC");
    assert_eq!(page.texts("main h2"), ["Your move", "Waiting", "Finished"]);
    let ages = page.texts(".ago");
    assert_eq!(
        [1, 2, 4, 7].map(|it| &*ages[it]),
        ["59 minutes ago", "just now", "1 hour ago", "2 days ago"]
    );
    let reviews: Vec<_> = page.attributes(".review-link", "href").collect();
    assert!(reviews.len() == 4 && reviews[3].contains("/review/classic/14253?room=C"));
}

#[test]
fn the_lobby_lists_running_tournaments_and_every_game_in_which_it_is_your_move() {
    let lobby = Lobby { games: games(viewer(HOST)), today: TODAY };
    let page = Page::from(lobby.show(&form(""), None));
    assert_eq!((letters(&page, ".entry"), page.texts("#due")), ("KJHF".into(), vec!["3".into()]));
}

#[test]
fn the_next_game_is_another_in_which_it_is_your_move() {
    let next = |games: Games, from| games.next(&form(&format!("from={}", code(from)))).location;
    assert_eq!(next(games(viewer(HOST)), 'J').unwrap(), format!("/play/r/{}", code('H')));
    assert_eq!(next(Games::new(viewer(HOST), Vec::new()), 'J').unwrap(), "/play/games");
}

#[test]
fn a_room_that_is_taken_off_the_lobby_waits_until_its_player_plays_there() {
    let mut rig = Rig::two_devices();
    let before = (rig.room.version(), rig.room.changed_at());
    let state = |rig: &Rig| Game::Room(Arc::new(rig.room.clone())).state(Some(FRIEND));
    rig.send(FRIEND, &Command::Forget).unwrap();
    assert_eq!((rig.room.version(), rig.room.changed_at()), before);
    rig.play(&[5]);
    assert_eq!(state(&rig), State::Waiting);
    rig.play(&[1, 9]);
    assert_eq!(state(&rig), State::YourMove);
}

#[test]
fn a_round_against_the_computer_counts_once_in_the_record() {
    let mut rig = Rig::new(setup(Guest::Computer(Level::Tough.into())));
    let mut progress = String::new();
    for action in [Action::Resign, Action::Undo, Action::Resign, Action::Next, Action::Resign] {
        let fields = form(&format!("version={}", rig.room.version()));
        let post =
            Post::read(Viewer { progress: &progress, ..viewer(HOST) }, action, &fields, &rig.room);
        rig.send(HOST, &post.order(&rig.room).unwrap().1).unwrap();
        if let [CookieUpdate::Progress(new)] =
            &*post.reply(None, &snapshot_of(&rig), None, A_MONTH).cookies
        {
            progress.clone_from(new);
        }
    }
    let page = Page::from(
        Games::new(Viewer { progress: &progress, ..viewer(HOST) }, Vec::new()).show(None),
    );
    assert_eq!(page.texts(".record tr + tr > *"), ["Classic Tough", "0", "0", "2"]);
}
