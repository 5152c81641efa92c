//! The posts that change a room.

use super::cookies::{choices_after, place_of};
use super::notice::Notice;
use super::page::RoomPage;
use super::state::{Command, Journal, Refusal, Role, Room};
use super::{Expiry, People, Shape, Snapshot, room_data, show};
use crate::common::Device;
use crate::page::protocol::Tab;
use crate::page::{
    Action, CookieUpdate, Failure, Fault, FieldError, Form, Problem, RejectedName, Reply, Viewer,
    Wants, links, with_query,
};
use crate::puzzle::progress_after;
use crate::rules::series::Seat;

impl Action {
    fn command(self, viewer: Viewer, form: &Form, room: &Room) -> Result<Command, FieldError> {
        let variant = || form.choice("variant");
        let in_play = room.series().current.round.variant();
        let seat = || match (form.seat()?, room.role(viewer.device)) {
            (Some(seat), _) | (None, Role::Only(seat)) => Ok(seat),
            (None, Role::Both) => Err(Fault::Missing.in_field("seat")),
            // The room will refuse a viewer with no seat, whichever seat is named.
            (None, _) => Ok(Seat::One),
        };
        Ok(match self {
            Self::Move => Command::Move { version: form.version()?, square: form.square(in_play)? },
            Self::Undo => Command::Undo { version: form.version()?, received: viewer.now },
            Self::Resign => Command::Resign { version: form.version()? },
            Self::Next => Command::Next { version: form.version()?, variant: variant()? },
            Self::Rematch => Command::Rematch {
                version: form.version()?,
                variant: variant()?,
                difficulty: form.difficulty(variant()?.unwrap_or(in_play))?,
            },
            Self::Join => join(viewer, form, room)?,
            Self::Rename => rename(viewer, form, room, seat()?)?,
            Self::PickPiece => Command::PickPiece { seat: seat()?, piece: form.choice("piece")? },
            Self::SwitchHelper => {
                Command::SwitchHelper { seat: seat()?, is_on: form.switch("helper")? }
            }
            Self::Release => Command::Release { version: form.version()? },
        })
    }
}

fn join(viewer: Viewer, form: &Form, room: &Room) -> Result<Command, FieldError> {
    let seats = room.seats();
    let is_returning = form.text("returning")?.map(|_| form.switch("returning")).transpose()?;
    let typed = form.own_name()?;
    let is_last_guest = |device| seats.is_last_guest(device, typed.as_ref());
    let keeps_name = is_returning.unwrap_or(viewer.device.is_some_and(is_last_guest));
    let name = seats.names[Seat::Two].clone().filter(|_| keeps_name).or(typed);
    let place = place_of(room.role(viewer.device), Seat::Two);
    let square = form.optional_square(room.series().current.round.variant())?;
    let square = square.filter(|_| form.hint("only_join").is_none());
    Ok(Command::Join {
        preferences: People::parse(viewer.choices).preferences(name.as_ref(), place),
        name,
        is_returning,
        first_move: square.map(|square| Ok((form.version()?, square))).transpose()?,
    })
}

fn rename(viewer: Viewer, form: &Form, room: &Room, seat: Seat) -> Result<Command, FieldError> {
    let name = form.own_name()?;
    let known = name.as_ref().and_then(|name| People::parse(viewer.choices).known_as(name));
    // Typing the seat's own name again changes nothing, and typing the other seat's makes two namesakes.
    let is_seated = room.seats().names.0.contains(&name);
    let is_tapped = form.hint("known").is_some();
    Ok(Command::Rename { seat, name, preferences: known.filter(|_| is_tapped || !is_seated) })
}

pub struct Post<'a> {
    viewer: Viewer<'a>,
    command: Result<Command, Failure<Refusal>>,
    form: &'a Form,
}

impl<'a> Post<'a> {
    /// `viewer.now` must be read after the body has arrived, or a slow body could hold a take-back open.
    pub fn read(viewer: Viewer<'a>, action: Action, form: &'a Form, room: &Room) -> Self {
        let command =
            action.command(viewer, form, room).map_err(|error| Failure::Other(error.into()));
        Self { viewer, command, form }
    }

    pub fn resume(viewer: Viewer<'a>, token: &str, form: &'a Form) -> Self {
        let command = match links::token(token) {
            Ok(Some(token)) => Ok(Command::Resume { token }),
            Ok(None) => Err(Failure::Refused(Refusal::SpentToken)),
            Err(problem) => Err(problem.into()),
        };
        Self { viewer, command, form }
    }

    pub fn hand_back(viewer: Viewer<'a>, form: &'a Form) -> Self {
        let read = || -> Result<_, FieldError> {
            let entries = form.text("journal")?.unwrap_or_default().split_whitespace();
            Ok(Command::HandBack(Journal {
                entries: entries.map(String::from).collect(),
                version: form.version()?,
                digest: form.number("digest")?.ok_or(Fault::Missing.in_field("digest"))?,
            }))
        };
        Self { viewer, command: read().map_err(|error| Failure::Other(error.into())), form }
    }

    /// `snapshot` says whether the opponent's time has run out, as the tournament last reported.
    pub fn claim(viewer: Viewer<'a>, snapshot: &Snapshot, form: &'a Form) -> Self {
        let is_due = snapshot.claimable_by(snapshot.room.role(viewer.device)).is_some();
        Self {
            viewer,
            command: Ok(Command::Claim { version: snapshot.room.version(), is_due }),
            form,
        }
    }

    /// What the backend is to apply to the room, and for whom.
    pub fn order(&self, room: &Room) -> Result<(Device, Command), Failure<Refusal>> {
        match (self.viewer.device, self.command.clone()?) {
            (Some(device), command) => Ok((device, command)),
            (None, Command::Resume { token }) if room.seats().seat_of(token).is_none() => {
                Err(Failure::Refused(Refusal::SpentToken))
            }
            // If this post issued an id, a double tap could give the seat to an id that the browser did not keep.
            (None, command) if command.takes_a_seat() => Err(Problem::NoCookie.into()),
            // `NotSeated` would make the device stop trying to hand its match back.
            (None, Command::HandBack(_)) => Err(Problem::NoCookie.into()),
            (None, _) => Err(Failure::Refused(Refusal::NotSeated)),
        }
    }

    /// `snapshot` is the room after the order was applied, or as it stands if there was a `failure`.
    /// The answer to a move may be a patch to `before`.
    pub fn reply(
        &self,
        before: Option<&Snapshot>,
        snapshot: &Snapshot,
        failure: Option<Failure<Refusal>>,
        expiry: Expiry,
    ) -> Reply {
        let viewer = self.viewer;
        let room = &*snapshot.room;
        let problem = failure.map(Problem::from);
        let mut reply = match failure {
            None if matches!(self.command, Ok(Command::Move { .. })) => {
                self.show(before, snapshot, None)
            }
            None => self.show(None, snapshot, None),
            // The first half of a double tap has spent the link.
            Some(Failure::Refused(Refusal::SpentToken))
                if viewer.came_from.is_some() && room.role(viewer.device).is_seated() =>
            {
                self.show(None, snapshot, None)
            }
            Some(Failure::Refused(Refusal::SpentToken)) => show::spent_link(viewer, room),
            Some(Failure::Refused(refusal)) if viewer.wants != Wants::JSON => {
                let notice = self
                    .command
                    .as_ref()
                    .ok()
                    .and_then(|command| Notice::of(refusal, command, room));
                Reply { problem, ..self.show(None, snapshot, notice) }
            }
            Some(Failure::Other(problem @ Problem::BadField(FieldError { field: "name", .. }))) => {
                let complaint = problem.sentence(viewer.language);
                let page =
                    RoomPage::new(viewer, snapshot, expiry).with_rejected_name(RejectedName {
                        typed: self.form.hint("name").unwrap_or_default(),
                        seat: self.form.seat().unwrap_or_default(),
                        complaint,
                    });
                Reply::problem_on(&page, viewer, problem)
            }
            Some(failure) => Reply::problem(viewer, failure.into(), Some(room.code())),
        };
        let Some(command) =
            self.command.as_ref().ok().filter(|_| room.role(viewer.device).is_seated())
        else {
            return reply;
        };
        // Renew the device's id, so that it outlasts the match that this command begins.
        if command.takes_a_seat() || matches!(command, Command::Rematch { .. }) {
            reply.cookies.extend(viewer.device.map(CookieUpdate::Device));
        }
        if problem.is_none() && viewer.wants != Wants::JSON {
            reply.cookies.extend(choices_after(viewer, command, room));
        }
        // A repeat counts too, since the answer to the first try may have been lost.
        let is_last = matches!(command, Command::Move { .. } | Command::Resign { .. })
            && room.series().current.is_over();
        if is_last && room.seats().is_against_computer() {
            reply.cookies.extend(progress_after(viewer, |progress| room.add_to(progress)));
        }
        reply
    }

    fn show(&self, shown: Option<&Snapshot>, snapshot: &Snapshot, notice: Option<Notice>) -> Reply {
        let Viewer { wants, urls, language, .. } = self.viewer;
        let Wants::Data(format) = wants else {
            // A refused join must not cost the name that was typed for it.
            let is_outside = !snapshot.room.role(self.viewer.device).is_seated();
            let name = self.form.hint("name").filter(|_| is_outside).map(|name| ("name", name));
            let fields = notice.map(Notice::field).into_iter().chain(name);
            return Reply::redirect(with_query(urls.room(snapshot.room.code()), fields));
        };
        let shape = Shape::after(shown, snapshot, format, Tab::read(self.form));
        Reply {
            notice: notice.map(|notice| notice.sentence(language).plain()),
            ..Reply::data(format, room_data(self.viewer, snapshot, shape))
        }
    }
}
