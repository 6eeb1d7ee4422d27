//! Calls a player back to a network game that is waiting for them.

use egui::{Context, UserAttentionType, ViewportCommand};

use crate::language::t;
use crate::session::{Due, Session};

#[derive(Default)]
pub struct Attention {
    /// What the window's title calls the player to, and in how many games.
    shown: Option<(Due, usize)>,
}

impl Attention {
    /// Keeps the window's title up to date. Returns whether the player was called.
    pub fn update(&mut self, ctx: &Context, session: &Session, is_attended: bool) -> bool {
        let dues: Vec<Due> =
            session.links().map(|link| link.due).filter(|due| due.needs_player()).collect();
        let wanted = dues.first().map(|&due| (due, dues.len()));
        if std::mem::replace(&mut self.shown, wanted) == wanted {
            return false;
        }
        self.show_title(ctx);
        let calls = wanted.is_some() && !is_attended;
        if calls {
            ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(
                UserAttentionType::Informational,
            ));
        }
        calls
    }

    pub fn show_title(&self, ctx: &Context) {
        let title = match self.shown {
            None => t!(bar_window),
            Some((Due::Admission, _)) => t!(bar_window_admit),
            Some((Due::Rematch, _)) => t!(bar_window_rematch),
            Some(_) => t!(bar_window_your_turn),
        };
        ctx.send_viewport_cmd(ViewportCommand::Title(title.into()));
    }
}
