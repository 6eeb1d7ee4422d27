//! The database's transactions.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use indexed_db_futures::database::Database;
use indexed_db_futures::error::{Error, OpenDbError, UnexpectedDataError};
use indexed_db_futures::object_store::ObjectStore;
use indexed_db_futures::prelude::*;
use indexed_db_futures::primitive::{TryFromJs, TryToJs};
use indexed_db_futures::transaction::{TransactionDurability, TransactionMode, TransactionOptions};

use crate::language::t;
use crate::platform::io_error;
use crate::platform::web::storage::claims::ClaimsByTab;
use crate::platform::web::storage::conflict::reconcile;
use crate::platform::web::storage::migration::{OldFile, digest};
use crate::platform::web::storage::mirror::{Batch, Texts};

/// Each file's text, by its name.
const FILES: &str = "files";
/// Each tab's claims, by its id.
const TABS: &str = "tabs";
/// The digest of what was last copied from `localStorage`, by the file's name.
const MIGRATED: &str = "migrated";

/// All that one transaction writes.
pub struct Update {
    pub old_files: Vec<OldFile>,
    pub batch: Batch,
    pub tab: String,
    pub claims: BTreeSet<String>,
    pub closed_tabs: BTreeSet<String>,
}

/// What a transaction read or wrote.
pub struct Contents {
    pub files: Texts,
    pub tabs: ClaimsByTab,
}

#[derive(Clone)]
pub struct Connection(Database);

impl Connection {
    pub async fn open() -> io::Result<Self> {
        let request = Database::open("battleship").with_version(1u8);
        let request = request.with_on_upgrade_needed(|_, database| {
            for store in [FILES, TABS, MIGRATED] {
                database.create_object_store(store).build()?;
            }
            Ok(())
        });
        request.await.map(Self).map_err(|error| match error {
            OpenDbError::Base(error) => explain(error),
            _ => io::Error::new(io::ErrorKind::PermissionDenied, t!(page_storage_blocked).as_str()),
        })
    }

    /// With no `names`, reads every file.
    pub async fn read(&self, names: Option<&BTreeSet<String>>) -> io::Result<Contents> {
        let read = async {
            let transaction = self.0.transaction([FILES, TABS]).build()?;
            let store = transaction.object_store(FILES)?;
            let named = get_each(&store, names.into_iter().flatten())?;
            let all = names.is_none().then(|| get_all(&store)).transpose()?;
            let tabs = get_all(&transaction.object_store(TABS)?)?;
            // Before any answer: a tab that is frozen in mid-transaction would block all the others.
            transaction.commit().await?;
            let files = match all {
                Some(all) => all.await?,
                None => named.await?,
            };
            Ok(Contents { files, tabs: tabs.await? })
        };
        read.await.map_err(explain)
    }

    /// Whole or not at all, and on the disk before it returns.
    pub async fn write(&self, update: &Update) -> io::Result<Contents> {
        let options = TransactionOptions::new().with_durability(TransactionDurability::Strict);
        let write = async {
            let stores = self.0.transaction([FILES, TABS, MIGRATED]);
            let transaction =
                stores.with_mode(TransactionMode::Readwrite).with_options(options).build()?;
            let store = transaction.object_store(FILES)?;
            let mut files =
                migrate(&store, &transaction.object_store(MIGRATED)?, &update.old_files).await?;
            let tabs = transaction.object_store(TABS)?;
            // Side by side, as each wait for the database may also be a wait for a frame.
            let (changed, tabs) =
                tokio::try_join!(apply(&store, &update.batch), claim(&tabs, update))?;
            files.extend(changed);
            transaction.commit().await?;
            Ok(Contents { files, tabs })
        };
        write.await.map_err(explain)
    }

    pub fn close(self) {
        self.0.close();
    }
}

async fn migrate(
    files: &ObjectStore<'_>,
    migrated: &ObjectStore<'_>,
    old_files: &[OldFile],
) -> Result<Texts, Error> {
    let names = || old_files.iter().map(|old| &old.name);
    let (mut texts, digests) =
        tokio::try_join!(get_each(files, names())?, get_each(migrated, names())?)?;
    for old in old_files {
        let [stored, last] = [&texts, &digests].map(|it| it.get(&old.name)?.as_deref());
        if let Some((name, text)) = old.copy(stored, last) {
            put(files, &name, Some(&text))?;
            texts.insert(name, Some(text));
        }
        put(migrated, &old.name, Some(digest(&old.text)))?;
    }
    Ok(texts)
}

async fn apply(files: &ObjectStore<'_>, batch: &Batch) -> Result<Texts, Error> {
    let (mut stored, mut texts) = (get_each(files, batch.changes.keys())?.await?, Texts::new());
    for (name, change) in &batch.changes {
        texts.extend(reconcile(name, change, stored.remove(name).flatten()));
    }
    for (name, text) in &texts {
        put(files, name, text.as_ref())?;
    }
    Ok(texts)
}

/// Lists this tab with the claims that no other has, and returns the other tabs.
async fn claim(tabs: &ObjectStore<'_>, update: &Update) -> Result<ClaimsByTab, Error> {
    let mut others: ClaimsByTab = get_all(tabs)?.await?;
    others.remove(&update.tab);
    for closed in update.closed_tabs.iter().filter(|&tab| others.remove(tab).is_some()) {
        put(tabs, closed, None::<String>)?;
    }
    let is_free = |name: &&String| !others.values().any(|taken| taken.contains(name));
    put(tabs, &update.tab, Some(update.claims.iter().filter(is_free).collect::<Vec<_>>()))?;
    Ok(others)
}

/// Asks for the named files at once. The future only gathers the answers.
fn get_each<'a, Names: IntoIterator<Item = &'a String>>(
    store: &ObjectStore<'_>,
    names: Names,
) -> Result<impl Future<Output = Result<Texts, Error>> + use<Names>, Error> {
    let ask =
        |name: &String| Ok((name.clone(), store.get::<String, _, _>(name.clone()).primitive()?));
    let requests = names.into_iter().map(ask).collect::<Result<Vec<_>, Error>>()?;
    Ok(async {
        let mut texts = Texts::new();
        for (name, request) in requests {
            texts.insert(name, request.await?);
        }
        Ok(texts)
    })
}

/// Asks for every record at once. The future only gathers the answers.
fn get_all<T: TryFromJs>(
    store: &ObjectStore<'_>,
) -> Result<impl Future<Output = Result<BTreeMap<String, T>, Error>> + use<T>, Error> {
    let (keys, values) = (store.get_all_keys().primitive()?, store.get_all().primitive()?);
    Ok(async {
        let records = keys.await?.zip(values.await?);
        Ok(records.filter_map(|(key, value)| key.ok().zip(value.ok())).collect())
    })
}

/// `None` deletes. A request that fails aborts its transaction, so none is waited for.
fn put(store: &ObjectStore<'_>, key: &str, value: Option<impl TryToJs>) -> Result<(), Error> {
    match value {
        Some(value) => store.put(value).with_key(key).without_key_type().primitive().map(drop),
        None => store.delete(key.to_owned()).primitive().map(drop),
    }
}

fn explain(error: Error) -> io::Error {
    match error {
        Error::DomException(exception) => io_error(exception.into()),
        // The crate does not say why, and a browser has only these reasons.
        Error::MissingData(UnexpectedDataError::TransactionAborted) => {
            io::Error::other(t!(page_storage_full_or_failed).as_str())
        }
        _ => io::Error::other(t!(page_refused).as_str()),
    }
}
