//! The review's picture: one player's win chance, throw by throw.
//!
//! It holds figures and no words, so that it serves every language.

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::ascii::FONT_10X20;
use embedded_graphics::pixelcolor::Gray8;
use embedded_graphics::pixelcolor::raw::{BigEndian, RawU8};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, Line, Polyline, PrimitiveStyle, Rectangle};
use embedded_graphics::text::{Alignment, Baseline, Text, TextStyleBuilder};

use crate::game::Seat;
use crate::game::review::{Review, seen_by};

const WIDTH: usize = 720;
const HEIGHT: usize = 440;
/// A phone shows the picture at under half its size, so letters are drawn this many times over.
const LETTER_SCALE: i32 = 2;
const LEFT: i32 = 100;
const RIGHT: i32 = WIDTH as i32 - 24;
const TOP: i32 = 28;
const BOTTOM: i32 = HEIGHT as i32 - 28;

/// Each pixel is an index into [`PALETTE`], carried as a grey.
type Canvas = embedded_graphics::framebuffer::Framebuffer<
    Gray8,
    RawU8,
    BigEndian,
    WIDTH,
    HEIGHT,
    { WIDTH * HEIGHT },
>;

const PAPYRUS: Gray8 = Gray8::new(0);
const INK: Gray8 = Gray8::new(1);
const RULE: Gray8 = Gray8::new(2);
const AHEAD: Gray8 = Gray8::new(3);
const BEHIND: Gray8 = Gray8::new(4);
const PALETTE: [[u8; 3]; 5] =
    [[250, 243, 224], [45, 32, 22], [205, 190, 160], [110, 195, 190], [228, 160, 120]];

pub(in crate::view) fn png(review: &Review, seat: Seat) -> Vec<u8> {
    let mut canvas: Canvas = Canvas::new();
    let Ok(()) = draw(&mut canvas, review, seat);
    encode(&canvas).expect("writing a fixed-size picture to memory cannot fail")
}

fn height(chance: f32) -> i32 {
    BOTTOM - (chance.clamp(0.0, 1.0) * (BOTTOM - TOP) as f32).round() as i32
}

fn draw(canvas: &mut Canvas, review: &Review, seat: Seat) -> Result<(), std::convert::Infallible> {
    let last = review.chances.iter().map(Vec::len).sum::<usize>().max(2) - 1;
    let across = |index: usize| LEFT + (index * (RIGHT - LEFT) as usize / last) as i32;
    let mut first: usize = 0;
    let mut curves: Vec<Vec<Point>> = Vec::new();
    for round in &review.chances {
        curves.push(
            round
                .iter()
                .zip(first..)
                .map(|(&(_, chance), at)| Point::new(across(at), height(seen_by(seat, chance))))
                .collect(),
        );
        first += round.len();
    }

    for pair in curves.iter().flat_map(|curve| curve.windows(2)) {
        for point in Line::new(pair[0], pair[1]).points() {
            let colour = if point.y < height(0.5) { AHEAD } else { BEHIND };
            stroke(canvas, point, Point::new(point.x, height(0.5)), colour)?;
        }
    }
    for percent in [0, 50, 100] {
        let y = height(percent as f32 / 100.0);
        stroke(canvas, Point::new(LEFT, y), Point::new(RIGHT, y), RULE)?;
        label(canvas, &format!("{percent}%"), Point::new(LEFT - 8, y), Alignment::Right, INK)?;
    }
    for curve in &curves {
        let Some(start) = curve.first() else { continue };
        stroke(canvas, Point::new(start.x, TOP), Point::new(start.x, BOTTOM), RULE)?;
        Polyline::new(curve).into_styled(PrimitiveStyle::with_stroke(INK, 3)).draw(canvas)?;
    }
    for (mistake, rank) in review.players[seat].questions().iter().zip(1..) {
        let mut points = review.chances.iter().flatten().zip(curves.iter().flatten());
        let Some((_, &at)) = points.find(|((page, _), _)| *page == mistake.page) else { continue };
        // Badges hang at different heights, so that neighbouring mistakes do not hide each other.
        let inset = 48 * rank - 24;
        let badge = Point::new(at.x, if at.y < height(0.5) { BOTTOM - inset } else { TOP + inset });
        stroke(canvas, at, badge, INK)?;
        Circle::with_center(badge, 45).into_styled(PrimitiveStyle::with_fill(INK)).draw(canvas)?;
        label(canvas, &rank.to_string(), badge, Alignment::Center, PAPYRUS)?;
    }
    Ok(())
}

fn stroke(
    canvas: &mut Canvas,
    from: Point,
    to: Point,
    colour: Gray8,
) -> Result<(), std::convert::Infallible> {
    Line::new(from, to).into_styled(PrimitiveStyle::with_stroke(colour, 2)).draw(canvas)
}

fn label(
    canvas: &mut Canvas,
    text: &str,
    at: Point,
    alignment: Alignment,
    colour: Gray8,
) -> Result<(), std::convert::Infallible> {
    let placing = TextStyleBuilder::new().alignment(alignment).baseline(Baseline::Middle).build();
    Text::with_text_style(text, Point::zero(), MonoTextStyle::new(&FONT_10X20, colour), placing)
        .draw(&mut Enlarged { canvas, origin: at })
        .map(drop)
}

/// Draws each pixel as a square of [`LETTER_SCALE`].
struct Enlarged<'a> {
    canvas: &'a mut Canvas,
    origin: Point,
}

impl Dimensions for Enlarged<'_> {
    fn bounding_box(&self) -> Rectangle {
        self.canvas.bounding_box().translate(-self.origin)
    }
}

impl DrawTarget for Enlarged<'_> {
    type Color = Gray8;
    type Error = std::convert::Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Gray8>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Self::Error> {
        pixels.into_iter().try_for_each(|Pixel(point, colour)| {
            let corner = self.origin + point * LETTER_SCALE;
            self.canvas
                .fill_solid(&Rectangle::new(corner, Size::new_equal(LETTER_SCALE as u32)), colour)
        })
    }
}

fn encode(canvas: &Canvas) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes: Vec<u8> = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, WIDTH as u32, HEIGHT as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(PALETTE.as_flattened());
    let mut writer = encoder.write_header()?;
    writer.write_image_data(canvas.data())?;
    writer.finish()?;
    Ok(bytes)
}
