//! Carries changes between the mirror and the database, one transaction at a time.

use std::io;
use std::pin::pin;

use tokio::sync::Notify;
use wasm_bindgen_futures::spawn_local;

use crate::language::t;
use crate::platform::pause;
use crate::platform::web::storage::claims::ClaimsByTab;
use crate::platform::web::storage::database::{Connection, Contents, Update};
use crate::platform::web::storage::migration::OldFile;
use crate::platform::web::storage::state::{State, change_state, read_state};
use crate::platform::web::storage::tabs::{Message, wait_until_closed};

const RETRY_MILLISECONDS: i32 = 3000;
/// The screen waits for a write, and the start for a read, which may be of every game. One that
/// takes longer than this counts as failed until it ends.
const WRITE_MILLISECONDS: i32 = 10_000;
const READ_MILLISECONDS: i32 = 30_000;

static WORK: Notify = Notify::const_new();
static REPORTS: Notify = Notify::const_new();

/// The exchange begins once the caller has returned to the browser, so a save is never split.
pub fn request_exchange() {
    WORK.notify_one();
}

/// Waits until the files are read and this tab's claims are written, or that has failed.
pub async fn catch_up() {
    let is_done = |state: &State| {
        let is_read = state.is_loaded && state.stale.is_none();
        state.failure.is_some() || (is_read && state.claims.is_published())
    };
    request_exchange();
    while !read_state(is_done) {
        REPORTS.notified().await;
    }
}

/// Runs for the life of the page.
pub async fn keep_exchanging() {
    loop {
        if read_state(|state| state.failure.is_some()) {
            pause(RETRY_MILLISECONDS).await;
        } else {
            WORK.notified().await;
        }
        // The files are read first, for a storage that is too full to write to.
        let read = report_if_slow(READ_MILLISECONDS, read_stale()).await;
        let written = report_if_slow(WRITE_MILLISECONDS, write_changes()).await;
        report(written.and(read));
    }
}

async fn report_if_slow<T>(milliseconds: i32, work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    tokio::select! {
        biased;
        outcome = &mut work => outcome,
        () = pause(milliseconds) => {
            report(Err(io::Error::new(io::ErrorKind::TimedOut, t!(page_storage_silent).as_str())));
            work.await
        }
    }
}

fn report(outcome: io::Result<()>) {
    let wake = change_state(|state| {
        // A browser may close a connection, as when the site's data is cleared.
        state.connection.take_if(|_| outcome.is_err()).into_iter().for_each(Connection::close);
        state.failure = outcome.err();
        let verdict = (state.mirror.committed, state.failure.is_some());
        let is_news = std::mem::replace(&mut state.reported, verdict) != verdict;
        state.wake.clone().filter(|_| is_news)
    });
    wake.into_iter().for_each(|wake| wake());
    REPORTS.notify_waiters();
}

async fn connection() -> io::Result<Connection> {
    if let Some(connection) = read_state(|state| state.connection.clone()) {
        return Ok(connection);
    }
    let connection = Connection::open().await?;
    Ok(change_state(|state| state.connection.insert(connection).clone()))
}

async fn read_stale() -> io::Result<()> {
    let (was_loaded, stale) = change_state(|state| (state.is_loaded, state.stale.take()));
    if was_loaded && stale.is_none() {
        return Ok(());
    }
    // If this read fails, the next takes every file.
    change_state(|state| state.is_loaded = false);
    let Contents { files, tabs } =
        connection().await?.read(stale.as_ref().filter(|_| was_loaded)).await?;
    change_state(|state| {
        state.is_loaded = true;
        state.note_others_files(files);
        note_tabs(state, tabs);
    });
    Ok(())
}

async fn write_changes() -> io::Result<()> {
    let old_files = OldFile::all().await;
    let update = read_state(|State { tab, mirror, claims, .. }| {
        let is_due = !old_files.is_empty() || !mirror.is_committed() || !claims.is_published();
        // A game is released in the transaction that holds its last move, and so never before it.
        is_due.then(|| Update {
            old_files,
            batch: mirror.batch(),
            tab: tab.clone(),
            claims: claims.wanted(),
            closed_tabs: claims.closed_tabs.clone(),
        })
    });
    let Some(update) = update else { return Ok(()) };
    let Contents { mut files, tabs } = connection().await?.write(&update).await?;
    update.old_files.iter().for_each(OldFile::remove);
    change_state(|state| {
        state.send(&Message::Committed(files.keys().cloned().collect()));
        for (name, text) in update.batch.changes.keys().filter_map(|it| files.remove_entry(it)) {
            state.mirror.note_stored(name, text);
        }
        state.note_others_files(files);
        state.mirror.note_committed(update.batch);
        state.claims.published = Some(update.claims);
        note_tabs(state, tabs);
    });
    Ok(())
}

fn note_tabs(state: &mut State, mut tabs: ClaimsByTab) {
    tabs.retain(|tab, _| *tab != state.tab && !state.claims.closed_tabs.contains(tab));
    for tab in tabs.keys().filter(|&tab| !state.claims.others.contains_key(tab)) {
        spawn_local(forget_when_closed(tab.clone()));
    }
    state.claims.others = tabs;
}

async fn forget_when_closed(tab: String) {
    if wait_until_closed(&tab).await.is_err() {
        return;
    }
    change_state(|state| {
        // The tab may have been gone before it could tell of its last save.
        let claimed = state.claims.others.remove(&tab).unwrap_or_default();
        state.stale.get_or_insert_default().extend(claimed);
        state.claims.closed_tabs.insert(tab);
        state.claims.published = None;
    });
    request_exchange();
}
