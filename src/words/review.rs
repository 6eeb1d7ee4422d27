//! The review, in words for a player who has never heard of a posterior.

use crate::core::coach::{AS_GOOD_AS_BEST, Grade, GradedAttack, GradedShot, Review};
use crate::core::odds::Precision;
use crate::core::{BySeat, Choice as _, FiredShot, Seat, SeatView, Step};
use crate::session::Subject;
use crate::words::{
    attack_result, capitalised, describe_aim, describe_attack, describe_game, lesson_detail,
    lesson_kind, lesson_title, mistake_name, printable, seat_names, signed, subject_title,
    verdict_sentence, wasted_charge,
};

/// Within this many shots of the usual, a layout is no easier or harder than any other.
const USUAL_MARGIN: f64 = 3.0;

/// The shots alone, ungraded.
pub(super) fn move_lines(game: &SeatView) -> Vec<String> {
    let (names, mut fired) = (seat_names(game), BySeat::<usize>::default());
    let rows = game.battle.steps().map(|step| match step {
        Step::Attack(made) => {
            format!("  {:<5}      {}", names[made.seat], describe_aim(made.attack))
        }
        Step::Shot(FiredShot { seat, shot, .. }) => {
            fired[seat] += 1;
            let cell = shot.cell.to_string();
            format!("  {:<5} {:>3}  {cell:<3}  {}", names[seat], fired[seat], shot.outcome)
        }
    });
    rows.collect()
}

/// "won", or at one screen "won by Sam".
pub fn describe_ending(game: &SeatView) -> String {
    match game.battle.winner().filter(|_| game.setup.is_at_one_screen()) {
        Some(winner) => format!("won by {}", seat_names(game)[winner]),
        None => game.ending().word().to_owned(),
    }
}

/// The seats whose mistakes are worth going through: the people's.
pub fn seats_to_coach(game: &SeatView) -> impl Iterator<Item = Seat> {
    Seat::BOTH.into_iter().filter(|&seat| game.setup.controllers[seat].person().is_some())
}

pub(super) fn review_lines(game: &SeatView, subject: Subject, review: &Review) -> Vec<String> {
    let (names, is_shared) = (seat_names(game), game.setup.is_at_one_screen());
    let width = names.one.chars().count().max(names.two.chars().count());
    let mut lines = vec![format!(
        "Review of {}: {}, {}.",
        subject_title(subject),
        describe_game(game),
        describe_ending(game)
    )];
    for seat in seats_to_coach(game) {
        let Some(&lesson) = review.lessons(seat).first() else { continue };
        let (kind, title, detail) =
            (lesson_kind(lesson), lesson_title(lesson), lesson_detail(lesson));
        lines.push(match is_shared {
            true => format!("Costliest {kind} of {}: {title}. {detail}", names[seat]),
            false => format!("Your costliest {kind}: {title}. {detail}"),
        });
    }
    lines.push("Each shot is graded on what was known before it.".to_owned());
    lines.push(format!("  {:width$}shot  cell  result  chance    best  grade", ""));
    let turns = (game.battle.conditions().joined_at..).map_while(|index| review.turn(index));
    for turn in turns.clone() {
        let name = &names[turn.seat];
        lines.extend(turn.shots.iter().map(|shot| format!("  {name:<width$} {}", shot_row(shot))));
        lines.extend(turn.attack.iter().map(|it| format!("  {name:<width$} {}", attack_row(it))));
    }
    match turns.map(|turn| turn.odds.precision()).max() {
        Some(Precision::Close) => {
            lines.push("Some chances are estimates, good to 2 points.".to_owned())
        }
        Some(Precision::Rough) => lines.push("Some chances are rough estimates.".to_owned()),
        _ => {}
    }
    for seat in Seat::BOTH {
        let label = match seat == game.seat {
            _ if is_shared => format!("Skill of {}", names[seat]),
            true => "Your skill".to_owned(),
            false => "The enemy's skill".to_owned(),
        };
        let luck = review
            .luck(seat)
            .map(|luck| format!(" Luck: {}, {}.", signed(luck), describe_luck(luck)));
        if let Some(skill) = review.skill(seat) {
            lines.push(format!("{label}: {skill:.0} of 100.{}", luck.unwrap_or_default()));
        }
    }
    lines.push("Skill is 100 if every shot was as likely to hit as the coach's hint.".to_owned());
    for seat in seats_to_coach(game) {
        lines.extend(review.costliest(seat).into_iter().map(|shot| {
            match (shot.number, describe_shot(shot)) {
                (number, why) if is_shared => {
                    format!("Costly for {}: shot {number}. {why}", names[seat])
                }
                (number, why) => {
                    format!(
                        "Costly: shot {number}. {why} \"retry {number} fresh\" plays on from there."
                    )
                }
            }
        }));
        let by = if is_shared { format!(" by {}", names[seat]) } else { String::new() };
        let poor = review.attacks(seat).filter(|attack| attack.grade.is_mistake());
        lines.extend(poor.map(|attack| format!("Poor aim{by}. {}", describe_attack(attack))));
        lines.extend(wasted_charge(game, seat).map(|(why, _)| format!("Wasted charge{by}. {why}")));
    }
    lines.extend(fleet_verdicts(game, review));
    lines
}

fn shot_row(shot: &GradedShot) -> String {
    format!(
        "{:>3}  {:<4}  {:<6}  {:>5.1}%  {:>5.1}%  {}{}",
        shot.number,
        shot.fired.shot.cell.to_string(),
        shot.fired.shot.outcome.word(),
        100.0 * shot.chance,
        100.0 * shot.best_chance,
        grade_name(shot.grade),
        shot.mistake.map(|it| format!(": {}", mistake_name(it))).unwrap_or_default(),
    )
}

fn attack_row(graded: &GradedAttack) -> String {
    let what = format!("{}: {}", graded.made.attack, attack_result(graded.made, graded.hits));
    format!("     {what:<28}  {}", grade_name(graded.grade))
}

pub const fn grade_name(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "best",
        Grade::Good => "good",
        Grade::Fair => "fair",
        Grade::Poor => "poor",
        Grade::Wasted => "wasted",
    }
}

fn describe_luck(luck: f64) -> String {
    match luck {
        0.5.. => format!("about {luck:.0} more than the hits that those shots should bring"),
        ..-0.5 => format!("about {:.0} fewer than the hits that those shots should bring", -luck),
        _ => "about the hits that those shots should bring".to_owned(),
    }
}

/// Its kind of mistake, if it was one, and its chances.
pub fn describe_shot(shot: &GradedShot) -> String {
    match shot.mistake {
        Some(mistake) => {
            format!("{}. {}", capitalised(mistake_name(mistake)), compare_chances(shot))
        }
        None => compare_chances(shot),
    }
}

fn compare_chances(shot: &GradedShot) -> String {
    let (cell, chance) = (shot.fired.shot.cell, 100.0 * shot.chance);
    let (best_cell, best) = (shot.best_cell, 100.0 * shot.best_chance);
    match shot.grade {
        Grade::Wasted => {
            format!("No ship could have been at {cell}, while {best_cell} had {best:.0}%.")
        }
        Grade::Best if best - chance < 1.0 => {
            format!("At {chance:.0}%, {cell} was as good as any cell.")
        }
        Grade::Best if shot.chance < AS_GOOD_AS_BEST * shot.best_chance => format!(
            "At {chance:.0}%, {cell} was the coach's own choice, though {best_cell} had {best:.0}%: it does more to find the short ships, which take longest."
        ),
        Grade::Good if shot.chance >= shot.par => format!(
            "At {chance:.0}%, {cell} was as likely to hit as the coach's choice, which also plans for the short ships. The likeliest cell, {best_cell}, had {best:.0}%."
        ),
        Grade::Best => {
            format!("At {chance:.0}%, {cell} was a fine choice, though {best_cell} had {best:.0}%.")
        }
        _ => format!("The chance at {cell} was {chance:.0}%, while {best_cell} had {best:.0}%."),
    }
}

/// How the Admiral would fare against each fleet, as far as that is known yet.
pub fn fleet_verdicts(game: &SeatView, review: &Review) -> Vec<String> {
    let unarmed = if game.rules().has_arsenal() { " with guns alone" } else { "" };
    let verdict = |seat: Seat| {
        let shots = review
            .admiral_needs(seat)
            .filter(|_| seat == Seat::Two || !game.battle.is_one_sided())?;
        let layout = match game.setup.controllers[seat].person() {
            None => {
                return Some(format!(
                    "The Admiral would have needed {shots:.0} shots for this fleet{unarmed}, on average."
                ));
            }
            Some(person) if game.setup.is_at_one_screen() => {
                format!("The layout of {}", printable(&person.name))
            }
            Some(_) => "Your own layout".to_owned(),
        };
        let usual = review.admiral_usually_needs()?;
        let verdict = match shots - usual {
            USUAL_MARGIN.. => "harder to find than most",
            lead if lead <= -USUAL_MARGIN => "easier to find than most",
            _ => "about as hard to find as most",
        };
        Some(format!(
            "{layout} was {verdict}: the Admiral needs {shots:.0} shots for it{unarmed}, and {usual:.0} for a random one."
        ))
    };
    let fairness = game.setup.is_remote().then(|| verdict_sentence(game.verdict()));
    fairness
        .into_iter()
        .chain([game.seat.other(), game.seat].into_iter().filter_map(verdict))
        .collect()
}
