//! Puts the session's answer together, and keeps each game's log.

use crate::session::activity::Activity;
use crate::session::{Cue, Notice, Reply, Voice};
use crate::store::Line;

pub struct Speech {
    voice: Voice,
    reply: Reply,
}

impl Speech {
    pub fn new(voice: Voice) -> Self {
        Self { voice, reply: Reply::default() }
    }

    /// For a game that is not on view: only its own log is told.
    pub fn aside(&self) -> Self {
        Self::new(self.voice)
    }

    pub fn say(&mut self, activity: &mut Activity, notice: Notice) {
        let steps = activity.record().map_or(0, |record| record.battle.steps().count());
        self.say_after(activity, steps, notice);
    }

    /// For a notice that the window must hold back only until it has shown this many steps.
    pub fn say_after(&mut self, activity: &mut Activity, after_steps: usize, notice: Notice) {
        for line in (self.voice)(&notice, activity.view().as_ref()) {
            let line = Line { after_steps, ..line };
            if !notice.is_listing() {
                activity.log_mut().push(line.clone());
            }
            self.reply.lines.push(line);
        }
    }

    /// What has been said so far belongs to the log that the player will see.
    pub fn repeat_in(&self, activity: &mut Activity) {
        for line in &self.reply.lines {
            activity.log_mut().push(Line { after_steps: 0, ..line.clone() });
        }
    }

    pub fn cue(&mut self, cue: Cue) {
        match cue {
            // The screen is wiped before it changes.
            Cue::Wipe => self.reply.cues.insert(0, cue),
            _ => self.reply.cues.push(cue),
        }
    }

    pub fn cues(&self) -> &[Cue] {
        &self.reply.cues
    }

    pub fn take_reply(&mut self) -> Reply {
        std::mem::take(&mut self.reply)
    }
}
