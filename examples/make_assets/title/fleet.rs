//! Where each ship sails, and what stands on its deck. A place aboard is in its sprite's pixels:
//! from the stern, from the keel line, and above the water.

use std::f32::consts::TAU;

pub struct Model {
    pub sprite: &'static str,
    /// Its middle, in the picture.
    pub place: [f32; 2],
    /// In degrees.
    pub heading: f32,
    pub scale: f32,
    pub deck_height: f32,
    pub hull: Finish,
    pub parts: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    /// With a deck that rises toward the bow.
    Hull,
    FlatHull,
    Submarine,
    /// Its roof is the sprite, as with the next three.
    Bare,
    Portholes,
    Windows,
    Funnel,
    Armour,
}

pub enum Part {
    Block(Block),
    Rod { ends: [[f32; 3]; 2], radius: f32 },
}

pub struct Block {
    pub outline: Vec<[f32; 2]>,
    pub heights: [f32; 2],
    /// The size of its top, against its foot.
    pub taper: f32,
    pub finish: Finish,
}

fn block(outline: Vec<[f32; 2]>, heights: [f32; 2], taper: f32, finish: Finish) -> Part {
    Part::Block(Block { outline, heights, taper, finish })
}

const fn rod(from: [f32; 3], to: [f32; 3], radius: f32) -> Part {
    Part::Rod { ends: [from, to], radius }
}

/// A rectangle with its corners `cut`.
fn house([aft, fore]: [f32; 2], [left, right]: [f32; 2], cut: f32) -> Vec<[f32; 2]> {
    vec![
        [aft + cut, left],
        [fore - cut, left],
        [fore, left + cut],
        [fore, right - cut],
        [fore - cut, right],
        [aft + cut, right],
        [aft, right - cut],
        [aft, left + cut],
    ]
}

fn oval([along, side]: [f32; 2], length: f32, width: f32) -> Vec<[f32; 2]> {
    let angles = (0..18_u8).map(|step| TAU * f32::from(step) / 18.0);
    angles.map(|angle| [along + length * angle.cos(), side + width * angle.sin()]).collect()
}

/// It points forward if `way` is 1, and aft if it is -1.
fn turret(along: f32, up: f32, way: f32, size: f32, barrels: &[f32]) -> Vec<Part> {
    let barrel = |side: &f32| {
        rod(
            [along + way * 24.0 * size, side * size, up + 11.0 * size],
            [along + way * 100.0 * size, (side + 16.0) * size, up + 36.0 * size],
            3.0 * size,
        )
    };
    let shield =
        house([along - 32.0 * size, along + 32.0 * size], [-29.0 * size, 29.0 * size], 12.0 * size);
    let base = block(
        oval([along, 0.0], 30.0 * size, 30.0 * size),
        [up - 16.0, up + 3.0],
        1.0,
        Finish::Bare,
    );
    [base, block(shield, [up + 3.0, up + 20.0 * size], 0.84, Finish::Armour)]
        .into_iter()
        .chain(barrels.iter().map(barrel))
        .collect()
}

fn mast(along: f32, side: f32, foot: f32, height: f32) -> Vec<Part> {
    let up = |share: f32| foot + share * height;
    let yard = |reach: f32, share| {
        rod([along, side - reach, up(share)], [along, side + reach, up(share)], 1.0)
    };
    let leg = |spread: f32| rod([along - 18.0, side + spread, foot], [along, side, up(0.6)], 1.3);
    let radar = house([along - 3.0, along + 3.0], [side - 12.0, side + 12.0], 1.0);
    let pole = rod([along, side, foot], [along, side, up(1.0)], 1.7);
    vec![
        pole,
        leg(-9.0),
        leg(9.0),
        yard(26.0, 0.6),
        yard(14.0, 0.8),
        block(radar, [up(0.36), up(0.48)], 1.0, Finish::Armour),
    ]
}

#[rustfmt::skip]
pub fn fleet() -> Vec<Model> {
    use Finish::*;
    const TRIPLE: &[f32] = &[-14.0, 0.0, 14.0];
    let model = |sprite, place, heading, scale, deck_height, hull, groups: Vec<Vec<Part>>| {
        Model { sprite, place, heading, scale, deck_height, hull, parts: groups.into_iter().flatten().collect() }
    };
    let side_gun = |along: f32, side: f32| [
        block(oval([along, side], 12.0, 12.0), [30.0, 43.0], 0.8, Bare),
        rod([along, side, 39.0], [along + 20.0, side * 1.45, 50.0], 1.3),
    ];
    vec![
        model("battleship", [742.0, 538.0], 212.0, 1.1, 30.0, Hull, vec![
            vec![
                block(house([206.0, 464.0], [-38.0, 38.0], 18.0), [30.0, 48.0], 1.0, Portholes),
                block(house([222.0, 392.0], [-22.0, 22.0], 8.0), [48.0, 62.0], 1.0, Portholes),
                block(house([384.0, 448.0], [-31.0, 31.0], 14.0), [48.0, 80.0], 1.0, Portholes),
                block(house([390.0, 444.0], [-27.0, 27.0], 11.0), [80.0, 97.0], 1.0, Windows),
                block(house([394.0, 430.0], [-19.0, 19.0], 8.0), [97.0, 120.0], 1.0, Windows),
                block(oval([412.0, 0.0], 11.0, 11.0), [120.0, 134.0], 1.0, Armour),
                block(house([407.0, 417.0], [-24.0, 24.0], 2.0), [134.0, 141.0], 1.0, Armour),
                block(oval([282.0, 0.0], 22.0, 16.0), [62.0, 108.0], 0.88, Funnel),
                block(oval([346.0, 0.0], 22.0, 16.0), [62.0, 114.0], 0.88, Funnel),
                block(oval([234.0, 0.0], 12.0, 12.0), [62.0, 80.0], 0.7, Bare),
            ],
            mast(390.0, 0.0, 110.0, 86.0),
            mast(250.0, 0.0, 62.0, 84.0),
            turret(160.0, 32.0, -1.0, 1.08, TRIPLE),
            turret(606.0, 34.0, 1.0, 0.9, TRIPLE),
            turret(500.0, 50.0, 1.0, 0.96, TRIPLE),
            [286.0, 350.0, 416.0].into_iter().flat_map(|along| [side_gun(along, -49.0), side_gun(along, 49.0)]).flatten().collect(),
        ]),
        model("carrier", [1030.0, 388.0], 206.0, 1.28, 40.0, FlatHull, vec![
            vec![
                block(house([422.0, 610.0], [26.0, 72.0], 12.0), [40.0, 76.0], 1.0, Portholes),
                block(house([530.0, 602.0], [28.0, 70.0], 12.0), [76.0, 104.0], 1.0, Windows),
                block(house([540.0, 592.0], [34.0, 64.0], 9.0), [104.0, 126.0], 1.0, Windows),
                block(oval([464.0, 48.0], 22.0, 15.0), [76.0, 122.0], 1.0, Funnel),
                block(oval([572.0, 48.0], 11.0, 11.0), [126.0, 144.0], 0.6, Bare),
            ],
            mast(522.0, 48.0, 76.0, 125.0),
        ]),
        model("destroyer", [232.0, 492.0], 216.0, 0.8, 28.0, Hull, vec![
            vec![
                block(house([122.0, 372.0], [-34.0, 34.0], 10.0), [28.0, 50.0], 1.0, Portholes),
                block(house([290.0, 368.0], [-31.0, 31.0], 16.0), [50.0, 82.0], 0.88, Windows),
                block(house([176.0, 208.0], [-15.0, 15.0], 5.0), [50.0, 86.0], 0.8, Funnel),
                block(house([232.0, 264.0], [-15.0, 15.0], 5.0), [50.0, 90.0], 0.8, Funnel),
            ],
            mast(316.0, 0.0, 82.0, 84.0),
            turret(462.0, 29.0, 1.0, 0.62, &[0.0]),
        ]),
        model("submarine", [1050.0, 590.0], 204.0, 0.46, 9.0, Submarine, vec![vec![
            block(oval([388.0, 0.0], 44.0, 15.0), [9.0, 62.0], 0.8, Submarine),
            block(house([380.0, 400.0], [-44.0, 44.0], 4.0), [38.0, 42.0], 1.0, Armour),
            rod([392.0, 0.0, 60.0], [392.0, 0.0, 96.0], 2.0),
            rod([376.0, 0.0, 60.0], [376.0, 0.0, 84.0], 2.0),
        ]]),
        model("cruiser", [566.0, 384.0], 214.0, 1.05, 28.0, Hull, vec![
            vec![
                block(house([116.0, 262.0], [-32.0, 32.0], 14.0), [28.0, 52.0], 1.0, Portholes),
                block(house([206.0, 258.0], [-26.0, 26.0], 12.0), [52.0, 82.0], 1.0, Windows),
                block(oval([156.0, 0.0], 24.0, 17.0), [52.0, 94.0], 1.0, Funnel),
            ],
            mast(206.0, 0.0, 70.0, 84.0),
            turret(298.0, 29.0, 1.0, 0.66, &[-9.0, 9.0]),
            turret(76.0, 29.0, -1.0, 0.66, &[-9.0, 9.0]),
        ]),
    ]
}
