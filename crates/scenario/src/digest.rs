//! Names a text by its content.

/// Its SHA-1, in hexadecimal. Stored keys and suspend data depend on it.
pub fn digest(text: &str) -> String {
    sha1_smol::Sha1::from(text).digest().to_string()
}
