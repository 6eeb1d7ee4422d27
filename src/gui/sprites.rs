//! The embedded pictures. Each is decoded and scaled when it is first drawn at a size.

use egui::emath::Rot2;
use egui::epaint::RectShape;
use egui::{
    Color32, ColorImage, Context, CornerRadius, Id, Mesh, Painter, Pos2, Rect, TextureHandle,
    TextureId, TextureOptions, Vec2, pos2, vec2,
};
use image::imageops::{self, FilterType};
use image::{DynamicImage, RgbaImage};

use crate::core::ai::Opponent;
use crate::core::{Avatar, Choice as _, Orientation, ShipKind, choice};
use crate::language::letters_side;

/// The heights that a sprite is kept at. The graphics card then never shrinks one by more than
/// a third, which it can do without blur or jaggedness, and the cache stays small.
const HEIGHTS: [u32; 10] = [12, 17, 24, 34, 48, 68, 96, 136, 192, 272];

const ICON: &[u8] = include_bytes!("../../assets/sprites/icon.png");

/// The pictures that data files name, by kind and name. `build/main.rs` lists them.
const DRAWINGS: &[(&str, &str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/drawings.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    Ship(ShipKind),
    Wreck(ShipKind),
    Flame,
    Smoke,
    Miss,
    Insignia(Opponent),
    /// By its place in `DRAWINGS`. Past their end, nothing is drawn.
    Drawing(usize),
    /// A drawing, cut to a disc.
    Disc(usize),
}

choice! {
    pub enum Mood {
        Calm = "calm",
        Pleased = "pleased",
        Dismayed = "dismayed",
    }
}

impl Sprite {
    /// `kind` is `icon`, `card` or `scenery`.
    pub fn named(kind: &str, name: &str) -> Self {
        Self::Drawing(place_of(kind, name))
    }

    /// A card whose plan has a direction has a second picture, for letters over the columns.
    pub fn card(name: &str) -> Self {
        let for_side = place_of("card", &format!("{name}-{}", letters_side().word()));
        Self::Drawing(if for_side < DRAWINGS.len() { for_side } else { place_of("card", name) })
    }

    pub fn face(officer: Opponent, mood: Mood) -> Self {
        Self::Disc(place_of(officer.word(), mood.word()))
    }

    /// A face on its whole square.
    pub fn portrait(officer: Opponent, mood: Mood) -> Self {
        Self::named(officer.word(), mood.word())
    }

    pub fn avatar(avatar: Avatar) -> Self {
        Self::Disc(place_of("avatar", avatar.word()))
    }

    fn png(self) -> &'static [u8] {
        macro_rules! png {
            ($($name:literal)+) => {
                include_bytes!(concat!("../../assets/sprites/", $($name),+, ".png"))
            };
        }
        macro_rules! ship {
            ($kind:expr, $suffix:literal) => {
                match $kind {
                    ShipKind::Carrier => png!("carrier" $suffix),
                    ShipKind::Battleship => png!("battleship" $suffix),
                    ShipKind::Destroyer => png!("destroyer" $suffix),
                    ShipKind::Submarine => png!("submarine" $suffix),
                    ShipKind::Cruiser => png!("cruiser" $suffix),
                    ShipKind::PatrolBoat => png!("patrol_boat" $suffix),
                }
            };
        }
        match self {
            Self::Ship(kind) => ship!(kind, ""),
            Self::Wreck(kind) => ship!(kind, "_wreck"),
            Self::Drawing(place) | Self::Disc(place) => {
                DRAWINGS.get(place).map_or(&[], |drawing| drawing.2)
            }
            Self::Flame => png!("flame"),
            Self::Smoke => png!("smoke"),
            Self::Miss => png!("miss"),
            Self::Insignia(Opponent::Cadet) => png!("cadet"),
            Self::Insignia(Opponent::Lieutenant) => png!("lieutenant"),
            Self::Insignia(Opponent::Captain) => png!("captain"),
            Self::Insignia(Opponent::Commodore) => png!("commodore"),
            Self::Insignia(Opponent::Admiral) => png!("admiral"),
        }
    }

    /// Its width, in heights.
    fn length(self) -> u8 {
        match self {
            Self::Ship(kind) | Self::Wreck(kind) => kind.length(),
            Self::Drawing(place)
                if matches!(DRAWINGS.get(place), Some(("card" | "scenery", ..))) =>
            {
                2
            }
            _ => 1,
        }
    }

    /// Upright, `height` points high.
    pub fn at(self, centre: Pos2, height: f32) -> Stamp {
        let size = vec2(f32::from(self.length()), 1.0) * height;
        Stamp { sprite: self, centre, height, size, angle: 0.0, tint: Color32::WHITE }
    }

    /// Filling `rect`, with the bow to the right or down.
    pub fn within(self, rect: Rect, orientation: Orientation) -> Stamp {
        let stamp = self.at(rect.center(), rect.size().min_elem());
        match orientation {
            Orientation::Horizontal => stamp,
            Orientation::Vertical => stamp.turned(std::f32::consts::FRAC_PI_2),
        }
    }

    /// Covers `rect`, and is cropped round its middle to fit.
    pub fn cover(self, painter: &Painter, rect: Rect, corners: CornerRadius) {
        let shape = vec2(f32::from(self.length()), 1.0);
        let height = (rect.size() / shape).max_elem();
        let uv = Rect::from_center_size(WHOLE_TEXTURE.center(), rect.size() / (shape * height));
        let texture = self.texture(painter.ctx(), height);
        painter.add(RectShape::filled(rect, corners, Color32::WHITE).with_texture(texture, uv));
    }

    fn texture(self, ctx: &Context, points: f32) -> TextureId {
        let pixels = points * ctx.pixels_per_point();
        let height = HEIGHTS.into_iter().find(|&height| height as f32 >= pixels).unwrap_or(272);
        cached_texture(ctx, Id::unique((self, height)), TextureOptions::LINEAR, || {
            self.scaled(height)
        })
    }

    fn scaled(self, height: u32) -> ColorImage {
        let mut picture = decode(self.png()).into_rgba8();
        // Scaling straight alpha would bleed the colour of transparent pixels into the edges.
        for pixel in picture.pixels_mut() {
            let [red, green, blue, alpha] = pixel.0;
            pixel.0 = Color32::from_rgba_unmultiplied(red, green, blue, alpha).to_array();
        }
        let width = height * u32::from(self.length());
        let mut picture = resized(picture, width, height);
        if matches!(self, Self::Disc(_)) {
            cut_to_disc(&mut picture);
        }
        ColorImage::from_rgba_premultiplied([width as usize, height as usize], &picture)
    }
}

fn place_of(kind: &str, name: &str) -> usize {
    let place = DRAWINGS.iter().position(|drawing| (drawing.0, drawing.1) == (kind, name));
    place.unwrap_or(DRAWINGS.len())
}

/// For a square picture whose colours are premultiplied.
fn cut_to_disc(picture: &mut RgbaImage) {
    let radius = picture.height() as f32 / 2.0;
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        let from_centre = vec2(x as f32 + 0.5 - radius, y as f32 + 0.5 - radius).length();
        let cover = (radius - from_centre).clamp(0.0, 1.0);
        pixel.0 = pixel.0.map(|channel| (f32::from(channel) * cover) as u8);
    }
}

/// The sharp filter is slow, and the first frame waits for it. So plain averages go first, as far
/// as they can while leaving it twice the height to work from.
fn resized(mut picture: RgbaImage, width: u32, height: u32) -> RgbaImage {
    if let Some(halvings @ 1..) = (picture.height() / (2 * height)).checked_ilog2() {
        let (width, height) = picture.dimensions();
        picture = imageops::thumbnail(&picture, width >> halvings, height >> halvings);
    }
    imageops::resize(&picture, width, height, FilterType::CatmullRom)
}

pub fn decode(file: &[u8]) -> DynamicImage {
    image::load_from_memory(file).unwrap_or_else(|_| DynamicImage::new_rgba8(1, 1))
}

pub fn cached_texture(
    ctx: &Context,
    id: Id,
    options: TextureOptions,
    make: impl FnOnce() -> ColorImage,
) -> TextureId {
    if let Some(texture) = ctx.data(|data| data.get_temp::<TextureHandle>(id)) {
        return texture.id();
    }
    let texture = ctx.load_texture(id.short_debug_format(), make(), options);
    let texture_id = texture.id();
    ctx.data_mut(|data| data.insert_temp(id, texture));
    texture_id
}

pub const WHOLE_TEXTURE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

/// A sprite, about to be painted.
#[derive(Clone, Copy)]
#[must_use]
pub struct Stamp {
    sprite: Sprite,
    centre: Pos2,
    /// Before any stretch, so that a moving sprite keeps one texture.
    height: f32,
    size: Vec2,
    angle: f32,
    tint: Color32,
}

impl Stamp {
    pub fn turned(self, angle: f32) -> Self {
        Self { angle: self.angle + angle, ..self }
    }

    /// Along its length, and across.
    pub fn stretched(self, by: Vec2) -> Self {
        Self { size: self.size * by, ..self }
    }

    pub fn shifted(self, by: Vec2) -> Self {
        Self { centre: self.centre + by, ..self }
    }

    pub const fn tinted(self, tint: Color32) -> Self {
        Self { tint, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        self.tinted(self.tint.gamma_multiply(opacity.clamp(0.0, 1.0)))
    }

    pub fn paint(self, painter: &Painter) {
        self.paint_between(painter, [0.0, 0.0, 1.0, 1.0]);
    }

    /// Only a part: it fades in between the first two shares of its length, and out between the last two.
    pub fn paint_between(self, painter: &Painter, shares: [f32; 4]) {
        // Smoke is soft and always growing: one size serves.
        let height = if self.sprite == Sprite::Smoke { 40.0 } else { self.height };
        let mut mesh = Mesh::with_texture(self.sprite.texture(painter.ctx(), height));
        let (rect, clear) = (Rect::from_center_size(self.centre, self.size), Color32::TRANSPARENT);
        let tints = [clear, self.tint, self.tint, clear];
        for part in 0..3 {
            let [from, to] = [part, part + 1].map(|edge| shares[edge].clamp(0.0, 1.0));
            if from < to {
                let (uv, first) =
                    (Rect::from_x_y_ranges(from..=to, 0.0..=1.0), mesh.vertices.len());
                let [min, max] = [uv.min, uv.max].map(|share| rect.lerp_inside(share.to_vec2()));
                mesh.add_rect_with_uv(Rect::from_min_max(min, max), uv, clear);
                mesh.vertices[first..]
                    .iter_mut()
                    .for_each(|it| it.color = tints[part + usize::from(it.uv.x > from)]);
            }
        }
        mesh.rotate(Rot2::from_angle(self.angle), self.centre);
        painter.add(mesh);
    }
}

pub fn window_icon() -> egui::IconData {
    let picture = decode(ICON).into_rgba8();
    egui::IconData { width: picture.width(), height: picture.height(), rgba: picture.into_raw() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::voyage::Store;
    use crate::store::voyage_data;

    #[test]
    fn every_face_and_every_part_of_a_voyage_has_its_pictures() {
        let data = voyage_data();
        let rewards =
            data.refits.iter().map(|it| it.name.as_str()).chain(Store::words()).chain(["repair"]);
        let pictures = rewards.flat_map(|name| [("icon", name), ("card", name)]);
        let hazards = data.hazards.iter().map(|it| ("icon", it.name.as_str()));
        let faces = Opponent::words().flat_map(|rank| Mood::words().map(move |mood| (rank, mood)));
        let faces = faces.chain(Avatar::words().map(|animal| ("avatar", animal)));
        for (kind, name) in pictures.chain(hazards).chain(faces) {
            let sprite = Sprite::named(kind, name);
            let (width, height) = decode(sprite.png()).into_rgba8().dimensions();
            assert!(height > 100 && width == height * u32::from(sprite.length()), "{kind}-{name}");
        }
    }

    #[test]
    fn a_card_that_names_a_direction_is_turned_with_the_grid() {
        let cards = || ["leadline", "codebook", "ricochet", "radar"].map(Sprite::card);
        let along_rows = cards();
        crate::language::Side::Columns.choose();
        let is_turned: Vec<_> = cards().iter().zip(along_rows).map(|(a, b)| *a != b).collect();
        assert_eq!(is_turned, [true, true, true, false]);
    }

    #[test]
    fn every_ship_has_pictures_of_its_length() {
        for sprite in
            ShipKind::ALL.iter().copied().flat_map(|kind| [Sprite::Ship(kind), Sprite::Wreck(kind)])
        {
            assert_eq!(
                decode(sprite.png()).into_rgba8().dimensions(),
                (192 * u32::from(sprite.length()), 192)
            );
        }
    }
}
