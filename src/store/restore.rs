//! Adds what a backup has and the store lacks. The file is read twice: to check it, and to add it.

use std::io::{Read, Seek};
use std::sync::Arc;

use crate::core::{Person, Record};
use crate::store::backup::GameCount;
use crate::store::backup_reader::{Part, read_backup};
use crate::store::matching::{Traces, Visitor, match_people};
use crate::store::{
    Arrival, FileError, History, LiveGame, Outbox, Patterns, Players, Profile, ProgressStore,
    SavedState, write_live,
};

/// More would only take memory.
const PARTS_A_SAVE: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// How many of each were added.
    pub games: usize,
    pub battles: usize,
    pub patterns: usize,
    /// Whether anyone gained a star, a hunt, a puzzle, a voyage or a win toward a rank.
    pub has_progress: bool,
    pub people: Vec<Arrival>,
    /// The backup's, under the keys that its people have here.
    pub profile: Profile,
    /// Whether it stopped early, as nothing more could be written.
    pub is_cut_short: bool,
}

/// `in_play` is the id of a game that is left as it stands, even if the backup has its end.
pub fn restore(
    mut file: impl Read + Seek,
    outbox: &Arc<Outbox>,
    players: &Players,
    profile: &Profile,
    in_play: &str,
) -> Result<Restored, FileError> {
    let (visitors, theirs) = check(&mut file)?;
    let arrivals = match_people(&visitors, outbox, players, profile, in_play);
    let people: Vec<Arrival> = arrivals.iter().flatten().cloned().collect();
    let keys: Vec<_> = people.iter().map(|it| (&it.there, &it.here)).collect();
    let restored = Restored { profile: theirs.carried_over(&keys), people, ..Restored::default() };
    let mut adding = Adding { outbox, in_play, restored, games: GameCount::default() };
    let (mut owners, mut parts) = (&arrivals[..], 0_usize);
    let added = read_backup(file, &mut |part| {
        match (part, owners) {
            (Part::Player { .. }, [_, rest @ ..]) => owners = rest,
            (Part::Live(game), _) => adding.add_live(*game),
            (part, [Some(owner), ..]) => adding.add_belonging(part, owner),
            _ => {}
        }
        parts += 1;
        if parts.is_multiple_of(PARTS_A_SAVE) {
            outbox.flush()?;
        }
        Ok(())
    });
    Ok(Restored { games: adding.games.total(), is_cut_short: added.is_err(), ..adding.restored })
}

/// Returns the backup's people and settings, if all of it is sound.
fn check(file: impl Read + Seek) -> Result<(Vec<Visitor>, Profile), FileError> {
    let (mut visitors, mut traces) = (Vec::new(), Traces::default());
    let (mut profile, mut under_way) = (Profile::default(), Vec::new());
    read_backup(file, &mut |part| {
        match part {
            Part::Settings(settings) => profile = settings,
            Part::Game(record) => {
                traces.add(&record);
                traces.has_belongings = true;
            }
            Part::Pattern(_) => traces.has_belongings = true,
            Part::Progress(progress) => {
                progress.puzzles.iter().for_each(|(id, _)| traces.add_alone(id));
                progress.voyages.iter().for_each(|(id, _)| traces.add_alone(id));
                traces.has_belongings |= progress != Default::default();
            }
            Part::Player { person, id } => {
                visitors.push(Visitor { person, id, traces: std::mem::take(&mut traces) });
            }
            Part::Live(game) => under_way.push(game.state),
        }
        Ok(())
    })?;
    for Visitor { person, traces, .. } in &mut visitors {
        traces.has_belongings |= profile.has_rule_sets(person);
        for game in
            under_way.iter().filter(|game| game.people().iter().any(|it| it.key == person.key))
        {
            match game {
                SavedState::Lobby(_) => continue,
                SavedState::Battle(battle) => traces.add(&battle.record),
                _ => traces.add_alone(game.id()),
            }
            traces.has_belongings = true;
        }
    }
    Ok((visitors, profile))
}

struct Adding<'a> {
    outbox: &'a Arc<Outbox>,
    in_play: &'a str,
    restored: Restored,
    games: GameCount,
}

impl Adding<'_> {
    fn add_belonging(&mut self, part: Part, Arrival { here: owner, .. }: &Arrival) {
        let outbox = Arc::clone(self.outbox);
        match part {
            Part::Game(mut record) if record.id != self.in_play => {
                self.reseat(&mut record);
                if History::of(outbox, owner.clone()).merge(&record) {
                    self.games.add(&record);
                }
            }
            Part::Pattern(pattern) => {
                let own = Patterns::of(outbox, owner);
                let is_added = matches!(own.named(&pattern.name), Ok(None))
                    && own.save(&pattern.name, &pattern.deployment).is_ok();
                self.restored.patterns += usize::from(is_added);
            }
            Part::Progress(progress) => {
                self.restored.has_progress |= ProgressStore::of(outbox, owner).add(&progress);
            }
            _ => {}
        }
    }

    fn add_live(&mut self, mut game: LiveGame) {
        game.state.people_mut().into_iter().for_each(|person| self.rekey(person));
        let has_ended = game.people().first().is_some_and(|&owner| {
            let progress =
                || ProgressStore::of(Arc::clone(self.outbox), owner).load(&mut Vec::new());
            History::of(Arc::clone(self.outbox), owner.clone()).find(game.id()).is_some()
                || progress().has_seatless_game(game.id())
        });
        // An invitation may have been taken up since, and its game have ended.
        let is_spent = game.info.is_unanswered() || (has_ended && !game.info.is_closing());
        if !is_spent && self.outbox.is_free(&game.file()) {
            // The computer that made the backup may still be playing it.
            game.info.stays_off = game.info.connection.is_some() && !game.info.is_closing();
            self.restored.battles += usize::from(game.is_begun() && !game.info.is_closing());
            self.outbox.write(game.file(), write_live(game));
        }
    }

    fn reseat(&self, record: &mut Record) {
        record.setup.people_mut().for_each(|person| self.rekey(person));
    }

    /// Gives someone in the backup the key that they have here.
    fn rekey(&self, person: &mut Person) {
        if let Some(arrival) = self.restored.people.iter().find(|it| it.there.key == person.key) {
            person.key.clone_from(&arrival.here.key);
        }
    }
}
