//! Chooses the lines for each notice about a voyage.

use crate::core::voyage::{Charter, Deed, Logbook, Sailed, Visit, Voyage};
use crate::language::{Text, t};
use crate::session::{VoyageEnd, VoyageNotice, VoyageReport};
use crate::store::{Line, Tone, voyage_data};
use crate::words::fixed::{hull_line, voyage_code_line, voyage_line};
use crate::words::lines::{for_scripts, many, one, paired, row, toned};
use crate::words::voyage::advice::{advice_lines, review_of};
use crate::words::voyage::deeds::{choices, deed_lines};
use crate::words::voyage::state::{board_of, chart_lines, flagship_lines};
use crate::words::{
    danger_sentences, part_name, reward_name, sailed_in_brief, stop_name, stop_of, stop_terms,
    tip_sentence, voyages_in_brief,
};

pub fn voyage_lines(notice: &VoyageNotice) -> Vec<Line> {
    match notice {
        VoyageNotice::About(report, voyage) => report_lines(report, voyage),
        // The window shows a tip beside what it is about.
        &VoyageNotice::Tip(tip) => for_scripts([tip_sentence(tip)]),
        VoyageNotice::Assisted => one(t!(voyage_assisted)),
        VoyageNotice::Figures(logbook) => many(logbook_lines(logbook)),
        VoyageNotice::Rules => many(voyage_rules()),
    }
}

fn report_lines(report: &VoyageReport, voyage: &Voyage) -> Vec<Line> {
    let Charter { code, danger, flagship } = voyage.charter();
    let (danger, flagship) = (*danger, part_name(flagship));
    let opening = |sentence| {
        let terms = voyage.pursuit().and(voyage.stop()).map(stop_terms).unwrap_or_default();
        let state = danger_sentences(voyage).chain(flagship_lines(voyage)).chain(terms);
        let fixed = vec![voyage_code_line(*code), hull_line(voyage.hull())];
        [fixed, one(sentence), for_scripts(state), choices(voyage)].concat()
    };
    match report {
        &VoyageReport::Begun { is_repeat } => {
            let repeat = is_repeat.then(|| t!(voyage_repeat));
            opening(Text::sentences([t!(voyage_begun, flagship, danger)].into_iter().chain(repeat)))
        }
        VoyageReport::Resumed => {
            opening(t!(voyage_resumed, flagship, danger, stop = stop_of(voyage)))
        }
        &VoyageReport::Done { hull_before } => deed_lines(voyage, hull_before),
        VoyageReport::Ended(end) => {
            let route = voyage.visits().iter().map(|visit| visit_line(voyage, visit));
            let ending = paired(voyage_line(&end.sailed), ending_sentence(voyage));
            let honours = voyage_honours(end)
                .into_iter()
                .flat_map(|it| toned(Tone::Good, t!(record_honour, honour = it)));
            [ending, for_scripts(route.chain([hull_account(voyage)])), honours.collect()].concat()
        }
        VoyageReport::Board => many(board_of(voyage)),
        VoyageReport::Chart => for_scripts(chart_lines(voyage)),
        &VoyageReport::Hint(advice) => advice_lines(voyage, advice),
        VoyageReport::Review(index, grades) => for_scripts(review_of(voyage, *index, grades)),
        VoyageReport::Shared(sailed) => {
            let result = sailed.iter().map(|it| t!(voyage_share, result = sailed_in_brief(it)));
            many(result.chain([Text::verbatim(format!("voyage {code} danger {danger}"))]))
        }
    }
}

/// How the voyage ended.
pub fn ending_sentence(voyage: &Voyage) -> Text {
    match voyage.deeds().last() {
        _ if voyage.is_won() => t!(voyage_won, hull = voyage.hull()),
        Some(Deed::GiveUp) => t!(voyage_given_up, stop = voyage.stop_number()),
        _ => t!(voyage_lost, stop = voyage.stop_number()),
    }
}

/// A stop of the route: what it cost, and what was taken there.
pub fn visit_sentence(voyage: &Voyage, visit: &Visit) -> Text {
    let stop = voyage.chart().stop(visit.at);
    let hazard = stop.hazard.as_ref().map(|it| part_name(&it.name)).unwrap_or_default();
    let hull = t!(voyage_visit_hull, lost = visit.lost, repaired = visit.repaired);
    Text::joined(
        [stop_name(stop), hazard, hull, visit.reward.as_ref().map(reward_name).unwrap_or_default()],
        " · ",
    )
}

fn visit_line(voyage: &Voyage, visit: &Visit) -> Text {
    row(format!("{:>3}  ", visit.at.leg + 1), visit_sentence(voyage, visit))
}

/// Where the hull went, in all.
pub fn hull_account(voyage: &Voyage) -> Text {
    let visits = || voyage.visits().iter();
    let (lost, repaired): (usize, usize) =
        (visits().map(|it| it.lost).sum(), visits().map(|it| it.repaired).sum());
    t!(voyage_account, start = voyage.flagship().hull, lost, repaired)
}

/// Each short enough for a ribbon.
pub fn voyage_honours(end: &VoyageEnd) -> Vec<Text> {
    let opened = end.opened_danger.map(|danger| t!(voyage_danger_opened, danger));
    opened.into_iter().chain(end.is_best.then(|| t!(voyage_best))).collect()
}

fn logbook_lines(logbook: &Logbook) -> Vec<Text> {
    let data = voyage_data();
    let bests = data.flagships.iter().flat_map(|flagship| {
        (1..=data.dangers.len()).filter_map(|danger| logbook.best(&flagship.name, danger))
    });
    let line = |best: &Sailed| row("  ", t!(voyage_best_line, best = sailed_in_brief(best)));
    let record = (logbook.count() > 0).then(|| voyages_in_brief(logbook));
    record.into_iter().chain(bests.map(line)).collect()
}

pub fn voyage_rules() -> [Text; 5] {
    [
        t!(voyage_rule_goal),
        t!(voyage_rule_range),
        t!(voyage_rule_stops),
        t!(voyage_rule_rewards),
        t!(voyage_rule_commands),
    ]
}
