//! Placing ships.

use crate::core::notation::spaced;
use crate::core::{Cell, Deployment, Orientation, Rules, Ship, ShipKind, Size, TaggedShip};
use crate::language::{Text, Transpose as _, notation};
use crate::session::{
    AnyCommand, Checked, Command, CommandError, Cue, Notice, Scope, Session, shared,
};
use crate::syntax::{
    Arguments, ParseError, Parsed, Part, is_coordinate, read_cell, read_orientation,
    read_ship_kind, tokens,
};

/// A change that the player spells out.
#[derive(Debug)]
pub enum EditFleet {
    Put(TaggedShip),
    /// The ship that covers `from` gets a new head, and perhaps a new orientation.
    Move {
        from: Cell,
        head: Cell,
        orientation: Option<Orientation>,
    },
    Rotate(Cell),
    Remove(Cell),
    Clear,
}

impl EditFleet {
    pub(super) fn read_put(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        let fields = rest.fields("ncrt")?;
        let (mut name, mut cells, mut ways) = (Vec::new(), Vec::new(), Vec::new());
        for token in tokens(&fields.plain) {
            if is_coordinate(&token) {
                cells.push(token);
            } else if read_orientation(&token).is_ok() || !(name.is_empty() || cells.is_empty()) {
                ways.push(token);
            } else {
                name.push(token);
            }
        }
        let name =
            rest.exactly_one(Part::Ship, fields.values('n').chain([spaced(name).as_str()]))?;
        let kind = read_ship_kind(&name, rest.rules)?;
        let text =
            &rest.exactly_one(Part::Cell, fields.values('c').chain([spaced(cells).as_str()]))?;
        ways.extend(fields.values('r').map(String::from));
        let ship = match (Arguments { text, ..rest }.cells()?.as_slice(), ways.is_empty()) {
            (&[one, other], true) => ship_between(kind, [one, other])?,
            (&[head], true) if kind.length() == 1 => {
                Ship { kind, head, orientation: Orientation::Horizontal.as_drawn() }
            }
            (&[head], _) => Ship {
                kind,
                head,
                orientation: read_orientation(&rest.exactly_one(Part::Orientation, ways)?)?,
            },
            _ => return Err(ParseError::Twice(Part::Cell, rest.usage.clone())),
        };
        Ok(shared(Self::Put(TaggedShip { ship, tags: fields.tags()? })))
    }

    pub(super) fn read_move(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        let cell = |token: &String| read_cell(token, rest.rules.size());
        match &tokens(rest.text)[..] {
            [] | [_] => Err(rest.missing(Part::Cell)),
            [_, _, _, extra, ..] => Err(rest.unexpected(extra)),
            [from, head, way @ ..] => Ok(shared(Self::Move {
                from: cell(from)?,
                head: cell(head)?,
                orientation: way.first().map(|way| read_orientation(way)).transpose()?,
            })),
        }
    }

    /// The fleet as it would be, and what there would be to say.
    fn tried(&self, session: &Session) -> Checked<(Deployment, Notice)> {
        let mut fleet = session.current()?.deploying()?.clone();
        let sea = fleet.sea();
        let notice = match *self {
            Self::Put(ref new) => fleet.put(new.clone()).map(|()| Notice::Placed(new.ship))?,
            Self::Move { from, head, orientation } => Notice::Moved(fleet.shift(from, |ship| {
                Ship { head, orientation: orientation.unwrap_or(ship.orientation), ..ship }
            })?),
            Self::Rotate(cell) => {
                Notice::Rotated(fleet.shift(cell, |ship| ship.rotated(sea.rules.size()))?)
            }
            Self::Remove(cell) => Notice::Removed(fleet.remove(cell)?),
            Self::Clear => return Ok((Deployment::empty(sea), Notice::Cleared)),
        };
        Ok((fleet, notice))
    }
}

/// The ends may come in either order.
fn ship_between(kind: ShipKind, ends: [Cell; 2]) -> Parsed<Ship> {
    let (head, tail) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
    let ships = Orientation::BOTH.map(|orientation| Ship { kind, head, orientation });
    let ends_there =
        |ship: &Ship| ship.is_within(Size::LARGEST) && ship.cells().iter().last() == Some(tail);
    ships.into_iter().find(ends_there).ok_or(ParseError::WrongEnds { kind, ends })
}

impl Command for EditFleet {
    fn echo(&self, rules: Rules) -> Text {
        let Self::Put(put) = self else { return notation(self.line()) };
        let ship = Ship { kind: rules.name_on_the_box(put.ship.kind), ..put.ship };
        notation(Self::Put(TaggedShip { ship, ..put.clone() }).line())
    }

    fn line(&self) -> String {
        match self {
            Self::Put(TaggedShip { ship, tags }) => {
                let tags: String = tags.iter().map(|tag| format!(" t/{tag}")).collect();
                format!("put {} {} {}{tags}", ship.kind, ship.head, ship.orientation.letter())
            }
            Self::Move { from, head, orientation: None } => format!("move {from} {head}"),
            Self::Move { from, head, orientation: Some(way) } => {
                format!("move {from} {head} {}", way.letter())
            }
            Self::Rotate(cell) => format!("rotate {cell}"),
            Self::Remove(cell) => format!("remove {cell}"),
            Self::Clear => "clear".to_owned(),
        }
    }

    fn scope(&self) -> Scope {
        Scope::OwnFleet
    }

    fn check(&self, session: &Session) -> Checked {
        self.tried(session).map(drop)
    }

    fn run(&self, session: &mut Session) -> Checked {
        let (fleet, notice) = self.tried(session)?;
        redeploy(session, fleet, notice)
    }
}

pub(super) fn redeploy(session: &mut Session, fleet: Deployment, notice: Notice) -> Checked {
    session.current_mut()?.redeploy(fleet);
    session.changed(Cue::FleetChanged);
    session.say(notice);
    Ok(())
}

#[derive(Debug)]
pub struct Random;

impl Command for Random {
    fn line(&self) -> String {
        "random".to_owned()
    }

    fn scope(&self) -> Scope {
        Scope::OwnFleet
    }

    fn check(&self, session: &Session) -> Checked {
        session.current()?.deploying().map(drop)
    }

    fn run(&self, session: &mut Session) -> Checked {
        let ships = session.current_mut()?.deploy_at_random()?;
        session.changed(Cue::FleetChanged);
        session.say(Notice::PlacedAtRandom(ships));
        Ok(())
    }
}

#[derive(Debug)]
pub struct Undo;

impl Command for Undo {
    fn line(&self) -> String {
        "undo".to_owned()
    }

    fn scope(&self) -> Scope {
        Scope::OwnFleet
    }

    fn check(&self, session: &Session) -> Checked {
        session.current()?.deploying()?;
        if session.current()?.can_undo() { Ok(()) } else { Err(CommandError::NothingToUndo) }
    }

    fn run(&self, session: &mut Session) -> Checked {
        session.current_mut()?.undo();
        session.changed(Cue::FleetChanged);
        session.say(Notice::Undone);
        Ok(())
    }
}
