//! A count of any size. Counting ladders only adds and prints, and `num-bigint` would add 20 KB to the download for
//! the multiplication and division with which it prints.

use std::{fmt, ops::AddAssign};

const BASE: u32 = 1_000_000_000;

/// Nine decimal digits in each part, least significant first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Count(Vec<u32>);

impl Count {
    pub fn one() -> Self {
        Self(vec![1])
    }

    pub fn saturated(&self) -> u64 {
        self.0.iter().rfold(0, |sum: u64, &part| sum.saturating_mul(BASE.into()).saturating_add(part.into()))
    }
}

impl AddAssign<&Self> for Count {
    fn add_assign(&mut self, other: &Self) {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        let mut carry = 0;
        for (index, part) in self.0.iter_mut().enumerate() {
            let sum = *part + other.0.get(index).unwrap_or(&0) + carry;
            (*part, carry) = (sum % BASE, sum / BASE);
        }
        self.0.extend((carry > 0).then_some(carry));
    }
}

impl fmt::Display for Count {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = self.0.iter().rev();
        write!(formatter, "{}", parts.next().unwrap_or(&0))?;
        parts.try_for_each(|part| write!(formatter, "{part:09}"))
    }
}

#[cfg(test)]
mod tests {
    use num_bigint::BigUint;

    use super::*;

    #[test]
    fn it_adds_as_a_big_integer_does() {
        let (mut ours, mut theirs) = ([Count::default(), Count::one()], [BigUint::ZERO, BigUint::from(1_u32)]);
        for _ in 0..500 {
            assert_eq!(ours[0].to_string(), theirs[0].to_string());
            assert_eq!(ours[0].saturated(), u64::try_from(&theirs[0]).unwrap_or(u64::MAX));
            let [first, second] = &mut ours;
            *first += second;
            theirs[0] = &theirs[0] + &theirs[1];
            ours.reverse();
            theirs.reverse();
        }
    }
}
