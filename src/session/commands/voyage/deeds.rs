//! Sailing, taking a reward, firing and spending a store.

use crate::core::Rules;
use crate::core::voyage::{Aim, Deed};
use crate::language::{Text, notation};
use crate::session::{Checked, Command, Scope, Session};

#[derive(Clone, Copy, Debug)]
pub struct DoDeed(pub Deed);

impl From<Aim> for DoDeed {
    fn from(aim: Aim) -> Self {
        Self(Deed::Aim(aim))
    }
}

impl Command for DoDeed {
    fn echo(&self, _: Rules) -> Text {
        notation(self.line())
    }

    fn line(&self) -> String {
        self.0.to_string()
    }

    fn scope(&self) -> Scope {
        Scope::Voyage
    }

    fn check(&self, session: &Session) -> Checked {
        Ok(session.activities.on_view().sailing()?.voyage().check(self.0)?)
    }

    fn run(&self, session: &mut Session) -> Checked {
        session.do_deed(self.0)
    }
}
