//! What the draws asked for, beside what found a place.

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Census {
    /// In the order of `Method::ALL`.
    pub methods: [Count; 5],
    pub forks: Count,
    pub enemies: Count,
    pub platforms: u64,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Count {
    pub asked: u64,
    pub placed: u64,
}

impl Census {
    pub fn add(&mut self, other: &Self) {
        let own = self.methods.iter_mut().chain([&mut self.forks, &mut self.enemies]);
        for (count, other) in own.zip(other.methods.iter().chain([&other.forks, &other.enemies])) {
            count.asked += other.asked;
            count.placed += other.placed;
        }

        self.platforms += other.platforms;
    }
}
