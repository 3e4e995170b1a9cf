//! A save's coins: grants, purchases and debt.

use levelwright::{Result, rounds};

use crate::save::Save;

impl Save {
    /// The coins in hand, which all tracks share. They are 0 while there is a debt.
    #[cfg_attr(api, property)]
    pub fn coins(&self) -> u64 {
        self.read(rounds::Save::coins)
    }

    /// What merged devices spent beyond what they earned. Later earnings pay it off first.
    #[cfg_attr(api, property)]
    pub fn debt(&self) -> u64 {
        self.read(rounds::Save::debt)
    }

    /// Pays bonus coins, once for each id. It tells whether they were paid now.
    pub fn grant(&self, id: &str, coins: u64) -> Result<bool> {
        self.update(|save| save.grant(id, coins))
    }

    /// Buys something, once for each id. It tells whether it was bought now, and only then stores any
    /// `data` in the same change. With too few coins it is an error that changes nothing.
    pub fn buy(&self, id: &str, coins: u64, data: Option<&str>) -> Result<bool> {
        let Some(data) = data else { return self.update(|save| save.buy(id, coins)) };
        self.update_with_data(data, |save| {
            let is_new = save.buy(id, coins)?;
            if is_new {
                save.data = data.into();
            }
            Ok(is_new)
        })
    }

    /// Whether this id has been bought.
    pub fn has_bought(&self, id: &str) -> bool {
        self.read(|save| save.has_bought(id))
    }

    /// The ids that have been bought, in order.
    #[cfg_attr(api, property)]
    pub fn purchases(&self) -> Vec<String> {
        self.read(|save| save.purchases().map(Into::into).collect())
    }

    /// Takes coins away for something without an id. With too few it is an error that changes nothing.
    /// Give the `data` that holds what they buy, and both are one change.
    pub fn spend(&self, coins: u64, data: Option<&str>) -> Result<()> {
        let Some(data) = data else { return self.update(|save| save.spend(coins)) };
        self.update_with_data(data, |save| {
            // The new data goes in first, since it tells this spend from another device's.
            let old = std::mem::replace(&mut save.data, data.into());
            save.spend(coins).inspect_err(|_| save.data = old)
        })
    }
}
