//! The program of `index.html`.

fn main() {
    #[cfg(feature = "prerender")]
    if let Some(folder) = std::env::args_os().nth(1) {
        return baghchal_web::prerender(folder.as_ref())
            .expect("the build's folder can be written to");
    }
    baghchal_web::start_game();
}
