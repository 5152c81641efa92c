//! One room in memory.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::live::{Live, PAGE_GRACE, Presence, Subscription, Value, stamp_after};
use crate::common::{Device, Moment};
use crate::page::protocol::Tab;
use crate::room::Snapshot;
use crate::room::state::{Patience, Role, Room};
use crate::rules::series::{PerSeat, Seat};
use crate::server::clock;
use crate::server::limits::Allowance;
use crate::tournament::GamePanel;

pub type LiveRoom = Live<RoomValue>;
pub type RoomSubscription = Subscription<RoomValue>;

pub struct RoomValue {
    snapshot: Arc<Snapshot>,
    /// For seat 1, for seat 2 and for everyone else, so that none can use up another's.
    allowances: [Allowance; 3],
    /// When the present turn and the previous turn began. A take-back must not give its player more time.
    turns_began: [Moment; 2],
    /// The version at which the latest round to end began.
    ended_round: u64,
    /// The snapshot's panel, kept as its own type so that a new one can be compared with it.
    panel: Option<Arc<GamePanel>>,
}

impl Value for RoomValue {
    type Snapshot = Snapshot;
    const GRACE: Duration = PAGE_GRACE;

    fn snapshot(&self) -> &Arc<Snapshot> {
        &self.snapshot
    }

    fn changed_at(&self) -> SystemTime {
        self.snapshot.room.changed_at()
    }

    fn has_player_on(&self, device: Device) -> bool {
        self.snapshot.room.role(Some(device)).is_seated()
    }

    fn show_presence(&mut self, presence: &Presence) -> bool {
        let present = self.seats_present(&self.snapshot.room, presence);
        let is_news = present != self.snapshot.present;
        if is_news {
            self.snapshot = Arc::new(Snapshot { present, ..self.next_snapshot() });
        }
        is_news
    }
}

impl RoomValue {
    /// A copy of the snapshot that readers take for a newer one.
    fn next_snapshot(&self) -> Snapshot {
        let stamp = stamp_after(self.snapshot.stamp);
        Snapshot { stamp, author: None, ..Snapshot::clone(&self.snapshot) }
    }

    pub(super) fn allowance_of(&self, device: Option<Device>) -> &Allowance {
        let [first, second, others] = &self.allowances;
        match self.snapshot.room.role(device) {
            Role::Both | Role::Only(Seat::One) => first,
            Role::Only(Seat::Two) => second,
            Role::Unseated(_) | Role::Watcher => others,
        }
    }

    fn seats_present(&self, room: &Room, presence: &Presence) -> PerSeat<bool> {
        PerSeat::from_fn(|seat| match room.seats().player(seat) {
            _ if self.panel.as_ref().is_some_and(|panel| panel.is_computer(seat)) => true,
            Some(player) => presence.has(player.device),
            None => room.seats().is_computer(seat),
        })
    }
}

impl LiveRoom {
    pub(super) fn new(room: Room) -> Self {
        let panel = room.tournament().map(|_| Arc::<GamePanel>::default());
        let snapshot = Snapshot::new(room, PerSeat::default(), stamp_after(0));
        Self::holding(RoomValue {
            snapshot: Arc::new(Snapshot { panel: panel.clone().map(|it| it as _), ..snapshot }),
            allowances: Default::default(),
            // A restart gives the player to move all of their time again.
            turns_began: [clock::now(); 2],
            ended_round: 0,
            panel,
        })
    }

    pub(super) fn publish(&self, room: Room, author: Option<Tab>) -> Arc<Snapshot> {
        self.change(|value, presence| {
            let mut next = value.next_snapshot();
            for seat in Seat::BOTH {
                let is_another_player = room.seats().player(seat) != next.room.seats().player(seat);
                next.scriptless_page_at[seat].take_if(|_| is_another_player);
            }
            if room.versions().match_changed != next.room.versions().match_changed {
                let [latest, earlier] = value.turns_began;
                let began = if room.was_just_taken_back() { earlier } else { clock::now() };
                value.turns_began = [began, latest];
                next.patience = Patience::Plenty;
            }
            let present = value.seats_present(&room, presence);
            value.snapshot = Arc::new(Snapshot { room: Arc::new(room), present, author, ..next });
            true
        });
        self.snapshot()
    }

    /// Notes that the room's round has ended, and says whether it had not done so before.
    pub(super) fn is_first_end(&self, room: &Room) -> bool {
        let round = room.versions().round_began;
        let is_first = self.read(|value| value.ended_round != round);
        self.change(|value, _| {
            value.ended_round = round;
            false
        });
        is_first
    }

    /// Notes when a player was sent the room's page. `None` means that the page's script has taken over.
    pub fn note_page(&self, device: Option<Device>, sent_at: Option<Moment>) {
        self.change(|value, _| {
            let Role::Only(seat) = value.snapshot.room.role(device) else { return false };
            // Nobody is shown the difference while the player is connected.
            let is_news =
                !value.snapshot.present[seat] && value.snapshot.scriptless_page_at[seat] != sent_at;
            let mut next =
                if is_news { value.next_snapshot() } else { Snapshot::clone(&value.snapshot) };
            next.scriptless_page_at[seat] = sent_at;
            value.snapshot = Arc::new(next);
            is_news
        });
    }

    /// The room, and when its present turn began.
    pub(super) fn turn(&self) -> (Arc<Room>, Moment) {
        self.read(|value| (Arc::clone(&value.snapshot.room), value.turns_began[0]))
    }

    /// For a tournament's game. `write` is given the room, and when its present turn began.
    pub(super) fn update_panel(&self, write: impl FnOnce(&Room, Moment) -> (Patience, GamePanel)) {
        self.change(|value, presence| {
            let (patience, panel) = write(&value.snapshot.room, value.turns_began[0]);
            if patience == value.snapshot.patience && value.panel.as_deref() == Some(&panel) {
                return false;
            }
            let panel = Some(Arc::clone(value.panel.insert(Arc::new(panel))) as _);
            let present = value.seats_present(&value.snapshot.room, presence);
            value.snapshot =
                Arc::new(Snapshot { present, patience, panel, ..value.next_snapshot() });
            true
        });
    }
}
