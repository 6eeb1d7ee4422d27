//! The player's unfinished games: listing them, setting one aside, resuming and discarding.

use crate::core::Phase;
use crate::core::notation::spaced;
use crate::session::activity::Activity;
use crate::session::{
    AnyCommand, Checked, Command, CommandError, Cue, Focus, GameCard, GamesError, GamesNotice,
    Notice, Page, Session, shared,
};
use crate::syntax::{Arguments, Parsed};

#[derive(Debug)]
pub struct ListGames;

impl Command for ListGames {
    fn line(&self) -> String {
        "games".to_owned()
    }

    fn run(&self, session: &mut Session) -> Checked {
        let mut problems = Vec::new();
        session.read_games(&mut problems);
        session.say(Notice::Games(GamesNotice::List(session.games())));
        session.warn_of(problems);
        session.cue(Cue::Open(Page::Games));
        Ok(())
    }
}

/// One of the unfinished games. A button also knows its file, in case the numbers have changed.
#[derive(Clone, Debug)]
pub struct GameChoice {
    number: usize,
    file: Option<String>,
}

impl From<&GameCard> for GameChoice {
    fn from(card: &GameCard) -> Self {
        Self { number: card.number, file: Some(card.file.clone()) }
    }
}

impl GameChoice {
    fn read(rest: Arguments<'_>) -> Parsed<Self> {
        Ok(Self { number: rest.number()?, file: None })
    }

    /// A number means what it did in the last list that was read, so the store is not read anew.
    fn find(&self, session: &Session) -> Checked<GameCard> {
        let mut cards = session.games().into_iter();
        let (number, games) = (self.number, cards.len());
        Ok(match &self.file {
            Some(file) => cards.find(|card| card.file == *file).ok_or(GamesError::Elsewhere),
            None => {
                cards.find(|it| it.number == number).ok_or(GamesError::NoSuchGame { number, games })
            }
        }?)
    }
}

/// `None` goes round the games that wait.
#[derive(Debug)]
pub struct Resume(pub Option<GameChoice>);

impl Resume {
    pub(super) fn read(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        Ok(shared(Self((!rest.text.is_empty()).then(|| GameChoice::read(rest)).transpose()?)))
    }
}

impl Command for Resume {
    fn line(&self) -> String {
        spaced(
            ["resume".to_owned()]
                .into_iter()
                .chain(self.0.as_ref().map(|it| it.number.to_string())),
        )
    }

    fn check(&self, session: &Session) -> Checked {
        self.0.iter().try_for_each(|choice| choice.find(session).map(drop))
    }

    fn run(&self, session: &mut Session) -> Checked {
        if let Some(choice) = &self.0 {
            return session.resume(&choice.find(session)?);
        }
        session.read_games(&mut Vec::new());
        let mut cards = session.games();
        // The game in play is one to resume only where another screen or a practice game hides it.
        let is_hidden = session.focus == Focus::Menu || session.activities.on_view().is_practice();
        cards.retain(|card| is_hidden || !card.is_in_play);
        // From a game of one's own, a friend comes first. Then the longest wait, so that each has its turn.
        let is_alone = session.link().is_none();
        cards.sort_by_key(|card| {
            (
                card.is_in_play,
                !(is_alone && card.needs_player()),
                !(is_alone && card.link.is_some()),
                card.saved,
            )
        });
        if session.resume_any(&cards) { Ok(()) } else { Err(CommandError::NothingToResume) }
    }
}

/// Sets the game in play aside. A quick battle takes its place.
#[derive(Debug)]
pub struct Pause;

impl Pause {
    /// Whether a quick battle with no ship placed is on view already.
    pub fn is_needless(session: &Session) -> bool {
        let is_bare = session.phase() == Some(Phase::Deployment) && !session.is_under_way();
        is_bare && session.current().is_ok_and(|game| game.policy().is_rated)
    }
}

impl Command for Pause {
    fn line(&self) -> String {
        "pause".to_owned()
    }

    fn run(&self, session: &mut Session) -> Checked {
        if Self::is_needless(session) {
            session.say(Notice::Games(GamesNotice::NothingToPause));
        } else {
            let is_unfinished = session.has_game_to_pause();
            session.draw_curtain();
            let fresh = session.quick_battle();
            let old = session.switch_to(fresh);
            session.put_away(old);
            session.cue(Cue::OtherGame);
            if !is_unfinished {
                session.say(Notice::NewGame);
            }
        }
        session.cue(Cue::Open(Page::Home));
        Ok(())
    }
}

#[derive(Debug)]
pub struct Discard(pub GameChoice);

impl Discard {
    pub(super) fn read(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        Ok(shared(Self(GameChoice::read(rest)?)))
    }
}

impl Command for Discard {
    fn line(&self) -> String {
        format!("discard {}", self.0.number)
    }

    fn check(&self, session: &Session) -> Checked {
        self.0.find(session).map(drop)
    }

    fn run(&self, session: &mut Session) -> Checked {
        let card = self.0.find(session)?;
        let game = if card.is_in_play {
            session.draw_curtain();
            let fresh = session.quick_battle();
            session.cue(Cue::OtherGame);
            session.cue(Cue::Open(Page::Home));
            session.switch_to(fresh)
        } else {
            session.fetch(&card.file)?
        };
        end_for_good(session, game)
    }
}

fn end_for_good(session: &mut Session, mut game: Activity) -> Checked {
    let standing = game.standing();
    game.puzzle().into_iter().for_each(|it| session.preferences.remember_discarded(it.saved()));
    if let Ok(sailing) = game.sailing() {
        session.log_voyage(sailing.saved());
    }
    let must_surrender =
        game.battle().is_ok_and(|it| it.phase() == Phase::Battle && !it.policy().can_abandon);
    if must_surrender {
        let aside = &mut session.speech.aside();
        session.play_in(&mut game, aside).surrender()?;
    }
    let notice = match standing {
        Ok(standing) => {
            session.close(game);
            Notice::Left(standing)
        }
        Err(_) if must_surrender => Notice::Games(GamesNotice::GivenUp),
        Err(_) if session.abandon(game) => Notice::Abandoned { is_stored: session.save() },
        Err(_) => Notice::Games(GamesNotice::Discarded),
    };
    session.say(notice);
    Ok(())
}
