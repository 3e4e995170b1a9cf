//! Any value as a row of numbers, which `tape.ts` turns into what `JSON.parse` would have given.
//!
//! Printing and parsing a level's numbers as JSON costs many times more than making the level.

use std::fmt::Error;

use serde::Serialize;
use serde::ser::{self, Impossible};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../tape.js")]
extern "C" {
    #[wasm_bindgen(js_name = readTape)]
    fn read_tape(cells: &[f64], text: &str) -> JsValue;
}

/// A value as plain data in JavaScript.
pub fn plain(value: &impl Serialize) -> JsValue {
    let mut tape = Tape::new();
    value.serialize(&mut tape).expect("wire types hold only plain data");
    read_tape(tape.cells.as_flattened(), &tape.text)
}

type Done = Result<(), Error>;

struct Tape {
    /// Pairs of a [`Tag`] and its number.
    pub cells: Vec<[f64; 2]>,
    /// Every [`Tag::Text`], one after another.
    pub text: String,
}

/// `tape.ts` has the same list.
enum Tag {
    Number,
    Boolean,
    Null,
    /// With its length in UTF-16.
    Text,
    /// A constant text, with its address times 256 plus its length. JavaScript decodes it once.
    Name,
    List,
    /// Keys and values follow in turn.
    Object,
    End,
}

impl Tape {
    pub fn new() -> Self {
        Self { cells: Vec::with_capacity(1024), text: String::new() }
    }

    fn put(&mut self, tag: Tag, number: f64) -> Done {
        self.cells.push([f64::from(tag as u8), number]);
        Ok(())
    }

    fn name(&mut self, name: &'static str) -> Done {
        let length = u8::try_from(name.len()).map_err(|_| Error)?;
        self.put(Tag::Name, name.as_ptr().addr() as f64 * 256.0 + f64::from(length))
    }

    fn open(&mut self, tag: Tag) -> Result<&mut Self, Error> {
        self.put(tag, 0.0).map(|()| self)
    }
}

/// Serializer methods that differ only in their names, arguments and one expression.
macro_rules! methods {
    ($($name:ident($tape:ident $(, $arg:tt: $type:ty)*) -> $result:ty = $body:expr;)+) => {$(
        fn $name(self $(, $arg: $type)*) -> Result<$result, Error> {
            let $tape = self;
            $body
        }
    )+};
}

type Name = &'static str;
/// No wire type has these shapes.
type Never = Impossible<(), Error>;

impl ser::Serializer for &mut Tape {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeTupleStruct = Never;
    type SerializeTupleVariant = Never;
    type SerializeStructVariant = Never;

    methods! {
        serialize_bool(tape, it: bool) -> () = tape.put(Tag::Boolean, it.into());
        serialize_i8(tape, it: i8) -> () = tape.serialize_f64(it.into());
        serialize_i16(tape, it: i16) -> () = tape.serialize_f64(it.into());
        serialize_i32(tape, it: i32) -> () = tape.serialize_f64(it.into());
        serialize_i64(tape, it: i64) -> () = tape.serialize_f64(it as f64);
        serialize_u8(tape, it: u8) -> () = tape.serialize_f64(it.into());
        serialize_u16(tape, it: u16) -> () = tape.serialize_f64(it.into());
        serialize_u32(tape, it: u32) -> () = tape.serialize_f64(it.into());
        serialize_u64(tape, it: u64) -> () = tape.serialize_f64(it as f64);
        serialize_f32(tape, it: f32) -> () = tape.serialize_f64(it.into());
        serialize_f64(tape, it: f64) -> () = tape.put(Tag::Number, it);
        serialize_char(tape, it: char) -> () = tape.collect_str(&it);
        serialize_bytes(tape, it: &[u8]) -> () = tape.collect_seq(it);
        serialize_none(tape) -> () = tape.serialize_unit();
        serialize_unit(tape) -> () = tape.put(Tag::Null, 0.0);
        serialize_unit_struct(tape, _: Name) -> () = tape.serialize_unit();
        serialize_unit_variant(tape, _: Name, _: u32, variant: Name) -> () = tape.name(variant);
        serialize_seq(tape, _: Option<usize>) -> Self = tape.open(Tag::List);
        serialize_tuple(tape, _: usize) -> Self = tape.open(Tag::List);
        serialize_map(tape, _: Option<usize>) -> Self = tape.open(Tag::Object);
        serialize_struct(tape, _: Name, _: usize) -> Self = tape.open(Tag::Object);
        serialize_tuple_struct(_tape, _: Name, _: usize) -> Never = Err(Error);
        serialize_tuple_variant(_tape, _: Name, _: u32, _: Name, _: usize) -> Never = Err(Error);
        serialize_struct_variant(_tape, _: Name, _: u32, _: Name, _: usize) -> Never = Err(Error);
    }

    fn serialize_str(self, text: &str) -> Done {
        self.text.push_str(text);
        self.put(Tag::Text, text.encode_utf16().count() as f64)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Name,
        _: u32,
        variant: Name,
        value: &T,
    ) -> Done {
        self.collect_map([(variant, value)])
    }
}

/// A list or a map: each of its parts is a value, and then it ends.
macro_rules! compound {
    ($($kind:ident: $($part:ident),+;)+) => {$(
        impl ser::$kind for &mut Tape {
            type Ok = ();
            type Error = Error;

            $(fn $part<T: Serialize + ?Sized>(&mut self, value: &T) -> Done {
                value.serialize(&mut **self)
            })+

            fn end(self) -> Done {
                self.put(Tag::End, 0.0)
            }
        }
    )+};
}

compound! {
    SerializeSeq: serialize_element;
    SerializeTuple: serialize_element;
    SerializeMap: serialize_key, serialize_value;
}

impl ser::SerializeStruct for &mut Tape {
    type Ok = ();
    type Error = Error;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: Name, value: &T) -> Done {
        self.name(key)?;
        value.serialize(&mut **self)
    }

    fn end(self) -> Done {
        self.put(Tag::End, 0.0)
    }
}
