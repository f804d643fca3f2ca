//! The program of `embed.html`.

fn main() {
    baghchal_web::start_embed();
}
