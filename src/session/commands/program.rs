//! Commands about the program itself.

use crate::core::notation::spaced;
use crate::net::Relay;
use crate::session::commands::network::SetRelay;
use crate::session::{
    AnyCommand, Checked, Command, CommandError, Cue, Notice, Page, PuzzleNotice, Session, Setting,
    VoyageNotice, shared,
};
use crate::syntax::{Arguments, ParseError, Parsed, Part, first_word};

#[derive(Debug)]
pub struct Save;

impl Command for Save {
    fn line(&self) -> String {
        "save".to_owned()
    }

    fn run(&self, session: &mut Session) -> Checked {
        session.activities.own_mut().mark_changed();
        session.save();
        if let Some(trouble) = session.save_trouble.clone() {
            return Err(CommandError::CannotSave(trouble));
        }
        session.say(Notice::AllSaved(session.library.location()));
        Ok(())
    }
}

/// `None` lists the settings.
#[derive(Debug)]
pub struct Set(pub Option<Setting>);

impl Set {
    pub(super) fn read(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        let text = rest.normalised();
        let (name, value) = first_word(&text);
        if name.is_empty() {
            return Ok(shared(Self(None)));
        }
        if name == "relay" {
            let value = rest.exactly_one(Part::Value, [first_word(rest.text).1])?;
            return Ok(shared(SetRelay(Relay::parse(&value).ok_or(ParseError::NotARelay(value))?)));
        }
        let setting =
            Setting::named(name).ok_or_else(|| ParseError::NotASetting(name.to_owned()))?;
        let value = rest.exactly_one(Part::Value, [value])?;
        let changed = setting
            .with_value(&value)
            .ok_or(ParseError::BadValue { setting: setting.name(), value })?;
        Ok(shared(Self(Some(changed))))
    }
}

impl Command for Set {
    fn line(&self) -> String {
        self.0.map_or("set".to_owned(), |setting| {
            format!("set {} {}", setting.name(), setting.value())
        })
    }

    fn run(&self, session: &mut Session) -> Checked {
        if let Some(setting) = self.0 {
            session.preferences.set(setting);
            session.say(Notice::Set(setting));
            if matches!(setting, Setting::Language(_)) {
                session.cue(Cue::LanguageSet);
            }
        } else {
            session.say(Notice::Settings(session.settings(), session.preferences.relay()));
            session.cue(Cue::Open(Page::Settings));
        }
        Ok(())
    }
}

/// On the command of this name, or on the whole game.
#[derive(Debug)]
pub struct Help(pub Option<&'static str>);

impl Command for Help {
    fn line(&self) -> String {
        spaced(["help"].into_iter().chain(self.0))
    }

    fn run(&self, session: &mut Session) -> Checked {
        session.say(Notice::Help(self.0, session.rules()));
        if self.0 == Some("puzzle") || (self.0.is_none() && session.puzzle().is_some()) {
            session.say_of_puzzle(PuzzleNotice::Rules);
        }
        if self.0 == Some("voyage") || (self.0.is_none() && session.sailing().is_some()) {
            session.say(Notice::Voyage(VoyageNotice::Rules));
        }
        if self.0.is_none() {
            session.cue(Cue::Open(Page::Help));
        }
        Ok(())
    }
}

#[derive(Debug)]
pub struct Exit;

impl Command for Exit {
    fn line(&self) -> String {
        "exit".to_owned()
    }

    fn run(&self, session: &mut Session) -> Checked {
        session.cue(Cue::Exit);
        Ok(())
    }
}
