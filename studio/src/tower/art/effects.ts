import { CALM, fill, label, oval, type Pen, stroke } from "./pen";

/** It starts at a point of the world, and its speed and size are in the art's own units. */
interface Effect {
  x: number;
  y: number;
  age: number;
  life: number;
  draw: (pen: Pen, unit: number, age: number, share: number) => void;
}

/** Dust, crumbs, sparks, rings and rising words. */
export class Effects {
  #live: Effect[] = [];

  burst(x: number, y: number, colours: string[], count: number, speed: number, gravity = 14) {
    for (let index = 0; index < (CALM.matches ? 0 : count); index++) {
      const [turn, pace] = [Math.random() * 2 * Math.PI, speed * (0.45 + Math.random() * 0.55)];
      const size = 0.06 + Math.random() * 0.09;
      this.#add(x, y, 0.35 + Math.random() * 0.35, (pen, unit, age, share) => {
        const drop = Math.sin(turn) * pace * age * 0.6 + (gravity * age * age) / 2;
        oval(pen, Math.cos(turn) * pace * age * unit, drop * unit, size * unit * (1 - share ** 2));
        fill(pen, colours[index % colours.length] ?? "#fff");
      });
    }
  }

  ring(x: number, y: number) {
    this.#add(x, y, 0.35, (pen, unit, _, share) => {
      oval(pen, 0, 0, unit * (0.5 + 2 * (1 - (1 - share) ** 3)));
      pen.globalAlpha = 0.7 * (1 - share);
      stroke(pen, "#e6dcff", unit * 0.14 * (1 - share));
    });
  }

  words(x: number, y: number, text: string) {
    this.#add(x, y, 0.9, (pen, unit, _, share) => {
      pen.globalAlpha = 1 - share ** 4;
      label(pen, text, 0, -unit * 1.3 * (1 - (1 - share) ** 3), unit * 0.55, "#ffe28a");
    });
  }

  update(seconds: number) {
    this.#live = this.#live.filter((effect) => (effect.age += seconds) < effect.life);
  }

  draw(pen: Pen, unit: number, place: (x: number, y: number, draw: () => void) => void) {
    for (const { x, y, age, life, draw } of this.#live) {
      place(x, y, () => draw(pen, unit, age, age / life));
    }
  }

  #add(x: number, y: number, life: number, draw: Effect["draw"]) {
    this.#live.push({ x, y, age: 0, life, draw });
  }
}
