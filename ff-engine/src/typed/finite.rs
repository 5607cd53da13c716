//! Finding the floats that JSON has no way to write.

use serde::{Serialize, Serializer, ser};

type Checked = Result<(), serde_json::Error>;

/// Writes nothing, and fails at NaN or an infinity.
pub(super) struct Finite;

/// Each method passes over its leading arguments. It then checks a value, begins a compound, or is done.
macro_rules! methods {
    (pass $($name:ident($($ty:ty),*))+) => {$(
        fn $name(self, $(_: $ty),*) -> Checked { Ok(()) }
    )+};
    (begin $($name:ident($($ty:ty),*))+) => {$(
        fn $name(self, $(_: $ty),*) -> Result<Self, serde_json::Error> { Ok(self) }
    )+};
    (check $this:ty; $($name:ident($($ty:ty),*))+) => {$(
        fn $name<T: Serialize + ?Sized>(self: $this, $(_: $ty,)* value: &T) -> Checked { value.serialize(Finite) }
    )+};
}

macro_rules! compounds {
    ($($compound:ident { $($methods:tt)+ })+) => {$(
        impl ser::$compound for Finite {
            type Ok = ();
            type Error = serde_json::Error;

            methods!(check &mut Self; $($methods)+);
            methods!(pass end());
        }
    )+};
}

compounds! {
    SerializeSeq { serialize_element() }
    SerializeTuple { serialize_element() }
    SerializeTupleStruct { serialize_field() }
    SerializeTupleVariant { serialize_field() }
    SerializeMap { serialize_key() serialize_value() }
    SerializeStruct { serialize_field(&str) }
    SerializeStructVariant { serialize_field(&str) }
}

impl Serializer for Finite {
    type Ok = ();
    type Error = serde_json::Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    fn serialize_f32(self, float: f32) -> Checked {
        self.serialize_f64(float.into())
    }

    fn serialize_f64(self, float: f64) -> Checked {
        if float.is_finite() {
            Ok(())
        } else {
            Err(ser::Error::custom("it has a float that is NaN or infinite"))
        }
    }

    methods! { pass
        serialize_bool(bool) serialize_char(char) serialize_str(&str) serialize_bytes(&[u8])
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64) serialize_i128(i128)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64) serialize_u128(u128)
        serialize_none() serialize_unit() serialize_unit_struct(&str) serialize_unit_variant(&str, u32, &str)
    }
    methods! { check Self;
        serialize_some() serialize_newtype_struct(&str) serialize_newtype_variant(&str, u32, &str)
    }
    methods! { begin
        serialize_seq(Option<usize>) serialize_map(Option<usize>) serialize_tuple(usize)
        serialize_struct(&str, usize) serialize_tuple_struct(&str, usize)
        serialize_struct_variant(&str, u32, &str, usize) serialize_tuple_variant(&str, u32, &str, usize)
    }
}
