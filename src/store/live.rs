//! Games in progress. Each has a file of its own, claimed by the copy that plays it.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;

use crate::core::campaign::Progress;
use crate::core::{End, Mode, Person, Record, Seat};
use crate::net::Address;
use crate::store::places::{Owner, live_file};
use crate::store::{
    Claim, FileError, History, LIVE_FOLDER, LiveGame, Outbox, Problem, ProgressStore, read_live,
    write_live,
};

/// Which game to resume.
#[derive(Clone, Copy)]
pub enum Wanted<'a> {
    /// One under way before a deployment or an invitation, and then the one saved last.
    Latest,
    /// As `Latest`, among network games.
    Network {
        other_than: &'a LiveGame,
    },
    /// Anyone's network game that has ended, of which the other side is yet to be told.
    Closing,
    /// The one under way that has waited longest, so that asking again comes round to each.
    Oldest {
        other_than: &'a LiveGame,
    },
    GuestOf(&'a Address),
    /// The try that counts, at that day's hunt.
    Hunt(Date),
    /// A battle in that mission.
    Mission(usize),
}

impl Wanted<'_> {
    fn allows(self, game: &LiveGame, owner: &Owner<'_>) -> bool {
        let is_owned =
            game.record.setup.controllers.one.person().is_some_and(|it| owner.owns(&it.key));
        match self {
            Self::Closing => game.is_closing(),
            _ if game.is_closing() || !is_owned => false,
            Self::Latest => true,
            Self::Network { other_than } => {
                game.connection.is_some() && game.file() != other_than.file()
            }
            Self::Hunt(date) => {
                game.record.setup.mode.hunt().is_some_and(|it| it.counts && it.date == date)
            }
            Self::Mission(number) => {
                game.is_under_way()
                    && game.record.setup.mode.mission().is_some_and(|it| it.number == number)
            }
            Self::Oldest { other_than } => game.is_under_way() && game.file() != other_than.file(),
            Self::GuestOf(host) => game.connection.as_ref().is_some_and(|it| it.is_guest_of(host)),
        }
    }
}

/// What was found for a player.
pub struct Resumed {
    pub game: Option<LiveGame>,
    /// How many more of that kind are under way.
    pub other_battles: usize,
}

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

    /// Claims one of `player`'s games that no other copy is playing.
    pub fn resume(
        &mut self,
        player: &Person,
        wanted: Wanted<'_>,
        now: Timestamp,
        problems: &mut Vec<Problem>,
    ) -> Resumed {
        let (mut found, owner) = (Vec::new(), Owner::new(player, &self.outbox));
        for file in self.outbox.list(LIVE_FOLDER, problems) {
            let claim = match self.claims.get(&file) {
                Some(_) if matches!(wanted, Wanted::Closing) => continue,
                Some(_) => None,
                // Where claims cannot be made at all, resuming beats stranding the game.
                None => match self.outbox.storage.claim(&file) {
                    Ok(None) => continue,
                    claim => claim.ok().flatten(),
                },
            };
            match self.load(&file, now) {
                Ok(Some((game, saved))) if wanted.allows(&game, &owner) => {
                    found.push((game, saved, file, claim))
                }
                Ok(_) => {}
                Err(problem) => problems.push(problem),
            }
        }
        found.sort_by_key(|(game, saved, ..)| {
            (game.is_under_way() && !game.is_unanswered(), *saved)
        });
        if let Wanted::Oldest { .. } = wanted {
            found.reverse();
        }
        let is_unasked = matches!(wanted, Wanted::Latest | Wanted::Network { .. });
        let place = found.iter().rposition(|(game, ..)| !(is_unasked && game.stays_off));
        let game = place.map(|place| {
            let (game, _, file, claim) = found.remove(place);
            self.released.remove(&file);
            self.claims.entry(file).or_insert(claim);
            LiveGame { stays_off: false, ..game }
        });
        Resumed { game, other_battles: found.iter().filter(|it| it.0.is_under_way()).count() }
    }

    /// What `player`'s games of that kind are for, even those that another copy is playing.
    pub fn modes(&self, player: &Person, wanted: Wanted<'_>) -> Vec<Mode> {
        let games = self.outbox.load_all(LIVE_FOLDER, &mut Vec::new(), |bytes, _| read_live(bytes));
        let owner = Owner::new(player, &self.outbox);
        let found = games.iter().filter(|(game, _)| wanted.allows(game, &owner));
        found.map(|(game, _)| game.record.setup.mode).collect()
    }

    /// `None` for a file that has nothing to add.
    fn load(
        &mut self,
        file: &str,
        now: Timestamp,
    ) -> Result<Option<(LiveGame, Timestamp)>, Problem> {
        let read = |file: &str| self.outbox.load(file, |bytes, _| read_live(bytes));
        let Some((game, saved)) = read(file)? else { return Ok(None) };
        let (id, proper_file) = (&game.record.id, game.file());
        let ended = self.histories(&game.record).find_map(|history| history.find(id));
        let is_kde = game.record.setup.is_remote() && game.connection.is_none();
        let is_in_play = self.claims.contains_key(file);
        match ended.filter(|_| game.connection.is_none()) {
            _ if game.has_lapsed(now) && !is_in_play => self.outbox.remove(file.to_owned()),
            // The program was stopped between archiving the game and removing this file.
            Some(record) if file == proper_file => self.archive(&record),
            Some(_) => {}
            None if is_kde && is_in_play => {}
            // A game with KDE cannot go on after the program that played it has gone.
            None if is_kde => self
                .archive(&Record { ended: Some(End { at: saved, order: saved }), ..game.record }),
            None if file == proper_file => return Ok(Some((game, saved))),
            None if read(&proper_file)
                .is_ok_and(|it| it.is_some_and(|it| it.0.record == game.record)) => {}
            None => return Err(self.outbox.problem(file, FileError::DifferingCopy)),
        }
        Ok(None)
    }

    /// Of each person who plays in `record`.
    pub fn histories(&self, record: &Record) -> impl Iterator<Item = History> + use<> {
        let people = Seat::BOTH.map(|seat| record.setup.controllers[seat].person().cloned());
        let outbox = Arc::clone(&self.outbox);
        people.into_iter().flatten().map(move |person| History::of(Arc::clone(&outbox), person))
    }

    pub fn save(&mut self, game: &LiveGame, saved: Timestamp) {
        let file = game.file();
        self.claims.entry(file.clone()).or_default();
        match game.connection {
            // This file outlasts its battles, and would replace one that the history lacks.
            Some(_) => self.outbox.write_late(file, write_live(game, saved)),
            None => self.outbox.write(file, write_live(game, saved)),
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
    pub fn discard(&mut self, game: &LiveGame) {
        let file = game.file();
        if self.claims.contains_key(&file) {
            self.outbox.remove_late(file);
            self.put_aside(game);
        }
    }

    /// Leaves a game for later, or for another copy of the program.
    pub fn put_aside(&mut self, game: &LiveGame) {
        self.released.insert(game.file());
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
