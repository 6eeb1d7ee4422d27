//! Everything that is stored, to one file and back.

use crate::core::Phase;
use crate::session::commands::{Incoming, Outgoing, resume};
use crate::session::{Checked, Command, Cue, Notice, Session};
use crate::store::{Backup, FileError, MAX_BACKUP, Problem, restore};

#[derive(Debug)]
pub struct BackUp(pub Outgoing);

impl Command for BackUp {
    fn line(&self) -> String {
        self.0.line("backup")
    }

    fn run(&self, session: &mut Session) -> Checked {
        session.live.has_changed |= session.live.is_kept;
        session.save();
        let (profile, mut problems) = (session.preferences.profile().clone(), Vec::new());
        let backup = Backup::gather(session.library.outbox(), profile, &mut problems);
        let (bytes, path) = (backup.to_bytes(), self.0.path.clone());
        if bytes.len() > MAX_BACKUP {
            let cause = FileError::TooLarge { most_bytes: MAX_BACKUP };
            return Err(Problem { file: path, cause }.into());
        }
        self.0.write(&bytes)?;
        session.say(Notice::BackedUp { path, games: backup.game_count() });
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
        let backup = self.0.read(MAX_BACKUP, Backup::from_bytes)?;
        session.preferences.add_missing(&backup.profile);
        let added = restore(backup, session.library.outbox(), &session.live.record().id);
        // The backup may have brought the player's name.
        let player = session.players().into_iter().find(|it| it.key == session.player().key);
        player.into_iter().for_each(|player| session.take_name(player));
        session.refresh_career();
        let is_stored = session.save();
        session.say(Notice::Restored { path: self.0.name().to_owned(), added, is_stored });
        let is_idle = !session.live.is_kept || session.live.phase() == Phase::Over;
        let is_alone = session.matches().all(|game| game.link.is_none());
        if is_idle && is_alone && !session.is_practice() && resume(session, Vec::new()) {
            session.cue(Cue::OtherGame);
        } else if added.battles > 0 {
            session.say(Notice::OtherBattles(added.battles));
        }
        Ok(())
    }
}
