//! The campaign: a chart of the missions, and the briefing of the one that is chosen.

mod briefing;
mod chart;
mod scenery;

use egui::{Rect, Ui, vec2};

use crate::gui::action::Action;
use crate::gui::arrange::take_foot;
use crate::gui::context::ViewContext;
use crate::gui::widgets::{at_right, bar, note, screen_heading};
use crate::language::t;
use crate::session::Session;
use crate::session::commands::PlayMission;
use crate::store::{mission, missions};
use crate::view::{is_mission_unfinished, mission_to_show};
use crate::words::stars_in_all;

pub struct CampaignScreen {
    chosen: usize,
    /// Where there is no room for both: whether the briefing is shown, and not the chart.
    shows_briefing: bool,
}

impl CampaignScreen {
    /// On the mission in play, or the one after it if that is won, or else the furthest open.
    pub fn new(session: &Session) -> Self {
        let from_game = mission_to_show(session);
        let chosen = from_game.map_or_else(|| session.progress().next_mission(), |it| it.0);
        let shows_briefing =
            from_game.is_some_and(|(next, is_won)| is_won && next <= missions().len());
        Self { chosen: chosen.min(missions().len()), shows_briefing }
    }

    /// What the large button does. `mission` resumes a try that has been set aside.
    pub fn play(&self, cx: &ViewContext<'_>) -> Action {
        let is_on_view =
            cx.session.is_under_way() && mission_to_show(cx.session) == Some((self.chosen, false));
        if is_on_view { Action::ShowGame } else { Action::start(PlayMission(self.chosen)) }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let (whole, progress) = (ui.max_rect(), cx.session.progress());
        let is_leaving = screen_heading(ui, &t!(chart_title), |ui| {
            at_right(ui, |ui| {
                if whole.width() > 600.0 {
                    let (_, track) = ui.allocate_space(vec2(150.0, 8.0));
                    let share = progress.star_count() as f32 / (3 * missions().len()) as f32;
                    bar(ui.painter(), track, share);
                }
                note(ui, stars_in_all(progress));
            });
        });
        let mut room = ui.available_rect_before_wrap();
        let (chart, briefing) = if room.width() >= 760.0 {
            let (chart, briefing) = room.split_left_right_at_x(room.right() - 336.0);
            (chart.with_max_x(chart.right() - 10.0), briefing)
        } else if room.height() >= 640.0 {
            let height = (room.height() - room.width()).clamp(310.0, 560.0);
            let briefing = take_foot(&mut room, height, 6.0);
            (room, briefing)
        } else if self.shows_briefing {
            (Rect::NOTHING, room)
        } else {
            (room, Rect::NOTHING)
        };
        if is_leaving && (chart.is_positive() || !std::mem::take(&mut self.shows_briefing)) {
            cx.actions.push(Action::LeaveScreen);
        }
        let is_in_play = || is_mission_unfinished(cx.session, self.chosen);
        // The briefing comes first, so that its button is the nearer tab stop.
        if let Some(mission) = mission(self.chosen).filter(|_| briefing.is_positive())
            && briefing::show(ui, cx, briefing, mission, is_in_play())
        {
            cx.actions.push(self.play(cx));
        }
        if chart.is_positive()
            && let Some(number) = chart::show(ui, chart, progress, self.chosen)
        {
            (self.chosen, self.shows_briefing) = (number, true);
            ui.ctx().request_repaint();
        }
    }
}
