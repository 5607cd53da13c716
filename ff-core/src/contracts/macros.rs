//! Declares contracts, so that all of them derive, default and grow alike.

/// Declares the arguments of a call, with `new` for the required fields and a setter for each other.
///
/// Unknown JSON fields are refused, since a misspelt option must not be dropped in silence. A `null` is as good as
/// no field. Each of the `@lists` names its reader from [`crate::lists`].
macro_rules! args {
    ($(#[$meta:meta])* pub struct $name:ident {
        $($(#[$r_meta:meta])* $r:ident: $r_ty:ident,)*
        $(@optional $($(#[$o_meta:meta])* $o:ident: $o_ty:ident,)+)?
        $(@defaulted $($(#[$d_meta:meta])* $d:ident: $d_ty:ident,)+)?
        $(@lists $($(#[$l_meta:meta])* $l:ident: $l_ty:ident,)+)?
        $(@flat $(#[$f_meta:meta])* $f:ident: $f_ty:ident,)?
        $(@bytes $(#[$b_meta:meta])* $b:ident $b_forms:tt,)?
    }) => {
        contract! {
            $(#[$meta])*
            pub struct $name [deny_unknown_fields] {
                $($(#[$r_meta])* $r: $r_ty,)*
                $($($(#[$o_meta])* #[serde(default, skip_serializing_if = "Option::is_none")] $o: Option<$o_ty>,)+)?
                $($($(#[$d_meta])* #[serde(default, deserialize_with = "crate::nulls::or_default")] $d: $d_ty,)+)?
                $($($(#[$l_meta])* #[serde(default)] $l: Vec<$l_ty>,)+)?
                $($(#[$f_meta])* #[serde(flatten)] $f: $f_ty,)?
                $(@bytes $(#[$b_meta])* $b $b_forms: bytes::Bytes,)?
            }
        }

        impl $name {
            /// Makes the arguments from the fields that are required.
            pub fn new($($r: parameter!($r_ty)),*) -> Self {
                Self {
                    $($r: $r.into(),)*
                    $($($o: None,)+)?
                    $($($d: Default::default(),)+)?
                    $($($l: Vec::new(),)+)?
                    $($f: Default::default(),)?
                    $($b: Default::default(),)?
                }
            }

            $($(setter!($o, parameter!($o_ty), Some($o.into()));)+)?
            $($(setter!($d, parameter!($d_ty), $d.into());)+)?
            $($(setter!($l, impl IntoIterator<Item = impl Into<$l_ty>>, $l.into_iter().map(Into::into).collect());)+)?
            $(setter!($f, $f_ty, $f);)?
            $(setter!($b, impl Into<bytes::Bytes>, $b.into());)?
        }

        default_without!($name $($r)*);
    };
}

/// Numbers are taken as they are, so that a literal needs no suffix. All else converts.
macro_rules! parameter {
    (bool) => { bool };
    (i32) => { i32 };
    (u32) => { u32 };
    (u64) => { u64 };
    ($ty:ident) => { impl Into<$ty> };
}

macro_rules! setter {
    ($field:ident, $ty:ty, $value:expr) => {
        #[doc = concat!("Sets [`", stringify!($field), "`](field@Self::", stringify!($field), ").")]
        #[must_use]
        pub fn $field(mut self, $field: $ty) -> Self {
            self.$field = $value;
            self
        }
    };
}

/// Implements `Default` where no field is required.
macro_rules! default_without {
    ($name:ident) => {
        impl Default for $name {
            fn default() -> Self {
                Self::new()
            }
        }
    };
    ($name:ident $($required:ident)+) => {};
}

/// Declares a struct of public fields that may gain more.
///
/// A field under `@bytes` is one of three JSON fields, by its content: see [`super::blob`].
macro_rules! contract {
    ($(#[$meta:meta])* pub struct $name:ident $([$serde:ident])? {
        $($(#[$($field_meta:tt)*])* $field:ident: $ty:ty,)*
    }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        $(#[serde($serde)])?
        #[non_exhaustive]
        pub struct $name {
            $($(#[$($field_meta)*])* pub $field: $ty,)*
        }

        made_of!($name { $($field: $ty,)* });
    };
    ($(#[$meta:meta])* pub struct $name:ident $([$serde:ident])? {
        $($(#[$($field_meta:tt)*])* $field:ident: $ty:ty,)*
        @bytes $($(#[$b_meta:meta])* $b:ident ($b_text:ident, $b_base64:ident, $b_module:tt): $b_ty:ty,)+
    }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
        #[non_exhaustive]
        pub struct $name {
            $($(#[$($field_meta)*])* pub $field: $ty,)*
            $($(#[$b_meta])* #[serde(flatten, with = $b_module)] pub $b: $b_ty,)+
        }

        made_of!($name { $($field: $ty,)* $($b: $b_ty,)+ });

        // serde cannot read raw JSON into a flattened field, so reading goes through a twin.
        const _: () = {
            type Contract = $name;
            const _: () = {
                $(#[$meta])*
                #[derive(serde::Deserialize)]
                #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
                $(#[serde($serde)])?
                struct $name {
                    $($(#[$($field_meta)*])* $field: $ty,)*
                    $(
                        $(#[$b_meta])*
                        #[serde(default, deserialize_with = "super::blob::present")]
                        #[cfg_attr(feature = "schema", schemars(with = "Option<serde_json::Value>"))]
                        $b: Option<Box<serde_json::value::RawValue>>,
                        /// The same, where it is UTF-8 that the JSON form cannot give exactly.
                        $b_text: Option<String>,
                        /// The same, where it is not UTF-8.
                        $b_base64: Option<String>,
                    )+
                }

                impl<'de> serde::Deserialize<'de> for Contract {
                    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                        let twin = $name::deserialize(from)?;
                        Ok(Self {
                            $($field: twin.$field,)*
                            $($b: super::blob::read(stringify!($b), twin.$b, twin.$b_text, twin.$b_base64)?,)+
                        })
                    }
                }

                #[cfg(feature = "schema")]
                impl schemars::JsonSchema for Contract {
                    fn schema_name() -> std::borrow::Cow<'static, str> {
                        $name::schema_name()
                    }

                    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                        $name::json_schema(generator)
                    }
                }
            };
        };
    };
}
