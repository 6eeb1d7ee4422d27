//! The title picture. The small file shows at once, and the large one follows on a large screen.

use egui::{Color32, ColorImage, Context, Painter, Rect, TextureHandle, TextureOptions, Vec2};

use crate::gui::sprites::{WHOLE_TEXTURE, decode};
use crate::platform::{Job, Queue};

const SMALL: &[u8] = include_bytes!("../../../../assets/sprites/title.jpg");
const LARGE: &[u8] = include_bytes!("../../../../assets/sprites/title_large.jpg");
/// The widths that it is kept at: the small file, the large one halved, and that whole.
const WIDTHS: [u32; 3] = [1200, 1920, 3840];
/// It may be stretched this much before the next is worth its memory.
const MOST_STRETCH: f32 = 1.2;
/// The battleship and the sun, which stay in view at any shape.
const HEART: Vec2 = Vec2::new(0.66, 0.45);

/// Dropping it frees the texture.
#[derive(Default)]
pub struct Picture {
    texture: Option<TextureHandle>,
    sharper: Option<Job<ColorImage>>,
}

fn load(width: u32) -> ColorImage {
    let mut picture = decode(if width == WIDTHS[0] { SMALL } else { LARGE });
    if picture.width() > width {
        picture = picture.thumbnail(width, picture.height());
    }
    let picture = picture.into_rgb8();
    ColorImage::from_rgb([picture.width() as usize, picture.height() as usize], &picture)
}

impl Picture {
    fn adopt(&mut self, ctx: &Context, picture: ColorImage) -> &TextureHandle {
        self.texture.insert(ctx.load_texture("title", picture, TextureOptions::LINEAR))
    }

    /// So that it covers `rect`.
    pub fn paint(&mut self, painter: &Painter, rect: Rect, queue: &Queue, tint: Color32) {
        let ctx = painter.ctx();
        if let Some(picture) = self.sharper.as_mut().and_then(|job| job.take_results().pop()) {
            self.adopt(ctx, picture);
            self.sharper = None;
        }
        let texture =
            self.texture.clone().unwrap_or_else(|| self.adopt(ctx, load(WIDTHS[0])).clone());
        let size = texture.resolution_vec2() * (rect.size() / texture.resolution_vec2()).max_elem();
        // A phone's pixels are too fine to be worth the largest.
        let needed = size.x
            * ctx.pixels_per_point().min(if rect.size().min_elem() < 520.0 {
                1.5
            } else {
                f32::MAX
            });
        let possible = WIDTHS
            .into_iter()
            .filter(|&width| width as usize <= ctx.input(|input| input.max_texture_side));
        let width = possible
            .reduce(|less, more| if less as f32 * MOST_STRETCH >= needed { less } else { more });
        if let Some(width) = width.filter(|&width| width as usize > texture.resolution()[0]) {
            self.sharper.get_or_insert_with(|| queue.start([move || load(width)]));
            ctx.request_repaint_after_secs(0.05);
        }
        let whole = Rect::from_min_size(rect.min + (rect.size() - size) * HEART, size);
        painter.with_clip_rect(rect).image(texture.id(), whole, WHOLE_TEXTURE, tint);
    }
}
