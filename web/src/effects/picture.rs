//! A position as a PNG file, drawn with the theme's own pictures.

use baghchal::{Point, Position};
use baghchal_app::storage::settings::SIDES;
use js_sys::{Array, Promise, encode_uri_component};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    CanvasRenderingContext2d, File, FilePropertyBag, HtmlCanvasElement, HtmlImageElement,
};

use crate::dom;
use crate::text::editor;

pub const FILE_NAME: &str = "bagh-chal.png";
/// How a picture's address begins its drawing.
const SVG: &str = "%3Csvg ";

pub async fn draw(position: Position) -> Option<File> {
    let image = HtmlImageElement::new().ok()?;
    image.set_src(&drawing(position)?);
    JsFuture::from(image.decode()).await.ok()?;
    let canvas: HtmlCanvasElement = dom::document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(image.natural_width());
    canvas.set_height(image.natural_height());
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    pen.draw_image_with_html_image_element(&image, 0.0, 0.0).ok()?;
    let png =
        JsFuture::from(Promise::new(&mut |resolve, _| _ = canvas.to_blob(&resolve))).await.ok()?;
    let options = FilePropertyBag::new();
    options.set_type("image/png");
    File::new_with_blob_sequence_and_options(&Array::of1(&png), FILE_NAME, &options).ok()
}

/// The address of one SVG. The board's art is 560 units wide, and its points lie 100 apart, from
/// 80.
fn drawing(position: Position) -> Option<String> {
    let escape = |markup: String| String::from(encode_uri_component(&markup));
    let mut address = String::from("data:image/svg+xml,");
    address += &escape(format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='1120' height='1200' viewBox='0 0 560 600'>\
         <path fill='{}' d='M0 0h560v600H0z'/>",
        style("", "--page")?
    ));
    address += &picture("picture-board", 0, 0, 560)?;
    for (side, class) in SIDES.into_iter().zip(["picture-goat", "picture-tiger"]) {
        for point in Point::all().filter(|&point| position.at(point) == Some(side)) {
            address += &picture(
                class,
                37 + 100 * u32::from(point.file()),
                437 - 100 * u32::from(point.rank()),
                86,
            )?;
        }
    }
    let mut words = format!(
        "<g font-family='sans-serif' font-size='17' text-anchor='middle' fill='{}'>",
        style("", "--coordinate")?
    );
    for (index, file) in (0..5).zip('a'..) {
        let x = 80 + 100 * index;
        let y = 486 - 100 * index;
        words += &format!(
            "<text x='{x}' y='553'>{file}</text><text x='12' y='{y}'>{}</text>",
            index + 1
        );
    }
    let caption = format!(
        "{} {}",
        editor::verdict(position.into()).words,
        editor::counts(position.into()).words
    );
    words += &format!(
        "<text x='280' y='586' font-size='14' fill='{}'>{caption}</text></g></svg>",
        style("", "--text")?
    );
    Some(address + &escape(words))
}

/// The picture of a class, as an escaped `<svg>` at this place.
fn picture(class: &str, x: u32, y: u32, size: u32) -> Option<String> {
    let background = style(class, "background-image")?;
    let (_, markup) = background.strip_suffix("\")")?.split_once(SVG)?;
    Some(format!("{SVG}x='{x}' y='{y}' width='{size}' height='{size}' {markup}"))
}

/// What the theme gives an element of this class.
fn style(class: &str, property: &str) -> Option<String> {
    let sample = dom::document().create_element("i").ok()?;
    sample.set_class_name(class);
    dom::document().body()?.append_child(&sample).ok()?;
    let value = dom::window().get_computed_style(&sample).ok()??.get_property_value(property).ok();
    sample.remove();
    value
}
