//! The posts that change a room.

use std::sync::Arc;

use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Redirect, Response};

use super::{Segments, room};
use crate::game::room::{Code, Command, Moment, Refusal};
use crate::hub::{HubError, LiveRoom};
use crate::view::RoomPage;
use crate::view::Snapshot;
use crate::view::Wants;
use crate::web::cookies;
use crate::web::form::{FieldError, Form};
use crate::web::problem::Problem;
use crate::web::visit::Visit;

pub async fn place(post: Post) -> Response {
    post.run(|form| Ok(Command::Move { version: form.version()?, square: form.square()? })).await
}

pub async fn undo(post: Post) -> Response {
    let received = post.received;
    post.run(|form| Ok(Command::Undo { version: form.version()?, received })).await
}

pub async fn next(post: Post) -> Response {
    post.run(|form| {
        Ok(Command::Next { version: form.version()?, variant: form.choice("variant")? })
    })
    .await
}

pub async fn rematch(post: Post) -> Response {
    post.run(|form| {
        Ok(Command::Rematch { version: form.version()?, variant: form.choice("variant")? })
    })
    .await
}

pub async fn release(post: Post) -> Response {
    post.run(|form| Ok(Command::Release { version: form.version()? })).await
}

pub async fn join(headers: HeaderMap, post: Post) -> Response {
    match post.form.name("name") {
        Ok(name) => post.take_seat(Command::Join { name }, &headers).await,
        Err(error) => {
            let (snapshot, typed) =
                (post.live.snapshot(), post.form.hint("name").unwrap_or_default());
            let viewer = post.visit.viewer();
            let rejected =
                crate::view::RejectedName { typed, complaint: error.sentence(viewer.language) };
            Problem::from(error).on_page(
                RoomPage::new(viewer, &snapshot, post.visit.keeping()).with_rejected_name(rejected),
            )
        }
    }
}

/// A post to a room that exists and may change now.
pub struct Post {
    visit: Visit,
    live: Arc<LiveRoom>,
    form: Form,
    received: Moment,
}

impl<S: Send + Sync> FromRequest<S> for Post {
    type Rejection = Response;

    async fn from_request(request: Request, state: &S) -> Result<Self, Response> {
        #[derive(serde::Deserialize)]
        struct InRoom {
            code: String,
        }

        let (mut head, body) = request.into_parts();
        let visit = Visit::from_request_parts(&mut head, state)
            .await
            .map_err(IntoResponse::into_response)?;
        let path = Segments::<InRoom>::from_request_parts(&mut head, state).await;
        let read = async {
            let form = Form::from_request(Request::from_parts(head, body), state).await?;
            // Taken after the body, or a slow one could hold a take-back open.
            let received = crate::clock::now();
            Ok::<_, Problem>((form, received, room::find(&visit, &path?.0.code).await?))
        };
        let (form, received, live) = read.await.map_err(IntoResponse::into_response)?;
        let post = Self { visit, live, form, received };
        match post.visit.app.hub.check_pace(&post.live) {
            Ok(()) => Ok(post),
            Err(error) => Err(post.fail(error)),
        }
    }
}

impl Post {
    pub fn snapshot(&self) -> Arc<Snapshot> {
        self.live.snapshot()
    }

    fn fail(&self, problem: impl Into<Problem>) -> Response {
        problem.into().in_room(self.code())
    }

    /// For `join` and `resume`. Without a cookie, a double tap could seat an id that no browser kept.
    pub async fn take_seat(self, command: Command, headers: &HeaderMap) -> Response {
        let Some(device) = self.visit.device else { return self.fail(Problem::NoCookie) };
        let mut response = self.apply(command).await;
        let room = &self.snapshot().room;
        if self.visit.role(room).is_seated() {
            cookies::remember_seat(
                &mut response,
                &self.visit,
                device,
                room.code(),
                &cookies::rooms(headers),
            );
        }
        response
    }

    async fn run(self, read: impl FnOnce(&Form) -> Result<Command, FieldError>) -> Response {
        match read(&self.form) {
            Ok(command) => self.apply(command).await,
            Err(error) => self.fail(error),
        }
    }

    async fn apply(&self, command: Command) -> Response {
        let app = &self.visit.app;
        let Some(device) = self.visit.device else {
            return self.refuse(Refusal::NotSeated, &command);
        };
        match app.hub.apply(&self.live, device, command.clone()).await {
            Ok(snapshot) => {
                if let Command::Move { .. } = command {
                    app.metrics.moves.inc();
                }
                self.show(&snapshot, None)
            }
            Err(HubError::Refused(refusal)) if refusal != Refusal::SpentToken => {
                self.refuse(refusal, &command)
            }
            Err(error) => self.fail(error),
        }
    }

    /// A person is shown the room, with a sentence unless it already is as they asked.
    fn refuse(&self, refusal: Refusal, command: &Command) -> Response {
        let snapshot = self.snapshot();
        let is_silent = refusal != Refusal::NotSeated && snapshot.room.already_shows(command);
        Problem::Refused(refusal).shown_by(self.show(&snapshot, (!is_silent).then_some(refusal)))
    }

    fn show(&self, snapshot: &Snapshot, notice: Option<Refusal>) -> Response {
        if self.visit.wants != Wants::Page {
            let notice = notice.map(|refusal| {
                [(
                    "x-notice",
                    Problem::Refused(refusal).sentence(self.visit.viewer().language).to_string(),
                )]
            });
            return (notice, room::as_data(&self.visit, snapshot)).into_response();
        }
        let room = self.visit.urls().room(snapshot.room.code());
        let location = match notice {
            Some(refusal) => format!("{room}?notice={}", refusal.into_str()),
            None => room,
        };
        Redirect::to(&location).into_response()
    }

    fn code(&self) -> Code {
        self.snapshot().room.code()
    }
}
