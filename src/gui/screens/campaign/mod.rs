//! The campaign: a chart of the missions, the briefing of the one that is chosen, and the ending.

mod briefing;
mod chart;
mod ending;
mod entry;
mod forces;
mod scenery;
mod speech;

use egui::{Rect, Ui, vec2};

use crate::gui::action::Action;
use crate::gui::arrange::take_foot;
use crate::gui::context::ViewContext;
use crate::gui::sprites::Sprite;
use crate::gui::widgets::{
    at_right, bar, button, button_height, icon_button, large_button, note, region, screen_heading,
};
use crate::language::t;
use crate::session::commands::PlayMission;
use crate::session::{Motion, Session};
use crate::store::{mission, missions};
use crate::view::{Control, is_mission_unfinished, mission_to_show};
use crate::words::{is_campaign_won, mission_title, stars_in_all};

/// A chart that is alone, and this high, has a button for the briefing under it.
const TALL_CHART: f32 = 480.0;
const CHEER_SECONDS: f64 = 3.0;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Chart,
    /// The chart is shown too, where there is room.
    Briefing,
    /// With the time at which the ending was first drawn.
    Ending(Option<f64>),
}

pub struct CampaignScreen {
    chosen: usize,
    page: Page,
}

impl CampaignScreen {
    /// On the mission in play, or what comes after it if that is won, or else the furthest open.
    pub fn new(session: &Session) -> Self {
        let (chosen, page) = match mission_to_show(session) {
            Some((next, true)) if next > missions().len() => (next, Page::Ending(None)),
            Some((next, true)) => (next, Page::Briefing),
            Some((number, false)) => (number, Page::Chart),
            None => (session.progress().next_mission(), Page::Chart),
        };
        Self { chosen: chosen.min(missions().len()), page }
    }

    /// What the large button does. `mission` resumes a try that has been set aside.
    pub fn play(&self, cx: &ViewContext<'_>) -> Action {
        let is_on_view =
            cx.session.is_under_way() && mission_to_show(cx.session) == Some((self.chosen, false));
        match self.page {
            Page::Ending(_) => Action::Use(Control::Voyage),
            _ if is_on_view => Action::ShowGame,
            _ => Action::start(PlayMission(self.chosen)),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        // Another player may have taken over, who has the ending still to earn.
        if matches!(self.page, Page::Ending(_)) && !is_campaign_won(cx.session.progress()) {
            self.page = Page::Chart;
        }
        let (page, chosen) = (self.page, self.chosen);
        let is_leaving = screen_heading(ui, &t!(chart_title), |ui| {
            at_right(ui, |ui| self.show_progress(ui, cx));
        });
        let room = ui.available_rect_before_wrap();
        let (mut chart, briefing) = places(room, page == Page::Briefing);
        if is_leaving && page == Page::Briefing && !chart.is_positive() {
            self.page = Page::Chart;
        } else if is_leaving {
            cx.actions.push(Action::LeaveScreen);
        }
        if let Page::Ending(since) = page {
            self.show_ending(ui, cx, room, since.unwrap_or(cx.now));
        } else {
            // The briefing comes first, so that its button is the nearer tab stop.
            if let Some(mission) = mission(chosen).filter(|_| briefing.is_positive())
                && briefing::show(
                    ui,
                    cx,
                    briefing,
                    mission,
                    is_mission_unfinished(cx.session, chosen),
                )
            {
                cx.actions.push(self.play(cx));
            }
            if let Some(mission) = mission(chosen)
                && !briefing.is_positive()
                && chart.height() > TALL_CHART
            {
                let foot = take_foot(&mut chart, 52.0, 6.0);
                let label = t!(chart_to_briefing, title = mission_title(mission));
                if region(ui, "to briefing", foot)
                    .add(large_button(ui, &label, foot.size(), false))
                    .clicked()
                {
                    self.page = Page::Briefing;
                }
            }
            if chart.is_positive()
                && let Some(number) = chart::show(ui, chart, cx.session.progress(), chosen)
            {
                (self.chosen, self.page) = (number, Page::Briefing);
            }
        }
        if (self.page, self.chosen) != (page, chosen) {
            ui.ctx().request_repaint();
        }
    }

    /// The stars so far and, once the campaign is won, the way back to its ending.
    fn show_progress(&mut self, ui: &mut Ui, cx: &ViewContext<'_>) {
        let (progress, is_wide) = (cx.session.progress(), ui.available_width() > 480.0);
        if is_campaign_won(progress) && !matches!(self.page, Page::Ending(_)) {
            let label = t!(objective_see_ending);
            let response = match is_wide {
                true => ui.add(button(&label).min_size(vec2(0.0, button_height(ui)))),
                false => icon_button(ui, &label, |painter, centre, _| {
                    Sprite::named("icon", "trophy").at(centre, 28.0).paint(painter);
                }),
            };
            if response.clicked() {
                self.page = Page::Ending(None);
            }
        }
        if is_wide {
            let (_, track) = ui.allocate_space(vec2(150.0, 8.0));
            bar(ui.painter(), track, progress.star_count() as f32 / (3 * missions().len()) as f32);
        }
        note(ui, stars_in_all(progress));
    }

    fn show_ending(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>, room: Rect, since: f64) {
        let age = ((cx.now - since) / CHEER_SECONDS) as f32;
        let cheer = (age < 1.0 && cx.session.settings().motion == Motion::Full).then_some(age);
        if cheer.is_some() {
            ui.ctx().request_repaint();
        }
        let is_done = ending::show(ui, cx, room, cheer);
        self.page = if is_done { Page::Chart } else { Page::Ending(Some(since)) };
    }
}

/// Of the chart and the briefing. Where there is no room for both, one of them is nothing.
fn places(mut room: Rect, wants_briefing: bool) -> (Rect, Rect) {
    if room.height() > room.width().max(860.0) && room.width() > 660.0 {
        let briefing = take_foot(&mut room, 430.0, 10.0);
        (room, briefing)
    } else if room.width() >= 760.0 && room.height() >= 400.0 {
        let width = (room.width() * 0.38).clamp(380.0, 460.0);
        let (chart, briefing) = room.split_left_right_at_x(room.right() - width);
        (chart.with_max_x(chart.right() - 10.0), briefing)
    } else if wants_briefing {
        (Rect::NOTHING, room)
    } else {
        (room, Rect::NOTHING)
    }
}
