//! Draws the ships, as dots so close together that they cover every surface.

use std::path::Path;

use image::RgbaImage;
use image::imageops::interpolate_bilinear;

use super::camera::{PIXELS, SCALE, project, water_at};
use super::colour::{Colour, ease, rgb};
use super::fleet::{Block, Finish, Model, Part};
use crate::Result;

/// Samples along each side of a pixel, for smooth edges.
const SAMPLES: u32 = 2;
/// Between two dots, in the sprites' pixels.
const STEP: f32 = 0.1;
const KEEL_LINE: f32 = 96.0;
const LAMP: Colour = rgb(255, 202, 112);

/// A ship on the water.
pub struct Ship {
    model: Model,
    deck: RgbaImage,
    middle: [f32; 2],
    /// The sine and cosine of its heading.
    bearing: (f32, f32),
    /// Half of its width, from the stern on.
    pub beams: Vec<f32>,
}

impl Ship {
    fn turned(&self, along: f32, side: f32) -> [f32; 2] {
        let (sine, cosine) = self.bearing;
        [along * cosine - side * sine, along * sine + side * cosine]
    }

    /// A place on the water, from its stern and from its keel line.
    pub fn aboard(&self, water: [f32; 2]) -> [f32; 2] {
        let [across, away] =
            [0, 1].map(|axis| (water[axis] - self.middle[axis]) / self.model.scale);
        let (sine, cosine) = self.bearing;
        [
            across * cosine + away * sine + self.beams.len() as f32 / 2.0,
            away * cosine - across * sine,
        ]
    }

    fn deck_colour(&self, along: f32, side: f32) -> Colour {
        let [red, green, blue, _] = interpolate_bilinear(&self.deck, along, side + KEEL_LINE)
            .map_or([0; 4], |it| it.0)
            .map(f32::from);
        Colour([red * 0.88 + 6.0, green * 0.72 + 4.0, blue * 0.66 + 10.0])
    }

    /// Of a wall that runs this way: blue in the shade, and warm toward the sun.
    fn wall_colour(&self, [along, side]: [f32; 2]) -> Colour {
        let [across, away] = self.turned(side, -along).map(|part| part / along.hypot(side));
        let shade = rgb(30, 44, 66).toward(rgb(78, 102, 132), ease(-0.1, 1.0, -across));
        shade.toward(rgb(226, 150, 98), ease(0.42, 1.05, 0.9 * across + 0.5 * away + 0.35))
    }
}

pub struct Hulls {
    pub ships: Vec<Ship>,
    /// For each sample, the distance and the colour of the nearest dot.
    dots: Vec<(f32, [u8; 3])>,
    /// For each pixel, how much a ship's reflection darkens it.
    reflections: Vec<f32>,
}

fn steps(from: f32, to: f32) -> impl Iterator<Item = f32> + Clone {
    (0..=((to - from) / STEP) as usize).map(move |step| from + step as f32 * STEP)
}

/// Of the sample at a point of the picture, with so many along each side of a pixel.
fn index([x, y]: [f32; 2], samples: u32) -> Option<usize> {
    let [x, y] = [x, y].map(|line| (line * SCALE * samples as f32) as u32);
    (x < PIXELS[0] * samples && y < PIXELS[1] * samples)
        .then_some((y * PIXELS[0] * samples + x) as usize)
}

impl Hulls {
    pub fn draw(models: Vec<Model>, sprites: &Path) -> Result<Self> {
        let pixels = (PIXELS[0] * PIXELS[1]) as usize;
        let dots = vec![(f32::INFINITY, [0; 3]); pixels * (SAMPLES * SAMPLES) as usize];
        let mut hulls = Self { ships: Vec::new(), dots, reflections: vec![0.0; pixels] };
        for model in models {
            let deck = image::open(sprites.join(model.sprite).with_extension("png"))?.into_rgba8();
            let solid = |x| {
                (0..deck.height())
                    .filter(|&y| deck[(x, y)][3] > 245)
                    .map(|y| y as f32 - KEEL_LINE)
                    .collect::<Vec<_>>()
            };
            let edges: Vec<_> =
                (0..deck.width()).map(solid).map(|it| Some([*it.first()?, *it.last()?])).collect();
            let side = |side: usize| {
                edges
                    .iter()
                    .enumerate()
                    .step_by(4)
                    .filter_map(move |(x, edge)| Some([x as f32, (*edge)?[side]]))
            };
            let hull = Block {
                outline: side(0).chain(side(1).collect::<Vec<_>>().into_iter().rev()).collect(),
                heights: [0.0, model.deck_height],
                taper: 1.0,
                finish: model.hull,
            };
            let beams = edges
                .iter()
                .map(|edge| edge.map_or(0.0, |[left, right]| (right - left) / 2.0))
                .collect();
            let ship = Ship {
                middle: water_at(model.place),
                bearing: model.heading.to_radians().sin_cos(),
                model,
                deck,
                beams,
            };
            hulls.block(&ship, &hull);
            for part in &ship.model.parts {
                match part {
                    Part::Block(block) => hulls.block(&ship, block),
                    Part::Rod { ends, radius } => hulls.rod(&ship, *ends, *radius),
                }
            }
            hulls.ships.push(ship);
        }
        Ok(hulls)
    }

    fn dot(&mut self, ship: &Ship, [along, side, up]: [f32; 3], colour: Colour) {
        let (offset, scale) =
            (ship.turned(along - ship.beams.len() as f32 / 2.0, side), ship.model.scale);
        let ([across, away], up) =
            ([0, 1].map(|axis| ship.middle[axis] + offset[axis] * scale), up * scale);
        if let Some(at) = index(project(across, away, -0.8 * up), 1) {
            self.reflections[at] = self.reflections[at].max(1.0 - up / 230.0);
        }
        let distance = away - 0.3 * up;
        if let Some(at) =
            index(project(across, away, up), SAMPLES).filter(|&at| distance < self.dots[at].0)
        {
            let in_haze = colour.toward(rgb(150, 104, 104), ease(1200.0, 7500.0, away));
            self.dots[at] = (distance, in_haze.pixel().0);
        }
    }

    /// As a row of balls. A gun's barrel catches the light.
    fn rod(&mut self, ship: &Ship, [from, to]: [[f32; 3]; 2], radius: f32) {
        let length = (0..3).map(|axis| (to[axis] - from[axis]).powi(2)).sum::<f32>().sqrt();
        let angles = steps(0.0, radius * std::f32::consts::TAU).map(|arc| (arc / radius).sin_cos());
        for run in steps(0.0, length) {
            for (sine, cosine) in angles.clone() {
                for way in [[0.0, cosine, sine], [cosine, 0.0, sine], [cosine, sine, 0.0]] {
                    let at = [0, 1, 2].map(|axis| {
                        from[axis] + (to[axis] - from[axis]) * run / length + way[axis] * radius
                    });
                    let light = if radius > 1.8 { ease(0.1, 1.0, way[2]) } else { 0.0 };
                    self.dot(ship, at, rgb(23, 32, 50).toward(rgb(214, 170, 140), light));
                }
            }
        }
    }

    fn block(
        &mut self,
        ship: &Ship,
        Block { outline, heights: [foot, top], taper, finish }: &Block,
    ) {
        let (corners, is_hull) = (outline.len(), *foot == 0.0);
        let centre =
            [0, 1].map(|axis| outline.iter().map(|it| it[axis]).sum::<f32>() / corners as f32);
        let shrunk = |at: [f32; 2], by: [f32; 2], up| {
            [centre[0] + (at[0] - centre[0]) * by[0], centre[1] + (at[1] - centre[1]) * by[1], up]
        };
        let sheer = if *finish == Finish::Hull { 16.0 } else { 0.0 };
        let top_at = |along: f32| top + sheer * ease(0.66, 1.05, along / ship.beams.len() as f32);
        let edge = |first: usize, span: usize| {
            [outline[first % corners], outline[(first + span) % corners]]
        };
        let way_of = |[from, to]: [[f32; 2]; 2]| [to[0] - from[0], to[1] - from[1]];
        let mut run = 0.0;
        for (corner, &from) in outline.iter().enumerate() {
            let way = way_of(edge(corner, 1));
            // A hull's outline is in whole pixels, so its light is taken over a longer stretch.
            let wall =
                ship.wall_colour(if is_hull { way_of(edge(corner + corners - 3, 7)) } else { way });
            let length = way[0].hypot(way[1]);
            for step in steps(0.0, length) {
                let at = [0, 1].map(|axis| from[axis] + way[axis] * step / length);
                for up in steps(*foot, top_at(at[0])) {
                    let share = (up - foot) / (top_at(at[0]) - foot);
                    let size = if is_hull {
                        [0.94 + 0.06 * share, 0.86 + 0.14 * share]
                    } else {
                        [1.0 + (taper - 1.0) * share; 2]
                    };
                    let plating = rgb(12, 20, 34).toward(wall, 0.55 + 0.45 * share);
                    self.dot(
                        ship,
                        shrunk(at, size, up),
                        trim(*finish, run + step, up, top_at(at[0]) - up).unwrap_or(plating),
                    );
                }
            }
            run += length;
        }
        let extent = |values: Vec<f32>| {
            steps(
                values.iter().copied().fold(f32::MAX, f32::min),
                values.iter().copied().fold(f32::MIN, f32::max),
            )
        };
        for along in extent(outline.iter().map(|it| it[0]).collect()) {
            let crossings = (0..corners)
                .map(|corner| edge(corner, 1))
                .filter(|[from, to]| (from[0] <= along) != (to[0] <= along));
            let sides: Vec<f32> = crossings
                .map(|[from, to]| {
                    from[1] + (to[1] - from[1]) * (along - from[0]) / (to[0] - from[0])
                })
                .collect();
            for side in extent(sides) {
                let colour = match finish {
                    Finish::Armour => rgb(118, 118, 134)
                        .toward(rgb(176, 150, 140), 0.5 - (side - centre[1]) / 60.0),
                    _ => ship.deck_colour(along, side),
                };
                self.dot(ship, shrunk([along, side], [*taper; 2], top_at(along)), colour);
            }
        }
    }

    pub fn reflection_at(&self, point: [f32; 2]) -> f32 {
        index(point, 1).map_or(0.0, |at| self.reflections[at])
    }

    /// The pixel, with `behind` wherever no ship covers it.
    pub fn over(&self, x: u32, y: u32, behind: Colour) -> Colour {
        let sample = |number: u32| {
            let (x, y) = (x * SAMPLES + number % SAMPLES, y * SAMPLES + number / SAMPLES);
            let (distance, colour) = self.dots[(y * PIXELS[0] * SAMPLES + x) as usize];
            if distance.is_finite() { Colour(colour.map(f32::from)) } else { behind }
        };
        (0..SAMPLES * SAMPLES).fold(Colour::default(), |mean, number| {
            mean.toward(sample(number), 1.0 / (number + 1) as f32)
        })
    }
}

/// What is painted on a wall, so far round it, above the water and `below` its top.
fn trim(finish: Finish, run: f32, up: f32, below: f32) -> Option<Colour> {
    let is_porthole = |pitch: f32, drop: f32| (run % pitch - pitch / 2.0).hypot(below - drop) < 1.5;
    Some(match finish {
        Finish::Submarine if up < 9.0 => rgb(18, 48, 56),
        Finish::Submarine => rgb(26, 64, 70),
        Finish::Hull | Finish::FlatHull if below < 1.3 => rgb(190, 160, 146),
        Finish::Hull | Finish::FlatHull if up < 5.0 => rgb(70, 30, 32),
        _ if below < 1.0 => rgb(226, 176, 134),
        Finish::Hull if is_porthole(24.0, 10.0) => LAMP,
        Finish::Portholes if is_porthole(17.0, 7.0) => LAMP,
        Finish::Windows if (4.0..9.5).contains(&below) && run % 8.0 < 5.6 => LAMP,
        Finish::Windows if (4.0..9.5).contains(&below) => rgb(14, 20, 32),
        Finish::Funnel if below < 7.0 => rgb(16, 20, 30),
        Finish::Funnel if below < 13.0 => rgb(206, 136, 56),
        _ => return None,
    })
}
