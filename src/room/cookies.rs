//! What a device is to remember of a room.

use super::choices::{self, Choices, FACE_TO_FACE};
use super::state::{Command, Preferences, Role, Room};
use crate::common::Name;
use crate::page::{CookieUpdate, Form, Problem, Reply, Viewer, links};
use crate::rules::Variant;
use crate::rules::series::Seat;

/// Which of the lobby's two names goes with a seat. A device's only player has the first, whichever seat they hold.
pub fn place_of(role: Role, seat: Seat) -> Seat {
    if role.holds(Seat::One) { seat } else { Seat::One }
}

/// What the device is to remember of a command that succeeded: a name, a piece, the helper or a harder level.
pub fn choices_after(viewer: Viewer, command: &Command, room: &Room) -> Option<CookieUpdate> {
    let seats = room.seats();
    let place = |seat| place_of(room.role(viewer.device), seat);
    let of_person = |seat, change: &dyn Fn(&mut Preferences)| {
        changed(viewer, |it| change(it.people.playing(seats.names[seat].as_ref(), place(seat))))
    };
    let named = |seat| {
        changed(viewer, |choices| {
            let name = seats.names[seat].as_ref();
            choices.set_name(place(seat), name.map_or("", Name::as_str));
            if let Some(name) = name {
                choices.people.name_given(name, place(seat), seats.preferences(seat));
            }
        })
    };
    Some(match *command {
        Command::Rename { seat, .. } => named(seat),
        Command::Join { .. } if seats.names[Seat::Two].is_some() => named(Seat::Two),
        Command::PickPiece { seat, piece } => of_person(seat, &|it| it.piece = piece),
        Command::SwitchHelper { seat, is_on } => of_person(seat, &|it| it.has_helper = is_on),
        Command::Rematch { difficulty: Some(difficulty), .. } => {
            changed(viewer, |choices| match room.series().current.round.variant() {
                Variant::Ultimate => choices.step = Some(difficulty),
                _ => choices.level = difficulty.level(),
            })
        }
        _ => return None,
    })
}

/// Adds a name to those that the device offers.
pub fn name_remembered(viewer: Viewer, name: &Name) -> CookieUpdate {
    changed(viewer, |choices| {
        choices.people.playing(Some(name), Seat::One);
    })
}

/// Remembers whether two players on this device sit face to face, and goes back to their room.
pub fn pick_layout(viewer: Viewer, form: &Form) -> Result<Reply, Problem> {
    let room = links::code(form.text("room")?.unwrap_or_default())?;
    let is_on = form.switch(FACE_TO_FACE)?;
    let update = changed(viewer, |choices| choices.is_face_to_face = is_on);
    Ok(Reply::redirect(viewer.urls.room(room)).with_cookies([update]))
}

fn changed(viewer: Viewer, change: impl FnOnce(&mut Choices)) -> CookieUpdate {
    let mut choices = choices::remembered(viewer);
    change(&mut choices);
    CookieUpdate::Choices(choices::encode(&choices))
}
