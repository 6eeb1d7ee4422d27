//! The native window: opening it where it was, and saving when it closes.

use std::panic::resume_unwind;
use std::sync::Arc;
use std::thread;

use egui::{Context, Pos2, RawInput, Rect, Theme, Ui, Vec2, ViewportBuilder, pos2, vec2};

use crate::gui::{App, SMALLEST, USUAL, window_icon};
use crate::language::t;
use crate::launch::locale::{follow_language, system_languages};
use crate::platform::{Appearance, Internet, Reach, SoundDevice, SystemFonts};
use crate::session::commands::{Import, Incoming};
use crate::session::{Preferences, Session, shared};

/// The setting for the window's left, top, width and height, and then `maximized` if it was.
const PLACE: &str = "window";
const MAXIMIZED: &str = "maximized";

/// The setting for the window's corner in pixels. Points would differ on a screen of another scale.
const CORNER: &str = "window corner";

/// The setting for the pixels to a point on the window's screen.
const SCALE: &str = "window scale";

/// A stored size may be that of a screen which is gone, or any number in a file that was edited.
const LARGEST_REHEARSAL: Vec2 = vec2(2560.0, 1600.0);

/// The most of the screen's width and height that a first window takes.
const MOST_OF_SCREEN: f32 = 0.85;

/// egui makes its font atlas as wide as it may, and fills and copies it for the first frame.
const WIDEST_TEXTURE: usize = 4096;

/// A Mac's zoomed window is only a large one, and goes on being reported as zoomed once it is not.
const CAN_BE_MAXIMIZED: bool = !cfg!(target_os = "macos");

pub fn run_window(
    preferences: &Preferences,
    open_session: impl FnOnce() -> Session + Send,
    reach: Reach,
    game_file: Option<String>,
) -> eframe::Result {
    // Asked first, so that the answer is there for the first frame.
    let appearance = Appearance::default();
    appearance.refresh(|| ());
    let stored = preferences.recall(PLACE).unwrap_or_default();
    let (place, corner) = (parse_place(stored), preferences.recall(CORNER).and_then(parse_corner));
    let scale = preferences.recall(SCALE).and_then(|it| it.parse().ok());
    let (ctx, size) = (Context::default(), place.map_or(USUAL, |place| place.size()));
    let settings = preferences.settings();
    thread::scope(|scope| {
        // The stored games are read, and the first frame is prepared, while OpenGL starts.
        let opening = scope.spawn(|| {
            follow_language(settings);
            let mut app = open_app(&ctx, open_session(), reach);
            app.rehearse(&ctx, expected_input(size, scale, appearance.theme()));
            app
        });
        follow_language(settings);
        let create = |context: &eframe::CreationContext<'_>| {
            settle(context, place.is_none(), corner);
            let mut app = opening.join().unwrap_or_else(|panic| resume_unwind(panic));
            if let Some(path) = game_file {
                app.enqueue(shared(Import(Incoming::Path(path))));
            }
            Ok(Box::new(Window { app, place, appearance: &appearance }) as Box<dyn eframe::App>)
        };
        let options = eframe::NativeOptions {
            viewport: viewport(place, stored.ends_with(MAXIMIZED)),
            // `SystemFonts` is the fallback. Adding eframe's would throw the rehearsed letters away.
            system_font_fallback: false,
            ..eframe::NativeOptions::default()
        };
        eframe::run_native_ext("Battleship", options, Some(ctx.clone()), Box::new(create))
    })
}

fn open_app(ctx: &Context, mut session: Session, reach: Reach) -> App {
    ctx.add_font_provider(Arc::new(SystemFonts::default()));
    let woken = ctx.clone();
    session.use_network(Box::new(Internet::new(reach, Arc::new(move || woken.request_repaint()))));
    let mut app = App::new(ctx, session, Box::new(SoundDevice::start()));
    app.set_system_languages(system_languages());
    app
}

/// The window as it was in the last run. A wrong guess costs only the rehearsal.
fn expected_input(size: Vec2, scale: Option<f32>, system_theme: Option<Theme>) -> RawInput {
    let mut input = RawInput {
        screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size.min(LARGEST_REHEARSAL))),
        max_texture_side: Some(WIDEST_TEXTURE),
        time: Some(0.0),
        system_theme,
        ..RawInput::default()
    };
    let window = input.viewports.entry(input.viewport_id).or_default();
    window.native_pixels_per_point = scale.filter(|scale| (0.5..=4.0).contains(scale));
    input
}

fn viewport(place: Option<Rect>, was_maximized: bool) -> ViewportBuilder {
    let position = place.map(|place| place.min);
    ViewportBuilder { position, ..ViewportBuilder::default() }
        .with_title(t!(desktop_window_title))
        .with_app_id("battleship")
        .with_icon(window_icon())
        .with_min_inner_size(SMALLEST)
        .with_inner_size(place.map_or(USUAL, |place| place.size()))
        .with_maximized(CAN_BE_MAXIMIZED && was_maximized)
}

/// Puts the window where it was. A first one, or one whose screen is gone, is fitted and centred.
fn settle(
    context: &eframe::CreationContext<'_>,
    is_first: bool,
    corner: Option<Pos2>,
) -> Option<()> {
    let window = context.winit_window()?;
    let screens = window.available_monitors().map(|monitor| {
        let (origin, size) = (monitor.position().cast(), monitor.size().cast());
        Rect::from_min_size(pos2(origin.x, origin.y), vec2(size.width, size.height))
    });
    let screens: Vec<Rect> = screens.collect();
    // Wayland lets a window neither know nor choose where it is.
    let mut position = window.outer_position().ok().map(|position| position.cast::<f32>());
    let mut corner = corner.or(position.map(|it| pos2(it.x, it.y))).unwrap_or_default();
    let home = screens.iter().find(|screen| screen.contains(corner + vec2(60.0, 20.0)));
    if is_first || (home.is_none() && position.is_some()) {
        let screen = home.or(screens.first())?;
        let mut size = window.inner_size().cast::<f32>();
        let fitted = vec2(size.width, size.height).min(screen.size() * MOST_OF_SCREEN).floor();
        (size.width, size.height) = (fitted.x, fitted.y);
        let _ = window.request_inner_size(size);
        corner = screen.center() - fitted / 2.0;
    }
    let position = position.as_mut()?;
    (position.x, position.y) = (corner.x, corner.y);
    window.set_outer_position(*position);
    Some(())
}

fn parse_corner(text: &str) -> Option<Pos2> {
    let (left, top) = text.split_once(' ')?;
    Some(pos2(left.parse::<i16>().ok()?.into(), top.parse::<i16>().ok()?.into()))
}

fn parse_place(text: &str) -> Option<Rect> {
    let numbers: Vec<f32> =
        text.split(' ').map_while(|word| word.parse::<i16>().ok().map(f32::from)).collect();
    let [left, top, width, height] = numbers[..] else { return None };
    Some(Rect::from_min_size(pos2(left, top), vec2(width, height).max(SMALLEST)))
}

struct Window<'a> {
    app: App,
    /// Where the window last was while not maximised.
    place: Option<Rect>,
    appearance: &'a Appearance,
}

impl Window<'_> {
    fn note_place(&mut self, ctx: &Context) {
        let (info, zoom) = (ctx.input(|input| input.viewport().clone()), ctx.zoom_factor());
        let is_maximized = CAN_BE_MAXIMIZED && info.maximized == Some(true);
        if !is_maximized && info.minimized != Some(true) && info.fullscreen != Some(true) {
            // Wayland does not tell a window where it is.
            let corner = info.outer_rect.map_or(egui::Pos2::ZERO, |outer| outer.min * zoom);
            self.place = Some(Rect::from_min_size(corner, ctx.viewport_rect().size() * zoom));
            let scale = info.native_pixels_per_point.unwrap_or(1.0);
            let pixels = corner * scale;
            self.app.remember(SCALE, scale.to_string());
            self.app.remember(CORNER, format!("{:.0} {:.0}", pixels.x, pixels.y));
        }
        if let Some(place) = self.place {
            let state = if is_maximized { MAXIMIZED } else { "normal" };
            let (left, top, width, height) =
                (place.left(), place.top(), place.width(), place.height());
            self.app.remember(PLACE, format!("{left:.0} {top:.0} {width:.0} {height:.0} {state}"));
        }
    }
}

impl eframe::App for Window<'_> {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        // The player changes the system's theme in another window, and then comes back.
        if input.events.contains(&egui::Event::WindowFocused(true)) {
            let ctx = ctx.clone();
            self.appearance.refresh(move || ctx.request_repaint());
        }
        input.system_theme = self.appearance.theme().or(input.system_theme);
        input.max_texture_side = input.max_texture_side.map(|side| side.min(WIDEST_TEXTURE));
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        self.app.clear_color(visuals)
    }

    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        self.app.logic(ctx, frame);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.note_place(ui);
        self.app.ui(ui, frame);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.app.save_before_leaving();
    }
}
