//! One module for each page that a route can name, and the parts that several share.

pub(crate) mod course;
pub(crate) mod drills;
mod embed_bar;
mod exercise;
pub(crate) mod guest;
pub(crate) mod lesson;
pub(crate) mod message;
mod opening;
pub(crate) mod playground;
mod tools;
