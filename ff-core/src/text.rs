//! The textual form that ids, times and tokens share.

/// Implements serde for a newtype: `Display` and `FromStr` in JSON, the inner value in binary.
macro_rules! text_form {
    ($name:ident, $description:literal) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(
                &self,
                to: S,
            ) -> std::result::Result<S::Ok, S::Error> {
                if to.is_human_readable() { to.collect_str(self) } else { self.0.serialize(to) }
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(
                from: D,
            ) -> std::result::Result<Self, D::Error> {
                if from.is_human_readable() {
                    String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
                } else {
                    serde::Deserialize::deserialize(from).map(Self)
                }
            }
        }

        text_schema!($name, $description);
    };
}

/// Describes a type as a JSON string.
macro_rules! text_schema {
    ($name:ident, $description:literal) => {
        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({ "type": "string", "description": $description })
            }
        }
    };
}

/// Declares an enum whose variants each have one stable word, in JSON, flags and columns alike.
///
/// The stored format numbers the variants in order, so new ones go at the end.
///
/// An enum that only answers carry ends in `..Unknown`. A word from a later release then reads as that
/// hidden variant, which falls into a client's `_` arm, and does not make the whole answer unreadable.
macro_rules! words {
    ($(#[$meta:meta])* pub enum $name:ident ($what:literal) {
        $($(#[$variant_meta:meta])* $variant:ident = $word:literal,)+
        $(..$unknown:ident)?
    }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$variant_meta])* #[serde(rename = $word)] $variant,)+
            $(
                /// A word from a later release.
                #[doc(hidden)]
                #[serde(other, rename = "unknown")]
                $unknown,
            )?
        }

        impl $name {
            /// Every variant.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The stable word for this variant.
            pub const fn as_str(self) -> &'static str {
                match self { $(Self::$variant => $word,)+ $(Self::$unknown => "unknown",)? }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.as_str())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::EngineError;

            fn from_str(text: &str) -> $crate::Result<Self> {
                match text {
                    $($word => Ok(Self::$variant),)+
                    _ => Err($crate::EngineError::validation(format!(
                        "{} is not {}; use one of {}", $crate::text::quoted(text), $what, [$($word),+].join(", ")
                    ))),
                }
            }
        }
    };
}

/// A user's text as an error message shows it: escaped, and cut short if it is long.
pub fn quoted(text: &str) -> String {
    let end = text.floor_char_boundary(80);
    format!("{:?}{}", &text[..end], if end < text.len() { "..." } else { "" })
}

/// Declares a token that users keep and hand back. The call that is given a damaged one refuses it.
macro_rules! opaque_text {
    ($(#[$meta:meta])* $name:ident) => {
        $(#[$meta])*
        #[derive(Debug, Clone, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(transparent)]
        pub struct $name(String);

        impl $name {
            /// The text to save.
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl From<String> for $name {
            fn from(text: String) -> Self {
                Self(text)
            }
        }

        impl From<&str> for $name {
            fn from(text: &str) -> Self {
                Self(text.into())
            }
        }

        impl From<&String> for $name {
            fn from(text: &String) -> Self {
                Self(text.clone())
            }
        }

        impl From<&Self> for $name {
            fn from(token: &Self) -> Self {
                token.clone()
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&self.0)
            }
        }

        text_schema!($name, "Opaque text.");
    };
}

/// Implements serde through `Display` and `FromStr`.
macro_rules! text_only {
    ($name:ident, $description:literal) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(
                &self,
                to: S,
            ) -> std::result::Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(
                from: D,
            ) -> std::result::Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
            }
        }

        text_schema!($name, $description);
    };
}

/// See [`ExecutionSummary::headline`](crate::contracts::ExecutionSummary::headline).
pub fn headline(error: &str) -> &str {
    let mut lines = error.lines().filter(|line| !line.trim().is_empty());
    lines
        .clone()
        .rfind(|line| !line.starts_with([' ', '\t']) && !line.ends_with(':'))
        .or_else(|| lines.next_back())
        .unwrap_or_default()
        .trim()
}

/// See [`ExecutionSummary::cause`](crate::contracts::ExecutionSummary::cause).
pub fn cause(error: &str) -> String {
    let is_in_word = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_');
    let pieces = headline(error).split_inclusive(|c| !is_in_word(c)).flat_map(|piece| {
        let (word, rest) = piece.split_at(piece.trim_end_matches(|c| !is_in_word(c)).len());
        let is_status = word.parse().is_ok_and(|number: u16| (400..600).contains(&number));
        [if word.contains(|c: char| c.is_ascii_digit()) && !is_status { "#" } else { word }, rest]
    });
    let cause: String = pieces
        .flat_map(str::chars)
        .map(|c| if c.is_control() { ' ' } else { c })
        .take(200)
        .collect();
    Some(cause.trim()).filter(|cause| !cause.is_empty()).unwrap_or("(no error text)").into()
}
