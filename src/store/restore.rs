//! Adds what a backup has and the store lacks. Nothing that is stored is replaced.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::core::{Controller, Person, Phase, Record, Seat, folded};
use crate::store::{
    Backup, Belongings, History, Outbox, Patterns, Players, ProgressStore, write_game, write_live,
};

/// How much was added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub games: usize,
    pub battles: usize,
    pub patterns: usize,
    /// Whether anyone gained a star, a hunt or a win toward a rank.
    pub has_progress: bool,
}

/// `in_play` is the id of a game that is left as it stands, even if the backup has its end.
pub fn restore(backup: Backup, outbox: &Arc<Outbox>, in_play: &str) -> Restored {
    let people = match_people(&backup.players, outbox);
    let history = |person: &Person| History::of(Arc::clone(outbox), person.clone());
    let (mut restored, mut ids) = (Restored::default(), BTreeSet::new());
    for Belongings { person, games, patterns, progress } in backup.players {
        let Some(person) = people.get(&person.key) else { continue };
        for mut record in games.into_iter().filter(|record| record.id != in_play) {
            if let (file, None) = history(person).place_for(&record.id) {
                reseat(&mut record, &people);
                outbox.write(file, write_game(&record));
                ids.insert(record.id);
            }
        }
        restored.has_progress |= ProgressStore::of(Arc::clone(outbox), person).add(&progress);
        let own = Patterns::of(Arc::clone(outbox), person);
        for pattern in patterns.iter().filter(|it| matches!(own.named(&it.name), Ok(None))) {
            restored.patterns += usize::from(own.save(&pattern.name, &pattern.deployment).is_ok());
        }
    }
    for (mut game, saved) in backup.live {
        reseat(&mut game.record, &people);
        let (record, file) = (&game.record, game.file());
        let owner = record.setup.controllers.one.person();
        let has_ended = owner.is_some_and(|it| history(it).place_for(&record.id).1.is_some());
        if !has_ended && matches!(outbox.read(&file), Ok(None)) {
            restored.battles += usize::from(record.phase() == Phase::Battle);
            outbox.write(file, write_live(&game, saved));
        }
    }
    Restored { games: ids.len(), ..restored }
}

/// Who each person of the backup is here, by their key there. Those who are unknown are added.
fn match_people(theirs: &[Belongings], outbox: &Arc<Outbox>) -> BTreeMap<String, Person> {
    let (players, unnamed) = (Players(Arc::clone(outbox)), Person::first());
    let here = players.all(&mut Vec::new());
    let has_namesake =
        |local: &Person| theirs.iter().any(|it| folded(&it.person.name) == folded(&local.name));
    let identify = |Belongings { person, games, .. }: &Belongings| {
        let same_key = here.iter().find(|local| local.key == person.key && !has_namesake(local));
        let shares_a_game = |local: &Person| {
            let history = History::of(Arc::clone(outbox), local.clone());
            games.iter().any(|game| history.place_for(&game.id).1.is_some())
        };
        match (players.named(&person.name), same_key) {
            (Some(namesake), _) => namesake,
            (None, Some(local)) if *local == unnamed && players.rename(person).is_ok() => {
                person.clone()
            }
            // Every computer's first player has the same key, so there it proves nothing.
            (None, Some(local))
                if !local.is_first() || *person == unnamed || shares_a_game(local) =>
            {
                local.clone()
            }
            _ => players.add(&person.name),
        }
    };
    theirs.iter().map(|it| (it.person.key.clone(), identify(it))).collect()
}

fn reseat(record: &mut Record, people: &BTreeMap<String, Person>) {
    for seat in Seat::BOTH {
        if let Controller::Person(person) = &mut record.setup.controllers[seat]
            && let Some(local) = people.get(&person.key)
        {
            person.key.clone_from(&local.key);
        }
    }
}
