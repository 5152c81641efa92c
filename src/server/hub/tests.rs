use futures_util::FutureExt;
use prometheus_client::metrics::counter::Counter;
use tokio::time::{advance, pause, resume, sleep};
use uuid::Uuid;

use super::live::PAGE_GRACE;
use super::*;
use crate::room::state::Guest;
use crate::room::state::tests::{HOST, STRANGER, room_left_at, setup};
use crate::rules::Move;
use crate::rules::series::Seat;
use crate::rules::tests::square;
use crate::server::metrics::Metrics;

const WEEK: Duration = Duration::from_hours(7 * 24);
const POLICY: Policy = Policy { retention: Retention(WEEK), max_rooms: 1, pace: None };

fn first_move() -> Command {
    Command::Move { version: 1, square: Move::Small(square(5)) }
}

async fn pass(time: Duration) {
    pause();
    advance(time).await;
    resume();
}

async fn hub_with_a_room(folder: Option<&tempfile::TempDir>) -> (Arc<Hub>, Arc<LiveRoom>) {
    let store = folder.map(|folder| Store::open(folder.path(), &Metrics::new()).unwrap());
    let hub = Hub::new(POLICY, store, Pool::new(Counter::default()), Usage::new());
    let live = hub.create(HOST, setup(Guest::SameDevice)).await.unwrap();
    (hub, live)
}

#[tokio::test(start_paused = true)]
async fn presence_outlasts_a_reload_but_not_a_departure() {
    let (_hub, live) = hub_with_a_room(None).await;
    let is_present = || live.snapshot().present[Seat::One];
    assert!(!is_present());
    drop(live.subscribe(Some(HOST)));
    sleep(PAGE_GRACE / 2).await;
    let reloaded = live.subscribe(Some(HOST));
    let stamp = live.snapshot().stamp;
    sleep(PAGE_GRACE * 2).await;
    assert!(is_present() && live.snapshot().stamp == stamp);
    drop(reloaded);
    sleep(PAGE_GRACE * 2).await;
    assert!(!is_present());
}

#[tokio::test]
async fn a_thousand_passing_watchers_wake_nobody_and_leave_nothing() {
    let (_hub, live) = hub_with_a_room(None).await;
    let mut player = live.subscribe(Some(HOST));
    player.next().await.unwrap();
    let devices: Vec<_> = (0..1000).map(|_| Device(Uuid::new_v4())).collect();
    let watchers: Vec<_> = devices.iter().map(|&device| live.subscribe(Some(device))).collect();
    let visitors = || devices.iter().filter(|&&device| live.has_visitor(device)).count();
    assert_eq!((visitors(), live.subscription_count()), (1000, 1001));
    drop(watchers);
    assert_eq!((visitors(), live.subscription_count()), (0, 1));
    assert!(player.next().now_or_never().is_none());
}

#[tokio::test]
async fn a_reader_that_never_reads_holds_no_old_snapshot() {
    let (hub, live) = hub_with_a_room(None).await;
    let mut reader = live.subscribe(Some(STRANGER));
    let old = Arc::downgrade(&live.snapshot());
    hub.apply(&live, HOST, first_move(), None).await.unwrap();
    assert!(old.upgrade().is_none());
    assert_eq!(reader.next().await.unwrap().room.version(), 2);
}

#[tokio::test]
async fn a_dropped_request_still_finishes_its_change() {
    let folder = tempfile::tempdir().unwrap();
    let (hub, live) = hub_with_a_room(Some(&folder)).await;
    let mut subscription = live.subscribe(None);
    subscription.next().await.unwrap();
    assert!(hub.apply(&live, HOST, first_move(), None).now_or_never().is_none());
    let published = subscription.next().await.unwrap();
    let saved = hub.store.as_ref().unwrap().load(published.room.code()).await.unwrap().unwrap();
    assert_eq!(published.room.version(), 2);
    assert!(matches!(saved, Stored::Room(saved) if saved.version() == 2));
}

#[tokio::test]
async fn an_idle_room_leaves_memory_once_nobody_holds_it_and_loads_again() {
    let folder = tempfile::tempdir().unwrap();
    let (hub, live) = hub_with_a_room(Some(&folder)).await;
    let code = hub.apply(&live, HOST, first_move(), None).await.unwrap().room.code();
    pass(IDLE_TIME).await;
    hub.sweep(SystemTime::now()).await;
    assert_eq!(hub.rooms_in_memory(), 1);
    drop(live);
    hub.sweep(SystemTime::now()).await;
    assert_eq!((hub.rooms_in_memory(), hub.room_count()), (0, 1));

    let (first, second) = tokio::join!(hub.find(code), hub.find(code));
    let first = first.unwrap();
    let second = second.unwrap();
    assert!(Arc::ptr_eq(&first, &second));
    assert_eq!(first.snapshot().room.series().current.round.digits(), "5");
}

#[tokio::test]
async fn an_expired_room_ends_its_streams_and_makes_way_for_a_new_one() {
    let folder = tempfile::tempdir().unwrap();
    for folder in [None, Some(&folder)] {
        let (hub, live) = hub_with_a_room(folder).await;
        let mut subscription = live.subscribe(None);
        assert_eq!(hub.create(HOST, setup(Guest::SameDevice)).await.err(), Some(HubError::Full));
        let date = SystemTime::now() + WEEK;
        pass(WEEK).await;
        hub.sweep(date).await;
        assert!(subscription.next().await.is_none());
        assert_eq!(hub.find(live.snapshot().room.code()).await.err(), Some(HubError::NotFound));
        assert!(hub.create(HOST, setup(Guest::SameDevice)).await.is_ok());
    }
}

#[tokio::test]
async fn a_first_sweep_that_would_delete_most_rooms_waits_an_hour() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path(), &Metrics::new()).unwrap();
    let old = room_left_at(SystemTime::UNIX_EPOCH, true);
    store.save(&old, None).await.unwrap();
    store.close().await;

    let hub = Hub::new(
        POLICY,
        Some(Store::open(folder.path(), &Metrics::new()).unwrap()),
        Pool::new(Counter::default()),
        Usage::new(),
    );
    hub.delay_a_mass_expiry(SystemTime::now()).await;
    for (minutes, rooms) in [(59, 1), (1, 0)] {
        assert!(hub.find(old.code()).await.is_ok());
        pass(Duration::from_mins(minutes)).await;
        hub.sweep(SystemTime::now()).await;
        assert_eq!(hub.room_count(), rooms);
    }
}

#[tokio::test]
async fn after_the_calendar_leaps_nothing_expires_for_a_day() {
    let (hub, _live) = hub_with_a_room(None).await;
    let mut date = SystemTime::now() + WEEK;
    for (hours, rooms) in [(0, 1), (23, 1), (1, 0)] {
        date += Duration::from_hours(hours);
        pass(Duration::from_hours(hours)).await;
        hub.sweep(date).await;
        assert_eq!(hub.room_count(), rooms);
    }
}
