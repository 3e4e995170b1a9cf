interface Check {
  kind: string;
  seed: string;
  level: number;
  expect: unknown;
}

export const cases: { name: string; rules: string; packs: string[]; checks: Check[] }[];
export function assertPinned(found: unknown, pinned: unknown, path?: string): void;
