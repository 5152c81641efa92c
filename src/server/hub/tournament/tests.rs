use std::time::SystemTime;

use prometheus_client::metrics::counter::Counter;
use tempfile::TempDir;
use tokio::time::{pause, resume, sleep};

use super::*;
use crate::common::{self, Retention};
use crate::room::state::Patience;
use crate::rules::Move;
use crate::rules::series::Seat;
use crate::rules::tests::square;
use crate::server::hub::{LiveRoom, Policy, Pool};
use crate::server::metrics::Metrics;
use crate::server::store::Store;
use crate::server::usage::Usage;
use crate::tournament::state::tests::{ORGANISER, device};
use crate::tournament::state::{Format, GameResult, Settings};

const WEEK: Duration = Duration::from_hours(7 * 24);

fn hub(folder: Option<&TempDir>, max_rooms: u64) -> Arc<Hub> {
    let store = folder.map(|folder| Store::open(folder.path(), &Metrics::new()).unwrap());
    let policy = Policy { retention: Retention(WEEK), max_rooms, pace: None };
    Hub::new(policy, store, Pool::new(Counter::default()), Usage::new())
}

/// With two players, who are there for as long as their subscriptions are kept.
async fn tournament_on(hub: &Arc<Hub>) -> (Arc<LiveTournament>, [TournamentSubscription; 2]) {
    let made = hub.create_tournament(|it| Tournament::new(ORGANISER, Settings::default(), it));
    let live = hub.find_tournament(made.await.unwrap().snapshot().tournament.code()).await.unwrap();
    let subscriptions = [1, 2].map(|id| live.subscribe(Some(device(id))));
    for id in [1, 2] {
        hub.advance(&live, Some((device(id), Command::Join(None)))).await.unwrap();
    }
    (live, subscriptions)
}

async fn start(hub: &Arc<Hub>, live: &Arc<LiveTournament>) -> Arc<LiveRoom> {
    hub.advance(live, Some((ORGANISER, Command::Start))).await.unwrap();
    hub.find(live.snapshot().tournament.games().get(0).unwrap().room).await.unwrap()
}

async fn play(hub: &Arc<Hub>, room: &Arc<LiveRoom>, squares: &[u8]) {
    for &number in squares {
        let before = Arc::clone(&room.snapshot().room);
        let mover = before.seats().player(before.series().current.turn().unwrap()).unwrap();
        let version = room.snapshot().room.version();
        let square = Move::Small(square(number));
        hub.apply(room, mover.device, crate::room::state::Command::Move { version, square }, None)
            .await
            .unwrap();
    }
}

async fn patience_after(seconds: u64, room: &LiveRoom) -> Patience {
    sleep(Duration::from_secs(seconds)).await;
    room.snapshot().patience
}

#[tokio::test(start_paused = true)]
async fn patience_runs_out_by_itself_and_a_take_back_wins_no_time() {
    let hub = hub(None, 9);
    let (live, _visitors) = tournament_on(&hub).await;
    let room = start(&hub, &live).await;
    assert_eq!(patience_after(39, &room).await, Patience::Plenty);
    assert_eq!(patience_after(19, &room).await, Patience::RunningOut);
    play(&hub, &room, &[5]).await;
    assert_eq!(room.snapshot().patience, Patience::Plenty);
    let undo =
        crate::room::state::Command::Undo { version: 2, received: crate::server::clock::now() };
    hub.apply(&room, device(1), undo, None).await.unwrap();
    assert_eq!(patience_after(3, &room).await, Patience::Spent);
}

#[tokio::test(start_paused = true)]
async fn a_player_whose_phone_slept_gets_their_whole_time() {
    let hub = hub(None, 9);
    let (live, [_first, second]) = tournament_on(&hub).await;
    let room = start(&hub, &live).await;
    drop(second);
    sleep(Duration::from_secs(22)).await;
    play(&hub, &room, &[5]).await;
    assert_eq!(patience_after(59, &room).await, Patience::RunningOut);
    assert_eq!(patience_after(2, &room).await, Patience::Spent);
}

#[tokio::test(start_paused = true)]
async fn time_in_which_the_server_stood_still_does_not_count() {
    let hub = hub(None, 9);
    let (live, _visitors) = tournament_on(&hub).await;
    let room = start(&hub, &live).await;
    sleep(TICK).await;
    tokio::time::advance(Duration::from_secs(62)).await;
    hub.subscribe_to_tournament_of(&room, Some(device(2))).await.unwrap();
    assert_eq!(room.snapshot().patience, Patience::Plenty);
    assert_eq!(patience_after(61, &room).await, Patience::Spent);
}

#[tokio::test]
async fn time_in_which_a_move_could_not_be_saved_does_not_count() {
    let folder = tempfile::tempdir().unwrap();
    let hub = hub(Some(&folder), 9);
    let (live, _visitors) = tournament_on(&hub).await;
    let room = start(&hub, &live).await;
    let [lock, aside] = ["lock", "aside"].map(|name| folder.path().join(name));
    std::fs::rename(&lock, &aside).unwrap();
    let tap = crate::room::state::Command::Move { version: 1, square: Move::Small(square(5)) };
    assert_eq!(hub.apply(&room, device(1), tap, None).await.err(), Some(HubError::CannotSave));
    pause();
    sleep(Duration::from_secs(62)).await;
    std::fs::rename(&aside, &lock).unwrap();
    while !hub.can_save() {
        std::thread::sleep(Duration::from_millis(10));
    }
    assert_eq!(patience_after(1, &room).await, Patience::Plenty);
    assert_eq!(patience_after(60, &room).await, Patience::Spent);
}

#[tokio::test(start_paused = true)]
async fn two_who_sit_idle_in_their_game_hold_nobody_up() {
    let hub = hub(None, 9);
    let (live, _visitors) = tournament_on(&hub).await;
    start(&hub, &live).await;
    let _latecomers = [3, 4].map(|id| live.subscribe(Some(device(id))));
    sleep(Duration::from_secs(81)).await;
    for index in 1..5 {
        for id in [3, 4] {
            hub.advance(&live, Some((device(id), Command::Join(None)))).await.unwrap();
        }
        let room =
            hub.find(live.snapshot().tournament.games().get(index).unwrap().room).await.unwrap();
        play(&hub, &room, &[1, 4, 2, 5, 3]).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_player_who_has_left_the_page_is_paired_once_they_are_back() {
    let hub = hub(None, 9);
    let (live, [mut first, _second]) = tournament_on(&hub).await;
    first.belongs_to_a_page();
    drop(first);
    sleep(Duration::from_secs(5)).await;
    hub.advance(&live, Some((ORGANISER, Command::Start))).await.unwrap();
    assert_eq!(live.snapshot().tournament.games().len(), 0);
    drop(live.subscribe(Some(device(1))));
    sleep(Duration::from_secs(1)).await;
    assert_eq!(live.snapshot().tournament.games().len(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_last_game_ends_by_itself_when_its_clock_runs_out() {
    for (staying, result) in [(0, GameResult::Void), (1, GameResult::Won(Seat::Two))] {
        let hub = hub(None, 9);
        let (live, subscriptions) = tournament_on(&hub).await;
        start(&hub, &live).await;
        hub.advance(&live, Some((ORGANISER, Command::Finish(None)))).await.unwrap();
        let _idle: Vec<_> = subscriptions.into_iter().take(staying).collect();
        for (seconds, state) in [(59, State::Finishing), (2, State::Finished)] {
            sleep(Duration::from_secs(seconds)).await;
            assert_eq!(live.snapshot().tournament.state(), state);
        }
        assert_eq!(live.snapshot().tournament.games().get(0).unwrap().result, Some(result));
    }
}

#[tokio::test]
async fn a_new_name_reaches_the_game_in_play_and_a_namesakes_number_fits() {
    let hub = hub(None, 9);
    let (live, _visitors) = tournament_on(&hub).await;
    let room = start(&hub, &live).await;
    for id in [1, 2] {
        let rename = Command::Rename(id, common::Name::cleaned("Maximiliana Schwarzkopfs"));
        hub.advance(&live, Some((ORGANISER, rename))).await.unwrap();
    }
    let names = ["Maximiliana Schwarzkopfs", "Maximiliana Schwarzk (2)"].map(common::Name::cleaned);
    assert_eq!(room.snapshot().room.seats().names.0, names);
}

#[tokio::test]
async fn a_restart_gives_nobody_an_early_claim() {
    let folder = tempfile::tempdir().unwrap();
    let first = hub(Some(&folder), 9);
    let (live, _) = tournament_on(&first).await;
    let code = start(&first, &live).await.snapshot().room.code();
    first.close().await;
    pause();
    sleep(Duration::from_mins(2)).await;
    resume();

    let second = hub(Some(&folder), 9);
    let room = second.find(code).await.unwrap();
    let _waiting = second.subscribe_to_tournament_of(&room, Some(device(2))).await.unwrap();
    pause();
    assert_eq!(patience_after(58, &room).await, Patience::RunningOut);
    assert_eq!(patience_after(3, &room).await, Patience::Spent);
}

#[tokio::test]
async fn a_result_that_a_crash_left_in_its_room_is_counted() {
    let folder = tempfile::tempdir().unwrap();
    let first = hub(Some(&folder), 9);
    let (live, _) = tournament_on(&first).await;
    let room = start(&first, &live).await;
    let _never_told = live.writing.lock().await;
    play(&first, &room, &[1, 4, 2, 5, 3]).await;
    first.close().await;

    let found =
        hub(Some(&folder), 9).find_by_pin(&live.snapshot().tournament.pin(), None).await.unwrap();
    let points = |live: &LiveTournament| live.snapshot().standing_of(1).unwrap().points();
    assert_eq!((points(&live), points(&found)), (0, 3));
}

#[tokio::test]
async fn players_are_told_when_the_server_has_no_room_for_their_game() {
    let hub = hub(None, 1);
    let (live, _visitors) = tournament_on(&hub).await;
    hub.advance(&live, Some((ORGANISER, Command::Start))).await.unwrap();
    assert!(live.snapshot().is_held_up && live.snapshot().tournament.games().is_empty());
}

#[tokio::test]
async fn an_expired_tournament_ends_its_streams_and_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for folder in [None, Some(&folder)] {
        let hub = hub(folder, 9);
        let (live, [mut subscription, _]) = tournament_on(&hub).await;
        start(&hub, &live).await;
        for _ in 0..2 {
            hub.advance(&live, Some((ORGANISER, Command::Finish(None)))).await.unwrap();
        }
        let date = SystemTime::now() + WEEK + TICK;
        pause();
        tokio::time::advance(WEEK).await;
        resume();
        hub.sweep(date).await;
        assert!(subscription.next().await.is_none());
        assert_eq!(hub.room_count(), 0);
    }
}

#[tokio::test(start_paused = true)]
async fn a_pause_does_not_count_against_the_player_to_move() {
    let hub = hub(None, 9);
    let (live, _visitors) = tournament_on(&hub).await;
    let room = start(&hub, &live).await;
    hub.advance(&live, Some((ORGANISER, Command::Pause(true)))).await.unwrap();
    assert!(room.snapshot().is_paused());
    assert_eq!(patience_after(300, &room).await, Patience::Plenty);
    hub.advance(&live, Some((ORGANISER, Command::Pause(false)))).await.unwrap();
    assert_eq!(patience_after(59, &room).await, Patience::RunningOut);
}

#[tokio::test]
async fn a_merge_moves_the_seat_in_the_game_that_is_in_play() {
    let hub = hub(None, 9);
    let (live, _visitors) = tournament_on(&hub).await;
    let room = start(&hub, &live).await;
    hub.advance(&live, Some((device(3), Command::Join(None)))).await.unwrap();
    hub.advance(&live, Some((ORGANISER, Command::Merge { player: 3, into: 2 }))).await.unwrap();
    let is_seated = |id| room.snapshot().room.role(Some(device(id))).is_seated();
    assert_eq!([1, 2, 3].map(is_seated), [true, false, true]);
}

#[tokio::test(start_paused = true)]
async fn an_all_play_all_gives_a_player_who_is_gone_a_last_call() {
    let hub = hub(None, 9);
    let settings = Settings { format: Format::AllPlayAll, ..Settings::default() };
    let made =
        hub.create_tournament(move |it| Tournament::new(ORGANISER, settings, it)).await.unwrap();
    let live = hub.find_tournament(made.snapshot().tournament.code()).await.unwrap();
    let _visitors = [1, 2].map(|id| live.subscribe(Some(device(id))));
    hub.advance(&live, Some((ORGANISER, Command::Start))).await.unwrap();
    for index in 0..2 {
        for id in [1, 2, 3] {
            hub.advance(&live, Some((device(id), Command::Join(None)))).await.unwrap();
        }
        let room = live.snapshot().tournament.games().get(index).unwrap().room;
        play(&hub, &hub.find(room).await.unwrap(), &[1, 4, 2, 5, 3]).await;
    }
    for (seconds, state) in [(14, State::Playing), (2, State::Finished)] {
        sleep(Duration::from_secs(seconds)).await;
        assert_eq!(live.snapshot().tournament.state(), state);
    }
}
