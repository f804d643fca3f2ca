//! The program of `club.html`.

fn main() {
    baghchal_web::start_club();
}
