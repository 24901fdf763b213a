//! The fields of the kinds that are simulated. `schema/generate.py` writes the API server's into `types.txt`. No server
//! describes the scheduler's configuration, so `scheduler.txt` is kept by hand, in the same format.

use std::sync::LazyLock;

use crate::FieldPath;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    String,
    Bool,
    Int32,
    Int64,
    Quantity,
    IntOrString,
    Time,
    Any,
    Struct(StructId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StructId(usize);

/// How many values of its type a field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    One,
    List,
    Map,
}

#[derive(Debug)]
pub struct Field {
    pub name: &'static str,
    pub shape: Shape,
    pub element: Type,
    /// What a strategic merge patch merges this list by: a field of its items, or `""` for a set of scalars.
    /// A list with `None` is replaced whole.
    pub merge_key: Option<&'static str>,
    pub retain_keys: bool,
    pub(crate) always_present: bool,
    pub(crate) drops_zero: bool,
    choices: &'static str,
}

#[derive(Debug)]
pub struct Struct {
    /// Its name in Go, such as `PodSpec`.
    pub name: &'static str,
    /// Sorted by name.
    pub fields: Vec<Field>,
}

static STRUCTS: LazyLock<Vec<Struct>> = LazyLock::new(|| {
    let tables = [include_str!("../schema/types.txt"), include_str!("../schema/scheduler.txt")];
    let mut lines: Vec<_> =
        tables.into_iter().flat_map(str::lines).filter_map(|line| line.split_once(' ')).collect();
    lines.sort_unstable();
    let lines = || lines.iter().copied();
    let names: Vec<_> = lines().map(|(name, _)| name).collect();
    let fields = |codes: &'static str| codes.split(' ').map(|code| Field::parse(code, &names)).collect();
    lines().map(|(name, codes)| Struct { name, fields: fields(codes) }).collect()
});

/// A kind, or any struct inside one, by its Go name.
pub fn named(name: &str) -> Option<&'static Struct> {
    STRUCTS.binary_search_by_key(&name, |known| known.name).ok().map(|index| &STRUCTS[index])
}

/// The last field that `path` names. Indexes and map keys in it are passed over.
pub fn field_at(kind: &str, path: &FieldPath) -> Option<&'static Field> {
    let (mut within, mut found) = (named(kind), None::<&Field>);
    for name in path.names() {
        if found.is_some_and(|field| field.shape == Shape::Map) {
            break;
        }
        found = Some(within?.field(name)?);
        within = found.and_then(Field::inner);
    }
    found
}

impl Struct {
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }
}

impl Field {
    fn parse(code: &'static str, structs: &[&str]) -> Self {
        let (name, code) = code.split_once(':').unwrap_or_default();
        let (code, choices) = code.split_once('=').unwrap_or((code, ""));
        let mut parts = code.trim_end_matches('^').split('/');
        let kind = parts.next().unwrap_or_default();
        let element = match kind.trim_matches(['[', '{', '?', '!']) {
            "s" => Type::String,
            "b" => Type::Bool,
            "i" => Type::Int32,
            "l" => Type::Int64,
            "q" => Type::Quantity,
            "x" => Type::IntOrString,
            "t" => Type::Time,
            other => structs.binary_search(&other).map_or(Type::Any, |index| Type::Struct(StructId(index))),
        };
        let shape = match kind.as_bytes().first() {
            Some(b'[') => Shape::List,
            Some(b'{') => Shape::Map,
            _ => Shape::One,
        };
        Self {
            name,
            shape,
            element,
            merge_key: parts.next(),
            retain_keys: code.ends_with('^'),
            always_present: kind.ends_with('!'),
            drops_zero: kind.ends_with('?'),
            choices,
        }
    }

    /// The struct that this field holds, or holds a list of.
    pub fn inner(&self) -> Option<&'static Struct> {
        match self.element {
            Type::Struct(StructId(index)) => Some(&STRUCTS[index]),
            _ => None,
        }
    }

    /// The values of an enumeration, sorted. None for any other field.
    pub fn choices(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.choices.split_terminator('|')
    }
}
