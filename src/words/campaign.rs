//! Missions: what each asks, and how it went.

use crate::core::campaign::{Mission, Progress};
use crate::core::{
    Attempt, Battle, Goal, Mode, Rules, Seat, SeatView, Stars, Turns, hits_with, star_count,
};
use crate::store::{Line, Tone, mission, missions};
use crate::words::fixed::mission_line;
use crate::words::{count, rank, ship_list};

/// What a turn is called under `rules`.
pub fn turn_noun(rules: Rules) -> &'static str {
    match rules.turns {
        Turns::Salvo => "salvo",
        _ if rules.has_arsenal() => "turn",
        _ => "shot",
    }
}

/// "Mission 3, Cast a Net" or "Hunt of 2026-12-01". `None` for a plain battle.
pub fn mode_title(mode: Mode) -> Option<String> {
    Some(match mode {
        Mode::Mission(Attempt { number, .. }) => match mission(number) {
            Some(mission) => format!("Mission {number}, {}", mission.title),
            None => format!("Mission {number}"),
        },
        Mode::Hunt(hunt) if hunt.counts => format!("Hunt of {}", hunt.date),
        Mode::Hunt(hunt) => format!("Hunt of {}, practice", hunt.date),
        _ => return None,
    })
}

/// What it takes to win.
pub fn aim_of(battle: &Battle) -> String {
    let (terms, turn) = (battle.conditions(), turn_noun(battle.sea().rules));
    let target = match (terms.sides.two.flagship, &battle.sea_of(Seat::Two).rules.ships()[..]) {
        (Some(kind), _) | (None, &[kind]) => format!("the enemy's {kind}"),
        _ => "the enemy's whole fleet".to_owned(),
    };
    match (terms.sides.one.turn_limit, terms.sides.two.turn_limit, terms.sides.one.flagship) {
        (Some(most), ..) => format!("Sink {target} within {}.", count(most, turn)),
        (_, Some(most), _) => format!(
            "Stay afloat through {}, or sink {target}.",
            count(most, &format!("enemy {turn}"))
        ),
        (.., Some(kind)) => format!("Sink {target}, and keep your {kind} afloat."),
        _ if terms.is_one_sided() => format!("Sink {target} in as few shots as you can."),
        _ => format!("Sink {target} before it sinks yours."),
    }
}

pub fn fleets_of(battle: &Battle) -> String {
    let [own, enemy] = Seat::BOTH.map(|seat| ship_list(&battle.sea_of(seat).rules.ships()));
    match battle.conditions() {
        terms if terms.is_one_sided() => format!("The enemy hides {enemy}."),
        _ if own == enemy => format!("Each side hides {own}."),
        _ => format!("You have {own}. The enemy has {enemy}."),
    }
}

/// "7 shots left", under a limit.
pub fn turns_left(battle: &Battle) -> Option<String> {
    let turn = turn_noun(battle.sea().rules);
    let own = battle.turns_left(Seat::One).map(|left| format!("{} left", count(left, turn)));
    own.or_else(|| Some(format!("{} to outlast", count(battle.turns_left(Seat::Two)?, turn))))
}

pub fn goal_name(goal: Goal, rules: Rules) -> String {
    match goal {
        Goal::Win => "Win the mission".to_owned(),
        Goal::Turns(most) => format!("Win in {} or fewer", count(most, turn_noun(rules))),
        Goal::Afloat(least) => format!("Keep {} afloat", count(least, "ship")),
        Goal::Keep(kind) => format!("Keep your {kind} afloat"),
        Goal::Hits(weapon, least) => format!("Score {}", count(least, &format!("{weapon} hit"))),
        Goal::Skill(least) => format!("Skill {least} or more, no hints"),
    }
}

/// The figure that `goal` is judged on, as it stands.
pub fn goal_figure(
    goal: Goal,
    attempt: &Attempt,
    battle: &Battle,
    is_assisted: bool,
) -> Option<String> {
    Some(match goal {
        Goal::Win | Goal::Keep(_) => return None,
        Goal::Turns(_) => battle.turns_by(Seat::One).to_string(),
        Goal::Afloat(_) => battle.seen_by(Seat::Two).afloat_count().to_string(),
        Goal::Hits(weapon, _) => hits_with(weapon, battle).to_string(),
        Goal::Skill(_) if is_assisted => "assisted".to_owned(),
        Goal::Skill(_) => attempt.skill()?.to_string(),
    })
}

/// "vs Captain", or "No return fire".
pub fn mission_rival(mission: &Mission) -> String {
    if mission.conditions.is_one_sided() {
        "No return fire".to_owned()
    } else {
        format!("vs {}", rank(mission.opponent))
    }
}

/// "12 of 45 stars".
pub fn stars_in_all(progress: &Progress) -> String {
    format!("{} of {}", progress.star_count(), count(3 * missions().len(), "star"))
}

fn star_marks(stars: Stars) -> String {
    stars.map(|is_earned| if is_earned { '*' } else { '.' }).iter().collect()
}

pub(super) fn campaign_lines(progress: &Progress) -> Vec<String> {
    let mut lines =
        vec![format!("The campaign: {}. \"mission N\" starts one.", stars_in_all(progress))];
    for chapter in missions().chunk_by(|a, b| a.chapter == b.chapter) {
        lines.push(format!("{}:", chapter[0].chapter));
        lines.extend(chapter.iter().map(|mission| {
            let stars = progress.stars_of(mission.number);
            let state = match star_count(stars) {
                0 if mission.number > progress.next_mission() => "locked".to_owned(),
                0 => "open".to_owned(),
                earned => count(earned, "star"),
            };
            format!("{:>4}  {}  {:<24}{state}", mission.number, star_marks(stars), mission.title)
        }));
    }
    lines
}

pub(super) fn briefing_lines(mission: &Mission, view: &SeatView) -> Vec<String> {
    let goals = mission.goals.map(|goal| goal_name(goal, view.rules()).to_lowercase());
    vec![
        format!("Briefing for mission {}, {}. {}", mission.number, mission.title, mission.briefing),
        format!("{} {}", aim_of(&view.battle), fleets_of(&view.battle)),
        format!("A star each: {}.", goals.join("; ")),
    ]
}

pub(super) fn mission_ended(view: &SeatView) -> Vec<Line> {
    let Some(attempt) = view.setup.mode.mission() else { return Vec::new() };
    let (stars, number) = (attempt.stars(&view.battle, view.assisted), attempt.number);
    let plain = |text| Line::new(Tone::Plain, text);
    if view.battle.winner() != Some(Seat::One) {
        return vec![
            mission_line(number, None),
            plain("\"rematch\" tries again, against a new fleet.".to_owned()),
        ];
    }
    let goals = attempt.goals.into_iter().zip(stars).map(|(goal, is_met)| {
        let figure = goal_figure(goal, &attempt, &view.battle, view.assisted);
        let figure = figure.map(|figure| format!(" ({figure})")).unwrap_or_default();
        plain(format!(
            "  {} {}{figure}",
            if is_met { '*' } else { '.' },
            goal_name(goal, view.rules())
        ))
    });
    let next = match mission(number.saturating_add(1)) {
        Some(next) => format!("Next is {}: \"mission {}\".", next.title, next.number),
        None => CAMPAIGN_WON.to_owned(),
    };
    std::iter::once(mission_line(number, Some(star_count(stars))))
        .chain(goals)
        .chain([plain(next)])
        .collect()
}

pub const CAMPAIGN_WON: &str = "The campaign is won!";
