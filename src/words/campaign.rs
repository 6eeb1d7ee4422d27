//! Missions: what each asks, and how it went.

use crate::core::campaign::{Mission, Progress};
use crate::core::{
    Attempt, Battle, Goal, Hits, Misses, Mode, Rules, Seat, SeatView, Weapon, hits_with, star_count,
};
use crate::language::{Meaning, Punctuation, Text, key, t};
use crate::store::{Line, mission, missions, voyage_data};
use crate::words::fixed::mission_line;
use crate::words::lines::{many, one, paired, row};
use crate::words::{
    About as _, about_turns, doctrine_sentence, mission_briefing, mission_chapter, mission_title,
    ship_list, turn_key,
};

/// "Mission 3, Cast a Net" or "Hunt of 2026-12-01". `None` for a plain battle.
pub fn mode_title(mode: Mode) -> Option<Text> {
    Some(match mode {
        Mode::Mission(Attempt { number, .. }) => match mission(number) {
            Some(mission) => t!(objective_mission, title = mission_title(mission), number),
            None => t!(objective_untitled_mission, number),
        },
        Mode::Hunt(hunt) => t!(objective_hunt, date = hunt.date, counts = hunt.counts),
        _ => return None,
    })
}

/// What it takes to win.
pub fn aim_of(battle: &Battle) -> Text {
    let (terms, turn) = (battle.conditions(), turn_key(battle.sea().rules));
    let ship: Meaning =
        match (terms.sides.two.flagship, &battle.sea_of(Seat::Two).rules.ships()[..]) {
            (Some(kind), _) | (None, &[kind]) => key(kind),
            _ => "all".into(),
        };
    match (terms.sides.one.turn_limit, terms.sides.two.turn_limit, terms.sides.one.flagship) {
        (Some(turns), ..) => t!(objective_within, ship, turn, turns),
        (_, Some(turns), _) => t!(objective_outlast, turn, turns, ship),
        (.., Some(kind)) => t!(objective_escort, own = key(kind), ship),
        _ if terms.is_one_sided() => t!(objective_fewest_shots, ship),
        _ if terms.sides.two.flagship.is_some() => t!(objective_flagship, ship),
        _ => t!(objective_first, ship),
    }
}

/// What a rule in a briefing is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Turns,
    Misses,
    Hits,
    Spacing,
    /// The player's dearest.
    Weapon(Weapon),
    Doctrine,
}

/// The rules that a mission or a hunt is played by, a sentence or two for each.
pub fn terms_of(battle: &Battle) -> Vec<(Term, Text)> {
    let rules = battle.sea().rules;
    let turns = match battle.opener() {
        _ if battle.is_one_sided() => t!(objective_no_return_fire),
        Seat::One => about_turns(rules),
        Seat::Two => Text::sentences([about_turns(rules), t!(objective_enemy_opens)]),
    };
    let misses = match rules.misses {
        Misses::Blind => t!(objective_blind),
        telling => telling.about(),
    };
    let weapon = Weapon::aboard(&rules.ships()).next().filter(|_| rules.has_arsenal());
    let terms = [
        (Term::Turns, Some(turns)),
        (Term::Misses, Some(misses)),
        (Term::Hits, (rules.hits != Hits::Shown).then(|| rules.hits.about())),
        (Term::Spacing, Some(rules.spacing.about())),
        (Term::Doctrine, doctrine_of(battle)),
    ];
    let terms = terms.into_iter().filter_map(|(term, words)| Some((term, words?)));
    terms.chain(weapon.map(|weapon| (Term::Weapon(weapon), weapons_of(battle)))).collect()
}

fn weapons_of(battle: &Battle) -> Text {
    let [own, enemy] = Seat::BOTH.map(|seat| battle.conditions().sides[seat].charge);
    let carried: Vec<Weapon> = Weapon::aboard(&battle.sea().rules.ships()).collect();
    let [weapon] = carried[..] else { return t!(objective_all_weapons, own, enemy) };
    let price = battle.position().prices[weapon];
    let terms = t!(objective_one_weapon, weapon = key(weapon), price, charge = own);
    let rival = (!battle.is_one_sided()).then(|| t!(objective_enemy_armed));
    Text::sentences([terms].into_iter().chain(rival))
}

/// What is known to be true of the enemy's fleet, in the voyage's words.
pub fn doctrine_of(battle: &Battle) -> Option<Text> {
    let rule = battle.conditions().sides.two.doctrine?;
    let doctrine = voyage_data().doctrines.iter().find(|it| it.rule == rule)?;
    Some(t!(objective_doctrine, sentence = doctrine_sentence(doctrine)))
}

pub fn fleets_of(battle: &Battle) -> Text {
    let [own, enemy] = Seat::BOTH.map(|seat| ship_list(&battle.sea_of(seat).rules.ships()));
    match battle.conditions() {
        terms if terms.is_one_sided() => t!(objective_enemy_fleet, enemy),
        _ if own == enemy => t!(objective_same_fleets, ships = own),
        _ => t!(objective_fleets, own, enemy),
    }
}

/// "7 shots left", under a limit.
pub fn turns_left(battle: &Battle) -> Option<Text> {
    let turn = turn_key(battle.sea().rules);
    Some(match battle.turns_left(Seat::One) {
        Some(turns) => t!(objective_turns_left, turn, turns),
        None => t!(objective_turns_to_outlast, turns = battle.turns_left(Seat::Two)?, turn),
    })
}

pub fn goal_name(goal: Goal, rules: Rules) -> Text {
    goal_item(goal, rules).raised()
}

fn goal_item(goal: Goal, rules: Rules) -> Text {
    match goal {
        Goal::Win => t!(objective_goal_win),
        Goal::Turns(turns) => t!(objective_goal_turns, turn = turn_key(rules), turns),
        Goal::Afloat(ships) => t!(objective_goal_afloat, ships),
        Goal::Keep(kind) => t!(objective_goal_keep, ship = key(kind)),
        Goal::Hits(weapon, hits) => t!(objective_goal_hits, weapon = key(weapon), hits),
        Goal::Skill(skill) => t!(objective_goal_skill, skill),
    }
}

/// The figure that `goal` is judged on, as it stands.
pub fn goal_figure(
    goal: Goal,
    attempt: &Attempt,
    battle: &Battle,
    is_assisted: bool,
) -> Option<Text> {
    Some(Text::verbatim(match goal {
        Goal::Win | Goal::Keep(_) => return None,
        Goal::Turns(_) => battle.turns_by(Seat::One).to_string(),
        Goal::Afloat(_) => battle.seen_by(Seat::Two).afloat_count().to_string(),
        Goal::Hits(weapon, _) => hits_with(weapon, battle).to_string(),
        Goal::Skill(_) if is_assisted => return Some(t!(objective_assisted)),
        Goal::Skill(_) => attempt.skill()?.to_string(),
    }))
}

/// "vs Captain", or "No return fire".
pub fn mission_rival(mission: &Mission) -> Text {
    if mission.conditions.is_one_sided() {
        t!(objective_no_rival)
    } else {
        t!(objective_rival, rank = key(mission.opponent))
    }
}

/// "12 of 45 stars".
pub fn stars_in_all(progress: &Progress) -> Text {
    t!(objective_stars_in_all, stars = progress.star_count(), all = 3 * missions().len())
}

const fn star_mark(is_earned: bool) -> char {
    if is_earned { '*' } else { '.' }
}

pub(super) fn campaign_lines(progress: &Progress) -> Vec<Text> {
    let mut lines = vec![t!(objective_campaign, stars = stars_in_all(progress))];
    for chapter in missions().chunk_by(|a, b| a.chapter == b.chapter) {
        lines.push(t!(objective_chapter, chapter = mission_chapter(&chapter[0])));
        lines.extend(chapter.iter().map(|mission| {
            let (number, stars) = (mission.number, progress.stars_of(mission.number));
            let marks = String::from_iter(stars.map(star_mark));
            let locked = number > progress.next_mission();
            let state = t!(objective_standing, stars = star_count(stars), locked);
            row(format!("{number:>4}  {marks}  {:<24}", mission_title(mission)), state)
        }));
    }
    if is_campaign_won(progress) {
        lines.extend(ending_lines());
    }
    lines
}

pub(super) fn briefing_lines(mission: &Mission, view: &SeatView) -> Vec<Text> {
    let goals = Text::punctuated(
        mission.goals.map(|goal| goal_item(goal, view.rules())),
        Punctuation::Semicolon,
    );
    vec![
        Text::sentences([
            t!(objective_briefing, number = mission.number, title = mission_title(mission)),
            mission_briefing(mission),
        ]),
        Text::sentences([aim_of(&view.battle), fleets_of(&view.battle)]),
        Text::sentences(terms_of(&view.battle).into_iter().map(|(_, words)| words)),
        t!(objective_goals, goals),
    ]
}

pub(super) fn mission_ended(view: &SeatView) -> Vec<Line> {
    let Some(attempt) = view.setup.mode.mission() else { return Vec::new() };
    let (stars, number) = (attempt.stars(&view.battle, view.assisted), attempt.number);
    if view.battle.winner() != Some(Seat::One) {
        let lost = paired(mission_line(number, None), t!(objective_lost, number));
        return [lost, one(t!(objective_try_again))].concat();
    }
    let goals = attempt.goals.into_iter().zip(stars).map(|(goal, is_met)| {
        let name = goal_name(goal, view.rules());
        let text = match goal_figure(goal, &attempt, &view.battle, view.assisted) {
            Some(figure) => t!(objective_goal_with_figure, goal = name, figure),
            None => name,
        };
        row(format!("  {} ", star_mark(is_met)), text)
    });
    let next = match mission(number.saturating_add(1)) {
        Some(next) => vec![t!(objective_next, title = mission_title(next), number = next.number)],
        None => ending_lines(),
    };
    let stars = star_count(stars);
    let won = paired(mission_line(number, Some(stars)), t!(objective_won, number, stars));
    [won, many(goals), many(next)].concat()
}

pub fn is_campaign_won(progress: &Progress) -> bool {
    progress.next_mission() > missions().len()
}

fn ending_lines() -> Vec<Text> {
    vec![
        campaign_won(),
        t!(objective_admiral_says, words = farewell()),
        Text::sentences([voyage_offer(), t!(objective_voyage_command)]),
    ]
}

/// The Admiral's last words.
pub fn farewell() -> Text {
    t!(objective_farewell)
}

pub fn voyage_offer() -> Text {
    t!(objective_voyage_offer)
}

pub fn campaign_won() -> Text {
    t!(objective_campaign_won)
}
