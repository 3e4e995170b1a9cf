//! A finished drawing, as SVG or PNG.

use resvg::{tiny_skia, usvg};

use crate::failure::{Failure, Outcome};

/// The most levels in one picture.
pub const MAX_LEVELS: u64 = 200;
const MAX_PIXELS: f64 = 120e6;

/// SVG elements and the size of the page that they fill.
pub struct Picture {
    pub width: f64,
    pub height: f64,
    pub body: String,
}

impl Picture {
    pub fn svg(&self) -> String {
        let Self { width, height, body } = self;
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.0}\" height=\"{height:.0}\" \
             viewBox=\"0 0 {width:.0} {height:.0}\" font-family=\"DejaVu Sans, Verdana, sans-serif\">\n\
             {body}</svg>\n"
        )
    }

    /// The font is built in, so the picture is the same on a machine that has none.
    pub fn png(&self) -> Outcome<Vec<u8>> {
        let (width, height) = (self.width.round(), self.height.round());
        let pixmap = (width * height <= MAX_PIXELS)
            .then(|| tiny_skia::Pixmap::new(width as u32, height as u32));
        let mut pixmap = pixmap.flatten().ok_or_else(|| {
            Failure::bad_input(format_args!(
                "the picture would be {width} by {height}, over the limit of {MAX_PIXELS} pixels; \
                 draw fewer levels, or write an svg"
            ))
        })?;
        let font = usvg::FontdbResolver::new(|| {
            let mut fonts = usvg::fontdb::Database::new();
            fonts.load_font_data(dejavu::sans::regular().to_vec());
            fonts.load_font_data(dejavu::sans::bold().to_vec());
            fonts
        });
        let resolvers = usvg::Resolvers { font: &font, ..Default::default() };
        let tree = usvg::Tree::from_str(&self.svg(), &usvg::Options::default(), &resolvers)
            .map_err(Failure::bad_input)?;
        resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
        pixmap.encode_png().map_err(Failure::bad_input)
    }
}

/// Makes a user's text safe as the content of an element or a quoted attribute.
pub fn escape(text: &str) -> String {
    // XML has no way to write these at all.
    let illegal = |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    quick_xml::escape::escape(text.replace(illegal, "\u{fffd}")).into_owned()
}
