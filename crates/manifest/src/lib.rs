//! Text to typed Kubernetes objects, defaulted and validated as the API server does it.

mod model;
mod path;
mod quantity;

pub use model::*;
pub use path::{FieldPath, Segment};
pub use quantity::Quantity;
