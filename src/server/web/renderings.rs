//! All of a room's watchers share one rendering.
//!
//! Watchers all ask within moments of a change, so a small table of the latest renderings
//! serves any number of rooms, and an idle room holds none.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use bytes::Bytes;
use parking_lot::Mutex;

use crate::common::{Code, Moment};
use crate::page::{Problem, Viewer};
use crate::room::state::Role;
use crate::room::{self, Shape, Snapshot};
use crate::text::Language;

const SLOTS: u16 = 64;
/// A rendering depends on the time, but only in which players it shows as away, and in a tournament's clock.
const MAX_AGE: Duration = Duration::from_millis(50);

/// Everything that a watcher's rendering depends on, but the time.
#[derive(PartialEq, Eq, Hash)]
struct Viewpoint {
    code: Code,
    stamp: u64,
    shape: ShapeKey,
    language: Language,
    role: Role,
}

#[derive(PartialEq, Eq, Hash)]
enum ShapeKey {
    Json,
    /// With the stamp that it follows.
    Patch(u64),
    Play,
    PlayAndSeats,
}

impl Viewpoint {
    fn of(viewer: Viewer, snapshot: &Snapshot, shape: Shape) -> Self {
        // Each field is named, so that a new one cannot be forgotten here.
        let Viewer {
            language,
            device,
            // Only players are shown whole links.
            origin: _,
            urls: _,
            wants: _,
            came_from: _,
            way_back: _,
            now: _,
            date: _,
            choices: _,
            progress: _,
            is_offline: _,
        } = viewer;
        let role = snapshot.room.role(device);
        let shape = match shape {
            Shape::Json => ShapeKey::Json,
            Shape::Patch(shown) => ShapeKey::Patch(shown.stamp),
            Shape::Play => ShapeKey::Play,
            Shape::PlayAndSeats => ShapeKey::PlayAndSeats,
        };
        Self { code: snapshot.room.code(), stamp: snapshot.stamp, shape, language, role }
    }
}

struct Rendering {
    viewpoint: Viewpoint,
    made_at: Moment,
    bytes: Bytes,
}

pub struct Renderings(Box<[Mutex<Option<Rendering>>]>);

impl Renderings {
    pub fn new() -> Self {
        Self((0..SLOTS).map(|_| Mutex::new(None)).collect())
    }

    /// The same as [`room::room_data`].
    pub fn room_data(
        &self,
        viewer: Viewer,
        snapshot: &Snapshot,
        shape: Shape,
    ) -> Result<Bytes, Problem> {
        let render = |viewer| room::room_data(viewer, snapshot, shape).map(Bytes::from);
        let viewpoint = Viewpoint::of(viewer, snapshot, shape);
        let now = viewer.now;
        if viewpoint.role.is_seated() || snapshot.readers_game.is_some() {
            return render(viewer);
        }
        // The names that a device knows are for no other.
        let render = || render(Viewer { choices: "", ..viewer });
        let mut hasher = DefaultHasher::new();
        viewpoint.hash(&mut hasher);
        let index = usize::try_from(hasher.finish() % u64::from(SLOTS)).unwrap_or(0);
        let Some(mut slot) = self.0.get(index).map(Mutex::lock) else { return render() };
        match &*slot {
            Some(kept) if kept.viewpoint == viewpoint && now < kept.made_at + MAX_AGE => {
                Ok(kept.bytes.clone())
            }
            _ => Ok(slot
                .insert(Rendering { viewpoint, made_at: now, bytes: render()? })
                .bytes
                .clone()),
        }
    }
}

#[cfg(test)]
mod tests {
    use uuid::Uuid;

    use super::*;
    use crate::common::Device;
    use crate::page::Origin;
    use crate::page::tests::{snapshot_of, viewer};
    use crate::room::state::tests::{FRIEND, HOST, Rig, STRANGER};

    #[test]
    fn five_hundred_watchers_share_a_rendering_while_it_is_fresh() {
        let renderings = Renderings::new();
        let snapshot = snapshot_of(&Rig::two_devices());
        let seen_by = |number, now| {
            let watcher = Viewer { now, ..viewer(Device(Uuid::from_u128(number))) };
            renderings.room_data(watcher, &snapshot, Shape::Play).unwrap()
        };
        let start = Moment::default();
        let first = seen_by(100, Moment::default());
        assert!((101..600).all(|number| seen_by(number, start).as_ptr() == first.as_ptr()));
        assert_ne!(seen_by(100, start + MAX_AGE).as_ptr(), first.as_ptr());
    }

    #[test]
    fn nobody_is_given_what_was_rendered_for_another() {
        let renderings = Renderings::new();
        let mut rig = Rig::two_devices();
        let [far, near] = ["a.test", "localhost"].map(|host| Origin::new(false, host).unwrap());
        let places =
            [(&far, Language::ENGLISH), (&far, Language::PSEUDO), (&near, Language::PSEUDO)];
        // More viewpoints than slots, so some must share one.
        for stamp in 0..100 {
            if stamp % 2 == 0 {
                rig.play(&[5]);
            } else {
                rig.undo(HOST).unwrap();
            }
            let snapshot = Snapshot { stamp, ..snapshot_of(&rig) };
            for device in [HOST, FRIEND, STRANGER] {
                for (origin, language) in places {
                    let viewer = Viewer { language, origin, ..viewer(device) };
                    for shape in [Shape::Play, Shape::PlayAndSeats, Shape::Json] {
                        let own = room::room_data(viewer, &snapshot, shape).unwrap();
                        assert_eq!(renderings.room_data(viewer, &snapshot, shape).unwrap(), own);
                    }
                }
            }
        }
    }
}
