//! Using a weapon instead of a plain shot.

use crate::core::voyage::{Aim, Store};
use crate::core::{Attack, Cell, Choice as _, Direction, Event, Order, Rules, Size, Weapon};
use crate::language::{Text, notation};
use crate::session::commands::{DoDeed, play};
use crate::session::{AnyCommand, Checked, Command, Scope, Session, shared};
use crate::syntax::{
    Arguments, ParseError, Parsed, Part, first_word, is_coordinate, read_cell, read_heading,
    read_orientation, tokens,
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
        let legal = session.waters().ok().and_then(|seen| {
            Attack::all(weapon, seen.rules().size()).find(|&aim| seen.check_aim(aim).is_ok())
        });
        Self(legal.unwrap_or(Attack::at(weapon, Cell::A1)[0]))
    }
}

/// `use STORE …`. A weapon is launched as by its own command, in a battle too.
pub(super) fn read_use(rest: Arguments<'_>) -> Parsed<AnyCommand> {
    let words = rest.normalised();
    let (word, text) = first_word(&words);
    let aim = Arguments { text, ..rest };
    match Store::from_word(word).map(Store::weapon) {
        Some(Some(weapon)) => Launch::read(weapon, aim),
        Some(None) => read_count(aim),
        None if word.is_empty() => Err(rest.missing(Part::Store)),
        None => Err(ParseError::NotAStore(word.to_owned())),
    }
}

pub(super) fn read_count(rest: Arguments<'_>) -> Parsed<AnyCommand> {
    Ok(shared(DoDeed::from(Aim::Count(rest.line()?))))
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
    fn echo(&self, _: Rules) -> Text {
        notation(self.line())
    }

    fn line(&self) -> String {
        self.0.to_string()
    }

    fn in_voyage(&self) -> Checked<Option<AnyCommand>> {
        Ok(Some(shared(DoDeed::from(Aim::Attack(self.0)))))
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
