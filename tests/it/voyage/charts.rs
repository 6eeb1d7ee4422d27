//! The data files, the charts that are dealt from them, and their codes.

use std::collections::BTreeSet;
use std::fs;

use battleship::core::Choice as _;
use battleship::core::voyage::{Deed, Reward, Store, Voyage, VoyageCode};
use battleship::language::Text;
use battleship::store::{read_voyage_data, voyage_data};
use battleship::words::{
    danger_sentence, doctrine_advice, doctrine_sentence, effect_sentence, part_name, store_sentence,
};

use super::{code, sure_deed, voyage};
use crate::support::project_path;

#[test]
fn the_files_hold_enough_of_each_part() {
    let data = read_voyage_data().unwrap();
    assert!(data.doctrines.len() >= 8 && data.hazards.len() >= 5 && data.refits.len() >= 16);
    assert_eq!([data.seas.len(), data.flagships.len(), data.dangers.len()], [3, 3, 5]);
    assert_eq!(Vec::from_iter(data.stores.iter().map(|it| it.store)), Store::ALL);
    assert!(data.flagships.iter().all(|flagship| data.refit(&flagship.refit).is_some()));
    assert_eq!(data.flagships[0].stars, 0);
}

#[test]
fn every_part_has_one_sentence_of_its_own_and_no_message_is_left_over() {
    let data = voyage_data();
    let effects = || data.refits.iter().chain(&data.hazards);
    let sentences: Vec<Text> = (effects().map(effect_sentence))
        .chain(data.doctrines.iter().map(doctrine_sentence))
        .chain(data.doctrines.iter().map(doctrine_advice))
        .chain(data.dangers.iter().map(danger_sentence))
        .chain(Store::ALL.iter().copied().map(store_sentence))
        .collect();
    for sentence in &sentences {
        assert!(sentence.ends_with('.') && sentence.matches('.').count() == 1, "{sentence:?}");
    }
    assert_eq!(BTreeSet::from_iter(sentences.iter().map(Text::as_str)).len(), sentences.len());

    let explained = effects().map(|it| &it.name).chain(data.dangers.iter().map(|it| &it.name));
    let places =
        data.seas.iter().map(|it| &it.name).chain(data.flagships.iter().map(|it| &it.name));
    let named = explained.clone().chain(places);
    assert!(named.clone().all(|name| part_name(name).as_str() != name));
    let about = explained.chain(data.doctrines.iter().map(|it| &it.name));
    let used =
        named.map(|it| format!("voyage-{it}")).chain(about.map(|it| format!("voyage-{it}-about")));
    let used = used.chain(data.doctrines.iter().map(|it| format!("voyage-{}-advice", it.name)));
    let file = fs::read_to_string(project_path("assets/languages/en/voyage_parts.ftl")).unwrap();
    let written = file.lines().filter_map(|line| Some(line.split_once(" = ")?.0.to_owned()));
    assert_eq!(used.collect::<BTreeSet<_>>(), written.collect());
}

#[test]
fn a_sentence_gives_the_limit_that_its_data_has() {
    for effect in voyage_data().refits.iter().chain(&voyage_data().hazards) {
        let sentence = effect_sentence(effect);
        let limit = match () {
            () if sentence.contains("Once a hunt") || sentence.contains("first shot") => Some(1),
            () if sentence.contains("Twice a hunt") || sentence.contains("first 2") => Some(2),
            () => sentence.contains("first 3").then_some(3),
        };
        assert_eq!(limit, effect.times, "{sentence}");
    }
}

#[test]
fn every_chart_has_nine_legs_that_grow_with_a_choice_at_each_but_the_officers() {
    let (mut doctrines, mut hazards, mut rewards) =
        (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for number in 0..60 {
        let danger = 1 + number as usize % 5;
        let voyage = voyage(number, danger);
        let (chart, legs) = (voyage.chart(), voyage.chart().legs());
        let sides = Vec::from_iter(legs.iter().map(|leg| leg[0].sea.rules.size().rows()));
        assert_eq!(sides, [7, 7, 8, 8, 9, 9, 9, 10, 10]);
        for at in (0..9).flat_map(|leg| chart.waypoints(leg)) {
            let (stop, onward) = (chart.stop(at), chart.onward(Some(at)).len());
            assert_eq!(stop.officer.is_some(), at.leg % 3 == 2);
            assert!(if at.leg == 8 {
                onward == 0
            } else if at.leg % 3 == 1 {
                onward == 1
            } else {
                (2..=3).contains(&onward)
            });
            assert_eq!(stop.rewards.len(), if at.leg == 8 { 0 } else { 3 });
            match stop.officer {
                Some(_) => assert_eq!((stop.hazard.is_some(), stop.bounty), (danger >= 2, None)),
                None => assert_eq!(stop.hazard.is_some(), stop.bounty.is_some()),
            }
            doctrines.insert(stop.doctrine.name.clone());
            hazards.extend(stop.hazard.iter().map(|it| it.name.clone()));
            let bounty = stop.bounty.map(Reward::Stores);
            rewards.extend(stop.rewards.iter().chain(&bounty).filter_map(|reward| match reward {
                Reward::Repair(_) => None,
                Reward::Refit(refit) => Some(refit.name.to_string()),
                Reward::Stores(supply) => Some(supply.store.word().to_owned()),
            }));
        }
    }
    let data = voyage_data();
    assert_eq!(
        [doctrines.len(), hazards.len(), rewards.len()],
        [data.doctrines.len(), data.hazards.len(), data.refits.len() + data.stores.len()]
    );
}

#[test]
fn a_danger_adds_its_rule_to_those_before_it() {
    let facts = |danger| {
        let voyage = voyage(3, danger);
        let officer = &voyage.chart().legs()[2][0];
        (
            voyage.harbour(),
            officer.hazard.is_some(),
            officer.sea.rules.ships().len(),
            voyage.perils().count(),
        )
    };
    let all =
        [(9, false, 3, 0), (9, true, 3, 0), (9, true, 4, 0), (0, true, 4, 0), (0, true, 4, 1)];
    assert_eq!([1, 2, 3, 4, 5].map(facts), all);
}

#[test]
fn the_rewards_of_a_win_are_those_that_were_shown_and_no_refit_comes_twice() {
    for number in 0..10 {
        let (mut voyage, mut shown) = (voyage(number, 1), Vec::new());
        while let Some(mut deed) = sure_deed(&voyage) {
            match deed {
                Deed::Sail(number) => shown = voyage.rewards_at(voyage.choices()[number - 1]),
                Deed::Take(_) => {
                    assert_eq!((voyage.rewards(), shown.len()), (shown.clone(), 3));
                    deed = Deed::Take(2);
                }
                _ => {}
            }
            voyage.apply(deed).unwrap();
        }
        let names = BTreeSet::from_iter(voyage.refits().iter().map(|it| &it.name));
        assert!(voyage.is_won() && names.len() == voyage.refits().len());
    }
}

#[test]
fn a_code_decides_the_chart_and_the_fleets_whatever_the_flagship_and_the_route() {
    let last_seal = |mut voyage: Voyage, lane: usize| {
        while let Some(deed) = sure_deed(&voyage) {
            let is_choice = matches!(deed, Deed::Sail(2..) | Deed::Take(_));
            voyage
                .apply(match deed {
                    Deed::Sail(_) if is_choice => Deed::Sail(lane),
                    Deed::Take(_) => Deed::Take(lane),
                    deed => deed,
                })
                .unwrap();
        }
        voyage.visit().unwrap().encounter.seal()
    };
    let one = voyage(7, 1);
    let mut charter = one.charter().clone();
    charter.flagship = "kestrel".into();
    let other = Voyage::new(one.data().clone(), charter).unwrap();
    assert!(one.chart() == other.chart() && one.chart() != voyage(8, 1).chart());
    assert_eq!(last_seal(one, 1), last_seal(other, 2));
}

#[test]
fn a_code_reads_back_however_it_is_typed_and_no_slip_gives_another() {
    const LETTERS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    for code in (0..50).map(code) {
        let text = code.to_string();
        let sloppy = format!("{}-{}", &text[..4], &text[4..])
            .to_lowercase()
            .replace('0', "o")
            .replace('1', "l");
        assert_eq!([&text, &sloppy].map(|it| VoyageCode::parse(it)), [Some(code); 2]);
        for place in 0..VoyageCode::LENGTH {
            let mut swapped = text.clone().into_bytes();
            swapped.swap(place, place.saturating_sub(1));
            let changed =
                LETTERS.chars().map(|it| format!("{}{it}{}", &text[..place], &text[place + 1..]));
            let shorter = format!("{}{}", &text[..place], &text[place + 1..]);
            for slip in changed
                .chain([String::from_utf8(swapped).unwrap(), shorter])
                .filter(|it| *it != text)
            {
                assert_eq!(VoyageCode::parse(&slip), None, "{slip} for {text}");
            }
        }
    }
}
