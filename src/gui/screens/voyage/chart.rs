//! The chart: the three seas, every stop, and the route so far.

use egui::{Align2, Color32, Painter, Pos2, Rangef, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

use crate::core::Avatar;
use crate::core::voyage::{Awaited, Stop, StopKind, Voyage, Waypoint};
use crate::gui::arrange::{ChartPlaces, FINGER, divide, take_left};
use crate::gui::screens::voyage::parts::{NAVY, RIM, badge, pill};
use crate::gui::screens::voyage::scenery::look;
use crate::gui::sprites::{Mood, Sprite};
use crate::gui::theme::{self, DARK, RADIUS, on_sea};
use crate::gui::widgets::{describe, icons, line_in, pressable, region};
use crate::language::{Text, key, t};
use crate::words::{part_name, stop_name, stop_terms, stop_waters};

/// With less than this between two legs, the chart shows one sea at a time.
const LEAST_STEP: f32 = 76.0;

/// What can be pressed on the chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Harbour,
    Stop(Waypoint),
}

/// Where the places are on the screen.
struct Plot<'a> {
    voyage: &'a Voyage,
    /// The harbour's middle.
    origin: Pos2,
    /// From one leg to the next, and from one stop of a leg to the next.
    step: Vec2,
    radius: f32,
}

impl Plot<'_> {
    fn centre(&self, place: Place) -> Pos2 {
        let Place::Stop(at) = place else { return self.origin };
        self.origin
            + self.step * vec2(at.leg as f32 + 1.0, self.voyage.chart().offset(at) as f32 / 2.0)
    }

    /// From just after one officer to just after the next.
    fn span(&self, region: usize) -> Rangef {
        let legs = self.voyage.chart().legs();
        let edge = |region| {
            let before = legs.iter().filter(|leg| leg[0].region < region).count();
            self.origin.x + self.step.x * if before == 0 { -0.7 } else { before as f32 + 0.3 }
        };
        Rangef::new(edge(region), edge(region + 1))
    }

    fn is_visited(&self, place: Place) -> bool {
        let Place::Stop(at) = place else { return true };
        self.voyage.visits().get(at.leg).is_some_and(|visit| visit.at == at)
    }

    fn here(&self) -> Place {
        self.voyage.visit().map_or(Place::Harbour, |visit| Place::Stop(visit.at))
    }
}

/// The icon of a kind of stop, which is that of its best reward.
pub const fn icon_of(kind: StopKind) -> &'static str {
    match kind {
        StopKind::Dock => "repair",
        StopKind::Workshop | StopKind::Officer => "refit",
        StopKind::Depot => "store",
    }
}

/// Returns what was pressed. `page` is the sea that a narrow chart has been turned to.
pub fn show(
    ui: &mut Ui,
    places: &ChartPlaces,
    voyage: &Voyage,
    chosen: Option<Place>,
    page: &mut Option<usize>,
    avatar: Avatar,
) -> Option<Place> {
    let (chart, area, seas) = (voyage.chart(), places.stops, voyage.data().seas.len());
    let is_paged = area.width() / (chart.legs().len() + 1) as f32 <= LEAST_STEP;
    let leg = if let Some(Place::Stop(at)) = chosen {
        at.leg
    } else {
        voyage.visits().len().saturating_sub(1)
    };
    let shown = page.unwrap_or(if chosen == Some(Place::Harbour) {
        0
    } else {
        chart.legs()[leg][0].region
    });
    let on_page = |leg: &&Vec<Stop>| !is_paged || leg[0].region == shown;
    let before = chart.legs().iter().take_while(|leg| !on_page(leg)).count() as f32;
    let columns = chart.legs().iter().filter(on_page).count() as f32 + 1.0;
    let step = vec2(area.width() / columns, (area.height() * 0.22).clamp(FINGER, 84.0));
    let middle = if places.is_roomy { 0.58 } else { 0.5 };
    let origin = pos2(area.left() + (0.45 - before) * step.x, area.lerp_inside(Vec2::Y * middle).y);
    let plot = Plot { voyage, origin, step, radius: (step.y * 0.3).max(16.0) };

    // Where there is room, the water runs to the window's sides.
    let water = if places.is_roomy { places.sea.expand2(vec2(20.0, 0.0)) } else { places.sea };
    let painter = &ui.painter().with_clip_rect(water);
    for region in 0..seas {
        look(region).paint_water(painter, water, plot.span(region));
    }
    for region in 0..seas {
        let part = Rect::from_x_y_ranges(plot.span(region), area.y_range());
        look(region).paint_sights(painter, part);
        if !is_paged || region == shown {
            show_title(
                ui,
                if is_paged { area } else { part.intersect(area) },
                voyage,
                region,
                places.is_roomy,
            );
        }
    }
    let stops = (0..chart.legs().len()).flat_map(|leg| chart.waypoints(leg)).map(Place::Stop);
    let all: Vec<Place> = [Place::Harbour].into_iter().chain(stops).collect();
    all.iter().for_each(|&from| paint_ways(painter, &plot, from));
    let ui = &region(ui, "chart", area);
    let mut pressed = None;
    for &place in all.iter().filter(|&&place| area.contains(plot.centre(place))) {
        pressed = pressed
            .or(show_place(ui, painter, &plot, place, chosen == Some(place)).then_some(place));
    }
    if area.contains(plot.centre(plot.here())) {
        paint_player(painter, &plot, avatar);
    }
    if places.is_roomy && voyage.awaited() != Awaited::Over {
        let above = plot.centre(plot.here()) - Vec2::Y * (radius_of(&plot, plot.here()) + 18.0);
        pill(painter, above, area, &t!(sailing_here), [on_sea::AIM, on_sea::INK]);
    }
    if is_paged {
        *page = turn_page(ui, area, shown, seas).or(*page);
    }
    places.legend.into_iter().for_each(|rect| show_legend(ui, rect));
    pressed
}

fn show_title(ui: &Ui, part: Rect, voyage: &Voyage, region: usize, is_roomy: bool) {
    let (painter, name) = (ui.painter(), part_name(&voyage.data().seas[region].name));
    let size = if is_roomy { vec2(176.0, 50.0) } else { vec2(part.width() * 0.27, 22.0) };
    let rect = Rect::from_min_size(
        part.min
            + if is_roomy {
                vec2(if region == 0 { 2.0 } else { 26.0 }, 12.0)
            } else {
                Vec2::splat(3.0)
            },
        size,
    );
    painter.rect_filled(rect, RADIUS, NAVY.gamma_multiply(0.9));
    let mut inner = rect.shrink2(if is_roomy { vec2(12.0, 6.0) } else { vec2(5.0, 0.0) });
    if is_roomy {
        let legs = voyage.chart().legs().iter().filter(|leg| leg[0].region <= region).count();
        let number = t!(sailing_sea, number = region + 1, cleared = voyage.hunts_won() >= legs);
        let top;
        (top, inner) = inner.split_top_bottom_at_fraction(0.42);
        line_in(
            painter,
            top,
            Align2::LEFT_CENTER,
            &number.to_uppercase(),
            theme::bold(11.0),
            look(region).ink,
        );
    }
    line_in(
        painter,
        inner,
        Align2::LEFT_CENTER,
        &name,
        theme::bold(if is_roomy { 17.0 } else { 12.0 }),
        DARK.text,
    );
    describe(ui, rect, &name);
}

fn paint_ways(painter: &Painter, plot: &Plot<'_>, from: Place) {
    let from_stop = if let Place::Stop(at) = from { Some(at) } else { None };
    for to in plot.voyage.chart().onward(from_stop).into_iter().map(Place::Stop) {
        let (start, end) = (plot.centre(from), plot.centre(to));
        let point = |step: u8| {
            let share = f32::from(step) / 16.0;
            pos2(start.lerp(end, share).x, start.lerp(end, share * share * (3.0 - 2.0 * share)).y)
        };
        let path: Vec<Pos2> = (0..=16).map(point).collect();
        if plot.is_visited(from) && plot.is_visited(to) {
            painter.line(path.clone(), (6.0, on_sea::INK.gamma_multiply(0.5)));
            painter.line(path, (3.5, on_sea::AIM));
        } else if from == plot.here() && plot.voyage.awaited() != Awaited::Over {
            painter.extend(Shape::dashed_line(&path, Stroke::new(3.0, Color32::WHITE), 8.0, 6.0));
        } else {
            painter.extend(Shape::dotted_line(&path, on_sea::FOAM.gamma_multiply(0.6), 8.0, 1.2));
        }
    }
}

fn radius_of(plot: &Plot<'_>, place: Place) -> f32 {
    match place {
        Place::Stop(at) if plot.voyage.chart().stop(at).officer.is_some() => {
            (2.0 * plot.radius).min(0.42 * plot.step.x)
        }
        _ => plot.radius,
    }
}

/// Returns whether the place was pressed.
fn show_place(ui: &Ui, painter: &Painter, plot: &Plot<'_>, place: Place, is_chosen: bool) -> bool {
    let (voyage, centre, radius) = (plot.voyage, plot.centre(place), radius_of(plot, place));
    let rect = Rect::from_center_size(centre, Vec2::splat((2.0 * radius).max(FINGER)));
    let response = match place {
        Place::Harbour => pressable(ui, rect, &t!(sailing_harbour), ""),
        Place::Stop(at) => {
            let stop = voyage.chart().stop(at);
            let detail = Text::sentences([stop_waters(stop)].into_iter().chain(stop_terms(stop)));
            pressable(
                ui,
                rect,
                &t!(sailing_place, number = at.leg + 1, name = stop_name(stop)),
                &detail,
            )
        }
    };
    if is_chosen || response.hovered() {
        let glow = on_sea::FOAM.gamma_multiply(if is_chosen { 0.4 } else { 0.2 });
        painter.circle(
            centre,
            radius + 7.0,
            glow,
            (if is_chosen { 2.0 } else { 0.0 }, Color32::WHITE),
        );
    }
    match place {
        Place::Harbour => {
            badge(painter, centre, radius, "anchor", on_sea::AIM);
            let bounds = Rect::from_center_size(
                centre + Vec2::Y * (radius + 12.0),
                vec2(plot.step.x * 0.9, 30.0),
            );
            pill(painter, bounds.center(), bounds, &t!(sailing_harbour_label), [NAVY, DARK.text]);
        }
        Place::Stop(at) => paint_stop(painter, plot, at),
    }
    response.clicked()
}

/// On a plain stop, or at the shoulder of an officer or the harbour, which stay in sight.
fn paint_player(painter: &Painter, plot: &Plot<'_>, avatar: Avatar) {
    let (mut centre, mut radius) = (plot.centre(plot.here()), radius_of(plot, plot.here()));
    if radius > plot.radius || plot.here() == Place::Harbour {
        (centre, radius) = (centre + vec2(0.8, -0.7) * radius, plot.radius * 0.7);
    }
    Sprite::avatar(avatar).at(centre, 2.0 * radius).paint(painter);
    painter.circle_stroke(centre, radius, (2.5, on_sea::AIM));
}

fn paint_stop(painter: &Painter, plot: &Plot<'_>, at: Waypoint) {
    let (voyage, place) = (plot.voyage, Place::Stop(at));
    let (stop, centre, radius) =
        (voyage.chart().stop(at), plot.centre(place), radius_of(plot, place));
    let (is_visited, is_won) =
        (plot.is_visited(place), plot.is_visited(place) && at.leg < voyage.hunts_won());
    let rim = match () {
        () if is_visited => on_sea::AIM,
        () if voyage.choices().contains(&at) => Color32::WHITE,
        () => RIM.lerp_to_gamma(Color32::WHITE, 0.3),
    };
    let mut painter = painter.clone();
    painter.multiply_opacity(if at.leg < voyage.visits().len() && !is_visited {
        0.45
    } else {
        1.0
    });
    match stop.officer {
        Some(officer) => {
            let has_won = voyage.awaited() == Awaited::Over
                && stop.region == voyage.stop().map_or(0, |it| it.region);
            let mood = if is_won {
                Mood::Dismayed
            } else if has_won {
                Mood::Pleased
            } else {
                Mood::Calm
            };
            painter.circle(centre, radius, NAVY, (2.5, rim));
            Sprite::face(officer, mood).at(centre, 2.0 * radius - 5.0).paint(&painter);
            let bounds = Rect::from_center_size(centre + Vec2::Y * radius, vec2(plot.step.x, 30.0));
            pill(&painter, bounds.center(), bounds, &stop_name(stop), [NAVY, DARK.text]);
        }
        None => badge(&painter, centre, radius, icon_of(stop.kind), rim),
    }
    let corner = |side: f32| centre + vec2(side, -1.0) * radius * 0.78;
    if let Some(hazard) = &stop.hazard {
        badge(&painter, corner(-1.0), plot.radius * 0.56, &hazard.name, on_sea::ILLEGAL);
    }
    if is_won {
        painter.circle(corner(1.0), 8.5, on_sea::AIM, (1.0, on_sea::INK));
        icons::tick(&painter, corner(1.0), on_sea::INK);
    }
}

/// Returns the sea that the player has turned to.
fn turn_page(ui: &Ui, area: Rect, shown: usize, seas: usize) -> Option<usize> {
    let before =
        shown.checked_sub(1).map(|sea| (sea, Align2::LEFT_BOTTOM, -1.0, t!(sailing_sea_before)));
    let after =
        (shown + 1 < seas).then(|| (shown + 1, Align2::RIGHT_TOP, 1.0, t!(sailing_sea_after)));
    let mut turned = None;
    for (sea, corner, direction, name) in before.into_iter().chain(after) {
        let rect = corner.align_size_within_rect(Vec2::splat(FINGER), area);
        let disc = corner.align_size_within_rect(Vec2::splat(30.0), rect.shrink(2.0)).center();
        ui.painter().circle(disc, 14.0, NAVY, (1.0, RIM));
        icons::chevron(ui.painter(), disc, DARK.text, direction);
        turned = turned.or(pressable(ui, rect, &name, "").clicked().then_some(sea));
    }
    turned
}

fn show_legend(ui: &Ui, rect: Rect) {
    let painter = ui.painter();
    painter.rect_filled(rect, RADIUS + 2, NAVY.gamma_multiply(0.92));
    let kinds = [StopKind::Dock, StopKind::Workshop, StopKind::Depot];
    let rows = kinds.map(|kind| (icon_of(kind), t!(sailing_legend, kind = key(kind)), RIM));
    let hazard = ("minefield", t!(sailing_legend_hazard), on_sea::ILLEGAL);
    for ((icon, words, rim), mut row) in
        rows.into_iter().chain([hazard]).zip(divide(rect.shrink(8.0), 4, 1, 0.0))
    {
        badge(painter, take_left(&mut row, 28.0), 12.0, icon, rim);
        line_in(
            painter,
            row.with_min_x(row.left() + 6.0),
            Align2::LEFT_CENTER,
            &words,
            theme::regular(13.0),
            DARK.text,
        );
    }
}
