//! Cards as PNG files: one for each, or the sheets that Tabletop Simulator imports as a deck.

use super::bundle::failure;
use super::cards::Printed;
use super::press::{Press, Side};
use crate::diagnostic::Checked;
use crate::source::write_atomic;
use image::{ImageFormat, RgbImage};
use serde::Serialize;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// 300 dots to the inch, for a poker card.
const WIDTH: u32 = 750;
/// Ten of these keep a sheet inside the 4,096 pixels that the simulator advises.
const WIDTH_IN_A_SHEET: u32 = 405;
const COLUMNS: usize = 10;
/// It reads up to 10 by 7, and takes the last place for what hides a card in a hand.
const IN_A_SHEET: usize = COLUMNS * 7 - 1;

/// What the simulator's "Custom deck" asks for.
#[derive(Serialize)]
pub struct Sheet {
    pub face: PathBuf,
    pub back: PathBuf,
    pub width: usize,
    pub height: usize,
    pub number: usize,
}

fn save(picture: &RgbImage, path: PathBuf) -> Checked<PathBuf> {
    let mut png = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png).map_err(|error| failure(&path, error))?;
    write_atomic(&path, png.get_ref()).map(|()| path)
}

fn save_back(press: &mut Press, of_monster: bool, folder: &Path) -> Checked<PathBuf> {
    save(
        &press.draw(Side::Back { of_monster }, WIDTH),
        folder.join(if of_monster { "back-monsters.png" } else { "back-heroes.png" }),
    )
}

/// Each face once, whatever its copies. Returns the files.
pub fn singles(press: &mut Press, faces: &[Printed], has_backs: bool, folder: &Path) -> Checked<Vec<PathBuf>> {
    let (mut files, mut taken) = (Vec::new(), HashSet::new());
    for face in faces {
        let stem: String = face
            .id
            .replace(|letter: char| !letter.is_alphanumeric() && !"+_".contains(letter), ".")
            .chars()
            .take(60)
            .collect();
        let mut names =
            (1..).map(|number| if number == 1 { format!("{stem}.png") } else { format!("{stem}-{number}.png") });
        let name = names.find(|name| taken.insert(name.clone())).unwrap_or_default();
        files.push(save(&press.draw(Side::Face(face), WIDTH), folder.join(name))?);
    }
    for of_monster in
        [false, true].into_iter().filter(|&sort| has_backs && faces.iter().any(|face| face.is_a_monsters() == sort))
    {
        files.push(save_back(press, of_monster, folder)?);
    }
    Ok(files)
}

/// The heroes' cards and the monsters' have sheets of their own, since a deck has one back.
pub fn sheets(press: &mut Press, faces: &[Printed], folder: &Path) -> Checked<Vec<Sheet>> {
    let mut sheets = Vec::new();
    for (of_monster, name) in [(false, "heroes"), (true, "monsters")] {
        let own = faces.iter().filter(|face| face.is_a_monsters() == of_monster);
        let cards: Vec<&Printed> = own.flat_map(|face| std::iter::repeat_n(face, face.copies)).collect();
        if cards.is_empty() {
            continue;
        }
        let back = save_back(press, of_monster, folder)?;
        let hidden = press.draw(Side::Back { of_monster }, WIDTH_IN_A_SHEET);
        for (number, cards) in (1..).zip(cards.chunks(IN_A_SHEET)) {
            let width = (cards.len() + 1).clamp(2, COLUMNS);
            let height = (cards.len() + 1).div_ceil(width).max(2);
            let mut sheet = RgbImage::new(hidden.width() * width as u32, hidden.height() * height as u32);
            let mut put = |card: &RgbImage, slot: usize| {
                image::imageops::replace(
                    &mut sheet,
                    card,
                    (slot % width) as i64 * i64::from(card.width()),
                    (slot / width) as i64 * i64::from(card.height()),
                )
            };
            for (slot, face) in cards.iter().enumerate() {
                put(&press.draw(Side::Face(face), WIDTH_IN_A_SHEET), slot);
            }
            put(&hidden, width * height - 1);
            let face = save(&sheet, folder.join(format!("{name}-{number}.png")))?;
            sheets.push(Sheet { face, back: back.clone(), width, height, number: cards.len() });
        }
    }
    Ok(sheets)
}
