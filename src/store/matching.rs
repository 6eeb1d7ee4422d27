//! Who each person of a backup is here. A name proves nothing: two people may have the same.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::core::{Person, Record, Seat, folded};
use crate::store::places::{key_for, live_file};
use crate::store::players::unused_name;
use crate::store::{History, Outbox, Players, Profile, ProgressStore, read_live};

/// Two histories with a game in common have one among the oldest or the newest of either.
const SAMPLED: usize = 40;

/// A person of a backup.
pub(super) struct Visitor {
    pub person: Person,
    pub id: Option<String>,
    pub traces: Traces,
}

/// A little of what someone has in a backup.
#[derive(Default)]
pub(super) struct Traces {
    /// By the id of each game, the key of the person in its second seat.
    games: BTreeMap<String, Option<String>>,
    pub has_belongings: bool,
}

impl Traces {
    pub fn add(&mut self, record: &Record) {
        let second = record.setup.controllers.two.person().map(|it| it.key.clone());
        self.insert(&record.id, second);
    }

    /// For a game with no seats, such as a puzzle.
    pub fn add_alone(&mut self, id: &str) {
        self.insert(id, None);
    }

    fn insert(&mut self, id: &str, second: Option<String>) {
        self.games.insert(id.to_owned(), second);
        if let Some(middle) =
            self.games.keys().nth(SAMPLED / 2).filter(|_| self.games.len() > SAMPLED)
        {
            self.games.remove(&middle.clone());
        }
    }
}

impl Visitor {
    /// A backup from before version 4 has no ids, so one is made that the next restore makes again.
    fn id(&self) -> String {
        let mark = self.traces.games.keys().next().unwrap_or(&self.person.name);
        self.id.clone().unwrap_or_else(|| key_for(&format!("{} {mark}", self.person.key)))
    }

    /// Whether `local` has played one of the visitor's games, in the same seat.
    fn shares_a_game(&self, local: &Person, outbox: &Arc<Outbox>) -> bool {
        let history = History::of(Arc::clone(outbox), local.clone());
        let progress = ProgressStore::of(Arc::clone(outbox), local).load(&mut Vec::new());
        self.traces.games.iter().any(|(id, second)| {
            let is_second = second.as_ref() == Some(&self.person.key);
            let under_way = || {
                let game = outbox.load(&live_file(id), |bytes, _| read_live(bytes)).ok()??;
                Some(game.people().first()?.key == local.key)
            };
            match history.find(id) {
                Some(record) => (record.setup.seat_of(local) == Seat::Two) == is_second,
                None => !is_second && (progress.has_game(id) || under_way() == Some(true)),
            }
        })
    }

    /// All that an older backup can go by, once the history here has been cleared.
    fn may_have_cleared(&self, local: &Person, outbox: &Arc<Outbox>) -> bool {
        self.id.is_none()
            && self.person == *local
            && History::of(Arc::clone(outbox), local.clone()).is_empty()
            && ProgressStore::of(Arc::clone(outbox), local).load(&mut Vec::new())
                == Default::default()
    }
}

/// What became of a person of a backup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrival {
    /// As they are in the backup, and here.
    pub there: Person,
    pub here: Person,
    pub is_new: bool,
    /// Someone with nothing of their own, who was only waiting for this person.
    pub in_place_of: Option<Person>,
}

/// One way to tell that a visitor is a local person.
type Likeness<'a> = &'a dyn Fn(&Visitor, &Person) -> bool;

/// Adds those who are unknown. `None` for one who has neither a name nor belongings.
pub(super) fn match_people(
    visitors: &[Visitor],
    outbox: &Arc<Outbox>,
    players: &Players,
    profile: &Profile,
    in_play: &str,
) -> Vec<Option<Arrival>> {
    players.keep_all();
    let mut everyone = players.all(&mut Vec::new());
    let (mut unmatched, mut arrivals) = (everyone.clone(), vec![None; visitors.len()]);
    let tests: [Likeness; 3] = [
        &|visitor, local| players.id_of(local) == Some(visitor.id()),
        &|visitor, local| visitor.shares_a_game(local, outbox),
        &|visitor, local| visitor.may_have_cleared(local, outbox),
    ];
    for is_same in tests {
        for (visitor, arrival) in visitors.iter().zip(&mut arrivals).filter(|it| it.1.is_none()) {
            let here = unmatched.extract_if(.., |local| is_same(visitor, local)).next();
            let there = visitor.person.clone();
            *arrival = here.map(|here| Arrival { there, here, is_new: false, in_place_of: None });
        }
    }
    for (visitor, arrival) in visitors.iter().zip(&mut arrivals).filter(|it| it.1.is_none()) {
        let there = visitor.person.clone();
        if there.is_unnamed() && !visitor.traces.has_belongings {
            continue;
        }
        let gives_way = |local: &mut Person| {
            (folded(&local.name) == folded(&there.name) || (local.is_unnamed() && there.is_first()))
                && !profile.has_rule_sets(local)
                && !players.has_patterns(local)
                && !players.has_played(local, Some(in_play))
        };
        let in_place_of = unmatched.extract_if(.., gives_way).next();
        if let Some(local) = &in_place_of {
            players.remove(local);
            everyone.retain(|it| it != local);
        }
        // An older key may be someone else's here.
        let is_free = |key: &String| everyone.iter().all(|it| it.key != *key);
        let keys = std::iter::successors(Some(visitor.id()), |key| Some(key_for(key)));
        let key = std::iter::once(there.key.clone()).chain(keys).find(is_free).unwrap_or_default();
        let here = Person { key, name: unused_name(&there.name, &everyone) };
        players.write(&here, Some(visitor.id()));
        everyone.push(here.clone());
        *arrival = Some(Arrival { there, here, is_new: true, in_place_of });
    }
    arrivals
}
