//! Where a voyage stands: its hunt, its choices and its chart.

use crate::core::voyage::Reward;
use crate::core::voyage::{Awaited, Logbook, Pursuit, Sailed, Voyage, Waypoint};
use crate::core::{Cell, Line};
use crate::language::{Text, is_drawn_row, t};
use crate::words::board::grid;
use crate::words::lines::row;
use crate::words::{
    all_of, effect_explained, part_name, reward_explained, ship_list, stop_name, stop_terms,
    stop_waters,
};

/// "stop 4 of 9".
pub fn stop_of(voyage: &Voyage) -> Text {
    t!(voyage_stop_of, stop = voyage.stop_number(), stops = voyage.chart().legs().len())
}

/// "Voyage · Cold Fjords · stop 4 of 9".
pub fn voyage_heading(voyage: &Voyage) -> Text {
    Text::joined([t!(voyage_title), part_name(&voyage.region().name), stop_of(voyage)], " · ")
}

/// "Row D has 3 ship cells left".
pub fn total_sentence((line, cells): (Line, usize)) -> Text {
    t!(voyage_total, row = is_drawn_row(line), line, cells)
}

/// The grid, and what its marks cannot show.
pub fn hunt_grid(pursuit: &Pursuit) -> Vec<Text> {
    let seen = pursuit.seen();
    let mut lines: Vec<Text> = grid(seen, &[]).into_iter().map(Text::verbatim).collect();
    lines.extend(
        [t!(state_legend, sonar = true), t!(state_legend_ranges, far = true)]
            .map(|it| row(" ", it)),
    );
    lines.extend(
        seen.totals().filter(|&(_, cells)| cells > 0).map(|it| row(" ", total_sentence(it))),
    );
    let sighted: Vec<Cell> = seen.sighted().iter().collect();
    lines.extend(
        (!sighted.is_empty())
            .then(|| row(" ", t!(voyage_sighted, count = sighted.len(), cells = all_of(sighted)))),
    );
    lines
}

/// A stop with all that is told of it. `start` is its number or a mark.
fn stop_lines(voyage: &Voyage, at: Waypoint, start: &str) -> Vec<Text> {
    let stop = voyage.chart().stop(at);
    let heading =
        row(format!("{start:>3}  "), Text::joined([stop_name(stop), stop_waters(stop)], " · "));
    let rewards = voyage.rewards_at(at);
    let rewards = rewards.iter().map(|it| t!(voyage_reward, reward = reward_explained(it)));
    let details = stop_terms(stop).into_iter().chain(rewards).map(|it| row("     ", it));
    [heading].into_iter().chain(details).collect()
}

/// The numbered list that `sail` or `take` chooses from.
pub(super) fn choice_lines(voyage: &Voyage) -> Vec<Text> {
    match voyage.awaited() {
        Awaited::Sail => {
            let stops = (1..)
                .zip(voyage.choices())
                .map(|(number, at)| stop_lines(voyage, at, &format!("{number}")));
            let heading = t!(
                voyage_choose_stop,
                sea = part_name(&voyage.region().name),
                stop = stop_of(voyage)
            );
            [heading].into_iter().chain(stops.flatten()).collect()
        }
        Awaited::Take => {
            let rewards = (1..)
                .zip(voyage.rewards())
                .map(|(number, it)| row(format!("{number:>3}  "), reward_explained(&it)));
            [t!(voyage_choose_reward)].into_iter().chain(rewards).collect()
        }
        Awaited::Hunt | Awaited::Over => Vec::new(),
    }
}

/// Every stop that is still ahead.
pub(super) fn chart_lines(voyage: &Voyage) -> Vec<Text> {
    let (chart, mut lines) = (voyage.chart(), Vec::new());
    let letter = |at: Waypoint| char::from(b'A' + at.lane as u8).to_string();
    for (leg, stops) in chart.legs().iter().enumerate().skip(voyage.visits().len()) {
        lines.push(t!(
            voyage_leg,
            stop = leg + 1,
            sea = part_name(&voyage.data().seas[stops[0].region].name)
        ));
        for at in chart.waypoints(leg) {
            lines.extend(stop_lines(voyage, at, &letter(at)));
            let onward = chart.onward(Some(at));
            let is_narrowed = onward.len() < chart.waypoints(leg + 1).count();
            lines.extend(is_narrowed.then(|| {
                row("     ", t!(voyage_leads_to, stops = all_of(onward.into_iter().map(letter))))
            }));
        }
    }
    lines
}

/// The hull, the refits and the stores.
pub(super) fn flagship_lines(voyage: &Voyage) -> Vec<Text> {
    let flagship = voyage.flagship();
    let state = t!(
        voyage_flagship_state,
        flagship = part_name(&flagship.name),
        hull = voyage.hull(),
        most = flagship.hull
    );
    let refits = voyage.refits().iter().chain(voyage.perils()).map(effect_explained);
    let stores = voyage.supplies().map(|supply| reward_explained(&Reward::Stores(supply)));
    [state].into_iter().chain(refits.chain(stores).map(|it| row("  ", it))).collect()
}

pub(super) fn board_of(voyage: &Voyage) -> Vec<Text> {
    let hunt = voyage.pursuit().zip(voyage.stop()).map(|(pursuit, stop)| {
        let afloat = t!(voyage_afloat, ships = ship_list(&pursuit.seen().afloat()));
        [hunt_grid(pursuit), vec![afloat], stop_terms(stop)].concat()
    });
    [hunt.unwrap_or_default(), flagship_lines(voyage), choice_lines(voyage)].concat()
}

/// "won with 12 hull" or "lost at stop 6".
pub fn sailed_result(sailed: &Sailed) -> Text {
    t!(voyage_result, won = sailed.is_won, hull = sailed.hull, stop = sailed.stop)
}

/// "Resolute · danger 2 · won with 12 hull · assisted".
pub fn sailed_in_brief(sailed: &Sailed) -> Text {
    let marks = [
        sailed.assisted.then(|| t!(voyage_mark_assisted)),
        sailed.is_repeat.then(|| t!(voyage_mark_repeat)),
    ];
    let danger = t!(voyage_danger, danger = sailed.charter.danger);
    let parts = [part_name(&sailed.charter.flagship), danger, sailed_result(sailed)];
    Text::joined(parts.into_iter().chain(marks.into_iter().flatten()), " · ")
}

pub fn voyages_in_brief(logbook: &Logbook) -> Text {
    t!(voyage_record, voyages = logbook.count(), wins = logbook.wins())
}
