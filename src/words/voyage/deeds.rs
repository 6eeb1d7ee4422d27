//! What came of a voyage's latest deed.

use crate::core::Choice as _;
use crate::core::voyage::{Aim, Awaited, Deed, Exchange, News, Store, Told, Visit, Voyage};
use crate::language::{Text, drawn_key, key, t};
use crate::store::{Line, Tone};
use crate::words::fixed::{hull_line, own_attack_line, own_shot_line, revealed_lines, seal_line};
use crate::words::lines::{for_scripts, for_window, many, one, paired, toned};
use crate::words::steps::{attack_lines, shot_sentence};
use crate::words::voyage::state::choice_lines;
use crate::words::{
    all_of, explained, part_name, reward_name, stop_name, stop_terms, stop_waters, store_name,
    supply_name, total_sentence,
};

pub(super) fn deed_lines(voyage: &Voyage, hull_before: u8) -> Vec<Line> {
    let (Some(&deed), Some(visit), Some(stop)) =
        (voyage.deeds().last(), voyage.visit(), voyage.stop())
    else {
        return Vec::new();
    };
    let mut lines = match deed {
        Deed::Sail(_) => {
            let arrival = t!(voyage_arrival, stop = stop_name(stop), waters = stop_waters(stop));
            let told = told_sentences(visit.encounter.opening());
            let sealed = vec![seal_line(&visit.encounter.seal())];
            [one(arrival), sealed, many(stop_terms(stop).into_iter().chain(told))].concat()
        }
        Deed::Take(_) => {
            many(visit.reward.iter().map(|it| t!(voyage_taken, reward = reward_name(it))))
        }
        Deed::Aim(_) => visit.encounter.exchanges().last().map(exchange_lines).unwrap_or_default(),
        Deed::GiveUp => Vec::new(),
    };
    lines.extend((voyage.hull() != hull_before).then(|| hull_line(voyage.hull())));
    let is_hunt_over =
        matches!(deed, Deed::Aim(_)) || (deed == Deed::GiveUp && !visit.encounter.is_won());
    let revealed = voyage.revealed(voyage.visits().len() - 1).filter(|_| is_hunt_over);
    lines.extend(revealed.into_iter().flat_map(revealed_lines));
    if voyage.awaited() == Awaited::Take {
        lines.extend(toned(Tone::Good, win_sentences(voyage, visit)));
    }
    [lines, choices(voyage)].concat()
}

/// The window has a card for each choice.
pub(super) fn choices(voyage: &Voyage) -> Vec<Line> {
    let prompt = match voyage.awaited() {
        Awaited::Sail => t!(voyage_prompt_stop),
        Awaited::Take => t!(voyage_prompt_reward),
        Awaited::Hunt | Awaited::Over => return Vec::new(),
    };
    [for_scripts(choice_lines(voyage)), vec![for_window(Tone::Plain, prompt)]].concat()
}

fn win_sentences(voyage: &Voyage, visit: &Visit) -> Text {
    let won = t!(voyage_hunt_won, lost = visit.lost);
    Text::sentences([won].into_iter().chain(gains_of_win(voyage)))
}

/// What the latest win gave before its reward.
pub fn gains_of_win(voyage: &Voyage) -> Option<Text> {
    let stop = voyage.stop()?;
    let harbour = stop.officer.map(|_| voyage.harbour()).filter(|&hull| hull > 0);
    let bounty = stop.bounty.map(|supply| t!(voyage_bounty_won, stores = supply_name(supply)));
    bounty.or(harbour.map(|hull| t!(voyage_harbour_won, hull)))
}

fn exchange_lines(exchange: &Exchange) -> Vec<Line> {
    let (you, report) = (|| ("you", Text::default()), &exchange.report);
    let mut lines = match exchange.aim {
        Aim::Attack(attack) => {
            let fixed = own_attack_line(attack, report.contact);
            attack_lines(fixed, you(), attack, report.contact, !report.shots.is_empty())
        }
        Aim::Shot(_) | Aim::Count(_) => Vec::new(),
    };
    for &shot in &report.shots {
        lines.extend(paired(own_shot_line(shot), shot_sentence(you(), shot)));
    }
    if let Some(store) = exchange.aim.store().filter(|_| report.shots.len() > 1) {
        let result =
            t!(weapons_hits, hits = report.shots.iter().filter(|shot| shot.is_hit()).count());
        lines.push(for_window(Tone::Plain, t!(voyage_attack_result, store = key(store), result)));
    }
    lines.extend(many(told_sentences(&exchange.told)));
    lines.extend(exchange.shots().skip(report.shots.len()).map(own_shot_line));
    lines
}

/// A line for each refit, hazard or store: "Compass: The ring of c4 holds a ship to the north."
pub fn told_sentences(told: &[Told]) -> impl Iterator<Item = Text> {
    told.chunk_by(|a, b| a.by == b.by).map(|told| {
        let name = Store::from_word(&told[0].by).map_or_else(|| part_name(&told[0].by), store_name);
        explained(name, Text::sentences(told.iter().map(|it| news_sentence(&it.news))))
    })
}

fn news_sentence(news: &News) -> Text {
    match news {
        News::Free => t!(voyage_news_free),
        News::Dearer => t!(voyage_news_dearer),
        &News::Repaired(hull) => t!(voyage_news_repaired, hull),
        News::Bearing(cell, ways) => {
            let ways = all_of(ways.iter().map(|&way| t!(voyage_quarter, way = drawn_key(way))));
            t!(voyage_news_bearing, cell = *cell, ways)
        }
        &News::Range(cell, range) => t!(voyage_news_range, cell, range),
        &News::Way(cell, way) => t!(voyage_news_way, cell, way = drawn_key(way)),
        News::Totals(totals) => {
            // Of every row, only those that hold something are news.
            let news = totals.iter().filter(|&&(_, cells)| cells > 0 || totals.len() <= 2);
            Text::sentences(news.copied().map(total_sentence))
        }
        News::Sighted(cells) => t!(voyage_sighted, count = cells.len(), cells = all_of(*cells)),
        News::Skipped(shot) => t!(voyage_news_skipped, cell = shot.cell, hit = shot.is_hit()),
        &News::Granted(store) => t!(voyage_news_granted, store = key(store)),
    }
}
