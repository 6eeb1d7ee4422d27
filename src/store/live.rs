//! Unfinished games. Each has a file of its own, claimed by the copy of the program that has it open.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::Arc;

use jiff::Timestamp;

use crate::core::campaign::Progress;
use crate::core::{End, Person, Record, Seat};
use crate::store::places::{Owner, live_file};
use crate::store::{
    Claim, FileError, History, LIVE_FOLDER, LiveGame, Outbox, Problem, ProgressStore, read_live,
    read_live_without_log, write_live,
};

pub struct LiveGames {
    outbox: Arc<Outbox>,
    /// The files that are this copy's. `None` until the claim could be made.
    claims: BTreeMap<String, Option<Claim>>,
    /// Claims to give up once their files are written or gone.
    released: BTreeSet<String>,
}

impl LiveGames {
    pub fn new(outbox: Arc<Outbox>) -> Self {
        Self { outbox, claims: BTreeMap::new(), released: BTreeSet::new() }
    }

    /// `player`'s games, and anyone's that have a farewell to deliver, without their logs. Files
    /// that have served their purpose are cleared away.
    pub fn list(
        &mut self,
        player: &Person,
        now: Timestamp,
        problems: &mut Vec<Problem>,
    ) -> Vec<LiveGame> {
        let (mut games, owner) = (Vec::new(), Owner::new(player, &self.outbox));
        for file in self.outbox.list(LIVE_FOLDER, problems) {
            games.extend(self.inspect(&file, now).map_err(|it| problems.push(it)).ok().flatten());
        }
        let is_owned =
            |game: &LiveGame| game.people().first().is_some_and(|it| owner.owns(&it.key));
        games.retain(|game| game.info.is_closing() || is_owned(game));
        games
    }

    /// The game in `file`, whole, unless another copy of the program has it or it is gone.
    pub fn claim(&mut self, file: &str) -> Result<Option<LiveGame>, Problem> {
        if !self.take_claim(file) {
            return Ok(None);
        }
        let game = self.outbox.load(file, |bytes, _| read_live(bytes));
        if !matches!(game, Ok(Some(_))) {
            self.release(file);
        }
        game
    }

    fn take_claim(&mut self, file: &str) -> bool {
        if !self.claims.contains_key(file) {
            match self.outbox.storage.claim(file) {
                Ok(None) => return false,
                // Where claims cannot be made at all, resuming beats stranding the game.
                claim => self.claims.insert(file.to_owned(), claim.ok().flatten()),
            };
        }
        self.released.remove(file);
        true
    }

    /// `None` for a file that has no game to go on with.
    fn inspect(&mut self, file: &str, now: Timestamp) -> Result<Option<LiveGame>, Problem> {
        let read = |file: &str| self.outbox.load(file, |bytes, _| read_live_without_log(bytes));
        let Some(game) = read(file)? else { return Ok(None) };
        let (proper_file, info) = (game.file(), &game.info);
        let unconnected = game.record().filter(|_| info.connection.is_none());
        let ended = unconnected.and_then(|record| {
            // The program was stopped between archiving the game and removing this file.
            let archived = self.histories(record).find_map(|history| history.find(&record.id));
            // A game with KDE cannot go on after the program that played it has gone.
            let cut_short = Some(End { at: info.saved, order: info.saved });
            archived
                .or(record.setup.is_remote().then(|| Record { ended: cut_short, ..record.clone() }))
        });
        if file != proper_file {
            let is_same = |other: LiveGame| match other.record() {
                Some(record) => Some(record) == game.record(),
                None => other.state == game.state,
            };
            let is_harmless =
                ended.is_some() || read(&proper_file).is_ok_and(|it| it.is_some_and(is_same));
            return if is_harmless {
                Ok(None)
            } else {
                Err(self.outbox.problem(file, FileError::DifferingCopy))
            };
        }
        if ended.is_none() && !info.has_lapsed(now) {
            return Ok(Some(game));
        }
        let is_open = self.claims.contains_key(file) && !self.released.contains(file);
        if !is_open && self.take_claim(file) {
            ended.iter().for_each(|record| self.archive(record));
            self.discard(file);
        }
        Ok(None)
    }

    /// The history of each person who plays in `record`.
    pub fn histories(&self, record: &Record) -> impl Iterator<Item = History> + use<> {
        let people = Seat::BOTH.map(|seat| record.setup.controllers[seat].person().cloned());
        let outbox = Arc::clone(&self.outbox);
        people.into_iter().flatten().map(move |person| History::of(Arc::clone(&outbox), person))
    }

    pub fn save(&mut self, game: LiveGame) {
        let file = game.file();
        self.claims.entry(file.clone()).or_default();
        match game.info.connection {
            // This file outlasts its battles, and would replace one that the history lacks.
            Some(_) => self.outbox.write_late(file, write_live(game)),
            None => self.outbox.write(file, write_live(game)),
        }
    }

    /// Moves a game that has ended into the history of each person who played it. Its stars or its
    /// hunt follow, and only then does its own file go, so that a kill between them loses nothing.
    pub fn archive(&mut self, record: &Record) {
        for history in self.histories(record) {
            history.merge(record);
        }
        if let Some(player) = record.setup.controllers.one.person() {
            let mut earned = Progress::default();
            earned.add_game(&record.view(Seat::One));
            ProgressStore::of(Arc::clone(&self.outbox), player).add(&earned);
        }
        self.outbox.remove_late(live_file(&record.id));
        self.released.insert(live_file(&record.id));
    }

    /// Forgets a deployment that never became a battle, or a network game that has been left.
    pub fn discard(&mut self, file: &str) {
        if self.claims.contains_key(file) {
            self.outbox.remove_late(file.to_owned());
            self.release(file);
        }
    }

    /// Leaves a game for later, or for another copy of the program.
    pub fn release(&mut self, file: &str) {
        self.released.insert(file.to_owned());
    }

    /// Writes all that waits in the outbox. After a failure, the next call tries again.
    pub fn flush(&mut self) -> io::Result<()> {
        for (file, claim) in self.claims.iter_mut().filter(|(_, claim)| claim.is_none()) {
            // Some network folders have no locks. The game is still worth saving there.
            *claim = self.outbox.storage.claim(file).ok().flatten();
        }
        self.outbox.flush()?;
        let released = std::mem::take(&mut self.released);
        self.claims.retain(|file, _| !released.contains(file));
        Ok(())
    }
}
