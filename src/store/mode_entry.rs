//! Conditions, goals and modes, as games and missions both store them.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::core::{
    Attempt, BySeat, Choice as _, Conditions, Doctrine, FULL_CHARGE, FleetSpec, Goal, Hunt, Mode,
    Seat, ShipKind, Side, Weapon,
};
use crate::store::fleet_entry::{misfit, read_field};
use crate::store::{Damage, FileError};

/// A pair has the player's value first.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ConditionsEntry {
    /// Only beside `enemy_fleet`, for ships that the rules cannot name.
    #[serde(skip_serializing_if = "Option::is_none")]
    own_fleet: Option<Vec<String>>,
    enemy_fleet: Option<Vec<String>>,
    /// The enemy's.
    #[serde(skip_serializing_if = "Option::is_none")]
    doctrine: Option<Doctrine>,
    hunt: bool,
    flagships: [Option<String>; 2],
    most_turns: [Option<usize>; 2],
    charge: [u8; 2],
    joined_at: usize,
}

impl From<&Conditions> for ConditionsEntry {
    fn from(conditions: &Conditions) -> Self {
        let sides = Seat::BOTH.map(|seat| conditions.sides[seat]);
        let [own_fleet, enemy_fleet] =
            sides.map(|side| Some(side.fleet?.iter().map(ShipKind::to_string).collect()));
        Self {
            own_fleet,
            enemy_fleet,
            doctrine: sides[1].doctrine,
            hunt: conditions.is_one_sided(),
            flagships: sides.map(|side| Some(side.flagship?.to_string())),
            most_turns: sides.map(|side| side.turn_limit),
            charge: sides.map(|side| side.charge),
            joined_at: conditions.joined_at,
        }
    }
}

impl ConditionsEntry {
    pub fn read(&self) -> Result<Conditions, FileError> {
        let kind = |field, name: &String| read_field(field, name, ShipKind::from_word);
        let fleet = |field, names: &Vec<String>| {
            let kinds: Vec<_> =
                names.iter().map(|name| kind(field, name)).collect::<Result<_, _>>()?;
            read_field(field, &names.join(", "), |_| FleetSpec::new(&kinds))
        };
        if let Some(charge) = self.charge.iter().find(|&&charge| charge > FULL_CHARGE) {
            return Err(Damage::Unreadable(charge.to_string()).in_field("charge"));
        }
        let mut sides = BySeat::try_from_fn(|seat| {
            let flagship = self.flagships[seat as usize].as_ref();
            Ok::<_, FileError>(Side {
                flagship: flagship.map(|name| kind("flagships", name)).transpose()?,
                turn_limit: self.most_turns[seat as usize],
                charge: self.charge[seat as usize],
                ..Side::default()
            })
        })?;
        if self.own_fleet.is_some() && self.enemy_fleet.is_none() {
            return Err(misfit("own_fleet"));
        }
        sides.one.fleet = self.own_fleet.as_ref().map(|it| fleet("own_fleet", it)).transpose()?;
        sides.two.fleet =
            self.enemy_fleet.as_ref().map(|it| fleet("enemy_fleet", it)).transpose()?;
        (sides.two.doctrine, sides.two.fires) = (self.doctrine, !self.hunt);
        Ok(Conditions { sides, joined_at: self.joined_at })
    }
}

fn write_goal(goal: Goal) -> String {
    match goal {
        Goal::Win => "win".to_owned(),
        Goal::Turns(most) => format!("turns {most}"),
        Goal::Afloat(least) => format!("afloat {least}"),
        Goal::Keep(kind) => format!("keep {kind}"),
        Goal::Hits(weapon, least) => format!("{weapon} {least}"),
        Goal::Skill(least) => format!("skill {least}"),
    }
}

fn read_goal(text: &str) -> Option<Goal> {
    Some(match text.split_once(' ').unwrap_or((text, "")) {
        ("win", "") => Goal::Win,
        ("turns", most) => Goal::Turns(most.parse().ok()?),
        ("afloat", least) => Goal::Afloat(least.parse().ok()?),
        ("keep", kind) => Goal::Keep(ShipKind::from_word(kind)?),
        ("skill", least) => Goal::Skill(least.parse().ok()?),
        (weapon, least) => Goal::Hits(Weapon::from_word(weapon)?, least.parse().ok()?),
    })
}

pub fn read_goals(texts: &[String; 3]) -> Result<[Goal; 3], FileError> {
    let [first, second, third] = texts.each_ref().map(|text| read_field("goals", text, read_goal));
    Ok([first?, second?, third?])
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ModeEntry {
    Mission { number: usize, goals: [String; 3], merit: u32, moves: u32 },
    Hunt { date: Date, par: u16, counts: bool },
}

impl ModeEntry {
    /// `None` for a mode that the seats alone tell.
    pub fn of(mode: Mode) -> Option<Self> {
        match mode {
            Mode::Computer | Mode::OneScreen | Mode::Network | Mode::Practice => None,
            Mode::Mission(Attempt { number, goals, merit, moves }) => {
                Some(Self::Mission { number, goals: goals.map(write_goal), merit, moves })
            }
            Mode::Hunt(Hunt { date, par, counts }) => {
                Some(Self::Hunt { date, par: par as u16, counts })
            }
        }
    }

    pub fn read(&self) -> Result<Mode, FileError> {
        Ok(match *self {
            Self::Mission { number, ref goals, merit, moves } => {
                Mode::Mission(Attempt { number, goals: read_goals(goals)?, merit, moves })
            }
            Self::Hunt { date, par, counts } => Mode::Hunt(Hunt { date, par: par.into(), counts }),
        })
    }
}
