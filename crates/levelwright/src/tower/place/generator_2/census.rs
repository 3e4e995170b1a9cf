//! What the draws asked for, beside what found a place.

#[derive(Clone, Debug, Default)]
pub(crate) struct Census {
    /// In the order of `Method::ALL`.
    pub methods: [Count; 5],
    pub forks: Count,
    /// Those beside the route.
    pub enemies: Count,
    /// For each kind, in the order of the rules. Each list is only as long as it needs to be.
    pub own_platforms: Counts,
    /// Those that cross or walk.
    pub timed_enemies: Counts,
    /// Those that cannot go on just any platform.
    pub pickups: Counts,
    pub platforms: u64,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Count {
    pub asked: u64,
    pub placed: u64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Counts(pub Vec<Count>);

impl Census {
    /// The enemies and the own platforms that found no place.
    pub(super) fn missing(&self) -> u64 {
        let own = self.own_platforms.0.iter().chain(&self.timed_enemies.0);
        own.chain([&self.enemies]).map(|it| it.missing()).sum()
    }

    pub fn add(&mut self, other: &Self) {
        let own = self.methods.iter_mut().chain([&mut self.forks, &mut self.enemies]);
        own.zip(other.methods.iter().chain([&other.forks, &other.enemies]))
            .for_each(|(count, other)| count.add(other));
        let lists = [&mut self.own_platforms, &mut self.timed_enemies, &mut self.pickups];
        for (list, other) in
            lists.into_iter().zip([&other.own_platforms, &other.timed_enemies, &other.pickups])
        {
            other.0.iter().enumerate().for_each(|(kind, other)| list.of(kind).add(other));
        }
        self.platforms += other.platforms;
    }
}

impl Count {
    pub(super) fn missing(self) -> u64 {
        self.asked - self.placed
    }

    fn add(&mut self, other: &Self) {
        self.asked += other.asked;
        self.placed += other.placed;
    }
}

impl Counts {
    pub(super) fn of(&mut self, kind: usize) -> &mut Count {
        self.0.resize(self.0.len().max(kind + 1), Count::default());
        &mut self.0[kind]
    }
}
