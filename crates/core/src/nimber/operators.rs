//! The operators that follow from a type's sum and product.

/// Given `sum` and `product` on references, implements `+`, `-` and `*` for values and
/// references, their assigning forms, negation, `Sum` and `Product`.
macro_rules! ring_operators {
    ($type:ty, $sum:expr, $product:expr) => {
        $crate::nimber::operators::operator!($type, Add add, AddAssign add_assign, $sum);
        $crate::nimber::operators::operator!($type, Sub sub, SubAssign sub_assign, $sum);
        $crate::nimber::operators::operator!($type, Mul mul, MulAssign mul_assign, $product);

        impl std::ops::Neg for $type {
            type Output = Self;

            /// Every nimber is its own negative.
            fn neg(self) -> Self {
                self
            }
        }

        impl<T: std::borrow::Borrow<$type>> std::iter::Sum<T> for $type {
            fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
                terms.fold(Self::from(0u64), |sum, term| sum + term.borrow())
            }
        }

        impl<T: std::borrow::Borrow<$type>> std::iter::Product<T> for $type {
            fn product<I: Iterator<Item = T>>(factors: I) -> Self {
                factors.fold(Self::from(1u64), |product, factor| product * factor.borrow())
            }
        }
    };
}

/// Implements one binary operator for all mixes of values and references.
macro_rules! operator {
    ($type:ty, $trait:ident $method:ident, $assign:ident $assign_method:ident, $apply:expr) => {
        $crate::nimber::operators::operator!(@each $type, $trait $method, $apply,
            $type: $type, $type: &$type, &$type: $type, &$type: &$type);

        impl<T: std::borrow::Borrow<$type>> std::ops::$assign<T> for $type {
            #[inline]
            fn $assign_method(&mut self, other: T) {
                *self = std::ops::$trait::$method(&*self, other.borrow());
            }
        }
    };
    (@each $type:ty, $trait:ident $method:ident, $apply:expr, $($left:ty: $right:ty),*) => {$(
        impl std::ops::$trait<$right> for $left {
            type Output = $type;

            #[inline]
            fn $method(self, other: $right) -> $type {
                let apply: fn(&$type, &$type) -> $type = $apply;
                apply(&self, &other)
            }
        }
    )*};
}

/// Formats a newtype as the number inside it.
macro_rules! number_formats {
    ($type:ty) => {
        $crate::nimber::operators::number_formats!($type: Display, Binary, LowerHex, UpperHex);
    };
    ($type:ty: $($format:ident),*) => {$(
        impl std::fmt::$format for $type {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                std::fmt::$format::fmt(&self.0, out)
            }
        }
    )*};
}

pub(super) use {number_formats, operator, ring_operators};
