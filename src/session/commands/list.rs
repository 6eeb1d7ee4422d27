//! Showing the game in words.

use crate::core::{ShipKind, folded};
use crate::session::commands::AskVoyage;
use crate::session::{AnyCommand, Checked, Command, Notice, Scope, Session, shared};
use crate::syntax::{Arguments, Parsed, read_ship_kind};

#[derive(Debug)]
pub struct ListShips {
    kinds: Vec<ShipKind>,
    tags: Vec<String>,
}

impl ListShips {
    pub(super) fn read(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        let fields = rest.fields("nt")?;
        let plain = Some(fields.plain.as_str()).filter(|name| !name.is_empty());
        let kinds = fields.values('n').chain(plain).map(|name| read_ship_kind(name, rest.rules));
        Ok(shared(Self { kinds: kinds.collect::<Parsed<_>>()?, tags: fields.tags()? }))
    }
}

impl Command for ListShips {
    fn line(&self) -> String {
        let names = self.kinds.iter().map(|kind| format!(" n/{kind}"));
        let fields: String = names.chain(self.tags.iter().map(|tag| format!(" t/{tag}"))).collect();
        format!("list{fields}")
    }

    fn scope(&self) -> Scope {
        Scope::OwnFleet
    }

    fn check(&self, session: &Session) -> Checked {
        session.current()?.own_fleet().map(drop)
    }

    fn run(&self, session: &mut Session) -> Checked {
        let mut ships = session.current()?.own_fleet()?.placed().to_vec();
        ships.retain(|placed| {
            (self.kinds.is_empty() || self.kinds.contains(&placed.ship.kind))
                && self.tags.iter().all(|tag| placed.has_tag(tag))
        });
        session.say(Notice::Ships(ships));
        Ok(())
    }
}

#[derive(Debug)]
pub struct ListTags;

impl Command for ListTags {
    fn line(&self) -> String {
        "listTags".to_owned()
    }

    fn scope(&self) -> Scope {
        Scope::OwnFleet
    }

    fn check(&self, session: &Session) -> Checked {
        session.current()?.own_fleet().map(drop)
    }

    fn run(&self, session: &mut Session) -> Checked {
        let placed = session.current()?.own_fleet()?.placed();
        let mut tags: Vec<String> = placed.iter().flat_map(|ship| ship.tags.clone()).collect();
        tags.sort_by_cached_key(|tag| folded(tag));
        tags.dedup_by_key(|tag| folded(tag));
        session.say(Notice::Tags(tags));
        Ok(())
    }
}

#[derive(Debug)]
pub struct ShowBoard;

impl Command for ShowBoard {
    fn line(&self) -> String {
        "board".to_owned()
    }

    fn in_voyage(&self) -> Checked<Option<AnyCommand>> {
        Ok(Some(shared(AskVoyage::Board)))
    }

    fn scope(&self) -> Scope {
        Scope::OwnFleet
    }

    fn run(&self, session: &mut Session) -> Checked {
        session.say(Notice::Board);
        Ok(())
    }
}
