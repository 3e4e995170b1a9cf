//! The tower's integers, with a type for each unit so that they cannot be mixed up.
//!
//! Floats round differently from one platform to the next, so levels are made and played in these.
//! Only what a user gives or gets is a float, in the rules' own units.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

macro_rules! unit {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) struct $name(pub i64);

        unit!(@operator Add add: $name, $name => $name, |a, b| $name(a.0 + b.0));
        unit!(@operator Sub sub: $name, $name => $name, |a, b| $name(a.0 - b.0));
        unit!(@operator Mul mul: $name, i64 => $name, |a, b| $name(a.0 * b));
        unit!(@operator Mul mul: i64, $name => $name, |a, b| $name(a * b.0));
        unit!(@operator Div div: $name, i64 => $name, |a, b| $name(a.0 / b));

        impl Neg for $name {
            type Output = Self;
            #[inline(always)]
            fn neg(self) -> Self {
                Self(-self.0)
            }
        }

        impl AddAssign for $name {
            #[inline(always)]
            fn add_assign(&mut self, other: Self) {
                self.0 += other.0;
            }
        }

        impl SubAssign for $name {
            #[inline(always)]
            fn sub_assign(&mut self, other: Self) {
                self.0 -= other.0;
            }
        }
    };
    (@operator $trait:ident $method:ident: $left:ty, $right:ty => $out:ty, |$a:ident, $b:ident| $body:expr) => {
        impl $trait<$right> for $left {
            type Output = $out;
            // A build for size would otherwise make a call for each addition.
            #[inline(always)]
            fn $method(self, $b: $right) -> $out {
                let $a = self;
                $body
            }
        }
    };
}

unit! {
    /// A distance or a position in fixed point. Each set of rules has a scale that makes its jump
    /// from 10⁹ to 10¹⁰ of these high.
    Length
}

unit! {
    /// A length for each tick.
    Speed
}

unit! {
    /// A change of speed for each tick.
    Acceleration
}

unit! {
    /// A count of the cells of the grid that everything in a level lies on.
    Cells
}

/// A share of something, in 2²⁰ths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Fraction(pub i64);

impl Fraction {
    pub const WHOLE: Self = Self(1 << 20);

    pub fn new(share: f64) -> Self {
        Self((share * Self::WHOLE.0 as f64).round() as i64)
    }

    /// Rounds towards zero, so that left and right are alike.
    #[inline(always)]
    pub const fn of(self, speed: Speed) -> Speed {
        // In two parts, since the fastest speeds times a whole do not fit in 64 bits.
        let (wholes, rest) = (speed.0 / Self::WHOLE.0, speed.0 % Self::WHOLE.0);
        Speed(wholes * self.0 + rest * self.0 / Self::WHOLE.0)
    }
}

impl Length {
    pub const ZERO: Self = Self(0);
    /// The least that two lengths can differ by.
    pub const LEAST: Self = Self(1);
    /// One cell of the grid. A jump is from 10⁴ to 10⁵ cells high, so a level's numbers have few
    /// decimals, and survive JSON exactly.
    pub const CELL: Self = Self(100_000);

    /// The whole cells in it.
    #[inline(always)]
    pub const fn cells(self) -> Cells {
        Cells(self.0 / Self::CELL.0)
    }

    /// Rounds towards zero.
    #[inline(always)]
    pub const fn on_grid(self) -> Self {
        self.cells().length()
    }

    #[inline(always)]
    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }

    #[inline(always)]
    pub const fn midpoint(self, other: Self) -> Self {
        Self(self.0.midpoint(other.0))
    }
}

impl Speed {
    pub const ZERO: Self = Self(0);

    #[inline(always)]
    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }

    #[inline(always)]
    pub const fn over_one_tick(self) -> Length {
        Length(self.0)
    }
}

impl Acceleration {
    #[inline(always)]
    pub const fn over_one_tick(self) -> Speed {
        Speed(self.0)
    }
}

impl Cells {
    #[inline(always)]
    pub const fn length(self) -> Length {
        Length(self.0 * Length::CELL.0)
    }
}
