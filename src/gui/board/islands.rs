//! Land, painted once as a height map: shallows, surf, sand, grass and wooded hills.

use egui::epaint::RectShape;
use egui::{Color32, ColorImage, Id, Painter, TextureHandle, TextureOptions, lerp};

use crate::core::{Cell, CellSet, Size};
use crate::gui::board::{CORNER, Grid, smooth_noise};
use crate::gui::sprites::WHOLE_TEXTURE;
use crate::gui::theme::on_sea;
use crate::language::{Side, Transpose as _, letters_side};

/// Pixels a cell. In steps, so that resizing the window does not paint the land anew each frame.
const DETAIL: [usize; 7] = [16, 24, 34, 48, 72, 112, 168];
/// Foam is soft, and needs no more.
const SURF_DETAIL: usize = 28;
/// The heights that a wave passes on its way to the beach, and the seconds that it takes.
const SURF: [f32; 4] = [0.2, 0.3, 0.4, 0.49];
const WAVE_SECONDS: f32 = 3.6;

/// Each band's colour, from the height at which it begins.
const BANDS: [(f32, Color32); 4] = [
    (0.52, Color32::from_rgb(0xdf, 0xf5, 0xf2)),
    (0.575, Color32::from_rgb(0xe8, 0xd2, 0x98)),
    (0.72, Color32::from_rgb(0x86, 0xad, 0x50)),
    (0.86, Color32::from_rgb(0x3f, 0x7d, 0x3b)),
];
const SHALLOWS: Color32 = Color32::from_rgb(0x4a, 0xc2, 0xc9);

/// The land, and a picture of the foam at each stage of a wave.
#[derive(Clone)]
struct Painted {
    key: (CellSet, Size, usize, Side),
    land: TextureHandle,
    surf: [TextureHandle; SURF.len()],
}

pub fn paint(painter: &Painter, grid: Grid, land: CellSet, time: f32) {
    if land.is_empty() {
        return;
    }
    let (ctx, size) = (painter.ctx(), grid.size);
    let pixels = grid.unit * ctx.pixels_per_point();
    let detail = DETAIL.into_iter().find(|&detail| detail as f32 >= pixels).unwrap_or(DETAIL[6]);
    // A screen or a dialog shows one map at no more than two sizes, so each keeps only two.
    let (id, key) =
        (Id::unique(("islands", painter.layer_id())), (land, size, detail, letters_side()));
    let mut kept: Vec<Painted> = ctx.data(|data| data.get_temp(id)).unwrap_or_default();
    let painted = kept.iter().find(|it| it.key == key).cloned().unwrap_or_else(|| {
        let upload = |picture| ctx.load_texture("islands", picture, TextureOptions::LINEAR);
        let painted = Painted {
            key,
            land: upload(picture(land, size, detail, |x, y| {
                colour(land, x, y, 1.6 / detail as f32)
            })),
            surf: SURF.map(|crest| {
                upload(picture(land, size, detail.min(SURF_DETAIL), |x, y| foam(land, x, y, crest)))
            }),
        };
        kept.truncate(1);
        kept.insert(0, painted.clone());
        ctx.data_mut(|data| data.insert_temp(id, kept));
        painted
    });

    let layer = |texture: &TextureHandle, opacity: f32| {
        let shape = RectShape::filled(grid.rect, CORNER, Color32::WHITE.gamma_multiply(opacity));
        painter.add(shape.with_texture(texture.id(), WHOLE_TEXTURE));
    };
    layer(&painted.land, 1.0);
    let front = (time / WAVE_SECONDS).fract() * (SURF.len() + 1) as f32 - 1.0;
    for (stage, texture) in (0_u8..).zip(&painted.surf) {
        let nearness = 1.0 - (front - f32::from(stage)).abs();
        if nearness > 0.0 {
            layer(texture, nearness * (0.4 + 0.18 * f32::from(stage)));
        }
    }
}

/// `colour_at` takes a point measured in cells.
fn picture(
    land: CellSet,
    size: Size,
    detail: usize,
    colour_at: impl Fn(f32, f32) -> Color32,
) -> ColorImage {
    let (height, width) = (size.rows(), size.columns()).as_drawn();
    let mut picture = ColorImage::filled(
        [width, height].map(|cells| usize::from(cells) * detail),
        Color32::TRANSPARENT,
    );
    for cell in land.with_surround() & size.cells() {
        let pixels = |line: i32| line as usize * detail..(line as usize + 1) * detail;
        let (row, column) = (cell.row(), cell.column()).as_drawn();
        for (x, y) in pixels(row).flat_map(|y| pixels(column).map(move |x| (x, y))) {
            let [across, down] = [x, y].map(|pixel| (pixel as f32 + 0.5) / detail as f32);
            picture[(x, y)] = colour_at(across, down);
        }
    }
    picture
}

/// The relief, made rough. `None` in open water.
fn height(land: CellSet, x: f32, y: f32) -> Option<f32> {
    let relief = relief(land, x, y);
    (relief >= 0.04).then(|| {
        relief
            + 0.3 * (smooth_noise(2.7 * x, 2.7 * y) - 0.45)
            + 0.12 * (smooth_noise(7.0 * x, 7.0 * y) - 0.5)
    })
}

fn foam(land: CellSet, x: f32, y: f32, crest: f32) -> Color32 {
    let nearness = height(land, x, y).map_or(0.0, |height| 1.0 - (height - crest).abs() / 0.07);
    if nearness <= 0.0 {
        return Color32::TRANSPARENT;
    }
    on_sea::FOAM.gamma_multiply(nearness * (0.25 + smooth_noise(4.0 * x, 4.0 * y)).min(1.0))
}

/// 1 at the centre of a land cell and 0 at the centre of water, with smooth slopes between.
fn relief(land: CellSet, x: f32, y: f32) -> f32 {
    let (left, top) = ((x - 0.5).floor(), (y - 0.5).floor());
    let is_land = |right, down| {
        let (row, column) = (top as i32 + down, left as i32 + right).as_drawn();
        let cell = Cell::new(row, column);
        f32::from(cell.is_some_and(|cell| land.contains(cell)))
    };
    let ease = egui::emath::ease_in_ease_out;
    let row = |down| lerp(is_land(0, down)..=is_land(1, down), ease(x - 0.5 - left));
    lerp(row(0)..=row(1), ease(y - 0.5 - top))
}

/// At a point measured in cells. `softness` is the height over which one band becomes the next.
fn colour(land: CellSet, x: f32, y: f32, softness: f32) -> Color32 {
    let Some(mut height) = height(land, x, y) else { return Color32::TRANSPARENT };
    height += 0.035 * (smooth_noise(23.0 * x, 23.0 * y) - 0.5);
    let shallows = SHALLOWS.gamma_multiply(((height - 0.25) * 2.4).clamp(0.0, 0.7));
    let cover = |start: f32| ((height - start) / softness + 0.5).clamp(0.0, 1.0);
    let ground = BANDS
        .iter()
        .fold(shallows, |below, &(start, band)| below.lerp_to_gamma(band, cover(start)));
    if height < BANDS[2].0 - softness {
        return ground;
    }
    // Treetops and slopes, lit from the top left.
    let bumps = |shift: f32| {
        smooth_noise(11.0 * x + shift, 11.0 * y + shift)
            + 0.6 * smooth_noise(29.0 * x + shift, 29.0 * y + shift)
            + 1.2 * smooth_noise(3.5 * x + shift, 3.5 * y + shift)
    };
    let light = (bumps(0.35) - bumps(0.0)) * (0.12 * cover(BANDS[2].0) + 0.3 * cover(BANDS[3].0));
    let shade = if light > 0.0 {
        Color32::from_rgb(0xd6, 0xee, 0x8c)
    } else {
        Color32::from_rgb(0x0c, 0x2a, 0x1a)
    };
    ground.lerp_to_gamma(shade, (1.6 * light.abs()).min(0.7))
}
