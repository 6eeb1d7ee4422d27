//! The title picture. The small file shows at once, and the large one follows on a large screen.

use egui::{Color32, ColorImage, Context, Painter, Rect, TextureHandle, TextureOptions, Vec2};
use image::imageops::thumbnail;
use image::{ImageBuffer, Rgba};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::gui::sprites::WHOLE_TEXTURE;
use crate::platform::{Job, Queue};

const SMALL: &[u8] = include_bytes!("../../../assets/sprites/title.jpg");
const LARGE: &[u8] = include_bytes!("../../../assets/sprites/title_large.jpg");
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

/// Decodes straight into the texture's pixels. `image` would need a second copy, in RGB.
fn decode(file: &[u8]) -> Option<ColorImage> {
    let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGBA);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    decoder.decode_headers().ok()?;
    let mut picture = ColorImage::filled(decoder.dimensions()?.into(), Color32::BLACK);
    decoder.decode_into(picture.as_raw_mut()).ok()?;
    Some(picture)
}

fn narrowed(picture: ColorImage, width: u32) -> Option<ColorImage> {
    let [whole_width, whole_height] = picture.resolution().map(|side| side as u32);
    if whole_width <= width {
        return Some(picture);
    }
    let height = whole_height * width / whole_width;
    let whole = ImageBuffer::<Rgba<u8>, _>::from_raw(whole_width, whole_height, picture.as_raw())?;
    let size = [width as usize, height as usize];
    Some(ColorImage::from_rgba_premultiplied(size, &thumbnail(&whole, width, height)))
}

fn load(width: u32) -> ColorImage {
    decode(if width == WIDTHS[0] { SMALL } else { LARGE })
        .and_then(|picture| narrowed(picture, width))
        .unwrap_or_else(|| ColorImage::filled([1, 1], Color32::BLACK))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_is_opaque_and_has_the_same_sun_at_every_width() {
        let suns = WIDTHS.map(|width| {
            let picture = load(width);
            assert_eq!(picture.resolution(), [width as usize, width as usize * 820 / 1200]);
            assert!(picture.pixels().iter().all(Color32::is_opaque));
            picture[(picture.width() * 73 / 100, picture.height() * 29 / 100)]
        });
        assert!(suns.iter().all(|sun| sun.r() > 240 && sun.b() < sun.g()), "{suns:?}");
    }
}
