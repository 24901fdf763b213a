//! The engine's entry point. The page is a library, because the build also draws lessons with it.

fn main() {
    podplace_web::start();
}
