//! Land, painted once as a height map: shallows, surf, sand, grass and wooded hills.

use egui::{Color32, ColorImage, Id, Painter, TextureHandle, TextureOptions, lerp};

use crate::core::{Cell, CellSet};
use crate::gui::board::{CORNER, Grid, smooth_noise};
use crate::gui::sprites::WHOLE_TEXTURE;

/// Pixels a cell. In steps, so that resizing the window does not paint the land anew each frame.
const DETAIL: [usize; 5] = [24, 34, 48, 72, 112];

/// Each band's colour, from the height at which it begins.
const BANDS: [(f32, Color32); 4] = [
    (0.52, Color32::from_rgb(0xdf, 0xf5, 0xf2)),
    (0.575, Color32::from_rgb(0xe8, 0xd2, 0x98)),
    (0.72, Color32::from_rgb(0x86, 0xad, 0x50)),
    (0.86, Color32::from_rgb(0x3f, 0x7d, 0x3b)),
];
const SHALLOWS: Color32 = Color32::from_rgb(0x4a, 0xc2, 0xc9);

pub fn paint(painter: &Painter, grid: Grid, land: CellSet) {
    if land.is_empty() {
        return;
    }
    let (ctx, id) = (painter.ctx(), Id::unique(("islands", painter.layer_id())));
    let pixels = grid.unit * ctx.pixels_per_point();
    let detail = DETAIL.into_iter().find(|&detail| detail as f32 >= pixels).unwrap_or(DETAIL[4]);
    // A screen or a dialog shows one map, so each keeps only one.
    let key = (land, grid.size, detail);
    let kept = ctx
        .data(|data| data.get_temp::<(_, TextureHandle)>(id))
        .filter(|kept: &(_, _)| key == kept.0);
    let (_, texture) = kept.unwrap_or_else(|| {
        let picture = picture(land, grid.size.side().into(), detail);
        let kept = (key, ctx.load_texture("islands", picture, TextureOptions::LINEAR));
        ctx.data_mut(|data| data.insert_temp(id, kept.clone()));
        kept
    });
    let shape = egui::epaint::RectShape::filled(grid.rect, CORNER, Color32::WHITE);
    painter.add(shape.with_texture(texture.id(), WHOLE_TEXTURE));
}

fn picture(land: CellSet, side: usize, detail: usize) -> ColorImage {
    let mut picture = ColorImage::filled([side * detail; 2], Color32::TRANSPARENT);
    for cell in land.with_surround() & CellSet::square(side as u8) {
        let pixels = |line: i32| line as usize * detail..(line as usize + 1) * detail;
        for (x, y) in pixels(cell.row()).flat_map(|y| pixels(cell.column()).map(move |x| (x, y))) {
            let [across, down] = [x, y].map(|pixel| (pixel as f32 + 0.5) / detail as f32);
            picture[(x, y)] = colour(land, across, down, 1.6 / detail as f32);
        }
    }
    picture
}

/// 1 at the centre of a land cell and 0 at the centre of water, with smooth slopes between.
fn relief(land: CellSet, x: f32, y: f32) -> f32 {
    let (left, top) = ((x - 0.5).floor(), (y - 0.5).floor());
    let is_land = |right, down| {
        let cell = Cell::new(top as i32 + down, left as i32 + right);
        f32::from(cell.is_some_and(|cell| land.contains(cell)))
    };
    let ease = egui::emath::ease_in_ease_out;
    let row = |down| lerp(is_land(0, down)..=is_land(1, down), ease(x - 0.5 - left));
    lerp(row(0)..=row(1), ease(y - 0.5 - top))
}

/// At a point measured in cells. `softness` is the height over which one band becomes the next.
fn colour(land: CellSet, x: f32, y: f32, softness: f32) -> Color32 {
    let relief = relief(land, x, y);
    if relief < 0.1 {
        return Color32::TRANSPARENT;
    }
    let height = relief
        + 0.3 * (smooth_noise(2.7 * x, 2.7 * y) - 0.45)
        + 0.12 * (smooth_noise(7.0 * x, 7.0 * y) - 0.5);
    let shallows = SHALLOWS.gamma_multiply(((height - 0.25) * 2.4).clamp(0.0, 0.7));
    let cover = |start: f32| ((height - start) / softness + 0.5).clamp(0.0, 1.0);
    let ground = BANDS
        .iter()
        .fold(shallows, |below, &(start, band)| below.lerp_to_gamma(band, cover(start)));
    // Treetops and slopes, lit from the top left.
    let bumps = |shift: f32| {
        smooth_noise(11.0 * x + shift, 11.0 * y + shift)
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
