//! The formats of names, label keys and label values. Each check returns the API server's messages, and none
//! for a valid text.

const DNS_LABEL: &str = "a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must \
    start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is \
    '[a-z0-9]([-a-z0-9]*[a-z0-9])?')";
const SERVICE_NAME: &str = "a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an \
    alphabetic character, and end with an alphanumeric character (e.g. 'my-name',  or 'abc-123', regex used for \
    validation is '[a-z]([-a-z0-9]*[a-z0-9])?')";
const SUBDOMAIN: &str = "a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', \
    and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is \
    '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')";
const NAME_PART: &str = "must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an \
    alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is \
    '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')";
const LABEL_VALUE: &str = "a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', \
    and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used \
    for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')";

/// Alphanumeric at both ends, and `inner` between them.
fn is_word(text: &str, inner: fn(u8) -> bool) -> bool {
    let end = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_alphanumeric);
    end(text.as_bytes().first()) && end(text.as_bytes().last()) && text.bytes().all(inner)
}

fn is_dns_word(text: &str) -> bool {
    is_word(text, |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}

fn is_label_word(text: &str) -> bool {
    is_word(text, |byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_' | b'.'))
}

fn errors(text: &str, longest: usize, well_formed: bool, format: &str) -> Vec<String> {
    let length = (text.len() > longest).then(|| format!("must be no more than {longest} characters"));
    length.into_iter().chain((!well_formed).then(|| format.into())).collect()
}

/// The name of a namespace, a container or a volume.
pub fn dns_label_errors(name: &str) -> Vec<String> {
    let well_formed = is_dns_word(name);
    let has_only_dots = !well_formed && name.split('.').all(is_dns_word);
    errors(name, 63, well_formed, if has_only_dots { "must not contain dots" } else { DNS_LABEL })
}

/// The name of most objects, such as a pod or a node.
pub fn subdomain_errors(name: &str) -> Vec<String> {
    errors(name, 253, name.split('.').all(is_dns_word), SUBDOMAIN)
}

pub(crate) fn service_name_errors(name: &str) -> Vec<String> {
    errors(name, 63, is_dns_word(name) && name.starts_with(char::is_alphabetic), SERVICE_NAME)
}

/// A name that only has to fit in a URL, such as a role's.
pub(crate) fn path_segment_errors(name: &str) -> Vec<String> {
    if matches!(name, "." | "..") {
        return vec![format!("may not be '{name}'")];
    }
    ['/', '%'].into_iter().filter(|&c| name.contains(c)).map(|c| format!("may not contain '{c}'")).collect()
}

/// A qualified name: the key of a label, a taint or an annotation, or the name of a resource.
pub fn label_key_errors(key: &str) -> Vec<String> {
    let (mut found, name) = match key.split_once('/') {
        None => (Vec::new(), key),
        Some((_, name)) if name.contains('/') => {
            let prefix = "with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')";
            return vec![format!("a qualified name {NAME_PART} {prefix}")];
        }
        Some(("", name)) => (vec!["prefix part must be non-empty".into()], name),
        Some((prefix, name)) => {
            (subdomain_errors(prefix).into_iter().map(|error| format!("prefix part {error}")).collect(), name)
        }
    };
    if name.is_empty() {
        found.push("name part must be non-empty".into());
    }
    found.extend(
        errors(name, 63, is_label_word(name), NAME_PART).iter().map(|error| format!("name part {error}")),
    );
    found
}

pub fn label_value_errors(value: &str) -> Vec<String> {
    errors(value, 63, value.is_empty() || is_label_word(value), LABEL_VALUE)
}

pub(crate) fn port_name_errors(name: &str) -> Vec<String> {
    let rules = [
        (name.len() > 15, "must be no more than 15 characters"),
        (
            name.is_empty() || !name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-')),
            "must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)",
        ),
        (!name.bytes().any(|byte| byte.is_ascii_lowercase()), "must contain at least one letter (a-z)"),
        (name.contains("--"), "must not contain consecutive hyphens"),
        (name.starts_with('-') || name.ends_with('-'), "must not begin or end with a hyphen"),
    ];
    rules.into_iter().filter(|&(broken, _)| broken).map(|(_, message)| message.into()).collect()
}

/// A key of a ConfigMap or a Secret.
pub(crate) fn config_key_errors(key: &str) -> Vec<String> {
    const FORMAT: &str = "a valid config key must consist of alphanumeric characters, '-', '_' or '.' (e.g. 'key.name',  \
        or 'KEY_NAME',  or 'key-name', regex used for validation is '[-._a-zA-Z0-9]+')";
    let well_formed =
        !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._".contains(&byte));
    errors(key, 253, well_formed, FORMAT)
}
