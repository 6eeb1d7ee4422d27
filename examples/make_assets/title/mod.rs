//! The title picture: a fleet at sunset. The ships' sprites are the decks of raised hulls.

mod camera;
mod colour;
mod fleet;
mod hulls;
mod noise;
mod scenery;

use std::path::Path;

use image::RgbImage;
use image::imageops::{FilterType, resize};
use jpeg_encoder::{ColorType, Encoder};

use crate::Result;
use camera::{PIXELS, SCALE};
use hulls::Hulls;

pub fn write_all(assets: &Path) -> Result<()> {
    let hulls = Hulls::draw(fleet::fleet(), &assets.join("sprites"))?;
    let large = RgbImage::from_fn(PIXELS[0], PIXELS[1], |x, y| {
        hulls.over(x, y, scenery::colour_at(x as f32 / SCALE, y as f32 / SCALE, &hulls)).pixel()
    });
    // The small one is quick enough to decode for the first frame.
    let small = resize(&large, 1200, 820, FilterType::Lanczos3);
    for (name, picture, quality) in [("title.jpg", small, 86), ("title_large.jpg", large, 66)] {
        let mut encoder = Encoder::new_file(assets.join("sprites").join(name), quality)?;
        encoder.set_optimized_huffman_tables(true);
        encoder.encode(
            &picture,
            picture.width().try_into()?,
            picture.height().try_into()?,
            ColorType::Rgb,
        )?;
    }
    Ok(())
}
