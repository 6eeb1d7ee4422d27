//! The name of each part of a voyage, and the one sentence that explains it.

use crate::core::Doctrine;
use crate::core::voyage::{
    Danger, DangerRule, Effect, NamedDoctrine, Reward, Stop, Store, Supply, Voyage,
};
use crate::language::{Text, key, t};
use crate::words::{About as _, all_of, officer_name, printable};

/// For anything that a data file names. A saved voyage may name what this release has no words for.
pub fn part_name(name: &str) -> Text {
    Text::named(format!("voyage-{name}")).unwrap_or_else(|| Text::verbatim(printable(name)))
}

/// The sentence takes its numbers from the data, so that it stays true.
fn part_sentence(name: &str, figure: u8, times: Option<u8>) -> Text {
    let values = [("figure", figure.into()), ("times", times.unwrap_or(0).into())];
    Text::named_with(format!("voyage-{name}-about"), values).unwrap_or_default()
}

pub fn effect_sentence(effect: &Effect) -> Text {
    part_sentence(&effect.name, effect.figure(), effect.times)
}

pub fn doctrine_sentence(doctrine: &NamedDoctrine) -> Text {
    let steps = if let Doctrine::Apart(steps) | Doctrine::Escort(steps) = doctrine.rule {
        steps
    } else {
        0
    };
    part_sentence(&doctrine.name, steps, None)
}

/// How to use the doctrine.
pub fn doctrine_advice(doctrine: &NamedDoctrine) -> Text {
    Text::named(format!("voyage-{}-advice", doctrine.name)).unwrap_or_default()
}

pub fn danger_sentence(danger: &Danger) -> Text {
    match danger.rule {
        DangerRule::Harbour(figure) | DangerRule::ExtraShip(figure) => {
            part_sentence(&danger.name, figure, None)
        }
        DangerRule::OfficerHazards => part_sentence(&danger.name, 0, None),
        DangerRule::Effect(ref effect) => effect_sentence(effect),
    }
}

/// The rules of the voyage's danger that are in force.
pub fn danger_sentences(voyage: &Voyage) -> impl Iterator<Item = Text> {
    let is_replaced =
        |it: &&Danger| matches!(it.rule, DangerRule::Harbour(hull) if hull != voyage.harbour());
    let dangers = voyage.data().dangers.iter().take(voyage.charter().danger);
    dangers.filter(move |it| !is_replaced(it)).map(danger_sentence)
}

pub fn store_name(store: Store) -> Text {
    t!(voyage_store, store = key(store))
}

pub fn store_sentence(store: Store) -> Text {
    store.weapon().map_or_else(|| t!(voyage_count_about), |weapon| weapon.about())
}

/// "Torpedo × 3".
pub fn supply_name(Supply { store, count }: Supply) -> Text {
    t!(voyage_supply, store = key(store), count)
}

pub fn reward_name(reward: &Reward) -> Text {
    match reward {
        &Reward::Repair(hull) => t!(voyage_repair, hull),
        Reward::Refit(refit) => part_name(&refit.name),
        &Reward::Stores(supply) => supply_name(supply),
    }
}

pub fn reward_sentence(reward: &Reward) -> Text {
    match reward {
        &Reward::Repair(hull) => t!(voyage_repair_about, hull),
        Reward::Refit(refit) => effect_sentence(refit),
        Reward::Stores(supply) => store_sentence(supply.store),
    }
}

/// "Radar: Your first shot…".
pub fn explained(name: Text, sentence: Text) -> Text {
    t!(voyage_explained, name, sentence)
}

pub fn effect_explained(effect: &Effect) -> Text {
    explained(part_name(&effect.name), effect_sentence(effect))
}

pub fn reward_explained(reward: &Reward) -> Text {
    explained(reward_name(reward), reward_sentence(reward))
}

/// "Workshop", or "Lieutenant".
pub fn stop_name(stop: &Stop) -> Text {
    stop.officer.map_or_else(|| t!(voyage_stop_kind, kind = key(stop.kind)), officer_name)
}

/// "8 × 8, with ships of 4, 3 and 2".
pub fn stop_waters(stop: &Stop) -> Text {
    let rules = stop.sea.rules;
    let lengths = all_of(rules.ships().iter().map(|kind| kind.length()));
    t!(voyage_waters, size = rules.size(), islands = !stop.sea.land.is_empty(), lengths)
}

/// All that is told of a stop before its hunt, but for its rewards.
pub fn stop_terms(stop: &Stop) -> Vec<Text> {
    let doctrine = t!(voyage_doctrine, sentence = doctrine_sentence(&stop.doctrine));
    let hazard = stop.hazard.as_ref().map(|it| t!(voyage_hazard, hazard = effect_explained(it)));
    let bounty =
        stop.bounty.map(|it| t!(voyage_bounty, stores = reward_explained(&Reward::Stores(it))));
    [Some(doctrine), hazard, bounty].into_iter().flatten().collect()
}
