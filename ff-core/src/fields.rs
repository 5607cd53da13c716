//! Lets Fenceflow's own crates write a struct out field by field, which `#[non_exhaustive]` allows nobody.
//! A new field is then a compile error wherever it must be filled in.

/// A struct that `make!` can make.
pub trait Made {
    /// The same fields, open to all.
    type Fields;

    /// The struct with these fields.
    fn made(fields: Self::Fields) -> Self;
}

/// The fields of `T`.
pub type Fields<T> = <T as Made>::Fields;

/// Makes a struct from a literal of it.
#[doc(hidden)]
#[macro_export]
macro_rules! make {
    ($name:ident $fields:tt) => {
        <$name as $crate::internal::Made>::made($crate::internal::Fields::<$name> $fields)
    };
}

/// Implements [`Made`].
macro_rules! made_of {
    ($name:ident { $($field:ident: $ty:ty,)* }) => {
        const _: () = {
            #[doc(hidden)]
            pub struct Fields {
                $(pub $field: $ty,)*
            }

            #[doc(hidden)]
            impl $crate::fields::Made for $name {
                type Fields = Fields;

                fn made(Fields { $($field),* }: Fields) -> Self {
                    Self { $($field),* }
                }
            }
        };
    };
}
