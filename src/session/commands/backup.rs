//! Everything that is stored, to one file and back.

use std::io::ErrorKind;

use crate::core::Phase;
use crate::session::commands::{Incoming, Outgoing};
use crate::session::{Checked, Command, CommandError, Cue, Notice, Session};
use crate::store::{FileError, MAX_BACKUP, Problem, restore, write_backup};

#[derive(Debug)]
pub struct BackUp(pub Outgoing);

impl Command for BackUp {
    fn line(&self) -> String {
        self.0.line("backup")
    }

    fn run(&self, session: &mut Session) -> Checked {
        session.activities.own_mut().checkpoint();
        session.keep_players();
        session.save();
        let (library, profile) = (&session.library, session.preferences.profile());
        let (mut games, mut problems) = (0, Vec::new());
        let written = self.0.write(|out| {
            games =
                write_backup(out, library.outbox(), &library.players(), profile, &mut problems)?;
            Ok(())
        });
        written.map_err(|error| match error {
            CommandError::Unwritable { path, cause }
                if cause.kind() == ErrorKind::FileTooLarge && cause.raw_os_error().is_none() =>
            {
                Problem { file: path, cause: FileError::TooLarge { most_bytes: MAX_BACKUP } }.into()
            }
            error => error,
        })?;
        session.say(Notice::BackedUp { path: self.0.path.clone(), games });
        session.warn_of(problems);
        Ok(())
    }
}

#[derive(Debug)]
pub struct Restore(pub Incoming);

impl Command for Restore {
    fn line(&self) -> String {
        format!("restore {}", self.0.name())
    }

    fn run(&self, session: &mut Session) -> Checked {
        let (library, profile) = (&session.library, session.preferences.profile());
        let in_play = session.activities.own().id();
        let added = self
            .0
            .read(|file| restore(file, library.outbox(), &library.players(), profile, in_play))?;
        session.preferences.add_missing(&added.profile);
        let mut player = session.player().clone();
        if let Some(heir) = added.people.iter().find(|it| it.in_place_of.as_ref() == Some(&player))
        {
            player = heir.here.clone();
        }
        session.preferences.remember_player(&player);
        session.take_name(player);
        session.refresh_career();
        let (is_stored, battles) = (session.save(), added.battles);
        session.say(Notice::Restored {
            path: self.0.name().to_owned(),
            added: Box::new(added),
            is_stored,
        });
        let game = session.activities.on_view();
        let is_idle = (!game.is_kept() || game.phase() == Some(Phase::Over)) && !game.is_practice();
        if is_idle && session.links().next().is_none() {
            if session.take_up_stored(Vec::new()) {
                session.cue(Cue::OtherGame);
            }
        } else if battles > 0 {
            session.say(Notice::OtherBattles(battles));
        }
        Ok(())
    }
}
