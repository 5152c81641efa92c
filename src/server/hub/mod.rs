//! The rooms and tournaments in play. A change is: lock, apply to a copy, save, swap, publish.

mod live;
mod places;
mod pool;
mod registry;
mod room;
#[cfg(test)]
mod tests;
mod tournament;

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, SystemTime};

use parking_lot::Mutex;
use rand::rngs::ThreadRng;

pub use pool::Pool;
pub use room::{LiveRoom, RoomSubscription};
pub use tournament::{LiveTournament, TournamentSubscription};

use self::live::{Live, Value};
use self::places::Places;
use self::registry::Registry;
use self::room::RoomValue;
use self::tournament::TournamentValue;
use crate::common::{Code, Device, Retention};
use crate::page::protocol::Tab;
use crate::room::Snapshot;
use crate::room::state::{Command, Context, Refusal, Room, Setup, TournamentCommand};
use crate::server::clock::{self, Calendar};
use crate::server::limits::Rate;
use crate::server::logging::warn_now_and_then;
use crate::server::store::{JobError, Rooms, Storable, Store, Stored};
use crate::server::usage::Usage;

/// A saved room that nobody has used for this long leaves memory.
const IDLE_TIME: Duration = Duration::from_mins(1);
const MASS_EXPIRY_DELAY: Duration = Duration::from_hours(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HubError {
    Refused(Refusal),
    RefusedInTournament(crate::tournament::state::Refusal),
    NotFound,
    /// The room is changing too fast; try again after this long.
    TooFast(Duration),
    Full,
    /// No thread was available for the computer's search.
    Busy,
    CannotSave,
    SaveUncertain,
    CannotLoad,
}

impl From<JobError> for HubError {
    fn from(error: JobError) -> Self {
        match error {
            JobError::Failed => Self::CannotSave,
            JobError::Uncertain => Self::SaveUncertain,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Policy {
    pub retention: Retention,
    pub max_rooms: u64,
    /// How fast one player may change a room.
    pub pace: Option<Rate>,
}

pub struct Hub {
    pub policy: Policy,
    pub pool: Pool,
    pub usage: Usage,
    /// `None` where rooms live in memory only.
    store: Option<Store>,
    rooms: Mutex<Registry<RoomValue>>,
    tournaments: Mutex<Registry<TournamentValue>>,
    places: Mutex<Places>,
    calendar: Mutex<Calendar>,
    /// Rooms in memory or on disk. A tournament counts as one more room.
    room_count: AtomicU64,
}

impl Hub {
    pub fn new(policy: Policy, store: Option<Store>, pool: Pool, usage: Usage) -> Arc<Self> {
        let room_count = AtomicU64::new(store.as_ref().map_or(0, Store::rooms_at_start));
        Arc::new(Self {
            policy,
            pool,
            usage,
            store,
            rooms: Mutex::new(Registry::new()),
            tournaments: Mutex::new(Registry::new()),
            places: Mutex::default(),
            calendar: Mutex::new(Calendar::new()),
            room_count,
        })
    }

    pub fn is_ephemeral(&self) -> bool {
        self.store.is_none()
    }

    pub fn can_save(&self) -> bool {
        self.store.as_ref().is_none_or(Store::is_healthy)
    }

    pub fn room_count(&self) -> u64 {
        self.room_count.load(Relaxed)
    }

    pub fn rooms_in_memory(&self) -> usize {
        self.rooms.lock().codes().len()
    }

    pub async fn create(
        self: &Arc<Self>,
        host: Device,
        setup: Setup,
    ) -> Result<Arc<LiveRoom>, HubError> {
        let hub = Arc::clone(self);
        self.uninterrupted(async move {
            let may_be_slow = setup.may_be_slow();
            let room =
                hub.compute(may_be_slow, move |context| Room::new(host, setup, context)).await?;
            hub.admit_new(room).await
        })
        .await
    }

    /// The room with this code, loaded if it is not in memory.
    pub async fn find(&self, code: Code) -> Result<Arc<LiveRoom>, HubError> {
        let open = |stored| match stored {
            Stored::Room(room) => Some(LiveRoom::new(*room)),
            Stored::Tournament(_) => None,
        };
        self.find_in(&self.rooms, code, open).await
    }

    /// Whether the room could take a change from this device now. Asking spends none of its allowance.
    pub fn check_pace(&self, live: &LiveRoom, device: Option<Device>) -> Result<(), HubError> {
        let Some(pace) = self.policy.pace else { return Ok(()) };
        live.read(|it| it.allowance_of(device).check(pace, clock::instant())).map_err(too_fast)
    }

    pub async fn apply(
        self: &Arc<Self>,
        live: &Arc<LiveRoom>,
        device: Device,
        command: Command,
        author: Option<Tab>,
    ) -> Result<Arc<Snapshot>, HubError> {
        let hub = Arc::clone(self);
        let live = Arc::clone(live);
        self.uninterrupted(async move {
            let _only_writer = live.writing.lock().await;
            let before = live.snapshot();
            hub.check_unexpired(&live)?;
            let room = Arc::clone(&before.room);
            let may_be_slow = before.room.may_be_slow(device, &command);
            let applied = hub
                .compute(may_be_slow, move |context| room.apply(device, &command, context))
                .await?;
            let Some(room) = applied.map_err(HubError::Refused)? else { return Ok(before) };
            if let Some(pace) = hub.policy.pace {
                live.read(|it| it.allowance_of(Some(device)).spend(pace, clock::instant()))
                    .map_err(too_fast)?;
            }
            hub.save(&room, Some(&*before.room)).await?;
            hub.count_if_ended(&live, &before.room, &room);
            Ok(live.publish(room, author))
        })
        .await
    }

    /// Only a tournament's own change calls this, and that cannot be interrupted.
    async fn command_game(
        &self,
        code: Code,
        command: TournamentCommand,
    ) -> Result<Arc<Room>, HubError> {
        let live = self.find(code).await?;
        let _only_writer = live.writing.lock().await;
        let before = live.snapshot();
        if let Some(room) = before.room.obey(command, SystemTime::now()) {
            self.save(&room, Some(&*before.room)).await?;
            self.count_if_ended(&live, &before.room, &room);
            live.publish(room, None);
        }
        Ok(Arc::clone(&live.snapshot().room))
    }

    /// A round counts once, even if its last move is taken back and made again.
    fn count_if_ended(&self, live: &LiveRoom, before: &Room, room: &Room) {
        let has_result = |room: &Room| {
            let played = &room.series().current;
            played.winner().is_some() || played.is_drawn()
        };
        if has_result(room) && !has_result(before) && live.is_first_end(room) {
            self.usage.count_round(room);
        }
    }

    /// A mistyped `--room-ttl` or a wrong clock makes nearly every room look expired at the start.
    /// `date` is that of the first sweep.
    pub async fn delay_a_mass_expiry(&self, date: SystemTime) {
        // Expiry is the only thing that frees a full disk.
        let Some(store) = self.store.as_ref().filter(|store| !store.was_full_at_start()) else {
            return;
        };
        let expired = store.count_expired(self.policy.retention, date).await;
        let all = self.room_count();
        if expired > all / 2 {
            tracing::warn!(
                "{expired} of {} would expire at once, so none will for an hour. If that is not meant, stop the \
                 server and check --room-ttl and the date",
                Rooms(all)
            );
            self.calendar.lock().distrust_for(MASS_EXPIRY_DELAY);
        }
    }

    /// Lets idle rooms out of memory, and deletes those that have expired by `date`.
    pub async fn sweep(&self, date: SystemTime) {
        let retention = self.policy.retention;
        let is_trusted = self.calendar.lock().trusts(date);
        let idle_time = self.store.is_some().then_some(IDLE_TIME);
        let expiry = is_trusted.then_some(date);
        let in_memory = self.rooms.lock().sweep(idle_time, retention, expiry)
            + self.tournaments.lock().sweep(idle_time, retention, expiry);
        let deleted = match &self.store {
            Some(store) if is_trusted => store.delete_expired(retention, date).await,
            _ => in_memory,
        };
        self.count_out(deleted);
        if deleted > 0 {
            self.sweep_places();
            tracing::info!(
                "deleted {} that had expired; {} left",
                Rooms(deleted),
                self.room_count()
            );
        }
    }

    pub async fn close(&self) {
        if let Some(store) = &self.store {
            store.close().await;
        }
    }

    /// A request's future is dropped when its client leaves. On a task of its own, a change that reaches
    /// the disk always reaches memory too. With no disk, a change cannot stop halfway, so it needs no task.
    async fn uninterrupted<T: Send + 'static>(
        &self,
        change: impl Future<Output = Result<T, HubError>> + Send + 'static,
    ) -> Result<T, HubError> {
        if self.is_ephemeral() {
            return change.await;
        }
        tokio::spawn(change).await.unwrap_or(Err(HubError::SaveUncertain))
    }

    /// `open` gives `None` for a row of the wrong kind, such as a tournament where a room is wanted.
    async fn find_in<T: Value>(
        &self,
        registry: &Mutex<Registry<T>>,
        code: Code,
        open: fn(Stored) -> Option<Live<T>>,
    ) -> Result<Arc<Live<T>>, HubError> {
        let mut found = registry.lock().get(code);
        while found.is_none() {
            let store = self.store.as_ref().ok_or(HubError::NotFound)?;
            let sweeps = registry.lock().sweeps();
            let loaded = store.load(code).await.map_err(|_| HubError::CannotLoad)?;
            let live = loaded.and_then(open).ok_or(HubError::NotFound)?;
            let mut registry = registry.lock();
            // After a sweep our copy may be stale: another request may have loaded and changed the evicted room.
            found = (registry.sweeps() == sweeps).then(|| registry.admit(code, live));
        }
        found.filter(|live| self.check_unexpired(live).is_ok()).ok_or(HubError::NotFound)
    }

    async fn admit_new(&self, room: Room) -> Result<Arc<LiveRoom>, HubError> {
        self.save_new(&room).await?;
        Ok(self.rooms.lock().admit(room.code(), LiveRoom::new(room)))
    }

    async fn save_new(&self, new: &impl Storable) -> Result<(), HubError> {
        let one_more = |count| (count < self.policy.max_rooms).then_some(count + 1);
        self.room_count.fetch_update(Relaxed, Relaxed, one_more).map_err(|count| {
            warn_now_and_then!(
                "at the limit of {}, so refusing new ones. Raise --max-rooms",
                Rooms(count)
            );
            HubError::Full
        })?;
        self.save(new, None).await.inspect_err(|_| self.count_out(1))
    }

    async fn save<S: Storable>(&self, changed: &S, before: Option<&S>) -> Result<(), HubError> {
        match &self.store {
            Some(store) => store.save(changed, before).await?,
            None => self.places.lock().note(changed, before),
        }
        Ok(())
    }

    fn check_unexpired(&self, live: &Live<impl Value>) -> Result<(), HubError> {
        let date = SystemTime::now();
        let expired =
            live.has_expired(self.policy.retention, date) && self.calendar.lock().trusts(date);
        if expired || live.is_closed() { Err(HubError::NotFound) } else { Ok(()) }
    }

    fn count_out(&self, rooms: u64) {
        self.room_count
            .fetch_update(Relaxed, Relaxed, |count| Some(count.saturating_sub(rooms)))
            .ok();
    }

    async fn compute<T: Send + 'static>(
        &self,
        may_be_slow: bool,
        change: impl FnOnce(&mut Context<ThreadRng>) -> T + Send + 'static,
    ) -> Result<T, HubError> {
        let within = |search_limit| with_context(search_limit, change);
        if may_be_slow { self.pool.play(within).await } else { Ok(within(0)) }
    }
}

fn with_context<T>(search_limit: u32, change: impl FnOnce(&mut Context<ThreadRng>) -> T) -> T {
    let now = clock::now();
    let date = SystemTime::now();
    let rng = &mut rand::rng();
    change(&mut Context { now, date, rng, search_limit })
}

fn too_fast(wait: Duration) -> HubError {
    warn_now_and_then!(
        "a room is at its limit on changes, as only a program would be. --rate-limit 0 lifts it"
    );
    HubError::TooFast(wait)
}
