//! A tournament's pages.

use std::sync::Arc;

use super::problems::{NO_SUCH_PIN, NO_SUCH_TOURNAMENT};
use super::state::tests::{DRAW, Hall, ORGANISER, X_WINS, device};
use super::state::{Command, NameRule, Refusal, Settings};
use super::{
    GamePanel, Layout, TournamentPost, TournamentSnapshot, TournamentView, ask_for_settings, lesson,
};
use crate::common::{self, Device};
use crate::page::tests::viewer;
use crate::page::{self, Fault, Problem, Reply, TournamentAction, Viewer};
use crate::room::state::Patience;
use crate::room::tests::Page;
use crate::room::{self, Snapshot};
use crate::rules::Variant;
use crate::rules::series::PerSeat;
use crate::tests::{A_MONTH, NAMES, body, form};

const NEWCOMER: usize = 999;

fn snapshot_of(hall: &Hall) -> TournamentSnapshot {
    let tournament = &hall.tournament;
    let board = |(index, game): (_, &crate::tournament::state::Game)| {
        (index, Arc::new(hall.rooms[&game.room].clone()))
    };
    let mut snapshot = TournamentSnapshot::new(Arc::new(tournament.clone()), 1);
    snapshot.present =
        tournament.entrants().iter().map(|it| !hall.absent.contains(&it.id)).collect();
    snapshot.boards = tournament.open_games().take(12).map(board).collect();
    snapshot
}

fn show(hall: &Hall, viewer: Viewer, layout: Layout, query: &str) -> Reply {
    TournamentView { viewer, snapshot: &snapshot_of(hall) }.show(layout, &form(query))
}

fn page(hall: &Hall, device: Device, layout: Layout) -> Page {
    Page::from(show(hall, viewer(device), layout, ""))
}

/// Every page that anyone could have of the tournament and its games, as it stands.
fn look_around(hall: &Hall, viewer: Viewer, replies: &mut Vec<Reply>) {
    let snapshot = &snapshot_of(hall);
    for device in [ORGANISER, device(1), device(2), device(3), device(NEWCOMER)] {
        let viewer = Viewer { device: Some(device), ..viewer };
        let view = TournamentView { viewer, snapshot };
        let mut stalled = snapshot.clone();
        stalled.is_held_up = true;
        let fragment = Viewer { wants: page::Wants::Data(page::Format::Html), ..viewer };
        replies.push(show(hall, viewer, Layout::Screen, ""));
        replies.push(show(hall, viewer, Layout::Phone, ""));
        replies.push(
            TournamentView { viewer: fragment, snapshot: &stalled }.show(Layout::Phone, &form("")),
        );
        replies.extend(view.show_players(&form("")));

        let Some(game) = hall.tournament.games().iter().rfind(|it| it.seat_of(1).is_some()) else {
            continue;
        };
        let room = &hall.rooms[&game.room];
        let panels = [
            (Patience::Spent, GamePanel::new(snapshot, room)),
            (Patience::Plenty, GamePanel::default()),
        ];
        for (patience, panel) in panels {
            let plain = Snapshot::new(room.clone(), PerSeat([true; 2]), 1);
            let snapshot = Snapshot { patience, panel: Some(Arc::new(panel)), ..plain };
            replies.push(room::show(viewer, &snapshot, A_MONTH, &form("")));
        }
    }
}

pub fn every_reply(viewer: Viewer) -> Vec<Reply> {
    let ready = |hall: &mut Hall, ids: &[usize]| {
        for &id in ids {
            hall.send(device(id), Command::Ready).unwrap();
        }
    };
    let steps: [&dyn Fn(&mut Hall); 15] = [
        &|_| {},
        &|hall| hall.join(NAMES[0]),
        &|hall| hall.order(Command::Start),
        &|hall| NAMES.into_iter().for_each(|name| hall.join(name)),
        &|hall| hall.play(1, X_WINS),
        &|hall| ready(hall, &[1, 2]),
        &|hall| {
            hall.play(1, X_WINS);
            hall.join("");
            hall.send(device(3), Command::Rest).unwrap();
        },
        &|hall| hall.order(Command::Lock(true)),
        &|hall| {
            hall.play(2, DRAW);
            ready(hall, &[2, 4]);
        },
        &|hall| {
            hall.absent.insert(4);
            ready(hall, &[1]);
            let code = hall.room_of(1).unwrap();
            let claim = crate::room::state::Command::Claim { version: 1, is_due: true };
            for id in [1, 2] {
                hall.send_to_room(code, device(id), &claim).ok();
            }
            hall.advance();
        },
        &|hall| {
            hall.wait(8);
            ready(hall, &[1, 3]);
            hall.order(Command::Remove(3));
        },
        &|hall| ready(hall, &[1, 2]),
        &|hall| hall.order(Command::Finish(None)),
        &|hall| hall.order(Command::Finish(None)),
        &|hall| hall.order(Command::RunAgain(hall.tournament.code())),
    ];
    let mut hall = Hall::new(Settings { minutes: Some(15), ..Settings::default() });
    let mut replies = vec![ask_for_settings(viewer, &form(""), None)];
    for step in steps {
        step(&mut hall);
        look_around(&hall, viewer, &mut replies);
    }

    let settings =
        Settings { variant: Variant::Ultimate, names: NameRule::Generated, ..Settings::default() };
    let mut hall = Hall::new(settings);
    (0..70).for_each(|_| hall.join(""));
    for command in
        [Command::Lock(false), Command::Start, Command::Finish(None), Command::Finish(None)]
    {
        hall.order(command);
        look_around(&hall, viewer, &mut replies);
    }

    let view = TournamentView { viewer, snapshot: &snapshot_of(&hall) };
    replies.extend(view.ask_to_resume(&hall.tournament.organiser().token.0.to_string()));
    replies.extend(lesson_replies(viewer));
    let refusals = <Refusal as strum::VariantArray>::VARIANTS.iter().copied();
    let problems = refusals.map(Problem::from).chain([
        NO_SUCH_TOURNAMENT,
        NO_SUCH_PIN,
        Fault::NotInRange(1, 2).in_field("1").into(),
    ]);
    replies.extend(problems.map(|problem| Reply::problem(viewer, problem, None)));
    replies
}

/// An all-play-all with a pause, a shared device and a computer, and the pages about its games.
fn lesson_replies(viewer: Viewer) -> Vec<Reply> {
    let mut replies = Vec::new();
    let mut hall = Hall::all_playing_all(3);
    let steps: [&dyn Fn(&mut Hall); 5] = [
        &|hall| {
            hall.join("");
            hall.order(Command::Pause(true));
        },
        &|hall| {
            hall.play(1, X_WINS);
            hall.send(device(2), Command::HandOver { from: Some(2), to: None, name: None })
                .unwrap();
        },
        &|hall| hall.order(Command::Pause(false)),
        &|hall| {
            for id in [1, 3, 4, 5] {
                hall.order(Command::Remove(id));
            }
            hall.order(Command::Finish(None));
        },
        &|hall| {
            *hall = Hall::all_playing_all(3);
            hall.order(Command::Remove(3));
            hall.play(1, X_WINS);
            hall.send(device(2), Command::Ready).unwrap();
            hall.send(device(1), Command::Ready).unwrap();
            hall.order(Command::Restore(3));
            for id in [1, 1, 1] {
                hall.play(id, X_WINS);
                for id in [1, 3] {
                    hall.send(device(id), Command::Ready).unwrap();
                }
            }
        },
    ];
    for step in steps {
        step(&mut hall);
        look_around(&hall, viewer, &mut replies);
    }

    let mut hall = Hall::new(Settings { variant: Variant::Vanish, ..Settings::default() });
    hall.send(ORGANISER, Command::Join(None)).unwrap();
    hall.join("");
    hall.order(Command::Start);
    look_around(&hall, viewer, &mut replies);
    replies.push(lesson::discuss(viewer, &hall.tournament, &lesson::Figures::default()));

    let mut hall = Hall::playing(2);
    let games = ["142596", X_WINS, "5219743", "5419327", "5419327", "5219743", "142576"];
    for moves in games.into_iter().chain([DRAW; 595]) {
        hall.play(1, moves);
        for id in [1, 2] {
            hall.send(device(id), Command::Ready).unwrap();
        }
    }
    let tournament = &hall.tournament;
    replies.push(lesson::discuss(viewer, tournament, &lesson::Figures::of(tournament)));
    replies.extend(lesson::list_games(viewer, tournament, &form("")));
    let replay = lesson::Replay::read(viewer, tournament, "1", &form("at=3")).unwrap();
    replies.push(replay.show(&crate::review::Assessments::default()));
    replies
}

#[test]
fn a_phone_shows_the_top_of_the_standings_and_its_reader_and_the_big_screen_everyone() {
    let hall = Hall::playing(199);
    let rows = |page: &Page| page.texts("#standings th[scope=row] .line");
    let own = rows(&page(&hall, device(199), Layout::Phone));
    assert_eq!((own.len(), own[5].split(' ').next_back()), (6, Some("199")));
    assert_eq!(rows(&page(&hall, ORGANISER, Layout::Screen)).len(), 199);
}

#[test]
fn the_big_screen_never_holds_the_private_link() {
    let hall = Hall::playing(2);
    let token = hall.tournament.organiser().token.0.simple().to_string();
    let holds_it = |reply| body(reply).replace('-', "").contains(&token);
    assert!(!holds_it(show(&hall, viewer(ORGANISER), Layout::Screen, "")));
    let view = TournamentView { viewer: viewer(ORGANISER), snapshot: &snapshot_of(&hall) };
    assert!(holds_it(view.show_players(&form("")).unwrap()));
}

#[test]
fn a_name_that_is_too_long_is_shown_again_with_the_reason() {
    let hall = Hall::playing(1);
    let viewer = viewer(device(2));
    let typed = form(&format!("name={}", "λ".repeat(25)));
    let post = TournamentPost::read(
        crate::text::Language::ENGLISH,
        TournamentAction::Join,
        &typed,
        &hall.tournament,
    );
    let view = TournamentView { viewer, snapshot: &snapshot_of(&hall) };
    let page = Page::from(post.reply(view, post.order(viewer).err()));
    assert_eq!(page.attribute("[name=name][aria-invalid]", "value"), typed.hint("name"));
}

#[test]
fn a_typed_name_never_looks_like_a_generated_one_in_any_language() {
    let hall = Hall::playing(1);
    for (typed, shown) in [
        ("Rabbit 3", "Rabbit 3 (2)"),
        ("rabbit3", "rabbit3 (2)"),
        ("Hase 3", "Hase 3 (2)"),
        ("Rabbit 4", "Rabbit 4"),
    ] {
        let typed = form(&format!("name={typed}"));
        let post = TournamentPost::read(
            crate::text::Language::ENGLISH,
            TournamentAction::Join,
            &typed,
            &hall.tournament,
        );
        let (_, command) = post.order(viewer(device(2))).unwrap();
        assert_eq!(command, Command::Join(common::Name::cleaned(shown)));
    }
}

#[test]
fn the_big_screen_is_sent_only_the_boards_that_have_changed() {
    let mut hall = Hall::playing(6);
    let boards_after = |hall: &mut Hall, change: &dyn Fn(&mut Hall)| {
        let shown = snapshot_of(hall);
        change(hall);
        let view = TournamentView { viewer: viewer(ORGANISER), snapshot: &snapshot_of(hall) };
        let patch = view.data(page::Format::Html, Layout::Screen, Some(&shown)).unwrap();
        (patch.matches("class=\"board").count(), patch.contains("id=\"standings"))
    };
    assert_eq!(boards_after(&mut hall, &|hall| hall.play(1, "5")), (1, false));
    assert_eq!(boards_after(&mut hall, &|hall| hall.order(Command::Lock(true))), (0, true));
    let rename = Command::Rename(3, common::Name::cleaned("Ana"));
    assert_eq!(boards_after(&mut hall, &|hall| hall.order(rename.clone())), (1, true));
}
