//! Colours, fonts and the style of egui's own widgets.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Id,
    Margin, Shadow, Stroke, Style, TextStyle, Visuals, vec2,
};

use crate::core::{BySeat, Seat};
use crate::gui::arrange::FINGER;
use crate::session::Theme;

pub const RADIUS: u8 = 8;

#[derive(Debug, PartialEq)]
pub struct Palette {
    pub is_dark: bool,
    pub background: Color32,
    pub panel: Color32,
    pub control: Color32,
    pub control_hovered: Color32,
    pub outline: Color32,
    /// Round panels and buttons, in the themes where fill alone does not part them.
    pub edge: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    pub accent_fill: Color32,
    pub on_accent: Color32,
    pub focus: Color32,
    pub bad: Color32,
    /// By whose waters they are.
    pub sea: BySeat<Color32>,
    pub sea_lines: Color32,
    /// Whether the sea is too dark for darker water to show on it.
    pub is_sea_dark: bool,
}

pub const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

/// For marks on the sea, which is dark in every theme.
pub mod on_sea {
    use egui::Color32;

    use crate::gui::theme::rgb;

    pub const FOAM: Color32 = rgb(0xe3f3ff);
    pub const AIM: Color32 = rgb(0xffc45c);
    pub const LEGAL: Color32 = rgb(0x6cf0d4);
    pub const ILLEGAL: Color32 = rgb(0xff7d6b);
    pub const INK: Color32 = rgb(0x07111c);
}

/// Of a speech bubble, in every theme.
pub const PAPER: Color32 = rgb(0xf4ecd9);
pub const PAPER_INK: Color32 = rgb(0x1c2636);

/// Tells two people at one screen apart. Both are light, so that ink shows on them.
pub const fn seat_colour(seat: Seat) -> Color32 {
    match seat {
        Seat::One => on_sea::AIM,
        Seat::Two => on_sea::LEGAL,
    }
}

pub const DARK: Palette = Palette {
    is_dark: true,
    background: rgb(0x0a1420),
    panel: rgb(0x111f2e),
    control: rgb(0x1c3046),
    control_hovered: rgb(0x27405c),
    outline: rgb(0x2c445e),
    edge: Color32::TRANSPARENT,
    text: rgb(0xe8f0f7),
    muted: rgb(0x9db3c6),
    accent: rgb(0xffb84d),
    accent_fill: rgb(0xffb84d),
    on_accent: rgb(0x1a1304),
    focus: rgb(0x5fd4c4),
    bad: rgb(0xff8f7e),
    sea: BySeat { one: rgb(0x2484bb), two: rgb(0x19608f) },
    sea_lines: Color32::from_rgba_premultiplied(83, 94, 102, 102),
    is_sea_dark: false,
};

pub const LIGHT: Palette = Palette {
    is_dark: false,
    background: rgb(0xe6eef5),
    panel: rgb(0xfbfdff),
    control: rgb(0xd9e6f1),
    control_hovered: rgb(0xcddded),
    outline: rgb(0xb3c5d6),
    edge: rgb(0xbfd0e0),
    text: rgb(0x12263a),
    muted: rgb(0x465e75),
    accent: rgb(0x8a4b00),
    accent_fill: rgb(0xffb84d),
    on_accent: rgb(0x1a1304),
    focus: rgb(0x00675c),
    bad: rgb(0xb02a18),
    sea: BySeat { one: rgb(0x2a8cc6), two: rgb(0x216fa3) },
    sea_lines: Color32::from_rgba_premultiplied(100, 110, 118, 118),
    is_sea_dark: false,
};

pub const CONTRAST: Palette = Palette {
    is_dark: true,
    background: Color32::BLACK,
    panel: Color32::BLACK,
    control: rgb(0x111111),
    control_hovered: rgb(0x333333),
    outline: Color32::WHITE,
    edge: Color32::WHITE,
    text: Color32::WHITE,
    muted: rgb(0xc4c4c4),
    accent: rgb(0xffe600),
    accent_fill: rgb(0xffe600),
    on_accent: Color32::BLACK,
    focus: rgb(0x4dffff),
    bad: rgb(0xffa599),
    sea: BySeat { one: rgb(0x06305a), two: rgb(0x041f3d) },
    sea_lines: Color32::from_rgba_premultiplied(130, 130, 130, 130),
    is_sea_dark: true,
};

impl Palette {
    /// For the line between two bands of the window.
    pub fn rule(&self) -> Color32 {
        if self.edge == Color32::TRANSPARENT { self.control } else { self.edge }
    }

    /// The one that [`apply`] last chose.
    pub fn of(ctx: &Context) -> &'static Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or(&DARK)
    }
}

/// Cheap when nothing has changed.
pub fn apply(ctx: &Context, theme: Theme, is_for_fingers: bool) {
    let palette: &'static Palette = match (theme, ctx.system_theme()) {
        (Theme::Light, _) | (Theme::System, Some(egui::Theme::Light)) => &LIGHT,
        (Theme::Dark | Theme::System, _) => &DARK,
        (Theme::Contrast, _) => &CONTRAST,
    };
    if ctx.data(|data| data.get_temp(Id::NULL)) != Some(palette) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, palette));
        ctx.all_styles_mut(|style| restyle(style, palette));
    }
    let height = if is_for_fingers { FINGER } else { 20.0 };
    if ctx.global_style().spacing.interact_size.y != height {
        ctx.all_styles_mut(|style| style.spacing.interact_size.y = height);
        // This frame has its style already.
        ctx.request_repaint();
    }
}

/// A size that follows the room at hand can fall below zero in the frame after a resize.
fn font(size: f32, family: FontFamily) -> FontId {
    FontId::new(size.max(1.0), family)
}

pub fn regular(size: f32) -> FontId {
    font(size, FontFamily::Proportional)
}

pub fn bold(size: f32) -> FontId {
    font(size, bold_family())
}

/// For a title.
pub fn heavy(size: f32) -> FontId {
    font(size, FontFamily::Name("heavy".into()))
}

fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub fn install_fonts(ctx: &Context) {
    let inter = damascene_fonts_inter::INTER_VARIABLE;
    let mono = damascene_fonts_jetbrains_mono::JETBRAINS_MONO_VARIABLE;
    let mut fonts = FontDefinitions::empty();
    for (name, bytes, weight) in [
        ("regular", inter, 420.0),
        ("bold", inter, 640.0),
        ("heavy", inter, 820.0),
        ("mono", mono, 420.0),
    ] {
        let tweak =
            FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        fonts
            .font_data
            .insert(name.to_owned(), Arc::new(FontData::from_static(bytes).tweak(tweak)));
    }
    for (family, faces) in [
        (FontFamily::Proportional, ["regular", "mono"]),
        (bold_family(), ["bold", "mono"]),
        (heavy(1.0).family, ["heavy", "mono"]),
        (FontFamily::Monospace, ["mono", "regular"]),
    ] {
        fonts.families.insert(family, faces.map(String::from).to_vec());
    }
    ctx.set_fonts(fonts);
}

fn restyle(style: &mut Style, palette: &Palette) {
    style.text_styles.extend([
        (TextStyle::Small, regular(12.0)),
        (TextStyle::Body, regular(14.0)),
        (TextStyle::Button, regular(14.0)),
        (TextStyle::Heading, bold(20.0)),
        (TextStyle::Monospace, FontId::monospace(13.0)),
    ]);
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.3;
    style.spacing.item_spacing = vec2(8.0, 6.0);
    style.spacing.button_padding = vec2(11.0, 5.0);

    style.spacing.menu_margin = Margin::same(8);
    style.spacing.tooltip_width = 300.0;
    // A bar that is always there says that there is more to see.
    style.spacing.scroll = egui::style::ScrollStyle::solid();
    style.spacing.scroll.bar_width = 7.0;
    style.visuals = visuals(palette);
}

fn visuals(palette: &Palette) -> Visuals {
    let mut visuals = if palette.is_dark { Visuals::dark() } else { Visuals::light() };
    let widgets = &mut visuals.widgets;
    for (state, fill) in [
        (&mut widgets.noninteractive, palette.panel),
        (&mut widgets.inactive, palette.control),
        (&mut widgets.hovered, palette.control_hovered),
        (&mut widgets.active, palette.control_hovered),
        (&mut widgets.open, palette.control),
    ] {
        (state.bg_fill, state.weak_bg_fill) = (fill, fill);
        state.bg_stroke = Stroke::new(1.0, palette.edge);
        state.fg_stroke = Stroke::new(1.5, palette.text);
        state.corner_radius = CornerRadius::same(RADIUS - 1);
        state.expansion = 0.0;
    }
    widgets.noninteractive.bg_stroke.color = palette.outline;
    // Scroll bars and the rails of sliders.
    widgets.inactive.bg_fill = palette.outline.lerp_to_gamma(palette.muted, 0.2);
    (widgets.hovered.bg_fill, widgets.active.bg_fill) = (palette.muted, palette.muted);
    visuals.selection.bg_fill = palette.accent_fill;
    visuals.selection.stroke = Stroke::new(1.0, palette.on_accent);
    visuals.weak_text_color = Some(palette.muted);
    (visuals.panel_fill, visuals.window_fill) = (palette.background, palette.panel);
    (visuals.extreme_bg_color, visuals.faint_bg_color) = (palette.background, palette.control);
    visuals.window_stroke = Stroke::new(1.0, palette.outline);
    visuals.menu_corner_radius = RADIUS.into();
    visuals.popup_shadow =
        Shadow { offset: [0, 6], blur: 20, spread: 0, color: Color32::from_black_alpha(80) };
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
    // A blinking cursor would wake an idle window twice a second.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(2.0, palette.focus);
    visuals
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG 2 defines it.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let luminance = |colour| {
            let linear = egui::Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        let ratio = luminance(a) / luminance(b);
        ratio.max(1.0 / ratio)
    }

    #[test]
    fn the_grid_lines_are_forty_grey_levels_from_the_water_in_every_theme() {
        let grey = |colour: Color32| 255.0 * colour.intensity();
        for it in [&DARK, &LIGHT, &CONTRAST] {
            for water in [it.sea.one, it.sea.two] {
                assert!(grey(water.blend(it.sea_lines)) - grey(water) >= 40.0, "{water:?}");
            }
        }
    }

    #[test]
    fn all_text_stands_out_by_four_and_a_half_to_one() {
        for it in [&DARK, &LIGHT, &CONTRAST] {
            for ground in [it.background, it.panel, it.control, it.control_hovered] {
                for ink in [it.text, it.muted, it.accent, it.focus, it.bad] {
                    assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
                }
            }
            assert!(contrast(it.on_accent, it.accent_fill) >= 4.5);
        }
    }
}
