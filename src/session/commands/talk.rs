//! What passes between two computers apart from moves.

use crate::core::notation::spaced;
use crate::net::{MAX_CHAT, Presence, Request};
use crate::session::activity::Activity;
use crate::session::link::CHAT_BURST;
use crate::session::{
    AnyCommand, Checked, Command, CommandError, Cue, GamesError, GamesNotice, Notice, Session,
    shared,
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
        let link = listener(session)?.link().ok_or(CommandError::NotConnected)?;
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
        let now = session.maker.clock.elapsed();
        let link = listener_mut(session)?.link_mut().ok_or(CommandError::NotConnected)?;
        link.chat.spend(now);
        link.protocol.grant(Request::Chat(self.0.clone()));
        let (standing, mut aside) = (link.protocol.standing(), session.speech.aside());
        aside.say(listener_mut(session)?, Notice::Chatted(self.0.clone()));
        session.say(Notice::Said(standing));
        Ok(())
    }
}

/// The network game that chat is for: the one on view, or else the only one that waits.
fn listener(session: &Session) -> Checked<&Activity> {
    let games: Vec<_> = session.activities.open().filter(|game| game.link().is_some()).collect();
    match games[..] {
        [] => Err(CommandError::NotConnected),
        [only] => Ok(only),
        [first, ..] if session.link().is_some() => Ok(first),
        _ => Err(GamesError::WhichFriend.into()),
    }
}

/// Hides the other side's chat, or shows it again.
#[derive(Debug)]
pub struct Mute(pub bool);

impl Mute {
    pub(super) fn read(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        match rest.normalised().as_str() {
            "off" => Ok(shared(Self(false))),
            "on" => Ok(shared(Self(true))),
            _ => rest.none(shared(Self(true))),
        }
    }
}

impl Command for Mute {
    fn line(&self) -> String {
        if self.0 { "mute" } else { "mute off" }.to_owned()
    }

    fn check(&self, session: &Session) -> Checked {
        listener(session).map(drop)
    }

    fn run(&self, session: &mut Session) -> Checked {
        listener_mut(session)?.mute(self.0);
        session.say(Notice::Games(GamesNotice::Muted(self.0)));
        Ok(())
    }
}

fn listener_mut(session: &mut Session) -> Checked<&mut Activity> {
    listener(session)?;
    session
        .activities
        .open_mut()
        .find(|game| game.link().is_some())
        .ok_or(CommandError::NotConnected)
}

/// `accept` and `decline`, for a knock or the offer of a rematch.
#[derive(Debug)]
pub struct Answer(pub bool);

impl Answer {
    fn request(&self, session: &Session) -> Checked<Request> {
        match session.activities.on_view().standing()? {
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
        session.activities.on_view_mut().request(request);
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
