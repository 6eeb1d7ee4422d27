//! The voyage's speed. With the argument `worths`, the hull that each of its parts saves or costs
//! the thinker in a hunt; with `pairs`, the refits that are worth most together.

#![allow(clippy::unwrap_used)]

mod support;

use std::sync::Arc;
use std::time::{Duration, Instant};

use battleship::arena::sail;
use battleship::core::odds::{Odds, Precision};
use battleship::core::voyage::{
    Charter, Deed, Effect, Encounter, Response, Sailor, Stop, Store, Voyage, VoyageCode,
};
use battleship::core::{Choice as _, Doctrine, Seed};
use battleship::store::voyage_data;
use rand::seq::IndexedRandom as _;
use rayon::prelude::*;
use support::percentile;

/// Each has nine hunts.
const VOYAGES: u64 = 1_000;
const VOYAGES_A_PAIR: usize = 250;

fn voyage(number: u64, danger: usize) -> Voyage {
    let code = VoyageCode::random(&mut Seed::from_number(number).stream("code", 0));
    let flagship = voyage_data().flagships[0].name.clone();
    Voyage::new(Arc::clone(voyage_data()), Charter { code, danger, flagship }).unwrap()
}

/// The hull that the thinker loses at `stop`, less what is repaired. The `number` picks the fleet.
fn loss(
    stop: &Stop,
    doctrine: Doctrine,
    effects: &[&Effect],
    store: Option<Store>,
    number: usize,
) -> f64 {
    let rng = &mut Seed::from_number(number as u64).stream("hunt", 0);
    let granted = effects
        .iter()
        .filter_map(|it| if let Response::Grant(store) = it.then { Some(store) } else { None });
    let mut stores: Vec<Store> = granted.chain(store).collect();
    let effects = effects.iter().copied().cloned().collect();
    let (mut hunt, mut loss) = (Encounter::new(stop.sea, doctrine, effects, rng).unwrap(), 0.0);
    while !hunt.is_won() {
        let aim = Sailor::Thinker.aim(hunt.pursuit(), &stores, rng).unwrap();
        stores.retain(|&store| Some(store) != aim.store());
        let exchange = hunt.play(aim);
        loss += f64::from(exchange.price) - f64::from(exchange.repaired());
    }
    loss
}

fn mean_loss(stops: &[Stop], effects: &[&Effect], store: Option<Store>) -> f64 {
    let each =
        |(number, stop): (usize, &Stop)| loss(stop, stop.doctrine.rule, effects, store, number);
    stops.par_iter().enumerate().map(each).sum::<f64>() / stops.len() as f64
}

fn worths(stops: &[Stop]) {
    let (data, bare) = (voyage_data(), mean_loss(stops, &[], None));
    println!("A hunt with no refit or hazard costs {bare:.2} hull, over {} hunts.", stops.len());
    let line = |kind, name: &str, worth: f64, stated: u8| {
        println!("{kind:9}{name:14}{worth:5.2}  (the data has {:.1})", f64::from(stated) / 10.0);
    };
    let mut saved = Vec::new();
    for refit in &data.refits {
        let worth = *saved.push_mut(bare - mean_loss(stops, &[refit], None));
        line("refit", &refit.name, worth, refit.worth);
    }
    saved.sort_by(f64::total_cmp);
    let median = saved[(saved.len() - 1) / 2].midpoint(saved[saved.len() / 2]);
    let [least, most] = [saved[0], saved[saved.len() - 1]].map(|worth| worth / median);
    println!(
        "The median refit saves {median:.2}. The least saves {least:.2} of that, and the most {most:.2}."
    );
    for hazard in data.hazards.iter().chain(voyage(0, data.dangers.len()).perils()) {
        line("hazard", &hazard.name, mean_loss(stops, &[hazard], None) - bare, hazard.worth);
    }
    for it in &data.stores {
        let name = it.store.word();
        line("store", name, bare - mean_loss(stops, &[], Some(it.store)), it.worth);
    }
    for doctrine in &data.doctrines {
        let own: Vec<&Stop> = stops.iter().filter(|stop| stop.doctrine == *doctrine).collect();
        // Ships that are no steps apart would overlap, so this doctrine says nothing.
        let saved = own.par_iter().enumerate().map(|(number, stop)| {
            loss(stop, Doctrine::Apart(0), &[], None, number)
                - loss(stop, doctrine.rule, &[], None, number)
        });
        line("doctrine", &doctrine.name, saved.sum::<f64>() / own.len() as f64, doctrine.worth);
    }
}

/// Finds the likeliest pairs on a few hunts, and measures those on the others.
fn pairs(stops: &[Stop]) {
    let (refits, (few, rest)) = (&voyage_data().refits, stops.split_at(9 * VOYAGES_A_PAIR));
    let gains = |stops: &[Stop], pairs: &[[usize; 2]]| {
        let bare = mean_loss(stops, &[], None);
        let alone: Vec<f64> =
            refits.iter().map(|it| bare - mean_loss(stops, &[it], None)).collect();
        let gain = |&[a, b]: &[usize; 2]| {
            ([a, b], alone[a] + alone[b], bare - mean_loss(stops, &[&refits[a], &refits[b]], None))
        };
        let mut gains: Vec<_> = pairs.iter().map(gain).collect();
        gains.sort_by(|a, b| (b.2 - b.1).total_cmp(&(a.2 - a.1)));
        gains
    };
    let all: Vec<_> = (0..refits.len()).flat_map(|b| (0..b).map(move |a| [a, b])).collect();
    let likeliest: Vec<_> = gains(few, &all).iter().take(10).map(|it| it.0).collect();
    for ([a, b], apart, together) in gains(rest, &likeliest) {
        println!(
            "{:12}{:12}{apart:5.2} apart, {together:.2} together",
            refits[a].name, refits[b].name
        );
    }
}

fn speeds() {
    let (mut charts, mut stops, mut voyages) = (Vec::new(), Vec::new(), Vec::<Duration>::new());
    for number in 0..VOYAGES {
        let start = Instant::now();
        let mut replayed = voyage(number, voyage_data().dangers.len());
        charts.push(start.elapsed());
        let sailed = sail(replayed.clone(), Sailor::Thinker, Seed::from_number(number)).unwrap();
        voyages.push(start.elapsed());
        for &deed in sailed.deeds() {
            let start = Instant::now();
            replayed.apply(deed).unwrap();
            stops.extend(matches!(deed, Deed::Sail(_)).then(|| start.elapsed()));
        }
    }
    print_times("A chart", charts);
    print_times("A stop", stops);
    print_times("The thinker's voyage", voyages);
    odds();
}

/// Of every position that the thinker meets in a few voyages.
fn odds() {
    let (mut times, mut rough) = (Vec::new(), 0);
    for number in 0..20 {
        let voyage = voyage(number, voyage_data().dangers.len());
        let sailed = sail(voyage, Sailor::Thinker, Seed::from_number(number)).unwrap();
        for exchange in sailed.visits().iter().flat_map(|visit| visit.encounter.exchanges()) {
            let start = Instant::now();
            rough += usize::from(Odds::of(exchange.before.seen()).precision() == Precision::Rough);
            times.push(start.elapsed());
        }
    }
    println!("{rough} of {} odds are only rough.", times.len());
    print_times("The odds", times);
}

fn print_times(what: &str, mut times: Vec<Duration>) {
    let [median, slow, slowest] = [50, 99, 100].map(|share| percentile(&mut times, share));
    println!(
        "{what}: median {median:.2} ms, 99th percentile {slow:.2} ms, slowest {slowest:.2} ms"
    );
}

fn main() {
    let route = |number| {
        let rng = &mut Seed::from_number(number).stream("route", 0);
        let stop = |leg: &Vec<Stop>| leg.choose(rng).unwrap().clone();
        voyage(number, 1).chart().legs().iter().map(stop).collect::<Vec<_>>()
    };
    let stops: Vec<Stop> = (0..VOYAGES).into_par_iter().flat_map_iter(route).collect();
    let is_asked = |part: &str| std::env::args().any(|argument| argument == part);
    match (is_asked("worths"), is_asked("pairs")) {
        (true, _) => worths(&stops),
        (_, true) => pairs(&stops),
        _ => speeds(),
    }
}
