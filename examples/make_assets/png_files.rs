//! Packs pictures as PNG files.

use png::{ColorType, Compression, Encoder, Filter};
use quantizr::{Color, Image, Options, QuantizeResult};
use resvg::tiny_skia::{ColorU8, Pixmap, PremultipliedColorU8};

use crate::Result;

pub fn full_colour_png(picture: Pixmap) -> Result<Vec<u8>> {
    let mut png = Vec::new();
    let mut encoder = Encoder::new(&mut png, picture.width(), picture.height());
    encoder.set_color(ColorType::Rgba);
    write(encoder, &picture.take_demultiplied())?;
    Ok(png)
}

/// Of 256 colours, and half the size of one in full colour.
pub fn indexed_png(picture: &Pixmap) -> Result<Vec<u8>> {
    let (palette, indices) = quantise(picture)?;
    let colours = palette.iter().flat_map(|colour| [colour.red(), colour.green(), colour.blue()]);
    let opacities = palette.iter().map(|colour| colour.alpha());

    let mut png = Vec::new();
    let mut encoder = Encoder::new(&mut png, picture.width(), picture.height());
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(colours.collect::<Vec<_>>());
    encoder.set_trns(opacities.collect::<Vec<_>>());
    write(encoder, &indices)?;
    Ok(png)
}

fn write(mut encoder: Encoder<&mut Vec<u8>>, pixels: &[u8]) -> Result<()> {
    encoder.set_compression(Compression::High);
    encoder.set_filter(Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    Ok(writer.finish()?)
}

/// Chooses among premultiplied colours, so that few are spent on pixels too faint to see.
fn quantise(picture: &Pixmap) -> Result<(Vec<ColorU8>, Vec<u8>)> {
    let image = Image::new(picture.data(), picture.width() as usize, picture.height() as usize)?;
    let mut chosen = QuantizeResult::quantize(&image, &Options::default());
    // Dither would not compress.
    chosen.set_dithering_level(0.0)?;
    let mut indices = vec![0; picture.pixels().len()];
    chosen.remap_image(&image, &mut indices)?;
    let palette = chosen.get_palette();
    let colours = palette.entries[..palette.count as usize].iter().map(straight);
    Ok((colours.collect::<Result<_>>()?, indices))
}

/// PNG stores straight alpha.
fn straight(&Color { r, g, b, a }: &Color) -> Result<ColorU8> {
    let colour = PremultipliedColorU8::from_rgba(r, g, b, a).ok_or("a colour exceeds its alpha")?;
    Ok(colour.demultiply())
}
