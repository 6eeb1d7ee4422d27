//! What passes between two computers apart from moves.

use crate::core::notation::spaced;
use crate::net::{MAX_CHAT, Presence, Request};
use crate::session::link::CHAT_BURST;
use crate::session::{
    AnyCommand, Checked, Command, CommandError, Cue, Due, Notice, Session, shared,
};
use crate::syntax::{Arguments, ParseError, Parsed, Part, split_words};

#[derive(Debug)]
pub struct Say(pub String);

impl Say {
    pub(super) fn read(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        let text = rest.exactly_one(Part::Text, [spaced(split_words(rest.text))])?;
        if text.chars().count() > MAX_CHAT {
            Err(ParseError::ChatTooLong)
        } else {
            Ok(shared(Self(text)))
        }
    }
}

impl Command for Say {
    fn line(&self) -> String {
        format!("say {}", self.0)
    }

    fn check(&self, session: &Session) -> Checked {
        let link = session
            .matches()
            .find_map(|game| game.link.as_ref())
            .ok_or(CommandError::NotConnected)?;
        let standing = link.protocol.standing();
        match standing.presence {
            Presence::Expected => Err(CommandError::NobodyYet),
            _ if link.chat.allows(session.maker.clock.elapsed())
                && standing.undelivered < CHAT_BURST as usize =>
            {
                Ok(())
            }
            _ => Err(CommandError::TooMuchChat),
        }
    }

    fn run(&self, session: &mut Session) -> Checked {
        let parked = session.parked.as_mut().and_then(|game| game.link.as_mut());
        let link = session.live.link.as_mut().or(parked).ok_or(CommandError::NotConnected)?;
        link.chat.spend(session.maker.clock.elapsed());
        link.protocol.grant(Request::Chat(self.0.clone()));
        let standing = link.protocol.standing();
        session.say(Notice::Said(standing));
        Ok(())
    }
}

/// `accept` and `decline`, for a knock or the offer of a rematch.
#[derive(Debug)]
pub struct Answer(pub bool);

impl Answer {
    fn request(&self, session: &Session) -> Checked<Request> {
        match session.current().linked()? {
            standing if standing.knock.is_some() => Ok(Request::Admit(self.0)),
            standing if standing.wants_rematch.two && !standing.wants_rematch.one => {
                // A yes waits for the other side, but a no would be asked again.
                let can_answer = self.0 || standing.presence == Presence::Here;
                can_answer.then_some(Request::Rematch(self.0)).ok_or(CommandError::RivalAway)
            }
            _ => Err(CommandError::NothingAsked),
        }
    }
}

impl Command for Answer {
    fn line(&self) -> String {
        if self.0 { "accept" } else { "decline" }.to_owned()
    }

    fn check(&self, session: &Session) -> Checked {
        self.request(session).map(drop)
    }

    fn run(&self, session: &mut Session) -> Checked {
        let request = self.request(session)?;
        session.live.request(request);
        session.say(Notice::Answered(self.0));
        Ok(())
    }
}

/// The front end does the waiting, as a window must not.
#[derive(Debug)]
pub struct Wait;

impl Command for Wait {
    fn line(&self) -> String {
        "wait".to_owned()
    }

    fn run(&self, session: &mut Session) -> Checked {
        session.cue(Cue::Wait);
        Ok(())
    }
}

impl Session {
    /// Whether `wait` would go on waiting.
    pub fn awaits_other_side(&self) -> bool {
        self.link().is_some_and(|link| matches!(link.due, Due::Arrival | Due::TheirMove))
    }
}
