//! How ships, layouts, shots and events are written in files and in the fixed lines.
//!
//! Scripts and stored games rely on every character here, so none of it may change or be
//! translated. Cells and rule sets write themselves, under the same promise.

use std::fmt;

use crate::core::{
    Attack, Battle, Cell, Choice as _, Digest, Event, FleetSpec, Layout, Order, Orientation,
    Outcome, Refusal, Report, RevealedFleet, Sea, Seat, Ship, ShipKind, Shot, Weapon,
};

/// `a b c`.
pub fn spaced<T: fmt::Display>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(" ")
}

impl fmt::Display for ShipKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

impl fmt::Display for Orientation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

/// `cruiser at b5 horizontal`.
impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {} {}", self.kind, self.head, self.orientation)
    }
}

pub fn read_ship(text: &str) -> Option<Ship> {
    let (name, place) = text.split_once(" at ")?;
    let (head, way) = place.split_once(' ')?;
    Some(Ship {
        kind: ShipKind::from_word(name)?,
        head: Cell::parse(head)?,
        orientation: Orientation::from_word(way)?,
    })
}

/// `a1h5`: head, orientation and length.
pub fn short_ship(ship: Ship) -> String {
    format!("{}{}{}", ship.head, ship.orientation.letter(), ship.kind.length())
}

fn read_short_ship(word: &str) -> Option<(Cell, Orientation, u8)> {
    let (head, tail) = word.split_at_checked(word.len().checked_sub(2)?)?;
    let mut tail = tail.chars();
    let letter = tail.next()?.to_ascii_lowercase();
    let orientation = Orientation::BOTH.into_iter().find(|way| way.letter() == letter)?;
    Some((Cell::parse(head)?, orientation, tail.next()?.to_digit(10)? as u8))
}

/// `a1h5 c1h3 e1v2`, longest first.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&spaced(self.ships().iter().copied().map(short_ship)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LayoutError {
    Unreadable(String),
    Extra { ship: String, fleet: FleetSpec },
    Illegal(Refusal),
}

impl Layout {
    /// Ships of one length are named in the fleet's order: the destroyer, then the submarine.
    pub fn parse(text: &str, sea: Sea) -> Result<Self, LayoutError> {
        let fleet = sea.rules.ships();
        let mut left = fleet.to_vec();
        let mut ships = Vec::new();
        for word in text.split_whitespace() {
            let (head, orientation, length) =
                read_short_ship(word).ok_or_else(|| LayoutError::Unreadable(word.to_owned()))?;
            let place = left.iter().position(|kind| kind.length() == length);
            let place = place.ok_or_else(|| LayoutError::Extra { ship: word.to_owned(), fleet })?;
            ships.push(Ship { kind: left.remove(place), head, orientation });
        }
        Self::new(ships, sea).map_err(LayoutError::Illegal)
    }
}

impl Outcome {
    pub const fn word(self) -> &'static str {
        match self {
            Self::Miss | Self::Near | Self::Range(_) => "miss",
            Self::Hit | Self::Named(_) => "hit",
            Self::Sunk(_) | Self::SunkUnseen(_) => "sunk",
        }
    }

    /// What follows the word, if anything does.
    pub fn detail(self) -> Option<String> {
        match self {
            Self::Miss | Self::Hit => None,
            Self::Near => Some("near".to_owned()),
            Self::Range(range) => Some(format!("range {range}")),
            Self::Named(kind) | Self::SunkUnseen(kind) => Some(kind.to_string()),
            Self::Sunk(ship) => Some(ship.to_string()),
        }
    }
}

/// `miss`, `miss near`, `miss range 3`, `hit`, `hit cruiser`, `sunk cruiser` or
/// `sunk cruiser at b5 horizontal`.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())?;
        self.detail().map_or(Ok(()), |detail| write!(f, " {detail}"))
    }
}

fn read_shot(text: &str) -> Option<Shot> {
    let (cell, outcome) = text.split_once(' ')?;
    let outcome = match outcome.split_once(' ') {
        None if outcome == "miss" => Outcome::Miss,
        None if outcome == "hit" => Outcome::Hit,
        Some(("miss", "near")) => Outcome::Near,
        Some(("miss", range)) => Outcome::Range(range.strip_prefix("range ")?.parse().ok()?),
        Some(("hit", kind)) => Outcome::Named(ShipKind::from_word(kind)?),
        Some(("sunk", ship)) => match ShipKind::from_word(ship) {
            Some(kind) => Outcome::SunkUnseen(kind),
            None => Outcome::Sunk(read_ship(ship)?),
        },
        _ => return None,
    };
    Some(Shot { cell: Cell::parse(cell)?, outcome })
}

impl fmt::Display for Weapon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

/// `strike e5`, `torpedo c1 e` or `broadside e5 h`.
impl fmt::Display for Attack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.weapon(), self.cell())?;
        match self {
            Self::Torpedo(_, heading) => write!(f, " {}", heading.word()),
            Self::Broadside(_, way) => write!(f, " {}", way.letter()),
            _ => Ok(()),
        }
    }
}

pub(super) fn read_attack(text: &str) -> Option<Attack> {
    let mut words = text.split(' ');
    let aims = Attack::at(Weapon::from_word(words.next()?)?, Cell::parse(words.next()?)?);
    aims.into_iter().find(|attack| attack.to_string() == text)
}

/// `1 seals DIGEST`, `2 is ready`, `1 fires b4 c5`, `1 uses strike e5`, `report b4 miss, c5 hit`,
/// `report contact`, `report nothing`, `2 resigns` or `2 reveals LAYOUT SALT`.
impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sealed(seat, digest) => write!(f, "{} seals {digest}", seat.word()),
            Self::Ready(seat) => write!(f, "{} is ready", seat.word()),
            Self::Ordered(seat, Order::Volley(cells)) => {
                write!(f, "{} fires {}", seat.word(), spaced(cells))
            }
            Self::Ordered(seat, Order::Attack(attack)) => {
                write!(f, "{} uses {attack}", seat.word())
            }
            Self::Answered(Report { contact: true, .. }) => f.write_str("report contact"),
            Self::Answered(Report { shots, .. }) if shots.is_empty() => {
                f.write_str("report nothing")
            }
            Self::Answered(Report { shots, .. }) => {
                let shot = |shot: &Shot| format!("{} {}", shot.cell, shot.outcome);
                write!(f, "report {}", shots.iter().map(shot).collect::<Vec<_>>().join(", "))
            }
            Self::Resigned(seat) => write!(f, "{} resigns", seat.word()),
            Self::Revealed(seat, revealed) => {
                write!(f, "{} reveals {}", seat.word(), revealed.text())
            }
        }
    }
}

pub fn read_cells(text: &str) -> Option<Vec<Cell>> {
    text.split_ascii_whitespace().map(Cell::parse).collect()
}

pub fn read_event(text: &str, battle: &Battle) -> Option<Event> {
    let (first, rest) = text.split_once(' ')?;
    if first == "report" {
        let shots = match rest {
            "contact" | "nothing" => Vec::new(),
            _ => rest.split(", ").map(read_shot).collect::<Option<_>>()?,
        };
        return Some(Event::Answered(Report { shots, contact: rest == "contact" }));
    }
    let seat = Seat::from_word(first)?;
    Some(match rest.split_once(' ').unwrap_or((rest, "")) {
        ("fires", cells) => Event::Ordered(seat, Order::Volley(read_cells(cells)?)),
        ("uses", attack) => Event::Ordered(seat, Order::Attack(read_attack(attack)?)),
        ("seals", digest) => Event::Sealed(seat, Digest::parse(digest)?),
        ("is", "ready") => Event::Ready(seat),
        ("resigns", "") => Event::Resigned(seat),
        ("reveals", opened) => {
            let (layout, salt) = opened.rsplit_once(' ')?;
            Event::Revealed(
                seat,
                RevealedFleet::new(Layout::parse(layout, battle.sea_of(seat)).ok()?, salt)?,
            )
        }
        _ => return None,
    })
}
