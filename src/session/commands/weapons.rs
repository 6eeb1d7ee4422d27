//! Using a weapon instead of a plain shot.

use crate::core::{Attack, Cell, Direction, Event, Order, Size, Weapon};
use crate::session::commands::play;
use crate::session::{AnyCommand, Checked, Command, Scope, Session, shared};
use crate::syntax::{
    Arguments, ParseError, Parsed, Part, is_coordinate, read_cell, read_heading, read_orientation,
    tokens,
};

#[derive(Debug)]
pub struct Launch(pub Attack);

impl Launch {
    pub(super) fn read(weapon: Weapon, rest: Arguments<'_>) -> Parsed<AnyCommand> {
        let (size, mut words) = (rest.rules.size(), tokens(rest.text));
        // As the log words it: "strike at e5".
        words.retain(|word| !word.eq_ignore_ascii_case("at"));
        if words.is_empty() {
            return Err(rest.missing(Part::Cell));
        }
        let cell = words.remove(words.iter().position(|word| is_coordinate(word)).unwrap_or(0));
        let cell = read_cell(&cell, size)?;
        let attack = match (weapon, words.as_slice()) {
            (Weapon::Barrage, []) => Attack::Barrage(cell),
            (Weapon::Strike, []) => Attack::Strike(cell),
            (Weapon::Sonar, []) => Attack::Sonar(cell),
            (Weapon::Torpedo, []) => torpedo_from(cell, size)?,
            (Weapon::Torpedo, [heading]) => Attack::Torpedo(cell, read_heading(heading)?),
            (Weapon::Broadside, []) => return Err(rest.missing(Part::Orientation)),
            (Weapon::Broadside, [way]) => Attack::Broadside(cell, read_orientation(way)?),
            (_, [.., extra]) => return Err(rest.unexpected(extra)),
        };
        Ok(shared(Self(attack)))
    }

    /// Any aim that is legal, if there is one: to ask whether the weapon can be used at all.
    pub fn anywhere(weapon: Weapon, session: &Session) -> Self {
        let seen = session.current().ok().map(|game| game.record().battle.seen_by(game.seat()));
        let is_legal = |&aim: &Attack| seen.is_some_and(|seen| seen.check_aim(aim).is_ok());
        let legal = Attack::all(weapon, session.rules().size()).find(is_legal);
        Self(legal.unwrap_or(Attack::at(weapon, Cell::A1)[0]))
    }
}

/// Away from the edge any heading will do, as the rules refuse them all.
fn torpedo_from(cell: Cell, size: Size) -> Parsed<Attack> {
    let mut aims = Attack::at(Weapon::Torpedo, cell);
    aims.retain(|aim| aim.fits(size));
    match aims[..] {
        [one, other] => Err(ParseError::TwoHeadings([one, other])),
        [only] => Ok(only),
        _ => Ok(Attack::Torpedo(cell, Direction::East)),
    }
}

impl Command for Launch {
    fn line(&self) -> String {
        self.0.to_string()
    }

    fn scope(&self) -> Scope {
        Scope::Game
    }

    fn check(&self, session: &Session) -> Checked {
        let game = session.current()?;
        Ok(game.on_turn()?.check_order(game.seat(), &Order::Attack(self.0))?)
    }

    fn run(&self, session: &mut Session) -> Checked {
        let event = Event::Ordered(session.current()?.seat(), Order::Attack(self.0));
        play(session, |record| record.battle.apply(event))
    }
}
