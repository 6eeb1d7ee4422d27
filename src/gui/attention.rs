//! Calls a player back to a network game that is waiting for them.

use egui::{Context, UserAttentionType, ViewportCommand};

use crate::session::{Due, Session};

pub const TITLE: &str = "Battleship";

#[derive(Default)]
pub struct Attention {
    shown: Option<&'static str>,
}

impl Attention {
    /// Keeps the window's title up to date. Returns whether the player was called.
    pub fn update(&mut self, ctx: &Context, session: &Session, is_attended: bool) -> bool {
        let links = [session.link(), session.parked_link()].into_iter().flatten();
        let wanted = links.into_iter().find_map(|link| match link.due {
            Due::Deployment | Due::Shot => Some("Your turn"),
            Due::Admission => Some("Someone asks to join"),
            Due::Rematch => Some("Rematch?"),
            Due::Arrival | Due::TheirMove | Due::Nothing => None,
        });
        if std::mem::replace(&mut self.shown, wanted) == wanted {
            return false;
        }
        let title = wanted.map_or(TITLE.to_owned(), |words| format!("{words} – {TITLE}"));
        ctx.send_viewport_cmd(ViewportCommand::Title(title));
        let calls = wanted.is_some() && !is_attended;
        if calls {
            ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(
                UserAttentionType::Informational,
            ));
        }
        calls
    }
}
