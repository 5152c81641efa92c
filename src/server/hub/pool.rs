//! Where the computer thinks: off the async threads, at low priority, and one search to a core.

use std::num::NonZero;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, LazyLock};
use std::{io, thread};

use prometheus_client::metrics::counter::Counter;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::{Mutex, Semaphore};

use super::HubError;
use crate::review::Assessments;
use crate::rules::ultimate::{FULL_SEARCH, UltimatePosition};

/// However many searches are waiting, they share the work of this many full searches for each core. It is enough for a class that moves at once.
const SEARCHES_IN_LINE: u32 = 40;
/// About as much work as one full search, which is the longest that a review may hold up a game.
const REVIEW_SLICE: usize = 24;

/// Only its blocking threads are used, which end when they are idle. They must outlast one search,
/// since Linux lets a new thread run ahead of others whatever its priority.
static THREADS: LazyLock<io::Result<Runtime>> = LazyLock::new(|| {
    let lower_priority = || {
        // Only on Linux does this apply to one thread, and not to the whole server.
        #[cfg(target_os = "linux")]
        rustix::process::nice(19).ok();
    };
    let mut builder = Builder::new_current_thread();
    builder
        .max_blocking_threads(cores())
        .thread_name("thinking")
        .on_thread_start(lower_priority)
        .build()
});

fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

pub struct Pool {
    cores: u32,
    free_cores: Arc<Semaphore>,
    waiting: AtomicU32,
    /// Only the review that holds this lock queues for a core, so all reviews together take one place in the queue.
    review_turn: Mutex<()>,
    hurried: Counter,
}

impl Pool {
    /// `hurried` counts the searches that were cut short because others were waiting.
    pub fn new(hurried: Counter) -> Self {
        let cores = cores();
        Self {
            cores: cores.try_into().unwrap_or(1),
            free_cores: Arc::new(Semaphore::new(cores)),
            waiting: AtomicU32::new(0),
            review_turn: Mutex::new(()),
            hurried,
        }
    }

    /// `change` is told how many positions it may visit.
    pub async fn play<T: Send + 'static>(
        &self,
        change: impl FnOnce(u32) -> T + Send + 'static,
    ) -> Result<T, HubError> {
        let share = SEARCHES_IN_LINE * self.cores;
        let hurried = self.hurried.clone();
        self.run(move |waiting| {
            if waiting <= share {
                return change(FULL_SEARCH);
            }
            hurried.inc();
            change(FULL_SEARCH / waiting * share)
        })
        .await
    }

    /// A review is never hurried, since a link must always show the same assessments.
    /// `charge` is called before the first search, if any is needed, and may refuse it.
    pub async fn review<E: From<HubError>>(
        &self,
        wanted: impl Fn(&Assessments) -> Vec<UltimatePosition>,
        charge: impl FnOnce() -> Result<(), E>,
    ) -> Result<Assessments, E> {
        let mut assessments = Assessments::default();
        let mut charge = Some(charge);
        while let positions @ [_, ..] = &*wanted(&assessments) {
            for slice in assessments.recall(positions).chunks(REVIEW_SLICE) {
                let _turn = self.review_turn.lock().await;
                // Another reader of the same round may have had these worked out meanwhile.
                let slice = assessments.recall(slice);
                if slice.is_empty() {
                    continue;
                }
                charge.take().map(|charge| charge()).transpose()?;
                let work = move |_| {
                    assessments.work_out(&slice);
                    assessments
                };
                assessments = self.run(work).await?;
            }
        }
        Ok(assessments)
    }

    /// For other long work. It queues with the reviews.
    pub async fn at_leisure<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, HubError> {
        let _turn = self.review_turn.lock().await;
        self.run(|_| work()).await
    }

    /// `work` is told how many jobs wait behind it. If the future is dropped before its turn, `work` never starts.
    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(u32) -> T + Send + 'static,
    ) -> Result<T, HubError> {
        let in_line = InLine::join(&self.waiting);
        let core = Arc::clone(&self.free_cores).acquire_owned().await;
        drop(in_line);
        let waiting = self.waiting.load(Relaxed);
        let thinking = THREADS.as_ref().map_err(|_| HubError::Busy)?.spawn_blocking(move || {
            let _held_to_the_end = core;
            work(waiting)
        });
        thinking.await.map_err(|_| HubError::Busy)
    }
}

struct InLine<'a>(&'a AtomicU32);

impl<'a> InLine<'a> {
    fn join(count: &'a AtomicU32) -> Self {
        count.fetch_add(1, Relaxed);
        Self(count)
    }
}

impl Drop for InLine<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::*;
    use crate::rules::AnyRound;
    use crate::rules::Variant;

    #[tokio::test]
    async fn searches_are_cut_short_and_counted_only_while_many_wait() {
        let pool = Pool::new(Counter::default());
        let all_cores = pool.free_cores.acquire_many(pool.cores).await.unwrap();
        let mut line = Box::pin(join_all((0..30).map(|_| pool.play(|limit| limit))));
        let mut crowd: Vec<_> =
            (0..500 * pool.cores).map(|_| InLine::join(&pool.waiting)).collect();
        assert!((&mut line).now_or_never().is_none());
        drop(all_cores);
        assert!(line.await.iter().all(|limit| limit.unwrap() < FULL_SEARCH / 10));
        crowd.truncate(30);
        assert_eq!((pool.play(|limit| limit).await, pool.hurried.get()), (Ok(FULL_SEARCH), 30));
    }

    #[tokio::test]
    async fn thirty_readers_of_one_position_are_charged_once_between_them() {
        let pool = Pool::new(Counter::default());
        let round = AnyRound::from_digits(Variant::Ultimate, "199228833774").unwrap();
        let wanted = |known: &Assessments| known.missing([round.ultimate().unwrap().position()]);
        let refused = pool.review(wanted, || Err(HubError::Full)).await;
        assert_eq!(refused.err(), Some(HubError::Full));

        let charges = AtomicU32::new(0);
        let charge = || -> Result<(), HubError> {
            charges.fetch_add(1, Relaxed);
            Ok(())
        };
        let reviews = join_all((0..30).map(|_| pool.review(wanted, charge))).await;
        assert!(reviews.iter().all(Result::is_ok));
        assert_eq!(charges.load(Relaxed), 1);
    }

    #[tokio::test]
    async fn work_that_is_abandoned_in_line_never_starts() {
        let pool = Pool::new(Counter::default());
        let started = Arc::new(AtomicU32::new(0));
        let all_cores = pool.free_cores.acquire_many(pool.cores).await.unwrap();
        let count = Arc::clone(&started);
        assert!(pool.play(move |_| count.fetch_add(1, Relaxed)).now_or_never().is_none());
        drop(all_cores);
        pool.play(drop).await.unwrap();
        assert_eq!((started.load(Relaxed), pool.waiting.load(Relaxed)), (0, 0));
    }
}
