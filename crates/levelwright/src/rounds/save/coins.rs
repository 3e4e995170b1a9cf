//! Granting and spending a save's coins.

use super::state::Save;
use super::tracks::check_name;
use crate::Result;

impl Save {
    /// The coins in hand, which all tracks share. They are 0 while there is a [`debt`](Self::debt).
    pub fn coins(&self) -> u64 {
        self.purse.coins()
    }

    /// What merged devices spent beyond what they earned. Later earnings pay it off first.
    pub fn debt(&self) -> u64 {
        self.purse.debt()
    }

    /// Pays bonus coins, once for each id. It tells whether they were paid now.
    pub fn grant(&mut self, id: &str, coins: u64) -> Result<bool> {
        check_name("a grant's id", id)?;
        Ok(self.change_purse(|purse| purse.grant(id, coins)))
    }

    /// Buys something, once for each id. It tells whether it was bought now. With too few coins it
    /// is an error that changes nothing.
    pub fn buy(&mut self, id: &str, coins: u64) -> Result<bool> {
        check_name("a purchase's id", id)?;
        if self.has_bought(id) {
            return Ok(false);
        }
        self.progress().refuse_overspend(coins)?;
        self.change_purse(|purse| purse.buy(id, coins));
        Ok(true)
    }

    /// Whether this id has been bought.
    pub fn has_bought(&self, id: &str) -> bool {
        self.purse.has_bought(id)
    }

    /// The ids that have been bought, in order.
    pub fn purchases(&self) -> impl Iterator<Item = &str> {
        self.purse.purchases()
    }

    /// Takes coins away for something without an id, such as a hint. With too few it is an error
    /// that changes nothing.
    ///
    /// Change [`data`](Self::data) first: a merge counts two devices' spends as one if they are of
    /// the same amount, after the same earnings and spending, and with the same data.
    pub fn spend(&mut self, coins: u64) -> Result<()> {
        self.progress().refuse_overspend(coins)?;
        let data = self.data.clone();
        self.change_purse(|purse| purse.spend(coins, &data));
        Ok(())
    }
}
